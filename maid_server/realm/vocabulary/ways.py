"""Effects on doors and lids, and on where people and things are."""

from typing import Annotated, Final

from pydantic import Field

from maid_server.authoring import AnyCase, Ref
from maid_server.engine import Entity, Refusal, World
from maid_server.realm.bodies.state import is_player, room_id_of
from maid_server.realm.components import Door, Exit, ItemComponent, PlayerComponent, RoomComponent
from maid_server.realm.goods.things import transfer
from maid_server.realm.props.lids import LidComponent, set_lid
from maid_server.realm.space.doors import exits_of, set_door, settle_later, way_back
from maid_server.realm.space.movement import teleport
from maid_server.realm.space.places import Places
from maid_server.realm.vocabulary.conditions import Direction
from maid_server.realm.vocabulary.speech import tell
from maid_server.rules import HERE, PLAYER, SELF, Effect, Scope, Where, Who

EVERYONE: Final = "everyone"
Travellers = Annotated[str, Ref(("npcs", "items"), also=(SELF, PLAYER, EVERYONE), local=True)]


def _exit_in(scope: Scope, room: str, direction: str) -> tuple[str, Exit | None]:
    room_id = scope.room_id(room) or ""
    return room_id, exits_of(scope.world, room_id).get(direction)


def _reveal(world: World, room_id: str, way: Exit, revealed: bool) -> None:
    """Show a hidden exit to everybody, from both sides, or hide it again."""
    sides = [(room_id, way)]
    if back := way_back(world, room_id, way):
        sides.append((way.to, back[1]))
    for side_room_id, side in sides:
        if side.hidden:
            side.revealed = revealed
            world.entities[side_room_id].mark(RoomComponent)


class Open(Effect):
    open: Direction = Field(description="Opens the door in this direction, even if locked, and shows a hidden exit.")
    room: Where = Field(default=HERE, description="Which room's.")
    announce: bool = Field(default=False, description="Whether the player is told, if it was shut.")

    def apply(self, scope: Scope) -> None:
        room_id, way = _exit_in(scope, self.room, self.open)
        if way is None:
            return
        was_shut = way.state is not Door.OPEN or way.concealed
        _reveal(scope.world, room_id, way, True)
        if way.state is not Door.OPEN:
            set_door(scope.world, room_id, way, Door.OPEN)
            settle_later(scope.world, room_id, self.open)
        player = scope.find(PLAYER)
        if self.announce and was_shut and player is not None:
            if way.door:
                tell(scope, player, f"The {way.door} swings open.")
            else:
                tell(scope, player, f"A way opens: {self.open}.")


class Close(Effect):
    close: Direction = Field(description="Returns the exit in this direction to how it rests: shut, locked or hidden.")
    room: Where = Field(default=HERE, description="Which room's.")

    def apply(self, scope: Scope) -> None:
        room_id, way = _exit_in(scope, self.room, self.close)
        if way is None:
            return
        _reveal(scope.world, room_id, way, False)
        if way.door:
            set_door(scope.world, room_id, way, way.rests)


class Lid(Effect):
    lid: Who = Field(description="Moves this container's lid, with no need of a key.")
    to: Annotated[Door, AnyCase] = Field(default=Door.OPEN, description="How it is left, until it settles.")

    def apply(self, scope: Scope) -> None:
        container = scope.require(self.lid)
        if not container.has(LidComponent):
            raise Refusal(f"{scope.name(self.lid)} has no lid")
        set_lid(scope.world, container, self.to)


class Teleport(Effect):
    teleport: Where = Field(description="Puts somebody or something in this room.")
    who: Travellers = Field(
        default="", description="Whom; `everyone` is every player here. Unset: the player, or else the owner."
    )

    def apply(self, scope: Scope) -> None:
        room_id = scope.require_room(self.teleport)
        if self.who == EVERYONE:
            travellers = list(scope.world.resource(Places).players_in(scope.room_id() or ""))
        else:
            travellers = [scope.require(self.who)]
        for traveller in travellers:
            _carry(scope.world, traveller, room_id)


def _carry(world: World, traveller: Entity, room_id: str) -> None:
    if traveller.has(ItemComponent):
        transfer(world, traveller, world.entities[room_id])
    elif room_id_of(traveller) not in (None, room_id):
        teleport(world, traveller, room_id)
        traveller.mark_lasting()
    elif is_player(traveller):
        traveller.get(PlayerComponent).last_room = room_id  # a fare that was paid is not lost by logging out
