"""Puts quests into a world."""

from maid_server.authoring import ContentChangedEvent, Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story.quests import progress, view
from maid_server.story.quests.bounties import BountySystem
from maid_server.story.quests.records import QuestBoardComponent, QuestLogComponent, hunts_as_undertakings
from maid_server.story.quests.specs import QuestSpec
from maid_server.story.quests.vocabulary import check_quests


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("quests", Shape.TABLE, ("quest_id",)), Facet(QuestSpec))
    schema.add_check(check_quests)
    world.register_component(QuestBoardComponent, "quest_board")
    world.register_component(QuestLogComponent, "quest_log", upgrades=[hunts_as_undertakings])
    world.add_system(progress.QuestSystem(world))
    world.add_system(BountySystem(world))
    world.events.subscribe(ContentChangedEvent, lambda event: progress.follow_renames(world))
    view.install(world)
