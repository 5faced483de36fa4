"""What becomes of quests."""

from dataclasses import dataclass

from maid_server.engine import Event


@dataclass(slots=True)
class QuestOfferedEvent(Event):
    number: int
    giver_id: str
    foe: str
    task: str


@dataclass(slots=True)
class QuestWithdrawnEvent(Event):
    """A bounty is called off, for all who had taken it. `reason` is `rejected` or `gone`."""

    number: int
    giver_id: str
    task: str
    reason: str
    player_ids: tuple[str, ...]


@dataclass(slots=True)
class QuestEvent(Event):
    """Something has become of one player's quest: the entry `quest_id`, or else the bounty `number`."""

    player_id: str
    giver_id: str
    quest_id: str
    number: int
    task: str


@dataclass(slots=True)
class QuestAcceptedEvent(QuestEvent):
    pass


@dataclass(slots=True)
class QuestStepEvent(QuestEvent):
    """A step is done, and there is another."""


@dataclass(slots=True)
class QuestProgressEvent(QuestEvent):
    """A foe of the quest has fallen."""

    foe: str
    witnessed: bool


@dataclass(slots=True)
class QuestFailedEvent(QuestEvent):
    pass


@dataclass(slots=True)
class QuestPaidEvent(QuestEvent):
    """The quest is finished."""

    coins: int
    item_ids: tuple[str, ...]
