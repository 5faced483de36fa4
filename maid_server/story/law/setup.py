"""Puts the law into a world. It does nothing there until content has a `law` section."""

from functools import partial

from maid_server import autonomy
from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story import talk
from maid_server.story.law import panels, view
from maid_server.story.law.cases import Case, CaseCountComponent, Docket
from maid_server.story.law.court.motives import PledgesComponent
from maid_server.story.law.court.sitting import AttendCourt, Sitting
from maid_server.story.law.court.system import CourtSystem
from maid_server.story.law.court.thanks import SidesComponent
from maid_server.story.law.custody import CustodyComponent, Escort
from maid_server.story.law.offices import OfficeComponent
from maid_server.story.law.people import RecordComponent
from maid_server.story.law.specs import SECTION, CrimeSpec, LawSpec, check_law
from maid_server.story.law.watch.answers import answer_about_case, answer_about_entry
from maid_server.story.law.watch.arrests import ChallengedComponent, Hunt
from maid_server.story.law.watch.inquiry import Inquire
from maid_server.story.law.watch.reporting import Report
from maid_server.story.law.watch.system import WatchSystem
from maid_server.view import Audience


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section(SECTION, Shape.SINGLE), Facet(LawSpec))
    schema.add_section(Section("crimes", Shape.TABLE, ("predicate",)), Facet(CrimeSpec))
    schema.add_check(check_law)
    world.register_component(Case, "case")
    world.register_component(CaseCountComponent, "case_count")
    world.register_component(ChallengedComponent, "challenged")
    world.register_component(RecordComponent, "criminal_record")
    world.register_component(CustodyComponent, "custody")
    world.register_component(OfficeComponent, "magistracy")
    world.register_component(PledgesComponent, "pledges")
    world.register_component(SidesComponent, "sides_taken")
    world.register_component(Sitting, "sitting")
    world.provide(Docket(world))
    world.add_system(WatchSystem(world))
    world.add_system(CourtSystem(world))
    for action in (Report(), Inquire(), Hunt(), Escort(), AttendCourt()):
        autonomy.add_action(world, action)
    world.resource(talk.FeatureAnswers).extend((answer_about_case, answer_about_entry))
    audience = world.resource(Audience)
    audience.score_notes.append(partial(view.standing_with_the_law, world))
    audience.welcome_notes.append(partial(view.standing_with_the_law, world))
    panels.install(world)
