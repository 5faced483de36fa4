"""Who can be taken into a plot."""

from typing import Final

from maid_server import realm
from maid_server.engine import Entity, World

CHILD: Final = "child"
"""The tag that keeps somebody out of every scheme."""


def plots_are_on(world: World) -> bool:
    return realm.world_spec(world).plots


def can_take_part(entity: Entity) -> bool:
    """Whether this is a grown person who lives a life of their own, alive or not."""
    npc = entity.try_peek(realm.NPCComponent)
    if npc is None or not npc.autonomous or CHILD in entity.tags:
        return False
    return npc.kind in (realm.Kind.VILLAGER, realm.Kind.STRANGER)
