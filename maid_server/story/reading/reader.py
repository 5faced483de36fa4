"""The reader of one world. In a line of several sentences, it looks for the one that is the question."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from maid_server import minds, realm
from maid_server.authoring import ContentChangedEvent
from maid_server.engine import Entity, Recent, World
from maid_server.story.reading.acts import Act, Context, Intent, Manner, Sort
from maid_server.story.reading.choosing.choice import meaning_of
from maid_server.story.reading.choosing.deed_acts import statement_with_doer_last
from maid_server.story.reading.choosing.follow_ups import completed, in_context
from maid_server.story.reading.choosing.sentence import Sentence
from maid_server.story.reading.deeds.statements import is_taken_back
from maid_server.story.reading.naming.names import NameFinder
from maid_server.story.reading.naming.phrases import Phraser
from maid_server.story.reading.naming.pronouns import Pronouns
from maid_server.story.reading.naming.tokens import Tokeniser
from maid_server.story.reading.words.language import language_of
from maid_server.story.reading.words.lexicon import Lexicon, lexicon_for
from maid_server.story.reading.words.patterns import BREAK, Token

MOST_CHARACTERS = 400
MOST_WORDS = 70
MOST_NEARBY = 20
MOST_QUESTIONS = 3


class Reader:
    """Reads lines for one world, and follows changes to its content."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._names = NameFinder(world)
        self._index = world.resource(realm.Names)
        self._familiar: Recent[tuple[str, Manner, int], Act] = Recent()
        """Lines such as `about news`, which mean the same from anybody until a new word becomes a name."""
        self._lexicon: Lexicon | None = None
        world.events.subscribe(ContentChangedEvent, self._forget)

    @property
    def lexicon(self) -> Lexicon:
        if self._lexicon is None:
            language = language_of(self._world)
            self._lexicon = lexicon_for(language, self._world.resource(minds.KnowledgeManager).predicates.values())
            self._names.declare(language.talked_of)
        return self._lexicon

    def preparation(self) -> Callable[[], object]:
        """The slow part of the first reading. It touches nothing of the world, so another thread may run it."""
        predicates = self._world.resource(minds.KnowledgeManager).predicates
        return partial(lexicon_for, language_of(self._world), tuple(predicates.values()))

    def read(self, speaker: Entity, hearer: Entity, text: str, manner: Manner, context: Context | None = None) -> Act:
        """What `speaker` means by a line said to `hearer`."""
        if len(text) > MOST_CHARACTERS or len(text.split()) > MOST_WORDS:
            return Act(Intent.UNREAD, problem=f"Keep it to {MOST_WORDS} words and {MOST_CHARACTERS} letters.")
        world = self._world
        lexicon = self.lexicon
        context = context or Context()
        key = (text, manner, self._index.words_added)
        if context.unfinished is None and (familiar := self._familiar.get(key)):
            return in_context(replace(familiar), context)
        nearby = [*context.cast, *self._at_hand(speaker, hearer)]
        line = Tokeniser(lexicon, self._names, nearby).line(text, world.clock)
        pronouns = Pronouns(world, lexicon, self._names, speaker, hearer, context, manner)
        line.tokens = Phraser(pronouns).phrased(line.tokens)
        if finished := completed(lexicon, line.tokens, context):
            return finished
        act = self._meaning_of(Sentence(lexicon, line, manner, realm.seen_id(speaker), hearer.id))
        has_names = any(token.mention for token in line.tokens) or any(map(self._names.spelling, line.text.split()))
        if not (has_names or line.span or line.bad_time):
            self._familiar.put(key, replace(act))
        return in_context(act, context)

    def predicates_for(self, word: str) -> tuple[str, ...]:
        """The predicates that a verb or a noun may point at: `defeated`, for `murder`."""
        return self.lexicon.verbs.meanings.get(self.lexicon.key(word), ())

    def _meaning_of(self, whole: Sentence) -> Act:
        if statement := statement_with_doer_last(self._world, whole):
            return statement
        for tokens in _questions_in(self.lexicon, whole.line.tokens):
            act = meaning_of(self._world, whole.with_tokens(tokens))
            is_only_deed = bool(act.deed or act.predicates) and act.is_question and not whole.mentions
            if _stands_alone(act) or is_only_deed:
                return replace(act, addressed=whole.addressed)
        return meaning_of(self._world, whole)

    def _at_hand(self, speaker: Entity, hearer: Entity) -> Iterator[str]:
        places = self._world.resource(realm.Places)
        room_id = realm.room_id_of(speaker) or ""
        yield hearer.id
        for body in islice(places.bodies_in(room_id), MOST_NEARBY):
            yield realm.seen_id(body, speaker)
        for holder in (speaker.id, hearer.id, room_id):
            yield from islice(places.things.get(holder, ()), MOST_NEARBY)

    def _forget(self, event: ContentChangedEvent) -> None:
        self._lexicon = None
        self._familiar = Recent()


def _questions_in(lexicon: Lexicon, tokens: list[Token]) -> list[list[Token]]:
    """In a line of several parts, those that are questions, the last first. The rest is usually only a lead-in."""
    starts = [0] + [at + 1 for at, token in enumerate(tokens[:-1]) if token.key == BREAK]
    if len(starts) == 1:
        return []
    openers = lexicon.lists["asking"] | lexicon.lists["modal"] | {"is", "was", "do", "have", "tell", "any", "anyone"}
    questions = []
    for start in starts:
        stops = (at + 1 for at in range(start, len(tokens)) if tokens[at].key == BREAK and tokens[at].word != ",")
        sentence = tokens[start : next(stops, len(tokens))]
        if is_taken_back(lexicon, tokens[start + len(sentence) :]):
            continue  # `Ann robbed Bo? Never happened.`
        words = [token for token in sentence if token.key not in ("and", "but", "so")]
        if 0 < len(sentence) < len(tokens) and words and (words[0].key in openers or sentence[-1].word == "?"):
            questions.append(sentence)
    return questions[::-1][:MOST_QUESTIONS]


def _stands_alone(act: Act) -> bool:
    """Whether one sentence of a line is a whole question, so that the others are not needed."""
    if not act.is_question or act.intent in (Intent.UNREAD, Intent.REQUEST, Intent.MOOD, Intent.ADVICE, Intent.MORE):
        return False
    if act.intent is Intent.TRAIT and not act.words:
        return False
    if act.intent in (Intent.NEWS, Intent.FRIENDS, Intent.ENEMIES, Intent.WHEREABOUTS, Intent.TRAIT, Intent.TIME):
        return True
    named = [mention for mention in act.mentions if mention.sort is Sort.NAME]
    if act.intent in (Intent.DETAIL, Intent.TOPIC, Intent.BLAME):
        return bool(named)
    return bool(act.mentions)
