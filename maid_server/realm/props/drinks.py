"""Drink. One that can be carried is used up; a fixed one, such as a well, never runs dry."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from maid_server.authoring import Spec
from maid_server.engine import TICKS_PER_HOUR, Component, Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm.bodies.state import require_peace
from maid_server.realm.components import HeldComponent, ItemComponent
from maid_server.realm.events import MealEvent
from maid_server.realm.goods.items import check_held, heal
from maid_server.realm.goods.things import use_up
from maid_server.realm.looks.seeing import name_of, the
from maid_server.realm.specs import Amount
from maid_server.rules import value_from


class DrinkSpec(Spec):
    drink: Annotated[Amount, BeforeValidator(value_from)] = Field(
        default=0, description="Health that drinking it gives back; `true` is 1. A `fixed` drink never runs dry."
    )


class DrinkComponent(Component, gc=False):
    health: int = 1


class QuenchedComponent(Component, gc=False):
    """Has lately drunk from a fixed drink, which would otherwise heal without limit."""

    until: int = 0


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
    what = name_of(item)
    if item.peek(HeldComponent).holder_id != room_id:
        check_held(actor, item)
        use_up(world, item)
    elif not item.peek(ItemComponent).fixed:
        raise Refusal(f"You must 'get' {the(item)} first.")
    elif actor.peek_or_blank(QuenchedComponent).until > world.clock.tick:
        raise Refusal("You have drunk your fill for now.")
    else:
        actor.add(QuenchedComponent(world.clock.tick + TICKS_PER_HOUR))
        what = f"from {the(item)}"
    heal(actor, liquid.health)
    world.events.emit(MealEvent(actor.id, room_id, what, verb="drink"))
