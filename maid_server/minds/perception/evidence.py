"""Evidence: searching a room, searching a person, and being shown a thing.

Evidence bears on whether a thing happened, and never on who did it. So traces support the version that says
`someone`, leave every version with a name as it was, and tell against all versions of what did not happen. The
exceptions point at whoever has a thing or owns it, guilty or not, which is why they can be planted.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Final

from maid_server import realm
from maid_server.engine import TICKS_PER_HOUR, Component, Entity, World
from maid_server.engine.text import bare, counted
from maid_server.minds.events import InvestigatedEvent
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception import traces
from maid_server.minds.perception.truth import is_fact
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.predicates import IS_REALLY, KILLED
from maid_server.minds.reasoning.rivalry import same_thing
from maid_server.minds.reasoning.versions import naming, versions_held
from maid_server.minds.store.beliefs import EVIDENCE
from maid_server.minds.store.claims import Basis, Claim

FOUND: Final = 0.9
SUSPICIOUS: Final = 0.45
"""The weight of somebody's belonging at the scene: a reason to ask, and not enough to believe."""
NOTHING: Final = "no sign of it"
MOST_THINGS: Final = 60
SAME_UNMASKING: Final = 6 * TICKS_PER_HOUR
"""How long a second sight of one face under one disguise is the same news."""


@dataclass(frozen=True, slots=True)
class Finding:
    """What a search, or a thing shown, says about one claim."""

    claim: Claim
    supports: bool
    what: str
    strength: float = FOUND


class BelongingComponent(Component, gc=False):
    """On an item that people would know for somebody's, once it has been dropped or left on their corpse."""

    owner_id: str
    died_at: int | None = None


def investigate(world: World, actor: Entity, claim: Claim | None = None) -> list[Finding]:
    """Search the actor's room. Whatever happened there is found; `claim` narrows which stories are checked."""
    room_id = realm.require_peace(actor).room_id
    knowledge = world.resource(KnowledgeManager)
    mind = knowledge.mind(actor.id)
    if claim is None:
        stories = list(mind.claims())
    else:
        stories = [claim, *(rival.claim for rival in mind.rivals(claim))]
    findings = [each for fact in traces.deeds_at(knowledge, room_id) for each in _signs_of(world, mind, fact)]
    findings += _signs_at_locked_doors(world, mind, room_id)
    for story in stories:
        findings += _check(world, actor, story, room_id)
    findings = _weigh(knowledge, mind, findings)
    world.events.emit(InvestigatedEvent(actor.id, room_id))
    return findings


def search_person(world: World, searcher: Entity, suspect: Entity, overlook: Collection[Claim] = ()) -> list[Finding]:
    """Go through what somebody carries, for any stolen goods or disguise that the searcher has heard of."""
    realm.beside(searcher, suspect)
    knowledge = world.resource(KnowledgeManager)
    mind = knowledge.mind(searcher.id)
    stories = [story for story in mind.claims() if story not in overlook]
    findings = [each for story in stories for each in _found_on(world, searcher, suspect, story)]
    return _weigh(knowledge, mind, findings)


def show_evidence(world: World, shower: Entity, viewer: Entity, item: Entity) -> list[Finding]:
    """Show a thing. It bears on any theft of it that the viewer has heard of, and on its owner's death."""
    realm.beside(shower, viewer)
    realm.check_awake(viewer)
    knowledge = world.resource(KnowledgeManager)
    mind = knowledge.mind(viewer.id)
    shower_id = realm.seen_id(shower, viewer)
    what = realm.name_of(item)
    findings = list(_proof_of_death(world, shower, viewer, item))
    for story in list(mind.claims()):
        if story.expired or not knowledge.rule(story).goods or not same_thing(story.object, item.id):
            continue
        facts = knowledge.truth.behind(story)
        if story.subject == shower_id:
            findings.append(Finding(story, True, what))
        elif facts:
            findings.append(Finding(traces.mystery_of(world, facts[0]), True, what))
        else:
            findings.append(Finding(story, False, what))
    return _weigh(knowledge, mind, findings)


def what_shows(world: World, fact: Claim) -> str:
    """The corpse that a deed left, if it is still there; or else its traces."""
    for thing in world.resource(realm.Places).things_in(fact.place):
        corpse = thing.try_peek(realm.CorpseComponent)
        if corpse is not None and corpse.died_at == fact.tick and corpse.body_id in (fact.subject, fact.object):
            return realm.name_of(thing)
    return world.resource(KnowledgeManager).rule(fact).traces


def as_found(world: World, mind: Mind, fact: Claim) -> Claim:
    """The version of a deed that its traces support, for this finder."""
    if traces.shows_its_subject(world.resource(KnowledgeManager), fact):
        return fact
    for belief in versions_held(mind, fact):
        saw_it = belief.claim.basis != Basis.SAID and belief.witnessed_by(mind.id) and not belief.statement
        if saw_it and belief.claim.subject == mind.id:
            return belief.claim
    return traces.mystery_of(world, fact)


def _signs_of(world: World, mind: Mind, fact: Claim) -> Iterator[Finding]:
    found = as_found(world, mind, fact)
    yield Finding(found, True, what_shows(world, fact))
    if traces.shows_its_subject(world.resource(KnowledgeManager), fact):
        return
    if clue := traces.clue_of(world, fact):
        yield Finding(clue, True, traces.clue_in_words(world, clue))
    if found.subject == realm.SOMEONE and found.valence < 0:
        yield from _belongings_at(world, found)


def _signs_at_locked_doors(world: World, mind: Mind, room_id: str) -> Iterator[Finding]:
    """Whoever did a deed behind a locked door left marks at the door, for a searcher who knows to look for them."""
    knowledge = world.resource(KnowledgeManager)
    for way in realm.exits_of(world, room_id).values():
        if way.state is not realm.Door.LOCKED:
            continue
        for fact in traces.deeds_at(knowledge, way.to):
            if any(belief.claim.place == way.to for belief in versions_held(mind, fact)):
                yield from _signs_of(world, mind, fact)


def _belongings_at(world: World, mystery: Claim) -> Iterator[Finding]:
    for thing in islice(world.resource(realm.Places).things_in(mystery.place), MOST_THINGS):
        owner_id = thing.peek(realm.HeldComponent).stolen_from
        if belonging := thing.try_peek(BelongingComponent):
            owner_id = belonging.owner_id
        owner = world.entities.get(owner_id)
        if owner and KnowledgeManager.has_mind(owner) and owner.id not in mystery.characters:
            what = f"{realm.own_name(owner)}'s {bare(realm.name_of(thing))}"
            yield Finding(naming(world, mystery, owner.id), True, what, SUSPICIOUS)


def _check(world: World, actor: Entity, story: Claim, room_id: str) -> Iterator[Finding]:
    """What a search says of a story that the searcher has heard."""
    knowledge = world.resource(KnowledgeManager)
    rule = knowledge.rule(story)
    if rule.goods or story.predicate == IS_REALLY:
        suspect_id = story.subject
        if story.predicate == IS_REALLY:
            suspect_id = story.object
        suspect = realm.body_seen_as(world, actor, suspect_id)
        if suspect and suspect is not actor and (on_them := list(_found_on(world, actor, suspect, story))):
            yield from on_them
            return
    if story.place != room_id or not traces.traces_last(knowledge, story):
        return
    # A number is checked whoever is named, so that a search cannot reveal whether the name is right.
    if (story.happened or story.true_doer) and story.count > knowledge.truth.count(story):
        number = counted(knowledge.truth.count(story), bare(story.object_name))
        yield Finding(story, False, f"signs of only {number}")
    elif traces.shows_its_subject(knowledge, story) and story.happened:
        yield Finding(story, True, what_shows(world, story))
    elif rule.whereabouts and not traces.shows_its_subject(knowledge, story):
        return  # one person's tracks are much like another's
    elif not story.happened and not _anything_like(knowledge, story):
        yield Finding(story, False, NOTHING)


def _anything_like(knowledge: KnowledgeManager, story: Claim) -> bool:
    """Whether such a deed really happened there, and its traces do not say who did it."""
    rule = knowledge.rule(story)
    if rule.whereabouts or rule.object == "none":
        return False
    return any(not traces.shows_its_subject(knowledge, fact) for fact in knowledge.truth.behind(story))


def _found_on(world: World, searcher: Entity, suspect: Entity, story: Claim) -> Iterator[Finding]:
    """The goods that a story says were stolen, or the disguise of the figure in it, if the suspect has them."""
    knowledge = world.resource(KnowledgeManager)
    stolen = knowledge.rule(story).goods and realm.seen_id(suspect, searcher) != story.victim
    if story.expired or story.minor or not (stolen or story.masked):
        return
    seen = realm.appearance(searcher, suspect)
    belongings = [each for each in realm.all_things_in(world, suspect) if not each.peek(realm.HeldComponent).for_sale]
    for item in belongings:
        what = f"{realm.name_of(item)} on {seen.name}"
        if stolen and same_thing(story.object, item.id):
            version = story
            if story.subject != seen.id:
                version = naming(world, story, seen.id)
            yield Finding(version, True, what)
        elif story.subject == item.id and seen.recognised:
            yield Finding(unmasking(knowledge, item.id, suspect.id), True, what)


def unmasking(knowledge: KnowledgeManager, figure_id: str, person_id: str) -> Claim:
    """The claim that a figure is a person, as of about now."""
    now = knowledge.world.clock.tick
    for known in knowledge.claims.alike(figure_id, IS_REALLY, person_id):
        if now - known.tick <= SAME_UNMASKING:
            return known
    return knowledge.drafts.tale(figure_id, IS_REALLY, person_id, "", "", now)


def _proof_of_death(world: World, shower: Entity, viewer: Entity, item: Entity) -> Iterator[Finding]:
    """Findings from showing a dead body's belonging: that its owner was killed.

    If the owner was a monster, the finding also names whoever shows it as the killer.
    """
    belonging = item.try_peek(BelongingComponent)
    if belonging is None:
        return
    knowledge = world.resource(KnowledgeManager)
    for fact in knowledge.claims.done_to(KILLED, belonging.owner_id):
        if not is_fact(fact) or fact.tick != belonging.died_at:
            continue
        if not fact.on_monster:
            story = traces.mystery_of(world, fact)
        elif fact.subject == shower.id:
            story = naming(world, fact, realm.seen_id(shower, viewer))
        else:
            story = naming(world, traces.mystery_of(world, fact), realm.seen_id(shower, viewer))
        yield Finding(story, True, realm.name_of(item))


def _weigh(knowledge: KnowledgeManager, mind: Mind, findings: list[Finding]) -> list[Finding]:
    """Believe the first finding on each claim. A piece of evidence is one origin, however many see it."""
    by_claim: dict[object, Finding] = {}
    for finding in findings:
        claim = finding.claim
        by_claim.setdefault(claim.id if claim.id > 0 else (str(claim), claim.tick, claim.links), finding)
    for finding in by_claim.values():
        weight = finding.strength
        if not finding.supports:
            weight = -weight
        knowledge.find_out(mind, finding.claim, EVIDENCE + finding.what, weight)
    return list(by_claim.values())
