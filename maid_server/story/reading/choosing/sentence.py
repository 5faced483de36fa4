"""One line, or one sentence of it, made ready for choosing a reading: what it names and whether it asks."""

from dataclasses import replace
from itertools import pairwise

from maid_server import minds
from maid_server.story.reading.acts import PERSON, THING, Act, Intent, Manner, Mention, Sort
from maid_server.story.reading.naming.tokens import Line
from maid_server.story.reading.words.lexicon import Lexicon
from maid_server.story.reading.words.patterns import BREAK, Found, Matcher, Token, keys_of, token_at
from maid_server.story.reading.words.slots import fills

_BEFORE_A_CALL = (BREAK, "hi", "hello", "hey", "so", "well", "thank", "morning")


class Sentence:
    def __init__(self, lexicon: Lexicon, line: Line, manner: Manner, speaker_id: str, hearer_id: str) -> None:
        self.lexicon = lexicon
        self.lists = lexicon.lists
        self.line = line
        self.manner = manner
        self.speaker_id = speaker_id
        self.hearer_id = hearer_id
        spoken = [token for at, token in enumerate(line.tokens) if not self._only_calls_hearer(at)]
        self.addressed = len(spoken) < len(line.tokens)
        self.tokens = self._without_openers(spoken)
        self.keys = set(keys_of(self.tokens))
        self.matcher = Matcher(self.tokens, _fills_phrasing, self.lists["closer"])
        self.is_question = self._looks_like_a_question()
        self.mentions = [token.mention for token in self.tokens if token.mention and _is_third_party(token)]
        """Those that surely name or point at something, the two who are talking aside."""

    def act(self, intent: Intent) -> Act:
        """An act with all the parts that do not depend on what kind it is."""
        lexicon = self.lexicon
        words = [word for token in self.tokens if token.key not in lexicon.grammar for word in _words_of(token)]
        question_words = self.lists["asking"] - {"whether", "which"}
        asking = (token.key for token in self.tokens if token.key in question_words)
        kin = (lexicon.kin[token.key] for token in self.tokens if token.key in lexicon.kin)
        pointing = self.keys & lexicon.verbs.meanings.keys()
        return Act(
            intent,
            self.line.text,
            typed=self.line.typed,
            mentions=self.mentions,
            owners=[each.owner for each in self.unknowns() if each.owner and each.owner.sort is Sort.NAME],
            doer=self._doer(),
            asks=next(asking, ""),
            span=self.line.span,
            words=tuple(words),
            kin=next(kin, ()),
            is_question=self.is_question,
            is_vague=bool(self.unknowns()) and pointing <= self.lists["vague"] | {"give"},
            denies=self.has_any(*self.lists["denial"]),
            addressed=self.addressed,
        )

    def with_tokens(self, tokens: list[Token]) -> "Sentence":
        """The same line, read from only some of its tokens."""
        line = replace(self.line, tokens=tokens)
        return Sentence(self.lexicon, line, self.manner, self.speaker_id, self.hearer_id)

    def unread(self, problem: str) -> Act:
        return replace(self.act(Intent.UNREAD), problem=self.line.bad_time or problem)

    def has_any(self, *keys: str) -> bool:
        return not self.keys.isdisjoint(keys)

    def has_cue(self, cue: str) -> bool:
        return self.lexicon.has_cue(cue, self.tokens)

    def unknowns(self, start: int = 0) -> list[Mention]:
        """The words, from a token on, that neither the lexicon nor any name has."""
        mentions = (token.mention for token in self.tokens[start:])
        return [each for each in mentions if each and each.is_strange]

    def predicates(self, start: int = 0, end: int = 0) -> tuple[str, ...]:
        """What its verbs and nouns may point at, leaving out the tokens from `start` up to `end`."""
        rules = self.lexicon.verbs.rules
        vague = self.lists["vague"]
        tokens = self.tokens[:start] + self.tokens[end:]
        signals = self.signals(tokens)
        # A word of many senses gives way to a plain one: `hands`, in `where did the bribe change hands?`
        plain = [each for each in signals if each.end > each.start + 1 or tokens[each.start].key not in vague]
        predicates = (each for signal in plain or signals for each in signal.value if not rules[each].routine)
        return tuple(dict.fromkeys(predicates))

    def signals(self, tokens: list[Token]) -> list[Found[tuple[str, ...]]]:
        """What points at predicates: idioms such as `raised a hand against`, and single words outside them."""
        verbs = self.lexicon.verbs
        signals: list[Found[tuple[str, ...]]] = []
        for at, token in enumerate(tokens):
            if token.is_sure_name or (signals and at < signals[-1].end):
                continue
            idioms: dict[int, tuple[str, ...]] = {}
            for pattern, predicate in verbs.idioms.get(token.key, ()):
                for end, _ in Matcher(tokens).matches(pattern, at):
                    idioms[end] = (*idioms.get(end, ()), predicate)
            if idioms:
                signals.append(Found(idioms[max(idioms)], at, max(idioms), {}))
            elif token.key in verbs.meanings:
                signals.append(Found(verbs.meanings[token.key], at, at + 1, {}))
        return signals

    def _doer(self) -> Mention | None:
        """The person between a helper and a verb, as in `who did Ann trounce` and `who is Ann mooning over`."""
        for helper, token, verb in zip(self.tokens, self.tokens[1:], self.tokens[2:], strict=False):
            if not token.person or verb.key in (BREAK, "is"):
                continue
            is_active = verb.word.endswith("ing") or verb.key == "been" or "by" not in self.keys
            if helper.key in ("do", "have", "is", "was") and is_active:
                return token.mention
        return None

    def _only_calls_hearer(self, at: int) -> bool:
        """Whether a token is the hearer's name, used only to call on them."""
        tokens = self.line.tokens
        mention = tokens[at].mention
        if mention is None or mention.sort is not Sort.NAME or self.hearer_id not in mention.kinds:
            return False
        if mention.kin or mention.first(THING) or tokens[at].article:
            return False
        previous = token_at(tokens, at - 1)
        following = token_at(tokens, at + 1)
        verbs = self.lexicon.verbs.keys
        if following.key == BREAK:
            follows_verb = previous.key in verbs or previous.key in ("is", "was", "see")
            needs_object = follows_verb or previous.key in self.lists["preposition"]
            return not needs_object
        if previous.key not in _BEFORE_A_CALL:
            return False
        if following.key in self.lists["helper"] and following.word != "'s":
            opens_question = token_at(tokens, at + 2).mention is not None
            return opens_question and following.key != "get"
        return following.key not in verbs and following.key not in ("is", "not", "and")

    def _without_openers(self, tokens: list[Token]) -> list[Token]:
        """Drop `well` and `so`, but not from `well met` or `so long`, nor if they are all that there is."""
        for at, token in enumerate(tokens):
            following = tokens[at + 1].word if at + 1 < len(tokens) else "."
            is_opener = token.key in self.lists["opener"] and not token.mention
            is_needed = following in ("met", "done", "long", "for", "?", ".", "!")
            if token.key != BREAK and (is_needed or not is_opener):
                return tokens[at:]
        return []

    def _looks_like_a_question(self) -> bool:
        if self.manner is Manner.ASK or self.line.text.startswith("any"):
            return True
        words = [token.word for token in self.tokens]
        is_request = any(pair in (("tell", "me"), ("tell", "what"), ("tell", "if")) for pair in pairwise(words[:3]))
        return "?" in words or is_request or self.has_cue("question")


def _is_third_party(token: Token) -> bool:
    mention = token.mention
    if mention is None or mention.doubtful or token.key in ("i", "you", "here"):
        return False
    return bool(mention.kinds or mention.kin) and minds.COINS not in mention.kinds


def _words_of(token: Token) -> tuple[str, ...]:
    if token.mention and not token.key:
        return token.mention.words
    return (token.word,)


def _fills_phrasing(slot: str, mention: Mention) -> bool:
    if mention.is_open:
        return slot == "money" and fills(slot, mention)
    if slot == PERSON and mention.text in ("it", "that", "this"):
        return mention.text == "it" and mention.kinds.get(mention.first()) == PERSON
    return fills(slot, mention)
