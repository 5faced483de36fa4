"""Taking a bounty, and what follows when it is paid.

A giver pays once the work is done and it believes so. If it has that from anyone but a player, it also spreads the
word, so a deed that nobody saw can earn coin but no name.
"""

from itertools import islice
from typing import Final

from maid_server import minds, realm
from maid_server.engine import Cooldowns, Entity, Phase, Refusal, System, World, template_id_of
from maid_server.engine.text import capital, counted
from maid_server.story import talk
from maid_server.story.quests import plans, progress
from maid_server.story.quests.offering import close_offer, start_rumour
from maid_server.story.quests.plans import SLAYING
from maid_server.story.quests.progress import REMINDER_GAP, TESTING_TICKS, QuestSystem
from maid_server.story.quests.records import (
    Bounty,
    QuestBoardComponent,
    Undertaking,
    as_undertaking,
    hunts_of,
    offers_to,
)

MOST_HUNTS: Final = 5
MOST_ADDRESSED: Final = 20


def accept(world: World, player: Entity, bounty: Bounty) -> None:
    """Take a bounty from its giver, who is glad to be woken for it."""
    giver = world.entities[bounty.giver_id]
    realm.beside(player, giver)
    if bounty not in offers_to(world, player):
        raise Refusal("That is not on offer to you.")
    if len(hunts_of(player)) >= MOST_HUNTS:
        raise Refusal(f"You can have {MOST_HUNTS} quests at once. Finish one, or 'abandon' it.")
    if giver.has(realm.SubduedComponent):
        raise Refusal(capital(f"{realm.the(giver)} is in no state to strike a bargain."))
    realm.wake(world, giver)
    talk.check_willing(world, giver, player)
    belief = world.resource(minds.KnowledgeManager).mind(giver.id).belief(bounty.claim_id)
    if belief is not None:
        talk.state(world, giver, belief, player)
    talk.say(world, giver, "quest_accepted", player, private=True, foe=bounty.foe_name)
    progress.begin(world, player, as_undertaking(bounty, world.clock.tick))


class HuntingSystem(System):
    """Has givers make their offers to the players who come by, and closes an offer once it is paid."""

    name = "bounties"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._places = world.resource(realm.Places)
        self._pitches = Cooldowns(world.clock)
        world.resource(QuestSystem).on_finish.append(self._settle)

    def update(self) -> None:
        if self._places.players and self.world.clock.tick % TESTING_TICKS == 0:
            for bounty in list(self.world.peek_state(QuestBoardComponent).offers.values()):
                self._pitch(bounty)

    def _pitch(self, bounty: Bounty) -> None:
        world = self.world
        giver = world.entities[bounty.giver_id]
        if not realm.is_awake(giver) or not progress.is_unhindered(giver):
            return
        room_id = realm.room_id_of(giver) or ""
        if world.resource(realm.Ambience).is_hushed(room_id):
            return
        players = self._places.players.get(room_id, {})
        for player in islice(reversed(players.values()), MOST_ADDRESSED):
            if (
                not progress.can_attend(player)
                or player.has(realm.ConfinedComponent)
                or bounty not in offers_to(world, player)
            ):
                continue
            is_due = self._pitches.take((player.id, bounty.number), REMINDER_GAP)
            if is_due and not minds.opinion(world, giver.id, realm.seen_id(player, giver)).refuses:
                reward = counted(plans.reward_for(world, player, bounty.coins), "coin")
                talk.say(world, giver, "quest_offer", player, private=True, task=bounty.task, reward=reward)

    def _settle(self, player: Entity, undertaking: Undertaking) -> None:
        bounty = undertaking.bounty
        if bounty is None:
            return
        self.world.state(QuestBoardComponent).settled[bounty.foe] = self.world.clock.tick
        close_offer(self.world, bounty)
        slayers = (player.id, *undertaking.slayers.get(bounty.foe, ()))

        def is_proof(claim: minds.Claim) -> bool:
            is_slaying = claim.predicate == SLAYING and template_id_of(claim.object) == bounty.foe
            return is_slaying and claim.subject in slayers and claim.tick >= undertaking.scope.began

        proofs = self._knowledge.mind(bounty.giver_id).recalled(is_proof)
        if any(
            origin.weight > 0 and not minds.is_player_id(origin.id) for belief in proofs for origin in belief.origins
        ):
            giver = self.world.entities[bounty.giver_id]
            start_rumour(self.world, giver, player.id, "earned_reward", giver.id, proofs[-1].claim.object)
