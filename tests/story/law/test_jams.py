"""Nothing jams the law."""

import pytest

from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_DAY, Refusal, Role
from maid_server.story import law
from maid_server.story.law.court.sitting import sitting_of
from maid_server.story.law.watch.reporting import officer_beside
from tests.story.law.assize import (
    HOUR,
    Assize,
    AuditedAssize,
    dickon_steals_unseen,
    people,
    villager,
    with_a_thief,
    write,
)
from tests.support.server import serving


def wanted(game, thief_id="wat", seen_by=("hale", "maud")):
    game.theft(thief_id, seen_by)
    game.tick()


@pytest.mark.parametrize("mishap", ["accused", "dead", "held", "witness"])
def test_another_sits_when_the_magistrate_cannot(mishap):
    game = Assize()
    wanted(game, "avery" if mishap == "accused" else "wat", ("hale", "avery") if mishap == "witness" else ("hale",))
    game.until(lambda: "arrested" in game.stages())
    game.until(lambda: game.world.clock.tick % HOUR == HOUR - 1 and game.world.clock.tick > HOUR)
    if mishap == "dead":
        realm.kill(game.world, game["avery"])
    if mishap == "held":
        realm.subdue(game.world, game.join("Alba", room="hall").entity, game["avery"], 9 * HOUR)
    trial = game.verdict()
    assert (trial.magistrate_id, trial.guilty) == ("elwy", True)
    assert law.office_holder(game.world).id == ("elwy" if mishap == "accused" else "avery")


def test_a_magistrate_who_is_killed_on_the_bench_is_replaced():
    game = Assize()
    wanted(game)
    game.until(lambda: (sitting := sitting_of(game.world)) and sitting.turns, 3 * HOUR)
    realm.kill(game.world, game["avery"])
    assert game.verdict().magistrate_id == "elwy"


def test_a_sleeping_magistrate_is_woken_for_a_player():
    asleep = [each | {"schedule": [{**each["schedule"][0], "activity": "sleep"}]} for each in people()[:2]]
    game = Assize([*asleep, *people()[2:]])
    alba = game.join("Alba", room="gate")
    game.tick(20)
    assert not realm.is_awake(game["avery"])
    wanted(game, alba.id)
    alba.do("surrender")
    assert game.verdict(ticks=4 * 120).magistrate_id == "avery"


def test_with_no_guard_the_magistrate_arrests():
    game = Assize([each for each in people() if each["npc_id"] != "hale"])
    wanted(game, seen_by=["agnes"])
    assert game.verdict(ticks=5 * HOUR).guilty


def test_a_witness_who_cannot_come_leaves_only_hearsay():
    game = Assize()
    wanted(game, seen_by=["agnes"])
    game.until(lambda: "arrested" in game.stages())
    realm.kill(game.world, game["agnes"])
    assert not game.verdict().guilty


@pytest.mark.soak
def test_fifty_charges_at_once_are_all_heard():
    crowd = villager("lout", "inn", ["a leer"], count=50)
    game = Assize([*people(), crowd])
    observation = game.world.resource(minds.KnowledgeObservationSystem)
    for number in range(1, 51):
        observation.observe(f"lout#{number}", "tried_to_rob", "tom", "inn", witness_ids=["hale"])
    game.until(lambda: game.docket.all() and not game.docket.live(), 2 * TICKS_PER_DAY)
    assert [case.stage for case in game.docket.all()] == [law.Stage.CONVICTED] * 50


def test_one_players_word_puts_only_two_villagers_on_trial():
    game = Assize()
    alba = game.join("Alba", room="gate")
    game.world.resource(minds.Relationships).move("hale", alba.id, trust=50)
    for name in ("Wat", "Maud", "Tom", "Dickon", "Osk"):
        alba.do(f"tell hale that {name} attacked Elwy")
        game.tick()
    assert len(game.docket.live()) == 2


def test_players_arrested_together_are_heard_or_let_go_within_two_minutes():
    game = Assize()
    players = [game.join(name, room="gate") for name in ("Alba", "Bryn", "Carl", "Dena", "Emlyn")]
    observation = game.world.resource(minds.KnowledgeObservationSystem)
    for player in players:
        observation.observe(player.id, "attacked", "tom", "inn", witness_ids=["hale"])
    game.tick()
    for player in players:
        player.do("surrender")
    game.tick(4 * 120)
    assert not [player.id for player in players if game.hold_of(player.id) in (law.Hold.WAITING, law.Hold.DOCK)]
    assert any(case.trials for case in game.docket.all())


def in_the_dock(kind=Assize):
    game = kind()
    alba = game.join("Alba", room="gate")
    game.theft(alba.id, ["hale"])
    game.tick()
    alba.do("surrender")
    game.wait_for(alba, "Say nothing")
    return game, alba


def test_logging_out_neither_escapes_a_hearing_nor_serves_a_sentence():
    game, alba = in_the_dock()
    game.dismiss(alba.entity)
    game.docket.get(1).idle_hours = 71
    game.tick(2 * HOUR)
    assert game.stages() == ["opened", "arrested"]
    alba = game.join("Alba")
    assert "under arrest" in alba.read()
    assert game.verdict(ticks=4 * 120).guilty
    left = law.custody_of(alba.entity).ticks_left
    game.dismiss(alba.entity)
    game.tick(HOUR * 2)
    alba = game.join("Alba")
    assert law.custody_of(alba.entity).ticks_left == left
    assert "stocks" in alba.do("recall")


def test_dying_does_not_shake_off_a_sentence():
    game, alba = in_the_dock()
    game.verdict()
    realm.kill(game.world, alba.entity)
    game.tick(8)
    assert game.hold_of(alba.id) is law.Hold.STOCKS


async def test_a_hearing_goes_on_after_a_restart(tmp_path):
    async with serving(tmp_path / "data", write(tmp_path)) as game:
        observation = game.world.resource(minds.KnowledgeObservationSystem)
        observation.observe("wat", "attacked", "maud", "field", witness_ids=["hale", "maud"])
        while not (sitting := sitting_of(game.world)) or not sitting.sworn:
            await game.tick(8)
        await game.restart()
        await game.tick(200)
        (trial,) = game.world.resource(law.Docket).get(1).trials
        assert trial.confidence == pytest.approx(0.986, abs=0.001)
        assert law.custody_of(game.world.entities["wat"]).hold is law.Hold.STOCKS


def test_a_case_with_no_suspect_is_dropped_after_three_days_unless_it_is_taken_up():
    game = Assize()
    alba = game.join("Alba")
    for victim_id in ("maud", "tom"):
        game.knowledge.witness("hale", game.knowledge.claim("someone", "attacked", victim_id))
    game.tick()
    alba.do("take case 2")
    game.dismiss(alba.entity)
    for case in game.docket.live():
        case.idle_hours = 70
    game.tick(HOUR)
    assert len(game.docket.live()) == 2
    game.tick(HOUR)
    assert (game.stages(1), game.stages(2)) == (["opened", "dropped"], ["opened"])
    assert game.docket.matter(game.docket.get(2)).expires > game.world.clock.tick + TICKS_PER_DAY


def test_without_a_law_a_guard_only_stops_violence():
    game = Assize(law=None)
    alba = game.join("Alba", room="gate")
    realm.teleport(game.world, game["tom"], "gate")
    alba.do("attack tom")
    game.tick(2)
    assert alba.entity.has(realm.SubduedComponent)
    game.tick(HOUR)
    assert realm.is_at_liberty(alba.entity)
    assert "no court" in alba.do("cases")


def test_a_guard_stops_a_killing_even_while_after_somebody_else():
    game = Assize()
    idler, alba = game.join("Idler", room="gate"), game.join("Alba", room="gate")
    autonomy.urge(game.world, game["hale"], "confront", idler.id)
    autonomy.send(game.world, game["hale"], "gossip", "inn")
    realm.teleport(game.world, game["tom"], "gate")
    alba.do("attack tom")
    game.tick(3)
    assert game.hold_of(alba.id) is law.Hold.WAITING


def test_a_guard_who_wins_a_fight_does_not_kill():
    game = Assize()
    alba = game.join("Alba", room="gate")
    deaths = game.record(realm.EntityDeathEvent)
    alba.do("attack hale")
    game.until(lambda: game.hold_of(alba.id))
    assert not deaths


def test_a_guard_fights_a_raider_who_comes_to_the_gate():
    raider = {"npc_id": "bandit", "name": "a bandit", "kind": "monster", "room": "cave", "raids": {"places": ["gate"]}}
    game = Assize([*people(), raider])
    fights = game.record(realm.CombatStartEvent)
    game.until(lambda: fights, TICKS_PER_DAY)
    assert (fights[0].attacker_id, fights[0].target_id) == ("hale", "bandit")


def test_all_that_the_law_changes_is_saved():
    game, alba = in_the_dock(AuditedAssize)
    for line in ("testify", "testify 1", "bribe avery 20", "apologise"):
        alba.do(line)
    game.verdict()
    for line in ("apologise", "escape", "pay", "go to chapel", "bribe elwy 5", "take case 1", "go to hut"):
        alba.do(line)
    assert game.stages() == ["opened", "arrested", "convicted"]


@pytest.mark.soak
def test_all_that_an_inquiry_changes_is_saved():
    game = AuditedAssize()
    game.skip(HOUR)
    dickon_steals_unseen(game)
    game.until(lambda: game.hold_of("dickon") is law.Hold.STOCKS, 9 * HOUR)


def test_the_office_its_fines_and_its_one_pardon():
    game, alba = in_the_dock()
    bryn = game.join("Bryn", Role.BUILDER)
    changes = game.record(law.OfficeChangedEvent)
    law.appoint(game.world, bryn.entity, "an election")
    assert (changes[0].holder_id, changes[0].former_id, law.magistrate(game.world).id) == (bryn.id, "avery", "avery")
    with pytest.raises(Refusal, match="half"):
        law.set_fines(game.world, bryn.entity, 3)
    law.set_fines(game.world, bryn.entity, 2)
    assert game.verdict().fine_paid == 10
    assert "+0.900  Hale" in bryn.do("@cases 1")
    law.pardon(game.world, bryn.entity, alba.entity)
    assert game.hold_of(alba.id) is None
    with pytest.raises(Refusal, match="one pardon"):
        law.pardon(game.world, bryn.entity, alba.entity)


def test_a_crowd_that_fills_the_court_does_not_keep_out_the_bench_or_the_witnesses():
    crowd = {"npc_id": "idler", "name": "an idler", "room": "green", "count": 80, "autonomous": False}
    game = Assize([*people(), crowd])
    wanted(game)
    trial = game.verdict()
    assert (trial.magistrate_id, trial.guilty) == ("avery", True)


def test_a_guard_who_comes_last_into_a_crowd_is_still_found():
    crowd = {"npc_id": "idler", "name": "an idler", "room": "green", "count": 80, "autonomous": False}
    game = Assize([*people(), crowd])
    for npc_id in ("avery", "hale", "maud"):
        realm.teleport(game.world, game[npc_id], "inn")
    realm.teleport(game.world, game["maud"], "green")
    assert officer_beside(game.world, game["maud"]) is None
    realm.teleport(game.world, game["hale"], "green")
    assert officer_beside(game.world, game["maud"]) is game["hale"]


def test_a_player_arrested_while_the_court_gathers_is_heard_first():
    game = Assize()
    wanted(game)
    game.until(lambda: sitting_of(game.world), 3 * HOUR)
    alba = game.join("Alba", room=game.room_of("hale"))
    alba.do("attack hale")
    shown = ""
    for _ in range(200):
        game.tick()
        shown += alba.read()
    assert shown.lower().count("handbell") <= 3


def test_a_thief_cannot_keep_the_watch_off_their_own_case_by_taking_it_up():
    game, alba = with_a_thief()
    case = game.until(lambda: game.docket.get(1), 6 * HOUR)
    assert "You know very well" in alba.do("take case 1")
    law.hold_for(game.world, alba.entity, game.docket.matter(case), game.world.clock.tick + HOUR)
    assert not case.followers
    assert "You take up" in game.join("Bea").do("take case 1")


def test_a_guard_who_is_destroyed_in_his_sleep_leaves_the_watch_at_once():
    game = Assize()
    game.tick()
    guard = game["hale"]
    realm.sleep(game.world, guard)
    wakings = game.record(realm.SleepEvent)
    realm.destroy(game.world, guard)
    assert guard not in law.officers(game.world)
    game.tick()
    assert "hale" not in [each.entity_id for each in wakings]
