"""What a model is told. It sees only what the NPC is about to say anyway, so it has no secret to let slip."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.llm import Message
from maid_server.minds import Belief
from maid_server.story.reading import MOST_CHARACTERS
from maid_server.story.talk.answers.small_talk import mood_of
from maid_server.story.talk.model.grounding import MARK
from maid_server.story.talk.phrasebook import Phrasebook
from maid_server.story.talk.speech import daytime, line
from maid_server.story.talk.words import PROMPTS

_WORDING = PROMPTS["remark"]


@dataclass(frozen=True, slots=True)
class Scene:
    """A moment at which an NPC speaks."""

    npc: Entity
    listener: Entity | None
    cue: str = ""
    """What has just happened, in the game's words."""
    words: str = ""
    """What the listener has just said, in their own."""
    answer: str = ""
    """What the rules have settled that the NPC will say; empty if the model's remark stands alone."""
    beliefs: Sequence[Belief] = ()
    """Those that the answer tells."""
    turns: Sequence[tuple[str, str]] = ()
    """The listener's latest words, each with the model's remark if one was used. Answers are left out."""


class EnrichedPromptBuilder:
    """Describes an NPC's persona, mood, activity, relationship, conversation and beliefs."""

    def __init__(self, world: World) -> None:
        self.world = world

    def build(self, scene: Scene) -> list[Message]:
        """A prompt for a remark. Examples in the NPC's voice fill in for turns, and remarks, that it has not had."""
        instruction = f"{self.describe(scene)}\n{_WORDING['rules']}"
        mark = ""
        if scene.answer:
            instruction += _WORDING["mark"]
            mark = f" {MARK}"
        stand_ins = [(cue, "") for cue in _WORDING["example_cues"][len(scene.turns) :]]
        examples = []
        for words, remark in [*stand_ins, *scene.turns]:
            if remark := remark or line(self.world, scene.npc, "aside", scene.listener):
                examples.append((quoted(words), remark + mark))
        return prompt_of(instruction, examples, quoted(scene.words) if scene.words else scene.cue)

    def build_choice(self, scene: Scene, options: Sequence[str]) -> list[Message]:
        """A prompt for a choice of action. It never holds a player's words, since the choice changes the world."""
        question = f"{scene.cue} What do you do? Reply with exactly one of: {', '.join(options)}."
        return [Message.system(self.describe(scene)), Message.user(question)]

    def describe(self, scene: Scene) -> str:
        world = self.world
        npc = scene.npc
        listener = scene.listener
        book = world.resource(Phrasebook)
        position = realm.require_awake(npc)
        title = npc.peek(realm.DescriptionComponent).short_desc
        parts = [
            f"You are {realm.name_of(npc)}{title and ', '}{title}, in a fantasy village.",
            book.speaker(npc).persona,
            f"Your manner is {book.voice(npc).manner or 'plain'}. You feel {_WORDING['moods'][mood_of(npc)]}.",
            f"You are {position.pose or 'passing the time'} this {daytime(world)}.",
            f"Weather: {realm.weather_of(world).value}.",
        ]
        if listener is not None:
            tier = world.resource(minds.Relationships).tier(npc.id, listener.id)
            parts.append(f"You are talking to {realm.name_of(listener)}, {_WORDING['feelings'][tier.name]}.")
        parts += [self.recollect(npc, belief) for belief in scene.beliefs]
        return " ".join(filter(None, parts))

    def recollect(self, npc: Entity, belief: Belief) -> str:
        confidence = minds.professed(self.world, npc.id, belief)
        opening = next(words for least, words in _WORDING["sureness"].items() if confidence >= least)
        return f"{opening} {minds.word(self.world, belief.claim, listener=npc.id)}."


def prompt_of(instruction: str, examples: Iterable[tuple[str, str]], question: str) -> list[Message]:
    messages = [Message.system(instruction)]
    for asked, answered in examples:
        messages += [Message.user(asked), Message.assistant(answered)]
    return [*messages, Message.user(question)]


def quoted(words: str) -> str:
    return json.dumps(words[:MOST_CHARACTERS], ensure_ascii=False)
