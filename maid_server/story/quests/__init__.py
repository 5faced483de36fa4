"""Quests: those in steps that builders write, and the bounties that NPCs offer on coming to believe in a pattern.

Both are run by `progress`, in the vocabulary of the rules.
"""

from maid_server.story.quests.bounties import GOSSIP_CONFIDENCE_CAP
from maid_server.story.quests.progress import QuestSystem
from maid_server.story.quests.records import Undertaking, hunts_of, offers_to, undertakings_of
from maid_server.story.quests.specs import QuestSpec
