"""A street of a few rooms, peopled by each test, for testing how NPCs live."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from maid_server import autonomy, realm
from maid_server.engine import TICKS_PER_HOUR
from tests.support.game import Game

GATE = {"door": "gate", "locked": True}
ROOMS = [
    {"room_id": "green", "name": "The Green", "tags": ["outdoors"],
     "exits": {"north": "inn", "east": "lane", "west": "forge", "south": {"to": "house", **GATE}}},
    {"room_id": "inn", "name": "The Inn", "tags": ["food"],
     "exits": {"south": "green", "up": {"to": "loft", "closed": True}}},
    {"room_id": "loft", "name": "The Loft", "exits": {"down": {"to": "inn", "closed": True}}},
    {"room_id": "house", "name": "The House", "exits": {"north": {"to": "green", **GATE}}},
    {"room_id": "forge", "name": "The Forge", "tags": ["forge"], "exits": {"east": "green"}},
    {"room_id": "lane", "name": "The Lane", "tags": ["outdoors"], "exits": {"west": "green", "east": "field"}},
    {"room_id": "field", "name": "The Field", "tags": ["outdoors"], "exits": {"west": "lane", "east": "den"}},
    {"room_id": "den", "name": "The Den", "zone": "wild", "exits": {"west": "field"}},
    {"room_id": "island", "name": "The Island"},
]  # fmt: skip
ITEMS = [
    {"item_id": "iron", "name": "a bar of iron", "value": 2},
    {"item_id": "blade", "name": "a blade", "value": 4},
    {"item_id": "herb", "name": "a herb", "room": "field", "value": 1},
]
RECIPES = [{"recipe_id": "blade", "makes": "blade", "uses": {"iron": 1}, "room_tag": "forge"}]
CONTENTED = {need: {"value": 1, "decay_rate": 0} for need in ("survival", "economic", "purpose", "comfort")}


def npc(npc_id, room, all_day=None, at=None, **fields):
    """An entry for an NPC that wants for nothing, and does one activity round the clock if that is given."""
    entry = {"npc_id": npc_id, "name": npc_id.title(), "room": room, **fields}
    entry["needs"] = CONTENTED | fields.get("needs", {})
    if all_day:
        entry["schedule"] = [block(0, 24, all_day, at or room)]
    return entry


def block(start, end, activity, location, **fields):
    return {"start_hour": start, "end_hour": end, "activity": activity, "location": location, **fields}


def write(folder, *npcs, **sections):
    content = {
        "world": {"plots": False},
        "rooms": ROOMS,
        "items": ITEMS,
        "recipes": RECIPES,
        "npcs": list(npcs),
        **sections,
    }
    path = Path(folder, "village.yaml")
    path.write_text(json.dumps(content, indent=1))
    return path


class Village(Game):
    """It begins at eight in the morning, nobody schemes, and the weather changes only when a test changes it."""

    def __init__(self, *npcs, seed=0, **sections):
        with TemporaryDirectory() as folder:
            super().__init__(write(folder, *npcs, **sections), seed)
        self.world.systems = [system for system in self.world.systems if system.name != "sky"]
        self.system = self.world.resource(autonomy.AutonomySystem)
        self.actions = self.record(autonomy.NPCActionEvent)

    def brain(self, npc_id):
        return self.system.brains.of[npc_id]

    def room_of(self, npc_id):
        return realm.room_id_of(self[npc_id])

    def did(self, npc_id):
        """The actions that an NPC has begun, in order."""
        return [event.action for event in self.actions if event.npc_id == npc_id]

    def goals(self, npc_id):
        return self[npc_id].peek(autonomy.GoalsComponent).active_goals

    def need(self, npc_id, category):
        return self[npc_id].peek(autonomy.NeedsComponent).needs[category]

    def hours(self, count):
        self.tick(round(count * TICKS_PER_HOUR))
