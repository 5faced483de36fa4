"""Players talking to each other."""

from itertools import islice

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.table import Command, command
from maid_server.engine import Entity, Refusal, Role
from maid_server.engine.text import Tone, counted, paint
from maid_server.realm import own_name
from maid_server.view import Audience, preferences

MOST_LISTED = 200
LONGEST_CHAT = 400

# For each social: alone, and toward someone.
_SOCIALS = {
    "bow": ("{a} {a:bow}.", "{a} {a:bow} to {b:the}."),
    "cheer": ("{a} {a:cheer}.", "{a} {a:cheer} {b:the} on."),
    "frown": ("{a} {a:frown}.", "{a} {a:frown} at {b:the}."),
    "hug": ("{a} {a:look} in need of a hug.", "{a} {a:hug} {b:the}."),
    "laugh": ("{a} {a:laugh}.", "{a} {a:laugh} at {b:the}."),
    "nod": ("{a} {a:nod}.", "{a} {a:nod} to {b:the}."),
    "shrug": ("{a} {a:shrug}.", "{a} {a:shrug} at {b:the}."),
    "sit": ("{a} {a:sit} a moment.", "{a} {a:sit} a moment beside {b:the}."),
    "smile": ("{a} {a:smile}.", "{a} {a:smile} at {b:the}."),
    "thank": ("{a} {a:thank} everyone.", "{a} {a:thank} {b:the}."),
    "wave": ("{a} {a:wave}.", "{a} {a:wave} to {b:the}."),
}


@command("emote <action>", topic="Speaking")
def emote(ctx: Context, action: str) -> None:
    """Act something out: 'emote leans on the bar'. A line that starts with : does the same."""
    realm.emote(ctx.world, ctx.actor, action if action[-1] in ".!?\"'" else f"{action}.")


def _social(verb: str) -> Command:
    def gesture(ctx: Context, target: Entity | None = None) -> None:
        realm.check_voice(ctx.actor)
        alone, toward = _SOCIALS[verb]
        template = alone if target in (None, ctx.actor) else toward
        room_id = realm.require_awake(ctx.actor).room_id
        audience = ctx.world.resource(Audience)
        with audience.speech_of(ctx.actor):
            audience.narrate(room_id, template, a=ctx.actor, b=target or "")

    gesture.__doc__ = f"{verb.capitalize()}, to nobody in particular or to someone here."
    return command(f"{verb} [at|to|by|down] [<target:here>]", topic="Socials", exact=True)(gesture)


bow, cheer, frown, hug, laugh, nod, shrug, sit, smile, thank, wave = map(_social, _SOCIALS)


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
        raise Refusal("They are no longer on." if ctx.reply_to else "Nobody has whispered to you.")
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
    more = ", and more: try 'who a'" if len(listed) == MOST_LISTED else ""
    ctx.send(f"{counted(len(on), 'player')} on: {', '.join(listed) or 'none by that name'}{more}.")
