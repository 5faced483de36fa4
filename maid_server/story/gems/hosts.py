"""Reading a host's mind, and bringing what it holds into a player's own."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from maid_server import minds, realm
from maid_server.engine import Component, Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.minds import Belief, Stance
from maid_server.story import journal
from maid_server.story.gems.stones import GemWorkedEvent

MOST_NOTED: Final = 32
MOST_WORDS: Final = 20
_ONESELF: Final = ("i", "me", "you")


class HostComponent(Component):
    """What gems have done in an NPC's mind. The lists hold its latest few."""

    numbers: dict[int, int] = {}
    """For each claim that has been scried, the number that players call it by. None is used twice."""
    count: int = 0
    planted: list[int] = []
    erased: list[int] = []
    rejections: list[int] = []
    """The ticks of the plants that did not take."""


def number_beliefs(world: World, host: Entity) -> dict[int, int]:
    """Give a number to all that the host holds, comings and goings aside."""
    history = host.get_or_add(HostComponent)
    numbers = {}
    for belief in minds.beliefs_about(world, host.id):
        if not belief.claim.routine:
            if belief.claim.id not in history.numbers:
                history.count += 1
            numbers[belief.claim.id] = history.numbers.get(belief.claim.id, history.count)
    history.numbers = numbers
    return numbers


def scry(world: World, player: Entity, host: Entity, topic: str = "") -> list[Belief]:
    """All that a host holds on a topic, secrets too. The player's journal notes its view of each entry."""
    number_beliefs(world, host)
    if topic.lower() in ("secret", "secrets"):
        beliefs = [each for each in minds.beliefs_about(world, host.id) if each.secret]
    else:
        beliefs = minds.beliefs_about(world, host.id, _topic(player, topic))
    book = journal.journal_of(world, player.id)
    for belief in beliefs:
        book.note_view(belief.claim, host.id, belief.confidence)
    world.events.emit(GemWorkedEvent(player.id, "scry"))
    return beliefs


def _topic(player: Entity, typed: str) -> str:
    """Words to search a mind by. The player reads of themselves as "you", and may type either that or "I"."""
    return " ".join(realm.own_name(player) if word.lower() in _ONESELF else word for word in typed.split()[:MOST_WORDS])


def belief_named(world: World, player: Entity, host: Entity, typed: str) -> Belief:
    """The one belief that a number from `scry`, or some words, pick out."""
    who = capital(realm.the_real(host))
    numbers = host.peek_or_blank(HostComponent).numbers
    if typed.lstrip("#").isdecimal():
        mind = world.resource(minds.KnowledgeManager).mind(host.id)
        claim_id = next((each for each, number in numbers.items() if str(number) == typed.lstrip("#")), 0)
        if (belief := mind.recall(claim_id)) is None:
            raise Refusal(f"{who} has no memory numbered {typed[:20]}. 'scry' shows the numbers.")
        return belief
    found = minds.beliefs_about(world, host.id, _topic(player, typed))
    found = [each for each in found if not each.claim.routine] or found
    if not found:
        raise Refusal(f"{who} remembers nothing about '{typed[:60]}'. 'scry' shows what there is.")
    if len(found) > 1:
        raise Refusal(f"{len(found)} memories fit '{typed[:60]}'. Use more words, or a number from 'scry'.")
    return found[0]


class Merged(NamedTuple):
    taken: list[Belief]
    conflicts: list[tuple[Belief, journal.Entry]]
    """What was left out, each with the entry that it goes against."""


def merge(world: World, player: Entity, host: Entity, only: Belief | None = None) -> Merged:
    """Bring in whatever fits the player's own view; or else one belief, whether it fits or not."""
    if only is not None and only.claim.expired:
        raise Refusal("That memory is too old and faint to bring over.")
    knowledge = world.resource(minds.KnowledgeManager)
    book = journal.journal_of(world, player.id)
    merged = Merged([], [])
    number_beliefs(world, host)
    offered = [only] if only else knowledge.mind(host.id).held(lambda claim: not claim.routine)
    clashes = {each.claim.id: _clash(book, each) for each in offered if not only}
    with book.quietly():
        for belief in offered:
            origins = [replace(origin, teller=host.id) for origin in belief.origins]
            if clash := clashes.get(belief.claim.id):
                merged.conflicts.append((belief, clash))
            elif knowledge.convey(minds.GossipPacket(host.id, player.id, belief.claim, 0, origins=origins)) is not None:
                merged.taken.append(belief)
            book.note_view(belief.claim, host.id, belief.confidence)
    world.events.emit(GemWorkedEvent(player.id, "scry"))
    return merged


def _clash(book: journal.Journal, belief: Belief) -> journal.Entry | None:
    """The entry that takes the other side of a belief, or that cannot be true along with it."""
    entry = book.find(belief.claim)
    if belief.confidence > 0:
        opposite = Stance.REJECTED
    else:
        opposite = Stance.ACCEPTED
    if entry is not None and entry.stance is opposite:
        return entry
    if belief.confidence <= 0 or (entry is not None and belief.stance is not Stance.ACCEPTED):
        return None
    return next((rival for rival in book.rivals(belief.claim) if rival.stance is Stance.ACCEPTED), None)
