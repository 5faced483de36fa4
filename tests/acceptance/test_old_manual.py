"""Lines that players learnt from release 1.0.0 mean what they meant."""

from maid_server.engine import Role
from tests.support.server import serving


async def test_short_names_and_short_verbs_keep_their_meaning(tmp_path):
    async with serving(tmp_path) as game:
        alba = await game.join("Alba")
        told = await alba.do("te nan that the baker stole my coins at the market an hour ago")
        assert "stole some coins from me at the Market Cross" in told
        assert "north" in (await alba.do("ask nan where is the market")).lower()
        assert await alba.do("acc") == await alba.do("accept")
        assert await alba.do("q") == await alba.do("quests")


async def test_a_builders_values_fill_the_same_fields_and_a_shopkeeper_knows_where_to_eat(tmp_path):
    async with serving(tmp_path) as game:
        bea = await game.join("Bea", Role.BUILDER)
        await bea.do("@goto smith")
        assert "The Magpie" in await bea.do("talk smith where can I get a meal?")
        assert "words: [heron]" in await bea.do('@set smith reactions add word "Aye." heron')
        await bea.do("@create quest cull pattern ogre")
        assert "foe: ogre" in await bea.do("@examine quest:cull")
