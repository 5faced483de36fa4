"""What has changed: for storage to save, and for systems to notice."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from maid_server.engine.entity import Component, Entity


class Saving(StrEnum):
    """When a kind of component reaches the disk."""

    LEDGER = "ledger"
    """In the next commit, with every other ledger change: things, coin, deaths, definitions."""
    SLICES = "slices"
    """Within 30 seconds, a few at a time: needs, where walkers are."""
    BULK = "bulk"
    """As SLICES, but apart from them, so that a step or a meal does not write it again: minds."""
    NEVER = "never"
    """Not at all: it is worked out again after loading."""


Upgrade = Callable[[Any], Any]
"""Turns a component as one version saved it, in plain dicts and lists, into what the next version would save."""


@dataclass(frozen=True, slots=True)
class ComponentKind:
    """A registered component class and the name that saves know it by."""

    type: type[Component]
    name: str
    saving: Saving
    upgrades: tuple[Upgrade, ...] = ()

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)


class Changes:
    """Entities by id, in the order that they changed. Whoever reads one of these dicts empties it."""

    def __init__(self) -> None:
        self.recording = False
        self.unsaved: dict[type[Component], dict[str, Entity]] = {}
        """For each saved kind, the entities on which it was added, changed or removed."""
        self.whole: dict[str, Entity] = {}
        """Entities to write whole, in place of all that is saved under their id."""
        self.removed: dict[str, None] = {}
        self._watchers: dict[type[Component], list[dict[str, Entity]]] = {}

    def record(self, kinds: list[ComponentKind]) -> None:
        """Start to keep track of what needs saving. A world with no storage never pays for that."""
        self.recording = True
        self.unsaved = {kind.type: {} for kind in kinds if kind.saving is not Saving.NEVER}

    def watch(self, *kinds: type[Component]) -> dict[str, Entity]:
        """A dict that gains each entity on which one of `kinds` is reached by `get`, or added later on."""
        inbox: dict[str, Entity] = {}
        for kind in kinds:
            self._watchers.setdefault(kind, []).append(inbox)
        return inbox

    def touch(self, entity: Entity, kind: type[Component]) -> None:
        entity.mark(kind)
        for inbox in self._watchers.get(kind, ()):
            inbox[entity.id] = entity

    def rewrite(self, entity: Entity) -> None:
        if self.recording:
            self.removed.pop(entity.id, None)
            self.whole[entity.id] = entity

    def forget(self, entity: Entity) -> None:
        if self.recording:
            self.whole.pop(entity.id, None)
            for unsaved in self.unsaved.values():
                unsaved.pop(entity.id, None)
            self.removed[entity.id] = None
