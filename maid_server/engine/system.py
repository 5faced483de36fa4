"""Systems, which do a world's work, the order in which they do it, and content packs, which put them there."""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec

from maid_server.engine.entity import Component
from maid_server.engine.events import EventBus

if TYPE_CHECKING:
    from maid_server.engine.world import World


class Phase(IntEnum):
    """Timers that are due fire first. Then systems update, phase by phase, and within one in the order added.

    Systems start in the same order.
    """

    PREPARE = auto()
    """Take in what happened outside the world: a restart, or a model's answer."""
    SURROUNDINGS = auto()
    """The sky, routes and landmarks."""
    COMBAT = auto()
    """Blows are struck."""
    NEEDS = auto()
    """Schedules move on and needs fall, which gives NPCs reasons to decide."""
    DECIDE = auto()
    """NPCs choose what to do."""
    ACT = auto()
    """NPCs do it, and walk."""
    GOSSIP = auto()
    """Minds pass stories on, and forget."""
    REACT = auto()
    """Answers to what the tick has brought. A system runs here unless it says otherwise."""
    STORY = auto()
    """What follows from belief: ranks, quests, gems."""
    DISPLAY = auto()
    """Players' clients are told what has changed."""


class System:
    """Logic that runs in each tick, on events, or both. `name` labels it in logs and metrics."""

    name: ClassVar[str] = "system"
    phase: ClassVar[Phase] = Phase.REACT

    def __init__(self, world: World) -> None:
        self.world = world
        self.events = world.events

    def start(self) -> None:
        """Called once, when the save and the content are loaded and before the first tick."""

    def suspend(self) -> object:
        """At a clean stop, give plain data or structs for the next `start` to fetch with `world.resumed`."""
        return None

    def update(self) -> Iterator[None] | None:
        """Do one tick's work. A long one is a generator that yields between deeds, so players need not wait."""
        return None


class SuspendedComponent(Component):
    """What a clean stop hands to the next start: state that changes too often to be marked, and that a crash may lose.

    It is on the world's root from the stop until that start.
    """

    tick: int = 0
    systems: dict[str, bytes] = msgspec.field(default_factory=dict)
    """What each system's `suspend` gave, by the system's name."""
    streams: dict[str, tuple[int, tuple[int, ...], Any]] = msgspec.field(default_factory=dict)
    """The state of each stream of chance."""


class ContentPack:
    """A bundle of components, systems, content models and commands."""

    name: ClassVar[str] = "pack"
    world: World
    events: EventBus

    def on_load(self, world: World) -> None:
        """Register what the pack brings. The save and the content are loaded afterwards."""
