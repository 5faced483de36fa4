"""Every use of a model goes through here, and each has an answer ready that needs none."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from maid_server import realm
from maid_server.engine import Cooldowns, Entity, World
from maid_server.llm import CompletionOptions, LLMPriority, LLMResult, Message, NarrativeSystem, NoReply
from maid_server.story.talk.model.grounding import Ungrounded, grounded, remark_in
from maid_server.story.talk.model.prompts import EnrichedPromptBuilder, Scene
from maid_server.story.talk.model.rewording import checked_rewording, rewording_prompt
from maid_server.story.talk.words import PROMPTS

OPTIONS = CompletionOptions(max_tokens=60)
FREE_WORDING_OPTIONS = CompletionOptions(max_tokens=150)
_FRAMES = "|".join(PROMPTS["frames"]).format_map(PROMPTS["frame_words"])
REMARK_SCHEMA = {"type": "string", "pattern": f"^({_FRAMES})$"}
FRAMED_OPTIONS = replace(OPTIONS, schema=REMARK_SCHEMA)
"""For a remark around an answer, on a server of the operator's own."""
UNPROMPTED_GAP = {LLMPriority.STORY_SIGNAL: 60, LLMPriority.FLAVOR: 240}
"""The least ticks between two calls that no player's act has asked for, in the whole world."""
UNPROMPTED_SHARE = 0.5
"""They stop once this much of the day's tokens is spent, which leaves the rest for players."""
WITNESSED = LLMPriority.PLAYER_WITNESSED

Then = Callable[[str], None]


@dataclass(frozen=True, slots=True)
class Request:
    """One use of the model."""

    prompt: Callable[[], list[Message]]
    """Called only if the model is really asked."""
    accept: Callable[[str], str]
    """Gives what to make of a reply, or raises Ungrounded."""
    options: CompletionOptions = OPTIONS


class ModelVoice:
    def __init__(self, world: World) -> None:
        self._world = world
        self._models = world.resource(NarrativeSystem)
        self._cooldowns = Cooldowns(world.clock)
        self.used = 0
        self.fallbacks: Counter[str] = Counter()
        """How often the content's phrase stood in for the model, by reason."""

    @property
    def has_model(self) -> bool:
        return self._models.provider is not None

    def word(self, scene: Scene, plain: str, then: Then, priority: LLMPriority = WITNESSED) -> None:
        """Call `then` with the scene's answer in the model's words, or else with `plain`: now, or in a later tick."""

        def accept(reply: str) -> str:
            text = grounded(self._world, reply, scene.answer, scene.listener)
            if any(remark_in(text, scene.answer) == remark for _, remark in scene.turns):
                raise Ungrounded("repeated itself")
            return text

        world = self._world
        ai = world.settings.ai
        is_own_server = ai.provider == "ollama" or (ai.provider == "openai" and ai.base_url)
        if scene.answer and ai.wording == "free":
            prompt = partial(rewording_prompt, world, scene.npc, scene.answer)
            request = Request(prompt, partial(checked_rewording, world, scene.answer), FREE_WORDING_OPTIONS)
        else:
            options = FRAMED_OPTIONS if is_own_server and scene.answer else OPTIONS
            request = Request(partial(world.resource(EnrichedPromptBuilder).build, scene), accept, options)
        self.consult(scene, request, plain, then, priority)

    def choose(self, scene: Scene, options: Sequence[str], then: Then) -> None:
        """Call `then` with the option that the model picks, or else with the first."""

        def accept(reply: str) -> str:
            named = [option for option in options if re.search(rf"\b{re.escape(option)}\b", reply.lower())]
            if len(named) != 1:
                raise Ungrounded("no legal choice")
            return named[0]

        if len(options) == 1:
            then(options[0])
            return
        prompt = partial(self._world.resource(EnrichedPromptBuilder).build_choice, scene, options)
        self.consult(scene, Request(prompt, accept), options[0], then, WITNESSED)

    def consult(self, scene: Scene, request: Request, plain: str, then: Then, priority: LLMPriority) -> None:
        """Call `then` with what is made of the model's reply, or else with `plain`."""
        models = self._models
        provider = models.provider
        if provider is None or not self._is_due(scene.npc, priority):
            return then(plain)
        payer = None
        if priority is WITNESSED:
            payer = scene.listener
        if obstacle := self._obstacle(payer, priority):
            self.fallbacks[obstacle] += 1
            return then(plain)
        messages = request.prompt()

        async def call() -> str:
            if payer is not None:
                models.budget.count_call(payer.id)
            result = await provider.complete(messages, request.options)
            if result.cut_off:
                raise NoReply("cut off")
            return result.content

        models.queue.enqueue(
            call,
            player_witnessed=priority is WITNESSED,
            story_signal=priority is LLMPriority.STORY_SIGNAL,
            metadata={"npc_id": scene.npc.id, "player_id": payer and payer.id},
            then=lambda result: then(self._judge(result, request.accept) or plain),
        )
        return None

    def _is_due(self, npc: Entity, priority: LLMPriority) -> bool:
        """Whether to ask at all. Words that nobody asked for need a listener, an idle queue and tokens to spare."""
        if priority is WITNESSED:
            return True
        models = self._models
        is_heard = self._world.resource(realm.Places).watched(realm.room_id_of(npc) or "")
        is_idle = not (models.queue.waiting or models.queue.running)
        has_tokens = models.budget.tokens_today < UNPROMPTED_SHARE * self._world.settings.ai.daily_tokens
        return is_heard and is_idle and has_tokens and self._cooldowns.take(priority, UNPROMPTED_GAP[priority])

    def _obstacle(self, payer: Entity | None, priority: LLMPriority) -> str | None:
        budget = self._models.budget
        if not budget.allows_tokens(OPTIONS.max_tokens):
            return "daily tokens spent"
        if payer is not None and not budget.allows_player(payer.id):
            return "player's calls spent"
        return self._models.queue.obstacle(priority)

    def _judge(self, result: LLMResult, accept: Callable[[str], str]) -> str | None:
        try:
            if result.failure is not None:
                raise Ungrounded(result.failure)
            text = accept(result.content)
        except Ungrounded as error:
            self.fallbacks[str(error)] += 1
            return None
        self.used += 1
        return text
