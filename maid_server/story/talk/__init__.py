"""What NPCs say: answers, greetings, overheard gossip and barks.

Rules settle what is said, and content phrases word it. A language model, if there is one, adds only colour.
"""

from maid_server.authoring import Schema
from maid_server.engine import World
from maid_server.story.talk import phrasebook
from maid_server.story.talk.chatter import ChatterSystem
from maid_server.story.talk.conversation import Conversations, PromptedEvent
from maid_server.story.talk.greeting import GreetingSystem
from maid_server.story.talk.model import ModelVoice
from maid_server.story.talk.phrasebook import Phrasebook
from maid_server.story.talk.prompts import EnrichedPromptBuilder
from maid_server.story.talk.questions import wants_an_answer
from maid_server.story.talk.responses import ResponseSystem
from maid_server.story.talk.speech import NPCRepliedEvent, check_willing, is_free, line, say, speak, state, statement
from maid_server.story.talk.whereabouts import amenity, named, way_to

__all__ = [
    "Conversations",
    "EnrichedPromptBuilder",
    "ModelVoice",
    "NPCRepliedEvent",
    "Phrasebook",
    "PromptedEvent",
    "amenity",
    "check_willing",
    "install",
    "is_free",
    "line",
    "named",
    "say",
    "speak",
    "state",
    "statement",
    "wants_an_answer",
    "way_to",
]


def install(world: World) -> None:
    phrasebook.declare(world.resource(Schema))
    for resource in (Phrasebook, EnrichedPromptBuilder, ModelVoice, Conversations):
        world.provide(resource(world))
    for system in (GreetingSystem, ChatterSystem, ResponseSystem):
        world.add_system(system(world))
