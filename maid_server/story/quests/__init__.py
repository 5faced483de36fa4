"""Quests that nobody scripted: an NPC who accepts a pattern of attacks, and cares, pays to have it stopped."""

from pathlib import Path

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story.quests.hunting import (
    HuntingSystem,
    QuestAcceptedEvent,
    QuestPaidEvent,
    QuestProgressEvent,
    accept,
    reward_for,
)
from maid_server.story.quests.offering import (
    GOSSIP_CONFIDENCE_CAP,
    OfferingSystem,
    QuestOfferedEvent,
    QuestWithdrawnEvent,
)
from maid_server.story.quests.records import (
    Hunt,
    Quest,
    QuestBoardComponent,
    QuestLogComponent,
    QuestSpec,
    end_hunt,
    hunts_of,
    offers_to,
)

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
    "install",
    "offers_to",
    "reward_for",
]


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("quests", Shape.TABLE, ("quest_id",)), Facet(QuestSpec))
    schema.add_defaults(Path(__file__).with_name("defaults.yaml"))
    world.register_component(QuestBoardComponent, "quest_board")
    world.register_component(QuestLogComponent, "quest_log")
    world.add_system(OfferingSystem(world))
    world.add_system(HuntingSystem(world))
