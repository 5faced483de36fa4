"""Puts blackmail, exposure and feuds into a world."""

from functools import partial

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story import journal, law, post, talk
from maid_server.story.journal.mysteries.interviews import ConfessedEvent
from maid_server.story.secrets import commands, confessions, feuds
from maid_server.story.secrets.blackmail import KeeperComponent
from maid_server.story.secrets.speaking_out import NoticeSystem, offer_a_way, outlook, publish
from maid_server.story.secrets.specs import AnswerSpec, ConfessionSpec, DemandSpec, FeudSpec, SceneSpec
from maid_server.view import Audience, Panels


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("demands", Shape.TABLE, ("demand_id",)), Facet(DemandSpec))
    schema.add_section(Section("blackmail_answers", Shape.TABLE, ("answer_id",)), Facet(AnswerSpec))
    schema.add_section(Section("confessions", Shape.TABLE, ("confession_id",)), Facet(ConfessionSpec))
    schema.add_section(Section("feuds", Shape.SINGLE), Facet(FeudSpec))
    schema.add_section(Section("prying", Shape.SINGLE), Facet(SceneSpec))
    schema.add_section(Section("extortion", Shape.SINGLE), Facet(SceneSpec))
    world.register_component(feuds.FeudComponent, "feud")
    world.register_component(feuds.RivalryComponent, "rivalry")
    world.add_system(feuds.FeudSystem(world))
    world.add_system(NoticeSystem(world))
    world.resource(Audience).welcome_notes.append(lambda player, new: feuds.news_of_rival(world, player))
    world.events.subscribe(law.CaseEvent, lambda event: world.timers.after(1, feuds.lose_by_conviction, world, event))
    world.events.subscribe(post.NoticeEvent, lambda event: world.timers.after(1, publish, world, event))
    world.events.subscribe(ConfessedEvent, partial(confessions.hear_out, world))
    world.resource(talk.FeatureAnswers).insert(0, confessions.answer_as_confessed)
    world.register_component(KeeperComponent, "secret_keeper")
    world.resource(Panels).entry_actions.append(partial(commands.entry_actions, world))
    world.resource(Audience).outlook_notes.append(partial(outlook, world))
    world.events.subscribe(journal.EntryEvent, lambda event: world.timers.after(1, offer_a_way, world, event))
