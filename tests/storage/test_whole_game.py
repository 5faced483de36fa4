import msgspec
from structlog.testing import capture_logs

from maid_server import classic
from maid_server.engine import TICKS_PER_HOUR, Saving
from tests.support.saves import on_disk
from tests.support.server import serving

MAY_LAG = ("schedule", "claims")
"""Not rewritten when the current activity, which the clock settles, moves on; nor when a claim is no longer held."""


def fields_of(world):
    names = {kind.type: name for name, kind in world.component_kinds.items() if kind.saving is not Saving.NEVER}
    return {
        (entity.id, names[kind]): msgspec.msgpack.decode(msgspec.msgpack.encode(part, enc_hook=lambda x: x.to_saved()))
        for entity in world.entities.values()
        for kind, part in entity.components.items()
        if kind in names
    }


async def test_a_clean_stop_saves_the_default_world_as_it_stands(tmp_path):
    """Fails when some part of the game changes a component and does not mark it."""
    with capture_logs() as logs:
        async with serving(tmp_path) as game:
            await game.join("Alba")
            for hours in (11, 1):
                await game.server.storage.saver.save_all()
                await game.tick(hours * TICKS_PER_HOUR)
    live, saved = fields_of(game.world), fields_of(on_disk(game.settings.data_dir, classic.new_world()))
    assert live.keys() == saved.keys()
    assert [key for key in live if live[key] != saved[key] and key[1] not in MAY_LAG] == []
    assert [line for line in logs if line["log_level"] in ("warning", "error")] == []
