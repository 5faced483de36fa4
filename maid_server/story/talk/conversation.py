"""A player and an NPC in conversation: the line, the answer, its reaching the player's mind, and what both remember."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from maid_server import minds, realm, rules
from maid_server.engine import TICKS_PER_HOUR, Cooldowns, Entity, Recent, Refusal, World
from maid_server.engine.text import Tone, listing, paint
from maid_server.minds import Claim
from maid_server.story import reading
from maid_server.story.reading import Act, Context, Intent, Manner, Reader
from maid_server.story.talk.answers import Answer, Answering, answer_to
from maid_server.story.talk.answers.answering import COLD
from maid_server.story.talk.model.grounding import is_harmless, remark_in
from maid_server.story.talk.model.paraphrase import paraphrase_request
from maid_server.story.talk.model.prompts import Scene
from maid_server.story.talk.model.voice import WITNESSED, ModelVoice
from maid_server.story.talk.phrasebook import Phrasebook
from maid_server.story.talk.speech import check_can_hear, check_willing, speak
from maid_server.view import Audience

CLAIMS_REMEMBERED = 40
CAST_REMEMBERED = 12
TURNS_REMEMBERED = 3
THREAD_TICKS = 6 * TICKS_PER_HOUR
"""After so long a silence, two people start afresh."""
FORMS = "Try such as NAME stole THING from NAME at PLACE an hour ago. Type 'claims' for all that can be said."
_KEEP_THE_SUBJECT = reading.MANNERS | {Intent.UNREAD, Intent.MORE, Intent.DETAIL, Intent.BLAME}
_BEYOND_THE_RULES = (Intent.UNREAD, Intent.REMARK)
_OPEN_QUESTIONS = (Intent.TOPIC, Intent.OPINION, Intent.WHO_IS, Intent.DETAIL, Intent.NEWS, Intent.UNREAD)
_ABOUT_THE_STORY = (Intent.WHEREABOUTS, Intent.COMPANY, Intent.SEEN, Intent.TRAIT, Intent.LOOKS)


@dataclass(eq=False)
class Unclear(Refusal):
    """A statement that cannot be made as it stands. An NPC answers it with the phrase for `occasion`."""

    reason: str
    occasion: str = "puzzled"
    slots: dict[str, str] = field(default_factory=dict)
    unfinished: tuple[Act, str] | None = None

    def __str__(self) -> str:
        return f"{self.reason} Nothing was said."


@dataclass(slots=True)
class Turn:
    """One line from a player to an NPC. It has no words if the NPC speaks first."""

    player: Entity
    npc: Entity
    words: str = ""
    manner: Manner = Manner.ASK


@dataclass(slots=True)
class Thread(Context):
    tick: int = 0
    turns: tuple[tuple[str, str], ...] = ()
    """The player's latest lines, each with the model's remark."""


class Conversations:
    def __init__(self, world: World) -> None:
        self._world = world
        self._model = world.resource(ModelVoice)
        self._reader = world.resource(Reader)
        self._threads: Recent[tuple[str, str], Thread] = Recent()
        self._waiting: Recent[str, Callable[[], None] | None] = Recent()
        """For each player who is waiting on the model, how to go on without it."""
        self._partners: Recent[str, str] = Recent()
        self._prompted: Recent[tuple[str, str], bool] = Recent()
        """A player is shown each list of topics once."""
        self.offences = Cooldowns(world.clock)
        """By who gave it, its kind and who took it. An insult or a threat is not heard again at once."""
        self.take_statement: Callable[[World, Entity, Entity, Act], None]
        """Makes a player's statement count. The journal sets it."""
        self.do_business: Callable[[Entity, Entity, bool], bool]
        """Given a player, an NPC and whether a question was put, plays a quest's scene. Says whether it did."""
        self.plead: Callable[[Entity, Entity], bool]
        """After a greeting, has the NPC ask for help in place of the list of topics. Says whether it did."""

    def answering(self, npc: Entity, player: Entity) -> Answering:
        return Answering(self._world, npc, player, self.context(npc, player))

    def context(self, npc: Entity, player: Entity) -> Thread:
        """What these two have been talking about. To an NPC, a player in disguise is somebody else."""
        key = (npc.id, realm.seen_id(player))
        now = self._world.clock.tick
        thread = self._threads.get(key)
        if thread is None or now - thread.tick > THREAD_TICKS:
            thread = Thread()
        thread.tick = now
        return self._threads.put(key, thread)

    def partner_of(self, player: Entity) -> str:
        """The id of the NPC whom the player last spoke with, or nothing."""
        return self._partners.get(player.id) or ""

    def read(self, player: Entity, hearer: Entity, words: str, manner: Manner) -> Act:
        """What a line would mean, said now. It changes nothing."""
        return self._reader.read(player, hearer, words, manner, self.context(hearer, player))

    # Lines

    def hear(self, player: Entity, npc: Entity, words: str, manner: Manner, act: Act | None = None) -> None:
        """Have an NPC hear a line and act on it. `act` is its reading, if the caller has that already."""
        if not words and self._must_deal_with(player, npc):
            return
        check_willing(self._world, npc, player)
        self._stop_waiting(player)
        self._partners.put(player.id, npc.id)
        if not words:
            if not self._has_business(player, npc):
                self._open(player, npc)
            return
        act = act or self.read(player, npc, words, manner)
        if manner is Manner.TALK:
            realm.say(self._world, player, words, npc)
        if act.intent is Intent.GREET and self._has_business(player, npc):
            return
        turn = Turn(player, npc, words, manner)
        if act.intent in _OPEN_QUESTIONS and self._has_own_answer(turn):
            return
        if act.intent in _BEYOND_THE_RULES and self._rule_answers(turn):
            return
        if self._model.has_model and act.intent in _BEYOND_THE_RULES and act.mentions:
            read = self._wait_for_model(player, partial(self._respond_late, turn, act), plain="")
            request = paraphrase_request(self._world, player, words, act)
            self._model.consult(Scene(npc, player), request, "", read, WITNESSED)
        else:
            self._respond(turn, act)

    def _must_deal_with(self, player: Entity, npc: Entity) -> bool:
        """Somebody who shuns a player still plays the scene that a quest has sent them for. Says whether it did."""
        check_can_hear(npc, player)
        return minds.refuses(self._world, npc.id, player.id) and self.do_business(player, npc, False)

    def _has_business(self, player: Entity, npc: Entity) -> bool:
        """Whether a builder's rule, or another feature, takes the place of a greeting."""
        reactions = self._world.resource(rules.Reactions)
        return reactions.set_off(npc, "talk", player=player) or self.do_business(player, npc, False)

    def _has_own_answer(self, turn: Turn) -> bool:
        """Whether a builder's `ask` rule takes the place of what the NPC's mind would say."""
        if turn.manner is Manner.TELL or realm.disguise_of(turn.player):
            return False
        return self._world.resource(rules.Reactions).set_off(turn.npc, "ask", turn.words, player=turn.player)

    def _rule_answers(self, turn: Turn) -> bool:
        """Whether a builder's `word` rule takes up a line. One that was said aloud has set it off already."""
        reactions = self._world.resource(rules.Reactions)
        if turn.manner is Manner.TALK:
            return reactions.would_run(turn.npc, "word", turn.words, player=turn.player)
        return reactions.set_off(turn.npc, "word", turn.words, player=turn.player)

    def _respond_late(self, turn: Turn, unread: Act, plain_line: str) -> None:
        """Answer the model's reading of a line, if it had one. A statement is only put to the player."""
        try:
            check_willing(self._world, turn.npc, turn.player)
        except Refusal:
            return
        quiet_turn = replace(turn, manner=Manner.ASK)  # so that the player does not wait on the model twice
        act = unread
        if plain_line:
            act = self.read(turn.player, turn.npc, plain_line, Manner.TALK)
        if act.intent in _BEYOND_THE_RULES:
            self._respond(quiet_turn, unread)
        elif act.intent is Intent.STATEMENT:
            command = f"tell {realm.name_of(turn.npc)} that {plain_line}"
            self._hint(turn.player, f"Nothing was passed on. If this is what you meant, type: {command}")
        else:
            self._hint(turn.player, f"(Taken as: {plain_line})")
            self._respond(quiet_turn, act)

    def _respond(self, turn: Turn, act: Act) -> None:
        """Have the NPC answer a question, or weigh a statement, however it was read."""
        answering = self.answering(turn.npc, turn.player)
        answering.context.unfinished = None
        if act.intent is Intent.STATEMENT:
            self._weigh(turn, act, answering)
            return
        if act.intent is Intent.INSULT:
            offend(self._world, turn.player, "insulted", turn.npc)
        if act.intent is Intent.MORE and not act.mentions and act.asks != "who":
            act = answering.context.half_answered or act
        answer = answer_to(answering, act)
        if (answer.at_a_loss or not act.is_question) and self._rule_answers(turn):
            return
        if answer.at_a_loss and self.do_business(turn.player, turn.npc, True):
            return  # it is most likely about the quest, of which minds know nothing
        _remember(answering.context, act, answer)
        is_aloud = turn.manner is Manner.TALK
        was_telling = turn.manner is Manner.TELL and not act.is_question
        if is_aloud and self._model.has_model and answer.at_a_loss and _is_small_talk(act):
            self._reply_with_model(turn, answer, settled="")
        elif (act.problem and not answer.understood) or (was_telling and answer.at_a_loss):
            self._deliver(turn, answer, answer.text)
            self._explain(turn.player, act.problem or reading.NO_DEED, was_telling)
        elif is_aloud:
            self._reply_with_model(turn, answer, settled=answer.text)
        else:
            self._deliver(turn, answer, answer.text)

    def _weigh(self, turn: Turn, act: Act, answering: Answering) -> None:
        """Take a statement in, or else say what is unclear about it."""
        try:
            self.take_statement(self._world, turn.player, turn.npc, act)
        except Unclear as unclear:
            answering.add(unclear.occasion, **unclear.slots)
            answering.context.unfinished = unclear.unfinished
            speak(self._world, turn.npc, answering.answer.text, turn.player, private=True)
            if unclear.unfinished is None:
                self._explain(turn.player, unclear.reason, turn.manner is Manner.TELL)

    def _open(self, player: Entity, npc: Entity) -> None:
        answering = self.answering(npc, player)
        if answering.attitude() in COLD and self.plead(player, npc):
            return  # one who wants a favour keeps their opinion to themselves
        greeting = answering.greet()
        self._deliver(Turn(player, npc), greeting, greeting.text)
        if self.plead(player, npc):
            return
        topics = ["news", "work"]
        if npc.has(realm.ShopComponent):
            topics.append("wares")
        topics += [keys.partition(",")[0] for keys in self._world.resource(Phrasebook).speaker(npc).topics]
        prompt = f"You can ask about {listing([*topics, 'any person or place'], 'or')}."
        if not self._prompted.get((player.id, prompt)):
            self._prompted.put((player.id, prompt), True)
            self._hint(player, prompt)

    # Saying

    def speak_first(self, npc: Entity, player: Entity, answer: Answer) -> None:
        self._stop_waiting(player)
        if answer.beliefs:
            self.note_story(npc, player, answer.beliefs[0].claim)
        self._reply_with_model(Turn(player, npc), answer, answer.text, cue=f"{realm.name_of(player)} has just come in.")

    def _reply_with_model(self, turn: Turn, answer: Answer, settled: str, cue: str = "") -> None:
        """Give an answer, coloured by the model if there is one. The model may replace all but the `settled` words."""
        thread = self.context(turn.npc, turn.player)
        room_id = realm.room_id_of(turn.npc)

        def finish(text: str) -> None:
            if realm.room_id_of(turn.player) != room_id or not (turn.npc.world and realm.room_id_of(turn.npc)):
                return
            self._deliver(turn, answer, text)
            if turn.words and self._model.has_model:
                exchange = (turn.words[: reading.MOST_CHARACTERS], remark_in(text, answer.text))
                thread.turns = (*thread.turns, exchange)[-TURNS_REMEMBERED:]

        scene = Scene(turn.npc, turn.player, cue, turn.words, settled, answer.beliefs, thread.turns)
        self._model.word(scene, answer.text, self._wait_for_model(turn.player, finish, answer.text))

    def _wait_for_model(self, player: Entity, finish: Callable[[str], None], plain: str) -> Callable[[str], None]:
        """What to call with the model's words. `finish` gets those, or else `plain` if the player speaks first."""
        go_on = self._waiting.put(player.id, partial(finish, plain))

        def answered(text: str) -> None:
            if self._waiting.get(player.id) is go_on:
                self._waiting.put(player.id, None)
                finish(text)

        return answered

    def _stop_waiting(self, player: Entity) -> None:
        """Answers come in order: one that still waits on the model is given plain."""
        if go_on := self._waiting.get(player.id):
            self._waiting.put(player.id, None)
            go_on()

    def _deliver(self, turn: Turn, answer: Answer, text: str) -> None:
        """Say an answer, and have what it tells reach the player's mind."""
        world = self._world
        npc = turn.npc
        player = turn.player
        can_speak_up = realm.room_id_of(npc) == realm.room_id_of(player) and realm.is_awake(npc)
        is_aloud = turn.manner is Manner.TALK and can_speak_up and not (answer.beliefs or answer.is_testimony)
        speak(world, npc, text, player, private=not is_aloud)
        for belief in answer.beliefs:
            minds.tell(world, npc.id, player.id, belief.claim)
        for lesson in answer.lessons:
            lesson()
        thread = self.context(npc, player)
        thread.said = (*thread.said, *(belief.claim.id for belief in answer.beliefs))[-CLAIMS_REMEMBERED:]

    def _explain(self, player: Entity, reason: str, was_telling: bool) -> None:
        """The reason may hold the player's own words, so it is not painted as a hint is."""
        self._world.resource(Audience).tell(player.id, f"({reason})")
        if was_telling:
            self._hint(player, f"Nothing was passed on. {FORMS}")

    def _hint(self, player: Entity, text: str) -> None:
        self._world.resource(Audience).tell(player.id, paint(text, Tone.FAINT))

    # Remembering

    def note_story(self, npc: Entity, player: Entity, claim: Claim) -> None:
        """Make a story what the two are now talking about."""
        context = self.context(npc, player)
        _set_stories(context, [claim])
        context.span = None
        context.question = None
        _put_first(context, [*claim.characters, claim.place])
        context.level = tuple(claim.characters)


def offend(world: World, player: Entity, predicate: str, npc: Entity) -> None:
    """Hard words are a deed, which those in the room witness and pass on."""
    room_id = realm.require_awake(player).room_id
    world.resource(minds.KnowledgeObservationSystem).observe(player.id, predicate, npc.id, room_id)


def _remember(context: Context, act: Act, answer: Answer) -> None:
    """What the answer names comes first, then what the question named, and then the rest of any story."""
    claims = [belief.claim for belief in answer.beliefs]
    asked_about = [mention.first() for mention in (act.about, *act.mentions) if mention]
    in_stories = [part for claim in claims for part in (*claim.characters, claim.place)]
    _put_first(context, [*answer.cast, *asked_about, *in_stories])
    context.half_answered = act if answer.has_more else None
    if claims:
        _set_stories(context, claims)
    elif act.deed and act.intent is Intent.DEED and act.deed.predicate != minds.WAS_AT:
        if not act.about:
            context.claims = ()
        context.deed = act.deed
        context.is_blameless = False
    elif act.intent not in _KEEP_THE_SUBJECT and act.intent not in _ABOUT_THE_STORY:
        context.claims = ()
    if act.intent not in _KEEP_THE_SUBJECT:
        context.question = act
        context.level = ()


def _set_stories(context: Context, claims: list[Claim]) -> None:
    context.claims = tuple(claim.id for claim in claims)
    context.deed = reading.deed_of(claims[0])
    context.is_blameless = claims[0].valence >= 0 and claims[0].subject != minds.SOMEONE
    context.doer = claims[0].subject
    context.victim = claims[0].victim


def _put_first(context: Context, ids: Iterable[str]) -> None:
    cast = dict.fromkeys(filter(None, (*ids, *context.cast)))
    context.cast = tuple(cast)[:CAST_REMEMBERED]


def _is_small_talk(act: Act) -> bool:
    """Whether it is made only of words that can accuse nobody, so that any harmless reply will do."""
    words = [word for word in act.text.split() if word[0].isalnum()]
    is_chat = bool(act.text) and act.intent is not Intent.NEWS
    return is_chat and all(is_harmless(word) or word in ("favourite", "not") for word in words)
