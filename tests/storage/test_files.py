import sqlite3
from contextlib import closing

import pytest

from maid_server.engine import MaidError
from maid_server.storage import Database, Storage, read_save, schema
from tests.support.saves import contents, on_disk, person, save, settings_for, tiny_world


@pytest.fixture
def world(tmp_path):
    return save(tmp_path, tiny_world(), lambda world: [person(world, f"p{number}") for number in range(600)])


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:-20_000] + b"\xa5" * 20_000)


def foreign(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


def draft_of_format_2(path):
    row = ("@world/weather", b"\x80", schema.checksum_of("@world/weather", b"\x80"))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO ledger (id, data, checksum) VALUES (?, ?, ?)", row)


SPOILERS = {
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer MAID"),
    "a draft of format 2": (draft_of_format_2, "unreleased build.*has not been changed"),
    "text": (lambda path: path.write_text("not a database, " * 100), "damaged"),
    "empty": (lambda path: path.write_bytes(b""), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:30_000]), "damaged"),
    "scribbled on": (scribble, "damaged"),
    "another program's": (foreign, "not a MAID save"),
}


@pytest.mark.parametrize("how", SPOILERS)
def test_a_newer_or_damaged_database_is_refused_untouched(tmp_path, world, how):
    spoil, message = SPOILERS[how]
    path = tmp_path / "maid.db"
    spoil(path)
    before = path.read_bytes()
    for _ in range(2):  # the refusal lets go of the lock
        with pytest.raises(MaidError, match=message):
            Storage(settings_for(tmp_path))
    assert path.read_bytes() == before


def test_a_row_that_is_not_messagepack_is_named(tmp_path, world):
    checksum = schema.checksum_of("p7", b"\x81\xa4")
    with closing(sqlite3.connect(tmp_path / "maid.db")) as connection, connection:
        connection.execute("UPDATE slices SET data = x'81a4', checksum = ? WHERE id = 'p7'", [checksum])
    with pytest.raises(MaidError, match="Cannot load p7"):
        save(tmp_path, tiny_world())


def test_a_second_server_is_refused_until_the_first_lets_go(tmp_path):
    first = Storage(settings_for(tmp_path))
    with pytest.raises(MaidError, match="Another MAID server"):
        Storage(settings_for(tmp_path))
    first.release()
    Storage(settings_for(tmp_path)).release()


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(MaidError, match=r"Cannot write to the data folder .*file"):
        Storage(settings_for(tmp_path / "file" / "data"))


def test_a_folder_may_have_any_name_and_its_save_is_private(tmp_path):
    folder = tmp_path / "my game? 100% #1 é"
    world = save(folder, tiny_world(), lambda world: person(world, "ann"))
    assert contents(on_disk(folder)) == contents(world)
    assert (folder / "maid.db").stat().st_mode & 0o077 == 0


def test_an_older_format_is_backed_up_and_migrated(tmp_path, world, monkeypatch):
    version = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "ALTER TABLE accounts ADD email TEXT"])
    with pytest.raises(MaidError, match="older format"):
        read_save(tmp_path, tiny_world())
    assert contents(save(tmp_path, tiny_world())) == contents(world)
    assert run_sql(tmp_path / "maid.db", "SELECT email FROM accounts") == []
    [kept] = (tmp_path / "backups").glob("before-upgrade-*")
    assert run_sql(kept, "PRAGMA user_version") == [(version,)]


def test_a_migration_that_fails_changes_nothing(tmp_path, world, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "DELETE FROM ledger; DROP TABLE nothing_such"])
        with pytest.raises(MaidError, match="Cannot upgrade"):
            Storage(settings_for(tmp_path))
    assert contents(on_disk(tmp_path)) == contents(world)


def test_reading_a_save_that_is_not_there_makes_nothing(tmp_path):
    with pytest.raises(MaidError, match="no saved game"):
        read_save(tmp_path / "data", tiny_world())
    assert not (tmp_path / "data").exists()


def test_a_read_only_save_is_refused_with_the_cause(tmp_path, world):
    path = tmp_path / "maid.db"
    path.chmod(0o400)
    with pytest.raises(MaidError, match=r"maid\.db is read-only"):
        Storage(settings_for(tmp_path))


def test_commits_are_flushed_from_the_drive_on_macos_too(tmp_path, world):
    with Database.shared(tmp_path) as database:
        assert database._writer.execute("PRAGMA fullfsync").fetchone() == (1,)
