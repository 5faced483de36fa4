"""`maid simulate`."""

import io
import json
import math
import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from maid_server.cli.configuration import ConfigOption, load_settings
from maid_server.engine import TICKS_PER_DAY, MaidError
from maid_server.engine.text import clean, counted

MOST_DAYS = 3650


def simulate(
    content: Annotated[Path | None, typer.Option(help="The world's YAML: a file or a folder.")] = None,
    days: Annotated[float | None, typer.Option(min=0, max=MOST_DAYS, help="Game days to run. [default: 1]")] = None,
    ticks: Annotated[
        int | None, typer.Option(min=0, max=MOST_DAYS * TICKS_PER_DAY, help="Ticks to run; a day has 14,400.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same run. [default: 0]")] = None,
    events: Annotated[Path | None, typer.Option(metavar="F.jsonl", help="Write every event, one to a line.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="F.html", help="Write a page that shows the run.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as one JSON object.")] = False,
    config: ConfigOption = None,
) -> None:
    """Run a fresh world at full speed, with no players. No saved game is touched."""
    from maid_server import simulation
    from maid_server.process.logs import configure_logging

    if days is not None and ticks is not None:
        raise MaidError("Give --days or --ticks, not both.")
    if days is not None and math.isnan(days):
        raise MaidError("--days should be a number.")
    settings = load_settings(config, content_dir=content, seed=seed)
    configure_logging(settings.log)
    if days is not None:
        ticks = round(days * TICKS_PER_DAY)
    if ticks is None:
        ticks = TICKS_PER_DAY
    terminal = sys.stderr if sys.stderr.isatty() else io.StringIO()
    with typer.progressbar(length=ticks, file=terminal, update_min_steps=20) as progress:
        on_tick = partial(progress.update, 1)
        summary = simulation.simulate(
            settings.content_dir, ticks, settings.seed or 0, settings, events=events, report=report, on_tick=on_tick
        )
    if as_json:
        typer.echo(json.dumps(asdict(summary)))
        return
    typer.echo(
        f"{counted(summary.npcs, 'NPC')} in {counted(summary.rooms, 'room')} lived {counted(ticks, 'tick')} "
        f"in {summary.run_seconds:.1f} s: {counted(summary.decisions, 'decision')} and "
        f"{counted(summary.tellings, 'telling')}."
    )
    for path in filter(None, (events, report)):
        typer.echo(clean(f"Wrote {path}."))
