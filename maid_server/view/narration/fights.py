"""Fights, deaths and captures, as players see them."""

from maid_server import realm
from maid_server.engine.text import Tone, paint
from maid_server.view.looks import condition
from maid_server.view.narration.travel import show_room
from maid_server.view.narrator import Narrator
from maid_server.view.sentences import LINES


class FightNarrator(Narrator):
    def started(self, event: realm.CombatStartEvent) -> None:
        self.narrate(event, "{attacker:the} {attacker:attack} {target:the}!", tone=Tone.DANGER)

    def struck(self, event: realm.BlowEvent) -> None:
        target = self.cast(event).get("target")
        if target is None:
            return
        health = target.peek(realm.HealthComponent)
        wordings = next(each for share, each in LINES["blows"].items() if event.damage >= share * health.maximum)
        template = wordings[(self.world.clock.tick // 8 + event.damage) % len(wordings)]
        before = realm.HealthComponent(health.current + event.damage, health.maximum)
        if health.current and condition(before) != condition(health):
            template += "; {target:the} {target:are} {state}"
        self.narrate(event, template + ".", state=condition(health))

    def fled(self, event: realm.FleeEvent) -> None:
        if event.direction:
            self.narrate(event, "{entity:the} {entity:break} away!")
        else:
            self.narrate(event, "{entity:the} {entity:try} to flee, and cannot get clear.")

    def rescued(self, event: realm.RescueEvent) -> None:
        if rescuer := self.cast(event).get("rescuer"):
            victim = self.entities[event.victim_id]
            self.audience.narrate(event.room_id, "{a:the} {a:have} saved {b:the}.", tone=Tone.GOOD, a=rescuer, b=victim)

    def died(self, event: realm.EntityDeathEvent) -> None:
        body = self.entities.get(event.entity_id)
        killer = self.entities.get(event.killer_id or "")
        if killer:
            template = "{a:the} {a:strike} {b:the} down."
        elif event.survives:
            template = "{b:the} {b:collapse}."
        else:
            template = "{b:the} {b:die}."
        if body is not None:  # a player is told, though no longer in the room
            self.audience.narrate(event.room_id, template, lasting=True, tone=Tone.DANGER, a=killer or "", b=body)

    def revived(self, event: realm.RevivedEvent) -> None:
        if event.entity_id in self.audience.screens:
            self.audience.tell(event.entity_id, paint(LINES["waking"], Tone.MAGIC))
            show_room(self.world, self.entities[event.entity_id])

    def subdued(self, event: realm.SubduedEvent) -> None:
        self.narrate(event, "{captor:the} {captor:overpower} {captive:the}.")

    def released(self, event: realm.ReleasedEvent) -> None:
        if event.escaped:
            self.narrate(event, "{captive:the} {captive:wriggle} free.")
        else:
            self.narrate(event, "{captor:the} {captor:let} {captive:the} go.")
