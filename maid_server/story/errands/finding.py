"""Looking for a villager, by what people have seen and what everybody knows. It can fail.

A walk is one step and another `find`, over and over. At each step the player and the bystanders are asked for a newer
sighting, which takes the place of whatever lead was being followed. With none, the player tries the likely places.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Final, NamedTuple

from maid_server import autonomy, minds, realm, view
from maid_server.commands import CommandTable, Context, command, crosses_hidden_room
from maid_server.engine import TICKS_PER_HOUR, Entity, Recent, Refusal, to_ticks
from maid_server.engine.text import capital
from maid_server.story import law
from maid_server.story.law.commands.finding import person_named
from maid_server.story.quests.view import likely_shelter
from maid_server.story.talk import onlookers

THE_WATCH: Final = frozenset(("watch", "the watch", "guard", "a guard", "the guard", "guards"))
MOST_ASKED: Final = 6
MOST_STEPS: Final = 40
"""How far one `find` walks before it gives up."""
STEP_TAKES: Final = to_ticks(3)
"""After so long a pause, `find` starts afresh."""
TRAIL_LASTS: Final = 3 * TICKS_PER_HOUR


class Lead(NamedTuple):
    room_id: str
    reason: str
    seen_at: int = -1
    """When they were seen there, if they were."""


@dataclass(slots=True)
class Search:
    tried_at: dict[str, int] = field(default_factory=dict)
    """By room, when the player looked there."""
    lead: Lead | None = None
    trail: Lead | None = None
    """The newest sighting."""
    steps: int = 0
    last_step_at: int = 0


class Searches(Recent[tuple[str, str], Search]):
    """By player, and whom they seek."""


@command("find|seek <who:name>", topic="Moving", exact=True)
def find(ctx: Context, who: str) -> None:
    """Ask the way to a villager, and walk there, stopping if you meet them. 'find the watch' seeks any officer.

    You ask whoever you pass, and follow the newest sighting. Failing that you try the court if it is sitting, their
    usual place at this hour, their home and the inn, and knock if a door is locked. Then, or after forty steps, you
    give up, and may 'find' them again. Everybody knows where a prisoner is held.
    """
    realm.require_peace(ctx.actor)
    sought = _people_meant(ctx, who)
    ctx.bound_for = ()
    if present := next((each for each in sought if minds.is_in_view(each, ctx.actor)), None):
        ctx.send(f"You have found {realm.the_real(present)}.")
        if not minds.opinion(ctx.world, present.id, realm.seen_id(ctx.actor)).flees:
            ctx.world.resource(autonomy.NavigationSystem).linger(present)
        return
    now = ctx.world.clock.tick
    searches = ctx.world.resource(Searches)
    search = searches.get((ctx.actor.id, sought[0].id)) or Search()
    if now - search.last_step_at >= STEP_TAKES:
        search = Search()
    searches.put((ctx.actor.id, sought[0].id), search)
    search.last_step_at = now
    search.tried_at[ctx.room.id] = now
    search.lead = _choose_where(ctx, sought, search)
    route = search.lead and _way_to(ctx, search.lead.room_id)
    if not search.lead or not route or search.steps >= MOST_STEPS:
        searches.put((ctx.actor.id, sought[0].id), Search())
        view.show_room(ctx.world, ctx.actor)
        raise Refusal(f"You give up for now. To go on looking, 'find {who}'.")
    search.steps += 1
    ctx.bound_for = tuple(person.id for person in sought)
    ctx.pending.appendleft(f"find {who}")
    verb = "go"
    if realm.exits_of(ctx.world, ctx.room.id)[route[0]].state is realm.Door.LOCKED:
        verb = "knock"
        search.tried_at[search.lead.room_id] = now
    ctx.world.resource(CommandTable).run_one(ctx, f"{verb} {route[0]}")


def _choose_where(ctx: Context, sought: list[Entity], search: Search) -> Lead | None:
    for lead in _leads(ctx, sought, search):
        is_untried = search.tried_at.get(lead.room_id, -1) <= lead.seen_at
        if is_untried and realm.on_public_map(ctx.world, lead.room_id) and _way_to(ctx, lead.room_id):
            if search.lead is None or search.lead.room_id != lead.room_id:
                ctx.send(capital(f"{lead.reason} {minds.name_for(ctx.world, lead.room_id)}."))
            return lead
    return None


def _way_to(ctx: Context, room_id: str) -> realm.Route | None:
    route = ctx.world.resource(realm.Paths).route(ctx.room.id, room_id)
    if not route or len(route) > MOST_STEPS or crosses_hidden_room(ctx, route):
        return None
    return route


def _people_meant(ctx: Context, who: str) -> list[Entity]:
    if who.lower() in THE_WATCH:
        officers = law.officers(ctx.world)
        if not officers:
            raise Refusal("There is no watch here.")
        return sorted(officers, key=lambda officer: autonomy.usually_asleep(ctx.world, officer))
    person = person_named(ctx, who)
    if realm.is_player(person):
        raise Refusal("You can look only for villagers in this way. 'whisper' to a player, and ask where they are.")
    return [person]


def _leads(ctx: Context, sought: list[Entity], search: Search) -> Iterator[Lead]:
    """The likeliest first."""
    world = ctx.world
    for person in sought:
        custody = law.custody_of(person)
        if custody is not None and custody.hold is not law.Hold.BANISHED:
            yield Lead(custody.room_id, f"the watch is holding {realm.the_real(person)} at")
    newest = max(_sightings(ctx, sought), key=lambda lead: lead.seen_at, default=None)
    if newest and (search.trail is None or newest.seen_at > search.trail.seen_at):
        search.trail = newest
        yield newest
    if search.lead:
        yield search.lead
    if law.sitting_of(world):
        yield Lead(law.law_of(world).court, "the court is sitting at")
    for person in sought:
        if shelter := likely_shelter(world, person):
            yield Lead(shelter, f"in this weather {realm.the_real(person)} may be sheltering at")
        if usual := autonomy.usual_place(world, person):
            yield Lead(usual, f"at this hour {realm.the_real(person)} is usually at")
    for person in sought:
        yield Lead(person.peek(realm.NPCComponent).home, f"{realm.the_real(person)} lives at")
    landmarks = world.resource(autonomy.Landmarks)
    for meeting_place in filter(None, (realm.start_room_id(world), landmarks.tavern(ctx.room.id))):
        yield Lead(meeting_place, "somebody may know at")


def _sightings(ctx: Context, sought: list[Entity]) -> Iterator[Lead]:
    trails = ctx.world.resource(minds.Trails)
    for witness, person in product([ctx.actor, *_willing_here(ctx)], sought):
        seen = minds.last_seen(ctx.world, witness.id, person.id)
        if seen is None or ctx.world.clock.tick - seen.until > TRAIL_LASTS:
            continue
        teller = realm.the(witness)
        if witness is ctx.actor:
            teller = "you"
        if seen == trails.last_sighting(witness, person) and (onward := trails.seen_going_to(person, seen)):
            yield Lead(onward, f"{teller} saw {realm.the_real(person)} go toward", seen.until)
        else:
            yield Lead(seen.room_id, f"{teller} last knew of {realm.the_real(person)} at", seen.until)


def _willing_here(ctx: Context) -> list[Entity]:
    bystanders = onlookers(ctx.world, ctx.room.id, MOST_ASKED)
    return [npc for npc in bystanders if not minds.opinion(ctx.world, npc.id, realm.seen_id(ctx.actor)).refuses]


@command("knock [on|at] [<door:door_or_lid>]", topic="Moving", exact=True)
def knock(ctx: Context, door: str | Entity | None = None) -> None:
    """Knock at a shut door. Somebody behind it who is awake comes out."""
    world = ctx.world
    here = realm.require_peace(ctx.actor).room_id
    named = [way for direction, way in realm.known_exits(world, ctx.actor, here).items() if door in (None, direction)]
    way = next((way for way in named if way.state is not realm.Door.OPEN), None)
    if way is None:
        raise Refusal("You see no such door that is shut.")
    audience = world.resource(view.Audience)
    audience.narrate(here, "{a} {a:knock} at the {door}.", a=ctx.actor, door=way.door)
    audience.tell_room(way.to, f"Somebody knocks at the {way.door}.")
    back = realm.way_back(world, here, way)
    walking = world.resource(autonomy.NavigationSystem)
    for npc in filter(realm.is_at_liberty, onlookers(world, way.to, MOST_ASKED)):
        if back and walking.go_through(npc, way.to, *back):
            walking.linger(npc)
            if brain := world.resource(autonomy.Brains).of.get(npc.id):
                world.resource(autonomy.ActionExecutor).interrupt(brain, "it answered the door")
            return
    ctx.send("Nobody comes.")
