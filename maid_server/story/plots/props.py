"""Things that schemes bring into the world: a household's valuables, a mask, a sign on a door. All go in time."""

from typing import Final

from maid_server import realm
from maid_server.authoring import Content
from maid_server.engine import TICKS_PER_DAY, Component, Entity, Refusal, World
from maid_server.realm import announce_disguise

KEPT_TICKS: Final = 6 * TICKS_PER_DAY


class PropComponent(Component, gc=False):
    """The item is gone at `until`, unless a player has it, or it is being worn."""

    until: int

    def attached(self, world: World, entity: Entity) -> None:
        world.timers.at(self.until, _clear_away, world, entity, self)


class SignComponent(Component, gc=False):
    """A further line in a room's description, for a time."""

    text: str
    until: int


def make_prop(world: World, template: str, holder: Entity) -> Entity:
    if world.resource(Content).spec("items", template, realm.ItemSpec) is None:
        raise Refusal(f"there is no item '{template}' any more")
    item = realm.make_item(world, template, holder)
    keep_prop(world, item)
    return item


def keep_prop(world: World, item: Entity) -> None:
    item.add(PropComponent(world.clock.tick + KEPT_TICKS))


def take_off_disguise(world: World, npc: Entity) -> None:
    """Only one that a scheme put on."""
    disguise = realm.disguise_of(npc)
    if disguise is not None and disguise.has(PropComponent):
        disguise.get(realm.HeldComponent).worn = False
        announce_disguise(world, npc, disguise, worn=False)


def sign_on(world: World, viewer: Entity, room: Entity) -> list[str]:
    sign = room.try_peek(SignComponent)
    if sign is None or sign.until <= world.clock.tick:
        return []
    return [sign.text]


def _clear_away(world: World, item: Entity, prop: PropComponent) -> None:
    if item.world is None or item.try_peek(PropComponent) is not prop:
        return
    if realm.is_player(realm.outermost_holder(world, item)):
        item.remove(PropComponent)
    elif item.peek(realm.HeldComponent).worn:
        keep_prop(world, item)
    else:
        realm.use_up(world, item)
