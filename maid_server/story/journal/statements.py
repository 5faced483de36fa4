"""Turning a statement that has been read into a claim: one id for each part, and the story that it joins."""

from dataclasses import dataclass, replace
from functools import cached_property

import msgspec

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, Refusal, World, to_ticks
from maid_server.engine.text import did_you_mean, listing
from maid_server.minds import SECRET, Claim
from maid_server.story import reading, talk
from maid_server.story.reading import OBJECT, OTHER, PERSON, PLACE, SUBJECT, THING, Act, Intent, Manner, Mention, Sort

MOST_CHOICES = 4
_ROLES = (SUBJECT, OBJECT, OTHER, PLACE)
_NOTHING = {PERSON: "nobody", THING: "no thing", PLACE: "no place"}
_QUESTION_WORDS = {PERSON: "who", PLACE: "where"}

Named = dict[str, str]
"""Names by id, the likeliest first."""


@dataclass(frozen=True, slots=True)
class Statement:
    """A claim, asserted or denied."""

    claim: Claim
    """One that is already going round, if any fits, or else a draft."""
    true: bool
    known: Claim
    """The claim with only the details that were typed. Show this one: the other may give the truth away."""


def parse(world: World, speaker: Entity, hearer: Entity, text: str) -> Statement:
    """What `speaker` asserts by a sentence said to `hearer`. It changes nothing, and refuses if it is unsure."""
    act = world.resource(talk.Conversations).read(speaker, hearer, text, Manner.TELL)
    if act.intent is Intent.STATEMENT:
        return statement_of(world, speaker, hearer, act)
    if act.is_question:
        raise Refusal("That is a question. To put one, use 'ask'.")
    raise Refusal(f"{act.problem or reading.NO_DEED} Nothing was said. Type 'claims' for all that can be.")


def statement_of(world: World, speaker: Entity, hearer: Entity, act: Act) -> Statement:
    """Raises `talk.Unclear` if a part is missing or may be several people, and Refusal if it cannot be claimed."""
    assert act.deed is not None
    knowledge = world.resource(minds.KnowledgeManager)
    rule = knowledge.predicates.get(act.deed.predicate)
    if rule is None or not rule.phrases:
        raise talk.Unclear(reading.NO_DEED)
    casting = _Casting(world, speaker, hearer, rule, act)
    ids = casting.ids()
    subject, object, other, place = (ids.get(role, "") for role in _ROLES)
    if subject in (object, other) or (other and other == object):
        raise talk.Unclear("That names the same person twice.")
    span = act.span
    known = knowledge.drafts.tale(subject, rule.predicate_id, object, other, place, _tick_in(world, rule, span))
    known.subject_name = casting.named[SUBJECT][subject]
    if object:
        known.object_name = casting.named[OBJECT][object]
        if known.object_name.startswith(("a ", "an ")):
            known.count = max(1, act.deed.parts[OBJECT].count)
    if known.expires <= world.clock.tick:
        raise talk.Unclear("That was too long ago to be news.")
    known.routine = known.minor = False  # small talk, once someone makes a point of it, is a story of its own
    first = last = None
    if span:
        first = span.first
        last = span.last
    said = (subject, rule.predicate_id, object, other, place, first, last)
    joined = minds.claim_told(world, speaker.id, hearer.id, *said, true=act.deed.true, count=known.count)
    return Statement(joined or known, act.deed.true, msgspec.structs.replace(known))


def _tick_in(world: World, rule: minds.PredicateSpec, span: reading.Span | None) -> int | None:
    """When it is said to have happened. Of a long span such as `yesterday`, a part that is still news is taken."""
    if span is None:
        return None
    if rule.ttl_seconds is None:
        return span.tick
    still_news = world.clock.tick - to_ticks(rule.ttl_seconds) + TICKS_PER_HOUR
    return max(span.tick, min(span.last, still_news))


class _Casting:
    """Settles whom each part of one statement means."""

    def __init__(self, world: World, speaker: Entity, hearer: Entity, rule: minds.PredicateSpec, act: Act) -> None:
        assert act.deed is not None
        self._world = world
        self._speaker = speaker
        self._hearer = hearer
        self._rule = rule
        self._act = act
        self._deed = act.deed
        self.named: dict[str, Named] = {}
        """For each role, those whom it may mean. They are alike, as one wolf is like another."""

    def ids(self) -> dict[str, str]:
        """One id for each role. Among wolves or lanterns, it is the one that such a story is already about."""
        for role in _ROLES:
            if named := self._cast(role):
                self.named[role] = named
        for claim in self._stories:
            if claim.predicate == self._rule.predicate_id and claim.subject in self.named[SUBJECT]:
                parts = {role: reading.part_of(claim, role)[0] for role in self.named}
                if all(parts[role] in named for role, named in self.named.items()):
                    return parts
        ids: dict[str, str] = {}
        for role, named in self.named.items():
            unused = [each for each in named if each not in ids.values()]
            ids[role] = (unused or list(named))[0]
        if self._rule.goods and OBJECT in ids:
            owners = (ids.get(OTHER), ids[SUBJECT])
            held = (each for each in self.named[OBJECT] if self._holder(each) in owners)
            ids[OBJECT] = self._missing_from(ids.get(OTHER)) or next(held, ids[OBJECT])
        return ids

    def _missing_from(self, owner_id: str | None) -> str:
        """The thing in such a story that lacks a name. Its owner may have got another like it since."""
        for claim in self._stories:
            is_unsolved = claim.predicate == self._rule.predicate_id and claim.subject == realm.SOMEONE
            if is_unsolved and claim.object in self.named[OBJECT] and owner_id in (None, claim.other):
                return claim.object
        return ""

    @cached_property
    def _stories(self) -> list[Claim]:
        """What either might have in mind: the speaker's first, and the newest first."""
        knowledge = self._world.resource(minds.KnowledgeManager)
        own = knowledge.mind(self._speaker.id).claims()
        told_freely = [claim for claim, _ in knowledge.mind(self._hearer.id).confidences(without=SECRET)]
        return [claim for claim in (*reversed(own), *reversed(told_freely)) if not claim.routine]

    def _cast(self, role: str) -> Named:
        kind = {OBJECT: self._rule.object, PLACE: PLACE}.get(role, PERSON)
        mention = self._deed.parts.get(role)
        is_needed = role == SUBJECT or (role == OBJECT and kind != "none")
        if mention is None or mention.is_open:
            if role == SUBJECT:
                return {realm.SOMEONE: realm.SOMEONE}
            if is_needed:
                raise self._lacks(role, kind, f"That leaves out {_QUESTION_WORDS.get(kind, 'what')}.")
            return {}
        named = self._candidates(mention, kind)
        if mention.sort is Sort.PRONOUN:
            taken = [next(iter(each)) for each in self.named.values()]
            part = next((each for each in named if each not in taken), next(iter(named), ""))
            level = self._world.resource(talk.Conversations).context(self._hearer, self._speaker).level
            if part in level and not taken and mention.text in ("he", "she") and not self._has_second_pronoun():
                return self._only_alike(role, mention, {each: named[each] for each in named if each in level}, kind)
            if part and (part not in taken or mention.text in ("i", "me", "you")):
                return {part: named[part]}
            if is_needed:
                raise self._lacks(role, kind, f"It is not clear what '{mention.text}' stands for.")
            return {}
        if not named and is_needed and mention.kin and mention.owner and mention.owner.first() == self._hearer.id:
            kin = listing(mention.kin[:2], "or")
            raise talk.Unclear(f"They have no {kin}.", "kin_none_own", slots={"kin": kin})
        if not named and is_needed:
            if mention.kinds:
                raise talk.Unclear(self._why_not(mention, kind), "puzzled")
            raise talk.Unclear(self._why_not(mention, kind), "told_stranger")
        return self._only_alike(role, mention, named, kind)

    def _has_second_pronoun(self) -> bool:
        """In `he robbed him`, each keeps the role that he had."""
        return sum(mention.text in ("he", "him", "she", "her") for mention in self._deed.parts.values()) > 1

    def _candidates(self, mention: Mention, kind: str) -> Named:
        """Those of a kind whom it may mean. Stories add what was destroyed, and what content gives as plain text."""
        named = {part: self._name(part, mention.kinds[part] if kind == "any" else kind) for part in mention.ids(kind)}
        if mention.sort is not Sort.PRONOUN and (mention.sampled or not named):
            in_stories: Named = {}
            for claim in self._stories:
                for role in _ROLES:
                    part, name = reading.part_of(claim, role)
                    suits = kind == "any" or self._kind_in(claim, role) in (kind, "any")
                    if suits and reading.stands_for(self._world, mention, part, name):
                        in_stories[part] = name or self._name(part)
            named = in_stories | named
        if mention.sort is Sort.NAME and self._hearer.id in named:  # said to a porter, `a porter` is some other one
            named[self._hearer.id] = named.pop(self._hearer.id)
        return named

    def _kind_in(self, claim: Claim, role: str) -> str:
        rule = self._world.resource(minds.KnowledgeManager).rule(claim)
        return {OBJECT: rule.object, PLACE: PLACE}.get(role, PERSON)

    def _only_alike(self, role: str, mention: Mention, named: Named, kind: str) -> Named:
        """Narrow a name that fits several who are not alike, or else have the hearer ask which is meant."""
        if len(set(named.values())) > 1 and kind != PERSON:
            in_stories = {part for claim in self._stories for part in claim.characters}
            at_hand = (self._speaker.id, self._hearer.id, realm.room_id_of(self._speaker))
            likely = {part: name for part, name in named.items() if part in in_stories}
            named = likely or {part: name for part, name in named.items() if self._holder(part) in at_hand} or named
        choices = {minds.in_sentence(name): part for part, name in reversed(named.items())}
        if len(choices) <= 1:
            return named
        names = list(reversed(choices))[:MOST_CHOICES]
        offered = replace(mention, kinds={choices[name]: kind for name in names})
        act = replace(self._act, deed=replace(self._deed, parts=self._deed.parts | {role: offered}))
        if len(choices) > MOST_CHOICES:
            names.append("another")
        listed = listing(names, "or")
        reason = f"By '{mention.text}', do you mean {listed}?"
        raise talk.Unclear(reason, "which", slots={"choices": listed}, unfinished=(act, role))

    def _lacks(self, role: str, kind: str, reason: str) -> talk.Unclear:
        parts = {each: mention for each, mention in self._deed.parts.items() if each != role}
        act = replace(self._act, deed=replace(self._deed, parts=parts))
        return talk.Unclear(reason, f"which_{kind if kind in _NOTHING else THING}", unfinished=(act, role))

    def _why_not(self, mention: Mention, kind: str) -> str:
        text = mention.text[:60]
        if mention.kinds:
            return f"That needs a {kind}, and {minds.in_sentence(self._name(mention.first()))} is not one."
        stories = (word for claim in self._stories for word in realm.words_of(claim.subject_name))
        return f"You know of {_NOTHING.get(kind, 'nothing')} called '{text}'.{did_you_mean(text, stories)}"

    def _name(self, part: str, kind: str = "") -> str:
        entity = self._world.entities.get(part)
        if entity is None or kind == PERSON:
            return reading.name_as_person(self._world, part)
        return realm.own_name(entity)

    def _holder(self, item_id: str) -> str:
        item = self._world.entities.get(item_id)
        if item is None or not item.has(realm.HeldComponent):
            return ""
        return item.peek(realm.HeldComponent).holder_id
