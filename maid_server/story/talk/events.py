"""What a conversation tells the player's screen, besides what is said."""

from dataclasses import dataclass

from maid_server.engine import Event


@dataclass(slots=True)
class PromptedEvent(Event):
    """A player has opened a conversation with nothing to say, and could ask about these."""

    npc_id: str
    player_id: str
    topics: list[str]


@dataclass(slots=True)
class NotUnderstoodEvent(Event):
    """An NPC could not follow a player's line. `reason` says why, out of character, and may hold the player's words."""

    npc_id: str
    player_id: str
    reason: str
    was_telling: bool


@dataclass(slots=True)
class ParaphrasedEvent(Event):
    """A model has put a player's line in plain words. A statement so read counts only if the player then types it."""

    npc_id: str
    player_id: str
    line: str
    is_statement: bool
