"""What the game has told a player still holds when they act on it."""

import pytest

from maid_server import autonomy, minds, realm, rules
from maid_server.classic import DEFAULT_WORLD
from maid_server.engine import TICKS_PER_DAY, Refusal, to_ticks
from maid_server.realm.bodies.players import check_player_name
from maid_server.story import law, plots
from maid_server.story.errands.offers import Offers
from maid_server.story.fates import stand_ins
from maid_server.story.journal.mysteries.interviews import confession_of
from maid_server.story.law.watch import arrests, charges
from maid_server.story.quests import undertakings_of
from maid_server.story.quests.progress import start
from maid_server.story.talk.tact import Tact
from tests.story.errands.test_case_shapes import at, bystander
from tests.story.errands.test_mystery_errand import Burglary
from tests.support.errands import visit
from tests.support.game import Game


def test_somebody_who_is_found_waits_for_a_slow_reader_each_time(game):
    alba = game.join("Alba")
    maud = game["keeper"]
    for room_id in ("chapel", "green"):
        realm.teleport(game.world, maud, room_id)
        alba.go_to(room_id)
        assert "You have found Maud" in alba.do("find maud")
        maud.add(autonomy.NavigationIntent("hut"))
        game.tick(to_ticks(50))
        assert realm.room_id_of(maud) == room_id


def test_a_stand_in_still_answers_to_their_own_trade():
    game = Game(DEFAULT_WORLD)
    alba = game.join("Alba")
    job = plots.Job(post="baker", title="standing in for the baker")
    game["sexton"].add(stand_ins.StandInComponent("baker", job))
    plots.set_job(game.world, game["sexton"], job)
    assert "You have found Mordecai Wick" in visit(game, alba, "sexton", "find sexton")


def test_a_giver_wakes_before_paying(game):
    alba = game.join("Alba")
    visit(game, alba, "suitor", "talk osk", "accept")
    realm.sleep(game.world, game["suitor"])
    undertakings_of(alba.entity)[0].step = 1
    game.until(lambda: not undertakings_of(alba.entity))
    shown = alba.read()
    assert shown.index("Osk wakes") < shown.index("pays you")


def test_errands_is_up_to_date_as_soon_as_it_is_typed(game):
    alba = game.join("Alba")
    visit(game, alba, "suitor", "talk osk", "accept")
    undertakings_of(alba.entity)[0].step = 1
    assert "Errand done" in alba.do("errands")


def test_somebody_who_was_named_in_errands_still_asks_next_day():
    game = Game(DEFAULT_WORLD)
    alba = game.join("Alba")
    offers = game.world.resource(Offers)
    lead = next(each for each in offers.leads(alba.entity) if each.errand.share < 0.1)
    offers.note_named(alba.entity, lead)
    game.world.clock.tick += TICKS_PER_DAY - 1
    assert lead.task in visit(game, alba, lead.giver.id, f"talk {realm.own_name(lead.giver)}").lower()


def test_somebody_whose_trouble_has_passed_says_so_once():
    burglary = Burglary()
    assert realm.own_name(burglary.victim) in burglary.alba.do("errands")
    burglary.have_the_watch_solve_it()
    assert "a job that wanted doing" in burglary.ask_victim()
    assert "a job that wanted doing" not in burglary.ask_victim()


def test_a_case_that_waits_for_a_player_is_not_heard_along_with_another():
    burglary = Burglary()
    world = burglary.world
    burglary.knowledge.witness(burglary.guard.id, burglary.theft)
    burglary.game.tick(2)
    burglary.take_it_on()
    burglary.game.dismiss(burglary.alba.entity)
    waiting = burglary.have_the_watch_solve_it()
    attack = burglary.knowledge.drafts.tale(burglary.thief.id, "attacked", bystander(burglary).id, "", "", None)
    realm.teleport(world, burglary.guard, realm.room_id_of(burglary.thief))
    other = charges.take_note(world, burglary.guard, burglary.knowledge.witness(burglary.guard.id, attack))
    arrests.arrest(world, burglary.guard, burglary.thief)
    assert (other.stage, waiting.stage) == (law.Stage.ARRESTED, law.Stage.WANTED)


def test_all_that_one_kind_of_monster_does_and_suffers_is_overheard_as_one_story():
    game = Game(DEFAULT_WORLD)
    alba = game.join("Alba")
    bandit = next(each for each in game.world.having(realm.NPCComponent) if each.startswith("bandit"))
    deeds = [(bandit, "attacked", "baker"), (bandit, "attacked", "miller"), ("smith", "defeated", bandit)]
    deeds += [(bandit, "defeated", "miller"), (alba.id, "defeated", bandit)]
    claims = [game.world.resource(minds.KnowledgeManager).claim(*deed) for deed in deeds]
    tact = Tact(game.world)
    heard = [tact.take_telling(realm.room_id_of(alba.entity), game["reeve"], claim, True) for claim in claims]
    assert heard == [True, False, False, True, True]


def take_up_a_frame():
    burglary = Burglary()
    framed = bystander(burglary)
    blame = minds.naming(burglary.world, burglary.theft, framed.id)
    burglary.knowledge.witness(burglary.guard.id, blame)
    minds.tell(burglary.world, burglary.guard.id, framed.id, blame)
    burglary.game.tick(2)
    assert "find out who really" in at(burglary, framed, "talk {}", "accept")
    return burglary, framed


def test_a_frame_closes_when_the_court_convicts_somebody_else():
    burglary, _ = take_up_a_frame()
    docket = burglary.world.resource(law.Docket)
    docket.move(docket.covering(burglary.theft), law.Stage.ACQUITTED)
    burglary.have_the_watch_solve_it()
    docket.move(docket.covering(burglary.charge), law.Stage.CONVICTED)
    burglary.game.tick(8)
    assert "found the thief without you" in burglary.alba.read()
    assert not undertakings_of(burglary.alba.entity)


def test_a_frame_can_be_closed_when_the_trail_is_cold():
    burglary, framed = take_up_a_frame()
    assert "That errand is off" in at(burglary, framed, "talk {}", "2")


def test_one_who_has_confessed_does_not_ask_to_be_cleared():
    burglary = Burglary()
    thief = burglary.thief
    gossip = bystander(burglary)
    burglary.knowledge.witness(gossip.id, burglary.charge)
    minds.tell(burglary.world, gossip.id, thief.id, burglary.charge)
    offers = burglary.world.resource(Offers)
    assert offers.offer_to(burglary.alba.entity, thief, afresh=True, only="clear_name")
    mind = burglary.knowledge.mind(burglary.alba.id)
    burglary.knowledge.find_out(mind, burglary.charge, confession_of(thief), 0.9)
    assert not offers.offer_to(burglary.alba.entity, thief, afresh=True, only="clear_name")


def test_one_who_is_woken_stays_up_for_a_minute():
    game = Game(DEFAULT_WORLD)
    alba = game.join("Alba")
    brain = game.world.resource(autonomy.Brains).of["baker"]
    game.world.clock.tick = game.world.clock.next_at(23)
    game.until(lambda: not realm.is_awake(brain.entity))
    alba.go_to(brain.room_id)
    game.until(lambda: brain.due - game.world.clock.tick == 4)
    alba.do("wake hob")
    game.tick(to_ticks(50))
    assert realm.is_awake(brain.entity)
    game.until(lambda: not realm.is_awake(brain.entity))


def test_one_who_rounds_on_a_player_says_what_can_be_done(game):
    alba = game.join("Alba")
    alba.go_to(realm.room_id_of(game["keeper"]))
    knowledge = game.world.resource(minds.KnowledgeManager)
    knowledge.witness("keeper", knowledge.claim(alba.id, "attacked", "keeper"))
    game.world.events.emit(autonomy.NPCBarkEvent("keeper", realm.room_id_of(alba.entity), "confront", alba.id))
    game.tick()
    assert "You could 'apologise to Maud'" in alba.read()
    assert "Maud" in alba.do("apologise to Maud")


def test_tales_shows_the_next_step_of_a_tale():
    game = Game(DEFAULT_WORLD)
    alba = game.join("Alba")
    assert "Cry Wolf" in alba.do("help tales")
    start(game.world, alba.entity, "wolf_3", rules.Scope.of(game.world, game["wolf_boy"]))
    assert "The tale goes on at 01:00 or 10:00" in alba.do("tales")


def test_no_player_may_take_a_villagers_first_name(game):
    with pytest.raises(Refusal, match="already answers to that: Maud"):
        check_player_name(game.world, "maud")
