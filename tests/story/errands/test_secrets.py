import re

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY
from maid_server.story import gems, journal, law
from maid_server.story.gems.stones import cut_gem
from tests.support.errands import visit


def find_out(game, player, subject, predicate, object):
    """Give a player evidence of a story, and return its number in their journal."""
    knowledge = game.world.resource(minds.KnowledgeManager)
    claim = knowledge.claim(subject, predicate, object)
    knowledge.find_out(knowledge.mind(player.id), claim, minds.store.beliefs.EVIDENCE + "a ledger", 0.9)
    return journal.journal_of(game.world, player.id).find(claim).number


def grievance(game, npc_id, player):
    knowledge = game.world.resource(minds.KnowledgeManager)
    return knowledge.belief(npc_id, knowledge.claim(player.id, "blackmailed", npc_id))


def test_a_keeper_pays_once_a_day_and_keeps_quiet(audited):
    alba = audited.join("Alba")
    number = find_out(audited, alba, "beloved", "bribed", "debtor")
    assert "You receive 25 coins." in visit(audited, alba, "beloved", f"blackmail wren with {number}", "1")
    assert grievance(audited, "beloved", alba).secret
    for demand in (" for coins", ""):
        refusal = visit(audited, alba, "beloved", f"blackmail wren with {number}{demand}")
        assert "all that you will get until day 2" in refusal
        assert "Demand coin" not in refusal


def test_a_secret_seen_through_a_gem_leads_to_blackmail(game):
    alba = game.join("Alba")
    cut_gem(game.world, alba.entity, None)
    visit(game, alba, "cheat", "set gem in ring", "link gem")
    [gem] = gems.gems_of(game.world, alba.entity)
    realm.transfer(game.world, gems.setting_of(game.world, gem), game["cheat"])
    assert "secrets'" in visit(game, alba, "cheat", "blackmail silas")
    merge = re.search(r"'(merge .*)'", visit(game, alba, "cheat", "scry silas secrets"))[1]
    assert "What you have on them" in visit(game, alba, "cheat", merge, "blackmail silas")
    assert "You receive" in visit(game, alba, "cheat", "blackmail silas with 1 for coin")
    assert merge not in visit(game, alba, "cheat", "scry silas secrets")


def test_a_keeper_can_be_made_to_wear_a_gem(audited):
    alba = audited.join("Alba")
    number = find_out(audited, alba, "beloved", "bribed", "debtor")
    assert "no gem with you" in visit(audited, alba, "beloved", f"blackmail wren with {number} for gem")
    cut_gem(audited.world, alba.entity, None)
    visit(audited, alba, "beloved", "set gem in ring", "link gem", f"blackmail wren with {number} for gem")
    assert gems.hosts_of(audited.world, alba.entity) == [audited["beloved"]]


def test_a_keeper_can_be_made_to_lie_in_court(audited):
    alba = audited.join("Alba")
    number = find_out(audited, alba, "beloved", "bribed", "debtor")
    visit(audited, alba, "beloved", f"blackmail wren with {number} for testimony")
    assert law.court.motives.motive_of(audited.world, audited["beloved"], alba.id) is law.Motive.SHIELD


def test_the_dutiful_refuse_and_will_tell(game):
    alba = game.join("Alba")
    number = find_out(game, alba, "suitor", "loves", "beloved")
    assert "you will answer for this" in visit(game, alba, "suitor", f"blackmail osk with {number} for coin")
    assert not grievance(game, "suitor", alba).secret
    assert realm.coins_of(alba.entity) == 30


def test_the_vengeful_pay_once_and_then_strike(game):
    alba = game.join("Alba")
    bryn = game.join("Bryn")
    for player, answer in ((alba, "This once."), (bryn, "another way to shut your mouth")):
        number = find_out(game, player, "cheat", "cheated", "keeper")
        assert answer in visit(game, player, "cheat", f"blackmail silas with {number} for coin")
    assert bryn.entity.has(realm.FightingComponent)


def test_a_guess_tells_nothing_and_a_false_story_frightens_nobody(game):
    alba = game.join("Alba")
    visit(game, alba, "debtor", "tell jory that Silas cheated Maud")
    assert "A guess will frighten nobody" in visit(game, alba, "cheat", "blackmail silas with 1 for coin")
    number = find_out(game, alba, "cheat", "bribed", "suitor")
    assert "nothing to hide" in visit(game, alba, "cheat", f"blackmail silas with {number} for coin")
    assert f"Journal {number} is not about Maud." in visit(game, alba, "keeper", f"blackmail maud with {number}")


def test_exposing_a_secret_spreads_it_and_spends_it(audited):
    game = audited
    alba = game.join("Alba")
    number = find_out(game, alba, "beloved", "bribed", "debtor")
    for npc_id in ("beloved", "keeper"):
        realm.teleport(game.world, game[npc_id], "green")
    shown = alba.do(f"expose {number}")
    assert "believed by Silas and Maud" in shown
    assert "You're behindhand" in visit(game, alba, "beloved", f"blackmail wren with {number} for coin")


def test_a_giver_who_is_blackmailed_takes_the_errand_back_and_offers_no_other(audited):
    alba = audited.join("Alba")
    assert "You agree to" in visit(audited, alba, "suitor", "talk osk", "accept")
    number = find_out(audited, alba, "suitor", "loves", "beloved")
    assert "That errand is off" in visit(audited, alba, "suitor", f"blackmail osk with {number} for coin")
    assert "You could 'accept'" not in visit(audited, alba, "suitor", "talk osk")


def test_blackmail_that_works_earns_a_name_next_day_though_the_crime_is_hushed(game):
    alba = game.join("Alba")
    number = find_out(game, alba, "beloved", "bribed", "debtor")
    assert "You receive" in visit(game, alba, "beloved", f"blackmail wren with {number} for coin")
    game.tick(20)
    assert not game.world.resource(minds.KnowledgeManager).claims.alike(alba.id, "has_a_hold_on", "beloved")
    game.world.clock.tick += TICKS_PER_DAY - 40
    game.tick(60)
    said = {each.claim.predicate: each.points for each in game.world.resource(minds.Notoriety).said_of(alba.id)}
    assert said["has_a_hold_on"] < 0
