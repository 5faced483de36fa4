"""Who and what is where, kept up to date as components come and go."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any, ParamSpec, TypeVar, cast

from maid_server.engine import Entity

PLAYER = "player"
NPC = "npc"
INVISIBLE = "invisible"
HIDDEN = "hidden"
"""The tag of a room that is not on the public map."""

Index = dict[str, dict[str, Entity]]
_EMPTY: dict[str, Entity] = {}
Arguments = ParamSpec("Arguments")
T = TypeVar("T")


def file(index: Index, key: str, entity: Entity) -> None:
    entities = index.get(key)
    if entities is None:
        index[key] = {entity.id: entity}
    else:
        entities[entity.id] = entity


def unfile(index: Index, key: str, entity: Entity) -> None:
    entities = index[key]
    del entities[entity.id]
    if not entities:
        del index[key]


class Places:
    """Indexes by room or holder, in order of arrival. An empty place has no entry."""

    def __init__(self) -> None:
        self.bodies: Index = {}
        """Players and NPCs, by room."""
        self.players: Index = {}
        self.things: Index = {}
        """Items, by the room, body or container that holds them."""
        self.may_hold_clothes: set[str] = set()
        """Nobody else has a disguise, so `appearance` need not go through their pockets."""
        self.followers: Index = {}
        """Bodies, by whom they follow."""
        self.passer_due: dict[str, int] = {}
        """For a room with a player, the tick from which the next passer-by will be noticed."""
        self.layout_version = 0
        """Goes up whenever rooms or exits change."""
        self._caches: list[Any] = []

    def cached(self, function: Callable[Arguments, T]) -> Callable[Arguments, T]:
        """The function, with its answers kept until rooms or exits change."""
        self._caches.append(cache(function))
        return cast(Callable[Arguments, T], self._caches[-1])

    def layout_changed(self) -> None:
        self.layout_version += 1
        for answers in self._caches:
            answers.cache_clear()

    def bodies_in(self, room_id: str) -> Collection[Entity]:
        return self.bodies.get(room_id, _EMPTY).values()

    def players_in(self, room_id: str) -> Collection[Entity]:
        return self.players.get(room_id, _EMPTY).values()

    def things_in(self, holder_id: str) -> Collection[Entity]:
        return self.things.get(holder_id, _EMPTY).values()

    def watched(self, room_id: str) -> bool:
        """Whether a player who can be seen is there."""
        return room_id in self.players and any(INVISIBLE not in each.tags for each in self.players[room_id].values())

    def enter(self, body: Entity, room_id: str) -> None:
        file(self.bodies, room_id, body)
        if PLAYER in body.tags:
            file(self.players, room_id, body)

    def move(self, body: Entity, origin: str, to: str) -> None:
        """As `leave` and then `enter`. A city's rush hour is mostly this, so the usual case is written out."""
        left = self.bodies[origin]
        joined = self.bodies.get(to)
        if joined is None or len(left) == 1 or PLAYER in body.tags:
            self.leave(body, origin)
            self.enter(body, to)
        else:
            joined[body.id] = left.pop(body.id)

    def leave(self, body: Entity, room_id: str) -> None:
        unfile(self.bodies, room_id, body)
        if PLAYER in body.tags:
            unfile(self.players, room_id, body)
