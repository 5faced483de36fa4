"""What `maid check` warns of in a world's layout, and in the rules that name its doors, lids and voices.

What rules give, open and teleport to counts as within a player's reach.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from maid_server.authoring import Concern, Content
from maid_server.engine import World
from maid_server.engine.text import did_you_mean
from maid_server.realm.bodies.players import start_room_id
from maid_server.realm.components import Door, Exit, ItemComponent, RoomComponent
from maid_server.realm.props.lids import LidComponent, LidSpec
from maid_server.realm.props.light import DARK, LightSpec
from maid_server.realm.space.doors import exits_of, way_back
from maid_server.realm.space.layout import reachable
from maid_server.realm.specs import RecipeSpec
from maid_server.realm.vocabulary.bodies import Spawn
from maid_server.realm.vocabulary.goods import Give
from maid_server.realm.vocabulary.speech import Emote, Say
from maid_server.realm.vocabulary.triggers import Gift, Leave, Talk
from maid_server.realm.vocabulary.ways import Close, Lid, Open, Teleport
from maid_server.rules import HERE, SELF, Reaction, Survey, Use


def check_layout(world: World) -> Iterator[Concern]:
    rooms = world.having(RoomComponent)
    if not rooms:
        return
    start = start_room_id(world)
    in_reach = reachable_rooms(world)
    obtainable = {item.peek(ItemComponent).template for item in world.having(ItemComponent).values()}
    obtainable |= {recipe.makes for recipe in world.resource(Content).table("recipes", RecipeSpec).values()}
    survey = world.resource(Survey)
    obtainable |= {getattr(use.part, use.part.key) for use in survey.uses_of(Give, Spawn)}
    opened = set(_doors_opened_by_rules(world))
    for room_id in rooms:
        if room_id not in in_reach:
            message = f"cannot be reached from the start room, '{start}'"
            yield Concern("rooms", room_id, message, "rooms that cannot be reached")
        for direction, way in exits_of(world, room_id).items():
            if all(back.to != room_id for back in exits_of(world, way.to).values()):
                message = f"the exit {direction} is one-way: '{way.to}' has no exit back"
                yield Concern("rooms", room_id, message, "one-way exits")
            if (room_id, direction) not in opened and ("", direction) not in opened:
                yield from _check_lock("rooms", room_id, f"the exit {direction}", way, obtainable)
    lifted = {use.key if use.part.lid == SELF else use.part.lid for use in survey.uses_of(Lid)}
    for item in world.having(LidComponent).values():
        template = item.peek(ItemComponent).template
        if template not in lifted:
            yield from _check_lock("items", template, "its lid", item.peek(LidComponent), obtainable)
    yield from _check_for_light(world, obtainable)


def _doors_opened_by_rules(world: World) -> Iterator[tuple[str, str]]:
    """Each as a room and a direction, from both sides. The room is empty if it could be any."""
    for use in world.resource(Survey).uses_of(Open):
        room_id = _room_meant(world, use, use.part.room)
        yield room_id, use.part.open
        way = exits_of(world, room_id).get(use.part.open)
        if way and (back := way_back(world, room_id, way)):
            yield way.to, back[0]


def _check_lock(section: str, key: str, name: str, lock: Exit | LidComponent, to_hand: set[str]) -> Iterator[Concern]:
    if lock.key and lock.key not in to_hand:
        message = f"the key '{lock.key}' for {name} is nowhere to be had"
        yield Concern(section, key, message, "keys that are nowhere to be had")
    elif lock.rests is Door.LOCKED and not lock.key:
        yield Concern(section, key, f"{name} is locked and has no key", "locks with no key")


def _check_for_light(world: World, obtainable: set[str]) -> Iterator[Concern]:
    dark_room = next(iter(world.query(DARK, RoomComponent)), None)
    if dark_room is None:
        return
    specs = (world.resource(Content).spec("items", template, LightSpec) for template in obtainable)
    if not any(spec and spec.light for spec in specs):
        yield Concern("rooms", dark_room.id, "is dark, and no item with `light: true` is to be had")


def reachable_rooms(world: World) -> set[str]:
    """The rooms that a player can come to from the start, by exits and by rules that teleport."""
    jumps: defaultdict[str, list[str]] = defaultdict(list)
    for use in world.resource(Survey).uses_of(Teleport):
        jumps[_room_meant(world, use, HERE)].append(use.part.teleport)  # under "" if it could be from anywhere

    def onward(room_id: str) -> list[str]:
        return [way.to for way in exits_of(world, room_id).values()] + jumps[room_id]

    return reachable([start_room_id(world), *jumps[""]], onward) & world.having(RoomComponent).keys()


def _room_meant(world: World, use: Use[Any], where: str) -> str:
    """The room that a rule means, if that cannot change in play. Otherwise empty."""
    if where in world.having(RoomComponent):
        return where
    if where not in (HERE, SELF):
        return ""
    if use.section == "rooms":
        return use.key
    fields = dict(use.entry)
    if fields.get("fixed") or fields.get("autonomous") is False:
        return str(fields["room"] or "")
    return ""


def check_doors(world: World) -> Iterator[Concern]:
    uses: list[Use[Any]] = world.resource(Survey).uses_of(Open, Close)
    for use in uses:
        verb = use.part.key
        direction = getattr(use.part, verb)
        room_id = _room_meant(world, use, use.part.room)
        way = exits_of(world, room_id).get(direction)
        if room_id and not (way and (way.door or way.hidden)):
            yield use.concern(f"a reaction {verb}s the door {direction}, and there is none")


def check_directions(world: World) -> Iterator[Concern]:
    for use in world.resource(Survey).uses_of(Leave):
        direction = use.part.direction
        room_id = _room_meant(world, use, HERE)
        exits = exits_of(world, room_id)
        if room_id and direction and direction not in exits:
            hint = did_you_mean(direction, exits)
            yield use.concern(f"a rule waits for somebody to leave by '{direction}', and there is no such exit.{hint}")


def check_lids(world: World) -> Iterator[Concern]:
    content = world.resource(Content)
    for use in world.resource(Survey).uses_of(Lid):
        key = use.key if use.part.lid == SELF else use.part.lid
        item = content.whole("items", key)
        if isinstance(item, LidSpec) and not item.has_lid:
            yield use.concern(f"a rule moves the lid of '{key}', which has none. Give it `closed: true`")


def check_voices(world: World) -> Iterator[Concern]:
    """Rooms and items have no voice, and cannot be spoken to or given things."""
    survey = world.resource(Survey)
    speaking: list[Use[Any]] = survey.uses_of(Say, Emote)
    for use in speaking:
        if use.section in ("rooms", "items") and use.part.by == SELF:
            yield use.concern(f"only an NPC can `{use.part.key}`. Use `echo`, or name one with `by`")
    for trigger in survey.uses_of(Reaction):
        if trigger.section in ("rooms", "items") and isinstance(trigger.part, Gift | Talk):
            yield trigger.concern(f"only an NPC has `when: {trigger.part.key}`. Use `when: command` or `when: drop`")


RULE_CHECKS = (check_doors, check_directions, check_lids, check_voices)
