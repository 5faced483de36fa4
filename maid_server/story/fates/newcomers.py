"""Somebody new comes to take the work and the bed of one who is gone. They have a name and a mind of their own."""

from itertools import product
from typing import Final

from maid_server import minds, realm, rules
from maid_server.authoring import Content
from maid_server.autonomy import GUARD, is_guard
from maid_server.autonomy.actions.trades import is_expendable
from maid_server.engine import TICKS_PER_DAY, Entity, World
from maid_server.story import plots, post
from maid_server.story.fates.absences import AbsenceComponent
from maid_server.story.fates.specs import NewcomerSpec, fates_spec
from maid_server.story.fates.stand_ins import job_left_by
from maid_server.view import Audience

NOTICE_TICKS: Final = 2 * TICKS_PER_DAY


def replace(world: World, gone: Entity) -> None:
    """With no `newcomers` in content, a stand-in stays on instead."""
    if not fates_spec(world).newcomers:
        return
    kind, name = _choose(world)
    newcomer = world.resource(Content).make("npcs", kind.npc)
    room_id = fates_spec(world).way_in or realm.start_room_id(world)
    newcomer.add(realm.PositionComponent(room_id, since=world.clock.tick))
    world.add_entity(newcomer)
    _take_over(world, newcomer, name, gone)
    world.events.emit(realm.RoomEnterEvent(newcomer.id, room_id))
    gone.remove(AbsenceComponent)
    plots.set_job(world, gone, plots.Job())
    for item in list(realm.things_in(world, gone)):
        if is_expendable(world, item):
            realm.use_up(world, item)
    plots.set_fields(world, gone, tags=sorted({*gone.tags} - {GUARD, plots.MENTOR, realm.NPC}))

    text = f"{name} has come to take the place of {realm.the_real(gone)}"
    plots.record_change(world, newcomer, "arrived", text, plots.Cause(f"{realm.the_real(gone)} is gone"))
    world.resource(Audience).tell_room(
        room_id, f"{name} sets down a bundle, and looks about like one who means to stay."
    )
    world.resource(minds.KnowledgeObservationSystem).observe(newcomer.id, "took_over", gone.id, room_id)
    post.announce(world, f"{text}.", ticks=NOTICE_TICKS)
    rules.perform(kind.do, rules.Scope.of(world, newcomer, source="a newcomer's past"))


def _take_over(world: World, newcomer: Entity, name: str, gone: Entity) -> None:
    duties = {GUARD, plots.MENTOR}.intersection(gone.tags)
    tags = sorted({*newcomer.tags, *duties} - {realm.NPC})
    fields = {"name": name, "home": gone.peek(realm.NPCComponent).home, "tags": tags}
    job = job_left_by(world, gone)
    if is_guard(world, gone) and job.post:
        post_entry = world.resource(Content).catalog.own("npcs", job.post)
        fields |= {field: post_entry[field] for field in ("health", "damage", "wears") if field in post_entry}
    plots.set_fields(world, newcomer, **fields)
    title = gone.peek(realm.DescriptionComponent).short_desc
    if "'s " in title:
        title = "the newcomer"  # nobody takes over as the miller's wife
    plots.set_job(world, newcomer, plots.Job(job.post, job.helper, title))


def _choose(world: World) -> tuple[NewcomerSpec, str]:
    """A kind and a name, with as few words as may be that already call somebody up."""
    spec = fates_spec(world)
    names = world.resource(realm.Names)
    firsts = [(kind, first) for kind in spec.newcomers for first in kind.names]
    choices = [(kind, f"{first} {last}".strip()) for (kind, first), last in product(firsts, spec.surnames or ("",))]
    world.chance("newcomers").shuffle(choices)

    def namesakes(choice: tuple[NewcomerSpec, str]) -> int:
        return sum(len(names.called(word)) for word in realm.words_of(choice[1]))

    return min(choices, key=namesakes)
