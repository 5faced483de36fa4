"""Guards stop what they see, with or without a law. This waits for no decision, so it outranks all that they do."""

from itertools import islice
from typing import Final

from maid_server import realm
from maid_server.autonomy.acting.sending import call_off, send
from maid_server.autonomy.actions.danger import DUTY, Rescue, is_assailant, is_outlaw
from maid_server.autonomy.brain import GUARD, Brains
from maid_server.autonomy.components import RaiderComponent
from maid_server.autonomy.events import NPCBarkEvent, StorySignalEvent
from maid_server.engine import TICKS_PER_HOUR, Entity, System, World

HOLD_TICKS: Final = TICKS_PER_HOUR // 6
"""How long an offender is held, where there is no law to take them."""
BEATEN: Final = 0.3
"""The share of their health at which somebody who fights a guard is overpowered."""
MOST_LOOKED_AT: Final = 64


def is_guard(world: World, body: Entity) -> bool:
    """Those tagged `guard`, and villagers with a `guard` or `patrol` block."""
    brain = world.resource(Brains).of.get(body.id)
    if brain is not None:
        return brain.nature.is_guard and not is_outlaw(body)
    return GUARD in body.tags and body.has(realm.NPCComponent) and not is_outlaw(body)


def guards_in(world: World, room_id: str) -> list[Entity]:
    """The guards in a room who are awake and have their hands free. In a great crowd, a guard must be tagged."""
    bodies = list(islice(world.resource(realm.Places).bodies_in(room_id), MOST_LOOKED_AT))
    if len(bodies) == MOST_LOOKED_AT:
        in_the_crowd = [guard for guard in world.having(GUARD).values() if realm.room_id_of(guard) == room_id]
        bodies = list(dict.fromkeys([*bodies, *in_the_crowd]))
    return [body for body in bodies if is_guard(world, body) and realm.is_at_liberty(body) and realm.is_awake(body)]


class GuardSystem(System):
    name = "guards"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.events.subscribe_object(self)

    def on_fight(self, event: realm.CombatStartEvent) -> None:
        self.world.timers.after(1, self._stop, event.attacker_id)

    def on_blow(self, event: realm.BlowEvent) -> None:
        striker = self.world.entities.get(event.attacker_id)
        struck = self.world.entities.get(event.target_id)
        if striker is None or struck is None:
            return
        if is_guard(self.world, striker) and not is_outlaw(struck) and realm.kind_of(struck) is not realm.Kind.ANIMAL:
            self._spare(striker, struck)
        self.world.timers.after(1, self._stop, striker.id)  # a guard may have walked in on it

    def on_capture(self, event: realm.SubduedEvent) -> None:
        captor = self.world.entities.get(event.captor_id)
        if captor is None or is_guard(self.world, captor) or is_outlaw(captor):
            return
        if guards := guards_in(self.world, event.room_id):
            self._overpower(guards[0], captor)

    def _stop(self, offender_id: str) -> None:
        """Have a guard who is looking on end the violence that this one began."""
        offender = self.world.entities.get(offender_id)
        if offender is None or not is_assailant(self.world, offender) or is_guard(self.world, offender):
            return
        room_id = realm.room_id_of(offender) or ""
        if guards := guards_in(self.world, room_id):
            self.events.emit(NPCBarkEvent(guards[0].id, room_id, Rescue.name, offender.id))
            if is_outlaw(offender):
                realm.attack(self.world, guards[0], offender)
            else:
                self._overpower(guards[0], offender)

    def _spare(self, guard: Entity, offender: Entity) -> None:
        """A guard's blow never kills a person."""
        health = offender.get(realm.HealthComponent)
        if health.current <= health.maximum * BEATEN:
            health.current = max(1, health.current)
            self._overpower(guard, offender)

    def _overpower(self, guard: Entity, offender: Entity) -> None:
        for captive in realm.captives_of(self.world, offender):
            realm.release(self.world, offender, captive)
        if offender.has(realm.SubduedComponent):
            realm.break_off(self.world, offender)
        else:
            realm.subdue(self.world, guard, offender, HOLD_TICKS)
        call_off(self.world, guard, Rescue.name)

    def on_enter(self, event: realm.RoomEnterEvent) -> None:
        if event.entity_id in self.world.having(RaiderComponent):
            self.world.timers.after(1, self._turn_back, event.entity_id)

    def _turn_back(self, raider_id: str) -> None:
        """A guard fights a known raider on sight. A villager who raids in secret is not known for one."""
        raider = self.world.entities.get(raider_id)
        if raider is None or realm.kind_of(raider) is not realm.Kind.MONSTER:
            return
        room_id = realm.room_id_of(raider)
        if room_id is None or realm.PEACEFUL in self.world.entities[room_id].tags:
            return
        for guard in guards_in(self.world, room_id):
            realm.attack(self.world, guard, raider)

    def on_signal(self, event: StorySignalEvent) -> None:
        """A raid one exit away is within earshot."""
        if event.signal != "raid":
            return
        for room_id, _ in realm.around(self.world, event.room_id, 1):
            for guard in guards_in(self.world, room_id):
                if guard.id in self.world.resource(Brains).of:
                    reason = "it heard a raid on its beat"
                    send(self.world, guard, Rescue.name, event.room_id, event.npc_id, reason=reason, pull=DUTY, hours=1)
