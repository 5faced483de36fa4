"""A mind on its entity, and on disk."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from sys import intern
from typing import Any

import msgspec

from maid_server.engine import Component, Entity, World
from maid_server.minds.reasoning.credibility import Verdicts
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.store.beliefs import Belief, Origin
from maid_server.minds.store.book import ClaimBook

_Rows = list[list[Any]]
_decode = msgspec.msgpack.Decoder(tuple[_Rows, _Rows, Verdicts]).decode


class SavedMind:
    """A mind, or its bytes until the claims that they refer to have been loaded too."""

    __slots__ = ("mind", "packed")

    def __init__(self, mind: Mind | None = None, packed: bytes = b"") -> None:
        self.mind = mind
        self.packed = packed

    def to_saved(self) -> bytes:
        if self.mind is None:
            return self.packed
        mind = self.mind
        mind.unsaved = False
        return msgspec.msgpack.encode((_rows(mind.beliefs.values()), _rows(mind.memories.values()), mind.verdicts))

    @classmethod
    def from_saved(cls, data: bytes, world: World) -> SavedMind:
        return cls(packed=data)

    def unpack(self, entity_id: str, claims: ClaimBook, ticks: dict[int, int]) -> Mind:
        """Build the mind. `ticks` lets equal ticks share one object across many minds."""
        mind = self.mind = Mind(entity_id)
        beliefs, memories, mind.verdicts = _decode(self.packed)
        self.packed = b""
        find, shared = claims.get, ticks.setdefault
        for rows, held in ((beliefs, mind.beliefs), (memories, mind.memories)):
            for row in rows:
                claim = find(row[0])
                if claim is None:
                    continue
                weight, tick = row[2], shared(row[4], row[4])
                belief = Belief(claim, weight, intern(row[1]), weight, intern(row[3]), tick, 0, 0.0, row[5])
                held[claim.id] = belief
                claim.holders[entity_id] = None
                if len(row) > 6:
                    belief.confidence, belief.statement, belief.peak, belief.carry, more = row[6:]
                    belief.more = tuple(Origin(intern(id), w, intern(teller), *rest) for id, w, teller, *rest in more)
        return mind


def _rows(beliefs: Iterable[Belief]) -> list[tuple[object, ...]]:
    """A short row for the usual belief, and a long one for the rest."""
    return [
        (b.claim.id, b.origin, b.weight, b.teller, b.tick, b.flags, b.confidence, b.statement, b.peak, b.carry, b.more)
        if b.more or b.confidence != b.weight or b.statement or b.peak or b.carry != 1.0
        else (b.claim.id, b.origin, b.weight, b.teller, b.tick, b.flags)
        for b in beliefs
    ]


class MindComponent(Component):
    """Holds a character's mind. Reach it through `KnowledgeManager.mind`."""

    saved: SavedMind

    def attached(self, world: World, entity: Entity) -> None:
        if self.saved.mind is None:
            world.resource(Minds).packed[entity.id] = self.saved


class Minds(dict[str, Mind]):
    """Minds by their owners' ids. One is made when first asked for."""

    def __init__(self, world: World, claims: ClaimBook) -> None:
        super().__init__()
        self._entities = world.entities
        self._changes = world.changes
        self._claims = claims
        self.packed: dict[str, SavedMind] = {}

    def __missing__(self, character_id: str) -> Mind:
        if self.packed:
            list(self.unpack())
            return self[character_id]
        entity = self._entities[character_id]
        mind = self[entity.id] = Mind(entity.id)
        entity.add(MindComponent(SavedMind(mind)))
        return mind

    def unpack(self) -> Iterator[Mind]:
        """Build each mind that has been loaded. Call it once all of the save is in."""
        packed, self.packed, ticks = self.packed, {}, dict[int, int]()
        for character_id, saved in packed.items():
            if character_id in self._entities:
                mind = self[character_id] = saved.unpack(character_id, self._claims, ticks)
                yield mind

    def changed(self, mind: Mind, lasting: bool = False) -> None:
        """Have a mind saved: soon, or with the ledger."""
        if (mind.unsaved and not lasting) or not self._changes.recording:
            return
        if (entity := self._entities.get(mind.id)) is not None:
            mind.unsaved = True
            if lasting:
                entity.mark_lasting()
            else:
                entity.mark(MindComponent)
