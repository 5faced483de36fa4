import asyncio

import pytest
import structlog

from maid_server import realm, rules
from maid_server.authoring import load_content
from maid_server.engine import Role
from tests.support.game import Game
from tests.support.rules import wait
from tests.support.server import serving, serving_apart


def stopped(logs):
    return [entry["rule"] for entry in logs if entry["event"] == "rule stopped"]


def test_rooms_that_throw_a_player_to_and_fro_are_stopped_named_and_logged(build):
    game, alba = build("""
rooms:
  - {room_id: ping, name: Ping, reactions: [{when: enter, do: [{teleport: pong}]}]}
  - {room_id: pong, name: Pong, reactions: [{when: enter, do: [{teleport: ping}]}]}
""")
    with structlog.testing.capture_logs() as logs:
        for _ in range(2):
            alba.go_to("ping")
            assert wait(game, alba, 10).count("Pong") == 2
            alba.go_to("yard")
    assert stopped(logs) == ["ping's rule 1"]
    assert "Stopped: ping's rule 1, because it keeps setting itself off, by way of pong's rule 1." in alba.do("@rules")


@pytest.mark.parametrize(
    ("thing", "most"),
    [
        ("npcs: [{npc_id: rat, name: a rat, room: barn, autonomous: false, reactions: [%s]}]", 51),
        ("items: [{item_id: rat, name: a toy rat, room: barn, reactions: [%s]}]", 100),
    ],
)
def test_a_thing_that_copies_itself_is_stopped(build, thing, most):
    game, alba = build(thing % "{when: every, seconds: 1, do: [{spawn: rat}]}")
    with structlog.testing.capture_logs() as logs:
        game.world.tick(60)
    assert sum(entity_id.startswith("rat") for entity_id in game.world.entities) == most
    assert stopped(logs) == ["rat's rule 1"]
    assert alba.read() == ""


def test_a_spawned_npc_stays_dead_and_makes_room_for_the_next(build):
    game, alba = build("""
npcs: [{npc_id: rat, name: a rat, room: barn, count: 0, kind: animal}]
rooms: [{room_id: pit, name: Pit, reactions: [{when: every, seconds: 2, do: [{spawn: rat, up_to: 1}]}]}]
""")
    wait(game, alba, 5)
    (rat,) = game.world.having(realm.NPCComponent).values()
    realm.kill(game.world, rat)
    wait(game, alba, 4)
    (successor,) = game.world.having(realm.NPCComponent).values()
    assert successor is not rat
    assert "No rule has had to be stopped." in alba.do("@rules")


def test_one_player_s_piled_up_waits_do_not_spoil_the_rule_for_another(build):
    game, alba = build("""
items: [{item_id: gong, name: a gong, room: yard, reactions: [{when: command, verbs: [bang],
  do: [{show: Bong.}, {wait: 999}, {echo: Silence.}]}]}]
""")
    cy = game.join("Cy")
    heard = [cy.do("bang") for _ in range(105)]
    assert heard.count("Bong.") == len(game.world.having(rules.WaitComponent)) == 100
    assert alba.do("bang") == "Bong."


def test_ten_thousand_waits_add_no_work_to_a_tick(tmp_path):
    (tmp_path / "clocks.yaml").write_text("""
rooms: [{room_id: shop, name: Shop}]
items: [{item_id: clock, name: a clock, room: shop, count: 10000, reactions: [{when: hour, at: "08:01",
  do: [{wait: 20}, {add: {world.struck: 1}}]}]}]
""")
    world = Game(tmp_path).world
    world.tick(1)
    quiet = len(list(world.steps()))
    world.tick(40)
    assert len(world.having(rules.WaitComponent)) == 10_000
    assert min(len(list(world.steps())) for _ in range(4)) <= quiet
    world.tick(80)
    assert rules.variables_of(world.root) == {"struck": 10_000}


BANK = """
rooms:
  - room_id: bank
    name: The Bank
    reactions:
      - when: command
        verbs: [invest]
        do: [{charge: 5}, {add: {player.bonds: 1}}, {wait: 2}, {add: {player.bonds: -1}}, {pay: 8}]
      - {when: command, verbs: [ponder], do: [{choose: [{text: Yes., do: [{show: So be it.}]}]}]}
      - {when: every, seconds: 1, do: [{add: {world.seconds: 1}}]}
"""


async def test_a_wait_outlives_a_restart_and_the_editing_of_its_rule(tmp_path):
    async with serving(tmp_path, BANK) as game:
        alba = await game.join("Alba", Role.BUILDER)
        for line in ("invest", "ponder", "@set here reactions remove 1"):
            await alba.do(line)
        await game.restart()
        alba = await game.join("Alba", Role.BUILDER)
        await game.tick(12)
        assert realm.coins_of(game.world.entities["player:alba"]) == 23
        assert rules.variables_of(game.world.entities["player:alba"]) == {}
        assert rules.variables_of(game.world.root)["seconds"] >= 2
        assert "So be it." in await alba.do("1")


@pytest.mark.soak
async def test_a_crash_neither_loses_a_wait_nor_pays_it_twice(tmp_path):
    async with serving_apart(tmp_path, BANK) as game:
        alba = await game.join("Alba")
        assert "You pay 5 coins." in await alba.do("invest")
        await game.kill()
        await game.start()
        alba = await game.join("Alba")
        while "23 coins" not in await alba.do("inventory"):
            await asyncio.sleep(0.25)
        assert "You pay 5 coins." in await alba.do("invest")
        assert "18 coins" in await alba.do("inventory")


@pytest.mark.parametrize("steps", [1, 3])
def test_a_quest_that_restarts_itself_does_not_pay_for_ever(build, steps):
    step = "{text: Be., until: [{coins: 0}]}"
    game, alba = build(f"""
quests: [{{quest_id: loop, task: be, repeatable: true, coins: 1, do: [{{start: loop}}],
  steps: [{", ".join([step] * steps)}]}}]
""")
    alba.do("@quest me loop start")
    wait(game, alba, 10)
    assert realm.coins_of(alba.entity) == 23
    assert "Stopped: quest loop" in alba.do("@rules")


def test_renaming_an_item_leaves_alone_the_variable_and_the_quest_of_that_name(build):
    quest = "quests: [{quest_id: pear, task: wait, steps: [{text: Wait., until: [{chance: 0}]}]}]\n"
    game, alba = build(quest + "items: [{item_id: pear, name: a pear, room: yard}]")
    alba.do("@vars me pear 2")
    alba.do("@quest me pear start")
    (game.folder / "more.yaml").write_text(quest + "items: [{item_id: quince, was: pear, name: a quince, room: yard}]")
    load_content(game.world, game.folder)
    assert rules.variables_of(alba.entity) == {"pear": 2}
    assert "Wait." in alba.do("quests")


async def test_a_spawned_villager_lives_through_a_restart_and_is_still_counted(tmp_path):
    world = """
rooms: [{room_id: inn, name: Inn, reactions: [{when: every, seconds: 1, do: [{spawn: guest, up_to: 2}]}]}]
npcs: [{npc_id: guest, name: a guest, room: inn, count: 0}]
"""
    async with serving(tmp_path, world) as game:
        await game.tick(40)
        await game.restart()
        await game.tick(40)
        assert "2 guests are here" in await (await game.join("Alba")).do("look")
