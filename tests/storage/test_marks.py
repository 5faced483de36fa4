"""Busy scenarios under the save auditor. A feature that saves something adds one here, or beside its own tests."""

import pytest

from maid_server import autonomy, minds, realm
from maid_server.autonomy.components import RaiderComponent
from maid_server.classic import DEFAULT_WORLD
from maid_server.engine import TICKS_PER_HOUR, Role
from maid_server.llm.budget import Budget
from tests.support import village
from tests.support.auditor import AuditedGame
from tests.support.dale import DALE


def play(player, lines):
    for line in lines.split(";"):
        player.do(line.strip())


def test_the_auditor_names_a_change_that_is_not_marked():
    game = AuditedGame()
    game["keeper"].peek(realm.PurseComponent).coins += 1
    with pytest.raises(AssertionError, match="'purse' of keeper"):
        game.tick()


def test_goods_doors_and_shops():
    game = AuditedGame()
    alba = game.join("Alba")
    play(alba, "get apple; get lantern; eat apple; north; get key; get sack; put lantern in sack; give 2 coins to maud")
    play(alba, "unlock down; open down; down; up; steal from maud; south; west; buy iron; buy cap; wear cap")
    play(alba, "remove cap; sell cap; rest; wake; east")
    assert realm.exits_of(game.world, "inn")["down"].state is realm.Door.OPEN
    alba.do("north")
    game.tick(2 * TICKS_PER_HOUR)  # a door does not swing shut while it is watched
    alba.do("south")
    game.until(lambda: realm.exits_of(game.world, "inn")["down"].state is realm.Door.LOCKED)
    game.until(lambda: len(realm.things_in(game.world, game["green"])) == 4, ticks=3000)


def test_fights_deaths_and_following():
    game = AuditedGame()
    alba, bram = game.join("Alba"), game.join("Bram")
    bram.do("follow alba")
    play(alba, "east; attack rat")
    game.until(lambda: game.world.having(realm.DeadComponent))
    play(alba, "get all from corpse; attack rat")
    game.tick(4)
    play(bram, "attack rat; flee")
    game.tick(60)
    alba.go_to("den")
    game.until(lambda: game["troll"].has(realm.FightingComponent))
    bram.go_to("den")
    bram.do("attack troll")
    game.until(lambda: realm.room_id_of(alba.entity) == "green")
    with game.auditor.watching("a capture"):
        realm.teleport(game.world, game["keeper"], "green")
        realm.subdue(game.world, alba.entity, game["keeper"], 20)
    alba.do("north")
    game.until(lambda: not game["keeper"].has(realm.SubduedComponent))


def test_building():
    game = AuditedGame()
    wren = game.join("Wren", Role.BUILDER)
    play(wren, "@dig south pond The Pond; @create npc heron a heron; @set heron coins 5; @spawn apple 2; @weather rain")
    play(wren, "@secret maud maud waters ale; @undo")
    assert "Destroyed" in wren.do("@destroy lane", "yes")
    assert "Undone" in wren.do("@undo")


def test_missions_and_goals(tmp_path):
    earn = {"category": "ambition", "description": "Save up.", "conditions": [{"coins": 500}]}
    smith = village.npc("smith", "forge", "work", wage=5, goals=[earn])
    game = AuditedGame(village.write(tmp_path, smith, village.npc("ann", "green")))
    with game.auditor.watching("a mission"):
        autonomy.send(game.world, game["ann"], "rest", "inn", stay_minutes=2).times = 2
    game.until(lambda: not game["ann"].has(autonomy.MissionsComponent))
    game.tick(2 * TICKS_PER_HOUR)
    with game.auditor.watching("giving up a goal"):
        goal = game["smith"].peek(autonomy.GoalsComponent).active_goals[0]
        game.world.resource(autonomy.GoalLifecycleManager).fail(game["smith"], goal, "deadline")


def test_an_evening_of_talk_and_crime_in_the_default_world():
    game = AuditedGame(DEFAULT_WORLD, seed=1)
    game.skip(11 * TICKS_PER_HOUR)
    nan = next(each for each in game.world.resource(realm.Names).find("nan") if each.has(realm.NPCComponent))
    alba = game.join("Alba", room=realm.room_id_of(nan))
    play(alba, "talk nan; ask nan about news; tell nan that Silas killed Tam; tell nan that Agnes killed Tam")
    play(alba, "give 5 coins to nan; steal from nan; journal; investigate; attack nan")
    game.tick(TICKS_PER_HOUR // 2)
    claims = game.world.resource(minds.KnowledgeManager).claims
    with game.auditor.watching("an expiry"):
        claims.retire(next(claim for claim in claims.all() if not claim.minor and not claim.expired))


def test_raids_and_a_quest():
    game = AuditedGame(DALE)
    alba = game.join("Alba")
    for _ in range(2):
        game.skip(4 * TICKS_PER_HOUR)
        with game.auditor.watching("a raid"):
            realm.teleport(game.world, game["wolf"], "farm")
            realm.kill(game.world, game["lamb"], game["wolf"])
            realm.teleport(game.world, game["wolf"], "den")
        game.tick(45)
    alba.go_to("farm")
    assert "You agree to" in alba.do("accept")
    alba.go_to("den")
    alba.do("rest")  # so that only her quest changes, and not her mind
    bram = game.join("Bram", room="den")
    with game.auditor.watching("a kill by another"):
        realm.kill(game.world, game["wolf"], bram.entity)
    alba.do("wake")
    alba.go_to("farm")
    game.tick(45)


def test_a_raider_sets_out(tmp_path):
    wolf = village.npc("wolf", "den", kind="monster", raids={"places": ["field"], "prey": ["ewe"]})
    game = AuditedGame(village.write(tmp_path, wolf, village.npc("ewe", "field", kind="animal", autonomous=False)))
    game["wolf"].get(RaiderComponent).next_at = 0
    game.until(lambda: game["wolf"].has(autonomy.MissionsComponent))
    game.until(lambda: game.world.having(realm.DeadComponent))


def test_spending_on_a_model():
    game = AuditedGame()
    budget = Budget(game.world, now=lambda: 0)
    for _ in range(2):
        with game.auditor.watching("a call"):
            budget.count_call("player:alba")
        with game.auditor.watching("its tokens"):
            budget.count_tokens(50)
