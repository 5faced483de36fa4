"""What is done with things and said aloud, as players see it."""

from contextlib import AbstractContextManager, nullcontext

from maid_server import realm
from maid_server.engine import Entity
from maid_server.engine.text import Tone, capital, counted, paint
from maid_server.view.looks import contents_text, grouped
from maid_server.view.narrator import Narrator
from maid_server.view.sentences import LINES, sentence


class DealingsNarrator(Narrator):
    def picked_up(self, event: realm.ItemPickedUpEvent) -> None:
        template = "{entity} {entity:pick} up {item}."
        if event.container_id:
            template = "{entity} {entity:take} {item} from {container:the}."
        self.narrate(event, template, lasting=True)

    def dropped(self, event: realm.ItemDroppedEvent) -> None:
        template = "{entity} {entity:drop} {item}."
        if event.container_id:
            template = "{entity} {entity:put} {item} in {container:the}."
        self.narrate(event, template, lasting=True)

    def looted(self, event: realm.LootEvent) -> None:
        self.chore(event, "{entity} {entity:take} {coins} from {container}.", coins=counted(event.coins, "coin"))

    def gift(self, event: realm.GiftEvent) -> None:
        self.narrate(event, "{giver} {giver:give} {gift} to {receiver:the}.", lasting=True, gift=self._goods(event))

    def trade(self, event: realm.TradeEvent) -> None:
        template = "{buyer} {buyer:buy} {item} from {seller:the} for {price}."
        if event.seller_id in self.world.having(realm.PLAYER):
            template = "{seller} {seller:sell} {item} to {buyer:the} for {price}."
        self.chore(event, template, price=counted(event.coins, "coin"))

    def theft(self, event: realm.TheftEvent) -> None:
        cast = self.cast(event)
        if "thief" not in cast or "victim" not in cast:
            return
        goods = "coin"
        if event.succeeded or event.item_id:
            goods = self._goods(event)
        template = "{victim:the} {victim:catch} {thief:the} trying to steal {goods}!"
        if event.succeeded:
            template = "{thief:the} {thief:lift} {goods} from {victim:the}."
        for viewer_id in (event.thief_id, *event.witness_ids):
            if viewer_id in self.audience.screens:
                text = sentence(template, self.entities[viewer_id], {**cast, "goods": goods})
                self.audience.tell(viewer_id, text, lasting=True)
        if event.succeeded and event.witness_ids:
            self.audience.tell(event.thief_id, "You have the feeling that you were seen.")
        if event.succeeded and event.victim_id not in event.witness_ids:
            self.audience.tell(event.victim_id, "Something brushes against you, and you feel a little lighter.", True)

    def _goods(self, event: realm.GiftEvent | realm.TheftEvent) -> str:
        if item := self.entities.get(event.item_id or ""):
            return realm.name_of(item)
        return counted(event.coins, "coin")

    def equipped(self, event: realm.EquipEvent) -> None:
        item = self.cast(event).get("item")
        if item and not realm.figure_name(item):  # for a disguise, see `narration/minds.py`
            wordings = LINES["wearing" if event.worn else "removing"]
            self.chore(event, wordings.get(item.peek(realm.ItemComponent).slot, wordings["other"]))

    def ate(self, event: realm.MealEvent) -> None:
        template = f"{{entity}} {{entity:{event.verb}}} {{food}}."
        if event.coins:
            template = "{entity} {entity:pay} {price} and {entity:eat} {food}."
        self.chore(event, template, food=event.food, price=counted(event.coins, "coin"))

    def crafted(self, event: realm.CraftEvent) -> None:
        if self.cast(event):
            made = filter(None, map(self.entities.get, event.item_ids))
            self.chore(event, "{entity} {entity:finish} making {made}.", made=grouped(made))

    def lid(self, event: realm.LidEvent) -> None:
        self.narrate(event, f"{{entity}} {{entity:{event.verb}}} {{item:the}}.")
        if event.verb == "open":
            self.audience.tell(event.entity_id, contents_text(self.world, self.entities[event.item_id]))

    def spoke(self, event: realm.SpeechEvent) -> None:
        speaker = self.cast(event).get("speaker")
        if speaker is None:
            return
        verb = event.verb if event.verb.isalpha() else "say"
        template = f"{{speaker}} {{speaker:{verb}}}"
        if event.to_id and event.to_id != speaker.id:
            template += " {to:the}" if verb in ("ask", "tell") else " to {to:the}"
        words = f'"{event.text}"'
        if not event.ambient:
            words = paint(words, Tone.SPEECH)
        with self._as_speech(speaker, event.ambient):
            self.narrate(event, template + ", {words}", ambient=event.ambient, words=words)

    def emoted(self, event: realm.EmoteEvent) -> None:
        if actor := self.cast(event).get("entity"):
            space = "" if event.text.startswith("'") else " "
            text = capital(f"{realm.name_of(actor)}{space}{event.text}")
            with self._as_speech(actor, event.ambient):
                self.audience.tell_room(event.room_id, text, ambient=event.ambient)

    def _as_speech(self, speaker: Entity, ambient: bool) -> AbstractContextManager[None]:
        """Villagers' idle talk is scenery, and stays out of `history` and of clients' chat windows."""
        if ambient and not realm.is_player(speaker):
            return nullcontext()
        return self.audience.speech_of(speaker, "say")
