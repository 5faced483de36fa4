"""How many schemes there are, and who gets one.

Schemes begin in two ways. *Pacing* keeps some afoot: when another is due, it draws kinds of scheme by weight, and asks
a few people whether they would. It only gives an occasion, and tells nobody anything. A *prompt* is a change of mind:
news that touches somebody may begin an urgent scheme, and what a player tells or plants may begin any. So may a
player's tale when it reaches somebody whom it touches.

Lives are paced too. Each change to one, whatever brought it about, puts off the next *turning point*. When that falls
due, the schemes that change lives are offered before any other.

All this is done in a beat every few seconds, on a bounded number of people, so a city costs no more than a town.
"""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Final

from maid_server import minds, realm
from maid_server.authoring import Content
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Entity, Phase, System, World
from maid_server.story.plots.events import LifeEvent
from maid_server.story.plots.lives.changes import tale_bearers
from maid_server.story.plots.lives.life import LifeComponent
from maid_server.story.plots.people import Roster, is_free_to_scheme, plots_are_on
from maid_server.story.plots.schemes.acting import prompt_to_act
from maid_server.story.plots.schemes.course import Schemes
from maid_server.story.plots.schemes.specs import PacingSpec, SchemeSpec
from maid_server.story.plots.schemes.state import PacingComponent, SchemeComponent

BEAT_TICKS: Final = 50
PROMPT_TICKS: Final = 5
"""How often one prompt is taken up. What a player has told somebody goes first."""
FIRST_AT: Final = TICKS_PER_HOUR
MOST_PEOPLE: Final = 1000
"""Pacing counts no more than these."""
ASKED: Final = 16
"""How many people are asked in a beat."""
KINDS_TRIED: Final = 4
PER_PLAYER: Final = 0.1
"""How much each player who is online quickens the pace, up to double."""
NEAR_A_PLAYER: Final = 0.3
"""The share of beats in which those asked are in a player's room, in a world too large to know everybody."""
MOST_PROMPTS: Final = 16
MOST_AFOOT: Final = 500
STEPS_IN_A_TICK: Final = 12
"""In a world too large to know everybody, how many schemes are tried or reviewed. The rest wait for the next."""
MONTH_TICKS: Final = 28 * TICKS_PER_DAY
MOST_OVERDUE: Final = 5 * TICKS_PER_DAY
"""How much of a quiet spell is made up for afterwards."""
MOST_PUT_OFF: Final = 10 * TICKS_PER_DAY

Prompt = tuple[str, int | None]
"""Whose mind has changed, and the claim if it was put there on purpose."""


class PlotSystem(System):
    name = "plots"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._schemes = world.resource(Schemes)
        self._roster = world.resource(Roster)
        self._afoot = world.having(SchemeComponent)
        self._players = world.resource(realm.Places).players
        self._chance = world.chance("plots")
        self._prompts: list[Prompt] = []
        self._under_way: deque[Iterator[None]] = deque(maxlen=2)
        world.resource(minds.KnowledgeManager).stance_watchers.append(self._changed_its_mind)
        self.events.subscribe(LifeEvent, self._put_off_the_next_turn)

    def start(self) -> None:
        self._prompts = self.world.resumed(self.name, list[Prompt]) or []

    def suspend(self) -> list[Prompt]:
        return self._prompts

    def update(self) -> Iterator[None] | None:
        tick = self.world.clock.tick
        if tick % BEAT_TICKS == 0:
            self._under_way.append(self._beat())
        elif self._prompts and tick % PROMPT_TICKS == 0 and not self._under_way:
            self._under_way.append(self._consider(*self._prompts.pop(0)))
        if not self._under_way:
            return None
        if self._roster.is_small:
            return self._carry_on()
        return islice(self._carry_on(), STEPS_IN_A_TICK)

    def _carry_on(self) -> Iterator[None]:
        while self._under_way:
            for _ in self._under_way[0]:  # not `yield from`, which would close it when this is dropped
                yield
            self._under_way.popleft()

    def _beat(self) -> Iterator[None]:
        is_on = plots_are_on(self.world)
        for npc in [self._afoot[npc_id] for npc_id in sorted(self._afoot)]:
            if npc.id not in self._afoot:
                continue
            if not is_on:
                self._schemes.end(npc, "dropped", "plots were switched off")
            elif self._schemes.review(npc):
                prompt_to_act(self.world, npc)
            yield
        if is_on:
            yield from self._keep_pace()

    # Prompts

    def _changed_its_mind(self, mind: minds.Mind, belief: minds.Belief, before: float) -> None:
        if not self.world.started:
            return
        if was_put_there(mind, belief) or (tale_bearers(belief) and self._touches(mind.id, belief.claim)):
            self._prompts.insert(0, (mind.id, belief.claim.id))
            del self._prompts[4 * MOST_PROMPTS :]
            return
        has_room = len(self._prompts) < MOST_PROMPTS and (mind.id, None) not in self._prompts
        if has_room and self._touches(mind.id, belief.claim):
            self._prompts.append((mind.id, None))

    def _touches(self, npc_id: str, claim: minds.Claim) -> bool:
        involved = (claim.subject, claim.object, claim.other)
        if npc_id in involved:
            return True
        life = self.world.entities[npc_id].try_peek(LifeComponent)
        close = [*minds.kin_of(self.world, npc_id), *(life.changed_ids if life else ())]
        return any(each in involved for each in close)

    def _consider(self, npc_id: str, claim_id: int | None) -> Iterator[None]:
        """Try each scheme that it might begin. The world goes on in between, so it may stop being free."""
        npc = self.world.entities.get(npc_id)
        if npc is None or not plots_are_on(self.world):
            return
        if npc_id in self._afoot:
            self._schemes.review(npc)
        for spec, grounds in self._prompted_by(claim_id):
            if not self._is_open_to_a_scheme(npc) or self._try(npc, spec, grounds):
                return
            yield

    def _is_open_to_a_scheme(self, npc: Entity) -> bool:
        if npc.world is None or not is_free_to_scheme(npc) or len(self._afoot) >= MOST_AFOOT:
            return False
        current = npc.try_peek(SchemeComponent)
        spec = self._schemes.specs.get(current.scheme) if current else None
        return spec is None or not (spec.urgent or any(step.always for step in spec.steps))

    def _prompted_by(self, claim_id: int | None) -> Iterator[tuple[SchemeSpec, int | None]]:
        """The urgent schemes; then the others, each with the claim that it must rest on."""
        specs = [spec for spec in self._schemes.specs.values() if spec.weight]
        for spec in specs:
            if spec.urgent:
                yield spec, None
        if claim_id is None:
            return
        plots = [schemer.peek(SchemeComponent) for schemer in self._afoot.values()]
        in_hand = {plot.scheme for plot in plots if claim_id in plot.grounds}
        for spec in self._shuffled(specs):
            if not spec.urgent and spec.scheme_id not in in_hand:
                yield spec, claim_id

    def _shuffled(self, specs: list[SchemeSpec]) -> list[SchemeSpec]:
        """The weightier are likelier to come first."""
        return sorted(specs, key=lambda spec: self._chance.expovariate(spec.weight))

    # Pacing

    def _keep_pace(self) -> Iterator[None]:
        pacing = self.world.resource(Content).single("pacing", PacingSpec)
        now = self.world.clock.tick
        due = self.world.peek_state(PacingComponent).next_at
        if now < FIRST_AT or (now < due and self._afoot):
            return
        hundreds = self._hundreds()
        if not pacing.a_day * hundreds or len(self._afoot) >= pacing.afoot * hundreds:
            return
        gap = round(TICKS_PER_DAY / (pacing.a_day * hundreds))
        if now < due - gap // 2:  # with nothing afoot, the next comes early
            return
        people = self._people_to_ask()
        for spec in self._draw(hundreds):
            for npc in people:
                is_free = npc.world is not None and is_free_to_scheme(npc) and not npc.has(SchemeComponent)
                if is_free and self._try(npc, spec):
                    self.world.state(PacingComponent).next_at = now + round(gap * self._chance.uniform(0.5, 1.5))
                    return
                yield

    def _hundreds(self) -> float:
        """How many hundred people to pace for. Players make it seem more."""
        bustle = min(2.0, 1 + PER_PLAYER * len(self._players))
        return min(self._roster.count(), MOST_PEOPLE) / 100 * bustle

    def _ticks_between_turns(self) -> int:
        lives = self.world.resource(Content).single("pacing", PacingSpec).lives
        return round(MONTH_TICKS / max(1.0, lives * self._hundreds()))

    def _put_off_the_next_turn(self, event: LifeEvent) -> None:
        if event.change in ("died", "arrived"):
            return
        now = self.world.clock.tick
        state = self.world.state(PacingComponent)
        due = max(state.next_turn_at, now - MOST_OVERDUE) + self._ticks_between_turns()
        state.next_turn_at = min(due, now + MOST_PUT_OFF)

    def _is_time_for_a_turn(self) -> bool:
        """One that has just begun is given a while to come to something."""
        state = self.world.peek_state(PacingComponent)
        turns = [spec.scheme_id for spec in self._schemes.specs.values() if spec.turning_point]
        last_begun = max((state.last_begun.get(each, 0) for each in turns), default=0)
        return self.world.clock.tick >= max(state.next_turn_at, last_begun + self._ticks_between_turns() // 2)

    def _draw(self, hundreds: float) -> list[SchemeSpec]:
        """Rare schemes are kept apart. A town has room for more of them than a village."""
        last_begun = self.world.peek_state(PacingComponent).last_begun
        now = self.world.clock.tick
        ready = []
        for spec in self._schemes.specs.values():
            apart = spec.apart_days * TICKS_PER_DAY / max(1.0, hundreds)
            since = last_begun.get(spec.scheme_id, -apart / 2 - TICKS_PER_DAY)  # the rarest do not all open the story
            if spec.weight and now - since >= apart:
                ready.append(spec)
        drawn = []
        if self._is_time_for_a_turn():
            drawn = self._shuffled([spec for spec in ready if spec.turning_point])
        return drawn + self._shuffled([spec for spec in ready if not spec.turning_point])[:KINDS_TRIED]

    def _people_to_ask(self) -> list[Entity]:
        if self._players and not self._roster.is_small and self._chance.random() < NEAR_A_PLAYER:
            room_id = self._chance.choice(list(self._players))
            return list(islice(self.world.resource(realm.Places).bodies_in(room_id), ASKED))
        return self._roster.sample(ASKED)

    def _try(self, npc: Entity, spec: SchemeSpec, claim_id: int | None = None) -> bool:
        if not self._schemes.try_to_begin(npc, spec, claim_id):
            return False
        self.world.state(PacingComponent).last_begun[spec.scheme_id] = self.world.clock.tick
        return True


def was_put_there(mind: minds.Mind, belief: minds.Belief) -> bool:
    """Whether it comes straight from a player, or is the mind's own and not of something that it saw."""
    if belief.source == mind.id:
        return bool(belief.statement) or not belief.claim.dated
    return minds.is_player_id(belief.source)
