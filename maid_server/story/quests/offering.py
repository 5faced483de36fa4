"""Making and withdrawing offers. A bounty rests on what its giver believes, true or not."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from maid_server import minds, realm
from maid_server.authoring import Content, ContentChangedEvent
from maid_server.engine import Entity, EntityRemovedEvent, Phase, System, World, template_id_of, to_ticks
from maid_server.engine.text import Tone, bare, counted, paint
from maid_server.minds import Claim
from maid_server.story.quests.progress import QuestSystem
from maid_server.story.quests.records import (
    Bounty,
    QuestBoardComponent,
    QuestLogComponent,
    edit_log,
    hunts_of,
    log_of,
    undertakings_of,
)
from maid_server.story.quests.specs import QuestSpec
from maid_server.view import Audience, notify

GOSSIP_CONFIDENCE_CAP: Final = 0.9
"""The most that a quest's rumours start at."""
REVIEW_TICKS: Final = to_ticks(10)
CANDIDATES: Final = 50
"""How many of a concept's holders may be its giver. The earliest are those nearest to the trouble."""


class Stake(NamedTuple):
    """Why an NPC cares about some trouble. Stakes compare in this order."""

    harmed: bool
    on_duty: bool
    witnessed: bool


def start_rumour(world: World, npc: Entity, subject: str, predicate: str, object: str, other: str = "") -> Claim:
    knowledge = world.resource(minds.KnowledgeManager)
    claim = knowledge.drafts.deed(subject, predicate, object, other)
    knowledge.witness(npc.id, claim, GOSSIP_CONFIDENCE_CAP)
    return claim


def close_offer(world: World, quest: Bounty) -> None:
    """End an offer, if it stands. Its giver takes back the word that it put about."""
    if world.peek_state(QuestBoardComponent).offers.get(quest.foe) != quest:
        return
    del world.state(QuestBoardComponent).offers[quest.foe]
    knowledge = world.resource(minds.KnowledgeManager)
    rumour = knowledge.claims.get(quest.rumour_id)
    if rumour is not None and quest.giver_id in knowledge.claims.holders(rumour):
        knowledge.witness(quest.giver_id, rumour, -GOSSIP_CONFIDENCE_CAP)


class OfferingSystem(System):
    name = "quest offers"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._content = world.resource(Content)
        self._quests = self._content.table("quests", QuestSpec)
        self._concepts = self._content.table("concepts", minds.ConceptSpec)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._grievances: dict[int, str] = {}
        """The live concepts that some rule wants, by claim id."""
        self.events.subscribe(minds.ConceptEvent, self._on_concept)
        self.events.subscribe(EntityRemovedEvent, self._on_removed)
        self.events.subscribe(ContentChangedEvent, self._resume_hunts)

    def _rules(self) -> list[QuestSpec]:
        return [quest for quest in self._quests.values() if not quest.steps]

    def start(self) -> None:
        wanted = {self._concepts[rule.concept].predicate: rule.concept for rule in self._rules()}
        for claim in self._knowledge.claims.all():
            if claim.predicate in wanted:
                self._grievances[claim.id] = wanted[claim.predicate]

    def update(self) -> Iterator[None]:
        if self.world.clock.tick % REVIEW_TICKS:
            return
        for quest in list(self.world.peek_state(QuestBoardComponent).offers.values()):
            belief = self._knowledge.mind(quest.giver_id).belief(quest.claim_id)
            if belief is None or belief.claim.expired:
                close_offer(self.world, quest)
        for claim_id, concept in list(self._grievances.items()):
            claim = self._knowledge.claims.get(claim_id)
            if claim is None or claim.expired:
                del self._grievances[claim_id]
            else:
                self._consider(claim, concept)
                yield

    def _on_concept(self, event: minds.ConceptEvent) -> None:
        if not any(rule.concept == event.concept for rule in self._rules()):
            return
        if event.stance == minds.Stance.ACCEPTED:
            self._grievances[event.claim_id] = event.concept
        elif event.stance == minds.Stance.REJECTED:
            for quest in self._in_play():
                if (quest.giver_id, quest.claim_id) == (event.npc_id, event.claim_id):
                    self._withdraw(quest, f"{minds.name_for(self.world, quest.giver_id)} no longer believes the story")

    def _on_removed(self, event: EntityRemovedEvent) -> None:
        foe = template_id_of(event.entity_id)
        if foe not in self.world.peek_state(QuestBoardComponent).parties:
            return
        for quest in self._in_play():
            if quest.giver_id == event.entity_id or (quest.foe == foe and not self._content.placed(foe)):
                self._withdraw(quest, "it can no longer be done", may_resume=event.set_aside)

    def _in_play(self) -> list[Bounty]:
        taken = [hunt for player in self.world.having(QuestLogComponent).values() for hunt in hunts_of(player)]
        return list(dict.fromkeys([*self.world.peek_state(QuestBoardComponent).offers.values(), *taken]))

    def _withdraw(self, quest: Bounty, reason: str, may_resume: bool = False) -> None:
        close_offer(self.world, quest)
        for player in list(self.world.having(QuestLogComponent).values()):
            for hunt in [each for each in undertakings_of(player) if each.bounty == quest]:
                log = edit_log(player)
                hunt.paused = True
                if not may_resume:
                    log.begun.remove(hunt)
                notify(self.world, player.id, f"Your quest to {quest.task} is called off: {reason}.", Tone.DANGER)

    def _resume_hunts(self, event: ContentChangedEvent) -> None:
        """Those whose giver or foe was set aside go on when that is back."""
        for player in self.world.having(QuestLogComponent).values():
            for hunt in log_of(player).begun:
                is_waiting = hunt.paused and hunt.giver_id in self.world.entities
                if is_waiting and hunt.bounty is not None and self._content.placed(hunt.bounty.foe):
                    edit_log(player)
                    hunt.paused = False
                    self.world.resource(QuestSystem).watch(player)

    def _consider(self, claim: Claim, concept: str) -> None:
        """Have whoever cares most make an offer, if there is none and the trouble is not already paid for."""
        board = self.world.peek_state(QuestBoardComponent)
        foe = template_id_of(claim.subject)
        rules = [rule for rule in self._rules() if rule.concept == concept and rule.foe in (foe, None)]
        if foe in board.offers or not rules:
            return
        story = self._story(claim)
        foes = [each for each in self._content.placed(foe) if each.has(realm.NPCComponent)]
        if not foes or (foe in board.settled and max(part.tick for part in story) <= board.settled[foe]):
            return
        rule = max(rules, key=lambda each: each.foe is not None)
        believers = [
            npc
            for holder_id in self._knowledge.claims.holders(claim, CANDIDATES)
            if (npc := self.world.entities[holder_id]).has(realm.NPCComponent)
            and npc not in foes
            and realm.room_id_of(npc)
            and self._knowledge.confidence(holder_id, claim) >= minds.ACCEPTED
        ]
        giver = max(believers, key=lambda npc: self._stake(npc, story, rule), default=None)
        if giver is not None and any(self._stake(giver, story, rule)):
            self._offer(giver, claim, rule, foes)

    def _story(self, claim: Claim) -> list[Claim]:
        """A concept, its parts, and theirs."""
        story = [claim]
        for each in story:
            story += [part for part in map(self._knowledge.claims.get, each.grounds) if part and part not in story]
        return story

    def _stake(self, npc: Entity, story: list[Claim], rule: QuestSpec) -> Stake:
        life = npc.peek(realm.NPCComponent)
        mind = self._knowledge.mind(npc.id)
        recalled = filter(None, (mind.recall(part.id) for part in story))
        return Stake(
            harmed=any(part.victim == npc.id or part.place in (life.home, life.workplace) for part in story),
            on_duty=not npc.tags.isdisjoint(rule.givers),
            witnessed=any((belief.first_hand(npc.id) or 0) > 0 for belief in recalled),
        )

    def _offer(self, giver: Entity, claim: Claim, rule: QuestSpec, foes: list[Entity]) -> None:
        foe = foes[0]
        kills = min(rule.kills, len(foes))
        name = minds.in_sentence(realm.the_real(foe) if len(foes) == 1 else realm.own_name(foe))
        if kills > 1:
            name = counted(kills, bare(name))
        health = foe.peek_or_blank(realm.HealthComponent).maximum
        rumour = start_rumour(self.world, giver, giver.id, "offers_reward", claim.subject)
        board = self.world.state(QuestBoardComponent)
        board.count += 1
        board.parties |= dict.fromkeys((template_id_of(giver.id), template_id_of(foe.id)))
        quest = board.offers[template_id_of(foe.id)] = Bounty(
            number=board.count,
            giver_id=giver.id,
            foe=template_id_of(foe.id),
            foe_name=name,
            task=rule.task.replace("{foe}", name),
            kills=kills,
            coins=rule.coins + round(rule.coins_per_health * health * kills),
            items=rule.items,
            place=claim.place,
            claim_id=claim.id,
            rumour_id=rumour.id,
        )
        giver.mark_lasting()
        news = f"Word goes out that {realm.the_real(giver)} wants someone to {quest.task}. Type 'quests'."
        audience = self.world.resource(Audience)
        for player_id in audience.screens:
            audience.tell(player_id, paint(news, Tone.GOOD))
