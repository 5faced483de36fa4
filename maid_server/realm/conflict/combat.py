"""Fights: a blow from each side every two seconds, until one dies or gets away."""

from collections.abc import Iterator

from maid_server.engine import Entity, Phase, Refusal, System, World
from maid_server.realm.bodies.players import DAMAGE, check_fair_game
from maid_server.realm.bodies.state import able, beside, exert, is_awake, require_unconfined, room_id_of, wake
from maid_server.realm.components import (
    Door,
    FightingComponent,
    HealthComponent,
    ItemComponent,
    NPCComponent,
    ReconnectingComponent,
    SubduedComponent,
)
from maid_server.realm.conflict.death import kill
from maid_server.realm.events import BlowEvent, CombatEndEvent, CombatStartEvent, FleeEvent, RescueEvent
from maid_server.realm.goods.items import heal, worn_by
from maid_server.realm.looks.seeing import the
from maid_server.realm.space.movement import move
from maid_server.realm.space.places import INVISIBLE, Places
from maid_server.realm.space.secret_ways import known_exits, why_barred

ROUND_TICKS = 8
ODDS_OF_HITTING = 0.8
ODDS_OF_ESCAPE = 0.7
HEALING_TICKS = 20
AGGRESSIVE = "aggressive"
"""The tag of an NPC that attacks any player who lingers."""
PEACEFUL = "peaceful"
"""The tag of a room where no fight can start."""
PROTECTED = "protected"
"""The tag of an NPC that nobody can attack."""


def might(world: World, body: Entity) -> tuple[int, int]:
    """A body's hardest blow and its armour, with what it wears."""
    npc = body.try_peek(NPCComponent)
    damage, armour = (npc.damage, npc.armour) if npc else (DAMAGE, 0)
    gear = [item.peek(ItemComponent) for item in worn_by(world, body)]
    return damage + sum(item.damage for item in gear), armour + sum(item.armour for item in gear)


def attack(world: World, actor: Entity, target: Entity) -> None:
    require_unconfined(actor)
    room_id = beside(actor, target)
    check_fair_game(world, actor, target)
    if PEACEFUL in world.entities[room_id].tags:
        raise Refusal("Nobody can raise a hand in this place.")
    if PROTECTED in target.tags:
        raise Refusal(f"Something keeps you from harming {the(target)}.")
    mine = actor.try_peek(FightingComponent)
    theirs = target.try_peek(FightingComponent)
    if mine and mine.opponent_id == target.id:
        raise Refusal(f"You are already fighting {the(target)}.")
    fighting_back = theirs is not None and theirs.opponent_id == actor.id
    shielding = ""
    if theirs and theirs.started_it and not fighting_back:
        shielding = theirs.opponent_id
    next_blow = mine.next_blow if mine else world.clock.tick + 2
    actor.add(FightingComponent(target.id, not (fighting_back or shielding), shielding, next_blow))
    if theirs and shielding:
        theirs.opponent_id = actor.id
        target.mark(FightingComponent)
    if not actor.has(NPCComponent):  # a player wakes the room, in time for it to see who began the fight
        for sleeper in [body for body in world.resource(Places).bodies_in(room_id) if body.has(NPCComponent)]:
            wake(world, sleeper)
    if not fighting_back:
        world.events.emit(CombatStartEvent(actor.id, target.id, room_id))
    _defend(world, target, actor)


def flee(world: World, actor: Entity) -> bool:
    """Try to break from a fight by any open exit. Says whether it worked."""
    require_unconfined(actor)
    room_id = able(actor).room_id
    if not actor.has(FightingComponent):
        raise Refusal("You are not fighting anyone.")
    unshut = [direction for direction, way in known_exits(world, actor, room_id).items() if way.state is Door.OPEN]
    ways = [direction for direction in unshut if not why_barred(world, actor, room_id, direction)]
    if not ways:
        raise Refusal("There is no open way out!")
    exert(world, actor, ROUND_TICKS // 2)
    chance = world.chance("combat")
    direction = None
    if chance.random() < ODDS_OF_ESCAPE:
        direction = chance.choice(ways)
    world.events.emit(FleeEvent(actor.id, room_id, direction))
    if direction:
        actor.remove(FightingComponent)
        move(world, actor, direction)
        break_off(world, actor)
    return direction is not None


def break_off(world: World, body: Entity) -> None:
    """Take a body out of its fight, and stop those who were fighting it."""
    body.remove(FightingComponent)
    world.events.emit(CombatEndEvent(body.id))
    for other in list(world.having(FightingComponent).values()):
        fight = other.try_peek(FightingComponent)
        if fight and fight.opponent_id == body.id:
            other.remove(FightingComponent)
            if fight.shielding in world.entities and (room_id := room_id_of(other)):
                world.events.emit(RescueEvent(other.id, fight.shielding, body.id, room_id))
            world.events.emit(CombatEndEvent(other.id))


def _defend(world: World, body: Entity, attacker: Entity) -> None:
    wake(world, body)
    if not body.has(FightingComponent) and not body.has(SubduedComponent):
        body.add(FightingComponent(attacker.id, next_blow=world.clock.tick + ROUND_TICKS // 2))


class CombatSystem(System):
    """Trades blows, sets the aggressive on players, and heals the wounded."""

    name = "combat"
    phase = Phase.COMBAT

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._chance = world.chance("combat")
        self._places = world.resource(Places)
        self._wounded = world.changes.watch(HealthComponent)

    def start(self) -> None:
        for body in self.world.entities.values():
            health = body.components.get(HealthComponent)
            if health and health.current < health.maximum:
                self._wounded[body.id] = body

    def update(self) -> Iterator[None]:
        tick = self.world.clock.tick
        for body in list(self.world.having(FightingComponent).values()):
            fight = body.try_peek(FightingComponent)
            if fight and body.world:
                self._fight(body, fight)
                yield
        if tick % ROUND_TICKS == 0:
            for brute in list(self.world.having(AGGRESSIVE).values()):
                self._pounce(brute)
        if tick % HEALING_TICKS == 0:
            for body in list(self._wounded.values()):
                self._mend(body)

    def _fight(self, body: Entity, fight: FightingComponent) -> None:
        world = self.world
        room_id = room_id_of(body)
        target = world.entities.get(fight.opponent_id)
        if room_id is None or target is None or room_id_of(target) != room_id:
            body.remove(FightingComponent)
            world.events.emit(CombatEndEvent(body.id))
        elif fight.next_blow <= world.clock.tick:
            fight.next_blow = world.clock.tick + ROUND_TICKS
            body.mark(FightingComponent)
            if not body.has(ReconnectingComponent) and not target.has(ReconnectingComponent):
                self._strike(body, target, room_id)

    def _strike(self, body: Entity, target: Entity, room_id: str) -> None:
        world = self.world
        chance = self._chance
        hardest = might(world, body)[0]
        armour = might(world, target)[1]
        damage = 0
        if hardest and chance.random() < ODDS_OF_HITTING:
            damage = max(1, chance.randint((hardest + 1) // 2, hardest) - chance.randint(0, armour))
        health = target.get_or_add(HealthComponent)
        health.current = max(0, health.current - damage)
        _defend(world, target, body)
        world.events.emit(BlowEvent(body.id, target.id, room_id, damage))
        if not health.current and room_id_of(target):
            target.remove(FightingComponent)
            kill(world, target, body)
            break_off(world, target)

    def _pounce(self, brute: Entity) -> None:
        room_id = room_id_of(brute)
        if room_id not in self._places.players or room_id is None or PEACEFUL in self.world.entities[room_id].tags:
            return
        prey = [player for player in self._places.players_in(room_id) if INVISIBLE not in player.tags]
        ready = is_awake(brute) and not brute.has(FightingComponent) and not brute.has(SubduedComponent)
        if prey and ready and brute.has(NPCComponent) and self._chance.random() < 0.5:
            attack(self.world, brute, self._chance.choice(prey))

    def _mend(self, body: Entity) -> None:
        health = body.try_peek(HealthComponent)
        if body.world is None or health is None or health.current >= health.maximum:
            del self._wounded[body.id]
        elif room_id_of(body) and not body.has(FightingComponent):
            rounds_to_heal = 40 if is_awake(body) else 8
            heal(body, max(1, health.maximum // rounds_to_heal))
