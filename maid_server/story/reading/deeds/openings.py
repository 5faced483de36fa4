"""The part of a clause up to its verb: whoever stands before it, the helpers, and any question word."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from maid_server.story.reading.acts import Mention, Sort
from maid_server.story.reading.words.lexicon import Lexicon
from maid_server.story.reading.words.patterns import BREAK, Token, keys_of, token_at

MOST_HELPERS = 4
BE = frozenset(("is", "was", "been"))
_PRONOUN_PLACES = ("here", "there")


@dataclass(slots=True)
class Opening:
    """A line up to its verb."""

    lead: list[Token]
    """Whoever stands before the verb, with anything of theirs: `Ann 's life`."""
    before: list[Token]
    helpers: list[Token]
    inverted: bool = False
    """A helper stands before the subject, as in a question."""
    set_off: bool = False
    """A comma follows the subject, as when somebody is called on."""
    asked: list[Token] = field(default_factory=list)
    """A question word that belongs after the verb."""
    partner: Mention | None = None
    """`Ann`, in `Ann and Bo are lovers`."""

    @property
    def previous_key(self) -> str:
        return token_at(self.before, len(self.before) - 1).key


class OpeningFinder:
    def __init__(self, lexicon: Lexicon, tokens: list[Token]) -> None:
        self._lists = lexicon.lists
        self._forms = lexicon.verbs.forms
        self._tokens = self._with_at(self._uncleft(_without_doubled_verbs(lexicon, tokens)))

    def openings(self) -> Iterator[tuple[Opening, list[Token]]]:
        """Each way in which a clause may open, with the tokens from its verb on."""
        for at, token in enumerate(self._tokens):
            if token.mention and token.key not in _PRONOUN_PLACES:
                for opening, verb_at in self._openings(at):
                    yield opening, self._tokens[verb_at:]

    def _uncleft(self, tokens: list[Token]) -> list[Token]:
        """`The one who robbed Bo was Ann` and `Ann is the thief who robbed Bo`, as `Ann robbed Bo`."""
        for at, token in enumerate(tokens[1:], 1):
            described = tokens[at - 1]
            is_nameless = described.mention and described.mention.sort in (Sort.SOMEONE, Sort.UNKNOWN)
            is_anybody = described.key in self._lists["rude"] | {"one"} or (is_nameless and described.article)
            is_anybody = is_anybody or described.key == "someone"
            opening = keys_of(tokens[: at - 1])
            if token.key in ("who", "that") and opening[-2:] == ["was", "not"] and "it" not in opening:
                return [*tokens[: at - 3], Token("it", "it"), *tokens[at - 3 :]]  # `wasn't Ann that did it`
            if token.key not in ("who", "that") or not is_anybody:
                continue
            before = tokens[: at - 1]
            deed = tokens[at + 1 :]
            if len(before) > 1 and before[-1].key in BE and before[-2].mention:
                return before[:-1] + deed
            if len(before) == 2 and before[0].key in BE and before[1].mention:
                return [Token("did", "do"), before[1], *deed]  # `is Ann the one who robbed Bo?`
            for be_at in range(len(deed) - 2, 0, -1):
                named = deed[be_at + 1 : be_at + 3]
                denial = [each for each in named[:1] if each.key == "not"]
                doer = named[len(denial) :][:1]
                if deed[be_at].key in BE and doer and doer[0].person:
                    return before + doer + denial + deed[:be_at] + deed[be_at + 2 + len(denial) :]
        return tokens

    def _with_at(self, tokens: list[Token]) -> list[Token]:
        """`here` as `at here`."""
        spelled: list[Token] = []
        for token in tokens:
            is_place = token.key in _PRONOUN_PLACES and token.mention
            if is_place and not (spelled and spelled[-1].key in self._lists["preposition"]):
                spelled.append(Token("at", "at"))
            spelled.append(token)
        return spelled

    def _openings(self, at: int) -> Iterator[tuple[Opening, int]]:
        """Each way in which a clause may open with the name at `at`, and where its verb would then be."""
        tokens = self._tokens
        ends = [at + 1]
        if at + 2 < len(tokens) and tokens[at + 1].word in ("he", "she") and tokens[at].key == "":
            return  # `Ann she stole it` is read from the pronoun
        if at + 2 < len(tokens) and tokens[at + 1].key == "is" and tokens[at + 2].key in self._lists["owned"]:
            ends.append(at + 3)
        if at + 2 < len(tokens) and tokens[at + 1].word == ",":  # `the smith, who robbed me`, `Ann, the smith, lied`
            ends.append(at + 2)
        for end in ends:
            lead = [token for token in tokens[at:end] if token.key != BREAK]
            is_cleft = any(token.key == "it" for token in tokens[max(0, at - 4) : at])  # `it was Ann who`
            if is_cleft and end < len(tokens) and tokens[end].key in ("who", "that"):
                end += 1
            for verb_at in range(end, min(end + MOST_HELPERS + 1, len(tokens))):
                if tokens[verb_at].key in self._forms or (verb_at > end and tokens[verb_at].mention):
                    opening = self._opening(lead, tokens[:at], tokens[end:verb_at])
                    opening.set_off = tokens[end - 1].key == BREAK
                    yield opening, verb_at
                if not self._is_helper(tokens[verb_at]) and not self._leads_to_verb(verb_at):
                    break
        yield from self._second_verbs(at)

    def _second_verbs(self, at: int) -> Iterator[tuple[Opening, int]]:
        """`Ann broke in and stole it`. What she did first is kept among the words before the clause."""
        tokens = self._tokens
        first_verb = token_at(tokens, at + 1)
        is_past = first_verb.word.endswith("ed") or first_verb.key in self._lists["moving"]
        if not is_past or any(token.mention and token.mention.sort is Sort.NAME for token in tokens[:at]):
            return
        for verb_at in range(at + 3, len(tokens)):
            if tokens[verb_at - 1].key == "and" and tokens[verb_at].key in self._forms:
                before = [*tokens[:at], *tokens[at + 1 : verb_at - 1], Token(",", BREAK)]
                yield Opening([tokens[at]], before, []), verb_at

    def _leads_to_verb(self, at: int) -> bool:
        """`Ann no steal it`; `Ann was seen stealing it`."""
        token = self._tokens[at]
        following = token_at(self._tokens, at + 1).word
        was_seen = token.key in self._lists["seeing"] and self._tokens[at - 1].key in BE and following.endswith("ing")
        return was_seen or token.key == "no"

    def _is_helper(self, token: Token) -> bool:
        return token.key in self._lists["helper"] or token.key in self._lists["modal"]

    def _opening(self, lead: list[Token], before: list[Token], helpers: list[Token]) -> Opening:
        opening = Opening(lead, list(before), list(helpers))
        before = opening.before
        if len(before) > 1 and before[-1].key == "and" and before[-2].mention:
            opening.partner = before[-2].mention
            del before[-2:]
        if len(before) > 1 and before[-1].key == "there" and before[-2].key in BE:
            before.pop()
        start = len(before)
        while start and self._is_helper(before[start - 1]):
            start -= 1
        is_cleft = start and before[start - 1].key in ("it", "that")
        follows_noun = 0 < start < len(before) and before[start].key in BE and _is_common_noun(before[start - 1])
        if start < len(before) and not (is_cleft or follows_noun):
            opening.helpers = before[start:] + opening.helpers
            # `Never did Ann steal it` and `no way did she` ask nothing.
            is_flourish = before[start].key == "not" or keys_of(before[:start][-2:]) == ["no", "way"]
            opening.inverted = not is_flourish and not (start and before[start - 1].key == "there")
            del before[start:]
        self._take_question_word(opening)
        return opening

    def _take_question_word(self, opening: Opening) -> None:
        before = opening.before
        start = len(before) - 1
        if start > 0 and before[start].key == "else":
            start -= 1
        elif start > 1 and before[start - 1].key == "is" and before[start].key in self._lists["owned"]:
            start -= 2
        mention = token_at(before, start).mention
        if mention is None or (mention.owner or mention).sort is not Sort.ASKED:
            return
        if start and before[start - 1].key in ("to", "from", "with", "by") and opening.inverted:
            start -= 1
        opening.asked = [token for token in before[start:] if token.key != "else"]
        del before[start:]


def _without_doubled_verbs(lexicon: Lexicon, tokens: list[Token]) -> list[Token]:
    """`ransacked and plundered` is one deed."""
    senses = lexicon.verbs.whole_verbs
    for at in range(len(tokens) - 2):
        first, joint, second = tokens[at : at + 3]
        if joint.key == "and" and senses.get(first.key, set()) & senses.get(second.key, set()):
            return tokens[: at + 1] + tokens[at + 3 :]
    return tokens


def _is_common_noun(token: Token) -> bool:
    """As in `my belief is that Ann stole it`, where `is` opens no question."""
    mention = token.mention
    return mention is not None and mention.sort is Sort.UNKNOWN and bool(token.article or mention.owner)
