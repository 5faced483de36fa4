"""Keeps what a player can do over and over from filling minds, journals and the save.

A deed that repeats an earlier one is *folded* into it: the witnesses see the earlier claim again. Small deeds that
differ a little each time are news up to a limit, and after that only trivia, of which each replaces the last.
"""

from typing import Final

from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.predicates import FALLS
from maid_server.minds.reasoning.rivalry import LATELY, SAME_MOMENT
from maid_server.minds.store.claims import Claim

PETTY: Final = 0.5
"""The importance under which a deed is a small one."""
MOST_PETTY: Final = 12
"""How many of one doer's small deeds can be news at once."""
NOTABLE_FAME: Final = 0.05
"""A gift that earns this share of full fame is always news. Nobody can make more than twenty."""


def fold_repeat(knowledge: KnowledgeManager, draft: Claim, witness_ids: list[str]) -> Claim:
    """The claim that stands for a player's deed: an earlier one, or the draft, perhaps made trivia.

    `witness_ids` are those who saw it, other than the doer.
    """
    if draft.routine or draft.predicate in FALLS:
        return draft
    is_a_real_gift = draft.fame_share < 1
    done = (claim for claim in knowledge.claims.about(draft.subject) if claim.happened and not claim.routine)
    deeds = [claim for claim in done if claim.basis == draft.basis]
    if not is_a_real_gift:
        for earlier in reversed(deeds):
            if _repeats(knowledge, draft, earlier) and _is_known_to(knowledge, earlier, witness_ids):
                return earlier
    if draft.importance >= PETTY or (is_a_real_gift and draft.fame_share >= NOTABLE_FAME):
        return draft
    if sum(1 for claim in deeds if claim.importance < PETTY) >= MOST_PETTY:
        _make_trivia(knowledge, draft)
    return draft


def _repeats(knowledge: KnowledgeManager, draft: Claim, earlier: Claim) -> bool:
    if _gist(earlier) != _gist(draft) or earlier.changed_by or earlier.expires <= draft.tick:
        return False
    if draft.importance < PETTY:
        return True
    # When a blow was struck decides whether the answer to it is a crime, so violence folds only within one moment.
    if knowledge.rule(draft).violent:
        return draft.tick - earlier.tick <= SAME_MOMENT
    return draft.tick - earlier.tick <= LATELY


def _gist(claim: Claim) -> tuple[str, str, str, str, float]:
    return claim.predicate, claim.object, claim.other, claim.place, claim.valence


def _is_known_to(knowledge: KnowledgeManager, earlier: Claim, witness_ids: list[str]) -> bool:
    """Whether any witness knows of the earlier deed. If none does, folding this one into it would give it away."""
    return not witness_ids or any(knowledge.minds[witness_id].holds(earlier.id) for witness_id in witness_ids)


def _make_trivia(knowledge: KnowledgeManager, draft: Claim) -> None:
    draft.routine = True
    draft.minor = True
    draft.valence = 0.0
    last = knowledge.claims.latest(draft.subject, draft.predicate)
    if last is not None:
        knowledge.forgetting.replace(last)
