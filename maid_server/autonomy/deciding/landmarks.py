"""The places that NPCs know of round about them: shelter, meals, shops. Answers are kept until the rooms change."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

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


class Landmarks(System):
    name = "landmarks"
    phase = Phase.SURROUNDINGS

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.foul = False
        """Whether the weather drives people indoors."""
        self.events.subscribe_object(self)
        self._places = world.resource(realm.Places)
        self._rooms = world.having(RoomComponent)
        self._keepers = world.having(realm.ShopComponent)
        self._shop_count = 0
        self.shelter = self._places.cached(self._find_shelter)
        self.nearest_tagged = self._places.cached(self._find_tagged)
        self._room_named = self._places.cached(self._find_named)
        self._keepers_by_room: Any = self._places.cached(self._index_keepers)
        self._keepers_near: Any = self._places.cached(self._find_keepers)

    def start(self) -> None:
        self.foul = realm.weather_of(self.world).foul
        self.update()

    def on_weather(self, event: realm.WeatherChangedEvent) -> None:
        self.foul = event.foul

    def update(self) -> None:
        if self._shop_count != len(self._keepers):
            self._shop_count = len(self._keepers)
            self._keepers_by_room.cache_clear()
            self._keepers_near.cache_clear()

    def resolve(self, npc: Entity, location: str | None) -> str | None:
        """The room that a schedule means by a room's id or name, `home` or `workplace`."""
        if location in (HOME, WORKPLACE) and (body := npc.components.get(NPCComponent)):
            location = (body.home if location == HOME else body.workplace) or location
        if location is None or location in self._rooms:
            return location
        return self._room_named(location)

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

    def tavern(self, room_id: str) -> str | None:
        """The nearest room where meals are served."""
        return self.nearest_tagged(room_id, realm.FOOD)

    def shops(self, room_id: str) -> Iterator[Entity]:
        """The keepers of the nearest few shops."""
        return filter(None, map(self._keepers.get, self._keepers_near(room_id)))

    def _find_shelter(self, room_id: str) -> str:
        """This room if it has a roof, else the nearest that has, if any."""
        if not self.has_tag(room_id, realm.OUTDOORS):
            return room_id
        return next((room.id for room in self.near(room_id) if _is_shelter(room)), room_id)

    def _find_tagged(self, room_id: str, tag: str) -> str | None:
        return next((room.id for room in self.near(room_id) if tag in room.tags), None)

    def _find_named(self, name: str) -> str | None:
        return next((room.id for room in self.world.resource(realm.Names).find(name) if room.id in self._rooms), None)

    def _index_keepers(self) -> realm.Index:
        shops: realm.Index = {}
        for keeper in self._keepers.values():
            realm.file(shops, keeper.peek_or_blank(NPCComponent).workplace, keeper)
        return shops

    def _find_keepers(self, room_id: str) -> tuple[str, ...]:
        shops = self._keepers_by_room()
        keepers = (keeper_id for room in self.near(room_id) for keeper_id in shops.get(room.id, ()))
        return tuple(islice(keepers, SHOPS_KNOWN))
