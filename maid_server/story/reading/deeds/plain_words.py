"""Putting a roundabout statement in plain words, for a second try at finding its clause.

`I was most foully cheated by Ann` becomes `I was cheated by Ann`, and `Ann committed an assault on Bo` becomes `Ann
attacked Bo`. Words are dropped only where they cannot turn the sense: between the doer and the deed, but not between
the deed and its object (`stole a kiss from Bo`).
"""

import re
from collections.abc import Iterator

from maid_server.story.reading.acts import Sort
from maid_server.story.reading.words.lexicon import Lexicon
from maid_server.story.reading.words.patterns import BREAK, Token, keys_of, token_at
from maid_server.story.reading.words.spelling import is_english

LONGEST_NEGATION = 5
_SLIP_FOR_NOT = re.compile(r"n\w{1,3}")


def in_plain_words(lexicon: Lexicon, tokens: list[Token]) -> Iterator[list[Token]]:
    """The line, put plainly around each word that may tell of a deed and has a person before it."""
    lists = lexicon.lists
    for at, token in enumerate(tokens):
        is_vague = token.key in lists["vague"] and token_at(tokens, at + 1).mention
        if is_vague or not (token.key in lexicon.verbs.meanings or token.key in lexicon.verbs.idioms):
            continue
        start = at
        while _is_padding(lexicon, tokens, start - 1):
            start -= 1
        padding = keys_of(tokens[start:at])
        is_only_intended = "to" in padding and lists["owning_up"].isdisjoint(padding)  # `deserves to be robbed`
        if is_only_intended or not token_at(tokens, start - 1).person:
            continue
        negations = [Token("not", "not") for key in padding if key in lists["denial"] or key == "no"]
        helpers = [each for each in tokens[start:at] if each.key in lists["helper"] - {"not"}]
        yield tokens[:start] + helpers + negations + tokens[at:]
        for predicate in lexicon.verbs.meanings.get(token.key, ()):
            rule = lexicon.verbs.rules[predicate]
            if rule.phrases and not rule.whereabouts:
                phrase = negations + lexicon.tokens_of(rule.phrases[0].lower())
                yield _with_phrase(lexicon, tokens, start - 1, at, phrase, predicate in lexicon.verbs.mutual)


def _with_phrase(
    lexicon: Lexicon, tokens: list[Token], person_at: int, at: int, phrase: list[Token], is_mutual: bool
) -> list[Token]:
    """The line with a predicate's own phrase in place of the word at `at`. Nothing, if the roles are unclear."""
    doing = lexicon.lists["doing"] | lexicon.lists["owning_up"]
    *before, person = tokens[: person_at + 1]
    between = keys_of(tokens[person_at + 1 : at])
    rest = tokens[at + 1 :]
    link = token_at(rest, 0).key
    if link == "by" or (link == "from" and "was" in between):  # `Bo had a beating by Ann`
        return [*before, *rest[1:2], *phrase, person, *rest[2:]]
    is_verb = tokens[at].key in lexicon.verbs.keys and not (tokens[at].article or between)
    if link in lexicon.lists["before_object"] and (is_verb or not doing.isdisjoint(between)):
        return [*before, person, *phrase, *rest[1:]]  # `Ann made an attack on Bo`
    if before and (before[-1].key in doing or (before[-1].key == "and" and is_mutual)):
        return [*before[:-1], *phrase, person, *rest]  # `Ann told Bo a great lie`
    return []


def _is_padding(lexicon: Lexicon, tokens: list[Token], at: int) -> bool:
    """It may not be another doer, make the doer an onlooker, cast doubt, or be a slip for `not` or `never`."""
    token = token_at(tokens, at)
    mention = token.mention
    if token.word in ("'s", "s"):
        return tokens[at + 1].key in lexicon.grammar  # and not `Ann's dog bit Bo`
    if mention and mention.sort is Sort.UNKNOWN and not mention.doubtful:
        return all(len(word) > LONGEST_NEGATION and is_english(word) for word in mention.words)
    if mention and not mention.doubtful and mention.kinds:
        return False
    if token.key in lexicon.lists["watching"] | lexicon.lists["unreal"] | {BREAK, "who", "that", "which", "and"}:
        return False
    return token.key in ("not", "no") or not _SLIP_FOR_NOT.fullmatch(token.word)
