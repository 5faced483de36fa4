"""A mind on its entity, and on disk."""

from __future__ import annotations

from typing import Final

import msgspec

from maid_server.engine import Component, Entity, World
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.store.belief_store import SavedBeliefs
from maid_server.minds.store.book import ClaimBook
from maid_server.minds.store.upgrades import finish_upgrade

_encode: Final = msgspec.msgpack.Encoder().encode
_decode: Final = msgspec.msgpack.Decoder(SavedBeliefs).decode


class SavedMind:
    """A mind, or its bytes while its owner is not in the world."""

    __slots__ = ("encoded", "mind")

    def __init__(self, mind: Mind | None = None, encoded: bytes = b"") -> None:
        self.mind = mind
        self.encoded = encoded

    def to_saved(self) -> bytes:
        if self.mind is None:
            return self.encoded
        return _encode(self.mind.to_saved())

    @classmethod
    def from_saved(cls, data: bytes, world: World) -> SavedMind:
        return cls(encoded=data)

    def decode(self, entity_id: str, claims: ClaimBook) -> Mind:
        self.mind = Mind(entity_id)
        saved = _decode(self.encoded)
        self.mind.load(saved, claims.get)
        if saved.from_format_1:
            finish_upgrade(self.mind)
        self.encoded = b""
        return self.mind


class MindComponent(Component, gc=False):
    """Holds a character's mind. Reach it through `KnowledgeManager.mind`."""

    saved: SavedMind

    def attached(self, world: World, entity: Entity) -> None:
        if self.saved.mind is None:
            world.resource(Minds)[entity.id] = self.saved.decode(entity.id, world.resource(ClaimBook))


class Minds(dict[str, Mind]):
    """Minds by their owners' ids. One is made when first asked for."""

    def __init__(self, world: World) -> None:
        super().__init__()
        self._entities = world.entities

    def __missing__(self, character_id: str) -> Mind:
        entity = self._entities[character_id]
        mind = Mind(entity.id)
        self[entity.id] = mind
        entity.add(MindComponent(SavedMind(mind)))
        return mind

    def changed(self, mind: Mind) -> None:
        """Have a mind saved in its turn."""
        if entity := self._entities.get(mind.id):
            entity.mark(MindComponent)
