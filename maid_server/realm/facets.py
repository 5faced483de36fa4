"""How the realm's content becomes entities."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from maid_server.authoring import Content, Facet, Schema, Section, Shape
from maid_server.engine import TICKS_PER_HOUR, Component, Entity, World
from maid_server.realm.bodies.names import DescriptionComponent
from maid_server.realm.components import (
    Door,
    Exit,
    HealthComponent,
    HeldComponent,
    ItemComponent,
    NPCComponent,
    PositionComponent,
    PurseComponent,
    RoomComponent,
    ShopComponent,
)
from maid_server.realm.goods.items import WEAPON_SLOT
from maid_server.realm.goods.things import Use, supply
from maid_server.realm.looks.traits import ClothesSpec, OwnTraitsSpec, TraitSpec, define_clothes
from maid_server.realm.props import drinks, lids, light, piles
from maid_server.realm.removal import bring_back, destroy, set_aside
from maid_server.realm.space.doors import resting_state
from maid_server.realm.space.places import NPC
from maid_server.realm.specs import ArchetypeSpec, ExitSpec, ItemSpec, NpcSpec, RecipeSpec, RoomSpec, WorldSpec
from maid_server.realm.vocabulary.triggers import ReactiveRoomSpec
from maid_server.rules import ReactiveSpec, define_reactions


class RoomCountComponent(Component):
    """How many rooms have ever been numbered."""

    count: int = 0


def declare(schema: Schema) -> None:
    placed = partial(Section, shape=Shape.ENTITIES, remove=destroy, set_aside=set_aside, bring_back=bring_back)
    schema.add_section(Section("world", Shape.SINGLE), Facet(WorldSpec, create=_begin))
    schema.add_section(Section("archetypes", Shape.TABLE, ("archetype_id",)), Facet(ArchetypeSpec))
    schema.add_section(Section("recipes", Shape.TABLE, ("recipe_id",)), Facet(RecipeSpec))
    schema.add_section(placed("rooms", key=("room_id",), required=True), Facet(RoomSpec, _define_room))
    items = placed("items", key=("item_id",), nests="contains")
    schema.add_section(items, Facet(ItemSpec, _define_item, _place_item))
    npcs = placed("npcs", key=("npc_id",), inherits=("archetype", "archetypes"))
    schema.add_section(npcs, Facet(NpcSpec, _define_npc, _place_npc))
    schema.add_section(Section("traits", Shape.TABLE, ("trait_id",)), Facet(TraitSpec))
    schema.add_defaults(Path(__file__).with_name("looks") / "defaults.yaml")
    schema.extend("npcs", Facet(OwnTraitsSpec))
    schema.extend("items", Facet(ClothesSpec, define_clothes))
    schema.extend("items", Facet(lids.LidSpec, lids.define_lid))
    schema.extend("items", Facet(light.LightSpec, light.define_light))
    schema.extend("items", Facet(drinks.DrinkSpec, drinks.define_drink))
    schema.extend("items", Facet(piles.PileSpec, piles.define_pile))
    for section, model in (("rooms", ReactiveRoomSpec), ("items", ReactiveSpec), ("npcs", ReactiveSpec)):
        schema.extend(section, Facet(model, partial(define_reactions, section)))


def _begin(world: World, root: Entity, spec: WorldSpec) -> None:
    world.clock.epoch = round(spec.start_time * TICKS_PER_HOUR)


def _describe(
    entity: Entity, spec: RoomSpec | ItemSpec | NpcSpec, keywords: Iterable[str] = (), title: str = ""
) -> None:
    text = spec.description.strip("\n").rstrip()
    entity.add(DescriptionComponent(spec.name, title, list(keywords), text, spec.details, getattr(spec, "plural", "")))


def _define_room(world: World, room: Entity, spec: RoomSpec) -> None:
    before = room.try_peek(RoomComponent)
    if before is None:
        numbered = world.state(RoomCountComponent)
        numbered.count += 1
        before = RoomComponent(numbered.count)
    exits = {direction: _exit(way, before.exits.get(direction)) for direction, way in spec.exits.items()}
    room.add(RoomComponent(before.number, spec.zone, exits))
    room.set_tags(spec.tags)
    _describe(room, spec)
    supply(world, room, {Use.KEPT: spec.contains})


def _exit(spec: ExitSpec, before: Exit | None) -> Exit:
    rests = resting_state(closed=spec.closed, locked=spec.locked)
    door = spec.door
    if not door and (spec.key or rests is not Door.OPEN):
        door = "door"
    way = Exit(spec.to, door, spec.key or "", rests, rests, hidden=spec.hidden, barred=bool(spec.conditions))
    if before is not None:
        way.settles_at = before.settles_at
        way.revealed = before.revealed and spec.hidden
        if door and before.rests is rests:
            way.state = before.state
    return way


def _place_item(world: World, item: Entity, spec: ItemSpec) -> None:
    if spec.room:
        item.add(HeldComponent(spec.room))


def _define_item(world: World, item: Entity, spec: ItemSpec) -> None:
    slot = spec.slot
    if not slot and spec.damage:
        slot = WEAPON_SLOT
    elif not slot and spec.armour:
        slot = "body"
    capacity = max(spec.capacity, sum(spec.contains.values()))
    item.add(ItemComponent(spec.item_id, spec.value, slot, spec.damage, spec.armour, spec.food, capacity, spec.fixed))
    item.set_tags(spec.tags)
    _describe(item, spec, spec.keywords)
    supply(world, item, {Use.KEPT: spec.contains})


def _place_npc(world: World, npc: Entity, spec: NpcSpec) -> None:
    npc.add(PositionComponent(spec.room))
    npc.add(PurseComponent(spec.coins))


def _define_npc(world: World, npc: Entity, spec: NpcSpec) -> None:
    npc.add(
        NPCComponent(
            spec.archetype or "",
            spec.kind,
            spec.home or spec.room,
            spec.workplace or spec.room,
            spec.autonomous,
            spec.damage,
            spec.armour,
            spec.coins,
            spec.respawn_seconds,
            tuple(spec.recipes),
        )
    )
    before = npc.peek_or_blank(HealthComponent)
    wounds = before.maximum - before.current
    npc.add(HealthComponent(max(1, spec.health - wounds), spec.health))
    npc.set_tags([NPC, *spec.tags])
    title = spec.title or _trade(world, spec)
    _describe(npc, spec, [*spec.keywords, title] if title else spec.keywords, title)
    if spec.shop:
        npc.add(ShopComponent(spec.shop.markup, spec.shop.buys))
    else:
        npc.remove(ShopComponent)
    wares = spec.shop.wares if spec.shop else {}
    supply(world, npc, {Use.KEPT: spec.carries, Use.WORN: Counter(spec.wears), Use.SOLD: wares})


def _trade(world: World, spec: NpcSpec) -> str:
    """`the bartender`, for an NPC with a proper name that does not already say so."""
    archetype = world.resource(Content).table("archetypes", ArchetypeSpec).get(spec.archetype or "")
    trade = archetype.display_name.lower() if archetype else ""
    if trade and spec.name[0].isupper() and trade not in spec.name.lower():
        return f"the {trade}"
    return ""
