"""A mystery's page in the journal. It sets the statements side by side, and draws no conclusion from them."""

from collections.abc import Iterator

from maid_server import minds
from maid_server.engine import Entity, World
from maid_server.engine.text import capital, listing
from maid_server.story.journal.book import Journal
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.mysteries.interviews import confessed_deeds
from maid_server.story.journal.mysteries.suspects import (
    Mystery,
    inquiries_of,
    is_mystery,
    mysteries_in,
    set_out,
    time_of,
)
from maid_server.story.journal.mysteries.witnesses import has_given_way, in_words, is_to_the_point

MOST_WITNESSES = 12
MOST_MATCHES = 3
MOST_UNSEEN = 0.3
"""The share of the time for which a suspect may go unseen, and still be vouched for."""
CONVICTED = "convicted"


def mystery_rows(world: World, journal: Journal, entry: Entry) -> Iterator[tuple[str, str]]:
    """Each row's label and text. An entry that names its doer only points to the one that keeps the clues."""
    if entry.claim.predicate == minds.HAS_TRAITS and entry.claim.links:
        clue_to = world.resource(minds.KnowledgeManager).claims.get(entry.claim.links[0])
        if clue_to and (deed := journal.find(clue_to)):
            yield "Clue to", _numbered(world, journal, deed)
    if not is_mystery(entry.claim):
        for unsolved in mysteries_in(journal):
            if minds.same_matter(unsolved.claim, entry.claim):
                yield "Clues in", _numbered(world, journal, unsolved)
        return
    mystery = set_out(world, journal, entry)
    if mystery.traits:
        yield "The doer", f"Had {listing(mystery.traits)}."
    for person_id in mystery.suspect_ids:
        yield "Suspects", f"{capital(minds.seen_name(world, person_id))}: {story_of(world, mystery, person_id)}."
    others = [each for each in mystery.statements.values() if each.speaker_id not in mystery.suspect_ids]
    witness_ids = [each.speaker_id for each in others if is_to_the_point(mystery, each)]
    for person_id in witness_ids[-MOST_WITNESSES:]:
        yield "Witnesses", f"{capital(minds.seen_name(world, person_id))}: {story_of(world, mystery, person_id)}."
    for version in names_put_to(journal, entry):
        yield "Named", _numbered(world, journal, version)


def story_of(world: World, mystery: Mystery, person_id: str) -> str:
    """What somebody has stated. A witness's row leaves out the people who have no part in the inquiry."""
    statement = mystery.statements.get(person_id)
    if statement is None or not statement.stops:
        return "no statement yet"
    person_ids = [*mystery.suspect_ids, *mystery.statements, *mystery.figure_ids]
    if person_id in mystery.suspect_ids:
        longest_seen = sorted(statement.saw, key=lambda each: each.since - each.until)
        person_ids += [each.who for each in longest_seen[:MOST_MATCHES] if not minds.is_player_id(each.who)]
    story = in_words(world, statement, person_ids, [*mystery.suspect_ids, *mystery.figure_ids])
    if person_id not in mystery.grounds:
        return story
    if any(has_given_way(npc, mystery) for npc in world.existing([person_id])):
        return f"{story} (has owned to a lie)"
    return f"{story} (caught lying, and holding out)"


def names_put_to(journal: Journal, entry: Entry) -> list[Entry]:
    """The entries that say who did it, or who was under the disguise."""
    beliefs = [each for each in minds.versions_held(journal.mind, entry.claim) if not is_mystery(each.claim)]
    if entry.claim.masked:
        beliefs += [each for each in journal.mind.about(entry.claim.subject) if each.claim.predicate == minds.IS_REALLY]
    return list(filter(None, (journal.find(each.claim) for each in beliefs)))[-MOST_WITNESSES:]


def _numbered(world: World, journal: Journal, entry: Entry) -> str:
    return f"{entry.number}: {capital(minds.word(world, entry.known, listener=journal.player_id, place=False))}"


def conflicts_in(mystery: Mystery) -> list[tuple[str, str]]:
    """Each suspect and witness who contradict each other, unless the player has caught one of them out."""
    pairs = [(suspect, witness) for suspect in mystery.suspect_ids for witness in mystery.statements]
    untried = [pair for pair in pairs if mystery.grounds.keys().isdisjoint(pair)]
    return [(one, other) for one, other in untried if mystery.conflict(one, other) or mystery.conflict(other, one)]


def hint_for(world: World, player: Entity) -> str:
    """Help with the inquiry in hand, for a player who asks. Empty if there is none, or it is solved."""
    inquiries = inquiries_of(world, player)
    if not inquiries or proven_doer(world, player, inquiries[0].claim):
        return ""
    mystery = inquiries[0]
    in_doubt = [each for each in mystery.suspect_ids if not _is_vouched_for(world, mystery, each)]
    unheard = [minds.seen_name(world, each) for each in in_doubt if each not in mystery.statements]
    if not mystery.traits:
        return f"You could 'investigate' at {minds.name_for(world, mystery.claim.place)}, or ask who bears a grudge."
    if conflicts := conflicts_in(mystery):
        liar = minds.seen_name(world, conflicts[0][0])
        return f"Read 'journal {mystery.entry.number}'. Whose story cannot be true along with that of {liar}?"
    if liars := [npc for npc in world.existing(mystery.grounds) if not has_given_way(npc, mystery)]:
        name = minds.seen_name(world, liars[0].id)
        return f"{capital(name)} is holding out. Try a second witness, 'search {name}', or a grudge against the victim."
    if unheard:
        return f"You have yet to 'question' {listing(unheard)}."
    if not mystery.suspect_ids:
        return f"A neighbour would know who fits: 'ask NAME who has {listing(mystery.traits)}'."
    if len(in_doubt) == 1 and len(mystery.suspect_ids) > 1:
        name = minds.seen_name(world, in_doubt[0])
        return (
            f"Somebody speaks for every suspect but {name}. Find who saw them on the way; or take the risk, and "
            f"'accuse {name} of entry {mystery.entry.number}' to the watch, who will search them."
        )
    return "Whoever did it had to get there and back. Who works along the way, or where a suspect claims to have been?"


def _is_vouched_for(world: World, mystery: Mystery, person_id: str) -> bool:
    """Whether witnesses saw them away from the scene for most of the time, and nobody saw them at it."""
    seen = [each for witness in mystery.statements.values() for each in witness.saw if each.who == person_id]
    if not seen or any(each.room_id == mystery.claim.place for each in seen):
        return False
    first, last = time_of(world, mystery.claim)
    return sum(minds.gaps_between(seen, first, last)) <= MOST_UNSEEN * (last - first)


def proven_doer(world: World, player: Entity, deed: minds.Claim) -> Entity | None:
    """Whoever the player knows to have owned to it, or believes did it and has since been found guilty."""
    mind = world.resource(minds.KnowledgeManager).mind(player.id)
    for version in minds.versions_held(mind, deed):
        for doer in world.existing([version.claim.subject]):
            verdicts = [each.claim for each in mind.about(doer.id) if each.claim.predicate == CONVICTED]
            is_judged = version.confidence >= minds.ACCEPTED and any(each.tick > deed.tick for each in verdicts)
            if is_judged or version.claim in confessed_deeds(world, player, doer):
                return doer
    return None
