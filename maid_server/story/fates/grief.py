"""Grief and worry. They follow from what a villager believes, so a lie can break a heart."""

from typing import Final

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Cooldowns, Entity, System, World
from maid_server.story import talk
from maid_server.story.fates.specs import fates_spec
from maid_server.story.reading import Act, Intent

ASKING_AFTER: Final = (Intent.WHERE, Intent.HOME, Intent.WHO_IS)
MOST_FRIENDS: Final = 6
CONSIDERED: Final = 6
PAUSE: Final = 6
QUIET_TICKS: Final = TICKS_PER_HOUR
"""Until a villager speaks of it again."""
WORRY_TICKS: Final = 4 * TICKS_PER_HOUR
"""How long the hurt are spoken of as lying abed: none is up sooner."""


def dear_to(world: World, npc: Entity) -> list[str]:
    """Its family, and then its friends."""
    friends = world.resource(minds.Relationships).friends(npc.id)[:MOST_FRIENDS]
    return list(dict.fromkeys([*minds.kin_of(world, npc.id), *friends]))


def fall_believed(world: World, believer: Entity, person_id: str, since: int = 0) -> minds.Claim | None:
    """The latest news that a villager accepts of somebody's death or wounding."""
    mind = world.resource(minds.KnowledgeManager).mind(believer.id)
    beliefs = mind.held(lambda claim: talk.fallen_in(claim) == person_id and claim.last >= since)
    accepted = [belief.claim for belief in beliefs if belief.confidence >= minds.ACCEPTED]
    return max(accepted, key=lambda claim: claim.tick, default=None)


def lament(world: World, npc: Entity, lost: Entity, occasion: str) -> None:
    """Say a line for an occasion that has one form for family and another for friends."""
    tie = minds.kin_of(world, npc.id).get(lost.id)
    if tie:
        talk.say(world, npc, f"{occasion}_kin", name=realm.the_real(lost), kin=tie)
    else:
        talk.say(world, npc, f"{occasion}_friend", name=realm.the_real(lost))


def answer_for_the_fallen(answering: talk.Answering, act: Act) -> bool:
    """Nobody gives directions to one whom they believe dead, or asks after them as if nothing had happened."""
    world = answering.world
    if act.intent not in ASKING_AFTER or not fates_spec(world).left_for_dead:
        return False
    person = answering.person(act.about)
    if person is None or not person.has(realm.NPCComponent):
        return False
    claim = fall_believed(world, answering.npc, person.id)
    if claim is None or claim.subject == answering.npc.id:
        return False
    if realm.room_id_of(person) == realm.room_id_of(answering.npc):
        return False
    if claim.predicate in minds.DEATHS:
        answering.add("asked_for_the_dead", name=answering.name(person.id))
    elif world.clock.tick - claim.tick < WORRY_TICKS:
        home = minds.name_for(world, person.peek(realm.NPCComponent).home)
        answering.add("asked_for_the_hurt", name=answering.name(person.id), place=home)
    else:
        return False
    answering.tell(answering.mind.held(lambda each: each.id == claim.id))
    return True


class GriefSystem(System):
    """Gives it a voice where a player can hear: as the news strikes, when they come in, and when they talk."""

    name = "grief"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._places = world.resource(realm.Places)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._cooldowns = Cooldowns(world.clock)
        self.events.subscribe_object(self)

    def on_news(self, event: minds.MemoryFormedEvent) -> None:
        npc = self.world.entities[event.npc_id]
        claim = self._knowledge.claims.get(event.claim_id)
        if claim is None or claim.predicate not in minds.DEATHS or realm.room_id_of(npc) not in self._places.players:
            return
        versions = self._knowledge.mind(npc.id).held(lambda each: talk.fallen_in(each) == talk.fallen_in(claim))
        deaths = [belief for belief in versions if belief.claim.predicate in minds.DEATHS]
        if sum(1 for belief in deaths if belief.confidence >= minds.ACCEPTED) <= 1:
            self._cooldowns.start(npc.id, 0)
            self.world.timers.after(1, self._speak, [npc], talk.fallen_in(claim))

    def on_enter(self, event: realm.RoomEnterEvent) -> None:
        if event.entity_id in self._places.players.get(event.room_id, ()):
            self.world.timers.after(PAUSE, self._speak, talk.onlookers(self.world, event.room_id, CONSIDERED))

    def on_reply(self, event: talk.NPCRepliedEvent) -> None:
        self.world.timers.after(PAUSE, self._speak, [self.world.entities[event.npc_id]])

    def _speak(self, npcs: list[Entity], just_heard_of: str = "") -> None:
        if not fates_spec(self.world).left_for_dead:
            return
        for npc in npcs:
            is_heard = npc.world is not None and realm.room_id_of(npc) in self._places.players
            if not is_heard or not talk.is_free(npc) or not self._cooldowns.is_ready(npc.id):
                continue
            if self._speak_of_a_loss(npc, just_heard_of):
                self._cooldowns.start(npc.id, QUIET_TICKS)
                return

    def _speak_of_a_loss(self, npc: Entity, just_heard_of: str) -> bool:
        falls = self._knowledge.mind(npc.id).held(lambda claim: claim.predicate in minds.FALLS)
        for belief in reversed(list(falls)):
            claim = belief.claim
            lost = self.world.having(realm.NPCComponent).get(talk.fallen_in(claim))
            if lost is None or belief.confidence < minds.ACCEPTED or claim.subject == npc.id:
                continue
            if lost.id not in dear_to(self.world, npc) or realm.room_id_of(lost) == realm.room_id_of(npc):
                continue
            if claim.predicate in minds.DEATHS:
                lament(self.world, npc, lost, "shock" if lost.id == just_heard_of else "grief")
                return True
            if self.world.clock.tick - claim.tick < WORRY_TICKS:
                lament(self.world, npc, lost, "worry")
                return True
        return False
