"""What a report needs to know of a run, gathered in bounded memory however big or long the run is."""

from itertools import islice
from math import ceil
from typing import NamedTuple

from maid_server import realm
from maid_server.autonomy import Brains, NeedCategory
from maid_server.engine import Entity, World
from maid_server.minds import KnowledgeManager
from maid_server.simulation.happenings import Happenings
from maid_server.simulation.rumours import Rumours
from maid_server.simulation.trouble import Troubles

MOST_FOLLOWED = 160
MOST_ROOMS = 1500
MOST_MOMENTS = 720
LEAST_STEP = 50
"""In ticks."""


class Moment(NamedTuple):
    """One NPC at one time."""

    room_id: str | None
    doing: str
    needs: tuple[float, ...] = ()


class Chronicle:
    """Looks at the world before the first tick, after every `step` ticks, and after the last."""

    def __init__(self, world: World, ticks: int) -> None:
        self.world = world
        self.step = max(LEAST_STEP, ceil(ticks / MOST_MOMENTS))
        self.ticks: list[int] = []
        """When each look was taken."""
        self.lives: dict[str, list[Moment]] = {npc.id: [] for npc in _chosen_to_follow(world)}
        self.rumours = Rumours(world, self.lives.keys())
        self.happenings = Happenings(world)
        self.troubles = Troubles(world)
        self._last_tick = ticks
        self._look()

    def after_tick(self) -> None:
        tick = self.world.clock.tick
        self.troubles.after_tick()
        if tick % self.step == 0 or tick == self._last_tick:
            self._look()

    def _look(self) -> None:
        self.rumours.look(len(self.ticks), thoroughly=self.world.clock.tick == self._last_tick)
        self.ticks.append(self.world.clock.tick)
        for npc_id, life in self.lives.items():
            life.append(self._moment(npc_id))

    def _moment(self, npc_id: str) -> Moment:
        npc = self.world.entities.get(npc_id)
        if npc is None:
            return Moment(None, "gone")
        room_id = realm.room_id_of(npc)
        if room_id is None:
            return Moment(None, "dead")
        brain = self.world.resource(Brains).of.get(npc_id)
        if brain is None:
            return Moment(room_id, "idle")
        levels = brain.needs.needs
        needs = tuple(levels[kind].value if kind in levels else 1 for kind in NeedCategory)
        if brain.action is None:
            return Moment(room_id, "idle", needs)
        if brain.began is None:
            return Moment(room_id, "walk", needs)
        return Moment(room_id, brain.action.name, needs)


def _chosen_to_follow(world: World) -> list[Entity]:
    """Everybody, if they are few enough. Otherwise those nearest the start, and people before beasts."""
    npcs = world.having(realm.NPCComponent)
    if len(npcs) <= MOST_FOLLOWED:
        return list(npcs.values())
    places = world.resource(realm.Places)
    nearby = [body for room_id in rooms_to_draw(world) for body in places.bodies_in(room_id)]
    nearby.sort(key=KnowledgeManager.has_mind, reverse=True)
    return nearby[:MOST_FOLLOWED]


def rooms_to_draw(world: World) -> list[str]:
    """The rooms nearest the start, and then any that no exit leads to."""
    nearby = (room_id for room_id, _ in realm.around(world, realm.start_room_id(world), MOST_ROOMS))
    room_ids = dict.fromkeys(islice(nearby, MOST_ROOMS))
    room_ids.update(dict.fromkeys(islice(world.having(realm.RoomComponent), MOST_ROOMS)))
    return list(room_ids)[:MOST_ROOMS]
