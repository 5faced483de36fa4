"""Having a model put a line in other words, and checking that it still says the same.

The model is given the line and the speaker's manner, and nothing else that it could let slip. The checks catch a
changed name, number, slot, denial or degree of sureness. They cannot catch every change of meaning, so a reworded line
reaches players only after a builder has read it, or where the operator has chosen `MAID_AI_WORDING=free`.
"""

import re

from maid_server import realm
from maid_server.engine import Entity, World
from maid_server.engine.text import clean
from maid_server.llm import Message
from maid_server.story.talk.model.grounding import Ungrounded, is_harmless
from maid_server.story.talk.phrasebook import EVERYWHERE, Phrasebook, slots_of

SPARE_WORDS = 12
"""How much longer than the original a rewording may be."""
INSTRUCTION = (
    "Say each line again in your own manner, with the same meaning. Keep every name, number and {slot} exactly as it "
    "is. Be as sure or unsure as the line is. Add no fact. Reply with the line alone."
)
EXAMPLES = (
    ("I was there when {fact}.", "{fact}, and right in front of me, too."),
    ("For {place}, go {way}.", "It's {place} you want? Then go {way}."),
    ("I heard from {source} that {fact}.", "Well now, {source} was telling me that {fact}."),
    (
        "Odo says that Petra took 3 hens, but I doubt it.",
        "Odo will have it that Petra took 3 hens. I doubt it, myself.",
    ),
)

_SLOT = re.compile(r"\{(\w+)\}")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+")
_NUMBER = re.compile(
    r"\b(?:\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|dozen|hundred|twice)\b", re.IGNORECASE
)
_DIRECTION = re.compile(r"\b(?:north|south|east|west)\w*", re.IGNORECASE)
_TELLTALES = {
    "changed a denial": r"n't\b|\b(?:not|no|never|nothing|nobody|none|cannot|deny|lie|lying|wrong|false)\b",
    "changed how sure it is": (
        r"\b(?:rumou?rs?|hearsay|doubts?|perhaps|maybe|might|may|likely|think|notion|reckon|suppose|vague)\b"
    ),
    "changed how it knows": r"\b(?:saw|seen|watched|witnessed|eyes)\b",
    "invented a past": r"\b(?:ago|remember|once|years?|yesterday|used to|when I was|last (?:night|week))\b",
}
"""Kinds of word that must be in both lines or in neither."""


def rewording_prompt(world: World, npc: Entity, line: str) -> list[Message]:
    book = world.resource(Phrasebook)
    manner = book.voice(npc).manner or "plain"
    who = f"You are {realm.own_name(npc)}, in a fantasy village. {book.speaker(npc).persona} Your manner is {manner}."
    messages = [Message.system(f"{who}\n{INSTRUCTION}")]
    for original, reworded in EXAMPLES:
        messages += [Message.user(original), Message.assistant(reworded)]
    return [*messages, Message.user(line)]


def checked_rewording(world: World, original: str, reply: str) -> str:
    """The reply, tidied. Raises Ungrounded if it does not say what the original does."""
    text = " ".join(clean(reply).replace("’", "'").split()).strip('"“”')
    if not text or re.search(r"[^\w ,.!?;:'—-]", _SLOT.sub("", text)):
        raise Ungrounded("broke form")
    if len(text.split()) > len(original.split()) + SPARE_WORDS:
        raise Ungrounded("went on too long")
    if _needed_slots(text) != _needed_slots(original):
        raise Ungrounded("changed a slot")
    if _names_in(world, text) != _names_in(world, original):
        raise Ungrounded("changed a name")
    for pattern, reason in ((_NUMBER, "changed a number"), (_DIRECTION, "changed the way")):
        if pattern.findall(text.lower()) != pattern.findall(original.lower()):
            raise Ungrounded(reason)
    for reason, telltale in _TELLTALES.items():
        if _mentions(telltale, text) != _mentions(telltale, original):
            raise Ungrounded(reason)
    return text


def _needed_slots(line: str) -> list[str]:
    return sorted(slot for slot in slots_of(line) if slot not in EVERYWHERE)


def _mentions(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None


def _names_in(world: World, text: str) -> list[str]:
    """In order of first mention, since the order says who did what to whom."""
    names = []
    for match in _CAPITALISED.finditer(text):
        word = match[0].lower()
        opens_sentence = text[: match.start()].rstrip()[-1:] in ("", ".", "!", "?")
        is_known_name = bool(world.resource(realm.Names).called(word)) and not is_harmless(word) and word != "the"
        if is_known_name or not opens_sentence:
            names.append(word)
    return list(dict.fromkeys(names))
