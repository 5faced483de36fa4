"""Reading a sentence by its clause: as a statement, as a question about a deed, or as neither, with the reason."""

from dataclasses import replace

from maid_server.engine import Refusal, World
from maid_server.story.reading.acts import OBJECT, PERSON, SUBJECT, Act, Deed, Intent, Manner, Sort
from maid_server.story.reading.choosing.sentence import Sentence
from maid_server.story.reading.deeds import statements
from maid_server.story.reading.deeds.clauses import Clause, ClauseFinder
from maid_server.story.reading.deeds.plain_words import in_plain_words
from maid_server.story.reading.naming.names import is_beast
from maid_server.story.reading.words.patterns import BREAK

NOT_YET = "Nobody can say what is still to come."


def clauses_of(world: World, sentence: Sentence, *, loose: bool = False) -> list[Clause]:
    beasts = frozenset(token.person for token in sentence.tokens if token.person and is_beast(world, token.person))
    return ClauseFinder(sentence.lexicon, sentence.tokens, beasts, loose).clauses()


def act_of(sentence: Sentence, clause: Clause, others: list[Clause]) -> Act:
    is_gerund = clause.verb.word.endswith("ing") and not clause.opening.helpers
    is_topic = sentence.manner is Manner.ASK and (clause.opening.before or is_gerund)  # `ask ann about Bo stealing it`
    if is_topic or statements.is_asked(sentence.lexicon, clause):
        question = _question(sentence, clause)
        # `Who took Bo down and tied him up?` is answered by either deed.
        question.predicates += tuple(other.deed.predicate for other in others if other.verb in clause.after)
        return question
    try:
        deed = statements.asserted(sentence.lexicon, clause, others)
    except Refusal as refusal:
        return sentence.unread(str(refusal))
    if sentence.line.bad_time:
        return sentence.unread(sentence.line.bad_time)
    return replace(sentence.act(Intent.STATEMENT), deed=deed, is_question=False)


def roundabout_statement(world: World, sentence: Sentence) -> Act | None:
    """`Ann is behind the attack on Bo`. It has to name both who did it and to whom or what."""
    if sentence.manner is Manner.ASK:
        return None
    for tokens in in_plain_words(sentence.lexicon, sentence.tokens):
        for clause in clauses_of(world, sentence.with_tokens(tokens), loose=True)[:1]:
            if {SUBJECT, OBJECT} <= clause.deed.parts.keys() and not clause.has_unknown:
                return _if_statement(sentence, clause)
    return None


def statement_with_doer_last(world: World, sentence: Sentence) -> Act | None:
    """`Bo was robbed, and it was Ann`; `whoever robbed Bo, it was not Ann`."""
    tokens = sentence.tokens
    naming = next(sentence.lexicon.cues["naming_doer"].search(sentence.matcher), None)
    if naming is None or sentence.manner is Manner.ASK or tokens[-1].word == "?":
        return None
    doer = naming.filled[PERSON]
    is_only_a_name = naming.end - naming.start == 2 and tokens[naming.start].key == BREAK
    if is_only_a_name and (sentence.manner is not Manner.TELL or tokens[naming.start].word != "?"):
        return None  # `who robbed Bo? Ann` may be a guess, unless it is told
    is_last = all(token.key == BREAK for token in tokens[naming.end :])
    if not (is_last and doer.first(PERSON)):
        return None
    clause = next(iter(clauses_of(world, sentence.with_tokens(tokens[: naming.start]))), None)
    if clause is None or clause.has_unknown or clause.lacks_object or clause.opening.inverted or not clause.deed.true:
        return None
    if SUBJECT in clause.deed.parts and not clause.deed.parts[SUBJECT].is_open:
        return None
    is_denied = any(token.key == "not" for token in tokens[naming.start :])
    deed = Deed(clause.deed.predicate, clause.deed.parts | {SUBJECT: doer}, true=not is_denied)
    return _if_statement(sentence, replace(clause, deed=deed))


def _if_statement(sentence: Sentence, clause: Clause) -> Act | None:
    act = act_of(sentence, clause, [])
    if act.intent is not Intent.STATEMENT:
        return None
    return act


def act_with_unknown_name(sentence: Sentence, clause: Clause) -> Act | None:
    """The name may be plain text in somebody's story. None if it is more likely that there is no clause at all."""
    parts = clause.deed.parts.values()
    is_everyday = clause.form.needs_be or clause.verb.key in sentence.lists["light"]
    if is_everyday and any(each.kinds and each.sort is Sort.PRONOUN for each in parts):
        return None  # `I am in a hurry`
    if clause.lacks_object and not sentence.mentions:
        return None
    act = act_of(sentence, clause, [])
    if act.intent is not Intent.DEED:
        return act
    unknowns = [each for each in parts if each.is_strange]
    if not unknowns or (sentence.mentions and clause.form.needs_be):
        return None  # `is she in the clear?`
    is_figure_of_speech = any(each.owner for each in unknowns)  # `whose hand took it?`
    has_asked_part = any(each.sort is Sort.ASKED for each in parts)
    if sentence.mentions and act.asks and (is_figure_of_speech or not has_asked_part):
        return None
    return act


def _question(sentence: Sentence, clause: Clause) -> Act:
    deed = clause.deed
    doer = ""
    if SUBJECT in deed.parts:
        doer = deed.parts[SUBJECT].first()
    keys = {token.key for token in (*clause.opening.helpers, *clause.opening.before[-1:], *clause.after)}
    is_polite_order = doer in (sentence.speaker_id, sentence.hearer_id) and keys & sentence.lists["modal"]
    is_going = clause.form.rule.routine or clause.form.rule.whereabouts
    if is_going and doer == sentence.speaker_id and sentence.has_any("how"):  # `how I arrive at the mill?`
        return replace(sentence.act(Intent.WHERE), about=next(iter(sentence.mentions), None))
    if is_polite_order or clause.opening.previous_key == "let":
        return sentence.act(Intent.REQUEST)
    if sentence.has_cue("idle_thought"):
        return sentence.unread(statements.ONLY_THE_PAST)
    if keys & {"will", "tomorrow", "should"}:
        return sentence.unread(NOT_YET)

    act = replace(sentence.act(Intent.DEED), is_question=True)
    names_none = sentence.mentions and all(mention.is_open for mention in deed.parts.values())
    if names_none or [token.key for token in clause.after[1:2]] == ["who"]:  # `the cup, who stole?`
        return replace(act, intent=Intent.DETAIL, predicates=(deed.predicate,))
    act.deed = deed
    senses = sentence.lexicon.verbs.whole_verbs.get(clause.verb.key, set())
    if deed.predicate in senses:
        act.predicates = tuple(sorted(senses))
    has_asked_part = any(mention.sort is Sort.ASKED for mention in deed.parts.values())
    if act.asks in ("who", "what") and not has_asked_part:
        act.asks = ""  # `who told you that Ann stole it?`
    return act
