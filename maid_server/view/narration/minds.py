"""What players see of somebody finding things out, or giving themselves away."""

from maid_server import minds, realm
from maid_server.engine.text import Tone, capital, definite, paint
from maid_server.view.narrator import Narrator


class FindingOutNarrator(Narrator):
    def searched(self, event: minds.InvestigatedEvent) -> None:
        if cast := self.cast(event.room_id, event.entity_id):
            template = "{actor} {actor:search} the place carefully."
            if realm.is_player(cast[0]):
                self.audience.narrate(event.room_id, template, actor=cast[0])
            else:
                self.chore(event.room_id, template, actor=cast[0])

    def discovered(self, event: minds.DiscoveryEvent) -> None:
        claim = self.world.resource(minds.KnowledgeManager).claims.get(event.claim_id)
        cast = self.cast(event.room_id, event.finder_id)
        if claim is None or cast is None:
            return
        finder = cast[0]
        if claim.victim != finder.id:
            if not realm.is_player(finder):
                self.chore(event.room_id, "{actor} {actor:stop} short at the sight of the body.", actor=finder)
        elif realm.is_player(finder):
            text = f"You feel for {definite(claim.object_name)}, and find nothing. You have been robbed."
            self.audience.tell(finder.id, paint(text, Tone.DANGER))
        elif claim.place != event.room_id and claim.place == finder.peek(realm.NPCComponent).home:
            self.audience.narrate(event.room_id, "Word comes from home for {actor}, who goes pale.", actor=finder)
        else:
            template = "{actor} {actor:pat} one pocket, then another, and {actor:go} pale."
            self.audience.narrate(event.room_id, template, actor=finder)

    def disguised(self, event: realm.DisguiseEvent) -> None:
        cast = self.cast(event.room_id, event.entity_id, event.item_id)
        if cast is None:
            return
        wearer, item = cast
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
