"""NPCs who speak first: to a player who comes in, or on hearing news of one who is there."""

from maid_server import minds, realm
from maid_server.engine import Cooldowns, Entity, System, World, to_ticks
from maid_server.story.talk.conversation import Conversations
from maid_server.story.talk.speech import NPCRepliedEvent, is_free, onlookers, say
from maid_server.story.talk.stakes import calls_for_sympathy

PAUSE = 3
"""Ticks before anyone speaks, so that a player who is passing through is left alone."""
CONSIDERED = 6
"""How many of a crowd may notice."""
CHATTY = 0.7
"""From this gossip tendency, an NPC greets even strangers, as a shopkeeper does."""
SAME_NPC_GAP = to_ticks(300)
NEWS_GAP = to_ticks(15)
GREETING_GAP = (to_ticks(15), to_ticks(60))
"""The least and the most."""
MOST_AT_ONCE = 2
WITH_NEWS = "@news"
WITH_A_GREETING = "@greeting"
"""Each stands for any NPC."""


class GreetingSystem(System):
    name = "greetings"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._places = world.resource(realm.Places)
        self._conversations = world.resource(Conversations)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._cooldowns = Cooldowns(world.clock)
        """By the NPC and whom the player is seen as, so that a greeting does not give away who is in a disguise."""
        self.events.subscribe(realm.RoomEnterEvent, self._entered, noticed_only=True)
        self.events.subscribe(minds.GossipSpreadEvent, self._heard)
        self.events.subscribe(NPCRepliedEvent, self._replied)

    def _entered(self, event: realm.RoomEnterEvent) -> None:
        if (players := self._places.players.get(event.room_id)) is None:
            return
        if event.entity_id in players:
            self._cooldowns.start(event.entity_id, PAUSE)
            self.world.timers.after(PAUSE, self._notice, players[event.entity_id])
        elif len(players) <= CONSIDERED:
            for player in players.values():
                self._soon(event.entity_id, player)

    def _replied(self, event: NPCRepliedEvent) -> None:
        """Nobody greets a player whom they have just been talking with."""
        player = self.world.entities[event.player_id]
        self._cooldowns.start((event.npc_id, realm.seen_id(player)), SAME_NPC_GAP)

    def _heard(self, event: minds.GossipSpreadEvent) -> None:
        if event.room_id in self._places.players:
            hearer = self.world.entities[event.receiver_npc_id]
            subject = realm.body_seen_as(self.world, hearer, event.subject)
            if subject is not None and realm.is_player(subject):
                self._soon(hearer.id, subject)

    def _soon(self, npc_id: str, player: Entity) -> None:
        if self._cooldowns.is_ready((WITH_NEWS, realm.seen_id(player))) and self._news_of(player):
            self.world.timers.after(3 * PAUSE, self._pipe_up, npc_id, player)

    def _pipe_up(self, npc_id: str, player: Entity) -> None:
        """Of a roomful who have the news at once, the first few speak for the rest."""
        turns = ((WITH_NEWS, realm.seen_id(player), turn) for turn in range(MOST_AT_ONCE))
        free_turn = next(filter(self._cooldowns.is_ready, turns), None)
        if free_turn and self._bring_up_news(list(self.world.existing([npc_id])), player):
            self._cooldowns.start(free_turn, 3 * PAUSE)

    def _notice(self, player: Entity) -> None:
        room_id = realm.room_id_of(player)
        if room_id is None or not self._cooldowns.take(player.id, 1):  # they have moved again since, or been noticed
            return
        may_greet = self._cooldowns.is_ready((WITH_A_GREETING, realm.seen_id(player)))
        if not (may_greet or self._news_of(player)):
            return
        npcs = [npc for npc in onlookers(self.world, room_id, CONSIDERED) if self._can_address(npc, player)]
        is_at_liberty = realm.is_at_liberty(player)
        has_spoken = (is_at_liberty and self._reproach(npcs, player)) or self._bring_up_news(npcs, player)
        if may_greet and is_at_liberty and not has_spoken:
            self._greet(npcs, player)

    def _news_of(self, player: Entity) -> list[int]:
        """The ids of the claims, trivia aside, about what a player has done."""
        return [claim.id for claim in self._knowledge.claims.about(realm.seen_id(player)) if not claim.minor]

    def _reproach(self, npcs: list[Entity], player: Entity) -> bool:
        for npc in npcs:
            answering = self._conversations.answering(npc, player)
            if answering.add_reproach():
                self._spoke(npc, player)
                self._conversations.speak_first(npc, player, answering.answer)
                return True
        return False

    def _bring_up_news(self, npcs: list[Entity], player: Entity) -> bool:
        """Have the readiest gossip mention what it has heard of the player.

        A witness needs to tell them nothing, and nobody greets them with their own misfortune.
        """
        news = self._news_of(player)
        mind = self._knowledge.mind
        informed = [npc for npc in npcs if news and npc.world and any(map(mind(npc.id).holds, news))]
        for npc in sorted(informed, key=lambda each: -minds.temperament(each).gossip_tendency):
            if self._can_address(npc, player) and minds.temperament(npc).gossip_tendency:
                answering = self._conversations.answering(npc, player)
                belief = answering.word_on_player()
                if belief and belief.source != npc.id and not calls_for_sympathy(npc, belief, player):
                    self._spoke(npc, player)
                    self._conversations.speak_first(npc, player, answering.greet())
                    return True
        return False

    def _greet(self, npcs: list[Entity], player: Entity) -> None:
        """Have one speak: someone with feelings about the player, or else a host."""
        willing = [npc for npc in npcs if self._cooldowns.is_ready((npc.id, realm.seen_id(player)))]
        attitudes = [(npc, self._conversations.answering(npc, player).attitude()) for npc in willing]
        for npc, attitude in sorted(attitudes, key=lambda pair: pair[1] == "greet"):
            is_host = npc.has(realm.ShopComponent) or minds.temperament(npc).gossip_tendency >= CHATTY
            if attitude != "greet_subdued" and (attitude != "greet" or is_host):
                self._spoke(npc, player)
                self._conversations.answering(npc, player).note_greeting(attitude)
                alone = len(self._places.players_in(realm.require_awake(npc).room_id)) == 1
                say(self.world, npc, attitude, player, private=not alone, ambient=attitude == "greet")
                return

    def _can_address(self, npc: Entity, player: Entity) -> bool:
        if self.world.resource(realm.Ambience).is_hushed(realm.room_id_of(player) or ""):
            return False
        together = npc.world is not None and realm.room_id_of(npc) == realm.room_id_of(player)
        return together and is_free(npc) and realm.is_awake(player) and realm.INVISIBLE not in player.tags

    def _spoke(self, npc: Entity, player: Entity) -> None:
        seen_id = realm.seen_id(player)
        self._cooldowns.start((npc.id, seen_id), SAME_NPC_GAP)
        self._cooldowns.start((WITH_NEWS, seen_id), NEWS_GAP)
        self._cooldowns.start((WITH_A_GREETING, seen_id), self.world.chance("greetings").randint(*GREETING_GAP))
