"""Dying, corpses and coming back.

A fallen NPC leaves the world, and an item lies in its place. Its `Fate` says whether that is a corpse or somebody who
still breathes, and when it is back.
"""

from collections.abc import Callable
from dataclasses import dataclass

from maid_server.engine import TICKS_PER_HOUR, Component, Entity, World, to_ticks
from maid_server.realm.bodies.names import DescriptionComponent
from maid_server.realm.bodies.players import start_room_id
from maid_server.realm.bodies.state import is_player
from maid_server.realm.components import (
    HealthComponent,
    HeldComponent,
    ItemComponent,
    NPCComponent,
    PositionComponent,
    RoomComponent,
)
from maid_server.realm.events import EntityDeathEvent, RevivedEvent
from maid_server.realm.goods.coin import coins_of, earn, pay
from maid_server.realm.goods.things import restock, spill, supplied, things_in, transfer, use_up
from maid_server.realm.looks.seeing import appearance_by_light
from maid_server.realm.space.movement import stop_following, teleport

ROT_TICKS = 6 * TICKS_PER_HOUR
STILL_BREATHING = "There is breath yet, barely."
PLAYERS_WAKING_HEALTH = 4
"""So that dying is never the quick way to heal."""


class DeadComponent(Component, gc=False):
    until: int | None = None

    def attached(self, world: World, entity: Entity) -> None:
        if self.until is not None:
            world.timers.at(self.until, _revive_if_still, world, entity, self)


class CorpseComponent(Component, gc=False):
    body_id: str
    killer_id: str | None
    died_at: int
    lies_for: int = ROT_TICKS

    def attached(self, world: World, entity: Entity) -> None:
        world.timers.at(self.died_at + self.lies_for, clear_corpse, world, entity)


@dataclass(frozen=True, slots=True)
class Fate:
    """What becomes of somebody who is struck down."""

    back_after: int | None
    """In ticks. None is never."""
    survives: bool = False
    lies_for: int = ROT_TICKS


class Fates:
    """Where a feature may decide an NPC's fate, given it and its killer. None leaves it to `respawn_seconds`."""

    def __init__(self) -> None:
        self.judge: Callable[[Entity, Entity | None], Fate | None] = lambda body, killer: None

    def of(self, body: Entity, killer: Entity | None) -> Fate:
        if is_player(body):
            return Fate(0)
        if fate := self.judge(body, killer):
            return fate
        seconds = body.peek_or_blank(NPCComponent).respawn_seconds
        if seconds is None:
            return Fate(None)
        return Fate(to_ticks(seconds))


def kill(world: World, body: Entity, killer: Entity | None = None) -> None:
    """End a life. An NPC leaves all that it had; a player keeps what they wear, and wakes in the start room."""
    position = body.peek(PositionComponent)
    fate = world.resource(Fates).of(body, killer)
    killer_id = killer.id if killer else None
    corpse = Entity(
        world.new_id("corpse"),
        _as_it_lies(body, fate),
        ItemComponent(fixed=True),
        HeldComponent(position.room_id),
        CorpseComponent(body.id, killer_id, world.clock.tick, fate.lies_for),
    )
    world.add_entity(corpse)
    for item in list(things_in(world, body)):
        held = item.peek(HeldComponent)
        if not (held.worn if is_player(body) else held.for_sale):
            transfer(world, item, corpse)
    pay(body, corpse, coins_of(body))
    stop_following(body)
    body.remove(PositionComponent)
    if not is_player(body):
        back_at = None
        if fate.back_after is not None:
            back_at = world.clock.tick + fate.back_after
        body.add(DeadComponent(back_at))
    body.mark_lasting()
    world.events.emit(EntityDeathEvent(body.id, killer_id, position.room_id, corpse.id, position.since, fate.survives))
    if is_player(body):
        revive(world, body)


def revive(world: World, body: Entity) -> None:
    """Bring a body back at its home: an NPC whole, and a player weak."""
    npc = body.try_peek(NPCComponent)
    room_id = npc.home if npc else ""
    if room_id not in world.having(RoomComponent):
        room_id = start_room_id(world)
    if health := body.try_get(HealthComponent):
        health.current = health.maximum
        if is_player(body):
            health.current = min(health.maximum, PLAYERS_WAKING_HEALTH)
    if npc:
        earn(body, max(0, npc.means - coins_of(body)))
    restock(world, body)
    body.remove(DeadComponent)
    body.mark_lasting()
    teleport(world, body, room_id)
    world.events.emit(RevivedEvent(body.id, room_id))


def _as_it_lies(body: Entity, fate: Fate) -> DescriptionComponent:
    name = appearance_by_light(body).name
    if fate.survives:
        return DescriptionComponent(f"the senseless body of {name}", keywords=["corpse"], long_desc=STILL_BREATHING)
    return DescriptionComponent(f"the corpse of {name}", keywords=["body"])


def _revive_if_still(world: World, body: Entity, dead: DeadComponent) -> None:
    if body.world and body.try_peek(DeadComponent) is dead:
        revive(world, body)


def clear_corpse(world: World, corpse: Entity) -> None:
    """What nobody took goes back to its owner, except what the owner has been given anew."""
    if corpse.world is None:
        return
    owner = world.entities.get(corpse.peek(CorpseComponent).body_id)
    if owner and is_player(owner):
        pay(corpse, owner, coins_of(corpse))
    for item in list(things_in(world, corpse)):
        if owner and supplied(world, owner, item.peek(ItemComponent).template):
            use_up(world, item)
    spill(world, corpse, owner or world.entities[corpse.peek(HeldComponent).holder_id])
    world.remove_entity(corpse)
