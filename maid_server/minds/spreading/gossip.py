"""Ambient gossip between NPCs who share a room.

In each tick a few pairs meet. Pairs are drawn, and never listed: in a village from the rooms that have company, and in
a city by picking anybody and then somebody beside them. A pack may replace three steps of a meeting by assigning to
`pairs`, `choose` or `distortion`.
"""

from collections import OrderedDict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Final

from maid_server.engine import Entity, Phase, System, World
from maid_server.minds.entries import GossipPacket
from maid_server.minds.events import OldNewsEvent
from maid_server.minds.knowledge import THINKING_KINDS, KnowledgeManager
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.social.relationships import WARM, Relationships
from maid_server.minds.spreading.embellishing import embellish
from maid_server.minds.spreading.topics import Topics, temperament
from maid_server.minds.store.claims import Claim
from maid_server.realm import Ambience, NPCComponent, Places, PositionComponent

BASE_BUDGET: Final = 3
NPCS_PER_EXCHANGE: Final = 250
MOST_EXCHANGES: Final = 400
"""So past 100,000 NPCs, news travels more slowly and the tick does not."""
MEETINGS_PER_STEP: Final = 50
VILLAGE: Final = 500
"""With up to this many NPCs, only those who can talk are drawn. With more, some draws just miss."""
LISTED_IN_A_PERIOD: Final = 5000
"""A roll of more NPCs than this serves for that many times `rebuild_ticks`."""
CROWD: Final = 64
ASKING_ODDS: Final = 0.25
"""That the hearer asks about its doubts before the teller can begin."""
OLD_NEWS_ODDS: Final = 0.02
"""That a meeting with no news, in a player's hearing, turns to old news."""

Pair = tuple[str, str]


class GossipSystem(System):
    """Spreads knowledge. Unset, the first two parameters come from the `MAID_MEMORY_` settings."""

    name = "gossip"
    phase = Phase.GOSSIP

    def __init__(
        self,
        world: World,
        exchanges_per_tick: int | None = None,
        cooldown_ticks: int | None = None,
        rebuild_ticks: int = 30,
        maintenance_ticks: int = 100,
    ) -> None:
        super().__init__(world)
        if min(exchanges_per_tick or 0, cooldown_ticks or 0) < 0 or min(rebuild_ticks, maintenance_ticks) < 1:
            raise ValueError("Exchanges and cooldown must be 0 or more, and the other two periods 1 or more.")
        settings = world.settings.memory
        if exchanges_per_tick is None:
            exchanges_per_tick = settings.gossip_budget_per_tick
        if cooldown_ticks is None:
            cooldown_ticks = settings.gossip_cooldown_ticks
        self._cap = exchanges_per_tick
        self.cooldown_ticks = cooldown_ticks
        self.rebuild_ticks = rebuild_ticks
        self.maintenance_ticks = maintenance_ticks
        """How often claims expire. `MindUpkeepSystem` does that work."""
        self.tellings = 0

        self.pairs: Callable[[int], Iterable[Pair]] = self.draw_pairs
        """Given how many may meet in this tick, the ids of who meets: the teller, then the hearer."""
        self.choose: Callable[[Mind, Mind], Claim | None] = self.choose_news
        """What the first mind tells the second. It is called at every meeting, before any filter."""
        self.distortion: Callable[[str, str], float] = self.distortion_by_friendliness

        self._knowledge = world.resource(KnowledgeManager)
        self._topics = world.resource(Topics)
        self._relationships = world.resource(Relationships)
        self._places = world.resource(Places)
        self._entities = world.entities
        self._npcs = world.having(NPCComponent)
        self._chance = world.chance("gossip")
        self._cooldowns: OrderedDict[Pair, int] = OrderedDict()
        self._retorts: deque[tuple[str, str, Claim]] = deque(maxlen=1000)
        self._seats: list[tuple[Entity, ...]] = []
        """The company in each room that has any, once for every two people there, so that a draw favours crowds."""
        self._roll: list[Entity] = []
        """In a city, every NPC."""
        self._crowds: dict[str, tuple[Entity, ...]] = {}
        """Who was lately in each room that holds a `CROWD`."""
        self._rebuild_at = 0
        self._last_told = 0
        self._asked = False
        """Whether what was last chosen is the answer to a question."""
        world.set_data("gossip_system", self)

    @property
    def exchanges_per_tick(self) -> int:
        if self._cap is not None:
            return self._cap
        return BASE_BUDGET + min(len(self._npcs) // NPCS_PER_EXCHANGE, MOST_EXCHANGES)

    @exchanges_per_tick.setter
    def exchanges_per_tick(self, cap: int) -> None:
        self._cap = cap

    @property
    def cooldown_count(self) -> int:
        return sum(until > self.world.clock.tick for until in self._cooldowns.values())

    def count_pairs(self) -> Iterator[int]:
        """For each room, how many pairs there could gossip now. Summing these is slow in a city, so it is in steps."""
        for room_id in list(self._places.bodies):
            talkers = {body.id for body in self._places.bodies_in(room_id) if _room_if_free(body)}
            estranged = {
                _pair(talker_id, rival_id)
                for talker_id in talkers
                for rival_id in self._relationships.rivals(talker_id)
                if rival_id in talkers
            }
            every_pair = len(talkers) * (len(talkers) - 1) // 2
            yield every_pair - len(estranged)

    def update(self) -> Iterator[None]:
        if self.world.get_data("gossip_system") is not self:
            return  # a pack has put one of its own in this one's place
        self._rebuild()
        self._drop_old_cooldowns()
        budget = self.exchanges_per_tick
        while self._retorts and budget:
            teller_id, hearer_id, claim = self._retorts.popleft()
            budget -= 1
            if _can_meet(self._entities.get(teller_id), self._entities.get(hearer_id)):
                self._tell(teller_id, hearer_id, claim)
        for count, (teller_id, hearer_id) in enumerate(islice(self.pairs(budget), budget), 1):
            self._meet(teller_id, hearer_id)
            if count % MEETINGS_PER_STEP == 0:
                yield

    # The three steps that a pack may replace

    def draw_pairs(self, count: int) -> Iterator[Pair]:
        """Pairs of waking NPCs in one room. A room is drawn as often as its crowd is large.

        After a tick with no news, only a third as many meet.
        """
        if not self._seats and not self._roll:
            return
        if self._last_told < self.world.clock.tick - 1:
            count = (count + 2) // 3
        draw = self._draw_in_a_city if self._roll else self._draw_in_a_village
        for _ in range(count):
            teller, hearer = draw()
            if _can_meet(teller, hearer):
                yield teller.id, hearer.id

    def _draw_in_a_village(self) -> tuple[Entity, Entity]:
        random = self._chance.random  # several times as fast as `choice` and `randrange`
        company = self._seats[int(random() * len(self._seats))]
        seat = int(random() * len(company))
        seats_away = 1 + int(random() * (len(company) - 1))
        return company[seat], company[seat - seats_away]

    def _draw_in_a_city(self) -> tuple[Entity, Entity]:
        random = self._chance.random
        teller = self._roll[int(random() * len(self._roll))]
        room_id = _room_if_free(teller)
        if room_id is None:
            return teller, teller
        present = self._places.bodies[room_id].values()
        if len(present) < CROWD:
            return teller, next(islice(present, int(random() * len(present)), None))
        if room_id not in self._crowds:
            self._crowds[room_id] = tuple(present)
        crowd = self._crowds[room_id]
        return teller, crowd[int(random() * len(crowd))]

    def choose_news(self, teller: Mind, hearer: Mind) -> Claim | None:
        """An answer to the hearer's question; or else, as often as the teller's tendency, the top of its list."""
        offers: Sequence[Claim] = ()
        if self._chance.random() < ASKING_ODDS:
            offers = self._topics.answers(teller, hearer)
        self._asked = bool(offers)
        if not offers:
            tendency = temperament(self._entities[teller.id]).gossip_tendency
            if self._chance.random() < tendency:
                offers = self._topics.listed(teller, tendency, self._chance)
        if not offers:
            return None
        fidelity = 1 - self.distortion(teller.id, hearer.id)
        return self._topics.first_news(teller, hearer, offers, fidelity)

    def distortion_by_friendliness(self, teller_id: str, hearer_id: str) -> float:
        return max(0.05, min(0.5, (100 - self._relationships.friendliness(teller_id, hearer_id)) / 200))

    # A meeting

    def _meet(self, teller_id: str, hearer_id: str) -> None:
        minds = self._knowledge.minds
        self._asked = False
        claim = self.choose(minds[teller_id], minds[hearer_id])
        if claim is None:
            if self._chance.random() < OLD_NEWS_ODDS:
                self._go_over_old_news(teller_id, hearer_id)
            return
        pair = _pair(teller_id, hearer_id)
        now = self.world.clock.tick
        if self._cooldowns.get(pair, 0) > now or not self._on_terms(teller_id, hearer_id):
            return
        if self._tell(teller_id, hearer_id, claim, self._asked):
            self._cooldowns[pair] = now + self.cooldown_ticks

    def _tell(self, teller_id: str, hearer_id: str, claim: Claim, asked: bool = False) -> bool:
        packet = GossipPacket(teller_id, hearer_id, claim, self.distortion(teller_id, hearer_id), asked=asked)
        embellish(self._knowledge, packet)
        if not self._knowledge.propagate(packet):
            return False
        self.tellings += 1
        self._last_told = self.world.clock.tick
        if self._knowledge.minds[hearer_id].would_retort(packet.claim, teller_id):
            self._retorts.append((hearer_id, teller_id, packet.claim))
        return True

    def _go_over_old_news(self, speaker_id: str, listener_id: str) -> None:
        speaker = self._entities[speaker_id]
        room_id = _room_if_free(speaker)
        if room_id is None or not self.world.resource(Ambience).is_open(room_id):
            return
        if temperament(speaker).gossip_tendency and self._on_terms(speaker_id, listener_id):
            minds = self._knowledge.minds
            claim = self._topics.old_news(minds[speaker_id], self._chance)
            if claim is not None and minds[listener_id].holds(claim.id):
                self.events.emit(OldNewsEvent(speaker_id, listener_id, claim.id, room_id))

    def _on_terms(self, a: str, b: str) -> bool:
        return self._relationships.friendliness(a, b) > -WARM and self._relationships.friendliness(b, a) > -WARM

    # Upkeep

    def _rebuild(self) -> None:
        """Every so often, note who may be drawn."""
        now = self.world.clock.tick
        if now % self.rebuild_ticks == 0:
            self._crowds.clear()
        if now < self._rebuild_at:
            return
        self._rebuild_at = now + self.rebuild_ticks * (1 + len(self._npcs) // LISTED_IN_A_PERIOD)
        self._seats = []
        self._roll = []
        if len(self._npcs) > VILLAGE:
            self._roll = list(self._npcs.values())
            return
        for bodies in self._places.bodies.values():
            company = tuple(filter(_room_if_free, bodies.values()))
            self._seats += [company] * (len(company) // 2)

    def _drop_old_cooldowns(self) -> None:
        """They are in the order that they began, and so end."""
        while self._cooldowns and next(iter(self._cooldowns.values())) <= self.world.clock.tick:
            self._cooldowns.popitem(last=False)


def _pair(a: str, b: str) -> Pair:
    if a < b:
        return a, b
    return b, a


def _can_meet(a: Entity | None, b: Entity | None) -> bool:
    if a is b or a is None or b is None:
        return False
    room_id = _room_if_free(a)
    return room_id is not None and room_id == _room_if_free(b)


def _room_if_free(body: Entity) -> str | None:
    """The room of an NPC who is awake and able to talk."""
    parts = body.components
    position: PositionComponent | None = parts.get(PositionComponent)
    if position is None or position.asleep or body.world is None:
        return None
    npc: NPCComponent | None = parts.get(NPCComponent)
    if npc is None or npc.kind not in THINKING_KINDS:
        return None
    return position.room_id
