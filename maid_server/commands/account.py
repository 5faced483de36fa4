"""Leaving, and looking after one's own account and settings."""

from msgspec.structs import replace

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.table import ADVICE, command
from maid_server.engine import Refusal
from maid_server.engine.text import did_you_mean
from maid_server.realm import DescriptionComponent, FightingComponent, PlayerComponent
from maid_server.view import preferences, show_outlook

LONGEST_DESCRIPTION = 600
NARROWEST = 20
WIDEST = 500

_OPTIONS = ADVICE["settings"]
_DETECTED = ("colour", "ascii", "screenreader", "width")
_WORDS: dict[str, bool | None] = {"on": True, "off": False, "auto": None}


@command("quit", topic="Account", exact=True)
def quit_game(ctx: Context) -> None:
    """Leave the game. You will return where you stand, with all that you carry.

    If you only close the connection, your body stays for a minute.
    """
    if ctx.actor.has(FightingComponent):
        raise Refusal("Not in the middle of a fight! You could 'flee'.")
    show_outlook(ctx.world, ctx.actor)
    ctx.host.dismiss(ctx.actor, "Goodbye.")


@command("password", topic="Account", exact=True, secret=True)
async def password(ctx: Context) -> None:
    """Change your password. You are asked for the old one and the new, and neither is shown."""
    await ctx.host.change_password(ctx)
    ctx.send("Your password has been changed.")


@command("@claim <code:word>", topic="Account", exact=True, secret=True)
async def claim(ctx: Context, code: str) -> None:
    """Become the first admin, with the code that the server's console shows while there is none."""
    await ctx.host.claim(ctx, code)


@command("describe [me|self|myself] <text>", topic="Account", lasting=True)
def describe(ctx: Context, text: str) -> None:
    """Set what others see when they look at you."""
    realm.check_voice(ctx.actor)
    if len(text) > LONGEST_DESCRIPTION:
        raise Refusal(f"A description can have {LONGEST_DESCRIPTION} characters at the most; that has {len(text)}.")
    ctx.actor.get(DescriptionComponent).long_desc = text
    ctx.send("Others will see that when they look at you.")


@command("config", topic="Account")
def show_config(ctx: Context) -> None:
    """Show your settings."""
    lines = [f"{option}: {_shown(ctx, option)} ({meaning})" for option, meaning in _OPTIONS.items()]
    ctx.send("\n".join([*lines, "Change one with, say, 'config colour off'."]))


@command("config <option:word> <value:word>", topic="Account")
def config(ctx: Context, option: str, value: str) -> None:
    """Change a setting to on or off, or width to a number. With auto, it follows what your client reports."""
    option = option.lower().replace("color", "colour")
    value = value.lower()
    if option not in _OPTIONS:
        raise Refusal(f"There is no setting '{option[:60]}'.{did_you_mean(option[:60], _OPTIONS)}")
    chosen = _value(option, value)
    if option == "ambient":
        ctx.actor.get(PlayerComponent).ambient = bool(chosen)
    else:
        ctx.actor.add(replace(preferences(ctx.actor), **{option: chosen})).apply(ctx.screen)
    ctx.send(f"{option.capitalize()} is now {_shown(ctx, option)}.")


def _value(option: str, typed: str) -> bool | int | None:
    if typed == "auto" and option in _DETECTED:
        return None
    if option == "width":
        if not (typed.isdecimal() and len(typed) < 5 and NARROWEST <= int(typed) <= WIDEST):
            raise Refusal(f"The width is a number from {NARROWEST} to {WIDEST}, or auto.")
        return int(typed)
    if typed not in ("on", "off"):
        if option in _DETECTED:
            raise Refusal(f"{option.capitalize()} is on, off or auto.")
        raise Refusal(f"{option.capitalize()} is on or off.")
    return typed == "on"


def _shown(ctx: Context, option: str) -> str:
    value = getattr(ctx.actor.peek(PlayerComponent) if option == "ambient" else preferences(ctx.actor), option)
    return next((word for word, meant in _WORDS.items() if value is meant), str(value))


@command("credits", topic="Account")
def credits(ctx: Context) -> None:
    """Show who made this world."""
    spec = realm.world_spec(ctx.world)
    ctx.send("\n\n".join(filter(None, [spec.credits, f"{spec.name} runs on the MAID server."])))
