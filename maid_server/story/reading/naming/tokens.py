"""A typed line as tokens: its spelling mended, its time taken out, its names found and its padding dropped."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from maid_server.engine import Clock, Refusal
from maid_server.story.reading.acts import PERSON, PLACE
from maid_server.story.reading.naming.names import Fit, NameFinder
from maid_server.story.reading.words import TABLES
from maid_server.story.reading.words.lexicon import Lexicon
from maid_server.story.reading.words.patterns import BREAK, Found, Matcher, Token
from maid_server.story.reading.words.spelling import differ_in_doubling, is_english, split, unlikeliness
from maid_server.story.reading.words.times import Span, take_time

MOST_MENDED = 8
"""Past so many slips, the rest of a line is left as it was typed."""
SHORTEST_JOINED = 5
_QUESTION_WORDS = ("who", "what", "where", "how")


@dataclass(slots=True)
class Line:
    typed: str
    text: str
    tokens: list[Token] = field(default_factory=list)
    span: Span | None = None
    bad_time: str = ""
    """Why the time that it gives cannot be used in a claim."""


class Tokeniser:
    """Reads one line. `nearby` holds the ids of what is likeliest to be named."""

    def __init__(self, lexicon: Lexicon, names: NameFinder, nearby: Sequence[str]) -> None:
        self._lexicon = lexicon
        self._names = names
        self._nearby = nearby
        self._mended = 0

    def line(self, typed: str, clock: Clock) -> Line:
        text = " ".join(self._spelled(split(typed)))
        line = Line(typed, text)
        try:
            text, line.span = take_time(text, clock)
        except Refusal as refusal:
            line.bad_time = str(refusal)
        tokens = self._simplified(self._named(text.split()))
        line.tokens = self._without_aside(_tidy_breaks(tokens))
        return line

    # Spelling

    def _spelled(self, words: list[str]) -> list[str]:
        spelled: list[str] = []
        words = self._respaced(words)
        for at, word in enumerate(words):
            if word in TABLES["digits_as_words"] and self._is_not_a_number(words, at):
                spelled.append(TABLES["digits_as_words"][word])
            elif alike := self._name_for(word):
                spelled.append(alike)
            elif spelled and self._is_one_name(spelled[-1], word):
                spelled[-1] += word
            elif self._names.has(word):
                spelled.append(word)
            else:
                for each in self._mend(word):
                    spelled += self._lexicon.spellings.get(each, (each,))
        return spelled

    def _respaced(self, words: list[str]) -> list[str]:
        """Mend a space typed a letter too early or too late: `wh ostole`."""
        for at in range(len(words) - 1):
            first, second = words[at : at + 2]
            if not (first + second).isalpha() or (self._is_word(first) and self._is_word(second)):
                continue
            for pair in ([first + second[0], second[1:]], [first[:-1], first[-1] + second]):
                if all(len(word) > 1 and self._is_known(word) for word in pair):
                    words[at : at + 2] = pair
                    break
        return words

    def _is_word(self, word: str) -> bool:
        return word in self._lexicon.spellings or self._is_known(word) or is_english(word)

    def _is_not_a_number(self, words: list[str], at: int) -> bool:
        """`gave it 2 Ann`, but not `2 wolves` or `at 2`."""
        if at == 0 or words[at - 1] in ("at", "around", "about", "day") or len(words) < 3:
            return False
        following = words[at + 1] if at + 1 < len(words) else "?"
        if following in ("am", "pm", "of", "more") or self._lexicon.key(following) in self._lexicon.lists["money"]:
            return False
        plurals = [word for word in words[at + 1 : at + 3] if word.endswith(("s", "men")) and word != "'s"]
        counts_something = any(self._lexicon.key(word) != word for word in plurals)
        return following in self._lexicon.articles or not (counts_something or self._lexicon.key(words[at - 1]) == "i")

    def _name_for(self, word: str) -> str:
        """The world's own word for what was typed, if that is another: `blacksmith` for `smith`."""
        if word in self._names.town and not self._is_known(word):
            return "town"
        if word not in self._lexicon.alike or self._names.spelling(word):
            return ""
        return next(filter(self._names.has, self._lexicon.alike[word]), "")

    def _is_one_name(self, first: str, second: str) -> bool:
        """`light house`, where the world has a lighthouse."""
        long_enough = min(len(first), len(second)) > 2
        return long_enough and self._names.has(first + second) and not self._names.has(first)

    def _mend(self, word: str) -> list[str]:
        lexicon = self._lexicon
        if not word.isalpha() or word in lexicon.spellings or self._is_known(word):
            return [word]
        if word.endswith("in") and self._is_known(f"{word}g"):
            return [f"{word}g"]
        self._mended += 1
        if self._mended > MOST_MENDED:
            return [word]
        for sound, spelling in TABLES["sounds"].items():
            if sound in word and not is_english(word) and self._is_known(word.replace(sound, spelling)):
                return [word.replace(sound, spelling)]
        if word.startswith(_QUESTION_WORDS) and len(halves := self._parted(word)) > 1:
            return halves
        names = self._names.near(word)
        near = names + lexicon.speller.near(word)
        if is_english(word):
            near = [each for each in near if self._is_likely_slip(word, each, each in names)]
        elif not near:
            return self._names.completions(word) or self._parted(word)
        return [min(near, key=lambda each: unlikeliness(word, each), default=word)]

    def _is_known(self, word: str) -> bool:
        return self._lexicon.has(word) or bool(self._names.spelling(word))

    def _is_likely_slip(self, english: str, meant: str, is_name: bool) -> bool:
        """A real word is a slip only for itself with a letter doubled, or for a name that is no word."""
        return differ_in_doubling(english, meant) or (is_name and len(meant) > 4 and not is_english(meant))

    def _parted(self, word: str) -> list[str]:
        """`whostole` as two words."""
        for cut in range(2, len(word) - 1) if len(word) >= SHORTEST_JOINED else ():
            halves = [word[:cut], word[cut:]]
            if all(map(self._is_known, halves)):
                return halves
        return [word]

    # Names

    def _named(self, words: list[str]) -> list[Token]:
        tokens: list[Token] = []
        at = 0
        while at < len(words):
            if words[at] in self._lexicon.articles and at + 1 < len(words):
                at += 1
                continue
            token, end = self._token(words, at)
            if at > 0 and words[at - 1] in self._lexicon.articles:
                token.article = words[at - 1]
                if token.mention:
                    token.mention.doubtful = False
            tokens.append(token)
            if self._lost_apostrophe(token, words[end - 1]):
                tokens.append(Token("s", "is"))
            at = end
        return tokens

    def _token(self, words: list[str], at: int) -> tuple[Token, int]:
        """The token that begins at a word, and where it ends."""
        lexicon = self._lexicon
        word = words[at]
        if not word[0].isalnum() and word != "'s":
            return Token(word, BREAK), at + 1
        key = lexicon.key(lexicon.spellings.get(word, (word,))[0])
        found = self._names.longest(words, at, self._nearby)
        if found is None:
            return Token(word, key), at + 1
        end, mention, fit = found
        if end > at + 1 or key not in lexicon.keys:
            return Token(mention.text, "", mention), end
        is_grammar = key in lexicon.grammar and not mention.first(PERSON)
        # `the market`, if that is the id of the Market Cross; but not `in the market for bread`
        is_short_for_a_place = word in mention.ids(PLACE) and words[end : end + 1] != ["for"]
        if (fit is Fit.PART and not is_short_for_a_place) or is_grammar:
            return Token(word, key), end
        is_everyday = key in lexicon.grammar or key in lexicon.verbs.keys or key in lexicon.lists["light"]
        is_part_of_name = fit < Fit.WHOLE and bool(mention.first(PERSON))
        mention.doubtful = is_everyday or key in lexicon.kin or key in lexicon.lists["unreal"] or is_part_of_name
        return Token(word, key, mention), end

    def _lost_apostrophe(self, token: Token, last_word: str) -> bool:
        """`the millers son`, `Odiles lantern`. It may only be a plural, and `phrases` drops it if so."""
        mention = token.mention
        if token.key in self._lexicon.kin:
            return last_word == f"{token.key}s"
        return bool(mention and not mention.doubtful and mention.first(PERSON) and last_word == f"{mention.words[-1]}s")

    # Padding

    def _without_aside(self, tokens: list[Token]) -> list[Token]:
        """`Ann, whom I had trusted, has robbed Bo`; `what, in all honesty, do you think`."""
        commas = [at for at, token in enumerate(tokens) if token.key == BREAK]
        for opening, closing in pairwise(commas):
            subject = tokens[opening - 1]
            rest = tokens[closing + 1 :]
            if len(rest) < 2 or closing - opening < 3 or tokens[opening].word != tokens[closing].word:
                continue
            has_verb = rest[0].key in self._lexicon.lists["helper"] or rest[0].key in self._lexicon.verbs.keys
            opens_question = rest[0].key in self._lexicon.lists["helper"] and (rest[1].mention or rest[1].key == "you")
            is_subject = subject.key in self._lexicon.lists["asking"] or (subject.mention and not opens_question)
            if has_verb and is_subject and tokens[opening].word != ".":
                return tokens[:opening] + rest
        return tokens

    def _simplified(self, tokens: list[Token]) -> list[Token]:
        """Put simpler phrases in place of the longest that have one."""
        longest: dict[int, Found[str]] = {}
        for found in self._lexicon.same.search(Matcher(tokens)):
            mention = tokens[found.start].mention
            is_name = mention and found.end == found.start + 1 and not mention.doubtful
            if not is_name and (found.start not in longest or found.end > longest[found.start].end):
                longest[found.start] = found
        simplified: list[Token] = []
        at = 0
        while at < len(tokens):
            if at not in longest or longest[at].end == at:
                simplified.append(tokens[at])
                at += 1
                continue
            simplified += self._lexicon.tokens_of(longest[at].value)
            at = longest[at].end
            was_aside = not simplified or simplified[-1].key == BREAK
            if was_aside and simplified and at < len(tokens) and tokens[at].key == BREAK:
                if [token.word for token in simplified] == ["who", ","]:
                    simplified.pop()  # `who, pray, stole it?`
                at += 1  # the question mark of `can you believe it?` goes with it
        return simplified


def _tidy_breaks(tokens: list[Token]) -> list[Token]:
    """Leave one break between sentences and none before the first. A question mark outranks the others."""
    tidy: list[Token] = []
    for token in tokens:
        if token.key != BREAK or (tidy and tidy[-1].key != BREAK):
            tidy.append(token)
        elif tidy and token.word == "?":
            tidy[-1] = token
    return tidy
