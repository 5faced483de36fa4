"""What players see of somebody finding things out, or giving themselves away."""

from maid_server import minds, realm
from maid_server.engine.text import Tone, capital, definite, paint
from maid_server.view.narrator import Narrator


class FindingOutNarrator(Narrator):
    def searched(self, event: minds.InvestigatedEvent) -> None:
        self.chore(event, "{entity} {entity:search} the place carefully.")

    def discovered(self, event: minds.DiscoveryEvent) -> None:
        claim = self.world.resource(minds.KnowledgeManager).claims.get(event.claim_id)
        finder = self.cast(event).get("finder")
        if claim is None or finder is None:
            return
        if claim.victim != finder.id:
            if not realm.is_player(finder):
                self.chore(event, "{finder} {finder:stop} short at the sight of the body.")
        elif realm.is_player(finder):
            text = f"You feel for {definite(claim.object_name)}, and find nothing. You have been robbed."
            self.audience.tell(finder.id, paint(text, Tone.DANGER))
        elif claim.place != event.room_id and claim.place == finder.peek(realm.NPCComponent).home:
            self.narrate(event, "Word comes from home for {finder}, who goes pale.")
        else:
            self.narrate(event, "{finder} {finder:pat} one pocket, then another, and {finder:go} pale.")

    def disguised(self, event: realm.DisguiseEvent) -> None:
        wearer = self.cast(event).get("entity")
        item = self.entities.get(event.item_id)
        if wearer is None or item is None:
            return
        name = realm.own_name(wearer)
        figure = realm.figure_name(item)
        thing = realm.name_of(item)
        if event.worn:
            own = f"You put on {thing}. Others now see only {figure}."
            seen = f"{name} puts on {thing}, and is now just {figure}."
        else:
            own = f"{definite(thing)} comes off, and your face shows."
            seen = f"{definite(figure)} is unmasked: it is {name}!"
        self.audience.tell(wearer.id, capital(own), lasting=True)
        if realm.is_in_sight(wearer, event.room_id):
            self.audience.tell_room(event.room_id, capital(seen), (wearer.id,))
            if self._is_watched(wearer.id, event.room_id):
                self.audience.tell(wearer.id, paint(f"Those here have seen who {definite(figure)} is.", Tone.FAINT))

    def _is_watched(self, wearer_id: str, room_id: str) -> bool:
        others = (body for body in self.places.bodies_in(room_id) if body.id != wearer_id)
        return any(
            realm.is_awake(body) and minds.KnowledgeManager.has_mind(body) and realm.is_in_sight(body, room_id)
            for body in others
        )
