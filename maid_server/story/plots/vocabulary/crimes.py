"""Crimes. Each is recorded as any deed is, so it leaves traces, and its doer lies about where they were."""

from collections.abc import Iterable
from typing import Final

from pydantic import Field

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Component, Entity, Refusal, World, template_id_of
from maid_server.engine.text import capital
from maid_server.minds.perception.traces import leave_a_puzzle, mystery_of
from maid_server.rules import HERE, SELF, Effect, PersonTest, Pick, Scope, Who
from maid_server.story.plots.props import PropComponent, SignComponent, keep_prop, make_prop, take_off_disguise
from maid_server.story.plots.schemes.places import room_at
from maid_server.story.plots.schemes.reasons import note_reason
from maid_server.story.plots.schemes.specs import Place
from maid_server.story.quests.plans import in_true_names

LOOK_TICKS: Final = 25
MOST_SPOILT: Final = 12


class DamageComponent(Component, gc=False):
    """On somebody who has yet to come upon harm done to what is theirs."""

    fact_id: int

    def attached(self, world: World, entity: Entity) -> None:
        world.timers.after(LOOK_TICKS, _look_for_damage, world, entity, self)


def _look_for_damage(world: World, victim: Entity, damage: DamageComponent) -> None:
    if victim.world is None or victim.try_peek(DamageComponent) is not damage:
        return
    knowledge = world.resource(minds.KnowledgeManager)
    fact = knowledge.claims.get(damage.fact_id)
    if fact is None or fact.expired:
        victim.remove(DamageComponent)
    elif realm.room_id_of(victim) == fact.place and realm.is_awake(victim):
        victim.remove(DamageComponent)
        realm.emote(world, victim, "stops short, and stares at the wreckage.")
        knowledge.find_out(knowledge.mind(victim.id), mystery_of(world, fact), victim.id, 1.0)
    else:
        damage.attached(world, victim)


def _commit(scope: Scope, predicate: str, object_id: str, other_id: str = "") -> minds.Claim | None:
    observation = scope.world.resource(minds.KnowledgeObservationSystem)
    return observation.observe(scope.id_of(SELF), predicate, object_id, scope.room_id(SELF) or "", other_id)


def _victim(scope: Scope, name: str) -> Entity:
    """The villager who is about to be wronged. The doer will remember why."""
    victim = scope.require(name)
    if not minds.is_npc_with_mind(victim):
        raise Refusal(f"{scope.name(name)} is not a villager")
    note_reason(scope, victim)
    return victim


class Loot(PersonTest):
    loot: Pick = Field(description="The owner is carrying this stolen thing. It picks from them.")

    def candidates(self, scope: Scope) -> Iterable[str]:
        return [item.id for item in realm.things_in(scope.world, scope.require(SELF))]

    def suits(self, scope: Scope, person_id: str) -> bool:
        held = scope.world.entities[person_id].try_peek(realm.HeldComponent)
        return held is not None and held.holder_id == scope.id_of(SELF) and bool(held.stolen_from) and not held.for_sale


class Burgle(Effect):
    burgle: Who = Field(description="The owner steals one of this one's household goods, which they will miss.")
    goods: tuple[realm.ItemId, ...] = Field(min_length=1, description="What a household has. One is made, by chance.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        victim = _victim(scope, self.burgle)
        claims = world.resource(minds.KnowledgeManager).claims
        in_the_news = {template_id_of(claim.object) for claim in claims.about(realm.SOMEONE)}
        choices = [template for template in self.goods if template not in in_the_news] or self.goods
        item = make_prop(world, world.chance("plots").choice(choices), scope.require(SELF))
        item.get(realm.HeldComponent).stolen_from = victim.id
        if fact := _commit(scope, "stole", item.id, victim.id):
            leave_a_puzzle(world, fact)
            world.resource(minds.DiscoverySystem).note_theft(fact, victim.id)


class Spoil(Effect):
    spoil: Who = Field(description="The owner ruins this one's work and wares. They find it on next coming here.")

    def apply(self, scope: Scope) -> None:
        victim = _victim(scope, self.spoil)
        for item in realm.wares_of(scope.world, victim)[:MOST_SPOILT]:
            realm.use_up(scope.world, item)
        if fact := _commit(scope, "spoiled", victim.id):
            leave_a_puzzle(scope.world, fact)
            victim.add(DamageComponent(fact.id))


class Beat(Effect):
    beat: Who = Field(description="The owner falls on this NPC, and leaves them at half their health.")
    to_death: bool = Field(default=False, description="Whether it kills them.")

    def apply(self, scope: Scope) -> None:
        attacker = scope.require(SELF)
        victim = _victim(scope, self.beat)
        realm.beside(attacker, victim)
        if self.to_death:
            realm.kill(scope.world, victim, attacker)
            return
        health = victim.get(realm.HealthComponent)
        health.current = max(1, health.current // 2)
        _commit(scope, "attacked", victim.id)


class Slip(Effect):
    slip: Who = Field(description="The owner parts with this item, and nobody notices.")
    to: Who = Field(default=HERE, description="Into whose pocket. Unset: it is left in the room.")

    def apply(self, scope: Scope) -> None:
        realm.transfer(scope.world, _carried(scope, self.slip), scope.require(self.to))


class Sell(Effect):
    sell: Who = Field(description="The owner sells this item, which goes on sale.")
    to: Who = Field(description="To which shopkeeper.")

    def apply(self, scope: Scope) -> None:
        realm.sell(scope.world, scope.require(SELF), _carried(scope, self.sell), scope.require(self.to))


def _carried(scope: Scope, name: str) -> Entity:
    item = scope.find(name)
    held = item.try_peek(realm.HeldComponent) if item else None
    if item is None or held is None or held.holder_id != scope.id_of(SELF):
        raise Refusal(f"{scope.name(SELF)} no longer has the {name}")
    return item


class Disguise(Effect):
    disguise: realm.ItemId = Field(description="The owner puts on this item, and keeps it for some days afterwards.")
    off: bool = Field(default=False, description="Whether it takes it off instead.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        npc = scope.require(SELF)
        if self.off:
            take_off_disguise(world, npc)
            return
        kept = [item for item in realm.things_like(world, npc, self.disguise) if item.has(PropComponent)]
        item = kept[0] if kept else make_prop(world, self.disguise, npc)
        keep_prop(world, item)
        realm.wear(world, npc, item)


class Sign(Effect):
    sign: str = Field(min_length=1, max_length=400, description="Adds this line to a room's description, for a time.")
    at: Place = Field(default=HERE, description="A room, or the owner's `home` or `workplace`.")
    hours: float = Field(default=12, gt=0, le=10_000, description="For how many game hours.")

    def apply(self, scope: Scope) -> None:
        room = scope.world.entities.get(room_at(scope, self.at))
        if room is not None:
            until = scope.world.clock.tick + round(self.hours * TICKS_PER_HOUR)
            room.add(SignComponent(capital(in_true_names(scope, self.sign)), until))


class GiveUp(Effect):
    give_up: str = Field(min_length=1, description="Stops the rule, and so fails a scheme, for this reason.")

    def apply(self, scope: Scope) -> None:
        raise Refusal(in_true_names(scope, self.give_up))
