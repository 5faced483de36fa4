"""What a player hears NPCs say among themselves: gossip, barks and story signals."""

from maid_server import autonomy, minds, realm, rules
from maid_server.engine import Cooldowns, Entity, System, World, to_ticks
from maid_server.engine.text import Tone, definite, paint
from maid_server.llm import LLMPriority
from maid_server.story.talk.model.prompts import Scene
from maid_server.story.talk.model.voice import ModelVoice
from maid_server.story.talk.phrasebook import Phrasebook
from maid_server.story.talk.speech import NPCRepliedEvent, is_free, line, reproach, say, speak, statement
from maid_server.story.talk.stakes import false_tale
from maid_server.story.talk.tact import Tact

URGENT = frozenset(("flee", "call_for_help", "rescue", "confront", "raid"))
"""Barks that are part of what is happening: never silenced, and never kept waiting for a model."""
CATCHING = frozenset(("investigate", "shelter"))
"""Barks that one piece of news sets off in a whole room. The first speaks for the rest."""
BARK_GAP = to_ticks(240)
ENGAGED = to_ticks(60)
"""One who is in talk with a player does not break off to cry their wares."""


class ChatterSystem(System):
    name = "chatter"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._places = world.resource(realm.Places)
        self._ambience = world.resource(realm.Ambience)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._model = world.resource(ModelVoice)
        self._tact = Tact(world)
        self._cooldowns = Cooldowns(world.clock)
        """By NPC, for any bark; and by room and occasion."""
        self.events.subscribe(minds.GossipSpreadEvent, self._gossiped)
        self.events.subscribe(minds.OldNewsEvent, self._on_old_news)
        self.events.subscribe(autonomy.NPCBarkEvent, self._barked)
        self.events.subscribe(autonomy.StorySignalEvent, self._signalled)
        self.events.subscribe(NPCRepliedEvent, lambda event: self._cooldowns.start(event.npc_id, ENGAGED))

    def _gossiped(self, event: minds.GossipSpreadEvent) -> None:
        if event.room_id in self._places.players:
            self._air(event.sender_npc_id, event.receiver_npc_id, event.claim_id, event.room_id)

    def _on_old_news(self, event: minds.OldNewsEvent) -> None:
        self._air(event.speaker_id, event.listener_id, event.claim_id, event.room_id)

    def _air(self, teller_id: str, hearer_id: str, claim_id: int, room_id: str) -> None:
        """Say a telling aloud, if the room is ready for another line, and let the players there catch it."""
        world = self.world
        claim = self._knowledge.claims.get(claim_id)
        if claim is None or not self._ambience.is_open(room_id):
            return
        teller = world.entities[teller_id]
        hearer = world.entities[hearer_id]
        if not (is_free(teller) and is_free(hearer)):
            return
        believed_id = claim_id
        if claim.changed_by == teller_id:
            believed_id = claim.links[0]
        belief = self._knowledge.mind(teller_id).recall(believed_id)
        if belief is None or belief.secret:
            return
        confidence = minds.professed(world, teller_id, belief)
        if not (confidence and self._tact.take_telling(room_id, hearer, claim, affirmed=confidence > 0)):
            return
        if words := statement(world, teller, belief, hearer, claim):
            self._ambience.take_turn(room_id)
            speak(world, teller, words, hearer, ambient=True)
            for player in list(self._places.players[room_id].values()):
                if realm.is_awake(player) and player.peek(realm.PlayerComponent).ambient:
                    minds.overhear(world, teller_id, player.id, claim)

    def _barked(self, event: autonomy.NPCBarkEvent) -> None:
        npc = self.world.entities[event.npc_id]
        target = self.world.entities.get(event.target_id or "")
        is_indoors = realm.OUTDOORS not in self.world.entities[event.room_id].tags
        if event.occasion == "confront" and target:
            self._confront(npc, target)
        elif event.occasion == "rescue" and not (target and target.has(realm.FightingComponent)):
            return
        elif event.occasion in URGENT:
            say(self.world, npc, event.occasion)
        elif not self._cooldowns.is_ready(npc.id) or (event.occasion == "shelter" and is_indoors):
            return
        elif self._is_worth_saying(npc, event):
            self._muse(npc, event.occasion, LLMPriority.FLAVOR)

    def _is_worth_saying(self, npc: Entity, event: autonomy.NPCBarkEvent) -> bool:
        """An idle remark that the players here have heard lately is better left unsaid."""
        if event.occasion in CATCHING:
            return self._cooldowns.take((event.room_id, event.occasion), BARK_GAP)
        book = self.world.resource(Phrasebook)
        return any(book.has_fresh(npc, event.occasion, each) for each in self._places.players.get(event.room_id, ()))

    def _confront(self, npc: Entity, other: Entity) -> None:
        """Call somebody to account, and say for what."""
        world = self.world
        words = line(world, npc, "confront", other)
        wrong = minds.grievance(world, npc.id, realm.seen_id(other, npc)) if words else None
        if wrong:
            words += " " + reproach(world, npc, other, "charge", wrong.claim)
        elif words and realm.is_player(other) and (tale := false_tale(world, npc, other)):
            words += " " + reproach(world, npc, other, "reproach_tale", tale)
        elif words and realm.is_player(other):
            words = line(world, npc, "warn_off", other)
        speak(world, npc, words, other)
        if wrong and realm.is_player(other):
            minds.tell(world, npc.id, other.id, wrong.claim)
            world.resource(autonomy.NavigationSystem).linger(npc)
            advice = f"You could 'apologise to {realm.the(npc)}', 'refute' it if it is false, or walk away."
            world.events.emit(rules.ShownEvent(other.id, paint(advice, Tone.FAINT)))

    def _signalled(self, event: autonomy.StorySignalEvent) -> None:
        """Let slip what is on the NPC's mind, and against whom."""
        if event.signal in URGENT or not self._ambience.is_open(event.room_id):
            return
        npc = self.world.entities[event.npc_id]
        has_lines = self.world.resource(Phrasebook).lines(npc, event.signal)
        if not (has_lines and self._cooldowns.take((event.room_id, event.signal), BARK_GAP)):
            return
        foe = ""
        if event.target_id:
            foe = minds.in_sentence(definite(minds.name_for(self.world, event.target_id)))
        self._ambience.take_turn(event.room_id)
        self._muse(npc, event.signal, LLMPriority.STORY_SIGNAL, foe=foe)

    def _muse(self, npc: Entity, occasion: str, priority: LLMPriority, **slots: str) -> None:
        """Think aloud, in the model's words when one has time to spare."""
        world = self.world
        room_id = realm.room_id_of(npc)
        may_ask = self._model.has_model and self._knowledge.has_mind(npc) and realm.is_awake(npc)
        if not (may_ask and (plain := line(world, npc, occasion, None, **slots))):
            return say(world, npc, occasion, None, private=False, ambient=True, **slots)

        def worded(text: str) -> None:
            if realm.room_id_of(npc) == room_id:
                speak(world, npc, text, ambient=True)

        scene = Scene(npc, None, f"You are thinking aloud. Put this thought your own way: {plain}")
        return self._model.word(scene, plain, worded, priority)
