"""Ranks of fame and of infamy, which follow a player's notoriety and are how they advance."""

from maid_server.story.standing.rank_updates import StandingSystem
from maid_server.story.standing.ranks import Ranks, RankSpec, Side, standing_of
