"""Builders' views of plots."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from maid_server import realm, rules
from maid_server.commands import Context, command
from maid_server.engine import Entity, Refusal, Role, World
from maid_server.engine.text import Tone, capital, paint
from maid_server.story.plots.lives.changes import changes_of
from maid_server.story.plots.lives.life import Change, LifeComponent
from maid_server.story.plots.people import is_free_to_scheme, plots_are_on
from maid_server.story.plots.schemes.course import Schemes
from maid_server.story.plots.schemes.staging import afoot, start_scheme
from maid_server.view import Row

MOST_LISTED: Final = 30


@command("@plots <npc:any_npc> start <scheme:word>", topic="Minds", role=Role.BUILDER)
def start_plot(ctx: Context, npc: Entity, scheme: str) -> None:
    """Have an NPC begin a scheme now, or learn why it would not."""
    if not is_free_to_scheme(npc):
        raise Refusal(capital(f"{realm.the_real(npc)} takes no part in plots, or cannot just now."))
    if plots_are_on(ctx.world) and not start_scheme(ctx.world, npc, scheme.lower()):
        spec = ctx.world.resource(Schemes).specs[scheme.lower()]
        outcome = rules.check(spec.conditions, rules.Scope.of(ctx.world, npc))
        if outcome:
            raise Refusal(capital(f"{realm.the_real(npc)} has no such target in mind, or has tried it too lately."))
        raise Refusal(capital(f"{realm.the_real(npc)} has no cause to: {outcome.why()}."))
    show_plots.function(ctx, npc)


@command("@plots [<npc:any_npc>]", topic="Minds", role=Role.BUILDER)
def show_plots(ctx: Context, npc: Entity | None = None) -> None:
    """List the schemes that are afoot and the lives that have changed, each with its cause; or one NPC's."""
    world = ctx.world
    lines = [] if plots_are_on(world) else ["This world has `plots: false`."]
    for title, rows in (("Afoot", scheme_rows(world, npc)), ("Lives changed", life_rows(world, npc))):
        shown = list(islice(rows, MOST_LISTED + 1))
        lines.append(paint(f"{title}:", Tone.TITLE) + ("" if shown else " none."))
        for row in shown[:MOST_LISTED]:
            lines += [f"  {row.text}", paint(f"    {row.note}", Tone.FAINT)]
        if len(shown) > MOST_LISTED:
            lines.append(f"  Only the first {MOST_LISTED} are shown.")
    ctx.send("\n".join(lines))


def scheme_rows(world: World, only: Entity | None = None) -> Iterator[Row]:
    for npc, plot in afoot(world):
        if only in (None, npc):
            text = f"{capital(realm.the_real(npc))} ({plot.scheme}): {plot.goal}"
            progress = f"At step {plot.step + 1}. Given up after {world.clock.stamp(plot.deadline)}."
            yield Row(text, progress, story=next(iter(plot.grounds), 0), npc=npc.id)


def life_rows(world: World, only: Entity | None = None) -> Iterator[Row]:
    people = [only] if only else world.having(LifeComponent).values()
    turns: list[tuple[Entity, Change]] = [(npc, change) for npc in people for change in changes_of(npc)]
    for npc, change in sorted(turns, key=lambda turn: -turn[1].tick):
        note = f"{capital(world.clock.stamp(change.tick))}: {change.cause}."
        yield Row(f"{change.text}.", note, story=change.claim_id or 0, npc=npc.id)
