"""Who did what to whom: finding the clause in a line that tells of a deed.

Each name is tried as the one before the verb. Helpers after it are passed over, or before it in a question, and then
each form of the next word is matched. Two things are first put back into the plain order, by trying them at each place
after the verb: a question word (`who did Ann rob` as `Ann rob WHO`), and the subject of a passive (`Bo was ripped off
by Ann` as `Ann ripped Bo off`). Every fit has a cost, and the cheapest wins.

This module says what a clause would mean. Whether the line asserts it is for `statements` to judge.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from maid_server import minds
from maid_server.story.reading.acts import ANY, OBJECT, OTHER, PERSON, PLACE, SUBJECT, THING, Deed, Mention, Sort
from maid_server.story.reading.lexicon import Lexicon
from maid_server.story.reading.patterns import BREAK, Filled, Matcher, Token
from maid_server.story.reading.verbs import BOTH, PRESENT, Form

MOST_HELPERS = 4
MOST_MATCHES = 200
"""How many times one line may be matched against a form."""

# What each flaw in a reading costs.
WRONG_KIND = 400
UNKNOWN_NAME = 200
ONLY_THE_SCENE = 100
"""In `she went to the mill and stole a sack`, the news is the theft."""
LEFT_OUT = 25
WORD_BEFORE = 12
WORD_AFTER = 10
OTHER_TENSE = 5

_BE = frozenset(("is", "was", "been"))
_PRONOUN_PLACES = ("here", "there")


@dataclass(slots=True)
class Clause:
    deed: Deed
    form: Form
    before: list[Token]
    """What the line has before the clause."""
    after: list[Token]
    """What it has after the clause, and no part of the deed."""
    helpers: list[Token]
    verb: Token
    cost: int
    inverted: bool
    """A helper stands before the subject, as in a question."""
    set_off: bool
    """A comma follows the subject, as when somebody is called on."""
    has_unknown: bool
    """Its subject or object names nothing, or nothing of the right kind."""

    @property
    def lacks_object(self) -> bool:
        return OBJECT not in self.deed.parts and self.form.rule.object != "none"


@dataclass(slots=True)
class _Opening:
    """A line up to its verb."""

    lead: list[Token]
    """Whoever stands before the verb, with anything of theirs: `Ann 's life`."""
    before: list[Token]
    helpers: list[Token]
    inverted: bool = False
    set_off: bool = False
    asked: list[Token] = field(default_factory=list)
    """A question word that belongs after the verb."""
    partner: Mention | None = None
    """`Ann`, in `Ann and Bo are lovers`."""


class ClauseFinder:
    def __init__(self, lexicon: Lexicon, tokens: list[Token], beasts: frozenset[str]) -> None:
        self._lists = lexicon.lists
        self._forms = lexicon.verbs.forms
        self._past_as_written = lexicon.verbs.finite
        self._tokens = self._with_at(self._uncleft(tokens))
        self._beasts = beasts
        self._matches = 0

    def clauses(self) -> list[Clause]:
        """Every reading, the best first."""
        found: list[Clause] = []
        for at, token in enumerate(self._tokens):
            if token.mention and token.key not in _PRONOUN_PLACES:
                for opening, verb_at in self._openings(at):
                    found += self._readings(opening, self._tokens[verb_at:])
        return sorted(found, key=lambda clause: clause.cost)

    def _uncleft(self, tokens: list[Token]) -> list[Token]:
        """`The one who robbed Bo was Ann` and `Ann is the thief who robbed Bo`, as `Ann robbed Bo`."""
        for at, token in enumerate(tokens[1:], 1):
            described = tokens[at - 1]
            is_nameless = described.mention and described.mention.sort in (Sort.SOMEONE, Sort.UNKNOWN)
            is_anybody = described.key in self._lists["rude"] | {"one"} or (is_nameless and described.article)
            is_anybody = is_anybody or described.key == "someone"
            opening = [each.key for each in tokens[: at - 1]]
            if token.key in ("who", "that") and opening[-2:] == ["was", "not"] and "it" not in opening:
                return [*tokens[: at - 3], Token("it", "it"), *tokens[at - 3 :]]  # `wasn't Ann that did it`
            if token.key not in ("who", "that") or not is_anybody:
                continue
            before = tokens[: at - 1]
            deed = tokens[at + 1 :]
            if len(before) > 1 and before[-1].key in _BE and before[-2].mention:
                return before[:-1] + deed
            for be_at in range(len(deed) - 2, 0, -1):
                named = deed[be_at + 1 : be_at + 3]
                denial = [each for each in named[:1] if each.key == "not"]
                doer = named[len(denial) :][:1]
                if deed[be_at].key in _BE and doer and doer[0].mention and doer[0].mention.first(PERSON):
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

    # Up to the verb

    def _openings(self, at: int) -> Iterator[tuple[_Opening, int]]:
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

    def _second_verbs(self, at: int) -> Iterator[tuple[_Opening, int]]:
        """`Ann broke in and stole it`. What she did first is kept among the words before the clause."""
        tokens = self._tokens
        first_verb = tokens[at + 1] if at + 1 < len(tokens) else Token("", "")
        is_past = first_verb.word.endswith("ed") or first_verb.key in self._lists["moving"]
        if not is_past or any(token.mention and token.mention.sort is Sort.NAME for token in tokens[:at]):
            return
        for verb_at in range(at + 3, len(tokens)):
            if tokens[verb_at - 1].key == "and" and tokens[verb_at].key in self._forms:
                before = [*tokens[:at], *tokens[at + 1 : verb_at - 1], Token(",", BREAK)]
                yield _Opening([tokens[at]], before, []), verb_at

    def _leads_to_verb(self, at: int) -> bool:
        """`Ann no steal it`; `Ann was seen stealing it`."""
        token = self._tokens[at]
        following = self._tokens[at + 1].word if at + 1 < len(self._tokens) else ""
        was_seen = token.key in self._lists["seeing"] and self._tokens[at - 1].key in _BE and following.endswith("ing")
        return was_seen or token.key == "no"

    def _is_helper(self, token: Token) -> bool:
        return token.key in self._lists["helper"] or token.key in self._lists["modal"]

    def _opening(self, lead: list[Token], before: list[Token], helpers: list[Token]) -> _Opening:
        opening = _Opening(lead, list(before), list(helpers))
        before = opening.before
        if len(before) > 1 and before[-1].key == "and" and before[-2].mention:
            opening.partner = before[-2].mention
            del before[-2:]
        if before and before[-1].key == "there" and len(before) > 1 and before[-2].key in _BE:
            before.pop()
        start = len(before)
        while start and self._is_helper(before[start - 1]):
            start -= 1
        is_cleft = start and before[start - 1].key in ("it", "that")
        follows_noun = (
            0 < start < len(before) and _is_common_noun(before[start - 1]) and before[start].key in _BE
        )  # `my belief is`
        if start < len(before) and not (is_cleft or follows_noun):
            opening.helpers = before[start:] + opening.helpers
            is_flourish = before[start].key == "not"  # `never did Ann steal`
            opening.inverted = not is_flourish and not (start and before[start - 1].key == "there")
            del before[start:]
        self._take_question_word(opening)
        return opening

    def _take_question_word(self, opening: _Opening) -> None:
        before = opening.before
        start = len(before) - 1
        if start > 0 and before[start].key == "else":
            start -= 1
        elif start > 1 and before[start - 1].key == "is" and before[start].key in self._lists["owned"]:
            start -= 2
        if start < 0 or not _is_asked(before[start].mention):
            return
        if start and before[start - 1].key in ("to", "from", "with", "by") and opening.inverted:
            start -= 1
        opening.asked = [token for token in before[start:] if token.key != "else"]
        del before[start:]

    # From the verb on

    def _readings(self, opening: _Opening, rest: list[Token]) -> Iterator[Clause]:
        verb = rest[0]
        keys = {token.key for token in opening.helpers}
        has_be = not keys.isdisjoint(_BE)
        seen = bool(opening.before) and opening.before[-1].key in self._lists["seeing"]
        forms = self._forms.get(verb.key, []) if verb.key else []
        if verb.mention and has_be:
            forms = forms + self._forms.get("", [])
        forms = [form for form in forms if self._may_use(form, opening, verb, has_be or seen)]
        if not forms:
            return
        for order in reversed(list(self._insertions(rest, opening.asked))):  # a stranded `from` has first claim
            passive = self._is_passive(opening, order)
            for form in forms:
                if form.needs_be or not passive:
                    yield from self._matched(form, opening, opening.lead, order)
            active_forms = [form for form in forms if not form.needs_be and form.lead == SUBJECT]
            if passive and active_forms:
                doer, without_doer = _take_doer(order)
                for plain in self._insertions(without_doer, opening.lead):
                    for form in active_forms:
                        yield from self._matched(form, opening, doer, plain, passive=True)

    def _may_use(self, form: Form, opening: _Opening, verb: Token, has_be: bool) -> bool:
        if form.needs_ing and not verb.word.endswith("ing"):
            return False
        is_owner = opening.lead[0].word in ("me", "you", "him", "them") and opening.helpers[:1] == [Token("'s", "is")]
        if is_owner and not (form.needs_be or verb.word.endswith("ing")):
            return False  # `your take on it`
        if verb.article and not form.needs_be:
            return False  # `he is a fool`
        if form.lead == BOTH and opening.partner is None:
            return False
        return has_be or not form.needs_be

    def _is_passive(self, opening: _Opening, rest: list[Token]) -> bool:
        verb = rest[0]
        if verb.word.endswith("ing") or (verb.word == verb.key and verb.word not in self._past_as_written):
            return False
        if len(rest) > 1 and rest[1].key == "by" and (len(rest) == 2 or rest[2].key == BREAK or _take_doer(rest)[0]):
            return True  # `Bo robbed by Ann`
        for token in opening.helpers:
            if token.word not in ("'s", "s") and (token.key in _BE or token.key == "get"):
                return True
        has_doer = bool(_take_doer(rest)[0])
        was_seen = bool(opening.before) and opening.before[-1].key in self._lists["seeing"]
        return has_doer and (was_seen or bool(opening.helpers))

    def _insertions(self, rest: list[Token], moved: list[Token]) -> Iterator[list[Token]]:
        """The words from the verb on, with some that were moved to the front put back at each likely place."""
        if not moved:
            yield rest
            return
        for at in range(1, len(rest) + 1):
            previous = rest[at - 1]
            following = rest[at] if at < len(rest) else None
            is_stranded = previous.key in self._lists["preposition"] or previous.key in self._lists["particle"]
            is_end = following is None or following.key == BREAK
            is_beside_verb = at == 1 or (at == 2 and previous.mention)
            if is_end or is_beside_verb or (is_stranded and following and not following.mention):
                yield rest[:at] + moved + rest[at:]
            if following is not None and following.key == BREAK:
                return

    def _matched(
        self, form: Form, opening: _Opening, lead: list[Token], rest: list[Token], passive: bool = False
    ) -> Iterator[Clause]:
        self._matches += 1
        if len(lead) > 1 or self._matches > MOST_MATCHES:
            return
        for end, filled in Matcher(rest, _may_fill).matches(form.pattern, 0):
            parts = {role: filled[role] for role in (SUBJECT, OBJECT, OTHER) if role in filled}
            if form.lead == BOTH and opening.partner and lead[0].mention:
                parts |= {SUBJECT: opening.partner, OBJECT: lead[0].mention}
            elif lead and lead[0].mention:
                parts[form.lead] = lead[0].mention
            for belonging in (filled.get(THING), filled.get(ANY)):
                if belonging and form.rule.object == PERSON and (belonging.first(PERSON) or belonging.owner):
                    person = belonging if belonging.first(PERSON) else belonging.owner
                    parts.setdefault(OBJECT, person or belonging)  # `tried to steal my purse`
            after = self._take_adjuncts(form, rest[end:], parts)
            moved = opening.asked + (opening.lead if passive else [])
            if after is None or any(token.mention for token in moved if _is_among(token, after)):
                continue
            if (clause := self._clause(form, opening, rest[0], parts, after)) is not None:
                yield clause

    def _take_adjuncts(self, form: Form, rest: list[Token], parts: Filled) -> list[Token] | None:
        """Put `from Bo` and `at the mill` among the parts. Gives the words left, or None if they cannot be left."""
        left: list[Token] = []
        at = 0
        while at < len(rest):
            token = rest[at]
            mention = rest[at + 1].mention if at + 1 < len(rest) else None
            role = self._adjunct_role(form, token, mention) if mention else ""
            if mention and role and role not in parts:
                parts[role] = mention
                at += 2
                continue
            if not left and token.key != BREAK and not self._may_trail(rest[at:], parts.get(OBJECT)):
                return None
            if token.key in self._lists["joining"] or (token.key == BREAK and token.word != ","):
                return left + rest[at:]
            left.append(token)
            at += 1
        return left

    def _may_trail(self, tail: list[Token], target: Mention | None) -> bool:
        """Whether a word may follow a whole deed. After a person, any strange one may: `hit Bo square on the jaw`."""
        token = tail[0]
        if token.word in ("is", "was") and any(each.key in self._lists["untrue"] | {"true"} for each in tail):
            return True
        is_strange = token.mention is not None and token.mention.sort is Sort.UNKNOWN and not token.article
        if is_strange and target and target.first(PERSON):
            return True
        return token.key in self._lists["aside"] or token.key in self._lists["closer"]

    def _adjunct_role(self, form: Form, preposition: Token, mention: Mention) -> str:
        rule = form.rule
        is_stranger = mention.sort is Sort.UNKNOWN and not mention.doubtful
        may_be_person = mention.first(PERSON) or mention.is_open or is_stranger
        if rule.other_word and preposition.key == rule.other_word.lower() and may_be_person:
            return OTHER
        if preposition.key in self._lists["where"] and rule.object != PLACE and mention.first(PLACE):
            return PLACE
        return ""

    # Costs

    def _clause(self, form: Form, opening: _Opening, verb: Token, parts: Filled, after: list[Token]) -> Clause | None:
        rule = form.rule
        before = opening.before
        if opening.partner and form.lead != BOTH:
            before = [*before, Token("", "", opening.partner), Token("and", "and")]
        if rule.predicate_id == minds.IS_REALLY and not _put_figure_first(parts):
            return None
        target = parts.get(OBJECT)
        if form.of_beasts and not (target and target.first(PERSON) in self._beasts):
            return None
        if rule.goods and target and target.owner and OTHER not in parts:
            parts[OTHER] = target.owner
        negations = sum(token.key in ("not", "no") for token in opening.helpers)
        if negations > 1:
            return None
        if target and target.negated:
            negations = 1  # `stole no lantern`, and `didn't steal no lantern`
        kinds = {SUBJECT: PERSON, OBJECT: rule.object, OTHER: PERSON, PLACE: PLACE}
        flaws = {role: _flaw(mention, kinds[role]) for role, mention in parts.items()}
        if flaws.get(OTHER) == UNKNOWN_NAME:
            flaws[OTHER] = WORD_AFTER
        cost = sum(flaws.values()) + form.source + WORD_BEFORE * len(before)
        cost += WORD_AFTER * sum(token.key != BREAK for token in after)
        if rule.object != "none" and OBJECT not in parts:
            cost += LEFT_OUT
        goes_on = any(token.key in ("and", BREAK) for token in after[:-1])
        if goes_on and (rule.whereabouts or rule.object == "none"):
            cost += ONLY_THE_SCENE
        if not rule.phrases:
            cost += LEFT_OUT
        if form.present is not None and form.present != self._is_present(opening):
            cost += OTHER_TENSE
        deed = Deed(rule.predicate_id, parts, true=form.denies == bool(negations))
        has_unknown = max(flaws.values(), default=0) >= UNKNOWN_NAME
        return Clause(
            deed, form, before, after, opening.helpers, verb, cost, opening.inverted, opening.set_off, has_unknown
        )

    def _is_present(self, opening: _Opening) -> bool:
        """`I saw a wolf at the mill` is an alarm, as `a wolf is at the mill` is. Of a person it is not."""
        words = {token.word for token in opening.helpers}
        if not words and opening.before:
            subject = opening.lead[0].mention
            return opening.before[-1].key == "spot" or bool(subject and subject.first(PERSON) in self._beasts)
        return "been" not in words and not words.isdisjoint(PRESENT | {"'s", "s"})


def _is_common_noun(token: Token) -> bool:
    return (
        token.mention is not None and token.mention.sort is Sort.UNKNOWN and bool(token.article or token.mention.owner)
    )


def _is_asked(mention: Mention | None) -> bool:
    if mention is None:
        return False
    return mention.sort is Sort.ASKED or (mention.owner is not None and mention.owner.sort is Sort.ASKED)


def _put_figure_first(parts: Filled) -> bool:
    """`Ann is the hooded figure` is `the hooded figure is Ann`. False if it is not a figure and somebody else."""
    if SUBJECT not in parts or OBJECT not in parts or parts[SUBJECT].figure == parts[OBJECT].figure:
        return False
    if parts[OBJECT].figure:
        parts.update({SUBJECT: parts[OBJECT], OBJECT: parts[SUBJECT]})
    return True


def _is_among(token: Token, tokens: list[Token]) -> bool:
    return any(each is token for each in tokens)


def _take_doer(rest: list[Token]) -> tuple[list[Token], list[Token]]:
    """The `by Ann` of a passive, and the words without it."""
    for at, token in enumerate(rest[:-1]):
        mention = rest[at + 1].mention
        if token.key == BREAK:
            break
        if token.key == "by" and mention and (mention.first(PERSON) or not mention.first(PLACE)):
            return [rest[at + 1]], rest[:at] + rest[at + 2 :]
    return [], rest


def _may_fill(slot: str, mention: Mention) -> bool:
    """A role takes any name, at a cost if it is of the wrong kind. Other slots take only their own kind."""
    if slot in (SUBJECT, OBJECT, OTHER):
        return True
    return fills(slot, mention)


def fills(slot: str, mention: Mention) -> bool:
    """Whether a mention may fill a slot such as `{person}`."""
    if slot == "money":
        return minds.COINS in mention.kinds or mention.sort is Sort.ANYONE or mention.text == "what"
    if slot == "relative":
        return bool(mention.kin)
    if slot == "unknown":
        return mention.sort is Sort.UNKNOWN
    if mention.sort is Sort.UNKNOWN:
        return True
    return _flaw(mention, slot) < WRONG_KIND


def _flaw(mention: Mention, kind: str) -> int:
    """The cost of having a mention where a kind is needed."""
    if mention.first(kind):
        return 0
    if mention.is_open:
        is_person = mention.sort is Sort.SOMEONE or mention.text in ("who", "anyone")
        suits = kind == ANY or (kind == PERSON) == is_person or mention.text == "what"
        return 0 if suits else WRONG_KIND
    if mention.kinds:
        return WRONG_KIND
    if mention.sort is Sort.PRONOUN and kind != ANY:
        suited = {"he": PERSON, "him": PERSON, "she": PERSON, "her": PERSON, "there": PLACE, "it": THING}
        if suited.get(mention.text, kind) != kind:
            return WRONG_KIND
    return UNKNOWN_NAME
