"""Sending an NPC somewhere to do something, and teaching a world new things to do."""

from maid_server import realm
from maid_server.autonomy.acting.action import Action, minutes
from maid_server.autonomy.brain import Brains
from maid_server.autonomy.components import MAX_MISSIONS, Mission, MissionsComponent
from maid_server.autonomy.deciding.scoring import UtilityScorer
from maid_server.autonomy.goals.goal import GoalsComponent
from maid_server.autonomy.needs.state import NeedsComponent
from maid_server.engine import TICKS_PER_HOUR, AnyId, Entity, Refusal, World
from maid_server.engine.text import capital

IRRESISTIBLE = 3.0
"""A pull that outweighs any schedule, need and goal at usual weights."""


def add_action(world: World, action: Action) -> None:
    """Let this world's NPCs choose an action. It replaces any other of its name."""
    world.resource(UtilityScorer).add(action)


def send(
    world: World,
    npc: Entity,
    action: str,
    room_id: AnyId | None = None,
    target_id: AnyId | None = None,
    *,
    reason: str = "it was sent",
    pull: float = IRRESISTIBLE,
    hours: float = 6,
    stay_minutes: float = 0,
) -> Mission:
    """Have an NPC go to a room, or to a target, and do an action there: once, or for `stay_minutes`.

    The mission lapses after `hours`. Both are game time.
    """
    world.resource(UtilityScorer).action_named(action)
    if not (npc.has(NeedsComponent) and npc.has(GoalsComponent)):
        raise Refusal(capital(f"{realm.the(npc)} goes nowhere, for anyone."))
    room, target = (None if each is None else str(each) for each in (room_id, target_id))
    if room is not None and room not in world.having(realm.RoomComponent):
        raise Refusal(f"There is no room '{room}'.")
    mission = Mission(action, room, target, reason, pull, world.clock.tick + round(hours * TICKS_PER_HOUR))
    mission.ticks = minutes(stay_minutes) if stay_minutes else 0
    missions = [*npc.peek_or_blank(MissionsComponent).missions, mission]
    strongest = {each.action: each for each in sorted(missions, key=lambda each: each.pull)}
    npc.add(MissionsComponent(sorted(strongest.values(), key=lambda each: -each.pull)[:MAX_MISSIONS]))
    world.resource(Brains).wake_npc(npc.id, reason)
    return mission


def drop_mission(npc: Entity, action: str, *, once: bool = False) -> bool:
    """End an NPC's mission for an action, or with `once` one of its `times`. Says whether it had one."""
    held = npc.peek_or_blank(MissionsComponent)
    mission = next((each for each in held.missions if each.action == action), None)
    if mission is None:
        return False
    mission.times -= 1
    if not once or mission.times < 1:
        held.missions.remove(mission)
    npc.mark(MissionsComponent)
    if not held.missions:
        npc.remove(MissionsComponent)
    return True


def call_off(world: World, npc: Entity, action: str) -> None:
    """End an NPC's mission for an action, and have it think again at once."""
    if drop_mission(npc, action):
        world.resource(Brains).wake_npc(npc.id, "its mission was called off")


def drop_lapsed_missions(world: World, npc: Entity) -> None:
    """End the missions whose time is up, or whose room or target has been removed."""
    for mission in npc.peek(MissionsComponent).missions[:]:
        named = (each for each in (mission.room_id, mission.target_id) if each is not None)
        if mission.until < world.clock.tick or any(each not in world.entities for each in named):
            drop_mission(npc, mission.action)
