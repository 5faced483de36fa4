from maid_server import minds, realm
from maid_server.story import plots
from tests.story.plots.conftest import LANE
from tests.support.server import serving


async def tick_until(game, condition):
    for _ in range(100):
        if condition():
            return
        await game.tick(10)
    raise AssertionError("it never happened")


async def test_a_marriage_is_broken_and_mended_across_restarts(tmp_path):
    async with serving(tmp_path, LANE) as game:
        alba = await game.join("Alba")
        await alba.do("east")
        await alba.do("tell hugh that Edith is having an affair with Piers")
        await tick_until(game, lambda: list(plots.afoot(game.world)))
        await game.restart()
        await tick_until(game, lambda: not minds.kin_of(game.world, "hugh"))
        await game.restart()

        assert game.world.entities["edith"].peek(realm.NPCComponent).home == "cot"

        alba = await game.join("Alba")
        await tick_until(game, lambda: realm.room_id_of(game.world.entities["hugh"]) == "mill")
        await alba.do("tell hugh that Edith is not having an affair with Piers")
        await tick_until(game, lambda: minds.kin_of(game.world, "hugh"))

        assert game.world.entities["edith"].peek(realm.NPCComponent).home == "loft"
