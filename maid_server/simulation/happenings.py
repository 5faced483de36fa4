"""The story of a run: its plots, cases and changed lives."""

from dataclasses import dataclass

from maid_server import minds
from maid_server.engine import World
from maid_server.engine.text import capital
from maid_server.story.law import CaseEvent
from maid_server.story.plots import LifeEvent, SchemeEvent

MOST_KEPT = 2000

_CASE_STAGES = {
    "opened": "The watch hears that {matter}",
    "arrested": "{accused} is arrested",
    "convicted": "{accused} is convicted",
    "acquitted": "{accused} is acquitted",
    "dropped": "The case is dropped",
}
_SCHEME_ENDINGS = {
    "succeeded": "It is done by {now}.",
    "failed": "It fails on {now}: {cause}.",
    "dropped": "It is given up on {now}: {cause}.",
}


@dataclass
class Happening:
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
        self._unfinished: dict[int | str, Happening] = {}
        """The beginnings that await their ending: of cases by their number, and of plots by their schemer."""
        world.events.subscribe(CaseEvent, self._case)
        world.events.subscribe(SchemeEvent, self._scheme)
        world.events.subscribe(LifeEvent, self._life)

    def _case(self, event: CaseEvent) -> None:
        opening = self._unfinished.pop(event.case_id, None)
        if opening and event.stage == "dropped":
            opening.note += f" It is dropped on {self._now()}."
            return
        crime = event.crime.replace("_", " ")
        matter = event.matter or f"someone {crime}"
        wording = _CASE_STAGES.get(event.stage, "The case moves on")
        text = wording.format(accused=self._name(event.accused_id), matter=matter)
        truth = self._truth(event)
        npc_id = event.accused_id or event.culprit_id
        if event.stage == "opened":
            self._unfinished[event.case_id] = self._add("case", text, f"Case {event.case_id}. {truth}", npc_id)
        else:
            self._add("case", text, f"Case {event.case_id}: {matter}. {truth}", npc_id)

    def _truth(self, event: CaseEvent) -> str:
        if not event.culprit_id:
            return "In truth, nobody did."
        culprit = self._name(event.culprit_id)
        if event.stage not in ("arrested", "convicted"):
            return f"In truth it was {culprit}."
        if event.culprit_id == event.accused_id:
            return "They have the right person."
        return f"They have the wrong person: it was {culprit}."

    def _scheme(self, event: SchemeEvent) -> None:
        """A plot has one line, where it began, which also says how it ended."""
        if event.stage == "begun":
            self._unfinished[event.npc_id] = self._add("plot", event.text, f"{event.cause}.", event.npc_id)
        elif beginning := self._unfinished.pop(event.npc_id, None):
            beginning.note += " " + _SCHEME_ENDINGS[event.stage].format(now=self._now(), cause=event.cause)
        else:
            self._add("plot", event.text, f"{event.cause}.", event.npc_id)

    def _now(self) -> str:
        return self._world.clock.stamp(self._world.clock.tick)

    def _life(self, event: LifeEvent) -> None:
        self._add("life", event.text, event.cause, event.npc_id)

    def _name(self, entity_id: str) -> str:
        return minds.name_for(self._world, entity_id or "somebody")

    def _add(self, kind: str, text: str, note: str, npc_id: str) -> Happening:
        happening = Happening(self._world.clock.tick, kind, capital(text), capital(note), npc_id)
        self.total += 1
        if len(self.kept) < MOST_KEPT:
            self.kept.append(happening)
        return happening
