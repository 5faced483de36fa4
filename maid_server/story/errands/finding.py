"""Looking for a villager, by what bystanders have seen and what everybody knows. It can fail."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from maid_server import autonomy, minds, realm
from maid_server.commands import Context, command, crosses_hidden_room
from maid_server.engine import TICKS_PER_HOUR, Entity, Recent, Refusal, World, to_ticks
from maid_server.engine.text import Tone, capital, paint
from maid_server.story import law
from maid_server.story.law.commands.finding import person_named
from maid_server.story.quests.view import likely_shelter
from maid_server.story.talk import onlookers
from maid_server.story.talk.answers.places import FRESH_SIGHTING

THE_WATCH: Final = frozenset(("watch", "the watch", "guard", "a guard", "the guard", "guards"))
MOST_ASKED: Final = 6
MOST_STEPS: Final = 40
MOST_PLACES: Final = 4
"""How many one `find` tries before it gives up."""
STEP_TAKES: Final = to_ticks(3)
"""A walk is a step and another `find`, over and over. After so long a pause, `find` starts afresh."""
LOOK_AGAIN_AFTER: Final = TICKS_PER_HOUR // 2


class Lead(NamedTuple):
    room_id: str
    reason: str
    is_a_guess: bool = True
    """A guess is dropped as soon as somebody on the way knows better."""


@dataclass(slots=True)
class Search:
    tried_at: dict[str, int] = field(default_factory=dict)
    """By room, when the player looked there."""
    lead: Lead | None = None
    places_tried: int = 0
    last_step_at: int = 0


class Searches(Recent[tuple[str, str], Search]):
    """By player, and whom they seek."""


@command("find|seek <who:name>", topic="Moving", exact=True)
def find(ctx: Context, who: str) -> None:
    """Ask the way to a villager, and walk there, stopping if you meet them. 'find the watch' seeks any officer.

    You try where they were last seen, their usual place at this hour (or the nearest roof, in foul weather), and their
    home, asking whoever you pass. After four places you give up, and may 'find' them again.
    Everybody knows where a prisoner is held.
    """
    realm.require_peace(ctx.actor)
    sought = _people_meant(ctx, who)
    if present := next((each for each in sought if minds.is_in_view(each, ctx.actor)), None):
        ctx.send(f"You have found {realm.the_real(present)}.")
        if not minds.opinion(ctx.world, present.id, realm.seen_id(ctx.actor)).flees:
            ctx.world.resource(autonomy.NavigationSystem).linger(present)
        return
    now = ctx.world.clock.tick
    searches = ctx.world.resource(Searches)
    search = searches.get((ctx.actor.id, sought[0].id)) or Search()
    if now - search.last_step_at >= STEP_TAKES or search.places_tried >= MOST_PLACES:
        search = Search({room_id: tick for room_id, tick in search.tried_at.items() if now - tick <= LOOK_AGAIN_AFTER})
    searches.put((ctx.actor.id, sought[0].id), search)
    search.last_step_at = now
    search.tried_at[ctx.room.id] = now
    if search.lead is not None and search.lead.room_id == ctx.room.id:
        search.lead = None
        search.places_tried += 1
        if search.places_tried >= MOST_PLACES:
            ctx.send(paint(f"Not here either. To go on looking, 'find {who}'.", Tone.FAINT))
            return
        ctx.send(paint("Not here.", Tone.FAINT))
    search.lead = _choose_where(ctx, sought, search)
    route = _way_to(ctx, search.lead.room_id)
    if not route:
        raise Refusal("You know of no way there.")
    ctx.bound_for = search.lead.room_id
    ctx.pending.extendleft([f"find {who}", f"go {route[0]}"])


def _choose_where(ctx: Context, sought: list[Entity], search: Search) -> Lead:
    following = search.lead
    if following is not None and not following.is_a_guess:
        return following
    world = ctx.world
    for lead in _leads(world, ctx.actor, ctx.room.id, sought):
        if following is not None and (lead.is_a_guess or lead.room_id == following.room_id):
            return following
        is_untried = lead.room_id not in search.tried_at
        if is_untried and realm.on_public_map(world, lead.room_id) and _way_to(ctx, lead.room_id):
            ctx.send(capital(f"{lead.reason} {minds.name_for(world, lead.room_id)}. You set off."))
            return lead
    meeting_place = realm.world_spec(world).start_room or ctx.room.id
    if not _way_to(ctx, meeting_place):
        raise Refusal("Nobody here can tell you where else to look. Try again in a little while.")
    ctx.send(f"Nobody here can help. You set off to ask at {minds.name_for(world, meeting_place)}.")
    return Lead(meeting_place, "")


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
        raise Refusal("You can look only for villagers in this way.")
    return [person]


def _leads(world: World, player: Entity, room_id: str, sought: list[Entity]) -> Iterator[Lead]:
    """The likeliest first."""
    for person in sought:
        custody = law.custody_of(person)
        if custody is not None and custody.hold is not law.Hold.BANISHED:
            yield Lead(custody.room_id, f"the watch is holding {realm.the_real(person)} at", is_a_guess=False)
    bystanders = onlookers(world, room_id, MOST_ASKED)
    willing = [npc for npc in bystanders if not minds.opinion(world, npc.id, realm.seen_id(player)).refuses]
    sightings = []
    for person in sought:
        for npc in willing:
            seen = minds.last_seen(world, npc.id, person.id)
            if seen and world.clock.tick - seen.until < FRESH_SIGHTING:
                reason = f"{realm.the(npc)} says that {realm.the_real(person)} was lately at"
                sightings.append((seen.until, Lead(seen.room_id, reason, is_a_guess=False)))
    yield from (lead for _, lead in sorted(sightings, reverse=True))
    for person in sought:
        if shelter := likely_shelter(world, person):
            yield Lead(shelter, f"in this weather {realm.the_real(person)} may be sheltering at")
        if usual := autonomy.usual_place(world, person):
            yield Lead(usual, f"at this hour {realm.the_real(person)} is usually at")
    for person in sought:
        yield Lead(person.peek(realm.NPCComponent).home, f"{realm.the_real(person)} lives at")
