"""What is saved of a player's errands, besides the quests themselves."""

from typing import ClassVar, Final

import msgspec

from maid_server.engine import Component, Entity

SERVICE: Final = "did_errand"


class Finished(msgspec.Struct, frozen=True):
    quest_id: str
    giver_id: str
    tick: int


class Promise(msgspec.Struct, frozen=True):
    """A story for which a giver has paid with only the player's word to go on."""

    giver_id: str
    claim_id: int
    affirmed: bool
    since: int
    """When the errand was taken on."""
    service: str = SERVICE
    """The predicate in which the giver will tell of it."""
    bonus: int = 0
    """More coin, for when it is borne out."""


class Sequel(msgspec.Struct, frozen=True):
    """What came of an errand, which the player has yet to hear."""

    giver_id: str
    due: int
    text: str


class ErrandRecordComponent(Component):
    finished: list[Finished] = []
    """Those that are too recent to be asked of this player again, oldest first."""
    promises: list[Promise] = []
    kinds_taken: list[str] = []
    sequels: list[Sequel] = []
    helped: list[str] = []
    """The giver of each errand that has been done to their liking, the latest last."""
    fields_with_ids: ClassVar = ("finished", "promises", "sequels", "helped")


def record_of(player: Entity) -> ErrandRecordComponent:
    """To read only."""
    return player.peek_or_blank(ErrandRecordComponent)


def edit_record(player: Entity) -> ErrandRecordComponent:
    return player.get_or_add(ErrandRecordComponent)
