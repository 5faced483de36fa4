"""Taking statements about a mystery, and facing a suspect with their lie.

The guilty say that they spent the whole time in one place. They had to get to the scene and back, so whoever was in
that place missed them, and whoever met them on the way saw them elsewhere. Either breaks the alibi, and somebody who
is faced with a broken alibi confesses. One who lied to hide some other shame admits only the lie. Some hold out
first, by their character and never by their guilt, so that holding out gives nothing away.
"""

from dataclasses import dataclass
from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, Event, World
from maid_server.engine.text import Tone, listing, paint
from maid_server.story import talk
from maid_server.story.journal.book import Journal
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.keeping import journal_of
from maid_server.story.journal.mysteries.notes import contradicts, note_bluff, note_face
from maid_server.story.journal.mysteries.suspects import Mystery, Suspect, mysteries_in, set_out, time_of
from maid_server.story.journal.mysteries.view import MOST_SUSPECTS, chief_suspects
from maid_server.view import Audience

MOST_ASKED: Final = 32
MOST_SPEAKERS: Final = 4
"""How many of a crowd answer one question."""
MOST_COMPANIONS: Final = 3
MOST_PLACES: Final = 3
CONFESSION: Final = 0.9
HARDENED: Final = frozenset(("light_fingered", "vengeful"))
"""Those who brazen it out against a single witness, unless the goods have been found."""
SHIFTY: Final = frozenset(("cowardly", "greedy", "ambitious", "lazy"))
"""Those who point at another suspect before they give in."""


@dataclass(slots=True)
class ConfessedEvent(Event):
    """A villager has owned up to a player."""

    npc_id: str
    player_id: str
    deed: minds.Claim
    is_first: bool = True
    """False if they are only pressed on it again."""


def question(world: World, player: Entity, npc: Entity, entry: Entry) -> None:
    """Have a villager say where it was at the time, and what it saw of the suspects and of the scene."""
    if own_to_it_again(world, player, npc, entry):
        return
    note_face(player, npc)
    mystery = set_out(world, journal_of(world, player.id), entry)
    first, last = time_of(world, mystery.claim)
    said = minds.account(world, npc, first, last)
    if not said.stops:
        talk.say(world, npc, "unknown_then", player, private=True)
        return
    sentences = [_route(world, npc, player, said)]
    seen = _sightings_that_matter(world, npc, player, mystery)
    person_ids = list(dict.fromkeys(each.who for each in seen))
    for person_id in person_ids:
        places = _places(world, [each for each in seen if each.who == person_id])
        sentences.append(talk.line(world, npc, "statement_saw", player, who=_name(world, person_id), places=places))
    for alibi, weight in minds.alibis_checked(world, npc, player, said):
        if weight < 0:
            place = minds.name_for(world, alibi.place)
            who = _name(world, alibi.subject)
            sentences.append(talk.line(world, npc, "statement_missed", player, who=who, place=place))
    if _is_suspect(mystery, npc, player):
        companion_ids = _companions(world, npc, said)
        person_ids += companion_ids
        sentences.append(_company(world, npc, player, companion_ids))
    elif len(sentences) == 1:
        sentences.append(talk.line(world, npc, "statement_nothing", player))
    talk.speak(world, npc, " ".join(sentences), player, private=True)
    minds.give_account(world, npc, player, first, last, witness_of=tuple(person_ids))


def question_all(world: World, player: Entity, entry: Entry) -> int:
    """Put it to the room. Those with something new to tell speak up, a few at a time. Gives how many there were."""
    mystery = set_out(world, journal_of(world, player.id), entry)
    first, last = time_of(world, mystery.claim)
    present = talk.onlookers(world, realm.room_id_of(player) or "", MOST_ASKED)
    willing = [npc for npc in present if not minds.opinion(world, npc.id, realm.seen_id(player)).refuses]
    claimed = {(each.person_id, stop.room_id) for each in mystery.suspects for stop in each.stops}
    settled = {each.person_id for each in mystery.suspects if each.is_vouched_for}
    noted = {(each.witness_id, each.sighting) for each in mystery.witnessed}
    eager = []
    others = []
    for npc in willing:
        seen = _sightings_that_matter(world, npc, player, mystery)
        news = [each for each in seen if each.who not in settled and (npc.id, each) not in noted]
        checked = minds.alibis_checked(world, npc, player, minds.account(world, npc, first, last))
        must_be_heard = _is_suspect(mystery, npc, player) or any(weight < 0 for _, weight in checked)
        knows_better = any((each.who, each.room_id) not in claimed for each in news)
        if knows_better or (must_be_heard and npc.id not in mystery.questioned):
            eager.append(npc)
        elif news:
            others.append(npc)
    speakers = [*eager, *others]
    for npc in speakers[:MOST_SPEAKERS]:
        question(world, player, npc, entry)
    return len(speakers)


def liars_in(world: World, player: Entity, entry: Entry) -> list[str]:
    mystery = set_out(world, journal_of(world, player.id), entry)
    return [each.person_id for each in chief_suspects(mystery, player.id) if each.denied_by]


def how_given_away(world: World, player: Entity, entry: Entry, liar_id: str) -> str:
    """`Nan saw them at the Lane`"""
    suspect = set_out(world, journal_of(world, player.id), entry).suspect(liar_id)
    if suspect is None or not suspect.denied_by:
        return ""
    for each in suspect.sightings:
        if contradicts(each.sighting, suspect.stops):
            return f"{_name(world, each.witness_id)} saw them at {minds.name_for(world, each.sighting.room_id)}"
    witness = _name(world, suspect.denied_by[0])
    if suspect.denied_by[0] in suspect.backers:
        return f"{witness} was there, and saw them for only a part of that time"
    return f"{witness} was there, and did not see them"


def lie_told_by(world: World, player: Entity, npc: Entity) -> Entry | None:
    """The latest mystery over which the player has caught them out."""
    unsolved = mysteries_in(journal_of(world, player.id))[:MOST_SUSPECTS]
    return next((each for each in unsolved if npc.id in liars_in(world, player, each)), None)


def face_with_lie(world: World, player: Entity, npc: Entity, entry: Entry) -> bool:
    """Press a suspect whose alibi is broken. The entry may be the deed or the alibi. False if there is no such lie."""
    journal = journal_of(world, player.id)
    for unsolved in mysteries_in(journal):
        is_the_deed = minds.same_matter(unsolved.claim, entry.claim)
        if not is_the_deed and entry.claim.predicate != minds.WAS_AT:
            continue
        mystery = set_out(world, journal, unsolved)
        suspect = mystery.suspect(npc.id)
        if suspect is None or not suspect.denied_by:
            continue
        if is_the_deed or (suspect.alibi and suspect.alibi.number == entry.number):
            if not own_to_it_again(world, player, npc, unsolved):
                _answer_for_lie(world, journal, npc, mystery, suspect)
            return True
    return False


def _answer_for_lie(world: World, journal: Journal, npc: Entity, mystery: Mystery, suspect: Suspect) -> None:
    player = world.entities[journal.player_id]
    knowledge = world.resource(minds.KnowledgeManager)
    memories = minds.versions_held(knowledge.mind(npc.id), mystery.claim)
    did_it = any(each.claim.subject == npc.id and (each.first_hand(npc.id) or 0) > 0 for each in memories)
    witness = _name(world, suspect.denied_by[0])
    if _holds_out(world, journal, npc, mystery, suspect):
        return
    if not did_it:
        talk.say(world, npc, "lie_admitted", player, private=True, witness=witness)
        return
    talk.say(world, npc, "confession", player, private=True, witness=witness)
    charge = minds.naming(world, mystery.claim, npc.id)
    knowledge.find_out(journal.mind, charge, confession_of(npc), CONFESSION)
    world.events.emit(ConfessedEvent(npc.id, player.id, charge))


def _holds_out(world: World, journal: Journal, npc: Entity, mystery: Mystery, suspect: Suspect) -> bool:
    """Have a liar brazen it out or point at somebody else, if they are that sort. Says whether they did."""
    player = world.entities[journal.player_id]
    charges = [each for each in minds.versions_held(journal.mind, mystery.claim) if each.claim.subject == npc.id]
    if any(origin.is_evidence and origin.weight > 0 for charge in charges for origin in charge.origins):
        return False
    witness = _name(world, suspect.denied_by[0])
    others = [each for each in chief_suspects(mystery, player.id) if each.person_id != npc.id]
    if len(suspect.denied_by) == 1 and not HARDENED.isdisjoint(npc.tags):
        talk.say(world, npc, "lie_brazened", player, private=True, witness=witness)
        advice = "It will take a second witness, or the goods: you have cause to 'search' them."
    elif others and not SHIFTY.isdisjoint(npc.tags) and note_bluff(player, npc, mystery.claim):
        talk.say(world, npc, "lie_deflected", player, private=True, other=_name(world, others[0].person_id))
        advice = "That does not explain the lie. You could look into it, or press them again."
    else:
        return False
    world.resource(Audience).tell(player.id, paint(advice, Tone.FAINT))
    return True


def confessed_deeds(world: World, player: Entity, npc: Entity) -> list[minds.Claim]:
    """Those that the player knows this villager to have owned to."""
    beliefs = world.resource(minds.KnowledgeManager).mind(player.id).about(npc.id)
    return [each.claim for each in beliefs if any(origin.id == confession_of(npc) for origin in each.origins)]


def own_to_it_again(world: World, player: Entity, npc: Entity, entry: Entry) -> bool:
    """Have one who has confessed to this deed stand by that. False if they have not."""
    for deed in confessed_deeds(world, player, npc):
        if minds.same_matter(deed, entry.claim) and entry.claim.subject in (npc.id, realm.SOMEONE):
            talk.say(world, npc, "confessed_already", player, private=True)
            world.events.emit(ConfessedEvent(npc.id, player.id, deed, is_first=False))
            return True
    return False


def confession_of(npc: Entity) -> str:
    """Its name as an origin of belief."""
    return f"{minds.EVIDENCE}{realm.own_name(npc)}'s confession"


def _is_suspect(mystery: Mystery, npc: Entity, player: Entity) -> bool:
    return any(each.person_id == npc.id for each in chief_suspects(mystery, player.id))


def _sightings_that_matter(world: World, npc: Entity, player: Entity, mystery: Mystery) -> list[minds.Sighting]:
    """Those of the suspects, and of anybody who fits the clues at the scene."""
    suspect_ids = {each.person_id for each in chief_suspects(mystery, player.id)[:MOST_SUSPECTS]}
    at_the_scene = []
    of_suspects = []
    for each in minds.sightings(world, npc, *time_of(world, mystery.claim)):
        if each.who in suspect_ids:
            of_suspects.append(each)
        elif each.room_id == mystery.claim.place and each.who not in (player.id, mystery.claim.victim):
            at_the_scene.append(each)
    if mystery.traits:
        fitting = {each.id for each in minds.who_fits(world, npc, mystery.traits)}
        at_the_scene = [each for each in at_the_scene if each.who in fitting]
    return of_suspects + at_the_scene[:MOST_COMPANIONS]


def _companions(world: World, npc: Entity, said: minds.Account) -> list[str]:
    seen = sorted(minds.sightings(world, npc, said.first, said.last), key=lambda each: each.since - each.until)
    people = world.existing(dict.fromkeys(each.who for each in seen))
    return [each.id for each in people if realm.kind_of(each) is realm.Kind.VILLAGER][:MOST_COMPANIONS]


# Wording


def _route(world: World, npc: Entity, player: Entity, said: minds.Account) -> str:
    legs = []
    for stop in said.stops:
        place = minds.name_for(world, stop.room_id)
        legs.append(f"at {place}" if stop.awake else f"asleep at {place}")
    when = f"from {world.clock.time_of_day(said.first)} to {world.clock.time_of_day(said.last)}"
    return talk.line(world, npc, "account", player, when=when, place=", then ".join(dict.fromkeys(legs)))


def _company(world: World, npc: Entity, player: Entity, companion_ids: list[str]) -> str:
    if not companion_ids:
        return talk.line(world, npc, "statement_alone", player)
    names = listing((_name(world, each) for each in companion_ids), "or")
    return talk.line(world, npc, "statement_company", player, who=names)


def _places(world: World, seen: list[minds.Sighting]) -> str:
    """`at the Barn from 10:05 to 10:40 and at the Lane at 10:42`"""
    longest_in = {each.room_id: each for each in sorted(seen, key=lambda each: each.until - each.since)}
    places = []
    for each in sorted(list(longest_in.values())[-MOST_PLACES:], key=lambda each: each.since):
        place = minds.name_for(world, each.room_id)
        since = world.clock.time_of_day(each.since)
        if each.in_passing:
            places.append(f"at {place} at {since}")
        else:
            places.append(f"at {place} from {since} to {world.clock.time_of_day(each.until)}")
    return listing(places)


def _name(world: World, person_id: str) -> str:
    return minds.in_sentence(minds.seen_name(world, person_id))
