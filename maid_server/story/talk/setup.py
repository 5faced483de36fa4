"""Puts talk into a world."""

from maid_server.authoring import Schema
from maid_server.engine import World
from maid_server.story.talk import phrasebook
from maid_server.story.talk.answers import FeatureAnswers
from maid_server.story.talk.chatter import ChatterSystem
from maid_server.story.talk.conversation import Conversations
from maid_server.story.talk.greeting import GreetingSystem
from maid_server.story.talk.model.prompts import EnrichedPromptBuilder
from maid_server.story.talk.model.voice import ModelVoice
from maid_server.story.talk.nicknames import Nicknames
from maid_server.story.talk.phrasebook import Phrasebook
from maid_server.story.talk.responses import ResponseSystem
from maid_server.story.talk.tact import Aired
from maid_server.story.talk.view import TalkNarrator


def install(world: World) -> None:
    phrasebook.declare(world.resource(Schema))
    for resource in (Phrasebook, Nicknames, EnrichedPromptBuilder, ModelVoice, Aired, Conversations):
        world.provide(resource(world))
    world.provide(FeatureAnswers())
    for system in (GreetingSystem, ChatterSystem, ResponseSystem):
        world.add_system(system(world))
    world.events.subscribe_object(TalkNarrator(world))
