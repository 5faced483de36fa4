"""Containers that shut and lock. A lid works as a door does, and likewise goes back to how it rests."""

from dataclasses import dataclass
from typing import Self

from pydantic import Field, model_validator

from maid_server.authoring import Spec
from maid_server.engine import Component, Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm.bodies.state import able, check_in_reach
from maid_server.realm.components import Door, RoomComponent
from maid_server.realm.events import ItemEvent
from maid_server.realm.goods.things import holder_of
from maid_server.realm.looks.seeing import the
from maid_server.realm.space.doors import SETTLE_TICKS, carries_key, resting_state, state_after
from maid_server.realm.space.places import Places
from maid_server.realm.specs import ItemId


class LidSpec(Spec):
    closed: bool = Field(default=False, description="Gives a container a lid, which rests closed.")
    locked: bool = Field(default=False, description="Gives a container a lid, which rests locked.")
    key: ItemId | None = Field(default=None, description="The item that locks and unlocks its lid.")

    @property
    def has_lid(self) -> bool:
        return self.closed or self.locked or self.key is not None

    @model_validator(mode="after")
    def _only_containers_have_lids(self) -> Self:
        fields = dict(self)
        if self.has_lid and not fields.get("capacity") and not fields.get("contains"):
            raise ValueError("only a container can be `closed` or `locked`, or have a `key`: give it a `capacity`")
        return self


class LidComponent(Component, gc=False):
    state: Door = Door.OPEN
    rests: Door = Door.OPEN
    key: str = ""
    settles_at: int = 0
    """The tick at which it goes back to how it rests."""

    def attached(self, world: World, entity: Entity) -> None:
        if self.state is not self.rests:
            world.timers.at(self.settles_at, _settle, world, entity)


@dataclass(slots=True)
class LidEvent(ItemEvent):
    verb: str
    """open, close, lock or unlock."""


def define_lid(world: World, item: Entity, spec: LidSpec) -> None:
    if not spec.has_lid:
        item.remove(LidComponent)
        return
    rests = resting_state(closed=spec.closed, locked=spec.locked)
    lid = LidComponent(rests, rests, spec.key or "")
    before = item.try_peek(LidComponent)
    if before is not None and before.rests is rests:
        lid.state = before.state
        lid.settles_at = before.settles_at
    item.add(lid)


def is_shut(container: Entity) -> bool:
    lid = container.try_peek(LidComponent)
    return lid is not None and lid.state is not Door.OPEN


def check_not_shut(container: Entity) -> None:
    if is_shut(container):
        raise Refusal(capital(f"{the(container)} is {container.peek(LidComponent).state}."))


def use_lid(world: World, actor: Entity, container: Entity, verb: str) -> None:
    """Open, close, lock or unlock a container that is carried or lies here."""
    room_id = able(actor).room_id
    check_in_reach(actor, container)
    lid = container.try_peek(LidComponent)
    if lid is None:
        raise Refusal(f"You cannot {verb} {the(container)}.")
    after = state_after(verb, lid.state, the(container))
    if Door.LOCKED in (lid.state, after) and not carries_key(world, actor, lid.key):
        raise Refusal(f"You have no key that fits {the(container)}.")
    set_lid(world, container, after)
    world.events.emit(LidEvent(actor.id, container.id, room_id, verb))


def set_lid(world: World, container: Entity, state: Door) -> None:
    """Move a lid, with no checks."""
    lid = container.get(LidComponent)
    if lid.state is lid.rests or lid.settles_at <= world.clock.tick:
        _settle_later(world, container)
    lid.state = state


def _settle_later(world: World, container: Entity) -> None:
    lid = container.get(LidComponent)
    lid.settles_at = world.clock.tick + SETTLE_TICKS
    world.timers.at(lid.settles_at, _settle, world, container)


def _settle(world: World, container: Entity) -> None:
    """Return a lid to its resting state, if the container lies in a room and no player is watching."""
    lid = container.peek_or_blank(LidComponent)
    holder = holder_of(world, container)
    if container.world is None or holder is None or not holder.has(RoomComponent):
        return
    if lid.state is lid.rests or lid.settles_at > world.clock.tick:
        return
    if world.resource(Places).watched(holder.id):
        _settle_later(world, container)
    else:
        container.get(LidComponent).state = lid.rests
