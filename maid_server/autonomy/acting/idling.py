"""The idle life of rooms where a player is: now and then, one NPC says or does some small thing."""

from itertools import islice

from maid_server import realm
from maid_server.autonomy.brain import COMPANY, Brain, Brains, is_sociable
from maid_server.autonomy.events import NPCBarkEvent, NPCGestureEvent
from maid_server.autonomy.needs.state import LOW
from maid_server.engine import Phase, System, World

TURN_TICKS = 8
"""Each room with a player is looked at once in this many ticks."""
ODDS_FOR_EACH = 0.05
"""That an NPC takes the room's turn, so that a lone one speaks seldom and gossip gets its share in a crowd."""
ODDS_OF_WORDS = 0.3
COMPLAINTS = ("hungry", "poor", "restless", "weary")
"""The occasion for a bark about each need."""


class IdleLifeSystem(System):
    name = "idling"
    phase = Phase.ACT

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._places = world.resource(realm.Places)
        self._ambience = world.resource(realm.Ambience)
        self._brains = world.resource(Brains)
        self._chance = world.chance("idling")

    def update(self) -> None:
        if not self._places.players:
            return
        for room_id in list(islice(self._places.players, self.world.clock.tick % TURN_TICKS, None, TURN_TICKS)):
            if self._ambience.is_open(room_id):
                self._stir(room_id)

    def _stir(self, room_id: str) -> None:
        bodies = self._places.bodies[room_id]
        turn = int(self._chance.random() / ODDS_FOR_EACH)
        if turn >= min(len(bodies), COMPANY):
            return
        npc = next(islice(reversed(bodies.values()), turn, None))
        brain = self._brains.of.get(npc.id)
        walking = brain and brain.began is None
        if walking or realm.is_player(npc) or not realm.is_at_liberty(npc) or not self._ambience.take_turn(room_id):
            return
        if is_sociable(npc) and self._chance.random() < ODDS_OF_WORDS:
            self.events.emit(NPCBarkEvent(npc.id, room_id, self._occasion(brain) if brain else "idle"))
        else:
            self.events.emit(NPCGestureEvent(npc.id, room_id, brain.action.name if brain and brain.action else None))

    def _occasion(self, brain: Brain) -> str:
        needs = brain.needs.needs.read()
        if min(needs) < LOW:
            return COMPLAINTS[needs.index(min(needs))]
        if brain.action is None or not (block := brain.scheduled(brain.action)):
            return "idle"
        usual = brain.routine.place
        if usual and brain.landmarks.foul and usual != brain.post():
            return "shelter"
        return block.activity.value
