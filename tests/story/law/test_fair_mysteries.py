"""Dickon leaves the field, steals the thimble and goes back. Three others have his looks."""

import re

import pytest

from maid_server import minds, realm, rules
from maid_server.story.law.following import seen_elsewhere
from maid_server.view import Button, Panels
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

    def __init__(self, thief_tags=(), osk_goes_to="barn"):
        super().__init__(village(thief_tags))
        self.tick(HOUR)
        self.stay(HOUR // 4)
        self.stay(4, dickon="lane")
        self.stay(HOUR // 4, dickon="hut", osk=osk_goes_to)
        self.fact = self.theft("dickon")
        self.stay(4, dickon="lane", maud="green", tom="inn", osk="barn")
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

    def confront(self, npc_id, ground="nan"):
        return self.at(npc_id, f"confront {npc_id} with {ground}")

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
    shown = game.question(*order)
    assert "Two of your statements cannot both be true" in shown and "lied" not in shown
    assert game.row("Dickon") == "at the Field."
    assert "saw Dickon at 09:15" in game.row("Nan")
    assert "Nan saw you at the Lane" in game.confront("dickon")
    assert game.named() == ["Dickon"]


def test_a_question_in_ones_own_words_breaks_it_too():
    game = Mystery()
    game.at("dickon", "ask dickon where were you at 9:30")
    assert "the Lane" in game.at("nan", "ask nan did you see dickon at 9:30")
    game.confront("dickon")
    assert game.named() == ["Dickon"]


def test_pressing_on_the_wrong_ground_gives_offence_and_a_wait():
    game = Mystery()
    game.question("dickon", "nan", "maud")
    assert "no statement from Tom" in game.confront("dickon", "tom")
    assert "thinks the less of you" in game.confront("dickon", "maud")
    assert game.world.resource(minds.Relationships).friendliness("dickon", game.alba.id) < 0
    assert "still offended" in game.confront("dickon")
    game.stay(HOUR)
    game.confront("dickon")
    assert game.named() == ["Dickon"]


def test_an_innocent_with_a_secret_lies_too_and_then_tells_the_truth():
    game = Mystery(osk_goes_to="lane")
    game.knowledge.witness("osk", game.knowledge.claim("osk", "loves", "maud"), secret=True)
    game.question("osk", "nan")
    assert "Lane" not in game.row("Osk")
    assert "I am in love with Maud" in game.confront("osk")
    assert "at the Lane" in game.row("Osk")
    assert game.named() == []


def test_an_agreed_alibi_is_broken_through_the_friend():
    game = Mystery()
    alibi = minds.alibi_in(game.world, minds.account(game.world, game["dickon"], game.fact.tick))
    game.knowledge.witness("tom", alibi)
    game.question("dickon", "tom", "wat")
    assert game.row("Tom") == "at the Field, and saw Dickon throughout."
    assert "Dickon" in game.confront("tom", "wat").partition("says to you")[2]
    assert "what you two agreed" in game.confront("dickon", "tom")
    assert game.named() == ["Dickon"]


def test_a_tale_is_traced_by_who_told_whom_and_owned_to_when_its_party_denies_it():
    game = Mystery()
    lie = {"lie": {"subject": "wat", "predicate": "threatened", "object": "maud"}, "to": "nan"}
    slander = {"in_secret": {"subject": "self", "predicate": "slandered", "object": "wat"}}
    game.stay(4, lob="lane")
    rules.perform(map(rules.Effect.read, (lie, slander)), rules.Scope.of(game.world, game["lob"]))
    game.stay(4, lob="cell")
    number = re.search(r"Journal (\d+): Wat threatened", game.at("nan", "ask nan about wat"))[1]
    assert "Lob" in game.at("nan", f"ask nan about {number}")
    assert "spread lies" not in game.confront("lob")
    game.at("maud", f"confront maud about {number}")
    assert "Lob spread lies about Wat" in game.confront("lob", "maud")


def test_who_else_was_there_needs_no_verb():
    game = Mystery()
    game.at("osk", "ask osk where were you at 9:30")
    assert "Barn" in game.alba.do("who else was there?")


def test_those_who_could_bear_out_an_alibi_are_named_and_speak_up():
    game = Mystery()
    game.question("wat")
    assert game.row("Wat") == "at the Inn, and saw Maud until 09:30 and Tom from 09:30."
    game.at("tom", "question all")
    assert "saw Wat throughout" in game.row("Tom")
    assert "thinks the less of you" in game.confront("wat", "tom")


def test_the_guilty_confess_only_when_faced_with_the_lie_and_stand_by_it_in_court():
    game = Mystery()
    game.question("dickon", "nan")
    game.confront("dickon", game.entry)
    assert "With what?" in game.at("dickon", "confront dickon")
    assert game.named() == []
    game.confront("dickon")
    assert game.named() == ["Dickon"]
    assert re.search("You know that I did|owned to it", game.at("dickon", "ask dickon did you steal the thimble?"))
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


def test_a_hardened_thief_outfaces_one_witness_but_not_a_motive_too():
    game = Mystery(["light_fingered"])
    game.world.resource(minds.Relationships).move("dickon", "agnes", friendliness=-60)
    game.question("dickon", "nan")
    assert "it will take more" in game.confront("dickon")
    assert "it will take more" in game.confront("dickon")
    assert game.named() == []
    game.confront("dickon", "agnes")
    assert game.named() == ["Dickon"]


def test_looks_are_no_cause_for_a_search_but_a_lie_is():
    game = Mystery(["light_fingered"])
    game.question("dickon", "nan")
    assert "You would need cause" in game.at("dickon", "search dickon")
    game.confront("dickon")
    assert "You would need cause" not in game.at("dickon", "search dickon")


def test_a_search_says_when_it_is_the_wrong_room_or_too_late():
    game = Mystery()
    assert "said to have been at the Hut" in game.at("osk", "investigate")
    game.stay(30 * HOUR)
    game.alba.go_to("hut")
    assert "cold" in game.alba.do(f"investigate {game.entry}")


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
    assert "whoever saw them for the rest" in game.at("maud", "summon maud for 1")
    assert "Tom will be called" in game.at("tom", "summon tom for 1")
    assert not game.verdict().guilty


def test_a_taken_case_is_put_off_and_heard_when_its_player_is_back():
    game, case = with_wat_held()
    game.alba.do("take case 1")
    game.until(lambda: game.hold_of("wat"))
    game.dismiss(game.alba.entity)
    game.until(lambda: game.hold_of("wat") is None, 3 * HOUR)
    game.tick(2 * HOUR)
    assert not case.trials
    game.join("Alba")
    game.verdict(ticks=6 * HOUR)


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


def test_a_hint_passes_over_a_suspect_whom_a_witness_has_vouched_for():
    game = Mystery()
    game.question("maud")
    assert "Wat" in game.alba.do("hint")
    game.question("tom")
    hint = game.alba.do("hint")
    assert "Dickon" in hint and "Wat" not in hint


def test_asking_about_a_trait_names_who_has_it_even_once_the_clue_is_gossip():
    game = Mystery()
    for belief in game.knowledge.mind(game.alba.id).held(lambda claim: claim.predicate == minds.HAS_TRAITS):
        game.knowledge.witness("nan", belief.claim)
    assert "Osk" in game.at("nan", "ask nan about a limp")


def test_somebody_who_doubts_a_tale_still_says_who_told_it():
    game = Mystery()
    tale = game.knowledge.claim("wat", "threatened", "maud")
    origins = [minds.Origin("lob", 0.4, "lob", 0), minds.Origin("maud", -0.9, "maud", 0)]
    game.knowledge.hold(game.knowledge.mind("nan"), tale, origins)
    assert "Lob" in game.at("nan", "ask nan about wat")


@pytest.mark.parametrize(("build", "bearer", "other"), [("heavy", "Bram", "Pim"), ("slight", "Pim", "Bram")])
def test_one_build_is_not_taken_for_another(build, bearer, other):
    game = Assize(
        [*village(), villager("bram", "barn", ["a heavy build"]), villager("pim", "barn", ["a slight build"])]
    )
    shown = game.join("Alba", room="lane").do(f"ask nan who has a {build} build")
    assert bearer in shown and other not in shown


def test_a_case_in_the_browsers_list_leads_to_its_mystery_in_the_journal():
    game = Mystery()
    game.report()
    rows_for = game.world.resource(Panels).for_players["Cases"]
    assert Button("Open the case board", f"journal {game.entry}") in next(rows_for(game.alba.entity)).actions
    assert "case board" not in repr(list(rows_for(game.join("Bo").entity)))


def test_anybody_may_speak_up_before_there_is_a_suspect():
    game = Mystery()
    bo = game.join("Bo", room="hut")
    bo.do("investigate")
    bo.go_to("lane")
    assert "saw Dickon at 09:15" in bo.do("question all")


@pytest.mark.parametrize("is_taken_up", [True, False])
def test_an_arrest_for_something_else_does_not_solve_a_players_case(is_taken_up):
    game = Mystery()
    realm.transfer(game.world, game.thimble, game["dickon"]).stolen_from = "agnes"
    theft = game.report()
    if is_taken_up:
        game.alba.do("take case 1")
    game.stay(0, dickon=game.room_of("hale"))
    observation = game.world.resource(minds.KnowledgeObservationSystem)
    observation.observe("dickon", "attacked", "tom", game.room_of("hale"), witness_ids=["hale"])
    game.until(lambda: game.hold_of("dickon"))
    assert (realm.holder_of(game.world, game.thimble).id == "dickon") is is_taken_up
    assert (game.docket.get(theft.number).accused_id == "dickon") is not is_taken_up


def test_somebody_can_be_questioned_by_the_number_of_a_case():
    game = Mystery()
    number = game.report().number
    assert "There is no case 99" in game.at("nan", "question nan about case 99")
    game.at("nan", f"question nan about case {number}")
    assert "saw Dickon at 09:15" in game.row("Nan")
    assert f"take case {number}" in game.join("Bo", room="lane").do(f"question nan about case {number}")


@pytest.mark.parametrize(("who_leaves", "is_alibi"), [("wat", False), ("maud", True)])
def test_a_witness_who_saw_somebody_leave_early_gives_no_alibi(who_leaves, is_alibi):
    game = Assize(village())
    game.tick(HOUR)
    Mystery.stay(game, HOUR - HOUR // 8)
    Mystery.stay(game, 4, dickon="hut", **{who_leaves: "cave"})
    matter = minds.mystery_of(game.world, game.theft("dickon"), (HOUR, 2 * HOUR))
    Mystery.stay(game, HOUR // 2)
    assert bool(seen_elsewhere(game.world, game["maud"], "wat", matter)) == is_alibi
