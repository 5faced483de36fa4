"""The base of what turns events into text.

A narrator's template (see `sentences`) names the fields of its event: `{giver}` is whoever has the event's `giver_id`.
"""

from dataclasses import fields
from functools import cache
from typing import Any, Protocol

from maid_server.engine import Entity, World
from maid_server.realm import Ambience, Places
from maid_server.view.audience import Audience
from maid_server.view.sentences import can_fill


class InRoom(Protocol):
    """An event that happens in one room."""

    room_id: str


@cache
def _id_fields(kind: type) -> dict[str, str]:
    return {field.name.removesuffix("_id"): field.name for field in fields(kind) if field.name.endswith("_id")}


class Narrator:
    """Give one to `events.subscribe_object`, and each of its methods that takes an `event` hears of that kind."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.entities = world.entities
        self.audience = world.resource(Audience)
        self.places = world.resource(Places)
        self.ambience = world.resource(Ambience)

    def cast(self, deed: InRoom) -> dict[str, Entity]:
        """Those that an event names and that still exist. Empty if no player is in the room to see them."""
        if deed.room_id not in self.places.players:
            return {}
        ids = {role: getattr(deed, name) for role, name in _id_fields(type(deed)).items()}
        return {role: self.entities[each] for role, each in ids.items() if each in self.entities}

    def narrate(self, deed: InRoom, template: str, **options: Any) -> None:
        """As `Audience.narrate`, in the event's room and with its cast. Nothing is said of anybody who is gone."""
        parts: dict[str, Any] = self.cast(deed) | options
        if can_fill(template, parts):
            self.audience.narrate(deed.room_id, template, **parts)

    def chore(self, deed: InRoom, template: str, **words: str) -> None:
        """Narrate everyday business: always if a player takes part, and otherwise as an idle line when one is due."""
        if deed.room_id not in self.places.players:
            return
        if any(part.id in self.audience.screens for part in self.cast(deed).values()):
            self.narrate(deed, template, lasting=True, **words)
        elif self.ambience.take_turn(deed.room_id):
            self.narrate(deed, template, ambient=True, **words)
