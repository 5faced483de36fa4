"""A claim in words, as one character would put it to another."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from maid_server.authoring import Content, Spec
from maid_server.engine import World, template_id_of
from maid_server.engine.text import bare, definite, several
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.predicates import HAS_TRAITS, IS_REALLY, SLOT, SLOTS, MeaningSpec
from maid_server.minds.store.beliefs import EVIDENCE
from maid_server.minds.store.claims import Claim, is_player_id
from maid_server.realm import SOMEONE, figure_name, given_plural, own_name, seen_id
from maid_server.realm.specs import Pronoun

_OPTIONAL: Final = re.compile(r"\[([^\[\]]*)\]")
_VERB_SLOTS: Final = ("is", "was", "has", "does", "s")
_FIRST_PERSON: Final = ("am", "was", "have", "do", "")
_PLURAL: Final = ("are", "were", "have", "do", "")


class Pronouns(NamedTuple):
    subject: str
    object: str
    reflexive: str


_PRONOUNS: Final = {
    forms[0]: Pronouns(*forms)
    for forms in map(str.split, ("he him himself", "she her herself", "they them themselves", "it it itself"))
}
_I: Final = Pronouns("I", "me", "myself")
_YOU: Final = Pronouns("you", "you", "yourself")


class _PronounSpec(Spec):
    """One field of an NPC's entry, so that a whole city shares a few of these."""

    pronoun: Pronoun | None = None


def pronouns_of(world: World, npc_id: str) -> Pronouns | None:
    spec = world.resource(Content).spec("npcs", template_id_of(npc_id), _PronounSpec)
    if spec and spec.pronoun:
        return _PRONOUNS[spec.pronoun]
    return None


def _objects(world: World, claim: Claim) -> str:
    """`a bandit`, `3 bandits`."""
    if claim.count == 1:
        return claim.object_name
    example = world.entities.get(claim.object) or world.entities.get(f"{claim.object}#1")
    return several(claim.count, claim.object_name, given_plural(example) if example else "")


def word(
    world: World,
    claim: Claim,
    speaker: str = "",
    listener: str = "",
    denied: bool = False,
    place: bool = True,
    named: str = "",
) -> str:
    """`you stole a tin lantern from me at the Square`, with no capital added and no stop.

    `named` is someone who has just been named, and so is `she` or `him`.
    """
    knowledge = world.resource(KnowledgeManager)
    rule = knowledge.rule(claim)
    if speaker and not is_player_id(speaker) and listener in world.entities:
        listener = seen_id(world.entities[listener])  # an NPC says `you` of the figure before it
    meaning: MeaningSpec = rule
    if claim.on_monster and rule.on_monster and rule.on_monster.says:
        meaning = rule.on_monster
    template = meaning.denies if denied else meaning.says
    if denied and not template:
        return f"it is not true that {word(world, claim, speaker, listener, place=place, named=named)}"

    subject = in_sentence(claim.subject_name)
    object = in_sentence(_objects(world, claim))
    other = in_sentence(claim.other_name)
    for part in (named, listener, speaker):
        if part and part in (claim.subject, claim.object, claim.other):
            pronouns = _pronouns_in_talk(world, part, speaker, listener)
            as_object = pronouns.object
            if part == claim.subject:
                subject = pronouns.subject
                as_object = pronouns.reflexive
            if part == claim.object:
                object = as_object
            if part == claim.other:
                other = as_object
    if claim.predicate == IS_REALLY:
        subject = definite(subject)
    if claim.predicate == HAS_TRAITS and claim.links:
        mystery = knowledge.claims.get(claim.links[0])
        if mystery:
            subject = as_whoever(world, mystery, speaker, listener)
    if template:
        form = _ready_to_fill(template, _verb_forms(subject), bool(subject), bool(object), bool(other))
        text = form.format(subject, object, other).strip()
    else:
        text = " ".join(filter(None, (subject, claim.predicate.replace("_", " "), object)))
    if place and claim.place != claim.object and claim.place in world.entities:
        text += f" at {name_for(world, claim.place)}"
    return text


def _pronouns_in_talk(world: World, part: str, speaker: str, listener: str) -> Pronouns:
    if part == speaker:
        return _I
    if part == listener:
        return _YOU
    return pronouns_of(world, part) or _PRONOUNS["they"]


@lru_cache(maxsize=4096)
def _ready_to_fill(template: str, verbs: tuple[str, ...], *is_given: bool) -> str:
    """A template for `str.format` and the three names. Each `[part]` is kept only if all of its slots are filled."""
    names = [f"{{{position}}}" if given else "" for position, given in enumerate(is_given)]
    slots = dict(zip(SLOTS, (*names, *verbs), strict=True))

    def kept(part: re.Match[str]) -> str:
        if all(map(slots.get, SLOT.findall(part[1]))):
            return part[1]
        return ""

    pieces = SLOT.split(_OPTIONAL.sub(kept, template))  # text and slots, by turns
    pieces[::2] = [text.replace("{", "{{").replace("}", "}}") for text in pieces[::2]]
    pieces[1::2] = [slots[slot] for slot in pieces[1::2]]
    return "".join(pieces)


def as_whoever(world: World, mystery: Claim, speaker: str = "", listener: str = "") -> str:
    """`whoever stole a tin lantern from me`."""
    return word(world, replace(mystery, subject_name="whoever"), speaker, listener, place=False)


def name_for(world: World, origin_id: str) -> str:
    """What to call a teller, an origin or a place within a sentence."""
    if origin_id.startswith(EVIDENCE):
        return origin_id.removeprefix(EVIDENCE)
    if origin_id == SOMEONE:
        return SOMEONE
    entity = world.entities.get(origin_id)
    if entity is None:
        return "someone now gone"
    return in_sentence(own_name(entity))


def seen_name(world: World, seen_id: str) -> str:
    """As `name_for`, but the id of a disguise stands for its figure."""
    entity = world.entities.get(seen_id)
    if entity is not None and (figure := figure_name(entity)):
        return figure
    return name_for(world, seen_id)


@lru_cache(maxsize=4096)
def in_sentence(name: str) -> str:
    """`The Square` as `the Square`."""
    if bare(name) == name:
        return name
    return name[0].lower() + name[1:]


@lru_cache(maxsize=4096)
def _verb_forms(subject: str) -> tuple[str, ...]:
    if subject == "I":
        return _FIRST_PERSON
    head = subject.partition(" of ")[0].rpartition(" ")[2]
    many = head.islower() and re.search("[^su]s$|^(wo)?men$|^people$|^children$|^cattle$", head)
    if subject in ("you", "they") or (many and not subject.startswith(("a ", "an "))):
        return _PLURAL
    return _VERB_SLOTS
