"""Mysteries other than the opening burglary, each played from its offer to its pay."""

from maid_server import minds, realm, rules
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story import journal, law, plots
from maid_server.story.law.following import is_waiting
from tests.story.errands.test_mystery_errand import Burglary
from tests.support.errands import visit


def at(burglary, npc, *lines):
    realm.wake(burglary.world, npc)
    return visit(burglary.game, burglary.alba, npc.id, *(line.format(realm.own_name(npc)) for line in lines))


def bystander(burglary, *, shop=False):
    others = [npc for npc in burglary.world.having(realm.NPCComponent).values() if plots.can_take_part(npc)]
    others = [npc for npc in others if npc not in (burglary.victim, burglary.thief, *law.officers(burglary.world))]
    return next(npc for npc in others if npc.has(realm.ShopComponent) == shop)


def test_taking_up_a_mystery_sets_others_afoot():
    burglary = Burglary()
    begun = burglary.game.record(plots.SchemeEvent)
    burglary.take_it_on()
    assert {"whisper", "spoil"} <= {event.scheme for event in begun}


def test_somebody_who_was_framed_asks_for_the_real_name_and_takes_it_to_the_watch():
    burglary = Burglary()
    world = burglary.world
    framed = bystander(burglary)
    blame = minds.naming(world, burglary.theft, framed.id)
    burglary.knowledge.witness(burglary.guard.id, blame)
    minds.tell(world, burglary.guard.id, framed.id, blame)
    burglary.game.tick(2)
    assert "find out who really stole" in at(burglary, framed, "talk {}", "accept")
    assert "Do the clues fit" in burglary.alba.do("errands")
    burglary.alba.go_to(burglary.theft.place)
    burglary.alba.do("investigate")
    assert "Ask who else fits the clues" in burglary.alba.do("errands")
    burglary.knowledge.find_out(burglary.knowledge.mind(burglary.alba.id), burglary.charge, "@a confession", 0.9)
    assert "pays you" in at(burglary, framed, "talk {}", "1")


def test_goods_are_followed_through_the_shop_that_bought_them():
    burglary = Burglary()
    world = burglary.world
    burglary.take_it_on()
    fence = bystander(burglary, shop=True)
    burglary.game.tick(TICKS_PER_HOUR // 10)
    realm.teleport(world, burglary.thief, realm.room_id_of(fence))
    sale = {"news": {"subject": "self", "predicate": "sold_off", "object": burglary.theft.object, "other": fence.id}}
    rules.perform([rules.Effect.read(sale)], rules.Scope.of(world, burglary.thief))
    assert " sold " in at(burglary, fence, "question {}")
    number = len(journal.journal_of(world, burglary.alba.id))
    assert "I know that you sold" in at(burglary, burglary.thief, f"confront {{}} with {number}")
    assert "You would need cause" not in at(burglary, burglary.thief, "search {}")


def test_nobody_is_tried_for_an_errands_crime_while_its_player_is_away():
    burglary = Burglary()

    burglary.knowledge.witness(burglary.guard.id, burglary.theft)
    burglary.game.tick(2)
    burglary.take_it_on()
    burglary.game.dismiss(burglary.alba.entity)
    assert is_waiting(burglary.world, burglary.have_the_watch_solve_it())


def test_a_client_who_turns_out_to_be_the_thief_can_be_told_so():
    burglary = Burglary()
    world = burglary.world
    client = bystander(burglary)
    blame = minds.naming(world, burglary.theft, client.id)
    burglary.knowledge.witness(burglary.guard.id, blame)
    minds.tell(world, burglary.guard.id, client.id, blame)
    burglary.game.tick(2)
    at(burglary, client, "talk {}", "accept")
    assert "Close the case" not in at(burglary, client, "talk {}")
    burglary.knowledge.find_out(burglary.knowledge.mind(burglary.alba.id), blame, "@a confession", 0.9)
    assert "after all" in burglary.alba.do("errands")
    assert "any name but that one" in at(burglary, client, "talk {}", "1")
    assert "after all" not in burglary.alba.do("errands")


def test_a_slander_that_is_no_longer_news_can_still_be_confessed_and_named():
    burglary = Burglary()
    world, knowledge, alba = burglary.world, burglary.knowledge, burglary.alba
    liar, dupe, party = burglary.thief, burglary.victim, bystander(burglary)
    slander = knowledge.drafts.deed(liar.id, "slandered", party.id)
    knowledge.witness(liar.id, slander)
    knowledge.claims.retire(slander)
    tale = knowledge.drafts.deed(party.id, "threatened", dupe.id)
    minds.assert_to(world, dupe, alba.entity, tale, -1.0)
    journal.journal_of(world, alba.id).hear(tale, burglary.guard.id, 0.6, liar.id)
    assert "You put it about" in at(burglary, liar, f"confront {{}} with {realm.own_name(dupe)}")
    assert f"{realm.own_name(liar)} spread lies about" in alba.do("journal")
