"""A player and an NPC in conversation: the question, the answer, and its reaching the player's mind."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, Event, World
from maid_server.story.talk import questions
from maid_server.story.talk.answers import Answer, Answering
from maid_server.story.talk.model.grounding import remark_in
from maid_server.story.talk.model.prompts import Scene
from maid_server.story.talk.model.voice import ModelVoice
from maid_server.story.talk.phrasebook import Phrasebook
from maid_server.story.talk.questions import Intent
from maid_server.story.talk.recent import Recent
from maid_server.story.talk.speech import check_willing, speak

CLAIMS_REMEMBERED = 40
TURNS_REMEMBERED = 3
THREAD_TICKS = 6 * TICKS_PER_HOUR
"""After so long a silence, two people start afresh."""


@dataclass(slots=True)
class PromptedEvent(Event):
    """A player has opened a conversation with nothing to say, and could ask about these."""

    npc_id: str
    player_id: str
    topics: list[str]


@dataclass(slots=True)
class _Thread:
    tick: int = 0
    said: tuple[int, ...] = ()
    """The claims that the NPC has told."""
    turns: tuple[tuple[str, str], ...] = ()
    cast: tuple[str, ...] = ()
    """Whom the two last spoke of."""


@dataclass(slots=True, eq=False)
class _Reply:
    npc: Entity
    player: Entity
    room_id: str
    answer: Answer
    words: str = ""
    private: bool = field(default=True, kw_only=True)


class Conversations:
    def __init__(self, world: World) -> None:
        self._world = world
        self._model = world.resource(ModelVoice)
        self._threads: Recent[tuple[str, str], _Thread] = Recent()
        self._awaited: Recent[str, _Reply | None] = Recent()

    def answering(self, npc: Entity, player: Entity) -> Answering:
        return Answering(self._world, npc, player, self._thread(npc, player).said)

    def spoken_of(self, npc: Entity, player: Entity) -> tuple[str, ...]:
        """The ids of those whom `he` or `she` may mean between these two."""
        return self._thread(npc, player).cast

    def mention(self, npc: Entity, player: Entity, ids: Iterable[str]) -> None:
        self._thread(npc, player).cast = tuple(ids)

    def ask(self, player: Entity, npc: Entity, topic: str) -> None:
        """Answer at once, quietly, and with no model."""
        check_willing(self._world, npc, player)
        self._stop_waiting(player)
        answer = self.answering(npc, player).to(questions.about(topic))
        self._deliver(_Reply(npc, player, realm.require_awake(npc).room_id, answer), answer.text)

    def talk(self, player: Entity, npc: Entity, words: str) -> None:
        """Say anything aloud to an NPC, and get its answer."""
        world = self._world
        check_willing(world, npc, player)
        self._stop_waiting(player)
        if not words:
            return self._open(player, npc)
        realm.say(world, player, words, npc)
        question = questions.understand(words, realm.words_for(npc))
        answer = self.answering(npc, player).to(question)
        free = question.intent is not Intent.NEWS and answer.at_a_loss and questions.is_small_talk(question)
        return self.reply(npc, player, answer, words=words, private=bool(answer.beliefs), free=free)

    def reply(
        self, npc: Entity, player: Entity, answer: Answer, *, private: bool, words: str = "", free: bool = False
    ) -> None:
        """Give an answer, coloured by the model if there is one. A `free` one the model may replace altogether."""
        reply = _Reply(npc, player, realm.require_awake(npc).room_id, answer, words, private=private)

        def worded(text: str) -> None:
            if self._awaited.get(player.id) is reply:
                self._awaited.put(player.id, None)
                self._deliver(reply, text)

        self._stop_waiting(player)
        self._awaited.put(player.id, reply)
        cue = "" if words else f"{realm.name_of(player)} has just come in."
        turns = self._thread(npc, player).turns
        scene = Scene(npc, player, cue, words, "" if free else answer.text, answer.beliefs, turns)
        self._model.word(scene, answer.text, worded)

    def _open(self, player: Entity, npc: Entity) -> None:
        answer = self.answering(npc, player).greet()
        self._deliver(_Reply(npc, player, realm.require_awake(npc).room_id, answer), answer.text)
        lore = [keys.partition(",")[0] for keys in self._world.resource(Phrasebook).speaker(npc).topics]
        wares = ["wares"] if npc.has(realm.ShopComponent) else []
        self._world.events.emit(PromptedEvent(npc.id, player.id, ["news", "work", *wares, *lore]))

    def _stop_waiting(self, player: Entity) -> None:
        """Answers come in order: one that still waits on the model is given plain."""
        if (reply := self._awaited.get(player.id)) is not None:
            self._awaited.put(player.id, None)
            self._deliver(reply, reply.answer.text)

    def _deliver(self, reply: _Reply, text: str) -> None:
        world, npc, player, beliefs = self._world, reply.npc, reply.player, reply.answer.beliefs
        if realm.room_id_of(player) != reply.room_id or npc.world is None or realm.room_id_of(npc) is None:
            return
        aside = reply.private or realm.room_id_of(npc) != reply.room_id or not realm.is_awake(npc)
        speak(world, npc, text, player, private=aside)
        for belief in beliefs:
            minds.tell(world, npc.id, player.id, belief.claim)
        thread = self._thread(npc, player)
        thread.said = (*thread.said, *(belief.claim.id for belief in beliefs))[-CLAIMS_REMEMBERED:]
        told = [who for belief in beliefs for who in belief.claim.characters]
        if cast := [reply.answer.about] if reply.answer.about else told:
            thread.cast = tuple(cast)
        if reply.words and self._model.has_model:
            turn = (reply.words[: questions.MOST_CHARACTERS], remark_in(text, reply.answer.text))
            thread.turns = (*thread.turns, turn)[-TURNS_REMEMBERED:]

    def _thread(self, npc: Entity, player: Entity) -> _Thread:
        key, now = (npc.id, player.id), self._world.clock.tick
        thread = self._threads.get(key)
        if thread is None or now - thread.tick > THREAD_TICKS:
            thread = _Thread()
        thread.tick = now
        return self._threads.put(key, thread)
