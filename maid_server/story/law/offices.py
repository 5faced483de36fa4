"""Who holds the magistrate's office. A player may hold it, but only villagers sit in court."""

from collections.abc import Iterator
from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.authoring import Content
from maid_server.engine import Component, Entity, Refusal, World
from maid_server.story.law.events import OfficeChangedEvent
from maid_server.story.law.people import the_watch
from maid_server.story.law.specs import has_law, law_of

LOWEST_FINES: Final = 0.5
HIGHEST_FINES: Final = 2.0
ORDINARY_PURSE: Final = 60


class OfficeComponent(Component):
    holder_id: str = ""
    """Empty while it is whoever content names."""
    fines: float = 1.0
    """What every fine is multiplied by."""
    has_pardoned: bool = False
    disgraced: list[str] = []
    """Those who have been put out of it by a sentence. They sit no more, unless they are appointed again."""


def office_holder(world: World) -> Entity | None:
    """An NPC or a player. None in a world with no law."""
    if not has_law(world):
        return None
    holder_id = world.root.peek_or_blank(OfficeComponent).holder_id
    return world.entities.get(holder_id) or _named(world, law_of(world).magistrate)


def magistrate(world: World) -> Entity | None:
    """The villager who sits, unless a case gives them cause to stand down."""
    return next(bench(world), None) if has_law(world) else None


def officers(world: World) -> list[Entity]:
    """The watch, and then the magistrate."""
    return list(filter(None, (*the_watch(world), magistrate(world))))


def working_officers(world: World) -> list[Entity]:
    """Where there is no watch, the magistrate serves."""
    return the_watch(world) or officers(world)


def bench(world: World) -> Iterator[Entity]:
    """The villagers who may sit, in the order in which they are asked."""
    law = law_of(world)
    disgraced = world.root.peek_or_blank(OfficeComponent).disgraced
    named = [office_holder(world), *(_named(world, npc_id) for npc_id in (law.magistrate, *law.deputies))]
    first = [npc for npc in dict.fromkeys(named) if npc and minds.is_npc_with_mind(npc) and npc.id not in disgraced]
    yield from first
    neighbours = world.resource(minds.Neighbourhoods).around(law.court)
    others = [npc for npc in neighbours if npc not in first and npc.id not in disgraced]
    yield from sorted(others, key=lambda npc: _standing(world, npc))


def _standing(world: World, npc: Entity) -> tuple[bool, bool, int, str]:
    life = npc.peek(realm.NPCComponent)
    return autonomy.is_guard(world, npc), not life.autonomous, -life.means, npc.id


def _named(world: World, npc_id: str) -> Entity | None:
    return world.entities.get(npc_id) or next(iter(world.resource(Content).placed(npc_id)), None)


def appoint(world: World, person: Entity, cause: str) -> None:
    """Begin a term of office, with the usual fines and one pardon."""
    former = office_holder(world)
    if not has_law(world):
        raise Refusal("There is no law here, and so no office.")
    disgraced = [each for each in world.root.peek_or_blank(OfficeComponent).disgraced if each != person.id]
    world.root.add(OfficeComponent(person.id, disgraced=disgraced))
    if former is not person:
        world.events.emit(OfficeChangedEvent(law_of(world).office, person.id, former.id if former else "", cause))


def dismiss(world: World, person: Entity, cause: str) -> bool:
    """Put somebody out of office in favour of the next on the bench. Says whether they held it."""
    if office_holder(world) is not person:
        return False
    successor = next((npc for npc in bench(world) if npc is not person), None)
    if successor is None:
        return False
    world.state(OfficeComponent).disgraced.append(person.id)
    appoint(world, successor, cause)
    return True


def require_office(world: World, person: Entity) -> None:
    if not has_law(world):
        raise Refusal("There is no law here, and so no office.")
    if office_holder(world) is not person:
        raise Refusal(f"Only the {law_of(world).office} may do that.")


def set_fines(world: World, holder: Entity, share: float) -> None:
    """Multiply every fine, for the rest of this term."""
    require_office(world, holder)
    if not LOWEST_FINES <= share <= HIGHEST_FINES:
        raise Refusal("Fines may be set from half of the usual to double.")
    world.state(OfficeComponent).fines = share


def fine_of(world: World, coins: float, payer: Entity) -> int:
    """By the reeve's scale. A purse that is more than ordinary pays in proportion, up to all that is in it."""
    usual, purse = coins * world.root.peek_or_blank(OfficeComponent).fines, realm.coins_of(payer)
    return round(max(1, usual, purse * min(1, usual / ORDINARY_PURSE)))
