"""The `fates` section of content."""

from pydantic import Field

from maid_server import realm
from maid_server.authoring import Content, Share, Spec
from maid_server.engine import World
from maid_server.rules import Effect, Scripted


class NewcomerSpec(Scripted):
    npc: realm.NpcId = Field(description="An entry, usually of `count: 0`, of which a newcomer is a copy.")
    names: tuple[str, ...] = Field(min_length=1, description="The first names that such a newcomer may have.")
    do: tuple[Effect, ...] = Field(default=(), description="What it does on arriving: get a secret, say.")


class FatesSpec(Spec):
    left_for_dead: bool = Field(
        default=False, description="Villagers with no `respawn_seconds` of their own are nursed, and do not respawn."
    )
    mortal: tuple[realm.NpcId, ...] = Field(default=(), description="Those who may die of it. Newcomers always may.")
    death_chance: Share = Field(default=0.4, description="How often they do. Never at a player's hand.")
    illness_days: float | None = Field(
        default=None, ge=1, description="One who is `mortal` collapses about once in so many game days. Unset: never."
    )
    graveyard: realm.RoomId | None = Field(default=None, description="Where funerals are. Unset: the start room.")
    officiant: realm.NpcId | None = Field(default=None, description="Who leads them. Unset or away: a mourner.")
    funeral_hour: int = Field(default=15, ge=0, le=23, description="When they are.")
    way_in: realm.RoomId | None = Field(default=None, description="Where newcomers arrive. Unset: the start room.")
    newcomers: tuple[NewcomerSpec, ...] = Field(
        default=(), description="Who comes in place of those who die or leave. With none, nobody dies."
    )
    surnames: tuple[str, ...] = Field(default=(), description="For newcomers.")


def fates_spec(world: World) -> FatesSpec:
    return world.resource(Content).single("fates", FatesSpec)


def graveyard_id(world: World) -> str:
    return fates_spec(world).graveyard or realm.start_room_id(world)
