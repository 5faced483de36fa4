"""Who or what the words of a claim stand for. Only names that the world already has will do."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain, islice

from maid_server import minds, realm
from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import did_you_mean, listing
from maid_server.minds import COINS, Claim
from maid_server.minds.store.beliefs import SECRET
from maid_server.minds.wording import pronouns_of
from maid_server.story import talk
from maid_server.story.journal.parsing.verbs import Words, split

PERSON, THING, PLACE, ANY = "person", "thing", "place", "any"
MOST_TRIED = 50
MOST_PASSED = 5000
"""Of all that answer to a name in a large world: how many of the right kind, and how many of any."""

Named = dict[str, str]
"""Names by id, the likeliest first. All are alike, as one wolf is like another."""

_SUITS: dict[str, Callable[[Entity], bool]] = {
    PERSON: lambda each: (each.has(realm.NPCComponent) or realm.is_player(each)) and realm.INVISIBLE not in each.tags,
    THING: lambda each: each.has(realm.ItemComponent),
    PLACE: lambda each: each.has(realm.RoomComponent),
    ANY: lambda each: realm.INVISIBLE not in each.tags,
}
_NOTHING = {PERSON: "nobody", THING: "no thing", PLACE: "no place", ANY: "nothing"}
_SPEAKER = frozenset(("i", "me", "myself", "my"))
_HEARER = frozenset(("you", "yourself", "your"))
_THIRD = {"he": "he", "him": "he", "she": "she", "her": "she", "they": "they", "them": "they"}
_UNCLEAR = frozenset("he him his she her they them their it we us someone somebody something there".split())
_UNCERTAIN = frozenset("will would may might could should can if maybe perhaps probably going wants".split())
_MONEY = frozenset((("coins",), ("coin",), ("money",)))


class Referents:
    """Looks names up for one sentence, said by one character to another."""

    def __init__(self, world: World, speaker: Entity, hearer: Entity) -> None:
        self._world = world
        self._speaker = speaker
        self._hearer = hearer
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._index = world.resource(realm.Names).by_word
        self._found: dict[tuple[Words, str], Named] = {}

    @cached_property
    def stories(self) -> list[Claim]:
        """What either might have in mind: the speaker's first, and the newest first."""
        mine, theirs = (self._knowledge.mind(each.id) for each in self._pair)
        told_freely = [claim for claim, _ in theirs.confidences(without=SECRET)]
        return [claim for claim in chain(reversed(mine.claims()), reversed(told_freely)) if not claim.routine]

    def find(self, words: Words, kind: str) -> Named:
        """What the words name; empty if nothing. Names that differ are for `settle` to refuse."""
        if (words, kind) not in self._found:
            self._found[words, kind] = self._pronoun(words, kind) or self._look_up(words, kind)
        return self._found[words, kind]

    def settle(self, words: Words, named: Named) -> Named:
        """Refuse a name that fits several who are not alike."""
        if len(names := list(dict.fromkeys(map(minds.in_sentence, named.values())))) > 1:
            choices = listing([*names[:4], "another"] if names[4:] else names, "or")
            raise Refusal(f"By '{' '.join(words)}', do you mean {choices}? Say it again with the whole name.")
        return named

    def why_not(self, words: Words, kind: str) -> str:
        text = " ".join(words)[:60]
        if not words:
            return f"That leaves out {'who' if kind == PERSON else 'where' if kind == PLACE else 'what'}."
        if words[0] in _UNCLEAR:
            return f"It is not clear what '{words[0]}' stands for. Use a name, 'I' or 'you'."
        if not _UNCERTAIN.isdisjoint(words):
            return "People pass on only what has happened, not what may."
        if not {"and", "or", "but", "because"}.isdisjoint(words):
            return "Say one thing at a time."
        if kind != ANY and (others := self.find(words, ANY)):
            return f"That needs a {kind}, and {minds.in_sentence(next(iter(others.values())))} is not one."
        unknown = [word for word in realm.words_of(text) if word not in self._index]
        hint = did_you_mean(unknown[0], islice(self._index, 2000)) if len(unknown) == 1 else ""
        return f"You know of {_NOTHING[kind]} called '{text}'.{hint}"

    @property
    def _pair(self) -> tuple[Entity, Entity]:
        return self._speaker, self._hearer

    def _pronoun(self, words: Words, kind: str) -> Named:
        if kind in (PLACE, ANY) and words == ("here",):
            return _named(filter(None, [self._world.entities.get(realm.room_id_of(self._speaker) or "")]))
        if kind in (PERSON, ANY) and len(words) == 1 and words[0] in _THIRD:
            return self._lately_named(_THIRD[words[0]])
        if kind in (PERSON, ANY) and len(words) == 1:
            return _named([self._speaker] if words[0] in _SPEAKER else [self._hearer] if words[0] in _HEARER else [])
        return {}

    def _lately_named(self, pronoun: str) -> Named:
        """Those whom the two last spoke of, and whom a pronoun suits."""
        world = self._world
        cast = map(world.entities.get, world.resource(talk.Conversations).spoken_of(self._hearer, self._speaker))
        people = (each for each in cast if each and each not in self._pair and _SUITS[PERSON](each))
        return _named(each for each in people if (pronouns_of(world, each.id) or (pronoun,))[0] == pronoun)

    def _look_up(self, words: Words, kind: str) -> Named:
        if not words or not (_UNCLEAR | _SPEAKER).isdisjoint(words[:1]):
            return {}
        typed = realm.words_of(" ".join(words))
        if kind == THING and typed in _MONEY:
            return {COINS: COINS}
        for spelling in (typed, *((*typed[:-1], one) for one in singulars(typed[-1]))):
            if found := self._answering(spelling, kind):
                return found
        return {}

    def _answering(self, typed: Words, kind: str) -> Named:
        """Those that answer to some words, by the best claim that any has: whole name, part of it, or keyword."""
        smallest, *others = sorted((self._index.get(word, {}) for word in typed), key=len)
        ids: Iterable[str] = chain(filter(smallest.__contains__, self._at_hand), smallest)
        for shelf in others:
            ids = filter(shelf.__contains__, ids)
        found = {part: name for part, name in self._unlisted(kind) if set(typed) <= set(realm.words_of(name))}
        suiting = islice(filter(_SUITS[kind], map(smallest.__getitem__, islice(ids, MOST_PASSED))), MOST_TRIED)
        found |= _named(each for each in suiting if kind == PLACE or not _belongs_to(each, typed[-1]))
        whole = {part: name for part, name in found.items() if realm.words_of(name) == typed}
        found = {part: name for part, name in found.items() if set(typed) <= set(realm.words_of(name))} or found
        if kind == THING and not whole:
            for meant in (self._in_stories, self._at_hand):
                if likely := {part: name for part, name in found.items() if part in meant}:
                    return likely
        found = whole or found
        if self._hearer.id in found:  # said to a porter, `a porter` is some other one if there is any
            found[self._hearer.id] = found.pop(self._hearer.id)
        return found

    @cached_property
    def _in_stories(self) -> dict[str, None]:
        return {part: None for claim in self.stories for part in (claim.subject, claim.object, claim.other)}

    @cached_property
    def _at_hand(self) -> dict[str, None]:
        """What is likeliest to be meant: what is carried, or here, or in a story."""
        places, room_id = self._world.resource(realm.Places), realm.room_id_of(self._speaker) or ""
        near = [places.things.get(holder, {}) for holder in (self._speaker.id, self._hearer.id, room_id)]
        near.append(places.bodies.get(room_id, {}))
        return {each: None for shelf in near for each in islice(shelf, MOST_TRIED)} | self._in_stories

    def _unlisted(self, kind: str) -> Iterator[tuple[str, str]]:
        return ((part, name) for (part, its_kind), name in self._only_in_stories.items() if kind in (its_kind, ANY))

    @cached_property
    def _only_in_stories(self) -> dict[tuple[str, str], str]:
        """Names of what has been destroyed, and those that content gives as plain text."""
        entities, found = self._world.entities, {}
        for claim in self.stories:
            if claim.subject not in entities:
                found[claim.subject, PERSON] = claim.subject_name
            if claim.object and claim.object not in entities:
                found[claim.object, self._knowledge.rule(claim).object] = claim.object_name
        return found


def _named(entities: Iterable[Entity]) -> Named:
    return {each.id: realm.name_of(each) for each in entities}


def _belongs_to(entity: Entity, word: str) -> bool:
    """The miller's son answers to `miller`, but is not who that means."""
    description = entity.peek(realm.DescriptionComponent)
    text = f"{description.name} {description.short_desc} {' '.join(description.keywords)}".lower()
    return f"{word}'s" in text and word not in split(text)


def singulars(word: str) -> Iterator[str]:
    for ending, singular in (("s", ""), ("es", ""), ("ves", "f"), ("ves", "fe"), ("ies", "y"), ("men", "man")):
        if word.endswith(ending) and word != ending:
            yield word.removesuffix(ending) + singular
