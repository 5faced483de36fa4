"""Rules for quests, the offers that stand, and what each player has taken on."""

from typing import Annotated

import msgspec
from pydantic import Field

from maid_server.authoring import AnyCase, Ref, Spec
from maid_server.engine import Component, Entity, World
from maid_server.realm import ItemId, NpcId


class QuestSpec(Spec):
    """A rule that turns a concept into a hunt for its subject."""

    quest_id: str = Field(description="Its id.")
    concept: Annotated[str, Ref(("concepts",))] = Field(default="pattern", description="What the giver must accept.")
    foe: NpcId | None = Field(default=None, description="Only for this subject, ahead of any general rule.")
    givers: tuple[Annotated[str, AnyCase], ...] = Field(
        default=(), description="Tags of those who care, besides victims, witnesses and those who live or work there."
    )
    task: str = Field(default="put an end to {foe}", min_length=1, description="What is asked. `{foe}` is filled in.")
    kills: int = Field(default=1, ge=1, le=100, description="How many must fall, if there are so many.")
    coins: int = Field(default=0, ge=0, le=1_000_000, description="What it pays.")
    coins_per_health: float = Field(default=0, ge=0, le=1000, description="More pay, for the foes' full health.")
    items: tuple[ItemId, ...] = Field(default=(), description="Items that it pays as well.")


class Quest(msgspec.Struct, frozen=True):
    """An offer as it was made, which later changes to its rule leave alone."""

    number: int
    giver_id: str
    foe: str
    """The content entry whose NPCs count."""
    foe_name: str
    task: str
    kills: int
    coins: int
    items: tuple[str, ...]
    place: str
    """Where the trouble was."""
    claim_id: int
    """The concept that it rests on."""
    rumour_id: int
    """The claim that the giver offers it."""


class QuestBoardComponent(Component):
    offers: dict[str, Quest] = {}
    """By foe."""
    settled: dict[str, int] = {}
    """For each foe, when a quest was last paid. It takes a later attack to raise another."""
    parties: dict[str, None] = {}
    """The content entries that have been a giver or a foe, whose removal may end a quest."""
    count: int = 0


class Hunt(msgspec.Struct):
    """A quest that a player has taken."""

    quest: Quest
    taken: int
    slayers: list[str] = []
    """Who struck each blow that counts."""

    @property
    def done(self) -> bool:
        return len(self.slayers) >= self.quest.kills


class QuestLogComponent(Component):
    """Absent from a player who has no quest."""

    hunts: list[Hunt] = []


class WaitingHuntsComponent(Component):
    """A player's hunts whose giver or foe is set aside. They go on when that is back."""

    hunts: list[Hunt] = []


def hunts_of(player: Entity) -> list[Hunt]:
    log = player.try_peek(QuestLogComponent)
    return log.hunts if log else []


def offers_to(world: World, player: Entity) -> list[Quest]:
    """The standing offers against foes whom the player is not yet hunting."""
    hunted = [hunt.quest.foe for hunt in hunts_of(player)]
    return [quest for quest in world.peek_state(QuestBoardComponent).offers.values() if quest.foe not in hunted]


def end_hunt(player: Entity, hunt: Hunt) -> None:
    hunts = player.get(QuestLogComponent).hunts
    hunts.remove(hunt)
    if not hunts:
        player.remove(QuestLogComponent)
