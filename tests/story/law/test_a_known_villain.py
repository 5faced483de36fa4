"""What a village makes of somebody who has hurt people, and how their victims behave."""

from unittest.mock import patch

from maid_server import autonomy, minds, realm
from maid_server.story import law, talk
from maid_server.story.law.court import testimony
from maid_server.story.law.court.motives import Motive, motive_of
from maid_server.story.law.court.sitting import sitting_of
from maid_server.story.law.custody import Hold, confine
from maid_server.story.law.watch import charges
from tests.story.law.assize import HOUR, Assize, try_for_the_thimble
from tests.story.law.test_verdicts import goods, with_a_warrant


def beats(game, player, victim_id, seen_by):
    observation = game.world.resource(minds.KnowledgeObservationSystem)
    return observation.observe(player.id, "attacked", victim_id, "lane", witness_ids=[victim_id, *seen_by])


def answering(game, npc_id, player):
    return game.world.resource(talk.Conversations).answering(game[npc_id], game[player.id])


def test_dread_adds_up_and_outlasts_the_sentence():
    game = Assize()
    alba = game.join("Alba")
    minds.atone(game.world, beats(game, alba, "wat", ["maud", "hale"]))
    assert [each for each in ("wat", "maud") if minds.opinion(game.world, each, alba.id).cowed] == ["wat"]
    minds.atone(game.world, beats(game, alba, "osk", ["maud", "hale"]))
    assert answering(game, "maud", alba).attitude() == "cowed"
    assert not any(minds.opinion(game.world, each, alba.id).cowed for each in ("hale", "tom"))
    alba.do("go to inn")
    assert "From anybody else, I'd call that talk" in alba.do("threaten maud")


def test_a_victim_passes_on_no_gossip_to_whoever_hurt_them():
    game = Assize()
    alba = game.join("Alba")
    beats(game, alba, "wat", ["maud"])
    assert answering(game, "maud", alba).word_on_player()
    beats(game, alba, "maud", [])
    assert answering(game, "maud", alba).word_on_player() is None


def test_a_fight_wakes_the_room_in_time_to_see_who_began_it():
    game = Assize()
    alba = game.join("Alba")
    alba.do("go to inn")
    for npc_id in ("maud", "tom"):
        realm.sleep(game.world, game[npc_id])
    realm.attack(game.world, game[alba.id], game["maud"])
    for npc_id in ("maud", "tom"):
        assert minds.grievance(game.world, npc_id, alba.id).claim.predicate == "attacked"


def test_a_captive_who_is_let_go_raises_the_alarm():
    game = Assize()
    alba = game.join("Alba")
    alba.do("go to hut")
    actions = game.record(autonomy.NPCActionEvent)
    realm.subdue(game.world, game[alba.id], game["agnes"], 100)
    alba.do("release")
    game.tick(20)
    assert ("agnes", "call_for_help") in [(each.npc_id, each.action) for each in actions]


def test_nobody_takes_a_complaint_to_a_guard_who_is_locked_up():
    game = Assize()
    confine(game.world, game["hale"], Hold.WAITING, "gate").heard_at = 10**7
    entries = game.record(realm.RoomEnterEvent)
    game.theft(seen_by=["agnes"])
    game.until(lambda: game.docket.get(1))
    assert "gate" not in [each.room_id for each in entries if each.entity_id == "agnes"]


def test_a_sleeper_yields_little_and_only_once():
    game = Assize()
    alba = game.join("Alba")
    alba.do("go to hut")
    realm.earn(game["agnes"], 5000)
    before = realm.coins_of(game["agnes"])
    with patch.multiple("maid_server.realm.goods.theft", ODDS_IF_HELPLESS=1, ODDS_IF_WARY=0):
        for _ in range(2):
            game.tick(20)
            realm.wake(game.world, game["agnes"])
            realm.sleep(game.world, game["agnes"])
            alba.do("rob agnes")
    assert before - realm.coins_of(game["agnes"]) == 15
    assert realm.is_awake(game["agnes"])


def test_a_disguised_player_twists_free_as_a_villager_might():
    game = Assize()
    alba, bo = game.join("Alba"), game.join("Bo")
    hood = next(each for each in game.world.entities.values() if each.id.startswith("hood"))
    realm.transfer(game.world, hood, game[bo.id])
    bo.do("wear hood")
    assert "twists free" in alba.do("subdue figure")
    assert not game[bo.id].has(realm.SubduedComponent)


def test_a_bought_alibi_serves_for_one_hearing():
    game = Assize()
    alba = game.join("Alba")
    law.give_motive(game.world, game["maud"], Motive.SHIELD, alba.id, "a favour")
    try_for_the_thimble(alba, works=False)
    game.wait_for(alba, "Maud has sworn for you, and that favour is spent.")
    assert not game.docket.get(1).trials[-1].guilty
    assert motive_of(game.world, game["maud"], alba.id) is None


def test_a_players_unsworn_word_does_not_outweigh_the_goods():
    game, alba, charge = with_a_warrant()
    goods(game, charge)
    game.knowledge.hold(game.knowledge.mind("avery"), charge, [minds.Origin(alba.id, -0.6, alba.id, 0)])
    assert game.verdict().guilty


def test_a_victim_speaks_of_their_own_wrong_before_a_worse_one_done_to_another():
    game = Assize()
    alba = game.join("Alba")
    beats(game, alba, "wat", ["maud"])
    game.knowledge.witness("maud", game.knowledge.claim(alba.id, "tried_to_rob", "maud"))
    assert minds.grievance(game.world, "maud", alba.id).claim.predicate == "tried_to_rob"


def test_a_player_who_was_cleared_is_told_why_they_are_wanted_and_heard_again():
    game = Assize(world={"plots": False, "start_room": "green", "pvp": True})
    alba = game.join("Alba", room="cave")
    tale = game.knowledge.claim(alba.id, "attacked", "tom")
    game.knowledge.find_out(game.knowledge.mind("hale"), tale, "@a torn sleeve", 0.85)
    game.tick(8)
    alba.go_to("gate")
    assert not game.verdict().guilty
    alba.read()
    charges.take_note(game.world, game["hale"], game.knowledge.witness("hale", tale))
    assert "the watch has new evidence" in alba.read()
    alba.go_to(game.room_of("hale"))
    assert "cleared" in game.wait_for(alba, "Say nothing").rsplit(" says, ", 1)[-1]


def test_petty_charges_after_a_hearing_are_saved_up_and_heard_together():
    game = Assize()
    alba = game.join("Alba")
    try_for_the_thimble(alba, works=False)
    first = game.verdict()
    game.until(lambda: not game.hold_of(alba.id) and game.room_of("hale") == "gate", 2 * HOUR)
    alba.go_to(game.room_of("hale"))
    for victim_id in ("tom", "osk"):
        game.world.resource(minds.KnowledgeObservationSystem).observe(alba.id, "cheated", victim_id, "gate")
        game.wait_for(alba, "heard together", 8)
    game.world.clock.tick = first.tick + 12 * HOUR
    alba.go_to(game.room_of("hale"))
    assert game.until(lambda: sitting_of(game.world)).case_numbers == [2, 3]


def test_a_bought_alibi_is_worthless_under_the_same_roof():
    game = Assize()
    alba = game.join("Alba")
    law.give_motive(game.world, game["agnes"], Motive.SHIELD, alba.id, "a favour")
    game.world.resource(minds.KnowledgeObservationSystem).observe(alba.id, "attacked", "tom", "lane", "", ["hale"])
    case = game.until(lambda: game.docket.get(1))
    charge = testimony.charge_in(game.world, case)
    assert not testimony.testimony_of(game.world, game["agnes"], case, charge).origins
    game["lane"].tags |= {realm.OUTDOORS}
    assert testimony.testimony_of(game.world, game["agnes"], case, charge).kind == "alibi"


def test_a_bungler_is_told_the_odds_and_how_to_better_them():
    alba = Assize().join("Alba", room="hut")
    with patch("maid_server.realm.goods.theft.ODDS_BY_DAY", 0.01):
        assert "Your chance was 1%. Night is better" in alba.do("rob agnes")
