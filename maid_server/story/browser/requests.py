"""Answers to the requests that any player's page may make."""

from typing import Annotated

import msgspec

from maid_server.commands import CommandTable, Context
from maid_server.story.browser.board import case_for, listing_for, names_for
from maid_server.story.browser.scene import scene_for
from maid_server.story.browser.status import status_for
from maid_server.story.browser.visits import visited_rooms


class SceneRequest(msgspec.Struct):
    board: bool = False
    """Whether the case board is open, at `entry` and listing `topic`."""
    entry: int = 0
    topic: Annotated[str, msgspec.Meta(max_length=60)] = ""


class JournalRequest(msgspec.Struct):
    topic: Annotated[str, msgspec.Meta(max_length=60)] = ""


def send_scene(ctx: Context, request: SceneRequest) -> None:
    ctx.screen.gmcp("Maid.Scene", scene_for(ctx.world, ctx.actor))
    ctx.screen.gmcp("Maid.Status", status_for(ctx))
    if not request.board:
        return
    send_journal(ctx, JournalRequest(request.topic))
    if case := case_for(ctx, request.entry):
        ctx.screen.gmcp("Maid.Case", case)


def send_journal(ctx: Context, request: JournalRequest) -> None:
    ctx.screen.gmcp("Maid.Journal", listing_for(ctx, request.topic.strip()))


def send_names(ctx: Context, request: object) -> None:
    ctx.screen.gmcp("Maid.Names", names_for(ctx))


def send_map(ctx: Context, request: object) -> None:
    ctx.screen.gmcp("Maid.Map", {"rooms": visited_rooms(ctx.world, ctx.actor)})


def send_verbs(ctx: Context, request: object) -> None:
    """For completion."""
    table = ctx.world.resource(CommandTable)
    verbs = [verb for verb, forms in table.verbs.items() if any(command.role <= ctx.role for _, command in forms)]
    ctx.screen.gmcp("Maid.Verbs", sorted(verbs))
