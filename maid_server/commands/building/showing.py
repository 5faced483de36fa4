"""Finding things, and seeing how they are defined."""

from collections.abc import Iterator
from itertools import islice

from maid_server import realm
from maid_server.authoring import Shape
from maid_server.authoring.catalog import Address, Catalog
from maid_server.authoring.files.trees import Tree
from maid_server.authoring.files.writing import one_line
from maid_server.commands.building.targets import builder_command, catalog_of, find_target, handle, label
from maid_server.commands.context import Context
from maid_server.engine import Entity, Refusal, paced
from maid_server.engine.text import Tone, at_most, capital, counted, paint

MOST_FOUND = 30
MOST_PARTS = 60


def field_lines(ctx: Context, address: Address, name: str) -> list[str]:
    """A field's value, with its parts numbered as `@set` takes them, and where it comes from."""
    catalog = catalog_of(ctx)
    value = catalog.resolved(*address).get(name)
    head = f"  {paint(name, Tone.EXIT)}{paint(_origin(catalog, address, name), Tone.FAINT)}:"
    if value is None:
        return [f"{head} not set"]
    if isinstance(value, str):
        return [f"{head} {value}".replace("\n", "\n    ")]
    parts: dict[str, Tree] = (
        {f"{key}:": part for key, part in value.items()}
        if isinstance(value, dict)
        else {f"{number}.": part for number, part in enumerate(value, 1)}
    )
    if all(isinstance(part, str) and len(part) < 30 for part in parts.values()) and len(parts) <= MOST_PARTS:
        return [f"{head} {one_line(value) or 'none'}"]
    lines = [f"{key} {one_line(part, isinstance(value, list) or isinstance(part, str))}" for key, part in parts.items()]
    return [head, *(f"    {line}" for line in at_most(lines, MOST_PARTS))]


def _origin(catalog: Catalog, address: Address, name: str) -> str:
    entry = catalog.written(*address)
    if any(change.trail[:1] == (name,) for change in catalog.changes(*address)):
        return " (edited)"
    parent = catalog.parent(address[0], entry)
    if parent and name not in entry and name in catalog.written(*parent):
        return f" (from {parent[1]})"
    return ""


def whereabouts(ctx: Context, entity: Entity) -> str:
    if entity.has(realm.RoomComponent):
        zone = entity.peek(realm.RoomComponent).zone
        if not zone:
            return "a room"
        return f"a room in {zone}"
    holder = realm.holder_of(ctx.world, entity)
    if holder and holder.has(realm.HealthComponent):
        return f"with {holder.id}"
    if holder:
        return f"in {holder.id}"
    if room_id := realm.room_id_of(entity):
        return f"in {room_id}"
    if entity.has(realm.DeadComponent):
        return "dead"
    return "not in the world"


@builder_command("@examine [<target>]")
async def examine(ctx: Context, target: str = "here") -> None:
    """Show how something is defined, which fields are inherited or edited, and what it starts out knowing."""
    found = find_target(ctx, target)
    catalog = catalog_of(ctx)
    lines = list(_state(ctx, found.entity)) if found.entity else []
    if address := found.address:
        made = ""
        if address[1] not in catalog.files.get(address[0], ()):
            made = ", made in the game"
        lines.append(paint(capital(f"{label(ctx, address)}{made}"), Tone.TITLE))
        for name in catalog.resolved(*address):
            lines += field_lines(ctx, address, name)
        seeds: list[str] = []
        await paced(_seeds_about(ctx, catalog, address, seeds))
        if seeds:
            lines.append("Starts with:")
            lines += [f"  {seed}" for seed in at_most(seeds, MOST_FOUND)]
    ctx.send("\n".join(lines))


def _state(ctx: Context, entity: Entity) -> Iterator[str]:
    facts = [whereabouts(ctx, entity)]
    if health := entity.try_peek(realm.HealthComponent):
        facts += [f"health {health.current}/{health.maximum}", counted(realm.coins_of(entity), "coin")]
    yield f"{capital(realm.own_name(entity))} [{entity.id}]: {', '.join(facts)}."
    within = [*ctx.world.resource(realm.Places).bodies_in(entity.id), *realm.things_in(ctx.world, entity)]
    if within:
        yield f"Holds {', '.join(at_most([each.id for each in within], MOST_FOUND))}."


def _seeds_about(ctx: Context, catalog: Catalog, address: Address, seeds: list[str]) -> Iterator[None]:
    if catalog.forms[address[0]].shape is Shape.ENTITIES:
        for other in catalog.mentioning(address[1]):
            if other and catalog.forms[other[0]].shape is Shape.SEEDS and other[1].startswith(f"{address[1]}/"):
                seeds.append(handle(ctx, other))
            yield


@builder_command("@find <words>")
async def find(ctx: Context, words: str) -> None:
    """Find rooms, NPCs, players and items by name, and any definition by a part of its id."""
    catalog = catalog_of(ctx)
    names = ctx.world.resource(realm.Names)
    indexes = sorted((names.by_word.get(word, {}) for word in realm.words_of(words) or ("",)), key=len)
    found: dict[str, Entity | None] = {}

    def search() -> Iterator[None]:
        for entity in list(indexes[0].values()):
            if len(found) > MOST_FOUND:
                return
            if all(entity.id in index for index in indexes):
                found[entity.id] = entity
            yield
        for address in catalog.addresses():
            if len(found) <= MOST_FOUND and words.lower() in address[1].lower() and f"{address[1]}#1" not in found:
                word = handle(ctx, address)
                found[word] = ctx.world.entities.get(word)
            yield

    await paced(search())
    if not found:
        raise Refusal(f"Nothing answers to '{words[:60]}'.")
    shown = []
    for word, thing in islice(found.items(), MOST_FOUND):
        what = f"{realm.own_name(thing)}, {whereabouts(ctx, thing)}" if thing else "a definition"
        shown.append(f"{paint(word, Tone.EXIT)}: {what}")
    if len(found) > MOST_FOUND:
        shown.append("There are more. Add a word.")
    ctx.send("\n".join(shown))
