"""Vitals and rooms, as data for clients' gauges and maps."""

from collections.abc import Callable, Iterator

from maid_server import realm
from maid_server.engine import Entity, Phase, System, World, run_through
from maid_server.realm import HealthComponent, Places, RoomComponent
from maid_server.view.audience import Audience
from maid_server.view.looks import room_name

_ABBREVIATED = {direction: short for short, direction in realm.SHORT.items()}


class GmcpSystem(System):
    """Sends vitals when they change, and keeps rooms' coordinates."""

    name = "gmcp"
    phase = Phase.DISPLAY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._screens = world.resource(Audience).screens
        self._changed = world.changes.watch(HealthComponent)
        self._points: dict[str, realm.Point] = {}
        self._layout_version = 0
        self.more_vitals: list[Callable[[Entity], dict[str, int]]] = []
        """Each gives further gauges for a player."""

    def start(self) -> None:
        run_through(self.update())

    def update(self) -> Iterator[None]:
        for player_id in self._changed.keys() & self._screens.keys():
            self.send_vitals(self._changed[player_id])
        self._changed.clear()
        layout_version = self.world.resource(Places).layout_version
        if self._layout_version != layout_version and self.world.having(RoomComponent):
            self._layout_version = layout_version
            for room_id, point, _ in realm.lay_out(self.world, realm.start_room_id(self.world)):
                self._points[room_id] = point
                yield

    def vitals_changed(self, player: Entity) -> None:
        """Have a player's vitals sent at the end of this tick."""
        self._changed[player.id] = player

    def send_vitals(self, player: Entity) -> None:
        health = player.peek(HealthComponent)
        vitals = {"hp": health.current, "maxhp": health.maximum}
        for gauges in self.more_vitals:
            vitals |= gauges(player)
        self._screens[player.id].gmcp("Char.Vitals", vitals)

    def send_room(self, player: Entity, room_id: str) -> None:
        screen = self._screens[player.id]
        if not getattr(screen, "takes_gmcp", True):
            return
        rooms = self.world.having(RoomComponent)
        room = rooms[room_id]
        layout = room.peek(RoomComponent)
        info = {
            "num": layout.number,
            "name": room_name(player, room),
            "area": layout.zone,
            "environment": "outdoors" if realm.OUTDOORS in room.tags else "indoors",
            "exits": {
                _ABBREVIATED.get(direction, direction): rooms[way.to].peek(RoomComponent).number
                for direction, way in realm.known_exits(self.world, player, room_id).items()
                if way.to in rooms
            },
        }
        if point := self._points.get(room_id):
            info["coords"] = "0,{},{},{}".format(*point)
        screen.gmcp("Room.Info", info)
