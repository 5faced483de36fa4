"""What a session carries over a reboot: `history`, `reply`, `!` and the rest of a stacked line.

Players' words stay out of the save, so the gateway holds these in memory and hands them to the next game.
"""

from itertools import accumulate

import msgspec

from maid_server.commands.context import Context
from maid_server.view import Audience
from maid_server.view.transcripts import Heard, Transcript

MOST_LETTERS = 12_000
"""Of what was seen, and of what was heard. The oldest goes first."""


class _Kept(msgspec.Struct):
    reply_to: str
    last_line: str
    pending: list[str]
    seen: list[str]
    heard: list[Heard]


def pack(ctx: Context) -> bytes:
    transcript = _transcript_of(ctx)
    seen = list(transcript.seen)
    heard = list(transcript.heard)
    del seen[: _excess(seen)]
    del heard[: _excess([each.text for each in heard])]
    return msgspec.msgpack.encode(_Kept(ctx.reply_to, ctx.last_line, list(ctx.pending), seen, heard))


def unpack(ctx: Context, packed: bytes) -> None:
    try:
        kept = msgspec.msgpack.decode(packed, type=_Kept)
    except msgspec.DecodeError:  # nothing was kept, or another version of the game packed it
        return
    ctx.reply_to = kept.reply_to
    ctx.last_line = kept.last_line
    ctx.pending.extend(kept.pending)
    transcript = _transcript_of(ctx)
    transcript.seen.extend(kept.seen)
    transcript.heard.extend(kept.heard)


def _transcript_of(ctx: Context) -> Transcript:
    return ctx.world.resource(Audience).transcripts.by_player[ctx.actor.id]


def _excess(texts: list[str]) -> int:
    """How many must go from the front for the rest to fit."""
    totals = accumulate(map(len, reversed(texts)))
    return sum(1 for letters in totals if letters > MOST_LETTERS)
