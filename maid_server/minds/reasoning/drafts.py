"""Making claims: giving each its names and its meaning. A draft enters the book when somebody first holds it."""

from itertools import count
from typing import Final

from msgspec.structs import replace

from maid_server import realm
from maid_server.engine import NEVER, Entity, World, to_ticks
from maid_server.minds.perception.truth import Truth
from maid_server.minds.reasoning.predicates import UNDECLARED, PredicateSpec
from maid_server.minds.store.book import ClaimBook
from maid_server.minds.store.claims import Basis, Claim, Holders
from maid_server.realm import Kind, RoomComponent

MONSTER_NEWS: Final = 0.3
"""How much more important a monster's routine is than anyone else's."""
BEAST_SHARE: Final = 0.5
"""How much a deed matters when it is done to an animal."""


def is_kind(entity: Entity | None, kind: Kind) -> bool:
    return entity is not None and realm.kind_of(entity) is kind


class Drafts:
    """Makes claims that nobody holds yet."""

    def __init__(self, world: World, claims: ClaimBook, truth: Truth) -> None:
        self._world = world
        self._entities = world.entities
        self._claims = claims
        self._truth = truth
        self._ids = count(-1, -1)

    def deed(self, subject: str, predicate: str, object: str = "", other: str = "", place: str = "") -> Claim:
        """Something that has just really happened."""
        rule = self._claims.predicates.get(predicate, UNDECLARED)
        now = self._world.clock.tick
        claim = Claim(
            id=next(self._ids),
            subject=subject,
            predicate=predicate,
            object=object,
            other=other,
            place=place,
            tick=now,
            expires=NEVER if rule.ttl_seconds is None else now + to_ticks(rule.ttl_seconds),
            subject_name=self._person(subject),
            object_name=self._person(object) if rule.object == "person" else self._name(object),
            other_name=self._person(other),
            importance=rule.importance,
            valence=rule.valence,
            happened=True,
            masked=bool(self._figure(subject)),
        )
        if not rule.routine:
            self._interpret(claim, rule)
            return claim
        claim.routine = True
        if is_kind(self._entities.get(subject), Kind.MONSTER):
            claim.importance = min(1.0, claim.importance + MONSTER_NEWS)
        else:
            claim.minor = True
        return claim

    def tale(
        self, subject: str, predicate: str, object: str, other: str, place: str, tick: int | None, leeway: int = 0
    ) -> Claim:
        """Something that is only said. With no `tick`, it is dated now."""
        claim = self.deed(subject, predicate, object, other, place)
        claim.basis = Basis.SAID
        claim.dated = tick is not None
        claim.leeway = leeway
        if tick is not None:
            self.date(claim, tick)
        self._truth.settle(claim)
        claim.rivals = tuple(rival.id for rival in self._claims.rivals_of(claim))
        return claim

    def version(self, claim: Claim, subject: str, basis: str) -> Claim:
        """The same story with another doer: a person, a figure or `someone`."""
        version = replace(
            claim,
            id=next(self._ids),
            subject=subject,
            subject_name=self._person(subject),
            masked=bool(self._figure(subject)),
            basis=basis,
            traits=(),
            rivals=(),
            grounds=(),
            links=(),
            changed_by="",
            atoned=False,
            worth=0.0,
            heard=0.0,
            believers=0,
            held_by=Holders(),
        )
        self._truth.settle(version)
        return version

    @staticmethod
    def date(claim: Claim, tick: int) -> None:
        """Move a draft in time. It stays news for as long after the new time as it would have after the old."""
        if claim.expires != NEVER:
            claim.expires += tick - claim.tick
        claim.tick = tick

    def _name(self, part: str) -> str:
        entity = self._entities.get(part)
        if entity is not None:
            return realm.own_name(entity)
        if not part:
            return ""
        return realm.template_name(self._world, part)

    def _figure(self, part: str) -> str:
        if entity := self._entities.get(part):
            return realm.figure_name(entity)
        return ""

    def _person(self, part: str) -> str:
        """A disguise's id, where a person is meant, stands for its figure."""
        return self._figure(part) or self._name(part)

    def _interpret(self, claim: Claim, rule: PredicateSpec) -> None:
        target = self._entities.get(claim.object)
        claim.victim = {"object": claim.object, "other": claim.other}.get(rule.victim, "")
        if rule.object == "place" and target is not None and target.has(RoomComponent):
            claim.place = claim.object
        if rule.on_monster and is_kind(target, Kind.MONSTER):
            claim.on_monster = True
            claim.importance = rule.on_monster.importance
            claim.valence = rule.on_monster.valence
        elif rule.violent and is_kind(target, Kind.ANIMAL):
            claim.importance *= BEAST_SHARE
            claim.valence *= BEAST_SHARE
        elif rule.violent and self._truth.was_provoked(claim):
            claim.valence = 0.0
