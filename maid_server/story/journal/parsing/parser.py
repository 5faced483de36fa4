"""Turning a typed sentence into a claim, with no model.

The time comes out first, then any opening such as `I saw`. What is left is split at each verb that a predicate has, and
then at each word that may bring in a part: `by`, `from`, `at`. The first reading in which every part is a known name
is taken. No word is skipped or guessed at, so a sentence that says anything more is refused rather than misread.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from maid_server import minds, realm
from maid_server.engine import Entity, Refusal, World
from maid_server.minds import Claim, PredicateSpec
from maid_server.story.journal.parsing.referents import PERSON, PLACE, Named, Referents
from maid_server.story.journal.parsing.times import Span, take_time
from maid_server.story.journal.parsing.verbs import Clause, Verbs, Words, spelled_out, split

LONGEST = 30
"""In words."""
SUBJECT, OBJECT, OTHER = "subject", "object", "other"

Parts = dict[str, Words]
"""The words for each of subject, object, other and place."""

_WHERE = ("at", "in", "near", "on", "inside")
_OPENING = re.compile(
    r"(?:(?:i (?:(?P<saw>saw|watched)|know|swear)|it is (?:true|(?P<false>not true|untrue|false|a lie)))(?: that)? )?"
)
_CLEFT = re.compile(r"it (?:was|is) (?P<no>not )?(?P<doer>.+?) (?:who|that) (?P<deed>.+)")
_HERE = re.compile(rf"(?:\b(?P<word>{'|'.join(_WHERE)}) )?\bhere\b")
_THERE = re.compile(r"^there (is|are|was|were) (.+?) (at|in|near) ")
_NO_DEED = "People pass on only certain kinds of news, such as who did what. For anything else, use 'talk'."
_FORMS = (
    "Forms that work, with names that you know:\n"
    "  NAME stole THING from NAME at PLACE an hour ago\n"
    "  NAME did not attack NAME\n"
    "  I rescued NAME\n"
    "  NAME was at PLACE last night\n"
    "Type 'claims' for all that can be said."
)


@dataclass(frozen=True, slots=True)
class Statement:
    """A claim, asserted or denied."""

    claim: Claim
    """One that is already going round, if any fits, or else a draft."""
    true: bool
    known: Claim
    """The claim with only the details that were typed. Show this one: the other may give the truth away."""


def parse(world: World, speaker: Entity, hearer: Entity, text: str) -> Statement:
    """What `speaker` means by a sentence said to `hearer`. It changes nothing, and refuses if it is unsure."""
    if "?" in text:
        raise Refusal("That is a question. To put one, use 'ask'.")
    if len(text) > 20 * LONGEST or len(split(text)) > LONGEST:
        raise Refusal(f"A claim can have {LONGEST} words at the most.")
    text, span = take_time(" ".join(spelled_out(text).split()), world.clock)
    referents = Referents(world, speaker, hearer)
    nearest: tuple[tuple[int, int], Words, str] | None = None
    for clause, true in _clauses(world.resource(Verbs), text):
        for parts in _readings(clause):
            kinds = {role: _kind(clause.rule, role) for role in parts}
            named = {role: referents.find(words, kinds[role]) for role, words in parts.items()}
            missing = next((role for role in parts if not named[role]), None)
            if missing is None:
                named = {role: referents.settle(parts[role], each) for role, each in named.items()}
                return _statement(world, referents, hearer, clause.rule, named, span, true)
            progress = (sum(map(bool, named.values())) - len(parts), -len(parts[missing]) if parts[missing] else -9)
            if nearest is None or progress > nearest[0]:
                nearest = (progress, parts[missing], kinds[missing])
    reason = referents.why_not(*nearest[1:]) if nearest else _NO_DEED
    raise Refusal(f"{reason} Nothing was said.\n{_FORMS}")


def _kind(rule: PredicateSpec, role: str) -> str:
    return rule.object if role == OBJECT else PLACE if role == PLACE else PERSON


def _clauses(verbs: Verbs, text: str) -> Iterator[tuple[Clause, bool]]:
    """Each way to find a verb in the text, and whether the claim is then asserted."""
    text = _HERE.sub(lambda here: f"{here['word'] or 'at'} here", " ".join(split(text)))
    opening = _OPENING.match(text)
    assert opening is not None
    text, denied = text[opening.end() :], bool(opening["false"])
    if cleft := _CLEFT.fullmatch(text):
        if denied and cleft["no"]:
            return
        text, denied = f"{cleft['doer']} {cleft['deed']}", denied or bool(cleft["no"])
    wordings = [_THERE.sub(r"\2 \1 \3 ", text), text.replace("'s ", " is ", 1)]
    if opening["saw"]:
        wordings.append(re.sub(" (at|in|near) ", r" was \1 ", text, count=1))
    for wording in dict.fromkeys(wordings):
        for clause in verbs.clauses(split(wording)):
            if clause.true or not denied:
                yield clause, clause.true and not denied


def _readings(clause: Clause) -> Iterator[Parts]:
    """Each way to share out the words around a verb."""
    rule = clause.rule
    markers = {} if rule.object == PLACE else dict.fromkeys(_WHERE, PLACE)
    if rule.other_word:
        markers[rule.other_word.lower()] = OTHER
    if clause.passive and rule.object != "none":
        for parts in _shares(clause.after, None, markers | {"by": SUBJECT}):
            yield from _with_owner(rule, {OBJECT: clause.before, SUBJECT: (), **parts})
    elif not clause.passive:
        for parts in _shares(clause.after, None if rule.object == "none" else OBJECT, markers):
            yield from _with_owner(rule, {SUBJECT: clause.before, **parts})
            if rule.other_word == "to" and OTHER not in parts:  # `gave Ann the lantern`
                words = parts.get(OBJECT, ())
                for cut in range(1, len(words)):
                    yield {SUBJECT: clause.before, **parts, OTHER: words[:cut], OBJECT: words[cut:]}


def _shares(words: Words, role: str | None, markers: dict[str, str]) -> Iterator[Parts]:
    """The first words go to `role`, and each marker begins another part."""
    for cut in range(len(words), -1, -1) if role else (0,):
        first = {role: words[:cut]} if role else {}
        if cut == len(words):
            yield first
        elif following := markers.get(words[cut]):
            unused = {marker: its_role for marker, its_role in markers.items() if its_role != following}
            for rest in _shares(words[cut + 1 :], following, unused):
                yield first | rest


def _with_owner(rule: PredicateSpec, parts: Parts) -> Iterator[Parts]:
    """`stole my lantern` also as `stole lantern from me`."""
    yield parts
    words = parts.get(OBJECT, ())
    if rule.goods and OTHER not in parts:
        for cut, word in enumerate(words[:-1], 1):
            if word in ("my", "your") or word.endswith("'s"):
                yield parts | {OTHER: words[:cut], OBJECT: words[cut:]}


def _statement(
    world: World,
    referents: Referents,
    hearer: Entity,
    rule: PredicateSpec,
    named: dict[str, Named],
    span: Span | None,
    true: bool,
) -> Statement:
    knowledge = world.resource(minds.KnowledgeManager)
    ids = _choose(world, referents, rule, named)
    subject, object, other, place = (ids.get(role, "") for role in (SUBJECT, OBJECT, OTHER, PLACE))
    if subject in (object, other) or (other and other == object):
        raise Refusal("That names the same person twice. Nothing was said.")
    known = knowledge.drafts.tale(subject, rule.predicate_id, object, other, place, span.tick if span else None)
    known.subject_name = named[SUBJECT][subject]
    known.object_name = named[OBJECT][object] if object else ""
    fitting = [
        claim
        for claim in knowledge.claims.alike(subject, rule.predicate_id, object)
        if other in ("", claim.other)
        and place in ("", claim.place)
        and (span is None or span.first <= claim.tick <= span.last)
    ]
    if known.expires <= world.clock.tick:
        raise Refusal("That was too long ago to be news. Nothing was said.")
    if known.routine:  # small talk, once someone makes a point of it, is a story of its own
        known.routine = known.minor = False
        known.happened = any(claim.happened for claim in fitting)
        fitting = [claim for claim in fitting if not claim.routine]
    joined = _to_join(knowledge, fitting, knowledge.mind(hearer.id), true, timed=span is not None)
    return Statement(joined or known, true, replace(known))


def _to_join(
    knowledge: minds.KnowledgeManager, fitting: list[Claim], hearer: minds.Mind, true: bool, timed: bool
) -> Claim | None:
    """Which of the claims that fit, newest first, is meant. With no time given, a rejected one is told afresh."""
    held = next((hearer.belief(claim.id) for claim in fitting if hearer.holds(claim.id)), None)
    if held is None or (true and fitting[0].happened and fitting[0] is not held.claim):
        return fitting[0] if fitting else None
    if timed or not true or held.confidence > -minds.ACCEPTED:
        return held.claim  # so that one story is never held twice over
    just_denied = held.first_hand(hearer.id) and knowledge.world.clock.tick - held.claim.tick <= minds.SAME_MOMENT
    return held.claim if just_denied else fitting[0] if fitting[0] is not held.claim else None


def _choose(world: World, referents: Referents, rule: PredicateSpec, named: dict[str, Named]) -> dict[str, str]:
    """One id for each part. Among wolves or lanterns, it is the one that such a story is already about."""
    ids = {role: next(iter(each)) for role, each in named.items()}
    for claim in referents.stories:
        parts = {SUBJECT: claim.subject, OBJECT: claim.object, OTHER: claim.other, PLACE: claim.place}
        if claim.predicate == rule.predicate_id and all(parts[role] in each for role, each in named.items()):
            return {role: parts[role] for role in named}
    for role in (OBJECT, OTHER):
        if role in named:
            ids[role] = next((each for each in named[role] if each != ids[SUBJECT]), ids[role])
    if rule.goods and OBJECT in named:
        owners = [ids.get(role) for role in (OTHER, SUBJECT)]
        held = (each for each in named[OBJECT] if _holder(world, each) in owners)
        ids[OBJECT] = next(held, ids[OBJECT])
    return ids


def _holder(world: World, item_id: str) -> str:
    item = world.entities.get(item_id)
    held = item.try_peek(realm.HeldComponent) if item else None
    return held.holder_id if held else ""
