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
from maid_server.story.talk.model.prompts import prompt_of
from maid_server.story.talk.phrasebook import EVERYWHERE, SLOT, Phrasebook, slots_of
from maid_server.story.talk.words import PROMPTS

SPARE_WORDS = 12
"""How much longer than the original a rewording may be."""
_WORDING = PROMPTS["rewording"]
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+")


def rewording_prompt(world: World, npc: Entity, line: str) -> list[Message]:
    book = world.resource(Phrasebook)
    manner = book.voice(npc).manner or "plain"
    who = f"You are {realm.own_name(npc)}, in a fantasy village. {book.speaker(npc).persona} Your manner is {manner}."
    return prompt_of(f"{who}\n{_WORDING['instruction']}", _WORDING["examples"].items(), line)


def checked_rewording(world: World, original: str, reply: str) -> str:
    """The reply, tidied. Raises Ungrounded if it does not say what the original does."""
    text = " ".join(clean(reply).replace("’", "'").split()).strip('"“”')
    if not text or re.search(r"[^\w ,.!?;:'—-]", SLOT.sub("", text)):
        raise Ungrounded("broke form")
    if len(text.split()) > len(original.split()) + SPARE_WORDS:
        raise Ungrounded("went on too long")
    if _needed_slots(text) != _needed_slots(original):
        raise Ungrounded("changed a slot")
    if _names_in(world, text) != _names_in(world, original):
        raise Ungrounded("changed a name")
    for reason, pattern in _WORDING["kept_exactly"].items():
        if re.findall(pattern, text.lower()) != re.findall(pattern, original.lower()):
            raise Ungrounded(reason)
    for reason, pattern in _WORDING["kept_in_kind"].items():
        if bool(re.search(pattern, text.lower())) != bool(re.search(pattern, original.lower())):
            raise Ungrounded(reason)
    return text


def _needed_slots(line: str) -> list[str]:
    return sorted(slot for slot in slots_of(line) if slot not in EVERYWHERE)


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
