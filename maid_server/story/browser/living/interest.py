"""Which stories a builder would look at first: what people say of each other, and above all what is not so."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from maid_server import minds, realm
from maid_server.engine import World
from maid_server.minds import Claim

COMMONPLACE = 0.2
"""For news of monsters, and for clues. Everybody hears these, and they would fill any list."""
UNTRUE = 4

Story = TypeVar("Story")


def interest_of(world: World, claim: Claim) -> float:
    interest = claim.importance**2
    if claim.predicate == minds.HAS_TRAITS or _is_about_a_monster(world, claim):
        interest *= COMMONPLACE
    if minds.truth_of(world, claim) != "true":
        interest *= UNTRUE
    return interest


def without_repeats(stories: Iterable[Story], claim_of: Callable[[Story], Claim]) -> list[Story]:
    """The first of each set that differ only in when or where."""
    firsts: dict[tuple[object, ...], Story] = {}
    for story in stories:
        claim = claim_of(story)
        gist = (claim.subject_name, claim.predicate, claim.object_name, claim.other_name, claim.count)
        firsts.setdefault(gist, story)
    return list(firsts.values())


def _is_about_a_monster(world: World, claim: Claim) -> bool:
    doer = world.entities.get(claim.subject)
    if doer is not None and doer.has(realm.NPCComponent) and realm.kind_of(doer) is realm.Kind.MONSTER:
        return True
    return claim.on_monster
