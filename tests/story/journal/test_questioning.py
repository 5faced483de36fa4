import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR


@pytest.fixture
def slander(game, alba):
    """Entry 1: Maud says, falsely, that Tobin stole the lantern in the square. Odile has heard it too."""
    game.tick(TICKS_PER_HOUR // 4)
    claim = game.rumour("maud", "tobin", "stole", "lantern", place="square", tick=game.world.clock.tick)
    for hearer in (alba.id, "odile"):
        game.tells("maud", hearer, claim)
    return claim


def test_comparing_shows_agreement_and_difference_and_tells_the_npc_nothing(game, alba, slander):
    game.deed("wren", "robbed", "maud", "forge", seen_by=[alba.id])
    assert "You agree on 1." in alba.do("compare odile")
    assert "2 for (Maud Ash and Odile)" in alba.do("journal 1")
    alba.do("dispute 1")
    shown = alba.do("compare odile")
    assert "Maud Ash" in shown.partition("You and Odile differ on:\n!   1")[0]
    assert game.belief("odile", alba, 1).confidence == pytest.approx(0.7)
    assert game.belief("odile", alba, 2) is None


def test_comparing_brings_out_a_rival_story(game, alba):
    game.deed("tobin", "stole", "lantern", "square", seen_by=[alba.id])
    game.rumour("odile", "wren", "stole", "lantern")
    shown = alba.do("compare odile")
    assert "[Journal 2: Wren Ash stole a tin lantern. It conflicts with 1.]" in shown


@pytest.mark.parametrize(("trust", "told"), [(0, 3), (-30, 1)])
def test_an_npc_compares_as_far_as_it_trusts(game, alba, trust, told):
    game.world.resource(minds.Relationships).set("odile", alba.id, trust=trust)
    for deed in ("robbed", "cheated", "bribed"):
        claim = game.deed("tobin", deed, "wren", "forge", seen_by=[alba.id])
        game.knowledge.witness("odile", claim, -1.0)
    assert alba.do("compare odile").count("\n!  ") == told


def test_a_secret_is_kept_until_the_player_has_evidence(game, alba):
    theft = game.deed("tobin", "stole", "lantern", "square", seen_by=["odile", "maud"])
    game.knowledge.set_secret("odile", theft)
    game.tells("maud", alba.id, theft)
    for line in ("compare odile", "confront odile about 1", "tell odile 1"):
        alba.do(line)
    assert "Odile" not in alba.do("journal 1")
    alba.go_to("square")
    assert "You find the signs of a theft" in alba.do("investigate 1")
    alba.go_to("inn")
    assert "Odile believes that Tobin stole" in alba.do("confront odile about 1")


def test_evidence_that_the_player_found_changes_a_mind(game, alba, slander):
    assert "said to have been at the Square" in alba.do("investigate 1")
    alba.go_to("square")
    assert "You find no sign that Tobin stole a tin lantern. [Journal 1]" in alba.do("investigate")
    assert "Against: you found no sign of it" in alba.do("journal 1")
    alba.go_to("inn")
    assert "Tobin did not steal" in alba.do("confront odile with 1")
    assert game.belief("odile", alba, 1).stance is minds.Stance.CONTESTED


def test_confronting_with_a_doubted_entry_only_asks(game, alba, slander):
    alba.do("doubt 1")
    alba.go_to("forge")
    assert "Is it true that Tobin stole" in alba.do("confront wren about 1")
    assert game.belief("wren", alba, 1) is None


def test_the_innocent_give_an_alibi_that_a_witness_bears_out(game, alba, slander):
    alba.go_to("forge")
    assert "[Journal 2: Tobin was at the Forge. It conflicts with 1.]" in alba.do("confront tobin about 1")
    alba.do("believe 2")
    assert "Wren Ash believes that Tobin was at the Forge" in alba.do("tell wren 2")
    assert "2 for (Tobin and Wren Ash)" in alba.do("journal 2")


def test_the_guilty_deny_it_and_lie_about_where_they_were(game, alba):
    game["odile"].get(realm.NPCComponent).home = "forge"
    game.deed("odile", "robbed", "maud", "inn", seen_by=[alba.id])
    assert "I was at the Forge" in alba.do("confront odile about 1")
    assert "Odile was at the Forge. (from Odile; seems false; conflicts with 1)" in alba.do("journal")
    assert "1 against (Odile)" in alba.do("journal 1")


def test_showing_the_goods_undoes_a_false_story_of_their_theft(game, alba, slander):
    bo = game.join("Bo", room="inn")
    game.tells("maud", bo.id, slander)
    realm.transfer(game.world, game["lantern"], alba.entity)
    assert "You show a tin lantern to Odile." in alba.do("show lantern to odile")
    assert game.belief("odile", alba, 1).stance is minds.Stance.REJECTED
    alba.do("show lantern to bo")
    assert "That tells against entry 1" in bo.read()


def test_a_search_finds_a_deed_that_nobody_saw(game, alba):
    assert "nothing out of the ordinary" in alba.do("investigate")
    game.deed("wolf#1", "attacked", "maud", "inn")
    assert "You find signs of a struggle: it seems that a grey wolf attacked Maud Ash" in alba.do("search the floor")
    assert "you found signs" in alba.do("journal")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("confront odile about the moon", "nothing under 'the moon'"),
        ("confront odile about 7", "no entry 7"),
        ("compare wren", "Nobody here"),
        ("show crown to odile", "You have no 'crown'"),
        ("investigate 99999999999999999", "Give the number"),
        ("believe -1", "Give the number"),
    ],
)
def test_a_mistake_is_named(alba, slander, line, reason):
    assert reason in alba.do(line)
