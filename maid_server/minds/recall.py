"""Looking through one mind: what it holds about a topic, and what it remembers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from maid_server.authoring import ContentChangedEvent
from maid_server.engine import AnyId, World
from maid_server.engine.text import plural
from maid_server.minds.beliefs import ACCEPTED, Belief
from maid_server.minds.claims import Claim, is_player
from maid_server.minds.forgetting import memorable
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.predicates import UNDECLARED
from maid_server.minds.wording import word
from maid_server.realm import Names, words_of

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
    found = [
        Memory(
            claim.id,
            word(world, claim, speaker=mind.id),
            claim.importance,
            claim.valence,
            claim.victim or claim.object if claim.subject == mind.id else claim.subject,
            claim.tick,
        )
        for belief in (*mind.memories.values(), *mind.beliefs.values())
        if belief.confidence >= ACCEPTED and memorable(claim := belief.claim, mind.id)
    ]
    return sorted(found, key=lambda memory: (-memory.importance, -memory.tick))


def beliefs_about(world: World, character_id: AnyId, topic: str = "") -> list[Belief]:
    """Beliefs and memories, secrets too, that involve an id or answer to some words; the most telling first."""
    mind = world.resource(KnowledgeManager).mind(character_id)
    fits = world.resource(Vocabulary).test_for(topic)
    held = [belief for belief in (*mind.beliefs.values(), *mind.memories.values()) if fits(belief.claim)]
    return sorted(
        held,
        key=lambda belief: (belief.claim.expired, -belief.claim.importance * abs(belief.confidence), -belief.claim.id),
    )


def concerns(world: World, claim: Claim, topic: str) -> bool:
    """Whether `topic` is empty, is the id of part of the claim, or has only words that the claim answers to."""
    return world.resource(Vocabulary).test_for(topic)(claim)


class Vocabulary:
    """The words that a claim answers to: those of its names, its predicate and that predicate's phrases."""

    def __init__(self, world: World) -> None:
        self._predicates = world.resource(KnowledgeManager).predicates
        self._names = world.resource(Names).filed
        self._verbs: dict[str, frozenset[str]] = {}
        world.events.subscribe(ContentChangedEvent, lambda event: self._verbs.clear())

    def test_for(self, topic: str) -> Callable[[Claim], bool]:
        if not topic:
            return lambda claim: True
        is_id = "#" in topic or is_player(topic)
        typed = [] if is_id else [_forms(word) for word in words_of(topic)]
        names = self._names

        def fits(claim: Claim) -> bool:
            if topic in (claim.subject, claim.object, claim.other, claim.place):
                return True
            known = (
                (names.get(claim.subject) or words_of(claim.subject_name))
                + (names.get(claim.object) or words_of(claim.object_name))
                + (names.get(claim.other) or words_of(claim.other_name))
                + names.get(claim.place, ())
            )
            verbs = self._verbs.get(claim.predicate) or self._learn(claim.predicate)
            for forms in typed:
                if forms.isdisjoint(known) and forms.isdisjoint(verbs):
                    return False
            return bool(typed)

        return fits

    def _learn(self, predicate: str) -> frozenset[str]:
        rule = self._predicates.get(predicate, UNDECLARED)
        phrased = {word for phrase in (*rule.phrases, *rule.denials) for word in words_of(phrase)}
        verbs = self._verbs[predicate] = frozenset(phrased - _GRAMMAR | set(words_of(predicate)))
        return verbs


@lru_cache(maxsize=4096)
def _forms(word: str) -> frozenset[str]:
    """A word, its plural, and whatever it is the plural of."""
    singulars = (word[:-1], word[:-2], word[:-3] + "f", word[:-3] + "fe", word[:-3] + "y", word[:-2] + "an")
    return frozenset((word, plural(word), *(each for each in singulars if each and plural(each) == word)))
