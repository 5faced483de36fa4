"""The physical world as the runner of rules sees it."""

from maid_server.engine import Entity, World
from maid_server.realm.bodies.state import room_id_of
from maid_server.realm.components import FightingComponent, PositionComponent, RoomComponent, SubduedComponent
from maid_server.realm.goods.things import outermost_holder
from maid_server.realm.looks.seeing import name_of, own_name
from maid_server.realm.space.places import NPC


class RealmStage:
    def __init__(self, world: World) -> None:
        self._world = world

    def name(self, entity: Entity, viewer: Entity | None) -> str:
        if viewer is not None and self.room_id(viewer) == self.room_id(entity):
            return name_of(entity, viewer)
        return own_name(entity)

    def room_id(self, entity: Entity) -> str | None:
        if room_id := room_id_of(entity):
            return room_id
        holder = outermost_holder(self._world, entity)
        if holder.has(RoomComponent):
            return holder.id
        return room_id_of(holder)

    def hindrance(self, owner: Entity) -> str:
        position = owner.try_peek(PositionComponent)
        if position is None:
            if NPC in owner.tags:
                return "it is dead"
            if self.room_id(owner):
                return ""
            return "it has left the world with whoever has it"
        if position.asleep:
            return "it is asleep"
        if owner.has(FightingComponent):
            return "it is fighting"
        if owner.has(SubduedComponent):
            return "it is held"
        return ""
