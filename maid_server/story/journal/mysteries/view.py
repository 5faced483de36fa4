"""A mystery's rows in a journal entry."""

from collections.abc import Iterator

from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, World
from maid_server.engine.text import Tone, capital, counted, listing, paint
from maid_server.story.journal.book import Journal
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.keeping import journal_of
from maid_server.story.journal.mysteries.notes import note_face
from maid_server.story.journal.mysteries.suspects import (
    Mystery,
    Suspect,
    is_mystery,
    mysteries_in,
    proven_doer,
    set_out,
)
from maid_server.view import Audience

MOST_SUSPECTS = 8
MOST_MATCHES = 3
MOST_WITNESSES = 2


def mystery_rows(world: World, journal: Journal, entry: Entry) -> Iterator[tuple[str, str]]:
    """Each row's label and text. There are none unless the entry's doer is unknown or disguised."""
    if entry.claim.predicate == minds.HAS_TRAITS and entry.claim.links:
        clue_to = world.resource(minds.KnowledgeManager).claims.get(entry.claim.links[0])
        if clue_to and (deed := journal.find(clue_to)):
            yield "Clue to", f"{deed.number}: {_worded(world, journal, deed)}"
    if not is_mystery(entry.claim):
        return
    mystery = set_out(world, journal, entry)
    yield "The doer", _doer(mystery)
    if mystery.wearer:
        yield "", f"{mystery.wearer.number}: {_worded(world, journal, mystery.wearer)}"
    yield from _suspect_rows(world, mystery, journal.player_id)
    if mystery.ruled_out:
        yield "Ruled out", f"{capital(counted(mystery.ruled_out, 'other'))}, by their looks."
    for place, version in enumerate(mystery.named[-MOST_SUSPECTS:]):
        yield "" if place else "Named", f"{version.number}: {_worded(world, journal, version)}"


def chief_suspects(mystery: Mystery, player_id: str) -> list[Suspect]:
    """Those who fit every clue, or were seen there."""
    others = (each for each in mystery.suspects if each.person_id != player_id)
    return [each for each in others if not each.unchecked or each.person_id in mystery.seen_there]


def haunt_of(world: World, suspect: Suspect) -> str | None:
    """Where any neighbour would say to look for them at this hour, which need not be where they are."""
    person = world.entities.get(suspect.person_id)
    if person is None:
        return None
    room_id = autonomy.usual_place(world, person)
    if room_id is None or not realm.on_public_map(world, room_id):
        return None
    return room_id


def _suspect_rows(world: World, mystery: Mystery, player_id: str) -> Iterator[tuple[str, str]]:
    """A row for each who fits or was seen there, and one for all who are only known to fit in part."""
    people = [each for each in mystery.suspects if each.person_id != player_id]
    suspects = chief_suspects(mystery, player_id)
    label = "Who fits" if mystery.traits else "Seen there"
    for suspect in suspects[:MOST_SUSPECTS]:
        name = capital(minds.seen_name(world, suspect.person_id))
        yield label, f"{name}: {facts_against(world, mystery, suspect)}."
        label = ""
    if suspects[MOST_SUSPECTS:]:
        yield "", f"And {len(suspects) - MOST_SUSPECTS} more."
    if mystery.traits and not people:
        advice = f"Nobody that you know of. 'look' at people, or 'ask NAME who has {listing(mystery.traits)}'."
        yield label, paint(advice, Tone.FAINT)
    if witnesses := list(_witnesses_to_try(world, mystery, suspects[:MOST_SUSPECTS])):
        yield "Could say", f"{capital('; '.join(witnesses))}."
    if doer_id := proven_doer(world, journal_of(world, player_id).mind, mystery.claim):
        advice = f"You have evidence against {minds.seen_name(world, doer_id)}. Whom you tell is up to you."
        yield "Next", paint(advice, Tone.FAINT)
    elif mystery.claim.dated and suspects:
        yield "Next", paint(_next_step(world, suspects, mystery.number), Tone.FAINT)
    if haunts := list(_haunts(world, suspects[:MOST_SUSPECTS])):
        yield "Look for", f"{capital('; '.join(haunts))}."
    if in_part := [minds.seen_name(world, each.person_id) for each in people if each not in suspects]:
        yield "In part", f"{listing(in_part, most=MOST_SUSPECTS)}. You have not seen whether the rest fits."


def _witnesses_to_try(world: World, mystery: Mystery, suspects: list[Suspect]) -> Iterator[str]:
    """For each whose alibi is still open, those whom they say that they saw longest, if not yet asked."""
    for suspect in suspects:
        if suspect.is_vouched_for or suspect.denied_by:
            continue
        company = [each.sighting for each in mystery.witnessed if each.witness_id == suspect.person_id]
        company.sort(key=lambda sighting: sighting.since - sighting.until)
        people = world.existing(dict.fromkeys(each.who for each in company if each.who not in mystery.questioned))
        villager_ids = [each.id for each in people if realm.kind_of(each) is realm.Kind.VILLAGER]
        if villager_ids:
            yield f"{_names(world, villager_ids[:MOST_WITNESSES])}, for {minds.seen_name(world, suspect.person_id)}"


def _next_step(world: World, suspects: list[Suspect], number: int) -> str:
    if liar := next((each for each in suspects if each.denied_by), None):
        return f"'confront {minds.seen_name(world, liar.person_id)} about {number}', with the lie."
    if any(not suspect.stops for suspect in suspects):
        return f"'question NAME about {number}', to hear where they were and whom they saw."
    return f"Somebody saw the doer coming or going. In any company, 'question all about {number}'."


def _haunts(world: World, suspects: list[Suspect]) -> Iterator[str]:
    for suspect in suspects:
        if room_id := haunt_of(world, suspect):
            yield f"{minds.seen_name(world, suspect.person_id)} at {minds.name_for(world, room_id)}"


def _worded(world: World, journal: Journal, entry: Entry) -> str:
    return capital(minds.word(world, entry.known, listener=journal.player_id, place=False))


def _doer(mystery: Mystery) -> str:
    if mystery.traits:
        return f"Had {listing(mystery.traits)}."
    if mystery.claim.place:
        return "Nothing is known. You could 'investigate' the place."
    return "Nothing is known."


def facts_against(world: World, mystery: Mystery, suspect: Suspect) -> str:
    """`claims to have been at the Stable, which is denied by Dickon (7); seen at the scene by Vic`"""
    facts = []
    if suspect.unchecked:
        facts.append(f"you do not know about {listing(suspect.unchecked, 'or')}")
    facts.append(_account(world, mystery, suspect))
    witnesses = [each for each in mystery.seen_there.get(suspect.person_id, ()) if each != suspect.person_id]
    if witnesses:
        facts.append(f"seen at the scene by {_names(world, witnesses)}")
    claimed = {stop.room_id for stop in suspect.stops}
    elsewhere = [each for each in suspect.sightings if each.sighting.room_id not in (mystery.claim.place, *claimed)]
    for each in elsewhere[:MOST_WITNESSES]:
        place = minds.name_for(world, each.sighting.room_id)
        when = world.clock.time_of_day(each.sighting.since)
        facts.append(f"seen at {place} by {minds.seen_name(world, each.witness_id)} at {when}")
    return "; ".join(facts)


def _account(world: World, mystery: Mystery, suspect: Suspect) -> str:
    if not suspect.stops:
        return "has given no account of that time"
    rooms = list(dict.fromkeys(stop.room_id for stop in suspect.stops))
    if mystery.claim.place in rooms:
        return "owns to having been there"
    text = f"claims to have been at {', then '.join(minds.name_for(world, room_id) for room_id in rooms)}"
    backers = _names(world, suspect.backers[:MOST_MATCHES])
    if suspect.denied_by:
        text += f", which is denied by {_names(world, suspect.denied_by[:MOST_MATCHES])}"
    elif suspect.is_vouched_for:
        text += f", which is borne out by {backers}"
    elif backers:
        minutes = counted(suspect.ticks_unseen * 60 // TICKS_PER_HOUR, "minute")
        text += f", and was seen there by {backers}, but by nobody for {minutes}"
    else:
        text += ", which nobody has borne out"
    if suspect.alibi is None:
        return text
    return f"{text} ({suspect.alibi.number})"


def _names(world: World, ids: list[str]) -> str:
    return listing(minds.seen_name(world, each) for each in ids)


def _on_look(world: World, player: Entity, seen: Entity) -> Iterator[str]:
    """Note a face, and say so if it fits the clues to something that is still news."""
    if not seen.has(realm.PositionComponent) or seen is player:
        return
    note_face(player, seen)
    journal = journal_of(world, player.id)
    traits = realm.seen_traits(seen, player)
    fitting: list[str] = []
    for entry in mysteries_in(journal)[:MOST_SUSPECTS]:
        clues = minds.clues_to(world, journal.mind, entry.claim)
        if clues and seen.id not in entry.claim.characters and realm.has_traits(traits, clues):
            fitting.insert(0, str(entry.number))
    if fitting:
        yield paint(f"That fits the clues in journal {listing(fitting[-MOST_MATCHES:])}.", Tone.FAINT)


def install(world: World) -> None:
    world.resource(Audience).look_notes.append(lambda player, seen: _on_look(world, player, seen))
