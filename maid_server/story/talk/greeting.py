"""NPCs who speak first: to a player who comes in, or on hearing news of one who is there."""

from collections.abc import Iterator

from maid_server import minds, realm
from maid_server.engine import Entity, System, World, to_ticks
from maid_server.story.talk.conversation import Conversations
from maid_server.story.talk.recent import Recent
from maid_server.story.talk.speech import is_free, onlookers, say

PAUSE = 3
"""Ticks before anyone speaks, so that a player who is passing through is left alone."""
CONSIDERED = 6
"""How many of a crowd may notice."""
CHATTY = 0.7
"""From this gossip tendency, an NPC greets even strangers, as a shopkeeper does."""
SAME_NPC_GAP = to_ticks(300)
ANY_NPC_GAP = to_ticks(15)


class GreetingSystem(System):
    name = "greetings"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._places = world.resource(realm.Places)
        self._conversations = world.resource(Conversations)
        self._arrivals: dict[str, int] = {}
        """For each player who has just come into a room, the tick at which they are noticed."""
        self._quiet_until: Recent[tuple[str, str], int] = Recent()
        self.events.subscribe(realm.RoomEnterEvent, self._entered, noticed_only=True)
        self.events.subscribe(minds.GossipSpreadEvent, self._heard)

    def _entered(self, event: realm.RoomEnterEvent) -> None:
        if (players := self._places.players.get(event.room_id)) is None:
            return
        if event.entity_id in players:
            self._arrivals[event.entity_id] = self.world.clock.tick + PAUSE
        elif len(players) <= CONSIDERED:
            for player in players.values():
                self._soon(event.entity_id, player)

    def _heard(self, event: minds.GossipSpreadEvent) -> None:
        if (players := self._places.players.get(event.room_id)) and event.subject in players:
            self._soon(event.receiver_npc_id, players[event.subject])

    def _soon(self, npc_id: str, player: Entity) -> None:
        if self._may_speak("", player) and (npc := self.world.entities.get(npc_id)):
            self.world.timers.after(3 * PAUSE, self._bring_up_news, [npc], player)

    def update(self) -> Iterator[None]:
        now = self.world.clock.tick
        for player_id in [each for each, tick in self._arrivals.items() if tick <= now]:
            player = self.world.entities.get(player_id)
            if self._arrivals.pop(player_id, now) <= now and player and (room_id := realm.room_id_of(player)):
                npcs = onlookers(self.world, room_id, CONSIDERED)
                if not self._bring_up_news(npcs, player):
                    self._greet(npcs, player)
                yield

    def _bring_up_news(self, npcs: list[Entity], player: Entity) -> bool:
        """Have the readiest gossip mention what it has heard of the player. A witness needs to tell them nothing."""
        for npc in sorted(npcs, key=lambda each: -minds.temperament(each).gossip_tendency):
            if self._can_address(npc, player) and minds.temperament(npc).gossip_tendency:
                answering = self._conversations.answering(npc, player)
                if (belief := answering.word_on_player()) and belief.source != npc.id:
                    self._spoke(npc, player)
                    self._conversations.reply(npc, player, answering.greet(), private=True)
                    return True
        return False

    def _greet(self, npcs: list[Entity], player: Entity) -> None:
        """Have one speak: someone with feelings about the player, or else a host."""
        if not self._may_speak("", player):
            return
        willing = [npc for npc in npcs if self._can_address(npc, player) and self._may_speak(npc.id, player)]
        attitudes = [(npc, self._conversations.answering(npc, player).attitude()) for npc in willing]
        for npc, attitude in sorted(attitudes, key=lambda pair: pair[1] == "greet"):
            if attitude != "greet" or npc.has(realm.ShopComponent) or minds.temperament(npc).gossip_tendency >= CHATTY:
                self._spoke(npc, player)
                alone = len(self._places.players_in(realm.present(npc).room_id)) == 1
                say(self.world, npc, attitude, player, private=not alone, ambient=attitude == "greet")
                return

    def _can_address(self, npc: Entity, player: Entity) -> bool:
        together = npc.world is not None and realm.room_id_of(npc) == realm.room_id_of(player)
        return together and is_free(npc) and realm.is_awake(player) and realm.INVISIBLE not in player.tags

    def _may_speak(self, npc_id: str, player: Entity) -> bool:
        """Whether this NPC, or with no id any NPC, has left the player in peace for long enough."""
        return (self._quiet_until.get((npc_id, player.id)) or 0) <= self.world.clock.tick

    def _spoke(self, npc: Entity, player: Entity) -> None:
        self._quiet_until.put((npc.id, player.id), self.world.clock.tick + SAME_NPC_GAP)
        self._quiet_until.put(("", player.id), self.world.clock.tick + ANY_NPC_GAP)
