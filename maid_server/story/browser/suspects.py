"""A mystery on the case board: a card for each suspect, with the questions that a detective would put."""

from collections.abc import Iterator

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import capital
from maid_server.story.journal import Entry, journal_of
from maid_server.story.journal.mysteries import view
from maid_server.story.journal.mysteries.suspects import Mystery
from maid_server.story.journal.mysteries.witnesses import is_to_the_point
from maid_server.story.law import has_law, is_crime
from maid_server.story.law.court.thanks import is_unsought
from maid_server.story.law.watch.reporting import officer_beside
from maid_server.view import Button, Row

MOST_WITNESSES = 8


def suspect_cards(world: World, player: Entity, mystery: Mystery) -> Iterator[Row]:
    versions = view.names_put_to(journal_of(world, player.id), mystery.entry)
    doer = view.proven_doer(world, player, mystery.claim)
    for person_id in dict.fromkeys([doer.id, *mystery.suspect_ids] if doer else mystery.suspect_ids):
        facts = capital(view.story_of(world, mystery, person_id))
        actions = list(_ways_to_press(world, player, mystery, person_id, doer))
        for version in versions:
            if version.known.subject == person_id:
                facts += f"; named as the doer in entry {version.number}"
                actions = [*_to_the_watch(world, player, version), *actions]
        yield Row(capital(minds.seen_name(world, person_id)), facts, actions)


def _to_the_watch(world: World, player: Entity, entry: Entry) -> Iterator[Button]:
    """For an entry that names the doer, while the watch is not yet after them."""
    accused = world.entities.get(entry.known.subject)
    if accused is None or not has_law(world) or not is_crime(world, entry.known):
        return
    if not is_unsought(world, accused.id, entry.known):
        return
    officer = officer_beside(world, player)
    if officer and minds.is_in_view(officer, player):
        yield Button("Accuse", f"accuse {realm.own_name(accused)} of entry {entry.number}")
    else:
        yield Button("Take it to the watch", "find the watch")


def leads(world: World, player: Entity, mystery: Mystery) -> Iterator[Button]:
    """How to find clues, and who fits them."""
    scene_id = mystery.claim.place
    if scene_id == realm.room_id_of(player):
        yield Button("Look for clues", "investigate")
    elif scene_id in world.entities:
        yield Button("Go to the scene", f"go to {minds.name_for(world, scene_id)}")
    for trait in mystery.traits:
        yield Button(f"Ask who has {trait}…", f"ask {{person}} who has {trait}")
    if mystery.claim.dated:
        yield Button("Question…", f"question {{person}} about {mystery.entry.number}")
        yield Button("Question all here", f"question all about {mystery.entry.number}")


def _ways_to_press(
    world: World, player: Entity, mystery: Mystery, person_id: str, doer: Entity | None
) -> Iterator[Button]:
    """Every witness is offered alike, since it is for the player to see whose word tells."""
    person = world.entities.get(person_id)
    if person is None or not person.has(realm.HealthComponent) or doer not in (None, person):
        return
    name = realm.own_name(person)
    if not person.has(realm.PositionComponent) or not minds.is_in_view(person, player):
        yield Button("Find", f"find {name}")
    elif not realm.is_awake(person):
        yield Button("Wake", f"wake {name}")
    elif doer:
        yield Button("Have it out", f"confront {name} about {mystery.entry.number}")
    elif person_id not in mystery.statements:
        yield Button("Where were you?", f"question {name} about {mystery.entry.number}")
    else:
        others = [each for each in mystery.statements.values() if each.speaker_id != person_id]
        for statement in [each for each in others if is_to_the_point(mystery, each)][-MOST_WITNESSES:]:
            witness = minds.seen_name(world, statement.speaker_id)
            yield Button(f"Confront with {witness}", f"confront {name} with {witness}")
        if person_id in mystery.grounds:
            yield Button("Search their pockets", f"search {name}")
            yield Button("Press again", f"confront {name}")
