"""A gem's two lasting holds on a host: sustaining a memory against denial, and compelling it to go and gossip."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_HOUR, Component, Entity, Phase, Refusal, System, World, to_ticks
from maid_server.engine.text import Tone, capital, counted
from maid_server.minds import Belief, Claim
from maid_server.story.gems.hosts import HostComponent
from maid_server.story.gems.power import power_of, spend_power
from maid_server.story.gems.stones import GemsComponent, GemWorkedEvent, hosts_of
from maid_server.view import notify

SUSTAINING: Final = 1
"""Power for each memory, at once and then at each upkeep."""
COMPELLING: Final = 4
COMPELLED_HOURS: Final = 4
MOST_HEARERS: Final = 15
TELLING_TICKS: Final = to_ticks(2)
STAY_MINUTES: Final = 15
REASON: Final = "a gem compels it"
REACH: Final = 10
"""How many exits away a host looks for company."""
ROOMS_TRIED = 80
BODIES_TRIED = 40


def sustain(world: World, player: Entity, host: Entity, belief: Belief) -> bool:
    """Begin holding a memory against denial, or stop. Says whether it is now held."""
    held = (host.id, belief.claim.id)
    if held in player.peek(GemsComponent).sustained:
        _let_go(world, player, held)
        return False
    if not belief.first_hand(host.id):
        who = capital(realm.the_real(host))
        raise Refusal(f"{who} has that only by hearsay. You could 'plant' it as a memory first.")
    spend_power(world, player, SUSTAINING)
    player.get(GemsComponent).sustained.append(held)
    world.resource(minds.KnowledgeManager).sustain(host.id, belief.claim)
    host.mark_lasting()
    return True


def keep_sustaining(world: World, player: Entity) -> None:
    """Pay for each memory held. One is let go when it, its gem or the power is gone."""
    knowledge = world.resource(minds.KnowledgeManager)
    for host_id, claim_id in list(player.peek(GemsComponent).sustained):
        is_in_reach = world.entities.get(host_id) in hosts_of(world, player)
        belief = knowledge.mind(host_id).belief(claim_id) if is_in_reach else None
        if belief is not None and belief.sustained and power_of(world, player)[0] >= SUSTAINING:
            spend_power(world, player, SUSTAINING)
        else:
            _let_go(world, player, (host_id, claim_id))
            news = f"You can no longer sustain a memory in {minds.name_for(world, host_id)}."
            notify(world, player.id, news, Tone.MAGIC)


def _let_go(world: World, player: Entity, held: tuple[str, int]) -> None:
    player.get(GemsComponent).sustained.remove(held)
    knowledge = world.resource(minds.KnowledgeManager)
    host = world.entities.get(held[0])
    claim = knowledge.claims.get(held[1])
    if host is not None and claim is not None:
        knowledge.sustain(host.id, claim, on=False)
        host.mark_lasting()


class CompelledComponent(Component):
    owner_id: str
    claim_id: int
    until: int
    hearer_ids: list[str] = []


def compel(world: World, player: Entity, host: Entity, belief: Belief | None = None) -> Belief:
    """Send a host round telling one thing: by default what was last planted, or else its best news."""
    who = capital(realm.the_real(host))
    if host.has(realm.SubduedComponent):
        raise Refusal(f"{who} can go nowhere while held. 'release' them first.")
    belief = belief or _default_story(world, host)
    if belief is None:
        raise Refusal(f"{who} has nothing to tell. You could 'plant' something.")
    if belief.claim.expired or belief.claim.accused == host.id or not minds.professed(world, host.id, belief):
        raise Refusal(f"{who} cannot be made to tell that: it is too faint, too old, or to their own shame.")
    spend_power(world, player, COMPELLING)
    host.add(CompelledComponent(player.id, belief.claim.id, world.clock.tick + COMPELLED_HOURS * TICKS_PER_HOUR))
    world.events.emit(GemWorkedEvent(player.id, "compel"))
    return belief


def _default_story(world: World, host: Entity) -> Belief | None:
    mind = world.resource(minds.KnowledgeManager).mind(host.id)
    planted = filter(None, map(mind.belief, reversed(host.peek_or_blank(HostComponent).planted)))
    news = [each for each in minds.beliefs_about(world, host.id) if not (each.secret or each.claim.routine)]
    return next((each for each in (*planted, *news) if not each.idea), None)


class CompulsionSystem(System):
    """Each compelled host tells whoever is by, one at a time, and then moves on to where there are more."""

    name = "compulsion"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._compelled = world.having(CompelledComponent)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._places = world.resource(realm.Places)

    def update(self) -> Iterator[None]:
        for host in list(self._compelled.values()):
            urge = host.try_peek(CompelledComponent)
            if urge is not None and host.world and (urge.until - self.world.clock.tick) % TELLING_TICKS == 0:
                self._drive(host, urge)
                yield

    def _drive(self, host: Entity, urge: CompelledComponent) -> None:
        world = self.world
        room_id = realm.room_id_of(host)
        owner = world.entities.get(urge.owner_id)
        belief = self._knowledge.mind(host.id).belief(urge.claim_id)
        spent = world.clock.tick >= urge.until or len(urge.hearer_ids) >= MOST_HEARERS
        if spent or belief is None or room_id is None or owner is None or host not in hosts_of(world, owner):
            host.remove(CompelledComponent)
            hearers_told = counted(len(urge.hearer_ids), "person")
            news = f"The urge to talk leaves {minds.name_for(world, host.id)}, who told {hearers_told}."
            notify(world, urge.owner_id, news, Tone.MAGIC)
        elif host.has(realm.SubduedComponent) or host.has(realm.FightingComponent):
            return
        elif hearers := self._hearers(host, urge, belief.claim, room_id):
            realm.wake(world, host)
            host.get(CompelledComponent).hearer_ids.append(hearers[0].id)
            minds.tell(world, host.id, hearers[0].id, belief.claim)
        elif host.peek(realm.NPCComponent).autonomous:
            self._move_on(host, urge, belief.claim, room_id)

    def _move_on(self, host: Entity, urge: CompelledComponent, claim: Claim, room_id: str) -> None:
        missions = host.peek_or_blank(autonomy.MissionsComponent).missions
        if any(each.reason == REASON and self._hearers(host, urge, claim, each.room_id or "") for each in missions):
            return
        rooms = islice(realm.around(self.world, room_id, REACH), ROOMS_TRIED)
        worth = {room: len(self._hearers(host, urge, claim, room)) / (3 + distance) for room, distance in rooms}
        best = max(worth, key=worth.__getitem__)
        if worth[best]:
            hours = (urge.until - self.world.clock.tick) / TICKS_PER_HOUR
            autonomy.send(self.world, host, "move_to", best, reason=REASON, hours=hours, stay_minutes=STAY_MINUTES)

    def _hearers(self, host: Entity, urge: CompelledComponent, claim: Claim, room_id: str) -> list[Entity]:
        """Those in a room who have yet to be told. Whoever is named in the story is avoided."""
        passed = {host.id, *claim.characters, *urge.hearer_ids}
        bodies = islice(self._places.bodies_in(room_id), BODIES_TRIED)
        return [
            body for body in bodies if body.id not in passed and minds.is_npc_with_mind(body) and realm.is_awake(body)
        ]
