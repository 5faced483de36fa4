"""What a building command is about, and making its edit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from operator import attrgetter
from typing import Any

from maid_server import autonomy, realm
from maid_server.authoring import Content, Shape
from maid_server.authoring.catalog import Address, Catalog
from maid_server.authoring.drafts import Draft
from maid_server.authoring.editing import Editing, edit
from maid_server.authoring.fields.models import Form
from maid_server.authoring.planning import WORLD
from maid_server.autonomy.specs import AutonomySpec, NeedSpec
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


def room_here(ctx: Context) -> Address:
    return find_entry(ctx, "here")


async def revise(ctx: Context, summary: str, editing: Editing) -> None:
    """Make an edit in the builder's name."""
    before = catalog_of(ctx)

    def permitted(draft: Draft) -> Iterator[None]:
        yield from editing(draft) or ()
        if WORLD in draft.touched and ctx.role < Role.ADMIN:
            raise Refusal("Only admins may change the world's own settings.")

    edited = await edit(ctx.world, realm.own_name(ctx.actor), summary, permitted)
    await show_at_once(ctx, before, edited)


async def confirm(ctx: Context, question: str, otherwise: str) -> None:
    """Ask, and refuse with `otherwise` unless the answer is yes."""
    ctx.send(question)
    if (await ctx.screen.ask("Type yes to go ahead: ")).strip().lower() not in ("y", "yes"):
        raise Refusal(otherwise)


async def show_at_once(ctx: Context, before: Catalog, edited: list[Address]) -> None:
    """A file's `room` or `mood` is only how things begin, but a builder who sets one expects to see it happen."""
    await paced(_restart(ctx.world, before, edited))


def _restart(world: World, before: Catalog, edited: list[Address]) -> Iterator[None]:
    content = world.resource(Content)
    now = content.catalog
    heirs = (heir for section, key in edited if now.forms[section].heirs for heir in now.mentioning(key))
    for address in chain(edited, heirs):
        if address and address[0] in _STARTS and before.has(*address) and now.has(*address):
            old = before.spec(*address)
            new = now.spec(*address)
            for value_in, start in _STARTS[address[0]]:
                if (value := value_in(new)) != value_in(old):
                    for entity in content.placed(address[1]):
                        start(world, entity, value)
                        yield
        yield


def _stand(world: World, npc: Entity, room_id: str) -> None:
    if realm.room_id_of(npc) not in (None, room_id):
        realm.teleport(world, npc, room_id)


def _fill_purse(world: World, npc: Entity, coins: int) -> None:
    npc.get(realm.PurseComponent).coins = coins


def _set_mood(world: World, npc: Entity, mood: float) -> None:
    if needs := npc.try_get(autonomy.NeedsComponent):
        needs.mood = mood


def _need_in(category: autonomy.NeedCategory, spec: AutonomySpec) -> float:
    return spec.needs.get(category, NeedSpec()).value


def _set_need(category: autonomy.NeedCategory, world: World, npc: Entity, value: float) -> None:
    if needs := npc.try_get(autonomy.NeedsComponent):
        needs.needs[category].value = value


def _lay(world: World, item: Entity, room_id: str | None) -> None:
    holder = realm.holder_of(world, item)
    if room_id and holder and holder.has(realm.RoomComponent):
        realm.transfer(world, item, world.entities[room_id])


_STARTS: dict[str, list[tuple[Callable[[Any], Any], Callable[[World, Entity, Any], None]]]] = {
    "npcs": [
        (attrgetter("room"), _stand),
        (attrgetter("coins"), _fill_purse),
        (attrgetter("mood"), _set_mood),
        *((partial(_need_in, category), partial(_set_need, category)) for category in autonomy.NeedCategory),
    ],
    "items": [(attrgetter("room"), _lay)],
}
"""For each section, how to read a starting value from an entry, and how to give it to an entity."""
