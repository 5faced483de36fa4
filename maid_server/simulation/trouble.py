"""NPCs for whom something went wrong in a run."""

from collections.abc import Iterator
from typing import NamedTuple

from maid_server import realm
from maid_server.autonomy import NeedCategory, NeedsComponent
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Entity
from maid_server.engine.text import counted
from maid_server.minds import KnowledgeManager
from maid_server.simulation.chronicle import Chronicle

DESPERATE = 0.05
FAILURES_A_DAY = 6
ASTRAY = 0.5
"""The share of its time that an NPC may spend off its schedule."""


class Trouble(NamedTuple):
    kind: str
    npc_id: str
    name: str
    detail: str


def troubles(chronicle: Chronicle) -> Iterator[Trouble]:
    for npc in chronicle.world.having(realm.NPCComponent).values():
        for kind, detail in _troubles_of(chronicle, npc):
            yield Trouble(kind, npc.id, realm.own_name(npc), detail)


def _troubles_of(chronicle: Chronicle, npc: Entity) -> Iterator[tuple[str, str]]:
    world, life = chronicle.world, chronicle.lives.get(npc.id, [])
    days = max(1, world.clock.tick / TICKS_PER_DAY)
    for reason, count in chronicle.failures[npc.id].most_common(1) if npc.id in chronicle.failures else ():
        if count >= FAILURES_A_DAY * days or "no way" in reason:
            yield "stuck", f"failed {counted(count, 'time')} at {reason}"
    if life and (share := sum(moment.astray for moment in life) / len(life)) > ASTRAY:
        yield "stuck", f"was not where its schedule says for {share:.0%} of the run"
    needs = npc.try_peek(NeedsComponent)
    for kind, need in needs.needs.items() if needs and realm.room_id_of(npc) else ():
        if need.value <= DESPERATE:
            yield "starving" if kind is NeedCategory.SURVIVAL else "wanting", f"ends with its {kind.value} need unmet"
    long_enough = world.clock.tick >= 6 * TICKS_PER_HOUR
    if long_enough and npc.id not in chronicle.spoken_to and world.resource(KnowledgeManager).has_mind(npc):
        yield "never spoken to", "neither told nor heard anything"
