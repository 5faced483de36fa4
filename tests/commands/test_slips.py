"""Lines that a player could reasonably type, and that must do what was meant."""

from pathlib import Path

import pytest

from maid_server import realm
from tests.support.game import Game


@pytest.fixture
def game():
    return Game(Path(__file__).with_name("market.yaml"))


def test_selling_to_somebody_with_no_shop_is_refused(alba):
    alba.do("get pear")
    assert alba.do("sell pear to ivo") == "Ivo keeps no shop."
    assert alba.do("buy pear from ivo") == "Ivo keeps no shop."


@pytest.mark.parametrize("line", ["sell helm", "drop helm", "give helm to ivo", "put helm in seed bag", "sell all"])
def test_the_spare_goes_and_the_one_worn_stays(game, alba, line):
    for step in ("get helm", "wear helm", "buy helm", line):
        alba.do(step)
    assert [item.id for item in realm.things_in(game.world, alba.entity)] == ["helm"]
    assert alba.do("equipment") == "Head: a steel helm"


def test_all_never_means_what_is_worn(alba):
    alba.do("get helm")
    alba.do("wear helm")
    assert alba.do("sell all").startswith("You are using all of that.")
    assert alba.do("sell helm").startswith("You sell")


def test_wear_all_fills_bare_slots_with_the_best(alba):
    for line in ("get all", "wear all"):
        alba.do(line)
    assert alba.do("equipment") == "Head: a steel helm\nFeet: a pair of boots"
    assert alba.do("wear all").startswith("You have nothing more to put on.")
    assert alba.do("wear hat") == "You take off a steel helm.\nYou put on a straw hat."


def test_a_refusal_does_not_stop_the_rest(alba):
    for line in ("get hat", "get tool bag", "get pears"):
        alba.do(line)
    assert alba.do("put all in seed bag").endswith("One container will not go inside another.")
    assert "a straw hat and 3 pears" in alba.do("look seed bag")
    alba.do("get all seed bag")
    assert alba.do("sell all").count("You sell a pear") == 3


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("get all bag", "You take a pear from the seed bag."),
        ("get pear bag", "You take a pear from the seed bag."),
        ("get pear from bag", "You take a pear from the seed bag."),
        ("take all out of seed bag", "You take a pear from the seed bag."),
        ("get all tool bag", "There is nothing to take from the tool bag."),
        ("get all bags", "You pick up a tool bag.\nYou pick up a seed bag."),
        ("get seed bag", "You pick up a seed bag."),
        ("look pear in seed bag", "A pear\nIt is worth about 4 coins."),
        ("look hat in seed bag", "There is no 'hat' in that."),
        ("get note from mother", "You pick up a note from mother."),
        ("get cobbler’s awl", "You pick up a cobbler's awl."),
        ("get big hat", "You see no 'big hat' here."),
        ("get pear from hat", "The straw hat does not hold things."),
        ("get pear from chest", "You see no 'chest' here."),
    ],
)
def test_short_and_awkward_forms(alba, line, reply):
    alba.do("get pear")
    assert alba.do("put pear seed bag") == "You put a pear in the seed bag."
    assert alba.do(line) == reply


def test_put_passes_over_a_full_container_of_the_same_name(alba):
    for line in ("get tool bag", "get note", "get hat", "put hat bag"):
        alba.do(line)
    assert alba.do("put note from mother bag") == "You put a note from mother in the seed bag."
    assert alba.do("get note from mother from bag") == "You take a note from mother from the seed bag."


def test_plurals_are_shown_and_understood(alba):
    assert "2 jars with a cork, 3 tomatoes and 2 staves of ash" in alba.do("north")
    for line in ("get 2 tomatoes", "get staves", "get all jars"):
        alba.do(line)
    assert alba.do("i").startswith("You carry 2 tomatoes, 2 staves of ash and 2 jars with a cork.")


def test_consider_counts_wounds_and_allies(game, alba):
    alba.do("north")
    assert alba.do("consider cur") == "The cur would be no match for you."
    alba.entity.get(realm.HealthComponent).current = 5
    alone = alba.do("consider cur")
    assert "no match" not in alone
    assert "close to death" in alone
    realm.attack(game.world, game["cur#2"], alba.entity)
    assert alba.do("consider cur").startswith("The cur, with a cur to help, would")
    assert "lose to you" not in alba.do("consider cur")


def test_put_all_with_a_container_of_two_words(alba):
    alba.do("get seed bag;get 2 pears")
    assert alba.do("put all seed bag").count("You put a pear in the seed bag.") == 2
