"""Saves that earlier releases wrote must still load and play.

`REGENERATE=1 pytest tests/storage/test_old_saves.py` writes the fixture of the current release, by playing the
default world. Once a release is out, add it to `RELEASED`.
Then mend a failure with a default, an upgrade or a migration.
"""

import gzip
from importlib.metadata import version
from pathlib import Path

import pytest
from structlog.testing import capture_logs

from maid_server import classic, realm, rules
from maid_server.engine import TICKS_PER_HOUR, Role
from maid_server.minds import KnowledgeManager
from maid_server.storage import back_up, restore_backup
from maid_server.story import law, plots
from tests.support.generated import REGENERATE
from tests.support.saves import on_disk
from tests.support.server import serving

FIXTURES = Path(__file__).parent / "fixtures"
CURRENT = FIXTURES / f"{version('maid-server')}.db.gz"
RELEASED = {"1.0.0.db.gz", "2.0.0.db.gz"}
"""Never written again."""
FORMAT_1 = "1.0.0.db.gz"
"""It is older than cases, schemes, disguises and rules that wait."""
HOURS_PLAYED = 8
WINDING = "[{when: command, verbs: [wind], do: [{wait: 60}, {echo: The alarum rings.}]}]"


async def play_and_keep(folder, fixture):
    async with serving(folder) as game:
        alba = await game.join("Alba", Role.BUILDER)
        await alba.do("@create item keepsake a pewter keepsake")
        await alba.do("get keepsake")
        await game.tick((HOURS_PLAYED - 1) * TICKS_PER_HOUR)
        await alba.do("@goto captain")
        await alba.do("tell hale that someone stole the thimble from Agnes")
        await alba.do("@goto square")
        await game.tick(TICKS_PER_HOUR)
        await alba.do("@dig cellar old_cellar The Old Cellar")
        await alba.do("cellar")
        for line in ("@spawn hood", "get hood", "wear hood"):
            await alba.do(line)
        for line in ("@create item alarum an alarum", f"@set alarum reactions {WINDING}", "wind alarum"):
            await alba.do(line)
        villagers = list(game.world.query(realm.NPCComponent))
        assert any(plots.start_scheme(game.world, npc, "burgle") for npc in villagers)
    back_up(game.settings.data_dir, folder / "played.db")
    fixture.parent.mkdir(exist_ok=True)
    fixture.write_bytes(gzip.compress((folder / "played.db").read_bytes(), mtime=0))


async def check_what_format_2_added(game, alba):
    """A case, a scheme, a disguise and a waiting rule are all there. The rule then runs, as the hour passes."""
    world = game.world
    assert world.resource(law.Docket).live()
    assert "thimble" in await alba.do("cases")
    assert "burgle" in [plot.scheme for _, plot in plots.afoot(world)]
    assert realm.name_of(world.entities["player:alba"]) == "a hooded figure"
    assert world.having(rules.WaitComponent)
    await game.tick(TICKS_PER_HOUR)
    assert "The alarum rings." in await alba.read()


async def load_and_play(folder, fixture):
    (folder / "old.db").write_bytes(gzip.decompress(fixture.read_bytes()))
    restore_backup(folder / "data", folder / "old.db")
    with capture_logs() as logs:
        async with serving(folder) as game:
            world = game.world
            assert world.clock.tick == HOURS_PLAYED * TICKS_PER_HOUR
            knowledge = world.resource(KnowledgeManager)
            minds = [knowledge.mind(npc.id) for npc in world.query(realm.NPCComponent) if knowledge.has_mind(npc)]
            assert any(belief.source != mind.id for mind in minds for belief in mind.held())
            alba = await game.log_in("Alba")
            assert "The Old Cellar" in alba.welcome
            assert "a pewter keepsake" in await alba.do("inventory")
            assert game.server.storage.accounts.find("Alba").role is Role.BUILDER
            if fixture.name == FORMAT_1:
                await game.tick(TICKS_PER_HOUR)
            else:
                await check_what_format_2_added(game, alba)
        assert on_disk(folder / "data", classic.new_world()).entities.keys() == world.entities.keys()
    assert [line for line in logs if line["log_level"] in ("warning", "error")] == []


@pytest.mark.parametrize("fixture", sorted({CURRENT, *FIXTURES.glob("*.db.gz")}), ids=lambda path: path.name)
async def test_a_save_from_each_release_loads_and_plays(tmp_path, tmp_path_factory, fixture):
    if REGENERATE and fixture == CURRENT and fixture.name not in RELEASED:
        await play_and_keep(tmp_path_factory.mktemp("playing"), fixture)
    await load_and_play(tmp_path, fixture)


@pytest.mark.soak
async def test_a_fixture_written_now_holds_all_that_is_checked(tmp_path, tmp_path_factory):
    folder = tmp_path_factory.mktemp("playing")
    await play_and_keep(folder, folder / "unreleased.db.gz")
    await load_and_play(tmp_path, folder / "unreleased.db.gz")
