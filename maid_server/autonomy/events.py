"""What autonomy tells the rest of the world."""

from dataclasses import dataclass

from maid_server.engine import Event


@dataclass(slots=True)
class NPCGoalEvent(Event):
    """The fields that the three goal events share."""

    npc_id: str
    goal_id: str
    goal_category: str
    description: str


@dataclass(slots=True)
class NPCGoalCreatedEvent(NPCGoalEvent):
    """An NPC has taken up a goal."""

    priority: float
    source: str


@dataclass(slots=True)
class NPCGoalCompletedEvent(NPCGoalEvent):
    """All of a goal's conditions hold."""


@dataclass(slots=True)
class NPCGoalFailedEvent(NPCGoalEvent):
    """A goal is given up: `reason` is `deadline`, `displaced`, `target gone` or `memory changed`."""

    reason: str


@dataclass(slots=True)
class NPCActionEvent(Event):
    """An NPC has reached the place for an action and set about it."""

    npc_id: str
    action: str
    room_id: str
    target_id: str | None = None


@dataclass(slots=True)
class ActionCompletedEvent(Event):
    """An action, or one more stint of it, has run its time and had its effect."""

    npc_id: str
    action: str
    target_id: str | None = None


@dataclass(slots=True)
class ActionFailedEvent(Event):
    """A chosen action could not be carried out."""

    npc_id: str
    action: str
    reason: str


@dataclass(slots=True)
class NPCActivityChangedEvent(Event):
    """A schedule has moved on. An activity of None is free time."""

    npc_id: str
    old_activity: str | None
    new_activity: str | None
    location: str | None


@dataclass(slots=True)
class NPCMoodChangedEvent(Event):
    """A mood has crossed between strained, neutral and positive."""

    npc_id: str
    old_mood: float
    new_mood: float


@dataclass(slots=True)
class NPCBarkEvent(Event):
    """An NPC has something to say aloud. The content's phrases for `occasion` give the words."""

    npc_id: str
    room_id: str
    occasion: str
    target_id: str | None = None


@dataclass(slots=True)
class NPCGestureEvent(Event):
    """An NPC does some small thing, in keeping with its action, where a player can see."""

    npc_id: str
    room_id: str
    action: str | None


@dataclass(slots=True)
class NPCSocialInteractionEvent(Event):
    """One NPC has spent time on somebody: `interaction` is `socialize`, `gossip` or `confront`."""

    npc_id: str
    target_id: str
    interaction: str


@dataclass(slots=True)
class NPCCraftRequestEvent(Event):
    """An NPC has set to work on a recipe."""

    npc_id: str
    recipe_id: str


@dataclass(slots=True)
class NPCPickedUpItemEvent(Event):
    """An NPC has picked up something that it wanted."""

    npc_id: str
    item_id: str


@dataclass(slots=True)
class StorySignalEvent(Event):
    """Something that a story could be made of: a `raid`, an `alarm`, a `confrontation`, a `vendetta`, `hardship`."""

    signal: str
    npc_id: str
    room_id: str
    target_id: str | None
    importance: float


@dataclass(slots=True)
class TickBudgetExceededEvent(Event):
    """Deciding ran past the soft ceiling in this tick, and `deferred` NPCs wait for the next."""

    elapsed_ms: float
    budget_ms: float
    deferred: int


@dataclass(slots=True)
class ArchetypeCircuitBreakerEvent(Event):
    """So many NPCs of one archetype are failing that all of them are demoted."""

    archetype: str
    failure_count: int
