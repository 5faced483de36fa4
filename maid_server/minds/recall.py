"""Looking through one mind: what it holds about a topic, and what it remembers."""

from dataclasses import dataclass

from maid_server.engine import AnyId, World
from maid_server.minds.beliefs import ACCEPTED, Belief
from maid_server.minds.claims import Claim, kind_of
from maid_server.minds.forgetting import memorable
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.wording import word
from maid_server.realm import words_for, words_of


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
    held = [
        belief for belief in (*mind.beliefs.values(), *mind.memories.values()) if concerns(world, belief.claim, topic)
    ]
    return sorted(
        held,
        key=lambda belief: (belief.claim.expired, -belief.claim.importance * abs(belief.confidence), -belief.claim.id),
    )


def concerns(world: World, claim: Claim, topic: str) -> bool:
    """Whether `topic` is empty, is the id of part of the claim, or has only words that the claim answers to."""
    parts = (claim.subject, claim.object, claim.other, claim.place)
    if not topic or topic in parts:
        return True
    typed = words_of(topic)
    if not typed or "#" in topic or topic.startswith("player:"):
        return False
    rule = world.resource(KnowledgeManager).rule(claim)
    known = [*words_of(claim.predicate), *(word for phrase in rule.phrases for word in words_of(phrase))]
    for part, name in zip(parts, (claim.subject_name, claim.object_name, claim.other_name, ""), strict=True):
        entity = world.entities.get(part)
        known += words_for(entity) if entity else words_of(name)
        known += words_of(kind_of(part).removeprefix("player:"))
    return all(any(_same_word(each, other) for other in known) for each in typed)


def _same_word(typed: str, known: str) -> bool:
    """Equal, or one is the other's plural."""
    short, long = sorted((typed, known), key=len)
    return long in (short, short + "s", short + "es", short[:-1] + "ves", short[:-1] + "ies")
