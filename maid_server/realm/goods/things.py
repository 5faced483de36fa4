"""Making, moving and unmaking items, and replacing those that content has placed.

A holder is *supplied* with an item when content says that it contains, carries, wears or sells it. When such an
item leaves, the holder awaits another; when that falls due, it is brought back up to the number supplied.
"""

from collections import Counter
from collections.abc import Collection
from enum import StrEnum

from maid_server.authoring import Content
from maid_server.engine import TICKS_PER_HOUR, Component, Entity, World, to_ticks
from maid_server.realm.components import HeldComponent, ItemComponent, PositionComponent
from maid_server.realm.events import DisguiseEvent
from maid_server.realm.looks.traits import figure_name
from maid_server.realm.space.places import Places
from maid_server.realm.specs import ItemSpec


class Use(StrEnum):
    KEPT = "kept"
    WORN = "worn"
    SOLD = "sold"


class SuppliesComponent(Component, gc=False):
    lines: dict[str, dict[Use, int]] = {}
    """How many of each item, for each use."""


class AwaitedComponent(Component, gc=False):
    due: dict[str, int] = {}
    """The tick at which each item is replaced."""

    def attached(self, world: World, entity: Entity) -> None:
        for template, tick in self.due.items():
            world.timers.at(tick, _replace, world, entity, template)


def things_in(world: World, holder: Entity) -> Collection[Entity]:
    """What a room, body or container holds: a live view, so copy it before moving any."""
    return world.resource(Places).things_in(holder.id)


def all_things_in(world: World, holder: Entity) -> list[Entity]:
    """As `things_in`, and then all that is inside those things."""
    places = world.resource(Places)
    found = list(places.things_in(holder.id))
    for item in found:
        found += places.things_in(item.id)
    return found


def things_like(world: World, holder: Entity, template: str) -> list[Entity]:
    return [item for item in things_in(world, holder) if item.peek(ItemComponent).template == template]


def holder_of(world: World, item: Entity) -> Entity | None:
    held = item.try_peek(HeldComponent)
    if not held:
        return None
    return world.entities.get(held.holder_id)


def outermost_holder(world: World, item: Entity) -> Entity:
    """The room or body that has an item, however deep in containers it lies."""
    while holder := holder_of(world, item):
        item = holder
    return item


def make_item(world: World, template: str, holder: Entity, use: Use = Use.KEPT) -> Entity:
    item = world.resource(Content).make("items", template)
    item.add(HeldComponent(holder.id, worn=use is Use.WORN, for_sale=use is Use.SOLD))
    return world.add_entity(item)


def transfer(world: World, item: Entity, holder: Entity) -> HeldComponent:
    """Move an item, with no checks. Stolen goods stay stolen until their owner has them again."""
    _leaving(world, item)
    before = item.try_peek(HeldComponent)
    owner = ""
    if before and before.stolen_from != holder.id:
        owner = before.stolen_from
    held = item.add(HeldComponent(holder.id, stolen_from=owner))
    if before and before.worn and before.holder_id in world.entities:
        announce_disguise(world, world.entities[before.holder_id], item, worn=False)
    return held


def announce_disguise(world: World, body: Entity, item: Entity, worn: bool) -> None:
    """Call this once an item has gone on or come off. It does nothing unless the item is a disguise."""
    position = body.try_peek(PositionComponent)
    if position and figure_name(item):
        world.events.emit(DisguiseEvent(body.id, item.id, position.room_id, worn))


def use_up(world: World, item: Entity) -> None:
    """Destroy an item in play. What it held is left where it was."""
    if holder := holder_of(world, item):
        spill(world, item, holder)
    _leaving(world, item)
    world.remove_entity(item)


def spill(world: World, holder: Entity, into: Entity) -> None:
    for item in list(things_in(world, holder)):
        transfer(world, item, into)


def supply(world: World, holder: Entity, goods: dict[Use, dict[str, int]]) -> None:
    """Define what a holder is supplied with, and give it whatever that adds."""
    lines: dict[str, dict[Use, int]] = {}
    for use, counts in goods.items():
        for template, count in counts.items():
            lines.setdefault(template, {})[use] = count
    before = holder.try_peek(SuppliesComponent)
    if lines:
        holder.add(SuppliesComponent(lines))
    else:
        holder.remove(SuppliesComponent)
    for template, line in lines.items():
        if before is None or before.lines.get(template) != line:
            _top_up(world, holder, template)


def restock(world: World, holder: Entity) -> None:
    """Replace at once all that a holder awaits."""
    if awaited := holder.try_peek(AwaitedComponent):
        holder.remove(AwaitedComponent)
        for template in awaited.due:
            _top_up(world, holder, template)


def supplied(world: World, holder: Entity, template: str) -> dict[Use, int]:
    line = holder.peek_or_blank(SuppliesComponent).lines.get(template, {})
    spec = world.resource(Content).spec("items", template, ItemSpec)
    if spec is None:
        return {}
    if spec.room == holder.id:
        return {Use.KEPT: line.get(Use.KEPT, 0) + spec.count}
    return line


def _leaving(world: World, item: Entity) -> None:
    holder = holder_of(world, item)
    template = item.peek(ItemComponent).template
    if holder is None or not supplied(world, holder, template):
        return
    spec = world.resource(Content).spec("items", template, ItemSpec)
    awaited = holder.try_peek(AwaitedComponent)
    if spec and spec.respawn_seconds is not None and not (awaited and template in awaited.due):
        due = world.clock.tick + to_ticks(spec.respawn_seconds)
        (awaited or holder.add(AwaitedComponent())).due[template] = due
        holder.mark(AwaitedComponent)
        world.timers.at(due, _replace, world, holder, template)


def _replace(world: World, holder: Entity, template: str) -> None:
    awaited = holder.try_peek(AwaitedComponent)
    if holder.world and awaited and awaited.due.get(template, world.clock.tick + 1) <= world.clock.tick:
        if world.resource(Content).catalog.has("items", template):
            del awaited.due[template]
            holder.mark(AwaitedComponent)
            _top_up(world, holder, template)
        else:  # its definition may come back
            world.timers.after(TICKS_PER_HOUR, _replace, world, holder, template)


def _top_up(world: World, holder: Entity, template: str) -> None:
    helds = [item.peek(HeldComponent) for item in things_like(world, holder, template)]
    have = Counter(Use.WORN if held.worn else Use.SOLD if held.for_sale else Use.KEPT for held in helds)
    for use, count in supplied(world, holder, template).items():
        for _ in range(count - have[use]):
            make_item(world, template, holder, use)
