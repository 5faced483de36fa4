"""Lights, and the rooms that they light, as players see them."""

from maid_server import realm
from maid_server.engine import Entity
from maid_server.realm.props.light import DARK, is_dark
from maid_server.view.narration.travel import show_room
from maid_server.view.narrator import Narrator


class LightNarrator(Narrator):
    def light(self, event: realm.LightEvent) -> None:
        if event.burning:
            self.narrate(event, "{entity} {entity:light} {item}.")
        else:
            self.narrate(event, "{entity} {entity:put} out {item}.")
        if event.changed_room:
            self._show_change(event.room_id)

    def entered(self, event: realm.RoomEnterEvent) -> None:
        bearer = self._light_bearer(event.entity_id, event.room_id)
        if bearer is not None and is_dark(self.world, event.room_id, without=bearer):
            self._show_change(event.room_id, skip=bearer)

    def left(self, event: realm.RoomLeaveEvent) -> None:
        if self._light_bearer(event.entity_id, event.room_id) and is_dark(self.world, event.room_id):
            self._show_change(event.room_id)

    def _light_bearer(self, body_id: str, room_id: str) -> Entity | None:
        """The body, if it has a light that matters to a player in this room."""
        if room_id not in self.places.players or DARK not in self.entities[room_id].tags:
            return None
        body = self.entities.get(body_id)
        if body is None or realm.INVISIBLE in body.tags or not realm.holds_light(self.world, body_id):
            return None
        return body

    def _show_change(self, room_id: str, skip: Entity | None = None) -> None:
        if is_dark(self.world, room_id):
            self.audience.tell_room(room_id, "The dark closes in.")
            return
        for player in self.places.players_in(room_id):
            if player is not skip and player.id in self.audience.screens and realm.is_awake(player):
                show_room(self.world, player)
