"""Five stories of the law, played with players' commands alone."""

import re

from maid_server import minds, realm
from maid_server.story import law
from tests.story.law.assize import HOUR, Assize, try_for_the_thimble, with_a_thief
from tests.support.dale import with_gem


def test_an_attacker_is_stopped_heard_and_punished_and_is_then_a_neighbour_again():
    game = Assize()
    alba = game.join("Alba", room="gate")
    realm.teleport(game.world, game["tom"], "gate")
    alba.do("attack tom")
    began = game.world.clock.tick
    shown = game.wait_for(alba, "seconds of play", ticks=4 * 120)
    assert "Hale overpowers you" in shown
    assert "guilty of assault" in shown.lower()
    assert game["tom"].peek(realm.HealthComponent).current == 20
    assert "stocks" in alba.do("north")
    assert minds.opinion(game.world, "tom", alba.id).calls_guard

    game.wait_for(alba, "Your debt is paid", ticks=4 * 180)
    assert game.world.clock.tick - began < 4 * 300
    assert "Inn" in alba.do("south")
    assert "will not talk" not in alba.do("ask tom about news")
    opinion = minds.opinion(game.world, "tom", alba.id)
    assert not (opinion.calls_guard or opinion.flees or opinion.regard < -0.3)
    assert game.world.resource(minds.Notoriety).of(alba.id).infamy > 0
    alba.do("go to gate")
    game.tick(HOUR)
    assert not re.search("wanted|Help|Guard!", alba.read())
    assert game.stages() == ["opened", "arrested", "convicted"]


def frame(game, alba, name, room):
    alba.do(f"go to {room}")
    alba.do(f"give thimble to {name}")
    alba.do("go to green")
    game.until(game.docket.live, 4 * HOUR)
    alba.do(f"go to {game.room_of('hale')}")
    assert "See 'case 1'" in alba.do(f"accuse {name}")
    alba.do("go to green")


def test_planted_goods_put_a_villager_in_the_stocks():
    game, alba = with_a_thief()
    frame(game, alba, "wat", "field")
    shown = game.wait_for(alba, "in the stocks")
    assert "holds up a thimble" in shown
    assert "Alba" in shown  # Wat says who gave it to him
    game.tick(20)
    assert "Wat is here, sitting in the stocks" in alba.do("look")
    assert realm.holder_of(game.world, game.thimble) is game["agnes"]
    assert (game.case_events[-1].accused_id, game.case_events[-1].culprit_id) == ("wat", alba.id)
    assert game.world.resource(minds.Relationships).friendliness("wat", alba.id) < -10


def test_framing_somebody_with_an_alibi_fails_and_is_charged():
    game, alba = with_a_thief()
    frame(game, alba, "tom", "inn")
    shown = game.wait_for(alba, "this court has been lied to")
    assert "the Inn" in shown
    assert game.stages() == ["opened", "arrested", "acquitted"]
    game.wait_for(alba, "'surrender'")
    alba.do("surrender")
    assert game.verdict(2).guilty
    assert game.docket.get(2).crime == "accused_falsely"
    assert game.knowledge.mind("avery").credibility(alba.id) < 1


def with_dickon_framed():
    game, alba = with_a_thief()
    frame(game, alba, "dickon", "barn")
    game.dismiss(alba.entity)
    bryn = game.join("Bryn")
    game.until(lambda: game.hold_of("dickon"))
    return game, bryn


def test_the_wrongly_accused_is_convicted_if_nobody_finds_the_witness():
    game, _ = with_dickon_framed()
    assert game.verdict().guilty


def test_finding_the_witness_who_saw_them_elsewhere_clears_them():
    game, bryn = with_dickon_framed()
    bryn.do("go to inn")
    assert "will be called" not in bryn.do("summon maud for 1")
    bryn.do("go to barn")
    assert "Osk will be called as a witness" in bryn.do("summon osk for 1")
    bryn.do("go to green")
    assert not game.verdict().guilty
    assert "Osk:" in bryn.do("case 1")
    assert game.hold_of("dickon") is None


def test_a_witness_found_after_the_verdict_overturns_it():
    game, bryn = with_dickon_framed()
    game.verdict()
    assert game.hold_of("dickon") is law.Hold.STOCKS
    bryn.do("go to barn")
    game.tick(30)
    assert "'appeal 1'" in bryn.do("summon osk for 1")
    bryn.do("go to hall")
    game.tick(60)
    bryn.do("appeal 1")
    assert not game.verdict().guilty
    assert game.hold_of("dickon") is None
    assert "since overturned" in bryn.do("case 1")


def seen_by_agnes_alone():
    game = Assize()
    alba = with_gem(game.join("Alba", room="hut"))
    try_for_the_thimble(alba, works=False)
    alba.do("go to field")
    alba.do("down")
    game.until(lambda: game.docket.against("player:alba", law.Stage.WANTED))
    game.tick(HOUR // 2)
    return game, alba


def give_up(game, alba):
    alba.do(f"go to {game.room_of('hale')}")
    alba.do("surrender")


def test_the_only_witness_convicts():
    game, alba = seen_by_agnes_alone()
    alba.do("up")
    give_up(game, alba)
    assert game.verdict().guilty


def test_erasing_the_only_witnesss_memory_escapes_a_true_charge():
    game, alba = seen_by_agnes_alone()
    alba.do("up")
    alba.do("go to hut")
    while not game["agnes"].has(realm.SubduedComponent):
        alba.do("subdue agnes")
        game.tick(0 if game["agnes"].has(realm.SubduedComponent) else 12)
    alba.do("give ring to agnes")
    assert "Agnes forgets" in alba.do("erase agnes forced")  # with all else that Alba has lately done to her
    alba.do("release")
    give_up(game, alba)
    shown = game.wait_for(alba, "You are free to go")
    assert "what Agnes said out of court" in shown
    assert game.stages() == ["opened", "arrested", "acquitted"]


def test_without_pvp_no_trick_gets_another_player_arrested():
    game, alba = with_a_thief()
    with_gem(alba)
    bryn = game.join("Bryn", room="lane")
    carl = game.join("Carl", room="gate")
    alba.do("south")
    alba.do("give thimble to bryn")
    assert realm.holder_of(game.world, game.thimble) is bryn.entity

    alba.do("go to field")  # a planted eyewitness, sent to tell everybody
    while not game["wat"].has(realm.SubduedComponent):
        alba.do("subdue wat")
        game.tick(0 if game["wat"].has(realm.SubduedComponent) else 12)
    for line in ("give ring to wat", "erase wat forced", "plant wat that Bryn attacked you", "release", "compel wat"):
        alba.do(line)

    alba.do("down")  # a crime in a hood, which is then passed on
    for line in ("get hood", "wear hood", "up", "go to inn", "attack maud"):
        alba.do(line)
    alba.go_to("cave")
    game.until(lambda: game.docket.against("hood", law.Stage.WANTED))
    bryn.go_to("cave")
    for line in ("remove hood", "give hood to bryn"):
        alba.do(line)
    for line in ("wear hood", "up", "go to gate"):
        bryn.do(line)
    game.tick(HOUR)
    bryn.do("remove hood")

    for liar in (alba, carl):  # two players' word, to the guard and to the magistrate
        for name in ("hale", "avery"):
            liar.go_to(game.room_of(name))
            liar.do("accuse bryn of case 1")
            for story in ("stole the thimble from Agnes", "attacked Maud at the inn", "killed Tom", "robbed Agnes"):
                liar.do(f"tell {name} that Bryn {story}")
            liar.do(f"tell {name} that the hooded figure is Bryn")
        liar.go_to("cave")
    assert any(each.confidence >= 0.5 and each.claim.valence < 0 for each in game.knowledge.mind("hale").about(bryn.id))
    for _ in range(8):
        bryn.go_to(game.room_of("hale"))
        game.tick(HOUR // 2)
        assert game.hold_of(bryn.id) is None
    assert not [event for event in game.case_events if event.accused_id == bryn.id]
    assert "no warrant" in bryn.do("surrender")


def test_with_pvp_the_same_word_does_get_them_arrested():
    game = Assize(world={"plots": False, "pvp": True})
    game.join("Bryn", room="gate")
    game.join("Alba", room="gate").do("tell hale that Bryn attacked Maud")
    game.until(lambda: game.hold_of("player:bryn"), 200)
