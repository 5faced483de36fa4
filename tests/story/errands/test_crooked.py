"""A villain's work, hard words, and fighting a slander."""

import re
from pathlib import Path

import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY
from maid_server.rules.variables import set_variable, variables_of
from maid_server.story.errands.offers import Offers
from tests.support.errands import GREEN, renown, visit
from tests.support.game import Game


def believes(game, npc_id, subject_id, predicate):
    held = minds.beliefs_about(game.world, npc_id, subject_id)
    return any(each.claim.predicate == predicate and each.confidence >= minds.ACCEPTED for each in held)


def hire(game, jobs_done, quest_id):
    """Silas, who hates Osk, hires Alba on the first day that he asks."""
    game.world.resource(minds.Relationships).set("cheat", "suitor", -60, -60)
    alba = game.join("Alba")
    set_variable(alba.entity, "crooked", jobs_done)
    for _ in range(20):
        offer = game.world.resource(Offers).offer_to(alba.entity, game["cheat"], afresh=True)
        if offer and offer.quest.quest_id == quest_id:
            assert "You agree to" in visit(game, alba, "cheat", "talk silas", "accept")
            return alba
        game.world.clock.epoch += TICKS_PER_DAY
    raise AssertionError(f"{quest_id} was never asked")


def test_an_honest_stranger_is_not_asked(game):
    game.world.resource(minds.Relationships).set("cheat", "suitor", -60, -60)
    assert "not particular" not in game.join("Alba").do("errands")


@pytest.mark.parametrize("way", ["1", "2", "3"])
def test_a_tale_ends_a_friendship_and_leads_to_worse(game, way):
    alba = hire(game, 1, "spread_tale")
    assert "Go back to Silas" in visit(game, alba, "beloved", "talk wren", way)
    assert "pays you" in visit(game, alba, "cheat", "look")
    assert game.world.resource(minds.Relationships).tie("beloved", "suitor").friendliness < 40
    assert variables_of(alba.entity)["crooked"] == 2
    assert renown(game, alba).infamy > 0


def test_a_giver_can_be_sold_out(game):
    alba = hire(game, 1, "spread_tale")
    visit(game, alba, "suitor", "talk osk", "1")
    assert believes(game, "suitor", "cheat", "plotted_against")
    assert "Your errands" not in alba.do("errands")


@pytest.mark.parametrize(("way", "is_a_threat"), [("1", True), ("2", True), ("3", False)])
def test_fear_may_be_real_or_acted(game, way, is_a_threat):
    alba = hire(game, 2, "put_in_fear")
    shown = visit(game, alba, "suitor", "talk osk", way)
    assert "pays you" in shown + visit(game, alba, "cheat", "look")
    assert believes(game, "suitor", alba.id, "threatened") == is_a_threat


@pytest.mark.parametrize(("way", "is_sold_out"), [("1", False), ("2", True)])
def test_a_pocket_job_can_be_acted_or_sold(game, way, is_sold_out):
    alba = hire(game, 3, "lighten_purse")
    shown = visit(game, alba, "suitor", "talk osk", way) + visit(game, alba, "cheat", "look")
    assert ("Silas pays you" in shown) != is_sold_out
    assert believes(game, "suitor", "cheat", "plotted_against") == is_sold_out
    assert "Your errands" not in alba.do("errands")


def test_a_frame_ends_in_a_false_charge(game):
    alba = hire(game, 4, "plant_goods")
    shown = visit(game, alba, "suitor", "talk osk", "1")
    assert "pays you" in shown + visit(game, alba, "cheat", "look")
    assert believes(game, "cheat", "suitor", "stole")


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        ("insult maud", "insulted"),
        ("talk maud you are a thief and a fool", "insulted"),
        ("threaten maud", "threatened"),
    ],
)
def test_hard_words_are_remembered(game, line, deed):
    alba = game.join("Alba")
    visit(game, alba, "keeper", line)
    assert believes(game, "keeper", alba.id, deed)


def test_somebody_can_be_called_a_liar(game):
    visit(game, game.join("Alba"), "keeper", "tell maud that jory is a liar")
    assert believes(game, "keeper", "debtor", "is_liar")


def test_a_slander_is_brought_home_only_before_one_who_knows_better(game):
    alba = game.join("Alba")
    bran = game.join("Bran")
    visit(game, bran, "keeper", "tell maud that alba robbed jory")
    assert "'refute 1'" in visit(game, alba, "keeper", "ask maud about me")
    assert "began with Bran" in visit(game, alba, "keeper", "refute 1")
    assert not believes(game, "keeper", bran.id, "defamed")
    game.tick(12)
    assert "knows it for slander" in visit(game, alba, "debtor", "refute 1")
    assert believes(game, "debtor", bran.id, "defamed")


def test_nobody_asks_a_favour_of_their_slanderer(game):
    alba = game.join("Alba")
    assert "debt" in alba.do("errands")
    visit(game, alba, "keeper", "tell maud that you robbed jory")
    assert "debt" not in alba.do("errands")


def test_a_plain_threat_puts_in_fear_one_who_will_not_talk(game):
    alba = hire(game, 2, "put_in_fear")
    game.world.resource(minds.Relationships).set("suitor", alba.id, -100, -100)
    shown = visit(game, alba, "suitor", "threaten osk")
    assert "pays you" in shown + visit(game, alba, "cheat", "look")


def test_a_slanderer_is_confronted_and_the_tale_is_then_settled(game):
    alba = game.join("Alba")
    bran = game.join("Bran")
    visit(game, bran, "keeper", "tell maud that alba robbed jory")
    alba.go_to(realm.room_id_of(bran.entity))
    assert "trace no tale" in alba.do("confront bran")
    visit(game, alba, "keeper", "ask maud about me")
    bran.go_to(realm.room_id_of(game["debtor"]))
    assert "It was you who put it about" in visit(game, alba, "debtor", "confront bran")
    assert believes(game, "debtor", bran.id, "defamed")
    assert "robbed" not in alba.do("refute")


def test_refuting_sends_nobody_to_a_witness_who_could_not_deny_it(game):
    alba = game.join("Alba")
    visit(game, game.join("Bran"), "keeper", "tell maud that alba slandered jory")
    visit(game, alba, "keeper", "ask maud about me")
    assert "only your word" in visit(game, alba, "keeper", "refute 1")


def test_nobody_takes_a_strangers_word_that_they_were_insulted(game):
    alba = game.join("Alba")
    visit(game, game.join("Bran"), "debtor", "tell jory that alba insulted you")
    assert not believes(game, "debtor", alba.id, "insulted")


def test_a_candidate_is_still_offered_crooked_work():
    game = Game(Path("content"))
    game.tick(TICKS_PER_DAY // 2)
    alba = game.join("Alba")
    set_variable(alba.entity, "crooked", 1)
    alba.do("stand for reeve")
    game.tick(TICKS_PER_DAY // 24)
    listed = alba.do("errands")
    assert "where you stand" in listed
    assert "not particular" in listed


def test_refuting_sends_nobody_to_find_a_witness_who_is_there(game):
    alba = game.join("Alba")
    visit(game, alba, "debtor", "threaten jory")
    game.tick(12)
    visit(game, alba, "debtor", "ask jory about me")
    number = re.search(r"(\d+)  You threatened", alba.do("journal"))[1]
    assert "does not bear you out" in visit(game, alba, "debtor", f"refute {number}")


def test_nobody_can_deny_what_is_said_behind_their_back(game):
    visit(game, game.join("Alba"), "keeper", "tell maud that jory spread lies about maud")
    assert believes(game, "keeper", "debtor", "slandered")


def test_a_secret_is_told_only_to_a_friend(game):
    alba = game.join("Alba")
    assert "[Journal" not in visit(game, alba, "suitor", "ask osk about secrets")
    game.world.resource(minds.Relationships).set("suitor", alba.id, 100, 100)
    assert "[Journal" in visit(game, alba, "suitor", "ask osk about secrets")


def test_an_errand_cannot_be_given_up_and_taken_again_for_what_its_talks_pay(game):
    alba = hire(game, 2, "put_in_fear")
    alba.go_to(realm.room_id_of(game["suitor"]))
    alba.do("talk osk")
    assert "You receive 8 coins" in alba.do("2")
    assert "You give up" in alba.do("abandon")
    alba.go_to(realm.room_id_of(game["cheat"]))
    for _ in range(4):
        alba.do("talk silas")
        assert "in fear" not in alba.do("accept")
        alba.do("abandon")


def test_listing_levers_does_not_see_through_a_hood(tmp_path):
    (tmp_path / "green.yaml").write_text(GREEN.read_text())
    (tmp_path / "hood.yaml").write_text("items: [{item_id: hood, name: a hood, slot: head, disguise: a hooded figure}]")
    game = Game(tmp_path)
    alba = game.join("Alba")
    visit(game, alba, "keeper", "tell maud that jory robbed osk")
    assert "robbed" in visit(game, alba, "debtor", "blackmail jory")
    realm.wear(game.world, game["debtor"], realm.make_item(game.world, "hood", game["debtor"]))
    alba.go_to(realm.room_id_of(game["debtor"]))
    shown = alba.do("blackmail figure")
    assert shown == "The hooded figure turns away without a word."
    assert "Jory" not in shown


def test_one_lie_is_one_slander_for_as_long_as_it_is_told(game):
    alba = game.join("Alba")
    bran = game.join("Bran")
    visit(game, bran, "keeper", "tell maud that alba blackmailed jory")
    visit(game, alba, "keeper", "ask maud about me")
    assert "knows it for slander" in visit(game, alba, "debtor", "refute 1")
    claims = game.world.resource(minds.KnowledgeManager).claims
    [tale] = claims.alike(alba.id, "blackmailed", "debtor")
    [slander] = claims.alike(bran.id, "defamed", alba.id)
    assert slander.expires >= tale.expires


def test_a_shopkeeper_pays_only_a_scoundrel_and_only_now_and_then(tmp_path):
    (tmp_path / "green.yaml").write_text(GREEN.read_text())
    (tmp_path / "shop.yaml").write_text("npcs: [{npc_id: grocer, name: Gil, room: mill, coins: 40, shop: {}}]")
    game = Game(tmp_path)
    assert "name of a Scoundrel" in visit(game, game.join("Alba"), "grocer", "extort gil")

    (tmp_path / "ranks.yaml").write_text("ranks: [{rank_id: scoundrel, side: infamy, title: Scoundrel, points: 0.01}]")
    game = Game(tmp_path)
    alba = game.join("Alba")
    visit(game, alba, "debtor", "threaten jory")
    game.tick(40)
    assert "no shop" in visit(game, alba, "debtor", "extort jory")
    assert "You receive" in visit(game, alba, "grocer", "extort gil", "2")
    assert believes(game, "grocer", alba.id, "blackmailed")
    assert "a few days" in alba.do("extort gil")


def test_a_shopkeeper_pays_a_rogue_who_is_known_to_hurt_people(tmp_path):
    (tmp_path / "green.yaml").write_text(GREEN.read_text())
    (tmp_path / "shop.yaml").write_text("npcs: [{npc_id: grocer, name: Gil, room: mill, coins: 40, shop: {}}]")
    (tmp_path / "ranks.yaml").write_text("ranks: [{rank_id: rogue, side: infamy, title: Rogue, points: 0.01}]")
    game = Game(tmp_path)
    alba = game.join("Alba")
    visit(game, alba, "debtor", "threaten jory")
    game.tick(40)
    assert "worse of you first" in visit(game, alba, "grocer", "extort gil")
    knowledge = game.world.resource(minds.KnowledgeManager)
    knowledge.witness("grocer", knowledge.claim(alba.id, "attacked", "debtor"))
    assert "You receive" in visit(game, alba, "grocer", "extort gil", "1")


@pytest.fixture
def shop(tmp_path):
    """Gil has offered to pay Alba, a Scoundrel, for a quiet life."""
    (tmp_path / "green.yaml").write_text(GREEN.read_text())
    (tmp_path / "shop.yaml").write_text("npcs: [{npc_id: grocer, name: Gil, room: mill, coins: 40, shop: {}}]")
    (tmp_path / "ranks.yaml").write_text("ranks: [{rank_id: scoundrel, side: infamy, title: Scoundrel, points: 0.01}]")
    game = Game(tmp_path)
    alba = game.join("Alba")
    for _ in range(20):
        visit(game, alba, "debtor", "threaten jory")
        game.tick(40)
        offer = game.world.resource(Offers).offer_to(alba.entity, game["grocer"], afresh=True)
        if offer and offer.quest.quest_id == "buy_peace":
            assert "You agree to" in visit(game, alba, "grocer", "talk gil", "accept")
            return game, alba
        game.world.clock.epoch += TICKS_PER_DAY
    raise AssertionError("Gil never asked")


@pytest.mark.parametrize(("first", "second"), [("talk gil", "extort gil"), ("extort gil", "talk gil")])
def test_a_shopkeeper_does_not_pay_twice_running(shop, first, second):
    game, alba = shop
    assert "You receive" in visit(game, alba, "grocer", first, "1")
    game.tick(8)
    assert "You receive" not in visit(game, alba, "grocer", second, "1")


def test_a_shopkeeper_remembers_an_earlier_wrong(shop):
    game, alba = shop
    knowledge = game.world.resource(minds.KnowledgeManager)
    knowledge.witness("grocer", knowledge.claim(alba.id, "robbed", "grocer"))
    assert "knows you of old" in visit(game, alba, "grocer", "extort gil")
