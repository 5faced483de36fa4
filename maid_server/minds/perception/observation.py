"""Turning what happens into what the people there believe.

A deed is recorded under its real doer, who knows of it. Witnesses who see the doer's face hold that same claim. Those
who see a figure, or cannot make anybody out, hold a version with that for its subject.

Routine, such as arriving somewhere, replaces the doer's last deed of that kind in every mind. A walk through
ten rooms would make nine claims only to unmake them. So a quick repeat waits, and only the last of a run is recorded.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from maid_server import realm
from maid_server.engine import TICKS_PER_HOUR, AnyId, Entity, Phase, System, World
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception.discovery import DiscoverySystem
from maid_server.minds.perception.evidence import unmasking
from maid_server.minds.perception.traces import traits_left_by
from maid_server.minds.reasoning.predicates import COLLAPSED, DIED, KILLED, LEFT_FOR_DEAD, UNDECLARED
from maid_server.minds.social.gifts import weigh_gift
from maid_server.minds.social.repeats import fold_repeat
from maid_server.minds.store.claims import Basis, Claim, is_player_id
from maid_server.realm import INVISIBLE, Places, PositionComponent

NOTICING: Final = 8
"""Up to this many all notice trivia. More are a crowd, in which only a few do."""
NOTICING_IN_A_CROWD: Final = 3
GLANCE: Final = 4 * NOTICING
"""How many bodies are tried, to find those."""
AT_ONCE: Final = 100
"""Witnesses who take a deed in as it happens. The rest of a crowd follow, this many in each step."""
STEPS_PER_TICK: Final = 5
COINS: Final = "some coins"
REPEAT_TICKS: Final = TICKS_PER_HOUR // 6
"""One person's routine of one kind is recorded at most this often."""

_Deed = tuple[str, str, str, str, str]
"""The doer as seen, the predicate, the object, the third party and the room."""


class KnowledgeObservationSystem(System):
    """Gives those who are awake in a room first-hand knowledge of what is done there."""

    name = "observation"
    phase = Phase.GOSSIP

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._knowledge = world.resource(KnowledgeManager)
        self._places = world.resource(Places)
        self._entities = world.entities
        self._crowds: deque[tuple[Claim, list[str]]] = deque()
        self._waiting: dict[tuple[str, str], tuple[_Deed, list[str], int]] = {}
        """By doer and predicate, the latest repeat: what was done, who saw it, and when. The oldest is first."""
        self.events.subscribe_object(self)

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

        Returns None if it makes no news: an invisible builder's deed, or trivia that is unnoticed or waits.
        """
        subject_id = str(subject_id)
        room_id = str(room_id)
        doer = self._entities.get(subject_id)
        if doer is not None and INVISIBLE in doer.tags:
            return None
        seen_as = realm.appearance(None, doer, room_id).id if doer else subject_id
        parts = (predicate, self._known_as(str(object_id)), self._known_as(str(other)), room_id)
        rule = self._knowledge.predicates.get(predicate, UNDECLARED)
        if rule.routine:
            return self._notice(subject_id, (seen_as, *parts))
        if witness_ids is None:
            witnesses = self._seers(self._places.bodies_in(room_id), subject_id)
        else:
            witnesses = self._thinking(witness_ids)
        witnesses.sort(key=lambda witness: witness not in (object_id, other))  # those it is done to see it first

        fact = self._knowledge.drafts.deed(subject_id, *parts)
        if gift is not None:
            weigh_gift(self.world, fact, gift)
        if doer is not None and rule.traces:
            fact.traits = traits_left_by(self.world, doer)
        may_fold = is_player_id(subject_id) or is_player_id(fact.victim)
        if seen_as == subject_id:
            return self._record(fact, self._thinking([subject_id]), witnesses, may_fold)
        if witnesses:
            glimpse = self._knowledge.drafts.version(fact, seen_as, Basis.SEEN)
            glimpse.happened = True
            glimpse.true_doer = subject_id
            if doer is not None and glimpse.masked:
                glimpse.traits = tuple(realm.seen_traits(doer))
            self._record(glimpse, [], witnesses, may_fold)
        return self._record(fact, self._thinking([subject_id]), [], may_fold)

    def _known_as(self, entity_id: str) -> str:
        """For those to whom a deed is done, who cry out even in the dark."""
        entity = self._entities.get(entity_id)
        if entity and not entity.has(realm.RoomComponent) and not entity.has(realm.ItemComponent):
            return realm.appearance_by_light(entity).id
        return entity_id

    def _notice(self, doer_id: str, deed: _Deed) -> Claim | None:
        """Routine is noticed by a few. A monster's never waits, nor a figure's, by which it is tracked."""
        seen_as, predicate, _, _, room_id = deed
        bodies = self._places.bodies_in(room_id)
        most = NOTICING
        if len(bodies) > NOTICING + 1:
            most = NOTICING_IN_A_CROWD
        seers = self._seers(islice(bodies, GLANCE), doer_id, most)
        if not seers or seen_as == realm.SOMEONE:
            return None
        now = self.world.clock.tick
        kind = (seen_as, predicate)
        if self._waiting.pop(kind, None) is None:
            earlier = self._knowledge.claims.latest(*kind)
            may_wait = seen_as == doer_id and self._can_be_named(deed)
            if not (may_wait and earlier and earlier.minor and now < earlier.tick + REPEAT_TICKS):
                return self._replace_routine(deed, seers, now)
            self.world.timers.at(earlier.tick + REPEAT_TICKS, self._record_waiting, kind)
        self._waiting[kind] = (deed, seers, now)
        return None

    def catch_up(self, witness_id: str) -> None:
        """Record the routine that somebody has seen and that still waits, before they are shown all that they saw."""
        for kind in [kind for kind, (_, seers, _) in self._waiting.items() if witness_id in seers]:
            self._record_waiting(kind)

    def suspend(self) -> None:
        for kind in list(self._waiting):
            self._record_waiting(kind)

    def _record_waiting(self, kind: tuple[str, str]) -> None:
        if kind in self._waiting:
            deed, seers, tick = self._waiting.pop(kind)
            if self._can_be_named(deed):
                self._replace_routine(deed, self._thinking(seers), tick)

    def _can_be_named(self, deed: _Deed) -> bool:
        """Routine that has waited is let pass if a part of it has gone, as an apple does when it is eaten."""
        doer_id, _, object_id, _, _ = deed
        return doer_id in self._entities and (not object_id or object_id in self._entities)

    def _replace_routine(self, deed: _Deed, seers: list[str], tick: int) -> Claim:
        knowledge = self._knowledge
        claim = knowledge.drafts.deed(*deed)
        knowledge.drafts.date(claim, tick)
        if (earlier := knowledge.claims.latest(claim.subject, claim.predicate)) is not None:
            knowledge.forgetting.replace(earlier)
        return self._record(claim, [], seers, False)

    def _record(self, claim: Claim, doers: list[str], witnesses: list[str], may_fold: bool) -> Claim:
        """Enter a draft, or the earlier claim that it repeats, and have these people hold it."""
        knowledge = self._knowledge
        if may_fold:
            claim = fold_repeat(knowledge, claim, witnesses)
        if claim.id < 0:
            knowledge.claims.enter(claim)
        seers = doers + witnesses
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
        return body is None or realm.kind_of(body) in realm.NEIGHBOURS

    def on_enter(self, event: realm.RoomEnterEvent) -> None:
        if not self._is_neighbour(event.entity_id):
            self.observe(event.entity_id, "arrived", "", event.room_id)

    def on_leave(self, event: realm.RoomLeaveEvent) -> None:
        if not self._is_neighbour(event.entity_id):
            self.observe(event.entity_id, "departed", event.room_id, event.room_id)

    def on_pick_up(self, event: realm.ItemPickedUpEvent) -> None:
        self.observe(event.entity_id, "picked_up", event.item_id, event.room_id)

    def on_drop(self, event: realm.ItemDroppedEvent) -> None:
        self.observe(event.entity_id, "dropped", event.item_id, event.room_id)

    def on_trade(self, event: realm.TradeEvent) -> None:
        if self._is_neighbour(event.buyer_id):
            self.observe(event.seller_id, "traded", event.buyer_id, event.room_id)
        else:
            self.observe(event.buyer_id, "traded", event.seller_id, event.room_id)

    def on_gift(self, event: realm.GiftEvent) -> None:
        self.observe(event.giver_id, "gave", event.item_id or COINS, event.room_id, event.receiver_id, gift=event)

    def on_attack(self, event: realm.CombatStartEvent) -> None:
        self.observe(event.attacker_id, "attacked", event.target_id, event.room_id)

    def on_rescue(self, event: realm.RescueEvent) -> None:
        self.observe(event.rescuer_id, "rescued", event.victim_id, event.room_id, event.attacker_id)

    def on_capture(self, event: realm.SubduedEvent) -> None:
        self.observe(event.captor_id, "subdued", event.captive_id, event.room_id)

    def on_disguise(self, event: realm.DisguiseEvent) -> None:
        """Whoever sees a disguise go on or come off knows who is under it."""
        wearer = self._entities[event.entity_id]
        witnesses = self._seers(self._places.bodies_in(event.room_id), wearer.id)
        if witnesses and realm.is_in_sight(wearer, event.room_id):
            claim = unmasking(self._knowledge, event.item_id, wearer.id)
            for witness_id in witnesses:
                self._knowledge.find_out(self._knowledge.mind(witness_id), claim, witness_id, 1.0)

    def on_death(self, event: realm.EntityDeathEvent) -> None:
        if event.killer_id is None:
            self.observe(event.entity_id, COLLAPSED if event.survives else DIED, "", event.room_id)
        elif event.survives:
            witnesses = [event.entity_id, *self._seers(self._places.bodies_in(event.room_id), event.killer_id)]
            self.observe(event.killer_id, LEFT_FOR_DEAD, event.entity_id, event.room_id, witness_ids=witnesses)
        else:
            self.observe(event.killer_id, KILLED, event.entity_id, event.room_id)

    def on_theft(self, event: realm.TheftEvent) -> None:
        if event.succeeded:
            loot = event.item_id or COINS
            fact = self.observe(event.thief_id, "stole", loot, event.room_id, event.victim_id, event.witness_ids)
            if fact is not None:
                self.world.resource(DiscoverySystem).note_theft(fact, event.victim_id)
        else:
            self.observe(event.thief_id, "tried_to_rob", event.victim_id, event.room_id, "", event.witness_ids)
