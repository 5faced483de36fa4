"""The only places where the law reads what really happened: the `pvp: false` rule, and labels for builders."""

from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.minds import Claim
from maid_server.story.law.people import RecordComponent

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
    record = player.try_peek(RecordComponent) or RecordComponent()
    facts = world.resource(minds.KnowledgeManager).truth.behind(claim)
    wrongs = [fact for fact in facts if fact.subject == player.id and fact.valence < 0]
    return [fact for fact in wrongs if fact.id not in record.answered and not fact.atoned]


def real_culprit(world: World, claim: Claim) -> str:
    return minds.culprit_of(world, claim)


def label_perjury(world: World, perjury: Claim, charge: Claim, *, swore_to_it: bool) -> None:
    """A witness whom the court disbelieved really lied only if the court was right."""
    perjury.happened = swore_to_it != (real_culprit(world, charge) == charge.subject)
