"""Parsing, and the commands of players, builders and admins.

Every command and kind of argument in a module here, or in a module of a subpackage, is added to the table.
"""

from maid_server.authoring import Schema
from maid_server.commands import help, socials
from maid_server.commands.building.targets import builder_command, find_target
from maid_server.commands.context import Context, Host
from maid_server.commands.everyday.moving import crosses_hidden_room
from maid_server.commands.gmcp import GmcpTable
from maid_server.commands.inspecting.autonomy import explain_brain, explain_decision
from maid_server.commands.moderation import reports
from maid_server.commands.paging import paged
from maid_server.commands.shortcuts import AliasesComponent, LineRefusal
from maid_server.commands.slots import CROWD, bodies_here, carried, number, one_of, slot
from maid_server.commands.table import Command, CommandTable, check_exit_names, command
from maid_server.engine import World
from maid_server.engine.discovery import modules_of

__all__ = ["CommandTable", "Context", "GmcpTable", "Host", "command", "one_of", "paged"]


def install(world: World) -> None:
    world.register_component(AliasesComponent, "aliases")
    reports.install(world)
    help.install(world)
    socials.install(world)
    world.resource(Schema).add_check(check_exit_names)
    world.provide(GmcpTable())
    table = world.provide(CommandTable())
    table.add_modules(*modules_of(__name__))
