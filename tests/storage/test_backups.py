import asyncio
import shutil

import pytest

from maid_server.engine import MaidError
from maid_server.storage import Storage, back_up, reset_world, restore_backup
from tests.support.saves import Purse, on_disk, person, save, saving, settings_for, tiny_world, until


def save_with(data, name):
    save(data, tiny_world(), lambda world: person(world, name))


def names_in(backup, scratch):
    restore_backup(scratch, backup)
    return list(on_disk(scratch).entities)


async def test_a_backup_taken_amid_trading_holds_a_whole_ledger(tmp_path):
    data, world = tmp_path / "data", tiny_world()
    async with saving(data, world) as storage:
        people = [person(world, f"p{number}") for number in range(2000)]
        await storage.saver.durable()
        copying = asyncio.create_task(asyncio.to_thread(back_up, data, tmp_path / "copy.db"))
        while not copying.done():
            people[0].get(Purse).coins -= 1
            people[-1].get(Purse).coins += 1
            await storage.saver.durable()
        await copying
    restore_backup(tmp_path / "other", tmp_path / "copy.db")
    assert sum(each.peek(Purse).coins for each in on_disk(tmp_path / "other").entities.values()) == 20_000


def test_a_backup_replaces_a_file_only_when_told_to_and_never_the_game(tmp_path):
    save_with(tmp_path, "ann")
    target = tmp_path / "notes.txt"
    target.write_text("mine")
    with pytest.raises(MaidError, match="already exists"):
        back_up(tmp_path, target)
    assert target.read_text() == "mine"
    with pytest.raises(MaidError, match="the saved game itself"):
        back_up(tmp_path, tmp_path / "maid.db", replace=True)
    with pytest.raises(MaidError, match=r"Cannot write .*No such file"):
        back_up(tmp_path, tmp_path / "nowhere" / "copy.db")
    back_up(tmp_path, target, replace=True)
    assert names_in(target, tmp_path / "scratch") == ["ann"]


def test_restoring_keeps_the_game_that_it_replaces(tmp_path):
    save_with(tmp_path, "ann")
    back_up(tmp_path, tmp_path / "early.db")
    save_with(tmp_path, "bo")
    kept = restore_backup(tmp_path, tmp_path / "early.db")
    assert list(on_disk(tmp_path).entities) == ["ann"]
    assert names_in(kept, tmp_path / "scratch") == ["ann", "bo"]


async def test_restoring_after_a_crash_keeps_the_journal_out_of_the_restored_game(tmp_path):
    data, crashed, world = tmp_path / "data", tmp_path / "crashed", tiny_world()
    async with saving(data, world) as storage:
        for name in ("ann", "bo"):
            back_up(data, tmp_path / "early.db", replace=True)
            person(world, name)
            await storage.saver.durable()
        shutil.copytree(data, crashed)
    kept = restore_backup(crashed, tmp_path / "early.db")
    assert list(on_disk(crashed).entities) == ["ann"]
    assert names_in(kept, tmp_path / "scratch") == ["ann", "bo"]


def test_restoring_over_a_damaged_game_keeps_its_bytes(tmp_path):
    save_with(tmp_path, "ann")
    back_up(tmp_path, tmp_path / "good.db")
    (tmp_path / "maid.db").write_bytes(b"wreckage" * 100)
    kept = restore_backup(tmp_path, tmp_path / "good.db")
    assert kept.read_bytes() == b"wreckage" * 100
    assert list(on_disk(tmp_path).entities) == ["ann"]


def test_a_bad_backup_is_refused_and_the_game_stays(tmp_path):
    save_with(tmp_path, "ann")
    (tmp_path / "bad.db").write_text("hello" * 100)
    for name, message in [("bad.db", "not a MAID save"), ("absent.db", "no file")]:
        with pytest.raises(MaidError, match=message):
            restore_backup(tmp_path, tmp_path / name)
    assert list(on_disk(tmp_path).entities) == ["ann"]


async def test_a_reset_keeps_the_accounts_and_a_backup_of_the_world(tmp_path):
    world = tiny_world()
    async with saving(tmp_path, world) as storage:
        person(world, "ann")
        world.tick(5)
        await storage.accounts.create("Alba", "sesame")
    kept = reset_world(tmp_path)
    storage, fresh = Storage(settings_for(tmp_path)), tiny_world()
    assert not storage.restore(fresh)
    assert (fresh.entities, fresh.clock.tick) == ({}, 0)
    assert await storage.accounts.verify("Alba", "sesame")
    storage.release()
    assert names_in(kept, tmp_path / "scratch") == ["ann"]


async def test_restore_and_reset_are_refused_while_a_server_runs(tmp_path):
    async with saving(tmp_path, tiny_world()):
        back_up(tmp_path, tmp_path / "copy.db")
        with pytest.raises(MaidError, match="server is running"):
            restore_backup(tmp_path, tmp_path / "copy.db")
        with pytest.raises(MaidError, match="server is running"):
            reset_world(tmp_path)


async def test_automatic_backups_rotate_and_leave_other_files_alone(tmp_path):
    backups, seen, world = tmp_path / "backups", set(), tiny_world()
    backups.mkdir()
    (backups / "auto-mine.db").touch()

    def several_made():
        seen.update(backups.glob("auto-2*.db"))
        return len(seen) >= 5

    async with saving(tmp_path, world, backup={"every_hours": 0.03 / 3600, "keep": 2}):
        person(world, "ann")
        await until(several_made)
    await until(lambda: not list(backups.glob(".*")) and len(list(backups.glob("auto-2*.db"))) == 2)
    assert not min(seen).exists()
    assert (backups / "auto-mine.db").exists()
