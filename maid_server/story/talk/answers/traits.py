"""Answers about what people look like: `describe the smith`, `who has a limp and a red scarf?`"""

import re
from functools import partial

from maid_server import minds, realm
from maid_server.engine.text import listing
from maid_server.story.reading import Act, lemma
from maid_server.story.talk.answers import deeds, people, places
from maid_server.story.talk.answers.answering import MOST_LISTED, Answering
from maid_server.story.talk.words import WORDS

MOST_TRAITS = 3
_BETWEEN_TRAITS = re.compile(r",| and | with | plus ")


def looks(answering: Answering, act: Act) -> None:
    person = answering.person(act.about)
    if person is None:
        people.unknown_person(answering, act)
        return
    its_traits = minds.known_traits(answering.world, answering.npc, person)
    _teach(answering, [person.id], its_traits)
    traits = listing(its_traits)
    if person is answering.npc:
        answering.add("looks_own", traits=traits)
    else:
        answering.add("looks", who=answering.name(person.id), traits=traits)


def trait(answering: Answering, act: Act) -> None:
    """`Who wears hobnailed boots?` But `who has jugs?` is after a ware, and `who has the brooch?` after a story."""
    if name_bearers(answering, act):
        return
    if act.about and (places.own_wares(answering, act.about) or places.sold_elsewhere(answering, act.about)):
        places.wares(answering, act)
    elif act.mentions or (act.predicates and "wear" not in act.text):
        deeds.detail(answering, act)
    else:
        answering.give_up("unknown_trait")


def is_the_whole_topic(answering: Answering, act: Act) -> bool:
    """`Ask about long legs` is after who has them, and not the story of the clue. A seller takes it for a ware."""
    parts = _BETWEEN_TRAITS.split(act.text.removeprefix("about "))
    specs = answering.world.resource(realm.Traits).specs
    names = {*specs, *(word for each in specs if " of " not in each for word in each.split())}
    are_traits = all(part.strip() in names for part in parts)
    return are_traits and not (act.about and places.own_wares(answering, act.about))


def name_bearers(answering: Answering, act: Act) -> bool:
    """Name those who have all the traits in a line, or else who has each. False if it names no trait."""
    bearers: dict[str, list[str]] = {}
    for person in minds.who_fits(answering.world, answering.npc, ()):
        for each in minds.known_traits(answering.world, answering.npc, person):
            bearers.setdefault(each, []).append(person.id)
    specs = answering.world.resource(realm.Traits).specs
    traces = {each: specs[each].trace for each in bearers if each in specs}  # so that `soot` means sooty hands
    words = {each: _words_of(f"{each} {traces.get(each, '')}") for each in bearers}

    wanted = {lemma(word) for word in act.words}.difference(WORDS["not_a_trait"])
    groups = filter(None, (_words_of(part) & wanted for part in _BETWEEN_TRAITS.split(act.text)))
    fits = [_best_fit(words, group, act) for group in groups]
    traits = list(dict.fromkeys(each for fit in fits for each in fit)) or _best_fit(words, wanted, act)
    if not traits or (act.mentions and wanted.difference(*(words[each] for each in traits))):
        return False
    with_all = [person for person in bearers[traits[0]] if all(person in bearers[each] for each in traits)]
    if with_all and all(len(fit) == 1 for fit in fits):
        _say_who_has(answering, traits, with_all)
    else:
        for each in traits[:MOST_TRAITS]:
            _say_who_has(answering, [each], bearers[each])
    return True


def _best_fit(words: dict[str, set[str]], wanted: set[str], act: Act) -> list[str]:
    """The traits that have most of some words, if that is more than half. Half will do for what is worn."""
    shared = {each: len(wanted & its_words) for each, its_words in words.items()}
    most = max(shared.values(), default=0)
    half = len(wanted) / 2
    if most == 0 or most < half or (most == half and "wear" not in act.text):
        return []
    best = [each for each in words if shared[each] == most]
    return [each for each in best if each in act.text] or best  # `act.words` may lack an adjective


def _words_of(text: str) -> set[str]:
    return set(map(lemma, realm.words_of(text)))


def _say_who_has(answering: Answering, traits: list[str], ids: list[str]) -> None:
    answering.add("trait", trait=listing(traits), who=answering.names(ids))
    named = [each for each in ids if each != answering.npc.id][:MOST_LISTED]
    _teach(answering, [each for each in ids if each in (*named, answering.npc.id)], traits)


def _teach(answering: Answering, ids: list[str], traits: list[str]) -> None:
    described = minds.DescribedEvent(answering.player.id, tuple(ids), tuple(traits))
    answering.answer.lessons.append(partial(answering.world.events.emit, described))
