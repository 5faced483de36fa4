import pytest
from typer.testing import CliRunner

from maid_server.cli import build_app


@pytest.fixture
def imported(tmp_path):
    """Writes a source and runs the real command on it. Gives what that printed; the world is in `out`."""

    def run(files, *options, encoding="utf-8"):
        for name, text in files.items():
            path = tmp_path / "in" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding=encoding)
        arguments = ["import", "circle", str(tmp_path / "in"), str(tmp_path / "out"), *options]
        return CliRunner().invoke(build_app(), arguments, catch_exceptions=False).output

    return run
