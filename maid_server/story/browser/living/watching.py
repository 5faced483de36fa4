"""Answers to the living map's requests. Only builders may make them."""

from itertools import islice
from typing import Annotated

import msgspec

from maid_server import minds, realm
from maid_server.commands import Context
from maid_server.engine import Entity, World
from maid_server.engine.text import capital
from maid_server.minds import Claim, KnowledgeManager, Stance
from maid_server.story.browser.living.rooms import Atlas
from maid_server.story.browser.living.stories import Story, StoryFollower, Telling, stories_among, summary_of
from maid_server.story.browser.living.villagers import Villager, villager_of
from maid_server.view import Panels, fill_panels

MOST_ROOMS = 400
MOST_PEOPLE = 800
MOST_IN_A_ROOM = 60
UNKNOWN_LAYOUT = -1
"""Sent when the page names a room that this process has not told it of, as after a reboot, so that it asks again."""


class RoomsRequest(msgspec.Struct):
    around: int = 0


class FindRequest(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(max_length=200)]


class WatchRequest(msgspec.Struct):
    rooms: Annotated[list[int], msgspec.Meta(max_length=MOST_ROOMS)] = []
    """Those in view, from the middle outward."""
    story: int = 0
    npc: str = ""
    lists: bool = False


class Person(msgspec.Struct):
    id: str
    name: str
    room: int
    mark: str
    """A stance on the chosen story, or `unaware`; or else `plain`, `beast` or `player`."""


class Watch(msgspec.Struct):
    layout: int
    people: list[Person]
    unshown: int
    story: Story | None = None
    counts: dict[Stance, int] | None = None
    """In the whole world, as `@trace` has them."""
    tellings: list[Telling] = []
    villager: Villager | None = None


def send_rooms(ctx: Context, request: RoomsRequest) -> None:
    atlas = ctx.world.resource(Atlas)
    centre = atlas.room(request.around) or ctx.room
    ctx.screen.gmcp("Maid.Living.Rooms", atlas.around(centre))


def send_found(ctx: Context, request: FindRequest) -> None:
    ctx.screen.gmcp("Maid.Living.Found", ctx.world.resource(Atlas).find(request.name.strip()))


def send_watch(ctx: Context, request: WatchRequest) -> None:
    world = ctx.world
    atlas = world.resource(Atlas)
    places = world.resource(realm.Places)
    claim = world.resource(KnowledgeManager).claims.get(request.story)
    watch = Watch(places.layout_version, [], 0)
    bodies: list[Entity] = []
    for number in request.rooms:
        room = atlas.room(number)
        if room is None:
            watch.layout = UNKNOWN_LAYOUT
            continue
        crowd = places.bodies_in(room.id)
        shown = list(islice(crowd, min(MOST_IN_A_ROOM, MOST_PEOPLE - len(bodies))))
        bodies += shown
        watch.unshown += len(crowd) - len(shown)
        for body in shown:
            watch.people.append(Person(body.id, capital(realm.own_name(body)), number, _mark(world, body, claim)))
    if claim is not None:
        followed = world.resource(StoryFollower).follow(claim)
        watch.story = summary_of(world, claim)
        watch.counts = followed.counts
        watch.tellings = list(followed.tellings)
    if npc := world.having(realm.NPCComponent).get(request.npc):
        watch.villager = villager_of(world, npc)
    ctx.screen.gmcp("Maid.Living.Watch", watch)
    if request.lists:
        stories, total = stories_among(world, bodies)
        panels = fill_panels(world.resource(Panels).for_builders)
        ctx.screen.gmcp("Maid.Living.Lists", {"stories": stories, "total": total, "panels": panels})


def _mark(world: World, body: Entity, claim: Claim | None) -> str:
    if not KnowledgeManager.has_mind(body):
        return "beast"
    if claim is not None:
        return minds.stance_of(world.resource(KnowledgeManager), body.id, claim) or "unaware"
    if realm.is_player(body):
        return "player"
    return "plain"
