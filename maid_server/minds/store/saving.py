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
    """A mind, or only its columns while its owner is not in the world."""

    __slots__ = ("content",)

    def __init__(self, content: Mind | SavedBeliefs) -> None:
        self.content = content

    def columns(self) -> SavedBeliefs:
        if isinstance(self.content, Mind):
            return self.content.to_saved()
        return self.content

    def to_saved(self) -> bytes:
        return _encode(self.columns())

    @classmethod
    def from_saved(cls, data: bytes, world: World) -> SavedMind:
        return cls(_decode(data))

    def wake(self, world: World, entity_id: str) -> None:
        """Make it a mind in the world, if it is not one yet."""
        if isinstance(saved := self.content, SavedBeliefs):
            mind = self.content = world.resource(Minds)[entity_id] = Mind(entity_id)
            mind.load(saved, world.resource(ClaimBook).get)
            if saved.from_format_1:
                finish_upgrade(mind)


class MindComponent(Component, gc=False):
    """Holds a character's mind. Reach it through `KnowledgeManager.mind`."""

    saved: SavedMind

    def attached(self, world: World, entity: Entity) -> None:
        self.saved.wake(world, entity.id)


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
