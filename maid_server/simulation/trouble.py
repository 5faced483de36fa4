"""NPCs for whom something went wrong in a run. Every NPC is looked at once a game hour, followed or not."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from maid_server import realm
from maid_server.autonomy import ActionFailedEvent, Brain, Brains, NeedCategory, NPCSocialInteractionEvent
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Entity, World
from maid_server.engine.text import capital, counted
from maid_server.minds import GossipSpreadEvent, KnowledgeManager

DESPERATE = 0.05
WANTING = 0.1
"""The share of the run for which a need other than survival may be desperate. Any starving is listed."""
FAILURES_A_DAY = 6
ASTRAY = 0.5
"""The share of the run that an NPC may spend off its schedule."""
LONELY_AFTER = 6 * TICKS_PER_HOUR


class Trouble(NamedTuple):
    npc_id: str
    name: str
    details: list[str]


class Troubles:
    def __init__(self, world: World) -> None:
        self._world = world
        self._hours = 0
        self._hours_astray: Counter[str] = Counter()
        self._hours_desperate: Counter[tuple[str, NeedCategory]] = Counter()
        self._failures: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._spoken_to: set[str] = set()
        world.events.subscribe(GossipSpreadEvent, self._gossiped)
        world.events.subscribe(NPCSocialInteractionEvent, self._met)
        world.events.subscribe(ActionFailedEvent, self._failed)

    def after_tick(self) -> None:
        if self._world.clock.tick % TICKS_PER_HOUR:
            return
        self._hours += 1
        for npc_id, brain in self._world.resource(Brains).of.items():
            if realm.room_id_of(brain.entity) is None:
                continue
            if _is_astray(brain):
                self._hours_astray[npc_id] += 1
            for category, need in brain.needs.needs.items():
                if need.value <= DESPERATE:
                    self._hours_desperate[npc_id, category] += 1

    def by_kind(self) -> dict[str, list[Trouble]]:
        """An NPC is listed once under each kind."""
        found: dict[str, dict[str, Trouble]] = {"starving": {}, "stuck": {}, "wanting": {}, "never spoken to": {}}
        for npc in self._world.having(realm.NPCComponent).values():
            for kind, detail in self._troubles_of(npc):
                trouble = found[kind].setdefault(npc.id, Trouble(npc.id, capital(realm.own_name(npc)), []))
                trouble.details.append(detail)
        return {kind: list(troubles.values()) for kind, troubles in found.items() if troubles}

    def _troubles_of(self, npc: Entity) -> Iterator[tuple[str, str]]:
        tick = self._world.clock.tick
        of_the_run = f"of {counted(self._hours, 'hour')}"
        for reason, count in self._failures.get(npc.id, Counter()).most_common(1):
            if count >= FAILURES_A_DAY * max(1, tick / TICKS_PER_DAY) or "no way" in reason:
                yield "stuck", f"failed {counted(count, 'time')} at {reason}"
        if self._hours_astray[npc.id] > ASTRAY * self._hours:
            yield "stuck", f"not where its schedule says for {self._hours_astray[npc.id]} {of_the_run}"
        for category in NeedCategory:
            hours = self._hours_desperate[npc.id, category]
            if hours and category is NeedCategory.SURVIVAL:
                yield "starving", f"starving for {hours} {of_the_run}"
            elif hours > WANTING * self._hours:
                yield "wanting", f"{category} need unmet for {hours} {of_the_run}"
        if tick >= LONELY_AFTER and npc.id not in self._spoken_to and KnowledgeManager.has_mind(npc):
            yield "never spoken to", "neither told nor heard anything"

    def _gossiped(self, event: GossipSpreadEvent) -> None:
        self._spoken_to.update((event.sender_npc_id, event.receiver_npc_id))

    def _met(self, event: NPCSocialInteractionEvent) -> None:
        self._spoken_to.update((event.npc_id, event.target_id))

    def _failed(self, event: ActionFailedEvent) -> None:
        self._failures[event.npc_id][f"{event.action} ({event.reason.rstrip('.')})"] += 1


def _is_astray(brain: Brain) -> bool:
    """Not where its schedule says, and not on its way anywhere."""
    block = brain.routine.block
    is_walking = brain.action is not None and brain.began is None
    if block is None or block.route or is_walking:
        return False
    post = brain.landmarks.resolve(brain.entity, block.location)
    return bool(post) and post != realm.room_id_of(brain.entity)
