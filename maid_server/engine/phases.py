"""The order of a tick."""

from enum import IntEnum, auto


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
