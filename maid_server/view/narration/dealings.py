"""What is done with things and said aloud, as players see it."""

from contextlib import AbstractContextManager, nullcontext

from maid_server import realm
from maid_server.engine import Entity
from maid_server.engine.text import Tone, counted, paint
from maid_server.view.looks import grouped
from maid_server.view.narrator import Narrator
from maid_server.view.sentences import sentence


class DealingsNarrator(Narrator):
    def picked_up(self, event: realm.ItemPickedUpEvent) -> None:
        self._moved(event, "{actor} {actor:pick} up {item}.", "{actor} {actor:take} {item} from {box:the}.")

    def dropped(self, event: realm.ItemDroppedEvent) -> None:
        self._moved(event, "{actor} {actor:drop} {item}.", "{actor} {actor:put} {item} in {box:the}.")

    def _moved(self, event: realm.ItemPickedUpEvent | realm.ItemDroppedEvent, plain: str, boxed: str) -> None:
        if cast := self.cast(event.room_id, event.entity_id, event.item_id, event.container_id or event.room_id):
            actor, item, box = cast
            template = boxed if event.container_id else plain
            self.audience.narrate(event.room_id, template, lasting=True, actor=actor, item=item, box=box)

    def looted(self, event: realm.LootEvent) -> None:
        if cast := self.cast(event.room_id, event.entity_id, event.container_id):
            template = "{actor} {actor:take} {coins} from {box}."
            self.chore(event.room_id, template, actor=cast[0], box=cast[1], coins=counted(event.coins, "coin"))

    def gift(self, event: realm.GiftEvent) -> None:
        if cast := self.cast(event.room_id, event.giver_id, event.receiver_id):
            template = "{giver} {giver:give} {gift} to {receiver:the}."
            gift = self._goods(event.item_id, event.coins)
            self.audience.narrate(event.room_id, template, lasting=True, giver=cast[0], receiver=cast[1], gift=gift)

    def trade(self, event: realm.TradeEvent) -> None:
        if cast := self.cast(event.room_id, event.buyer_id, event.seller_id, event.item_id):
            buyer, seller, item = cast
            template = "{buyer} {buyer:buy} {item} from {seller:the} for {price}."
            if realm.is_player(seller):
                template = "{seller} {seller:sell} {item} to {buyer:the} for {price}."
            price = counted(event.coins, "coin")
            self.chore(event.room_id, template, buyer=buyer, seller=seller, item=item, price=price)

    def theft(self, event: realm.TheftEvent) -> None:
        if not (cast := self.cast(event.room_id, event.thief_id, event.victim_id)):
            return
        parts = {"thief": cast[0], "victim": cast[1]}
        if event.succeeded or event.item_id:
            goods = self._goods(event.item_id, event.coins)
        else:
            goods = "coin"
        template = "{victim:the} {victim:catch} {thief:the} trying to steal {goods}!"
        if event.succeeded:
            template = "{thief:the} {thief:lift} {goods} from {victim:the}."
        for viewer_id in (event.thief_id, *event.witness_ids):
            if viewer_id in self.audience.screens:
                text = sentence(template, self.entities[viewer_id], {**parts, "goods": goods})
                self.audience.tell(viewer_id, text, lasting=True)
        if event.succeeded and event.witness_ids:
            self.audience.tell(event.thief_id, "You have the feeling that you were seen.")
        if event.succeeded and event.victim_id not in event.witness_ids:
            self.audience.tell(event.victim_id, "Something brushes against you, and you feel a little lighter.", True)

    def _goods(self, item_id: str | None, coins: int) -> str:
        item = self.entities.get(item_id or "")
        if item:
            return realm.name_of(item)
        return counted(coins, "coin")

    def equipped(self, event: realm.EquipEvent) -> None:
        if cast := self.cast(event.room_id, event.entity_id, event.item_id):
            if realm.figure_name(cast[1]):
                return  # see `narration/minds.py`
            if cast[1].peek(realm.ItemComponent).slot == realm.WEAPON_SLOT:
                does = "{actor:wield}" if event.worn else "{actor:put} away"
            else:
                does = "{actor:put} on" if event.worn else "{actor:take} off"
            self.chore(event.room_id, f"{{actor}} {does} {{item}}.", actor=cast[0], item=cast[1])

    def ate(self, event: realm.MealEvent) -> None:
        if cast := self.cast(event.room_id, event.entity_id):
            paying = ""
            if event.coins:
                paying = "{actor:pay} {price} and "
            template = f"{{actor}} {paying}{{actor:eat}} {{food}}."
            self.chore(event.room_id, template, actor=cast[0], food=event.food, price=counted(event.coins, "coin"))

    def crafted(self, event: realm.CraftEvent) -> None:
        if cast := self.cast(event.room_id, event.entity_id, *event.item_ids):
            self.chore(event.room_id, "{actor} {actor:finish} making {made}.", actor=cast[0], made=grouped(cast[1:]))

    def spoke(self, event: realm.SpeechEvent) -> None:
        if not (cast := self.cast(event.room_id, event.speaker_id, event.to_id or event.speaker_id)):
            return
        speaker, hearer = cast
        verb = event.verb if event.verb.isalpha() else "say"
        to = ""
        if hearer is not speaker:
            if verb in ("ask", "tell"):
                to = " {hearer:the}"
            else:
                to = " to {hearer:the}"
        if event.ambient:
            words = f'"{event.text}"'
        else:
            words = paint(f'"{event.text}"', Tone.SPEECH)
        template = f"{{speaker}} {{speaker:{verb}}}{to}, {{words}}"
        with self._as_speech(speaker, event.ambient):
            self.audience.narrate(
                event.room_id, template, ambient=event.ambient, speaker=speaker, hearer=hearer, words=words
            )

    def emoted(self, event: realm.EmoteEvent) -> None:
        if cast := self.cast(event.room_id, event.entity_id):
            if event.text.startswith("'"):
                template = "{actor}{does}"
            else:
                template = "{actor} {does}"
            text = sentence(template, None, {"actor": cast[0], "does": event.text})
            with self._as_speech(cast[0], event.ambient):
                self.audience.tell_room(event.room_id, text, ambient=event.ambient)

    def _as_speech(self, speaker: Entity, ambient: bool) -> AbstractContextManager[None]:
        """Villagers' idle talk is scenery, and stays out of `history` and of clients' chat windows."""
        if ambient and not realm.is_player(speaker):
            return nullcontext()
        return self.audience.speech_of(speaker, "say")
