"""`maid simulate`."""

import json
import math
import sys
from dataclasses import asdict
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from maid_server.cli.configuration import load_settings
from maid_server.cli.options import ConfigOption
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
    if ticks is not None:
        total = ticks
    elif days is not None:
        total = round(days * TICKS_PER_DAY)
    else:
        total = TICKS_PER_DAY
    progress = _Progress(total)
    summary = simulation.simulate(
        settings.content_dir, total, settings.seed or 0, settings, events=events, report=report, on_tick=progress.tick
    )
    progress.finish()
    if as_json:
        typer.echo(json.dumps(asdict(summary)))
        return
    typer.echo(
        f"{counted(summary.npcs, 'NPC')} in {counted(summary.rooms, 'room')} lived {counted(total, 'tick')} "
        f"in {summary.run_seconds:.1f} s: {counted(summary.decisions, 'decision')} and "
        f"{counted(summary.tellings, 'telling')}."
    )
    for path in filter(None, (events, report)):
        typer.echo(clean(f"Wrote {path}."))


class _Progress:
    """Silent for a short run. After that: one line rewritten on a terminal, and a line now and then elsewhere."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._began: float | None = None
        self._next = 0.0
        self._rewriting = False

    def tick(self) -> None:
        self._done += 1
        now = monotonic()
        if self._began is None:
            self._began = now
            self._next = now + 2
        elif now >= self._next:
            self._rewriting = sys.stderr.isatty()
            self._next = now + (0.5 if self._rewriting else 10)
            left = (now - self._began) * (self._total - self._done) / self._done
            line = f"Day {self._done / TICKS_PER_DAY:.1f}: {self._done / self._total:.0%}, about {left:,.0f} s to go"
            typer.echo(f"\r{line}  " if self._rewriting else line, err=True, nl=not self._rewriting)

    def finish(self) -> None:
        if self._rewriting:
            typer.echo(err=True)
