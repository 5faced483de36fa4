"""The saved record of a villager who is out of the world, from their fall until they are back or replaced."""

from enum import StrEnum

from maid_server import realm
from maid_server.engine import TICKS_PER_DAY, Component, Entity, World
from maid_server.story import plots


class AbsenceKind(StrEnum):
    HURT = "hurt"
    DEAD = "dead"
    LEFT = "left"


class AbsenceComponent(Component):
    kind: AbsenceKind
    since: int
    body_id: str = ""
    """The item that lies in their place: the body, and later the sickbed."""
    killer_id: str = ""
    finder_id: str = ""
    found_at: int = 0
    carried: bool = False
    """Whether the body has been taken to its bed, or to be laid out."""
    funeral_at: int = 0
    mourner_ids: list[str] = []
    rites_done: int = 0
    """How many steps of the funeral are over."""
    replace_at: int = 0
    """When a newcomer is due, if one is. It waits for the funeral of one who has been found."""


def leave(world: World, npc: Entity, cause: plots.Cause) -> None:
    """Take a villager out of the world for good. Somebody will come in their place."""
    position = npc.peek(realm.PositionComponent)
    realm.stop_following(npc)
    npc.remove(realm.PositionComponent)
    npc.add(realm.DeadComponent())  # so that nothing takes it for a living neighbour
    npc.add(AbsenceComponent(AbsenceKind.LEFT, world.clock.tick, replace_at=world.clock.tick + TICKS_PER_DAY))
    world.events.emit(realm.RoomLeaveEvent(npc.id, position.room_id, since=position.since))
    plots.record_change(world, npc, "left", f"{realm.the_real(npc)} has left for good", cause)
