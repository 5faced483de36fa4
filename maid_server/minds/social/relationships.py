"""How each character feels about each other one."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from functools import lru_cache
from typing import Final

import msgspec
from msgspec.structs import replace

from maid_server.engine import AnyId, Component, Entity, World
from maid_server.minds.store.beliefs import MENDING_DAYS

LIMIT: Final = 100.0
WARM: Final = 20
"""From this friendliness two are friends, and from its negative down, rivals."""


class Tier(IntEnum):
    HOSTILE = -2
    UNFRIENDLY = -1
    NEUTRAL = 0
    FRIENDLY = 1
    CLOSE = 2

    @classmethod
    def at(cls, friendliness: float) -> "Tier":
        steps = 0
        if abs(friendliness) >= 60:
            steps = 2
        elif abs(friendliness) >= WARM:
            steps = 1
        if friendliness > 0:
            return cls(steps)
        return cls(-steps)


class Tie(msgspec.Struct, gc=False, frozen=True, array_like=True, cache_hash=True):
    """One direction of a relationship, and where it began. A town feels much alike, so equal ties share an object."""

    friendliness: float = 0.0
    trust: float = 0.0
    usual_friendliness: float = 0.0
    usual_trust: float = 0.0
    days: int = 0
    """How many more days it takes to drift back."""


_NO_TIE: Final = Tie()


@lru_cache(maxsize=16384)
def _shared(tie: Tie) -> Tie:
    return tie


class RelationshipsComponent(Component, gc=False):
    """A character's ties, by the other's id."""

    ties: dict[str, Tie] = {}


class Relationships:
    """Reads and moves ties. With no record, friendliness and trust are both 0."""

    def __init__(self, world: World) -> None:
        self._entities = world.entities
        self.on_move: Callable[[str], None] = lambda character_id: None

    def ties(self, character_id: AnyId) -> Mapping[str, Tie]:
        entity = self._entities.get(str(character_id))
        if entity is None or RelationshipsComponent not in entity.components:
            return {}
        ties: dict[str, Tie] = entity.components[RelationshipsComponent].ties
        return ties

    def tie(self, character_id: AnyId, other_id: AnyId) -> Tie:
        return self.ties(character_id).get(str(other_id), _NO_TIE)

    def friendliness(self, character_id: AnyId, other_id: AnyId) -> float:
        """This does without `ties`, since each telling asks it four times."""
        entity = self._entities.get(str(character_id))
        if entity is None or RelationshipsComponent not in entity.components:
            return 0.0
        tie: Tie = entity.components[RelationshipsComponent].ties.get(str(other_id), _NO_TIE)
        return tie.friendliness

    def trust(self, character_id: AnyId, other_id: AnyId) -> float:
        return self.tie(character_id, other_id).trust

    def tier(self, character_id: AnyId, other_id: AnyId) -> Tier:
        return Tier.at(self.friendliness(character_id, other_id))

    def friends(self, character_id: AnyId) -> list[str]:
        return [other for other, tie in self.ties(character_id).items() if tie.friendliness >= WARM]

    def rivals(self, character_id: AnyId) -> list[str]:
        return [other for other, tie in self.ties(character_id).items() if tie.friendliness <= -WARM]

    def set(
        self, character_id: AnyId, other_id: AnyId, friendliness: float | None = None, trust: float | None = None
    ) -> None:
        """Set where a tie stands, and where it drifts back to."""
        entity = self._entities[str(character_id)]
        tie = self.tie(character_id, other_id)
        if friendliness is not None:
            tie = replace(tie, friendliness=_in_range(friendliness), usual_friendliness=_in_range(friendliness))
        if trust is not None:
            tie = replace(tie, trust=_in_range(trust), usual_trust=_in_range(trust))
        _store(entity, str(other_id), tie)
        entity.mark_lasting()

    def move(self, character_id: AnyId, other_id: AnyId, friendliness: float = 0.0, trust: float = 0.0) -> None:
        """Shift a tie. It drifts back over about a week."""
        entity = self._entities[str(character_id)]
        tie = self.tie(character_id, other_id)
        friendliness = _in_range(tie.friendliness + friendliness)
        trust = _in_range(tie.trust + trust)
        _store(entity, str(other_id), replace(tie, friendliness=friendliness, trust=trust, days=MENDING_DAYS))
        self.on_move(entity.id)

    def undo(self, character_id: str, other_id: str, friendliness: float, trust: float) -> None:
        """Take back a move, as far as it has not drifted back already."""
        tie = self.tie(character_id, other_id)
        if tie.days:
            self.move(
                character_id,
                other_id,
                _within(tie.usual_friendliness - tie.friendliness, *sorted((0.0, -friendliness))),
                _within(tie.usual_trust - tie.trust, *sorted((0.0, -trust))),
            )

    def drift(self, entity: Entity, waits: Callable[[str], bool]) -> bool:
        """Move each tie one day back toward its usual values, unless `waits(other_id)`.

        True if any has further to go.
        """
        component = entity.try_peek(RelationshipsComponent)
        if component is None:
            return False
        for other_id, tie in list(component.ties.items()):
            if tie.days and not waits(other_id):
                left = (tie.days - 1) / tie.days
                friendliness = tie.usual_friendliness + (tie.friendliness - tie.usual_friendliness) * left
                trust = tie.usual_trust + (tie.trust - tie.usual_trust) * left
                _store(entity, other_id, replace(tie, friendliness=friendliness, trust=trust, days=tie.days - 1))
        return any(tie.days for tie in component.ties.values())


def _store(entity: Entity, other_id: str, tie: Tie) -> None:
    if tie == _NO_TIE:
        entity.get_or_add(RelationshipsComponent).ties.pop(other_id, None)
    else:
        entity.get_or_add(RelationshipsComponent).ties[other_id] = _shared(tie)


def _in_range(feeling: float) -> float:
    return _within(feeling, -LIMIT, LIMIT)


def _within(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
