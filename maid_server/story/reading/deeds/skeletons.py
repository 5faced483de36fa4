"""Reading a deed from the bones of a sentence, when no form fits it word for word.

`I was most foully cheated by Ann` and `Ann said lies to Bo` each have one word that points at a predicate, and enough
names around it. Their order and a `by` give the roles. Words that are not known are passed over only where they cannot
turn the sense: between the doer and the verb, but not between the verb and its object (`stole a kiss from Bo`).
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from maid_server import minds
from maid_server.story.reading.acts import OBJECT, OTHER, PERSON, PLACE, SUBJECT, Deed, Mention, Sort
from maid_server.story.reading.deeds.clauses import Clause
from maid_server.story.reading.words.lexicon import Lexicon
from maid_server.story.reading.words.patterns import BREAK, Matcher, Pattern, Slot, Token, last_part, token_at
from maid_server.story.reading.words.spelling import is_english
from maid_server.story.reading.words.verbs import Form, Source

NOWHERE = -1
LONGEST_GAP = 8
LONGEST_NEGATION = 5
_BE = ("is", "was", "been", "get")
_NEGATIONS = ("not", "no", "innocent", "blameless", "nothing")
_SLIP_FOR_NOT = re.compile(r"n\w{1,3}")
_BEFORE_AN_OBJECT = ("to", "at", "on", "of", "against", "with")


@dataclass(frozen=True, slots=True)
class Signal:
    """Words that point at a predicate."""

    start: int
    end: int
    predicates: tuple[str, ...]
    is_noun: bool = False


def signals_in(lexicon: Lexicon, tokens: list[Token]) -> list[Signal]:
    """Idioms such as `raised a hand against`, and single words outside them."""
    verbs = lexicon.verbs
    matcher = Matcher(tokens, lambda slot, mention: True)
    signals: list[Signal] = []
    for at, token in enumerate(tokens):
        if token.is_sure_name or (signals and at < signals[-1].end):
            continue
        idioms = [
            (end, form.rule.predicate_id)
            for form in verbs.forms.get(token.key, ())
            if token.key and form.lead == SUBJECT and not (form.needs_be or form.of_beasts or form.rule.whereabouts)
            for end, _ in matcher.matches(_plain_start(lexicon, form.pattern), at)
            if end > at + 1
        ]
        if idioms:
            longest = max(end for end, _ in idioms)
            signals.append(Signal(at, longest, tuple(each for end, each in idioms if end == longest)))
        elif token.key in verbs.meanings:
            is_noun = bool(token.article) or token.key not in verbs.whole_verbs
            signals.append(Signal(at, at + 1, verbs.meanings[token.key], is_noun))
    return signals


def _plain_start(lexicon: Lexicon, pattern: Pattern) -> Pattern:
    """The words of a form up to its object, if it has only words there and they are more than `go at`."""
    words = tuple(element for element in pattern if isinstance(element, frozenset))
    has_inner_slot = any(isinstance(element, Slot) for element in pattern[:-1])
    if has_inner_slot or pattern[: len(words)] != words:
        return ()
    is_telling = len(words) > 2 or any(not keys <= lexicon.grammar for keys in words[1:])
    if not is_telling:
        return ()
    return words


class Skeleton:
    """One line, read for a statement."""

    def __init__(self, lexicon: Lexicon, tokens: list[Token]) -> None:
        self._lexicon = lexicon
        self._lists = lexicon.lists
        self._tokens = tokens

    def clause(self) -> Clause | None:
        """The one deed that the line can be read to tell, or None if there are none or several."""
        found = [
            clause
            for signal in signals_in(self._lexicon, self._tokens)
            if signal.end > signal.start + 1 or self._tokens[signal.start].key not in self._lists["vague"]
            for clause in list(self._clauses(signal))[:1]
        ]
        if len({(clause.deed.predicate, clause.deed.true) for clause in found}) != 1:
            return None
        return found[0]

    def _clauses(self, signal: Signal) -> Iterator[Clause]:
        lead_at = self._person_before(signal.start)
        if lead_at == NOWHERE:
            return
        for predicate in signal.predicates:
            rule = self._lexicon.verbs.rules[predicate]
            is_plain_deed = rule.phrases and not rule.whereabouts and predicate != minds.IS_REALLY
            whole = self._lexicon.verbs.whole_verbs.get(self._tokens[signal.start].key, {predicate})
            is_its_verb = signal.is_noun or signal.end > signal.start + 1 or predicate in whole
            if is_plain_deed and is_its_verb and (clause := self._read(rule, signal, lead_at)):
                yield clause

    def _read(self, rule: minds.PredicateSpec, signal: Signal, lead_at: int) -> Clause | None:
        tokens = self._tokens
        lead = tokens[lead_at].mention
        assert lead is not None
        end = self._end_of_clause(signal.end)
        rest = tokens[signal.end : end]
        gap = tokens[lead_at + 1 : signal.start]
        earlier_at = self._person_before(lead_at)
        earlier = token_at(tokens, earlier_at).mention
        link = [token.key for token in tokens[earlier_at + 1 : lead_at]]
        doer = self._agent(rule, rest)
        target = self._target(rule, rest)
        verb = tokens[signal.start]
        if signal.is_noun and verb.word.endswith("ed") and (target := self._after_preposition(rule, verb, rest)):
            signal = replace(signal, is_noun=False)
        if doer and rule.object == PERSON and (signal.is_noun or any(token.key in _BE for token in gap)):
            parts = {SUBJECT: doer, OBJECT: lead}
        elif earlier and link == ["and"] and rule.predicate_id in self._lexicon.verbs.mutual:
            parts = {SUBJECT: earlier, OBJECT: lead}
            lead_at = earlier_at
        elif earlier and signal.is_noun and self._is_doing(link) and not target:
            parts = {SUBJECT: earlier, OBJECT: lead}  # `Ann told Bo a great lie`
            gap = tokens[earlier_at + 1 : lead_at] + gap
            lead_at = earlier_at
        elif target and not doer and self._is_active(signal, gap):
            parts = {SUBJECT: lead, OBJECT: target}
        else:
            return None
        if not parts[OBJECT].first(rule.object) or not self._is_harmless(gap):
            return None
        left = self._take_adjuncts(rule, rest, parts)
        negations = sum(token.key in _NEGATIONS for token in last_part(gap))
        if negations > 1:
            return None
        deed = Deed(rule.predicate_id, parts, true=not negations)
        helpers = [token for token in last_part(gap) if token.key not in _NEGATIONS]
        form = Form(rule, (), Source.BUILT_IN, needs_be=signal.is_noun)
        after = left + tokens[end:]
        return Clause(deed, form, tokens[:lead_at], after, helpers, tokens[signal.start], 0, False, False, False)

    def _person_before(self, at: int) -> int:
        """The nearest person before a word in its own sentence, passing over `, whom I trusted,`; or NOWHERE."""
        tokens = self._tokens
        commas = [each for each in range(at) if tokens[each].key == BREAK]
        if len(commas) > 1 and not any(_is_person(token) for token in tokens[commas[-1] : at]):
            opening, closing = commas[-2:]
            if opening and tokens[opening].word == tokens[closing].word and _is_person(tokens[opening - 1]):
                return opening - 1
        for each in range(at - 1, max(-1, at - 2 - LONGEST_GAP), -1):
            if tokens[each].key == BREAK:
                break
            if _is_person(tokens[each]):
                return each
        return NOWHERE

    def _end_of_clause(self, at: int) -> int:
        for each in range(at, len(self._tokens)):
            if self._tokens[each].key in (BREAK, "and", "but", "because", "when", "while", "after", "before", "since"):
                return each
        return len(self._tokens)

    def _agent(self, rule: minds.PredicateSpec, rest: list[Token]) -> Mention | None:
        """The `by Ann` of a passive. Some say `from Ann`."""
        for at, token in enumerate(rest[:-1]):
            is_marker = token.key == "by" or (at == 0 and token.key == "from" and not rule.other_word)
            if is_marker and _is_person(rest[at + 1]):
                return rest[at + 1].mention
        return None

    def _target(self, rule: minds.PredicateSpec, rest: list[Token]) -> Mention | None:
        for at, token in enumerate(rest[:2]):
            if token_at(rest, at + 1).key == "is":
                break  # `stole my heart`
            if token.mention and token.mention.first(rule.object) and not token.mention.doubtful:
                return token.mention
            if token.key not in _BEFORE_AN_OBJECT:
                break
        return None

    def _after_preposition(self, rule: minds.PredicateSpec, verb: Token, rest: list[Token]) -> Mention | None:
        """`lied without a blush to Bo`, where the verb and its preposition have come apart."""
        forms = (form for form in self._lexicon.verbs.forms.get(verb.key, ()) if form.rule is rule)
        wanted = [form.pattern[1] for form in forms if len(form.pattern) == 3 and form.pattern[2] == Slot(OBJECT)]
        for preposition, token in pairwise(rest):
            if _is_person(token) and any(isinstance(keys, frozenset) and preposition.key in keys for keys in wanted):
                return token.mention
        return None

    def _is_active(self, signal: Signal, gap: list[Token]) -> bool:
        keys = [token.key for token in last_part(gap)]
        if signal.is_noun:
            return self._is_doing(keys)
        verb = self._tokens[signal.start]
        if keys and keys[-1] in self._lists["preposition"] and keys[-1] != "in":  # `to rob`, `of robbing`
            return not self._lists["owning_up"].isdisjoint(keys)
        is_participle = verb.word != verb.key and not verb.word.endswith("ing")
        return not (is_participle and any(key in _BE for key in keys))

    def _is_doing(self, keys: list[str]) -> bool:
        """Whether the words before a noun such as `theft` make it the subject's own."""
        doing = self._lists["doing"] | self._lists["owning_up"]
        return not doing.isdisjoint(keys) and self._lists["watching"].isdisjoint(keys)

    def _is_harmless(self, gap: list[Token]) -> bool:
        """Nothing between the doer and the deed may be another doer: `Ann's dog bit Bo`."""
        words = last_part(gap)
        keys = [token.key for token in words]
        if "to" in keys and self._lists["owning_up"].isdisjoint(keys):
            return False  # `deserves to be robbed`
        if words and words[0].word in ("'s", "s") and len(words) > 1 and words[1].key not in self._lexicon.grammar:
            return False
        for token in words:
            if token.key not in _NEGATIONS and _SLIP_FOR_NOT.fullmatch(token.word):
                return False
            if token.mention and token.mention.sort is Sort.UNKNOWN and not all(map(_is_sound, token.mention.words)):
                return False
            is_other = token.mention and (token.mention.kinds or token.mention.is_open) and not token.mention.doubtful
            if is_other or token.key in self._lists["watching"] or token.key in ("who", "that", "which", "and"):
                return False
        return True

    def _take_adjuncts(self, rule: minds.PredicateSpec, rest: list[Token], parts: dict[str, Mention]) -> list[Token]:
        """Put a place and a third party among the parts. Gives the words after the last part."""
        last = -1
        for at, token in enumerate(rest):
            mention = token.mention
            marker = token_at(rest, at - 1).key
            if mention and rule.other_word and marker == rule.other_word and mention.first(PERSON):
                parts.setdefault(OTHER, mention)
            elif mention and marker in self._lists["where"] and mention.first(PLACE) and rule.object != PLACE:
                parts.setdefault(PLACE, mention)
            if any(mention is each for each in parts.values()):
                last = at
        return rest[last + 1 :]


def _is_sound(word: str) -> bool:
    """Whether a strange word is surely not a slip for `not` or `never`."""
    return len(word) > LONGEST_NEGATION and is_english(word)


def _is_person(token: Token) -> bool:
    mention = token.mention
    return mention is not None and bool(mention.first(PERSON)) and not mention.doubtful
