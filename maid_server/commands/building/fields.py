"""Changing the fields of what exists."""

import re
from collections import Counter
from collections.abc import Iterator

from maid_server import realm, rules
from maid_server.authoring.catalog import Address
from maid_server.authoring.drafts import Draft
from maid_server.authoring.fields.describing import holds
from maid_server.authoring.fields.families import is_family
from maid_server.authoring.fields.models import fields_of, is_list, is_mapping, is_model, names_at, types_at
from maid_server.authoring.fields.typed import extended, model_for, parse_trail, parse_value, shortened
from maid_server.authoring.files.trees import Trail, Tree, at, dotted
from maid_server.commands.building.showing import field_lines
from maid_server.commands.building.targets import builder_command, catalog_of, find_entry, label, revise
from maid_server.commands.context import Context
from maid_server.engine import Refusal, paced
from maid_server.engine.text import at_most, capital, clean, counted, listing

MOST_LINES = 200
ZONES_SHOWN = 200
WARNINGS_SHOWN = 5


def _field(ctx: Context, address: Address, typed: str) -> tuple[object, Trail]:
    """The model that has the field, and the trail to it."""
    catalog = catalog_of(ctx)
    model = model_for(catalog.forms, address[0], typed.partition(".")[0].lower())
    trail = parse_trail(model, catalog.resolved(*address), typed)
    if trail[0] == "exits" and len(trail) > 1:
        trail = (trail[0], exit_key(catalog.written(*address), str(trail[1])), *trail[2:])
    return model, trail


def _first_named(ctx: Context, target: str, example: str) -> Address:
    try:
        return find_entry(ctx, target)
    except Refusal as refusal:
        raise Refusal(f"{refusal} The first word says what to change, as in '{example}'.") from None


def exit_key(room: Tree, direction: str) -> str:
    """A direction as a room's entry spells it."""
    direction = realm.direction_named(direction)
    return next((key for key in room.get("exits", ()) if realm.direction_named(key) == direction), direction)


def _parts(model: object, trail: Trail) -> Iterator[str]:
    family = next(filter(is_family, [*types_at(model, trail), *types_at(model, (*trail, 0))]), None)
    if family is not None:
        yield f"The {family.noun}s are {listing(sorted(family.kinds))}."
    elif parts := names_at(model, trail) or names_at(model, (*trail, 0)) or names_at(model, (*trail, "")):
        yield f"Its parts, in order: {', '.join(parts)}."


async def _change(ctx: Context, address: Address, field: str, typed: str) -> None:
    """Set a field, or add to it or remove from it if the value begins so. With no value, unset it."""
    model, trail = _field(ctx, address, field)
    verb, _, rest = typed.partition(" ")
    if verb in ("add", "remove") and any(is_list(kind) or is_mapping(kind) for kind in types_at(model, trail)):
        if not rest:
            raise Refusal(f"Say what to {verb}.")
        typed = rest
    else:
        verb = "set" if typed else "unset"

    def change(draft: Draft) -> None:
        now = at(draft.catalog.resolved(*address), trail)
        if verb == "add":
            draft.set(address, trail, extended(model, trail, now, typed))
        elif verb == "remove":
            draft.set(address, trail, shortened(trail, now, typed))
        else:
            draft.set(address, trail, parse_value(model, trail, typed) if typed else None)
        if "here" in typed:
            draft.rename(address, "here", ctx.room.id)

    if trail[0] in catalog_of(ctx).forms[address[0]].key:
        raise Refusal(f"{trail[0]} is what tells it apart, and cannot change. Use @copy, then @destroy.")
    phrase = {"add": "add to", "remove": "remove from"}.get(verb, verb)
    try:
        await revise(ctx, f"{phrase} {dotted(trail)} of {label(ctx, address)}", change)
    except Refusal as refusal:
        raise Refusal("\n".join([str(refusal), *_parts(model, trail)])) from None
    field = str(trail[0])
    lines = [capital(f"{label(ctx, address)} now has"), *field_lines(ctx, address, field)]
    ctx.send("\n".join([*lines, *_warnings(ctx, address, field)]))


def _warnings(ctx: Context, address: Address, field: str) -> list[str]:
    """What `maid check` would say of the rules in a field."""
    if not catalog_of(ctx).has(*address):
        return []
    concerns = ctx.world.resource(rules.Survey).concerns_about(address)
    lines = [f"Warning, at {dotted(each.trail)}: {each.message}" for each in concerns if each.trail[:1] == (field,)]
    return at_most(list(dict.fromkeys(lines)), WARNINGS_SHOWN)


@builder_command("@set <target:word> <field:word> <value>", lasting=True)
async def set_field(ctx: Context, target: str, field: str, value: str) -> None:
    """Set any field that a content file can. A dot reaches inside one, and `add` and `remove` change a list.

      @set here tags food, outdoors
      @set here exits.north.door oak gate
      @set odile needs.comfort.weight 1.5
      @set odile schedule add 7 23 work taproom priority: 0.8
      @set odile schedule.1.end_hour 22:30
      @set odile schedule remove 1

    TARGET is one word: an id, a keyword, `here`, `world`, or KIND:KEY as in archetype:bartender. Fields that go
    together are given in order, as `name: value`, or as YAML in brackets. The change reaches every copy.
    """
    address = _first_named(ctx, target, "@set here name The Pond")
    if marked := re.fullmatch(r"([^\s=:]+)(?: ?= ?|: )(.+)", f"{field} {value}"):  # as YAML and other servers have it
        field, value = marked.groups()
    await _change(ctx, address, field, value)


@builder_command("@set <target:word> [<field:word>]")
def explain_field(ctx: Context, target: str, field: str = "") -> None:
    """List the fields that something has, or explain one."""
    address = find_entry(ctx, target)
    forms = catalog_of(ctx).forms
    if not field:
        names = (name for each in (address[0], *forms[address[0]].heirs) for name in fields_of(forms[each].model))
        ctx.send(f"The fields of {label(ctx, address)}: {listing(sorted(set(names)))}.")
        return
    model, trail = _field(ctx, address, field)
    while trail[-1] not in names_at(model, trail[:-1]):
        trail = trail[:-1]
    owner = next(kind for kind in types_at(model, trail[:-1]) if is_model(kind) and trail[-1] in fields_of(kind))
    declared = fields_of(owner)[str(trail[-1])][1]
    meaning = f"{dotted(trail)}: {holds(declared.rebuild_annotation())}. {declared.description or ''}"
    ctx.send("\n".join([meaning, *_parts(model, trail), *field_lines(ctx, address, str(trail[0]))]))


@builder_command("@unset <target:word> <field:word>", lasting=True)
async def unset(ctx: Context, target: str, field: str) -> None:
    """Clear a field, so that its archetype's value or its default holds. To override an archetype, set it to null."""
    await _change(ctx, find_entry(ctx, target), field, "")


@builder_command("@describe <target:word> [<text>]", lasting=True)
async def describe(ctx: Context, target: str, text: str = "") -> None:
    """Set what `look` shows of a room, NPC or item. With no text, type several lines and end with a lone full stop."""
    address = _first_named(ctx, target, "@describe here A still pond.")
    _field(ctx, address, "description")
    description = text or await _several_lines(ctx)
    summary = f"describe {label(ctx, address)}"
    await revise(ctx, summary, lambda draft: draft.set(address, ("description",), description))
    ctx.send(f"Described {label(ctx, address)}.")


async def _several_lines(ctx: Context) -> str:
    ctx.send("Type the description. End with a lone '.', or give up with '@abort'.")
    lines: list[str] = []
    while (line := (await ctx.screen.ask("] ")).rstrip()) != ".":
        if line == "@abort":
            raise Refusal("Left as it was.")
        if len(lines) <= MOST_LINES:  # the rest is still read, so that it is not taken for commands
            lines.append(line)
    if len(lines) > MOST_LINES:
        raise Refusal(f"Left as it was: a description has at most {MOST_LINES} lines.")
    if not (text := clean("\n".join(lines)).strip("\n")):
        raise Refusal("Left as it was.")
    return text


@builder_command("@zone <name>", lasting=True)
async def set_zone(ctx: Context, name: str) -> None:
    """Put this room in a zone. Rooms dug from it are in the same one."""
    address = find_entry(ctx, "here")
    await revise(ctx, f"set zone of {label(ctx, address)}", lambda draft: draft.set(address, ("zone",), name))
    ctx.send(f"This room is now in the zone {name}.")


@builder_command("@zone")
async def list_zones(ctx: Context) -> None:
    """List the zones."""
    sizes: Counter[str] = Counter()

    def count() -> Iterator[None]:
        for room in list(ctx.world.having(realm.RoomComponent).values()):
            sizes[room.peek(realm.RoomComponent).zone] += 1
            yield

    await paced(count())
    here = ctx.room.peek(realm.RoomComponent).zone
    lines = [
        f"{zone or '(no zone)'}: {counted(size, 'room')}{', this one among them' if zone == here else ''}"
        for zone, size in sorted(sizes.items())
    ]
    ctx.send("\n".join(at_most(lines, ZONES_SHOWN)))
