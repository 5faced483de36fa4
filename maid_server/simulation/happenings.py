"""The story of a run: its plots, cases and changed lives."""

from typing import NamedTuple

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
        self._unfinished: dict[tuple[str, object], int] = {}
        """For each plot and case that awaits its ending, its place in `kept`."""
        world.events.subscribe(CaseEvent, self._case)
        world.events.subscribe(SchemeEvent, self._scheme)
        world.events.subscribe(LifeEvent, self._life)

    def _case(self, event: CaseEvent) -> None:
        key = ("case", event.case_id)
        if event.stage == "dropped" and self._conclude(key, f"It is dropped on {self._now()}."):
            return
        crime = event.crime.replace("_", " ")
        matter = event.matter or f"someone {crime}"
        wording = _CASE_STAGES.get(event.stage, "The case moves on")
        text = wording.format(accused=self._name(event.accused_id), matter=matter)
        if event.stage == "opened":
            self._unfinished[key] = len(self.kept)
            note = f"Case {event.case_id}."
        else:
            self._unfinished.pop(key, None)
            note = f"Case {event.case_id}: {matter}."
        self._add("case", text, f"{note} {self._truth(event)}", event.accused_id or event.culprit_id)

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
        key = ("plot", event.npc_id)
        if event.stage == "begun":
            self._unfinished[key] = len(self.kept)
        elif self._conclude(key, _SCHEME_ENDINGS[event.stage].format(now=self._now(), cause=event.cause)):
            return
        self._add("plot", event.text, f"{event.cause}.", event.npc_id)

    def _conclude(self, key: tuple[str, object], ending: str) -> bool:
        """Add an ending to the line on which something began. False if there is no such line."""
        place = self._unfinished.pop(key, None)
        if place is None:
            return False
        if place < len(self.kept):
            beginning = self.kept[place]
            self.kept[place] = beginning._replace(note=f"{beginning.note} {ending}")
        return True

    def _now(self) -> str:
        return self._world.clock.stamp(self._world.clock.tick)

    def _life(self, event: LifeEvent) -> None:
        self._add("life", event.text, event.cause, event.npc_id)

    def _name(self, entity_id: str) -> str:
        return minds.name_for(self._world, entity_id or "somebody")

    def _add(self, kind: str, text: str, note: str, npc_id: str) -> None:
        self.total += 1
        if len(self.kept) < MOST_KEPT:
            self.kept.append(Happening(self._world.clock.tick, kind, capital(text), capital(note), npc_id))
