"""Minding the shop, or taking the mentor's part, for somebody who is hurt, locked up or not yet replaced."""

from itertools import chain, islice
from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.authoring import Content
from maid_server.engine import Component, Entity, World
from maid_server.story import plots
from maid_server.story.fates import grief
from maid_server.story.fates.absences import AbsenceComponent

MOST_ASKED: Final = 100
"""How many strangers are tried, after family and friends."""


class StandInComponent(Component):
    for_id: str
    job: plots.Job
    job_before: plots.Job | None = None


def job_left_by(world: World, npc: Entity) -> plots.Job:
    return plots.job_of(npc) or plots.Job(post=world.resource(Content).key_of(npc) or "")


def is_away(npc: Entity) -> bool:
    return npc.has(AbsenceComponent) or npc.has(realm.ConfinedComponent)


def uncovered(world: World) -> list[Entity]:
    """Send home the stand-ins who are not needed or not able, and give those who still need one."""
    covered = set()
    for stand_in in list(world.having(StandInComponent).values()):
        record = stand_in.peek(StandInComponent)
        keeper = world.entities.get(record.for_id)
        has_other_work = plots.job_of(stand_in) != record.job
        if keeper is None or not is_away(keeper) or is_away(stand_in) or has_other_work:
            _stand_down(world, stand_in)
        else:
            covered.add(keeper.id)
    away = {**world.having(AbsenceComponent), **world.having(realm.ConfinedComponent)}
    return [npc for npc in away.values() if npc.id not in covered and _has_a_post(npc)]


def cover(world: World, keeper: Entity) -> None:
    """Somebody from the same workplace steps in if they can, or else family, a friend or a neighbour."""
    workplace = keeper.peek(realm.NPCComponent).workplace
    dear = world.existing(grief.dear_to(world, keeper))
    neighbours = islice(world.having(realm.NPCComponent).values(), MOST_ASKED)
    free = [npc for npc in chain(dear, neighbours) if _is_free(world, npc)]
    if not free:
        return
    relationships = world.resource(minds.Relationships)

    def readiness(npc: Entity) -> tuple[bool, float, int]:
        life = npc.peek(realm.NPCComponent)
        return life.workplace == workplace, relationships.friendliness(npc.id, keeper.id), -life.means

    stand_in = max(free, key=readiness)
    trade = realm.appearance(None, keeper).title  # not the name, or the stand-in would answer to it
    title = f"standing in for {trade or 'a neighbour'}"
    job = plots.Job(post=job_left_by(world, keeper).post, title=title)
    stand_in.add(StandInComponent(keeper.id, job, plots.job_of(stand_in)))
    plots.set_job(world, stand_in, job)
    if plots.MENTOR in keeper.tags:
        plots.set_fields(world, stand_in, tags=sorted({*stand_in.tags, plots.MENTOR} - {realm.NPC}))


def _stand_down(world: World, stand_in: Entity) -> None:
    record = stand_in.peek(StandInComponent)
    stand_in.remove(StandInComponent)
    if plots.MENTOR in stand_in.tags:
        plots.set_fields(world, stand_in, tags=sorted({*stand_in.tags} - {plots.MENTOR, realm.NPC}))
    if plots.job_of(stand_in) == record.job:
        plots.set_job(world, stand_in, record.job_before)


def _has_a_post(npc: Entity) -> bool:
    return npc.has(realm.ShopComponent) or plots.MENTOR in npc.tags


def _is_free(world: World, npc: Entity) -> bool:
    is_needed = _has_a_post(npc) or npc.has(StandInComponent) or autonomy.is_guard(world, npc)
    is_a_villager = realm.kind_of(npc) is realm.Kind.VILLAGER
    return is_a_villager and plots.can_take_part(npc) and realm.is_at_liberty(npc) and not is_needed
