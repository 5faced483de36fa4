"""`@mute`, `ignore`, `history` and `report`."""

import pytest

from maid_server import realm
from maid_server.commands import CommandTable, command
from maid_server.engine import Role, to_ticks
from maid_server.view import Audience
from tests.support.auditor import AuditedGame
from tests.support.game import HAMLET, Game
from tests.support.server import serving


@command("sing <words>", topic="Tests")
def sing(ctx, words):
    """A pack's command, which knows nothing of moderation."""
    ctx.world.resource(Audience).narrate(ctx.room.id, "{a} {a:sing} {words}", a=ctx.actor, words=words)


@command("bellow <words>", topic="Tests")
def bellow(ctx, words):
    """Another, which goes round the audience."""
    for other in ctx.host.online():
        other.send(words.upper())


@command("ponder <words>", topic="Tests", speaks=False)
def ponder(ctx, words):
    """One that says that it is silent."""
    ctx.send(f"You ponder {words}.")


@pytest.fixture
def bo(game, alba):
    game.world.resource(CommandTable).add(sing, bellow, ponder)
    bo = game.join("Bo")
    bo.do("get apple")
    alba.read()
    return bo


@pytest.fixture
def admin(game):
    return game.join("Root", Role.ADMIN, room="inn")


@pytest.fixture(params=["mute", "ignore"])
def silence(request, alba, admin):
    if request.param == "mute":
        return lambda: admin.do("@mute bo")
    return lambda: alba.do("ignore bo")


@pytest.mark.parametrize(
    "line",
    [
        "say boo",
        ":leers",
        "chat boo",
        "tell alba boo",
        "tell alba that I robbed Maud",
        "hug alba",
        "follow alba",
        "give apple to alba",
        "give 1 coin to alba",
        "show apple to alba",
        "sing boo",
        "bellow boo",
    ],
)
def test_nothing_gets_through(alba, bo, silence, line):
    silence()
    packets = len(alba.screen.packets)
    bo.do(line)
    assert (alba.read(), alba.screen.packets[packets:]) == ("", [])
    assert "Bo" not in alba.do("history")


def test_the_description_is_hidden_and_following_ends(alba, bo, silence):
    bo.do("describe me Something vile.")
    bo.do("follow alba")
    silence()
    assert "vile" not in alba.do("look bo")
    alba.do("east")
    assert realm.room_id_of(bo.entity) == "green"


def test_a_muted_player_can_still_play_and_report(bo, admin):
    admin.do("@mute bo")
    assert bo.do("ponder life") == "You ponder life."
    assert bo.do("get lantern") == "You pick up a tin lantern."
    assert bo.do("report alba started it").startswith("You have reported Alba")


def test_ignoring_is_one_players_choice_and_can_be_undone(game, alba, bo):
    cy = game.join("Cy")
    alba.do("ignore bo")
    bo.do("sing la")
    assert cy.read().endswith("Bo sings la")
    assert alba.do("ignore") == "You are ignoring Bo."
    alba.do("unignore bo")
    bo.do("say sorry")
    assert alba.read() == 'Bo says, "sorry"'


def test_history_keeps_speech_and_nothing_else(alba, bo):
    for line in ("say one", "whisper alba two", "chat three", "sing four", "drop apple"):
        bo.do(line)
    alba.do("look;" * 50)
    rows = [row.partition("] ")[2] for row in alba.do("history").splitlines()]
    assert rows == ['Bo says, "one"', 'Bo whispers to you, "two"', "[chat] Bo: three", "Bo sings four"]
    channels = [data["channel"] for package, data in alba.screen.packets if package == "Comm.Channel.Text"]
    assert channels == ["say", "tell", "chat"]


def test_what_was_heard_is_forgotten_ten_minutes_after_leaving(game, alba, bo):
    bo.do("say boo")
    alba.do("quit")
    game.tick(to_ticks(599))
    alba = game.join("Alba")
    game.tick(8)
    assert "boo" in alba.do("history")
    alba.do("quit")
    game.tick(to_ticks(600))
    assert "boo" not in game.join("Alba").do("history")


def test_a_report_holds_the_last_fifty_lines_and_the_accuseds_words(alba, bo, admin):
    bo.do("whisper alba something vile")
    for number in range(60):
        alba.do(f"say line {number}")
    admin.read()
    alba.do("report bo he is rude")
    assert admin.read() == "Alba has made a report. Type '@reports 1'."
    assert "Alba about Bo, just now: he is rude" in admin.do("@reports")
    shown = admin.do("@reports 1")
    assert '"line 10"' in shown and '"line 59"' in shown and '"line 9"' not in shown
    bo.do("whisper alba something worse")
    alba.do("look;" * 50)
    alba.do("report bo")
    assert "something worse" in admin.do("@reports 2")
    assert "report" not in bo.read()


def test_reports_are_limited_closed_and_in_time_deleted(game, alba, bo, admin):
    for _ in range(5):
        alba.do("report bo")
    assert "5 reports waiting" in alba.do("report bo")
    assert admin.do("@reports close 2") == "Report 2 is closed."
    assert "You have reported" in alba.do("report bo")
    game.world.clock.tick += to_ticks(30 * 86400)
    game.tick()
    assert admin.do("@reports") == "There are no reports."


async def test_reports_and_ignoring_outlast_a_restart(tmp_path):
    async with serving(tmp_path, HAMLET) as game:
        alba, bo = await game.join("Alba"), await game.join("Bo")
        await bo.do("say something vile")
        await alba.do("ignore bo;report bo rude")
        await game.restart()
        assert await (await game.join("Alba")).do("ignore") == "You are ignoring Bo."
        assert "something vile" in await (await game.join("Root", Role.ADMIN)).do("@reports 1")


@pytest.fixture
def hooded(tmp_path):
    """Alba, an admin, and Bo, who had put on a hood before they came."""
    (tmp_path / "world.yaml").write_text(
        "rooms: [{room_id: hall, name: Hall, exits: {east: yard}}, {room_id: yard, name: Yard, exits: {west: hall}}]\n"
        "items: [{item_id: hood, name: a hood, room: hall, slot: head, disguise: a hooded figure}]"
    )
    game = Game(tmp_path)
    bo = game.join("Bo")
    bo.do("get hood;wear hood")
    return game.join("Alba"), bo, game.join("Root", Role.ADMIN)


@pytest.mark.parametrize("line", ["say boo", "say boo\neast"])
def test_a_figure_is_ignored_and_reported_as_its_account_and_never_named(hooded, line):
    alba, bo, admin = hooded
    for each in line.splitlines():
        bo.do(each)
    lines = ("report hooded figure it said boo", "ignore figure", "ignore", "history")
    shown = "\n".join(map(alba.do, lines))
    assert "You are ignoring a hooded figure." in shown
    assert "Bo" not in shown + repr(alba.screen.packets)
    assert "Alba about Bo (as a hooded figure), just now: it said boo" in admin.do("@reports")
    bo.do("remove hood")
    alba.read()
    bo.do("chat boo")
    assert alba.read() == ""


def test_no_reply_tells_which_name_is_the_figures(hooded):
    alba, _, _ = hooded
    alba.do("ignore figure")
    for verb in ("unignore", "ignore", "unignore", "report"):
        assert alba.do(f"{verb} Bo").replace("Bo", "Root") == alba.do(f"{verb} Root")
    assert alba.do("ignore") == "You are ignoring a hooded figure."


def test_a_whisper_or_chat_does_not_tie_a_name_to_a_figure(hooded):
    alba, bo, _ = hooded
    alba.read()
    bo.do("chat hello")
    bo.do("whisper alba hello")
    assert "figure" not in alba.read() + alba.do("whisper bo hello") + alba.do("who") + repr(alba.screen.packets)


def test_all_that_these_commands_change_is_marked_to_be_saved():
    game = AuditedGame()
    alba, _, admin = game.join("Alba"), game.join("Bo"), game.join("Root", Role.ADMIN)
    for line in ("alias x look", "unalias x", "ignore bo", "unignore bo", "report bo", "north", "recall", "south"):
        alba.do(line)
    admin.do("@mute bo")
    assert admin.do("@reports close 1") == "Report 1 is closed."
