"""What the page is sent, and what it is not."""

import json

import msgspec
import pytest

from maid_server import minds, realm
from maid_server.commands import GmcpTable
from maid_server.engine import Role
from maid_server.story.browser.living import stories, watching
from tests.support.game import Game
from tests.support.paths import PROJECT
from tests.support.server import PASSWORD, serving
from tests.support.websocket import websocket

LANE = PROJECT / "tests" / "browser" / "lane.yaml"


@pytest.fixture
def game():
    return Game(LANE)


def ask(player, package, **data):
    """The answers to a request, as the page reads them."""
    player.screen.packets.clear()
    player.ctx.world.resource(GmcpTable).run(player.ctx, package, json.dumps(data).encode())
    return {name: json.loads(msgspec.json.encode(body)) for name, body in player.screen.packets}


def start_a_lie(world):
    knowledge = world.resource(minds.KnowledgeManager)
    claim = knowledge.claim("bo", "robbed", "zed")
    knowledge.witness("dot", claim)
    return claim


async def test_a_players_socket_gets_no_builders_data_whatever_it_sends(tmp_path):
    async with serving(tmp_path, LANE) as game:
        lie = start_a_lie(game.world)
        everything = {"rooms": [1, 2, 3, 4], "story": lie.id, "npc": "dot", "lists": True, "name": "zed", "around": 4}
        everything |= {"board": True, "entry": 1, "builder": True, "role": "admin"}
        living = ["Maid.Living.Rooms.Get", "Maid.Living.Watch.Get", "Maid.Living.Find", "maid.living.watch.get"]
        others = ["Maid.Scene.Get", "Maid.Journal.Get", "Maid.Names.Get", "Maid.Map.Get", "Maid.Verbs.Get"]

        async def gleaned(client):
            client.gmcp.clear()
            for package in [*living, *others]:
                await client.send_gmcp(package, everything)
            return await client.read() + json.dumps(client.gmcp)

        account = await game.server.storage.accounts.create("Mason", PASSWORD, Role.BUILDER)
        async with websocket(game.web_port, page=True) as alba, websocket(game.web_port, page=True) as mason:
            at_the_door = await gleaned(alba)
            await alba.do(f"create Alba {PASSWORD}")
            await mason.do(f"connect Mason {PASSWORD}")
            as_builder = await gleaned(mason)
            as_player = await gleaned(alba)
            await (await game.join("Root", Role.ADMIN)).do(f"@grant {account.name} player")
            demoted = await gleaned(mason)

        assert "tin lantern" in as_player
        assert "forged" not in as_player
        for secret in ("Maid.Living", "Zed", "The Vault", "Bo robbed", "@dig"):
            assert secret in as_builder
            assert secret not in at_the_door + as_player + demoted


def test_buttons_in_the_default_world_are_commands_that_find_their_targets():
    game = Game(None)
    alba = game.join("Alba")
    tried = 0
    for room_id in list(game.world.resource(realm.Places).bodies)[:12]:
        alba.go_to(room_id)
        scene = ask(alba, "Maid.Scene.Get")["Maid.Scene"]
        for target in [*scene["people"], *scene["things"]]:
            for action in target["actions"]:
                if action["label"] in ("Look", "Talk", "Ask for news", "Size up", "Buy…"):
                    reply = alba.do(action["command"])
                    tried += 1
                    assert not any(slip in reply for slip in ("answers to", "You see no", "Try:", "no command")), action
    assert tried > 10


def test_a_hooded_player_and_an_unseen_builder_are_not_given_away(tmp_path):
    hood = "items: [{item_id: hood, name: a hood, room: inn, slot: head, disguise: a hooded figure}]\n"
    (tmp_path / "world.yaml").write_text("rooms: [{room_id: inn, name: Inn}]\n" + hood)
    game = Game(tmp_path)
    game.join("Silas").do("get hood;wear hood")
    game.join("Mason", Role.BUILDER).do("@invis")

    answers = ask(game.join("Alba"), "Maid.Scene.Get", board=True)
    assert [each["name"] for each in answers["Maid.Scene"]["people"]] == ["A hooded figure"]
    assert "silas" not in json.dumps(answers).lower()
    assert "mason" not in json.dumps(answers).lower()


def test_a_dark_room_shows_only_its_ways_out(tmp_path):
    (tmp_path / "world.yaml").write_text(
        "rooms: [{room_id: inn, name: Inn, exits: {down: pit}},"
        " {room_id: pit, name: Pit, tags: [dark], exits: {up: inn}}]\n"
        "items: [{item_id: bone, name: a bone, room: pit}]\n"
        "npcs: [{npc_id: zed, name: Zed, room: pit}]"
    )
    alba = Game(tmp_path).join("Alba")
    alba.do("down")
    sent = json.dumps([ask(alba, "Maid.Scene.Get"), ask(alba, "Maid.Map.Get")])
    assert "go up" in sent
    assert not any(unseen in sent for unseen in ("Pit", "bone", "Zed"))


def test_a_sleeper_is_shown_nothing_of_the_room(game):
    alba = game.join("Alba")
    alba.ctx.actor.get(realm.PositionComponent).asleep = True
    scene = ask(alba, "Maid.Scene.Get")["Maid.Scene"]
    assert scene["people"] == scene["things"] == scene["exits"] == []


async def test_the_map_has_only_rooms_visited_and_outlasts_a_restart(tmp_path):
    async with serving(tmp_path, LANE) as game:
        await (await game.join("Alba")).do("east")
        await game.restart()
        async with websocket(game.web_port, page=True) as alba:
            await alba.do(f"connect Alba {PASSWORD}")
            await alba.send_gmcp("Maid.Map.Get", {})
            await alba.read()
        assert [room["name"] for room in alba.messages("Maid.Map")[0]["rooms"]] == ["The Inn", "The Lane"]


def test_the_board_cites_only_a_source_that_was_named_aloud(game):
    lie = start_a_lie(game.world)
    minds.tell(game.world, "dot", "ann", lie)
    alba = game.join("Alba")
    minds.tell(game.world, "ann", alba.id, lie)
    assert "Dot" not in json.dumps(ask(alba, "Maid.Scene.Get", board=True))

    assert "Dot" in alba.do("ask ann about bo")
    case = ask(alba, "Maid.Scene.Get", board=True)["Maid.Case"]
    assert case["affirm"] == [{"name": "Ann", "note": "on the word of Dot"}]
    assert "Ann, on the word of Dot" in alba.do("journal 1")


def test_the_living_map_says_what_it_leaves_out_and_counts_a_wide_story_over_ticks(game, monkeypatch):
    monkeypatch.setattr(watching, "MOST_PEOPLE", 2)
    monkeypatch.setattr(stories, "COUNTED_AT_ONCE", 2)
    lie = start_a_lie(game.world)
    for hearer in ("ann", "cy", "zed"):
        minds.tell(game.world, "dot", hearer, lie)
    mason = game.join("Mason", Role.BUILDER)
    rooms = [room["id"] for room in ask(mason, "Maid.Living.Rooms.Get")["Maid.Living.Rooms"]["rooms"]]

    watch = ask(mason, "Maid.Living.Watch.Get", rooms=rooms, story=lie.id)["Maid.Living.Watch"]
    assert (len(watch["people"]), watch["unshown"], watch["counts"]) == (2, 4, None)
    game.tick()
    watch = ask(mason, "Maid.Living.Watch.Get", rooms=rooms, story=lie.id)["Maid.Living.Watch"]
    assert watch["counts"] == {"accepted": 3, "contested": 0, "rejected": 1}
