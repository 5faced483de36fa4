"""The story of a run: its plots, cases and changed lives.

These are read from events by name and field, as they are written by `maid simulate --events`. So the report tells of
a pack's own law or plots too, if it emits events of the same shape.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from maid_server import minds
from maid_server.engine import Event, World
from maid_server.engine.text import capital

MOST_KEPT = 2000

_CASE_STAGES = {
    "opened": "A case is opened",
    "arrested": "{accused} is arrested",
    "convicted": "{accused} is convicted",
    "acquitted": "{accused} is acquitted",
    "dropped": "The case is dropped",
}
_SCHEME_STAGES = {
    "begun": "{npc} begins a plot: {scheme}",
    "succeeded": "{npc} brings off a plot: {scheme}",
    "failed": "{npc} fails in a plot: {scheme}",
    "dropped": "{npc} gives up a plot: {scheme}",
}
_LIFE_CHANGES = {
    "home": "{npc} moves house",
    "work": "{npc} has a change of work",
    "office": "{npc} has a change of office",
    "partner": "{npc} has a change of partner",
    "died": "{npc} dies",
    "left": "{npc} leaves",
    "arrived": "{npc} arrives",
}


class Happening(NamedTuple):
    tick: int
    kind: str
    text: str
    note: str
    npc_id: str


class Happenings:
    def __init__(self, world: World) -> None:
        self.kept: list[Happening] = []
        """The first MOST_KEPT."""
        self.total = 0
        self._world = world
        self._readers: dict[str, Callable[[Any], None]] = {
            "CaseEvent": self._case,
            "SchemeEvent": self._scheme,
            "LifeEvent": self._life,
        }
        world.events.subscribe(Event, self._read, noticed_only=True)

    def _read(self, event: Event) -> None:
        if reader := self._readers.get(type(event).__name__):
            reader(event)

    def _case(self, event: Any) -> None:
        text = _CASE_STAGES.get(event.stage, "The case moves on").format(accused=self._name(event.accused_id))
        if not event.culprit_id:
            truth = "Nobody did it"
        elif event.culprit_id == event.accused_id:
            truth = "They did it"
        else:
            truth = f"It was really {self._name(event.culprit_id)}"
        crime = event.crime.replace("_", " ")
        self._add("case", f"{text} (case {event.case_id}, “{crime}”)", truth, event.accused_id or event.culprit_id)

    def _scheme(self, event: Any) -> None:
        scheme = event.scheme.replace("_", " ")
        if event.target_id:
            scheme += f" ({self._name(event.target_id)})"
        text = _SCHEME_STAGES.get(event.stage, "{npc}: {scheme}").format(npc=self._name(event.npc_id), scheme=scheme)
        self._add("plot", _own_words(event) or text, event.cause, event.npc_id)

    def _life(self, event: Any) -> None:
        text = _LIFE_CHANGES.get(event.change, "Life changes for {npc}").format(npc=self._name(event.npc_id))
        self._add("life", _own_words(event) or text, event.cause, event.npc_id)

    def _name(self, entity_id: str) -> str:
        return minds.name_for(self._world, entity_id or "somebody")

    def _add(self, kind: str, text: str, note: str, npc_id: str) -> None:
        self.total += 1
        if len(self.kept) < MOST_KEPT:
            self.kept.append(Happening(self._world.clock.tick, kind, capital(text), capital(note), npc_id))


def _own_words(event: Event) -> str:
    """An event may bring a sentence of its own, which says more than its other fields."""
    return str(getattr(event, "text", ""))
