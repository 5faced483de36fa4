"""A component's version, and the upgrades between versions."""

import pytest

from maid_server.engine import Component, MaidError, Saving, World
from maid_server.storage import Storage
from tests.support.saves import Mood, Purse, on_disk, person, save, settings_for, tiny_world


class Wallet(Component):
    pence: int


def to_shillings(saved):
    return {"shillings": saved["coins"]}


def to_pence(saved):
    return {"pence": saved["shillings"] * 12}


def world_with(*upgrades):
    world = World()
    world.register_component(Wallet, "purse", upgrades=upgrades)
    world.register_component(Mood, "mood", Saving.SLICES)
    return world


@pytest.fixture(autouse=True)
def ann(tmp_path):
    save(tmp_path, tiny_world(), lambda world: person(world, "ann", coins=2))


def test_each_upgrade_is_applied_once_after_a_backup(tmp_path):
    assert on_disk(tmp_path, world_with(to_shillings, to_pence)).entities["ann"].peek(Wallet).pence == 24
    for _ in range(2):
        assert save(tmp_path, world_with(to_shillings, to_pence)).entities["ann"].peek(Wallet).pence == 24
    assert len(list(tmp_path.glob("backups/before-upgrade-*"))) == 1


def test_a_component_is_upgraded_when_its_pack_comes_back(tmp_path):
    save(tmp_path, World(), lambda world: world.entities["ann"].add_tag("rewritten"))
    assert save(tmp_path, world_with(to_shillings, to_pence)).entities["ann"].peek(Wallet).pence == 24


def test_what_is_set_aside_is_upgraded_too(tmp_path):
    save(tmp_path, tiny_world(), lambda world: world.set_aside(world.entities["ann"]))
    for _ in range(2):
        world = save(tmp_path, world_with(to_shillings, to_pence))
        assert "ann" not in world.entities
        assert world.aside["ann"].peek(Wallet).pence == 24


def test_an_upgrade_that_fails_changes_nothing(tmp_path):
    with pytest.raises(MaidError, match=r"Cannot load ann .* 'purse' does not fit"):
        save(tmp_path, world_with(to_pence))
    assert on_disk(tmp_path).entities["ann"].peek(Purse).coins == 2


def test_a_newer_component_is_refused(tmp_path):
    save(tmp_path, world_with(to_shillings, to_pence))
    with pytest.raises(MaidError, match="version 3 of the component 'purse'"):
        save(tmp_path, tiny_world())


def test_starts_that_fail_before_an_upgrade_is_saved_do_not_pile_up_backups(tmp_path):
    for _ in range(3):
        storage = Storage(settings_for(tmp_path))
        storage.restore(world_with(to_shillings, to_pence))
        storage.release()  # as when the content has an error
    save(tmp_path, world_with(to_shillings, to_pence))
    assert len(list(tmp_path.glob("backups/before-upgrade-*"))) == 1
