import asyncio
import time

from maid_server.engine import System, TickLoop, World


async def test_after_a_stall_the_loop_does_not_race_to_catch_up():
    world, times = World(), []
    world.timers.at(1, time.sleep, 0.3)

    def on_tick(spent):
        times.append(time.monotonic())
        if len(times) == 6:
            loop.stop()

    loop = TickLoop(world, 50, on_tick)
    await loop.run()
    assert times[-1] - times[0] > 3 / 50


async def test_a_long_system_lets_others_in():
    class Slow(System):
        def update(self):
            for _ in range(3):
                time.sleep(0.002)
                order.append("deed")
                yield

    world, order = World(), []
    world.add_system(Slow(world))
    loop = TickLoop(world, 1000, lambda spent: loop.stop())
    asyncio.get_running_loop().call_soon(order.append, "player")
    await loop.run()
    assert order == ["deed", "player", "deed", "deed"]


async def test_hurrying_does_not_wait_between_ticks():
    world = World()
    loop = TickLoop(world, 0.001, lambda spent: world.clock.tick == 99 and loop.stop())
    loop.hurry_until = 100
    await loop.run()
    assert world.clock.tick == 99
