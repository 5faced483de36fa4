"""Having a model write a villager's lines ahead of play, for `maid voices`."""

from collections import Counter

from maid_server.engine import Entity, World
from maid_server.llm import CompletionOptions, LLMProvider, NoReply
from maid_server.story.talk.model.grounding import Ungrounded
from maid_server.story.talk.model.rewording import checked_rewording, rewording_prompt
from maid_server.story.talk.phrasebook import ACTION, Phrasebook

OPTIONS = CompletionOptions(max_tokens=80)


class LineWriter:
    """Rewords the lines that a villager has now, so that each new one has slots that the rules can fill."""

    def __init__(self, world: World, provider: LLMProvider) -> None:
        self._world = world
        self._provider = provider
        self.kept = 0
        self.refused: Counter[str] = Counter()
        """Lines that failed a check, by reason."""

    def samples(self, npc: Entity, occasion: str) -> list[str]:
        """What the villager says now on an occasion."""
        lines = self._world.resource(Phrasebook).lines(npc, occasion)
        return [line for line in lines if not line.startswith(ACTION)]

    async def write(self, npc: Entity, occasion: str, tries: int) -> list[str]:
        """The new lines that pass the checks. Raises ProviderError if the model cannot be reached."""
        samples = self.samples(npc, occasion)
        written: list[str] = []
        for attempt in range(tries):
            sample = samples[attempt % len(samples)]
            line = await self.reword(npc, sample, known=[*samples, *written])
            if line:
                written.append(line)
        return written

    async def reword(self, npc: Entity, original: str, known: list[str]) -> str | None:
        try:
            result = await self._provider.complete(rewording_prompt(self._world, npc, original), OPTIONS)
            if result.cut_off:
                raise NoReply("cut off")
            line = checked_rewording(self._world, original, result.content)
            if line in known:
                raise Ungrounded("said nothing new")
        except (NoReply, Ungrounded) as reason:
            self.refused[str(reason)] += 1
            return None
        self.kept += 1
        return line
