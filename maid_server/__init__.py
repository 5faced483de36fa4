"""MAID: a MUD server whose villagers live their own lives, see what happens, and pass it on."""

import sys

# structlog imports rich if it can, for tracebacks that we never show. That costs each process 5 MB.
if "rich" not in sys.modules:
    sys.modules["rich"] = None  # type: ignore[assignment]
    import structlog

    del sys.modules["rich"]
