import asyncio
from itertools import pairwise
from time import monotonic

import pytest

from maid_server import llm
from maid_server.engine import Entity, World
from maid_server.llm import BreakerState, NarrativeReadyEvent, OffTickLLMQueue, ProviderError
from tests.support.model import tick_until


class Quick(OffTickLLMQueue):
    MAX_QPS = 1000.0
    TIMEOUT_SECONDS = 10.0


def saying(text):
    async def handler():
        return text

    return handler


async def never():
    await asyncio.Event().wait()


async def broken():
    raise ProviderError("HTTP 500")


async def results(queue, count):
    found = []
    async with asyncio.timeout(20):
        while len(found) < count:
            await asyncio.sleep(0.002)
            found += queue.poll()
    return found


@pytest.fixture
def world():
    world = World()
    llm.install(world)
    world.set_data("_llm_queue", Quick())
    return world


def test_the_limits_are_fifty_queued_two_hundred_results_ten_a_second_and_two_seconds():
    queue = OffTickLLMQueue()
    assert (queue.MAX_QUEUED, queue.MAX_RESULTS, queue.MAX_QPS, queue.timeout) == (50, 200, 10, 2)


async def test_requests_run_by_priority_then_by_age():
    queue = Quick()
    queue.enqueue(saying("flavour"))
    queue.enqueue(saying("story"), story_signal=True)
    queue.enqueue(saying("first"), player_witnessed=True)
    queue.enqueue(saying("second"), player_witnessed=True)
    assert [result.content for result in await results(queue, 4)] == ["first", "second", "story", "flavour"]


def test_a_full_queue_drops_its_least_important_request():
    queue = Quick()
    flavour = [queue.enqueue(never) for _ in range(50)]
    assert queue.enqueue(never) is None
    assert queue.enqueue(never, player_witnessed=True) is not None
    assert [(result.request_id, result.failure) for result in queue.poll()] == [(flavour[-1], "queue full")]
    assert queue.waiting == 50


async def test_results_that_nobody_collects_stop_new_requests_and_are_not_lost():
    class Small(Quick):
        MAX_RESULTS = 3

    queue = Small()
    assert [queue.enqueue(saying("x")) is not None for _ in range(4)] == [True, True, True, False]
    assert len(await results(queue, 3)) == 3
    assert queue.enqueue(saying("x"))


async def test_calls_overlap_up_to_the_limit():
    queue, overlaps, full = Quick(concurrency=3), [], asyncio.Event()

    async def handler():
        overlaps.append(queue.running)
        if len(overlaps) == 3:
            asyncio.get_running_loop().call_later(0.02, full.set)
        await full.wait()
        return "x"

    for _ in range(8):
        queue.enqueue(handler)
    await results(queue, 8)
    assert max(overlaps) == 3


async def test_calls_keep_to_the_rate():
    queue, starts = OffTickLLMQueue(), []

    async def handler():
        starts.append(monotonic())
        return "x"

    began = monotonic()
    for _ in range(3):
        queue.enqueue(handler)
    await results(queue, 3)
    assert starts[-1] - began >= 0.195
    assert all(earlier < later for earlier, later in pairwise(starts))


async def test_a_player_stuck_behind_a_hung_call_is_answered_without_waiting_for_it():
    queue = Quick(timeout=1, concurrency=1)
    queue.enqueue(never)
    await asyncio.sleep(0.01)
    queue.enqueue(never, player_witnessed=True)
    assert [result.failure for result in await results(queue, 2)] == ["waited too long", "timed out"]


async def test_an_open_breaker_drops_requests_then_lets_one_probe_and_recovers():
    class Touchy(Quick):
        BREAKER_FAILURES = 2
        BREAKER_COOLDOWN_SECONDS = 0.3

    queue = Touchy(concurrency=1)
    for _ in range(4):
        queue.enqueue(broken)
    assert [result.failure for result in await results(queue, 4)] == ["HTTP 500"] * 2 + ["breaker open"] * 2
    await asyncio.sleep(0.31)
    assert queue.enqueue(saying("back"))
    assert queue.enqueue(saying("one too many")) is None
    await results(queue, 1)
    assert queue.breaker.state is BreakerState.CLOSED


async def test_a_handler_that_raises_harms_no_other():
    async def buggy():
        raise KeyError("oops")

    queue = Quick()
    queue.enqueue(buggy)
    queue.enqueue(saying("fine\x1b[2J\u202e"))
    assert [(each.failure, each.content) for each in await results(queue, 2)] == [
        ("handler raised", ""),
        (None, "fine[2J"),
    ]


async def test_a_result_waits_for_the_next_tick(world):
    queue, events = world.get_data("_llm_queue"), []
    world.events.subscribe(NarrativeReadyEvent, events.append)
    queue.enqueue(saying("hello"))
    while not queue.answered:
        await asyncio.sleep(0.002)
    assert events == []
    world.tick()
    assert [event.content for event in events] == ["hello"]


@pytest.mark.parametrize("role", ["npc_id", "player_id"])
async def test_a_result_for_someone_who_has_gone_is_dropped(world, role):
    queue, heard = world.get_data("_llm_queue"), []
    world.events.subscribe(NarrativeReadyEvent, heard.append)
    someone = world.add_entity(Entity("someone"))
    queue.enqueue(saying("hello"), metadata={role: someone.id}, then=heard.append)
    world.remove_entity(someone)
    await tick_until(world, lambda: queue.answered)
    world.tick()
    assert heard == []


async def test_a_callback_that_raises_keeps_no_other_result_back(world):
    queue, heard = world.get_data("_llm_queue"), []
    queue.enqueue(saying("one"), then=lambda result: 1 / 0)
    queue.enqueue(saying("two"), then=heard.append)
    while queue.answered < 2:
        await asyncio.sleep(0.002)
    world.tick()
    assert [each.content for each in heard] == ["two"]
