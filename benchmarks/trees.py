"""The project's files as they are now, or as they were at an earlier commit, to run side by side."""

import io
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parents[1]


class Tree(NamedTuple):
    root: Path
    name: str

    def variables(self) -> dict[str, str]:
        """An environment in which Python imports this tree's code, clear of the caller's own settings."""
        kept = {name: value for name, value in os.environ.items() if not name.startswith("MAID_")}
        return kept | {"PYTHONPATH": str(self.root)}

    def python(self, code: str) -> str:
        """Run some code in a fresh process. Gives what it printed."""
        return subprocess.check_output([sys.executable, "-c", code], cwd=self.root, env=self.variables(), text=True)

    def own_figures(self, benchmark: str, tiny: bool) -> dict[str, float]:
        """Run this tree's own version of a benchmark. Gives nothing if it has none."""
        if not any(self.root.joinpath("benchmarks", each).exists() for each in (benchmark, f"{benchmark}.py")):
            return {}
        code = f"import json, benchmarks.{benchmark} as it; print(json.dumps(it.run({tiny})))"
        return json.loads(self.python(code).splitlines()[-1])


HERE = Tree(PROJECT, "here")


@contextmanager
def tree_at(commit: str) -> Iterator[Tree]:
    """Unpack a commit from git. It runs on the libraries that are installed now."""
    found = _git("rev-parse", "--short", "--verify", "--quiet", "--end-of-options", f"{commit}^{{commit}}")
    if found.returncode:
        raise SystemExit(f"There is no commit {commit!r} in this clone.")
    name = found.stdout.decode().strip()
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(_git("archive", name).stdout)) as archive:
            archive.extractall(folder, filter="data")
        tree = Tree(Path(folder), name)
        tree.python("import compileall; compileall.compile_dir('maid_server', quiet=1)")  # so that no start pays for it
        yield tree


def _git(*arguments: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["git", *arguments], cwd=PROJECT, capture_output=True)
