"""Choosing what a line means, from the surest kind of reading to the loosest.

1. A phrasing from asks.yaml that is the whole of the line.
2. A clause in which every name is known: a statement, or a question about a deed.
3. A phrasing from asks.yaml that is part of the line.
4. A clause with a name that the world does not have.
5. A question that only points at a deed: `where did the theft happen?`
6. A hint from asks.yaml, or a bare topic.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice, pairwise

from maid_server import minds, realm
from maid_server.authoring import ContentChangedEvent
from maid_server.engine import Entity, Refusal, World
from maid_server.story.reading import statements
from maid_server.story.reading.acts import PERSON, SUBJECT, THING, Act, Context, Intent, Manner, Mention, Sort
from maid_server.story.reading.clauses import Clause, ClauseFinder, fills
from maid_server.story.reading.follow_ups import completed, in_context
from maid_server.story.reading.language import language_of
from maid_server.story.reading.lexicon import Lexicon, lexicon_for
from maid_server.story.reading.names import NameFinder
from maid_server.story.reading.patterns import BREAK, Found, Matcher, Token
from maid_server.story.reading.phrases import Phraser
from maid_server.story.reading.skeletons import Skeleton, signals_in
from maid_server.story.reading.tokens import Line, Tokeniser

MOST_CHARACTERS = 400
MOST_WORDS = 70
MOST_NEARBY = 20
MOST_QUESTIONS = 3

MANNERS = frozenset(
    (Intent.GREET, Intent.FAREWELL, Intent.THANKS, Intent.APOLOGY, Intent.COMPLIMENT, Intent.INSULT, Intent.AGREEMENT)
)
_YIELD_TO_DEEDS = (Intent.WHO_IS, Intent.JOB, Intent.NEWS, Intent.MORE, Intent.ABOUT_ME, Intent.COMPANY)
"""If one of these is only part of a line that also points at a deed, the line is about the deed."""


class Reader:
    """Reads lines for one world, and follows changes to its content."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._names = NameFinder(world)
        self._lexicon: Lexicon | None = None
        world.events.subscribe(ContentChangedEvent, self._forget)

    @property
    def lexicon(self) -> Lexicon:
        if self._lexicon is None:
            language = language_of(self._world)
            self._lexicon = lexicon_for(language, self._world.resource(minds.KnowledgeManager).predicates.values())
            self._names.declare(language.talked_of)
        return self._lexicon

    def read(self, speaker: Entity, hearer: Entity, text: str, manner: Manner, context: Context | None = None) -> Act:
        """What `speaker` means by a line said to `hearer`."""
        if len(text) > MOST_CHARACTERS or len(text.split()) > MOST_WORDS:
            return Act(Intent.UNREAD, problem=f"Keep it to {MOST_WORDS} words and {MOST_CHARACTERS} letters.")
        world = self._world
        lexicon = self.lexicon
        context = context or Context()
        nearby = [*context.cast, *self._at_hand(speaker, hearer)]
        line = Tokeniser(lexicon, self._names, nearby).line(text, world.clock)
        phraser = Phraser(world, lexicon, self._names, speaker, hearer, context)
        phraser.is_reported = manner is Manner.ASK
        line.tokens = phraser.phrased(line.tokens)
        if finished := completed(line.tokens, context):
            return finished
        whole = _Reading(world, lexicon, line, manner, speaker, hearer)
        for tokens in _questions_in(lexicon, line.tokens):
            act = _Reading(world, lexicon, replace(line, tokens=tokens), manner, speaker, hearer).act()
            if _stands_alone(act):
                act.addressed = whole.addressed
                return in_context(act, tokens, context)
        return in_context(whole.act(), line.tokens, context)

    def predicates_for(self, word: str) -> tuple[str, ...]:
        """The predicates that a verb or a noun may point at: `defeated`, for `murder`."""
        return self.lexicon.verbs.meanings.get(self.lexicon.key(word), ())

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


def _questions_in(lexicon: Lexicon, tokens: list[Token]) -> list[list[Token]]:
    """In a line of several parts, those that are questions, the last first. The rest is usually only a lead-in."""
    openers = lexicon.lists["asking"] | lexicon.lists["modal"] | {"is", "was", "do", "have", "tell", "any", "anyone"}
    starts = [0] + [at + 1 for at, token in enumerate(tokens[:-1]) if token.key == BREAK]
    questions = []
    for start in starts:
        stops = (at + 1 for at in range(start, len(tokens)) if tokens[at].key == BREAK and tokens[at].word != ",")
        sentence = tokens[start : next(stops, len(tokens))]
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


class _Reading:
    """The choice among the readings of one line."""

    def __init__(
        self, world: World, lexicon: Lexicon, line: Line, manner: Manner, speaker: Entity, hearer: Entity
    ) -> None:
        self._world = world
        self._lexicon = lexicon
        self._lists = lexicon.lists
        self._line = line
        self._manner = manner
        self._talking = (realm.seen_id(speaker), hearer.id)
        spoken = self._without_address(line.tokens, hearer)
        self.addressed = len(spoken) < len(line.tokens)
        self._tokens = self._without_openers(spoken)
        self._matcher = Matcher(self._tokens, self._fills, self._lists["closer"])
        self._is_question = self._looks_like_a_question()

    def act(self) -> Act:
        if not self._tokens:
            if "?" in self._line.text and self._line.text[0].isalpha() and not self.addressed:
                return self._act(Intent.DETAIL)  # `really?`
            return self._act(Intent.GREET if self.addressed or self._line.tokens else Intent.AGREEMENT)
        phrasing = self._best(self._lexicon.asks.search(self._matcher))
        if phrasing and self._is_whole(phrasing):
            return self._asked_for(phrasing)
        clauses = self._clauses()
        known = [clause for clause in clauses if not clause.has_unknown]
        deed = self._deed(known[0], known) if known else None
        is_vague = bool(known) and known[0].lacks_object and known[0].verb.key in self._lists["vague"]
        if deed and deed.intent in (Intent.DEED, Intent.DETAIL) and (not phrasing or (deed.mentions and not is_vague)):
            return deed
        is_statement = deed is not None and deed.intent is Intent.STATEMENT
        if deed and is_statement and not known[0].lacks_object:
            return deed
        if (not known or known[0].lacks_object or SUBJECT not in known[0].deed.parts) and (
            statement := self._from_skeleton()
        ):
            return statement
        if phrasing and not is_statement and self._holds_despite_deeds(phrasing, deed):
            return self._asked_for(phrasing)
        if deed:
            return deed
        if clauses and (deed := self._deed_with_unknown(clauses[0])):
            return deed
        return self._loosely()

    # Preparing

    def _without_address(self, tokens: list[Token], hearer: Entity) -> list[Token]:
        """Drop the hearer's name where it only calls on them."""
        kept = []
        for at, token in enumerate(tokens):
            mention = token.mention
            is_hearer = mention and mention.sort is Sort.NAME and not mention.kin and hearer.id in mention.kinds
            if not (is_hearer and self._only_calls(tokens, at)):
                kept.append(token)
        return kept

    def _only_calls(self, tokens: list[Token], at: int) -> bool:
        previous = tokens[at - 1] if at else Token("", BREAK)
        following = tokens[at + 1] if at + 1 < len(tokens) else Token("", BREAK)
        verbs = self._lexicon.verbs.keys
        if tokens[at].article:
            return False
        if following.key == BREAK:
            needs_object = previous.key in self._lists["preposition"] or previous.key in verbs | {"is", "was", "see"}
            return not needs_object
        if previous.key != BREAK and previous.key not in ("hi", "hello", "hey", "so", "well", "thank", "morning"):
            return False
        if following.key in self._lists["helper"] and following.word != "'s":
            return at + 2 < len(tokens) and tokens[at + 2].mention is not None and following.key != "get"
        return following.key not in verbs and following.key not in ("is", "not", "and")

    def _without_openers(self, tokens: list[Token]) -> list[Token]:
        """Drop `well` and `so`, but not from `well met` or `so long`, nor if they are all that there is."""
        for at, token in enumerate(tokens):
            following = tokens[at + 1].word if at + 1 < len(tokens) else "?"
            is_opener = token.key in self._lists["opener"] and not token.mention
            if token.key != BREAK and (not is_opener or following in ("met", "done", "long", "for", "?", ".", "!")):
                return tokens[at:]
        return []

    def _looks_like_a_question(self) -> bool:
        tokens = self._tokens
        ends_in_tag = [token.key for token in tokens[-2:]] in (["do", "you"], ["is", "you"], ["have", "you"])
        if tokens and tokens[0].key in self._lists["enquiring"]:
            return True
        if self._manner is Manner.ASK or self._line.text.startswith("any") or ends_in_tag:
            return True
        for at, token in enumerate(tokens):
            if token.word == "?" or token.key in ("who", "where", "which", "why", "wonder"):
                return True
            opens_question = token.key in (
                "what",
                "when",
                "how",
                "is",
                "was",
                "do",
                "have",
                "any",
                "anyone",
                "can",
                "could",
            )
            if opens_question and self._matcher.starts_sentence(at):
                return True
            if token.word in ("tell", "know", "idea") and any(
                each.key in ("i", "what", "if") for each in tokens[at + 1 : at + 2]
            ):
                return at < 2 or tokens[at + 1].key != "i"
        return False

    # Phrasings

    def _fills(self, slot: str, mention: Mention) -> bool:
        if mention.is_open:
            return slot == "money" and fills(slot, mention)
        if slot == PERSON and mention.text in ("it", "that", "this"):
            return mention.text == "it" and mention.kinds.get(mention.first()) == PERSON
        return fills(slot, mention)

    def _best(self, phrasings: Iterable[Found[Intent]]) -> Found[Intent] | None:
        """The longest phrasing. A real question outranks the manners around it, and a known name an unknown one."""

        def merit(found: Found[Intent]) -> tuple[bool, float]:
            doubts = sum(not each.kinds or each.doubtful for each in found.filled.values())
            return (
                found.value not in MANNERS and found.value is not Intent.REQUEST,
                found.end - found.start - 1.5 * doubts,
            )

        return max(phrasings, key=merit, default=None)

    def _is_whole(self, found: Found[Intent]) -> bool:
        if any(each.sort is Sort.UNKNOWN and each.doubtful for each in found.filled.values()):
            return False
        starts_line = all(token.key == "and" for token in self._tokens[: found.start])
        return starts_line and all(token.key == BREAK for token in self._tokens[found.end :])

    def _holds_despite_deeds(self, found: Found[Intent], refused: Act | None) -> bool:
        outside = self._tokens[: found.start] + self._tokens[found.end :]
        if found.value is Intent.MORE and found.end - found.start < 2:
            return False
        if found.value in MANNERS:
            return not (refused or self._predicates(outside) or self._mentions())
        if (refused or self._predicates(outside)) and not self._is_question and self._mentions():
            return found.value in (Intent.WHERE, Intent.TOPIC, Intent.WARES) or found.start == 0
        return not (found.value in _YIELD_TO_DEEDS and self._predicates(outside))

    def _asked_for(self, found: Found[Intent]) -> Act:
        act = self._act(found.value)
        slots = [mention for slot, mention in found.filled.items() if slot != "money"]
        act.about = next(iter(slots or act.mentions or self._unknowns(found.end)), None)
        if act.about is None and found.value in (Intent.WARES, Intent.WHERE):
            doubtful = (token.mention for token in self._tokens if token.mention and token.mention.doubtful)
            act.about = next((mention for mention in doubtful if mention.kinds), None)
        act.predicates = self._predicates(self._tokens[: found.start] + self._tokens[found.end :])
        act.is_question = found.value not in MANNERS and found.value is not Intent.REQUEST
        if found.value in (Intent.JOB, Intent.TOPIC) and self._tokens[found.end - 1].key == "do":
            is_past = any(token.word in ("did", "done") for token in self._tokens[found.start : found.end])
            act.intent = Intent.TOPIC if is_past else Intent.JOB  # `what did he do`, `what does he do`
        if found.value is Intent.TOPIC and act.about and act.about.first() == self._talking[0]:
            act.intent = Intent.ABOUT_ME
        is_of_others = not any(token.key == "you" for token in self._tokens) and found.start > 0
        if found.value is Intent.OPINION and is_of_others and len(act.mentions) > 1:
            act.intent = Intent.TOPIC  # `what does Ann think of Bo?`
        if found.value is Intent.BLAME:
            act.is_question = self._is_question
            act.predicates = self._predicates(self._tokens)
        if found.value is Intent.NEWS and act.about and (act.mentions or self._follows_about(act.about)):
            act.intent = Intent.TOPIC
        return act

    def _follows_about(self, mention: Mention) -> bool:
        pairs = zip(self._tokens, self._tokens[1:], strict=False)
        return any(token.mention is mention and before.key in ("about", "on") for before, token in pairs)

    # Deeds

    def _clauses(self) -> list[Clause]:
        if self._has_idiom:
            return []
        people = (token.mention.first(PERSON) for token in self._tokens if token.mention)
        beasts = frozenset(each for each in people if each and self._is_beast(each))
        return ClauseFinder(self._lexicon, self._tokens, beasts).clauses()

    @cached_property
    def _has_idiom(self) -> bool:
        return next(self._lexicon.idioms.search(Matcher(self._tokens, _fills_idiom)), None) is not None

    def _from_skeleton(self) -> Act | None:
        if self._manner is Manner.ASK or self._has_idiom:
            return None
        clause = Skeleton(self._lexicon, self._tokens).clause()
        act = self._deed(clause, []) if clause else None
        return act if act and act.intent is Intent.STATEMENT else None

    def _is_beast(self, person_id: str) -> bool:
        entity = self._world.entities.get(person_id)
        return entity is None or realm.kind_of(entity) in (realm.Kind.MONSTER, realm.Kind.ANIMAL)

    def _deed(self, clause: Clause, others: list[Clause]) -> Act:
        """A statement, a question, or an unread line that says why the clause is neither."""
        is_topic = self._manner is Manner.ASK and (
            clause.before or (clause.verb.word.endswith("ing") and not clause.helpers)
        )
        if is_topic or statements.is_asked(self._lexicon, clause):
            return self._question(clause)
        try:
            deed = statements.asserted(self._lexicon, clause, others)
        except Refusal as refusal:
            return self._unread(str(refusal))
        if self._line.bad_time:
            return self._unread(self._line.bad_time)
        return replace(self._act(Intent.STATEMENT), deed=deed, is_question=False)

    def _question(self, clause: Clause) -> Act:
        keys = {token.key for token in (*clause.helpers, *clause.before[-1:], *clause.after)}
        subject = clause.deed.parts.get(SUBJECT)
        is_request = subject and subject.first() in self._talking and not keys.isdisjoint(self._lists["modal"])
        if is_request:
            return self._act(Intent.REQUEST)
        if clause.form.rule.routine and subject and subject.first() == self._talking[0]:
            return self._unread("")  # `how I arrive at the mill?`
        if clause.before and clause.before[-1].key == "let":
            return self._act(Intent.REQUEST)
        if self._is_idle_thought():
            return self._unread(statements.ONLY_THE_PAST)
        if not keys.isdisjoint(("will", "tomorrow", "should")):
            return self._unread("Nobody can say what is still to come.")
        act = replace(self._act(Intent.DEED), deed=clause.deed, is_question=True)
        senses = self._lexicon.verbs.whole_verbs.get(clause.verb.key, set())
        if clause.deed.predicate in senses:
            act.predicates = tuple(sorted(senses))
        is_jumbled = (
            len(clause.after) > 1 and clause.after[0].key in self._lists["preposition"] and clause.after[1].key == "who"
        )
        if is_jumbled or (act.mentions and all(mention.is_open for mention in clause.deed.parts.values())):
            return replace(act, intent=Intent.DETAIL, deed=None, predicates=(clause.deed.predicate,))
        is_open = any(mention.sort is Sort.ASKED for mention in clause.deed.parts.values())
        if act.asks in ("who", "what") and not is_open:
            act.asks = ""
        return act

    def _is_idle_thought(self) -> bool:
        """`Had Ann robbed Bo, she would be rich`; `would that he were dead`."""
        for at, token in enumerate(self._tokens[:-1]):
            if token.key == "would" and self._tokens[at + 1].key != "you":
                if self._line.text.startswith("would that"):
                    return True
                previous = self._tokens[at - 1].key if at else ""
                if previous in ("he", "she", "they", "it"):
                    return True
        return False

    def _deed_with_unknown(self, clause: Clause) -> Act | None:
        """A statement is passed on, to be refused with the reason. A question needs names of the right kinds."""
        act = self._deed(clause, [])
        parts = clause.deed.parts.values()
        if act.intent is Intent.DEED and not any(each.sort is Sort.UNKNOWN and not each.doubtful for each in parts):
            return None
        if act.intent is Intent.DEED and clause.form.needs_be and act.mentions:
            return None  # `is she in the clear?`
        if clause.lacks_object and not act.mentions:
            return None
        is_figure_of_speech = any(each.sort is Sort.UNKNOWN and each.owner for each in parts)  # `whose hand took it`
        has_asked = any(each.sort is Sort.ASKED for each in parts)
        if act.intent is Intent.DEED and act.mentions and act.asks and (is_figure_of_speech or not has_asked):
            return None
        is_only_be = clause.form.needs_be or clause.verb.key in self._lists["light"]
        if is_only_be and any(mention.kinds and mention.sort is Sort.PRONOUN for mention in parts):
            return None
        return act

    # Whatever is left

    def _loosely(self) -> Act:
        predicates = self._predicates(self._tokens)
        mentions = self._mentions()
        unknowns = self._unknowns(0)
        is_unreal = any(token.key in ("will", "tomorrow", "wish", "should", "want") for token in self._tokens)
        is_unreal = is_unreal or self._is_idle_thought()
        wants_name = any(token.key in ("name", "identity", "culprit") for token in self._tokens)
        if predicates and (self._is_question or wants_name) and not is_unreal and (mentions or not unknowns):
            act = self._act(Intent.DETAIL)
            return replace(act, predicates=predicates, about=self._victim(), is_question=True)
        hints = self._lexicon.hints.search(self._matcher)
        if hint := self._best(each for each in hints if self._takes_hint(each, predicates)):
            return self._asked_for(hint)
        is_bare = all(token.mention or token.key in (BREAK, "and") for token in self._tokens)
        if predicates and not self._is_question:
            return self._unread(statements.ONLY_THE_PAST if is_unreal else statements.NO_DEED)
        if self._is_question or (is_bare and not unknowns and mentions):
            return self._topic(mentions, unknowns)
        if mentions:
            return replace(self._act(Intent.REMARK), problem=statements.NO_DEED)
        return self._unread(self._not_known(unknowns))

    def _victim(self) -> Mention | None:
        """The person whom a loose question names after its verb or noun: `the attack on Bo`."""
        rest = self._tokens[signals_in(self._lexicon, self._tokens)[0].start :]
        for previous, token in pairwise(rest):
            if token.mention and token.mention.sort is Sort.NAME and token.mention.first(PERSON):
                return None if previous.key in ("by", "between", "is", "was") else token.mention
        return None

    def _takes_hint(self, hint: Found[Intent], predicates: tuple[str, ...]) -> bool:
        if not all(mention.kinds for mention in hint.filled.values()):
            return False
        if hint.value is Intent.REQUEST:
            first = self._tokens[hint.start]
            if (first.word != first.key and first.key != "i") or any(
                each.key in self._lists["asking"] for each in self._tokens
            ):
                return False
            return self._manner is not Manner.ASK or not self._mentions() or bool(predicates)
        if hint.value in MANNERS:
            return not (predicates or self._mentions()) and (
                hint.value is not Intent.GREET or hint.end > 2 or not self._is_question
            )
        if hint.value in (Intent.FRIENDS, Intent.ENEMIES) and self._mentions():
            return False
        if hint.value is Intent.NEWS and any(token.key in ("where", "when", "why", "who") for token in self._tokens):
            return False
        is_short = len(self._tokens) <= 3 and not self._mentions()
        if hint.value is Intent.WARES and any(mention.first(THING) for mention in self._mentions()):
            is_short = not any(mention.first(PERSON) for mention in self._mentions())
        if hint.value is Intent.OPINION:
            return self._is_question and any(token.key == "you" for token in self._tokens) and bool(self._mentions())
        return self._is_question or is_short

    def _topic(self, mentions: list[Mention], unknowns: list[Mention]) -> Act:
        """A question with no verb that is known. It is about what it names, unless other words may change that."""
        act = replace(self._act(Intent.TOPIC), is_question=True)
        names_only = all(token.mention or token.key in (BREAK, "about", "of", "and", "for") for token in self._tokens)
        is_about_thing = bool(act.asks) and not any(mention.first(PERSON) for mention in mentions)
        if self._is_idle_thought() or any(token.key in ("will", "tomorrow") for token in self._tokens):
            return self._unread("Nobody can say what is still to come.")
        if mentions and (not unknowns or is_about_thing or len(mentions) > 1):
            act.about = mentions[0]
            return act
        if self._manner is Manner.ASK and (
            self._tokens[0].key == "about" or (names_only and not act.asks and not mentions)
        ):
            act.about = next(iter(unknowns), None)
            return act
        return self._unread(self._not_known(unknowns))

    def _not_known(self, unknowns: list[Mention]) -> str:
        return f"The word '{unknowns[0].words[0][:30]}' was not understood." if unknowns else ""

    # Parts of any act

    def _act(self, intent: Intent) -> Act:
        tokens = self._tokens
        grammar = self._lexicon.grammar
        words = [word for token in tokens if token.key not in grammar for word in _words_of(token)]
        asking = (token.key for token in tokens if token.key in self._lists["asking"] - {"whether", "which"})
        kin = (self._lexicon.kin[token.key] for token in tokens if token.key in self._lexicon.kin)
        return Act(
            intent,
            self._line.text,
            typed=self._line.typed,
            mentions=self._mentions(),
            asks=next(asking, ""),
            span=self._line.span,
            words=tuple(words),
            kin=next(kin, ()),
            is_question=self._is_question,
            addressed=self.addressed,
        )

    def _unread(self, problem: str) -> Act:
        return replace(self._act(Intent.UNREAD), problem=self._line.bad_time or problem)

    def _mentions(self) -> list[Mention]:
        """Those that surely name or point at something, the two who are talking aside."""
        found = []
        for token in self._tokens:
            mention = token.mention
            if mention is None or mention.doubtful or token.key in ("i", "you", "here"):
                continue
            if (mention.kinds or mention.kin) and minds.COINS not in mention.kinds:
                found.append(mention)
        return found

    def _unknowns(self, start: int) -> list[Mention]:
        mentions = (token.mention for token in self._tokens[start:])
        return [each for each in mentions if each and each.sort is Sort.UNKNOWN and not each.doubtful]

    def _predicates(self, tokens: list[Token]) -> tuple[str, ...]:
        signals = signals_in(self._lexicon, tokens)
        rules = self._lexicon.verbs.rules
        predicates = (each for signal in signals for each in signal.predicates if not rules[each].routine)
        return tuple(dict.fromkeys(predicates))


def _words_of(token: Token) -> tuple[str, ...]:
    if token.mention and not token.key:
        return token.mention.words
    return (token.word,)


def _fills_idiom(slot: str, mention: Mention) -> bool:
    if mention.sort is Sort.UNKNOWN:
        return slot == "unknown"
    return fills(slot, mention) and not mention.is_open
