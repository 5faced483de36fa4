"""Who did what to whom: finding the clause in a line that tells of a deed.

Each name is tried as the one before the verb. Helpers after it are passed over, or before it in a question, and then
each form of the next word is matched. Two things are first put back into the plain order, by trying them at each place
after the verb: a question word (`who did Ann rob` as `Ann rob WHO`), and the subject of a passive (`Bo was ripped off
by Ann` as `Ann ripped Bo off`). Every fit has a cost, and the cheapest wins.

This module says what a clause would mean. Whether the line asserts it is for `statements` to judge.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from maid_server import minds
from maid_server.story.reading.acts import ANY, OBJECT, OTHER, PERSON, PLACE, SUBJECT, THING, Deed, Mention, Sort
from maid_server.story.reading.deeds.openings import BE, Opening, OpeningFinder
from maid_server.story.reading.words.lexicon import Lexicon
from maid_server.story.reading.words.patterns import BREAK, Filled, Matcher, Token, token_at
from maid_server.story.reading.words.slots import UNKNOWN_NAME, flaw
from maid_server.story.reading.words.verbs import BOTH, PRESENT, Form

_NOTHING = frozenset(("nothing",))
MOST_MATCHES = 200
"""How many times one line may be matched against a form."""

# What each flaw in a reading costs.
ONLY_THE_SCENE = 100
"""In `she went to the mill and stole a sack`, the news is the theft."""
LEFT_OUT = 25
WORD_BEFORE = 12
WORD_AFTER = 10
OTHER_TENSE = 5


@dataclass(slots=True)
class Clause:
    deed: Deed
    form: Form
    opening: Opening
    verb: Token
    after: list[Token]
    """What the line has after the clause, and no part of the deed."""
    cost: int
    has_unknown: bool
    """Its subject or object names nothing, or nothing of the right kind."""

    @property
    def lacks_object(self) -> bool:
        return OBJECT not in self.deed.parts and self.form.rule.object != "none"

    @property
    def is_read_in_full(self) -> bool:
        """`She is cheating on him` lacks a part, but there is no other place in the line where it might be."""
        return not self.after or (SUBJECT in self.deed.parts and not self.lacks_object)


class ClauseFinder:
    def __init__(self, lexicon: Lexicon, tokens: list[Token], beasts: frozenset[str], loose: bool) -> None:
        """If it is `loose`, any words may follow a deed."""
        self._loose = loose
        self._lists = lexicon.lists
        self._forms = lexicon.verbs.forms
        self._past_as_written = lexicon.verbs.finite
        self._openings = OpeningFinder(lexicon, tokens)
        self._beasts = beasts
        self._matches = 0

    def clauses(self) -> list[Clause]:
        """Every reading, the best first."""
        found: list[Clause] = []
        for opening, rest in self._openings.openings():
            found += self._readings(opening, rest)
        return sorted(found, key=lambda clause: clause.cost)

    def _readings(self, opening: Opening, rest: list[Token]) -> Iterator[Clause]:
        verb = rest[0]
        has_be = any(token.key in BE for token in opening.helpers)
        forms = self._forms.get(verb.key, []) if verb.key else []
        if verb.mention and has_be:
            forms = forms + self._forms.get("", [])
        is_state = has_be or opening.previous_key in self._lists["seeing"]
        forms = [form for form in forms if self._may_use(form, opening, verb, is_state)]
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

    def _may_use(self, form: Form, opening: Opening, verb: Token, has_be: bool) -> bool:
        if form.needs_ing and not verb.word.endswith("ing"):
            return False
        is_owner = opening.lead[0].word in ("me", "you", "him", "them") and opening.helpers[:1] == [Token("'s", "is")]
        if is_owner and not (form.needs_be or verb.word.endswith("ing")):
            return False  # `your take on it`
        is_bare = verb.word == verb.key and verb.word not in self._past_as_written
        if is_bare and not form.needs_be and [token.word for token in opening.helpers[-1:]] == ["'s"]:
            return False  # `Ann's gift`
        if verb.article and not form.needs_be:
            return False  # `he is a fool`
        if form.lead == BOTH and opening.partner is None:
            return False
        return has_be or not form.needs_be

    def _is_passive(self, opening: Opening, rest: list[Token]) -> bool:
        verb = rest[0]
        if verb.word.endswith("ing") or (verb.word == verb.key and verb.word not in self._past_as_written):
            return False
        if token_at(rest, 1).key == "by" and (token_at(rest, 2).key == BREAK or _take_doer(rest)[0]):
            return True  # `Bo robbed by Ann`
        for token in opening.helpers:
            if token.word not in ("'s", "s") and (token.key in BE or token.key == "get"):
                return True
        has_doer = bool(_take_doer(rest)[0])
        return has_doer and (opening.previous_key in self._lists["seeing"] or bool(opening.helpers))

    def _insertions(self, rest: list[Token], moved: list[Token]) -> Iterator[list[Token]]:
        """The words from the verb on, with some that were moved to the front put back at each likely place."""
        if not moved:
            yield rest
            return
        for at in range(1, len(rest) + 1):
            previous = rest[at - 1]
            following = token_at(rest, at)
            is_stranded = previous.key in self._lists["preposition"] or previous.key in self._lists["particle"]
            is_end = following.key == BREAK
            is_beside_verb = at == 1 or (at == 2 and previous.mention)
            if is_end or is_beside_verb or (is_stranded and not following.mention):
                yield rest[:at] + moved + rest[at:]
            if is_end:
                return

    def _matched(
        self, form: Form, opening: Opening, lead: list[Token], rest: list[Token], passive: bool = False
    ) -> Iterator[Clause]:
        self._matches += 1
        if len(lead) > 1 or self._matches > MOST_MATCHES:
            return
        for end, filled in Matcher(rest).matches(form.pattern, 0):
            parts = {role: filled[role] for role in (SUBJECT, OBJECT, OTHER) if role in filled}
            if form.lead == BOTH and opening.partner and lead[0].mention:
                parts |= {SUBJECT: opening.partner, OBJECT: lead[0].mention}
            elif lead and lead[0].mention:
                parts[form.lead] = lead[0].mention
            for belonging in (filled.get(THING), filled.get(ANY)):
                if belonging and form.rule.object == PERSON and (person := _person_behind(belonging)):
                    parts.setdefault(OBJECT, person)
            after = self._take_adjuncts(form, rest[end:], parts)
            moved = opening.asked + (opening.lead if passive else [])
            if after is None or any(token.mention and token in after for token in moved):
                continue
            if (clause := self._clause(form, opening, rest[0], parts, after)) is not None:
                yield clause

    def _take_adjuncts(self, form: Form, rest: list[Token], parts: Filled) -> list[Token] | None:
        """Put `from Bo` and `at the mill` among the parts. Gives the words left, or None if they cannot be left."""
        left: list[Token] = []
        at = 0
        while at < len(rest):
            token = rest[at]
            mention = token_at(rest, at + 1).mention
            if mention and (role := self._adjunct_role(form, token, mention)) and role not in parts:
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
        return self._loose or token.key in self._lists["aside"] or token.key in self._lists["closer"]

    def _adjunct_role(self, form: Form, preposition: Token, mention: Mention) -> str:
        rule = form.rule
        may_be_person = mention.first(PERSON) or mention.is_open or mention.is_strange
        if rule.other_word and preposition.key == rule.other_word.lower() and may_be_person:
            return OTHER
        if preposition.key in self._lists["where"] and rule.object != PLACE and mention.first(PLACE):
            return PLACE
        return ""

    # Costs

    def _clause(self, form: Form, opening: Opening, verb: Token, parts: Filled, after: list[Token]) -> Clause | None:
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
        if form.denies and _NOTHING in form.pattern:
            negations = 0  # `doesn't owe Bo nothing` denies it once
        if target and target.negated:
            negations = 1  # `stole no lantern`, and `didn't steal no lantern`
        kinds = {SUBJECT: PERSON, OBJECT: rule.object, OTHER: PERSON, PLACE: PLACE}
        flaws = {role: flaw(mention, kinds[role]) for role, mention in parts.items()}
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
        return Clause(deed, form, replace(opening, before=before), verb, after, cost, has_unknown)

    def _is_present(self, opening: Opening) -> bool:
        """`I saw a wolf at the mill` is an alarm, as `a wolf is at the mill` is. Of a person it is not."""
        words = {token.word for token in opening.helpers}
        if not words and opening.before:
            return opening.previous_key == "spot" or opening.lead[0].person in self._beasts
        return "been" not in words and not words.isdisjoint(PRESENT | {"'s", "s"})


def _person_behind(mention: Mention) -> Mention | None:
    """To try to steal my purse is to try to rob me."""
    if mention.first(PERSON):
        return mention
    return mention.owner


def _put_figure_first(parts: Filled) -> bool:
    """`Ann is the hooded figure` is `the hooded figure is Ann`. False if it is not a figure and somebody else."""
    if SUBJECT not in parts or OBJECT not in parts or parts[SUBJECT].figure == parts[OBJECT].figure:
        return False
    if parts[OBJECT].figure:
        parts.update({SUBJECT: parts[OBJECT], OBJECT: parts[SUBJECT]})
    return True


def _take_doer(rest: list[Token]) -> tuple[list[Token], list[Token]]:
    """The `by Ann` of a passive, and the words without it."""
    for at, token in enumerate(rest[:-1]):
        mention = rest[at + 1].mention
        if token.key == BREAK:
            break
        if token.key == "by" and mention and (mention.first(PERSON) or not mention.first(PLACE)):
            return [rest[at + 1]], rest[:at] + rest[at + 2 :]
    return [], rest
