"""Holding someone captive. Whether an attempt works is for the caller to decide."""

from collections.abc import Iterator

from maid_server.engine import Entity, Refusal, System, World
from maid_server.engine.text import capital
from maid_server.realm.bodies.state import beside, room_id_of, wake
from maid_server.realm.components import FollowingComponent, SubduedComponent
from maid_server.realm.conflict.combat import break_off
from maid_server.realm.events import ReleasedEvent, SubduedEvent
from maid_server.realm.looks.seeing import the
from maid_server.realm.space.movement import stop_following


def subdue(world: World, captor: Entity, captive: Entity, ticks: int) -> None:
    """Hold someone for up to `ticks`. They are led wherever the captor walks."""
    room_id = beside(captor, captive)
    if captive.has(SubduedComponent):
        raise Refusal(capital(f"{the(captive)} is already held."))
    captive.add(SubduedComponent(captor.id, world.clock.tick + ticks))
    wake(world, captive)
    break_off(world, captive)
    captive.add(FollowingComponent(captor.id))
    world.events.emit(SubduedEvent(captor.id, captive.id, room_id))


def release(world: World, captor: Entity, captive: Entity) -> None:
    held = captive.try_peek(SubduedComponent)
    if held is None or held.captor_id != captor.id:
        raise Refusal(f"You are not holding {the(captive)}.")
    _free(world, captive, escaped=False)


def _free(world: World, captive: Entity, *, escaped: bool) -> None:
    captor_id = captive.peek(SubduedComponent).captor_id
    captive.remove(SubduedComponent)
    stop_following(captive)
    if room_id := room_id_of(captive):
        world.events.emit(ReleasedEvent(captor_id, captive.id, room_id, escaped))


class CaptiveSystem(System):
    """A captive gets free in time, or once the captor is gone."""

    name = "captives"

    def update(self) -> Iterator[None]:
        for captive in list(self.world.having(SubduedComponent).values()):
            if held := captive.try_peek(SubduedComponent):
                captor = self.world.entities.get(held.captor_id)
                if held.until <= self.world.clock.tick or not captor or room_id_of(captor) != room_id_of(captive):
                    _free(self.world, captive, escaped=True)
                    yield


def captives_of(world: World, captor: Entity) -> list[Entity]:
    held = world.having(SubduedComponent).values()
    return [captive for captive in held if captive.peek(SubduedComponent).captor_id == captor.id]
