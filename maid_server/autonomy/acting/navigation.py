"""Walking: a room every eight ticks, through doors, leaving each as it was found.

In a city, where nothing records who passes through a street, a walker whom no player can see takes a *stride*: it
goes on through several rooms at once, and waits in the last for as long as they would have taken. So it arrives in the
same tick, and the streets are as full.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

from maid_server import realm
from maid_server.engine import Agenda, Component, Cooldowns, Entity, Phase, Refusal, System, World
from maid_server.realm import Door, FightingComponent, PositionComponent, SubduedComponent
from maid_server.realm.space.movement import PASSING, relocate

STEP_TICKS = 8
ROOMS_IN_A_STRIDE = 6
STEPS_BETWEEN_PAUSES = 32
LINGER_TICKS = 240
LINGER_GAP = 360
"""An NPC stops for a player only once in this time in one room, so that nobody can be kept from their business."""
_OPEN = Door.OPEN


class NavigationIntent(Component):
    """A walk under way. Put one on an NPC and it sets out; it is taken off when the walk ends."""

    destination: str
    route: realm.Route = ()
    taken: int = 0
    """How many of the route's steps."""
    expected_in: str | None = None
    """Where those steps led. An NPC that is anywhere else finds its route again."""
    walker: Entity | None = None
    strode: bool = False
    """Whether its last step went on into a stride."""

    def attached(self, world: World, entity: Entity) -> None:
        self.destination = str(self.destination)
        self.walker = entity
        world.resource(NavigationSystem).steps.add(world.clock.tick + STEP_TICKS, self)

    def detached(self, world: World, entity: Entity) -> None:
        self.walker = None


class NavigationSystem(System):
    """Moves walkers. `on_end` is told of each walk that ends, and whether it reached its destination."""

    name = "walking"
    phase = Phase.ACT

    def __init__(self, world: World, on_end: Callable[[Entity, str, bool], None]) -> None:
        super().__init__(world)
        self.steps: Agenda[NavigationIntent] = Agenda(world.clock)
        self._on_end = on_end
        self._paths = world.resource(realm.Paths)
        self._places = world.resource(realm.Places)
        self._exits = self._places.cached(self._usable_exits)
        self._may_stride = False
        self._may_linger = Cooldowns(world.clock)
        self._may_go_on = Cooldowns(world.clock)

    def linger(self, npc: Entity) -> None:
        """Have an NPC put off its next step for a minute, as long as a player is with it."""
        stop = (npc.id, realm.room_id_of(npc))
        if self._may_linger.take(stop, LINGER_GAP):
            self._may_go_on.start(stop, LINGER_TICKS)

    def is_lingering(self, npc_id: str, room_id: str) -> bool:
        return room_id in self._places.players and not self._may_go_on.is_ready((npc_id, room_id))

    def update(self) -> Iterator[None]:
        due = self.steps.due()
        if not due:
            return
        now = self.world.clock.tick
        wanted = self.events.wanted
        self._may_stride = not wanted(realm.RoomLeaveEvent, False) and not wanted(realm.RoomEnterEvent, False)
        for count, intent in enumerate(due, 1):
            if walker := intent.walker:
                try:
                    wait = self._step(walker, intent)
                except realm.StillSearching:
                    wait = STEP_TICKS  # or a crowd that waits for routes would ask again in every tick
                if wait:
                    self.steps.add(now + wait, intent)
                elif intent.walker:
                    walker.remove(NavigationIntent)
                    self._on_end(walker, intent.destination, realm.room_id_of(walker) == intent.destination)
            if count % STEPS_BETWEEN_PAUSES == 0:
                yield

    def _step(self, walker: Entity, intent: NavigationIntent) -> int:
        """Take one step, and give the ticks until the next; 0 if there is none."""
        parts = walker.components
        position = parts.get(PositionComponent)
        if position is None:
            return 0
        if FightingComponent in parts or SubduedComponent in parts or realm.ConfinedComponent in parts:
            return STEP_TICKS
        room_id = position.room_id
        if self.is_lingering(walker.id, room_id):
            return STEP_TICKS
        destination = intent.destination
        fresh = room_id != intent.expected_in
        if fresh:
            intent.route = self._paths.route(room_id, destination, budgeted=True) or ()
            intent.taken = 0
        try:
            direction = intent.route[intent.taken]
            way = self._exits(room_id)[direction]
        except LookupError:  # there is no route, or the rooms have changed under it
            intent.expected_in = None
            if fresh:
                return 0
            return 1
        if position.asleep:
            realm.wake(self.world, walker)
        if intent.strode and room_id not in self._places.players:
            position.since = self.world.clock.tick - STEP_TICKS  # it was only passing, so this was no stay
        intent.strode = False
        if way.state is _OPEN and not way.barred:
            relocate(self.world, walker, position, way.to, direction, way.to != destination)
        elif not self.go_through(walker, room_id, direction, way):
            return 0
        intent.taken += 1
        intent.expected_in = way.to
        if way.to == destination:
            return 0
        if self._may_stride and position.pose == PASSING and room_id not in self._places.players:
            return STEP_TICKS * (1 + self._stride(walker, position, intent))
        return STEP_TICKS

    def _stride(self, walker: Entity, position: PositionComponent, intent: NavigationIntent) -> int:
        """Go on, stopping short of a player, a door or the destination. Gives the number of rooms."""
        places = self._places
        room_id = position.room_id
        if room_id in places.players or walker.id in places.followers:
            return 0
        rooms = 0
        for direction in intent.route[intent.taken : -1][:ROOMS_IN_A_STRIDE]:
            way = self._exits(room_id).get(direction)
            if way is None or way.state is not _OPEN or way.barred or way.to in places.players:
                break
            room_id = way.to
            rooms += 1
        if rooms:
            places.move(walker, position.room_id, room_id)
            position.room_id = intent.expected_in = room_id
            intent.taken += rooms
            intent.strode = True
        return rooms

    def _usable_exits(self, room_id: str) -> dict[str, realm.Exit]:
        ways = realm.exits_of(self.world, room_id)
        if any(way.to not in self.world.entities for way in ways.values()):
            return {direction: way for direction, way in ways.items() if way.to in self.world.entities}
        return ways

    def go_through(self, walker: Entity, room_id: str, direction: str, way: realm.Exit) -> bool:
        """Pass a door, and say whether that could be done."""
        world = self.world
        was_locked = way.state is Door.LOCKED
        try:
            realm.open_way(world, walker, direction)
            realm.move(world, walker, direction)
        except Refusal:
            return False
        if back := realm.way_back(world, room_id, way):
            with suppress(Refusal):
                realm.use_door(world, walker, back[0], "close")
                if was_locked:
                    realm.use_door(world, walker, back[0], "lock")
        return True
