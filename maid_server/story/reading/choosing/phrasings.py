"""Reading a sentence by the phrasings of asks.yaml: `where is`, `how much for`, `good morning`."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from maid_server.story.reading.acts import MANNERS, PERSON, PLACE, THING, Act, Intent, Manner, Mention, Sort
from maid_server.story.reading.choosing.sentence import Sentence
from maid_server.story.reading.words.patterns import BREAK, Found

DOUBT = 1.5
"""How many words shorter a phrasing counts for each name in it that is not sure."""
SHORT = 3
"""A line of so few words needs no question mark to ask something."""
_YIELD_TO_DEEDS = (Intent.WHO_IS, Intent.JOB, Intent.NEWS, Intent.MORE, Intent.ABOUT_ME, Intent.COMPANY)
"""If one of these is only part of a line that also points at a deed, the line is about the deed."""

Phrasing = Found[Intent]


def best_phrasing(sentence: Sentence) -> Phrasing | None:
    return _longest(sentence.lexicon.asks.search(sentence.matcher))


def best_hint(sentence: Sentence) -> Phrasing | None:
    hints = sentence.lexicon.hints.search(sentence.matcher)
    return _longest(hint for hint in hints if _takes_hint(sentence, hint))


def is_whole(sentence: Sentence, phrasing: Phrasing) -> bool:
    """Whether the phrasing is all that there is to the sentence."""
    if any(each.sort is Sort.UNKNOWN and each.doubtful for each in phrasing.filled.values()):
        return False
    starts_line = all(token.key == "and" for token in sentence.tokens[: phrasing.start])
    return starts_line and all(token.key == BREAK for token in sentence.tokens[phrasing.end :])


def holds_as_part(sentence: Sentence, phrasing: Phrasing, has_clause: bool) -> bool:
    """Whether a phrasing that is only part of the sentence says what it is for."""
    points_at_deed = bool(sentence.predicates(phrasing.start, phrasing.end))
    if phrasing.value is Intent.MORE and phrasing.end - phrasing.start < 2:
        return False
    wants_no_ware = any(mention.sort is Sort.UNKNOWN for mention in phrasing.filled.values())
    if phrasing.value is Intent.WARES and points_at_deed and wants_no_ware:
        return False  # `somebody hit Bo, and I need a name`
    if phrasing.value in MANNERS:
        return not (has_clause or points_at_deed or sentence.mentions)
    if (has_clause or points_at_deed) and sentence.mentions and not sentence.is_question:
        return phrasing.value in (Intent.WHERE, Intent.TOPIC, Intent.WARES) or phrasing.start == 0
    return not (phrasing.value in _YIELD_TO_DEEDS and points_at_deed)


def act_of(sentence: Sentence, phrasing: Phrasing) -> Act:
    about = _about(sentence, phrasing)
    act = sentence.act(_intent(sentence, phrasing, about))
    act.about = about
    if act.intent is Intent.BLAME:
        act.predicates = sentence.predicates()
    else:
        act.predicates = sentence.predicates(phrasing.start, phrasing.end)
        act.is_question = _is_a_real_question(phrasing)
    names_nothing = about is not None and not about.kinds and not sentence.mentions
    if names_nothing and act.intent in (Intent.WHERE, Intent.WHEREABOUTS) and sentence.predicates():
        return replace(act, intent=Intent.DETAIL, about=None, predicates=sentence.predicates())  # `where was the fire?`
    if names_nothing and act.intent is Intent.WHO_IS and act.kin and sentence.has_any("you"):
        return replace(act, intent=Intent.KIN, about=None)  # `you have a brother? what is his name?`
    return act


def _longest(phrasings: Iterable[Phrasing]) -> Phrasing | None:
    """A real question outranks the manners around it, and a known name an unknown one."""

    def merit(phrasing: Phrasing) -> tuple[bool, float]:
        doubts = [each for each in phrasing.filled.values() if each.doubtful or not each.kinds]
        return _is_a_real_question(phrasing), phrasing.end - phrasing.start - DOUBT * len(doubts)

    return max(phrasings, key=merit, default=None)


def _is_a_real_question(phrasing: Phrasing) -> bool:
    return phrasing.value not in MANNERS and phrasing.value is not Intent.REQUEST


def _about(sentence: Sentence, phrasing: Phrasing) -> Mention | None:
    """What fills the phrasing's first slot, or else the first thing that the sentence names."""
    slots = [mention for slot, mention in phrasing.filled.items() if slot != "money"]
    candidates = slots or sentence.mentions or sentence.unknowns(phrasing.end)
    if not candidates and phrasing.value in (Intent.WARES, Intent.WHERE):
        mentions = (token.mention for token in sentence.tokens)
        candidates = [each for each in mentions if each and each.doubtful and (each.first(THING) or each.first(PLACE))]
    return next(iter(candidates), None)


def _intent(sentence: Sentence, phrasing: Phrasing, about: Mention | None) -> Intent:
    """The phrasing's own, unless the rest of the sentence changes it."""
    intent = phrasing.value
    tokens = sentence.tokens[phrasing.start : phrasing.end]
    if intent in (Intent.JOB, Intent.TOPIC) and tokens and tokens[-1].key == "do":
        is_past = any(token.word in ("did", "done") for token in tokens)
        intent = Intent.TOPIC if is_past else Intent.JOB  # `what did he do`, `what does he do`
    if intent is Intent.TOPIC and about and about.first() == sentence.speaker_id:
        return Intent.ABOUT_ME
    if intent is Intent.OPINION and phrasing.start and len(sentence.mentions) > 1 and not sentence.has_any("you"):
        return Intent.TOPIC  # `what does Ann think of Bo?`
    if intent is Intent.WHERE and not phrasing.filled and len(sentence.mentions) > 1 and sentence.has_any("get"):
        return Intent.TOPIC  # `where did Ann get the flute?`
    topics = [token.mention for before, token in pairwise(sentence.tokens) if before.key in ("about", "on")]
    if intent is Intent.NEWS and about and (sentence.mentions or about in topics):
        return Intent.TOPIC
    return intent


def _takes_hint(sentence: Sentence, hint: Phrasing) -> bool:
    """A hint is a word or two, so the rest of the sentence must suit it."""
    mentions = sentence.mentions
    if not all(mention.kinds for mention in hint.filled.values()):
        return False
    if hint.value is Intent.REQUEST:
        return _is_an_order(sentence, hint)
    if hint.value in MANNERS:
        only_opens_question = hint.value is Intent.GREET and hint.end <= 2 and sentence.is_question
        return not (sentence.predicates() or mentions or only_opens_question)
    if hint.value in (Intent.FRIENDS, Intent.ENEMIES) and mentions:
        return False
    if hint.value is Intent.NEWS and sentence.has_any("where", "when", "why", "who", "how"):
        return False
    wants_something = any(token.word == "me" for token in sentence.tokens) or sentence.has_any("want", "like", "need")
    if hint.value is Intent.NEWS and wants_something and not mentions:
        return True  # `amuse me with some gossip`
    if hint.value is Intent.OPINION:
        return sentence.is_question and sentence.has_any("you") and bool(mentions)
    if hint.value is Intent.WARES and any(mention.first(THING) for mention in mentions):
        return sentence.is_question or not any(mention.first(PERSON) for mention in mentions)
    return sentence.is_question or (len(sentence.tokens) <= SHORT and not mentions)


def _is_an_order(sentence: Sentence, hint: Phrasing) -> bool:
    verb = sentence.tokens[hint.start]
    is_bare = verb.word == verb.key or verb.key == "i"
    if not is_bare or sentence.has_any(*sentence.lists["asking"]):
        return False
    return sentence.manner is not Manner.ASK or not sentence.mentions or bool(sentence.predicates())
