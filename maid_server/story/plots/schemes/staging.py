"""Beginning a scheme on purpose, for other features and for builders."""

from collections.abc import Iterator

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, Refusal, World
from maid_server.engine.text import did_you_mean
from maid_server.story.plots.people import is_free_to_scheme, plots_are_on
from maid_server.story.plots.schemes.course import Schemes
from maid_server.story.plots.schemes.places import onlooker
from maid_server.story.plots.schemes.state import SchemeComponent


def afoot(world: World) -> Iterator[tuple[Entity, SchemeComponent]]:
    """Each schemer with their scheme. This is the truth, so it is for builders' tools and not for minds."""
    for npc in list(world.having(SchemeComponent).values()):
        yield npc, npc.peek(SchemeComponent)


def start_scheme(world: World, npc: Entity, scheme_id: str, target: Entity | None = None, **roles: str) -> bool:
    """Have an NPC begin a scheme now, whatever the pace, if it has cause to. Says whether it did."""
    schemes = world.resource(Schemes)
    if scheme_id not in schemes.specs:
        raise Refusal(f"There is no scheme called '{scheme_id[:60]}'.{did_you_mean(scheme_id, schemes.specs)}")
    if not plots_are_on(world) or not is_free_to_scheme(npc):
        return False
    return schemes.try_to_begin(npc, schemes.specs[scheme_id], None, target.id if target else None, **roles)


def play_out(world: World, npc: Entity) -> None:
    """Do the rest of an NPC's scheme at once, whatever the hour, and put it back. An onlooker makes it fail.

    Each step is taken to have filled the minutes just past. Otherwise the doer would have a true alibi.
    """
    schemes = world.resource(Schemes)
    start = realm.room_id_of(npc)
    if start is None:
        return
    realm.wake(world, npc)
    while (plot := npc.try_peek(SchemeComponent)) and schemes.review(npc):
        step = schemes.step_of(npc)
        assert step is not None
        scope = schemes.scope_of(plot)
        room_id = scope.room_id(step.meet) if step.meet else plot.room_id
        if not room_id or world.resource(realm.Places).watched(room_id):
            schemes.end(npc, "failed", "there was nowhere to go unseen")
            continue
        realm.teleport(world, npc, room_id)
        if witness := onlooker(scope, step):
            schemes.set_back(npc, f"{realm.the(witness)} was there to see")
        else:
            world.resource(minds.Trails).backdate(npc, int(step.minutes * TICKS_PER_HOUR / 60), start)
            schemes.do_step(npc)
    if realm.room_id_of(npc):
        realm.teleport(world, npc, start)
