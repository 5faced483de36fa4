"""What happens in the realm. Each is emitted once its deed is complete."""

from dataclasses import dataclass

from maid_server.engine import Event


@dataclass(slots=True)
class BodyEvent(Event):
    """The first fields of what one body does in a room."""

    entity_id: str
    room_id: str


@dataclass(slots=True)
class ItemEvent(Event):
    """The first fields of what one body does with an item."""

    entity_id: str
    item_id: str
    room_id: str


@dataclass(slots=True)
class RoomLeaveEvent(BodyEvent):
    to_room_id: str | None = None
    """None when the body leaves the world."""
    direction: str | None = None
    """None when it did not walk."""
    since: int = 0
    """When it had come in."""
    passing: bool = False
    """It was only on its way through, so its arrival went unnoticed."""


@dataclass(slots=True)
class RoomEnterEvent(BodyEvent):
    from_room_id: str | None = None
    """None when the body enters the world: a login, or a return from the dead."""
    direction: str | None = None
    """The exit that it took from there; None when it did not walk."""


@dataclass(slots=True)
class DoorEvent(BodyEvent):
    direction: str
    verb: str
    """open, close, lock or unlock."""


@dataclass(slots=True)
class ItemPickedUpEvent(ItemEvent):
    container_id: str | None = None


@dataclass(slots=True)
class ItemDroppedEvent(ItemEvent):
    container_id: str | None = None


@dataclass(slots=True)
class LootEvent(Event):
    """Coin taken from a corpse."""

    entity_id: str
    container_id: str
    room_id: str
    coins: int


@dataclass(slots=True)
class GiftEvent(Event):
    """An item, or else coin, handed over for nothing."""

    giver_id: str
    receiver_id: str
    room_id: str
    item_id: str | None = None
    coins: int = 0


@dataclass(slots=True)
class TradeEvent(Event):
    buyer_id: str
    seller_id: str
    room_id: str
    item_id: str
    coins: int


@dataclass(slots=True)
class TheftEvent(Event):
    """An attempt on an item, or else on coin. Only `witness_ids` saw it, the victim perhaps among them."""

    thief_id: str
    victim_id: str
    room_id: str
    item_id: str | None
    coins: int
    succeeded: bool
    witness_ids: tuple[str, ...]


@dataclass(slots=True)
class EquipEvent(ItemEvent):
    worn: bool


@dataclass(slots=True)
class DisguiseEvent(ItemEvent):
    """A disguise has gone on or come off, in whatever way. Those who are there see the face beneath it."""

    worn: bool


@dataclass(slots=True)
class MealEvent(BodyEvent):
    food: str
    """The name of what was eaten, which is gone. Or `from the well`."""
    coins: int = 0
    verb: str = "eat"


@dataclass(slots=True)
class CraftEvent(BodyEvent):
    recipe_id: str
    item_ids: tuple[str, ...]


@dataclass(slots=True)
class SleepEvent(BodyEvent):
    asleep: bool


@dataclass(slots=True)
class CombatStartEvent(Event):
    """Someone picks a fight. Fighting back is not one."""

    attacker_id: str
    target_id: str
    room_id: str


@dataclass(slots=True)
class BlowEvent(Event):
    attacker_id: str
    target_id: str
    room_id: str
    damage: int
    """0 for a miss."""


@dataclass(slots=True)
class FleeEvent(BodyEvent):
    """Someone breaks from a fight, just before leaving by `direction`; None if the attempt failed."""

    direction: str | None


@dataclass(slots=True)
class CombatEndEvent(Event):
    """This one is no longer fighting."""

    entity_id: str


@dataclass(slots=True)
class RescueEvent(Event):
    rescuer_id: str
    victim_id: str
    attacker_id: str
    room_id: str


@dataclass(slots=True)
class EntityDeathEvent(Event):
    """The entity keeps its id and its mind, has no position, and may come back."""

    entity_id: str
    killer_id: str | None
    room_id: str
    corpse_id: str | None = None
    since: int = 0
    """When it had come into the room."""
    survives: bool = False
    """It is only left for dead."""


@dataclass(slots=True)
class RevivedEvent(BodyEvent):
    """Emitted just after the body's RoomEnterEvent."""


@dataclass(slots=True)
class SubduedEvent(Event):
    captor_id: str
    captive_id: str
    room_id: str


@dataclass(slots=True)
class ReleasedEvent(Event):
    captor_id: str
    captive_id: str
    room_id: str
    escaped: bool


@dataclass(slots=True)
class SpeechEvent(Event):
    speaker_id: str
    room_id: str
    text: str
    to_id: str | None = None
    verb: str = "say"
    ambient: bool = False
    """Idle talk, which a player can silence."""


@dataclass(slots=True)
class EmoteEvent(BodyEvent):
    text: str
    """What follows the name: `wipes the bar.`"""
    ambient: bool = False


@dataclass(slots=True)
class HourChangedEvent(Event):
    hour: int
    day: int


@dataclass(slots=True)
class WeatherChangedEvent(Event):
    weather: str
    previous: str
    foul: bool


@dataclass(slots=True)
class PlayerCreatedEvent(Event):
    """A new character exists, and is not yet in a room. Packs add their components now."""

    player_id: str
