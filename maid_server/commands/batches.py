"""Doing one deed to several things, as in `sell all`."""

from collections.abc import Callable, Iterable

from maid_server.commands.context import Context
from maid_server.engine import Entity, Refusal


def for_each(ctx: Context, items: Iterable[Entity], deed: Callable[[Entity], None]) -> None:
    """Do the deed to every item that allows it, and then give each reason for the others once."""
    reasons: dict[str, None] = {}
    done = False
    for item in items:
        try:
            deed(item)
            done = True
        except Refusal as refusal:
            reasons[str(refusal)] = None
    if reasons and not done:
        raise Refusal("\n".join(reasons))
    if reasons:
        ctx.send("\n".join(reasons))
