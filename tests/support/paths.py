"""Where tests find the project, and the reference material that may lie beside it."""

from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]


def shared(path):
    """A file or folder in `../shared`. The test is skipped when it is absent."""
    found = PROJECT.parent / "shared" / path
    if not found.exists():
        pytest.skip(f"../shared/{path} is not beside this clone")
    return found
