"""Guilds, houses and gangs. A faction has no mind of its own: its opinion is drawn from its members' beliefs."""
