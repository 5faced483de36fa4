"""Whom a villager backs, and why. It rests on that villager's own beliefs and ties, and on nothing else.

A good name gets a candidate only a hearing. Votes are won by what was done for the voter's own people, and lost by what
was done for their enemies. The villager who begins a term as magistrate has a following, which each voter leaves on
believing them guilty of a crime. docs/offices.md has the table.
"""

import re
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass
from itertools import islice
from typing import Final
from zlib import crc32

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, Entity, World
from maid_server.minds.social.relationships import LIMIT
from maid_server.story import law, talk
from maid_server.story.elections import ballot
from maid_server.story.plots import CHILD
from maid_server.story.reading import Act, Intent

VOTING_WORDS: Final = frozenset(("vote", "votes", "voting", "election", "elections", "elect", "ballot"))
WHO_RULES: Final = re.compile(
    r"\b(runs|rules|governs|in charge)( of| a?round)?( here| things| (this|the) (place|village|town|parish))?\W*$", re.I
)
STANDS_FOR: Final = "stands_for"
WAS_ENDORSED: Final = "was_endorsed"
IS_TALKED_OF: Final = "is_talked_of"
IS_FEARED: Final = "is_feared_for"
ROLL: Final = 500
"""The most who vote. In a city, they are the first so many."""
LOYAL_TAGS: Final = frozenset(("dutiful", "pious", "diligent", "cowardly"))

# What each adds to a voter's support for a candidate.
FAMILY: Final = 0.5
HABIT: Final = 0.27
LOYALTY: Final = 0.45
ASKED: Final = 0.08
ENDORSED: Final = 0.3
OPENED_EYES: Final = 0.2
RENOWN: Final = 0.25
FEAR: Final = 0.6
WORD: Final = 0.9
GOOD_TURN: Final = 1.5
PLEDGES: Final = {"bought_vote_of": 0.8, "forced_vote_of": 1.5}
"""By predicate. A pledge binds only while the voter keeps it secret."""
GOOD_NAME: Final = 0.2
MOST_FOR_A_NAME: Final = 0.16
WHIM: Final = 0.2
"""The most that a voter's own taste adds. It is fixed for one election."""
WORTH_A_VOTE: Final = 0.2

# What a good deed's weight is multiplied by, according to whom it was done for.
FOR_ONESELF: Final = 1.0
FOR_KIN: Final = 0.6
FOR_A_BEST_FRIEND: Final = 0.3
FOR_A_WORST_ENEMY: Final = -1.0

MISDEED: Final = 0.25


@dataclass(frozen=True, slots=True)
class Leaning:
    candidate: Entity
    support: float
    why: str
    """The occasion on which the voter says so: `backs_kin`."""
    favour: minds.Claim | None = None
    grievance: minds.Claim | None = None
    """The deeds that count most for and against. Neither is ever a secret."""


Choices = dict[str, Leaning | None]
"""By voter."""


def has_a_vote(entity: Entity) -> bool:
    is_a_villager = realm.kind_of(entity) is realm.Kind.VILLAGER
    return is_a_villager and CHILD not in entity.tags and realm.room_id_of(entity) is not None


def roll(world: World, most: int = ROLL) -> list[Entity]:
    people = islice(world.having(realm.NPCComponent).values(), 2 * ROLL)
    return list(islice(filter(has_a_vote, people), most))


def leaning(world: World, voter: Entity) -> Leaning | None:
    """None if nobody is worth their vote."""
    leanings = [weigh(world, voter, candidate) for candidate in ballot.candidates(world)]
    best = max(leanings, key=lambda each: each.support, default=None)
    return best if best and best.support >= WORTH_A_VOTE else None


def ask_everybody(world: World, roll: list[Entity]) -> Generator[None, None, Choices]:
    """It pauses after each voter."""
    choices: Choices = {}
    for voter in roll:
        if voter.world is not None:
            choices[voter.id] = leaning(world, voter)
        yield
    return choices


def count_votes(choices: Choices) -> Counter[str]:
    """By candidate's id."""
    return Counter(choice.candidate.id for choice in choices.values() if choice)


def voters_for(player: Entity, choices: Choices) -> list[str]:
    return [voter_id for voter_id, choice in choices.items() if choice and choice.candidate is player]


def weigh(world: World, voter: Entity, candidate: Entity) -> Leaning:
    if voter is candidate:
        return Leaning(candidate, float("inf"), "backs_self")
    mind = world.resource(minds.KnowledgeManager).mind(voter.id)
    deeds = [each for each in mind.about(candidate.id) if each.claim.valence and each.confidence >= minds.ACCEPTED]
    worth = {each.claim: _worth(world, voter, each) for each in deeds}
    tie = world.resource(minds.Relationships).tie(voter.id, candidate.id)
    friendship = min(tie.friendliness, tie.usual_friendliness) / LIMIT
    passing_warmth = tie.friendliness / LIMIT - friendship
    terms = {
        "backs_a_name": min(GOOD_NAME * passing_warmth, MOST_FOR_A_NAME),
        "backs_deed": sum(worth.values()),
        "backs_friend": friendship,
    }
    if candidate.id in minds.kin_of(world, voter.id):
        terms["backs_kin"] = FAMILY
    if was_told(world, voter, candidate, STANDS_FOR):
        terms["backs_asker"] = ASKED
    if was_told(world, voter, candidate, WAS_ENDORSED):
        terms["backs_endorsed"] = ENDORSED
    state = world.peek_state(ballot.BallotComponent)
    if candidate.id == state.established_id and not minds.opinion(world, voter.id, candidate.id).calls_guard:
        if voter.tags.isdisjoint(LOYAL_TAGS):
            terms["backs_holder"] = HABIT
        else:
            terms["backs_loyally"] = LOYALTY

    public = [each.claim for each in deeds if not each.secret]
    favour = max((claim for claim in public if worth[claim] > 0), key=lambda claim: worth[claim], default=None)
    grievance = min((claim for claim in public if worth[claim] < 0), key=lambda claim: worth[claim], default=None)
    if grievance is None and was_told(world, voter, candidate, IS_TALKED_OF):
        terms["backs_renown"] = RENOWN
    if realm.is_player(candidate) and _opened_their_eyes(world, mind, candidate):
        terms["backs_informer"] = OPENED_EYES
    for deed in deeds:
        if deed.secret and deed.claim.object == voter.id and not deed.claim.expired:
            terms["backs_pledged"] = max(terms.get("backs_pledged", 0), PLEDGES.get(deed.claim.predicate, 0))
    if not any(voter.id == (claim.victim if claim.valence < 0 else claim.other) for claim in public):
        overlooked = -min(0, sum(terms.values()))
        if voter.id in state.good_turns.get(candidate.id, ()):
            terms["backs_helper"] = GOOD_TURN + overlooked
        elif state.words_given.get(voter.id) == candidate.id:
            terms["backs_word"] = WORD + overlooked
        elif was_told(world, voter, candidate, IS_FEARED):
            terms["backs_afraid"] = FEAR + overlooked
    why = max(terms, key=lambda term: terms[term])
    return Leaning(candidate, sum(terms.values()) + _whim(world, voter, candidate), why, favour, grievance)


def _opened_their_eyes(world: World, mind: minds.Mind, candidate: Entity) -> bool:
    """Whether the voter believes ill of another candidate, having heard it from this one."""
    beliefs = (each for rival in ballot.candidates(world) if rival is not candidate for each in mind.about(rival.id))
    scandals = (each for each in beliefs if each.claim.valence < 0 and each.confidence >= minds.ACCEPTED)
    return any(origin.teller == candidate.id and origin.weight > 0 for each in scandals for origin in each.origins)


def _worth(world: World, voter: Entity, deed: minds.Belief) -> float:
    """A misdeed fades as it does from any opinion. A favour, which may be at a third party's cost, lasts one term."""
    claim = deed.claim
    if claim.valence < 0:
        return MISDEED * minds.deed_weight(deed, world.clock.tick)
    if world.clock.tick - claim.tick > ballot.elections_spec(world).days * TICKS_PER_DAY:
        return 0.0
    stake = _closeness(world, voter, claim.victim) - _closeness(world, voter, claim.other)
    return stake * deed.confidence * claim.importance * claim.valence


def _closeness(world: World, voter: Entity, person_id: str) -> float:
    if person_id == voter.id:
        return FOR_ONESELF
    liking = world.resource(minds.Relationships).tie(voter.id, person_id).usual_friendliness / LIMIT
    if liking < 0:
        return FOR_A_WORST_ENEMY * -liking
    if person_id in minds.kin_of(world, voter.id):
        return FOR_KIN
    return FOR_A_BEST_FRIEND * liking


def _whim(world: World, voter: Entity, candidate: Entity) -> float:
    poll_at = world.peek_state(ballot.BallotComponent).poll_at
    return WHIM * crc32(f"{voter.id} {candidate.id} {poll_at}".encode()) / 2**32


def was_told(world: World, voter: Entity, candidate: Entity, predicate: str) -> bool:
    """In person, and in this term."""
    beliefs = world.resource(minds.KnowledgeManager).mind(voter.id).about(candidate.id)
    current = (each for each in beliefs if each.claim.predicate == predicate and not each.claim.expired)
    return any(each.first_hand(voter.id) for each in current)


def backers(world: World, candidate: Entity, among: list[Entity]) -> list[Entity]:
    admirers = [voter for voter in among if weigh(world, voter, candidate).support >= WORTH_A_VOTE]
    return [voter for voter in admirers if (choice := leaning(world, voter)) and choice.candidate is candidate]


def ask_for_votes(world: World, candidate: Entity, voters: list[Entity], predicate: str = STANDS_FOR) -> None:
    knowledge = world.resource(minds.KnowledgeManager)
    claim = knowledge.claim(candidate.id, predicate, ballot.office_in_claims(world))
    if claim.id < 0:
        claim.happened = True
        claim.expires = world.peek_state(ballot.BallotComponent).poll_at + 1
    for voter in voters:
        knowledge.witness(voter.id, claim)


def answer_about_voting(answering: talk.Answering, act: Act) -> bool:
    world = answering.world
    if act.intent is Intent.STATEMENT or not ballot.are_held(world) or not has_a_vote(answering.npc):
        return False
    if WHO_RULES.search(act.text) and (holder := law.office_holder(world)):
        name = "me" if holder is answering.npc else answering.name(holder.id)
        answering.add("names_holder", name=name, office=ballot.office_name(world))
    elif VOTING_WORDS.isdisjoint(realm.words_of(act.text)):
        return False
    else:
        answering.answer.sentences.append(in_words(world, answering.npc, answering.player))
    return True


def name_of_choice(choice: Leaning | None, listener: Entity) -> str:
    if choice is None:
        return "nobody"
    return "you" if choice.candidate is listener else realm.the_real(choice.candidate)


def in_words(world: World, voter: Entity, listener: Entity) -> str:
    """Whom they back and why, and what they hold against the listener, or else against a rival of their choice."""
    choice = leaning(world, voter)
    occasion = "backs_nobody"
    slots = {"office": ballot.office_name(world)}
    rivals = ballot.candidates(world)
    if choice is not None:
        rivals = [] if choice.candidate in (voter, listener) else [each for each in rivals if each != choice.candidate]
        occasion = choice.why
        slots["name"] = name_of_choice(choice, listener)
        slots["kin"] = minds.kin_of(world, voter.id).get(choice.candidate.id, "")
        if choice.favour is not None:
            slots["fact"] = minds.word(world, choice.favour, voter.id, listener.id, place=False)
    text = talk.line(world, voter, occasion, listener, **slots)

    for rival in [listener] if listener in rivals else rivals:
        if grievance := weigh(world, voter, rival).grievance:
            occasion = "votes_against" if grievance.valence < 0 else "votes_against_favour"
            fact = minds.word(world, grievance, voter.id, listener.id, place=False)
            return f"{text} {talk.line(world, voter, occasion, listener, fact=fact)}"
    return text
