"""What a reboot keeps. `test_supervising.py` does it with real processes, and with code that will not load."""

import asyncio

import pytest

from maid_server import realm
from maid_server.engine import Role
from maid_server.gateway.game import GameFailed
from tests.support import telnet as t
from tests.support.server import PASSWORD
from tests.support.websocket import websocket


async def test_a_player_stays_in_the_fight_with_their_client_options(game):
    alba = await game.join("Alba", width=30, gmcp=True, terminal=("xterm", "xterm"))
    await alba.do("config ascii on")
    await alba.do("attack ox")
    old_world = game.world
    await game.reboot()
    told = await alba.read()
    assert "restarting" in told
    assert "is back" in told
    assert "Welcome" not in told
    assert game.world is not old_world
    assert realm.player_named(game.world, "Alba").has(realm.FightingComponent)
    vitals = len(alba.messages("Char.Vitals"))
    game.world.tick(100)
    assert "You hit the ox" in await alba.read()
    assert len(alba.messages("Char.Vitals")) > vitals
    room = await alba.do("look")
    assert "cafe" in room
    assert "\x1b[" in room
    assert game.server.sessions.playing["player:alba"].connection.width == 30


async def test_what_is_typed_through_a_reboot_is_run_once_and_in_order(game):
    alba = await game.join("Alba")
    alba.write(b"".join(b"chat %d\n" % number for number in range(600)))
    await game.reboot()
    said = await alba.read()
    assert [line.split()[-1] for line in said.splitlines() if "[chat]" in line] == [str(n) for n in range(600)]
    assert "[chat]" in said.partition("is back")[2]


async def test_an_admin_reboots_and_is_told_how_it_went(game):
    root = await game.join("Root", Role.ADMIN)
    root.send("@reboot")
    assert "is back" in await root.expect("Rebooted in")
    assert "Players" in await root.do("@stats")


async def test_an_answer_to_a_question_that_was_cut_short_is_never_run_as_a_command(game):
    alba, bruno = await game.join("Alba"), await game.join("Bruno")
    await alba.do("password")
    rebooting = asyncio.create_task(game.reboot())
    await alba.expect("restarting")
    alba.send("'my secret")
    await rebooting
    assert "cut short" in await alba.read()
    assert t.IAC + t.WONT + t.ECHO in alba.raw
    assert "secret" not in await bruno.read()


async def test_somebody_at_the_login_prompt_is_asked_again(game):
    client = await game.connect()
    await game.reboot()
    assert "The Square" in await client.do(f"create Alba {PASSWORD}")


async def test_a_page_plays_through_a_reboot_and_its_token_outlasts_it(game):
    async with websocket(game.web_port, page=True) as page:
        await page.do(f"create Alba {PASSWORD}")
        await game.reboot()
        assert "The Lane" in await page.do("north")
    await game.reboot()
    async with websocket(game.web_port, page=True, token=page.messages("Maid.Token")[-1]["token"]) as page:
        assert "The Lane" in await page.read()


async def test_the_claim_code_on_the_console_still_works(game):
    code, alba = game.server.admin_claim.code, await game.join("Alba")
    await game.reboot()
    assert "now an admin" in await alba.do(f"@claim {code}")


async def test_with_broken_content_the_old_game_goes_on_and_the_admin_is_told_why(game, hamlet):
    root = await game.join("Root", Role.ADMIN)
    await root.do("get lantern")
    game.settings.content_dir.write_text(hamlet.replace("north: lane", "north: nowhere"))
    root.send("@reboot")
    assert "the old one goes on" in await root.expect("nowhere")
    assert "lantern" in await root.do("inventory")
    assert "The Lane" in await root.do("north")
    game.settings.content_dir.write_text(hamlet.replace("The Lane", "The Alley"))
    await root.do("@reload")
    assert "The Alley" in await root.do("look")


async def test_a_game_that_cannot_save_is_not_rebooted(game, monkeypatch):
    async def full(statements):
        raise OSError("disk full")

    alba, server = await game.join("Alba"), game.server
    with monkeypatch.context() as patched:
        patched.setattr(server.storage._database, "write", full)
        with pytest.raises(GameFailed, match=r"disk full\. The old game goes on"):
            await game.reboot()
        assert "The Lane" in await alba.do("north")
    assert game.server is server


async def test_a_second_reboot_is_refused_while_one_is_under_way(game):
    first, second = await asyncio.gather(game.reboot(), game.reboot(), return_exceptions=True)
    assert "Rebooted" in first
    assert "already under way" in str(second)
