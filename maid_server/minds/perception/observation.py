"""Turning what happens into what the people there believe."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from maid_server import realm
from maid_server.engine import AnyId, Entity, Phase, System, World
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception.trails import Trails
from maid_server.minds.social.gifts import weigh_gift
from maid_server.minds.social.repeats import fold_repeat
from maid_server.minds.store.claims import Claim, is_player_id
from maid_server.realm import INVISIBLE, NPCComponent, Places, PositionComponent

NOTICING: Final = 8
"""Up to this many all notice trivia. More are a crowd, in which only a few do."""
NOTICING_IN_A_CROWD: Final = 3
GLANCE: Final = 4 * NOTICING
"""How many bodies are tried, to find those."""
AT_ONCE: Final = 100
"""Witnesses who take a deed in as it happens. The rest of a crowd follow, this many in each step."""
STEPS_PER_TICK: Final = 5
COINS: Final = "some coins"


class KnowledgeObservationSystem(System):
    """Gives those who are awake in a room first-hand knowledge of what is done there."""

    name = "observation"
    phase = Phase.GOSSIP

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._knowledge = world.resource(KnowledgeManager)
        self._trails = world.resource(Trails)
        self._places = world.resource(Places)
        self._entities = world.entities
        self._crowds: deque[tuple[Claim, list[str]]] = deque()
        if (earlier := world.try_resource(KnowledgeObservationSystem)) is not None:
            self._crowds = earlier._crowds  # a pack has added a second one, and nothing should be seen twice
            return
        on, see = self.events.subscribe, self.observe
        on(realm.RoomEnterEvent, self._on_enter, noticed_only=True)
        on(realm.RoomLeaveEvent, self._on_leave, noticed_only=True)
        on(realm.SleepEvent, self._on_sleep)
        on(realm.EntityDeathEvent, self._on_death)
        on(realm.TheftEvent, self._on_theft)
        on(realm.TradeEvent, self._on_trade)
        on(realm.CombatStartEvent, lambda e: see(e.attacker_id, "attacked", e.target_id, e.room_id))
        on(realm.ItemPickedUpEvent, lambda e: see(e.entity_id, "picked_up", e.item_id, e.room_id))
        on(realm.ItemDroppedEvent, lambda e: see(e.entity_id, "dropped", e.item_id, e.room_id))
        on(realm.GiftEvent, self._on_gift)
        on(realm.RescueEvent, lambda e: see(e.rescuer_id, "rescued", e.victim_id, e.room_id, e.attacker_id))
        on(realm.SubduedEvent, lambda e: see(e.captor_id, "subdued", e.captive_id, e.room_id))

    def start(self) -> None:
        self._trails.began = self.world.clock.tick

    def update(self) -> Iterator[None]:
        for _ in range(min(STEPS_PER_TICK, len(self._crowds))):
            claim, witness_ids = self._crowds.popleft()
            if not claim.expired:
                self._knowledge.see(claim, filter(self._entities.__contains__, witness_ids))
            yield

    def observe(
        self,
        subject_id: AnyId,
        predicate: str,
        object_id: AnyId,
        room_id: AnyId,
        other: AnyId = "",
        witness_ids: Iterable[str] | None = None,
        gift: realm.GiftEvent | None = None,
    ) -> Claim | None:
        """Record a deed. The doer knows of it, as do `witness_ids`, or else all who are awake there.

        Returns None if it makes no news: an invisible builder's deed, or trivia that nobody noticed.
        """
        subject_id, room_id, knowledge = str(subject_id), str(room_id), self._knowledge
        doer = self._entities.get(subject_id)
        if doer is not None and INVISIBLE in doer.tags:
            return None
        rule = knowledge.predicates.get(predicate)
        if rule is not None and rule.routine:
            bodies = self._places.bodies_in(room_id)
            most = NOTICING if len(bodies) <= NOTICING + 1 else NOTICING_IN_A_CROWD
            seers = self._seers(islice(bodies, GLANCE), subject_id, most)
            if not seers:
                return None
            if (earlier := knowledge.claims.latest(subject_id, predicate)) is not None:
                knowledge.forgetting.replace(earlier)
        else:
            if witness_ids is None:
                seers = self._seers(self._places.bodies_in(room_id), subject_id)
            else:
                seers = self._thinking(witness_ids)
            seers.sort(key=lambda seer: seer != object_id and seer != other)
            seers = self._thinking([subject_id]) + seers
        claim = knowledge.drafts.deed(subject_id, predicate, str(object_id), str(other), room_id)
        if gift is not None:
            weigh_gift(self.world, claim, gift)
        if not claim.routine and (is_player_id(subject_id) or is_player_id(claim.victim)):
            claim = fold_repeat(knowledge, claim, [seer for seer in seers if seer != subject_id])
        if claim.id < 0:
            knowledge.claims.enter(claim)
        knowledge.see(claim, seers[:AT_ONCE])
        for start in range(AT_ONCE, len(seers), AT_ONCE):
            self._crowds.append((claim, seers[start : start + AT_ONCE]))
        if not knowledge.claims.holder_count(claim):
            knowledge.claims.release(claim)
        return claim

    def _seers(self, bodies: Iterable[Entity], doer_id: str, most: int | None = None) -> list[str]:
        seers = []
        for body in bodies:
            if body.id != doer_id and self._knowledge.has_mind(body) and not body.components[PositionComponent].asleep:
                seers.append(body.id)
                if len(seers) == most:
                    break
        return seers

    def _thinking(self, ids: Iterable[str]) -> list[str]:
        return [each for each in ids if each in self._entities and self._knowledge.has_mind(self._entities[each])]

    def _is_neighbour(self, body_id: str) -> bool:
        body = self._entities.get(body_id)
        npc = body.components.get(NPCComponent) if body else None
        return body is None or (npc is not None and npc.kind in realm.NEIGHBOURS)

    def _on_enter(self, event: realm.RoomEnterEvent) -> None:
        if not self._is_neighbour(event.entity_id):
            self.observe(event.entity_id, "arrived", "", event.room_id)

    def _on_leave(self, event: realm.RoomLeaveEvent) -> None:
        if self._is_neighbour(event.entity_id):
            self._trails.end(event.entity_id, event.room_id, event.since)
        else:
            self._trails.end(event.entity_id, event.room_id, event.since, shortest=0)
            self.observe(event.entity_id, "departed", event.room_id, event.room_id)

    def _on_sleep(self, event: realm.SleepEvent) -> None:
        arrived = self._entities[event.entity_id].components.get(PositionComponent)
        self._trails.end(event.entity_id, event.room_id, arrived.since if arrived else 0, awake=event.asleep)

    def _on_death(self, event: realm.EntityDeathEvent) -> None:
        self._trails.end(event.entity_id, event.room_id, event.since)
        if event.killer_id is None:
            self.observe(event.entity_id, "died", "", event.room_id)
        else:
            self.observe(event.killer_id, "defeated", event.entity_id, event.room_id)

    def _on_gift(self, event: realm.GiftEvent) -> None:
        self.observe(event.giver_id, "gave", event.item_id or COINS, event.room_id, event.receiver_id, gift=event)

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
