"""Puts rules' commands and their view into a world."""

from functools import partial

from maid_server import realm, rules
from maid_server.commands import CommandTable
from maid_server.engine import World
from maid_server.story.reactions import lines, view


def install(world: World) -> None:
    world.resource(CommandTable).interceptors += [lines.answer_choice, lines.try_content_verb]
    world.events.subscribe(realm.RoomLeaveEvent, partial(lines.drop_choice, world), noticed_only=True)
    world.resource(rules.Survey).add_check(lines.check_verbs)
    view.install(world)
