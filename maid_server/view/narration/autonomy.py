"""What players see NPCs do: setting about an action, and the small gestures that fill it."""

from collections.abc import Sequence

from maid_server import realm
from maid_server.autonomy import Brains, NPCActionEvent, NPCGestureEvent, NPCSocialInteractionEvent
from maid_server.engine import TICKS_PER_DAY, Cooldowns, Entity, World
from maid_server.engine.text import Tone
from maid_server.view.narrator import Narrator
from maid_server.view.sentences import LINES

LINE_REST = TICKS_PER_DAY


class LifeNarrator(Narrator):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._brains = world.resource(Brains)
        self._chance = world.chance("gestures")
        self._rests = Cooldowns(world.clock)
        """By room and line. Rather than use one again soon, an NPC lets its turn go by."""

    def began(self, event: NPCActionEvent) -> None:
        npc = self.cast(event).get("npc")
        if npc is None:
            return
        openings = LINES["openings"].get(event.action)
        if template := LINES["alarms"].get(event.action):
            target = self.entities.get(event.target_id or "", "nobody")
            self.audience.narrate(event.room_id, template, tone=Tone.DANGER, actor=npc, target=target)
        elif openings and realm.kind_of(npc) not in LINES["beasts"] and self.ambience.take_turn(event.room_id):
            self._show(npc, event.room_id, self._written(npc) or openings)

    def gestured(self, event: NPCGestureEvent) -> None:
        npc = self.entities[event.npc_id]
        usual = LINES["during"].get(event.action) or LINES["during"]["idle"]
        if realm.is_awake(npc):
            if event.action == "sleep":
                usual = LINES["during"]["woken"]
            usual = LINES["beasts"].get(realm.kind_of(npc), usual)
        written = self._written(npc)
        self._show(npc, event.room_id, written or usual, usual if event.action != "custom" else ())

    def met(self, event: NPCSocialInteractionEvent) -> None:
        npc = self.entities[event.npc_id]
        room_id = realm.room_id_of(npc) or ""
        with_player = event.target_id in self.audience.screens
        if event.interaction == "socialize" and (with_player or self.ambience.take_turn(room_id)):
            template = "{npc} {npc:share} a joke with {other}."
            other = self.entities[event.target_id]
            self.audience.narrate(room_id, template, ambient=not with_player, npc=npc, other=other)

    def _written(self, npc: Entity) -> Sequence[str]:
        """The builder's own lines for what the NPC is doing, if it is doing what its schedule says, and where."""
        brain = self._brains.of.get(npc.id)
        if brain is None or brain.action is None:
            return ()
        block = brain.scheduled(brain.action)
        if block and (block.route or brain.routine.place in (None, brain.room_id)):
            return block.doing
        return ()

    def _fresh(self, room_id: str, lines: Sequence[str]) -> list[str]:
        return [line for line in lines if self._rests.is_ready((room_id, line))]

    def _show(self, npc: Entity, room_id: str, lines: Sequence[str], others: Sequence[str] = ()) -> None:
        fresh = self._fresh(room_id, lines) or self._fresh(room_id, others)
        if not fresh:
            return
        line = self._chance.choice(fresh)
        self._rests.start((room_id, line), LINE_REST)
        if not line.endswith((".", "!", "?", '"')):
            line += "."
        self.audience.narrate(room_id, "{actor} {does}", ambient=True, actor=npc, does=line)
