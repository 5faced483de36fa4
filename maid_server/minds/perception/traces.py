"""What a deed leaves behind: that it happened, the hour, and a trait or two of its doer. Never a name."""

from itertools import combinations
from typing import Final

from maid_server import realm
from maid_server.engine import Entity, World, to_ticks
from maid_server.engine.text import bare, listing
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception.accounts import hour_of
from maid_server.minds.perception.common_knowledge import Neighbourhoods
from maid_server.minds.perception.trails import Trails
from maid_server.minds.perception.truth import is_fact
from maid_server.minds.reasoning.predicates import HAS_TRAITS
from maid_server.minds.reasoning.rivalry import LATELY, same_matter
from maid_server.minds.store.claims import Basis, Claim
from maid_server.minds.wording import as_whoever

TRAITS_LEFT: Final = 2
A_FEW: Final = 3.4
CLUE_SHARE: Final = 0.9
"""How much a clue matters, beside the deed that it is a clue to."""
MOST_DEEDS: Final = 8
"""How many deeds one search of a room turns up."""


def traits_left_by(world: World, doer: Entity) -> tuple[str, ...]:
    """The traits that a deed done now would give away. A disguise fools the eye, and leaves the same prints."""
    traits = realm.traits_of(world, doer)
    chance = world.chance("traces")
    return tuple(chance.sample(traits, min(TRAITS_LEFT, len(traits))))


def leave_a_puzzle(world: World, fact: Claim) -> None:
    """Have a deed's traces fit a few of the neighbours: neither the doer alone, nor half of the village."""
    doer = world.entities[fact.subject]
    neighbours = [each for each in world.resource(Neighbourhoods).around(fact.place) if each.id != fact.victim]

    def distance_from_a_few(traits: tuple[str, ...]) -> float:
        return abs(sum(realm.has_traits(realm.traits_of(world, each), traits) for each in neighbours) - A_FEW)

    pairs = combinations(realm.traits_of(world, doer), TRAITS_LEFT)
    fact.traits = min(pairs, key=distance_from_a_few, default=fact.traits)
    world.resource(KnowledgeManager).claims.changed(fact)


def traces_last(knowledge: KnowledgeManager, claim: Claim) -> bool:
    """Whether there would still be traces of a claim, if it were true."""
    rule = knowledge.rule(claim)
    fade_at = max(claim.tick + to_ticks(rule.trace_seconds), claim.traces_until)
    return bool(rule.traces) and not claim.expired and knowledge.world.clock.tick <= fade_at


def keep_fresh(world: World, story: Claim, until: int) -> None:
    """Keep a story from going cold before a tick: its versions, its traces and clues, and where people were."""
    claims = world.resource(KnowledgeManager).claims
    if story.expired or story.traces_until >= until:
        return
    versions = [each for each in claims.done_to(story.predicate, story.object) if same_matter(each, story)]
    clues = [each for each in claims.about(realm.SOMEONE) if each.links == (story.id,)]
    for claim in (story, *versions, *clues):
        claims.prolong(claim, until)
        claim.traces_until = until
        claims.changed(claim)
    if story.dated and story.leeway:
        world.resource(Trails).keep(story.first, story.last, until)


def shows_its_subject(knowledge: KnowledgeManager, claim: Claim) -> bool:
    """Whether traces would tell whom a claim is about: the dead, or a kind of creature such as `a wolf`."""
    if claim.masked or claim.subject == realm.SOMEONE:
        return False
    if knowledge.rule(claim).object == "none":
        return True
    subject = knowledge.world.entities.get(claim.subject)
    is_person = subject is not None and knowledge.has_mind(subject)
    return not is_person and not bare(claim.subject_name)[:1].isupper()


def deeds_at(knowledge: KnowledgeManager, room_id: str) -> list[Claim]:
    """The facts that have left traces in a room, the weightiest first. A killing covers the fight that led to it."""
    facts = [
        claim
        for claim in knowledge.claims.at(room_id)
        if is_fact(claim) and traces_last(knowledge, claim)
        if shows_its_subject(knowledge, claim) or not knowledge.rule(claim).whereabouts
    ]
    facts.sort(key=lambda fact: (-fact.importance, -fact.tick))
    shown: list[Claim] = []
    for fact in facts:
        if len(shown) < MOST_DEEDS and not any(_covers(knowledge, weightier, fact) for weightier in shown):
            shown.append(fact)
    return shown


def _covers(knowledge: KnowledgeManager, weightier: Claim, fact: Claim) -> bool:
    both_violent = knowledge.rule(weightier).violent and knowledge.rule(fact).violent
    same_victim = bool(fact.victim) and weightier.victim == fact.victim
    return both_violent and same_victim and abs(weightier.tick - fact.tick) <= LATELY


def mystery_of(world: World, fact: Claim, span: tuple[int, int] | None = None) -> Claim:
    """A deed as it is known to those who find its traces: "someone stole the thimble", within its hour or `span`."""
    knowledge = world.resource(KnowledgeManager)
    for known in knowledge.claims.alike(realm.SOMEONE, fact.predicate, fact.object):
        if known.basis == Basis.FOUND and same_matter(known, fact):
            return known
    mystery = knowledge.drafts.version(fact, realm.SOMEONE, Basis.FOUND)
    if fact.dated:
        first, last = span or hour_of(world, fact.tick)
        mystery.leeway = (last - first + 1) // 2
        knowledge.drafts.date(mystery, first + mystery.leeway)
    knowledge.claims.enter(mystery)
    if mystery.valence < 0 and mystery.dated:
        world.resource(Trails).keep(mystery.first, mystery.last, mystery.expires)
    return mystery


def clue_of(world: World, fact: Claim) -> Claim | None:
    """What the traces of a deed say of its doer: "whoever stole the thimble had red hair"."""
    if not fact.traits:
        return None
    knowledge = world.resource(KnowledgeManager)
    mystery = mystery_of(world, fact)
    traits = listing(fact.traits)
    for known in knowledge.claims.alike(realm.SOMEONE, HAS_TRAITS, traits):
        if known.links == (mystery.id,):
            return known
    clue = knowledge.drafts.deed(realm.SOMEONE, HAS_TRAITS, traits)
    clue.basis = Basis.FOUND
    clue.subject_name = as_whoever(world, mystery)
    clue.traits = fact.traits
    clue.links = (mystery.id,)
    clue.true_doer = fact.subject
    clue.importance = mystery.importance * CLUE_SHARE
    clue.expires = mystery.expires
    return clue


def clue_in_words(world: World, clue: Claim) -> str:
    """`the prints of hobnailed boots and a red hair`."""
    return listing(map(world.resource(realm.Traits).trace_of, clue.traits))
