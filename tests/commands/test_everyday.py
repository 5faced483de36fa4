"""Doors, gear, greetings, help, and what a shopkeeper's opinion does to trade."""

import re

from maid_server import minds, realm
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
