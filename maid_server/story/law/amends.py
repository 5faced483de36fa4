"""The ways back for a player who has done wrong, and the ways round for one who means to go on."""

from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity, Refusal, World, to_ticks
from maid_server.engine.text import capital, counted
from maid_server.story import talk
from maid_server.story.law import custody, offices
from maid_server.story.law.cases import Docket, Stage, Trial
from maid_server.story.law.court import hearing, oaths
from maid_server.story.law.court.motives import Motive, give_motive
from maid_server.story.law.court.sitting import Sitting, sitting_of
from maid_server.story.law.court.verdicts import enter_conviction
from maid_server.story.law.custody import SERVING, CustodyComponent, custody_of
from maid_server.story.law.specs import crimes_of
from maid_server.story.law.telling import advise, narrate
from maid_server.story.law.watch import arrests, charges
from maid_server.story.law.watch.reporting import officer_beside

TICKS_A_COIN: Final = to_ticks(5)
"""How much of a sentence one coin buys off."""
ODDS_OF_ESCAPE: Final = 0.4
ESCAPE_PAUSE_TICKS: Final = to_ticks(8)
INCORRUPTIBLE: Final = frozenset(("dutiful", "pious"))
VENAL: Final = frozenset(("greedy", "light_fingered", "lazy"))
PRICE: Final = 20
VENAL_PRICE: Final = 8
GUARDS_BLINDNESS_HOURS: Final = 6


def require_officer(world: World, player: Entity, to_do: str) -> Entity:
    officer = officer_beside(world, player)
    if officer is None:
        raise Refusal(f"There is nobody of the watch here to {to_do}. Try 'find the watch'.")
    return officer


def surrender(world: World, player: Entity) -> None:
    if custody_of(player) is not None:
        raise Refusal("You are in custody already.")
    if not arrests.warrants_for(world, player):
        raise Refusal("The watch has no warrant for you.")
    fight = player.try_peek(realm.FightingComponent)
    foe = world.entities.get(fight.opponent_id) if fight else None
    if foe is not None and not autonomy.is_guard(world, foe):
        raise Refusal("Not in the middle of a fight! You could 'flee'.")
    officer = foe or require_officer(world, player, "surrender to")
    if foe is not None:
        realm.break_off(world, player)
    narrate(world, player, "{a} {a:hold} out both wrists to {g}.", a=player, g=officer)
    arrests.arrest(world, officer, player)


def pay(world: World, player: Entity) -> None:
    """Settle petty charges with no hearing, or buy off the rest of a sentence."""
    held = custody_of(player)
    if held is not None and held.hold in SERVING:
        price = offices.fine_of(world, held.ticks_left / TICKS_A_COIN, player)
        realm.spend(player, price)
        narrate(world, player, "{a} {a:pay} {coins} to be let off the rest.", a=player, coins=counted(price, "coin"))
        custody.finish_sentence(world, player)
        return
    sitting = sitting_of(world)
    if sitting is not None and sitting.accused_id == player.id and sitting.turns:
        raise Refusal("It is too late to settle. To own up and be let off half, 'apologise'.")
    docket = world.resource(Docket)
    cases = arrests.warrants_for(world, player) + docket.against(player.id, Stage.ARRESTED)
    if not cases:
        raise Refusal("You owe the law nothing.")
    price_asked = arrests.price_to_settle(world, player, cases)
    if price_asked is None:
        crimes = arrests.crimes_in_words(world, cases)
        raise Refusal(f"Coin will not settle {crimes}. You can 'surrender', and be heard.")
    officer = require_officer(world, player, "pay")
    realm.spend(player, price_asked)
    narrate(world, player, "{a} {a:count} out {coins} to {g}.", a=player, g=officer, coins=counted(price_asked, "coin"))
    talk.say(world, officer, "law_settled", player)
    custody.release(world, player)
    player.remove(arrests.ChallengedComponent)
    autonomy.call_off(world, officer, arrests.Hunt.name)
    for case in cases:
        case.accused_id = player.id
        case.trials.append(Trial(player.id, officer.id, world.clock.tick, guilty=True))
        case.ending = "settled with the watch, with no hearing"
        charges.return_exhibits(world, case)
        _give_back(world, player, case.victim_id)
        enter_conviction(world, player, case)
        docket.move(case, Stage.CONVICTED)
        custody.atone_for(world, case, player)
    advise(world, player, "Your debt is paid.")


def _give_back(world: World, player: Entity, victim_id: str) -> None:
    victim = world.entities.get(victim_id)
    for item in realm.all_things_in(world, player):
        if victim is not None and item.peek(realm.HeldComponent).stolen_from == victim.id:
            owner = realm.own_name(victim)
            narrate(world, player, "{a} {a:give} up {item:the}, for {owner}.", a=player, item=item, owner=owner)
            realm.transfer(world, item, victim)


def plead_guilty(world: World, player: Entity) -> None:
    if player.peek(CustodyComponent).hold in SERVING:
        raise Refusal("It is late for that. You can 'pay' your way out, or wait.")
    scene = oaths.scene_before(world, player)
    if scene.accused is not player:
        raise Refusal("Save it for your own hearing.")
    if scene.sitting.has_confessed:
        raise Refusal("The court has heard you.")
    narrate(world, player, "{a} {a:own} to it, and {a:ask} the court's pardon.", a=player)
    hearing.confess(scene)
    world.state(Sitting).next_at = min(scene.sitting.next_at, world.clock.tick + hearing.LINE_TICKS)


def apologise_to(world: World, player: Entity, npc: Entity) -> None:
    """Own up to somebody. For petty wrongs, coin and the goods make an end of it, unless there has been an arrest."""
    realm.beside(player, npc)
    realm.check_awake(npc)
    if realm.disguise_of(player):
        raise Refusal("An apology means nothing from behind a disguise.")
    knowledge = world.resource(minds.KnowledgeManager)
    known = [*knowledge.mind(npc.id).about(player.id), *knowledge.mind(player.id).about(player.id)]
    believed = (belief.claim for belief in known if belief.confidence >= minds.ACCEPTED)
    done_to_them = [claim for claim in dict.fromkeys(believed) if claim.victim == npc.id and claim.valence < 0]
    wrongs = [claim for claim in done_to_them if not claim.atoned]
    narrate(world, player, "{a} {a:apologise} to {b:the}.", a=player, b=npc)
    if not done_to_them:
        talk.say(world, npc, "law_nothing_to_forgive", player)
        return
    if not wrongs:
        _let_bygones_be(world, player, npc, done_to_them[0])
        return
    predicates = {claim.predicate for claim in wrongs}
    crimes = [crime for crime in crimes_of(world).values() if crime.predicate in predicates]
    if any(crime.settle is None for crime in crimes):
        talk.say(world, npc, "law_unforgiven", player)
        advise(world, player, "That is too grave for words. A sentence served would end it: 'surrender' to the watch.")
        return
    price = sum(crime.settle or 0 for crime in crimes)
    if price > realm.coins_of(player):
        talk.say(world, npc, "law_amends_wanted", player, coins=counted(price, "coin"))
        return
    if price:
        realm.pay(player, npc, price)
        narrate(world, player, "{a} {a:count} {coins} into {b:'s} hand.", a=player, b=npc, coins=counted(price, "coin"))
    _give_back(world, player, npc.id)
    talk.say(world, npc, "law_forgiven", player)
    docket = world.resource(Docket)
    for claim in wrongs:
        minds.atone(world, claim)
        case = docket.covering(claim)
        if case is not None and case.stage in (Stage.OPEN, Stage.WANTED) and case.accused_id in ("", player.id):
            custody.atone_for(world, case, player)
            charges.drop(world, case, f"{realm.own_name(npc)} has had amends, and withdraws the complaint")
            advise(world, player, f"Case {case.number} is dropped.")


def _let_bygones_be(world: World, player: Entity, npc: Entity, wrong: minds.Claim) -> None:
    """Once the law has been paid, an apology ends what ill will is left. It never makes a friend."""
    talk.say(world, npc, "law_paid_for", player, fact=minds.word(world, wrong, npc.id, player.id, place=False))
    relationships = world.resource(minds.Relationships)
    friendliness = relationships.friendliness(npc.id, player.id)
    if friendliness < 0:
        relationships.move(npc.id, player.id, -friendliness, 0)
        advise(world, player, capital(f"{realm.the(npc)} no longer bears you a grudge."))


def bribe(world: World, player: Entity, npc: Entity, coins: int | None) -> None:
    """Buy a witness's silence, a guard's blindness or a magistrate's mercy. One who refuses has seen a crime."""
    room_id = realm.beside(player, npc)
    realm.check_awake(npc)
    if not minds.is_npc_with_mind(npc):
        raise Refusal(capital(f"{realm.the(npc)} has no say in the law."))
    if coins is None:
        raise Refusal(f"Offer how much? A grasping sort might take {VENAL_PRICE} coins; most would want {PRICE}.")
    if coins > realm.coins_of(player):
        raise Refusal(f"You have only {counted(realm.coins_of(player), 'coin')}.")
    narrate(world, player, "{a} {a:lean} close to {b:the}, and something clinks.", a=player, b=npc)
    observation = world.resource(minds.KnowledgeObservationSystem)
    if not INCORRUPTIBLE.isdisjoint(npc.tags):
        talk.say(world, npc, "law_bribe_refused", player)
        observation.observe(player.id, "tried_to_bribe", npc.id, room_id)
        return
    price = PRICE
    if not VENAL.isdisjoint(npc.tags):
        price = VENAL_PRICE
    if coins < price:
        talk.say(world, npc, "law_bribe_too_small", player, private=True)
        return
    realm.pay(player, npc, coins)
    talk.say(world, npc, "law_bribe_taken", player, private=True)
    if deed := observation.observe(player.id, "bribed", npc.id, room_id, witness_ids=[npc.id]):
        world.resource(minds.KnowledgeManager).set_secret(npc.id, deed)
    _earn_the_bribe(world, player, npc)


def _earn_the_bribe(world: World, player: Entity, npc: Entity) -> None:
    sitting = sitting_of(world)
    name = capital(realm.the(npc))
    seen_as = realm.seen_id(player, npc)
    if sitting is not None and sitting.magistrate_id == npc.id and sitting.accused_id == player.id:
        world.state(Sitting).is_bribed = True
        advise(world, player, f"{name} must still judge by what is sworn, but will halve the sentence.")
    elif not autonomy.is_guard(world, npc):
        give_motive(world, npc, Motive.SILENCE, seen_as, "it was bribed")
        advise(world, player, f"For four days {realm.the(npc)} will report nothing of you, and swear to nothing.")
    else:
        give_motive(world, npc, Motive.SILENCE, seen_as, "it was bribed", GUARDS_BLINDNESS_HOURS)
        player.remove(arrests.ChallengedComponent)
        held = custody_of(player)
        if held is not None and held.hold in SERVING:
            custody.finish_sentence(world, player)
        elif held is not None and not (sitting and sitting.accused_id == player.id and sitting.turns):
            arrests.let_go_unheard(world, player, hours=0.5)
        advise(world, player, f"{name} will look the other way for a few hours. The rest of the watch will not.")


def try_to_escape(world: World, player: Entity) -> None:
    held = custody_of(player)
    if held is None:
        raise Refusal("Nobody is keeping you. To get out of a fight, 'flee'.")
    if held.hold not in SERVING or held.arrives_by:
        raise Refusal("Not with every eye on you.")
    watching = [guard for guard in autonomy.guards_in(world, held.room_id) if arrests.would_act(world, guard, player)]
    if watching:
        raise Refusal(f"Not while {realm.the(watching[0])} is watching.")
    realm.exert(world, player, ESCAPE_PAUSE_TICKS)
    if world.chance("escapes").random() >= ODDS_OF_ESCAPE:
        narrate(world, player, "{a} {a:work} at the lock. It gives a little, and no more.", a=player)
        return
    narrate(world, player, "The lock gives, and {a} {a:are} out!", a=player)
    advise(world, player, "Your debt is unpaid, and the watch will want you for this too.")
    arrests.escape(world, player)


def pardon(world: World, holder: Entity, person: Entity) -> None:
    """Use this term's one pardon."""
    offices.require_office(world, holder)
    if world.root.peek_or_blank(offices.OfficeComponent).has_pardoned:
        raise Refusal("You have given your one pardon for this term.")
    set_free(world, person, f"pardoned by {realm.own_name(holder)}")
    world.state(offices.OfficeComponent).has_pardoned = True


def set_free(world: World, person: Entity, why: str) -> None:
    """End every charge against somebody, and any sentence."""
    docket = world.resource(Docket)
    cases = [*docket.against(person.id, Stage.WANTED), *docket.against(person.id, Stage.ARRESTED)]
    if not cases and custody_of(person) is None:
        raise Refusal(f"The law has nothing against {realm.own_name(person)}.")
    for case in cases:
        custody.atone_for(world, case, person)
        charges.drop(world, case, why)
    custody.finish_sentence(world, person)
