"""A player's own names for commands."""

import re

from maid_server.commands.context import Context
from maid_server.commands.shortcuts import AliasesComponent, aliases_of
from maid_server.commands.table import CommandTable, command
from maid_server.engine import Refusal

MOST_ALIASES = 50
LONGEST_MEANING = 200
_NAME = re.compile(r"[^\W_][\w-]{0,19}")
_ALWAYS_NEEDED = ("alias", "unalias", "help", "quit", "password")


@command("alias [<name:word>]", "alias <name:word> <meaning>", topic="Account", lasting=True, exact=True)
def alias(ctx: Context, name: str = "", meaning: str = "") -> None:
    """Make a word stand for one or more commands. Alone, list your aliases.

    What you type after it goes in place of $* (all of it) or $1 to $9 (one word), or else at the end.

      alias ga get all from corpse
      alias fetch get $1;put $1 in bag

    With or without an alias, ';' parts commands, as in 'n;get all;s', though never inside speech. '2n3e' walks north
    twice and east three times, and '!' repeats your last line.
    """
    name = name.lower()
    aliases = aliases_of(ctx.actor)
    if meaning:
        _define(ctx, name, meaning)
    elif name:
        _require_alias(ctx, name)
        ctx.send(f"{name}: {aliases[name]}")
    elif aliases:
        ctx.send("\n".join(f"{each}: {aliases[each]}" for each in sorted(aliases)))
    else:
        ctx.send("You have no aliases. Make one with, say, 'alias ga get all from corpse'.")


@command("unalias <name:word>", topic="Account", lasting=True, exact=True)
def unalias(ctx: Context, name: str) -> None:
    """Remove an alias."""
    name = name.lower()
    _require_alias(ctx, name)
    del ctx.actor.get(AliasesComponent).by_name[name]
    ctx.send(f"'{name}' is no longer an alias.")


def _require_alias(ctx: Context, name: str) -> None:
    if name not in aliases_of(ctx.actor):
        raise Refusal(f"You have no alias '{name[:60]}'. Type 'alias' to list them.")


def _define(ctx: Context, name: str, meaning: str) -> None:
    aliases = aliases_of(ctx.actor)
    if not _NAME.fullmatch(name):
        raise Refusal("An alias's name is one word of up to 20 letters and digits.")
    if name in _ALWAYS_NEEDED:
        raise Refusal(f"You will need '{name}' as it is. Choose another name.")
    if len(meaning) > LONGEST_MEANING:
        raise Refusal(f"An alias can have {LONGEST_MEANING} characters at the most; that has {len(meaning):,}.")
    if name not in aliases and len(aliases) >= MOST_ALIASES:
        raise Refusal(f"You can have {MOST_ALIASES} aliases at the most. Remove one with 'unalias NAME'.")
    ctx.actor.add(AliasesComponent({**aliases, name: meaning}))
    ctx.send(f"'{name}' now stands for: {meaning}")
    if name in ctx.world.resource(CommandTable).verbs:
        ctx.send(f"It hides the command '{name}' until you type 'unalias {name}'.")
