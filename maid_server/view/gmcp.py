"""Vitals and rooms, as data for clients' gauges and maps."""

from collections.abc import Iterator

from maid_server import realm
from maid_server.engine import Entity, System, World
from maid_server.realm import HealthComponent, Places, RoomComponent
from maid_server.story.gems import PowerComponent, power_of
from maid_server.story.standing import RankChangedEvent
from maid_server.view.audience import Audience

_ABBREVIATED = {direction: short for short, direction in realm.SHORT.items()}


class GmcpSystem(System):
    """Sends vitals when they change, and keeps rooms' coordinates."""

    name = "gmcp"
    order = 200

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._screens = world.resource(Audience).screens
        self._changed = world.changes.watch(HealthComponent, PowerComponent)
        self._points: dict[str, realm.Point] = {}
        self._plan = 0
        self.events.subscribe(RankChangedEvent, self._on_rank)

    def start(self) -> None:
        for _ in self.update():
            pass

    def update(self) -> Iterator[None]:
        for player_id in self._changed.keys() & self._screens.keys():
            self.send_vitals(self._changed[player_id])
        self._changed.clear()
        if self._plan != (plan := self.world.resource(Places).plan) and self.world.having(RoomComponent):
            self._plan = plan
            for room_id, point, _ in realm.lay_out(self.world, realm.start_room_id(self.world)):
                self._points[room_id] = point
                yield

    def _on_rank(self, event: RankChangedEvent) -> None:
        self._changed[event.player_id] = self.world.entities[event.player_id]

    def send_vitals(self, player: Entity) -> None:
        health, (power, most) = player.peek(HealthComponent), power_of(self.world, player)
        vitals = {"hp": health.current, "maxhp": health.maximum, "mp": power, "maxmp": most}
        self._screens[player.id].gmcp("Char.Vitals", vitals)

    def send_room(self, player: Entity, room_id: str) -> None:
        rooms = self.world.having(RoomComponent)
        room, layout = rooms[room_id], rooms[room_id].peek(RoomComponent)
        info = {
            "num": layout.number,
            "name": realm.name_of(room),
            "area": layout.zone,
            "environment": "outdoors" if realm.OUTDOORS in room.tags else "indoors",
            "exits": {
                _ABBREVIATED.get(direction, direction): rooms[way.to].peek(RoomComponent).number
                for direction, way in layout.exits.items()
                if way.to in rooms
            },
        }
        if point := self._points.get(room_id):
            info["coords"] = "0,{},{},{}".format(*point)
        self._screens[player.id].gmcp("Room.Info", info)


def install(world: World) -> None:
    world.add_system(GmcpSystem(world))
