"""Ways between rooms.

Most rooms of a town hang off its streets in trees: a house, its stairs, its lofts. Those are peeled away, since
a tree has only one way through. What is left, the core, is searched outward from each destination, only as far
as anyone has needed, and the search is kept. A locked, barred or hidden way is
taken only when there is no other way.
"""

from collections.abc import Generator, Iterator
from functools import lru_cache

from maid_server.engine import Entity, Phase, System, World, run_through
from maid_server.realm.components import Door, RoomComponent
from maid_server.realm.space.places import HIDDEN, Places

ROOMS_PER_TICK = 8000
"""How many rooms the budgeted searches of one tick may visit between them."""
USUAL_CORE = 2000
"""A core of more rooms than this gets that many times the allowance."""
KEPT_BYTES = 64_000_000
KEPT_ROUTES = 32_768
"""Or one for each room, if that is more."""

Route = tuple[str, ...]
_UNSEEN = 255
_GOAL = 254


class StillSearching(Exception):
    """This tick's share of searching is spent. Ask again in a later tick; the work so far is kept."""


class _Chart:
    """The rooms, as trees that hang from a numbered core."""

    def __init__(self) -> None:
        self.branches: dict[str, tuple[str, str, str]] = {}
        """For a room in a tree: its parent, the direction to it, and the direction back."""
        self.numbers: dict[str, int] = {}
        self.onward: list[list[tuple[str, int]]] = []
        self.inward: list[list[tuple[int, int, bool]]] = []
        """For each core room: the rooms that lead to it, by which of their onward exits, and whether locked."""

    def survey(self, rooms: list[Entity]) -> Iterator[None]:
        ways: dict[str, dict[str, tuple[str, bool]]] = {room.id: {} for room in rooms}
        neighbours: dict[str, dict[str, None]] = {room.id: {} for room in rooms}
        for room in rooms:
            for direction, way in room.peek(RoomComponent).exits.items():
                if way.to in ways and way.to != room.id:
                    is_last_resort = way.rests is Door.LOCKED or way.barred or way.hidden or HIDDEN in room.tags
                    ways[room.id].setdefault(way.to, (direction, is_last_resort))
                    neighbours[room.id][way.to] = neighbours[way.to][room.id] = None
            yield
        leaves = list(ways)
        for leaf in leaves:
            if len(neighbours[leaf]) == 1:
                (parent,) = neighbours[leaf]
                if parent in ways[leaf] and leaf in ways[parent]:
                    self.branches[leaf] = (parent, ways[leaf][parent][0], ways[parent].pop(leaf)[0])
                    del neighbours[parent][leaf], neighbours[leaf][parent]
                    leaves.append(parent)
            yield
        self.numbers = {room_id: n for n, room_id in enumerate(each for each in ways if each not in self.branches)}
        self.inward = [[] for _ in self.numbers]
        for room_id, number in self.numbers.items():
            exits = list(ways[room_id].items())[:_GOAL]
            self.onward.append([(direction, self.numbers[to]) for to, (direction, _) in exits])
            for slot, (to, (_, locked)) in enumerate(exits):
                self.inward[self.numbers[to]].append((number, slot, locked))
            yield

    def to_core(self, room_id: str) -> list[str]:
        """The rooms from this one to the core, both included."""
        chain = [room_id]
        while branch := self.branches.get(chain[-1]):
            chain.append(branch[0])
        return chain


class _Search:
    """For each core room reached so far, which of its onward exits leads toward one goal."""

    __slots__ = ("frontier", "locked", "slots")

    def __init__(self, size: int, goal: int) -> None:
        self.slots = bytearray([_UNSEEN]) * size
        self.slots[goal] = _GOAL
        self.frontier = [goal]
        self.locked: list[tuple[int, int]] = []

    def widen(self, chart: _Chart) -> int:
        """Reach one exit further. Gives the number of rooms visited, which is 0 once there are no more."""
        slots = self.slots
        inward = chart.inward
        visited = self.frontier
        reached = self.frontier = []
        for room in visited:
            for source, slot, locked in inward[room]:
                if slots[source] == _UNSEEN:
                    if locked:
                        self.locked.append((source, slot))
                    else:
                        slots[source] = slot
                        reached.append(source)
        while self.locked and not reached:
            source, slot = self.locked.pop()
            if slots[source] == _UNSEEN:
                slots[source] = slot
                reached.append(source)
        return len(visited)


class Paths(System):
    """Finds routes, and charts the rooms again in the tick after they change."""

    name = "paths"
    phase = Phase.SURROUNDINGS

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._places = world.resource(Places)
        self._chart = _Chart()
        self._layout_version = 0
        self._searches: dict[int, _Search] = {}
        self._allowance = ROOMS_PER_TICK
        self._routes = lru_cache(KEPT_ROUTES)(self._find)

    def start(self) -> None:
        run_through(self.update())

    def update(self) -> Generator[None, None, None]:
        self._allowance = ROOMS_PER_TICK * max(1, len(self._chart.numbers) // USUAL_CORE)
        if self._layout_version != self._places.layout_version:
            version = self._places.layout_version
            chart = _Chart()
            yield from chart.survey(list(self.world.having(RoomComponent).values()))
            self._layout_version = version
            self._chart = chart
            self._searches = {}
            rooms = len(chart.numbers) + len(chart.branches)
            self._routes = lru_cache(max(KEPT_ROUTES, rooms))(self._find)

    def route(self, origin: str, destination: str, *, budgeted: bool = False) -> Route | None:
        """The directions from one room to another, or None if there is no way.

        A budgeted call may raise StillSearching, and may answer from the rooms as they were a tick ago.
        """
        if not budgeted and self._layout_version != self._places.layout_version:
            run_through(self.update())
        return self._routes(origin, destination, budgeted)

    def _find(self, origin: str, destination: str, budgeted: bool) -> Route | None:
        chart = self._chart
        climb = chart.to_core(origin)
        descent = chart.to_core(destination)
        middle: list[str] | None = []
        if climb[-1] != descent[-1]:
            middle = self._across(climb[-1], descent[-1], budgeted)
        if middle is None:
            return None
        climb.pop()
        descent.pop()
        while climb and descent and climb[-1] == descent[-1]:
            climb.pop()
            descent.pop()
        branches = chart.branches
        return (*[branches[room][1] for room in climb], *middle, *[branches[room][2] for room in descent[::-1]])

    def _across(self, origin: str, destination: str, budgeted: bool) -> list[str] | None:
        chart = self._chart
        here = chart.numbers.get(origin)
        goal = chart.numbers.get(destination)
        if here is None or goal is None:
            return None
        search = self._searches.get(goal)
        if search is None:
            if budgeted and self._allowance <= 0:
                raise StillSearching  # a search that cannot begin must not push out one that is under way
            if len(self._searches) * len(chart.numbers) > KEPT_BYTES:
                del self._searches[next(iter(self._searches))]
            search = self._searches[goal] = _Search(len(chart.numbers), goal)
        slots = search.slots
        onward = chart.onward
        while slots[here] == _UNSEEN:
            if not search.frontier:
                return None
            if not budgeted:
                search.widen(chart)
            elif self._allowance > 0:
                self._allowance -= search.widen(chart)
            else:
                raise StillSearching
        directions = []
        while here != goal:
            direction, here = onward[here][slots[here]]
            directions.append(direction)
        return directions
