"""Ranks of fame and of infamy, which follow a player's notoriety and are how they advance."""

from maid_server.story.standing.rank_updates import NameTravelledEvent, RankChangedEvent, StandingSystem
from maid_server.story.standing.ranks import Perks, Ranks, RankSpec, Side, StandingComponent, standing_of

__all__ = [
    "NameTravelledEvent",
    "Perks",
    "RankChangedEvent",
    "RankSpec",
    "Ranks",
    "Side",
    "StandingComponent",
    "StandingSystem",
    "standing_of",
]
