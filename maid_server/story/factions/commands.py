"""Seeing how one stands with factions."""

from collections.abc import Iterator
from typing import Final

from maid_server import realm
from maid_server.commands import Context, command
from maid_server.engine import Entity, World
from maid_server.engine.text import capital, listing
from maid_server.story.factions.standing import faction_table, standing_with

MOST_LISTED: Final = 30
_WORDS: Final = (
    (50, "honoured"),
    (25, "trusted"),
    (10, "well thought of"),
    (-10, "neither liked nor disliked"),
    (-25, "mistrusted"),
    (-50, "disliked"),
    (-101, "hated"),
)


@command("factions|guilds|standing", topic="Renown", exact=True)
def show_factions(ctx: Context) -> None:
    """Show how you stand with each guild, house or gang, from -100 to 100.

    It is what their members believe of you, so a deed counts only once they hear of it, and a lie counts as well.
    Helping their rivals counts against you.
    """
    factions = faction_table(ctx.world)
    lines = []
    for faction in list(factions.values())[:MOST_LISTED]:
        score = round(standing_with(ctx.world, faction, ctx.actor.id).score)
        word = next(word for least, word in _WORDS if score >= least)
        line = capital(f"{faction.name}: you are {word} ({score}).")
        if faction.rivals:
            line += f" At odds with {listing(factions[rival].name for rival in faction.rivals)}."
        lines.append(line)
    ctx.send("\n".join(lines) or "There are no guilds or gangs here. 'fame' shows how you stand at large.")


def membership_note(world: World, viewer: Entity, seen: Entity) -> Iterator[str]:
    """Who belongs to what is common knowledge, for those whose face shows."""
    if seen.has(realm.NPCComponent) and realm.appearance(viewer, seen).recognised:
        names = [faction.name for faction in faction_table(world).values() if faction.includes(seen.id)]
        if names:
            yield capital(f"{realm.the(seen, viewer)} belongs to {listing(names)}.")
