"""Taking a quest, finishing it and being paid.

A giver pays once the work is done and it believes so. If it has that from anyone but a player, it also spreads the
word, so a deed that nobody saw can earn coin but no name.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Final

from maid_server import minds, realm
from maid_server.authoring import Content, ContentChangedEvent
from maid_server.engine import Entity, Event, Phase, Refusal, System, World, to_ticks
from maid_server.engine.text import capital, counted
from maid_server.minds.store.claims import is_player_id, template_id_of
from maid_server.story import talk
from maid_server.story.quests.offering import close_offer, start_rumour
from maid_server.story.quests.records import (
    Hunt,
    Quest,
    QuestBoardComponent,
    QuestLogComponent,
    WaitingHuntsComponent,
    end_hunt,
    hunts_of,
    offers_to,
)
from maid_server.story.standing import Ranks
from maid_server.story.talk.recent import Recent

MOST_HUNTS: Final = 5
MEETING_TICKS: Final = to_ticks(1)
NAGGING_GAP: Final = to_ticks(600)
MOST_ADDRESSED: Final = 20
SLAYING: Final = "defeated"


@dataclass(slots=True)
class QuestAcceptedEvent(Event):
    player_id: str
    number: int


@dataclass(slots=True)
class QuestProgressEvent(Event):
    """A foe of the player's quest has fallen."""

    player_id: str
    number: int
    witnessed: bool


@dataclass(slots=True)
class QuestPaidEvent(Event):
    player_id: str
    number: int
    giver_id: str
    coins: int
    item_ids: tuple[str, ...]


def reward_for(world: World, player: Entity, quest: Quest) -> int:
    return round(quest.coins * (1 + world.resource(Ranks).perks(player).bounty))


def accept(world: World, player: Entity, quest: Quest) -> None:
    """Take a quest from its giver, who is glad to be woken for it."""
    giver = world.entities[quest.giver_id]
    realm.beside(player, giver)
    if quest not in offers_to(world, player):
        raise Refusal("That is not on offer to you.")
    if len(hunts_of(player)) >= MOST_HUNTS:
        raise Refusal(f"You can have {MOST_HUNTS} quests at once. Finish one, or 'abandon' it.")
    if giver.has(realm.SubduedComponent):
        raise Refusal(capital(f"{realm.the(giver)} is in no state to strike a bargain."))
    realm.wake(world, giver)
    talk.check_willing(world, giver, player)
    (player.try_get(QuestLogComponent) or player.add(QuestLogComponent())).hunts.append(Hunt(quest, world.clock.tick))
    if (belief := world.resource(minds.KnowledgeManager).mind(giver.id).belief(quest.claim_id)) is not None:
        talk.state(world, giver, belief, player)
    talk.say(world, giver, "quest_accepted", player, private=True, foe=quest.foe_name)
    world.events.emit(QuestAcceptedEvent(player.id, quest.number))


class HuntingSystem(System):
    """Counts kills, and has givers speak up to the players who come by: to offer, to doubt or to pay."""

    name = "quests"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._places = world.resource(realm.Places)
        self._owed: dict[str, Entity] = {}
        self._quiet_until: Recent[tuple[str, int, str], int] = Recent()
        self.events.subscribe(realm.EntityDeathEvent, self._on_death)
        self.events.subscribe(ContentChangedEvent, self._resume_hunts)

    def start(self) -> None:
        self._owed.update(self.world.having(QuestLogComponent))

    def update(self) -> Iterator[None]:
        if self.world.clock.tick % MEETING_TICKS or not self._places.players:
            return
        for player in list(self._owed.values()):
            finished = [hunt for hunt in hunts_of(player) if hunt.done]
            if not finished:
                del self._owed[player.id]
            for hunt in finished:
                if self._face_to_face(giver := self.world.entities[hunt.quest.giver_id], player):
                    self._settle(giver, player, hunt)
            yield
        for quest in list(self.world.peek_state(QuestBoardComponent).offers.values()):
            self._pitch(quest)

    def _resume_hunts(self, event: ContentChangedEvent) -> None:
        content = self.world.resource(Content)
        for player in list(self.world.having(WaitingHuntsComponent).values()):
            waiting = player.peek(WaitingHuntsComponent).hunts
            for hunt in waiting[:]:
                if hunt.quest.giver_id in self.world.entities and content.placed(hunt.quest.foe):
                    player.get(WaitingHuntsComponent).hunts.remove(hunt)
                    log = player.try_get(QuestLogComponent) or player.add(QuestLogComponent())
                    log.hunts.append(hunt)
                    self._owed[player.id] = player
            if not waiting:
                player.remove(WaitingHuntsComponent)

    def _on_death(self, event: realm.EntityDeathEvent) -> None:
        """A player's kill counts for every hunter who is there, and an NPC's for those who were in the fight."""
        if event.killer_id is None:
            return
        for player in list(self._places.players_in(event.room_id)):
            fight = player.try_peek(realm.FightingComponent)
            took_part = is_player_id(event.killer_id) or (fight is not None and fight.opponent_id == event.entity_id)
            for hunt in hunts_of(player) if took_part else ():
                if hunt.quest.foe == template_id_of(event.entity_id) and not hunt.done:
                    hunt.slayers.append(event.killer_id)
                    player.mark(QuestLogComponent)
                    self._owed[player.id] = player
                    deeds = self._knowledge.claims.alike(event.killer_id, SLAYING, event.entity_id)
                    witnessed = bool(deeds) and not all(map(is_player_id, self._knowledge.claims.holders(deeds[0])))
                    self.events.emit(QuestProgressEvent(player.id, hunt.quest.number, witnessed))

    def _pitch(self, quest: Quest) -> None:
        world, giver = self.world, self.world.entities[quest.giver_id]
        for player in islice(
            reversed(self._places.players.get(realm.room_id_of(giver) or "", {}).values()), MOST_ADDRESSED
        ):
            open_to = realm.is_awake(giver) and self._face_to_face(giver, player) and quest in offers_to(world, player)
            if (
                open_to
                and self._may_say("offer", quest, player)
                and not minds.opinion(world, giver.id, player.id).refuses
            ):
                reward = counted(reward_for(world, player, quest), "coin")
                talk.say(world, giver, "quest_offer", player, private=True, task=quest.task, reward=reward)

    def _settle(self, giver: Entity, player: Entity, hunt: Hunt) -> None:
        world, quest, mind = self.world, hunt.quest, self._knowledge.mind(giver.id)
        proofs = [
            belief
            for belief in mind.recalled(lambda claim: claim.predicate == SLAYING)
            if template_id_of((claim := belief.claim).object) == quest.foe
            and claim.subject in (player.id, *hunt.slayers)
            and claim.tick >= hunt.taken
        ]
        if not any(belief.confidence >= minds.ACCEPTED for belief in proofs):
            if self._may_say("doubt", quest, player):
                realm.wake(world, giver)
                talk.say(world, giver, "quest_doubted", player, private=True, foe=quest.foe_name)
            return
        realm.wake(world, giver)
        end_hunt(player, hunt)
        coins = reward_for(world, player, quest)
        realm.earn(player, coins)
        known = world.resource(Content).table("items", realm.ItemSpec)
        items = tuple(realm.make_item(world, template, player).id for template in quest.items if template in known)
        world.state(QuestBoardComponent).settled[quest.foe] = world.clock.tick
        close_offer(world, quest)
        if any(origin.weight > 0 and not is_player_id(origin.id) for belief in proofs for origin in belief.origins):
            start_rumour(world, giver, player.id, "earned_reward", giver.id, proofs[-1].claim.object)
        talk.say(world, giver, "quest_paid", player, foe=quest.foe_name)
        self.events.emit(QuestPaidEvent(player.id, quest.number, giver.id, coins, items))

    @staticmethod
    def _face_to_face(giver: Entity, player: Entity) -> bool:
        busy = any(
            body.has(kind) for body in (giver, player) for kind in (realm.FightingComponent, realm.SubduedComponent)
        )
        together = realm.is_awake(player) and realm.room_id_of(player) == realm.room_id_of(giver)
        return together and not busy and realm.INVISIBLE not in player.tags

    def _may_say(self, what: str, quest: Quest, player: Entity) -> bool:
        key, now = (what, quest.number, player.id), self.world.clock.tick
        if (self._quiet_until.get(key) or 0) > now:
            return False
        self._quiet_until.put(key, now + NAGGING_GAP)
        return True
