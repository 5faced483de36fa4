"""Setting reactions off.

A package that sees something happen calls `notify` with a *cue*, such as `enter`. Owners are indexed by the cues that
they listen for, so an occasion that no rule wants costs one look-up. The reactions that fit are tried in the next
tick, when everyone has heard of what set them off. `set_off` tries them at once, for a command that needs an answer.
"""

from collections import deque
from collections.abc import Iterator
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from maid_server.authoring import Content
from maid_server.engine import Agenda, Component, Entity, System, World, run_through, template_id_of
from maid_server.rules.conditions import check
from maid_server.rules.runner import RUNS_PER_TICK, Chain, Runner
from maid_server.rules.scope import HERE, PLAYER, SELF, SavedScope, Scope
from maid_server.rules.triggers import CLOCK, Reaction, ReactiveSpec, Timed

SPENT: Final = -1
"""In place of a tick, for a reaction that happens once and has."""
LONGEST_QUEUE: Final = 100_000


class ReactiveComponent(Component, gc=False):
    """On whatever has reactions that are not ready."""

    ready_at: dict[str, int] = msgspec.field(default_factory=dict)
    """For a player and a reaction, the tick from which it can happen again."""


class ListenerComponent(Component, gc=False):
    """On whatever has reactions."""

    section: str
    cues: tuple[str, ...]

    def attached(self, world: World, entity: Entity) -> None:
        reactions = world.resource(Reactions)
        for cue in self.cues:
            reactions.listeners.setdefault(cue, {})[entity.id] = entity
        if CLOCK in self.cues:
            reactions.unscheduled[entity.id] = entity

    def detached(self, world: World, entity: Entity) -> None:
        reactions = world.resource(Reactions)
        reactions.timers.pop(entity.id, None)
        reactions.unscheduled.pop(entity.id, None)
        for cue in self.cues:
            del reactions.listeners[cue][entity.id]
            if not reactions.listeners[cue]:
                del reactions.listeners[cue]


class FiringComponent(Component):
    """Reactions that fit something which has happened, and are yet to be tried. Only lasting ones are saved."""

    indexes: list[int]
    scope: SavedScope
    chain: Chain = ()

    def attached(self, world: World, entity: Entity) -> None:
        world.resource(Reactions).queue.append(entity)


def define_reactions(section: str, world: World, owner: Entity, spec: ReactiveSpec) -> None:
    """The `define` of a facet that gives a section's entities reactions."""
    cues = dict.fromkeys(cue for reaction in spec.reactions for cue in reaction.cues())
    if cues:
        owner.add(ListenerComponent(section, tuple(cues)))
    else:
        owner.remove(ListenerComponent)
        owner.remove(ReactiveComponent)


def reactions_of(world: World, owner: Entity) -> list[Reaction]:
    listener = owner.try_peek(ListenerComponent)
    if listener is None:
        return []
    spec = world.resource(Content).spec(listener.section, template_id_of(owner.id), ReactiveSpec)
    return spec.reactions if spec else []


def source_of(owner: Entity, index: int) -> str:
    """What a reaction is called in logs: `lever's rule 1`."""
    return f"{template_id_of(owner.id)}'s rule {index + 1}"


class Reactions(System):
    name = "triggers"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.listeners: dict[str, dict[str, Entity]] = {}
        """Owners by id, for each cue."""
        self.unscheduled: dict[str, Entity] = {}
        self.queue: deque[Entity] = deque()
        """Each carries a FiringComponent. Those that are lasting are in the world."""
        self._runner = world.resource(Runner)
        self._history = self._runner.history
        self._alarms: Agenda[tuple[Entity, Timed, list[Timed]]] = Agenda(world.clock)
        self.timers: dict[str, list[Timed]] = {}
        """Each owner's timed triggers. An alarm that was set from an earlier list is dropped when it rings."""

    def start(self) -> None:
        run_through(self._schedule())

    def update(self) -> Iterator[None]:
        for owner, timed, timers in self._alarms.due():
            if self.timers.get(owner.id) is timers:
                self._alarms.add(timed.next_tick(self.world.clock), (owner, timed, timers))
                self.notify(owner, CLOCK, timed.times)
                yield
        yield from self._schedule()
        for _ in range(min(len(self.queue), RUNS_PER_TICK)):
            holder = self.queue.popleft()
            firing = holder.peek(FiringComponent)
            lasting = holder.world is not None
            if lasting:
                self.world.remove_entity(holder)
            self._try(firing, lasting)
            yield

    def notify(
        self, owner: Entity, cue: str, detail: Any = None, grounds: tuple[int, ...] = (), /, **roles: Entity | str
    ) -> None:
        """Have the owner's reactions that fit an occasion tried in the next tick. `grounds` are claims' ids."""
        firing = self._firing(owner, cue, detail, roles)
        if firing is None:
            return
        firing.scope = replace(firing.scope, grounds=grounds)
        first = firing.indexes[0]
        if len(self.queue) >= LONGEST_QUEUE:
            self._runner.report(source_of(owner, first), f"{LONGEST_QUEUE:,} rules were already in line")
        elif reactions_of(self.world, owner)[first].lasting:
            self.world.serial += 1
            self.world.add_entity(Entity(f"@firing:{self.world.serial}", firing))
        else:
            self.queue.append(Entity("", firing))

    def set_off(self, owner: Entity, cue: str, detail: Any = None, **roles: Entity | str) -> bool:
        """Try the owner's reactions that fit an occasion, now. Says whether one ran."""
        firing = self._firing(owner, cue, detail, roles)
        return firing is not None and self._try(firing, lasting=False)

    def would_run(self, owner: Entity, cue: str, detail: Any = None, **roles: Entity | str) -> bool:
        """Whether an occasion is sure to make one of the owner's reactions run. Nothing is done."""
        firing = self._firing(owner, cue, detail, roles)
        if firing is None:
            return False
        scope = Scope.from_saved(self.world, firing.scope)
        reactions = reactions_of(self.world, owner)
        for reaction in (reactions[index] for index in firing.indexes):
            is_ready = reaction.chance == 1 and not self._obstacle(owner, reaction, scope, lasting=False)
            if is_ready and (reaction.effects if check(reaction.conditions, scope) else reaction.otherwise):
                return True
        return False

    def _schedule(self) -> Iterator[None]:
        while self.unscheduled:
            _, owner = self.unscheduled.popitem()
            by_times = {each.times: each for each in reactions_of(self.world, owner) if isinstance(each, Timed)}
            timers = self.timers[owner.id] = list(by_times.values())
            for timed in timers:
                self._alarms.add(timed.next_tick(self.world.clock), (owner, timed, timers))
            yield

    def _firing(self, owner: Entity, cue: str, detail: Any, roles: dict[str, Entity | str]) -> FiringComponent | None:
        if owner.id not in self.listeners.get(cue, ()):
            return None
        scope = Scope.of(self.world, owner, "", **roles)
        scope = scope.binding(HERE, scope.id_of(HERE))
        indexes = [
            index
            for index, reaction in enumerate(reactions_of(self.world, owner))
            if cue in reaction.cues() and reaction.fits(scope, detail)
        ]
        if not indexes:
            return None
        return FiringComponent(indexes, scope.saved(), self._runner.chain)

    def _try(self, firing: FiringComponent, lasting: bool) -> bool:
        """Run the first of the reactions that has something to do."""
        scope = Scope.from_saved(self.world, firing.scope)
        owner = self.world.entities.get(scope.id_of(SELF))
        if owner is None:
            return False
        reactions = reactions_of(self.world, owner)
        for index in firing.indexes:
            if index >= len(reactions):
                break  # it was edited away in the meantime
            scope.source = source_of(owner, index)
            obstacle = self._obstacle(owner, reactions[index], scope, lasting)
            if obstacle:
                self._note(scope, "passed over", obstacle)
            elif self._run(owner, reactions[index], scope, firing.chain):
                return True
        return False

    def _obstacle(self, owner: Entity, reaction: Reaction, scope: Scope, lasting: bool) -> str:
        """Why a reaction is not even tested. Empty if it is."""
        if not lasting:
            hindrance = scope.stage.hindrance(owner) or reaction.missed(scope)
            if hindrance:
                return hindrance
        ready_at = owner.peek_or_blank(ReactiveComponent).ready_at.get(_use_key(reaction, scope), 0)
        if ready_at == SPENT:
            return "it happens once, and has"
        if ready_at > self.world.clock.tick:
            return "it is cooling down"
        if reaction.chance < 1 and self.world.chance("reactions").random() >= reaction.chance:
            return f"the chance was {reaction.chance:.0%}"
        return ""

    def _run(self, owner: Entity, reaction: Reaction, scope: Scope, chain: Chain) -> bool:
        outcome = check(reaction.conditions, reaction.cast(scope))
        if outcome.failed_at is not None:
            verb = "ran its else" if reaction.otherwise else "passed over"
            failed = reaction.conditions[outcome.failed_at]
            self._note(scope, verb, f"condition {outcome.failed_at + 1} ({failed.key}) failed, as {outcome.why()}")
            if reaction.otherwise:
                self._runner.perform(reaction.otherwise, scope, chain)
            return bool(reaction.otherwise)
        if not reaction.effects:
            self._note(scope, "passed over", "its conditions held, and it has only an else")
            return False
        self._note(scope, "ran", outcome.why())
        self._use_up(owner, reaction, scope)
        self._runner.perform(reaction.effects, outcome.scope, chain)
        return True

    def _use_up(self, owner: Entity, reaction: Reaction, scope: Scope) -> None:
        if not reaction.only_once and not reaction.cooldown:
            return
        now = self.world.clock.tick
        before = owner.peek_or_blank(ReactiveComponent).ready_at
        ready_at = {key: tick for key, tick in before.items() if tick == SPENT or tick > now}
        ready_at[_use_key(reaction, scope)] = SPENT if reaction.only_once else now + reaction.cooldown
        owner.add(ReactiveComponent(ready_at))

    def _note(self, scope: Scope, verb: str, reason: str) -> None:
        if PLAYER in scope.roles:
            verb += f" for {scope.name(PLAYER)}"
        self._history.note(scope.id_of(SELF), scope.source, ": ".join(filter(None, (verb, reason))))


def _use_key(reaction: Reaction, scope: Scope) -> str:
    return f"{scope.id_of(PLAYER)}/{reaction.mark}"
