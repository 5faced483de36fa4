"""Four stories of getting away with it, or not, played over telnet."""

import re

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR
from tests.perception.combe import COMBE, rob_the_sleeping_hermit
from tests.support.server import serving


async def play(client, *lines):
    return "\n".join([await client.do(line) for line in lines])


async def entry_with(client, words):
    return re.search(rf"(\d+)  {words}", await client.do("journal"))[1]


async def test_steal_unseen_and_stay_free(tmp_path):
    async with serving(tmp_path, COMBE) as game:
        alba = await game.join("Alba")
        await play(alba, "east", "down", "get clogs", "wear clogs", "up")
        hermit = game.world.entities["hermit"]
        realm.sleep(game.world, hermit)
        await alba.do("north")
        assert "You lift a silver spoon" in await alba.do("steal spoon from hermit")
        await play(alba, "south", "down", "drop clogs")
        await game.restart()
        realm.wake(game.world, game.world.entities["hermit"])
        await game.tick(2 * TICKS_PER_HOUR)

        alba = await game.join("Alba")
        await play(alba, "up", "north")
        assert "omeone stole a silver spoon from me" in await alba.do("ask hermit about the spoon")
        assert "Infamy: 0.0" in await alba.do("notoriety")
        assert not minds.opinion(game.world, "hermit", "player:alba").calls_guard


async def test_an_unseen_thief_is_traced_by_traits_and_a_broken_alibi(tmp_path):
    async with serving(tmp_path, COMBE) as game:
        await game.tick(TICKS_PER_HOUR // 2)
        rob_the_sleeping_hermit(game.world, game.world.entities["pim"])
        await game.tick(TICKS_PER_HOUR)
        await game.restart()

        bo = await game.join("Bo")
        assert "the prints of hobnailed boots" in await play(bo, "east", "north", "investigate")
        case = await entry_with(bo, "Someone stole")
        await play(bo, "ask hermit who has red hair", "ask hermit who has hobnailed boots")
        assert "Pim: no statement yet" in await bo.do(f"journal {case}")

        asking = "where were you at 9:30"
        await play(bo, "south", "west", "north", f"ask wat {asking}", f"ask keeper {asking}")
        await play(bo, "south", "south", f"ask pim {asking}", f"ask dickon {asking}")
        page = await bo.do(f"journal {case}")
        assert re.search("Keeper: at the Inn.*, and saw Wat throughout", page)
        assert "Pim: at the Stable" in page and "Dickon: at the Stable" in page
        assert "You would need cause" in await bo.do("search pim")
        await bo.do("confront pim with dickon")
        assert "You find a silver spoon on Pim" in await bo.do("search pim")


async def test_do_a_famous_deed_masked_then_unmask_and_take_the_credit(tmp_path):
    async with serving(tmp_path, COMBE) as game:
        ogre = game.world.entities["ogre"]
        realm.teleport(game.world, ogre, "inn")
        ogre.get(realm.HealthComponent).current = 1
        alba = await game.join("Alba")
        await play(alba, "east", "down", "get hood", "wear hood", "up", "west", "north", "attack ogre")
        await game.tick(80)
        assert "You strike the ogre down" in await alba.read()
        masked = await alba.do("notoriety")
        assert "Fame: 0.0" in masked and re.search(r"The hooded figure has [1-9][\d.]* fame", masked)

        assert "Those here have seen who the hooded figure is" in await alba.do("unmask")
        assert "you defeated the ogre at the Inn" in await alba.do("notoriety")


async def test_commit_a_crime_in_somebody_elses_hood(tmp_path):
    async with serving(tmp_path, COMBE) as game:
        bo, alba = await game.join("Bo"), await game.join("Alba")
        await play(bo, "east", "down", "get hood", "up", "west", "south", "wear hood", "north", "east", "down")
        await play(bo, "drop hood")
        realm.teleport(game.world, game.world.entities["goose"], "stable")

        await play(alba, "east", "down", "get hood", "wear hood", "up", "west", "south", "kill goose")
        await game.tick(80)
        await play(alba, "north", "east", "down", "drop hood", "up", "west", "south")
        assert "Bo killed a goose" in await alba.do("ask dickon about Bo")
        assert "Infamy: 0.0" in await alba.do("notoriety")
        assert "you killed a goose at the Stable" in await bo.do("notoriety")
