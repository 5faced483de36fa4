"""Whether a line asserts its clause. A wrong reading is worse than none, so any sign of doubt is enough to say no."""

from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from maid_server.engine import Refusal
from maid_server.story.reading.acts import OBJECT, PERSON, PLACE, SUBJECT, Deed, Sort
from maid_server.story.reading.deeds.clauses import Clause
from maid_server.story.reading.deeds.openings import BE
from maid_server.story.reading.words.lexicon import Lexicon
from maid_server.story.reading.words.patterns import BREAK, Matcher, Token, keys_of, last_part, token_at

ONLY_THE_PAST = "People pass on only what has happened, not what may."
ONE_AT_A_TIME = "Say one thing at a time."
UNCLEAR = "It is not clear whether you mean that it happened."
NO_DEED = "People pass on only certain kinds of news, such as who did what."
SHORT_REMARK = 4
"""A remark of up to this many words after a claim is taken to be about the claim."""
_ENDS_OWN_PART = (BREAK, "and", "but", "so", "because", "i", "when", "while", "without")
_NEW_THOUGHT = ("but", "because")


def is_asked(lexicon: Lexicon, clause: Clause) -> bool:
    """Whether the line puts the clause as a question."""
    for mention in clause.deed.parts.values():
        if mention.sort is Sort.ASKED or mention.text in ("anyone", "anything"):
            return True
    if is_taken_back(lexicon, clause.after) and not clause.opening.inverted:
        return False  # `Ann robbed Bo? Never happened.`
    before = last_part(_without_opening(lexicon, clause.opening.before)[0], *_NEW_THOUGHT)
    opens_as_question = token_at(before, 0).key in lexicon.lists["modal"] | {"is", "do", "have", "was"}
    if clause.opening.inverted or opens_as_question or _has_question_word(lexicon, before):
        return True
    if lexicon.has_cue("question_after", clause.after):
        return True
    opens_with_did = token_at(clause.opening.before, 0).word == "did"
    is_rhetorical = opens_with_did and keys_of(clause.opening.before[:3]) == ["do", "you", "know"]
    return any(token.word == "?" for token in clause.after) and not is_rhetorical


def _has_question_word(lexicon: Lexicon, before: list[Token]) -> bool:
    """There is none in `I was there when`, nor in `a witness who saw`."""
    for at, token in enumerate(before):
        opens_question = at == 0 or before[at - 1].key in ("know", "i", "idea", "remember", "recall", "wonder", "ask")
        if token.key == "who" and at and (before[at - 1].article or before[at - 1].key == "someone"):
            continue
        if token.key in lexicon.lists["asking"] and (token.key != "when" or opens_question):
            return True
    return False


def asserted(lexicon: Lexicon, clause: Clause, others: list[Clause]) -> Deed:
    """The deed that a line affirms or denies. It refuses, with the reason, if the line does neither."""
    before, denied = _without_opening(lexicon, clause.opening.before)
    is_withdrawn = is_taken_back(lexicon, clause.after)
    if is_withdrawn:
        clause = replace(clause, after=[])
    if _is_unreal(lexicon, before, clause) or _is_an_order(lexicon, clause):
        raise Refusal(ONLY_THE_PAST)
    if keys_of(before[:2]) == ["not", BREAK]:
        raise Refusal(UNCLEAR)
    deed = replace(clause.deed, parts=dict(clause.deed.parts))
    before = _take_fronted_place(lexicon, before, deed)
    _check_before(lexicon, last_part(before, *_NEW_THOUGHT), clause)
    if is_withdrawn:
        is_about_lying = deed.predicate in lexicon.verbs.meanings.get("lie", ())  # then it may be the lie that is false
        if denied or is_about_lying:
            raise Refusal(UNCLEAR)
        denied = True
    else:
        _check_after(lexicon, clause, others)
        if deed.true:
            _check_for_scorn(lexicon, clause)
    if denied and not deed.true:
        raise Refusal(UNCLEAR)
    deed.true = deed.true and not denied
    return deed


def _without_opening(lexicon: Lexicon, before: list[Token]) -> tuple[list[Token], bool]:
    """The words before a clause, less any known opening such as `I do not think`, and whether that denies it."""
    denied = False
    openings = sorted(lexicon.openings.search(Matcher(before)), key=lambda found: found.start - found.end)
    taken: set[int] = set()
    for found in openings:
        covered = set(range(found.start, found.end))
        reaches_clause = token_at(before, found.end).key in ("it", BREAK)
        denies = found.value == "denying"
        if covered & taken or (denies and (denied or not reaches_clause)):
            continue
        denied = denied or denies
        taken |= covered
    return [token for at, token in enumerate(before) if at not in taken], denied


def _is_unreal(lexicon: Lexicon, before: list[Token], clause: Clause) -> bool:
    """A word such as `would` counts in the clause's own part of the line. Elsewhere only `if` or `joking` does."""
    own_tail = takewhile(lambda token: token.key not in _ENDS_OWN_PART, clause.after)
    own = [*last_part(before, *_NEW_THOUGHT), *clause.opening.helpers]
    if clause.verb.key not in ("say", "tell", "threaten", "warn"):  # a threat comes with its terms
        own += own_tail
    if any(token.key in lexicon.lists["unreal"] and not token.is_sure_name for token in own):
        return True
    elsewhere = {token.key for token in (*before, *clause.after) if not token.is_sure_name}
    is_conditional = bool(before) and before[0].key in ("if", "unless") and "but" not in elsewhere
    return is_conditional or not elsewhere.isdisjoint(lexicon.lists["retracting"])


def _is_an_order(lexicon: Lexicon, clause: Clause) -> bool:
    """`Ann, rob Bo` has a bare verb, with no `did` or `I saw` to account for it."""
    verb = clause.verb
    if verb.word != verb.key or clause.form.needs_be or verb.word in lexicon.verbs.finite or clause.opening.helpers:
        return False
    subject = clause.deed.parts.get(SUBJECT)
    if subject and subject.sort is not Sort.PRONOUN and not clause.opening.before and not clause.opening.set_off:
        return False  # `Ann steal it`, which is only a slip of grammar
    if verb.key in lexicon.lists["helper"]:
        return False  # `wolves keep raiding`
    return clause.opening.previous_key not in lexicon.lists["seeing"] | {"hear"}


def _take_fronted_place(lexicon: Lexicon, before: list[Token], deed: Deed) -> list[Token]:
    """`At the mill, Ann robbed Bo.`"""
    words = _words(before)
    if len(words) < 2 or words[-2].key not in lexicon.lists["where"]:
        return before
    place = words[-1].mention
    if place is None or not place.first(PLACE):
        return before
    deed.parts.setdefault(PLACE, place)
    return words[:-2]


def _check_before(lexicon: Lexicon, before: list[Token], clause: Clause) -> None:
    """Words such as `I heard` may stand before a clause. Those that may turn it, or own its subject, may not."""
    if not before:
        return
    last = before[-1]
    if last.key == "and" and len(before) > 1 and before[-2].person:
        raise Refusal(ONE_AT_A_TIME)
    if any(token.key in lexicon.lists["doubting"] | lexicon.lists["untrue"] for token in before):
        raise Refusal(UNCLEAR)
    subject = clause.deed.parts.get(SUBJECT)
    opens_anew = subject is not None and subject.sort is Sort.PRONOUN
    was_told = len(before) > 1 and before[-2].key == "tell" and last.key in ("i", "we")
    was_told = was_told or keys_of(before[-3:-1]) == ["hear", "from"]
    follows_name = last.is_sure_name or last.key == "i"
    follows_preposition = last.key in lexicon.lists["preposition"] - {"out", "up", "around", "round"}
    if follows_preposition or (follows_name and not (opens_anew or was_told)):
        raise Refusal(UNCLEAR)


def is_taken_back(lexicon: Lexicon, after: list[Token]) -> bool:
    """`They say that Ann robbed Bo, but it is not true.`"""
    words = [token for token in after if token.key not in (BREAK, "but", "it", "that", "which", "all", "")]
    keys = keys_of(words)
    is_short_verdict = keys[:1] in (["is"], ["was"]) and len(keys) <= SHORT_REMARK and {"not", "no"}.isdisjoint(keys)
    return (is_short_verdict and keys[-1] in lexicon.lists["untrue"]) or lexicon.has_cue("taking_back", words)


def _check_after(lexicon: Lexicon, clause: Clause, others: list[Clause]) -> None:
    words = _words(clause.after)
    keys = keys_of(words)
    if (keys[-1:] == ["not"] and "could" not in keys) or lexicon.has_cue("doubt_after", words):
        raise Refusal(UNCLEAR)
    if clause.deed.true and any(key in BE for key in keys) and not lexicon.lists["untrue"].isdisjoint(keys):
        raise Refusal(UNCLEAR)
    parts = clause.deed.parts
    is_contest = clause.verb.key in lexicon.lists["winning"] and keys[:1] in (["at"], ["in"], ["to"])
    is_blow = keys[:1] != ["at"] and not (lexicon.lists["body"] | {"ground", "pulp", "floor"}).isdisjoint(keys)
    if (clause.lacks_object and keys) or (is_contest and not is_blow):
        raise Refusal(NO_DEED)
    may_name_doer = "by" in keys or any(token.mention and token.mention.ids(PERSON) for token in clause.after)
    if SUBJECT not in parts and may_name_doer:
        raise Refusal("It is not clear who did it.")
    for preposition, noun in pairwise(clause.after[:2]):
        is_strange = noun.mention and noun.mention.sort is Sort.UNKNOWN and not noun.mention.doubtful
        if preposition.key in ("at", "near") and noun.article == "the" and is_strange and PLACE not in parts:
            raise Refusal(f"You know of no place called '{noun.word}'.")
    if keys[:1] == ["and"] and len(keys) == 2 and words[1].is_sure_name:
        raise Refusal(ONE_AT_A_TIME)
    for other in others:
        is_elsewhere = any(token is other.verb for token in (*clause.opening.before, *clause.after))
        is_reason = other.opening.previous_key in ("because", "when", "while", "after", "before")
        is_only_scene = other.has_unknown or is_reason or other.form.needs_be or other.form.rule.whereabouts
        is_news = not is_only_scene and len(other.deed.parts) > 1 and other.deed.true
        if is_elsewhere and is_news and not _is_same_deed(clause.deed, other.deed):
            raise Refusal(ONE_AT_A_TIME)


def _check_for_scorn(lexicon: Lexicon, clause: Clause) -> None:
    """`Ann robbed Bo, my foot.` Words left over from a claim may turn it round, so it is not taken."""
    if lexicon.has_cue("scorn", clause.opening.before) or lexicon.has_cue("scorn", clause.after):
        raise Refusal(UNCLEAR)
    for remark in _remarks(clause.after):
        keys = {token.key for token in remark if not token.is_sure_name}
        if not keys.isdisjoint(("tell", "could")):
            keys.discard("not")  # `do not tell her`; `she tried, but could not`
        is_negative = not keys.isdisjoint(("not", "no"))
        is_about_the_claim = len(remark) <= SHORT_REMARK or not keys.isdisjoint(lexicon.lists["crediting"])
        is_contrast = remark[0].key == "not" and remark[-1].is_sure_name  # `Ann robbed Bo, not Cy`
        if is_negative and is_about_the_claim and not is_contrast:
            raise Refusal(UNCLEAR)
        if not keys.isdisjoint(lexicon.lists["untrue"] - {"lie"}):
            raise Refusal(UNCLEAR)


def _remarks(tokens: list[Token]) -> list[list[Token]]:
    """The runs of words between stops and joining words."""
    runs = groupby(tokens, key=lambda token: token.key in (BREAK, "and", "but"))
    return [list(run) for is_joint, run in runs if not is_joint]


def _is_same_deed(one: Deed, other: Deed) -> bool:
    """`Ann wrestled Bo down and tied him up` tells of one deed twice."""
    if one.predicate != other.predicate or one.true != other.true:
        return False
    targets = [deed.parts[OBJECT] for deed in (one, other) if OBJECT in deed.parts]
    return any(target.text in ("him", "her", "them", "it") for target in targets)


def _words(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.key != BREAK]
