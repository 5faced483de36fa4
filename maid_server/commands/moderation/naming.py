"""Finding the player behind a name or a disguise, without telling which name goes with which disguise."""

from typing import NamedTuple

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.slots import bodies_here, one_of, slot
from maid_server.engine import Entity, Refusal
from maid_server.view import Audience


class Offender(NamedTuple):
    player: Entity
    seen_as: str
    """All that may be shown to whoever named them."""


@slot("offender")
def offender(ctx: Context, typed: str) -> Offender:
    """Any player by their whole name, on or not; else one as they appear here, or appeared when they last spoke."""
    found: Offender | None
    player = realm.player_named(ctx.world, typed)
    if player is not None:
        found = Offender(player, realm.own_name(player))
    else:
        found = _in_sight(ctx, typed) or _lately_heard(ctx, typed)
    if found is None:
        raise Refusal(f"There is no player called '{typed[:60]}'.")
    if found.player is ctx.actor:
        raise Refusal("You cannot do that to yourself.")
    return found


def _in_sight(ctx: Context, typed: str) -> Offender | None:
    if not realm.is_awake(ctx.actor):
        return None
    try:
        player = one_of(typed, list(filter(realm.is_player, bodies_here(ctx, typed))), "")
    except Refusal:
        return None
    return Offender(player, realm.name_of(player, ctx.actor))


def _lately_heard(ctx: Context, typed: str) -> Offender | None:
    """So that a figure cannot get away by saying its piece and walking out."""
    words = set(realm.words_of(typed))
    transcript = ctx.world.resource(Audience).transcripts.by_player[ctx.actor.id]
    for heard in reversed(transcript.heard):
        speaker = ctx.world.entities.get(heard.speaker_id)
        if speaker is None or speaker is ctx.actor or not realm.is_player(speaker):
            continue
        if words and words <= set(realm.words_of(heard.seen_as)):
            return Offender(speaker, heard.seen_as)
    return None
