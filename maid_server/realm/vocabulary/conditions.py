"""Conditions on where people are, what they have, and the weather."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, Field

from maid_server.authoring import AnyCase
from maid_server.engine import Entity, World, template_id_of
from maid_server.engine.text import counted
from maid_server.realm.bodies.state import is_awake
from maid_server.realm.components import Door, FightingComponent, HeldComponent, ItemComponent, SubduedComponent
from maid_server.realm.conflict.death import DeadComponent
from maid_server.realm.goods.coin import coins_of
from maid_server.realm.goods.things import all_things_in
from maid_server.realm.props.light import is_dark
from maid_server.realm.space.directions import direction_named
from maid_server.realm.space.doors import exits_of
from maid_server.realm.space.places import INVISIBLE, Places
from maid_server.realm.space.sky import Weather, weather_of
from maid_server.realm.specs import Amount, ItemId, Word
from maid_server.rules import HERE, SELF, Condition, Pick, Scope, Search, Where, Who, may_play, picked_role

Direction = Annotated[str, Field(min_length=1), AfterValidator(direction_named)]
WHO = Field(default="", description="Of whom. Unset: the player, or else the owner.")


def is_made_from(entity_id: str, name: str) -> bool:
    """Whether `name` is this id, or that of the entry which it is a copy of."""
    return name in (entity_id, template_id_of(entity_id))


def copies_in(world: World, room_id: str, name: str) -> list[Entity]:
    """The bodies and things in a room that have this id, or are copies of that entry."""
    places = world.resource(Places)
    return [each for each in (*places.bodies_in(room_id), *places.things_in(room_id)) if is_made_from(each.id, name)]


def carried_like(world: World, holder: Entity, name: str) -> list[Entity]:
    """The items with this id or template that a holder has, in hand or in a container."""
    return [item for item in all_things_in(world, holder) if name in (item.id, item.peek(ItemComponent).template)]


class Carries(Condition):
    carries: ItemId = Field(description="They have this item, if only in a bag.")
    count: int = Field(default=1, ge=1, le=1000, description="At least so many.")
    worn: bool = Field(default=False, description="Whether it must be worn or wielded.")
    who: Who = WHO

    def holds(self, scope: Scope) -> bool:
        return self._number(scope) >= self.count

    def explain(self, scope: Scope) -> str:
        verb = "wears" if self.worn else "carries"
        return f"{scope.name(self.who)} {verb} {self._number(scope) or 'no'} '{self.carries}'"

    def _number(self, scope: Scope) -> int:
        items = carried_like(scope.world, scope.find_or_blank(self.who), self.carries)
        if self.worn:
            items = [item for item in items if item.peek(HeldComponent).worn]
        return len(items)


class HasItem(Condition):
    has_item: ItemId = Field(description="The same as `carries`.")

    def holds(self, scope: Scope) -> bool:
        return Carries(carries=self.has_item).holds(scope)

    def explain(self, scope: Scope) -> str:
        return Carries(carries=self.has_item).explain(scope)


class Coins(Condition):
    coins: Amount = Field(description="They have at least so much coin.")
    who: Who = WHO

    def holds(self, scope: Scope) -> bool:
        return coins_of(scope.find_or_blank(self.who)) >= self.coins

    def explain(self, scope: Scope) -> str:
        return f"{scope.name(self.who)} has {counted(coins_of(scope.find_or_blank(self.who)), 'coin')}"


class At(Condition):
    at: Where = Field(description="They are in this room.")
    who: Who = WHO

    def holds(self, scope: Scope) -> bool:
        room_id = scope.room_id(self.who)
        return room_id is not None and room_id == scope.room_id(self.at)

    def explain(self, scope: Scope) -> str:
        room_id = scope.room_id(self.who)
        if not room_id:
            return f"{scope.name(self.who)} is not in the world"
        return f"{scope.name(self.who)} is in {room_id}"


class Present(Search):
    present: Pick = Field(description="This one, or any copy of it, is in the room. It picks from the others there.")
    room: Where = Field(default=HERE, description="Which room.")
    awake: bool = Field(default=False, description="Whether they must be awake.")

    def matches(self, scope: Scope) -> Iterator[Scope]:
        room_id = scope.room_id(self.room)
        if room_id is None:
            return
        role = picked_role(self.present)
        if not role:
            if any(map(self._counts, self._named_in(scope, room_id))):
                yield scope
            return
        for body in list(scope.world.resource(Places).bodies_in(room_id)):
            if body.id != scope.id_of(SELF) and self._counts(body) and may_play(scope, role, body.id):
                yield scope.binding(role, body)

    def explain(self, scope: Scope) -> str:
        where = f"in {scope.room_id(self.room)}"
        if self.awake:
            where += " and awake"
        role = picked_role(self.present)
        if role and role not in scope.roles:
            return f"{'somebody' if self.holds(scope) else 'nobody'} is {where}"
        return f"{scope.name(self.present)} {'is' if self.holds(scope) else 'is not'} {where}"

    def _counts(self, entity: Entity) -> bool:
        return INVISIBLE not in entity.tags and (is_awake(entity) or not self.awake)

    def _named_in(self, scope: Scope, room_id: str) -> list[Entity]:
        if self.present not in scope.roles:
            return copies_in(scope.world, room_id, scope.id_of(self.present))
        if scope.room_id(self.present) == room_id:
            return [scope.require(self.present)]
        return []


class Alive(Condition):
    alive: Who = Field(description="This one exists, and is not dead.")

    def holds(self, scope: Scope) -> bool:
        entity = scope.find(self.alive)
        return entity is not None and not entity.has(DeadComponent)


class Busy(Condition):
    busy: Who = Field(description="This one is fighting, or is held.")

    def holds(self, scope: Scope) -> bool:
        body = scope.find_or_blank(self.busy)
        return body.has(FightingComponent) or body.has(SubduedComponent)


class Tagged(Condition):
    name: Word = Field(alias="tag", description="They have this tag. Every player has `player`, and every NPC `npc`.")
    who: Who = WHO

    def holds(self, scope: Scope) -> bool:
        return self.name in scope.find_or_blank(self.who).tags

    def explain(self, scope: Scope) -> str:
        return f"{scope.name(self.who)} {'has' if self.holds(scope) else 'lacks'} the tag '{self.name}'"


class IsOpen(Condition):
    is_open: Direction = Field(description="The exit in this direction is open, and is not still hidden.")
    room: Where = Field(default=HERE, description="Which room's.")

    def holds(self, scope: Scope) -> bool:
        way = exits_of(scope.world, scope.room_id(self.room) or "").get(self.is_open)
        return way is not None and way.state is Door.OPEN and not way.concealed


class WeatherIs(Condition):
    weather: Annotated[Weather, AnyCase] = Field(description="The weather is this.")

    def holds(self, scope: Scope) -> bool:
        return weather_of(scope.world) is self.weather

    def explain(self, scope: Scope) -> str:
        return f"the weather is {weather_of(scope.world)}"


class Dark(Condition):
    dark: Where = Field(description="This room is dark, and has no light in it.")

    def holds(self, scope: Scope) -> bool:
        return is_dark(scope.world, scope.room_id(self.dark) or "")
