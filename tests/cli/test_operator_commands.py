import asyncio
import io
import subprocess
import sys

import pytest

from maid_server.cli import main
from maid_server.engine import Role
from tests.support.saves import on_disk, person, save, saving, tiny_world, until


@pytest.fixture
def maid(tmp_path, monkeypatch, capsys):
    """Runs `maid` in an empty folder, and gives its exit code and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MAID_CONFIG", "")

    def run(line, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["maid", *line.split()])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, "".join(capsys.readouterr())

    return run


def test_accounts_are_added_listed_changed_and_audited(maid):
    assert maid("account add Alba --role admin --password-stdin", b"open-sesame\n") == (0, "Added Alba as an admin.\n")
    assert maid("account role alba builder") == (0, "Alba is now a builder.\n")
    assert maid("account passwd ALBA --password-stdin", b"barleycorn\n") == (0, "Alba has a new password.\n")
    assert maid("account list")[1].splitlines()[1].split()[:2] == ["Alba", "builder"]
    log = maid("audit --last 2")[1]
    assert [line.split("console  ")[1] for line in log.splitlines()] == [
        "account role alba builder",
        "account passwd Alba",
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("account add alba --password-stdin", "The name Alba is taken."),
        ("account add Bo --password-stdin", "A password needs from 8 to 256 characters."),
        ("account role Alab admin", "There is no account named 'Alab'. Did you mean 'Alba'?"),
        ("account list --data-dir elsewhere", "There is no saved game in elsewhere."),
        ("backup data", "data is a folder."),
        ("restore absent.db", "There is no file absent.db."),
        ("--config absent.yaml reset", "Cannot read the config file absent.yaml"),
    ],
)
def test_a_mistake_is_one_line_and_a_failing_exit(maid, line, message):
    maid("account add Alba --password-stdin", b"open-sesame\n")
    code, printed = maid(line)
    assert (code, printed.count("\n")) == (1, 1)
    assert printed.startswith(message)


def test_a_backup_undoes_a_reset(maid, tmp_path):
    save(tmp_path / "data", tiny_world(), lambda world: person(world, "ann"))
    assert maid("backup copy.db")[1].startswith("Backed up to copy.db")
    assert "kept as data/backups/before-reset" in maid("reset")[1]
    assert "kept as data/backups/before-restore" in maid("restore copy.db")[1]
    assert list(on_disk(tmp_path / "data").entities) == ["ann"]


async def test_a_running_server_notices_what_another_process_does_to_accounts(tmp_path):
    async def maid(line, stdin=b""):
        command = [sys.executable, "-m", "maid_server", *line.split(), "--data-dir", tmp_path]
        await asyncio.to_thread(subprocess.run, command, input=stdin, check=True, capture_output=True)

    async with saving(tmp_path, tiny_world()) as storage:
        told = []
        storage.accounts.on_change = told.append
        await maid("account add Alba --password-stdin", "\ufeffopen open-sesame\r\n".encode())
        assert await storage.accounts.verify("alba", "open open-sesame")
        await maid("account role Alba admin")
        await until(lambda: told)
        assert [account.role for account in told] == [Role.ADMIN]


def test_the_version_is_shown(maid):
    code, printed = maid("--version")
    assert (code, printed.split()[0]) == (0, "maid")
