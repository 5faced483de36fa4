"""Finding a person or a thing by what one knows, and never by where it really is.

A seeker makes a short list of rooms to try, and crosses each off on finding it empty. For a person the list is where
they were last seen or heard of, and then where they usually are at that hour. Whoever is in a room that has drawn a
blank is asked, and may add to it. When the list runs out, the search has failed, until it is forgotten.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Final

from maid_server import minds, realm
from maid_server.authoring import Content
from maid_server.autonomy.deciding.landmarks import Landmarks
from maid_server.autonomy.schedules.schedule import ActivityType, ScheduleBlock, ScheduleComponent
from maid_server.engine import TICKS_PER_HOUR, Entity, World, template_id_of

if TYPE_CHECKING:
    from maid_server.autonomy.brain import Brain

FRESH_TICKS: Final = 2 * TICKS_PER_HOUR
"""A sighting older than this is tried after the usual place, and not before."""
SEARCH_TICKS: Final = 2 * TICKS_PER_HOUR
"""How long a search is kept in mind."""
MOST_ASKED: Final = 3
MOST_ROOMS: Final = 6


@dataclass(slots=True)
class Search:
    leads: list[str]
    """The rooms left to try, the likeliest first."""
    until: int
    latest: int = -1
    """The tick of the newest sighting that the seeker knows of."""
    tried: list[str] = field(default_factory=list)


def where_to_seek(brain: Brain, sought_id: str) -> str | None:
    """The room to try next for a person, a figure, an item or a kind of item. None when there is none left."""
    world = brain.world
    here = brain.room_id
    if sought_id in world.having(realm.RoomComponent):
        return sought_id
    if in_view(brain, sought_id) is not None:
        if brain.searches:
            brain.searches.pop(sought_id, None)
        return here
    search = _search_for(brain, sought_id)
    if here in search.leads:
        search.leads.remove(here)
        search.tried.append(here)
        _ask_around(brain, sought_id, search)
    if len(search.tried) >= MOST_ROOMS:
        return None
    return next((room_id for room_id in search.leads if not brain.avoiding(room_id)), None)


def in_view(brain: Brain, sought_id: str) -> Entity | None:
    """The person or figure, if the NPC can see them in its room; the item, or one like it, if that lies there."""
    world = brain.world
    npc = brain.entity
    if body := realm.body_seen_as(world, npc, sought_id):
        return body
    sought = world.entities.get(sought_id)
    if sought is not None and not sought.has(realm.ItemComponent):
        return None
    if sought is not None and realm.outermost_holder(world, sought).id == brain.room_id:
        return sought
    lying = world.resource(realm.Places).things_in(brain.room_id)
    return next((item for item in lying if item.peek(realm.ItemComponent).template == sought_id), None)


def usual_place(world: World, neighbour: Entity) -> str | None:
    """Where a villager is known to be at this hour, as a rule."""
    life = neighbour.try_peek(realm.NPCComponent)
    if life is None or life.kind is realm.Kind.MONSTER:
        return None
    block = _usual_block(world, neighbour)
    room_id = world.resource(Landmarks).resolve(neighbour, block.location if block else None)
    return room_id or life.workplace or None


def usually_asleep(world: World, neighbour: Entity) -> bool:
    block = _usual_block(world, neighbour)
    return block is not None and block.activity is ActivityType.SLEEP


def _usual_block(world: World, neighbour: Entity) -> ScheduleBlock | None:
    block, _ = neighbour.peek_or_blank(ScheduleComponent).day.at(world.clock.tick + world.clock.epoch)
    return block


def _search_for(brain: Brain, sought_id: str) -> Search:
    now = brain.world.clock.tick
    searches = brain.searches or {}
    if sought_id not in searches or searches[sought_id].until <= now:
        searches = {key: search for key, search in searches.items() if search.until > now}
        searches[sought_id] = _begin(brain, sought_id)
        brain.searches = searches
    return searches[sought_id]


def _begin(brain: Brain, sought_id: str) -> Search:
    world = brain.world
    now = brain.world.clock.tick
    sought = world.entities.get(sought_id)
    if sought is None or sought.has(realm.ItemComponent):
        usual = list(islice(_where_things_lie(brain, sought_id), MOST_ROOMS))
    else:
        life = sought.try_peek(realm.NPCComponent)
        usual = [room_id for room_id in (usual_place(world, sought), life and life.home) if room_id]
    rooms = world.having(realm.RoomComponent)
    leads = [each for each in usual if each in rooms and realm.is_known_from(world, brain.room_id, each)]
    search = Search(leads, now + SEARCH_TICKS)
    if seen := minds.last_seen(world, brain.entity.id, sought_id):
        search.latest = seen.until
        if now - seen.until <= FRESH_TICKS:
            search.leads.insert(0, seen.room_id)
        else:
            search.leads.insert(1, seen.room_id)
    search.leads = list(dict.fromkeys(search.leads))
    return search


def _where_things_lie(brain: Brain, item_id: str) -> Iterator[str]:
    """The rooms in which such a thing is known to be kept."""
    world = brain.world
    template = template_id_of(item_id)
    spec = world.resource(Content).spec("items", template, realm.ItemSpec)
    if spec is None:
        # A thing that a program made has no usual place, so whoever sends an NPC for it is taken to say where it is.
        if item := world.entities.get(item_id):
            yield realm.outermost_holder(world, item).id
        return
    if spec.room:
        yield spec.room
    yield from (room.id for room in brain.landmarks.near(brain.room_id) if realm.supplied(world, room, template))


def _ask_around(brain: Brain, sought_id: str, search: Search) -> None:
    for other in brain.company()[:MOST_ASKED]:
        seen = minds.last_seen(brain.world, other.id, sought_id)
        if seen is not None and seen.until > search.latest and seen.room_id not in search.tried:
            search.latest = seen.until
            search.leads = list(dict.fromkeys([seen.room_id, *search.leads]))
