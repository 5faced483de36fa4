"""What NPCs say: answers, greetings, overheard gossip and barks.

Rules settle what is said, and content phrases word it. A language model, if there is one, adds only colour.
"""

from maid_server.story.talk.answers import Answering, FeatureAnswers
from maid_server.story.talk.conversation import Conversations, Unclear
from maid_server.story.talk.model.prompts import EnrichedPromptBuilder
from maid_server.story.talk.model.voice import ModelVoice
from maid_server.story.talk.phrasebook import Phrasebook
from maid_server.story.talk.speech import (
    NPCRepliedEvent,
    SourceCitedEvent,
    check_can_hear,
    check_willing,
    is_free,
    line,
    onlookers,
    reproach,
    say,
    speak,
    state,
    statement,
)
from maid_server.story.talk.stakes import fallen_in, false_tale

__all__ = ["EnrichedPromptBuilder", "say", "state"]
