"""What an NPC holds against somebody, put to their face: a wrong that they did it, or a tale that proved false."""

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.minds import Belief, Claim
from maid_server.story.talk.speech import line


def offend(world: World, player: Entity, predicate: str, npc: Entity) -> None:
    """Hard words are a deed, which those in the room witness and pass on."""
    room_id = realm.require_awake(player).room_id
    world.resource(minds.KnowledgeObservationSystem).observe(player.id, predicate, npc.id, room_id)


def grievance(world: World, npc: Entity, other: Entity) -> Belief | None:
    """The weightiest unpaid wrong that the NPC lays at the other's door, and would speak of."""
    seen_id = realm.seen_id(other, npc)
    for belief in minds.beliefs_about(world, npc.id, seen_id):
        claim = belief.claim
        is_a_party = claim.subject == seen_id or world.resource(minds.KnowledgeManager).rule(claim).mutual
        is_open = not (belief.secret or claim.atoned or claim.expired)
        if claim.valence < 0 and is_a_party and is_open and belief.stance is minds.Stance.ACCEPTED:
            return belief
    return None


def false_tale(world: World, npc: Entity, player: Entity) -> Claim | None:
    """The latest story that began with the player, and that the NPC has found to be untrue."""
    knowledge = world.resource(minds.KnowledgeManager)
    verdicts = knowledge.mind(npc.id).verdicts.get(realm.seen_id(player, npc), {})
    for claim_id, verdict in reversed(verdicts.items()):
        if verdict.affirmed and not verdict.right and (claim := knowledge.claims.get(claim_id)):
            return claim
    return None


def reproach(world: World, npc: Entity, other: Entity, occasion: str, claim: Claim | None) -> str:
    """A line that throws a story in somebody's face. With no story, only a line that needs none will do."""
    fact = ""
    if claim is not None:
        fact = minds.word(world, claim, npc.id, other.id, place=False)
    return line(world, npc, occasion, other, fact=fact)
