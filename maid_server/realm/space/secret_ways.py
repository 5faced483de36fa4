"""Exits that are hidden until found, and exits that conditions bar."""

from maid_server.authoring import Content
from maid_server.engine import Component, Entity, World
from maid_server.realm.components import Exit
from maid_server.realm.space.doors import exits_of, is_at_home
from maid_server.realm.specs import RoomSpec
from maid_server.rules import History, Scope, check, fill


class FoundExitsComponent(Component):
    """The hidden exits that a player knows of: directions, by room."""

    directions: dict[str, list[str]] = {}


def known_exits(world: World, viewer: Entity, room_id: str) -> dict[str, Exit]:
    """A room's exits, less the hidden ones that the viewer has not found and no rule has opened."""
    ways = exits_of(world, room_id)
    found = viewer.peek_or_blank(FoundExitsComponent).directions.get(room_id, ())
    return {direction: way for direction, way in ways.items() if not way.concealed or direction in found}


def find_exits(world: World, player: Entity, room_id: str, leading_to: str | None = None) -> list[str]:
    """Have a player learn a room's hidden exits, or only those to one room. Gives the directions that are new."""
    concealed = [
        each for each, way in exits_of(world, room_id).items() if way.concealed and leading_to in (None, way.to)
    ]
    new = [direction for direction in concealed if direction not in known_exits(world, player, room_id)]
    if new:
        found = player.get_or_add(FoundExitsComponent)
        found.directions.setdefault(room_id, []).extend(new)
    return new


def why_barred(world: World, walker: Entity, room_id: str, direction: str) -> str:
    """What to tell somebody whom an exit's `if` keeps out. Empty if they may pass, as an NPC may to and from home."""
    way = exits_of(world, room_id).get(direction)
    if way is None or not way.barred or is_at_home(walker, room_id, way):
        return ""
    room = world.resource(Content).spec("rooms", room_id, RoomSpec)
    if room is None or not (spec := room.exits.get(direction)):
        return ""
    scope = Scope.of(world, room_id, f"{room_id}'s exit {direction}", player=walker)
    outcome = check(spec.conditions, scope)
    if outcome:
        return ""
    world.resource(History).note(room_id, scope.source, f"barred {scope.name()}, as {outcome.why()}")
    return fill(scope, spec.otherwise, walker)
