import re
from dataclasses import replace

import pytest

from maid_server import realm
from maid_server.commands import CommandTable
from maid_server.engine import Role
from maid_server.storage import latest_audit
from tests.support.server import PASSWORD


@pytest.fixture
async def root(game):
    return await game.join("Root", Role.ADMIN)


async def test_being_first_grants_nothing_and_the_code_works_once(game):
    code = game.server.admin_claim.code
    alba, bruno = await game.join("Alba"), await game.join("Bruno")
    assert "Only admins" in await alba.do("@stats")
    assert "not the code" in await alba.do("@claim é-guess")
    assert "now an admin" in await bruno.do(f"@claim {code.lower()}")
    assert "Players" in await bruno.do("@stats")
    assert "claimed already" in await alba.do(f"@claim {code}")
    await game.restart()
    assert game.server.admin_claim.code is None


async def test_a_grant_and_its_reversal_act_at_once(game, root):
    alba = await game.join("Alba")
    assert "Alba is now an admin" in await root.do("@grant alba admin")
    assert "Players" in await alba.do("@stats")
    body = realm.player_named(game.world, "Alba")
    body.add_tag(realm.INVISIBLE)
    await root.do("@revoke alba")
    assert "Only admins" in await alba.do("@stats")
    assert not body.has_tag(realm.INVISIBLE)


@pytest.mark.parametrize("role", [Role.PLAYER, Role.BUILDER])
async def test_each_role_is_refused_every_command_above_it(game, role):
    table, reached = game.world.resource(CommandTable), []
    above = [(verb, pattern) for verb, forms in table.verbs.items() for pattern, each in forms if each.role > role]
    for forms in table.verbs.values():
        forms[:] = [
            (pattern, replace(each, function=lambda *_, ran=each, **__: reached.append(ran.role)))
            for pattern, each in forms
        ]
    client = await game.join("Alba", role)
    for verb, pattern in above:
        for filler in ("odile", "here", "1"):
            arguments = re.sub("[A-Z_]+", filler, re.sub(r"[\[\]]|\|\w+", "", pattern.usage.partition(" ")[2]))
            for typed in (verb, verb.upper(), verb[:-1]):
                reply = await client.do(f"{typed} {arguments}")
                if typed == verb and all(each.role > role for _, each in table.verbs[verb]):
                    assert re.match("Only (builder|admin)s may use", reply)
    assert "@shutdown" in dict(above)
    assert all(needed <= role for needed in reached)


@pytest.mark.parametrize(
    "line, refusal",
    [
        ("@grant root player", "yourself"),
        ("@ban root", "yourself"),
        ("@grant alba wizard", "builder"),
        ("@grant albaa builder", "Did you mean 'Alba'?"),
        ("@unban alba", "not banned"),
        ("@unmute alba", "not muted"),
    ],
)
async def test_a_slip_is_refused_with_its_reason(game, root, line, refusal):
    await game.join("Alba")
    assert refusal in await root.do(line)


async def test_a_kicked_player_leaves_and_may_come_back(game, root):
    alba = await game.join("Alba")
    await root.do("@kick alba cool off")
    assert "cool off" in await alba.read_to_end()
    assert "not playing" in await root.do("@kick alba")
    assert "The Square" in (await game.join("Alba")).welcome


async def test_a_ban_acts_at_once_outlasts_a_restart_and_can_be_lifted(game, root):
    alba = await game.join("Alba")
    await root.do("@ban alba spam")
    assert "banned: spam" in await alba.read_to_end()
    assert realm.room_id_of(realm.player_named(game.world, "Alba")) is None
    await game.restart()
    assert "banned: spam" in await (await game.connect()).do(f"connect Alba {PASSWORD}")
    root = await game.join("Root")
    assert "spam" in await root.do("@bans")
    await root.do("@unban alba")
    assert "The Square" in (await game.join("Alba")).welcome


async def test_a_muted_player_is_not_heard_until_unmuted(game, root):
    alba = await game.join("Alba")
    await root.do("@mute alba")
    for line in ("say rude", "chat rude", "emote is rude", "whisper root rude"):
        await alba.do(line)
    assert "rude" not in await root.do("@unmute alba")
    await alba.do("say sorry")
    assert "sorry" in (await root.read()).lower()


async def test_an_announcement_reaches_everyone(game, root):
    alba = await game.join("Alba")
    await alba.do("north")
    await root.do("@announce Back in {0} minutes")
    assert "Back in {0} minutes" in await alba.read()


async def test_privileged_commands_are_audited_and_others_are_not(game, root):
    for line in ("look", "@announce hello", "@save"):
        await root.do(line)
    entries = latest_audit(game.server.storage._database, 10)
    assert [(entry.who, entry.what) for entry in entries] == [("Root", "@announce hello"), ("Root", "@save")]


async def test_stats_show_the_population_and_the_ticks(game, root):
    game.server.start_ticking()
    await game.until(lambda: game.server.metrics.recent_ticks)
    stats = await root.do("@stats")
    assert "2 NPCs, 2 rooms" in stats
    assert "median" in stats
