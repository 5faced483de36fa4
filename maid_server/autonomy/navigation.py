"""Walking: a room every eight ticks, through doors, leaving each as it was found."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from maid_server import realm
from maid_server.engine import Agenda, Component, Entity, Refusal, System, World
from maid_server.realm import Door, PositionComponent, RoomComponent

STEP_TICKS = 8
STEPS_BETWEEN_PAUSES = 16


class NavigationIntent(Component):
    """A walk under way. Put one on an NPC and it sets out; it is taken off when the walk ends."""

    destination: str
    route: realm.Route = ()
    taken: int = 0
    """How many of the route's steps."""
    expected_in: str | None = None
    """Where those steps led. An NPC that is anywhere else finds its route again."""
    walker: Entity | None = None

    def attached(self, world: World, entity: Entity) -> None:
        self.destination = str(self.destination)
        self.walker = entity
        world.resource(NavigationSystem).steps.add(world.clock.tick + STEP_TICKS, self)

    def detached(self, world: World, entity: Entity) -> None:
        self.walker = None


class NavigationSystem(System):
    """Moves walkers. `on_end` is told of each walk that ends, and whether it reached its destination."""

    name = "walking"
    order = 55

    def __init__(self, world: World, on_end: Callable[[Entity, str, bool], None]) -> None:
        super().__init__(world)
        self.steps: Agenda[NavigationIntent] = Agenda(world.clock)
        self._on_end = on_end
        self._paths = world.resource(realm.Paths)
        self._rooms = world.having(RoomComponent)

    def update(self) -> Iterator[None] | None:
        due = self.steps.due()
        return self._walk(due) if due else None

    def _walk(self, due: list[NavigationIntent]) -> Iterator[None]:
        now = self.world.clock.tick
        for count, intent in enumerate(due, 1):
            if walker := intent.walker:
                try:
                    wait = self._step(walker, intent)
                except realm.StillSearching:
                    wait = 1
                if wait:
                    self.steps.add(now + wait, intent)
                elif intent.walker:
                    walker.remove(NavigationIntent)
                    self._on_end(walker, intent.destination, realm.room_id_of(walker) == intent.destination)
            if count % STEPS_BETWEEN_PAUSES == 0:
                yield

    def _step(self, walker: Entity, intent: NavigationIntent) -> int:
        """Take one step, and give the ticks until the next; 0 if there is none."""
        position = walker.components.get(PositionComponent)
        if position is None or position.room_id == intent.destination:
            return 0
        fresh = position.room_id != intent.expected_in
        if fresh:
            route = self._paths.route(position.room_id, intent.destination, budgeted=True)
            intent.route, intent.taken = route or (), 0
            if position.asleep:
                realm.wake(self.world, walker)
        try:
            direction = intent.route[intent.taken]
            way = self._rooms[position.room_id].components[RoomComponent].exits[direction]
        except LookupError:  # there is no route, or the rooms have changed under it
            intent.expected_in = None
            return 0 if fresh else 1
        try:
            if way.state is Door.OPEN:
                realm.move(self.world, walker, direction)
            else:
                self._go_through(walker, position.room_id, direction, way)
        except Refusal:
            return STEP_TICKS if walker.has(realm.FightingComponent) or walker.has(realm.SubduedComponent) else 0
        intent.taken += 1
        intent.expected_in = way.to
        return 0 if way.to == intent.destination else STEP_TICKS

    def _go_through(self, walker: Entity, room_id: str, direction: str, way: realm.Exit) -> None:
        world, was_locked = self.world, way.state is Door.LOCKED
        realm.at_peace(walker)
        realm.open_way(world, walker, direction)
        realm.move(world, walker, direction)
        if back := realm.way_back(world, room_id, way):
            with suppress(Refusal):
                realm.use_door(world, walker, back[0], "close")
                if was_locked:
                    realm.use_door(world, walker, back[0], "lock")
