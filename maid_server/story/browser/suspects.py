"""A mystery on the case board: a card for each suspect, with the questions that a detective would put."""

from collections.abc import Iterator

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import capital
from maid_server.story.journal import Entry
from maid_server.story.journal.mysteries import view
from maid_server.story.journal.mysteries.suspects import Mystery, Suspect
from maid_server.story.law.accusing import way_to_accuse
from maid_server.view import Button, Row


def suspect_cards(world: World, player: Entity, mystery: Mystery) -> Iterator[Row]:
    for suspect in view.chief_suspects(mystery, player.id)[: view.MOST_SUSPECTS]:
        name = capital(minds.seen_name(world, suspect.person_id))
        facts = capital(view.facts_against(world, mystery, suspect))
        actions = list(_ways_to_press(world, player, mystery, suspect))
        for version in mystery.named:
            if version.known.subject == suspect.person_id:
                facts += f"; named as the doer in entry {version.number}"
                actions = [*_to_the_watch(world, player, version), *actions]
        yield Row(name, facts, actions)


def _to_the_watch(world: World, player: Entity, entry: Entry) -> Iterator[Button]:
    """For an entry that names the doer, while the watch is not yet after them."""
    accused = world.entities.get(entry.known.subject)
    if accused is None or not way_to_accuse(world, accused, entry):
        return
    bodies = world.resource(realm.Places).bodies_in(realm.room_id_of(player) or "")
    if any(autonomy.is_guard(world, body) and minds.is_in_view(body, player) for body in bodies):
        yield Button("Accuse", f"accuse {realm.own_name(accused)} of entry {entry.number}")
    else:
        yield Button("Take it to the watch", "find the watch")


def leads(world: World, player: Entity, mystery: Mystery) -> Iterator[Button]:
    """How to find clues, and who fits them."""
    scene_id = mystery.claim.place
    if scene_id == realm.room_id_of(player):
        yield Button("Search the scene", "investigate")
    elif scene_id in world.entities:
        yield Button("Go to the scene", f"go to {minds.name_for(world, scene_id)}")
    for trait in mystery.traits:
        yield Button(f"Ask who has {trait}…", f"ask {{person}} who has {trait}")
    if mystery.claim.dated and mystery.suspects:
        yield Button("Question all here", f"question all about {mystery.number}")


def _ways_to_press(world: World, player: Entity, mystery: Mystery, suspect: Suspect) -> Iterator[Button]:
    person = world.entities.get(suspect.person_id)
    if person is not None and person.has(realm.PositionComponent) and minds.is_in_view(person, player):
        handle = " ".join(realm.words_of(realm.name_of(person, player)))
        if not realm.is_awake(person):
            yield Button("Wake", f"wake {handle}")
            return
        if suspect.denied_by:
            yield Button("Confront", f"confront {handle} about {mystery.number}")
        elif mystery.claim.dated:
            yield Button("Where were you?", f"question {handle} about {mystery.number}")
        yield Button("Search", f"search {handle}")
    elif (haunt_id := view.haunt_of(world, suspect)) and haunt_id != realm.room_id_of(player):
        haunt = minds.name_for(world, haunt_id)
        yield Button(f"Try {haunt}", f"go to {haunt}")
    if suspect.alibi is not None:
        claimed_id = suspect.alibi.known.place
        if claimed_id in world.entities and claimed_id != realm.room_id_of(player):
            yield Button("Go where they claim", f"go to {minds.name_for(world, claimed_id)}")
        yield Button("Check the alibi with…", f"question {{person}} about {mystery.number}")
