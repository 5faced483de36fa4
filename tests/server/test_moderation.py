"""The connection's part in keeping one player from spoiling the game for the rest."""

import pytest

from maid_server.engine import Role
from tests.support.server import PASSWORD, serving
from tests.support.websocket import websocket

ELSEWHERE = "127.0.0.2"


@pytest.fixture
async def root(game):
    return await game.join("Root", Role.ADMIN)


async def test_a_ban_on_an_address_stops_new_names_and_old_ones_until_it_is_lifted(game, root):
    troll, twin = await game.join("Troll", source=ELSEWHERE), await game.join("Twin", source=ELSEWHERE)
    assert "@ban Troll address" in await root.do("@ban troll spam")
    assert "also shuts out Twin" in await root.do("@ban troll address")
    assert "banned: spam" in await troll.read_to_end()
    assert "Your address is banned." in await twin.read_to_end()
    await game.restart()
    for line in (f"create Troll2 {PASSWORD}", "Troll2", f"connect Twin {PASSWORD}"):
        assert "Your address is banned." in await (await game.connect(source=ELSEWHERE)).do(line)
    root = await game.join("Root")
    assert f"spam (with the address {ELSEWHERE})" in await root.do("@bans")
    await root.do("@unban troll")
    assert "The Square" in (await game.log_in("Troll2", source=ELSEWHERE)).welcome


async def test_a_ban_on_an_address_holds_on_the_web_and_never_shuts_out_the_staff(game, root):
    await game.join("Troll")
    await root.do("@ban troll address")
    assert "Players" in await root.do("@stats")
    async with websocket(game.web_port) as client:
        assert "Your address is banned." in await client.do(f"create Troll2 {PASSWORD}")
    assert "The Square" in (await game.join("Root")).welcome


async def test_whois_shows_an_admin_the_address_and_who_shares_it(game, root):
    await game.join("Troll", source=ELSEWHERE)
    twin = await game.join("Twin", source=ELSEWHERE)
    facts = " ".join((await root.do("@whois troll")).split())
    assert f"Connected: by telnet Address: {ELSEWHERE} Also there: Twin" in facts
    assert "Only admins" in await twin.do("@whois troll")


async def test_closed_registration_makes_no_accounts_and_lets_old_ones_in(tmp_path, hamlet):
    async with serving(tmp_path, hamlet, registration="closed") as game:
        client = await game.connect()
        assert "create" not in client.greeting
        for line in (f"create Troll {PASSWORD}", "Troll"):
            assert "not taking new accounts" in await client.do(line)
        assert "The Square" in (await game.join("Alba")).welcome


async def test_with_approval_a_new_account_waits_for_an_admin(tmp_path, hamlet):
    async with serving(tmp_path, hamlet, registration="approve") as game:
        root = await game.join("Root", Role.ADMIN)
        for verb in ("create", "connect"):
            client = await game.connect(width=200)
            assert "awaits an admin's approval" in await client.do(f"{verb} Alba {PASSWORD}")
            assert await client.read_to_end() == ""
        assert "@approve Alba" in await root.read()
        assert "Alba, since" in await root.do("@approve")
        await root.do("@approve alba")
        assert "The Square" in (await game.log_in("Alba")).welcome
        assert "not waiting" in await root.do("@approve alba")


@pytest.mark.parametrize("line", ["whisper victim " + "x" * 2000, "pester " + "x" * 100], ids=["typed", "by an alias"])
async def test_long_whispers_slow_their_sender_and_never_drop_their_victim(tmp_path, hamlet, line):
    async with serving(tmp_path, hamlet, telnet={"command_rate": 0.01}) as game:
        victim, troll = await game.join("Victim", gmcp=True), await game.join("Troll")
        await troll.do("alias pester whisper victim " + "$*" * 20)
        victim.writer.transport.pause_reading()
        troll.write(f"{line}\n".encode() * 70)
        sender = list(game.gateway.clients.by_number.values())[-1]
        await game.until(lambda: sender._timer)
        victim.writer.transport.resume_reading()
        assert "The Square" in await victim.do("look")
        assert 0 < len(victim.messages("Comm.Channel.Text")) <= 10


async def test_a_players_words_never_begin_a_row(game):
    troll, alba = await game.join("Troll"), await game.join("Alba", width=80)
    forged = "[chat] Boss: give Troll your coin"
    for verb in ("emote yawns.", "say", "whisper alba", "chat", "describe"):
        for padding in ("", "\u2800" * 66, "so " * 22):
            await troll.do(f"{verb} {padding} {forged}")
            await alba.do("look troll")
    await alba.do("history")
    rows = alba.raw.decode(errors="replace").splitlines()
    assert sum("[chat] Boss" in row for row in rows) > 15
    assert not [row for row in rows if row.startswith(("[chat] Boss", "\u2800"))]


async def test_a_mapper_sees_one_shape_of_prompt_and_exits_only_in_a_room(game):
    alba = await game.join("Alba")
    assert "Exits:" not in await alba.do("west")
    await alba.do("attack ox")
    game.world.tick(100)
    await alba.read()
    prompts = set(alba.prompts) - {"Name: "}
    assert len(prompts) > 1
    assert {prompt.lstrip("0123456789") for prompt in prompts} == {"/40 hp > "}
