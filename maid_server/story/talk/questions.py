"""What a player's free words are asking, worked out with no model."""

import re
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from maid_server.story.talk.model.grounding import is_harmless

MOST_CHARACTERS = 300
MOST_TOPIC_WORDS = 6
"""Only so much of a long speech is looked at."""


class Intent(StrEnum):
    TOPIC = "topic"
    WHERE = "where"
    NEWS = "news"
    ADVICE = "advice"
    ASKER = "asker"
    SOURCE = "source"
    INTRODUCE = "introduce"
    JOB = "job"
    WARES = "wares"
    MOOD = "mood"
    TIME = "time"
    WEATHER = "weather"
    GREET = "greet"
    FAREWELL = "farewell"
    THANKS = "thanks"
    APOLOGY = "apology"
    COMPLIMENT = "compliment"
    INSULT = "insult"
    SMALL_TALK = "small talk"


@dataclass(frozen=True, slots=True)
class Question:
    intent: Intent
    topic: tuple[str, ...] = ()
    """The words that say what it is about."""
    text: str = ""
    """All its words, in lower case with single spaces."""
    asks: bool = True
    """False for a remark."""


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


_WHERE = _any_of(
    "where(?:'s|abouts)?(?! (?:do you|was|were|did))",
    "how (?:do|can|would) (?:i|you|one) (?:get|find|reach)",
    "way to|directions?|looking for",
)
_QUESTIONS = {
    Intent.ASKER: _any_of("(?:about|of|know|trust|like) me", "who am i", "my reputation"),
    Intent.SOURCE: _any_of("(?:who told you|how do you know|are you (?:sure|certain)|says who)(?: that| this| so)?$"),
    Intent.INTRODUCE: _any_of("who are you", "your name", "about (?:you|yourself)$"),
    Intent.JOB: _any_of(
        "what do you do|what are you (?:doing|up to)",
        "your (?:job|work|trade|living)",
        "(?:do you|how's|how is) (?:work|business)",
    ),
    Intent.WARES: _any_of(
        "you (?:sell|selling|stock)", "for sale|wares|to (?:sell|buy)|how much", "(?:can|could|may) i buy"
    ),
    Intent.MOOD: _any_of(
        "how (?:are you|are things|do you feel|have you been|goes it)",
        "how(?:'s| is) (?:it going|life|your day)",
        "are you (?:well|ok|okay|all right|alright)",
    ),
    Intent.ADVICE: _any_of(
        "what (?:should|shall|can|do) (?:i|we) do(?: now| next| here)?$",
        "(?:be|become|get|getting) (?:famous|infamous|known|rich|started|a hero)|make (?:a|my) name",
        "any (?:work|jobs?|quests?)(?: for me)?|(?:any|some|your) (?:advice|tips)",
        "how (?:do|can) i (?:play|start|begin|win)",
    ),
    Intent.TIME: _any_of("what time", "the (?:time|hour)$"),
    Intent.WEATHER: _any_of("weather", "(?:is it|will it|going to) rain(?:ing)?"),
}
_PATTERNS = {
    **_QUESTIONS,
    Intent.NEWS: _any_of(
        "any trouble",
        "news|rumou?rs?|gossip|tidings|latest|happen(?:ed|ing)|going on",
        "what(?:'s| is) (?:new|up)|anything (?:new|else)|what else|(?:you|anything) heard|tell me more|go on",
    ),
    Intent.INSULT: _any_of("idiot|fool|stupid|ugly|stink|shut up|hate you|moron|useless"),
    Intent.APOLOGY: _any_of("sorry|apologi[sz]e|apologies|forgive me"),
    Intent.FAREWELL: _any_of("(?:good)?bye|farewell|good ?night|see you|so long|take care"),
    Intent.THANKS: _any_of("thanks?|cheers|obliged"),
    Intent.COMPLIMENT: _any_of(
        "you(?:'re| are| look)(?: so| very)? (?:kind|lovely|great|wonderful|beautiful|wise|nice|well)",
        "well done|(?:love|like) you",
    ),
    Intent.GREET: _any_of(
        "hello|hullo|hi|hey|hail|howdy|greetings|well met|how do you do|my name is.*",
        "good (?:day|morning|afternoon|evening)|^(?:morning|evening)",
    ),
}
"""In order of precedence."""
_ASKING = _any_of("wh(?:o|at|y|en|ich)|how|tell me|about", "^(?:is|are|was|were|do|does|did|has|have|can|any)")

_SUBJECTS = {
    word: intent
    for intent, words in {
        Intent.ASKER: "me myself",
        Intent.INTRODUCE: "you yourself himself herself themselves name",
        Intent.NEWS: "news rumour rumours rumor rumors gossip anything everything",
        Intent.JOB: "work job trade business",
        Intent.WARES: "wares goods shop stock prices",
        Intent.MOOD: "mood health",
        Intent.ADVICE: "advice help tips quest quests",
        Intent.TIME: "time",
        Intent.WEATHER: "weather",
        Intent.WHERE: "here",
    }.items()
    for word in words.split()
}
"""What one word means as the whole of a topic."""

_FILLER_WORDS = """
    a about again all am an and any anybody anyone anything are around as at be been but buy by can could did
    direction directions do does else ever excuse find for friend from get go going got had has have he hear heard
    help her here him his how i i'd i'm if in is it its just knew know lately like live looking madam me much my near
    new no now of oh ok okay on one or please reach really recently said saw say see seen she should sir so some
    somebody someone something tell that the their them then there these they think this those to today told true up
    us very want was way we well were what when where whereabouts which who whom whose why will with would yes you
    you're your
"""
_FILLER = frozenset(_FILLER_WORDS.split())
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")


def _words(text: str) -> list[str]:
    return _WORD.findall(text[:MOST_CHARACTERS].lower().replace("’", "'"))


def _topic(words: list[str]) -> tuple[str, ...]:
    pairs = pairwise(["", *(word.removesuffix("'s") for word in words)])
    telling = (word for before, word in pairs if word not in _FILLER or (before, word) == ("the", "well"))
    return tuple(dict.fromkeys(telling))[:MOST_TOPIC_WORDS]


def about(topic: str) -> Question:
    """The question in `ask NPC about TOPIC`."""
    words = _words(topic)
    text = " ".join(words)
    if intent := _SUBJECTS.get(re.sub("^(?:for )?(?:(?:the|your|his|her|a) )?", "", text)):
        return Question(intent, (), text)
    if re.match("wh(?:o|at) |how ", text) and not _WHERE.search(text):
        return understand(topic)
    return Question(
        Intent.WHERE if _WHERE.search(text) else Intent.TOPIC, _topic(words) or tuple(words[:MOST_TOPIC_WORDS]), text
    )


def understand(speech: str, names: tuple[str, ...] = ()) -> Question:
    """The question in what a player says to someone with these names. A real one outranks the manners around it."""
    words = _words(speech)
    while words and words[0] in names:
        del words[0]
    while words and words[-1] in names:
        del words[-1]
    text = rest = " ".join(words)
    if not words or text in _SUBJECTS:
        return about(text) if words else Question(Intent.GREET if _words(speech) else Intent.SMALL_TALK)
    found = [intent for intent, pattern in _PATTERNS.items() if pattern.search(text)]
    for intent in found:
        rest = _PATTERNS[intent].sub("", rest)
    topic = _topic(rest.split())
    if found and found[0] in _QUESTIONS and not _WHERE.match(text):
        return Question(found[0], topic, text)
    if _WHERE.search(text):
        return Question(Intent.WHERE, topic, text)
    if (
        found
        and (not topic or found[0] is not Intent.NEWS)
        and (all(map(is_harmless, topic)) or found[0] is Intent.INSULT)
    ):
        return Question(found[0], (), text)
    asks = "?" in speech or len(words) < 3 or bool(found or _ASKING.search(text))
    return Question(Intent.TOPIC if topic else Intent.SMALL_TALK, topic, text, asks)


def wants_an_answer(speech: str) -> bool:
    """Whether it is a question or a greeting."""
    text = " ".join(_words(speech))
    return "?" in speech or bool(_PATTERNS[Intent.GREET].match(text) or _ASKING.match(text) or _WHERE.match(text))


def is_small_talk(question: Question) -> bool:
    """Whether it is made only of words that can accuse nobody, so that any harmless reply will do."""
    return all(
        is_harmless(word) or word in ("favourite", "favorite", "isn't", "don't") for word in question.text.split()
    )
