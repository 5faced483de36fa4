"""What the gateway's process and the game's both need: an event loop, a log, and short collections."""

import asyncio
import os
import sys
from collections.abc import Callable, Coroutine
from pathlib import Path
from subprocess import CompletedProcess, run
from typing import Any


def run_loop(main: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)


def explain(mistake: Exception) -> str:
    """Word an error that needs no traceback, for an operator."""
    if not isinstance(mistake, OSError):
        return str(mistake)
    if mistake.filename:
        return f"{mistake.filename}: {mistake.strerror}."
    return f"{mistake.strerror or mistake}."


def call_apart(function: Callable[[], None], *arguments: str | Path, given: bytes = b"") -> CompletedProcess[bytes]:
    """Run a module's function in a process of its own, since a thread would keep the interpreter from the players."""
    program = f"import gc; gc.disable(); from {function.__module__} import {function.__name__} as main; main()"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    return run([sys.executable, "-P", "-c", program, *arguments], input=given, capture_output=True, env=environment)
