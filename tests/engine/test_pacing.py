import asyncio

import pytest

from maid_server.engine import paced, pacing


@pytest.mark.parametrize(("others_take", "steps_in_a_spell"), [(0, 3), (0.0126, 11), (5, 26)])
async def test_long_work_gets_longer_spells_the_busier_the_loop_is(monkeypatch, others_take, steps_in_a_spell):
    now, spells = [0.0], [0]
    monkeypatch.setattr(pacing, "perf_counter", lambda: now[0])

    def work():
        for _ in range(200):
            now[0] += 0.000399
            spells[-1] += 1
            yield

    working = asyncio.ensure_future(paced(work()))
    while not working.done():
        await asyncio.sleep(0)
        now[0] += others_take
        spells.append(0)
    assert working.result() and spells[1:5] == [steps_in_a_spell] * 4
