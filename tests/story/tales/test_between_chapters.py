"""The village keeps up with the tales, and has something to offer while they wait."""

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR
from maid_server.minds import KnowledgeManager
from maid_server.story.errands import first_lead
from maid_server.story.errands.offers import Offers
from maid_server.story.errands.records import edit_record
from maid_server.story.errands.view import way_to_lead
from maid_server.story.talk import Conversations


def test_the_night_round_is_offered_after_dark_and_pays_once_a_night(game, alba):
    assert "'look slate'" not in alba.do("errands")
    game.world.clock.tick += 12 * TICKS_PER_HOUR
    alba.do("hint off")
    assert "'look slate'" in alba.do("hint")
    assert "END STALL" in alba.at("high_street", "look slate")
    alba.at("stable", "look")
    assert "like a tent" in alba.choose("the hour")
    assert "5 coins" in alba.at("high_street", "look slate")
    assert "LEG BAD" not in alba.do("look slate")
    assert "'look slate'" not in alba.do("errands")

    alba.arrange("@vars alba round_walked 0")
    assert "'look slate'" in alba.do("errands")
    assert "LADDER" in alba.do("look slate")


def test_a_talk_names_the_other_business_that_it_did_not_get_to(alba):
    alba.arrange("@quest alba wolf_3 start")
    alba.open_chapter("wolf", 3)
    alba.arrange("@quest alba shirt_5 start")
    first = alba.talk("herbalist")
    assert "You are also here to decide who is to carry the story" in first
    assert "You are also here to get the trap off" in alba.talk("herbalist")


def test_nobody_is_cheery_straight_after_a_scene(game, alba):
    alba.at("square", "look bowl")
    alba.talk("potman")
    answering = game.world.resource(Conversations).answering
    assert answering(game["potman"], alba.player.entity).attitude() == "greet_subdued"
    game.world.clock.tick += 5 * TICKS_PER_HOUR
    assert answering(game["potman"], alba.player.entity).attitude() == "greet"


def test_one_who_has_owned_up_does_not_ask_to_be_cleared(game):
    knowledge = game.world.resource(KnowledgeManager)
    loss = knowledge.claim("reeve", "gambled_away", "the bridge fund")
    knowledge.witness("chandler_wife", loss)
    minds.tell(game.world, "chandler_wife", "reeve", loss)

    def wants():
        return [offer.quest.quest_id for offer in game.world.resource(Offers).wants_of(game["reeve"], afresh=True)]

    assert "clear_name" in wants()
    knowledge.witness("reeve", knowledge.claim("reeve", "owned_up"))
    assert "clear_name" not in wants()


def test_an_errand_with_no_story_is_asked_by_one_mouth_a_day(game, alba):
    offers = game.world.resource(Offers)
    player = alba.player.entity
    edit_record(player).helped += ["baker", "herbalist"]
    assert offers.offer_to(player, game["herbalist"], afresh=True, only="sound_out")
    offers.named.put((player.id, "baker"), "sound_out")
    assert "what is troubling" in alba.talk("baker")
    assert not offers.offer_to(player, game["herbalist"], afresh=True, only="sound_out")


def test_a_newcomer_is_not_told_to_wait_for_a_prisoner(game, alba):
    player = alba.player.entity
    lead = first_lead(game.world, player)
    realm.teleport(game.world, lead.giver, "guardhouse")
    assert "Wait here" in way_to_lead(game.world, player, lead)
    lead.giver.add(realm.ConfinedComponent("You are locked in."))
    assert "in the hands of the watch" in way_to_lead(game.world, player, lead)


def test_the_third_chapter_of_tuppence_opens_at_nightfall(game, alba):
    alba.arrange("@quest alba tuppence_2 start")
    game.world.clock.tick += 11 * TICKS_PER_HOUR + TICKS_PER_HOUR * 3 // 4
    alba.arrange("@quest alba tuppence_2 finish")
    assert "read flood book" not in alba.do("errands")
    game.tick(TICKS_PER_HOUR // 4)
    assert "read flood book" in alba.do("errands")
