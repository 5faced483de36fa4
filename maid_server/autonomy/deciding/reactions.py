"""How NPCs take what happens around them. Each acts on what it has seen or believes, and no more than eight react."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from maid_server import minds, realm
from maid_server.autonomy.acting.navigation import NavigationIntent, NavigationSystem
from maid_server.autonomy.acting.sending import drop_mission, send
from maid_server.autonomy.actions.danger import DUTY, is_assailant, is_outlaw
from maid_server.autonomy.brain import COMPANY, Brain, Brains
from maid_server.autonomy.deciding.scoring import UtilityScorer
from maid_server.autonomy.deciding.system import AutonomySystem
from maid_server.autonomy.events import NPCActionEvent
from maid_server.autonomy.needs.decay import unsettle
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Cooldowns, Entity, System, World
from maid_server.realm import Kind

URGES = {"call_for_help": 5.0, "flee": 4.0, "rescue": DUTY, "confront": 1.2}
"""The pull of each thing that an NPC may do about a foe."""
CURIOSITY = 0.6
"""The pull of a doubtful tale."""
IDLE_CURIOSITY = 0.25
"""The same for a shopkeeper: too weak to draw it from behind the counter."""
MOST_LOOKERS = 3
"""How many go to look into one claim within `LOOKING_HOURS`. The rest hear what those find."""
LOOKING_HOURS = 12
GRUDGE = -0.3
"""The regard at which a bold NPC confronts someone on sight."""
SCOLDING_GAP = TICKS_PER_HOUR
SAME_SCOLDING_GAP = 3 * TICKS_PER_DAY
BADLY_HURT = 0.4
BOLD = frozenset(("brave", "vengeful"))
INQUISITIVE = frozenset(("curious", "dutiful"))


def urge(world: World, npc: Entity, action: str, foe_id: str) -> bool:
    """Have an NPC `flee`, `call_for_help`, `rescue` or `confront` now, unless it just has. Says whether it will."""
    brain = world.resource(Brains).of.get(npc.id)
    chosen = world.resource(UtilityScorer).action_named(action)
    if brain is None or not brain.can_decide or brain.avoiding(chosen) or brain.mission_for(chosen):
        return False
    foe = world.entities.get(foe_id)
    reason = f"alarmed by {realm.the(foe) if foe else foe_id}"
    seen_as = realm.seen_id(foe, npc) if foe else foe_id
    if seen_as != realm.SOMEONE:
        foe_id = seen_as
    looking = brain.mission_for(world.resource(UtilityScorer).action_named("investigate"))
    if action == "flee" and looking and looking.room_id in (brain.room_id, None):
        drop_mission(npc, looking.action)  # or it would keep coming back to the place that frightened it
    send(world, npc, action, brain.room_id, foe_id, reason=reason, pull=URGES[action], hours=1)
    return True


class ReactionSystem(System):
    name = "reactions"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._aired = Cooldowns(world.clock)
        self._autonomy = world.resource(AutonomySystem)
        self._brains = world.resource(Brains)
        self._places = world.resource(realm.Places)
        self._notoriety = world.resource(minds.Notoriety)
        self._relationships = world.resource(minds.Relationships)
        self._lookers: Counter[int] = Counter()
        self._lookers_until = 0
        self.events.subscribe_object(self)
        self.events.subscribe(realm.CombatEndEvent, lambda event: self._interrupt(event.entity_id, "the fight ended"))
        self.events.subscribe(realm.EntityDeathEvent, lambda event: self._interrupt(event.entity_id, "it died"))
        self.events.subscribe(realm.SubduedEvent, lambda event: self._interrupt(event.captive_id, "it was seized"))

    def _interrupt(self, npc_id: str, reason: str) -> None:
        if brain := self._brains.of.get(npc_id):
            self._autonomy.executor.interrupt(brain, reason)

    def on_release(self, event: realm.ReleasedEvent) -> None:
        """A freed captive decides again. One that is not autonomous walks back to its post, or it would stay lost."""
        self._interrupt(event.captive_id, "it got free")
        npc = self.world.entities[event.captive_id]
        body = npc.try_peek(realm.NPCComponent)
        if body and not body.autonomous and body.workplace != event.room_id:
            npc.add(NavigationIntent(body.workplace))
        captor = self._places.players.get(event.room_id, {}).get(event.captor_id)
        if captor and (brain := self._brains.of.get(npc.id)):
            self._size_up(brain, captor, stands_out=True)

    def on_waking(self, event: realm.SleepEvent) -> None:
        """One who is woken stays up a while, for whoever woke it."""
        brain = self._brains.of.get(event.entity_id)
        if brain and brain.action and brain.action.name == "sleep" and not event.asleep:
            self.world.resource(NavigationSystem).linger(brain.entity)

    def _onlookers(self, room_id: str) -> Iterator[Brain]:
        for body in list(islice(self._places.bodies_in(room_id), COMPANY)):
            brain = self._brains.of.get(body.id)
            if brain and realm.is_awake(body) and brain.nature.is_person and not is_outlaw(body):
                yield brain

    def on_enter(self, event: realm.RoomEnterEvent) -> None:
        if event.direction is None:
            self._interrupt(event.entity_id, "it found itself somewhere else")
        player = self.world.having(realm.PLAYER).get(event.entity_id)
        if player and realm.room_id_of(player) == event.room_id and realm.INVISIBLE not in player.tags:
            stands_out = self._stands_out(player)
            for body in list(islice(self._places.bodies_in(event.room_id), COMPANY)):
                if brain := self._brains.of.get(body.id):
                    self._autonomy.hurry(brain)
                    self._size_up(brain, player, stands_out)

    def on_action(self, event: NPCActionEvent) -> None:
        """An NPC that has come to do something takes in the players who are there."""
        players = self._places.players.get(event.room_id)
        if not players or event.action in (*URGES, "sleep"):
            return
        brain = self._brains.of.get(event.npc_id)
        for player in list(islice(players.values(), COMPANY)):
            if brain and realm.INVISIBLE not in player.tags:
                self._size_up(brain, player, self._stands_out(player))

    def _stands_out(self, player: Entity) -> bool:
        """Whether anybody at all might take against them. Otherwise only those who dislike them need think."""
        return realm.seen_id(player) != player.id or bool(self._notoriety.of(player.id).infamy)

    def _size_up(self, brain: Brain, player: Entity, stands_out: bool) -> None:
        world = self.world
        npc = brain.entity
        is_suspect = stands_out or self._relationships.friendliness(npc.id, player.id) < 0
        if not is_suspect or player.has(realm.ConfinedComponent):
            return
        nature = brain.nature
        if not nature.is_person or is_outlaw(npc) or not realm.is_awake(npc):
            return
        opinion = minds.opinion(world, npc.id, player.id)
        if opinion.regard > GRUDGE and not opinion.flees and not opinion.calls_guard:
            return
        if nature.is_guard or not BOLD.isdisjoint(nature.tags):
            self._have_it_out(npc, player)
        elif opinion.flees:
            urge(world, npc, "flee", player.id)
        if opinion.raises_alarm and not nature.is_guard:
            urge(world, npc, "call_for_help", player.id)

    def _have_it_out(self, npc: Entity, player: Entity) -> None:
        """A player is taken to task for a thing once in a few days, and by one neighbour at a time."""
        if not self._aired.is_ready(player.id):
            return
        matter = (player.id, npc.id)
        if wrong := minds.grievance(self.world, npc.id, realm.seen_id(player, npc)):
            matter = (player.id, wrong.claim.predicate + wrong.claim.victim)
        if self._aired.is_ready(matter) and urge(self.world, npc, "confront", player.id):
            self._aired.start(matter, SAME_SCOLDING_GAP)
            self._aired.start(player.id, SCOLDING_GAP)

    def on_fight(self, event: realm.CombatStartEvent) -> None:
        world = self.world
        self._interrupt(event.target_id, "it was attacked")
        attacker = world.entities.get(event.attacker_id)
        target = world.entities.get(event.target_id)
        if attacker is None or target is None:
            return
        unsettle(world, target, 0.4)
        cattle = realm.kind_of(target) is Kind.ANIMAL and is_outlaw(attacker)
        if not cattle and not is_assailant(world, attacker):
            return
        called = realm.kind_of(target) is Kind.VILLAGER and urge(world, target, "call_for_help", attacker.id)
        if "cowardly" in target.tags:
            urge(world, target, "flee", attacker.id)
        for brain in self._onlookers(event.room_id):
            npc = brain.entity
            if npc is attacker or npc is target:
                continue
            unsettle(world, npc, 0.2)
            if not cattle and brain.nature.is_guard:
                called = True  # it steps in at once: see `guarding`
            elif not cattle and "brave" in npc.tags:
                urge(world, npc, "rescue", attacker.id)
            else:
                called = called or urge(world, npc, "call_for_help", attacker.id)
                if "cowardly" in npc.tags:
                    urge(world, npc, "flee", attacker.id)

    def on_blow(self, event: realm.BlowEvent) -> None:
        brain = self._brains.of.get(event.target_id)
        health = brain and brain.entity.try_peek(realm.HealthComponent)
        hurt = health and 0 < health.current < health.maximum * BADLY_HURT
        if brain and hurt and brain.nature.is_person and "brave" not in brain.entity.tags:
            urge(self.world, brain.entity, "flee", event.attacker_id)

    def on_theft(self, event: realm.TheftEvent) -> None:
        thief = self.world.entities.get(event.thief_id)
        called = False
        dangerous = thief is not None and is_outlaw(thief)
        for brain in filter(None, map(self._brains.of.get, event.witness_ids[:COMPANY])):
            npc = brain.entity
            if not brain.nature.is_person or is_outlaw(npc):
                continue
            timid = "cowardly" in npc.tags or (dangerous and BOLD.isdisjoint(npc.tags))
            if brain.nature.is_guard or (npc.id == event.victim_id and not timid):
                urge(self.world, npc, "confront", event.thief_id)
            elif timid and dangerous:
                urge(self.world, npc, "flee", event.thief_id)
            if not brain.nature.is_guard and (npc.id == event.victim_id or "dutiful" in npc.tags):
                called = called or urge(self.world, npc, "call_for_help", event.thief_id)

    def on_doubt(self, event: minds.LookWantedEvent) -> None:
        brain = self._brains.of.get(event.npc_id)
        if brain is None or event.room_id not in self.world.entities:
            return
        now = self.world.clock.tick
        nature = brain.nature
        if not nature.is_guard and INQUISITIVE.isdisjoint(nature.tags):
            return
        if now >= self._lookers_until:
            self._lookers = Counter()
            self._lookers_until = now + LOOKING_HOURS * TICKS_PER_HOUR
        if self._lookers[event.claim_id] < MOST_LOOKERS:
            self._lookers[event.claim_id] += 1
            pull = IDLE_CURIOSITY if nature.keeps_shop else CURIOSITY
            reason = "it wants to see for itself"
            suspect_id = event.suspect_id or None
            room_id = None if suspect_id else event.room_id
            mission = send(
                self.world,
                brain.entity,
                "investigate",
                room_id,
                suspect_id,
                reason=reason,
                pull=pull,
                hours=LOOKING_HOURS,
            )
            mission.claim_id = event.claim_id

    def on_memory(self, event: minds.MemoryFormedEvent) -> None:
        if brain := self._brains.of.get(event.npc_id):
            brain.reflect_at = 0

    def on_memory_withdrawn(self, event: minds.MemoryWithdrawnEvent) -> None:
        brain = self._brains.of.get(event.npc_id)
        for goal in brain.goals.active_goals[:] if brain else ():
            if brain and goal.claim_id == event.claim_id:
                self._autonomy.lifecycle.fail(brain.entity, goal, "memory changed")
                self._brains.wake(brain, "a memory changed")
