"""The two ladders of ranks, a player's place on each, and what that unlocks."""

from enum import StrEnum
from itertools import takewhile
from typing import Annotated, Final, NamedTuple

import msgspec
from pydantic import Field

from maid_server.authoring import AnyCase, Content, ContentChangedEvent, Share, Spec
from maid_server.engine import Component, Entity, World
from maid_server.engine.text import Tone, listing
from maid_server.realm import world_spec

MOST_DEEDS: Final = 100


class Side(StrEnum):
    FAME = "fame"
    INFAMY = "infamy"


TONES: Final = {Side.FAME: Tone.GOOD, Side.INFAMY: Tone.DANGER}


class RankSpec(Spec):
    """One rung. What a player's ranks unlock is added up, over both ladders."""

    rank_id: str = Field(description="Its id.")
    title: str = Field(min_length=1, max_length=40, description="What it is called.")
    side: Annotated[Side, AnyCase] = Field(description="Its ladder: `fame` or `infamy`.")
    points: float = Field(default=0, ge=0, description="The notoriety that it takes. Everyone has a rank of 0.")
    deeds: int = Field(
        default=0, ge=0, le=MOST_DEEDS, description="How many weighty deeds some NPC must vouch for, first-hand."
    )
    power: int = Field(default=0, ge=0, description="Added to the most power that the player can hold.")
    recovery: int = Field(default=0, ge=0, description="Added to the power that returns in a game hour.")
    gems: int = Field(default=0, ge=0, le=20, description="Added to how many gems the player can have.")
    bounty: float = Field(default=0, ge=0, le=100, description="Added to what quests pay: 0.25 is a quarter more.")
    grip: Share = Field(default=0, description="Added to the odds of subduing someone.")
    brings: str = Field(default="", description="Words for whatever rules keep for this rank: `a seat at the table`.")


class Perks(NamedTuple):
    power: int
    recovery: int
    gems: int
    bounty: float
    grip: float


class Rung(msgspec.Struct):
    """A player's place on one ladder."""

    rank_id: str = ""
    points: float = 0.0
    """As of the last update."""
    seen: float = 0.0
    """The points when the player was last in the world."""
    deeds: list[int] = []
    """The claims that an NPC has vouched for."""


class StandingComponent(Component):
    fame: Rung = msgspec.field(default_factory=Rung)
    infamy: Rung = msgspec.field(default_factory=Rung)
    reach: dict[int, int] = {}
    """For each story going round, how far the player has been told that it has spread."""

    def rung(self, side: Side) -> Rung:
        if side is Side.FAME:
            return self.fame
        return self.infamy


def standing_of(player: Entity) -> StandingComponent:
    """To read only."""
    return player.peek_or_blank(StandingComponent)


class Ranks:
    def __init__(self, world: World) -> None:
        self.specs = world.resource(Content).table("ranks", RankSpec)
        self._perks: dict[tuple[str, str], Perks] = {}
        world.events.subscribe(ContentChangedEvent, lambda event: self._perks.clear())

    def ladder(self, side: Side) -> list[RankSpec]:
        """Lowest first."""
        return sorted((rank for rank in self.specs.values() if rank.side is side), key=lambda rank: rank.points)

    def earned(self, side: Side, points: float, deeds: int = MOST_DEEDS) -> list[RankSpec]:
        """The ranks that so many points and vouched deeds reach, lowest first."""
        return list(takewhile(lambda rank: rank.points <= points and rank.deeds <= deeds, self.ladder(side)))

    def held(self, player: Entity, side: Side) -> list[RankSpec]:
        """The player's rank and all below it. If content no longer has that rank, what their points earn."""
        rung = standing_of(player).rung(side)
        ladder = self.ladder(side)
        ids = [rank.rank_id for rank in ladder]
        if rung.rank_id in ids:
            return ladder[: ids.index(rung.rank_id) + 1]
        return self.earned(side, rung.points, len(rung.deeds))

    def next_for(self, player: Entity, side: Side) -> RankSpec | None:
        return next(iter(self.ladder(side)[len(self.held(player, side)) :]), None)

    def perks(self, player: Entity) -> Perks:
        standing = standing_of(player)
        key = (standing.fame.rank_id, standing.infamy.rank_id)
        if key not in self._perks:
            ranks = [rank for side in Side for rank in self.held(player, side)]
            self._perks[key] = Perks(*(sum(getattr(rank, perk) for rank in ranks) for perk in Perks._fields))
        return self._perks[key]


def unlocks(world: World, ranks: list[RankSpec]) -> str:
    """What some ranks bring, in words."""
    gems = sum(rank.gems for rank in ranks)
    perks = {
        "power": f"{sum(rank.power for rank in ranks)} more power",
        "recovery": "power that returns faster",
        "gems": "another gem" if gems == 1 else f"{gems} more gems",
        "bounty": "better pay for errands",
        "grip": "a surer grip",
    }
    if not world_spec(world).gems:
        perks = {"bounty": perks["bounty"]}
    gained = [words for perk, words in perks.items() if any(getattr(rank, perk) for rank in ranks)]
    return listing([*(rank.brings for rank in ranks if rank.brings), *gained])
