"""GMCP messages from clients: the one place where their role and shape are checked."""

from collections.abc import Callable
from typing import Any

import msgspec
import structlog

from maid_server.commands.context import Context
from maid_server.engine import Refusal, Role

log = structlog.get_logger()

Handler = Callable[[Context, Any], None]


class GmcpTable:
    """What a logged-in client may ask for. A handler answers with `ctx.screen.gmcp`, and its `Refusal` is shown."""

    def __init__(self) -> None:
        self._entries: dict[str, tuple[Handler, Role, msgspec.json.Decoder[Any]]] = {}

    def add(self, package: str, handler: Handler, *, role: Role = Role.PLAYER, shape: Any = object) -> None:
        """`shape` is the type that its JSON must have, such as a `msgspec.Struct`. No JSON counts as `{}`."""
        self._entries[package.lower()] = (handler, role, msgspec.json.Decoder(shape))

    def run(self, ctx: Context, package: str, json: bytes) -> None:
        """A message that is unknown, misshapen or above the player's role is ignored, as GMCP expects."""
        if package.lower() not in self._entries:
            return
        handler, role, decoder = self._entries[package.lower()]
        if ctx.role < role:
            return
        try:
            data = decoder.decode(json.strip() or b"{}")
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return
        try:
            handler(ctx, data)
        except Refusal as refusal:
            ctx.send(str(refusal))
        except Exception:
            log.exception("a GMCP message failed", package=package[:60], player=ctx.actor.id)
