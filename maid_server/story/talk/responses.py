"""How a witness answers what a player has just done. Rules say what is legal; a model may pick among it."""

from maid_server import autonomy, minds, realm
from maid_server.engine import Cooldowns, Entity, System, World, to_ticks
from maid_server.minds import Belief
from maid_server.story.talk.model.prompts import Scene
from maid_server.story.talk.model.voice import ModelVoice
from maid_server.story.talk.speech import is_free, onlookers, say

CONSIDERED = 6
GAP = to_ticks(3)
"""Until a player's deed gets another response."""
URGES = {"flee": "flee", "call the guard": "call_for_help"}
"""The responses that are more than words, and the actions that they start."""


class ResponseSystem(System):
    name = "responses"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._players = world.having(realm.PLAYER)
        self._cooldowns = Cooldowns(world.clock)
        on = self.events.subscribe
        on(realm.CombatStartEvent, lambda event: self._note(event.attacker_id, event.target_id))
        on(realm.EntityDeathEvent, lambda event: self._note(event.killer_id or "", event.entity_id))
        on(realm.RescueEvent, lambda event: self._note(event.rescuer_id, event.victim_id))
        on(realm.TheftEvent, lambda event: self._note(event.thief_id, event.victim_id))
        on(realm.SubduedEvent, lambda event: self._note(event.captor_id, event.captive_id))
        on(realm.GiftEvent, lambda event: self._note(event.giver_id, event.receiver_id))

    def _note(self, doer_id: str, other_id: str) -> None:
        if doer_id in self._players:
            self.world.timers.after(1, self._respond, self._players[doer_id], other_id, self.world.clock.tick)

    def _respond(self, player: Entity, other_id: str, since: int) -> None:
        """Have one witness respond: the one to whom it was done, if it can."""
        world = self.world
        room_id = realm.room_id_of(player)
        if room_id is None or not self._cooldowns.is_ready(player.id):
            return
        concerned = [each for each in world.existing([other_id]) if is_free(each) and realm.room_id_of(each) == room_id]
        for npc in (*concerned, *onlookers(world, room_id, CONSIDERED)):
            if deed := self._deed_seen(npc, player, since):
                self._cooldowns.start(player.id, GAP)
                self._decide(npc, player, deed)
                return

    def _deed_seen(self, npc: Entity, player: Entity, since: int) -> Belief | None:
        seen_as = realm.seen_id(player, npc)
        deeds = [
            belief
            for belief in minds.beliefs_about(self.world, npc.id, seen_as)
            if belief.claim.subject == seen_as and belief.claim.valence and not belief.secret
            if belief.claim.tick >= since and belief.first_hand(npc.id)
        ]
        return max(deeds, key=lambda belief: abs(belief.claim.valence), default=None)

    def _decide(self, npc: Entity, player: Entity, deed: Belief) -> None:
        world = self.world
        room_id = realm.room_id_of(npc)

        def act(choice: str) -> None:
            if is_free(npc) and realm.room_id_of(npc) == room_id == realm.room_id_of(player):
                if choice not in URGES:
                    say(world, npc, choice, player)
                elif not autonomy.urge(world, npc, URGES[choice], player.id):
                    say(world, npc, "scold", player)

        cue = f"You have just seen it: {minds.word(world, deed.claim, listener=npc.id, place=False)}."
        world.resource(ModelVoice).choose(Scene(npc, player, cue), legal_responses(world, npc, player, deed), act)


def legal_responses(world: World, npc: Entity, player: Entity, deed: Belief) -> list[str]:
    """What the NPC's beliefs allow it to do about a deed. With no model, it does the first."""
    if deed.claim.valence > 0:
        if deed.claim.victim == npc.id:
            return ["thank", "praise"]
        return ["praise", "thank"]
    opinion = minds.opinion(world, npc.id, player.id)
    responses = ["scold"]
    if opinion.calls_guard:
        responses.append("call the guard")
    if opinion.fear > 0:
        responses.append("flee")
    return responses
