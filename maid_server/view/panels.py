"""What features add to the browser's page: things to click, and lists to read.

A feature registers plain functions as it is installed. They are called only when a page asks, so they must be quick
and change nothing. What they give a player must be what a typed command would show that player.

    panels = world.resource(Panels)
    panels.for_players["Debts"] = lambda player: [Row("You owe 3 coins.", actions=[Button("Pay", "pay")])]
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import ParamSpec

import msgspec

from maid_server.engine import Entity

MOST_ROWS = 30
Arguments = ParamSpec("Arguments")


class Button(msgspec.Struct):
    """A button, and the command that it types.

    The page has the player pick each `{entry}` (a journal number), `{item}` (carried), `{person}` (here), `{name}` and
    `{place}` (heard of) and `{topic}` in the command. One that ends in a space is left on the command line, to be
    finished.
    """

    label: str
    command: str


class Row(msgspec.Struct):
    """One line of a list, in plain text."""

    text: str
    note: str = ""
    actions: list[Button] = []
    coming_up: bool = False
    """For players: an occasion in which they have a part, which the page lists above all else."""
    story: int = 0
    """For builders: the id of a claim, which a click shows on the living map."""
    npc: str = ""
    """For builders: the id of a villager, whom a click chooses."""


class Panel(msgspec.Struct):
    title: str
    rows: list[Row]


class Panels:
    """Lists are by title, and an empty one is not shown."""

    def __init__(self) -> None:
        self.actions: list[Callable[[Entity, Entity, str], Iterable[Button]]] = []
        """Given a player, a body or item or the room, and the words that name it in a command."""
        self.entry_actions: list[Callable[[Entity, int], Iterable[Button]]] = []
        """Given a player and the number of an entry in their journal."""
        self.choices: list[Callable[[Entity], Iterable[Button]]] = []
        """The answers to a question that the player has been asked, which the page puts first."""
        self.for_players: dict[str, Callable[[Entity], Iterable[Row]]] = {}
        """Beside the player's map."""
        self.for_builders: dict[str, Callable[[], Iterable[Row]]] = {}
        """Beside the living map. These may tell the truth."""
        self.for_villagers: dict[str, Callable[[Entity], Iterable[Row]]] = {}
        """Beside the living map, given the villager whom a builder has chosen."""


def fill_panels(
    sources: Mapping[str, Callable[Arguments, Iterable[Row]]], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> list[Panel]:
    """The lists that have something in them. One that is cut short says so."""
    panels = []
    for title, source in sources.items():
        rows = list(islice(source(*args, **kwargs), MOST_ROWS + 1))
        if len(rows) > MOST_ROWS:
            rows[-1] = Row("", note=f"Only the first {MOST_ROWS} are shown.")
        if rows:
            panels.append(Panel(title, rows))
    return panels
