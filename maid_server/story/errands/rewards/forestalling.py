"""Whether a name that a player brings is any news.

It is not if the giver or the watch had it before the player came by it or spoke it, though new proof outdoes a
mere suspicion. Nothing is stored: every belief keeps when each of its origins reached its holder.
"""

import math
from collections.abc import Iterator

from maid_server import minds
from maid_server.engine import World
from maid_server.story import law
from maid_server.story.plots.schemes.pacing import was_put_there

NAMED = (law.Stage.WANTED, law.Stage.ARRESTED, law.Stage.CONVICTED)


def case_naming_somebody(world: World, story: minds.Claim) -> law.Case | None:
    """The watch's case on a story, if somebody is wanted, held or convicted for it."""
    docket = world.resource(law.Docket)
    case = docket.covering(story)
    if case is not None and case.stage in NAMED and docket.names_a_person(case):
        return case
    return None


def was_forestalled(world: World, player_id: str, giver_id: str, story: minds.Claim, culprit_id: str) -> bool:
    if _was_planted(world, giver_id, story, culprit_id):
        return False
    officers = law.officers(world) if law.has_law(world) else ()
    holder_ids = [giver_id, *(officer.id for officer in officers)]
    held = [list(_origins(world, holder_id, story, culprit_id)) for holder_id in holder_ids]
    spoken = [origin.tick for origins in held for origin in origins if _is_from(origin, player_id)]
    learnt = [origin.tick + 1 for origin in _origins(world, player_id, story, culprit_id)]  # a tie goes to the teller
    had_it_at = min([*spoken, *learnt], default=math.inf)

    case = case_naming_somebody(world, story)
    if case is not None and case.accused_id == culprit_id and case.changed_at < had_it_at:
        return True
    if any(_is_new_proof(origin, held) for origin in _origins(world, player_id, story, culprit_id)):
        return False  # what others only suspected, the player has proved
    for origins in held:
        earlier = [origin for origin in origins if origin.tick < had_it_at and not _is_from(origin, player_id)]
        if sum(origin.weight for origin in earlier) >= minds.ACCEPTED:
            return True
    return False


def _is_new_proof(origin: minds.Origin, held: list[list[minds.Origin]]) -> bool:
    """Whether it is a confession or goods found, which none of the holders had first."""
    was_known = any(each.id == origin.id and each.tick <= origin.tick for origins in held for each in origins)
    return origin.id.startswith(minds.EVIDENCE) and origin.weight >= minds.ACCEPTED and not was_known


def _was_planted(world: World, giver_id: str, story: minds.Claim, culprit_id: str) -> bool:
    """Whether a gem put the name into the giver's head. That is a player's doing, though it feels like a memory."""
    mind = world.resource(minds.KnowledgeManager).mind(giver_id)
    namings = (each for each in minds.versions_held(mind, story) if each.claim.subject == culprit_id)
    return any(each.source == giver_id and was_put_there(mind, each) for each in namings)


def _origins(world: World, holder_id: str, story: minds.Claim, culprit_id: str) -> Iterator[minds.Origin]:
    """All that tells this holder that it was the culprit."""
    if holder_id == culprit_id:
        return  # an officer who did it has always known
    mind = world.resource(minds.KnowledgeManager).mind(holder_id)
    for belief in minds.versions_held(mind, story):
        if belief.claim.subject == culprit_id:
            yield from (origin for origin in belief.origins if origin.weight > 0)


def _is_from(origin: minds.Origin, player_id: str) -> bool:
    return player_id in (origin.id, origin.teller)
