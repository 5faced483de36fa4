"""Puts errands into a world."""

from maid_server.commands import CommandTable
from maid_server.engine import World
from maid_server.story import talk
from maid_server.story.errands import commands, finding, homecoming, view
from maid_server.story.errands.homecoming import AcquaintanceComponent
from maid_server.story.errands.meetings import Meetings
from maid_server.story.errands.offers import Offers
from maid_server.story.errands.opening import OpeningComponent
from maid_server.story.errands.records import ErrandRecordComponent
from maid_server.story.errands.upkeep import ErrandUpkeepSystem
from maid_server.story.quests.progress import QuestSystem


def install(world: World) -> None:
    world.register_component(ErrandRecordComponent, "errand_record")
    world.register_component(OpeningComponent, "opening")
    world.register_component(AcquaintanceComponent, "acquaintance")
    offers = world.provide(Offers(world))
    meetings = world.provide(Meetings(world))
    world.add_system(ErrandUpkeepSystem(world))
    world.resource(QuestSystem).on_finish.append(offers.note_finished)
    world.resource(QuestSystem).call_offs.append(meetings.call_off_if_wronged)
    world.resource(talk.Conversations).do_business = meetings.do_business
    world.resource(talk.FeatureAnswers).append(meetings.answer_offer_of_help)
    world.resource(talk.FeatureAnswers).append(meetings.describe_temper)
    world.resource(talk.Conversations).plead = meetings.plead
    world.resource(QuestSystem).other_offers.append(commands.take_errand)
    world.resource(CommandTable).interceptors.append(commands.answer_offer)
    view.install(world)
    homecoming.install(world)
    world.provide(finding.Searches())
