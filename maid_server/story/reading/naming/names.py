"""Finding who, what and where some words name. The work is bounded however large the world is."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import chain, islice, pairwise
from typing import NamedTuple

from maid_server import realm
from maid_server.authoring import Content
from maid_server.engine import Entity, World, template_id_of
from maid_server.minds import Claim, is_player_id, kin_of
from maid_server.realm import ClothesSpec
from maid_server.story.reading.acts import ANY, OBJECT, OTHER, PERSON, PLACE, THING, Deed, Mention, Sort
from maid_server.story.reading.words import TABLES
from maid_server.story.reading.words.language import TalkedOfSpec
from maid_server.story.reading.words.spelling import Speller, lemma, split

MOST_TRIED = 24
"""How many of those who answer to some words are looked at."""
MOST_PASSED = 2000
"""How many who answer to one word of a name are checked against its other words."""
LONGEST_NAME = 8
SHORTEST_START = 3
_JOINTS = ("the", "of", "'s", "a")


class Fit(IntEnum):
    """How well some words name something."""

    NONE = 0
    PART = 1
    """`silver`, for a silver spoon."""
    HEAD = 2
    """`spoon`; or any one of a person's names."""
    WHOLE = 3
    """Its title, or one of its keywords."""
    EXACT = 4


class Naming(NamedTuple):
    """The words of a name, title and keywords, sorted by what they count for."""

    name: frozenset[str]
    wholes: frozenset[frozenset[str]]
    heads: frozenset[str]
    owners: frozenset[str]
    """`miller`, for the miller's son, who is not the miller."""
    words: frozenset[str]


class NameFinder:
    def __init__(self, world: World) -> None:
        self._world = world
        self._names = world.resource(realm.Names)
        self._index = self._names.by_word
        self._speller = Speller()
        self._words_spelled = 0
        """How many of the words that were added to the index the speller has been given."""
        self._unlisted: dict[str, dict[str, Naming]] = {}
        """By word and id, what the index lacks: the figures of disguises, and what exists only in talk."""
        self._unlisted_kinds: dict[str, str] = {}
        self.town: tuple[str, ...] = ()
        """The words of the world's own name."""
        self.disguises: set[str] = set()

    def declare(self, talked_of: Iterable[TalkedOfSpec]) -> None:
        """Take in the names that content gives. What exists only in talk has its name for an id, as plain text has."""
        content = self._world.resource(Content)
        self.town = realm.words_of(content.single("world", realm.WorldSpec).name)
        self.disguises = set()
        self._unlisted = {}
        self._unlisted_kinds = {}
        for each in talked_of:
            self._add_unlisted(each.name, each.kind, _naming(each.name, each.keywords, False))
        for address in content.catalog.mentioning("disguise"):
            if address and address[0] == "items" and (spec := content.spec(*address, ClothesSpec)) and spec.disguise:
                look = " ".join(realm.words_of(spec.disguise)[:-1])
                also = tuple(f"{look} {noun}" for noun in TABLES["figures"] if look)
                naming = _naming(spec.disguise, also, False)._replace(heads=frozenset(("figure",)))
                self._add_unlisted(address[1], PERSON, naming)
                self.disguises.add(address[1])

    def _add_unlisted(self, part: str, kind: str, naming: Naming) -> None:
        self._unlisted_kinds[part] = kind
        for word in naming.words:
            self._unlisted.setdefault(word, {})[part] = naming
            self._speller.add(word)

    def has(self, word: str) -> bool:
        return word in self._index or word in self._unlisted

    def spelling(self, word: str) -> str:
        """The word as some name has it, be that singular or plural; nothing if none has."""
        forms = (word, lemma(word), word.removesuffix("s"), f"{word}s")
        return next(filter(self.has, forms[: 4 if len(word) > 3 else 1]), "")

    def near(self, typed: str) -> list[str]:
        """The words of names that are a slip away."""
        for word in islice(reversed(self._index), self._names.words_added - self._words_spelled):  # the newest
            self._speller.add(word)
        self._words_spelled = self._names.words_added
        return [word for word in self._speller.near(typed) if self.has(word)]

    def completions(self, start: str) -> list[str]:
        """The one word of a name that begins so, if there is just one. Call `near` first, which finds new names."""
        found = list(filter(self.has, self._speller.completions(start)))
        if len(found) == 1 and len(start) >= SHORTEST_START:
            return found
        return []

    def kind_of(self, part: str) -> str:
        """The kind of an id, or nothing."""
        entity = self._world.entities.get(part)
        return self._unlisted_kinds.get(template_id_of(part)) or (_kind_of(entity) if entity else "")

    def longest(self, words: Sequence[str], at: int, nearby: Sequence[str]) -> tuple[int, Mention, Fit] | None:
        """The longest name that begins at a word: where it ends, and what it may stand for."""
        runs: list[tuple[int, tuple[str, ...]]] = []
        named: tuple[str, ...] = ()
        for end, word in enumerate(words[at : at + LONGEST_NAME], at + 1):
            if named and word in _JOINTS:
                continue
            spelled = self.spelling(word)
            if not spelled or spelled in named:
                break
            named += (spelled,)
            runs.append((end, named))
        for end, named in reversed(runs):
            owners = {self.spelling(words[each - 1]) for each in range(at + 1, end) if words[each] == "'s"}
            mention = Mention(" ".join(words[at:end]).replace(" 's", "'s"), Sort.NAME, words=named)
            fit = self._fill(mention, owners, nearby)
            singular = lemma(named[-1])
            if fit < Fit.HEAD and singular != named[-1] and self.has(singular):  # `bandits`, beside the Bandits' Camp
                mention = Mention(mention.text, Sort.NAME, words=(*named[:-1], singular))
                fit = self._fill(mention, owners, nearby)
            if fit > Fit.PART or (fit and len(named) == 1):
                return end, mention, fit
        return None

    def _fill(self, mention: Mention, owners: set[str], nearby: Sequence[str]) -> Fit:
        """Give a mention, of each kind, those whom its words fit best."""
        fits: dict[str, tuple[Fit, str]] = {}
        for entity in self._answering(mention, nearby):
            description = entity.peek(realm.DescriptionComponent)
            kind = _kind_of(entity)
            naming = _naming(description.name, tuple(description.keywords), kind == PERSON)
            if kind and realm.INVISIBLE not in entity.tags and owners <= naming.owners:
                fits[entity.id] = (_fit(mention.words, naming), kind)
        for unlisted_id, naming in self._unlisted.get(mention.words[0], {}).items():
            fit = _fit(mention.words, naming)
            in_view = [each for each in nearby if template_id_of(each) == unlisted_id]
            for part in in_view or [unlisted_id]:
                if fit > fits.get(part, (Fit.NONE,))[0]:
                    fits[part] = (fit, self._unlisted_kinds[unlisted_id])
        if any(kind == PERSON and fit >= Fit.HEAD and not is_player_id(part) for part, (fit, kind) in fits.items()):
            fits = {part: each for part, each in fits.items() if not is_player_id(part)}  # a villager wins over `Nan_`
        best: dict[str, Fit] = {}
        for part, (fit, kind) in sorted(fits.items(), key=lambda each: -each[1][0]):
            if fit is Fit.PART and max(best.values(), default=fit) > fit:
                break  # `tea` is the drink, and not the tea seller
            if fit and fit == best.setdefault(kind, fit):
                mention.kinds[part] = kind
        mention.figure = template_id_of(mention.first(PERSON)) in self.disguises
        return max(best.values(), default=Fit.NONE)

    def _answering(self, mention: Mention, nearby: Sequence[str]) -> list[Entity]:
        """Those that have all the words: what is near, and then a sample."""
        smallest, *others = sorted((self._index.get(word, {}) for word in mention.words), key=len)
        ids: Iterable[str] = chain(filter(smallest.__contains__, nearby), islice(smallest, MOST_PASSED))
        for shelf in others:
            ids = filter(shelf.__contains__, ids)
        sample = list(islice(ids, MOST_TRIED))
        mention.sampled = len(sample) == MOST_TRIED or len(smallest) > MOST_PASSED
        return [smallest[each] for each in dict.fromkeys(sample)]


def name_as_person(world: World, part: str) -> str:
    """What an id is called when it is spoken of. That of a disguise stands for its figure."""
    entity = world.entities.get(part)
    if entity is None:
        return part
    return realm.figure_name(entity) or realm.own_name(entity)


def part_of(claim: Claim, role: str) -> tuple[str, str]:
    """The id and the name in one role of a claim, whose fields are named for the roles. A place has no name there."""
    return getattr(claim, role), getattr(claim, f"{role}_name", "")


def deed_of(claim: Claim) -> Deed:
    """What was done in a claim, with its doer left open."""
    parts = {}
    for role in (OBJECT, OTHER, PLACE):
        part, name = part_of(claim, role)
        if part and not (role == PLACE and part == claim.object):
            parts[role] = Mention(name, Sort.NAME, {part: ANY}, realm.words_of(name))
    return Deed(claim.predicate, parts)


def stands_for(world: World, mention: Mention, part: str, name: str) -> bool:
    """Whether a mention may mean one part of a claim, which has that name there. One wolf is as good as another."""
    if not part or mention.is_open:
        return bool(part)
    if mention.sort is Sort.PRONOUN:
        return template_id_of(part) == template_id_of(mention.first())
    if any(template_id_of(each) == template_id_of(part) for each in mention.kinds):
        return True
    if part in world.entities and not mention.sampled:
        return False
    called = {lemma(word) for word in (*realm.words_of(name), *world.resource(realm.Names).filed.get(part, ()))}
    return bool(mention.words) and called.issuperset(map(lemma, mention.words))


def _kind_of(entity: Entity) -> str:
    if entity.has(realm.NPCComponent) or realm.is_player(entity):
        return PERSON
    if entity.has(realm.ItemComponent):
        return THING
    if not entity.has(realm.RoomComponent):
        return ""
    return PLACE


def _fit(typed: tuple[str, ...], naming: Naming) -> Fit:
    if frozenset(typed) == naming.name:
        return Fit.EXACT
    if frozenset(typed) in naming.wholes:
        return Fit.WHOLE
    if not naming.words.issuperset(typed):
        return Fit.NONE
    if typed[-1] in naming.heads:
        return Fit.HEAD
    if typed[-1] in naming.owners:
        return Fit.NONE
    return Fit.PART


@lru_cache(maxsize=16384)
def _naming(name: str, keywords: tuple[str, ...], is_person: bool) -> Naming:
    wholes = set()
    heads: set[str] = set()
    owners: set[str] = set()
    for text in (name, *keywords):
        words = realm.words_of(text)
        wholes.add(frozenset(words))
        pieces = split(text)
        owners.update(word for word, following in pairwise(pieces) if following == "'s")
        if "-" not in text.rpartition(" ")[2]:
            heads.update(words[-1:])
        if " of " in text:
            heads.update(realm.words_of(text.partition(" of ")[0])[-1:])
    if is_person:
        heads.update(each for word in name.split() if word[0].isupper() for each in realm.words_of(word))
    all_words = frozenset().union(*wholes)
    return Naming(frozenset(realm.words_of(name)), frozenset(wholes), frozenset(heads), frozenset(owners), all_words)


def is_beast(world: World, person_id: str) -> bool:
    entity = world.entities.get(person_id)
    return entity is None or realm.kind_of(entity) in (realm.Kind.MONSTER, realm.Kind.ANIMAL)


def family_of(world: World, person_id: str) -> dict[str, str]:
    """What each of somebody's family is to them, by id: the ties that content states, then those that follow."""
    stated = kin_of(world, person_id)
    family = dict(stated)
    for relative_id, tie in stated.items():
        for other_id, their_tie in kin_of(world, relative_id).items():
            word = TABLES["kin_of_kin"].get(tie, {}).get(their_tie)
            has_that_parent = word in ("father", "mother") and word in stated.values()
            if word and other_id != person_id and not has_that_parent:
                family.setdefault(other_id, word)
    return family
