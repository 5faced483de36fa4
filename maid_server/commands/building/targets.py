"""What a building command is about, and making its edit."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

from maid_server import realm
from maid_server.authoring import Content, Shape
from maid_server.authoring.catalog import WORLD, Address, Catalog
from maid_server.authoring.drafts import Draft
from maid_server.authoring.editing import Editing, edit
from maid_server.authoring.fields.models import Form
from maid_server.autonomy import NeedsComponent
from maid_server.autonomy.specs import NeedSpec
from maid_server.commands.context import Context
from maid_server.commands.slots import find_anywhere
from maid_server.commands.table import command
from maid_server.engine import Entity, Refusal, Role, World, paced, template_id_of
from maid_server.engine.text import capital, did_you_mean, listing

builder_command = partial(command, topic="Building", role=Role.BUILDER)


@dataclass(frozen=True, slots=True)
class Target:
    """An entry, an entity, or an entity and the entry that it came from."""

    address: Address | None
    entity: Entity | None = None


def catalog_of(ctx: Context) -> Catalog:
    return ctx.world.resource(Content).catalog


def label(ctx: Context, address: Address) -> str:
    return catalog_of(ctx).label(*address)


def form_named(ctx: Context, typed: str) -> Form:
    """The section called `rooms`, or `room`."""
    nouns = {form.noun.lower(): form for form in catalog_of(ctx).forms.values()}
    if form := (nouns | catalog_of(ctx).forms).get(typed.lower()):
        return form
    hint = did_you_mean(typed, nouns) or f" The kinds are {listing(nouns)}."
    raise Refusal(f"There is no kind '{typed[:60]}'.{hint}")


def handle(ctx: Context, address: Address) -> str:
    """One word that `find_target` takes for this entry."""
    form = catalog_of(ctx).forms[address[0]]
    if form.shape is Shape.ENTITIES:
        return address[1]
    return f"{form.noun}:{address[1].replace(' ', '_')}".rstrip(":")


def find_target(ctx: Context, typed: str) -> Target:
    """By id, as `KIND:KEY`, as `world`, or else by what players call it."""
    catalog = catalog_of(ctx)
    kind, colon, key = typed.partition(":")
    if section := catalog.section_of(typed):
        return Target((section, typed), ctx.world.entities.get(typed))
    if catalog.has(typed.lower(), ""):
        return Target((typed.lower(), ""))
    if colon and typed not in ctx.world.entities:
        form = form_named(ctx, kind)
        keys = {each.replace(" ", "_"): each for each in catalog.keys(form.name)}
        if key not in keys:
            raise Refusal(f"There is no {form.noun} '{key[:60]}'.{did_you_mean(key, keys)}")
        return Target((form.name, keys[key]))
    entity = find_anywhere(ctx, typed, lambda each: each.has(realm.DescriptionComponent), "room, NPC or item")
    origin = template_id_of(entity.id)
    section = catalog.section_of(origin)
    return Target((section, origin) if section else None, entity)


def find_entry(ctx: Context, typed: str) -> Address:
    target = find_target(ctx, typed)
    if target.address is None:
        assert target.entity is not None
        raise Refusal(capital(f"{realm.the_real(target.entity)} is not part of the world's content."))
    return target.address


async def revise(ctx: Context, summary: str, editing: Editing) -> None:
    """Make an edit in the builder's name."""
    before = catalog_of(ctx)

    def permitted(draft: Draft) -> Iterator[None]:
        yield from editing(draft) or ()
        if WORLD in draft.touched and ctx.role < Role.ADMIN:
            raise Refusal("Only admins may change the world's own settings.")

    edited = await edit(ctx.world, realm.own_name(ctx.actor), summary, permitted)
    await paced(show_at_once(ctx.world, before, edited))


async def confirm(ctx: Context, question: str, otherwise: str = "Nothing was destroyed.") -> None:
    """Ask, and refuse with `otherwise` unless the answer is yes."""
    ctx.send(question)
    if (await ctx.screen.ask("Type yes to go ahead: ")).strip().lower() not in ("y", "yes"):
        raise Refusal(otherwise)


def show_at_once(world: World, before: Catalog, edited: list[Address]) -> Iterator[None]:
    """A file's `room` or `mood` is only how things begin, but a builder who sets one expects to see it happen."""
    content = world.resource(Content)
    now = content.catalog
    heirs = (heir for section, key in edited if now.forms[section].heirs for heir in now.mentioning(key))
    for address in chain(edited, heirs):
        if address and address[0] in _RESTARTS and before.has(*address) and now.has(*address):
            old = before.spec(*address)
            new = now.spec(*address)
            for entity in content.placed(address[1]):
                _RESTARTS[address[0]](world, entity, old, new)
                yield
        yield


def _restart_npc(world: World, npc: Entity, old: Any, new: Any) -> None:
    if new.room != old.room and realm.room_id_of(npc) not in (None, new.room):
        realm.teleport(world, npc, new.room)
    if new.coins != old.coins:
        npc.get(realm.PurseComponent).coins = new.coins
    if new.mood != old.mood and npc.has(NeedsComponent):
        npc.get(NeedsComponent).mood = new.mood
    for category in old.needs | new.needs:
        value = new.needs.get(category, NeedSpec()).value
        if value != old.needs.get(category, NeedSpec()).value and npc.has(NeedsComponent):
            npc.get(NeedsComponent).needs[category].value = value


def _restart_item(world: World, item: Entity, old: Any, new: Any) -> None:
    holder = realm.holder_of(world, item)
    if new.room and new.room != old.room and holder and holder.has(realm.RoomComponent):
        realm.transfer(world, item, world.entities[new.room])


_RESTARTS = {"npcs": _restart_npc, "items": _restart_item}
