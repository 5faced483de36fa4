"""A run as one web page that needs nothing else."""

from collections import Counter
from heapq import nlargest
from itertools import accumulate, islice
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from maid_server import minds, realm
from maid_server.autonomy import NeedCategory
from maid_server.engine import TICKS_PER_HOUR, World
from maid_server.engine.text import capital
from maid_server.simulation.chronicle import Chronicle, Rumour
from maid_server.simulation.trouble import troubles

MOST_ROOMS, MOST_RUMOURS, MOST_TROUBLES = 600, 40, 200


def render(chronicle: Chronicle, decisions: int, tellings: int) -> str:
    world = chronicle.world
    found = list(troubles(chronicle))
    rooms, places = _rooms(world), _Numbering()
    rumours = nlargest(MOST_RUMOURS, chronicle.rumours.values(), key=lambda rumour: rumour.weight)
    steps, doings = world.clock.tick // chronicle.step + 1, _Numbering()
    npcs = [
        {
            "id": npc_id,
            "name": capital(minds.name_for(world, npc_id)),
            "at": [places[moment.room_id or ""] for moment in life],
            "doing": [doings[moment.doing] for moment in life],
            "needs": [[round(100 * value) for value in moment.needs] for moment in life],
        }
        for npc_id, life in chronicle.lives.items()
    ]
    data = {
        "step": chronicle.step,
        "steps": steps,
        "epoch": world.clock.epoch,
        "ticksPerHour": TICKS_PER_HOUR,
        "rooms": rooms,
        "places": [[room_id, minds.name_for(world, room_id) if room_id else "nowhere"] for room_id in places],
        "doings": list(doings),
        "needs": [kind.value for kind in NeedCategory],
        "npcs": npcs,
        "rumours": [_rumour(world, rumour, steps) for rumour in rumours],
    }
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "page"), autoescape=True, undefined=StrictUndefined
    )
    return templates.get_template("report.html").render(
        name=realm.world_spec(world).name,
        seed=world.seed,
        span=f"{world.clock.stamp(0)} to {world.clock.stamp(world.clock.tick)}",
        counts={
            "NPCs": len(world.having(realm.NPCComponent)),
            "rooms": len(world.having(realm.RoomComponent)),
            "decisions": decisions,
            "tellings": tellings,
        },
        shown={"NPCs": len(npcs), "rooms": len(rooms)},
        troubles=found[:MOST_TROUBLES],
        trouble_counts=Counter(trouble.kind for trouble in found),
        data=data,
    )


class _Numbering(dict[str, int]):
    """Gives each text a small number, so that the page need not repeat it."""

    def __missing__(self, key: str) -> int:
        return self.setdefault(key, len(self))


def _rooms(world: World) -> list[dict[str, object]]:
    """The rooms nearest the start. Another floor is drawn a little aside, as is a room whose point is taken."""
    taken: Counter[tuple[int, int, int]] = Counter()
    rooms: list[dict[str, object]] = []
    for room_id, (x, y, z), _ in islice(realm.lay_out(world, realm.start_room_id(world)), MOST_ROOMS):
        aside = 0.32 * z - 0.2 * taken[x, y, z]
        taken[x, y, z] += 1
        rooms.append(
            {
                "id": room_id,
                "name": realm.name_of(world.entities[room_id]),
                "x": round(x + aside, 2),
                "y": round(-y - aside, 2),
                "aside": bool(aside),
                "exits": [way.to for way in realm.exits_of(world, room_id).values()],
            }
        )
    return rooms


def _rumour(world: World, rumour: Rumour, steps: int) -> dict[str, object]:
    return {
        "words": capital(rumour.words),
        "reach": list(accumulate(rumour.reach[step] for step in range(steps))),
        "hearings": [
            {
                "tick": each.tick,
                "id": each.holder_id,
                "name": capital(minds.name_for(world, each.holder_id)),
                "teller": each.teller_id,
                "room": each.room_id,
                "confidence": round(each.confidence, 2),
            }
            for each in rumour.hearings.values()
        ],
    }
