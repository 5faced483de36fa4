"""What any local knows without being told: the way to a place, and where a neighbour works."""

from itertools import groupby, islice

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.story.talk.speech import line

HIDDEN = "hidden"
"""The tag of a room to which nobody gives directions."""
NAMESAKES = 12
"""How many things of one name are considered."""
MOST_LEGS = 5
ONWARD = ", and on from there"
AMENITY_REACH = 8
AMENITIES = {
    **dict.fromkeys(("food", "eat", "meal", "drink", "tavern", "inn", "pub"), "food"),
    **dict.fromkeys(("shrine", "pray", "temple", "church", "chapel"), "shrine"),
}
"""Words that mean the nearest room with a tag."""
_TIMES = {1: "", 2: " twice", 3: " three times", 4: " four times", 5: " five times"}


def named(world: World, npc: Entity, words: tuple[str, ...]) -> Entity | None:
    """The person, place or ware that answers to all these words; what is at hand, then what is so called, first."""
    names, here = world.resource(realm.Names), realm.room_id_of(npc)
    words = tuple(word if names.called(word) else word.removesuffix("s") for word in words)
    fewest = min(map(names.called, words), key=len, default=())
    found = [
        entity
        for entity in islice(fewest, NAMESAKES)
        if all(word in realm.words_for(entity) for word in words) and _is_common_knowledge(entity, here)
    ]
    return min(
        found,
        key=lambda each: (realm.room_id_of(each) != here, realm.words_of(realm.name_of(each)) != words),
        default=None,
    )


def amenity(world: World, npc: Entity, words: tuple[str, ...]) -> Entity | None:
    tag = next((AMENITIES[word] for word in words if word in AMENITIES), None)
    room_id = tag and realm.nearest_room(
        world, realm.present(npc).room_id, AMENITY_REACH, lambda room: tag in room.tags and HIDDEN not in room.tags
    )
    return world.entities[room_id] if room_id else None


def _is_common_knowledge(entity: Entity, here: str | None) -> bool:
    if entity.has(realm.RoomComponent):
        return HIDDEN not in entity.tags
    if held := entity.try_peek(realm.HeldComponent):
        return held.for_sale
    if realm.room_id_of(entity) == here:
        return realm.INVISIBLE not in entity.tags
    return realm.kind_of(entity) is realm.Kind.VILLAGER


def locate(world: World, npc: Entity, target: Entity, player: Entity) -> list[str]:
    """Sentences that say where to find what `named` found."""
    if target.has(realm.RoomComponent):
        return [directions(world, npc, target.id, player)]
    if held := target.try_peek(realm.HeldComponent):
        keeper = world.entities[held.holder_id]
        ware = realm.name_of(target)
        if keeper is npc:
            return [line(world, npc, "wares", player, wares=ware)]
        return [
            line(world, npc, "sold_by", player, who=realm.the(keeper), ware=ware),
            *locate(world, npc, keeper, player),
        ]
    who, here = minds.in_sentence(realm.the(target)), realm.room_id_of(npc)
    if realm.room_id_of(target) == here:
        return [line(world, npc, "person_here", player, who=who)]
    workplace = world.entities.get(target.peek(realm.NPCComponent).workplace)
    if workplace is None or workplace.id == here or HIDDEN in workplace.tags:
        return [line(world, npc, "person_away", player, who=who)]
    usually = line(world, npc, "person_usually", player, who=who, place=minds.name_for(world, workplace.id))
    return [usually, directions(world, npc, workplace.id, player, "directions_there")]


def directions(world: World, npc: Entity, room_id: str, player: Entity, occasion: str = "directions") -> str:
    here = realm.present(npc).room_id
    if not (way := way_to(world, here, room_id)):
        occasion = "place_here" if here == room_id else "no_way"
    elif way.endswith(ONWARD):
        occasion, way = "directions_far", way.removesuffix(ONWARD)
    return line(world, npc, occasion, player, place=minds.name_for(world, room_id), way=way)


def way_to(world: World, origin: str, destination: str) -> str:
    """`north twice, then east`; empty if the two rooms are one, or there is no way."""
    route = world.resource(realm.Paths).route(origin, destination) or ()
    runs = [(direction, len(list(steps))) for direction, steps in groupby(route)]
    legs = [direction + _TIMES.get(count, f" {count} times") for direction, count in runs[:MOST_LEGS]]
    return ", then ".join(legs) + (ONWARD if runs[MOST_LEGS:] else "")
