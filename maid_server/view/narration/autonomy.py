"""What players see NPCs do: setting about an action, and the small gestures that fill it."""

from collections.abc import Sequence
from pathlib import Path

import yaml

from maid_server import realm
from maid_server.autonomy import Brains, NPCActionEvent, NPCGestureEvent, NPCSocialInteractionEvent
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone
from maid_server.view.narrator import Narrator

LINES_REMEMBERED = 10
_LINES = yaml.load(Path(__file__).with_name("gestures.yaml").read_bytes(), yaml.CSafeLoader)


class LifeNarrator(Narrator):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._brains = world.resource(Brains)
        self._chance = world.chance("gestures")
        self._lately: dict[str, list[str]] = {}
        """The last few lines in each room. Rather than use one again soon, an NPC lets its turn go by."""

    def began(self, event: NPCActionEvent) -> None:
        if not (cast := self.cast(event.room_id, event.npc_id)):
            return
        npc = cast[0]
        target = self.entities.get(event.target_id or "", "nobody")
        openings = _LINES["openings"].get(event.action)
        if template := _LINES["alarms"].get(event.action):
            self.audience.narrate(event.room_id, template, tone=Tone.DANGER, actor=npc, target=target)
        elif openings and realm.kind_of(npc) not in _LINES["beasts"] and self.ambience.take_turn(event.room_id):
            self._show(npc, event.room_id, self._written(npc) or openings)

    def gestured(self, event: NPCGestureEvent) -> None:
        if cast := self.cast(event.room_id, event.npc_id):
            npc = cast[0]
            kind = realm.kind_of(cast[0])
            if kind in _LINES["beasts"] and realm.is_awake(npc):
                usual = _LINES["beasts"][kind]
            else:
                usual = _LINES["during"].get(event.action) or _LINES["during"]["idle"]
            written = self._written(npc)
            self._show(npc, event.room_id, written or usual, usual if written and event.action != "custom" else ())

    def met(self, event: NPCSocialInteractionEvent) -> None:
        npc = self.entities.get(event.npc_id)
        room_id = None
        if npc and event.interaction == "socialize":
            room_id = realm.room_id_of(npc)
        if room_id and (cast := self.cast(room_id, event.npc_id, event.target_id)):
            self.chore(room_id, "{actor} {actor:share} a joke with {other}.", actor=cast[0], other=cast[1])

    def _written(self, npc: Entity) -> Sequence[str]:
        """The builder's own lines for what the NPC is doing, if it is doing what its schedule says, and where."""
        brain = self._brains.of.get(npc.id)
        if brain is None or brain.action is None:
            return ()
        block = brain.scheduled(brain.action)
        if block is None:
            return ()
        if block.route or brain.routine.place in (None, brain.room_id):
            return block.doing
        return ()

    def _show(self, npc: Entity, room_id: str, lines: Sequence[str], others: Sequence[str] = ()) -> None:
        lately = self._lately.setdefault(room_id, [])
        fresh = [line for line in lines if line not in lately] or [line for line in others if line not in lately]
        if not fresh:
            del lately[: self._chance.randint(0, 1)]
            return
        line = self._chance.choice(fresh)
        lately[:] = [*lately[1 - LINES_REMEMBERED :], line]
        if line.endswith((".", "!", "?", '"')):
            does = line
        else:
            does = f"{line}."
        self.audience.narrate(room_id, "{actor} {does}", ambient=True, actor=npc, does=does)
