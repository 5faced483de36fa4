"""Files that are made from the code. `REGENERATE=1 pytest TEST` writes one afresh."""

import os
from pathlib import Path

ROOT = Path(__file__).parents[2]
REGENERATE = bool(os.environ.get("REGENERATE"))


def assert_in_step(path, expected):
    if REGENERATE:
        path.write_text(expected)
    assert path.read_text() == expected, f"{path.name} is out of step: run this test with REGENERATE=1"
