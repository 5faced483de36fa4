"""Puts quests into a world."""

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story.quests import commands, view
from maid_server.story.quests.hunting import HuntingSystem
from maid_server.story.quests.offering import OfferingSystem
from maid_server.story.quests.progress import QuestSystem
from maid_server.story.quests.records import QuestBoardComponent, QuestLogComponent, hunts_as_undertakings
from maid_server.story.quests.renaming import QuestRenaming
from maid_server.story.quests.specs import QuestSpec
from maid_server.story.quests.vocabulary import check_quests


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("quests", Shape.TABLE, ("quest_id",)), Facet(QuestSpec))
    schema.add_check(check_quests)
    world.register_component(QuestBoardComponent, "quest_board")
    world.register_component(QuestLogComponent, "quest_log", upgrades=[hunts_as_undertakings])
    world.add_system(OfferingSystem(world))
    world.add_system(QuestRenaming(world))
    world.add_system(QuestSystem(world))
    world.add_system(HuntingSystem(world))
    world.provide(commands.OtherOffers())
    world.provide(commands.OtherWork())
    view.install(world)
