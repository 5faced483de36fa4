"""Bounties: offered by an NPC who believes in a pattern of attacks, true or not, and then run as any quest is.

A giver pays once the work is done and it believes so. If it has that from anyone but a player, it also spreads the
word, so a deed that nobody saw can earn coin but no name.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from maid_server import minds, realm
from maid_server.authoring import Content
from maid_server.engine import Cooldowns, Entity, EntityRemovedEvent, Phase, System, World, template_id_of, to_ticks
from maid_server.engine.text import Tone, bare, counted, paint
from maid_server.minds import Claim
from maid_server.story import talk
from maid_server.story.quests import plans, progress, records
from maid_server.story.quests.records import Bounty, QuestBoardComponent, QuestLogComponent, Undertaking
from maid_server.story.quests.specs import QuestSpec, quest_table
from maid_server.view import Audience, notify

GOSSIP_CONFIDENCE_CAP: Final = 0.9
"""The most that a quest's rumours start at."""
REVIEW_TICKS: Final = to_ticks(10)
PITCH_GAP: Final = to_ticks(2 * 3600)
CANDIDATES: Final = 50
"""How many of a concept's holders may be its giver. The earliest are those nearest to the trouble."""
MOST_ADDRESSED: Final = 20


class Stake(NamedTuple):
    """Why an NPC cares about some trouble. Stakes compare in this order."""

    harmed: bool
    on_duty: bool
    witnessed: bool


class BountySystem(System):
    name = "bounties"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._content = world.resource(Content)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._places = world.resource(realm.Places)
        self._pitches = Cooldowns(world.clock)
        self._grievances: dict[int, str] = {}
        """The live concepts that some rule wants, by claim id."""
        self.events.subscribe(minds.ConceptEvent, self._on_concept)
        self.events.subscribe(EntityRemovedEvent, self._on_removed)
        world.resource(progress.QuestSystem).on_finish.append(self._settle)

    def _rules_for(self, concept: str) -> list[QuestSpec]:
        return [quest for quest in quest_table(self.world).values() if not quest.steps and quest.concept == concept]

    def _offers(self) -> list[Bounty]:
        return list(self.world.peek_state(QuestBoardComponent).offers.values())

    def start(self) -> None:
        concepts = self._content.table("concepts", minds.ConceptSpec)
        wanted = {concept.predicate: key for key, concept in concepts.items() if self._rules_for(key)}
        for claim in self._knowledge.claims.all():
            if claim.predicate in wanted:
                self._grievances[claim.id] = wanted[claim.predicate]

    def update(self) -> Iterator[None]:
        if self.world.clock.tick % progress.TESTING_TICKS == 0:
            for bounty in self._offers():
                self._pitch(bounty)
        if self.world.clock.tick % REVIEW_TICKS:
            return
        for bounty in self._offers():
            belief = self._knowledge.mind(bounty.giver_id).belief(bounty.claim_id)
            if belief is None or belief.claim.expired:
                self._close(bounty)
        for claim_id, concept in list(self._grievances.items()):
            claim = self._knowledge.claims.get(claim_id)
            if claim is None or claim.expired:
                del self._grievances[claim_id]
            else:
                self._consider(claim, concept)
                yield

    def _on_concept(self, event: minds.ConceptEvent) -> None:
        if not self._rules_for(event.concept):
            return
        if event.stance == minds.Stance.ACCEPTED:
            self._grievances[event.claim_id] = event.concept
        elif event.stance == minds.Stance.REJECTED:
            for bounty in self._in_play():
                if (bounty.giver_id, bounty.claim_id) == (event.npc_id, event.claim_id):
                    self._call_off(bounty, f"{minds.name_for(self.world, event.npc_id)} no longer believes the story")

    def _on_removed(self, event: EntityRemovedEvent) -> None:
        """If the giver or foe is only set aside, those who have taken the bounty keep it, on hold."""
        foe = template_id_of(event.entity_id)
        if foe not in self.world.peek_state(QuestBoardComponent).parties:
            return
        for bounty in self._in_play():
            if bounty.giver_id == event.entity_id or (bounty.foe == foe and not self._content.placed(foe)):
                self._close(bounty)
                if not event.set_aside:
                    self._call_off(bounty, "it can no longer be done")

    # Making an offer

    def _consider(self, claim: Claim, concept: str) -> None:
        """Have whoever cares most make an offer, if there is none and the trouble is not already paid for."""
        board = self.world.peek_state(QuestBoardComponent)
        foe = template_id_of(claim.subject)
        rules = [rule for rule in self._rules_for(concept) if rule.foe in (foe, None)]
        if foe in board.offers or not rules:
            return
        story = self._story(claim)
        foes = [each for each in self._content.placed(foe) if each.has(realm.NPCComponent)]
        if not foes or (foe in board.settled and max(part.tick for part in story) <= board.settled[foe]):
            return
        rule = max(rules, key=lambda each: each.foe is not None)
        holders = self.world.existing(self._knowledge.claims.holders(claim, CANDIDATES))
        npcs = [each for each in holders if each.has(realm.NPCComponent) and realm.room_id_of(each)]
        believers = [npc for npc in npcs if self._knowledge.confidence(npc.id, claim) >= minds.ACCEPTED]
        stakes = {npc: self._stake(npc, story, rule) for npc in believers if npc not in foes}
        giver = max(stakes, key=stakes.__getitem__, default=None)
        if giver is not None and any(stakes[giver]):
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
            witnessed=any(belief.witnessed_by(npc.id) for belief in recalled),
        )

    def _offer(self, giver: Entity, claim: Claim, rule: QuestSpec, foes: list[Entity]) -> None:
        foe = foes[0]
        kills = min(rule.kills, len(foes))
        name = minds.in_sentence(realm.the_real(foe) if len(foes) == 1 else realm.own_name(foe))
        if kills > 1:
            name = counted(kills, bare(name))
        health = foe.peek_or_blank(realm.HealthComponent).maximum
        rumour = self._start_rumour(giver.id, giver.id, "offers_reward", claim.subject)
        board = self.world.state(QuestBoardComponent)
        board.count += 1
        bounty = Bounty(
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
        board.offers[bounty.foe] = bounty
        board.parties |= dict.fromkeys((template_id_of(giver.id), bounty.foe))
        giver.mark_lasting()
        news = f"Word goes out that {realm.the_real(giver)} wants someone to {bounty.task}. Type 'errands'."
        for room_id in self._places.players:
            if not self.world.resource(realm.Ambience).is_hushed(room_id):
                self.world.resource(Audience).tell_room(room_id, paint(news, Tone.GOOD))

    def _start_rumour(self, npc_id: str, subject: str, predicate: str, object: str, other: str = "") -> Claim:
        claim = self._knowledge.drafts.deed(subject, predicate, object, other)
        self._knowledge.witness(npc_id, claim, GOSSIP_CONFIDENCE_CAP)
        return claim

    def _pitch(self, bounty: Bounty) -> None:
        """Put it to each idle player who is with the giver, once in two game days, and not at a trial or a funeral."""
        world = self.world
        giver = world.entities[bounty.giver_id]
        room_id = realm.room_id_of(giver) or ""
        if not progress.can_attend(giver) or world.resource(realm.Ambience).is_hushed(room_id):
            return
        for player in islice(reversed(self._places.players.get(room_id, {}).values()), MOST_ADDRESSED):
            is_free = progress.can_attend(player) and realm.is_at_liberty(player)
            is_idle = is_free and not records.undertakings_of(player)
            could_take = is_idle and bounty in records.offers_to(world, player)
            is_due = could_take and self._pitches.take((player.id, giver.id), PITCH_GAP)
            if is_due and not minds.opinion(world, giver.id, realm.seen_id(player, giver)).refuses:
                reward = counted(plans.reward_for(world, player, bounty.coins), "coin")
                talk.say(world, giver, "quest_offer", player, private=True, task=bounty.task, reward=reward)

    # Ending one

    def _close(self, bounty: Bounty) -> None:
        """End an offer, if it stands. Its giver takes back the word that it put about."""
        if bounty not in self._offers():
            return
        del self.world.state(QuestBoardComponent).offers[bounty.foe]
        rumour = self._knowledge.claims.get(bounty.rumour_id)
        if rumour is not None and bounty.giver_id in self._knowledge.claims.holders(rumour):
            self._knowledge.witness(bounty.giver_id, rumour, -GOSSIP_CONFIDENCE_CAP)

    def _in_play(self) -> list[Bounty]:
        taken = [hunt for player in self.world.query(QuestLogComponent) for hunt in records.hunts_of(player)]
        return list(dict.fromkeys([*self._offers(), *taken]))

    def _call_off(self, bounty: Bounty, reason: str) -> None:
        self._close(bounty)
        for player in self.world.query(QuestLogComponent):
            for hunt in [each for each in records.log_of(player).begun if each.bounty == bounty]:
                progress.drop(player, hunt)
                notify(self.world, player.id, f"Your errand to {bounty.task} is called off: {reason}.", Tone.DANGER)

    def _settle(self, player: Entity, undertaking: Undertaking) -> None:
        bounty = undertaking.bounty
        if bounty is None:
            return
        self.world.state(QuestBoardComponent).settled[bounty.foe] = self.world.clock.tick
        self._close(bounty)
        slayers = (player.id, *undertaking.slayers.get(bounty.foe, ()))

        def is_proof(claim: Claim) -> bool:
            is_slaying = claim.predicate == plans.SLAYING and template_id_of(claim.object) == bounty.foe
            return is_slaying and claim.subject in slayers and claim.tick >= undertaking.scope.began

        proofs = self._knowledge.mind(bounty.giver_id).recalled(is_proof)
        witnesses = [origin.id for belief in proofs for origin in belief.origins if origin.weight > 0]
        if not all(map(minds.is_player_id, witnesses)):
            self._start_rumour(bounty.giver_id, player.id, "earned_reward", bounty.giver_id, proofs[-1].claim.object)
