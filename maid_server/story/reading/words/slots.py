"""Whether a mention suits the place that it is in."""

from maid_server import minds
from maid_server.story.reading.acts import ANY, OBJECT, OTHER, PERSON, PLACE, SUBJECT, THING, Mention, Sort

WRONG_KIND = 400
UNKNOWN_NAME = 200
"""What each costs a reading. `clauses` has the lesser flaws."""


def fills(slot: str, mention: Mention) -> bool:
    """Whether a mention may fill a slot such as `{person}`. A role takes any, at a cost if it is of the wrong kind."""
    if slot == "money":
        return minds.COINS in mention.kinds or mention.sort is Sort.ANYONE or mention.text == "what"
    if slot == "relative":
        return bool(mention.kin)
    if slot == "unknown":
        return mention.sort is Sort.UNKNOWN
    if mention.sort is Sort.UNKNOWN or slot in (SUBJECT, OBJECT, OTHER):
        return True
    return flaw(mention, slot) < WRONG_KIND


def fills_with_name(slot: str, mention: Mention) -> bool:
    """As `fills`, but only `{unknown}` takes words that name nothing, and no slot takes `who` or `anyone`."""
    if mention.sort is Sort.UNKNOWN:
        return slot == "unknown"
    return fills(slot, mention) and not mention.is_open


def flaw(mention: Mention, kind: str) -> int:
    """The cost of having a mention where a kind is needed."""
    if mention.first(kind):
        return 0
    if mention.is_open:
        is_person = mention.sort is Sort.SOMEONE or mention.text in ("who", "anyone")
        suits = kind == ANY or (kind == PERSON) == is_person or mention.text == "what"
        if suits:
            return 0
        return WRONG_KIND
    if mention.kinds:
        return WRONG_KIND
    if mention.sort is Sort.PRONOUN and kind != ANY:
        suited = {"he": PERSON, "him": PERSON, "she": PERSON, "her": PERSON, "there": PLACE, "it": THING}
        if suited.get(mention.text, kind) != kind:
            return WRONG_KIND
    return UNKNOWN_NAME
