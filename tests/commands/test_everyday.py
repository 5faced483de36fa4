"""The plain commands of a day in the village, and what a shopkeeper's opinion does to trade."""

import re

from maid_server import minds, realm
from maid_server.engine import Role
from maid_server.minds import KnowledgeEntry, KnowledgeManager


def test_a_door_is_closed_and_locked_again_on_both_sides(game, alba):
    alba.go_to("inn")
    for line in ("get key", "unlock hatch", "open hatch", "close hatch"):
        alba.do(line)
    assert realm.exits_of(game.world, "cellar")["up"].state is realm.Door.CLOSED
    alba.do("lock hatch")
    assert realm.exits_of(game.world, "cellar")["up"].state is realm.Door.LOCKED


def test_what_is_removed_is_carried_and_no_longer_worn(game, alba):
    realm.make_item(game.world, "cap", alba.entity)
    alba.do("wear cap")
    assert "cap" in alba.do("equipment")
    alba.do("remove cap")
    assert "cap" not in alba.do("equipment")
    assert "cap" in alba.do("inventory")


def test_talk_with_no_words_greets_and_suggests_what_to_ask(alba):
    alba.go_to("smithy")
    shown = alba.do("talk smith")
    assert "Garrick says to you" in shown
    assert "wares" in shown


def test_help_on_a_topic_sums_up_its_commands(alba):
    shown = alba.do("help fighting")
    assert "attack TARGET" in shown and "Judge how a fight would go." in shown


def test_a_keepers_own_beliefs_set_its_prices_and_may_end_trade(game, alba):
    knowledge = game.world.resource(KnowledgeManager)
    alba.go_to("smithy")

    def price():
        return int(re.search(r"sword\D+(\d+)", alba.do("list"))[1])

    usual = price()
    knowledge.add("keeper", KnowledgeEntry(alba.id, "robbed", "rat#1"))
    assert price() == usual
    knowledge.add("smith", KnowledgeEntry(alba.id, "rescued", "smith"))
    assert price() < usual
    knowledge.remove("smith", alba.id, "rescued", "smith")
    knowledge.add("smith", KnowledgeEntry(alba.id, "robbed", "keeper"))
    assert price() > usual
    game.world.resource(minds.Relationships).set("smith", alba.id, friendliness=-80)
    realm.earn(alba.entity, 50)
    assert "will not take your coin" in alba.do("buy sword")
    assert realm.coins_of(alba.entity) >= 50


def test_exits_says_where_each_way_leads(alba):
    assert re.search("north.*The Inn", alba.do("exits"), re.IGNORECASE)


def test_food_is_used_up_and_heals(alba):
    health = alba.entity.get(realm.HealthComponent)
    health.current -= 10
    alba.do("get apple")
    alba.do("eat apple")
    assert alba.entity.peek(realm.HealthComponent).current == health.maximum - 7
    assert "apple" not in alba.do("inventory")


def test_a_sleeper_gets_up_or_is_woken(game, alba):
    bryn = game.join("Bryn")
    for waker, line in ((alba, "wake"), (bryn, "wake alba")):
        alba.do("rest")
        assert not realm.is_awake(alba.entity)
        waker.do(line)
        assert realm.is_awake(alba.entity)


def test_others_see_emotes_socials_and_descriptions(game, alba):
    bryn = game.join("Bryn")
    alba.do("emote leans on the well")
    alba.do("bow bryn")
    assert re.search("Alba leans on the well.*\nAlba bows to you", bryn.read())
    alba.do("describe me Tall, and muddy to the knee.")
    assert "Tall, and muddy to the knee." in bryn.do("look alba")


def test_a_name_full_of_markup_is_shown_as_typed_everywhere(game):
    name, bea = r"{0} %s ${x} <script> {subject} [a] \1", game.join("Bea", Role.BUILDER)
    bea.do(f"@create npc odd {name}")
    bea.do("get lantern")
    game.tick()
    for line in ("look", "give lantern to odd", "ask odd about news", "kill odd", "journal", "@trace odd", "@why odd"):
        assert name in bea.do(line), line
