from random import Random

import pytest

from maid_server import realm
from maid_server.realm import HeldComponent, TheftEvent


@pytest.mark.parametrize(
    ("line", "carried"),
    [
        ("  Get   LANTERN ", "a tin lantern"),
        ("take the tin lantern", "a tin lantern"),
        ("pick up lant", "a tin lantern"),
        ("get 2.apple", "an apple"),
        ("get 2 apples", "2 apples"),
        ("get apples", "3 apples"),
        ("get all.apple", "3 apples"),
        ("get all", "a tin lantern and 3 apples"),
    ],
)
def test_things_can_be_named_as_people_name_them(alba, line, carried):
    alba.do(line)
    assert alba.do("i").startswith(f"You carry {carried}.")


def test_a_slip_gets_a_suggestion(alba):
    assert alba.do("get lantren") == "You see no 'lantren' here. Did you mean 'lantern'?"
    assert alba.do("get 4.apple") == "You see no '4.apple' here."


def test_a_gift_is_worded_for_each_viewer_and_waits_for_the_commit(game, alba):
    bo, cy = game.join("Bo"), game.join("Cy")
    alba.do("get lantern")
    bo.read(), cy.read()
    assert alba.do("give lantern to bo") == "You give a tin lantern to Bo."
    assert bo.read() == "Alba gives a tin lantern to you.\n[Journal 1: Alba gave a tin lantern to you.]"
    assert cy.read() == "Alba gives a tin lantern to Bo.\n[Journal 1: Alba gave a tin lantern to Bo.]"
    assert (bo.screen.holds, cy.screen.holds) == (1, 0)


def test_coin_that_one_lacks_cannot_be_given(game, alba):
    game.join("Bo")
    assert alba.do("give 21 coins to bo") == "That takes 21 coins, and you have 20."
    assert alba.do("give 0 coins to bo") == "Give at least one coin."
    assert alba.do("give 5 coins bo") == "You give 5 coins to Bo."


def test_a_container_holds_so_much(alba):
    for line in ("get 3 apples", "north", "get sack"):
        alba.do(line)
    assert alba.do("put apples in sack").endswith("The sack is full.")
    assert "It holds 2 apples." in alba.do("look in sack")
    assert alba.do("get apple from sack") == "You take an apple from the sack."


def test_iron_is_bought_forged_wielded_and_sold(game, alba):
    alba.do("west")
    assert alba.do("craft sword") == "That takes 2 bars of iron."
    alba.do("buy 2 iron")
    assert alba.do("craft sword") == "You finish making a sword."
    alba.do("wield sword")
    assert alba.do("equipment") == "Hand: a sword"
    assert "Hardest blow: 11." in alba.do("score")
    assert alba.do("sell sword") == "You sell a sword to Garrick for 5 coins."
    assert (realm.coins_of(alba.entity), realm.coins_of(game["smith"])) == (19, 51)


def test_a_locked_door_needs_its_key(alba):
    alba.do("north")
    assert alba.do("down") == "The hatch is locked."
    assert alba.do("unlock down") == "You have no key that fits the hatch."
    alba.do("get key")
    alba.do("unlock door")
    assert alba.do("down").startswith("You open the hatch.\nThe Cellar")


def test_stolen_goods_stay_stolen_until_given_back(game, alba):
    thefts = game.record(TheftEvent)
    (spoon,) = realm.things_in(game.world, game["keeper"])
    alba.do("north")
    while not any(theft.succeeded for theft in thefts):
        alba.do("steal spoon from maud")
        game.tick(16)
    assert spoon.peek(HeldComponent).stolen_from == "keeper"
    alba.do("give spoon to maud")
    assert spoon.peek(HeldComponent).stolen_from == ""


@pytest.mark.parametrize("seed", range(3))
def test_no_dealing_makes_or_loses_a_coin_or_a_thing(game, seed):
    def totals():
        everything = game.world.entities.values()
        return sum(map(realm.coins_of, everything)), sorted(each.id for each in everything if each.has(HeldComponent))

    players, chance = [game.join("Alba"), game.join("Bo")], Random(seed)
    before = totals()
    lines = "n;s;e;w;get all;drop all;give all to bo;give 3 coins to alba;buy iron;sell all;put all in sack;wear all"
    for _ in range(300):
        chance.choice(players).do(chance.choice([*lines.split(";"), "get all from sack", "steal from maud"]))
    assert totals() == before


def test_the_millers_wife_does_not_answer_to_miller(game, alba):
    game["keeper"].add(realm.DescriptionComponent("Maud", "the miller's wife", ["the miller's wife"]))
    alba.do("north")
    assert alba.do("consider miller").startswith("Nobody here")
    assert alba.do("consider miller's wife").startswith("Maud")
