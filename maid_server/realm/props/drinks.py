"""Drink. One that can be carried is used up; a fixed one, such as a well, never runs dry."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, Field

from maid_server.authoring import Spec
from maid_server.engine import TICKS_PER_HOUR, Component, Entity, Event, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm.bodies.state import require_peace
from maid_server.realm.components import HeldComponent, ItemComponent
from maid_server.realm.goods.items import check_held, heal
from maid_server.realm.goods.things import use_up
from maid_server.realm.looks.seeing import name_of, the
from maid_server.realm.specs import Amount

_AS_AMOUNT = {"true": 1, "yes": 1, "false": 0, "no": 0}


def _yes_is_one(value: object) -> object:
    return _AS_AMOUNT.get(str(value).lower(), value)


class DrinkSpec(Spec):
    drink: Annotated[Amount, BeforeValidator(_yes_is_one)] = Field(
        default=0, description="Health that drinking it gives back; `true` is 1. A `fixed` drink never runs dry."
    )


class DrinkComponent(Component, gc=False):
    health: int = 1


class QuenchedComponent(Component, gc=False):
    """Has lately drunk from a fixed drink, which would otherwise heal without limit."""

    until: int


@dataclass(slots=True)
class DrinkEvent(Event):
    entity_id: str
    room_id: str
    drink: str
    """The name of what was drunk, which may be gone."""
    used_up: bool


def define_drink(world: World, item: Entity, spec: DrinkSpec) -> None:
    if spec.drink:
        item.add(DrinkComponent(spec.drink))
    else:
        item.remove(DrinkComponent)


def drink(world: World, actor: Entity, item: Entity) -> None:
    room_id = require_peace(actor).room_id
    liquid = item.try_peek(DrinkComponent)
    if liquid is None:
        raise Refusal(capital(f"{the(item)} is not something to drink."))
    is_source = item.peek(ItemComponent).fixed and item.peek(HeldComponent).holder_id == room_id
    if is_source:
        _quench(world, actor)
    elif item.peek(HeldComponent).holder_id == room_id:
        raise Refusal(f"You must 'get' {the(item)} first.")
    else:
        check_held(actor, item)
        use_up(world, item)
    heal(actor, liquid.health)
    world.events.emit(DrinkEvent(actor.id, room_id, name_of(item), used_up=not is_source))


def _quench(world: World, actor: Entity) -> None:
    quenched = actor.try_peek(QuenchedComponent)
    if quenched is not None and quenched.until > world.clock.tick:
        raise Refusal("You have drunk your fill for now.")
    actor.add(QuenchedComponent(world.clock.tick + TICKS_PER_HOUR))
