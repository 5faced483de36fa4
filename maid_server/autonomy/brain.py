"""What autonomy keeps in memory for each living NPC. `deciding/resuming.py` carries it over a clean restart."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from maid_server import realm
from maid_server.autonomy.acting.action import Action, Plan
from maid_server.autonomy.components import Mission, MissionsComponent, RaiderComponent
from maid_server.autonomy.deciding.landmarks import Landmarks
from maid_server.autonomy.deciding.seeking import Search, in_view, where_to_seek
from maid_server.autonomy.goals.goal import Goal, GoalsComponent
from maid_server.autonomy.goals.predicates import actions_for
from maid_server.autonomy.needs.state import NeedsComponent
from maid_server.autonomy.schedules.schedule import ActivityType, Routine, ScheduleBlock
from maid_server.engine import NEVER, Entity, Refusal, World
from maid_server.realm import FightingComponent, Kind, NPCComponent, PositionComponent, SubduedComponent

if TYPE_CHECKING:
    from maid_server.autonomy.deciding.scoring import Decision, Repertoire

COMPANY = 8
"""How many of a crowd an NPC has eyes for."""
GUARD = "guard"
"""The tag. To ask whether somebody is a guard, use `autonomy.is_guard`, which also counts a schedule of guard duty."""
PEOPLE = (Kind.VILLAGER, Kind.STRANGER)
_PLAIN = NPCComponent()


class Nature(NamedTuple):
    """What stays the same about an NPC from one decision to the next. Those of one nature share their menus."""

    tags: frozenset[str]
    kind: Kind
    activities: frozenset[ActivityType]
    """All that its schedule holds."""
    adherence: float
    keeps_shop: bool
    crafts: bool
    raids: bool

    @property
    def is_person(self) -> bool:
        return self.kind in PEOPLE

    @property
    def is_guard(self) -> bool:
        """Whether it answers calls for help: it has the tag, or is a villager with guard duty who never raids."""
        on_watch = ActivityType.GUARD in self.activities or ActivityType.PATROL in self.activities
        return GUARD in self.tags or (on_watch and self.kind is Kind.VILLAGER and not self.raids)


def nature_of(npc: Entity, routine: Routine) -> Nature:
    parts = npc.components
    body = parts.get(NPCComponent, _PLAIN)
    shop = realm.ShopComponent in parts
    raids = RaiderComponent in parts
    return Nature(npc.tags, body.kind, routine.day.activities, routine.adherence, shop, bool(body.recipes), raids)


@dataclass(slots=True, eq=False, repr=False)
class Brain:
    """One NPC's present action and recent decisions, and the questions that actions ask on its behalf."""

    world: World
    entity: Entity
    landmarks: Landmarks
    needs: NeedsComponent = field(init=False)
    goals: GoalsComponent = field(init=False)
    routine: Routine = field(init=False)
    repertoire: Repertoire = field(init=False)
    action: Action | None = None
    plan: Plan | None = None
    began: int | None = None
    """When the present stint began; None on the way to it."""
    due: int = NEVER
    """When the executor next has something to do."""
    free_since: int = -NEVER
    steady: bool = False
    woken: int | None = None
    """Since when it has had a reason to decide."""
    reason: str = ""
    decisions: tuple[Decision, ...] = ()
    reflect_at: int = 0
    """When it next looks for goals in its memories, relationships and character. 0: at its next decision."""
    avoids: dict[Action | str, int] | None = None
    """Actions and rooms that it leaves alone, each until a tick."""
    searches: dict[str, Search] | None = None
    """Whom and what it has lately been looking for."""
    failures: int = 0
    demoted_at: int | None = None

    @property
    def nature(self) -> Nature:
        return self.repertoire.nature

    @property
    def body(self) -> NPCComponent:
        body: NPCComponent = self.entity.components.get(NPCComponent, _PLAIN)
        return body

    @property
    def room_id(self) -> str:
        position: PositionComponent = self.entity.components[PositionComponent]
        return position.room_id

    @property
    def can_decide(self) -> bool:
        parts = self.entity.components
        is_held = SubduedComponent in parts or realm.ConfinedComponent in parts
        return PositionComponent in parts and not is_held and self.entity.world is not None

    @property
    def fighting(self) -> bool:
        return FightingComponent in self.entity.components

    def scheduled(self, action: Action) -> ScheduleBlock | None:
        """The block in force, if this action counts as its activity."""
        block = self.routine.block
        if block and block.activity in action.activities:
            return block
        return None

    def post(self) -> str:
        """Where the schedule wants it: indoors if the weather is foul, and where it stands if there is no way."""
        place = self.routine.place or self.room_id
        if self.landmarks.foul or self.avoids:
            return self.settle_on(place)
        return place

    def settle_on(self, room_id: str) -> str:
        """This room, or the next best if the weather or the way is against it."""
        landmarks = self.landmarks
        if landmarks.foul and self.nature.is_person:
            room_id = landmarks.shelter(room_id)
        if self.avoids and self.avoiding(room_id):
            return self.room_id
        return room_id

    def avoid(self, what: Action | str, ticks: int) -> None:
        now = self.world.clock.tick
        self.avoids = {other: until for other, until in (self.avoids or {}).items() if until > now}
        self.avoids[what] = now + ticks

    def avoiding(self, what: Action | str) -> bool:
        return self.avoids is not None and self.avoids.get(what, 0) > self.world.clock.tick

    @property
    def avoiding_a_room(self) -> bool:
        return any(isinstance(what, str) and self.avoiding(what) for what in self.avoids or ())

    def last_did(self, action: Action) -> bool:
        """Whether its last choice was this action, and that is over."""
        return self.action is None and bool(self.decisions) and self.decisions[-1].action is action

    def goals_for(self, action: Action) -> Iterator[Goal]:
        """The goals that this action serves, most pressing first."""
        return (goal for goal in self.goals.active_goals if action.name in actions_for(self.world, self.entity, goal))

    def mission_for(self, action: Action) -> Mission | None:
        missions = self.entity.peek_or_blank(MissionsComponent).missions
        return next((mission for mission in missions if mission.action == action.name), None)

    def company(self) -> list[Entity]:
        """The latest few NPCs to have come into its room who are awake and can talk."""
        bodies = self.world.resource(realm.Places).bodies.get(self.room_id, {})
        latest = islice(reversed(bodies.values()), COMPANY)
        return [other for other in latest if other is not self.entity and is_sociable(other)]

    def sees(self, entity_id: str | None) -> Entity | None:
        """The person, figure or item, if it is in plain view."""
        if not entity_id:
            return None
        return in_view(self, entity_id)

    def whereabouts(self, entity_id: str | None) -> str | None:
        """The room in which it would look next for a person or a thing. It may be wrong, or have run out of ideas."""
        if not entity_id:
            return None
        return where_to_seek(self, entity_id)

    def target(self, plan: Plan) -> Entity:
        """Whom or what a plan is aimed at."""
        target = self.world.entities.get(plan.target_id or "")
        if target is None:
            raise Refusal("Its target is gone.")
        return target


def is_sociable(body: Entity) -> bool:
    return realm.kind_of(body) in PEOPLE and realm.is_awake(body)


class Brains:
    """Every brain by its NPC's id, and those that have come to have a reason to decide."""

    def __init__(self, world: World) -> None:
        self._clock = world.clock
        self.of: dict[str, Brain] = {}
        self.woken: list[Brain] = []

    def wake(self, brain: Brain, reason: str) -> None:
        if brain.woken is None:
            brain.woken = self._clock.tick
            brain.reason = reason
            self.woken.append(brain)

    def wake_npc(self, npc_id: str, reason: str) -> None:
        if brain := self.of.get(npc_id):
            self.wake(brain, reason)
