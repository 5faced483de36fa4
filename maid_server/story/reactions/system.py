"""What a room or an NPC does when a player enters, says a word or makes a gift, as content declares it.

Only players set reactions off, and each waits for the next tick, so no chain of them can run away.
"""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal, Self

import msgspec
from pydantic import Field, model_validator

from maid_server import realm
from maid_server.authoring import AnyCase, Concern, Content, Share, Spec
from maid_server.engine import Component, Entity, Event, Refusal, System, World, to_ticks
from maid_server.realm import ItemId, RoomId
from maid_server.realm.space.doors import set_door, settle_later

SPENT = -1


class ReactionSpec(Spec):
    when: Annotated[Literal["enter", "word", "gift"], AnyCase] = Field(description="What a player does to set it off.")
    say: str = Field(default="", description="What the NPC says. In all text, `{player}` is the player's name.")
    words: list[str] = Field(default=[], description="For `word`: any one of these words or phrases.")
    item: ItemId | None = Field(default=None, description="For `gift`: this item. Unset: any gift.")
    emote: str = Field(default="", description="What the NPC is seen to do, after its name.")
    show: str = Field(default="", description="A line for that player alone.")
    give: ItemId | None = Field(default=None, description="A new item for the player.")
    pay: int = Field(default=0, ge=0, description="Coin for the player, as far as the NPC's purse goes.")
    open: str = Field(default="", description="The direction of a door that opens, even if locked.")
    teleport: RoomId | None = Field(default=None, description="Where the player is sent.")
    chance: Share = Field(default=1, description="How often it happens.")
    once: bool | None = Field(default=None, description="Once for each player. Unset: if it gives or pays for nothing.")
    cooldown_seconds: float = Field(default=2, ge=0, le=1e9, description="Until the same player can set it off again.")

    @model_validator(mode="after")
    def _has_cause_and_effect(self) -> Self:
        if (self.when == "word") != bool(self.words):
            raise ValueError("`words` and `when: word` go together")
        if self.item and self.when != "gift":
            raise ValueError("`item` is for `when: gift`; to hand something over, use `give`")
        if not (self.say or self.emote or self.show or self.give or self.pay or self.open or self.teleport):
            raise ValueError("needs one of say, emote, show, give, pay, open and teleport")
        return self

    @property
    def only_once(self) -> bool:
        return bool(self.give or self.pay) and not self.item if self.once is None else self.once

    @property
    def mark(self) -> str:
        """Tells it from its neighbours, and outlasts a change to its wording or its place in the list."""
        essence = (self.when, self.words, self.item, self.give, self.pay, self.open, self.teleport)
        wording = () if self.give or self.pay else (self.say, self.emote, self.show)
        return hashlib.sha256(repr((essence, wording)).encode()).hexdigest()[:8]


class ReactiveSpec(Spec):
    reactions: list[ReactionSpec] = Field(default=[], description="The first that fits and is ready happens.")


class ReactiveRoomSpec(ReactiveSpec):
    @model_validator(mode="after")
    def _needs_no_body(self) -> Self:
        if any(each.say or each.emote or each.pay or each.when == "gift" for each in self.reactions):
            raise ValueError("A room's reactions cannot say, emote, pay or take gifts. Use `show`")
        return self


class ReactiveComponent(Component, gc=False):
    """On a room or an NPC that has reactions."""

    ready_at: dict[str, int] = msgspec.field(default_factory=dict)
    """For a player and a reaction, the tick from which it can happen again."""


@dataclass(slots=True)
class ReactionShownEvent(Event):
    player_id: str
    text: str


def define(world: World, entity: Entity, spec: ReactiveSpec) -> None:
    if not spec.reactions:
        entity.remove(ReactiveComponent)
    elif not entity.has(ReactiveComponent):
        entity.add(ReactiveComponent())


def reactions_of(world: World, owner: Entity) -> list[ReactionSpec]:
    content, section = world.resource(Content), "rooms" if owner.has(realm.RoomComponent) else "npcs"
    spec = content.spec(section, content.key_of(owner) or "", ReactiveSpec)
    return spec.reactions if spec else []


class ContentReactionSystem(System):
    name = "content_reactions"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._players = world.having(realm.PLAYER)
        self.events.subscribe(realm.RoomEnterEvent, self._entered, noticed_only=True)
        self.events.subscribe(realm.SpeechEvent, self._heard)
        self.events.subscribe(realm.GiftEvent, self._given)

    def _entered(self, event: realm.RoomEnterEvent) -> None:
        if event.entity_id in self._players and event.from_room_id:
            self._offer(event.entity_id, self._owners(event.room_id), lambda reaction: reaction.when == "enter")

    def _heard(self, event: realm.SpeechEvent) -> None:
        if event.speaker_id in self._players:
            owners = [owner for owner in self._owners(event.room_id) if event.to_id in (None, owner.id)]
            said = _spaced(event.text)
            self._offer(event.speaker_id, owners, lambda each: any(_spaced(word) in said for word in each.words))

    def _given(self, event: realm.GiftEvent) -> None:
        receiver, item = self.world.get_entity(event.receiver_id), self.world.get_entity(event.item_id or "")
        if event.giver_id in self._players and receiver and receiver.has(ReactiveComponent):
            template = item.peek(realm.ItemComponent).template if item else None
            self._offer(event.giver_id, [receiver], lambda each: each.when == "gift" and each.item in (None, template))

    def _owners(self, room_id: str) -> list[Entity]:
        here = (self.world.entities[room_id], *self.world.resource(realm.Places).bodies_in(room_id))
        return [entity for entity in here if entity.has(ReactiveComponent)]

    def _offer(self, player_id: str, owners: list[Entity], fits: Callable[[ReactionSpec], bool]) -> None:
        player = self._players[player_id]
        if not player.has_tag(realm.INVISIBLE):
            for owner in owners:
                if reactions := list(filter(fits, reactions_of(self.world, owner))):
                    self.world.timers.after(1, self._react, owner, player, reactions)

    def _react(self, owner: Entity, player: Entity, reactions: list[ReactionSpec]) -> None:
        room_id, now = realm.room_id_of(player), self.world.clock.tick
        if not (room_id and owner.world and owner.has(ReactiveComponent)):
            return
        with suppress(Refusal):  # an NPC that has left, sleeps or fights does not react
            if owner.id != room_id and realm.require_peace(owner).room_id != room_id:
                return
            ready_at = owner.peek(ReactiveComponent).ready_at
            for reaction in reactions:
                key = f"{player.id}/{reaction.mark}"
                if 0 <= ready_at.get(key, 0) <= now and self.world.chance("reactions").random() < reaction.chance:
                    waiting = {other: tick for other, tick in ready_at.items() if not 0 <= tick <= now}
                    waiting[key] = SPENT if reaction.only_once else now + to_ticks(reaction.cooldown_seconds)
                    owner.add(ReactiveComponent(waiting))
                    _perform(self.world, owner, player, room_id, reaction)
                    return


def _spaced(text: str) -> str:
    return f" {' '.join(realm.words_of(text))} "


def _perform(world: World, owner: Entity, player: Entity, room_id: str, reaction: ReactionSpec) -> None:
    def filled(text: str) -> str:
        return text.replace("{player}", realm.name_of(player))

    if reaction.emote:
        realm.emote(world, owner, filled(reaction.emote))
    if reaction.say:
        realm.say(world, owner, filled(reaction.say), player)
    if reaction.show:
        world.events.emit(ReactionShownEvent(player.id, filled(reaction.show)))
    if reaction.give:
        full = realm.hands_full(world, player)
        item = realm.make_item(world, reaction.give, world.entities[room_id] if full else player)
        if full:
            world.events.emit(ReactionShownEvent(player.id, f"Your hands are full, so {realm.the(item)} is set down."))
        elif owner.id != room_id:
            world.events.emit(realm.GiftEvent(owner.id, player.id, room_id, item.id))
    if reaction.pay and (coins := min(reaction.pay, realm.coins_of(owner))):
        realm.give_coins(world, owner, coins, player)
    direction = realm.direction_named(reaction.open)
    if (way := realm.exits_of(world, room_id).get(direction)) and way.state is not realm.Door.OPEN:
        set_door(world, room_id, way, realm.Door.OPEN)
        settle_later(world, room_id, direction)
        world.events.emit(ReactionShownEvent(player.id, f"The {way.door} swings open."))
    if reaction.teleport and reaction.teleport in world.entities:
        realm.teleport(world, player, reaction.teleport)


def doors_exist(world: World) -> Iterator[Concern]:
    for room in world.query(ReactiveComponent, realm.RoomComponent):
        exits = realm.exits_of(world, room.id)
        for direction in (realm.direction_named(each.open) for each in reactions_of(world, room) if each.open):
            if direction not in exits or not exits[direction].door:
                yield Concern("rooms", room.id, f"a reaction opens the door {direction}, and there is none")
