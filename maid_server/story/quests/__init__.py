"""Quests that nobody scripted: an NPC who accepts a pattern of attacks, and cares, pays to have it stopped."""

from maid_server.story.quests.hunting import QuestAcceptedEvent, QuestPaidEvent, QuestProgressEvent, accept, reward_for
from maid_server.story.quests.offering import GOSSIP_CONFIDENCE_CAP, QuestOfferedEvent, QuestWithdrawnEvent
from maid_server.story.quests.records import Hunt, Quest, QuestBoardComponent, QuestSpec, end_hunt, hunts_of, offers_to

__all__ = [
    "GOSSIP_CONFIDENCE_CAP",
    "Hunt",
    "Quest",
    "QuestAcceptedEvent",
    "QuestBoardComponent",
    "QuestOfferedEvent",
    "QuestPaidEvent",
    "QuestProgressEvent",
    "QuestSpec",
    "QuestWithdrawnEvent",
    "accept",
    "end_hunt",
    "hunts_of",
    "offers_to",
    "reward_for",
]
