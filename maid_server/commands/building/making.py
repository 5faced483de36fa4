"""Making rooms, NPCs, items and other definitions."""

from maid_server import realm
from maid_server.authoring import Content, Shape
from maid_server.authoring.catalog import Address
from maid_server.authoring.drafts import Draft
from maid_server.authoring.editing import spawn
from maid_server.authoring.fields.typed import parse_value, unquoted
from maid_server.authoring.files.trees import Tree
from maid_server.commands.building.targets import (
    builder_command,
    catalog_of,
    find_entry,
    form_named,
    handle,
    label,
    revise,
)
from maid_server.commands.context import Context
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import capital, several
from maid_server.view import Audience

MOST_SPAWNED = 100
WAY_BACK = "back"
"""The name of the way back from an exit that is no usual direction."""
ARTICLES = ("a", "an", "the")
PRONOUNS = ("he", "she", "it", "they")


def _add(ctx: Context, draft: Draft, address: Address, entry: Tree) -> None:
    section, key = address
    placing = draft.catalog.forms[section].shape is Shape.ENTITIES
    if placing:  # such sections share their ids
        section = draft.catalog.section_of(key) or section
    if draft.catalog.has(section, key):
        raise Refusal(f"There is already {label(ctx, (section, key))}. Choose another id, or change that with @set.")
    if placing and key.lower() in ("here", "me", "self", "world", *realm.OPPOSITE):
        raise Refusal(f"'{key}' means something in commands, so it cannot be an id.")
    draft.put(address, entry)


def _id_and_name(word: str, rest: str) -> tuple[str, str]:
    """`inn The Heron` is an id and a name. `The Heron`, `a mug` and `Old Tom` are names, from which an id is made."""
    words = realm.words_of(rest)
    begins_name = word.lower() in ARTICLES or (
        word.isalpha() and word.istitle() and word.lower() not in words and rest.split(" ")[0].lower() not in ARTICLES
    )
    if word.startswith('"') or (rest and begins_name):
        name = unquoted(f"{word} {rest}".strip())
        return "_".join(each for each in realm.words_of(name) if each not in ARTICLES), name
    return word, unquoted(rest)


def _name_from(key: str) -> str:
    return key.replace("_", " ").title()


@builder_command("@dig <direction:word> <room_id:word> [<name>]", lasting=True)
async def dig(ctx: Context, direction: str, room_id: str, name: str = "") -> None:
    """Make an exit and the way back, to a new room or to one that exists.

    @dig north inn The Drowsy Heron
    """
    if room_id.lower() in realm.OPPOSITE:
        raise Refusal(f"The direction comes first: '@dig {room_id} {direction}'.")
    room_id, name = _id_and_name(room_id, name)
    here = find_entry(ctx, "here")
    there = ("rooms", room_id)
    direction = realm.direction_named(direction)
    back = realm.OPPOSITE.get(direction, WAY_BACK)
    is_new = not catalog_of(ctx).has(*there)

    def tunnel(draft: Draft) -> None:
        if way := realm.exits_of(ctx.world, here[1]).get(direction):
            raise Refusal(f"The exit {direction} already leads to {way.to}. '@destroy {direction}' removes it.")
        if (way := realm.exits_of(ctx.world, room_id).get(back)) and way.to != here[1]:
            raise Refusal(
                f"The way back is taken: {back} from {room_id} leads to {way.to}. "
                f"For a one-way exit, use '@set here exits.{direction} {room_id}'."
            )
        if is_new:
            entry = {"room_id": room_id, "name": name or _name_from(room_id)}
            zone = draft.catalog.resolved(*here).get("zone")
            if zone:
                entry["zone"] = zone
            _add(ctx, draft, there, entry)
        elif name:
            raise Refusal(f"There is already a room {room_id}. Leave out the name to join it, or choose another id.")
        draft.set(here, ("exits", direction), room_id)
        if way is None:
            draft.set(there, ("exits", back), here[1])

    await revise(ctx, f"dig {direction} from {here[1]} to {room_id}", tunnel)
    room = f"{realm.own_name(ctx.world.entities[room_id])} [{room_id}]"
    if is_new:
        room = f"a new room, {room}"
    ctx.send(f"{capital(direction)} now leads to {room}. The way back is {back}.")


@builder_command("@create <kind:word> <id:word> [<name>]", lasting=True)
async def create(ctx: Context, kind: str, id: str, name: str = "") -> None:
    """Define an NPC or item here, a room with no exits, or any other kind of entry by its fields.

    @create npc keeper Marta
    @create item mug a chipped mug
    @create archetype cook
    @create relationship keeper smith friendliness: 80, mutual: true
    """
    form = form_named(ctx, kind)
    if form.shape is Shape.SINGLE:
        raise Refusal(f"There is only one {form.noun}. Change it with '@set {form.name}'.")
    if form.shape is Shape.ENTITIES:
        id, name = _id_and_name(id, name)
        place = {} if form.name == "rooms" else {"room": ctx.room.id}
        entry = {form.key[0]: id, "name": name or _name_from(id), **place}
    elif not isinstance(entry := parse_value(form.model, (), f"{id} {name}".strip()), dict):
        raise Refusal(f"A {form.noun} needs fields, as 'name: value, name: value'.")
    await _define(ctx, (form.name, form.key_of(entry)), entry)


@builder_command("@copy <target:word> <id:word> [<name>]", lasting=True)
async def copy(ctx: Context, target: str, id: str, name: str = "") -> None:
    """Define something new with the fields of another. An NPC or item starts here; a room has no exits."""
    address = find_entry(ctx, target)
    form = catalog_of(ctx).forms[address[0]]
    entry = dict(catalog_of(ctx).written(*address))
    if not form.key:
        raise Refusal(f"There is only one {form.noun}.")
    id, name = _id_and_name(id, name)
    entry[form.key[0]] = id
    if name:
        entry["name"] = name
    entry.pop("was", None)
    if form.name == "rooms":
        entry.pop("exits", None)
    elif form.shape is Shape.ENTITIES:
        entry["room"] = ctx.room.id
        if "count" in catalog_of(ctx).resolved(*address):
            entry["count"] = "1"
    await _define(ctx, (form.name, form.key_of(entry)), entry)


async def _define(ctx: Context, address: Address, entry: Tree) -> None:
    await revise(ctx, f"create {label(ctx, address)}", lambda draft: _add(ctx, draft, address, entry))
    word = handle(ctx, address)
    if address[0] == "rooms":
        step = f"'@dig DIRECTION {word}' joins it"
    else:
        step = f"'@set {word}' lists its fields"
    ctx.send(f"Made {label(ctx, address)}. {step}.")


@builder_command("@secret <npc:word> <subject:word> <predicate:word> [<object>]", lasting=True)
async def secret(ctx: Context, npc: str, subject: str, predicate: str, object: str = "") -> None:
    """Give an NPC a secret, which it keeps from all but those it trusts. It becomes part of the world's content.

      @secret keeper keeper waters the ale

    SUBJECT and OBJECT are ids or plain text. `@create knowledge` makes a belief that is passed on.
    """
    section, knower = find_entry(ctx, npc)
    if section != "npcs":
        raise Refusal(f"Only an NPC can keep a secret, and that is {label(ctx, (section, knower))}.")
    if subject.lower() in (npc.lower(), *PRONOUNS):
        subject = knower
    entry = {"npc": knower, "subject": subject, "predicate": predicate}
    if object:
        entry["object"] = object
    entry["secret"] = "true"
    address = ("knowledge", catalog_of(ctx).forms["knowledge"].key_of(entry))
    await revise(ctx, f"give NPC {knower} a secret", lambda draft: _add(ctx, draft, address, entry))
    ctx.send(f"NPC {knower} now keeps a secret about {subject}. '@knowledge {knower}' shows all that it knows.")


@builder_command("@spawn <target:word> [<count:number>]", lasting=True)
async def spawn_copies(ctx: Context, target: str, count: int = 1) -> None:
    """Put more of an NPC or item here. They are part of the saved game, so an export leaves them out."""
    section, key = find_entry(ctx, target)
    if section not in ("npcs", "items"):
        raise Refusal("Only NPCs and items can be spawned. Try @copy.")
    if not 1 <= count <= MOST_SPAWNED:
        raise Refusal(f"Spawn from 1 to {MOST_SPAWNED} at a time. For a crowd, set its count.")
    world = ctx.world
    room = ctx.room

    def make() -> Entity:
        if not catalog_of(ctx).has(section, key) or room.world is None:
            raise Refusal("That is gone.")
        if section == "items":
            return realm.make_item(world, key, room)
        npc = world.resource(Content).make(section, key)
        npc.add(realm.PositionComponent(room.id))
        return world.add_entity(npc)

    summary = f"spawn {count} of {label(ctx, (section, key))}"
    *_, made = await spawn(world, realm.own_name(ctx.actor), summary, lambda: [make() for _ in range(count)])
    text = capital(f"{several(count, realm.own_name(made))} {'appears' if count == 1 else 'appear'}")
    world.resource(Audience).tell_room(room.id, f"{text}.", (ctx.actor.id,))
    if count == 1:
        ctx.send(f"{text} [{made.id}].")
    else:
        ctx.send(f"{text} [{made.id} is the last].")
