"""Villagers who are struck down in the default world: nursed or buried, stood in for, and replaced."""

import pytest

from maid_server import minds, realm
from maid_server.classic import DEFAULT_WORLD
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Role
from maid_server.story import fates, plots
from maid_server.story.fates import newcomers, stand_ins
from maid_server.story.fates.stand_ins import StandInComponent
from tests.support.auditor import AuditedGame
from tests.support.game import Game
from tests.support.server import serving


def village(kind=Game, death_chance=0):
    game = kind(DEFAULT_WORLD)
    assert "rror" not in game.join("Admin", Role.ADMIN, "crypt").do(f"@set fates death_chance {death_chance}")
    assert fates.fates_spec(game.world).death_chance == death_chance
    return game


def strike(game, victim_id, killer, room_id):
    realm.teleport(game.world, game[victim_id], room_id)
    realm.teleport(game.world, killer, room_id)
    realm.kill(game.world, game[victim_id], killer)


def believers(game, predicate, victim_id):
    claims = game.world.resource(minds.KnowledgeManager).claims
    return {holder for claim in claims.done_to(predicate, victim_id) for holder in claims.holders(claim)}


def stand_in_for(game, keeper_id):
    stand_ins = game.world.having(StandInComponent).values()
    return next((each for each in stand_ins if each.peek(StandInComponent).for_id == keeper_id), None)


def test_a_stand_in_does_not_answer_to_the_keepers_name():
    game = village()
    stand_ins.cover(game.world, game["chandler"])
    stand_in = stand_in_for(game, "chandler")
    assert realm.appearance(None, stand_in).title == "standing in for the chandler"
    assert not realm.matching("silas", [stand_in])


def test_a_stand_in_who_takes_other_work_is_replaced():
    game = village()
    strike(game, "chandler", game.join("Alba").entity, "square")
    first = game.until(lambda: stand_in_for(game, "chandler"))
    plots.set_job(game.world, first, plots.Job(post="miller", helper=True))
    assert stand_ins.uncovered(game.world) == [game["chandler"]]


def test_one_whom_a_player_strikes_down_is_put_to_bed_and_is_up_in_four_hours():
    game = village(death_chance=1)
    alba = game.join("Alba")
    strike(game, "chandler", alba.entity, "square")
    assert "senseless body of Silas Grice" in alba.do("look")
    assert "beggar" in believers(game, "left_for_dead", "chandler")
    assert not believers(game, "defeated", "chandler")
    game.dismiss(alba.entity)
    visitor = game.join("Corwin", room="chandlery_rooms")
    game.tick(TICKS_PER_HOUR)
    assert "feverish" in visitor.do("look sickbed")
    stand_in = stand_in_for(game, "chandler")
    assert realm.wares_of(game.world, stand_in)
    assert stand_in.peek(realm.NPCComponent).workplace == "chandlery"

    game.tick(3 * TICKS_PER_HOUR - 1)
    assert realm.room_id_of(game["chandler"]) is None
    game.tick(TICKS_PER_HOUR // 2)
    assert realm.room_id_of(game["chandler"])
    assert not any(each.startswith("sickbed") for each in game.world.entities)
    assert not stand_in.has(realm.ShopComponent)


def test_nobody_knows_of_a_body_until_it_is_found():
    game = village(death_chance=1)
    strike(game, "tanner", game["thief"], "ravine")
    realm.teleport(game.world, game["thief"], "stable")
    game.tick(TICKS_PER_HOUR // 2)
    assert believers(game, "defeated", "tanner") == {"thief"}
    assert "Osk" not in game.join("Alba").do("read board")
    realm.teleport(game.world, game["roadmender"], "ravine")
    game.until(lambda: game["tanner"].peek(fates.AbsenceComponent).finder_id == "roadmender", 20)


def test_others_are_nursed_for_two_days_and_respawn_seconds_keeps_its_meaning():
    game = village(death_chance=1)
    strike(game, "baker", game["thief"], "ravine")
    assert game["baker"].peek(realm.DeadComponent).until == 2 * TICKS_PER_DAY
    game.join("Admin", Role.ADMIN).do("@set smith respawn_seconds 5")
    strike(game, "smith", game["thief"], "ravine")
    assert not game["smith"].has(fates.AbsenceComponent)
    game.until(lambda: realm.room_id_of(game["smith"]), 25)


def test_a_false_report_of_a_death_is_grieved():
    game = village()
    alba = game.join("Alba", room="ravine")
    realm.teleport(game.world, game["baker_girl"], "ravine")
    knowledge = game.world.resource(minds.KnowledgeManager)
    knowledge.witness("baker_girl", knowledge.claim("baker", "died"))
    game.tick(2)
    heard = alba.read()
    assert "Not my father" in heard or "But we spoke only" in heard
    assert "to be found" not in alba.do("ask tansy where is hob")
    assert "to be found" in alba.do("ask tansy where is marten")


def test_the_mentors_part_is_covered():
    game = village()
    realm.kill(game.world, game["gemcutter"])
    game.tick(TICKS_PER_HOUR // 2)
    assert "mentor" in stand_in_for(game, "gemcutter").tags


@pytest.mark.parametrize("kind", [Game, pytest.param(AuditedGame, marks=pytest.mark.soak)])
def test_the_dead_are_buried_and_somebody_new_takes_their_place(kind):
    game = village(kind, death_chance=1)
    changes = game.record(plots.LifeEvent)
    alba = game.join("Alba")
    strike(game, "chandler", game["thief"], "square")
    absence = game["chandler"].peek(fates.AbsenceComponent)
    game.until(lambda: absence.funeral_at)
    assert "Silas Grice is dead, and will be buried" in alba.do("read board") + alba.do("read 1")
    game["chandler"].get(fates.AbsenceComponent).funeral_at = game.world.clock.tick + TICKS_PER_HOUR
    alba.go_to("churchyard")
    game.until(lambda: absence.replace_at)
    service = alba.read()
    assert "A bell tolls" in service
    assert "my husband" in service
    assert "Silas Grice, buried on day 1" in alba.do("look grave")

    game["chandler"].get(fates.AbsenceComponent).replace_at = game.world.clock.tick
    game.tick(TICKS_PER_HOUR // 2)
    died, arrived = (each for each in changes if each.change in ("died", "arrived"))
    newcomer = game[arrived.npc_id]
    assert died.npc_id == "chandler"
    assert plots.is_gone(game["chandler"])
    assert newcomer.peek(realm.NPCComponent).workplace == "chandlery"
    assert realm.wares_of(game.world, newcomer)
    assert stand_in_for(game, "chandler") is None
    alba.go_to(realm.room_id_of(newcomer))
    first_name = realm.own_name(newcomer).split()[0]
    assert "the chandler" in alba.do(f"look {first_name}")


@pytest.mark.soak
async def test_newcomers_and_stand_ins_outlast_a_restart(tmp_path):
    async with serving(tmp_path, DEFAULT_WORLD) as game:
        fates.leave(game.world, game.world.entities["smith"], plots.Cause("wanderlust"))
        newcomers.replace(game.world, game.world.entities["smith"])
        realm.kill(game.world, game.world.entities["baker"])
        stand_ins.cover(game.world, game.world.entities["baker"])
        before = keepers(game.world)
        await game.restart()
        assert keepers(game.world) == before
        assert "Gunnar Brack" not in before["forge"]


def keepers(world):
    found = {}
    for keeper in world.having(realm.ShopComponent).values():
        found.setdefault(keeper.peek(realm.NPCComponent).workplace, set()).add(realm.own_name(keeper))
    return found


def test_one_who_is_sacked_may_leave_and_a_newcomer_comes_with_a_secret():
    game = Game(DEFAULT_WORLD)
    knowledge = game.world.resource(minds.KnowledgeManager)
    plots.change_work(game.world, game["farmhand"], plots.Job(), plots.Cause("idleness"))
    knowledge.witness("farmhand", knowledge.claim("farmer", "turned_off", "farmhand"))
    changes = game.record(plots.LifeEvent)
    assert plots.start_scheme(game.world, game["farmhand"], "start_afresh")
    plots.play_out(game.world, game["farmhand"])
    game["farmhand"].get(fates.AbsenceComponent).replace_at = 1
    realm.make_item(game.world, "candle", game["farmhand"])
    game.tick(8)

    left, arrived = changes
    assert not realm.things_like(game.world, game["farmhand"], "candle")
    assert "Tam Thacker gave him the sack" in left.cause
    assert [each for each in knowledge.mind(arrived.npc_id).about(arrived.npc_id) if each.secret]
