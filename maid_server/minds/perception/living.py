"""A tale of a death does not survive meeting the dead.

Each such tale that somebody accepts is looked at now and then. A believer who has seen the face of the dead since
then denies it at first hand, and the denial spreads as any other does. A death that really happened is left alone,
since in some worlds the dead come back.
"""

from collections.abc import Iterator
from typing import Final

from maid_server import realm
from maid_server.engine import TICKS_PER_HOUR, Entity, System, World
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception.trails import Trails
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.predicates import DEATHS, KILLED
from maid_server.minds.store.beliefs import ACCEPTED, Belief
from maid_server.minds.store.claims import Claim

LOOK_EVERY: Final = TICKS_PER_HOUR // 4
MOST_BELIEVERS: Final = 100


class SeenAlive(System):
    """Has those who see somebody alive stop believing that they are dead."""

    name = "seen_alive"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._knowledge = world.resource(KnowledgeManager)
        self._trails = world.resource(Trails)
        self._tale_ids: set[int] = set()
        self._next_look = 0

    def start(self) -> None:
        for claim in self._knowledge.claims.all():
            self._note(claim)

    def watch(self, mind: Mind, belief: Belief, before: float) -> None:
        self._note(belief.claim)

    def _note(self, claim: Claim) -> None:
        if claim.predicate in DEATHS and not claim.happened:
            self._tale_ids.add(claim.id)

    def update(self) -> Iterator[None]:
        if self.world.clock.tick < self._next_look:
            return
        self._next_look = self.world.clock.tick + LOOK_EVERY
        for tale_id in sorted(self._tale_ids):
            tale = self._knowledge.claims.get(tale_id)
            living = self._wrongly_dead(tale) if tale else None
            if tale is None or living is None:
                self._tale_ids.discard(tale_id)
                continue
            for holder_id in list(self._knowledge.claims.holders(tale, MOST_BELIEVERS)):
                self._think_again(holder_id, tale, living)
                yield

    def _wrongly_dead(self, tale: Claim) -> Entity | None:
        if tale.expired or tale.happened or self._knowledge.truth.behind(tale):
            return None
        dead_id = tale.object if tale.predicate == KILLED else tale.subject
        body = self.world.entities.get(dead_id)
        if body is None or _is_one_of_many(body):
            return None
        return body

    def _think_again(self, holder_id: str, tale: Claim, living: Entity) -> None:
        holder = self.world.entities.get(holder_id)
        if holder is None or realm.is_player(holder) or tale.expired:
            return
        belief = self._knowledge.belief(holder_id, tale)
        if belief is None or belief.confidence <= -ACCEPTED or belief.first_hand(holder_id) is not None:
            return
        sighting = self._trails.last_sighting(holder, living)
        if sighting is not None and sighting.until > tale.last:
            self._knowledge.witness(holder_id, tale, -1.0)


def _is_one_of_many(body: Entity) -> bool:
    """To see `a wolf` says nothing of the one that was killed."""
    return realm.own_name(body).startswith(("a ", "an "))
