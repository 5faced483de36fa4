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

from maid_server import classic, realm
from maid_server.engine import TICKS_PER_HOUR, Role
from maid_server.minds import KnowledgeManager
from maid_server.storage import back_up, restore_backup
from tests.support.generated import REGENERATE
from tests.support.saves import on_disk
from tests.support.server import serving

FIXTURES = Path(__file__).parent / "fixtures"
CURRENT = FIXTURES / f"{version('maid-server')}.db.gz"
RELEASED = {"1.0.0.db.gz"}
"""Never written again."""
HOURS_PLAYED = 8


async def play_and_keep(folder, fixture):
    async with serving(folder) as game:
        alba = await game.join("Alba", Role.BUILDER)
        await alba.do("@create item keepsake a pewter keepsake")
        await alba.do("get keepsake")
        await game.tick(HOURS_PLAYED * TICKS_PER_HOUR)
        await alba.do("@dig cellar old_cellar The Old Cellar")
        await alba.do("cellar")
    back_up(game.settings.data_dir, folder / "played.db")
    fixture.parent.mkdir(exist_ok=True)
    fixture.write_bytes(gzip.compress((folder / "played.db").read_bytes(), mtime=0))


@pytest.mark.parametrize("fixture", sorted({CURRENT, *FIXTURES.glob("*.db.gz")}), ids=lambda path: path.name)
async def test_a_save_from_each_release_loads_and_plays(tmp_path, tmp_path_factory, fixture):
    if REGENERATE and fixture == CURRENT and fixture.name not in RELEASED:
        await play_and_keep(tmp_path_factory.mktemp("playing"), fixture)
    (tmp_path / "old.db").write_bytes(gzip.decompress(fixture.read_bytes()))
    restore_backup(tmp_path / "data", tmp_path / "old.db")
    with capture_logs() as logs:
        async with serving(tmp_path) as game:
            world = game.world
            assert world.clock.tick == HOURS_PLAYED * TICKS_PER_HOUR
            knowledge = world.resource(KnowledgeManager)
            minds = [knowledge.mind(npc.id) for npc in world.query(realm.NPCComponent) if knowledge.has_mind(npc)]
            assert any(belief.source != mind.id for mind in minds for belief in mind.held())
            alba = await game.log_in("Alba")
            assert "The Old Cellar" in alba.welcome
            assert "a pewter keepsake" in await alba.do("inventory")
            assert game.server.storage.accounts.find("Alba").role is Role.BUILDER
            await game.tick(TICKS_PER_HOUR)
        assert on_disk(tmp_path / "data", classic.new_world()).entities.keys() == world.entities.keys()
    assert [line for line in logs if line["log_level"] in ("warning", "error")] == []
