"""Effects that bring NPCs and things into the world, remove them, and harm or heal."""

from collections import Counter
from typing import Annotated, Final

from pydantic import Field

from maid_server.authoring import Content, Ref
from maid_server.engine import TICKS_PER_SECOND, Component, Entity, Refusal, World, template_id_of
from maid_server.realm.bodies.state import is_player, room_id_of
from maid_server.realm.components import HealthComponent, ItemComponent, NPCComponent, PositionComponent
from maid_server.realm.conflict.combat import attack, break_off
from maid_server.realm.conflict.death import kill
from maid_server.realm.events import RoomEnterEvent
from maid_server.realm.goods.items import heal
from maid_server.realm.goods.things import things_like, use_up
from maid_server.realm.removal import destroy
from maid_server.realm.specs import Amount
from maid_server.realm.vocabulary.conditions import copies_in
from maid_server.realm.vocabulary.goods import MOST_IN_A_HEAP, TO_WHOM, make_for_rule
from maid_server.rules import HERE, SELF, Effect, Runaway, Scope, Where, Who

MOST_SPAWNED: Final = 50
"""How many NPCs of one entry rules keep in the world, unless a rule says how many."""


class Spawned(Counter[str]):
    """How many NPCs of each entry rules have made, and are still in the world."""


class SpawnedComponent(Component, gc=False):
    """On an NPC that a rule made. It outlasts its death by a second, so that its `death` rule can run."""

    template: str

    def attached(self, world: World, entity: Entity) -> None:
        world.resource(Spawned)[self.template] += 1
        if not entity.has(PositionComponent):
            clear_away_spawned(world, entity.id)

    def detached(self, world: World, entity: Entity) -> None:
        world.resource(Spawned)[self.template] -= 1


def clear_away_spawned(world: World, dead_id: str) -> None:
    def remove() -> None:
        if body := world.having(SpawnedComponent).get(dead_id):
            destroy(world, body)

    world.timers.after(TICKS_PER_SECOND, remove)


class Spawn(Effect):
    spawn: Annotated[str, Ref(("npcs", "items"))] = Field(description="Makes a copy of this NPC or item.")
    room: Where = Field(default=HERE, description="Where.")
    count: int = Field(default=1, ge=1, le=MOST_SPAWNED, description="How many.")
    up_to: int | None = Field(
        default=None,
        ge=1,
        le=1000,
        description="Does nothing once there are so many: of an item, in that room; of an NPC, spawned anywhere.",
    )

    def apply(self, scope: Scope) -> None:
        world = scope.world
        room = world.entities[scope.require_room(self.room)]
        template = template_id_of(self.spawn)
        for _ in range(self.count):
            if world.resource(Content).catalog.has("npcs", template):
                self._spawn_npc(world, template, room)
            elif self.up_to is None or len(things_like(world, room, template)) < min(self.up_to, MOST_IN_A_HEAP):
                make_for_rule(world, template, room)

    def _spawn_npc(self, world: World, template: str, room: Entity) -> None:
        if world.resource(Spawned)[template] >= (self.up_to or MOST_SPAWNED):
            if self.up_to is None:
                raise Runaway(f"rules have already made {MOST_SPAWNED} of '{template}'. Give it an `up_to`")
            return
        npc = world.resource(Content).make("npcs", template)
        npc.add(PositionComponent(room.id, since=world.clock.tick))
        npc.add(SpawnedComponent(template))
        world.add_entity(npc)
        world.events.emit(RoomEnterEvent(npc.id, room.id))


class Remove(Effect):
    remove: Who = Field(
        description="Unmakes a role, or each copy of an entry in the room: an item, or an NPC that a rule spawned."
    )
    room: Where = Field(default=HERE, description="Which room.")

    def apply(self, scope: Scope) -> None:
        for entity in self._named(scope):
            if entity.has(ItemComponent):
                use_up(scope.world, entity)
            elif entity.has(SpawnedComponent):
                break_off(scope.world, entity)
                destroy(scope.world, entity)

    def _named(self, scope: Scope) -> list[Entity]:
        if self.remove in scope.roles:
            return list(filter(None, [scope.find(self.remove)]))
        return copies_in(scope.world, scope.room_id(self.room) or "", self.remove)


class Hurt(Effect):
    hurt: Amount = Field(description="Takes away health, and can kill.")
    who: Who = TO_WHOM

    def apply(self, scope: Scope) -> None:
        body = scope.find(self.who)
        if body is None or room_id_of(body) is None or not body.has(HealthComponent):
            return
        health = body.get(HealthComponent)
        health.current = max(0, health.current - self.hurt)
        if not health.current:
            break_off(scope.world, body)
            kill(scope.world, body)


class Heal(Effect):
    heal: Amount = Field(description="Gives back health.")
    who: Who = TO_WHOM

    def apply(self, scope: Scope) -> None:
        body = scope.find(self.who)
        if body is not None and room_id_of(body) is not None:
            heal(body, self.heal)


class Attack(Effect):
    attack: Who = Field(description="An NPC starts a fight with this one, if they are there.")
    by: Who = Field(default=SELF, description="Which NPC.")

    def apply(self, scope: Scope) -> None:
        attacker = scope.require(self.by)
        if is_player(attacker) or not attacker.has(NPCComponent):
            raise Refusal("only an NPC can be made to attack")
        attack(scope.world, attacker, scope.require(self.attack))
