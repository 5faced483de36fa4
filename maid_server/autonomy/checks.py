"""What `maid check` warns of: a schedule that cannot be walked, and a need that nothing satisfies."""

from collections.abc import Iterator

from maid_server import realm
from maid_server.authoring import Concern, Content
from maid_server.autonomy.acting.navigation import STEP_TICKS
from maid_server.autonomy.actions.danger import is_prey
from maid_server.autonomy.brain import nature_of
from maid_server.autonomy.components import RaiderComponent
from maid_server.autonomy.deciding.landmarks import Landmarks
from maid_server.autonomy.deciding.scoring import UtilityScorer
from maid_server.autonomy.needs.state import CATEGORIES, NeedCategory, NeedsComponent
from maid_server.autonomy.schedules.schedule import Routine, ScheduleComponent
from maid_server.engine import TICKS_PER_HOUR, Entity, World


def check_lives(world: World) -> Iterator[Concern]:
    content = world.resource(Content)
    seen = set()
    for npc in world.having(NeedsComponent).values():
        key = content.key_of(npc)
        if key is not None and key not in seen:
            seen.add(key)
            for message in dict.fromkeys([*_walks(world, npc), *_needs(world, npc), *_raids(world, npc)]):
                yield Concern("npcs", key, message)


def _walks(world: World, npc: Entity) -> Iterator[str]:
    landmarks = world.resource(Landmarks)
    day = npc.peek_or_blank(ScheduleComponent).day
    stops = [
        (start, block, room_id)
        for start, block in zip(day.starts, day.spans, strict=True)
        if block and (room_id := landmarks.resolve(npc, block.location))
    ]
    for index, (start, block, room_id) in enumerate(stops):
        origin = stops[index - 1][2]
        length = day.at(start)[1]
        hours, ticks = divmod(start, TICKS_PER_HOUR)
        when = f"{block.activity} at {hours:02}:{ticks * 60 // TICKS_PER_HOUR:02}"
        steps = _steps(world, npc, origin, room_id)
        if isinstance(steps, str):
            yield f"cannot walk from '{origin}' to '{room_id}' for {when}: {steps}"
        elif steps * STEP_TICKS >= length:
            walk, allowed = (round(ticks * 60 / TICKS_PER_HOUR) for ticks in (steps * STEP_TICKS, length))
            yield f"the walk from '{origin}' to '{room_id}' takes {walk} minutes, and {when} lasts only {allowed}"
    start_room = realm.room_id_of(npc)
    if stops and start_room:
        _, _, first_stop = stops[0]
        steps_or_why = _steps(world, npc, start_room, first_stop)
        if isinstance(steps_or_why, str):
            yield f"cannot walk from '{start_room}', where it starts, to '{first_stop}': {steps_or_why}"


def _steps(world: World, npc: Entity, origin: str, destination: str) -> int | str:
    """The number of steps in a walk, or what stops it."""
    route = world.resource(realm.Paths).route(origin, destination)
    if route is None:
        return "there is no way"
    for direction in route:
        way = realm.exits_of(world, origin)[direction]
        if way.rests is realm.Door.LOCKED and not realm.has_key(world, npc, origin, way):
            return f"it has no key to the {way.door} of '{origin}'"
        origin = way.to
    return len(route)


def _needs(world: World, npc: Entity) -> Iterator[str]:
    actions = world.resource(UtilityScorer).actions.values()
    schedule = npc.peek_or_blank(ScheduleComponent)
    nature = nature_of(npc, Routine(schedule.day, schedule.schedule_adherence, 0))
    usual = [action for action in actions if action.possible(nature) and not (action.pause_hours or action.sudden)]
    within_reach = [each for each in usual if each.suits(nature) or nature.activities.intersection(each.activities)]
    for index, (category, rate) in enumerate(zip(CATEGORIES, npc.peek(NeedsComponent).needs.rates, strict=True)):
        gains = (each.given[index] * TICKS_PER_HOUR / each.ticks for each in within_reach)
        best = 0.0
        if category is not NeedCategory.ECONOMIC or nature.is_person:
            best = max(gains, default=0)
        if rate and not best:
            yield f"nothing that it can do satisfies its {category} need; set that need's decay_rate to 0"
        elif rate > best:
            yield f"nothing satisfies its {category} need: it falls {rate:g} an hour, and at best gains {best:.2g}"


def _raids(world: World, npc: Entity) -> Iterator[str]:
    raider = npc.try_peek(RaiderComponent)
    origin = realm.room_id_of(npc)
    for place in raider.places if raider else ():
        if origin and isinstance(why := _steps(world, npc, origin, place), str):
            yield f"cannot walk from '{origin}' to raid '{place}': {why}"
    if raider and raider.prey and not any(is_prey(body, raider.prey) for body in world.having(realm.NPC).values()):
        yield f"no NPC has the id, archetype or tag of its prey: {', '.join(raider.prey)}"
