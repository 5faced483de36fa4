"""What `maid check` warns of in rules that name doors, lids and voices."""

from collections.abc import Iterator
from typing import Any

from maid_server.authoring import Concern, Content
from maid_server.engine import World
from maid_server.engine.text import did_you_mean
from maid_server.realm.components import RoomComponent
from maid_server.realm.props.lids import LidSpec
from maid_server.realm.space.doors import exits_of
from maid_server.realm.vocabulary.speech import Emote, Say
from maid_server.realm.vocabulary.triggers import Gift, Leave, Talk
from maid_server.realm.vocabulary.ways import Close, Lid, Open
from maid_server.rules import HERE, SELF, Reaction, Survey, Use


def room_meant(world: World, use: Use[Any], where: str) -> str:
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
        room_id = room_meant(world, use, use.part.room)
        way = exits_of(world, room_id).get(direction)
        if room_id and not (way and (way.door or way.hidden)):
            yield use.concern(f"a reaction {verb}s the door {direction}, and there is none")


def check_directions(world: World) -> Iterator[Concern]:
    for use in world.resource(Survey).uses_of(Leave):
        direction = use.part.direction
        room_id = room_meant(world, use, HERE)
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
