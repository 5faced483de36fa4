"""Who can be taken into a plot."""

from itertools import islice
from typing import Final

from maid_server import minds, realm
from maid_server.autonomy import Landmarks
from maid_server.engine import TICKS_PER_DAY, Entity, World
from maid_server.story.plots.lives.life import LifeComponent

CHILD: Final = "child"
"""The tag that keeps somebody out of every scheme."""
MENTOR: Final = "mentor"
"""The tag of whoever teaches newcomers. It passes to a stand-in or a successor."""
KNOWN_TO_ALL_TICKS: Final = 2 * TICKS_PER_DAY
"""By then there has been a funeral, or a newcomer is in their place."""
NEIGHBOUR: Final = "neighbour"
"""The tag that lets others' schemes take in somebody who is not autonomous."""
MOST_NEIGHBOURS: Final = 48
ONE_PLACE: Final = 100
"""With up to this many rooms, everywhere is within a walk."""
SMALL_WORLD: Final = 500
"""With up to this many NPCs, everybody knows everybody."""


def plots_are_on(world: World) -> bool:
    return realm.world_spec(world).plots


def can_take_part(entity: Entity) -> bool:
    """Whether this is a grown person who lives a life of their own, and is not gone for good."""
    return _is_grown(entity) and entity.peek(realm.NPCComponent).autonomous and not is_gone(entity)


def is_gone(entity: Entity) -> bool:
    """Whether somebody is out of the world for good. The hurt and the banished come back."""
    dead = entity.try_peek(realm.DeadComponent)
    return dead is not None and dead.until is None


def _is_grown(entity: Entity) -> bool:
    npc = entity.try_peek(realm.NPCComponent)
    if npc is None or CHILD in entity.tags or not (npc.autonomous or NEIGHBOUR in entity.tags):
        return False
    return npc.kind in (realm.Kind.VILLAGER, realm.Kind.STRANGER)


def is_a_neighbour(world: World, entity: Entity) -> bool:
    """Whether a scheme may be aimed at this one. One who has died or left is counted until everybody must know."""
    if not _is_grown(entity):
        return False
    if not is_gone(entity):
        return True
    changes = entity.peek_or_blank(LifeComponent).changes
    return bool(changes) and world.clock.tick - changes[-1].tick < KNOWN_TO_ALL_TICKS


def seems_about(world: World, thinker: Entity, person: Entity) -> bool:
    """Whether, for all that the thinker has seen and heard, this neighbour is alive. It can be wrong either way."""
    if not is_a_neighbour(world, person):
        return False
    if realm.room_id_of(person) == realm.room_id_of(thinker) or not minds.KnowledgeManager.has_mind(thinker):
        return True
    mind = world.resource(minds.KnowledgeManager).mind(thinker.id)
    for belief in mind.involving(person.id):
        claim = belief.claim
        is_their_death = claim.predicate in minds.DEATHS and (claim.object or claim.subject) == person.id
        if is_their_death and belief.confidence >= minds.ACCEPTED and mind.holds(claim.id):
            return False
    return True


def is_free_to_scheme(npc: Entity) -> bool:
    is_held = npc.has(realm.SubduedComponent) or npc.has(realm.ConfinedComponent)
    return can_take_part(npc) and realm.room_id_of(npc) is not None and not is_held


class Roster:
    """The world's people, to draw from. A large world's list is made once a day, and sifted as it is drawn from."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._npcs = world.having(realm.NPCComponent)
        self._listed: list[Entity] = []
        self._listed_on = -1

    @property
    def is_small(self) -> bool:
        return len(self._npcs) <= SMALL_WORLD

    def count(self) -> int:
        return len(self._people())

    def sample(self, count: int) -> list[Entity]:
        people = self._people()
        drawn = self._world.chance("plots").sample(people, min(count, len(people)))
        return [npc for npc in drawn if npc.world is not None and is_a_neighbour(self._world, npc)]

    def _people(self) -> list[Entity]:
        if self.is_small:
            return [npc for _, npc in sorted(self._npcs.items()) if is_a_neighbour(self._world, npc)]
        if self._listed_on != self._world.clock.day:
            self._listed_on = self._world.clock.day
            self._listed = list(self._npcs.values())
        return self._listed


def neighbours_of(world: World, npc: Entity) -> list[str]:
    """Those who live within a walk. In a city, those whom it has feelings about, and those in front of it."""
    roster = world.resource(Roster)
    if roster.is_small:
        people = roster.sample(SMALL_WORLD)
        if len(world.having(realm.RoomComponent)) > ONE_PLACE:
            nearby = {room.id for room in world.resource(Landmarks).near(realm.room_id_of(npc) or "")}
            people = [other for other in people if other.peek(realm.NPCComponent).home in nearby]
        return [other.id for other in people[:MOST_NEIGHBOURS]]
    company = world.resource(realm.Places).bodies_in(realm.room_id_of(npc) or "")
    known = [*islice(world.resource(minds.Relationships).ties(npc.id), MOST_NEIGHBOURS)]
    known += [body.id for body in islice(company, MOST_NEIGHBOURS)]
    return list(dict.fromkeys(known))
