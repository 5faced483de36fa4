"""The saved record of a villager who is out of the world, from their fall until they are back or replaced."""

from enum import StrEnum

from maid_server import realm
from maid_server.engine import Component, Entity, World
from maid_server.story import plots


class Kind(StrEnum):
    HURT = "hurt"
    DEAD = "dead"
    LEFT = "left"


class AbsenceComponent(Component):
    kind: Kind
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


def is_gone(npc: Entity) -> bool:
    """Whether a villager is out of the world for good: dead or banished."""
    absence = npc.try_peek(AbsenceComponent)
    if absence is not None:
        return absence.kind is not Kind.HURT
    dead = npc.try_peek(realm.DeadComponent)
    if dead is not None:
        return dead.until is None
    return npc.has(realm.NPCComponent) and realm.room_id_of(npc) is None


def leave(world: World, npc: Entity, cause: plots.Cause) -> None:
    """Take a villager out of the world for good, if they are not out already. Somebody will come in their place."""
    realm.stop_following(world, npc)
    npc.remove(realm.PositionComponent)
    npc.add(AbsenceComponent(Kind.LEFT, world.clock.tick))
    plots.record_change(world, npc, "left", f"{realm.the_real(npc)} has left for good", cause)
