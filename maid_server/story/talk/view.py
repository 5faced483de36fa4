"""What an NPC says to one player alone."""

from maid_server import realm
from maid_server.engine import Recent, World
from maid_server.engine.text import Tone, capital, listing, paint
from maid_server.story.talk.speech import NPCRepliedEvent, PromptedEvent
from maid_server.view import Narrator


class TalkNarrator(Narrator):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._prompted: Recent[tuple[str, str], bool] = Recent()

    def replied(self, event: NPCRepliedEvent) -> None:
        npc = self.entities[event.npc_id]
        player = self.entities[event.player_id]
        room_id = realm.room_id_of(player) or ""
        who = capital(realm.the(npc))
        if realm.room_id_of(npc) == room_id:
            says = "says to you"
        else:
            says = "calls back to you"
        self.audience.tell(player.id, f"{who} {says}, " + paint(f'"{event.text}"', Tone.SPEECH))
        if len(self.places.players_in(room_id)) > 1 and self.ambience.take_turn(room_id):
            aside = f"{who} has a quiet word with {realm.name_of(player)}."
            self.audience.tell_room(room_id, aside, (player.id,), ambient=True)

    def prompted(self, event: PromptedEvent) -> None:
        """A player is shown each list of topics once."""
        topics = listing([*event.topics, "any person or place"], "or")
        if not self._prompted.get((event.player_id, topics)):
            self._prompted.put((event.player_id, topics), True)
            self.audience.tell(event.player_id, paint(f"You can ask about {topics}.", Tone.FAINT))
