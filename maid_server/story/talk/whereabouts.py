"""Giving directions to a place, a neighbour or a ware."""

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.minds.perception.common_knowledge import HIDDEN, ONWARD, way_to
from maid_server.story.talk.speech import line


def locate(world: World, npc: Entity, target: Entity, player: Entity, *, at_home: bool = False) -> list[str]:
    """Sentences that say where to find what `named` found."""
    if target.has(realm.RoomComponent):
        return [directions(world, npc, target.id, player)]
    if held := target.try_peek(realm.HeldComponent):
        keeper = world.entities[held.holder_id]
        ware = realm.name_of(target)
        sold = line(world, npc, "sold_by", player, who=realm.the(keeper), ware=ware)
        shop = (keeper.try_peek(realm.NPCComponent) or realm.NPCComponent()).workplace
        if shop in world.entities and HIDDEN not in world.entities[shop].tags and shop != realm.room_id_of(npc):
            return [sold, directions(world, npc, shop, player)]
        return [sold, *locate(world, npc, keeper, player)]
    who, here = minds.in_sentence(realm.the(target)), realm.room_id_of(npc)
    local = target.try_peek(realm.NPCComponent)
    if local is None or (realm.room_id_of(target) == here and not at_home):
        return [line(world, npc, "person_here", player, who=who)]
    haunt = world.entities.get(local.home if at_home else local.workplace)
    if haunt is None or HIDDEN in haunt.tags or (haunt.id == here and not at_home):
        return [line(world, npc, "person_away", player, who=who)]
    usually = line(
        world,
        npc,
        "person_lives" if at_home else "person_usually",
        player,
        who=who,
        place=minds.name_for(world, haunt.id),
    )
    return [usually, directions(world, npc, haunt.id, player, "directions_there")]


def directions(world: World, npc: Entity, room_id: str, player: Entity, occasion: str = "directions") -> str:
    here = realm.require_awake(npc).room_id
    if not (way := way_to(world, here, room_id)):
        occasion = "place_here" if here == room_id else "no_way"
    elif way.endswith(ONWARD):
        occasion, way = "directions_far", way.removesuffix(ONWARD)
    return line(world, npc, occasion, player, place=minds.name_for(world, room_id), way=way)
