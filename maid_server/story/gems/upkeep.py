"""What befalls gems as time passes. None of it happens to a player who is away."""

from itertools import islice
from typing import Final, NamedTuple

from maid_server import minds, realm
from maid_server.autonomy import is_guard
from maid_server.engine import TICKS_PER_HOUR, Cooldowns, Entity, Phase, System, World
from maid_server.engine.text import Tone, capital, paint
from maid_server.story.gems import stones
from maid_server.story.gems.hosts import HostComponent
from maid_server.story.gems.stones import GemComponent, GemsComponent
from maid_server.story.gems.uses.capture import FORCING
from maid_server.story.gems.uses.compulsion import keep_sustaining
from maid_server.view import Audience, GmcpSystem, notify

UPKEEP_TICKS: Final = TICKS_PER_HOUR // 4
PLAYERS_PER_TICK: Final = 20
ONLOOKERS: Final = 30
STIRRING_GAP: Final = TICKS_PER_HOUR


class Risks(NamedTuple):
    """The odds of each mishap at one upkeep."""

    dropped: float
    spotted: float
    """By a guard who is there."""


BARE: Final = Risks(dropped=0.01, spotted=0.15)
IN_A_RING: Final = Risks(dropped=0.0005, spotted=0.005)
SEARCHED: Final = 0.5
"""The odds for a guard who believes that its bearer forced a gem on someone, or had one forced on them."""
DISCARDED: Final = 0.2
"""The odds that a host who knows what the gem is throws it away."""


class UpkeepSystem(System):
    name = "gems"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._places = world.resource(realm.Places)
        self._chance = world.chance("gems")
        self._hosts = world.having(HostComponent)
        self._stirrings = Cooldowns(world.clock)
        self._knowledge.watchers.append(self._watch)

    def update(self) -> None:
        if (self.world.clock.tick + 1) % UPKEEP_TICKS == 0:
            players = (player for room in self._places.players.values() for player in room.values())
            for index, owner in enumerate(each for each in players if each.has(GemsComponent)):
                self.world.timers.after(1 + index // PLAYERS_PER_TICK, self._keep_up, owner)

    def _keep_up(self, owner: Entity) -> None:
        if realm.room_id_of(owner):
            for gem in stones.gems_of(self.world, owner):
                self._tend(owner, gem)
            keep_sustaining(self.world, owner)
            self.world.resource(GmcpSystem).vitals_changed(owner)  # some power has returned

    def _tend(self, owner: Entity, gem: Entity) -> None:
        """Tell the owner if the gem has left its host. Then perhaps have it found by a guard, or dropped."""
        world = self.world
        bearer = realm.outermost_holder(world, gem)
        host = stones.host_of(world, gem)
        state = gem.get(GemComponent)
        if state.host_id not in ("", bearer.id) and bearer is not owner:
            former = minds.name_for(world, state.host_id)
            self._warn(owner, f"{former} no longer has your gem. Type 'gems' to feel where it is.")
        state.host_id = host.id if host else ""
        room_id = realm.room_id_of(bearer)
        if room_id is None or bearer.has(realm.SubduedComponent) or not realm.is_awake(bearer):
            return
        setting = stones.setting_of(world, gem)
        risks = BARE if setting is gem else IN_A_RING
        who = "you" if bearer is owner else minds.name_for(world, bearer.id)
        if guard := self._finder(bearer, room_id, risks.spotted if host else 0):
            stones.shatter(world, gem)
            world.resource(minds.KnowledgeObservationSystem).observe(guard.id, "found_gem_on", bearer.id, room_id)
            finder = minds.name_for(world, guard.id)
            self._warn(owner, f"{finder} has found your gem on {who}, and crushed it. Another can be had in time.")
        elif host is not None:
            knows = any(claim.object == host.id for claim in self._forcings(host))
            if self._chance.random() < (DISCARDED if knows else risks.dropped):
                realm.transfer(world, setting, world.entities[room_id])
                state.host_id = ""
                self.events.emit(realm.ItemDroppedEvent(host.id, setting.id, room_id))
                loss = "knows what your gem is, and has thrown it away" if knows else "has lost your gem. It lies"
                self._warn(owner, f"{who} {loss} at {minds.name_for(world, room_id)}.")

    def _warn(self, owner: Entity, loss: str) -> None:
        notify(self.world, owner.id, capital(loss), Tone.DANGER)

    def _finder(self, bearer: Entity, room_id: str, odds: float) -> Entity | None:
        for guard in islice(self._places.bodies_in(room_id), ONLOOKERS):
            is_alert = realm.is_awake(guard) and not guard.has(realm.SubduedComponent)
            is_on_watch = is_alert and is_guard(self.world, guard)
            if is_on_watch and guard is not bearer and self._knowledge.has_mind(guard):
                suspects = any(bearer.id in claim.characters for claim in self._forcings(guard))
                if self._chance.random() < (SEARCHED if suspects else odds):
                    return guard
        return None

    def _forcings(self, npc: Entity) -> list[minds.Claim]:
        """The live stories of a gem being forced on someone that an NPC accepts."""
        beliefs = self._knowledge.mind(npc.id).held(lambda claim: claim.predicate == FORCING)
        return [each.claim for each in beliefs if each.confidence >= minds.ACCEPTED]

    def _watch(self, mind: minds.Mind, belief: minds.Belief, before: float) -> None:
        """Let an owner know when there is something new to scry."""
        host = self._hosts.get(mind.id)
        claim = belief.claim
        if host is None or before or claim.importance <= minds.MEMORABLE or belief.confidence < minds.TELLABLE:
            return
        planted = belief.origin == host.id and belief.statement
        if planted or not self._stirrings.take(host.id, STIRRING_GAP):
            return
        news = paint(f"Your gem stirs: {minds.name_for(self.world, host.id)} has news. You could 'scry'.", Tone.MAGIC)
        for gem in stones.gems_in(self.world, host):
            owner = stones.owner_of(self.world, gem)
            if owner and stones.host_of(self.world, gem) and realm.room_id_of(owner) != realm.room_id_of(host):
                self.world.resource(Audience).tell(owner.id, news)
