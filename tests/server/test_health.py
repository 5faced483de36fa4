import aiohttp
import pytest

from maid_server.server.server import STALL_SECONDS


@pytest.fixture
async def fetch(game):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{game.http_port}") as session:

        async def get(path):
            async with session.get(path) as response:
                return response.status, await response.text()

        yield get


async def test_health_fails_while_ticks_stall(game, fetch):
    game.server.ticks.last_tick_at -= STALL_SECONDS + 1
    status, text = await fetch("/healthz")
    assert (status, text[:11]) == (503, "no tick for")
    game.server.start_ticking()
    await game.until(lambda: game.world.clock.tick)
    await game.until(lambda: not game.server.problems())
    assert await fetch("/healthz") == (200, "ok\n")


async def test_metrics_have_a_bucket_at_each_budget(game, fetch):
    await (await game.join("Alba")).do("look")
    game.server.start_ticking()
    await game.until(lambda: game.server.metrics.recent_ticks)
    _, text = await fetch("/metrics")
    for line in (
        'maid_tick_seconds_bucket{le="0.025"}',
        'maid_command_seconds_bucket{le="0.015"}',
        'maid_system_seconds_bucket{le="0.005",system="autonomy"}',
        'maid_decision_delay_ticks_bucket{le="60.0",tier="background"}',
        "maid_command_seconds_count 1.0",
        "maid_players 1.0",
        "maid_npcs 2.0",
    ):
        assert line in text
