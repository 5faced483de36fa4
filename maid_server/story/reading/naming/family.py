"""Whom `her father` means, where content says only who her mother is and whom the mother married."""

from maid_server import minds
from maid_server.engine import World

_THROUGH = {
    ("mother", "husband"): "father",
    ("father", "wife"): "mother",
    ("wife", "son"): "son",
    ("wife", "daughter"): "daughter",
    ("husband", "son"): "son",
    ("husband", "daughter"): "daughter",
    ("mother", "son"): "brother",
    ("mother", "daughter"): "sister",
    ("father", "son"): "brother",
    ("father", "daughter"): "sister",
}
"""What one's mother's husband is to one, and so on."""


def family_of(world: World, person_id: str) -> dict[str, str]:
    """What each of somebody's family is to them, by id. The ties that content states come first."""
    stated = minds.kin_of(world, person_id)
    family = dict(stated)
    for relative_id, tie in stated.items():
        for other_id, their_tie in minds.kin_of(world, relative_id).items():
            word = _THROUGH.get((tie, their_tie))
            has_that_parent = word in ("father", "mother") and word in stated.values()
            if word and other_id != person_id and not has_that_parent:
                family.setdefault(other_id, word)
    return family
