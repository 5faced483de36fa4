"""Getting a gem onto someone: by force, which they remember, or as a gift between close friends."""

from typing import Final

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, Refusal, World, to_ticks
from maid_server.engine.text import Tone, capital
from maid_server.story import talk
from maid_server.story.gems.stones import RING, GemComponent, GemWorkedEvent, gems_in
from maid_server.story.plots import MENTOR
from maid_server.story.standing import Ranks
from maid_server.view import Audience

HOLD_TICKS: Final = 3 * TICKS_PER_HOUR
PAUSE_TICKS: Final = to_ticks(3)
LEAST_ODDS = 0.05
BEST_ODDS = 0.95
FORCING: Final = "forced_gem_on"


def odds_of_subduing(world: World, captor: Entity, target: Entity) -> float:
    """The captor's share of the strength between them, with their grip. A sleeper is all but certain."""
    if not realm.is_awake(target):
        return BEST_ODDS
    mine, theirs = (
        realm.might(world, body)[0] * body.peek_or_blank(realm.HealthComponent).current for body in (captor, target)
    )
    return max(LEAST_ODDS, min(BEST_ODDS, mine / max(1, mine + theirs) + world.resource(Ranks).perks(captor).grip))


def subdue(world: World, captor: Entity, target: Entity) -> None:
    """Try to overpower someone. Onlookers see it. A disguised player always twists free, as a villager might."""
    realm.require_unconfined(captor)
    room_id = realm.beside(captor, target)
    who = capital(realm.the(target))
    is_masked_player = realm.is_player(target) and target is not captor and realm.disguise_of(target)
    if not minds.is_npc_with_mind(target) and not is_masked_player:
        raise Refusal(f"{who} has no mind that a gem could work on.")
    if MENTOR in target.tags:
        raise Refusal(f"{who} only looks at you, and your hands drop to your sides.")
    if realm.PEACEFUL in world.entities[room_id].tags:
        raise Refusal("Nobody can raise a hand in this place.")
    if target.has(realm.SubduedComponent):
        raise Refusal(f"{who} is already held.")
    if realm.captives_of(world, captor):
        raise Refusal("You have your hands full with one captive. 'release' them first.")
    realm.exert(world, captor, PAUSE_TICKS)
    if not is_masked_player and world.chance("subduing").random() < odds_of_subduing(world, captor, target):
        realm.subdue(world, captor, target, HOLD_TICKS)
        return
    realm.wake(world, target)
    failure = "{a:the} {a:grab} at {b:the}, who twists free."
    world.resource(Audience).narrate(room_id, failure, tone=Tone.DANGER, a=captor, b=target)
    world.resource(minds.KnowledgeObservationSystem).observe(captor.id, "attacked", target.id, room_id)


def on_gift(world: World, event: realm.GiftEvent) -> None:
    """A captive is made to take a gem, a close friend keeps it, and anyone else hands it back."""
    giver, npc, item = (world.entities.get(each or "") for each in (event.giver_id, event.receiver_id, event.item_id))
    if giver is None or npc is None or item is None or not realm.is_player(giver) or not minds.is_npc_with_mind(npc):
        return
    if not any(gems_in(world, item)):
        return
    if npc.has(realm.SubduedComponent):
        _unsee_gift(world, giver, item)
        world.resource(minds.KnowledgeObservationSystem).observe(giver.id, FORCING, npc.id, event.room_id)
    elif world.resource(minds.Relationships).tier(npc.id, giver.id) is not minds.Tier.CLOSE:
        _unsee_gift(world, giver, item)
        realm.transfer(world, item, giver)
        talk.say(world, npc, "gem_refused", giver)
        return
    make_host(world, giver, npc, item)


def make_host(world: World, giver: Entity, npc: Entity, item: Entity) -> None:
    """Have an NPC keep a gem, or a ring with gems in it, that it has been handed."""
    item.get(realm.HeldComponent).worn = RING in item.tags
    for gem in gems_in(world, item):
        if state := gem.try_get(GemComponent):
            state.host_id = npc.id
    npc.mark_lasting()
    world.events.emit(GemWorkedEvent(giver.id, "host"))


def _unsee_gift(world: World, giver: Entity, item: Entity) -> None:
    """What the room took for a kindness was none."""
    knowledge = world.resource(minds.KnowledgeManager)
    for gift in knowledge.claims.alike(giver.id, "gave", item.id)[:1]:
        for holder_id in [each for each in knowledge.claims.holders(gift) if each != giver.id]:
            knowledge.erase(holder_id, gift)
