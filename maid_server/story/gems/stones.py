"""Gems as things: whose they are, where they are, and getting and linking them.

Any item tagged `gem` is one. It is set by being put inside an item tagged `ring`, and works while its owner has
linked it and a living NPC with a mind carries it, however deep.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Component, Entity, Event, Refusal, World
from maid_server.engine.text import Tone, capital, counted, listing
from maid_server.story.standing import Ranks
from maid_server.view import notify

GEM: Final = "gem"
RING: Final = "ring"
CUT_GEM: Final = "whisper_gem"
FIRST_RING: Final = "gem_ring"
"""The entries in `defaults.yaml` that are given to players."""
CUTTING_TICKS: Final = 6 * TICKS_PER_HOUR
"""How long it takes to replace a gem."""


@dataclass(slots=True)
class GemWorkedEvent(Event):
    """A player has done what a lesson of the introduction teaches."""

    player_id: str
    lesson_id: str


class GemComponent(Component, gc=False):
    """On a gem that is somebody's."""

    owner_id: str = ""
    linked: bool = False
    host_id: str = ""
    """Who carried it when its owner last knew."""


class GemsComponent(Component):
    """On a player who has ever had a gem."""

    gem_ids: list[str] = []
    next_cut: int = 0
    sustained: list[tuple[str, int]] = []
    """Each host, and the claim that is held in it."""


def gems_of(world: World, player: Entity) -> list[Entity]:
    return list(world.existing(player.peek_or_blank(GemsComponent).gem_ids))


def owner_of(world: World, gem: Entity) -> Entity | None:
    return world.entities.get(gem.peek_or_blank(GemComponent).owner_id)


def gems_in(world: World, holder: Entity) -> Iterator[Entity]:
    """The gems that a body carries or a thing holds, at any depth; a gem gives itself."""
    if GEM in holder.tags and holder.has(realm.ItemComponent):
        yield holder
    for item in realm.things_in(world, holder):
        yield from gems_in(world, item)


def setting_of(world: World, gem: Entity) -> Entity:
    """The ring that a gem is set in, or else the bare gem."""
    holder = realm.holder_of(world, gem)
    if holder is not None and RING in holder.tags and holder.has(realm.ItemComponent):
        return holder
    return gem


def host_of(world: World, gem: Entity) -> Entity | None:
    """The NPC in whom a gem now works."""
    holder = realm.outermost_holder(world, gem)
    if gem.peek_or_blank(GemComponent).linked and minds.is_npc_with_mind(holder) and realm.room_id_of(holder):
        return holder
    return None


def carries_a_gem(world: World, npc_id: str) -> bool:
    """Whether anybody's gem now works in an NPC."""
    return any(host_of(world, gem) for gem in gems_in(world, world.entities[npc_id]))


def hosts_of(world: World, player: Entity) -> list[Entity]:
    return list(dict.fromkeys(host for gem in gems_of(world, player) if (host := host_of(world, gem))))


def gem_due_at(world: World, player: Entity) -> int | None:
    """The tick from which the player may have another gem, or None if they have all that their rank allows."""
    owned = player.peek_or_blank(GemsComponent)
    if len(gems_of(world, player)) < world.resource(Ranks).perks(player).gems:
        return owned.next_cut
    return None


def cut_gem(world: World, player: Entity, mentor: Entity | None) -> None:
    """Give a player a gem of their own. It comes with a ring if it is their first, or no mentor sells rings."""
    templates = [CUT_GEM]
    if not mentor or not player.has(GemsComponent):
        templates.append(FIRST_RING)
    items = [realm.make_item(world, template, player) for template in templates]
    _own(world, player, items[0])
    things = listing(map(realm.name_of, items))
    news = f"Something has found its way into your pocket: {things}."
    if mentor is not None:
        news = capital(f"{realm.the(mentor)} presses {things} into your hand.")
    notify(world, player.id, news, Tone.MAGIC)
    world.events.emit(GemWorkedEvent(player.id, "gem"))


def link(world: World, player: Entity, gem: Entity) -> None:
    """Link a gem that the player or their captive carries, whoever's it was; or their own, on anyone here."""
    realm.require_peace(player)
    holder = realm.outermost_holder(world, gem)
    if owner_of(world, gem) is not player:
        held = holder.try_peek(realm.SubduedComponent)
        if holder is not player and not (held and held.captor_id == player.id):
            raise Refusal("That gem is not yours. You would need it in your hands, or its bearer subdued.")
        if gem_due_at(world, player) is None:
            most = counted(world.resource(Ranks).perks(player).gems, "gem")
            raise Refusal(f"Your rank allows you {most}. You could 'unlink' one to make room.")
        if former := _disown(world, gem):
            loss = "Someone else has linked one of your gems, and it is yours no longer."
            notify(world, former.id, loss, Tone.DANGER)
        _own(world, player, gem)
    elif gem.peek(GemComponent).linked:
        raise Refusal("You have linked that gem already.")
    gem.get(GemComponent).linked = True
    world.events.emit(GemWorkedEvent(player.id, "link"))


def shatter(world: World, gem: Entity) -> None:
    """Destroy a gem. What it did stays done, and its owner will have another in time."""
    _disown(world, gem)
    realm.use_up(world, gem)


def _disown(world: World, gem: Entity) -> Entity | None:
    """Take a gem from its owner's account. Gives that owner, if it had one."""
    owner = owner_of(world, gem)
    if owner is not None:
        owned = owner.get(GemsComponent)
        owned.gem_ids = [each for each in owned.gem_ids if each != gem.id]
        owned.next_cut = world.clock.tick + CUTTING_TICKS
    return owner


def _own(world: World, player: Entity, gem: Entity) -> None:
    player.get_or_add(GemsComponent).gem_ids = [each.id for each in (*gems_of(world, player), gem)]
    gem.add(GemComponent(player.id))
