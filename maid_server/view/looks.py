"""What a player sees on looking at a room, a body or a thing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from textwrap import indent

from maid_server import realm
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, capital, counted, listing, paint, prose, several
from maid_server.realm import DescriptionComponent, HealthComponent, Places, PositionComponent, name_of, the
from maid_server.realm.props.light import DARKNESS
from maid_server.view.audience import Audience
from maid_server.view.sentences import LINES

MOST_BODIES = 12
MOST_THINGS = 60
"""How many bodies and things a look describes. The rest are only counted."""
MOST_NAMED = 50
"""How many further bodies it names."""


def sky(world: World) -> str:
    by_weather: dict[str, str] = LINES["night_sky" if world.clock.is_night else "day_sky"]
    return by_weather.get(realm.weather_of(world), "")


def condition(health: HealthComponent) -> str:
    wounds: dict[float, str] = LINES["wounds"]
    return next(word for share, word in wounds.items() if health.current >= share * health.maximum)


def grouped(things: Iterable[Entity]) -> str:
    """`a tin lantern and 3 apples`."""
    counts = Counter((name_of(thing), realm.given_plural(thing)) for thing in things)
    return listing([several(count, name, plural) for (name, plural), count in counts.items()])


def full_name(name: str, title: str) -> str:
    """`Odile the bartender`; `Elara, a shrewd merchant,`. `Captain Hale` needs no `the captain of the watch`."""
    if not title or realm.words_of(name)[:1] == realm.words_of(title)[:1]:
        return name
    title = title[0].lower() + title[1:]
    if title.startswith("the "):
        return f"{name} {title}"
    return f"{name}, {title},"


def room_name(viewer: Entity, room: Entity) -> str:
    """What a viewer can tell of a room that they are in, or look into."""
    if realm.is_dark_for(viewer, room.id):
        return DARKNESS
    return name_of(room)


def room_text(world: World, viewer: Entity, *, brief: bool = False) -> str:
    room = world.entities[viewer.peek(PositionComponent).room_id]
    if realm.is_dark_for(viewer):
        return _dark_room_text(world, viewer, room)
    description = room.try_peek(DescriptionComponent) or DescriptionComponent(room.id)
    lines = [paint(description.name, Tone.TITLE)]
    weather = ""
    if realm.OUTDOORS in room.tags:
        weather = sky(world)
    if not brief and (text := " ".join(filter(None, (description.long_desc, weather)))):
        lines.append(prose(text))
    lines += _bodies(world, viewer, room.id)
    if things := realm.things_in(world, room):
        more = ""
        if len(things) > MOST_THINGS:
            more = f", and {len(things) - MOST_THINGS:,} more things"
        lines.append(f"You see {paint(grouped(islice(things, MOST_THINGS)), Tone.THING)}{more}.")
    if realm.FOOD in room.tags:
        lines.append(paint("You could 'eat' a meal here.", Tone.FAINT))
    lines += _notes(world, viewer, room)
    lines.append(_exits_line(world, viewer, room))
    return "\n".join(lines)


def _dark_room_text(world: World, viewer: Entity, room: Entity) -> str:
    """The ways out can be felt, so that the dark traps nobody."""
    lines = [paint(DARKNESS, Tone.TITLE), "It is too dark to see without a light. You can feel your way out."]
    bodies = world.resource(Places).bodies_in(room.id)
    if any(body is not viewer and realm.INVISIBLE not in body.tags for body in bodies):
        lines.append(f"You can hear {paint('someone', Tone.PERSON)} breathing.")
    if any(item.has(realm.LightComponent) for item in realm.things_in(world, viewer)):
        lines.append(paint("You have something that you could 'light'.", Tone.FAINT))
    lines.append(_exits_line(world, viewer, room))
    return "\n".join(lines)


def _exits_line(world: World, viewer: Entity, room: Entity) -> str:
    ways = [
        direction if way.state is realm.Door.OPEN else f"{direction} ({way.door}, closed)"
        for direction, way in realm.known_exits(world, viewer, room.id).items()
    ]
    return f"Exits: {paint(', '.join(ways) or 'none', Tone.EXIT)}"


def _bodies(world: World, viewer: Entity, room_id: str) -> list[str]:
    places = world.resource(Places)
    crowd = shown = places.bodies_in(room_id)
    if len(crowd) > MOST_BODIES:
        players = islice(places.players_in(room_id), MOST_BODIES // 2)
        shown = dict.fromkeys([viewer, *players, *islice(crowd, MOST_BODIES)])
    alike: dict[tuple[str, str, str, str], int] = {}
    for body in shown:
        if body is not viewer and realm.INVISIBLE not in body.tags:
            look = realm.appearance(viewer, body)
            seen = look.name, look.plural, look.title, _doing(world, viewer, body)
            alike[seen] = alike.get(seen, 0) + 1
    lines = [_is_here(*seen, count) for seen, count in alike.items()]
    if others := len(crowd) - len(shown):
        lines += _rest_of_crowd(viewer, (body for body in crowd if body not in shown), others)
    return lines


def _rest_of_crowd(viewer: Entity, bodies: Iterable[Entity], count: int) -> Iterator[str]:
    """Names alone, so that a player knows who can be spoken to. A throng is only counted."""
    if count > MOST_NAMED:
        yield f"{counted(count, 'other')} are here too."
    elif names := Counter(name_of(body, viewer) for body in bodies if realm.INVISIBLE not in body.tags):
        yield f"Also here: {listing([paint(several(alike, name), Tone.PERSON) for name, alike in names.items()])}."


@lru_cache(maxsize=16384)
def _is_here(name: str, plural: str, title: str, doing: str, count: int) -> str:
    if count == 1:
        label = full_name(name, title)
        verb = "is"
    else:
        label = several(count, name, plural)
        verb = "are"
    who = paint(capital(label), Tone.PERSON)
    if doing:
        return f"{who} {verb} here, {doing}."
    return f"{who} {verb} here."


def _doing(world: World, viewer: Entity, body: Entity) -> str:
    parts = body.components
    if fight := parts.get(realm.FightingComponent):
        return f"fighting {_seen_as(world, viewer, fight.opponent_id)}"
    if held := parts.get(realm.SubduedComponent):
        return f"held by {_seen_as(world, viewer, held.captor_id)}"
    position: PositionComponent = parts[PositionComponent]
    if position.asleep:
        return "asleep"
    return position.pose


def _seen_as(world: World, viewer: Entity, other_id: str) -> str:
    other = world.entities.get(other_id)
    if other is viewer:
        return "you"
    if not other:
        return "someone"
    return the(other)


def body_text(world: World, viewer: Entity, body: Entity) -> str:
    look = realm.appearance(viewer, body)
    who = capital(the(body, viewer))
    doing = _doing(world, viewer, body)
    lines = [paint(capital(full_name(look.name, look.title).rstrip(",")), Tone.TITLE)]
    if realm.reaches(body, viewer) or body is viewer:
        lines.append(_described(body, look.description))
    if traits := realm.seen_traits(body, viewer):
        if look.recognised:
            lines.append(f"You notice {listing(traits)}.")
        else:
            lines.append(f"All that you can make out is {listing(traits)}.")
    state = condition(body.peek_or_blank(HealthComponent))
    if doing:
        lines.append(f"{who} is {doing}, and looks {state}.")
    else:
        lines.append(f"{who} is {state}.")
    if body is viewer and realm.disguise_of(body):
        figure = realm.appearance_by_light(body).name
        lines.append(f"Others see only {figure}, with {listing(realm.seen_traits(body))}.")
    if look.recognised:
        lines += [*_possessions(world, body), *_notes(world, viewer, body)]
    return "\n".join(filter(None, lines))


def _described(body: Entity, description: str) -> str:
    """Players write their own, so it is indented, and cannot pass for a line of the server's."""
    if realm.is_player(body):
        return indent(description, "  ")
    return prose(description)


def _possessions(world: World, body: Entity) -> Iterator[str]:
    if worn := realm.worn_by(world, body):
        yield f"Using: {grouped(worn)}."
    loose = [item for item in realm.things_in(world, body) if _is_carried_openly(item)]
    if loose and not realm.is_player(body):
        yield f"Carrying: {grouped(loose[:MOST_THINGS])}."
    if body.has(realm.ShopComponent):
        yield paint("Type 'list' to see what is for sale.", Tone.FAINT)


def _is_carried_openly(item: Entity) -> bool:
    """Stolen goods and disguises are kept out of sight."""
    held = item.peek(realm.HeldComponent)
    return not (held.worn or held.for_sale or held.stolen_from or realm.figure_name(item))


def item_text(world: World, viewer: Entity, item: Entity) -> str:
    description = item.peek(DescriptionComponent)
    facts = item.peek(realm.ItemComponent)
    light = item.try_peek(realm.LightComponent)
    uses = {
        f"adds {facts.damage} to a blow": facts.damage,
        f"turns up to {facts.armour} of a blow": facts.armour,
        "can be worn": facts.slot and not (facts.damage or facts.armour or realm.figure_name(item)),
        f"disguises its wearer as {realm.figure_name(item)}": realm.figure_name(item),
        "is good to eat": facts.food,
        "is good to drink": item.has(realm.DrinkComponent),
        "is lit": light and light.burning,
        "can be lit": light and not light.burning,
        f"is worth about {counted(facts.value, 'coin')}": facts.value,
    }
    lines = [paint(capital(description.name), Tone.TITLE), prose(description.long_desc)]
    if any(uses.values()):
        lines.append(f"It {listing(use for use, applies in uses.items() if applies)}.")
    lines.append(contents_text(world, item))
    return "\n".join(filter(None, [*lines, *_notes(world, viewer, item)]))


def contents_text(world: World, item: Entity) -> str:
    """What can be seen inside an item. Empty if it is no container."""
    if realm.is_shut(item):
        return f"It is {item.peek(realm.LidComponent).state}."
    inside = []
    if coins := realm.coins_of(item):
        inside.append(counted(coins, "coin"))
    if things := realm.things_in(world, item):
        inside.append(grouped(things))
    if inside:
        return f"It holds {', '.join(inside)}."
    if item.peek(realm.ItemComponent).capacity:
        return "It is empty."
    return ""


def _notes(world: World, viewer: Entity, seen: Entity) -> list[str]:
    return [line for notes in world.resource(Audience).look_notes for line in notes(viewer, seen)]
