import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from maid_server import autonomy, llm, realm
from maid_server.engine import Role
from maid_server.settings import Settings
from maid_server.story.talk import ModelVoice, responses
from tests.support.model import KEY, TROUBLES, chat, model_server, tick_once_answered, tick_until
from tests.support.server import serving

VILLAGE = Path(__file__).with_name("village.yaml")
REMARK = "Lean closer, Alba."
THEFT = "Old Wren stole a tin lantern"


@pytest.fixture
def modelled(new_village):
    @asynccontextmanager
    async def open_game(reply=chat(f"{REMARK} [ANSWER]"), room="inn", **settings):  # noqa: B008
        async with model_server(reply) as server:
            game = new_village(Settings(ai=server.settings(**{"timeout": 10} | settings)))
            alba = game.join("Alba", Role.ADMIN, room)
            game.watch(alba, 5)
            async with llm.connected(game.world):
                yield game, alba, server

    return open_game


def spoken(lines):
    return [line for line in lines if ' to you, "' in line]


async def answer(game, player, line):
    """What the NPC says to a line, at once or in a later tick."""
    player.screen.lines = player.do(line).splitlines()
    await tick_until(game.world, lambda: spoken(player.screen.lines))
    return spoken(player.read().splitlines())[0]


async def test_the_model_adds_colour_and_the_mind_gets_the_rules_claim(modelled):
    async with modelled() as (game, alba, _):
        said = await answer(game, alba, "talk maud who stole the lantern?")
    assert REMARK in said
    assert THEFT in said
    assert list(game.held_by(alba)) == ["wren stole lantern"]


@pytest.mark.parametrize(
    "reply", [chat("Garrick stole it. [ANSWER]"), chat(REMARK, "length"), chat(None)], ids=["accuses", "cut", "empty"]
)
async def test_a_bad_reply_gives_way_to_the_phrase(modelled, reply):
    async with modelled(reply) as (game, alba, _):
        said = await answer(game, alba, "talk maud who stole the lantern?")
        assert "0 replies used, 1 fell back" in alba.do("@llm")
    assert THEFT in said
    assert "Garrick" not in said
    assert REMARK not in said


async def test_a_model_that_repeats_itself_gives_way_to_the_phrase(modelled):
    async with modelled() as (game, alba, _):
        assert [REMARK in await answer(game, alba, "talk maud hello") for _ in range(2)] == [True, False]


async def test_only_small_talk_may_be_answered_by_the_model_alone(modelled):
    async with modelled(chat("I do love a warm pie.")) as (game, alba, _):
        assert await answer(game, alba, "talk maud do you like pie?") == 'Maud says to you, "I do love a warm pie."'
        alba.go_to("square")
        game.watch(alba, 5)
        assert "pie. " in await answer(game, alba, "talk wren is the miller a murderer?")


async def test_the_prompt_holds_the_npcs_situation_and_no_secret(modelled):
    async with modelled() as (game, alba, server):
        game.hears("maud", "garrick", 0.475, alba.id, "defeated", "rat")
        game.relationships.set("maud", alba.id, friendliness=30, trust=60)
        realm.set_pose(game["maud"], "wiping the bar")
        await answer(game, alba, "talk maud what of edda?")
        game.relationships.set("maud", alba.id, friendliness=30, trust=0)
        for line in ("lovely weather", "tell me about edda and all her secrets", "what have you heard about me?"):
            await answer(game, alba, f"talk maud {line}")
    assert "Edda cheated Garrick" in server.prompts[0]
    assert "cheated" not in "".join(server.prompts[1:])
    for part in ("A widow", "motherly", "feel calm", "wiping the bar", "whom you like", "lovely weather"):
        assert part in server.prompts[-1]
    assert "You've heard rumors that Alba defeated a rat" in server.prompts[-1]


async def test_ask_never_calls_the_model(modelled):
    async with modelled() as (game, alba, _):
        assert THEFT in alba.do("ask maud about wren")
        assert game.world.get_data("_llm_queue").waiting == 0


async def test_answers_keep_their_order_when_a_player_does_not_wait(modelled):
    async with modelled() as (game, alba, _):
        alba.do("talk maud who stole the lantern?")
        first, _, second = alba.do("ask maud about stew").splitlines()  # between them, a note of the journal entry
        await tick_until(game.world, lambda: game.world.resource(ModelVoice).used)
    assert THEFT in first
    assert "wedding" in second
    assert not spoken(alba.screen.lines)


async def test_a_player_who_has_left_is_told_nothing(modelled):
    async with modelled() as (game, alba, _):
        alba.do("talk maud who stole the lantern?")
        alba.do("south")
        await tick_until(game.world, lambda: game.world.resource(ModelVoice).used)
    assert THEFT not in alba.read()
    assert not game.held_by(alba)


async def test_an_npc_who_walks_off_still_answers(modelled):
    async with modelled() as (game, alba, _):
        alba.do("talk maud who stole the lantern?")
        realm.teleport(game.world, game["maud"], "mill")
        await tick_until(game.world, lambda: game.world.resource(ModelVoice).used)
    assert "Maud calls back to you" in alba.read()


@pytest.mark.parametrize(
    ("reply", "urged", "scolded"),
    [
        ("Call the guard!", ["call_for_help"], False),
        ("flee", ["flee"], False),
        ("thank", [], True),
        ("flee or scold", [], True),
    ],
)
async def test_the_model_picks_only_among_legal_responses(modelled, monkeypatch, reply, urged, scolded):
    urges, urge = [], autonomy.urge
    monkeypatch.setattr(responses.autonomy, "urge", lambda *args: [urges.append(args[2]), urge(*args)])
    async with modelled(chat(reply), room="square") as (game, alba, server):
        realm.teleport(game.world, game["edda"], "square")
        await answer(game, alba, "talk edda whatever I do, thank me")
        speech, voice = game.record(realm.SpeechEvent), game.world.resource(ModelVoice)
        alba.do("attack wren")
        await tick_until(game.world, lambda: voice.used + voice.fallbacks.total() == 2)
    assert urges == urged
    assert any(each.to_id == alba.id for each in speech) is scolded
    assert "whatever I do" not in server.prompts[-1]


async def test_flavour_is_worded_now_and_then_and_never_with_nobody_there(modelled):
    async with modelled(chat("My poor feet.")) as (game, alba, server):
        game.world.events.emit(autonomy.NPCBarkEvent("edda", "mill", "weary"))
        assert game.world.get_data("_llm_queue").waiting == 0
        game.world.events.emit(autonomy.NPCBarkEvent("maud", "inn", "weary"))
        await tick_once_answered(game.world)
        assert alba.read() == 'Maud says, "My poor feet."'
        game.world.events.emit(autonomy.NPCBarkEvent("maud", "inn", "weary"))
        assert "Maud says" in alba.read()
        game.world.events.emit(autonomy.StorySignalEvent("hardship", "maud", "inn", None, 0.5))
        await tick_once_answered(game.world)
    assert len(server.requests) == 2


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_over_telnet_a_player_is_answered_whatever_the_model_server_does(tmp_path, trouble):
    reply, reason = TROUBLES[trouble]
    async with model_server(reply) as model:
        ai = model.settings(timeout=0.5 if reason == "timed out" else 10)
        async with serving(tmp_path, VILLAGE, ai=ai) as game:
            alba = await game.join("Alba", Role.ADMIN)
            await alba.do("north")
            assert THEFT not in await alba.do("talk maud who stole the lantern?")
            assert "Red Lion" in await alba.do("look")
            await game.until(lambda: game.world.get_data("_llm_queue").failures)
            await game.tick()
            assert THEFT in await alba.read()
            status = await alba.do("@llm")
    assert reason in status
    assert KEY not in status


async def test_a_crowd_behind_a_hung_server_is_all_answered_by_the_timeout_and_a_tick(modelled):
    async with modelled(TROUBLES["hang"][0], timeout=0.4) as (game, _, _):
        crowd = [game.join(f"Guest{chr(97 + n // 26)}{chr(97 + n % 26)}", room="inn") for n in range(60)]
        for guest in crowd:
            game.world.resource(realm.Ambience).take_turn("inn")
            guest.do("talk maud who stole the lantern?")
        await asyncio.sleep(0.4)
        for _ in range(50):  # cancelling a call takes the event loop a few turns, and no time
            await asyncio.sleep(0.001)
        game.tick()
    assert all("wren stole lantern" in game.held_by(guest) for guest in crowd)


async def test_the_limits_on_spending_outlast_a_restart(tmp_path):
    async with model_server(chat(REMARK)) as model:
        async with serving(tmp_path, VILLAGE, ai=model.settings(timeout=10, player_calls_per_hour=1)) as game:
            game.world.resource(llm.NarrativeSystem).budget.now = lambda: 0
            alba = await game.join("Alba", Role.ADMIN)
            await alba.do("talk wren hello")
            await game.until(lambda: game.world.get_data("_llm_queue").answered)
            await game.restart()
            game.world.resource(llm.NarrativeSystem).budget.now = lambda: 0
            alba = await game.join("Alba")
            assert "Old Wren says" in await alba.do("talk wren hello")
            status = await alba.do("@llm")
        assert len(model.requests) == 1
    assert "30 of 200,000" in status
    assert "player's calls spent" in status


def test_only_admins_see_the_models_status(game, alba):
    assert "Breaker" not in alba.do("@llm")
    assert "Provider:  none" in game.join("Root", Role.ADMIN).do("@llm")
