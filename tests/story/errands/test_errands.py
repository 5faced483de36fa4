import re
from pathlib import Path

import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR
from maid_server.story import errands, journal, plots
from maid_server.story.gems.stones import cut_gem, gems_of
from maid_server.story.gems.uses.capture import make_host
from tests.support.dale import ensnare, with_gem
from tests.support.errands import GREEN, renown, visit
from tests.support.game import Game

FINISHED = "Errand done: collect what Jory owes."


def take_the_debt(game):
    alba = game.join("Alba")
    assert "Jory has owed me 10 coins" in visit(game, alba, "keeper", "talk maud", "accept")
    return alba


def test_the_truth_earns_coin_and_a_name(audited):
    alba = take_the_debt(audited)
    assert "counts out the money" in visit(audited, alba, "debtor", "talk jory", "1")
    assert FINISHED in visit(audited, alba, "keeper", "talk maud", "1")
    assert realm.coins_of(alba.entity) == 30 + 8
    assert renown(audited, alba).fame > 0


def test_a_lie_earns_coin_alone_and_can_be_found_out(audited):
    game = audited
    alba = take_the_debt(game)
    assert FINISHED in visit(game, alba, "keeper", "tell maud that someone robbed Jory")
    assert realm.coins_of(alba.entity) == 38
    assert renown(game, alba).fame == 0

    lie = game.world.resource(minds.KnowledgeManager).claim(minds.SOMEONE, "robbed", "debtor")
    minds.tell(game.world, "keeper", "debtor", lie)
    game.tick(TICKS_PER_HOUR + 5)
    assert "Maud no longer believes what you were paid for" in alba.read()
    assert renown(game, alba).infamy > 0


def test_a_gem_serves(game):
    alba = take_the_debt(game)
    cut_gem(game.world, alba.entity, None)
    alba.do("link gem")
    gem = gems_of(game.world, alba.entity)[0]
    realm.transfer(game.world, gem, game["keeper"])
    make_host(game.world, alba.entity, game["keeper"], gem)
    assert FINISHED in visit(game, alba, "keeper", "plant maud that Jory repaid you")


def test_an_errand_goes_with_the_belief_behind_it(game):
    alba = game.join("Alba")
    game.world.resource(minds.KnowledgeManager).remove("keeper", "debtor", "owes", "keeper")
    assert "owed me" not in visit(game, alba, "keeper", "talk maud")


def test_an_offer_of_help_in_words_gets_the_errand(game):
    assert "owed me" in visit(game, game.join("Alba"), "keeper", "ask maud can I help you")


def test_what_the_giver_hears_from_others_does_not_finish_it(game):
    alba = take_the_debt(game)
    knowledge = game.world.resource(minds.KnowledgeManager)
    robbery = knowledge.claim(minds.SOMEONE, "robbed", "debtor")
    knowledge.witness("suitor", robbery)
    minds.tell(game.world, "suitor", "keeper", robbery)
    assert FINISHED not in visit(game, alba, "keeper", "look")
    assert FINISHED in visit(game, alba, "keeper", "talk maud", "1")


def test_one_errand_cannot_be_done_over_and_over(game):
    alba = take_the_debt(game)
    assert FINISHED in visit(game, alba, "keeper", "talk maud", "1")
    assert "accept" not in visit(game, alba, "keeper", "talk maud")


def test_a_change_in_a_life_is_told_at_once_to_players_who_know_either_party(game):
    bryn, stranger = game.join("Bryn"), game.join("Cade")
    visit(game, bryn, "beloved", "talk wren")
    plots.marry(game.world, game["suitor"], game["beloved"], plots.Cause("a test"))
    game.tick(60)
    assert "Word goes round" in bryn.read()
    assert "Word goes round" not in stranger.read()


def test_a_letter_makes_a_marriage_which_an_absent_friend_hears_of(game):
    bryn = game.join("Bryn")
    stranger = game.join("Cade")
    visit(game, bryn, "suitor", "talk osk")
    for player in (bryn, stranger):
        game.dismiss(player.entity)
    alba = game.join("Alba")
    visit(game, alba, "suitor", "talk osk", "accept")
    visit(game, alba, "beloved", "talk wren")
    assert "We'll be married" in visit(game, alba, "suitor", "talk osk", "1")
    assert plots.spouse_of(game.world, game["suitor"]) is None
    game.world.tick(4 * TICKS_PER_HOUR + game.world.clock.next_at(18) - game.world.clock.tick)
    assert "A bell peals. Osk and Wren are to be married" in alba.read()
    assert plots.spouse_of(game.world, game["suitor"]) is game["beloved"]

    news = game.join("Bryn").read().partition("Among the people you know:")[2]
    assert "married" in news
    assert "love" not in news
    assert "Among the people" not in game.join("Cade").read()


def test_a_world_without_plots_has_no_errands(tmp_path):
    still = tmp_path / "still.yaml"
    still.write_text(GREEN.read_text().replace("start_coins: 30", "plots: false"))
    assert "You have heard of nobody" in Game(still).join("Alba").do("errands")


@pytest.mark.parametrize(("seed", "hour"), [(1, 9), (2, 2), (3, 19)])
def test_a_newcomer_is_led_to_a_mystery_with_a_clue(seed, hour):
    game = Game(None, seed)
    game.world.clock.epoch = hour * TICKS_PER_HOUR
    alba = game.join("Alba")
    for line in ("ask nan about news", "journal"):
        alba.do(line)
        game.tick(4)
    assert "does not know by whom" in alba.read()
    giver = errands.first_lead(game.world, alba.entity).giver
    game.until(lambda: realm.room_id_of(giver) == "square", 200)
    game.tick(200)
    alba.do(f"talk {realm.own_name(giver)}")
    step = alba.do("accept")
    alba.do(re.search(r"'(go to .+?)' and", step)[1])
    assert "Whoever it was left" in alba.do("investigate")


def test_a_mystery_that_is_taken_up_waits(game):
    world = game.world
    realm.teleport(world, game["cheat"], "hut")
    fact = world.resource(minds.KnowledgeObservationSystem).observe("cheat", "stole", "a purse", "mill", "suitor", [])
    alba = game.join("Alba", room="mill")
    knowledge = world.resource(minds.KnowledgeManager)
    knowledge.find_out(knowledge.mind("suitor"), minds.perception.traces.mystery_of(world, fact), "suitor", 1.0)
    assert "find out who stole" in visit(game, alba, "suitor", "talk osk", "accept")
    game.dismiss(alba.entity)
    game.tick(3 * TICKS_PER_DAY)

    alba = game.join("Alba")
    assert not journal.journal_of(world, alba.id).entry(1).claim.expired
    alba.go_to("mill")
    assert "the signs of a theft" in alba.do("investigate 1")


def test_the_manuals_errand_works(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/rules.md").read_text(encoding="utf-8")
    (tmp_path / "errand.yaml").write_text(re.search(r"### Errands.*?```yaml\n(.*?)```", manual, re.DOTALL)[1])
    (tmp_path / "green.yaml").write_text(GREEN.read_text())
    game = Game(tmp_path)
    knowledge = game.world.resource(minds.KnowledgeManager)
    knowledge.witness("beloved", knowledge.claim("wolves", "spotted_near", "hut"))
    alba = game.join("Alba")
    assert "Somebody must tell Osk that wolves" in visit(game, alba, "beloved", "talk wren", "accept")
    visit(game, alba, "suitor", "talk osk")
    assert "Wren pays you 8 coins." in visit(game, alba, "beloved", "look")


def test_an_errand_can_be_accepted_just_after_its_giver_walks_off(game):
    alba = game.join("Alba")
    visit(game, alba, "keeper", "talk maud")
    realm.teleport(game.world, game["keeper"], "hut")
    assert "You agree to" in alba.do("accept")


def test_a_step_keeps_up_with_what_has_been_done(game):
    alba = take_the_debt(game)
    assert "Tell Maud that it is paid" in visit(game, alba, "debtor", "talk jory", "1")
    assert "Get Jory to pay" not in alba.do("errands")


def test_find_walks_to_a_villager_and_search_does_not_mistake_them_for_the_room(game):
    alba = game.join("Alba", room="hut")
    assert "'find Maud'" in alba.do("search maud")
    assert "You have found Maud" in alba.do("find maud")


def hired_to_find_oneself(game, predicate, thing, victim_id):
    world = game.world
    alba = game.join("Alba")
    observation = world.resource(minds.KnowledgeObservationSystem)
    fact = observation.observe(alba.id, predicate, thing, "mill", victim_id, [])
    knowledge = world.resource(minds.KnowledgeManager)
    knowledge.find_out(knowledge.mind("suitor"), minds.perception.traces.mystery_of(world, fact), "suitor", 1.0)
    assert "You agree to find out who" in visit(game, alba, "suitor", "talk osk", "accept")
    return alba


def test_a_culprit_is_not_paid_for_giving_their_own_name(game):
    alba = hired_to_find_oneself(game, "stole", "a purse", "suitor")
    assert "That errand is off" in visit(game, alba, "suitor", "talk osk", "2")
    assert realm.coins_of(alba.entity) == 30


def test_a_culprit_is_paid_for_a_scapegoat(game):
    alba = hired_to_find_oneself(game, "threatened", "suitor", "")
    assert "any name that sticks" in alba.do("errands")
    assert "pays you" in visit(game, alba, "suitor", "tell osk that jory threatened osk")


def test_a_name_that_a_gem_planted_is_paid_for(game):
    alba = with_gem(hired_to_find_oneself(game, "threatened", "suitor", ""))
    ensnare(game, alba, "suitor")
    assert "pays you" in visit(game, alba, "suitor", "plant osk that jory threatened osk at the mill")
