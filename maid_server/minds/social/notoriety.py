"""Notoriety: what the villagers hold about each character, summed for each claim as it changes.

Each belief earns its claim a share. A character's name is the shares of the live claims about them, plus what has
settled. A claim's shares settle together when it expires, in the commit that retires it, so that a crash cannot count
them twice. One belief's share settles alone if it is lost, other than by disproof, after a day.

Four fields of a claim keep a routine from paying. Each is fixed when first needed:

- `worth` falls as one deed is repeated on one victim.
- `talk_worth` falls with each tale of the day that rests on players' word.
- `fable_worth` falls with each fine deed of a kind that is planted, or otherwise falsely vouched for.
- `fame_share` is small for a cheap gift or a weak monster.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import copysign, sqrt
from typing import Final, NamedTuple

from maid_server.engine import TICKS_PER_DAY, Component, World, template_id_of
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.store.beliefs import PLAYERS_WORD_SHARE, Belief
from maid_server.minds.store.book import ClaimBook
from maid_server.minds.store.claims import Basis, Claim, is_player_id
from maid_server.realm import HealthComponent, NPCComponent

FEARSOME: Final = 200
"""The health times damage from which a monster's defeat earns full fame. It is that of an unarmed player."""


class ReputationComponent(Component):
    """A character's settled name, and what makes the next deed worth less."""

    fame: float = 0.0
    infamy: float = 0.0
    deeds: dict[str, int] = {}
    """How often each kind of deed has been talked of."""
    given: int = 0
    """What all their gifts have cost them."""
    talk_day: int = 0
    tales: dict[str, int] = {}
    """How many good tales, and ill ones, players' word has put about on `talk_day`."""


class Renown(NamedTuple):
    fame: float
    infamy: float


@dataclass(frozen=True, slots=True)
class Talk:
    """One thing that is said of someone: how many NPCs hold it, and its points, which are negative for infamy."""

    claim: Claim
    believers: int
    points: float


class Notoriety:
    """Fame and infamy for each character, read without visiting a mind."""

    def __init__(self, world: World, claims: ClaimBook) -> None:
        self._world = world
        self._claims = claims
        self.changed: dict[str, None] = {}
        """Players whose notoriety has moved. Whoever reads this empties it."""

    def of(self, character_id: str) -> Renown:
        settled = ReputationComponent()
        if character := self._world.entities.get(character_id):
            settled = character.peek_or_blank(ReputationComponent)
        fame = settled.fame
        infamy = settled.infamy
        for claim in self._claims.about(character_id):
            if claim.believers and claim.valence < 0:
                infamy += _points(claim, claim.heard)
            elif claim.believers:
                fame += _points(claim, claim.heard)
        return Renown(max(0.0, round(fame, 9)), max(0.0, round(infamy, 9)))

    def said_of(self, character_id: str) -> list[Talk]:
        """The good and the ill now going round, the weightiest first."""
        held = [claim for claim in self._claims.about(character_id) if claim.believers]
        talk = [Talk(claim, claim.believers, copysign(_points(claim, claim.heard), claim.valence)) for claim in held]
        return sorted(talk, key=lambda each: -abs(each.points))

    def count(self, mind: Mind, belief: Belief) -> None:
        """Bring up to date what an NPC's belief about someone else earns."""
        claim = belief.claim
        if claim.expired:
            return
        earned = belief.share
        if earned and is_player_id(claim.subject):
            if not belief.corroborated:
                earned *= claim.talk_worth or self._appraise_talk(claim)
            elif claim.valence > 0 and claim.basis == Basis.SAID and not claim.changed_by:
                earned *= claim.fable_worth or self._appraise_fable(claim)
        if earned == belief.earned or not mind.set_earned(claim.id, earned):
            return
        if not claim.worth:
            self._appraise(claim)
        if not belief.earned:
            claim.believers += 1
        elif not earned:
            claim.believers -= 1
        self._add(claim, earned - belief.earned)

    def recount(self, minds: Iterable[Mind]) -> None:
        """Sum every live share afresh, as after loading."""
        for claim in self._claims.all():
            claim.heard = 0.0
            claim.believers = 0
        for mind in minds:
            for claim, earned in mind.earnings():
                if not claim.expired:
                    self._add(claim, earned)
                    claim.believers += 1

    def lose(self, belief: Belief) -> None:
        """A belief has left its mind before its time."""
        claim = belief.claim
        if not belief.earned or claim.expired:
            return
        if self._world.clock.tick - belief.tick >= TICKS_PER_DAY:
            self._settle(claim, belief.earned)
        else:
            self._add(claim, -belief.earned)
        claim.believers -= 1

    def expire(self, claim: Claim) -> None:
        if claim.believers:
            self._settle(claim, claim.heard)
            claim.believers = 0

    def _add(self, claim: Claim, heard: float) -> None:
        claim.heard += heard
        if is_player_id(claim.subject):
            self.changed[claim.subject] = None

    def _settle(self, claim: Claim, heard: float) -> None:
        self._add(claim, -heard)
        reputation = self._reputation(claim)
        if claim.valence > 0:
            reputation.fame += _points(claim, heard)
        else:
            reputation.infamy += _points(claim, heard)

    def _appraise(self, claim: Claim) -> None:
        """A second deed of a kind is worth half, and a third a third."""
        reputation = self._reputation(claim)
        if claim.basis == Basis.SEEN and (wearer := self._world.entities.get(claim.true_doer)):
            reputation = wearer.get_or_add(ReputationComponent)  # or each new disguise would make a deed a first
        claim.worth = 1 / _count(reputation.deeds, _kind_of_deed(claim))
        if claim.on_monster:
            claim.fame_share = self._peril(claim.object)
        if claim.changed_from is not None and (story := self._claims.get(claim.changed_from)) is not None:
            # An embellisher is an origin, but its version must not earn more than the story that it came from.
            claim.fame_share = story.fame_share
            if story.fable_worth:
                claim.fame_share *= story.fable_worth
            elif story.talk_worth:
                claim.fame_share *= story.talk_worth * PLAYERS_WORD_SHARE
        self._claims.changed(claim)

    def _appraise_talk(self, claim: Claim) -> float:
        """The worth of a story that only players vouch for: 1 / n² for the day's nth, so that the sum stays under 2."""
        reputation = self._reputation(claim)
        today = self._world.clock.tick // TICKS_PER_DAY
        if reputation.talk_day != today:
            reputation.talk_day = today
            reputation.tales.clear()
        kind = "good" if claim.valence > 0 else "ill"
        claim.talk_worth = 1 / _count(reputation.tales, kind) ** 2
        self._claims.changed(claim)
        return claim.talk_worth

    def _appraise_fable(self, claim: Claim) -> float:
        """The worth of a good deed that never happened, but that a villager vouches for: 1 / n for the nth.

        They are counted by predicate alone, so changing the victim does not start the count again.
        """
        claim.fable_worth = 1 / _count(self._reputation(claim).deeds, f"!{claim.predicate}")
        self._claims.changed(claim)
        return claim.fable_worth

    def _peril(self, monster_id: str) -> float:
        """From 0 to 1: how much of a risk a monster is to fight."""
        monster = self._world.entities.get(monster_id)
        if monster is None or not monster.has(HealthComponent):
            return 1.0
        threat = monster.peek(HealthComponent).maximum * monster.peek(NPCComponent).damage
        return min(1.0, sqrt(threat / FEARSOME))

    def _reputation(self, claim: Claim) -> ReputationComponent:
        """A subject that is only words has a blank one, which is not kept."""
        entity = self._world.entities.get(claim.subject)
        if entity is None:
            return ReputationComponent()
        return entity.get_or_add(ReputationComponent)


def _count(counts: dict[str, int], kind: str) -> int:
    """Count one more of a kind, and say how many that makes."""
    counts[kind] = counts.get(kind, 0) + 1
    return counts[kind]


def _kind_of_deed(claim: Claim) -> str:
    """The key by which repeats of a deed are counted.

    What is only said gets its own key, so that a lie cannot make a real deed a repeat. All players count as one
    victim, since anybody can make more of them.
    """
    victim = claim.victim or claim.object
    if is_player_id(victim):
        victim = "player:"
    kind = f"{claim.predicate} {template_id_of(victim)}"
    if claim.basis != Basis.SAID:
        return kind
    return f"?{kind}"


def _points(claim: Claim, heard: float) -> float:
    return heard * claim.importance * claim.worth * claim.fame_share
