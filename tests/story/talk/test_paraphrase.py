"""A line that the rules cannot read goes to the model, which can only choose among what the line names."""

import json

import pytest

from maid_server import llm
from maid_server.settings import Settings
from tests.support.model import chat, model_server, tick_once_answered


@pytest.fixture
def put(new_village):
    async def put_lines(lines, **form):
        reply = {"kind": "unknown", "doer": "unknown", "deed": "unknown", "target": "unknown"} | form
        async with model_server(chat(json.dumps(reply))) as server:
            game = new_village(Settings(ai=server.settings(timeout=10)))
            alba = game.join("Alba", room="inn")
            game.watch(alba, 5)
            async with llm.connected(game.world):
                shown = [alba.do(line) for line in lines]
                await tick_once_answered(game.world)
        return alba, "\n".join([*shown, alba.read()])

    return put_lines


async def test_a_question_is_answered_as_the_model_read_it(put):
    _, shown = await put(["tell maud wren zorbles quoxly"], kind="asks about", doer="Old Wren")
    assert "(Taken as: what do you know about Old Wren?)" in shown
    assert "Old Wren stole a tin lantern" in shown


async def test_a_statement_counts_only_once_the_player_types_it(put):
    alba, shown = await put(
        ["tell maud garrick zorbled edda"], kind="states", doer="Garrick", deed="attacked", target="Edda"
    )
    assert "attacked" not in alba.do("journal")
    alba.do(shown.partition("type: ")[2].splitlines()[0])
    assert "Garrick attacked Edda" in alba.do("journal")


@pytest.mark.parametrize("form", [{}, {"kind": "states", "doer": "Old Wren", "deed": "attacked", "target": "Edda"}])
async def test_unknown_and_a_name_that_the_line_does_not_hold_are_no_reading(put, form):
    _, shown = await put(["tell maud garrick zorbled edda"], **form)
    assert "Maud says to you" in shown
    assert "type:" not in shown


async def test_a_second_line_is_not_answered_before_the_first(put):
    _, shown = await put(
        ["tell maud wren zorbles quoxly", "ask maud about lantern"], kind="asks about", doer="Old Wren"
    )
    first, second = [line for line in shown.splitlines() if "says to you" in line][:2]
    assert "lantern" not in first
    assert "lantern" in second
