"""What rooms, bodies and things are made of."""

from enum import StrEnum
from typing import ClassVar

import msgspec

from maid_server.engine import Component, Entity, World
from maid_server.realm.space.places import Places, file, unfile


class Door(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    LOCKED = "locked"


class Exit(msgspec.Struct, gc=False, omit_defaults=True):
    to: str
    door: str = ""
    """The door's name; empty if there is none."""
    key: str = ""
    state: Door = Door.OPEN
    rests: Door = Door.OPEN
    """The state that the door goes back to when left alone."""
    settles_at: int = 0
    """The tick at which it does so."""
    hidden: bool = False
    revealed: bool = False
    """Whether a rule has shown this hidden exit to everybody."""
    barred: bool = False
    """Whether content gives it conditions."""

    @property
    def concealed(self) -> bool:
        return self.hidden and not self.revealed


class RoomComponent(Component, gc=False):
    number: int = 0
    """Stays the same for the room's life, for clients' maps."""
    zone: str = ""
    exits: dict[str, Exit] = {}

    def attached(self, world: World, entity: Entity) -> None:
        world.resource(Places).layout_changed()

    def detached(self, world: World, entity: Entity) -> None:
        world.resource(Places).layout_changed()


class PositionComponent(Component, gc=False):
    """Where a body is. The dead and players who are away have none. Change the room with `move` or `teleport`."""

    room_id: str
    pose: str = ""
    """What it is seen doing: `hammering at the anvil`."""
    asleep: bool = False
    since: int = 0
    """The tick at which it came into the room."""

    def attached(self, world: World, entity: Entity) -> None:
        self.room_id = str(self.room_id)
        world.resource(Places).enter(entity, self.room_id)

    def detached(self, world: World, entity: Entity) -> None:
        world.resource(Places).leave(entity, self.room_id)


class Kind(StrEnum):
    VILLAGER = "villager"
    STRANGER = "stranger"
    MONSTER = "monster"
    ANIMAL = "animal"


class NPCComponent(Component, gc=False):
    shareable: ClassVar[bool] = True
    archetype: str = ""
    kind: Kind = Kind.VILLAGER
    home: str = ""
    """Where it sleeps and where it comes back to life."""
    workplace: str = ""
    autonomous: bool = True
    damage: int = 3
    armour: int = 0
    means: int = 0
    """The coin that it starts with, and has again after a death."""
    respawn_seconds: float | None = 600
    recipes: tuple[str, ...] = ()


class PlayerComponent(Component, gc=False):
    last_room: str = ""
    muted: bool = False
    ambient: bool = True
    """Whether they see and hear the idle life of a room."""


class HealthComponent(Component, gc=False):
    current: int = 20
    maximum: int = 20


class PurseComponent(Component, gc=False):
    coins: int = 0


class ItemComponent(Component, gc=False):
    shareable: ClassVar[bool] = True
    template: str = ""
    """The content entry that it was made from."""
    value: int = 0
    slot: str = ""
    """Where it is worn; `hand` for a weapon."""
    damage: int = 0
    armour: int = 0
    food: int = 0
    """The health that eating it gives back; 0 if it cannot be eaten."""
    capacity: int = 0
    fixed: bool = False


class HeldComponent(Component, gc=False):
    """Where an item is: in a room, on a body or inside another item. Change the holder with `transfer`."""

    holder_id: str
    worn: bool = False
    for_sale: bool = False
    stolen_from: str = ""

    def attached(self, world: World, entity: Entity) -> None:
        self.holder_id = str(self.holder_id)
        places = world.resource(Places)
        file(places.things, self.holder_id, entity)
        if entity.has(ClothesComponent):
            places.may_hold_clothes.add(self.holder_id)

    def detached(self, world: World, entity: Entity) -> None:
        places = world.resource(Places)
        unfile(places.things, self.holder_id, entity)
        if self.holder_id not in places.things:
            places.may_hold_clothes.discard(self.holder_id)


class ClothesComponent(Component, gc=False):
    """On an item that disguises its wearer, or gives them a trait."""

    disguise: str = ""
    trait: str = ""

    def attached(self, world: World, entity: Entity) -> None:
        if held := entity.try_peek(HeldComponent):
            world.resource(Places).may_hold_clothes.add(str(held.holder_id))


class ShopComponent(Component, gc=False):
    markup: float = 1.5
    buys: bool = True


class FightingComponent(Component, gc=False):
    opponent_id: str
    started_it: bool = False
    shielding: str = ""
    """Whom the opponent was attacking when this one stepped in."""
    next_blow: int = 0


class SubduedComponent(Component, gc=False):
    """Held by someone, and able to do nothing until let go or until `until`."""

    captor_id: str
    until: int


class ConfinedComponent(Component, gc=False):
    """Kept in one place, as a prisoner is. They can talk and handle things, but not leave, fight or steal."""

    refusal: str
    """What they are told when they try."""


class FollowingComponent(Component, gc=False):
    leader_id: str

    def attached(self, world: World, entity: Entity) -> None:
        file(world.resource(Places).followers, self.leader_id, entity)

    def detached(self, world: World, entity: Entity) -> None:
        unfile(world.resource(Places).followers, self.leader_id, entity)


class ReconnectingComponent(Component, gc=False):
    """On a player whom a restart has cut off. Nobody strikes them, nor they anybody, until they are back."""


class WindedComponent(Component, gc=False):
    """Too soon after one risky effort to try another."""

    until: int
