"""Running effects: now, or after a wait; and stopping rules that would never end.

Whatever a rule's effects set off runs in a later tick, and carries the *chain* of rules that led to it. A rule that
keeps turning up in its own chain is a loop. A wait of a second or more is a deliberate pause, and starts a new chain.

Each wait is an entity of its own in the ledger, so it is committed together with the variables, coin and things that
its rule has changed. Until it is due it is only an entry in an agenda.
"""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final

import structlog
from pydantic import Field

from maid_server.authoring import ContentChangedEvent, Hour
from maid_server.engine import (
    TICKS_PER_SECOND,
    Agenda,
    Clock,
    Component,
    Entity,
    Event,
    Recent,
    Refusal,
    System,
    World,
    to_ticks,
)
from maid_server.rules.effects import Effect, Run, Runaway, pack, unpack
from maid_server.rules.scope import PLAYER, SELF, SavedScope, Scope, parts_of

log = structlog.get_logger()

Chain = tuple[str, ...]
"""The sources of the rules that led to this one, earliest first."""

MOST_LAPS: Final = 2
"""How often one rule may come in a chain."""
LONGEST_CHAIN: Final = 20
MOST_WAITS: Final = 100
"""How many waits one rule may have for one owner and one player."""
RUNS_PER_TICK: Final = 500
"""Beyond this many, what is due waits for the next tick."""


NOTES_KEPT: Final = 10


@dataclass(slots=True)
class Note:
    tick: int
    source: str
    """Which rule."""
    text: str
    times: int = 1


class History:
    """What each owner's rules have lately done, for `@rules`. It is not saved."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._notes: Recent[str, list[Note]] = Recent()
        self.runaways: dict[str, str] = {}
        """Why each rule that was stopped was stopped, until the content next changes."""

    def note(self, owner_id: str, source: str, text: str) -> None:
        """Record what a rule did. A repeat is counted, and moves to the end."""
        new = Note(self._clock.tick, source, text)
        notes = self.of(owner_id)
        for earlier in notes:
            if earlier.source == source and earlier.text == text:
                new.times += earlier.times
                notes.remove(earlier)
                break
        self._notes.put(owner_id, [*notes, new][-NOTES_KEPT:])

    def of(self, owner_id: str) -> list[Note]:
        """Oldest first."""
        return list(self._notes.get(owner_id) or ())


@dataclass(slots=True)
class RuleRanEvent(Event):
    """A rule has done all that it can for now. `player_id` is empty if it has no player."""

    source: str
    owner_id: str
    player_id: str


class WaitComponent(Component):
    """The rest of a rule, to be done at the tick `due`."""

    due: int
    effects: list[bytes]
    scope: SavedScope
    chain: Chain = ()

    def attached(self, world: World, entity: Entity) -> None:
        runner = world.resource(Runner)
        runner.agenda.add(self.due, entity)
        runner.waiting[_waiter(self.scope)] += 1

    def detached(self, world: World, entity: Entity) -> None:
        waiting = world.resource(Runner).waiting
        waiter = _waiter(self.scope)
        waiting[waiter] -= 1
        if not waiting[waiter]:
            del waiting[waiter]


def _waiter(scope: Scope | SavedScope) -> tuple[str, str, str]:
    return scope.source, scope.roles.get(SELF, ""), scope.roles.get(PLAYER, "")


def _involves_the_owner(wait: WaitComponent) -> bool:
    """Whether what is left of a rule names `self`, or one of its variables."""
    for part in parts_of([unpack(effect) for effect in wait.effects]):
        for _, value in part:
            names = value if isinstance(value, dict) else [value]
            if any(isinstance(name, str) and name.partition(".")[0] == SELF for name in names):
                return True
    return False


class Runner(System):
    name = "rules"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.history = world.resource(History)
        self.agenda: Agenda[Entity] = Agenda(world.clock)
        self.waiting: Counter[tuple[str, str, str]] = Counter()
        self.chain: Chain = ()
        """Ends with the rule that is running now. Empty if none is."""
        self._due: deque[Entity] = deque()
        self._put_off: list[Entity] = []
        """Waits that came due while the owner that they need was set aside. They go on when it is back."""
        self.events.subscribe(ContentChangedEvent, self._on_content_changed)

    def update(self) -> Iterator[None]:
        self._due.extend(self.agenda.due())
        for _ in range(min(len(self._due), RUNS_PER_TICK)):
            holder = self._due.popleft()
            if holder.world is None:
                continue
            wait = holder.peek(WaitComponent)
            scope = Scope.from_saved(self.world, wait.scope)
            if scope.id_of(SELF) in self.world.aside and _involves_the_owner(wait):
                self._put_off.append(holder)
                continue
            self.world.remove_entity(holder)
            self.perform(map(unpack, wait.effects), scope, wait.chain)
            yield

    def _on_content_changed(self, event: ContentChangedEvent) -> None:
        self.history.runaways.clear()
        self._due.extend(self._put_off)
        self._put_off.clear()

    def perform(self, effects: Iterable[Effect], scope: Scope, chain: Chain = ()) -> str:
        """Do effects in order, as far as the first wait. Gives the reason if they were stopped, or else nothing."""
        reason = ""
        try:
            with self.following((*(chain or self.chain), scope.source)):
                self._refuse_runaway(scope)
                Run(effects, scope).finish()
        except Runaway as runaway:
            reason = str(runaway)
            self.report(scope.source, reason)
        except Refusal as refusal:
            reason = str(refusal).rstrip(".")
        except Exception as error:
            log.exception("rule failed", rule=scope.source)
            reason = f"{type(error).__name__}, which has been logged"
        owner_id = scope.id_of(SELF)
        if reason:
            self.history.note(owner_id, scope.source, f"stopped: {reason}")
        self.events.emit(RuleRanEvent(scope.source, owner_id, scope.id_of(PLAYER)))
        return reason

    @contextmanager
    def following(self, chain: Chain) -> Iterator[None]:
        """Have whatever runs meanwhile count as set off by this chain, which was kept from an earlier tick."""
        outer = self.chain
        self.chain = chain
        try:
            yield
        finally:
            self.chain = outer

    def wait(self, ticks: int, effects: list[bytes], scope: Scope) -> None:
        """Save effects, to be done later."""
        chain: Chain = ()
        if ticks < TICKS_PER_SECOND:
            chain = self.chain[:-1]
        wait = WaitComponent(self.world.clock.tick + max(1, ticks), effects, scope.saved(), chain)
        self.world.serial += 1
        self.world.add_entity(Entity(f"@wait:{self.world.serial}", wait))

    def report(self, source: str, reason: str) -> None:
        """Log a runaway, the first time."""
        if source not in self.history.runaways:
            self.history.runaways[source] = reason
            log.warning("rule stopped", rule=source, reason=reason)

    def _refuse_runaway(self, scope: Scope) -> None:
        if scope.source and self.chain.count(scope.source) > MOST_LAPS:
            others = [source for source in dict.fromkeys(self.chain) if source != scope.source]
            raise Runaway(", by way of ".join(["it keeps setting itself off", *others[-3:]]))
        if len(self.chain) > LONGEST_CHAIN:
            raise Runaway(f"{LONGEST_CHAIN} rules set each other off with no pause, beginning with {self.chain[0]}")
        if self.waiting[_waiter(scope)] >= MOST_WAITS:
            raise Runaway(f"it is already waiting {MOST_WAITS} times over")


def perform(effects: Iterable[Effect], scope: Scope) -> str:
    """Do effects now. Gives the reason if they were stopped. From an event's handler, use `perform_soon`."""
    if not effects:
        return ""
    return scope.world.resource(Runner).perform(effects, scope)


def perform_soon(effects: Iterable[Effect], scope: Scope) -> None:
    """Do effects in the next tick, when everyone has heard of the event that called for them."""
    scope.world.resource(Runner).wait(1, pack(effects), scope)


class Wait(Effect):
    wait: float = Field(gt=0, le=1e9, description="World seconds to pass before the rest is done.")

    def steer(self, run: Run) -> None:
        if run.to_do:
            run.scope.world.resource(Runner).wait(to_ticks(self.wait), run.take_rest(), run.scope)


class WaitUntil(Effect):
    wait_until: Hour = Field(description="The rest is done when it is next this time of day.")

    def steer(self, run: Run) -> None:
        world = run.scope.world
        if run.to_do:
            ticks = world.clock.next_at(self.wait_until) - world.clock.tick
            world.resource(Runner).wait(ticks, run.take_rest(), run.scope)
