"""Turning what happens into what the people there believe."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from maid_server import realm
from maid_server.engine import AnyId, Entity, System, World
from maid_server.minds.beliefs import Origin
from maid_server.minds.claims import Claim
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.trails import Trails
from maid_server.realm import INVISIBLE, Kind, NPCComponent, Places, PositionComponent

NOTICING: Final = 8
"""How many in a crowd notice trivia."""
GLANCE: Final = 4 * NOTICING
"""How many bodies are tried, to find those."""
AT_ONCE: Final = 100
"""Witnesses who take a deed in as it happens. The rest of a crowd follow, this many in each step."""
STEPS_PER_TICK: Final = 5
COINS: Final = "some coins"
_NEIGHBOURS: Final = (Kind.VILLAGER, Kind.ANIMAL)


class KnowledgeObservationSystem(System):
    """Gives those who are awake in a room first-hand knowledge of what is done there."""

    name = "observation"
    order = 70

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._knowledge = world.resource(KnowledgeManager)
        self._trails = world.resource(Trails)
        self._places = world.resource(Places)
        self._entities = world.entities
        self._crowds: deque[tuple[Claim, Iterator[str]]] = deque()
        if (earlier := world.try_resource(KnowledgeObservationSystem)) is not None:
            self._crowds = earlier._crowds  # a pack has added a second one, and nothing should be seen twice
            return
        on, see = self.events.subscribe, self.observe
        on(realm.RoomEnterEvent, self._on_enter)
        on(realm.RoomLeaveEvent, self._on_leave)
        on(realm.SleepEvent, self._on_sleep)
        on(realm.EntityDeathEvent, self._on_death)
        on(realm.TheftEvent, self._on_theft)
        on(realm.TradeEvent, self._on_trade)
        on(realm.CombatStartEvent, lambda e: see(e.attacker_id, "attacked", e.target_id, e.room_id))
        on(realm.ItemPickedUpEvent, lambda e: see(e.entity_id, "picked_up", e.item_id, e.room_id))
        on(realm.ItemDroppedEvent, lambda e: see(e.entity_id, "dropped", e.item_id, e.room_id))
        on(realm.GiftEvent, lambda e: see(e.giver_id, "gave", e.item_id or COINS, e.room_id, e.receiver_id))
        on(realm.RescueEvent, lambda e: see(e.rescuer_id, "rescued", e.victim_id, e.room_id, e.attacker_id))
        on(realm.SubduedEvent, lambda e: see(e.captor_id, "subdued", e.captive_id, e.room_id))

    def start(self) -> None:
        self._trails.began = self.world.clock.tick

    def update(self) -> Iterator[None]:
        for _ in range(STEPS_PER_TICK):
            if not self._crowds:
                return
            claim, waiting = self._crowds[0]
            if self._show(claim, islice(waiting, AT_ONCE)) < AT_ONCE:
                self._crowds.popleft()
            yield

    def observe(
        self,
        subject_id: AnyId,
        predicate: str,
        object_id: AnyId,
        room_id: AnyId,
        other: AnyId = "",
        witness_ids: Iterable[str] | None = None,
    ) -> Claim | None:
        """Record a deed. The doer knows of it, as do `witness_ids`, or else all who are awake there.

        Returns None if it makes no news: an invisible builder's deed, or trivia that nobody noticed.
        """
        subject_id, room_id, knowledge = str(subject_id), str(room_id), self._knowledge
        doer = self._entities.get(subject_id)
        if doer is not None and INVISIBLE in doer.tags:
            return None
        rule = knowledge.predicates.get(predicate)
        bodies = self._places.bodies_in(room_id)
        if rule is not None and rule.routine:
            seers = self._seers(islice(bodies, GLANCE), subject_id)[:NOTICING]
            if not seers:
                return None
            if (earlier := knowledge.claims.latest(subject_id, predicate)) is not None:
                knowledge.forgetting.replace(earlier)
        else:
            seers = self._seers(bodies, subject_id) if witness_ids is None else list(witness_ids)
            if len(seers) > AT_ONCE:
                seers.sort(key=lambda seer: seer not in (object_id, other))
            seers.insert(0, subject_id)
        claim = knowledge.drafts.deed(subject_id, predicate, str(object_id), str(other), room_id)
        knowledge.claims.enter(claim)
        self._show(claim, seers[:AT_ONCE])
        if len(seers) > AT_ONCE:
            self._crowds.append((claim, iter(seers[AT_ONCE:])))
        elif not claim.holders:
            knowledge.claims.release(claim)
        return claim

    def _seers(self, bodies: Iterable[Entity], doer_id: str) -> list[str]:
        has_mind = self._knowledge.has_mind
        return [
            body.id
            for body in bodies
            if not body.components[PositionComponent].asleep and has_mind(body) and body.id != doer_id
        ]

    def _show(self, claim: Claim, witness_ids: Iterable[str]) -> int:
        """Returns how many it tried."""
        knowledge, tried = self._knowledge, 0
        for witness_id in witness_ids:
            tried += 1
            body = self._entities.get(witness_id)
            if body is None or claim.expired or not knowledge.has_mind(body):
                continue
            mind = knowledge.minds[witness_id]
            if claim.id in mind.beliefs:
                knowledge.find_out(mind, claim, witness_id, 1.0)
            elif mind.has_room(claim, knowledge.capacity):
                knowledge.hold(mind, claim, [Origin(witness_id, 1.0, witness_id, claim.tick)])
        return tried

    def _is_neighbour(self, body_id: str) -> bool:
        body = self._entities.get(body_id)
        npc = body.components.get(NPCComponent) if body else None
        return body is None or (npc is not None and npc.kind in _NEIGHBOURS)

    def _on_enter(self, event: realm.RoomEnterEvent) -> None:
        if event.from_room_id is None:
            self._trails.begin(event.entity_id)
        if not self._is_neighbour(event.entity_id):
            self.observe(event.entity_id, "arrived", "", event.room_id)

    def _on_leave(self, event: realm.RoomLeaveEvent) -> None:
        if self._is_neighbour(event.entity_id):
            self._trails.end(event.entity_id, event.room_id)
        else:
            self._trails.end(event.entity_id, event.room_id, shortest=0)
            self.observe(event.entity_id, "departed", event.room_id, event.room_id)

    def _on_sleep(self, event: realm.SleepEvent) -> None:
        self._trails.end(event.entity_id, event.room_id, awake=event.asleep)

    def _on_death(self, event: realm.EntityDeathEvent) -> None:
        self._trails.end(event.entity_id, event.room_id)
        if event.killer_id is None:
            self.observe(event.entity_id, "died", "", event.room_id)
        else:
            self.observe(event.killer_id, "defeated", event.entity_id, event.room_id)

    def _on_theft(self, event: realm.TheftEvent) -> None:
        if event.succeeded:
            loot = event.item_id or COINS
            self.observe(event.thief_id, "stole", loot, event.room_id, event.victim_id, event.witness_ids)
        else:
            self.observe(event.thief_id, "tried_to_rob", event.victim_id, event.room_id, "", event.witness_ids)

    def _on_trade(self, event: realm.TradeEvent) -> None:
        customer, keeper = event.buyer_id, event.seller_id
        if self._is_neighbour(customer):
            customer, keeper = keeper, customer
        self.observe(customer, "traded", keeper, event.room_id)
