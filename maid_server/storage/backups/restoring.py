"""Going back to a backup, and starting afresh. Whatever is replaced is kept in the backups folder."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from maid_server.engine import MaidError
from maid_server.storage import files, schema
from maid_server.storage.files import DataFolder

BUILDING = ("@content_edits", "@content_files")
"""The entities that hold builders' edits, and the files that those lie over."""

_MERGE_AUDIT_LOGS = """
    CREATE TEMP TABLE merged AS SELECT at, who, what FROM current.audit ORDER BY number;
    DELETE FROM main.audit WHERE (at, who, what) IN (SELECT at, who, what FROM merged);
    INSERT INTO main.audit (at, who, what) SELECT at, who, what FROM merged;
"""


def restore_backup(
    data_dir: Path, backup: Path, *, with_accounts: bool = False, warn: Callable[[str], object] = print
) -> Path | None:
    """Put a backup in place of the saved game, and return where that is kept, if there was one.

    Accounts and the audit log stay as they are now, unless `with_accounts`.
    """
    if not backup.is_file():
        raise MaidError(f"There is no file {backup}.")
    files.check(backup)
    folder = DataFolder(data_dir)
    kept = None
    with closing(folder.lock()), files.explained(f"Cannot restore {backup}"), files.drafted(folder.database) as draft:
        files.copy(backup, draft)
        if folder.database.exists():
            kept = _keep(folder, "before-restore")
            if not with_accounts:
                _carry_accounts(folder.database, draft, warn)
        folder.drop_journal()
    return kept


def reset_world(data_dir: Path, *, keep_building: bool = True) -> Path:
    """Forget all that has been played, and keep the accounts. Returns the backup that was made first."""
    folder = DataFolder(data_dir)
    path = folder.existing()
    spared = ", ".join(f"'{entity_id}'" for entity_id in BUILDING if keep_building)
    with closing(folder.lock()), files.explained(f"Cannot reset {path}"):
        folder.prepare()
        kept = folder.keep_copy("before-reset")
        with files.connected(path) as connection:
            connection.executescript(
                f"""
                BEGIN IMMEDIATE;
                DELETE FROM clock;
                DELETE FROM slices;
                DELETE FROM bulk;
                DELETE FROM ledger WHERE id NOT IN ({spared});
                DELETE FROM kinds WHERE '@' || name NOT IN ({spared});
                COMMIT
                """
            )
    return kept


def _carry_accounts(current: Path, draft: Path, warn: Callable[[str], object]) -> None:
    """Lay the current accounts and audit log over the backup's. A damaged game's can often still be read."""
    with files.connected(draft) as connection:
        schema.migrate(connection)
        try:
            connection.execute("ATTACH ? AS current", [f"{current.absolute().as_uri()}?mode=ro"])
            known = {column[1] for column in connection.execute("PRAGMA main.table_info(accounts)")}
            present = [column[1] for column in connection.execute("PRAGMA current.table_info(accounts)")]
            columns = ", ".join(name for name in present if name in known) or "name"
            connection.execute(f"REPLACE INTO main.accounts ({columns}) SELECT {columns} FROM current.accounts")
        except sqlite3.DatabaseError as error:
            warn(f"The current accounts cannot be read ({error}), so bans, passwords and roles are the backup's.")
            return
        try:
            connection.executescript(f"BEGIN; {_MERGE_AUDIT_LOGS} COMMIT")
        except sqlite3.DatabaseError as error:
            warn(f"The current audit log cannot be read ({error}), so it is the backup's.")


def _keep(folder: DataFolder, reason: str) -> Path:
    """Copy the database aside: byte for byte, with its journal, if it is one that cannot be read."""
    try:
        files.check(folder.database)
    except MaidError:
        kept = folder.backup_path(reason)
        for path in filter(Path.exists, (folder.database, *folder.journal())):
            shutil.copy(path, kept.with_name(kept.name + path.name.removeprefix(folder.database.name)))
        return kept
    return folder.keep_copy(reason)
