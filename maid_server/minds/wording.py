"""A claim in words, as one character would put it to another."""

import re
from typing import Final

from maid_server.engine import World
from maid_server.engine.text import bare, several
from maid_server.minds.beliefs import EVIDENCE
from maid_server.minds.claims import Claim
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.predicates import SLOT
from maid_server.realm import name_of

_OPTIONAL: Final = re.compile(r"\[([^\[\]]*)\]")
_VERB_SLOTS: Final = ("is", "was", "has", "does", "s")
_FIRST_PERSON: Final = ("am", "was", "have", "do", "")
_PLURAL: Final = ("are", "were", "have", "do", "")


def word(
    world: World, claim: Claim, speaker: str = "", listener: str = "", denied: bool = False, place: bool = True
) -> str:
    """`you stole a tin lantern from me at the Square`, with no capital added and no stop."""
    rule = world.resource(KnowledgeManager).rule(claim)
    meaning = rule.on_monster if claim.on_monster and rule.on_monster and rule.on_monster.says else rule
    template = meaning.denies if denied else meaning.says
    if denied and not template:
        return f"it is not true that {word(world, claim, speaker, listener, place=place)}"

    def refer(part: str, name: str, me: str) -> str:
        if part and part in (speaker, listener):
            own = me != "I" and part == claim.subject
            return ("myself" if own else me) if part == speaker else "yourself" if own else "you"
        return in_sentence(name)

    slots = {
        "subject": refer(claim.subject, claim.subject_name, "I"),
        "object": refer(claim.object, several(claim.count, claim.object_name), "me"),
        "other": refer(claim.other, claim.other_name, "me"),
    }
    if template:
        slots.update(zip(_VERB_SLOTS, _verb_forms(slots["subject"]), strict=True))
        template = _OPTIONAL.sub(lambda part: part[1] if all(map(slots.get, SLOT.findall(part[1]))) else "", template)
        text = SLOT.sub(lambda slot: slots[slot[1]], template).strip()
    else:
        text = " ".join(filter(None, (slots["subject"], claim.predicate.replace("_", " "), slots["object"])))
    if place and claim.place != claim.object and claim.place in world.entities:
        text += f" at {name_for(world, claim.place)}"
    return text


def name_for(world: World, origin_id: str) -> str:
    """What to call a teller, an origin or a place within a sentence."""
    if origin_id.startswith(EVIDENCE):
        return origin_id.removeprefix(EVIDENCE)
    entity = world.entities.get(origin_id)
    return "someone now gone" if entity is None else in_sentence(name_of(entity))


def in_sentence(name: str) -> str:
    """`The Square` as `the Square`."""
    return name if bare(name) == name else name[0].lower() + name[1:]


def _verb_forms(subject: str) -> tuple[str, ...]:
    if subject == "I":
        return _FIRST_PERSON
    head = subject.partition(" of ")[0].rpartition(" ")[2]
    many = head.islower() and re.search("[^su]s$|^(wo)?men$|^people$|^children$|^cattle$", head)
    return _PLURAL if subject == "you" or (many and not subject.startswith(("a ", "an "))) else _VERB_SLOTS
