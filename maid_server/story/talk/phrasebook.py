"""The content that NPCs speak from, and the choice of a line."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated
from zlib import crc32

from pydantic import Field

from maid_server import realm
from maid_server.authoring import Concern, Content, Ref, Spec
from maid_server.engine import TICKS_PER_DAY, Cooldowns, Entity, Recent, World, template_id_of, to_ticks
from maid_server.engine.text import capital, did_you_mean, listing

ACTION = "/me "
EVERYWHERE = frozenset(("you", "me", "daytime"))
"""The slots that any line may use."""
LINE_REST = 2 * TICKS_PER_DAY
"""How long a player is spared a line that they have heard, from any mouth, if there is another to say."""
LINE_CLAIMED = 7 * TICKS_PER_DAY
"""How long a line of a voice is left to the one from whom a player has heard it."""
FLOURISH_GAP = to_ticks(10)
"""After a line in a voice's own style, a player hears only `bare` ones for so long, where an occasion has them."""
SLOT = re.compile(r"\{(\w+)\}")

Lines = Annotated[tuple[Annotated[str, Field(min_length=1)], ...], Field(min_length=1)]
VoiceId = Annotated[str, Ref(("voices",))]


class PhraseSpec(Spec):
    occasion: str = Field(description="When it is said: `greet`, `fact_rumour`.")
    lines: Lines = Field(description="Said in turn. `{you}`, `{me}` and `{daytime}` are filled in; `/me` is an action.")
    voices: dict[str, Lines] = Field(default={}, description="Other lines, by voice.")
    bare: tuple[str, ...] = Field(default=(), description="Lines with no flourish, for a player who has had enough.")


class VoiceSpec(Spec):
    voice_id: str = Field(description="Its id.")
    manner: str = Field(default="", description="How it sounds, for a language model: `gruff and blunt`.")
    tags: tuple[str, ...] = Field(default=(), description="An NPC with one of these tags and no `voice` takes it.")
    common: bool = Field(default=False, description="Whether any NPC with no `voice` may be given it.")
    like: VoiceId | None = Field(default=None, description="The voice whose lines it uses where it has none.")
    lines: dict[str, Lines] = Field(default={}, description="Its lines, by occasion.")


class SpeakerSpec(Spec):
    voice: VoiceId | None = Field(default=None, description="How it speaks. Unset: by its tags, or a common voice.")
    persona: str = Field(
        default="", max_length=1000, description="Who it is, for a language model. Hold no secret here."
    )
    lines: dict[str, Lines] = Field(default={}, description="Its own lines, by occasion.")
    lines_at_work: dict[str, Lines] = Field(default={}, description="More of them, said only at its `workplace`.")
    topics: dict[str, str] = Field(default={}, description="What it says when asked, by words with commas between.")


class LinesSpec(Spec):
    """More lines for an NPC, in any file. `maid voices` writes these."""

    npc: realm.NpcId = Field(description="Who says them.")
    occasion: str = Field(description="When they are said.")
    lines: Lines = Field(description="Added to the NPC's own.")


_NOBODY = SpeakerSpec.model_construct()
_NO_VOICE = VoiceSpec.model_construct(voice_id="")


class Phrasebook:
    """Gives an NPC's lines for an occasion in turn, so that none comes again until all have been said."""

    def __init__(self, world: World) -> None:
        self._content = world.resource(Content)
        self.phrases = self._content.table("phrases", PhraseSpec)
        self.voices = self._content.table("voices", VoiceSpec)
        self.more_lines = self._content.table("lines", LinesSpec)
        self._turns: Recent[tuple[str, str], int] = Recent()
        self._rests = Cooldowns(world.clock)
        """By player id, for any flourish; and by player id and line."""
        self._clock = world.clock
        self._claimed: Recent[tuple[str, str], tuple[str, int]] = Recent()
        """By player id and line: the id of the NPC who said it, and until when it is theirs."""

    def speaker(self, npc: Entity) -> SpeakerSpec:
        return self._content.spec("npcs", template_id_of(npc.id), SpeakerSpec) or _NOBODY

    def voice(self, npc: Entity) -> VoiceSpec:
        speaker = self.speaker(npc)
        if speaker.voice and speaker.voice in self.voices:
            return self.voices[speaker.voice]
        common = []
        for voice in self.voices.values():
            if not npc.tags.isdisjoint(voice.tags):
                return voice
            if voice.common:
                common.append(voice)
        if common:
            return common[crc32(npc.id.encode()) % len(common)]
        return _NO_VOICE

    def lines(self, npc: Entity, occasion: str) -> Sequence[str]:
        """Its own lines, or else its voice's, or else the plain ones. Beasts with no `voice` have only their own."""
        speaker = self.speaker(npc)
        own = speaker.lines.get(occasion, ())
        if speaker.lines_at_work and realm.room_id_of(npc) == npc.peek(realm.NPCComponent).workplace:
            own += speaker.lines_at_work.get(occasion, ())
        if more := self.more_lines.get(f"{template_id_of(npc.id)}/{occasion}"):
            own += more.lines
        if len(own) > 2 or (not speaker.voice and realm.kind_of(npc) in (realm.Kind.MONSTER, realm.Kind.ANIMAL)):
            return own
        if own and occasion in ("introduce", "job"):
            return own
        return own + self._shared(self.voice(npc), occasion)

    def _shared(self, voice: VoiceSpec, occasion: str) -> tuple[str, ...]:
        """The voice's lines, or else those of the voice that it is like, or else the plain ones."""
        phrase = self.phrases.get(occasion)
        for each in (voice, self.voices.get(voice.like or "", _NO_VOICE)):
            if occasion in each.lines:
                return each.lines[occasion]
            if phrase and each.voice_id in phrase.voices:
                return phrase.voices[each.voice_id]
        if phrase:
            return phrase.lines
        return ()

    def has_fresh(self, npc: Entity, occasion: str, player_id: str) -> bool:
        unclaimed = self._unclaimed(self.lines(npc, occasion), npc, player_id)
        return any(self._rests.is_ready((player_id, line)) for line in unclaimed)

    def _unclaimed(self, lines: Sequence[str], npc: Entity, player_id: str) -> Iterator[str]:
        """Those that the player does not know as somebody else's."""
        for line in lines:
            speaker_id, until = self._claimed.get((player_id, line)) or (npc.id, 0)
            if speaker_id == npc.id or until <= self._clock.tick:
                yield line

    def pick(
        self, npc: Entity, occasion: str, slots: Mapping[str, str], player_id: str, *, actions: bool, bare: bool = False
    ) -> str:
        """The next line whose slots can all be filled, or nothing. `player_id` is who will hear it, if anybody."""
        key = (npc.id, occasion)
        first = self._turns.get(key)
        if first is None:
            first = crc32(f"{npc.id}{occasion}".encode())
            if occasion in self.speaker(npc).lines or f"{template_id_of(npc.id)}/{occasion}" in self.more_lines:
                first = 0
        usable = _in_turn(self.lines(npc, occasion), first, slots, actions)
        if not usable:
            return ""
        phrase = self.phrases.get(occasion)
        unclaimed = list(self._unclaimed(usable, npc, player_id))
        if phrase and unclaimed != usable:
            usable = [*unclaimed, *_in_turn(phrase.lines, first, slots, actions)] or usable
        fresh = next((line for line in usable if self._rests.is_ready((player_id, line))), None)
        wants_bare = bare or not fresh
        if player_id and phrase and phrase.bare and (wants_bare or not self._rests.take(player_id, FLOURISH_GAP)):
            self._turns.put(key, first + 1)
            return _filled(phrase.bare[first % len(phrase.bare)], slots)
        line = fresh or usable[0]
        if player_id:
            self._rests.start((player_id, line), LINE_REST)
            if phrase and line not in phrase.lines and line in self._shared(self.voice(npc), occasion):
                self._claimed.put((player_id, line), (npc.id, self._clock.tick + LINE_CLAIMED))
        self._turns.put(key, first + usable.index(line) + 1)
        return _filled(line, slots)


def _in_turn(lines: Sequence[str], first: int, slots: Mapping[str, str], actions: bool) -> list[str]:
    """The lines that can be said, beginning with the one whose turn it is."""
    spoken = [line for line in lines if actions or not line.startswith(ACTION)]
    usable = [line for line in spoken if all(map(slots.get, slots_of(line)))]
    start = first % max(1, len(usable))
    return usable[start:] + usable[:start]


def slots_of(line: str) -> list[str]:
    return SLOT.findall(line)


def _filled(line: str, slots: Mapping[str, str]) -> str:
    text, *rest = SLOT.split(line)
    for slot, after in zip(rest[::2], rest[1::2], strict=True):
        opens_sentence = not text or text.endswith((". ", "? ", "! "))
        text += (capital(slots[slot]) if opens_sentence else slots[slot]) + after
    return text


def _faults(phrases: Mapping[str, PhraseSpec], occasion: str, lines: Lines) -> Iterator[str]:
    if occasion not in phrases:
        yield f"nothing is ever said on the occasion '{occasion}'.{did_you_mean(occasion, phrases)}"
        return
    known = EVERYWHERE.union(*map(slots_of, phrases[occasion].lines))
    for line in lines:
        if unknown := [slot for slot in slots_of(line) if slot not in known]:
            yield f"a line for '{occasion}' has {{{unknown[0]}}}, which is not one of {listing(sorted(known))}"
        if occasion.startswith("fact_") and "fact" not in slots_of(line):
            yield f"a line for '{occasion}' needs {{fact}}"


def check_lines(world: World) -> Iterator[Concern]:
    book = world.resource(Phrasebook)
    content = world.resource(Content)
    speakers = {content.key_of(npc) or "": npc for npc in world.having(realm.NPCComponent).values()}
    written = [("lines", key, each.occasion, each.lines) for key, each in book.more_lines.items()]
    for key, phrase in book.phrases.items():
        written += [("phrases", key, key, lines) for lines in (phrase.lines, phrase.bare, *phrase.voices.values())]
    for key, voice in book.voices.items():
        written += [("voices", key, *pair) for pair in voice.lines.items()]
    for key, npc in speakers.items():
        speaker = book.speaker(npc)
        written += [("npcs", key, *pair) for pair in (*speaker.lines.items(), *speaker.lines_at_work.items())]
    for section, key, occasion, lines in written:
        for fault in _faults(book.phrases, occasion, lines):
            yield Concern(section, key, fault)
