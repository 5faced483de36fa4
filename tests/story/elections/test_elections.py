"""Elections in the default world."""

import pytest

from maid_server import minds, realm
from maid_server.classic import DEFAULT_WORLD
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story import elections, fates, law, plots
from maid_server.story.elections import polls, voters
from maid_server.story.elections.system import ElectionSystem
from maid_server.story.errands.offers import Offers
from maid_server.story.law import custody
from tests.support.auditor import AuditedGame
from tests.support.errands import visit
from tests.support.game import Game


def village(kind=Game):
    game = kind(DEFAULT_WORLD)
    game.tick()
    return game


def electorate(game):
    return list(filter(voters.has_a_vote, game.world.having(realm.NPCComponent).values()))


def canvass(game, player, npcs):
    for npc in filter(realm.is_awake, npcs):
        player.go_to(realm.room_id_of(npc))
        assert "You ask those here for support" in player.do("canvass")


def hold_the_election(game):
    game.world.state(elections.BallotComponent).poll_at = game.world.clock.tick + 1
    game.until(lambda: game.world.peek_state(elections.BallotComponent).result, TICKS_PER_HOUR)


def befriend(game, player, npcs):
    for npc in npcs:
        game.world.resource(minds.Relationships).set(npc.id, player.id, 70)


def tell_everybody(game, *claim):
    knowledge = game.world.resource(minds.KnowledgeManager)
    story = knowledge.claim(*claim)
    for npc in electorate(game):
        knowledge.witness(npc.id, story)


def backers(game, candidate):
    choices = {npc.id: elections.leaning(game.world, npc) for npc in electorate(game)}
    return {npc_id for npc_id, choice in choices.items() if choice and choice.candidate is candidate}


def support(game, voter_id, player):
    return voters.weigh(game.world, game[voter_id], player.entity).support


def asked_every_day(game):
    game.world.resource(Offers)._asks_today = lambda npc, quest_id, share: True


def backed_by(game, voter_id):
    return elections.leaning(game.world, game[voter_id]).candidate


def test_plain_stand_keeps_its_meaning_and_the_election_is_dated_in_real_time():
    alba = village().join("Alba")
    assert "already awake" in alba.do("stand")
    assert "stand for reeve" in alba.do("stand for pope")
    assert "6 hours" in alba.do("stand for the Reeve")
    assert "already" in alba.do("stand for reeve")
    assert "Reeve Avery (in office) and Alba" in alba.do("election")
    assert "Election of the reeve" in alba.do("read board")
    alba.do("withdraw")
    assert "Alba" not in alba.do("election")


def test_a_vote_follows_belief_and_the_voter_says_why():
    game = village()
    alba = game.join("Alba")
    alba.do("stand for reeve")
    assert backed_by(game, "beggar") is game["reeve"]
    alba.do("canvass nan")
    knowledge = game.world.resource(minds.KnowledgeManager)
    good_turn = knowledge.claim(alba.id, "helped", "beggar")
    knowledge.witness("beggar", good_turn)
    assert backed_by(game, "beggar") is alba.entity
    knowledge.erase("beggar", good_turn)
    knowledge.witness("beggar", knowledge.claim(alba.id, "cheated", "baker"))
    assert backed_by(game, "beggar") is game["reeve"]
    assert "you cheated Hob Crumpton" in alba.do("ask nan who will you vote for")


@pytest.mark.parametrize("kind", [Game, pytest.param(AuditedGame, marks=pytest.mark.soak)])
def test_a_player_who_is_away_on_the_day_wins_against_a_second_player(kind):
    game = village(kind)
    changes = game.record(plots.LifeEvent)
    alba, corwin = game.join("Alba"), game.join("Corwin")
    for player in (corwin, alba):
        player.do("stand for reeve")
    canvass(game, corwin, electorate(game)[:5])
    canvass(game, alba, electorate(game))
    befriend(game, alba, electorate(game))
    assert "Fines are now" not in alba.do("fines low")
    coins = realm.coins_of(alba.entity)
    game.dismiss(alba.entity)

    hold_the_election(game)
    assert "Alba is elected reeve" in corwin.read()
    assert law.office_holder(game.world) is alba.entity
    assert realm.coins_of(alba.entity) == coins + 40
    assert [each.npc_id for each in changes if each.change == "office"] == ["reeve", alba.id]

    alba = game.join("Alba")
    assert "While you were away:\n- Alba is elected reeve" in alba.read()
    assert "Fines are now low" in alba.do("fines low")
    assert "low, usual" in alba.do("fines 900")
    assert "Fines are now" not in corwin.do("fines harsh")
    assert "Only the reeve" in corwin.do("pardon corwin")
    assert "nothing against Old Nan" in alba.do("pardon old nan")
    for prisoner in ("thief", "drunk"):
        custody.confine(game.world, game[prisoner], law.Hold.GAOL, "guardhouse")
    assert "You sign a pardon for Pim" in alba.do("pardon pim")
    assert not game["thief"].has(realm.ConfinedComponent)
    assert "one pardon" in alba.do("pardon jory")


def test_asking_alone_does_not_unseat_a_holder_of_good_name():
    game = village()
    alba = game.join("Alba")
    alba.do("stand for reeve")
    canvass(game, alba, electorate(game))
    hold_the_election(game)
    assert law.office_holder(game.world) is game["reeve"]


def test_an_ambitious_villager_stands():
    game = village()
    assert plots.start_scheme(game.world, game["chandler"], "stand_for_office")
    plots.play_out(game.world, game["chandler"])
    assert "Silas Grice" in game.join("Alba").do("election")
    assert backed_by(game, "chandler_wife") is game["chandler"]


def test_the_office_of_one_who_is_gone_is_filled():
    game = village()
    fates.leave(game.world, game["reeve"], plots.Cause("ruin"))
    game.tick(TICKS_PER_HOUR // 2)
    assert realm.room_id_of(law.office_holder(game.world))


def test_a_rivals_rumour_shows_in_the_straw_poll_and_its_victim_is_told_where_to_ask():
    game = village()
    alba, corwin = game.join("Alba"), game.join("Corwin")
    alba.do("stand for reeve")
    corwin.do("stand for reeve")
    alba.do("canvass nan")
    corwin.do("tell nan that Alba attacked the baker")

    game.tick(TICKS_PER_HOUR)

    heard = " ".join(alba.read().split())
    assert "The crier has been round" in heard
    assert "that you attacked Hob Crumpton" in heard
    assert "against you with" not in corwin.read()
    assert "Straw poll, day 1, 10:00" in corwin.do("election")
    assert "against you with" in alba.do("election")


def test_a_scandal_shows_in_the_poll_with_those_whom_asking_would_win():
    game = village()
    alba = game.join("Alba")
    alba.do("stand for reeve")
    tell_everybody(game, "reeve", "gambled_away", "the bridge fund")
    list(polls.take_a_straw_poll(game.world, electorate(game)))
    heard = " ".join(alba.read().split())
    assert "It counts against your chief opponent" in heard
    waverers = [npc for npc in electorate(game) if realm.the_real(npc) in heard.partition("Wavering")[2]]
    assert waverers
    assert not backers(game, alba.entity)
    voters.ask_for_votes(game.world, alba.entity, waverers)
    assert backers(game, alba.entity) == {npc.id for npc in waverers}


def test_one_who_withdraws_with_no_backers_asks_nobody_to_follow():
    game = village()
    alba, corwin = game.join("Alba"), game.join("Corwin")
    alba.do("stand for reeve")
    corwin.do("stand for reeve")
    assert "has no backers to bring" in corwin.do("withdraw for alba")


def test_one_who_withdraws_for_another_hands_over_their_own_backers_only():
    game = village()
    alba, corwin = game.join("Alba"), game.join("Corwin")
    corwin.do("stand for reeve")
    befriend(game, corwin, [game["beggar"]])
    assert "somebody else who is standing" in corwin.do("withdraw for alba")
    alba.do("stand for reeve")
    alba.do("make a speech")
    assert "asks 1 backer to follow" in corwin.do("withdraw for alba")
    assert backers(game, alba.entity) == {"beggar"}
    assert "not put your name down" in corwin.do("withdraw for alba")


@pytest.mark.parametrize(("is_ahead", "is_about"), [(True, True), (False, True), (True, False)])
def test_the_holder_fights_back_only_against_a_player_who_is_doing_well_and_is_logged_in(is_ahead, is_about):
    game = village()
    alba = game.join("Alba")
    alba.do("stand for reeve")
    if is_ahead:
        befriend(game, alba, electorate(game))
    if not is_about:
        game.dismiss(alba.entity)
    list(polls.take_a_straw_poll(game.world, electorate(game)))
    campaigners = [npc.id for npc, plot in plots.afoot(game.world) if plot.scheme in polls.CAMPAIGN]
    assert campaigners == (["reeve"] if is_ahead and is_about else [])


def test_three_good_turns_that_everybody_has_heard_of_win_their_own_circles_and_not_the_village():
    game = village()
    alba = game.join("Alba")
    alba.do("stand for reeve")
    for helped in ("baker", "weaver", "smith"):
        tell_everybody(game, alba.id, "did_errand", helped)
    won = backers(game, alba.entity)
    assert {"baker", "weaver", "baker_girl"} <= won
    assert len(won) < len(backers(game, game["reeve"]))
    assert "that you did Hob Crumpton a good turn" in visit(game, alba, "miller", "canvass godric")


def test_a_believed_crime_costs_the_reeve_his_following():
    game = village()
    assert len(backers(game, game["reeve"])) > 30
    tell_everybody(game, "reeve", "stole", "the bridge fund")
    assert backers(game, game["reeve"]) <= {"reeve", "lady"}


@pytest.mark.parametrize(("way", "pleased", "vexed"), [("1", "baker", "miller"), ("2", "miller", "baker")])
def test_a_side_that_is_taken_wins_one_voter_and_loses_the_other(way, pleased, vexed):
    game = village()
    asked_every_day(game)
    alba = game.join("Alba")
    assert "scales" not in visit(game, alba, "baker", "talk hob")
    alba.do("stand for reeve")
    before = support(game, vexed, alba)
    visit(game, alba, "baker", "talk hob", "yes")
    assert "Silas Grice" not in visit(game, alba, "miller", "talk godric", way)
    assert backed_by(game, pleased) is alba.entity
    assert support(game, vexed, alba) < before


def test_one_who_knows_what_lies_behind_a_question_can_please_both_sides():
    game = village()
    asked_every_day(game)
    alba = game.join("Alba")
    alba.do("stand for reeve")
    visit(game, alba, "baker", "talk hob", "yes")
    visit(game, alba, "chandler", "ask silas who owes you money")
    assert "Errand done" in visit(game, alba, "miller", "talk godric", "3")
    assert {"baker", "miller"} <= backers(game, alba.entity)


@pytest.mark.parametrize(("way", "is_backed"), [("1", True), ("2", False)])
def test_a_promise_falls_due_in_office_where_the_old_reeve_stands_again(way, is_backed):
    game = village()
    alba = game.join("Alba")
    knowledge = game.world.resource(minds.KnowledgeManager)
    knowledge.witness("baker", knowledge.claim(alba.id, "sided_with", "baker", other="miller"))
    law.appoint(game.world, alba.entity, "a test")
    assert "Alba (in office) and Avery" in alba.do("election")
    assert "make it an order" in visit(game, alba, "baker", "talk hob", "yes")
    visit(game, alba, "miller", "talk godric", way)
    assert (backed_by(game, "baker") is alba.entity) == is_backed


def test_a_tie_is_explained():
    game = village()
    alba = game.join("Alba")
    alba.do("stand for reeve")
    assert "A tie goes to the holder" in " ".join(alba.do("election").split())
    system = game.world.resource(ElectionSystem)
    tied = {"baker": game["reeve"], "smith": alba.entity}
    choices = {voter: voters.Leaning(choice, 1, "") for voter, choice in tied.items()}
    system._declare(list(tied.values()), choices, [])
    assert "a tie goes to" in " ".join(alba.read().split())


def test_one_who_has_stood_down_for_another_cannot_stand_again_until_the_next_election():
    game = village(AuditedGame)
    alba, corwin = game.join("Alba"), game.join("Corwin")
    alba.do("stand for reeve")
    alba.do("withdraw")
    assert "goes on the ballot" in alba.do("stand for reeve")
    corwin.do("stand for reeve")
    corwin.do("withdraw for alba")
    assert "You have stood down" in corwin.do("stand for reeve")
    hold_the_election(game)
    assert "goes on the ballot" in corwin.do("stand for reeve")


def test_a_straw_poll_asks_each_voter_once_however_many_players_stand(monkeypatch):
    game = village()
    for name in ("Alba", "Bran", "Corwin"):
        game.join(name).do("stand for reeve")
    asked = []
    leaning = voters.leaning
    monkeypatch.setattr(voters, "leaning", lambda world, voter: asked.append(voter) or leaning(world, voter))
    list(polls.take_a_straw_poll(game.world, voters.roll(game.world)))
    assert asked == voters.roll(game.world)
