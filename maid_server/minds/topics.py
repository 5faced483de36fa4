"""What one NPC has to say to another: its list of news, and its questions."""

from collections.abc import Iterable
from random import Random
from typing import Final

from maid_server.engine import TICKS_PER_DAY, Component, Entity
from maid_server.minds.beliefs import ACCEPTED, FOLDED, SECRET, TELLABLE, Belief
from maid_server.minds.claims import Claim
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.mind import Mind
from maid_server.minds.weights import NEWS

LONGEST_LIST: Final = 16
"""How many things are on the list of an NPC whose tendency is 1."""
QUESTIONS: Final = 2
WORTH_ASKING: Final = 0.4
"""The importance from which a contested claim is asked about."""
RANKING_TICKS: Final = 1200
"""How long an unchanged mind's list serves, before freshness is looked at again."""


class GossipComponent(Component, gc=False):
    """How an NPC talks. One without this has the defaults."""

    gossip_tendency: float = 0.5
    embellishment: float = 0.0


USUAL: Final = GossipComponent()


def temperament(npc: Entity) -> GossipComponent:
    found: GossipComponent = npc.components.get(GossipComponent, USUAL)
    return found


class Topics:
    """Ranks what a mind might say, and finds the first of it that would be news."""

    def __init__(self, knowledge: KnowledgeManager) -> None:
        self._knowledge = knowledge
        self._clock = knowledge.world.clock

    def of(self, mind: Mind) -> tuple[int, tuple[Belief, ...], tuple[Belief, ...]]:
        """What it would volunteer, by importance, confidence and freshness; and what it would ask."""
        now = self._clock.tick
        if mind.topics is None or mind.topics[0] <= now:
            own, hushed = mind.id, SECRET | FOLDED
            scored = [
                (
                    claim.importance
                    * (ACCEPTED if claim.subject == own else abs(belief.confidence))
                    * (1 + TICKS_PER_DAY / (TICKS_PER_DAY + 4 * abs(now - claim.tick))),
                    claim.id,
                    belief,
                )
                for belief in mind.beliefs.values()
                if (claim := belief.claim).expires > now and not belief.flags & hushed
            ]
            scored.sort(reverse=True)
            ranked = [row[2] for row in scored]
            doubts = [b for b in ranked if -ACCEPTED < b.confidence < ACCEPTED and b.claim.importance >= WORTH_ASKING]
            mind.topics = (now + RANKING_TICKS, tuple(ranked), tuple(doubts[:QUESTIONS]))
        return mind.topics

    def listed(self, mind: Mind, tendency: float, chance: Random) -> tuple[Belief, ...]:
        """The top of its ranking, and now and then one thing from further down."""
        ranked = self.of(mind)[1]
        length = 1 + int(tendency * (LONGEST_LIST - 1))
        if len(ranked) > length and chance.random() < tendency:
            return (*ranked[:length], ranked[chance.randrange(length, len(ranked))])
        return ranked[:length]

    def answers(self, teller: Mind, asker: Mind) -> list[Belief]:
        """What the teller holds, and will speak of, on the asker's questions."""
        return [
            belief
            for doubt in self.of(asker)[2]
            if (belief := teller.beliefs.get(doubt.claim.id)) is not None and not belief.flags & SECRET
        ]

    def first_news(self, teller: Mind, hearer: Mind, beliefs: Iterable[Belief], fidelity: float) -> Claim | None:
        now, capacity, held = self._clock.tick, self._knowledge.capacity, hearer.beliefs
        for belief in beliefs:
            claim = belief.claim
            known = held.get(claim.id)
            if (
                known is not None
                and known.origin == belief.origin
                and known.statement == belief.statement
                and not belief.more
                and claim.subject != teller.id
                and abs(belief.confidence) * fidelity < abs(known.weight) + NEWS
            ):
                continue  # the usual echo, told apart without the full rules
            if claim.expires > now:
                told = teller.telling(belief, fidelity, now)
                if told and hearer.hearing(claim, told, capacity) is not None:
                    return claim
        return None

    def old_news(self, speaker: Mind, chance: Random) -> Claim | None:
        """Something from the top of its list to chew over."""
        fit = [
            belief.claim
            for belief in self.of(speaker)[1][: LONGEST_LIST // 2]
            if abs(belief.confidence) >= TELLABLE and belief.claim.accused != speaker.id
        ]
        weighty = [claim for claim in fit if not claim.minor] or fit
        return chance.choice(weighty) if weighty else None
