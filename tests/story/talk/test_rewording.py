"""A model's rewording: ahead of play by `maid voices`, and in play with MAID_AI_WORDING=free."""

import asyncio
import json
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies
from typer.testing import CliRunner

from maid_server import llm
from maid_server.authoring import warnings_about
from maid_server.cli import build_app
from maid_server.engine import MaidError
from maid_server.settings import Settings
from maid_server.story.talk import line
from maid_server.story.talk.model.grounding import Ungrounded, grounded
from maid_server.story.talk.model.rewording import checked_rewording
from maid_server.story.talk.model.voice import REMARK_SCHEMA
from tests.support.game import Game
from tests.support.model import chat, model_server, tick_once_answered

VILLAGE = Path(__file__).with_name("village.yaml")
SAID = "Garrick told me that Edda took 3 hens from Maud."


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("Garrick told me that Maud took 3 hens from Edda.", "name"),
        ("Edda took 3 hens from Maud.", "name"),
        ("Garrick told me that Edda took 3 hens from Maud and Bartholomew.", "name"),
        ("Garrick told me that Edda took five hens from Maud.", "number"),
        ("Garrick told me that Edda never took 3 hens from Maud.", "denial"),
        ("Garrick told me that Edda took 3 hens from Maud, but I doubt it.", "sure"),
        ("Garrick and I saw Edda take 3 hens from Maud.", "knows"),
        ("Garrick told me that Edda took 3 hens from Maud years ago.", "past"),
        ("Garrick told me that Edda took 3 hens from Maud, {fact}.", "slot"),
        ("[chat] Garrick told me that Edda took 3 hens from Maud.", "form"),
    ],
)
def test_a_rewording_that_says_something_else_is_refused(reply, reason):
    with pytest.raises(Ungrounded, match=reason):
        checked_rewording(Game(VILLAGE).world, SAID, reply)


def prefixing(server, prefix):
    async def reply(reader, writer):
        writer.write(chat(prefix + server.requests[-1]["messages"][-1]["content"]))

    server.reply = reply


async def test_free_wording_is_given_only_the_answer_and_the_journal_gets_the_fact(new_village):
    async with model_server(None) as server:
        prefixing(server, "Hush now. ")
        game = new_village(Settings(ai=server.settings(wording="free", timeout=10)))
        alba = game.join("Alba", room="inn")
        async with llm.connected(game.world):
            alba.do("talk maud who stole the lantern?")
            await tick_once_answered(game.world)
    assert '"Hush now. ' in alba.read()
    assert "Old Wren stole a tin lantern" in alba.do("journal")
    assert not any("who stole the lantern" in prompt for prompt in server.prompts)


async def test_ones_own_server_is_asked_to_keep_a_remark_to_the_frames(new_village):
    async with model_server(chat(json.dumps("Lean closer, dear."))) as server:
        game = new_village(Settings(ai=server.settings(timeout=10)))
        alba = game.join("Alba", room="inn")
        async with llm.connected(game.world):
            alba.do("talk maud who stole the lantern?")
            await tick_once_answered(game.world)
    assert '"Lean closer, dear. ' in alba.read()
    assert server.requests[0]["response_format"]["json_schema"]["schema"] == REMARK_SCHEMA
    assert re.search(REMARK_SCHEMA["pattern"], "Lean closer, dear.")
    assert not re.search(REMARK_SCHEMA["pattern"], "The miller did it.")


def test_whatever_fits_a_frame_may_be_shown():
    world = Game(VILLAGE).world

    @settings(max_examples=60)
    @given(strategies.from_regex(REMARK_SCHEMA["pattern"], fullmatch=True))
    def check(remark):
        assert grounded(world, remark, "It is so.", None) == f"{remark} It is so."

    check()


async def maid(server, *words, typed=None):
    environment = {"MAID_AI_PROVIDER": "openai", "MAID_AI_MODEL": "tiny", "MAID_AI_BASE_URL": server.url}
    arguments = list(map(str, words))
    invoke = CliRunner().invoke
    result = await asyncio.to_thread(invoke, build_app(), arguments, typed, environment, catch_exceptions=False)
    return result.output


async def test_maid_voices_writes_lines_that_the_villager_then_says(tmp_path):
    shutil.copy(VILLAGE, tmp_path)
    words = ("voices", tmp_path, "--out", tmp_path / "voices.yaml", "--npc", "maud", "--occasion", "directions")
    async with model_server(None) as server:
        prefixing(server, "Hush now. ")
        assert "2 passed the checks" in await maid(server, *words)
        with pytest.raises(MaidError, match="exists already"):
            await maid(server, *words)
    game = Game(tmp_path)
    assert warnings_about(game.world, tmp_path) == warnings_about(Game(VILLAGE).world, VILLAGE)
    said = [line(game.world, game["maud"], "directions", place="the Mill", way="north") for _ in range(8)]
    assert any(each.startswith("Hush now. ") and "north" in each for each in said)


async def test_maid_wording_counts_the_slips_that_its_reader_finds():
    async with model_server(None) as server:
        prefixing(server, "Hush now. ")
        report = await maid(server, "wording", VILLAGE, "--count", 1, typed="n\n")
    assert "players would see 1 reworded, and 1 wrongly" in report
