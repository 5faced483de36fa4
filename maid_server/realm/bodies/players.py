"""Players' characters, whose bodies are in the world only while they are."""

import re
from itertools import chain

from maid_server.authoring import Content
from maid_server.engine import Entity, Refusal, World, to_ticks
from maid_server.engine.text import bare
from maid_server.realm.bodies.names import DescriptionComponent, Names, words_of
from maid_server.realm.bodies.state import is_player
from maid_server.realm.components import (
    HealthComponent,
    NPCComponent,
    PlayerComponent,
    PositionComponent,
    PurseComponent,
    ReconnectingComponent,
    RoomComponent,
)
from maid_server.realm.events import PlayerCreatedEvent, RoomLeaveEvent
from maid_server.realm.looks.seeing import own_name
from maid_server.realm.space.directions import OPPOSITE
from maid_server.realm.space.movement import stop_following, teleport
from maid_server.realm.space.places import PLAYER
from maid_server.realm.specs import WorldSpec

LINK_DEAD_TICKS = to_ticks(60)
HEALTH = 40
DAMAGE = 5
_LETTERS = re.compile("[a-z]{3,}")
RESERVED = {
    *OPPOSITE, "about", "all", "coin", "coins", "figure", "from", "here", "me", "myself", "nobody", "not", "self",
    "somebody", "someone", "stranger", "that", "the", "you", "yourself",
}  # fmt: skip


def world_spec(world: World) -> WorldSpec:
    return world.resource(Content).single("world", WorldSpec)


def start_room_id(world: World, other_than: str = "") -> str:
    rooms = world.having(RoomComponent)
    chosen = world_spec(world).start_room
    if chosen is not None and chosen in rooms and chosen != other_than:
        return chosen
    others = (room for room in rooms.values() if room.id != other_than)
    return min(others, key=lambda room: room.peek(RoomComponent).number).id


def player_named(world: World, name: str) -> Entity | None:
    return world.entities.get(f"player:{name.lower()}")


def check_player_name(world: World, name: str) -> None:
    """Refuse a name that commands, or villagers' stories, could take for something else. `Nan_` reads as `Nan`."""
    words = words_of(name)
    if " ".join(words) in RESERVED:
        raise Refusal(f"'{name}' means something in commands, so it cannot be a name.")
    names = world.resource(Names)
    npcs = (npc_called(world, word) for word in (*words, *_LETTERS.findall(name.lower())))
    namesakes = (each for each in names.called(words[0]) if is_player(each) and words_of(own_name(each)) == words)
    if taken := next(filter(None, chain(npcs, namesakes)), None):
        raise Refusal(f"Someone in this world already answers to that: {bare(own_name(taken))}. Choose another name.")


def npc_called(world: World, word: str) -> Entity | None:
    return next((each for each in world.resource(Names).called(word) if each.has(NPCComponent)), None)


def is_mistaken_for_npc(world: World, body: Entity, typed: str) -> bool:
    """Whether `typed` is a villager's name, and only resembles this player's: `nan`, for `Nan_` or `Nancy`."""
    if not is_player(body) or typed.lower() == own_name(body).lower():
        return False
    words = words_of(typed)
    passes_for_it = bool(words) and all(word in own_name(body).lower() for word in words)
    return passes_for_it and all(npc_called(world, word) for word in words)


def create_player(world: World, name: str) -> Entity:
    player = Entity(
        f"player:{name.lower()}",
        DescriptionComponent(name),
        PlayerComponent(),
        HealthComponent(HEALTH, HEALTH),
        PurseComponent(world_spec(world).start_coins),
        tags=[PLAYER],
    )
    world.add_entity(player)
    world.events.emit(PlayerCreatedEvent(player.id))
    return player


def arrive(world: World, player: Entity) -> None:
    """Bring a player's body into the world, where it left."""
    player.remove(ReconnectingComponent)
    if not player.has(PositionComponent):
        last_room = player.peek(PlayerComponent).last_room
        if last_room not in world.having(RoomComponent):
            last_room = start_room_id(world)
        teleport(world, player, last_room)


def depart(world: World, player: Entity) -> None:
    """Take a player's body, and all that it carries, out of the world."""
    player.remove(ReconnectingComponent)
    if position := player.try_peek(PositionComponent):
        stop_following(player)
        player.get(PlayerComponent).last_room = position.room_id
        player.remove(PositionComponent)
        world.events.emit(RoomLeaveEvent(player.id, position.room_id, since=position.since))


def check_fair_game(world: World, actor: Entity, victim: Entity) -> None:
    if is_player(actor) and is_player(victim) and not world_spec(world).pvp:
        raise Refusal("Players cannot harm each other in this world.")
