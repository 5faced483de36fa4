"""Reactions as content declares them. Each kind of trigger is a kind of reaction, with fields of its own."""

import hashlib
from functools import cached_property
from typing import Annotated, Any, ClassVar, Final, Self

from pydantic import Field, model_validator

from maid_server.authoring import AnyCase, Hour, OneOf, Ref, Share, Spec
from maid_server.engine import Clock, to_ticks
from maid_server.rules.conditions import Condition
from maid_server.rules.effects import Effect
from maid_server.rules.scope import PLAYER, SELF, Scope, Scripted

SHORT_FORM: Final = ("emote", "say", "show", "give", "pay", "open", "teleport")
"""The effects that a reaction may have as fields, in the order that they are done."""
SHORT_FORM_COOLDOWN: Final = 2.0
CLOCK: Final = "clock"
"""The cue of every trigger that time sets off."""


class Reaction(OneOf, Scripted):
    """To add a trigger, set `key` to its name, and call `notify` with that cue when it happens."""

    noun = "trigger"
    tag = "when"
    in_order = ("when", "say", "words", "item", "emote", "show", "give", "pay", "open", "teleport")
    lasting: ClassVar[bool] = False
    """Whether its cause cannot be repeated, so that it must run even if the player leaves or the server stops."""
    has_player: ClassVar[bool] = True
    """Whether it has the role `player`."""

    when: Annotated[str, AnyCase] = Field(description="Its trigger, from the table below.")
    say: str = Field(default="", description="Short for a `do` with this effect, as are the next six.")
    emote: str = Field(default="", description="What the NPC is seen to do, after its name.")
    show: str = Field(default="", description="A line for the player alone.")
    give: Annotated[str, Ref(("items",))] | None = Field(default=None, description="A new item for the player.")
    pay: int = Field(default=0, ge=0, le=1_000_000_000, description="Coin for the player, from the NPC's purse.")
    open: str = Field(default="", description="The direction of a door that opens. The player is told so.")
    teleport: Annotated[str, Ref(("rooms",))] | None = Field(default=None, description="Where the player is sent.")
    conditions: tuple[Condition, ...] = Field(default=(), alias="if", description="What must all hold.")
    do: tuple[Effect, ...] = Field(default=(), description="What is done if they hold, in order.")
    otherwise: tuple[Effect, ...] = Field(default=(), alias="else", description="What is done if they do not.")
    chance: Share = Field(default=1, description="How often it is tried at all.")
    once: bool | None = Field(
        default=None, description="Once for each player. Unset: only a short form that gives or pays for nothing."
    )
    cooldown_seconds: float | None = Field(
        default=None, ge=0, le=1e9, description="Until the same player can set it off again. Unset: 0, or 2 if short."
    )

    @model_validator(mode="after")
    def _has_effects(self) -> Self:
        if self.short_form and self.do:
            raise ValueError(f"has both `do` and `{next(iter(self.short_form))}`. Move that into `do`")
        if not (self.short_form or self.do or self.otherwise):
            raise ValueError("needs one of say, emote, show, give, pay, open and teleport, or a list to `do`")
        if self.otherwise and not self.conditions:
            raise ValueError("has an `else` and no `if`")
        return self

    def cues(self) -> tuple[str, ...]:
        """The kinds of occasion that it listens for."""
        return (self.key,)

    def fits(self, scope: Scope, detail: Any) -> bool:
        """Whether this occasion is the one. `detail` is whatever came with the cue."""
        return True

    def cast(self, scope: Scope) -> Scope:
        """The scope with any roles that its own fields pick."""
        return scope

    def missed(self, scope: Scope) -> str:
        """Why the moment has passed by the time that it is tried. Empty if it has not."""
        if self.has_player and scope.room_id(PLAYER) != scope.room_id(SELF):
            return "the player had gone"
        return ""

    def essence(self) -> tuple[object, object]:
        """The words and the item that tell its trigger from others of the kind."""
        own = type(self).model_fields.keys() - Reaction.model_fields.keys()
        return self.model_dump(mode="json", include=set(own), exclude_unset=True) or [], None

    @cached_property
    def short_form(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SHORT_FORM if getattr(self, name)}

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        written = [{name: value} for name, value in self.short_form.items()]
        for effect in written:
            if "open" in effect:
                effect["announce"] = True
        return self.do or tuple(map(Effect.read, written))

    @property
    def only_once(self) -> bool:
        if self.once is not None:
            return self.once
        _, traded_for = self.essence()
        return bool(self.give or self.pay) and not traded_for

    @property
    def cooldown(self) -> int:
        """In ticks."""
        if self.cooldown_seconds is not None:
            return to_ticks(self.cooldown_seconds)
        if self.short_form and self.has_player:
            return to_ticks(SHORT_FORM_COOLDOWN)
        return 0

    @cached_property
    def mark(self) -> str:
        """Tells it from its neighbours, and outlasts a change to its wording or its place in the list. It is saved."""
        essence = (self.when, *self.essence(), self.give, self.pay, self.open, self.teleport)
        rest: object = (self.say, self.emote, self.show)
        if self.give or self.pay:
            rest = ()
        elif self.do:
            deeds = [effect for effect in self.do if not effect.wording]
            rest = [effect.written() for effect in deeds or self.do]
        return hashlib.sha256(repr((essence, rest)).encode()).hexdigest()[:8]


class ReactiveSpec(Spec):
    reactions: list[Reaction] = Field(
        default=[], description="Its rules. The first that fits and has something to do is run."
    )


class Timed(Reaction):
    """A trigger that the clock sets off. Those of one owner with the same times compete as other reactions do."""

    has_player = False

    def cues(self) -> tuple[str, ...]:
        return (CLOCK,)

    def fits(self, scope: Scope, detail: Any) -> bool:
        return bool(detail == self.times)

    @cached_property
    def times(self) -> str:
        """Equal for those that ring together."""
        return f"{self.key} {self.essence()}"

    def next_tick(self, clock: Clock) -> int:
        raise NotImplementedError


class AtHour(Timed):
    """Each day, at a time."""

    key = "hour"
    at: Hour = Field(description="The time of day.")

    def next_tick(self, clock: Clock) -> int:
        return clock.next_at(self.at)


class Every(Timed):
    """Again and again."""

    key = "every"
    seconds: float = Field(ge=1, le=1e9, description="World seconds from one time to the next.")

    def next_tick(self, clock: Clock) -> int:
        period = to_ticks(self.seconds)
        return (clock.tick // period + 1) * period
