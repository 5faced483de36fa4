"""Puts talk into a world."""

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story.talk.answers import FeatureAnswers
from maid_server.story.talk.chatter import ChatterSystem
from maid_server.story.talk.conversation import Conversations
from maid_server.story.talk.greeting import GreetingSystem
from maid_server.story.talk.model.prompts import EnrichedPromptBuilder
from maid_server.story.talk.model.voice import ModelVoice
from maid_server.story.talk.nicknames import Nicknames
from maid_server.story.talk.phrasebook import LinesSpec, Phrasebook, PhraseSpec, SpeakerSpec, VoiceSpec, check_lines
from maid_server.story.talk.responses import ResponseSystem
from maid_server.story.talk.tact import Aired
from maid_server.story.talk.view import TalkNarrator


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("phrases", Shape.TABLE, ("occasion",)), Facet(PhraseSpec))
    schema.add_section(Section("voices", Shape.TABLE, ("voice_id",)), Facet(VoiceSpec))
    schema.add_section(Section("lines", Shape.TABLE, ("npc", "occasion")), Facet(LinesSpec))
    schema.extend("npcs", Facet(SpeakerSpec))
    schema.add_check(check_lines)
    for resource in (Phrasebook, Nicknames, EnrichedPromptBuilder, ModelVoice, Aired, Conversations):
        world.provide(resource(world))
    world.provide(FeatureAnswers())
    for system in (GreetingSystem, ChatterSystem, ResponseSystem):
        world.add_system(system(world))
    world.events.subscribe_object(TalkNarrator(world))
