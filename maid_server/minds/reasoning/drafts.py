"""Putting a claim into words that last: its names, its meaning, and whether it is true."""

from collections.abc import Mapping
from itertools import count
from typing import Final

from maid_server.engine import NEVER, Entity, World, to_ticks
from maid_server.minds.perception.trails import Trails
from maid_server.minds.reasoning.predicates import UNDECLARED, PredicateSpec
from maid_server.minds.store.book import LATELY, SAME_MOMENT, ClaimBook
from maid_server.minds.store.claims import Claim
from maid_server.realm import DescriptionComponent, Kind, NPCComponent, RoomComponent

MONSTER_NEWS: Final = 0.3
"""How much more important a monster's routine is than anyone else's."""
BEAST_SHARE: Final = 0.5
"""How much a deed matters when it is done to an animal."""
PROVOCATION_TICKS: Final = to_ticks(120)


def is_kind(entity: Entity | None, kind: Kind) -> bool:
    npc = entity.components.get(NPCComponent) if entity else None
    return npc is not None and npc.kind == kind


class Drafts:
    """Makes claims that nobody holds yet."""

    def __init__(self, world: World, predicates: Mapping[str, PredicateSpec], claims: ClaimBook) -> None:
        self._world = world
        self._entities = world.entities
        self._predicates = predicates
        self._claims = claims
        self._trails = world.resource(Trails)
        self._ids = count(-1, -1)

    def deed(self, subject: str, predicate: str, object: str = "", other: str = "", place: str = "") -> Claim:
        """Something that has just really happened."""
        rule = self._predicates.get(predicate, UNDECLARED)
        now = self._world.clock.tick
        claim = Claim(
            next(self._ids), subject, predicate, object, other, place, now,
            NEVER if rule.ttl_seconds is None else now + to_ticks(rule.ttl_seconds),
            self._name(subject), self._name(object), self._name(other),
            rule.importance, rule.valence, happened=True,
        )  # fmt: skip
        if not rule.routine:
            self._interpret(claim, rule)
        elif is_kind(self._entities.get(subject), Kind.MONSTER):
            claim.routine, claim.importance = True, min(1.0, claim.importance + MONSTER_NEWS)
        else:
            claim.routine = claim.minor = True
        return claim

    def tale(self, subject: str, predicate: str, object: str, other: str, place: str, tick: int | None) -> Claim:
        """Something that is only said, and fits no deed. With no `tick`, it is dated now."""
        claim = self.deed(subject, predicate, object, other, place)
        claim.dated = tick is not None
        if tick is not None:
            claim.expires += 0 if claim.expires == NEVER else tick - claim.tick
            claim.tick = tick
        claim.happened = self._predicates.get(predicate, UNDECLARED).whereabouts and self._was_seen_there(claim)
        claim.rivals = tuple(rival.id for rival in self._claims.rivals_of(claim))
        return claim

    def _name(self, part: str) -> str:
        entity = self._entities.get(part)
        description = entity and entity.components.get(DescriptionComponent)
        return description.name if description else part

    def _interpret(self, claim: Claim, rule: PredicateSpec) -> None:
        target = self._entities.get(claim.object)
        claim.victim = {"object": claim.object, "other": claim.other}.get(rule.victim, "")
        if rule.object == "place" and target is not None and target.has(RoomComponent):
            claim.place = claim.object
        if rule.on_monster and is_kind(target, Kind.MONSTER):
            claim.on_monster = True
            claim.importance, claim.valence = rule.on_monster.importance, rule.on_monster.valence
        elif rule.violent and is_kind(target, Kind.ANIMAL):
            claim.importance *= BEAST_SHARE
            claim.valence *= BEAST_SHARE
        elif rule.violent and self._provoked(claim):
            claim.valence = 0.0

    def _provoked(self, claim: Claim) -> bool:
        """Whether the victim had just done violence, so that to answer it is no crime."""
        return any(
            deed.happened
            and deed.valence < 0
            and claim.tick - deed.tick <= PROVOCATION_TICKS
            and self._predicates.get(deed.predicate, UNDECLARED).violent
            for deed in self._claims.about(claim.victim)
        )

    def _was_seen_there(self, claim: Claim) -> bool:
        """Whether the subject was in the place at about that time."""
        body = self._entities.get(claim.subject)
        start = claim.tick - (SAME_MOMENT if claim.dated else LATELY)
        return body is not None and any(
            room == claim.place and since <= claim.tick + SAME_MOMENT and until >= start
            for room, since, until, _ in self._trails.stays(body)
        )
