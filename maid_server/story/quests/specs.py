"""The `quests` section: quests in steps, and rules that turn a concept into a bounty."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from maid_server.authoring import AnyCase, Content, Ref, Share, Spec
from maid_server.engine import World
from maid_server.realm import ItemId, NpcId
from maid_server.rules import Condition, Effect, Scripted, Who

QuestId = Annotated[str, Ref(("quests",))]


class TalkSpec(Spec):
    to: Who = Field(description="With whom.")
    conditions: tuple[Condition, ...] = Field(default=(), alias="if", description="What must all hold.")
    do: tuple[Effect, ...] = Field(min_length=1, description="What is done in place of their greeting.")


class ErrandSpec(Spec):
    """Who asks for a quest of their own accord. Whoever `if` picks keeps that role.

    The first belief that `if` rests on is `{story}`. `{deed}` is the same without its doer, and `{entry}` is its number
    in the player's journal.
    """

    conditions: tuple[Condition, ...] = Field(alias="if", min_length=1, description="What must hold of the giver.")
    asked_of: tuple[Condition, ...] = Field(default=(), description="What must hold of a player, to be asked.")
    sign: str = Field(default="wants a hand", description="What the neighbours would say of them, after their name.")
    plea: str = Field(min_length=1, description="What they say in asking.")
    other_pleas: dict[str, str] = Field(default={}, description="Other words for it, by the giver's voice.")
    do: tuple[Effect, ...] = Field(default=(), description="What is done when a player takes it on.")
    weight: float = Field(default=1, ge=0, le=1000, description="Of several, they ask for the weightiest. 0 is never.")
    share: Share = Field(default=1, description="The share of those whom it fits who ask, on any one day.")
    staged_by: str = Field(default="", description="A scheme that is played out if a newcomer finds nobody asking.")


class HintSpec(Spec):
    conditions: tuple[Condition, ...] = Field(alias="if", min_length=1, description="What must all hold.")
    text: str = Field(min_length=1, description="What `quests` then says, in place of the step's own text.")


class StepSpec(Spec):
    text: str = Field(min_length=1, description="What `quests` tells the player to do.")
    hints: tuple[HintSpec, ...] = Field(
        default=(), description="Other words for it as the player gets on. The first that holds is shown."
    )
    until: tuple[Condition, ...] = Field(min_length=1, description="What must all hold for the step to be done.")
    do: tuple[Effect, ...] = Field(default=(), description="What is done then.")
    needs: tuple[ItemId, ...] = Field(
        default=(), description="Items that the giver hands over, and again if the player comes back without them."
    )
    remind: tuple[Effect, ...] = Field(
        default=(), description="What is done, now and then, while the player is with the giver and the step is not."
    )
    talks: tuple[TalkSpec, ...] = Field(
        default=(), description="What happens when the player talks to somebody. `quests` shows the way to the first."
    )


class QuestSpec(Scripted):
    """With `steps`, a quest that a rule starts, or an errand. With none, a rule for the bounties of NPCs."""

    quest_id: str = Field(description="Its id.")
    concept: Annotated[str, Ref(("concepts",))] = Field(
        default="pattern", description="For a bounty: what the giver must accept."
    )
    foe: NpcId | None = Field(default=None, description="For a bounty: only this subject, ahead of any general rule.")
    givers: tuple[Annotated[str, AnyCase], ...] = Field(
        default=(), description="For a bounty: tags of those who care, besides victims, witnesses and locals."
    )
    task: str = Field(
        default="put an end to {foe}", min_length=1, description="What is asked. In a bounty, `{foe}` is filled in."
    )
    tale: str = Field(default="", description="The title of the longer story that it is part of.")
    kills: int = Field(default=1, ge=1, le=100, description="For a bounty: how many must fall, if there are so many.")
    coins: int = Field(default=0, ge=0, le=1_000_000, description="What it pays.")
    coins_per_health: float = Field(
        default=0, ge=0, le=1000, description="For a bounty: more pay, for the foes' full health."
    )
    items: tuple[ItemId, ...] = Field(default=(), description="Items that it pays as well.")
    was: str = Field(default="", description="Its earlier id, so that players keep their place in it.")
    steps: tuple[StepSpec, ...] = Field(default=(), description="Done in order. With none, it is a bounty.")
    do: tuple[Effect, ...] = Field(default=(), description="What is done when it is finished.")
    fails: tuple[Condition, ...] = Field(default=(), description="It fails as soon as these all hold.")
    otherwise: tuple[Effect, ...] = Field(default=(), alias="else", description="What is done when it fails.")
    repeatable: bool = Field(default=False, description="Whether a player can start it again once it has ended.")
    roles: tuple[str, ...] = Field(default=(), description="Roles that it takes from the rule that starts it.")
    lead: HintSpec | None = Field(default=None, description="Tells a player who has not had it where it begins.")
    errand: ErrandSpec | None = Field(default=None, description="Has any villager whom it fits ask for it.")

    @model_validator(mode="after")
    def _is_one_kind_or_the_other(self) -> Self:
        written = self.model_fields_set
        for_bounties = written & {"concept", "foe", "givers", "kills", "coins_per_health"}
        if self.steps and for_bounties:
            raise ValueError(f"`{min(for_bounties)}` is for a bounty. In `steps`, wait for the condition `killed`")
        if self.steps and "task" not in written:
            raise ValueError("A quest with `steps` needs a `task`, such as: carry the letter")
        if not self.steps and written & {"do", "fails", "otherwise", "repeatable", "roles", "errand"}:
            raise ValueError("This quest needs `steps`. With none it is a bounty, which pays only coins and items")
        return self

    def local_names(self) -> frozenset[str]:
        names = super().local_names().union(self.roles)
        if self.errand:
            return names.union(("story", "deed", "entry"))
        return names


def quest_table(world: World) -> Mapping[str, QuestSpec]:
    return world.resource(Content).table("quests", QuestSpec)
