"""The bounties that are on offer, and the quests that each player has taken on."""

from enum import StrEnum
from typing import Any, ClassVar

import msgspec

from maid_server.engine import Component, Entity, World
from maid_server.rules import SELF, SavedScope


class Bounty(msgspec.Struct, frozen=True):
    """An offer as it was made, which later changes to its rule leave alone."""

    number: int
    giver_id: str
    foe: str
    """The content entry whose NPCs count."""
    foe_name: str
    task: str
    kills: int
    coins: int
    items: tuple[str, ...]
    place: str
    """Where the trouble was."""
    claim_id: int
    """The concept that it rests on."""
    rumour_id: int
    """The claim that the giver offers it."""


class QuestBoardComponent(Component):
    offers: dict[str, Bounty] = {}
    """By foe."""
    settled: dict[str, int] = {}
    """For each foe, when a bounty was last paid. It takes a later attack to raise another."""
    parties: dict[str, None] = {}
    """The content entries that have been a giver or a foe, whose removal may end a bounty."""
    count: int = 0


class State(StrEnum):
    """How a quest stands for one player."""

    NEW = "new"
    ACTIVE = "active"
    ABANDONED = "abandoned"
    DONE = "done"
    FAILED = "failed"


class Undertaking(msgspec.Struct, eq=False):
    """A quest that a player has begun: an entry of `quests`, or else a bounty."""

    scope: SavedScope
    """Its giver is `self`."""
    quest_id: str = ""
    bounty: Bounty | None = None
    step: int = 0
    slayers: dict[str, list[str]] = {}
    """For each kind of foe, who struck each blow that counts."""
    paused: bool = False
    """The player has abandoned it, and keeps their place."""
    fields_with_ids: ClassVar = ("scope", "bounty", "slayers")

    @property
    def giver_id(self) -> str:
        return self.scope.roles[SELF]

    @property
    def handle(self) -> str:
        """What picks it out in a command."""
        return str(self.bounty.number) if self.bounty else self.quest_id


class QuestLogComponent(Component):
    begun: list[Undertaking] = []
    ended: dict[str, State] = {}
    """By quest id."""
    fields_with_ids: ClassVar = ("begun",)

    def rename(self, old_id: str, new_id: str) -> None:
        for undertaking in self.begun:
            if undertaking.quest_id == old_id:
                undertaking.quest_id = new_id
        if old_id in self.ended:
            self.ended[new_id] = self.ended.pop(old_id)


def hunts_as_undertakings(component: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had only bounties, which it called hunts."""
    begun = []
    for hunt in component.get("hunts", ()):
        bounty = msgspec.convert(hunt["quest"], Bounty)
        undertaking = as_undertaking(bounty, hunt["taken"])
        undertaking.slayers = {bounty.foe: hunt.get("slayers", [])}
        begun.append(undertaking)
    return {"begun": msgspec.to_builtins(begun)}


def as_undertaking(bounty: Bounty, taken: int) -> Undertaking:
    scope = SavedScope({SELF: bounty.giver_id, "foe": bounty.foe_name}, f"bounty {bounty.number}", began=taken)
    return Undertaking(scope, bounty=bounty)


def log_of(player: Entity) -> QuestLogComponent:
    """To read only."""
    return player.peek_or_blank(QuestLogComponent)


def edit_log(player: Entity) -> QuestLogComponent:
    return player.get_or_add(QuestLogComponent)


def undertakings_of(player: Entity) -> list[Undertaking]:
    """Those that are under way."""
    return [each for each in log_of(player).begun if not each.paused]


def hunts_of(player: Entity) -> list[Bounty]:
    """The bounties that a player has taken."""
    return [each.bounty for each in undertakings_of(player) if each.bounty]


def offers_to(world: World, player: Entity) -> list[Bounty]:
    """The standing offers against foes whom the player is not yet hunting."""
    hunted = [bounty.foe for bounty in hunts_of(player)]
    return [bounty for bounty in world.peek_state(QuestBoardComponent).offers.values() if bounty.foe not in hunted]


def state_of(player: Entity, quest_id: str) -> State:
    log = log_of(player)
    begun = [each for each in log.begun if each.quest_id == quest_id]
    if not begun:
        return log.ended.get(quest_id, State.NEW)
    if all(each.paused for each in begun):
        return State.ABANDONED
    return State.ACTIVE
