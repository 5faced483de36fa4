"""Looking through one mind: what it holds about a topic, and what it remembers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final

from maid_server.authoring import ContentChangedEvent
from maid_server.engine import AnyId, World
from maid_server.engine.text import plural
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.predicates import UNDECLARED
from maid_server.minds.store.beliefs import ACCEPTED, SECRET, Belief
from maid_server.minds.store.claims import Claim, is_player_id
from maid_server.minds.store.forgetting import memorable
from maid_server.minds.wording import word
from maid_server.realm import Names, words_of

CLAIMS_KEPT: Final = 20_000
_GRAMMAR: Final = frozenset(
    ("am", "is", "are", "was", "were", "has", "had", "do", "does", "did", "not", "never", "at", "in", "on", "to", "up",
     "off", "for", "from", "with")
)  # fmt: skip
"""Words in a predicate's phrases that say nothing of its meaning."""


@dataclass(frozen=True, slots=True)
class Memory:
    """Something accepted that is important, or about oneself. It outlasts its claim's TTL."""

    claim_id: int
    summary: str
    importance: float
    valence: float
    target_id: str
    """Who did it; or, for one's own deed, whom it was done to."""
    tick: int


def memories(world: World, character_id: AnyId) -> list[Memory]:
    """A character's memories, the most important first."""
    mind = world.resource(KnowledgeManager).mind(character_id)

    held = mind.recalled(lambda claim: memorable(claim, mind.id))
    accepted = [belief.claim for belief in held if belief.confidence >= ACCEPTED]
    found = [
        Memory(
            claim.id,
            word(world, claim, speaker=mind.id),
            claim.importance,
            claim.valence,
            claim.victim or claim.object if claim.subject == mind.id else claim.subject,
            claim.tick,
        )
        for claim in accepted
    ]
    return sorted(found, key=lambda memory: (-memory.importance, -memory.tick))


def beliefs_about(world: World, character_id: AnyId, topic: str = "") -> list[Belief]:
    """Beliefs and memories, secrets too, that involve an id or answer to some words; the most telling first."""
    mind = world.resource(KnowledgeManager).mind(character_id)
    if not topic:
        held = mind.recalled()
    elif _is_id(topic):
        held = mind.involving(topic)
    else:
        held = mind.recalled(world.resource(Vocabulary).test_for(topic))
    return sorted(
        held,
        key=lambda belief: (belief.claim.expired, -belief.claim.importance * abs(belief.confidence), -belief.claim.id),
    )


def open_news(mind: Mind) -> list[Claim]:
    """The live claims that a mind holds and does not keep secret, in the order of `beliefs_about`."""
    ranks = {
        claim: (claim.importance * abs(confidence), claim.id)
        for claim, confidence in mind.confidences(without=SECRET)
        if not claim.expired
    }
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


class Vocabulary:
    """The words that a claim answers to: its ids, and those of its names, its predicate and the phrases for it."""

    def __init__(self, world: World) -> None:
        self._predicates = world.resource(KnowledgeManager).predicates
        self._names = world.resource(Names).filed
        self._words = lru_cache(CLAIMS_KEPT)(self._spell)
        self._verbs = cache(self._verbs_for)
        world.events.subscribe(ContentChangedEvent, self._forget)

    def test_for(self, topic: str) -> Callable[[Claim], bool]:
        typed = _typed(topic)
        words = self._words
        if len(typed) == 1:  # the usual topic, which this tests several times as fast
            (forms,) = typed
            return lambda claim: not forms.isdisjoint(words(claim))
        return lambda claim: not any(map(words(claim).isdisjoint, typed))

    def _spell(self, claim: Claim) -> frozenset[str]:
        parts = {claim.subject: claim.subject_name, claim.object: claim.object_name, claim.other: claim.other_name}
        named = (self._names.get(part) or words_of(name) for part, name in {claim.place: "", **parts}.items())
        return self._verbs(claim.predicate).union(parts, (claim.place,), *named)

    def _verbs_for(self, predicate: str) -> frozenset[str]:
        rule = self._predicates.get(predicate, UNDECLARED)
        phrased = {word for phrase in (*rule.phrases, *rule.denials) for word in words_of(phrase)}
        return frozenset(phrased - _GRAMMAR | set(words_of(predicate)))

    def _forget(self, event: ContentChangedEvent) -> None:
        self._verbs.cache_clear()
        self._words.cache_clear()


def _is_id(topic: str) -> bool:
    """Whether it can only be an id, and never a word."""
    return "#" in topic or is_player_id(topic)


def _typed(topic: str) -> list[frozenset[str]]:
    """For each word of a topic, what would answer to it. The whole topic, as an id, answers to them all."""
    words = () if _is_id(topic) else words_of(topic)
    if words:
        return [word_forms(word) | {topic} for word in words]
    if topic:
        return [frozenset((topic,))]
    return []


@lru_cache(maxsize=4096)
def word_forms(word: str) -> frozenset[str]:
    """A word, its plural, and whatever it is the plural of."""
    singulars = (word[:-1], word[:-2], word[:-3] + "f", word[:-3] + "fe", word[:-3] + "y", word[:-2] + "an")
    return frozenset((word, plural(word), *(each for each in singulars if each and plural(each) == word)))
