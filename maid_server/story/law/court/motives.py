"""What makes a villager say something in court other than what it believes."""

from enum import StrEnum
from typing import Final

import msgspec

from maid_server.engine import TICKS_PER_HOUR, Component, Entity, World

MOST_KEPT: Final = 8
USUAL_HOURS: Final = 96


class Motive(StrEnum):
    SHIELD = "shield"
    """It swears that the accused was somewhere else."""
    BLAME = "blame"
    """It swears that it saw the accused do it."""
    SILENCE = "silence"
    """It reports nothing of them, and swears that it saw nothing. A guard looks the other way."""
    CONFESS = "confess"
    """It owns up to what it remembers doing."""


class Pledge(msgspec.Struct, frozen=True):
    motive: Motive
    person_id: str
    reason: str
    until: int


class PledgesComponent(Component):
    pledges: list[Pledge] = []


def give_motive(
    world: World, npc: Entity, motive: Motive, person_id: str, reason: str, hours: float = USUAL_HOURS
) -> None:
    """Settle what an NPC will say when somebody is accused. For CONFESS, that is the NPC itself."""
    held = npc.peek_or_blank(PledgesComponent)
    others = [pledge for pledge in held.pledges if pledge.person_id != person_id and pledge.until > world.clock.tick]
    pledge = Pledge(motive, person_id, reason, world.clock.tick + round(hours * TICKS_PER_HOUR))
    npc.add(PledgesComponent([*others, pledge][-MOST_KEPT:]))


def pledge_of(world: World, npc: Entity, person_id: str) -> Pledge | None:
    for pledge in npc.peek_or_blank(PledgesComponent).pledges:
        if pledge.person_id == person_id and pledge.until > world.clock.tick:
            return pledge
    return None


def motive_of(world: World, npc: Entity, person_id: str) -> Motive | None:
    pledge = pledge_of(world, npc, person_id)
    return pledge.motive if pledge else None


def covers_for(world: World, npc: Entity, person_id: str) -> bool:
    return motive_of(world, npc, person_id) in (Motive.SHIELD, Motive.SILENCE)
