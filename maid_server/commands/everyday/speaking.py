"""Players talking to each other."""

from itertools import islice

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.table import command
from maid_server.engine import Entity, Refusal, Role
from maid_server.engine.text import Tone, counted, paint
from maid_server.realm import own_name
from maid_server.view import Audience, preferences

MOST_LISTED = 200
LONGEST_CHAT = 400
CHAT_NOISE = 6
"""Everybody reads a chat line, so it is paced as this many that are said in a room."""


@command("emote <action>", topic="Speaking")
def emote(ctx: Context, action: str) -> None:
    """Act something out: 'emote leans on the bar'. A line that starts with : does the same."""
    if action[-1] not in ".!?\"'":
        action += "."
    realm.emote(ctx.world, ctx.actor, action)


@command("whisper|tell [to] <player:player> <words>", topic="Speaking")
def whisper(ctx: Context, player: Entity, words: str) -> None:
    """Say something to one player, wherever they are."""
    realm.check_voice(ctx.actor)
    if player is ctx.actor:
        raise Refusal("You mutter to yourself.")
    audience = ctx.world.resource(Audience)
    heard = paint(f'{own_name(ctx.actor)} whispers to you, "{words}"', Tone.EXIT)
    if audience.convey(ctx.actor, player, heard, "tell"):
        for other in ctx.host.online():
            if other.actor is player:
                other.reply_to = ctx.actor.id
    audience.convey(ctx.actor, ctx.actor, paint(f'You whisper to {own_name(player)}, "{words}"', Tone.EXIT), "tell")


@command("reply <words>", topic="Speaking")
def reply(ctx: Context, words: str) -> None:
    """Whisper back to whoever last whispered to you."""
    if ctx.reply_to not in ctx.world.resource(Audience).screens:
        if ctx.reply_to:
            raise Refusal("They are no longer on.")
        raise Refusal("Nobody has whispered to you.")
    whisper.function(ctx, ctx.world.entities[ctx.reply_to], words)


@command("chat <words>", topic="Speaking")
def chat(ctx: Context, words: str) -> None:
    """Speak to every player, out of character. 'config chat off' silences the channel."""
    realm.check_voice(ctx.actor)
    if not preferences(ctx.actor).chat:
        raise Refusal("You have turned chat off. Type 'config chat on' first.")
    if len(words) > LONGEST_CHAT:
        raise Refusal(f"A chat line can have {LONGEST_CHAT} characters at the most.")
    audience = ctx.world.resource(Audience)
    ctx.host.count_noise(ctx, CHAT_NOISE)
    text = paint(f"[chat] {own_name(ctx.actor)}: {words}", Tone.EXIT)
    for other in ctx.host.online():
        if preferences(other.actor).chat:
            audience.convey(ctx.actor, other.actor, text, "chat")


@command("who [<start:word>]", topic="Speaking")
def who(ctx: Context, start: str = "") -> None:
    """List the players who are on, or those whose names start a certain way."""
    on = [each for each in ctx.host.online() if ctx.role > Role.PLAYER or realm.INVISIBLE not in each.actor.tags]
    names = (own_name(each.actor) + (f" ({each.role})" if each.role else "") for each in on)
    listed = sorted(islice((name for name in names if name.lower().startswith(start.lower())), MOST_LISTED))
    more = ""
    if len(listed) == MOST_LISTED:
        more = ", and more: try 'who a'"
    ctx.send(f"{counted(len(on), 'player')} on: {', '.join(listed) or 'none by that name'}{more}.")
