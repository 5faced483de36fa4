"""Gems, by which a player reads and changes the mind of an NPC who carries one; and the way to a first gem."""

from maid_server.story.gems.hosts import HostComponent, Merged, belief_named, merge, scry
from maid_server.story.gems.lessons import PupilComponent, lesson_for, mentor_in
from maid_server.story.gems.power import PowerComponent, power_of
from maid_server.story.gems.stones import (
    GEM,
    RING,
    GemComponent,
    GemsComponent,
    cut_gem,
    gem_due_at,
    gems_in,
    gems_of,
    host_of,
    hosts_of,
    link,
    set_gem,
    setting_of,
    shatter,
)
from maid_server.story.gems.uses.capture import subdue
from maid_server.story.gems.uses.changes import FORCES, PLAIN, Forecast, MemoryChange, make_change, predict
from maid_server.story.gems.uses.compulsion import CompelledComponent, compel, sustain

__all__ = ["GEM", "RING"]
