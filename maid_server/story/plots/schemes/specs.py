"""Schemes as content has them."""

from typing import Annotated, Final, Self

from pydantic import Field, model_validator

from maid_server.authoring import AnyCase, Hour, Ref, Spec
from maid_server.autonomy import HOME, WORKPLACE, GoalCategory
from maid_server.rules import HERE, SELF, Condition, Effect, Scripted, Who

TARGET: Final = "target"
TAVERN: Final = "tavern"
QUIET: Final = "quiet"

Place = Annotated[str, Ref(("rooms",), also=(HERE, HOME, WORKPLACE, TAVERN, QUIET))]
Days = Annotated[float, Field(ge=0, le=10_000)]


class SchemeStepSpec(Spec):
    meet: Who | None = Field(default=None, description="It looks for this person, and acts on finding them awake.")
    at: Place = Field(
        default=HERE,
        description="Or a room, `home`, `workplace`, the `tavern` where people gather, or somewhere `quiet`.",
    )
    of: Who = Field(default=SELF, description="Whose `home` or `workplace`.")
    hour: Hour = Field(default=0, description="It sets out between this time of day and `until`.")
    until: Hour = Field(default=0, description="It may be after midnight. The same as `hour`: at any time.")
    after_hours: float = Field(default=0, ge=0, le=10_000, description="Game hours to let pass first.")
    when: tuple[Condition, ...] = Field(default=(), description="It puts the step off until these hold.")
    unseen: bool = Field(default=False, description="It backs off if it sees anybody awake who is not in the scheme.")
    empty: bool = Field(
        default=False, description="It waits for an hour when `of` is usually out, and for no sleepers."
    )
    tries: int = Field(
        default=4, ge=1, le=20, description="How often it may back off, or find no way, before it fails."
    )
    conditions: tuple[Condition, ...] = Field(
        default=(), alias="if", description="What must hold when it comes to act, or the scheme fails."
    )
    minutes: float = Field(default=5, gt=0, le=1440, description="Game minutes that it takes.")
    doing: str = Field(default="", max_length=120, description="What it is seen doing meanwhile: `trying a lock`.")
    do: tuple[Effect, ...] = Field(
        default=(), description="Done at the start of a meeting, or the end of any other step. A stop fails the scheme."
    )
    always: bool = Field(default=False, description="It is done even after a failure, as taking off a mask is.")

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        if self.meet is not None and self.at != HERE:
            raise ValueError("has `meet`, so it cannot have `at` too")
        return self


class SchemeSpec(Scripted):
    binds = (TARGET, "story")

    scheme_id: str = Field(description="Its id.")
    aim: str = Field(min_length=1, description="The goal, as `@why` shows it: `Burgle {target}'s house`.")
    because: str = Field(
        default="", description="The reason, if it rests on no belief: `{self} is short`. With `{story}` in it, always."
    )
    category: Annotated[GoalCategory, AnyCase] = Field(default=GoalCategory.AMBITION, description="The goal's.")
    conditions: tuple[Condition, ...] = Field(
        default=(), alias="if", description="Who would, and against whom. `any target` picks the target."
    )
    do: tuple[Effect, ...] = Field(default=(), description="What it does on making up its mind, wherever it is.")
    steps: tuple[SchemeStepSpec, ...] = Field(default=(), max_length=20, description="What it does, in order.")
    otherwise: tuple[Effect, ...] = Field(default=(), alias="else", description="What follows if it fails.")
    weight: float = Field(default=1, ge=0, le=1000, description="How often pacing tries it. With 0, never.")
    urgent: bool = Field(
        default=False, description="It begins as soon as news of the schemer or their kin calls for it."
    )
    turning_point: bool = Field(
        default=False, description="It changes a life, so pacing offers it only when a change is due, and then first."
    )
    days: Days = Field(default=2, description="Game days until it is given up.")
    again_days: Days = Field(default=14, description="Game days before one person tries it on the same target again.")
    apart_days: Days = Field(default=0, description="The least game days between two of these that pacing begins.")


class PacingSpec(Spec):
    a_day: float = Field(default=16, ge=0, le=500, description="Schemes begun in a game day, for each hundred people.")
    lives: float = Field(default=50, gt=0, le=5000, description="Lives changed in 28 days, for each hundred people.")
    afoot: float = Field(default=20, ge=0, le=100, description="The most at one time, for each hundred people.")
