"""What players do that sets reactions off. Nothing reacts to an invisible builder."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from maid_server.engine import Entity, World
from maid_server.realm import events
from maid_server.realm.bodies.names import words_of
from maid_server.realm.components import ItemComponent, RoomComponent
from maid_server.realm.looks.matching import matching
from maid_server.realm.space.places import INVISIBLE, PLAYER, Places
from maid_server.realm.specs import ItemId, Word
from maid_server.realm.vocabulary.conditions import Direction, is_made_from
from maid_server.rules import SELF, Reaction, Reactions, ReactiveSpec, Scope

_LITTLE_WORDS = frozenset(("on", "at", "to", "in", "into", "up", "down", "over", "with", "from", "off", "through"))


def command_cue(verb: str) -> str:
    return f"command {verb}"


def mentions(text: str, phrases: list[str]) -> bool:
    """Whether the text has one of the phrases, as whole words."""
    spaced = _spaced(text)
    return any(_spaced(phrase) in spaced for phrase in phrases)


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "


class Enter(Reaction):
    """A player comes into the room, other than by logging in."""

    key = "enter"


class Leave(Reaction):
    """A player has left the room, other than by logging out."""

    key = "leave"
    direction: Direction | None = Field(default=None, description="Only by this exit.")

    def fits(self, scope: Scope, detail: Any) -> bool:
        return self.direction in (None, detail)

    def missed(self, scope: Scope) -> str:
        return ""


class Said(Reaction):
    """A player says something, to the room or to this NPC."""

    key = "word"
    words: list[str] = Field(default=[], description="Any one of these words or phrases.")

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if not self.words:
            raise ValueError(f"`words` and `when: {self.key}` go together")
        return self

    def fits(self, scope: Scope, detail: Any) -> bool:
        return mentions(detail, self.words)

    def essence(self) -> tuple[object, object]:
        return self.words, None


class Asked(Said):
    """A player who is not in disguise asks this NPC about something. The rule takes the place of its usual answer."""

    key = "ask"


class Talk(Reaction):
    """A player greets this NPC, or types `talk` and its name. The rule takes the place of its usual answer."""

    key = "talk"


def _is_one_word(verb: str) -> str:
    if not re.fullmatch(r"\w[\w'-]*", verb):
        raise ValueError("should be one word, with whatever follows it in `words`")
    return verb


class Typed(Reaction):
    """A player types one of the verbs, perhaps with somebody `named`. It takes the place of any such command."""

    key = "command"
    binds = ("named",)
    verbs: list[Annotated[Word, AfterValidator(_is_one_word)]] = Field(min_length=1, description="One word each.")
    words: list[str] = Field(
        default=[], description="One must follow; `*` is anything. Unset: an item's or NPC's name; for a room, `*`."
    )

    def cues(self) -> tuple[str, ...]:
        return tuple(map(command_cue, self.verbs))

    def fits(self, scope: Scope, detail: Any) -> bool:
        """`detail` is what follows the verb, or None if that is nothing and the verb has no other meaning."""
        if self.words:
            return "*" in self.words or mentions(detail or "", self.words)
        owner = scope.require(SELF)
        if detail is None or owner.has(RoomComponent):
            return True
        return any(matching(name, [owner]) for name in _names_in(detail))


def _names_in(typed: str) -> list[str]:
    """`grease on the lever` as `grease` and `lever`."""
    marked = ["," if word in _LITTLE_WORDS else word for word in typed.lower().split()]
    return [typed, *" ".join(marked).split(",")]


class WithItem(Reaction):
    binds = ("item",)
    lasting = True
    item: ItemId | None = Field(default=None, description="Only this item.")

    def fits(self, scope: Scope, detail: Any) -> bool:
        return self.item is None or is_made_from(scope.roles.get("item", ""), self.item)

    def essence(self) -> tuple[object, object]:
        return [], self.item


class Gift(WithItem):
    """A player gives this NPC coin, or something: the role `item`."""

    key = "gift"


class Get(WithItem):
    """A player picks up this item; or, for a room or an NPC, any `item` there."""

    key = "get"


class Drop(WithItem):
    """A player drops this item or puts it away; or puts an `item` in this container, or drops one by this owner."""

    key = "drop"


class Death(Reaction):
    """This NPC dies, or somebody does in this room. It has the roles `victim` and `killer`; `player` if one killed."""

    key = "death"
    binds = ("victim", "killer")
    lasting = True


class ReactiveRoomSpec(ReactiveSpec):
    @model_validator(mode="after")
    def _needs_no_body(self) -> Self:
        if any(each.say or each.emote or each.pay or isinstance(each, Gift) for each in self.reactions):
            raise ValueError("A room's reactions cannot say, emote, pay or take gifts. Use `show`")
        return self


def listening(world: World, cue: str, room_id: str, player: Entity) -> list[Entity]:
    """The owners that wait for a cue: the room, the bodies and things in it, and what the player carries."""
    owners = world.resource(Reactions).listeners.get(cue, {})
    places = world.resource(Places)
    reach = (places.bodies.get(room_id, {}), places.things.get(room_id, {}), places.things.get(player.id, {}))
    near = [owner_id for place in reach for owner_id in owners.keys() & place.keys()]
    return [owners[owner_id] for owner_id in (room_id, *sorted(near)) if owner_id in owners]


class Watcher:
    """Turns the realm's events into cues."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._players = world.having(PLAYER)
        self._reactions = world.resource(Reactions)
        world.events.subscribe_object(self)
        world.events.subscribe(events.ItemPickedUpEvent, lambda event: self._handled(Get.key, event))
        world.events.subscribe(events.ItemDroppedEvent, lambda event: self._handled(Drop.key, event))

    def _player(self, entity_id: str | None) -> Entity | None:
        player = self._players.get(entity_id or "")
        if player is None or INVISIBLE in player.tags:
            return None
        return player

    def on_enter(self, event: events.RoomEnterEvent) -> None:
        if event.from_room_id and (player := self._player(event.entity_id)):
            for owner in listening(self._world, Enter.key, event.room_id, player):
                self._reactions.notify(owner, Enter.key, player=player)

    def on_leave(self, event: events.RoomLeaveEvent) -> None:
        if event.to_room_id and (player := self._player(event.entity_id)):
            for owner in listening(self._world, Leave.key, event.room_id, player):
                self._reactions.notify(owner, Leave.key, event.direction, player=player, here=event.room_id)

    def on_speech(self, event: events.SpeechEvent) -> None:
        if player := self._player(event.speaker_id):
            for owner in listening(self._world, Said.key, event.room_id, player):
                overhears = owner.id == event.room_id or owner.has(ItemComponent)
                if event.to_id in (None, owner.id) or overhears:
                    self._reactions.notify(owner, Said.key, event.text, player=player)

    def on_gift(self, event: events.GiftEvent) -> None:
        player = self._player(event.giver_id)
        receiver = self._world.entities.get(event.receiver_id)
        if player and receiver:
            self._reactions.notify(receiver, Gift.key, player=player, item=event.item_id or "")

    def _handled(self, cue: str, event: events.ItemPickedUpEvent | events.ItemDroppedEvent) -> None:
        player = self._player(event.entity_id)
        if player is None or cue not in self._reactions.listeners:
            return
        near = listening(self._world, cue, event.room_id, player)
        onlookers = [owner.id for owner in near if not owner.has(ItemComponent)]
        for owner_id in (event.item_id, event.container_id, *onlookers):
            if owner := self._world.entities.get(owner_id or ""):
                self._reactions.notify(owner, cue, player=player, item=event.item_id, here=event.room_id)

    def on_death(self, event: events.EntityDeathEvent) -> None:
        roles = {"victim": event.entity_id, "killer": event.killer_id or "", "here": event.room_id}
        if killer := self._player(event.killer_id):
            roles["player"] = killer.id
        for owner_id in (event.entity_id, event.room_id):
            if owner := self._world.entities.get(owner_id):
                self._reactions.notify(owner, Death.key, **roles)
