"""Destroying things, and taking edits back."""

from collections import Counter
from collections.abc import Iterator

from maid_server import realm
from maid_server.authoring import Content, Shape
from maid_server.authoring.catalog import Address
from maid_server.authoring.drafts import Draft
from maid_server.authoring.editing import edit, history, undo
from maid_server.authoring.files.trees import dotted
from maid_server.commands.building.fields import exit_key
from maid_server.commands.building.targets import (
    builder_command,
    catalog_of,
    confirm,
    find_entry,
    find_target,
    handle,
    label,
    revise,
    show_at_once,
)
from maid_server.commands.context import Context
from maid_server.engine import Entity, Refusal, Role, paced
from maid_server.engine.text import at_most, capital

EDITS_SHOWN = 20
_LOSSES = {
    "rooms": " Its exits go, and whoever is in it moves to the start room.",
    "npcs": " Every copy goes.",
    "items": " Every copy goes, even from players' hands.",
}


@builder_command("@destroy <target>", lasting=True)
async def destroy(ctx: Context, target: str) -> None:
    """Remove an exit, or (after asking) a definition with every mention of it. Given one of several copies, such as
    porter#2, it removes only that one."""
    if (direction := realm.direction_named(target)) in realm.exits_of(ctx.world, ctx.room.id):
        await _fill_in(ctx, direction)
        return
    if direction in realm.OPPOSITE and not catalog_of(ctx).section_of(target):
        raise Refusal(f"There is no exit {direction} here.")
    found = find_target(ctx, target)
    if found.entity and (found.address is None or found.entity.id != found.address[1]):
        await _destroy_copy(ctx, found.entity)
    elif found.address:
        await _destroy_entry(ctx, found.address)


async def _fill_in(ctx: Context, direction: str) -> None:
    here = find_entry(ctx, "here")
    way = realm.exits_of(ctx.world, here[1])[direction]
    back = realm.way_back(ctx.world, here[1], way)
    opposite = realm.OPPOSITE.get(direction, "")
    if (facing := realm.exits_of(ctx.world, way.to).get(opposite)) and facing.to == here[1]:
        back = opposite, facing

    def cut(draft: Draft) -> None:
        exits = [(here, direction)]
        if back:
            exits.append((("rooms", way.to), back[0]))
        for room, side in exits:
            draft.set(room, ("exits", exit_key(draft.catalog.written(*room), side)), None)

    await revise(ctx, f"remove the exit {direction} from {here[1]}", cut)
    if back:
        ctx.send(f"The exit {direction} is gone, and so is the way back.")
    else:
        ctx.send(f"The exit {direction} is gone.")


async def _destroy_copy(ctx: Context, entity: Entity) -> None:
    if realm.is_player(entity):
        raise Refusal("A player cannot be destroyed.")
    name = f"{realm.the_real(entity)} [{entity.id}]"
    await confirm(ctx, f"Destroy {name}? Its definition stays, and @undo will not bring this one back.")
    if entity.world is None:
        raise Refusal(capital(f"{name} is already gone."))
    realm.destroy(ctx.world, entity)
    ctx.send(f"Destroyed {name}.")


async def _destroy_entry(ctx: Context, address: Address) -> None:
    section, key = address
    name = label(ctx, address)
    shape = catalog_of(ctx).forms[section].shape
    if shape is Shape.SINGLE:
        raise Refusal(f"The {name} cannot be destroyed.")

    def remove(draft: Draft) -> Iterator[None]:
        if not draft.catalog.has(*address):
            raise Refusal(capital(f"{name} is already gone."))
        if section == "rooms" and len(ctx.world.having(realm.RoomComponent)) == 1:
            raise Refusal("A world needs at least one room.")
        draft.put(address, None)
        yield from draft.unlink(key)

    trial = Draft(catalog_of(ctx))
    await paced(remove(trial))
    question = [f"Destroy {name}?{_LOSSES.get(section, '')}"]
    if trial.rules_lost:
        question += ["These cannot work without it, and would go too:", *at_most(_rules_lost(ctx, trial), 12)]
    await confirm(ctx, "\n".join(question))
    edited = await edit(ctx.world, realm.own_name(ctx.actor), f"destroy {name}", remove)
    others = ", ".join(at_most([handle(ctx, other) for other in edited if other != address], 12))
    reply = f"Destroyed {name}."
    if others:
        reply += f" These named it, and have been changed or removed: {others}."
    ctx.send(reply)


def _rules_lost(ctx: Context, draft: Draft) -> list[str]:
    lines = []
    from_lists: Counter[str] = Counter()
    for address, trail in draft.rules_lost:
        owner = label(ctx, address)
        if not trail:
            lines.append(f"  {owner}")
        elif isinstance(trail[-1], int):
            from_lists[f"{dotted(trail[:-1])} of {owner}"] += 1
        else:
            lines.append(f"  {dotted(trail)} of {owner}")
    return lines + [f"  {count} of the {whose}" for whose, count in from_lists.items()]


@builder_command("@undo [<builder:word>]", lasting=True)
async def take_back(ctx: Context, builder: str = "") -> None:
    """Take back your latest edit, or as an admin another builder's. Again, and the one before it goes."""
    author = builder[:60] or realm.own_name(ctx.actor)
    is_own = author.lower() == realm.own_name(ctx.actor).lower()
    if not is_own and ctx.role < Role.ADMIN:
        raise Refusal("Only admins may undo another builder's edits.")
    if is_own and all(each.author != realm.own_name(ctx.actor) for each in history(ctx.world)):
        raise Refusal("You have no edits to undo.")
    before = catalog_of(ctx)
    revision, passed_over = await undo(ctx.world, author)
    await paced(show_at_once(ctx.world, before, [(section, key) for section, key, *_ in revision.entries]))
    whose = ""
    if not is_own:
        whose = f" for {revision.author}"
    ctx.send("\n".join([*at_most(passed_over, 5), f"Undone{whose}: {revision.summary}."]))


@builder_command("@revert <target>", lasting=True)
async def revert(ctx: Context, target: str) -> None:
    """Drop all in-game edits to something, and any change that play has made to its home, work or partner, so that it
    is as the files have it. That brings back one destroyed."""
    catalog = catalog_of(ctx)
    address = next((each for each in catalog.edited() if handle(ctx, each) == target), None) or find_entry(ctx, target)
    name = label(ctx, address)
    if catalog.filed(*address) is None:
        raise Refusal(capital(f"{name} was made in the game, so the files have no version of it. Try @destroy."))
    was_edited = bool(catalog.changes(*address))
    if was_edited:
        await revise(ctx, f"revert {name}", lambda draft: draft.restore(address, []))
    if not _revert_play(ctx, address) and not was_edited:
        raise Refusal(capital(f"{name} has no in-game edits."))
    ctx.send(capital(f"{name} is as the files have it."))


def _revert_play(ctx: Context, address: Address) -> bool:
    section, key = address
    content = ctx.world.resource(Content)
    reverts = [facet.revert for facet in content.schema.sections[section].facets if facet.revert]
    reverted = [revert(ctx.world, entity) for revert in reverts for entity in content.placed(key)]
    return any(reverted)


@builder_command("@edits")
def edits(ctx: Context) -> None:
    """List the latest edits, with who made them."""
    stamp = ctx.world.clock.stamp
    lines = [f"{capital(stamp(each.tick))}, {each.author}: {each.summary}" for each in history(ctx.world)]
    ctx.send("\n".join(lines[-EDITS_SHOWN:]) or "Nobody has made any edits.")
