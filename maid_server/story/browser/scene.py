"""What a player can click on: all that `look`, `exits` and `inventory` would show them, and no more."""

from collections.abc import Iterable
from itertools import islice

import msgspec

from maid_server import realm
from maid_server.engine import Entity, World
from maid_server.engine.text import capital, several
from maid_server.story.browser.visits import MapRoom, as_a_player_sees
from maid_server.view import MOST_THINGS, Button, Panels, room_name

MOST_PEOPLE = 24


class Target(msgspec.Struct):
    name: str
    handle: str
    """The words that name it in a command. Never its id, which could give away what is hidden."""
    note: str
    actions: list[Button]


class Scene(msgspec.Struct):
    room: MapRoom | None = None
    choices: list[Button] = []
    exits: list[Target] = []
    people: list[Target] = []
    things: list[Target] = []
    carried: list[Target] = []
    actions: list[Button] = []


def scene_for(world: World, player: Entity) -> Scene:
    room_id = realm.room_id_of(player)
    if room_id is None:
        return Scene()
    if not realm.is_awake(player):
        return Scene(actions=[Button("Wake", "wake")])
    room = world.entities[room_id]
    crowd = islice(world.resource(realm.Places).bodies_in(room_id), MOST_PEOPLE)
    others = (body for body in crowd if body is not player and realm.seen_id(body, player) != realm.SOMEONE)
    ways = realm.known_exits(world, player, room_id)
    lying = () if realm.is_dark_for(player) else realm.things_in(world, room)
    return Scene(
        room=msgspec.structs.replace(as_a_player_sees(world, player, room), name=room_name(player, room)),
        choices=[choice for source in world.resource(Panels).choices for choice in source(player)],
        exits=[_exit(world, player, direction, way) for direction, way in ways.items()],
        people=_targets(world, player, others),
        things=_targets(world, player, islice(lying, MOST_THINGS)),
        carried=_targets(world, player, islice(realm.things_in(world, player), MOST_THINGS)),
        actions=_actions(world, player, room, ""),
    )


def _exit(world: World, player: Entity, direction: str, way: realm.Exit) -> Target:
    actions = [Button("Go", f"go {direction}")]
    beyond = world.entities.get(way.to)
    if way.state is realm.Door.OPEN and beyond is not None:
        return Target(direction, direction, room_name(player, beyond), actions)
    actions += [Button("Open", f"open {direction}"), Button("Unlock", f"unlock {direction}")]
    return Target(direction, direction, f"{way.door}, closed", actions)


def _targets(world: World, player: Entity, entities: Iterable[Entity]) -> list[Target]:
    """One for each name. A command with that name finds the first who has it."""
    by_name: dict[str, list[Entity]] = {}
    for entity in entities:
        by_name.setdefault(realm.name_of(entity, player), []).append(entity)
    targets = []
    for name, alike in by_name.items():
        handle = " ".join(realm.words_of(name))
        actions = _actions(world, player, alike[0], handle)
        targets.append(Target(capital(several(len(alike), name)), handle, _note(alike[0]), actions))
    return targets


def _note(entity: Entity) -> str:
    held = entity.try_peek(realm.HeldComponent)
    if held is not None and held.worn:
        return "in use"
    position = entity.try_peek(realm.PositionComponent)
    if position is not None and position.asleep:
        return "asleep"
    return ""


def _actions(world: World, player: Entity, target: Entity, handle: str) -> list[Button]:
    return [action for source in world.resource(Panels).actions for action in source(player, target, handle)]
