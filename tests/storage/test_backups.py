import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from maid_server.engine import MaidError, Role
from maid_server.storage import Database, Storage, back_up, latest_audit, reset_world, restore_backup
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
        await storage.accounts.create("Alba", "open-sesame")
    kept = reset_world(tmp_path)
    storage, fresh = Storage(settings_for(tmp_path)), tiny_world()
    assert not storage.restore(fresh)
    assert (fresh.entities, fresh.clock.tick) == ({}, 0)
    assert await storage.accounts.verify("Alba", "open-sesame")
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
        return len(seen) >= 3

    async with saving(tmp_path, world, backup={"every_hours": 0.03 / 3600, "keep": 2}):
        person(world, "ann")
        await until(several_made)
    await until(lambda: not list(backups.glob(".*")) and len(list(backups.glob("auto-2*.db"))) == 2)
    assert not min(seen).exists()
    assert (backups / "auto-mine.db").exists()


def automatic_backup(data, hours_from_now):
    made = datetime.now(UTC) + timedelta(hours=hours_from_now)
    path = data / f"backups/auto-{made:%Y%m%d-%H%M%S-%f}.db"
    path.parent.mkdir(exist_ok=True)
    back_up(data, path)
    os.utime(path, (made.timestamp(), made.timestamp()))
    return path


async def test_the_period_runs_from_the_last_backup_and_not_from_the_start(tmp_path):
    await asyncio.to_thread(save_with, tmp_path, "ann")
    automatic_backup(tmp_path, -7)
    async with saving(tmp_path, tiny_world(), backup={"every_hours": 6}) as storage:
        assert storage.backup_age() == pytest.approx(7 * 3600, abs=60)
        await until(lambda: storage.backup_age() < 60)


async def test_backups_dated_in_the_future_go_before_the_newest_made(tmp_path):
    await asyncio.to_thread(save_with, tmp_path, "ann")
    future = [automatic_backup(tmp_path, 1000 + hours) for hours in range(12)]
    async with saving(tmp_path, tiny_world(), backup={"every_hours": 6}) as storage:
        await until(lambda: not future[0].exists())
        assert storage.backup_age() < 60
    assert len(list(tmp_path.glob("backups/auto-*.db"))) == 12


@pytest.mark.parametrize("table", ["ledger", "slices"])
def test_one_flipped_bit_is_refused_by_a_backup_a_restore_and_a_start(tmp_path, table):
    data = tmp_path / "data"
    save_with(data, "ann")
    with closing(sqlite3.connect(data / "maid.db")) as connection, connection:
        [(row,)] = connection.execute(f"SELECT data FROM {table} WHERE id = 'ann'")
        connection.execute(f"UPDATE {table} SET data = ? WHERE id = 'ann'", [row[:-1] + bytes([row[-1] ^ 1])])
    for attempt in (
        lambda: back_up(data, tmp_path / "copy.db"),
        lambda: restore_backup(tmp_path / "other", data / "maid.db"),
        lambda: Storage(settings_for(data)),
    ):
        with pytest.raises(MaidError, match=r"damaged.*the row of ann"):
            attempt()
    assert not (tmp_path / "copy.db").exists()


@pytest.mark.parametrize("damaged", [False, True])
async def test_a_restore_keeps_bans_passwords_roles_and_the_audit_log_unless_asked(tmp_path, damaged):
    world = tiny_world()
    async with saving(tmp_path, world) as storage:
        person(world, "ann")
        await storage.accounts.create("Troll", "open-sesame", Role.BUILDER)
        storage.saver.audit("Root", "@grant Troll builder")
        await storage.saver.durable()
        back_up(tmp_path, tmp_path / "early.db")
        await storage.accounts.set_ban("Troll", "spam")
        await storage.accounts.set_role("Troll", Role.PLAYER)
        await storage.accounts.set_password("Troll", "another-one")
        storage.saver.audit("Root", "@ban Troll")
    if damaged:
        with closing(sqlite3.connect(tmp_path / "maid.db")) as connection, connection:
            connection.execute("UPDATE ledger SET data = x'00'")

    restore_backup(tmp_path, tmp_path / "early.db")
    async with saving(tmp_path, tiny_world()) as storage:
        troll = await storage.accounts.verify("Troll", "another-one")
        assert (troll.banned, troll.role) == ("spam", Role.PLAYER)
    with Database.shared(tmp_path) as database:
        assert [entry.what for entry in latest_audit(database, 9)] == ["@grant Troll builder", "@ban Troll"]

    restore_backup(tmp_path, tmp_path / "early.db", with_accounts=True)
    async with saving(tmp_path, tiny_world()) as storage:
        assert storage.accounts.find("Troll").banned is None


def test_a_restore_says_so_when_the_current_accounts_are_past_reading(tmp_path):
    save_with(tmp_path, "ann")
    back_up(tmp_path, tmp_path / "good.db")
    (tmp_path / "maid.db").write_bytes(b"wreckage" * 100)
    warnings = []
    restore_backup(tmp_path, tmp_path / "good.db", warn=warnings.append)
    assert "bans, passwords and roles are the backup's" in warnings[0]


@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="needs a list of the open files")
def test_a_restore_replaces_no_file_that_is_open(tmp_path, monkeypatch):
    """Windows refuses to."""
    save_with(tmp_path, "ann")
    back_up(tmp_path, tmp_path / "good.db")
    replace = Path.replace

    def as_on_windows(source, target):
        assert not {source, target} & {each.resolve() for each in Path("/proc/self/fd").iterdir() if each.exists()}
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    restore_backup(tmp_path, tmp_path / "good.db")
    assert list(on_disk(tmp_path).entities) == ["ann"]


def test_the_last_backup_of_a_game_whose_file_has_gone_is_never_rotated_away(tmp_path):
    save_with(tmp_path, "ann")
    automatic_backup(tmp_path, -1)
    (tmp_path / "maid.db").unlink()
    save_with(tmp_path, "bo")
    [spared] = tmp_path.glob("backups/before-new-game-*.db")
    assert names_in(spared, tmp_path / "scratch") == ["ann"]
