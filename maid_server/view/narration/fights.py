"""Fights, deaths and captures, as players see them."""

from maid_server import realm
from maid_server.engine.text import Tone, paint
from maid_server.view.looks import condition
from maid_server.view.narration.travel import show_room
from maid_server.view.narrator import Narrator

# By the share of the target's full health that the blow took.
_BLOWS = (
    (0.3, ("{a:the} {a:land} a terrible blow on {b:the}", "{a:the} {a:send} {b:the} reeling")),
    (0.15, ("{a:the} {a:hit} {b:the} hard", "{a:the} {a:catch} {b:the} squarely", "{a:the} {a:batter} {b:the}")),
    (1e-9, ("{a:the} {a:hit} {b:the}", "{a:the} {a:clip} {b:the}", "{a:the} {a:get} past {b:'s} guard")),
    (0, ("{a:the} {a:miss} {b:the}", "{b:the} {b:dodge} {a:'s} blow", "{a:the} {a:swing} wide of {b:the}")),
)
_WAKING = (
    "Everything goes dark, and then you wake, barely able to stand. What you were not wearing lies on your corpse: "
    "fetch it, or it will find its way back to you in six hours."
)


class FightNarrator(Narrator):
    def _between(self, room_id: str, template: str, a: str, b: str, tone: Tone | None = None) -> None:
        if cast := self.cast(room_id, a, b):
            self.audience.narrate(room_id, template, tone=tone, a=cast[0], b=cast[1])

    def started(self, event: realm.CombatStartEvent) -> None:
        self._between(event.room_id, "{a:the} {a:attack} {b:the}!", event.attacker_id, event.target_id, Tone.DANGER)

    def struck(self, event: realm.BlowEvent) -> None:
        if not (cast := self.cast(event.room_id, event.attacker_id, event.target_id)):
            return
        attacker, target = cast
        health = target.peek(realm.HealthComponent)
        wordings = next(each for share, each in _BLOWS if event.damage >= share * health.maximum)
        template = wordings[(self.world.clock.tick // 8 + event.damage) % len(wordings)]
        before = realm.HealthComponent(health.current + event.damage, health.maximum)
        if health.current and condition(before) != condition(health):
            template += "; {b:the} {b:are} {state}"
        self.audience.narrate(event.room_id, template + ".", a=attacker, b=target, state=condition(health))

    def fled(self, event: realm.FleeEvent) -> None:
        if event.direction:
            template = "{a:the} {a:break} away!"
        else:
            template = "{a:the} {a:try} to flee, and cannot get clear."
        self._between(event.room_id, template, event.entity_id, event.entity_id)

    def rescued(self, event: realm.RescueEvent) -> None:
        self._between(event.room_id, "{a:the} {a:have} saved {b:the}.", event.rescuer_id, event.victim_id, Tone.GOOD)

    def died(self, event: realm.EntityDeathEvent) -> None:
        body = self.entities.get(event.entity_id)
        killer = self.entities.get(event.killer_id or "")
        if body is not None:
            if killer:
                template = "{a:the} {a:strike} {b:the} down."
            else:
                template = "{b:the} {b:die}."
            if event.survives and killer is None:
                template = "{b:the} {b:collapse}."
            self.audience.narrate(event.room_id, template, lasting=True, tone=Tone.DANGER, a=killer or "", b=body)

    def revived(self, event: realm.RevivedEvent) -> None:
        if event.entity_id in self.audience.screens:
            self.audience.tell(event.entity_id, paint(_WAKING, Tone.MAGIC))
            show_room(self.world, self.entities[event.entity_id])

    def subdued(self, event: realm.SubduedEvent) -> None:
        self._between(event.room_id, "{a:the} {a:overpower} {b:the}.", event.captor_id, event.captive_id)

    def released(self, event: realm.ReleasedEvent) -> None:
        if event.escaped:
            template = "{b:the} {b:wriggle} free."
        else:
            template = "{a:the} {a:let} {b:the} go."
        self._between(event.room_id, template, event.captor_id, event.captive_id)
