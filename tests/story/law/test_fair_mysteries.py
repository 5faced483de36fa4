"""Dickon leaves the field, steals the thimble and goes back. Three others have his looks."""

import re

import pytest

from maid_server import minds, realm
from tests.story.law.assize import HOUR, Assize, villager

LOOKS = ["a limp", "a whip"]


def village(thief_tags=()):
    return [
        villager("avery", "hall", ["a chain", "a paunch"]),
        villager("elwy", "chapel", ["a stoop", "a collar"]),
        villager("hale", "gate", ["a scar", "a helmet"], tags=["guard", "dutiful"]),
        villager("agnes", "chapel", ["a shawl", "a squint"], carries={"thimble": 1}),
        villager("dickon", "field", LOOKS, tags=list(thief_tags)),
        villager("wat", "inn", LOOKS),
        villager("osk", "barn", LOOKS),
        villager("lob", "cell", LOOKS),
        villager("maud", "inn", ["an apron", "a wart"]),
        villager("tom", "green", ["a beard", "a belly"]),
        villager("nan", "lane", ["a stick", "a bonnet"]),
    ]


class Mystery(Assize):
    """From nine to ten Nan sits in the lane, Maud is with Wat for the first half, and Tom for the second."""

    def __init__(self, thief_tags=()):
        super().__init__(village(thief_tags))
        self.tick(HOUR)
        self.stay(HOUR // 4)
        self.stay(4, dickon="lane")
        self.stay(HOUR // 4, dickon="hut")
        self.fact = self.theft("dickon")
        self.stay(4, dickon="lane", maud="green", tom="inn")
        self.stay(HOUR // 2, dickon="field")
        self.alba = self.join("Alba", room="hut")
        self.entry = re.search(r"\[Journal (\d+)\]", self.alba.do("investigate"))[1]
        self.at("nan", "ask nan who has a limp and a whip")

    def stay(self, ticks, **rooms):
        """The clock runs on, and nobody moves."""
        for npc_id, room_id in rooms.items():
            realm.teleport(self.world, self[npc_id], room_id)
        self.world.clock.tick += ticks

    def at(self, npc_id, line):
        self.alba.go_to(self.room_of(npc_id))
        return self.alba.do(line)

    def question(self, *npc_ids):
        return "\n".join(self.at(npc_id, f"question {npc_id} about {self.entry}") for npc_id in npc_ids)

    def confront(self, npc_id):
        return self.at(npc_id, f"confront {npc_id} about {self.entry}")

    def row(self, name):
        return re.search(rf"{name}: (.+)", self.alba.do(f"journal {self.entry}"))[1]

    def named(self):
        return re.findall(r"Named: +\d+: (\w+)", self.alba.do(f"journal {self.entry}"))

    def report(self):
        self.knowledge.witness("hale", minds.mystery_of(self.world, self.fact))
        self.tick()
        return self.docket.get(1)


@pytest.mark.parametrize("order", [("dickon", "nan"), ("nan", "dickon")])
def test_being_seen_on_the_way_breaks_an_alibi_whoever_is_asked_first(order):
    game = Mystery()
    assert "So Dickon has lied to you" in game.question(*order)
    assert "denied by Nan" in game.row("Dickon")


def test_a_question_in_ones_own_words_breaks_it_too():
    game = Mystery()
    game.at("dickon", "ask dickon where were you at 9:30")
    assert "the Lane" in game.at("nan", "ask nan did you see dickon at 9:30")
    assert "denied by Nan" in game.row("Dickon")


def test_who_else_was_there_needs_no_verb():
    game = Mystery()
    game.at("osk", "ask osk where were you at 9:30")
    assert "Barn" in game.alba.do("who else was there?")


def test_two_witnesses_bear_out_an_alibi_between_them():
    game = Mystery()
    game.question("wat")
    assert re.search("Could say: +(Maud and Tom|Tom and Maud), for Wat", game.alba.do(f"journal {game.entry}"))
    game.question("maud")
    assert "by nobody for" in game.row("Wat")
    game.at("tom", "question all")
    assert "borne out by Maud and Tom" in game.row("Wat")


def test_the_guilty_confess_only_when_faced_with_the_lie_and_stand_by_it_in_court():
    game = Mystery()
    game.question("dickon", "osk")
    game.confront("dickon")
    assert game.named() == []
    game.question("nan")
    game.confront("osk")
    assert game.named() == []
    game.confront("dickon")
    assert game.named() == ["Dickon"]
    assert re.search("You know that I did|told you so", game.at("dickon", "ask dickon did you steal the thimble?"))
    game.report()
    game.at("hale", "accuse dickon of case 1")
    trial = game.verdict()
    assert (trial.guilty, trial.confessed) == (True, True)


def test_an_alibi_that_the_player_no_longer_holds_is_still_broken_by_their_notes():
    game = Mystery()
    game.question("dickon", "nan")
    for belief in list(game.knowledge.mind(game.alba.id).about("dickon")):
        game.knowledge.erase(game.alba.id, belief.claim)
    game.confront("dickon")
    assert game.named() == ["Dickon"]


def test_a_hardened_thief_outfaces_one_witness():
    game = Mystery(["light_fingered"])
    game.question("dickon", "nan")
    assert "Nan" in game.confront("dickon")
    assert game.named() == []


def test_looks_are_cause_for_only_one_search_in_vain():
    game = Mystery()
    assert "You find nothing on" in game.at("osk", "search osk")
    assert "looks are no longer enough" in game.at("lob", "search lob")
    game.question("lob")
    assert "You find nothing on" in game.at("lob", "search lob")
    assert "for nothing" in game.alba.do("notoriety")


def test_a_victim_says_between_which_hours_it_was():
    game = Mystery()
    game.knowledge.witness("agnes", minds.mystery_of(game.world, game.fact))
    game.at("agnes", "ask agnes about the thimble")
    assert re.search("09:00 (and|to) 10:00", game.at("agnes", "ask agnes when did it happen?"))


def with_wat_held():
    game = Mystery()
    case = game.report()
    game.knowledge.witness("hale", minds.naming(game.world, game.docket.matter(case), "wat"))
    game.tick()
    return game, case


def test_two_witnesses_make_one_alibi_for_the_court():
    game, _ = with_wat_held()
    assert "Find who saw Wat for the rest" in game.at("maud", "summon maud for 1")
    assert "Tom will be called" in game.at("tom", "summon tom for 1")
    assert not game.verdict().guilty


def test_a_taken_case_is_put_off_on_bail_and_heard_when_its_player_is_back():
    game, case = with_wat_held()
    game.alba.do("take case 1")
    game.until(lambda: game.hold_of("wat"))
    game.dismiss(game.alba.entity)
    game.until(lambda: case.on_bail, 3 * HOUR)
    assert game.hold_of("wat") is None
    alba = game.join("Alba")
    assert "is arrested" not in game.wait_for(alba, "answers bail", ticks=HOUR // 6)
    game.verdict(ticks=2 * HOUR)


def test_nobody_is_arrested_straight_from_the_stocks():
    game = Assize()
    alba = game.join("Alba", room="gate")
    realm.teleport(game.world, game["tom"], "gate")
    alba.do("attack tom")
    game.wait_for(alba, "seconds of play")
    game.theft(alba.id, seen_by=["hale"])
    game.wait_for(alba, "They give you until")
    alba.go_to(game.room_of("hale"))
    game.tick(HOUR // 2)
    assert game.hold_of(alba.id) is None
    alba.go_to(game.room_of("hale"))
    assert "wrists" in alba.do("surrender")
