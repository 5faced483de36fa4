"""Errands that can end in more than one way."""

import pytest

from maid_server import minds, realm, rules
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story import errands, law, plots
from maid_server.story.errands.offers import Offers
from maid_server.story.law import custody
from maid_server.story.law.court.motives import motive_of
from maid_server.story.law.watch import charges
from tests.support.errands import GREEN, renown, visit
from tests.support.game import Game

FINISHED = "Errand done"


def green_asking_for(quest_id, folder, more=""):
    """The green, with no love letter in it, on a day when this errand is asked for."""
    text = GREEN.read_text().replace("predicate: loves", "predicate: helped")
    (folder / "green.yaml").write_text(text + more)
    game = Game(folder)
    offers = game.world.resource(Offers)
    offers._asks_today = lambda npc, asked_id, share: asked_id == quest_id
    return game


def knowledge_of(game):
    return game.world.resource(minds.KnowledgeManager)


def friendliness(game, holder_id, other_id):
    return game.world.resource(minds.Relationships).friendliness(holder_id, other_id)


@pytest.mark.parametrize(("way", "works"), [("1", True), ("2", False), ("3", False)])
def test_a_spouse_is_won_back_by_doubt_but_not_by_coin_or_a_stranger_asking(tmp_path, way, works):
    game = green_asking_for("win_back", tmp_path)
    knowledge = knowledge_of(game)
    plots.marry(game.world, game["suitor"], game["beloved"], plots.Cause("a test"))
    plots.lives.changes.part(game.world, game["suitor"], game["beloved"], plots.Cause("a test"))
    knowledge.witness("suitor", knowledge.claim("beloved", "parted_from", "suitor"))
    knowledge.find_out(knowledge.mind("beloved"), knowledge.claim("suitor", "affair_with", "keeper"), "cheat", 0.6)
    alba = game.join("Alba")
    assert "I want to go home" in visit(game, alba, "suitor", "talk osk", "accept")
    visit(game, alba, "beloved", "talk wren", way)
    assert (FINISHED in visit(game, alba, "suitor", "look")) == works
    assert (plots.spouse_of(game.world, game["suitor"]) is game["beloved"]) == works
    assert (renown(game, alba).fame > 0) == works


@pytest.mark.parametrize(
    ("npc_id", "motive"),
    [("keeper", law.Motive.SILENCE), ("beloved", law.Motive.CONFESS), ("suitor", law.Motive.SHIELD)],
)
def test_speaking_for_the_accused_changes_what_is_sworn(tmp_path, npc_id, motive):
    game = green_asking_for("speak_for", tmp_path, "\nlaw: {magistrate: cheat, court: green, gaol: hut}\n")
    knowledge = knowledge_of(game)
    charge = knowledge.claim("beloved", "robbed", "keeper")
    knowledge.witness("beloved", charge)
    case = charges.take_note(game.world, game["cheat"], knowledge.witness("cheat", charge))
    minds.tell(game.world, "cheat", "suitor", charge)
    alba = game.join("Alba")
    assert "to face it alone" in visit(game, alba, "suitor", "talk osk", "accept")
    shown = visit(game, alba, npc_id, f"talk {realm.own_name(game[npc_id])}", "1")
    assert motive_of(game.world, game[npc_id], "beloved") is motive
    shown += visit(game, alba, "suitor", "look")
    if motive is not law.Motive.CONFESS:
        assert FINISHED not in shown
        game.world.resource(law.Docket).move(case, law.Stage.ACQUITTED)
        shown = visit(game, alba, "suitor", "look")
    assert FINISHED in shown
    assert bool(rules.variables_of(game["beloved"]).get("reformed")) is (motive is law.Motive.CONFESS)


def test_the_accused_can_still_own_up_after_the_victim_is_hushed(tmp_path):
    game = green_asking_for("speak_for", tmp_path, "\nlaw: {magistrate: cheat, court: green, gaol: hut}\n")
    knowledge = knowledge_of(game)
    charge = knowledge.claim("beloved", "robbed", "keeper")
    knowledge.witness("beloved", charge)
    charges.take_note(game.world, game["cheat"], knowledge.witness("cheat", charge))
    minds.tell(game.world, "cheat", "suitor", charge)
    alba = game.join("Alba")
    visit(game, alba, "suitor", "talk osk", "accept")
    assert "about owning up" in visit(game, alba, "keeper", f"talk {realm.own_name(game['keeper'])}", "1")
    shown = visit(game, alba, "beloved", "talk wren", "1")
    assert motive_of(game.world, game["beloved"], "beloved") is law.Motive.CONFESS
    assert FINISHED in shown + visit(game, alba, "suitor", "look")


@pytest.fixture
def warning(tmp_path):
    game = green_asking_for("give_warning", tmp_path)
    knowledge = knowledge_of(game)
    knowledge.witness("suitor", knowledge.claim("cheat", "robbed", "debtor"))
    game.world.resource(minds.Relationships).move("beloved", "cheat", friendliness=30)
    alba = game.join("Alba")
    assert "Warn Wren against Silas" in visit(game, alba, "suitor", "talk osk", "accept")
    return game, alba


def test_a_warning_cools_a_friendship(warning):
    game, alba = warning
    visit(game, alba, "beloved", "talk wren", "1")
    assert FINISHED in visit(game, alba, "suitor", "look")
    assert friendliness(game, "beloved", "cheat") < 20
    assert renown(game, alba).fame > 0


def test_the_rogue_can_be_frightened_off_instead(warning):
    game, alba = warning
    visit(game, alba, "cheat", "talk silas", "1")
    assert FINISHED in visit(game, alba, "suitor", "look")
    assert renown(game, alba).infamy > 0


def test_the_giver_of_a_warning_can_be_sold_to_the_rogue(warning):
    game, alba = warning
    visit(game, alba, "cheat", "talk silas", "2")
    assert realm.coins_of(alba.entity) == 45
    assert friendliness(game, "cheat", "suitor") < -50
    assert not errands.errands_of(game.world, alba.entity)


@pytest.mark.parametrize(("way", "coins", "is_forgiven"), [("1", 36, False), ("2", 36, True), ("3", 48, False)])
def test_conscience_money_is_left_unsigned_or_owned_to_or_pocketed(tmp_path, way, coins, is_forgiven):
    game = green_asking_for("conscience_money", tmp_path, "pacing: {a_day: 0}\n")
    knowledge = knowledge_of(game)
    observation = game.world.resource(minds.KnowledgeObservationSystem)
    observation.observe("suitor", "stole", "a purse", "mill", "keeper", [])
    wrong = next(each.claim for each in knowledge.mind("suitor").about("suitor") if each.claim.predicate == "stole")
    knowledge.set_secret("suitor", wrong)
    game.tick(12 * TICKS_PER_HOUR + 1)
    alba = game.join("Alba")
    assert "never found out" in visit(game, alba, "suitor", "talk osk", "accept")
    assert "never found out" not in visit(game, game.join("Bryn"), "suitor", "talk osk")
    visit(game, alba, "keeper", "talk maud", way)
    assert FINISHED in visit(game, alba, "suitor", "talk osk", "1")
    assert realm.coins_of(alba.entity) == coins
    assert (motive_of(game.world, game["keeper"], "suitor") is law.Motive.SILENCE) == is_forgiven


def test_a_kind_of_errand_rests_once_it_is_done_whoever_asks(tmp_path):
    another = "  - {npc: cheat, subject: debtor, predicate: owes, object: cheat, ttl_seconds: never}\n"
    game = green_asking_for("collect_debt", tmp_path, another)
    alba = game.join("Alba")
    assert FINISHED in visit(game, alba, "keeper", "talk maud", "accept", "talk maud", "1")
    assert "owed me" not in visit(game, alba, "cheat", "talk silas")
    assert "owed me" in visit(game, game.join("Bryn"), "cheat", "talk silas")


def test_nobody_asks_help_for_a_friend_over_a_matter_that_is_already_judged(tmp_path):
    game = green_asking_for("speak_for", tmp_path, "\nlaw: {magistrate: cheat, court: green, gaol: hut}\n")
    knowledge = knowledge_of(game)
    judged = knowledge.claim("beloved", "robbed", "keeper")
    case = charges.take_note(game.world, game["cheat"], knowledge.witness("cheat", judged))
    game.world.resource(law.Docket).move(case, law.Stage.CONVICTED)
    minds.tell(game.world, "cheat", "suitor", judged)
    pending = knowledge.claim("beloved", "robbed", "debtor")
    charges.take_note(game.world, game["cheat"], knowledge.witness("cheat", pending))
    assert "to face it alone" not in visit(game, game.join("Alba"), "suitor", "talk osk")


def test_nobody_asks_help_for_a_friend_who_is_already_in_the_dock(tmp_path):
    game = green_asking_for("speak_for", tmp_path, "\nlaw: {magistrate: cheat, court: green, gaol: hut}\n")
    knowledge = knowledge_of(game)
    charge = knowledge.claim("beloved", "robbed", "keeper")
    charges.take_note(game.world, game["cheat"], knowledge.witness("cheat", charge))
    minds.tell(game.world, "cheat", "suitor", charge)
    custody.confine(game.world, game["beloved"], law.Hold.DOCK, "green")
    assert "to face it alone" not in visit(game, game.join("Alba"), "suitor", "talk osk")


def test_a_debt_collected_by_a_threat_earns_no_good_name(tmp_path):
    game = green_asking_for("collect_debt", tmp_path)
    alba = game.join("Alba")
    visit(game, alba, "keeper", "talk maud", "accept")
    menu = visit(game, alba, "debtor", "talk jory")
    alba.do(next(line.split()[0].strip(".)") for line in menu.splitlines() if "(A threat.)" in line))
    assert FINISHED in visit(game, alba, "keeper", "talk maud", "1")
    assert renown(game, alba).fame == 0 < renown(game, alba).infamy
