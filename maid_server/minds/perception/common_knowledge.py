"""What any local knows without being told: who and what a name stands for, and the way to a place."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby, islice

from maid_server import realm
from maid_server.authoring import ContentChangedEvent
from maid_server.engine import Entity, System, World, run_through
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception.trails import Trails

NAMESAKES = 12
"""How many things of one name are considered."""
MOST_NEIGHBOURS = 200
STAYS_RECALLED = 40
MOST_LEGS = 5
ONWARD = ", and on from there"
AMENITY_REACH = 8
AMENITY_ROOMS = 100
AMENITIES = {
    **dict.fromkeys(("food", "eat", "meal", "drink", "tavern", "inn", "pub"), "food"),
    **dict.fromkeys(("shrine", "pray", "temple", "church", "chapel"), "shrine"),
}
"""Words that mean the nearest room with a tag."""
NUMBERS = dict(enumerate("one two three four five six seven eight nine ten eleven".split(), 1))
_TIMES = {count: f" {word} times" for count, word in NUMBERS.items()} | {1: "", 2: " twice"}


def named(world: World, npc: Entity, words: tuple[str, ...]) -> Entity | None:
    """The person, place or ware that answers to all these words. Prefers one in view, then an exact name."""
    names = world.resource(realm.Names)
    words = tuple(word if names.called(word) else word.removesuffix("s") for word in words)
    fewest = min(map(names.called, words), key=len, default=())
    found = [
        entity
        for entity in islice(fewest, NAMESAKES)
        if all(word in realm.own_words(entity) for word in words) and _is_common_knowledge(world, entity, npc)
    ]
    return min(
        found,
        key=lambda each: (not is_in_view(each, npc), realm.words_of(realm.own_name(each)) != words),
        default=None,
    )


def amenity(world: World, npc: Entity, words: tuple[str, ...]) -> Entity | None:
    """The nearest room that offers what these words mean, or has a detail so called."""
    tags = {AMENITIES[word] for word in words if word in AMENITIES}

    def suits(room: Entity) -> bool:
        details = room.peek(realm.DescriptionComponent).details
        offers = tags & room.tags or any(set(words) <= set(realm.words_of(name)) for name in details)
        return bool(offers) and realm.on_public_map(world, room.id)

    nearby = islice(realm.around(world, realm.require_awake(npc).room_id, AMENITY_REACH), AMENITY_ROOMS)
    return next(filter(suits, (world.entities[room_id] for room_id, _ in nearby)), None)


def _is_common_knowledge(world: World, entity: Entity, npc: Entity) -> bool:
    if entity.has(realm.RoomComponent):
        return realm.on_public_map(world, entity.id)
    if held := entity.try_peek(realm.HeldComponent):
        return held.for_sale and held.holder_id != npc.id
    return realm.kind_of(entity) is realm.Kind.VILLAGER or is_in_view(entity, npc)


def is_in_view(body: Entity, viewer: Entity) -> bool:
    """Whether the viewer can see that this very person is in the room."""
    return realm.room_id_of(body) == realm.room_id_of(viewer) and realm.appearance(viewer, body).recognised


def way_to(world: World, origin: str, destination: str) -> str:
    """`north twice, then east`; empty if the two rooms are one, or there is no way."""
    route = world.resource(realm.Paths).route(origin, destination) or ()
    runs = [(direction, len(list(steps))) for direction, steps in groupby(route)]
    legs = [direction + _TIMES.get(count, f" {count} times") for direction, count in runs[:MOST_LEGS]]
    directions = ", then ".join(legs)
    if len(runs) > MOST_LEGS:
        directions += ONWARD
    return directions


def who_fits(world: World, local: Entity, traits: Collection[str], room_id: str | None = None) -> list[Entity]:
    """The neighbours whom a local knows to have all of these traits: those who live or work near a room, or its own.

    A player or a stranger is among them if the local can remember seeing their face.
    """
    centre = room_id or realm.room_id_of(local) or realm.start_room_id(world)
    people = [*world.resource(Neighbourhoods).around(centre), *_outsiders_seen_by(world, local)]
    return [person for person in dict.fromkeys(people) if realm.has_traits(known_traits(world, local, person), traits)]


def known_traits(world: World, local: Entity, person: Entity) -> list[str]:
    """What a local would say that somebody looks like: as they are if in view, and otherwise as they usually are."""
    if is_in_view(person, local):
        return realm.traits_of(world, person)
    return world.resource(realm.Traits).bare(person)


def _outsiders_seen_by(world: World, local: Entity) -> list[Entity]:
    trails = world.resource(Trails)
    latest = trails.stays(local)[-STAYS_RECALLED:]
    seen = dict.fromkeys(each.who for stay in latest for each in trails.seen_during(local, stay))
    bodies = world.existing(seen)
    return [body for body in bodies if realm.is_player(body) or realm.kind_of(body) is realm.Kind.STRANGER]


class Neighbourhoods(System):
    """Who lives or works where. In a village everybody is a neighbour, and in a city those of the nearest streets.

    A city's index is made at the start. After a change to content, the old one serves until a tick has remade it.
    """

    name = "neighbourhoods"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._npcs = world.having(realm.NPCComponent)
        self._by_room: dict[str, list[str]] = {}
        self._is_stale = True
        world.events.subscribe(ContentChangedEvent, self._on_content_changed)

    def start(self) -> None:
        run_through(self.update())

    def update(self) -> Iterator[None]:
        if not self._is_stale or len(self._npcs) <= MOST_NEIGHBOURS:
            return
        self._is_stale = False
        by_room: dict[str, list[str]] = {}
        for count, npc in enumerate(list(self._npcs.values()), 1):
            if facts := npc.try_peek(realm.NPCComponent):
                for room_id in dict.fromkeys((facts.home, facts.workplace)):
                    by_room.setdefault(room_id, []).append(npc.id)
            if count % 500 == 0:
                yield
        self._by_room = by_room

    def around(self, room_id: str) -> list[Entity]:
        if len(self._npcs) <= MOST_NEIGHBOURS:
            people: Iterable[Entity] = self._npcs.values()
        else:
            rooms = islice(realm.around(self.world, room_id, MOST_NEIGHBOURS), MOST_NEIGHBOURS)
            ids = (npc_id for room, _ in rooms for npc_id in self._by_room.get(room, ()))
            people = filter(None, map(self._npcs.get, islice(ids, MOST_NEIGHBOURS)))
        return [person for person in people if realm.kind_of(person) is realm.Kind.VILLAGER]

    def _on_content_changed(self, event: ContentChangedEvent) -> None:
        self._is_stale = True


def is_npc_with_mind(entity: Entity) -> bool:
    """Not a player, a monster or an animal."""
    return entity.has(realm.NPCComponent) and KnowledgeManager.has_mind(entity)
