"""What one NPC has to say to another: its list of news, and its questions.

Most of what is offered at a meeting is no news, and a city has hundreds of meetings in a tick. So `first_news`
remembers what was none, settles the usual cases by itself, and runs the full rules only for the rest.
"""

from collections.abc import Iterable
from random import Random
from typing import ClassVar, Final

import msgspec

from maid_server.engine import TICKS_PER_DAY, Component, Entity
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.weights import NEWS
from maid_server.minds.store.beliefs import ACCEPTED, EMBELLISHED, FOLDED, SECRET, TELLABLE, Belief
from maid_server.minds.store.claims import Claim, is_player_id
from maid_server.realm import Kind, NPCComponent

LONGEST_LIST: Final = 16
"""How many things are on the list of an NPC whose tendency is 1."""
HUSHED: Final = SECRET | FOLDED
HALF_STALE: Final = TICKS_PER_DAY // 4
"""The age at which news has lost half of its freshness."""
WORTH_ASKING: Final = 0.4
"""The importance from which a contested claim is asked about."""
MOST_NOTED: Final = 10_000
"""How many offers are remembered as having been no news."""
RANKING_TICKS: Final = 1200
"""How long an unchanged mind's list serves, before freshness is looked at again."""

Meeting = tuple[str, str, float]
"""The teller, the hearer, and the fidelity between them."""


class NoNews(msgspec.Struct, gc=False, frozen=True):
    """How things stood when an offer was no news. It is none for as long as the revision, or both beliefs, stay so."""

    revision: int
    belief: Belief
    known: Belief


class GossipComponent(Component, gc=False):
    """How an NPC talks. One without this has the defaults."""

    shareable: ClassVar[bool] = True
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
        self._no_news: dict[Meeting, dict[int, NoNews]] = {}
        """For each meeting, by claim id."""
        self._noted = 0

    def ranked(self, mind: Mind) -> tuple[Claim, ...]:
        """What it would volunteer, by importance, confidence and freshness."""
        now = self._clock.tick
        if mind.topics is not None:
            until, ranked = mind.topics
            if now < until:
                return ranked
        worths = {}
        for claim, confidence in mind.confidences(without=HUSHED):
            if claim.routine and self._is_everyday(mind, claim):
                continue
            freshness = HALF_STALE / (HALF_STALE + abs(now - claim.tick))
            worths[claim] = claim.importance * abs(confidence) * (1 + freshness)
        ranked = tuple(sorted(worths, key=worths.__getitem__, reverse=True))
        mind.topics = (now + RANKING_TICKS, ranked)
        return ranked

    def _is_everyday(self, mind: Mind, trivia: Claim) -> bool:
        """Whether it is only a neighbour's doings, or those of a monster of which the mind knows nothing else."""
        subject = self._knowledge.world.entities.get(trivia.subject)
        if subject is None or not subject.has(NPCComponent) or is_player_id(trivia.object):
            return False
        if trivia.minor:
            return subject.peek(NPCComponent).kind is not Kind.STRANGER
        return all(belief.claim.routine for belief in mind.about(subject.id))

    def listed(self, mind: Mind, tendency: float, chance: Random) -> tuple[Claim, ...]:
        """The top of its ranking, and now and then one thing from further down."""
        ranked = self.ranked(mind)
        length = 1 + int(tendency * (LONGEST_LIST - 1))
        if len(ranked) > length and chance.random() < tendency:
            return (*ranked[:length], ranked[chance.randrange(length, len(ranked))])
        return ranked[:length]

    @staticmethod
    def answers(teller: Mind, asker: Mind) -> list[Claim]:
        """What the teller holds, and will speak of, on what the asker finds contested; the most important first."""
        answers = []
        for claim, confidence in asker.confidences(without=SECRET):
            if -ACCEPTED < confidence < ACCEPTED and claim.importance >= WORTH_ASKING:
                belief = teller.belief(claim.id)
                if belief is not None and not belief.secret:
                    answers.append(claim)
        return sorted(answers, key=lambda claim: -claim.importance)

    def first_news(self, teller: Mind, hearer: Mind, offers: Iterable[Claim], fidelity: float) -> Claim | None:
        """The first of the teller's offers that would change the hearer's mind."""
        now = self._clock.tick
        meeting = (teller.id, hearer.id, fidelity)
        notes = self._no_news.get(meeting) or {}
        for claim in offers:
            note = notes.get(claim.id)
            if claim.expires <= now or (note is not None and note.revision == claim.held_by.revision):
                continue
            belief = teller.belief(claim.id)
            if belief is None:
                continue
            known = hearer.belief(claim.id)
            neither_has_changed = note is not None and note.belief == belief and note.known == known
            if not neither_has_changed and self._is_news(teller, hearer, belief, known, fidelity):
                return claim
            if known is not None:
                self._note(meeting, NoNews(claim.held_by.revision, belief, known))
        return None

    def old_news(self, speaker: Mind, chance: Random) -> Claim | None:
        """Something from the top of its list to chew over. Trivia is the last resort."""
        fit = [
            claim
            for claim in self.ranked(speaker)[: LONGEST_LIST // 2]
            if abs(self._knowledge.confidence(speaker.id, claim)) >= TELLABLE and claim.accused != speaker.id
        ]
        if not fit:
            return None
        weighty = [claim for claim in fit if not claim.minor]
        return chance.choice(weighty or fit)

    def _is_news(self, teller: Mind, hearer: Mind, belief: Belief, known: Belief | None, fidelity: float) -> bool:
        claim = belief.claim
        firmness = abs(belief.confidence)
        of_self = claim.subject == teller.id
        if firmness < TELLABLE and not of_self:
            return False
        if known is None and belief.flags & EMBELLISHED and self._has_a_version(hearer, claim):
            return False
        if known is not None and not of_self and _is_an_echo(belief, known, fidelity, hearer.id):
            return False
        is_plain = not (belief.more or claim.rivals or of_self)
        if known is None and is_plain and belief.corroborated and hearer.belief_count < self._knowledge.capacity:
            return belief.origin != hearer.id
        told = teller.telling(belief, fidelity, self._clock.tick)
        return bool(told) and hearer.hearing(claim, told, self._knowledge.capacity) is not None

    def _has_a_version(self, hearer: Mind, claim: Claim) -> bool:
        return any(hearer.holds(version.id) for version in self._knowledge.claims.versions(claim))

    def _note(self, meeting: Meeting, note: NoNews) -> None:
        self._noted += 1
        if self._noted > MOST_NOTED:
            self._no_news.clear()
            self._noted = 0
        self._no_news.setdefault(meeting, {})[note.belief.claim.id] = note


def _is_an_echo(belief: Belief, known: Belief, fidelity: float, hearer_id: str) -> bool:
    """Whether the hearer already has each origin at about the most weight that this telling could give it."""
    held = {origin.id: origin for origin in known.origins}
    for origin in belief.origins:
        if origin.id == hearer_id or origin.weight * belief.confidence <= 0:
            continue
        most = min(abs(origin.weight), abs(belief.confidence)) * fidelity
        old = held.get(origin.id)
        if old is None or old.statement != origin.statement or old.weight * origin.weight < 0:
            return False
        if most >= abs(old.weight) + NEWS:
            return False
    return True
