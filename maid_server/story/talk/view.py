"""What an NPC says to one player alone."""

from maid_server import realm
from maid_server.engine.text import Tone, capital, paint
from maid_server.story.talk.speech import NPCRepliedEvent
from maid_server.view import Narrator


class TalkNarrator(Narrator):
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
