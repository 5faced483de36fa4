"""Whom a villager backs, and why. It rests on that villager's own beliefs and ties, and on nothing else."""

from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass
from typing import Final
from zlib import crc32

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.minds.social.relationships import LIMIT
from maid_server.story import talk
from maid_server.story.elections.ballot import (
    STANDS_FOR,
    BallotComponent,
    are_held,
    candidates,
    office_in_claims,
    office_name,
)
from maid_server.story.plots import CHILD
from maid_server.story.reading import Act, Intent

VOTING_WORDS: Final = frozenset(("vote", "votes", "voting", "election", "elections", "elect", "ballot"))

# What each adds to a voter's regard for a candidate, which runs from -1 to 1.
FAMILY: Final = 0.5
KNOWN_AS: Final = {"backs_holder": 0.17, "backs_asker": 0.1, "backs_a_name": 0.04}
"""For holding the office, for asking in person, or for being talked of. Only the best of these counts."""
WHIM: Final = 0.2
"""The most that a voter's own taste adds. It is fixed for one election."""
WORTH_A_VOTE: Final = 0.2


@dataclass(frozen=True, slots=True)
class Leaning:
    candidate: Entity
    support: float
    why: str
    """The occasion on which the voter says so: `backs_kin`."""
    belief: minds.Belief | None = None
    """The deed that weighs most with them, for or against."""


def has_a_vote(entity: Entity) -> bool:
    is_a_villager = realm.kind_of(entity) is realm.Kind.VILLAGER
    return is_a_villager and CHILD not in entity.tags and realm.room_id_of(entity) is not None


def leaning(world: World, voter: Entity) -> Leaning | None:
    """None if nobody is worth their vote."""
    leanings = [weigh(world, voter, candidate) for candidate in candidates(world)]
    best = max(leanings, key=lambda each: each.support, default=None)
    if best is None or best.support < WORTH_A_VOTE:
        return None
    return best


def count_votes(world: World, roll: list[Entity]) -> Generator[None, None, Counter[str]]:
    """By candidate's id. It pauses after each voter."""
    votes: Counter[str] = Counter()
    for voter in roll:
        if voter.world is not None and (choice := leaning(world, voter)):
            votes[choice.candidate.id] += 1
        yield
    return votes


def weigh(world: World, voter: Entity, candidate: Entity) -> Leaning:
    if voter is candidate:
        return Leaning(candidate, float("inf"), "backs_self")
    opinion = minds.opinion(world, voter.id, candidate.id)
    liking = world.resource(minds.Relationships).friendliness(voter.id, candidate.id) / LIMIT
    terms = {"backs_friend": min(liking, opinion.regard)}  # a good name counts only as far as it has warmed them
    if candidate.id in minds.kin_of(world, voter.id):
        terms["backs_kin"] = FAMILY
    if known_as := _known_as(world, voter, candidate):
        terms[known_as] = KNOWN_AS[known_as]
    why = max(terms, key=lambda term: terms[term])
    is_for_a_deed = opinion.reason is not None and opinion.reason.claim.valence > 0
    if is_for_a_deed and why != "backs_kin":
        why = "backs_deed"
    return Leaning(candidate, sum(terms.values()) + _whim(world, voter, candidate), why, opinion.reason)


def _known_as(world: World, voter: Entity, candidate: Entity) -> str:
    if candidate.id not in world.peek_state(BallotComponent).candidate_ids:
        return "backs_holder"
    heard = candidacy_believed(world, voter, candidate)
    if heard is None:
        return ""
    if heard.first_hand(voter.id):
        return "backs_asker"
    return "backs_a_name"


def candidacy_believed(world: World, voter: Entity, candidate: Entity) -> minds.Belief | None:
    mind = world.resource(minds.KnowledgeManager).mind(voter.id)
    for belief in mind.about(candidate.id):
        if belief.claim.predicate == STANDS_FOR and not belief.claim.expired and belief.confidence >= minds.TELLABLE:
            return belief
    return None


def _whim(world: World, voter: Entity, candidate: Entity) -> float:
    poll_at = world.peek_state(BallotComponent).poll_at
    return WHIM * crc32(f"{voter.id} {candidate.id} {poll_at}".encode()) / 2**32


def ask_for_votes(world: World, candidate: Entity, voters: list[Entity]) -> None:
    """These voters now know at first hand that the candidate is standing, and may pass it on."""
    knowledge = world.resource(minds.KnowledgeManager)
    claim = knowledge.claim(candidate.id, STANDS_FOR, office_in_claims(world))
    if claim.id < 0:
        claim.happened = True
        claim.expires = world.peek_state(BallotComponent).poll_at + 1
    for voter in voters:
        knowledge.witness(voter.id, claim)


def say_how_they_vote(world: World, voter: Entity, listener: Entity | None) -> None:
    """To one player, or else to the room."""
    text, grievance = _in_words(world, voter, listener)
    talk.speak(world, voter, text, listener, private=listener is not None, ambient=listener is None)
    if grievance is not None and listener is not None:
        minds.tell(world, voter.id, listener.id, grievance)


def answer_about_voting(answering: talk.Answering, act: Act) -> bool:
    is_about_voting = act.intent is not Intent.STATEMENT and not VOTING_WORDS.isdisjoint(realm.words_of(act.text))
    if not is_about_voting or not are_held(answering.world) or not has_a_vote(answering.npc):
        return False
    text, _ = _in_words(answering.world, answering.npc, answering.player)
    answering.answer.sentences.append(text)
    return True


def _in_words(world: World, voter: Entity, listener: Entity | None) -> tuple[str, minds.Claim | None]:
    """Whom they back and why, and what they hold against a rival: the listener, if that is a candidate."""
    office = office_name(world)
    choice = leaning(world, voter)
    listener_id = listener.id if listener else ""
    if choice is None:
        text = talk.line(world, voter, "backs_nobody", listener, office=office)
    else:
        backed_id = choice.candidate.id
        name = "you" if choice.candidate is listener else realm.the_real(choice.candidate)
        kin = minds.kin_of(world, voter.id).get(backed_id, "")
        fact = ""
        if choice.belief is not None:
            fact = minds.word(world, choice.belief.claim, voter.id, listener_id, place=False, named=backed_id)
        text = talk.line(world, voter, choice.why, listener, name=name, office=office, kin=kin, fact=fact)
    grievance = _grievance(world, voter, choice, listener)
    if grievance is not None:
        fact = minds.word(world, grievance, voter.id, listener_id, place=False)
        text += " " + talk.line(world, voter, "votes_against", listener, fact=fact)
    is_passed_over = listener in candidates(world) and (choice is None or choice.candidate is not listener)
    if is_passed_over and grievance is None and voter not in candidates(world):
        text += " " + talk.line(world, voter, "wants_more", listener)
    return text, grievance


def _grievance(world: World, voter: Entity, choice: Leaning | None, listener: Entity | None) -> minds.Claim | None:
    """What they hold against the listener; or against another rival, unless the listener has heard it."""
    knowledge = world.resource(minds.KnowledgeManager)
    for rival in sorted(candidates(world), key=lambda each: each is not listener):
        if choice is None or rival is not choice.candidate:
            belief = weigh(world, voter, rival).belief
            if belief is None or belief.claim.valence >= 0:
                continue
            if listener is None or rival is listener or not knowledge.mind(listener.id).recalls(belief.claim.id):
                return belief.claim
    return None
