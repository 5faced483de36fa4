"""Thanking the players who brought a case to its verdict.

A player takes a side by naming somebody before the watch wants them, or by finding the witness who clears them. If the
verdict goes their way, the court says so in public, which is a deed like any other and so earns fame. The court goes
by its own verdict, so somebody who frames a neighbour well is thanked too.
"""

from typing import ClassVar, Final

import msgspec

from maid_server import minds, realm
from maid_server.engine import Component, Entity, World
from maid_server.engine.text import Tone, counted
from maid_server.story import talk
from maid_server.story.law import people
from maid_server.story.law.cases import Case, Docket, Stage, Trial
from maid_server.story.law.specs import law_of
from maid_server.view import notify

REWARD: Final = 10
GRUDGE: Final = 80
"""How far the convicted turn against whoever found them out."""
MOST_SIDES: Final = 12
SOLVED: Final = "brought_to_justice"
SAVED: Final = "proved_innocent"


class Side(msgspec.Struct, frozen=True):
    person_id: str
    claim_id: int
    is_against: bool


class SidesComponent(Component):
    sides: list[Side] = []
    fields_with_ids: ClassVar = ("sides",)


def is_unsought(world: World, person_id: str, claim: minds.Claim) -> bool:
    """It is no help to name somebody whom the watch is after already."""
    case = world.resource(Docket).covering(claim)
    return case is None or case.accused_id != person_id or case.stage in (Stage.OPEN, Stage.DROPPED)


def take_side(world: World, player: Entity, person_id: str, claim: minds.Claim, *, is_against: bool) -> None:
    if person_id == player.id or realm.disguise_of(player) or (is_against and not is_unsought(world, person_id, claim)):
        return
    taken = player.get_or_add(SidesComponent)
    side = Side(person_id, claim.id, is_against)
    if side not in taken.sides:
        taken.sides = [*taken.sides, side][-MOST_SIDES:]


def thank_helpers(world: World, magistrate: Entity, case: Case, trial: Trial) -> None:
    """One who has been on both sides is not thanked, nor is anybody for a player's trial or a failed appeal."""
    for player in list(world.having(SidesComponent).values()):
        sides = [side for side in player.peek(SidesComponent).sides if _is_in(world, side, case)]
        if not sides:
            continue
        taken = player.get(SidesComponent)
        taken.sides = [side for side in taken.sides if side not in sides]
        was_right = all(side.is_against == trial.guilty for side in sides)
        if was_right and trial.leniency and not minds.is_player_id(trial.accused_id):
            _thank(world, magistrate, player, case, trial)


def _is_in(world: World, side: Side, case: Case) -> bool:
    claim = world.resource(minds.KnowledgeManager).claims.get(side.claim_id)
    return side.person_id == case.accused_id and claim is not None and world.resource(Docket).is_part_of(case, claim)


def _thank(world: World, magistrate: Entity, player: Entity, case: Case, trial: Trial) -> None:
    deed = SOLVED if trial.guilty else SAVED
    accused = minds.seen_name(world, trial.accused_id)
    talk.say(world, magistrate, f"law_{deed}", helper=realm.own_name(player), accused=accused)
    court = law_of(world).court
    witness_ids = [each.id for each in people.locals_in(world, court)]
    observation = world.resource(minds.KnowledgeObservationSystem)
    observation.observe(player.id, deed, trial.accused_id, court, witness_ids=witness_ids)
    if trial.guilty:
        world.resource(minds.Relationships).move(trial.accused_id, player.id, friendliness=-GRUDGE)
    realm.earn(player, REWARD)
    text = f"{accused} is found {trial.finding}. The court thanks you by name, and pays you {counted(REWARD, 'coin')}."
    notify(world, player.id, text, Tone.GOOD)
