"""Lines that players learnt from release 1.0.0 mean what they meant."""

from tests.support.server import serving


async def test_short_names_and_short_verbs_keep_their_meaning(tmp_path):
    async with serving(tmp_path) as game:
        alba = await game.join("Alba")
        told = await alba.do("te nan that the baker stole my coins at the market an hour ago")
        assert "stole some coins from me at the Market Cross" in told
        assert "north" in (await alba.do("ask nan where is the market")).lower()
        assert await alba.do("acc") == await alba.do("accept")
