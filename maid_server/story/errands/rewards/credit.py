"""Whether an errand earns a name as well as coin.

A giver pays on anybody's word, but speaks well of the player only once something besides players' word bears the
story out. A bare word is kept as a promise, which gossip and evidence may later prove or expose.
"""

from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, capital, counted
from maid_server.story import talk
from maid_server.story.errands.records import Promise, edit_record, record_of
from maid_server.view import notify

DECEIT: Final = "lied_to"
FOUND_OUT: Final = 0.15
"""A giver who is left less sure than this feels cheated, whoever brought that about."""
TRUST_EARNED: Final = 25
TRUST_LOST: Final = 50


def give_credit(world: World, giver: Entity, player: Entity, belief: minds.Belief, promise: Promise) -> None:
    """`belief` is the one for which the giver is paying."""
    if _is_borne_out(belief, promise):
        talk.say(world, giver, "errand_proven", player)
        _speak_well(world, giver, player, promise)
    else:
        talk.say(world, giver, "errand_on_trust", player)
        edit_record(player).promises.append(promise)


def settle_promises(world: World, player: Entity) -> None:
    """Settle each promise of which its giver has learnt more. One that is forgotten costs and earns nothing."""
    knowledge = world.resource(minds.KnowledgeManager)
    for promise in list(record_of(player).promises):
        giver = world.entities.get(promise.giver_id)
        belief = knowledge.mind(giver.id).belief(promise.claim_id) if giver else None
        if giver is None or belief is None:
            edit_record(player).promises.remove(promise)
            continue
        sureness = belief.confidence if promise.affirmed else -belief.confidence
        is_exposed = sureness < FOUND_OUT or (sureness < minds.ACCEPTED and _is_contradicted(belief, promise))
        if is_exposed:
            _feel_cheated(world, giver, player)
        elif sureness >= minds.ACCEPTED and _is_borne_out(belief, promise):
            _speak_well(world, giver, player, promise)
            news = f"{realm.own_name(giver)} has learnt that your word was good, and is telling people so."
            notify(world, player.id, capital(news), Tone.GOOD)
        else:
            continue
        edit_record(player).promises.remove(promise)


def _is_borne_out(belief: minds.Belief, promise: Promise) -> bool:
    on_its_side = [origin for origin in belief.origins if (origin.weight > 0) == promise.affirmed]
    return any(origin.tick >= promise.since and not minds.is_player_id(origin.id) for origin in on_its_side)


def _is_contradicted(belief: minds.Belief, promise: Promise) -> bool:
    """By somebody other than the accused, who would deny it either way."""
    against = [origin for origin in belief.origins if (origin.weight > 0) != promise.affirmed]
    return any(origin.tick >= promise.since and origin.id != belief.claim.accused for origin in against)


def _speak_well(world: World, giver: Entity, player: Entity, promise: Promise) -> None:
    room_id = realm.room_id_of(giver) or giver.peek(realm.NPCComponent).home
    witness_ids = None
    if realm.room_id_of(player) != room_id:
        witness_ids = [giver.id]
    observation = world.resource(minds.KnowledgeObservationSystem)
    observation.observe(player.id, promise.service, giver.id, room_id, witness_ids=witness_ids)
    if promise.bonus:
        realm.earn(player, promise.bonus)
        notify(world, player.id, f"You earn {counted(promise.bonus, 'coin')} more, for being proved right.", Tone.GOOD)
    world.resource(minds.Relationships).move(giver.id, player.id, trust=TRUST_EARNED)


def _feel_cheated(world: World, giver: Entity, player: Entity) -> None:
    knowledge = world.resource(minds.KnowledgeManager)
    record = edit_record(player)
    record.sequels = [sequel for sequel in record.sequels if sequel.giver_id != giver.id]
    record.helped = [giver_id for giver_id in record.helped if giver_id != giver.id]
    knowledge.witness(giver.id, knowledge.claim(player.id, DECEIT, giver.id))
    world.resource(minds.Relationships).move(giver.id, player.id, trust=-TRUST_LOST)
    news = f"{realm.own_name(giver)} no longer believes what you were paid for, and is calling you a liar."
    notify(world, player.id, capital(news), Tone.DANGER)
