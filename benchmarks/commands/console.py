"""Every `maid` subcommand, each in a process of its own, on a world's `content` and saved `data`."""

from collections.abc import Iterator
from pathlib import Path

from typer.main import get_command

from benchmarks.launch import maid, serving
from benchmarks.probe import PASSWORD
from maid_server.cli import build_app

SAMPLES = {
    "config": "",
    "account list": "",
    "account add": "Visitor --password-stdin",
    "account passwd": "Visitor --password-stdin",
    "account role": "Visitor builder",
    "account unban": "Visitor",
    "audit": "",
    "new": "fresh",
    "check": "content",
    "simulate": "--content content --ticks 100",
    "export": "exported",
    "backup": "copy.db",
    "reset": "",
    "restore": "copy.db",
}
"""In an order in which each works."""
NEED_A_MODEL = ("voices", "wording")


def _subcommands(group, above: str = "") -> Iterator[str]:
    for name, each in group.commands.items():
        yield from _subcommands(each, f"{above}{name} ") if hasattr(each, "commands") else [above + name]


def time_subcommands(folder: Path, circle: Path | None, tiny: bool) -> dict[str, float]:
    if missing := set(_subcommands(get_command(build_app()))) - {
        *SAMPLES,
        *NEED_A_MODEL,
        "serve",
        "reboot",
        "account approve",
        "import circle",
    }:
        raise RuntimeError(f"These subcommands need a sample in {__name__}: {sorted(missing)}")
    samples = list(SAMPLES.items())[: 1 if tiny else None]
    seconds = {}
    if not tiny:
        with serving(folder, "--content", "content") as (_, seconds["serve, until it listens"]):
            seconds["reboot"] = maid(folder, "reboot")
        if circle:
            seconds["import circle"] = maid(folder, "import", "circle", circle, "imported")
    for name, arguments in samples:
        seconds[name] = maid(folder, *name.split(), *arguments.split(), typed=PASSWORD)
    return seconds
