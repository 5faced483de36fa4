from maid_server import minds, realm
from maid_server.story import law
from maid_server.story.law import custody
from maid_server.story.law.cases import Trial
from maid_server.story.law.watch.charges import MOST_TRIALS


def test_a_crook_takes_over_the_trade_and_it_pays_once_a_day(alba):
    assert "VOLE" not in alba.at("mill_lane", "look glove")
    alba.arrange("@quest alba surveyor_5 start")
    alba.arrange("@quest alba surveyor_5 finish")
    alba.do("look glove")
    alba.choose("whole trade")
    assert "now a gang" in alba.talk("night_guard", "knows no harm")

    alba.open_chapter("lost", 2)
    alba.at("market", "look chute")
    alba.choose("the damp")
    alba.choose("Leave it")

    alba.open_chapter("lost", 3)
    assert "best informer" in alba.at("inn_rooms", "hide snuffer")
    knowledge = alba.game.world.resource(minds.KnowledgeManager)
    [frame] = knowledge.claims.alike("pedlar", "stole", "grice_snuffer")
    assert knowledge.first_hand.weight(knowledge.mind("chandler"), frame) == 0  # Silas cannot say who took it
    assert [origin.is_evidence for origin in knowledge.belief("captain", frame).origins] == [True]

    alba.open_chapter("lost", 4)
    alba.at("mill_lane", "look glove")
    assert "Safely Gathered" in alba.choose("hymnal for Sukey")
    alba.do("look glove")
    alba.choose("done the same")

    alba.open_chapter("lost", 5)
    alba.do("look glove")
    alba.choose("The trade")
    purse = realm.coins_of(alba.player.entity)
    alba.do("look glove")
    alba.choose("usual gratitude")
    assert "Nothing more will be lost" in alba.do("look glove")
    assert realm.coins_of(alba.player.entity) == purse + 8


def test_a_frame_comes_too_late_for_a_burglar_whose_conviction_is_final(alba):
    world = alba.game.world
    alba.arrange("@quest alba lost_3 start")
    alba.arrange("@vars alba lost_mate Sukey")
    alba.open_chapter("lost", 3)
    knowledge = world.resource(minds.KnowledgeManager)
    theft = knowledge.claim(alba.player.id, "stole", "grice_snuffer", "chandler")
    knowledge.witness(alba.player.id, theft)
    case = world.resource(law.Docket).open(theft)
    case.accused_id = alba.player.id
    case.stage = law.Stage.CONVICTED
    case.trials = [Trial(alba.player.id, "reeve", 0, guilty=True)] * MOST_TRIALS
    alba.at("mill_lane", "look glove")
    shown = alba.choose("Let it be Pim")
    assert "It comes too late" in shown
    assert "has its culprit" not in shown


def test_prudence_sees_no_burglary_from_a_cell(game, alba):
    alba.arrange("@quest alba lost_2 start")
    alba.open_chapter("lost", 2)
    custody.confine(game.world, game["chandler_wife"], law.Hold.WAITING, "guardhouse").heard_at = 10**6
    alba.at("market", "look chute")
    shown = alba.choose("the damp")
    assert "Nothing stirs" in shown
    assert "You are out" in shown
    assert "A board creaks" not in shown
