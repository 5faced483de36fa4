"""The sections of content. In most, `self` keeps the secret, which is the story."""

from pydantic import Field

from maid_server.rules import Condition, Effect, Scripted
from maid_server.story.quests.specs import HintSpec


class DemandSpec(Scripted):
    """Something that a blackmailer can ask for."""

    demand_id: str = Field(description="Its id, which is typed after `for`.")
    text: str = Field(min_length=1, description="How it is put, among the choices.")
    conditions: tuple[Condition, ...] = Field(default=(), alias="if", description="It can be asked only if these hold.")
    needs: str = Field(default="", description="What the player is told if they do not.")
    do: tuple[Effect, ...] = Field(min_length=1, description="What is done if the keeper gives in.")


class AnswerSpec(Scripted):
    """How a keeper takes a demand. Of those that fit, the weightiest is given."""

    answer_id: str = Field(description="Its id.")
    weight: float = Field(default=1, description="Its precedence.")
    conditions: tuple[Condition, ...] = Field(default=(), alias="if", description="What must all hold.")
    after: int = Field(default=0, ge=0, description="They must have given in so many times lately, to anybody.")
    gives_in: bool = Field(description="Whether the demand is met. If not, the keeper tells people of the blackmail.")
    do: tuple[Effect, ...] = Field(default=(), description="What is done first.")


class ConfessionSpec(Scripted):
    """What follows a confession to a player. `victim` is who was wronged. Of those that fit, the weightiest is done."""

    binds = ("victim",)
    confession_id: str = Field(description="Its id.")
    weight: float = Field(default=1, description="Its precedence.")
    conditions: tuple[Condition, ...] = Field(default=(), alias="if", description="What must all hold.")
    do: tuple[Effect, ...] = Field(min_length=1, description="What is done: as a rule, a `choose`.")


class SceneSpec(Scripted):
    do: tuple[Effect, ...] = Field(default=(), description="What is done when a player tries it on `self`.")


class FeudSpec(Scripted):
    """In each scene, `player` is who acts or wins, and `rival` is the other."""

    binds = ("rival", "leader", "underdog")
    judges: int = Field(default=7, ge=3, le=15, description="How many villagers judge.")
    minutes: int = Field(default=15, ge=1, le=600, description="Real minutes that it lasts.")
    sway_seconds: float = Field(default=120, ge=0, le=3600, description="Until a judge hears one player again.")
    challenge: tuple[Effect, ...] = Field(default=(), description="Done when one is offered.")
    ignored: tuple[Effect, ...] = Field(default=(), description="When it lapses, with the challenger in the world.")
    begun: tuple[Effect, ...] = Field(default=(), description="When it is taken up.")
    sway: tuple[Effect, ...] = Field(default=(), description="When a judge, who is `self`, is worked on.")
    recruit: tuple[Effect, ...] = Field(
        default=(), description="Or any villager, between feuds. It follows `leader`; `underdog` has fewer followers."
    )
    advice: tuple[HintSpec, ...] = Field(default=(), description="What a rival is told on coming back, if it holds.")
    offer: tuple[Effect, ...] = Field(default=(), description="When peace is offered.")
    peace: tuple[Effect, ...] = Field(default=(), description="When it is made.")
    won: tuple[Effect, ...] = Field(default=(), description="When time is up, and one leads.")
    drawn: tuple[Effect, ...] = Field(default=(), description="When neither does.")
