"""Gems, by which a player reads and changes the mind of an NPC who carries one; and the way to a first gem."""

from maid_server.story.gems.hosts import HostComponent
from maid_server.story.gems.lessons import mentor_in
from maid_server.story.gems.power import PowerComponent, power_of
from maid_server.story.gems.stones import GEM, RING, GemComponent, cut_gem, gems_of, hosts_of, setting_of
from maid_server.story.gems.uses.changes import MemoryChange, make_change, predict
from maid_server.story.gems.uses.compulsion import CompelledComponent

__all__ = ["GEM", "RING"]
