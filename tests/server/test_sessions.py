import pytest

from maid_server import realm
from tests.support import telnet as t
from tests.support.server import PASSWORD


def room_of(game, name):
    return realm.room_id_of(realm.player_named(game.world, name))


async def drop(game, client):
    playing = len(game.server.sessions.playing)
    client.close()
    await game.until(lambda: len(game.server.sessions.playing) < playing)


async def test_a_second_login_takes_over_the_one_body(game):
    first = await game.join("Alba")
    await first.do("north")
    second = await game.join("Alba")
    assert "somewhere else" in await first.read_to_end()
    assert "The Lane" in second.welcome
    game.world.tick(realm.LINK_DEAD_TICKS + 1)
    assert room_of(game, "Alba") is not None
    assert len(game.world.having(realm.PlayerComponent)) == 1


async def test_a_player_whose_link_dies_mid_fight_returns_to_the_same_body_and_fight(game):
    alba = await game.join("Alba")
    await alba.do("get lantern")
    await alba.do("attack ox")
    await drop(game, alba)
    game.world.tick(20)
    body = realm.player_named(game.world, "Alba")
    alba = await game.join("Alba")
    assert realm.player_named(game.world, "Alba") is body
    assert body.has(realm.FightingComponent)
    assert "lantern" in await alba.do("inventory")


async def test_a_body_with_no_link_leaves_after_a_minute(game):
    await drop(game, await game.join("Alba"))
    game.world.tick(realm.LINK_DEAD_TICKS - 1)
    assert room_of(game, "Alba") == "square"
    game.world.tick()
    assert room_of(game, "Alba") is None


async def test_coming_back_in_time_keeps_the_body_in_the_world(game):
    await drop(game, await game.join("Alba"))
    await game.join("Alba")
    game.world.tick(realm.LINK_DEAD_TICKS + 1)
    assert room_of(game, "Alba") == "square"


async def test_quit_leaves_at_once_and_ignores_what_was_typed_after_it(game):
    alba = await game.join("Alba")
    alba.write(b"quit\nnorth\n")
    assert "Goodbye" in await alba.read_to_end()
    assert room_of(game, "Alba") is None
    assert "The Square" in (await game.join("Alba")).welcome


async def test_quit_is_no_way_out_of_a_fight(game):
    alba = await game.join("Alba")
    await alba.do("attack ox")
    assert "fight" in await alba.do("quit")
    assert room_of(game, "Alba") == "square"


async def test_a_restart_says_goodbye_and_keeps_place_and_belongings(game):
    alba = await game.join("Alba")
    await alba.do("get lantern")
    await alba.do("north")
    await game.restart()
    assert "shutting down" in await alba.read_to_end()
    alba = await game.join("Alba")
    assert "The Lane" in alba.welcome
    assert "lantern" in await alba.do("inventory")


async def test_a_changed_password_replaces_the_old_one(game):
    alba = await game.join("Alba")
    alba.write(b"password\nnot-it\n")
    assert "Wrong password" in await alba.read()
    alba.write(f"password\n{PASSWORD}\nnew-secret\nnew-secret\n".encode())
    assert "changed" in await alba.read()
    client = await game.connect()
    assert "Wrong password" in await client.do(f"connect Alba {PASSWORD}")
    assert "The Square" in await client.do("connect Alba new-secret")


async def test_commands_take_any_case_and_spacing(game):
    alba = await game.join("Alba")
    assert await alba.do("  LOOK  ") == await alba.do("look")
    assert "tin lantern" in await alba.do("Get Lantern")


@pytest.mark.parametrize(
    "typed, heard",
    [
        (b"caf\xe9", "caf\ufffd"),
        ("a\x1b[2Jb\x07c\x9bd\u202ee\x1b[31mf".encode(), "abcdef"),
        (b"{0} %s ${x} <script> {red} |r [b]", "{0} %s ${x} <script> {red} |r [b]"),
        (b"a\xff\xffb", "a\ufffdb"),
    ],
    ids=["not utf-8", "control codes", "markup", "byte 255"],
)
async def test_speech_reaches_another_screen_as_text_and_nothing_more(game, typed, heard):
    alba, bruno = await game.join("Alba"), await game.join("Bruno")
    alba.write(b"say so " + typed + b"\r\n")
    assert heard in await alba.read()
    assert heard in await bruno.read()


async def test_every_line_ends_in_crlf(game):
    alba = await game.join("Alba", width=40)
    for line in ("help", "look", "score", "who", "map"):
        await alba.do(line)
    assert alba.raw.count(b"\n") == alba.raw.count(b"\r\n") == alba.raw.count(b"\r")


@pytest.mark.parametrize("terminal", [("READER", "ANSI", "MTTS 69"), ()])
async def test_a_screen_reader_gets_words_and_no_drawings(game, terminal):
    alba = await game.join("Alba", terminal=terminal)
    if not terminal:
        await alba.do("config screenreader on")
    assert "north" in await alba.do("map")
    assert not set(await alba.do("map") + await alba.do("score")) & set("|[]#█░─│\x1b")


async def test_clients_get_vitals_and_rooms_by_gmcp_and_crawlers_get_mssp(game):
    alba = await game.join("Alba", gmcp=True)
    await alba.do("north")
    square, lane = alba.messages("Room.Info")[0], alba.messages("Room.Info")[-1]
    assert (square["exits"], lane["name"]) in [({way: lane["num"]}, "The Lane") for way in ("n", "north")]
    assert alba.messages("Char.Vitals")[-1]["hp"] > 0
    crawler = await game.connect()
    crawler.write(t.IAC + t.DO + t.MSSP)
    await crawler.read()
    assert (crawler.mssp["NAME"], crawler.mssp["PLAYERS"]) == ("Hamlet", "1")
    assert crawler.mssp["UPTIME"].isdigit()
