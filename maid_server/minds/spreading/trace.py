"""How a story spread, worked out from the teller and tick that each holder keeps with each origin.

There is no log of tellings. A holder hangs under whoever gave it the weight that it now has, and a teller who no longer
holds the story shows as a gap. The work comes in steps, because a city may have very many holders.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from maid_server.engine import World
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.recall import Vocabulary
from maid_server.minds.store.beliefs import Belief, Origin, Stance
from maid_server.minds.store.claims import Claim


@dataclass(frozen=True, slots=True)
class Hop:
    """One holder's place in the tree of one origin."""

    depth: int
    holder_id: str
    heard: Origin | None
    """None for a gap: it passed the story on, and has since forgotten it or had it from someone else."""
    confidence: float


class Trace:
    """The spread of one claim. Run `gather` to its end, then read `stances` and `tree`."""

    def __init__(self, world: World, claim: Claim) -> None:
        self._knowledge = world.resource(KnowledgeManager)
        self.claim = claim
        self.stances: dict[Stance, list[str]] = {stance: [] for stance in Stance}
        self.reach: Counter[str] = Counter()
        """How many hold a weight from each origin."""
        self._told: dict[str, dict[str, list[str]]] = {}
        """By origin and then by teller, who was told. The teller is empty for those who know at first hand."""

    def gather(self) -> Iterator[None]:
        for holder_id in self._knowledge.claims.holders(self.claim):
            if belief := _recalled(self._knowledge, holder_id, self.claim):
                self.stances[belief.stance].append(holder_id)
                for origin in belief.origins:
                    teller = ""
                    if origin.teller != holder_id:
                        teller = origin.teller
                    self._told.setdefault(origin.id, {}).setdefault(teller, []).append(holder_id)
                    self.reach[origin.id] += 1
            yield

    def tree(self, origin_id: str) -> Iterator[Hop]:
        """Each holder after its teller, beginning with those who know at first hand, then the gaps."""
        told = self._told[origin_id]
        seen = set[str]()
        gaps = (teller for teller in told if teller and self._hop(0, teller, origin_id).heard is None)
        for group in (told.get("", ()), gaps, filter(None, told)):  # the last finds those who told in a circle
            stack = [iter(group)]
            while stack:
                holder_id = next(stack[-1], None)
                if holder_id is None:
                    stack.pop()
                elif holder_id not in seen:
                    seen.add(holder_id)
                    yield self._hop(len(stack) - 1, holder_id, origin_id)
                    stack.append(iter(told.get(holder_id, ())))

    def _hop(self, depth: int, holder_id: str, origin_id: str) -> Hop:
        belief = _recalled(self._knowledge, holder_id, self.claim)
        if belief is None:
            return Hop(depth, holder_id, None, 0.0)
        heard = next((origin for origin in belief.origins if origin.id == origin_id), None)
        return Hop(depth, holder_id, heard, belief.confidence)


def stance_of(knowledge: KnowledgeManager, holder_id: str, claim: Claim) -> Stance | None:
    """What somebody makes of a claim, as a trace counts them; None if they do not hold it."""
    belief = _recalled(knowledge, holder_id, claim)
    return belief.stance if belief else None


def _recalled(knowledge: KnowledgeManager, holder_id: str, claim: Claim) -> Belief | None:
    mind = knowledge.minds.get(holder_id)
    return mind.recall(claim.id) if mind else None


def truth_of(world: World, claim: Claim) -> str:
    """`true`, `false` or `exaggerated`. This is for builders' tools and reports, and never for an NPC's decision."""
    return world.resource(KnowledgeManager).truth.label(claim)


def culprit_of(world: World, claim: Claim) -> str:
    """The id of who really did what a claim tells of, or empty if nobody did. As `truth_of`, no NPC may act on it."""
    return world.resource(KnowledgeManager).truth.culprit(claim)


def search(world: World, words: str, found: list[Claim]) -> Iterator[None]:
    """Add to `found` each claim that someone holds and that answers to `words`, in steps."""
    fits = world.resource(Vocabulary).test_for(words)
    claims = world.resource(KnowledgeManager).claims
    for claim in claims.all():
        if claims.holder_count(claim) and fits(claim):
            found.append(claim)
        yield
