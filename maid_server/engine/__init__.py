"""The parts of any simulated world: entities, events, systems, packs, time, chance and words."""

from maid_server.engine.changes import Changes, ComponentKind, Saving
from maid_server.engine.clock import NEVER, TICKS_PER_DAY, TICKS_PER_HOUR, TICKS_PER_SECOND, Clock, to_ticks
from maid_server.engine.discovery import modules_of
from maid_server.engine.entity import AnyId, Component, Entity, template_id_of
from maid_server.engine.errors import MaidError, Refusal
from maid_server.engine.events import Event, EventBus
from maid_server.engine.loop import TickLoop
from maid_server.engine.pacing import paced, run_through
from maid_server.engine.recent import Cooldowns, Recent
from maid_server.engine.renaming import EntitiesRenamedEvent, renamed_id, with_ids_renamed
from maid_server.engine.roles import Role
from maid_server.engine.system import ContentPack, Phase, System
from maid_server.engine.timers import Agenda, Timer
from maid_server.engine.world import (
    ASIDE,
    MAX_COPIES,
    MAX_ENTITIES,
    ROOT_ID,
    EntityRemovedEvent,
    World,
)

__all__ = [
    "TICKS_PER_DAY",
    "TICKS_PER_HOUR",
    "Agenda",
    "Component",
    "ContentPack",
    "EntitiesRenamedEvent",
    "Entity",
    "EntityRemovedEvent",
    "Event",
    "Refusal",
    "Role",
    "Saving",
    "System",
    "World",
]
