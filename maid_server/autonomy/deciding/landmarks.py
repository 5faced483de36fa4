"""The places that NPCs know of round about them: shelter, meals, shops. Answers are kept until the rooms change."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from maid_server import realm
from maid_server.autonomy.schedules.schedule import HOME, WORKPLACE
from maid_server.engine import Entity, Phase, System, World
from maid_server.realm import Door, NPCComponent, RoomComponent

NEIGHBOURHOOD = 64
"""How many rooms round about an NPC knows."""
SHOPS_KNOWN = 4


def _is_shelter(room: Entity) -> bool:
    """Whether it has a roof, and can be walked into without opening a door."""
    ways = room.peek(RoomComponent).exits.values()
    return realm.OUTDOORS not in room.tags and any(way.rests is Door.OPEN for way in ways)


@cache
def _tagged(tag: str) -> Callable[[Entity], bool]:
    return lambda room: tag in room.tags


class Landmarks(System):
    name = "landmarks"
    phase = Phase.SURROUNDINGS

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.foul = False
        """Whether the weather drives people indoors."""
        self.events.subscribe(realm.WeatherChangedEvent, self._weather_changed)
        self._places = world.resource(realm.Places)
        self._rooms = world.having(RoomComponent)
        self._keepers = world.having(realm.ShopComponent)
        self._known = (-1, -1)
        self._nearest: dict[Callable[[Entity], bool], dict[str, str | None]] = {}
        self._named: dict[str, str | None] = {}
        self._shops_at: dict[str, list[str]] = {}
        self._shops_near: dict[str, tuple[str, ...]] = {}

    def start(self) -> None:
        self.foul = realm.weather_of(self.world).foul
        self.update()

    def _weather_changed(self, event: realm.WeatherChangedEvent) -> None:
        self.foul = event.foul

    def update(self) -> None:
        if self._known != (known := (self._places.layout_version, len(self._keepers))):
            self._known = known
            self._nearest = {}
            self._named = {}
            self._shops_at = {}
            self._shops_near = {}
            for keeper in self._keepers.values():
                if npc := keeper.try_peek(NPCComponent):
                    self._shops_at.setdefault(npc.workplace, []).append(keeper.id)

    def resolve(self, npc: Entity, location: str | None) -> str | None:
        """The room that a schedule means by a room's id or name, `home` or `workplace`."""
        if location in (HOME, WORKPLACE) and (body := npc.components.get(NPCComponent)):
            location = (body.home if location == HOME else body.workplace) or location
        if location is None or location in self._rooms:
            return location
        if location not in self._named:
            found = self.world.resource(realm.Names).find(location)
            self._named[location] = next((room.id for room in found if room.id in self._rooms), None)
        return self._named[location]

    def near(self, room_id: str) -> Iterator[Entity]:
        """The rooms of the neighbourhood, nearest first."""
        ids = islice(realm.around(self.world, room_id, NEIGHBOURHOOD), NEIGHBOURHOOD)
        known = (each for each, _ in ids if realm.is_known_from(self.world, room_id, each))
        return (self._rooms[each] for each in known if each in self._rooms)

    def neighbours(self, room_id: str) -> list[str]:
        """The rooms of the same zone that an open way leads to."""
        if room_id not in self._rooms:
            return []
        here = self._rooms[room_id].peek(RoomComponent)
        ways = (way for way in here.exits.values() if way.rests is Door.OPEN and way.to in self._rooms)
        ways = (way for way in ways if realm.is_known_from(self.world, room_id, way.to))
        return [way.to for way in ways if self._rooms[way.to].peek(RoomComponent).zone == here.zone]

    def has_tag(self, room_id: str, tag: str) -> bool:
        return room_id in self._rooms and tag in self._rooms[room_id].tags

    def shelter(self, room_id: str) -> str:
        """This room if it has a roof, else the nearest that has, if any."""
        return (self.has_tag(room_id, realm.OUTDOORS) and self._find(room_id, _is_shelter)) or room_id

    def tavern(self, room_id: str) -> str | None:
        """The nearest room where meals are served."""
        return self.nearest_tagged(room_id, realm.FOOD)

    def nearest_tagged(self, room_id: str, tag: str) -> str | None:
        return self._find(room_id, _tagged(tag))

    def shops(self, room_id: str) -> Iterator[Entity]:
        """The keepers of the nearest few shops."""
        if room_id not in self._shops_near:
            rooms = self.near(room_id) if self._shops_at else ()
            keepers = (keeper for room in rooms for keeper in self._shops_at.get(room.id, ()))
            self._shops_near[room_id] = tuple(islice(keepers, SHOPS_KNOWN))
        for keeper_id in self._shops_near[room_id]:
            if keeper := self._keepers.get(keeper_id):
                yield keeper

    def _find(self, room_id: str, suits: Callable[[Entity], bool]) -> str | None:
        found = self._nearest.setdefault(suits, {})
        if room_id not in found:
            found[room_id] = next((room.id for room in self.near(room_id) if suits(room)), None)
        return found[room_id]
