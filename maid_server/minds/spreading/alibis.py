"""Giving an account of oneself, and finding people by what one has seen and heard of them."""

from maid_server.engine import Entity, World
from maid_server.minds.events import AccountGivenEvent
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception.accounts import Account, account
from maid_server.minds.perception.trails import Sighting, Trails
from maid_server.minds.reasoning.predicates import WAS_AT
from maid_server.minds.spreading.directed import assert_to
from maid_server.minds.store.beliefs import TELLABLE
from maid_server.minds.store.claims import Claim


def give_account(
    world: World,
    npc: Entity,
    asker: Entity,
    tick: int,
    last: int | None = None,
    with_company: bool = False,
    witness_of: tuple[str, ...] = (),
) -> Account:
    """Have an NPC tell somebody where it was. The caller puts the account into words.

    The asker comes to hold the NPC's alibi, and learns what the NPC can say for or against other people's.
    """
    said = account(world, npc, tick, last)
    if alibi := alibi_in(world, said):
        assert_to(world, npc, asker, alibi, 1.0)
    for claim, weight in alibis_checked(world, npc, asker, said):
        assert_to(world, npc, asker, claim, weight)
        if weight > 0:
            witness_of += (claim.subject,)
    world.events.emit(AccountGivenEvent(npc.id, asker.id, said.first, said.last, with_company, witness_of))
    return said


def alibi_in(world: World, said: Account) -> Claim | None:
    """The claim that the speaker spent that time where they say that they spent most of it."""
    stop = said.main
    if stop is None:
        return None
    return was_at(world, Sighting(said.speaker_id, stop.room_id, stop.since, stop.until))


def was_at(world: World, sighting: Sighting) -> Claim:
    """The claim that somebody was in a room for all of a span of time."""
    knowledge = world.resource(KnowledgeManager)
    leeway = (sighting.until - sighting.since) // 2
    tick = sighting.since + leeway
    for known in knowledge.claims.alike(sighting.who, WAS_AT, sighting.room_id):
        if (known.tick, known.leeway) == (tick, leeway):
            return known
    return knowledge.drafts.tale(sighting.who, WAS_AT, sighting.room_id, "", "", tick, leeway)


def alibis_checked(world: World, npc: Entity, asker: Entity, said: Account) -> list[tuple[Claim, float]]:
    """The alibis that the asker has heard for that time which the NPC would bear out (1) or break (-1)."""
    knowledge = world.resource(KnowledgeManager)
    rooms = {stop.room_id for stop in said.stops}
    heard = knowledge.mind(asker.id).held(lambda claim: claim.predicate == WAS_AT and claim.place in rooms)
    checked = []
    for claim in (belief.claim for belief in heard):
        if claim.subject == npc.id or claim.first > said.last or claim.last < said.first:
            continue
        if weight := knowledge.first_hand.on_whereabouts(knowledge.mind(npc.id), claim):
            checked.append((claim, weight))
    return checked


def last_seen(world: World, seeker_id: str, sought_id: str) -> Sighting | None:
    """Where a character last saw or heard of a person or a figure. It is never where they really are, unless seen."""
    seeker = world.entities[seeker_id]
    sought = world.entities.get(sought_id)
    sightings = [
        Sighting(sought_id, belief.claim.place, belief.claim.first, belief.claim.last)
        for belief in world.resource(KnowledgeManager).mind(seeker_id).about(sought_id)
        if belief.confidence >= TELLABLE and belief.claim.dated and belief.claim.place in world.entities
    ]
    if sought and (seen := world.resource(Trails).last_sighting(seeker, sought)):
        sightings.insert(0, seen)
    return max(sightings, key=lambda sighting: sighting.until, default=None)
