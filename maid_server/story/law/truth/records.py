"""The `pvp: false` rule, and keeping the truth for builders' tools and reports."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.minds import Claim
from maid_server.story.law.events import CaseEvent
from maid_server.story.law.people import RecordComponent

if TYPE_CHECKING:
    from maid_server.story.law.cases import Case

MOST_ANSWERED: Final = 64


def is_protected(world: World, person: Entity, claim: Claim) -> bool:
    """With `pvp: false`, whether this is a player who did not really do it, or has been punished for it already."""
    if not realm.is_player(person) or realm.world_spec(world).pvp:
        return False
    return not _unanswered_deeds(world, person, claim)


def note_answered(world: World, player: Entity, claims: list[Claim]) -> None:
    """Keep a player from being arrested again for the deeds that these claims tell of."""
    deed_ids = [deed.id for claim in claims for deed in _unanswered_deeds(world, player, claim)]
    record = player.get_or_add(RecordComponent)
    record.answered = list(dict.fromkeys([*record.answered, *deed_ids]))[-MOST_ANSWERED:]


def _unanswered_deeds(world: World, player: Entity, claim: Claim) -> list[Claim]:
    record = player.peek_or_blank(RecordComponent)
    facts = world.resource(minds.KnowledgeManager).truth.behind(claim)
    wrongs = [fact for fact in facts if fact.subject == player.id and fact.valence < 0]
    return [fact for fact in wrongs if fact.id not in record.answered and not fact.atoned]


def label_culprit(world: World, case: Case, claim: Claim) -> None:
    case.culprit_id = case.culprit_id or minds.culprit_of(world, claim)


def announce(world: World, case: Case, stage: str) -> None:
    world.events.emit(CaseEvent(case.number, stage, case.crime, case.accused_id, case.culprit_id, case.summary))


def label_perjury(world: World, perjury: Claim, charge: Claim, *, swore_to_it: bool) -> None:
    """A witness whom the court disbelieved really lied only if the court was right."""
    perjury.happened = swore_to_it != (minds.culprit_of(world, charge) == charge.subject)
