"""What a report needs to know of a run, gathered in bounded memory however big or long the run is."""

from collections import Counter
from dataclasses import dataclass, field
from heapq import nlargest
from typing import NamedTuple

from maid_server import minds, realm
from maid_server.autonomy import ActionFailedEvent, Brains, NeedCategory, NPCSocialInteractionEvent
from maid_server.engine import Entity, World
from maid_server.minds import GossipSpreadEvent, KnowledgeLearnedEvent, KnowledgeManager

MOST_NPCS, MOST_MOMENTS, MOST_RUMOURS, MOST_HEARINGS = 80, 720, 500, 300
LEAST_STEP = 50


class Moment(NamedTuple):
    """One NPC at one time."""

    room_id: str | None
    doing: str
    needs: tuple[float, ...]
    astray: bool
    """Not where its schedule says, and not on its way anywhere."""


class Hearing(NamedTuple):
    tick: int
    holder_id: str
    teller_id: str
    """Empty at first hand."""
    room_id: str
    confidence: float


@dataclass
class Rumour:
    words: str
    importance: float
    hearings: dict[str, Hearing] = field(default_factory=dict)
    """The earliest, and those of every NPC that is followed."""
    reach: Counter[int] = field(default_factory=Counter)
    """How many first heard it in each step of the run."""

    @property
    def weight(self) -> float:
        return self.importance**2 * self.reach.total()


class Chronicle:
    def __init__(self, world: World, ticks: int) -> None:
        self.world = world
        self.step = max(LEAST_STEP, -(-ticks // MOST_MOMENTS))
        npcs = list(world.having(realm.NPCComponent).values())
        people = [npc for npc in npcs if realm.kind_of(npc) is not realm.Kind.ANIMAL] or npcs
        self.lives: dict[str, list[Moment]] = {npc.id: [] for npc in people[:: -(-len(people) // MOST_NPCS) or 1]}
        self.rumours: dict[int, Rumour] = {}
        self.spoken_to: set[str] = set()
        self.failures: dict[str, Counter[str]] = {}
        self._knowledge = world.resource(KnowledgeManager)
        for claim in self._knowledge.claims.all():
            for holder_id in self._knowledge.claims.holders(claim):
                self._heard(claim.id, holder_id, self._knowledge.confidence(holder_id, claim))
        world.events.subscribe(KnowledgeLearnedEvent, self._learned)
        world.events.subscribe(GossipSpreadEvent, lambda event: self._met(event.sender_npc_id, event.receiver_npc_id))
        world.events.subscribe(NPCSocialInteractionEvent, lambda event: self._met(event.npc_id, event.target_id))
        world.events.subscribe(ActionFailedEvent, self._failed)
        self._observe()

    def _observe(self) -> None:
        for npc_id, life in self.lives.items():
            npc = self.world.entities.get(npc_id)
            life.append(self._moment(npc) if npc else Moment(None, "gone", (), False))
        if len(self.rumours) > MOST_RUMOURS:
            self.rumours = dict(nlargest(MOST_RUMOURS // 2, self.rumours.items(), key=lambda pair: pair[1].weight))
        self.world.timers.after(self.step, self._observe)

    def _moment(self, npc: Entity) -> Moment:
        room_id, brain = realm.room_id_of(npc), self.world.resource(Brains).of.get(npc.id)
        if brain is None or room_id is None:
            return Moment(room_id, "idle" if room_id else "dead", (), False)
        walking = brain.action is not None and brain.began is None
        doing = "walk" if walking else brain.action.name if brain.action else "idle"
        needs = tuple(need.value if (need := brain.needs.needs.get(kind)) else 1 for kind in NeedCategory)
        block = brain.routine.block
        post = block and not block.route and brain.landmarks.resolve(npc, block.location)
        return Moment(room_id, doing, needs, bool(post) and post != room_id and not walking)

    def _learned(self, event: KnowledgeLearnedEvent) -> None:
        self._heard(event.claim_id, event.npc_id, event.confidence)

    def _heard(self, claim_id: int, holder_id: str, confidence: float) -> None:
        claim, holder = self._knowledge.claims.get(claim_id), self.world.entities.get(holder_id)
        belief = self._knowledge.belief(holder_id, claim) if claim else None
        if claim is None or claim.minor or holder is None or belief is None:
            return
        if claim_id not in self.rumours:
            self.rumours[claim_id] = Rumour(minds.word(self.world, claim), claim.importance)
        rumour, tick = self.rumours[claim_id], self.world.clock.tick
        if holder_id not in rumour.hearings:
            rumour.reach[-(-tick // self.step)] += 1
            if len(rumour.hearings) < MOST_HEARINGS or holder_id in self.lives:
                teller = "" if belief.source == holder_id else belief.source
                rumour.hearings[holder_id] = Hearing(
                    tick, holder_id, teller, realm.room_id_of(holder) or "", confidence
                )

    def _met(self, one: str, other: str) -> None:
        self.spoken_to.update((one, other))

    def _failed(self, event: ActionFailedEvent) -> None:
        self.failures.setdefault(event.npc_id, Counter())[f"{event.action} ({event.reason.rstrip('.')})"] += 1
