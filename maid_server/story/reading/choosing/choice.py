"""What a sentence means, from the surest kind of reading to the loosest.

1. A phrasing from asks.yaml that is the whole of it.
2. A clause in which every name is known: a statement, or a question about a deed.
3. A statement that has such a clause once it is put in plain words.
4. A phrasing that is only part of it.
5. A clause with a name that the world does not have.
6. A question that only points at a deed: `where did the theft happen?`
7. A hint from asks.yaml, or a bare topic.
"""

from dataclasses import replace
from itertools import pairwise

from maid_server.engine import World
from maid_server.story.reading.acts import PERSON, SUBJECT, Act, Intent, Manner, Mention, Sort
from maid_server.story.reading.choosing import deed_acts, phrasings
from maid_server.story.reading.choosing.phrasings import Phrasing
from maid_server.story.reading.choosing.sentence import Sentence
from maid_server.story.reading.deeds.clauses import Clause
from maid_server.story.reading.deeds.statements import NO_DEED, ONLY_THE_PAST
from maid_server.story.reading.words.patterns import BREAK, Matcher
from maid_server.story.reading.words.slots import fills_with_name

LONGEST_WORD_SHOWN = 30


def meaning_of(world: World, sentence: Sentence) -> Act:
    if not sentence.tokens:
        return _without_words(sentence)
    phrasing = phrasings.best_phrasing(sentence)
    if phrasing and phrasings.is_whole(sentence, phrasing):
        return phrasings.act_of(sentence, phrasing)

    is_literal = not any(sentence.lexicon.cues["idiom"].search(Matcher(sentence.tokens, fills_with_name)))
    clauses = []
    if is_literal:
        clauses = deed_acts.clauses_of(world, sentence)
    known = [clause for clause in clauses if not clause.has_unknown]
    deed = None
    if known:
        deed = deed_acts.act_of(sentence, known[0], known)
    if deed and _is_sure(sentence, known[0], deed, phrasing):
        return deed
    may_be_roundabout = is_literal and not (known and known[0].is_read_in_full)
    if may_be_roundabout and (statement := deed_acts.roundabout_statement(world, sentence)):
        return statement
    is_statement = deed is not None and deed.intent is Intent.STATEMENT
    if phrasing and not is_statement and phrasings.holds_as_part(sentence, phrasing, has_clause=bool(deed)):
        return phrasings.act_of(sentence, phrasing)
    if deed is None and clauses:
        deed = deed_acts.act_with_unknown_name(sentence, clauses[0])
    return deed or _loosely(sentence)


def _without_words(sentence: Sentence) -> Act:
    """All of it was padding, or the hearer's name."""
    text = sentence.line.text
    if sentence.addressed or sentence.line.tokens:
        return sentence.act(Intent.GREET)
    if "?" in text and text[0].isalpha():
        return sentence.act(Intent.DETAIL)  # `really?`
    return sentence.act(Intent.AGREEMENT)


def _is_sure(sentence: Sentence, clause: Clause, act: Act, phrasing: Phrasing | None) -> bool:
    """Whether the clause's reading is to be taken before any other is tried."""
    if act.intent is Intent.STATEMENT:
        return not clause.lacks_object
    if act.intent not in (Intent.DEED, Intent.DETAIL, Intent.WHERE):
        return False
    doer = clause.deed.parts.get(SUBJECT)
    if phrasing and phrasing.value is Intent.WARES and doer and doer.first() == sentence.speaker_id:
        return False  # `who do I buy ale from?`
    is_vague = clause.lacks_object and clause.verb.key in sentence.lists["vague"]
    return phrasing is None or (bool(sentence.mentions) and not is_vague)


def _loosely(sentence: Sentence) -> Act:
    predicates = sentence.predicates()
    unknowns = sentence.unknowns()
    is_unreal = sentence.has_any("will", "tomorrow", "wish", "should", "want") or sentence.has_cue("idle_thought")
    asks = sentence.is_question or sentence.has_any("name", "identity", "culprit")
    if predicates and asks and not is_unreal and (sentence.mentions or not unknowns):
        return replace(sentence.act(Intent.DETAIL), predicates=predicates, about=_victim(sentence), is_question=True)
    if hint := phrasings.best_hint(sentence):
        return phrasings.act_of(sentence, hint)
    if predicates and not sentence.is_question:
        return sentence.unread(ONLY_THE_PAST if is_unreal else NO_DEED)
    is_only_names = sentence.mentions and not unknowns and _has_only_names(sentence, "and")
    if sentence.is_question or is_only_names:
        return _topic(sentence, unknowns)
    if sentence.mentions:
        return replace(sentence.act(Intent.REMARK), problem=NO_DEED)
    return sentence.unread(_not_known(unknowns))


def _victim(sentence: Sentence) -> Mention | None:
    """The person whom a loose question names after its verb or noun: `the attack on Bo`."""
    signal = sentence.signals(sentence.tokens)[0]
    for previous, token in pairwise(sentence.tokens[signal.start :]):
        if token.mention and token.mention.sort is Sort.NAME and token.mention.first(PERSON):
            if previous.key in ("by", "between", "is", "was"):
                return None
            return token.mention
    return None


def _topic(sentence: Sentence, unknowns: list[Mention]) -> Act:
    """A question with no verb that is known. It is about what it names, unless strange words may change that."""
    if sentence.has_any("will", "tomorrow") or sentence.has_cue("idle_thought"):
        return sentence.unread(deed_acts.NOT_YET)
    if sentence.has_cue("how_to"):
        return sentence.unread(_not_known(unknowns))
    mentions = sentence.mentions
    act = replace(sentence.act(Intent.TOPIC), is_question=True)
    is_about_thing = act.asks and not any(mention.first(PERSON) for mention in mentions)
    if mentions and (not unknowns or is_about_thing or len(mentions) > 1):
        return replace(act, about=mentions[0], is_loose=not _is_open_ended(sentence, act))
    is_bare_topic = not (act.asks or mentions) and _has_only_names(sentence, "about", "of", "and", "for")
    if sentence.manner is Manner.ASK and (sentence.tokens[0].key == "about" or is_bare_topic):
        return replace(act, about=next(iter(unknowns), None))
    return sentence.unread(_not_known(unknowns))


def _is_open_ended(sentence: Sentence, act: Act) -> bool:
    """`What happened at the mill?` invites any story about the mill. `Who wrecked the mill?` does not."""
    if act.asks not in ("", "what") or sentence.has_any("get"):
        return False
    harmless = sentence.lists["open_ended"] | sentence.lists["news"] | sentence.lists["closer"]
    others = [token for token in sentence.tokens if token.mention not in sentence.mentions]
    return all(token.key in harmless or token.key in sentence.lexicon.grammar for token in others)


def _has_only_names(sentence: Sentence, *joints: str) -> bool:
    return all(token.mention or token.key in (BREAK, *joints) for token in sentence.tokens)


def _not_known(unknowns: list[Mention]) -> str:
    if not unknowns:
        return ""
    return f"The word '{unknowns[0].words[0][:LONGEST_WORD_SHOWN]}' was not understood."
