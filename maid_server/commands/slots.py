"""Turning what a player typed into the things that they meant, be it one or several.

A module that needs another kind of argument declares it with `@slot`.
"""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import islice

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.engine import Entity, Refusal, Role
from maid_server.engine.text import bare, capital, did_you_mean, listing, plural
from maid_server.realm import HeldComponent, Names, NPCComponent, Places, matching, name_of
from maid_server.realm.bodies.players import is_mistaken_for_npc
from maid_server.view import Audience

CROWD = 30
"""Among more than this many, names are looked up in the index."""
_NTH = re.compile(r"(\d{1,6})\.(.+)")
_SOME = re.compile(r"(all|\d{1,6})(?:\.| (?:of )?)(.+)", re.IGNORECASE)
EVERYTHING = ("all", "everything")
_SELF = ("me", "self", "myself")


@dataclass(frozen=True, slots=True)
class SlotKind:
    name: str
    resolve: Callable[[Context, str], object]


def slot(name: str) -> Callable[[Callable[[Context, str], object]], SlotKind]:
    """Declare a kind of argument, as a function that finds its value or raises Refusal."""
    return lambda resolve: SlotKind(name, resolve)


def one_of(text: str, entities: Collection[Entity], missing: str, viewer: Entity | None = None) -> Entity:
    """The entity named by `apple` or `2.apple`, as `viewer` sees it. `missing` says why not, with `{}` for the name."""
    nth = _NTH.fullmatch(text)
    found = matching(nth[2] if nth else text, entities, viewer)
    if not found:
        raise not_found(text, entities, missing)
    index = int(nth[1]) - 1 if nth else 0
    if not 0 <= index < len(found):
        raise not_found(text, (), missing)
    return found[index]


def some_of(text: str, entities: Collection[Entity], missing: str) -> list[Entity]:
    """The entities named by `apple`, `2.apple`, `apples`, `3 apples`, `all apples`, `all.apple` or `all`."""
    if text.lower() in EVERYTHING:
        if not entities:
            raise Refusal(missing.replace("'{}'", "such thing").replace("{}", "such thing"))
        return list(entities)
    if _NTH.fullmatch(text):
        return [one_of(text, entities, missing)]
    some = _SOME.fullmatch(text)
    if some is None:
        found = matching(text, entities)[:1] or _named_in_plural(text, entities)
    else:
        quantity, text = some.groups()
        found = matching(text, entities) or _named_in_plural(text, entities)
        if quantity.isdigit():
            found = found[: int(quantity)]
    if not found:
        raise not_found(text, entities, missing)
    return found


def says_all(text: str) -> bool:
    """Whether it is `all`, `all apples` or the like."""
    return text.lower() in EVERYTHING or text.lower().startswith(("all ", "all."))


def _named_in_plural(text: str, entities: Iterable[Entity]) -> list[Entity]:
    typed = set(realm.words_of(text))
    if not typed:
        return []
    return [entity for entity in entities if typed <= _plural_words(entity)]


def _plural_words(entity: Entity) -> set[str]:
    name = realm.given_plural(entity) or plural(bare(name_of(entity)))
    return {*realm.words_of(name), *map(plural, realm.words_for(entity))}


class _LateRefusal(Refusal):
    """It is worded only when it is shown. Most never are, since another split of the line fits."""

    def __str__(self) -> str:
        word_it: Callable[[], str] = self.args[0]
        return word_it()


def not_found(text: str, entities: Iterable[Entity], missing: str) -> Refusal:
    typed = text[:60]
    candidates = list(islice(entities, 100))

    def reason() -> str:
        words = (word for entity in candidates for word in realm.words_for(entity))
        return missing.replace("{}", typed) + did_you_mean(typed, words)

    return _LateRefusal(reason)


def bodies_here(ctx: Context, text: str = "", *, players: bool = True) -> list[Entity]:
    """The others in the room who can be seen; in a crowd, only those whom `text` may name. A figure is no player."""
    room_id = realm.require_awake(ctx.actor).room_id
    bodies = ctx.world.resource(Places).bodies[room_id]
    among: Iterable[Entity] = bodies.values()
    if len(bodies) > CROWD and (words := realm.words_of(text)):
        named = ctx.world.resource(Names).by_word.get(words[-1], {})
        among = [bodies[each] for each in min(named, bodies, key=len) if each in named and each in bodies] or among
    seen = []
    for body in among:
        if body is ctx.actor or realm.INVISIBLE in body.tags:
            continue
        is_of_the_kind = players or NPCComponent in body.components or realm.disguise_of(body)
        if is_of_the_kind and not is_mistaken_for_npc(ctx.world, body, text):
            seen.append(body)
    return seen


def carried(ctx: Context) -> list[Entity]:
    """What the actor has, with what is worn last."""
    return sorted(realm.things_in(ctx.world, ctx.actor), key=lambda item: item.peek(HeldComponent).worn)


@slot("number")
def number(ctx: Context, typed: str) -> int:
    if not re.fullmatch(r"#?[0-9]{1,12}", typed):
        raise Refusal(f"'{typed[:60]}' should be a number.")
    return int(typed.lstrip("#"))


@slot("held")
def held(ctx: Context, typed: str) -> Entity:
    return one_of(typed, carried(ctx), "You have no '{}'.")


def held_things(ctx: Context, typed: str) -> list[Entity]:
    """What is worn is left out of `all`, and is meant only when there is no spare."""
    found = some_of(typed, carried(ctx), "You have no '{}'.")
    loose = [item for item in found if not item.peek(HeldComponent).worn]
    if not loose and says_all(typed):
        raise Refusal("You are using all of that. Name one thing, or 'remove' it first.")
    return loose or found[:1]


held_slot = slot("held*")(held_things)  # `add_modules` finds only what has a name


def in_reach(ctx: Context) -> list[Entity]:
    """What is carried, then what lies here with the newest first. In the dark, only what is carried."""
    if realm.is_dark_for(ctx.actor):
        return carried(ctx)
    lying = list(realm.things_in(ctx.world, ctx.room))
    return [*carried(ctx), *reversed(lying)]


@slot("thing")
def thing(ctx: Context, typed: str) -> Entity:
    """An item that is carried or lies here."""
    return one_of(typed, in_reach(ctx), "You see no '{}' here.")


def is_container(item: Entity) -> bool:
    return item.peek(realm.ItemComponent).capacity > 0 or item.has(realm.CorpseComponent)


@slot("containers")
def containers(ctx: Context, typed: str) -> list[Entity]:
    """All the containers in reach that a name may mean, for the command to choose among."""
    named = [one_of(typed, in_reach(ctx), "You see no '{}' here.")]
    if not _NTH.fullmatch(typed):
        named = matching(typed, in_reach(ctx))
    found = list(filter(is_container, named))
    if not found:
        raise Refusal(capital(f"{realm.the(named[0])} does not hold things."))
    return found


@slot("here")
def here(ctx: Context, typed: str) -> Entity:
    """A player or NPC in the room."""
    if typed.lower() in _SELF:
        return ctx.actor
    return one_of(typed, bodies_here(ctx, typed), "Nobody here answers to '{}'.", ctx.actor)


@slot("npc")
def npc(ctx: Context, typed: str) -> Entity:
    """An NPC in the room, whose face shows."""
    npcs = bodies_here(ctx, typed, players=False)
    try:
        found = one_of(typed, npcs, "Nobody here answers to '{}'.", ctx.actor)
    except Refusal as refusal:
        raise _LateRefusal(partial(_why_no_npc, ctx, typed, refusal)) from None
    return unmasked(found)


def unmasked(body: Entity) -> Entity:
    """Refuse anybody in disguise, in words that do not tell a player from a villager."""
    if realm.disguise_of(body):
        raise Refusal(capital(f"{realm.the(body)} turns away without a word."))
    return body


def _why_no_npc(ctx: Context, typed: str, refusal: Refusal) -> str:
    if players := matching(typed, [body for body in bodies_here(ctx, typed) if not body.has(NPCComponent)]):
        name = capital(realm.the(players[0]))
        return f"{name} is a player. You can 'say' things to them, 'tell' a villager about them, or start a 'feud'."
    return str(refusal)


@slot("player")
def player(ctx: Context, typed: str) -> Entity:
    """A player who is connected, anywhere."""
    found = realm.player_named(ctx.world, typed)
    hidden = found is not None and realm.INVISIBLE in found.tags and ctx.role is Role.PLAYER
    if found is None or hidden or found.id not in ctx.world.resource(Audience).screens:
        raise Refusal(f"No player called '{typed[:60]}' is on. Type 'who' to see who is.")
    return found


def find_anywhere(ctx: Context, typed: str, suits: Callable[[Entity], bool], what: str) -> Entity:
    """By id, or by name: here first, and then the whole world. For builders."""
    world = ctx.world
    pronouns = {"here": ctx.room, **dict.fromkeys(_SELF, ctx.actor)}
    by_id = pronouns.get(typed.lower()) or world.entities.get(typed) or world.entities.get(f"{typed}#1")
    if by_id is not None and suits(by_id):
        return by_id
    nearby = [*world.resource(Places).bodies_in(ctx.room.id), *realm.things_in(world, ctx.room), *carried(ctx)]
    nearby = list(filter(suits, nearby))
    if _NTH.fullmatch(typed) or matching(typed, nearby, ctx.actor):
        return one_of(typed, nearby, f"There is no {what} '{{}}' here.", ctx.actor)
    names = world.resource(Names)
    found = list(filter(suits, names.find(typed)))
    if not found:
        raise Refusal(f"There is no {what} '{typed[:60]}'.{did_you_mean(typed[:60], islice(names.by_word, 5000))}")
    if len(found) > 1 and (name_of(found[0]) == name_of(found[1]) or bare(name_of(found[0])).lower() != typed.lower()):
        choices = listing([f"{each.id} ({name_of(each)})" for each in found[:6]], "or")
        raise Refusal(f"More than one answers to '{typed[:60]}'. Give an id, such as {choices}.")
    return found[0]


@slot("any_npc")
def any_npc(ctx: Context, typed: str) -> Entity:
    return find_anywhere(ctx, typed, lambda entity: entity.has(NPCComponent) or realm.NPC in entity.tags, "NPC")


@slot("anything")
def anything(ctx: Context, typed: str) -> Entity:
    return find_anywhere(ctx, typed, lambda entity: entity.has(realm.DescriptionComponent), "room, NPC or item")


def for_each(ctx: Context, items: Iterable[Entity], deed: Callable[[Entity], None]) -> None:
    """As in `sell all`: do the deed to every item that allows it, then give each reason for the others once."""
    reasons: dict[str, None] = {}
    done = False
    for item in items:
        try:
            deed(item)
            done = True
        except Refusal as refusal:
            reasons[str(refusal)] = None
    if reasons and not done:
        raise Refusal("\n".join(reasons))
    if reasons:
        ctx.send("\n".join(reasons))
