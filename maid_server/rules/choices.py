"""Numbered choices. A player has at most one before them, and it lapses when they leave the room."""

from typing import Any, Final

import msgspec
from pydantic import Field

from maid_server.authoring import Spec
from maid_server.engine import Component, Entity, Refusal, World
from maid_server.engine.text import Tone, paint
from maid_server.rules.conditions import Condition, check
from maid_server.rules.effects import Effect, Run, ShownEvent, pack, unpack
from maid_server.rules.runner import perform
from maid_server.rules.scope import PLAYER, SELF, SavedScope, Scope
from maid_server.rules.variables import fill

MOST_OPTIONS: Final = 20


class OptionSpec(Spec):
    text: str = Field(min_length=1, description="What the player reads after its number.")
    conditions: tuple[Condition, ...] = Field(default=(), alias="if", description="It is offered only if these hold.")
    do: tuple[Effect, ...] = Field(default=(), description="What is done if it is chosen.")


class Option(msgspec.Struct, frozen=True):
    text: str
    conditions: list[Any]
    effects: list[bytes]


class ChoiceComponent(Component):
    options: list[Option]
    afterwards: list[bytes]
    """What is done after any answer."""
    scope: SavedScope
    room_id: str
    asked_at: int = 0


class Choose(Effect):
    choose: tuple[OptionSpec, ...] = Field(
        min_length=1, max_length=MOST_OPTIONS, description="Offers the player these. The rest waits for the answer."
    )

    def steer(self, run: Run) -> None:
        scope = run.scope
        player = scope.require(PLAYER)
        room_id = scope.room_id(PLAYER)
        if room_id is None:
            raise Refusal("the player has gone")
        options = [
            Option(fill(fit.scope, each.text, player), [part.written() for part in each.conditions], pack(each.do))
            for each in self.choose
            if (fit := check(each.conditions, scope))
        ]
        is_only_a_way_out = len(options) == 1 and len(self.choose) > 1 and not options[0].effects
        if is_only_a_way_out:
            scope.world.events.emit(ShownEvent(player.id, "As things stand, you can take it no further."))
        elif options:
            player.add(ChoiceComponent(options, run.take_rest(), scope.saved(), room_id, scope.world.clock.tick))
            scope.world.events.emit(ShownEvent(player.id, choice_text(player)))


def options_before(player: Entity) -> list[str]:
    """The texts of the choice that awaits a player's answer, if one does."""
    choice = player.try_peek(ChoiceComponent)
    if choice is None:
        return []
    return [option.text for option in choice.options]


def choice_text(player: Entity) -> str:
    lines = [f"  {number}. {text}" for number, text in enumerate(options_before(player), 1)]
    return "\n".join([*lines, paint("Answer with a number.", Tone.FAINT)])


def answer(world: World, player: Entity, number: int) -> None:
    """Take one of the options before a player, counting from 1."""
    choice = player.try_peek(ChoiceComponent)
    if choice is None:
        raise Refusal("Nobody is waiting for you to choose.")
    if not 1 <= number <= len(choice.options):
        raise Refusal(f"Choose from 1 to {len(choice.options)}.")
    option = choice.options[number - 1]
    scope = Scope.from_saved(world, choice.scope)
    outcome = check([Condition.read(each) for each in option.conditions], scope)
    if not outcome:
        raise Refusal("You can no longer choose that.")
    player.remove(ChoiceComponent)
    if scope.find(SELF) is None or scope.room_id(PLAYER) != choice.room_id:
        raise Refusal("The moment has passed.")
    world.events.emit(ShownEvent(player.id, f"You choose: {option.text}"))
    perform(map(unpack, [*option.effects, *choice.afterwards]), outcome.scope)
