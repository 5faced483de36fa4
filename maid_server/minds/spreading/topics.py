"""What one NPC has to say to another: its list of news, and its questions."""

from collections.abc import Iterable
from random import Random
from typing import Final

from maid_server.engine import TICKS_PER_DAY, Component, Entity
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.weights import NEWS
from maid_server.minds.store.beliefs import ACCEPTED, EMBELLISHED, FOLDED, SECRET, TELLABLE, Belief
from maid_server.minds.store.claims import Claim

LONGEST_LIST: Final = 16
"""How many things are on the list of an NPC whose tendency is 1."""
HUSHED: Final = SECRET | FOLDED
HALF_STALE: Final = TICKS_PER_DAY // 4
"""The age at which news has lost half of its freshness."""
WORTH_ASKING: Final = 0.4
"""The importance from which a contested claim is asked about."""
MOST_NOTED: Final = 20_000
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
        self._no_news: dict[tuple[int, str, str], object] = {}

    def ranked(self, mind: Mind) -> tuple[Belief, ...]:
        """What it would volunteer, by importance, confidence and freshness."""
        now = self._clock.tick
        if mind.topics is None or mind.topics[0] <= now:
            worths = {
                belief: (claim := belief.claim).importance
                * abs(belief.confidence)
                * (1 + HALF_STALE / (HALF_STALE + abs(now - claim.tick)))
                for belief in mind.beliefs.values()
                if not belief.flags & HUSHED
            }
            mind.topics = (now + RANKING_TICKS, tuple(sorted(worths, key=worths.__getitem__, reverse=True)))
        return mind.topics[1]

    def listed(self, mind: Mind, tendency: float, chance: Random) -> tuple[Belief, ...]:
        """The top of its ranking, and now and then one thing from further down."""
        ranked = self.ranked(mind)
        length = 1 + int(tendency * (LONGEST_LIST - 1))
        if len(ranked) > length and chance.random() < tendency:
            return (*ranked[:length], ranked[chance.randrange(length, len(ranked))])
        return ranked[:length]

    @staticmethod
    def answers(teller: Mind, asker: Mind) -> list[Belief]:
        """What the teller holds, and will speak of, on what the asker finds contested; the most important first."""
        held = teller.beliefs
        answers = [
            belief
            for claim_id, doubt in asker.beliefs.items()
            if (belief := held.get(claim_id)) is not None
            and -ACCEPTED < doubt.confidence < ACCEPTED
            and belief.claim.importance >= WORTH_ASKING
            and not (belief.flags | doubt.flags) & SECRET
        ]
        return sorted(answers, key=lambda belief: -belief.claim.importance)

    def first_news(self, teller: Mind, hearer: Mind, beliefs: Iterable[Belief], fidelity: float) -> Claim | None:
        """Most of what is offered is no news, so the usual answers are reached without the full rules."""
        now, capacity, held = self._clock.tick, self._knowledge.capacity, hearer.beliefs
        for belief in beliefs:
            claim = belief.claim
            known = held.get(claim.id)
            if claim.expires <= now or (known is None and belief.flags & EMBELLISHED and self._has(hearer, claim)):
                continue
            firmness, of_self = abs(belief.confidence), claim.subject == teller.id
            if firmness < TELLABLE and not of_self:
                continue
            if not belief.more and not claim.rivals and not of_self:
                if belief.origin == hearer.id:
                    continue
                if known is None and len(held) < capacity:
                    return claim
                if (
                    known is not None
                    and known.origin == belief.origin
                    and known.statement == belief.statement
                    and firmness * fidelity < abs(known.weight) + NEWS
                ):
                    continue
            if self._is_news(teller, hearer, belief, known, fidelity):
                return claim
        return None

    def _has(self, hearer: Mind, claim: Claim) -> bool:
        """Whether the hearer has had this story in some other version."""
        return any(version.id in hearer.beliefs for version in self._knowledge.claims.versions(claim))

    def _is_news(self, teller: Mind, hearer: Mind, belief: Belief, known: Belief | None, fidelity: float) -> bool:
        """The full rules, which are not run again while neither side's belief has changed."""
        key = (belief.claim.id, teller.id, hearer.id)
        heard = (known.weight, known.more) if known else len(hearer.beliefs) < self._knowledge.capacity
        state = (fidelity, belief.confidence, belief.statement, belief.more, heard)
        if heard and self._no_news.get(key) == state:
            return False
        told = teller.telling(belief, fidelity, self._clock.tick)
        if told and hearer.hearing(belief.claim, told, self._knowledge.capacity) is not None:
            return True
        if len(self._no_news) >= MOST_NOTED:
            self._no_news.clear()
        self._no_news[key] = state
        return False

    def old_news(self, speaker: Mind, chance: Random) -> Claim | None:
        """Something from the top of its list to chew over."""
        fit = [
            belief.claim
            for belief in self.ranked(speaker)[: LONGEST_LIST // 2]
            if abs(belief.confidence) >= TELLABLE and belief.claim.accused != speaker.id
        ]
        weighty = [claim for claim in fit if not claim.minor] or fit
        return chance.choice(weighty) if weighty else None
