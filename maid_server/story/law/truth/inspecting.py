"""Cases as builders see them, with the truth beside each."""

from collections.abc import Iterator

from maid_server import minds
from maid_server.commands import Context, command
from maid_server.engine import Role, World
from maid_server.engine.text import Tone, capital, paint
from maid_server.story.law.cases import Case, Docket, Stage
from maid_server.story.law.commands.finding import case_numbered, require_law
from maid_server.story.law.court.motives import pledge_of
from maid_server.story.law.court.verdicts import GUILTY
from maid_server.story.law.following import is_waiting
from maid_server.story.law.view import row_for, state_of, trial_lines
from maid_server.view import Button, Row

MOST_LISTED = 40


@command("@cases [<number:number>]", topic="Minds", role=Role.BUILDER)
def builders_cases(ctx: Context, number: int | None = None) -> None:
    """List every case with the truth beside it, or show one: its leads, its witnesses, and what each origin weighed."""
    docket = require_law(ctx)
    if number is not None:
        ctx.send("\n".join(_in_full(ctx.world, case_numbered(ctx, number))))
        return
    newest = docket.all()[-MOST_LISTED:]
    rows = [f"{row_for(ctx.world, each)}\n        Truth: {_truth_of(ctx.world, each)}." for each in newest]
    ctx.send("\n".join(rows) or "No case has been opened.")


def case_rows(world: World) -> Iterator[Row]:
    docket = world.resource(Docket)
    for case in sorted(docket.all(), key=lambda case: (case.is_live, case.number), reverse=True):
        matter = docket.matter(case)
        note = f"{capital(state_of(world, case))}. Truth: {_truth_of(world, case)}."
        actions = [Button("Explain", f"@cases {case.number}")]
        yield Row(capital(case.summary), note, actions, story=matter.id if matter else 0)


def _in_full(world: World, case: Case) -> Iterator[str]:
    docket = world.resource(Docket)
    opened = world.clock.stamp(case.opened_at)
    yield paint(f"Case {case.number}: {docket.crime_name(case)}, opened {opened}", Tone.TITLE)
    yield f"{capital(case.summary)}. {capital(state_of(world, case))}."
    yield f"The truth: {_truth_of(world, case)}."
    followed = "Waiting for" if is_waiting(world, case) else "Taken up by"
    rows = {
        "Claims": [f"#{claim.id} {minds.word(world, claim, place=False)}" for claim in docket.versions(case)],
        "Officer": [minds.seen_name(world, case.officer_id)] if case.officer_id else [],
        "Leads": [f"{lead.kind} {minds.seen_name(world, lead.target_id)}" for lead in case.leads],
        "Fit the clues": [minds.seen_name(world, each) for each in case.suspects],
        "Witnesses": [_witness(world, case, each) for each in case.witnesses],
        "Goods": [minds.seen_name(world, each.origin) for each in case.exhibits],
        followed: [minds.seen_name(world, each) for each in case.followers],
    }
    yield from (f"{label}: {'; '.join(values)}" for label, values in rows.items() if values)
    for trial in case.trials:
        yield from trial_lines(world, trial)
        if trial.weights:
            yield f"  The magistrate held it at {trial.confidence:+.3f}, and guilty is from {GUILTY}:"
            yield from (f"    {weight:+.3f}  {minds.seen_name(world, each)}" for each, weight in trial.weights.items())


def _witness(world: World, case: Case, npc_id: str) -> str:
    npc = world.entities.get(npc_id)
    pledge = pledge_of(world, npc, case.accused_id) if npc else None
    return minds.seen_name(world, npc_id) + (f" (will {pledge.motive}: {pledge.reason})" if pledge else "")


def _truth_of(world: World, case: Case) -> str:
    if not case.culprit_id:
        return "nothing of the kind happened"
    truth = f"{minds.seen_name(world, case.culprit_id)} did it"
    if case.stage is Stage.CONVICTED and case.culprit_id != case.accused_id:
        truth += ", so the conviction is wrong"
    return truth
