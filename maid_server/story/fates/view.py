"""Funerals and absences in the browser's lists."""

from collections.abc import Iterator
from functools import partial

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import capital
from maid_server.story.fates.absences import AbsenceComponent, AbsenceKind
from maid_server.story.fates.funerals import notice_of
from maid_server.story.fates.specs import graveyard_id
from maid_server.story.fates.stand_ins import StandInComponent
from maid_server.view import Button, Panels, Row


def _funerals(world: World, player: Entity) -> Iterator[Row]:
    """What the notice board says, and no more."""
    for npc in world.having(AbsenceComponent).values():
        if npc.peek(AbsenceComponent).funeral_at > world.clock.tick:
            way = Button("Go there", f"go to {minds.name_for(world, graveyard_id(world))}")
            yield Row(notice_of(world, npc), actions=[way])


def _absences(world: World) -> Iterator[Row]:
    covers = {each.peek(StandInComponent).for_id: each for each in world.having(StandInComponent).values()}
    for npc in world.having(AbsenceComponent).values():
        absence = npc.peek(AbsenceComponent)
        notes = [f"since {world.clock.stamp(absence.since)}"]
        if absence.kind is not AbsenceKind.LEFT and not absence.finder_id:
            notes.append("not yet found")
        if npc.id in covers:
            notes.append(f"{realm.the_real(covers[npc.id])} stands in")
        yield Row(f"{capital(realm.the_real(npc))}: {absence.kind}", "; ".join(notes), npc=npc.id)


def install(world: World) -> None:
    panels = world.resource(Panels)
    panels.for_players["Funerals"] = partial(_funerals, world)
    panels.for_builders["Hurt, dead and gone"] = partial(_absences, world)
