import asyncio

import pytest

from maid_server.server import login
from tests.support import telnet as t
from tests.support.server import PASSWORD, serving

WILL_ECHO, WONT_ECHO = t.IAC + t.WILL + t.ECHO, t.IAC + t.WONT + t.ECHO


async def test_a_newcomer_is_asked_for_a_name_and_a_password_and_stands_in_the_start_room(game):
    client = await game.connect()
    assert "Welcome to the hamlet." in client.greeting
    await client.do("alba")
    await client.do(PASSWORD)
    assert "The Square" in await client.do(PASSWORD)
    assert client.prompts[:3] == ["Name: ", "New password: ", "Repeat the password: "]
    assert game.server.storage.accounts.named("alba").name == "Alba"


async def test_echo_is_off_only_for_the_password(game):
    await game.join("Alba")
    client = await game.connect()
    assert WILL_ECHO not in client.raw
    await client.do("Alba")
    assert WILL_ECHO + b"Password: " + t.IAC + t.GA in client.raw
    assert WONT_ECHO not in client.raw
    await client.do(PASSWORD)
    assert WONT_ECHO + b"\r\n" in client.raw
    assert PASSWORD.encode() not in client.raw


async def test_names_and_login_words_take_any_case_and_spacing(game):
    await game.join("Alba")
    client = await game.connect()
    assert "The name Alba is taken." in await client.do(f"create alba {PASSWORD}")
    assert "The Square" in await client.do(f"  CONNECT   ALBA  {PASSWORD} ")


async def test_a_password_may_hold_spaces(game):
    await (await game.connect()).do("create Alba three blind  mice")
    client = await game.connect()
    await client.do("Alba")
    assert "The Square" in await client.do("three blind  mice")


@pytest.mark.parametrize(
    "line, reason",
    [
        (f"create \u0410lba {PASSWORD}", "cyrillic"),
        (f"create odile {PASSWORD}", "Odile"),
        (f"create north {PASSWORD}", "means something"),
        (f"create Help {PASSWORD}", "means something"),
        (f"create <script> {PASSWORD}", "one word"),
        ("create Alba abc", "password needs"),
        (f"connect Nobody {PASSWORD}", "Nobody has that name"),
        (f"conect Alba {PASSWORD}", "connect NAME PASSWORD"),
    ],
)
async def test_a_refusal_gives_its_reason_and_never_the_password(game, line, reason):
    client = await game.connect(width=200)
    reply = await client.do(line)
    assert reason in reply
    assert PASSWORD not in reply
    assert (client.prompts[-1], game.server.storage.accounts.all()) == ("Name: ", [])


async def test_a_mistyped_or_empty_new_password_makes_no_account(game):
    client = await game.connect()
    client.write(b"Alba\n\nAlba\nfirst-try\nsecond-try\n")
    assert "differ" in await client.read()
    assert game.server.storage.accounts.all() == []


async def test_of_two_who_take_one_name_at_once_only_one_gets_it(game):
    clients = [await game.connect(), await game.connect()]
    replies = await asyncio.gather(*(each.do(f"create Alba secret-{id(each)}") for each in clients))
    assert sorted("is taken" in reply for reply in replies) == [False, True]


async def test_lines_typed_ahead_of_the_login_run_after_it(game):
    client = await game.connect()
    client.write(f"create Alba {PASSWORD}\nnorth\n".encode())
    client.writer.write_eof()
    assert "The Lane" in await client.read_to_end()


async def test_time_at_the_login_prompt_is_limited_and_time_in_the_game_is_not(tmp_path, hamlet):
    async with serving(tmp_path, hamlet) as game:
        alba = await game.join("Alba")
        game.server.settings.telnet.login_seconds = 0.05
        idler = await t.Client.open(game.port)
        assert "limit for logging in is 0.05 seconds" in await idler.read_to_end()
        assert "The Square" in await alba.do("look")


async def test_one_address_may_make_only_so_many_accounts(tmp_path, hamlet):
    async with serving(tmp_path, hamlet, telnet={"new_accounts_per_hour": 2}) as game:
        await game.log_in("Alba"), await game.log_in("Bruno")
        assert "limit is 2 new accounts an hour" in await (await game.connect()).do(f"create Cleo {PASSWORD}")
        await game.log_in("Alba")
        await game.log_in("Cleo", source="127.0.0.2")


async def test_three_wrong_passwords_end_the_connection(game):
    await game.join("Alba")
    client = await game.connect()
    client.write(b"connect Alba guess\n" * 4)
    assert (await client.read_to_end()).count("Wrong password.") == 3


async def test_a_guesser_is_slowed_and_the_owner_is_not(game):
    await game.join("Alba")
    for _ in range(login.FREE_GUESSES):
        assert await (await game.connect(source="127.0.0.2")).do("connect Alba guess") == "Wrong password."
    guesser = await game.connect(source="127.0.0.2")
    guess = asyncio.ensure_future(guesser.do("connect Alba guess"))
    assert "The Square" in (await game.join("Alba")).welcome
    assert guess.cancel()


async def test_an_owner_who_shares_the_guessers_address_still_gets_in(tmp_path, hamlet, monkeypatch):
    monkeypatch.setattr(login, "SECONDS_PER_GUESS", 0.02)
    async with serving(tmp_path, hamlet) as game:
        await game.join("Alba")
        for _ in range(3 * login.FREE_GUESSES):
            await (await game.connect()).do("connect Alba guess")
        assert "The Square" in (await game.join("Alba")).welcome
