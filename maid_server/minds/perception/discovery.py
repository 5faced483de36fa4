"""How an unseen deed comes to light with nobody searching: a victim misses a thing, or somebody walks in on a body."""

from itertools import islice
from typing import Final

from maid_server import realm
from maid_server.engine import TICKS_PER_HOUR, Entity, System, World
from maid_server.minds.events import DiscoveryEvent
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception import traces
from maid_server.minds.perception.evidence import FOUND, BelongingComponent, as_found
from maid_server.minds.perception.truth import LossesComponent, is_fact
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.predicates import FALLS
from maid_server.minds.reasoning.versions import versions_held
from maid_server.minds.store.beliefs import EVIDENCE
from maid_server.minds.store.claims import Claim

THEFTS_KEPT: Final = 8
MISSED_AFTER: Final = (TICKS_PER_HOUR // 2, 2 * TICKS_PER_HOUR)
"""The soonest and the latest that a waking victim misses a thing."""
GLANCE_TICKS: Final = 8
"""How often a room with a body in it is checked for newcomers. A walker spends this long in each room."""
MOST_FINDERS: Final = 32


class DiscoverySystem(System):
    """Runs on timers: one for each theft not yet missed, and one for each body that would be news."""

    name = "discovery"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._knowledge = world.resource(KnowledgeManager)
        self._places = world.resource(realm.Places)
        self._bodies: dict[str, dict[str, set[str]]] = {}
        """By room and then by corpse, who has seen it."""
        self.events.subscribe_object(self)

    def start(self) -> None:
        for victim in self.world.having(LossesComponent).values():
            for fact_id, tick in victim.peek(LossesComponent).unnoticed.items():
                self.world.timers.at(tick, self._miss, victim, fact_id)
        for corpse in self.world.having(realm.CorpseComponent).values():
            self._watch(corpse)

    # Missing things

    def note_theft(self, fact: Claim, victim_id: str) -> None:
        victim = self.world.entities.get(victim_id)
        if victim is None or not self._knowledge.has_mind(victim):
            return
        losses = victim.get_or_add(LossesComponent)
        losses.thefts = [*losses.thefts, fact.id][-THEFTS_KEPT:]
        due = self.world.clock.tick + self.world.chance("missing").randint(*MISSED_AFTER)
        losses.unnoticed[fact.id] = due
        self.world.timers.at(due, self._miss, victim, fact.id)

    def was_robbed_lately(self, victim: Entity) -> bool:
        thefts = map(self._knowledge.claims.get, victim.peek_or_blank(LossesComponent).thefts)
        return any(fact is not None and not fact.expired for fact in thefts)

    def miss_now(self, victim: Entity) -> Claim | None:
        """Wake a victim to what was stolen in this very tick, if anything was. It is dated to the half hour past."""
        losses = victim.try_peek(LossesComponent)
        for fact_id in list(losses.unnoticed if losses else ()):
            fact = self._knowledge.claims.get(fact_id)
            if fact is not None and fact.tick == self.world.clock.tick:
                traces.leave_a_puzzle(self.world, fact)
                mystery = traces.mystery_of(self.world, fact, (fact.tick - TICKS_PER_HOUR // 2, fact.tick))
                realm.wake(self.world, victim)
                self._miss(victim, fact_id)
                return mystery
        return None

    def _miss(self, victim: Entity, fact_id: int) -> None:
        if victim.world is None or fact_id not in victim.peek(LossesComponent).unnoticed:
            return
        fact = self._knowledge.claims.get(fact_id)
        if fact is not None and not fact.expired and not realm.is_awake(victim):
            self.world.timers.after(MISSED_AFTER[0], self._miss, victim, fact_id)
            return
        del victim.get(LossesComponent).unnoticed[fact_id]
        if fact is None or fact.expired or self._has_it_back(victim, fact):
            return
        mind = self._knowledge.mind(victim.id)
        if not _knows_first_hand(mind, fact):
            mystery = traces.mystery_of(self.world, fact)
            self.events.emit(DiscoveryEvent(victim.id, mystery.id, realm.room_id_of(victim) or ""))
            self._knowledge.find_out(mind, mystery, victim.id, 1.0)

    def _has_it_back(self, victim: Entity, fact: Claim) -> bool:
        item = self.world.entities.get(fact.object)
        return item is not None and realm.outermost_holder(self.world, item) is victim

    # Finding bodies

    def on_death(self, event: realm.EntityDeathEvent) -> None:
        corpse = self.world.entities.get(event.corpse_id or "")
        if corpse is None:
            return
        for item in realm.things_in(self.world, corpse):
            if self._is_own(event.entity_id, item):
                item.add(BelongingComponent(event.entity_id, self.world.clock.tick))
        self._watch(corpse)

    def _watch(self, corpse: Entity) -> None:
        """A dead monster is no mystery to anybody who is not searching."""
        body = self.world.entities.get(corpse.peek(realm.CorpseComponent).body_id)
        if body is None or realm.kind_of(body) is realm.Kind.MONSTER:
            return
        room_id = corpse.peek(realm.HeldComponent).holder_id
        if room_id not in self._bodies:
            self.world.timers.after(GLANCE_TICKS, self._glance, room_id)
        self._bodies.setdefault(room_id, {})[corpse.id] = set()

    def _glance(self, room_id: str) -> None:
        corpses = self._bodies[room_id]
        for gone in [corpse_id for corpse_id in corpses if corpse_id not in self.world.entities]:
            del corpses[gone]
        if not corpses:
            del self._bodies[room_id]
            return
        self.world.timers.after(GLANCE_TICKS, self._glance, room_id)
        for finder in list(islice(self._places.bodies_in(room_id), MOST_FINDERS)):
            self._look_round(finder, room_id)

    def on_enter(self, event: realm.RoomEnterEvent) -> None:
        if event.room_id in self._bodies and (finder := self.world.entities.get(event.entity_id)):
            self.world.timers.after(1, self._look_round, finder, event.room_id)

    def _look_round(self, finder: Entity, room_id: str) -> None:
        if realm.room_id_of(finder) != room_id or not realm.is_awake(finder) or not self._knowledge.has_mind(finder):
            return
        for corpse_id, seen_by in self._bodies.get(room_id, {}).items():
            if finder.id not in seen_by and (corpse := self.world.entities.get(corpse_id)):
                seen_by.add(finder.id)
                self._find(finder, corpse, room_id)

    def _find(self, finder: Entity, corpse: Entity, room_id: str) -> None:
        dead = corpse.peek(realm.CorpseComponent)
        mind = self._knowledge.mind(finder.id)
        for fact in self._knowledge.claims.at(room_id):
            its_death = fact.tick == dead.died_at and fact.predicate in FALLS
            if not its_death or not is_fact(fact) or dead.body_id not in fact.characters:
                continue
            if finder.id != dead.body_id and not _knows_first_hand(mind, fact):
                found = as_found(self.world, mind, fact)
                self.events.emit(DiscoveryEvent(finder.id, found.id, room_id))
                self._knowledge.find_out(mind, found, EVIDENCE + realm.name_of(corpse), FOUND)

    # Belongings

    def on_drop(self, event: realm.ItemDroppedEvent) -> None:
        item = self.world.entities.get(event.item_id)
        if item is not None and self._is_own(event.entity_id, item):
            item.add(BelongingComponent(event.entity_id))

    def _is_own(self, owner_id: str, item: Entity) -> bool:
        """Whether content says that they carry or wear such a thing."""
        owner = self.world.entities.get(owner_id)
        return owner is not None and bool(realm.supplied(self.world, owner, item.peek(realm.ItemComponent).template))


def _knows_first_hand(mind: Mind, fact: Claim) -> bool:
    """Whether it saw the deed, or has come on it before."""
    return any(
        origin.teller == mind.id and origin.weight > 0 and not origin.statement
        for belief in versions_held(mind, fact)
        for origin in belief.origins
    )
