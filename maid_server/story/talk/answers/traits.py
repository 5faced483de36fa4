"""Answers about what people look like: `describe the smith`, `who has a limp and a red scarf?`"""

import re

from maid_server import minds, realm
from maid_server.engine.text import listing
from maid_server.story.reading import Act, lemma
from maid_server.story.talk.answers import deeds, people, places
from maid_server.story.talk.answers.answering import MOST_LISTED, Answering

MOST_TRAITS = 3
_NOT_A_TRAIT = frozenset("wear walk know got smell carry fit match else round go".split())
_BETWEEN_TRAITS = re.compile(r",| and | with | plus ")

Bearers = dict[str, list[str]]
"""The ids of those who have each trait."""


def looks(answering: Answering, act: Act) -> None:
    person = answering.person(act.about)
    if person is None:
        people.unknown_person(answering, act)
        return
    its_traits = minds.known_traits(answering.world, answering.npc, person)
    answering.answer.described.append(([person.id], its_traits))
    traits = listing(its_traits)
    if person is answering.npc:
        answering.add("looks_own", traits=traits)
    else:
        answering.add("looks", who=answering.name(person.id), traits=traits)


def trait(answering: Answering, act: Act) -> None:
    """`Who wears hobnailed boots?` Asked for several traits, it names those who have all, or else who has each."""
    wanted = {lemma(word) for word in act.words} - _NOT_A_TRAIT
    everyones = _everyones_traits(answering)
    fits = [_best_fit(everyones, words, act) for words in _each_trait(act, wanted)]
    fitting = {its_trait: ids for fit in fits for its_trait, ids in fit.items()}
    fitting = fitting or _best_fit(everyones, wanted, act)
    is_whole = wanted <= {word for its_trait in fitting for word in _words_of(its_trait)}
    if not fitting or (act.mentions and not is_whole):
        _not_a_trait(answering, act)
        return
    is_one_each = all(len(fit) == 1 for fit in fits)
    with_all = [person for person in next(iter(fitting.values())) if all(person in ids for ids in fitting.values())]
    if is_one_each and with_all:
        _say_who_has(answering, list(fitting), with_all)
        return
    for its_trait, ids in list(fitting.items())[:MOST_TRAITS]:
        _say_who_has(answering, [its_trait], ids)


def _each_trait(act: Act, wanted: set[str]) -> list[set[str]]:
    """The words of each trait that the question asks after."""
    groups = (_words_of(part) & wanted for part in _BETWEEN_TRAITS.split(act.text))
    return [words for words in groups if words]


def _everyones_traits(answering: Answering) -> Bearers:
    bearers: Bearers = {}
    for person in minds.who_fits(answering.world, answering.npc, ()):
        for its_trait in minds.known_traits(answering.world, answering.npc, person):
            bearers.setdefault(its_trait, []).append(person.id)
    return bearers


def _best_fit(bearers: Bearers, wanted: set[str], act: Act) -> Bearers:
    """The traits that have most of some words, if that is more than half. Half will do for what is worn."""
    shared = {its_trait: len(wanted & _words_of(its_trait)) for its_trait in bearers}
    most = max(shared.values(), default=0)
    half = len(wanted) / 2
    if most == 0 or most < half or (most == half and "wear" not in act.text):
        return {}
    return {its_trait: ids for its_trait, ids in bearers.items() if shared[its_trait] == most}


def _words_of(text: str) -> set[str]:
    return set(map(lemma, realm.words_of(text)))


def _not_a_trait(answering: Answering, act: Act) -> None:
    """`Who has jugs?` is after a ware, and `who has the brooch?` after a story."""
    if act.about and (places.own_wares(answering, act.about) or places.sold_elsewhere(answering, act.about)):
        places.wares(answering, act)
    elif act.mentions or (act.predicates and "wear" not in act.text):
        deeds.detail(answering, act)
    else:
        answering.give_up("unknown_trait")


def _say_who_has(answering: Answering, traits: list[str], ids: list[str]) -> None:
    answering.add("trait", trait=listing(traits), who=answering.names(ids))
    named = [each for each in dict.fromkeys(ids) if each != answering.npc.id][:MOST_LISTED]
    answering.answer.described.append(([each for each in ids if each in (*named, answering.npc.id)], traits))
