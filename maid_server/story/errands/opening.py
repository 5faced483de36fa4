"""Seeing that every newcomer has something to find out.

If nobody within a newcomer's hearing is asking for an errand that has `staged_by`, a villager with cause to plays that
scheme out at once, unseen. It is a real deed, with a doer and traces. Newcomers share it until it is solved.
The lightest such errand is the newcomer's. The others follow one at a time, each no oftener than pacing allows.
"""

from typing import Final

from maid_server import autonomy, minds, realm, rules
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Component, Entity, World
from maid_server.minds import DiscoverySystem
from maid_server.minds.perception.trails import rooms_on_the_way
from maid_server.story import plots, talk
from maid_server.story.errands.offers import Offer, Offers, errands_of
from maid_server.story.errands.records import record_of
from maid_server.story.plots.schemes.course import Schemes
from maid_server.story.plots.schemes.state import PacingComponent, SchemeComponent

STAGING_GAP: Final = 2 * TICKS_PER_HOUR
"""However many players are made, the village suffers no more than one such crime in this time."""
RETRY_GAP: Final = TICKS_PER_HOUR // 6
CALL_TICKS: Final = TICKS_PER_HOUR
KEPT_TICKS: Final = 6 * TICKS_PER_HOUR
"""How long it is kept for a newcomer who has not yet taken it up."""
MOST_TRIES: Final = 12
CHOOSY_TRIES: Final = 5
"""For so many, only a doer whose alibi could be broken will do."""
ROUNDS: Final = 3
"""Having cause is partly chance, so each villager is thought of more than once."""


class OpeningComponent(Component):
    next_tick: int = 0
    """When another crime may be staged."""
    caller_id: str = ""
    called_at: int | None = None
    """The last victim who came to where newcomers begin, to ask for help, and when they set out."""


def first_lead(world: World, player: Entity) -> Offer | None:
    """The errand that a newcomer is pointed to. If it is a mystery its giver comes to ask, to spare them a hunt."""
    see_to_a_mystery(world, player)
    leads = world.resource(Offers).leads(player)
    if not leads:
        return None
    lead = next((each for each in leads if calling_place(world, each.giver)), leads[0])
    called_at = world.peek_state(OpeningComponent).called_at
    if lead.errand.staged_by and (called_at is None or world.clock.tick - called_at >= STAGING_GAP):
        _call(world, lead)
    return lead


def calling_place(world: World, npc: Entity) -> str | None:
    """The room to which this villager has come to ask for help, or is coming."""
    state = world.peek_state(OpeningComponent)
    if state.called_at is None or state.caller_id != npc.id or world.clock.tick - state.called_at > CALL_TICKS:
        return None
    return realm.world_spec(world).start_room if realm.is_at_liberty(npc) else None


def _call(world: World, lead: Offer) -> None:
    state = world.state(OpeningComponent)
    state.caller_id = lead.giver.id
    state.called_at = world.clock.tick
    realm.wake(world, lead.giver)
    going = {"send": realm.world_spec(world).start_room, "minutes": 60, "reason": "looking for somebody who will help"}
    rules.perform_soon([rules.Effect.read(going)], lead.scope)


def dismiss_caller(world: World, giver: Entity) -> None:
    """Somebody who came to ask for help goes back to their day once they have it."""
    if calling_place(world, giver):
        world.state(OpeningComponent).caller_id = ""
        autonomy.call_off(world, giver, "move_to")


def see_to_a_mystery(world: World, player: Entity) -> None:
    if world.clock.tick < world.peek_state(OpeningComponent).next_tick or realm.room_id_of(player) is None:
        return
    offers = world.resource(Offers)
    schemes = world.resource(Schemes).specs
    kinds = [(quest, schemes[each.staged_by]) for quest, each in reversed(offers.kinds()) if each.staged_by in schemes]
    if any(each.quest_id == quest.quest_id for each in errands_of(world, player) for quest, _ in kinds):
        return
    untried = [(quest, scheme) for quest, scheme in kinds if quest.quest_id not in record_of(player).kinds_taken]
    is_newcomer = len(untried) == len(kinds)
    for quest, scheme in untried[:1] if is_newcomer else untried:
        if any(lead.quest is quest for lead in offers.leads(player)):
            return
        begun_at = world.peek_state(PacingComponent).last_begun.get(scheme.scheme_id)
        if not is_newcomer and begun_at and world.clock.tick - begun_at < scheme.apart_days * TICKS_PER_DAY:
            continue
        world.state(OpeningComponent).next_tick = world.clock.tick + RETRY_GAP
        if victim := _stage(world, scheme.scheme_id, offers.neighbours(player)):
            world.state(OpeningComponent).next_tick = world.clock.tick + STAGING_GAP
            if not is_newcomer:
                world.state(PacingComponent).last_begun[scheme.scheme_id] = world.clock.tick
            offers.offer_to(player, victim, afresh=True)
            return


def _stage(world: World, scheme_id: str, neighbours: list[Entity]) -> Entity | None:
    """Gives the victim, if one of these people has missed something."""
    places = world.resource(realm.Places)
    unwatched = [npc for npc in neighbours if not places.players_in(realm.room_id_of(npc) or "")]
    world.chance("opening").shuffle(unwatched)
    for npc in neighbours:
        world.resource(minds.Trails).give_a_past(npc)
    tries = 0
    for npc in unwatched * ROUNDS:
        if not plots.start_scheme(world, npc, scheme_id):
            continue
        tries += 1
        if tries <= CHOOSY_TRIES and not _would_be_noticed(world, npc):
            world.resource(Schemes).end(npc, "failed", "it thought better of it")
            continue
        plots.play_out(world, npc)
        discovery = world.resource(DiscoverySystem)
        for victim in neighbours:
            if theft := discovery.miss_now(victim):
                minds.keep_fresh(world, theft, world.clock.tick + KEPT_TICKS)
                return victim
        if tries >= MOST_TRIES:
            break
    return None


def _would_be_noticed(world: World, schemer: Entity) -> bool:
    """Whether anybody is placed to miss them, or to see them on their way to the scene."""
    plot = schemer.try_peek(SchemeComponent)
    if plot is None or not plot.room_id:
        return True
    way = rooms_on_the_way(world, realm.room_id_of(schemer) or "", plot.room_id)
    return any(each is not schemer for room_id in way for each in talk.onlookers(world, room_id, 2))
