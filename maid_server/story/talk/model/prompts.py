"""What a model is told. It sees only what the NPC is about to say anyway, so it has no secret to let slip."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.llm import Message
from maid_server.minds import Belief, Tier
from maid_server.story.reading import MOST_CHARACTERS
from maid_server.story.talk.answers import mood_of
from maid_server.story.talk.model.grounding import MARK
from maid_server.story.talk.phrasebook import Phrasebook
from maid_server.story.talk.speech import daytime, line

SURENESS = (
    (0.75, "You are sure that"),
    (0.5, "You believe that"),
    (0.0, "You've heard rumors that"),
    (-0.499, "You doubt that"),
    (-1.0, "You deny that"),
)
FEELINGS = {
    Tier.HOSTILE: "whom you hate",
    Tier.UNFRIENDLY: "whom you dislike",
    Tier.NEUTRAL: "whom you hardly know",
    Tier.FRIENDLY: "whom you like",
    Tier.CLOSE: "a close friend",
}
MOODS = {"positive": "cheerful", "neutral": "calm", "strained": "strained"}
RULES = (
    "Reply with one short spoken remark in your own manner, in simple everyday words and the present tense. "
    "Speak only of yourself, your listener, the weather or the moment. Mention no other person and no place, "
    "state no fact, and say neither yes nor no."
)
RULES_FOR_MARK = f" Then write {MARK}, which the game replaces with your real answer."
EXAMPLE_CUES = ("May I ask you something?", "Who broke the window?", "Is it true what they say?")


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
        mark = ""
        if scene.answer:
            mark = f" {MARK}"
        messages = [Message.system(f"{self.describe(scene)}\n{RULES}{RULES_FOR_MARK if mark else ''}")]
        for words, remark in [*((cue, "") for cue in EXAMPLE_CUES[len(scene.turns) :]), *scene.turns]:
            if remark := remark or line(self.world, scene.npc, "aside", scene.listener):
                messages += [Message.user(_quoted(words)), Message.assistant(remark + mark)]
        return [*messages, Message.user(_quoted(scene.words) if scene.words else scene.cue)]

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
            f"Your manner is {book.voice(npc).manner or 'plain'}. You feel {MOODS[mood_of(npc)]}.",
            f"You are {position.pose or 'passing the time'} this {daytime(world)}.",
            f"Weather: {realm.weather_of(world).value}.",
        ]
        if listener is not None:
            tier = world.resource(minds.Relationships).tier(npc.id, listener.id)
            parts.append(f"You are talking to {realm.name_of(listener)}, {FEELINGS[tier]}.")
        parts += [self.recollect(npc, belief) for belief in scene.beliefs]
        return " ".join(filter(None, parts))

    def recollect(self, npc: Entity, belief: Belief) -> str:
        confidence = minds.professed(self.world, npc.id, belief)
        opening = next(words for least, words in SURENESS if confidence >= least)
        return f"{opening} {minds.word(self.world, belief.claim, listener=npc.id)}."


def _quoted(words: str) -> str:
    return json.dumps(words[:MOST_CHARACTERS], ensure_ascii=False)
