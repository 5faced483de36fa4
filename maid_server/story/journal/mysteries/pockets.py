"""Having a villager turn out their pockets.

They will if a story accuses them, or if they fit the clues to a mystery and the player has broken their alibi or can
place them at the scene. Looks alone are a hunch, and the first wrong hunch in a mystery costs only that villager's
goodwill. After it, they submit only if they have been questioned and nobody vouches for them, and a search in vain is
a misdeed that gets talked of. So it pays to test the alibis first, and yet no mystery is left with no way on.
"""

from collections.abc import Callable
from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import Tone, paint
from maid_server.minds import TELLABLE, Finding
from maid_server.story import talk
from maid_server.story.journal.book import Journal
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.keeping import journal_of
from maid_server.story.journal.mysteries.interviews import confessed_deeds
from maid_server.story.journal.mysteries.notes import note_face, note_wrong_hunches, notes_of
from maid_server.story.journal.mysteries.suspects import is_mystery, set_out
from maid_server.view import Audience

SEARCHED_FOR_NOTHING: Final = -25
"""What it does to an NPC's friendliness to be searched when it has nothing to hide."""
NO_CAUSE: Final = "You would need cause: a story that accuses them, or clues that fit them."
HUNCH_SPENT: Final = (
    "You have searched one person for nothing over this already, so looks are no longer enough. "
    "Ask where they were, and search only those whom nobody vouches for: see 'journal {number}'."
)
IN_VAIN: Final = "searched_in_vain"


class SearchAdvice(list[Callable[[Entity, Entity, Entry], str]]):
    """Each is given the searcher, the one searched and an entry that the search bore out. It gives a line, or ''."""


def search(world: World, player: Entity, npc: Entity) -> list[tuple[Finding, Entry]]:
    talk.check_willing(world, npc, player)
    journal = journal_of(world, player.id)
    hunches = _hunches_at_stake(world, journal, player, npc)
    with journal.quietly():
        findings = minds.search_person(world, player, npc)
    if any(not deed.expired for deed in confessed_deeds(world, player, npc)):
        talk.say(world, npc, "search_confessed", player, private=True)
    elif findings:
        talk.say(world, npc, "search_caught", player, private=True)
    else:
        talk.say(world, npc, "search_clean", player, private=True)
        world.resource(minds.Relationships).move(npc.id, realm.seen_id(player), friendliness=SEARCHED_FOR_NOTHING)
        _pay_for_wrong_hunch(world, player, npc, hunches)
    return [(finding, found) for finding in findings if (found := journal.find(finding.claim))]


def _pay_for_wrong_hunch(world: World, player: Entity, npc: Entity, hunches: list[int]) -> None:
    first_time = [number for number in hunches if number not in notes_of(player).wrong_hunches]
    if first_time:
        note_wrong_hunches(player, first_time)
        warning = "Be wrong about another, and it will be talked of. An alibi that is borne out saves you a search."
        world.resource(Audience).tell(player.id, paint(warning, Tone.FAINT))
    elif hunches:
        observation = world.resource(minds.KnowledgeObservationSystem)
        observation.observe(player.id, IN_VAIN, npc.id, realm.beside(player, npc))


def _hunches_at_stake(world: World, journal: Journal, player: Entity, npc: Entity) -> list[int]:
    """The entries on whose clues alone the search rests: none, with better cause. With no cause it is refused."""
    wrongs = journal.mind.held(lambda claim: claim.valence < 0 and not claim.expired)
    stories = [belief.claim for belief in wrongs if belief.confidence >= TELLABLE]
    if npc.has(realm.SubduedComponent) or any(story.subject == realm.seen_id(npc) for story in stories):
        return []
    note_face(player, npc)
    fitting = [entry for story in stories if _fits(world, journal, npc, story) and (entry := journal.find(story))]
    if any(_is_caught_out(world, journal, npc, entry) for entry in fitting):
        return []
    hunches = [entry.number for entry in fitting if entry.number not in notes_of(player).wrong_hunches]
    hunches = hunches or [entry.number for entry in fitting if _has_unproven_alibi(world, journal, npc, entry)]
    if hunches:
        return hunches
    talk.say(world, npc, "search_refused", player, private=True)
    if fitting:
        raise Refusal(HUNCH_SPENT.format(number=fitting[-1].number))
    raise Refusal(NO_CAUSE)


def _fits(world: World, journal: Journal, npc: Entity, story: minds.Claim) -> bool:
    if not is_mystery(story):
        return False
    clues = minds.clues_to(world, journal.mind, story)
    return bool(clues) and realm.has_traits(realm.seen_traits(npc), clues)


def _is_caught_out(world: World, journal: Journal, npc: Entity, entry: Entry) -> bool:
    mystery = set_out(world, journal, entry)
    if npc.id in mystery.seen_there:
        return True
    suspect = mystery.suspect(npc.id)
    return suspect is not None and bool(suspect.denied_by)


def _has_unproven_alibi(world: World, journal: Journal, npc: Entity, entry: Entry) -> bool:
    suspect = set_out(world, journal, entry).suspect(npc.id)
    return suspect is not None and bool(suspect.stops) and not suspect.is_vouched_for
