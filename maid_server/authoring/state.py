"""What authoring saves. Each part has an entity of its own, so that an edit never rewrites the files' entries."""

from typing import Any

import msgspec

from maid_server.authoring.catalog import Change, Layer, Packed
from maid_server.engine import Component, Entity, World
from maid_server.engine.entity import C


class FilesComponent(Component):
    """The files as they were last applied."""

    fingerprint: str = ""
    salt: str = ""
    entries: Packed = msgspec.field(default_factory=dict)
    defaults: Packed = msgspec.field(default_factory=dict)


class Step(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """An entry to apply, with how many entities it placed before and places now. None: there is no entry."""

    section: str
    key: str
    before: int | None
    after: int | None

    @property
    def removes(self) -> bool:
        """Whether the entry goes, or places fewer than it did."""
        return self.before is not None and (self.after is None or self.after < self.before)


class ProgressComponent(Component):
    """How far the world has followed its definitions."""

    counts: dict[str, int] = msgspec.field(default_factory=dict)
    """How many entities each entry has placed, where that is not one."""
    pending: list[Step] = msgspec.field(default_factory=list)
    """Kept until all are done, so that a restart finishes a reload that was cut short."""
    renames: dict[str, str] = msgspec.field(default_factory=dict)
    """New ids by old ones, to be carried out before the pending steps."""


class RetiredComponent(Component):
    """The entries that have gone or shrunk: see `aside.py`."""

    placed: dict[str, dict[str, int]] = msgspec.field(default_factory=dict)
    """By section and key, the most entities that each had placed."""
    by_builders: set[str] = msgspec.field(default_factory=set)
    """The ids that a builder removed in the game, and so may use again for something new."""


class Revision(msgspec.Struct, frozen=True):
    """One building command: who gave it, and each entry's changes before and after."""

    author: str
    tick: int
    summary: str
    entries: list[tuple[str, str, list[Change], list[Change]]]
    spawned: list[str] = []
    """The ids of copies that it made, which no entry places."""


class Parked(msgspec.Struct):
    """Builders' changes that wait for the files to have some entry again."""

    orphaned: Layer = msgspec.field(default_factory=dict)
    """The changes to entries that are gone."""
    cut: Layer = msgspec.field(default_factory=dict)
    """What was cut out of other entries for naming those. Each change's `base` is what was left in its place."""


class EditsComponent(Component):
    """What builders have changed in the game."""

    layer: Layer = msgspec.field(default_factory=dict)
    history: list[Revision] = msgspec.field(default_factory=list)
    parked: Parked = msgspec.field(default_factory=Parked)


SAVED: dict[type[Any], str] = {
    FilesComponent: "content_files",
    ProgressComponent: "content_progress",
    EditsComponent: "content_edits",
    RetiredComponent: "content_retired",
}
HOLDER_IDS = tuple(f"@{name}" for name in SAVED.values())


def saved(world: World, kind: type[C]) -> C:
    """The world's one component of this kind, to read."""
    holder = world.entities.get(f"@{SAVED[kind]}")
    if holder is None:
        return kind()
    return holder.peek(kind)


def save(world: World, component: Component) -> None:
    holder_id = f"@{SAVED[type(component)]}"
    if holder := world.entities.get(holder_id):
        holder.add(component)
    else:
        world.add_entity(Entity(holder_id, component))
