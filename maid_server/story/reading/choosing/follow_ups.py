"""Lines that lean on the one before: `and the miller?`, `did you do it?`, or a name that the hearer has asked for."""

from dataclasses import replace

from maid_server.story.reading.acts import PERSON, SUBJECT, Act, Context, Deed, Intent, Sort
from maid_server.story.reading.words import TABLES
from maid_server.story.reading.words.lexicon import Lexicon
from maid_server.story.reading.words.patterns import BREAK, Token


def completed(lexicon: Lexicon, tokens: list[Token], context: Context) -> Act | None:
    """The statement that was left unfinished, if this line gives just the name that it lacked."""
    if context.unfinished is None:
        return None
    act, role = context.unfinished
    assert act.deed is not None
    answers = [token for token in tokens if token.key != BREAK and token.key not in lexicon.lists["around_a_name"]]
    if len(answers) != 1:
        return None
    mention = answers[0].mention
    earlier = act.deed.parts.get(role)
    choices = list(earlier.kinds) if earlier else []
    position = TABLES["ordinals"].get(answers[0].word, len(choices))
    if earlier and position < len(choices):
        mention = replace(earlier, kinds={choices[position]: earlier.kinds[choices[position]]})
    elif mention is None or mention.sort not in (Sort.NAME, Sort.PRONOUN) or not mention.kinds:
        return None
    elif among_choices := {each: kind for each, kind in mention.kinds.items() if each in choices}:
        mention = replace(mention, kinds=among_choices)
    return replace(act, deed=replace(act.deed, parts=act.deed.parts | {role: mention}))


def in_context(act: Act, context: Context) -> Act:
    """The act, with what it leaves unsaid filled in from the last exchange."""
    if act.intent is Intent.LIKEWISE:
        return _likewise(act, context.question)
    if act.intent is Intent.BLAME:
        return _blame(act, context)
    if act.intent in (Intent.COMPANY, Intent.WHEREABOUTS, Intent.SEEN) and act.span is None:
        return replace(act, span=context.span)
    return act


def _likewise(act: Act, last: Act | None) -> Act:
    if last is not None and last.intent in TABLES["repeatable"]:
        return replace(act, intent=last.intent, asks=last.asks, span=act.span or last.span)
    if last is not None and last.deed and act.about and act.about.first(PERSON):
        named = [role for role, mention in last.deed.parts.items() if mention.first(PERSON)]
        if named:
            deed = replace(last.deed, parts=last.deed.parts | {named[0]: act.about})
            return replace(act, intent=Intent.DEED, deed=deed, asks=last.asks, span=act.span or last.span)
    return replace(act, intent=Intent.TOPIC)


def _blame(act: Act, context: Context) -> Act:
    """`It was Ann` is the last deed spoken of, with Ann for its doer."""
    last = context.deed
    accuses = not act.is_question and not act.denies
    if last is None or act.about is None or (accuses and context.is_blameless):
        if act.is_question:
            return act
        if act.about and act.predicates:  # `Ann is a thief`
            deed = Deed(act.predicates[0], {SUBJECT: act.about}, true=not act.denies)
            return replace(act, intent=Intent.STATEMENT, deed=deed)
        return replace(act, intent=Intent.UNREAD, problem="It is not clear what 'it' stands for. Say what was done.")
    deed = Deed(last.predicate, last.parts | {SUBJECT: act.about}, true=act.is_question or not act.denies)
    return replace(act, intent=Intent.DEED if act.is_question else Intent.STATEMENT, deed=deed, asks="")
