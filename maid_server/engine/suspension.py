"""What a clean stop hands to the next start: state that changes too often to be marked, and that a crash may lose."""

from typing import Any

import msgspec

from maid_server.engine.entity import Component


class SuspendedComponent(Component):
    """On the world's root from a clean stop until the next start."""

    tick: int = 0
    systems: dict[str, bytes] = msgspec.field(default_factory=dict)
    """What each system's `suspend` gave, by the system's name."""
    streams: dict[str, tuple[int, tuple[int, ...], Any]] = msgspec.field(default_factory=dict)
    """The state of each stream of chance."""
