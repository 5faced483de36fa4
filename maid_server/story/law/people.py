"""Questions about people that all parts of the law ask, and sending them places."""

from itertools import chain, islice
from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import Component, Entity, World
from maid_server.view import Audience

MOST_GUARDS: Final = 24
MOST_SCANNED: Final = 300
"""How many NPCs are looked through for guards who have no tag. A city should tag its guards."""
MOST_IN_A_ROOM: Final = 64


class RecordComponent(Component):
    """What the law has had from somebody."""

    convictions: int = 0
    answered: list[int] = []
    """The ids of a player's own deeds for which they have been punished."""


def is_playing(world: World, player_id: str) -> bool:
    return player_id in world.resource(Audience).screens


def is_logged_out(world: World, person_id: str) -> bool:
    """Whether this is a player who is logged out, to whom nothing may be done."""
    return person_id in world.having(realm.PLAYER) and not is_playing(world, person_id)


def locals_in(world: World, room_id: str) -> list[Entity]:
    """Those in a room who are awake, and free to speak their minds. Of a great crowd, only the first to have come."""
    bodies = islice(world.resource(realm.Places).bodies_in(room_id), MOST_IN_A_ROOM)
    return [body for body in bodies if is_local_in(body, room_id)]


def is_local_in(body: Entity, room_id: str) -> bool:
    """Whether one person is there and free to speak, however great the crowd."""
    if realm.room_id_of(body) != room_id:
        return False
    return minds.is_npc_with_mind(body) and realm.is_awake(body) and realm.is_at_liberty(body)


def players_in(world: World, room_id: str) -> list[Entity]:
    players = world.resource(realm.Places).players_in(room_id)
    return [player for player in players if realm.is_awake(player) and is_playing(world, player.id)]


def the_watch(world: World) -> list[Entity]:
    brains = islice(world.resource(autonomy.Brains).of.values(), MOST_SCANNED)
    tagged = islice(world.having(autonomy.GUARD).values(), MOST_GUARDS)
    candidates = dict.fromkeys(chain(tagged, (brain.entity for brain in brains if brain.entity.world)))
    guards = (each for each in candidates if autonomy.is_guard(world, each) and minds.is_npc_with_mind(each))
    return sorted(islice(guards, MOST_GUARDS), key=lambda guard: guard.id)


def can_be_sent(world: World, npc: Entity) -> bool:
    return npc.id in world.resource(autonomy.Brains).of and realm.is_at_liberty(npc)


def could_come_and_watch(world: World, npc: Entity) -> bool:
    return can_be_sent(world, npc) and not npc.has(realm.ShopComponent) and not autonomy.is_guard(world, npc)


def mission_of(world: World, npc: Entity, action: str) -> autonomy.Mission | None:
    now = world.clock.tick
    missions = npc.peek_or_blank(autonomy.MissionsComponent).missions
    return next((mission for mission in missions if mission.action == action and mission.until >= now), None)


def stands_by(world: World, npc_id: str, other_id: str, tier: minds.Tier = minds.Tier.FRIENDLY) -> bool:
    """Whether an NPC is somebody's friend, or kin who is not estranged."""
    feeling = world.resource(minds.Relationships).tier(npc_id, other_id)
    if other_id in minds.kin_of(world, npc_id):
        return feeling >= minds.Tier.NEUTRAL
    return feeling >= tier
