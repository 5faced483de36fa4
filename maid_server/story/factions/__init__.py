"""Guilds, houses and gangs. A faction has no mind of its own: its opinion is drawn from its members' beliefs."""

from maid_server.story.factions.standing import FactionSpec, Standing, standing_with

__all__ = ["FactionSpec", "Standing", "standing_with"]
