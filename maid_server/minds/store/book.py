"""Every claim that anyone holds, indexed, and saved in pages.

Minds are saved in slices and refer to claims by id, so claims go with the ledger and are always on disk first. A page
is an entity of its own, so that a new claim rewrites only its few neighbours.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import islice
from typing import Final, Generic, TypeVar

from maid_server.engine import NEVER, Component, Entity, World, with_ids_renamed
from maid_server.minds.reasoning.predicates import UNDECLARED, PredicateSpec
from maid_server.minds.reasoning.rivalry import two_doers, two_places, two_wearers
from maid_server.minds.store.claim_rows import decode_claims, encode_claims
from maid_server.minds.store.claims import Claim
from maid_server.realm import SOMEONE

PAGE_SIZE: Final = 64
PAGE_PREFIX: Final = "@claims/"
BUCKET_TICKS: Final = 32
FEW: Final = 8

K = TypeVar("K")
Shelf = dict[int, Claim]
"""Claims by id."""


class Shelves(Generic[K]):
    """Claims by a key, each key's in the order that they were put in.

    Most keys have only a claim or two, and a tuple of those takes a quarter of a dict's room.
    """

    def __init__(self) -> None:
        self._shelves: dict[K, tuple[Claim, ...] | Shelf] = {}

    def __iter__(self) -> Iterator[K]:
        return iter(self._shelves)

    def under(self, key: K) -> Collection[Claim]:
        shelf = self._shelves.get(key, ())
        if isinstance(shelf, dict):
            return shelf.values()
        return shelf

    def put(self, key: K, claim: Claim) -> None:
        shelf = self._shelves.get(key, ())
        if isinstance(shelf, dict):
            shelf[claim.id] = claim
        elif len(shelf) < FEW:
            self._shelves[key] = (*shelf, claim)
        else:
            self._shelves[key] = {each.id: each for each in (*shelf, claim)}

    def take(self, key: K, claim: Claim) -> None:
        shelf = self._shelves.get(key, ())
        if isinstance(shelf, dict):
            shelf.pop(claim.id, None)
        else:
            shelf = self._shelves[key] = tuple([each for each in shelf if each is not claim])
        if not shelf:
            del self._shelves[key]


class Page:
    """Claims with neighbouring ids."""

    __slots__ = ("claims",)

    def __init__(self, claims: Iterable[Claim] = ()) -> None:
        self.claims: Shelf = {claim.id: claim for claim in claims}

    def to_saved(self) -> bytes:
        return encode_claims(self.claims.values())

    @classmethod
    def from_saved(cls, data: bytes, world: World) -> Page:
        return cls(decode_claims(data))


class ClaimPageComponent(Component):
    page: Page

    def attached(self, world: World, entity: Entity) -> None:
        world.resource(ClaimBook).restore(entity, self.page)


class ClaimCountComponent(Component):
    """How many pages have been begun, so that no id is used twice."""

    pages: int = 0


class ClaimBook:
    """Finds claims by id, by subject, by what they say and by when they expire."""

    def __init__(self, world: World, predicates: Mapping[str, PredicateSpec]) -> None:
        self._world = world
        self.predicates = predicates
        self._all: Shelf = {}
        self.get: Callable[[int], Claim | None] = self._all.get
        self._pages: dict[int, tuple[Entity, Shelf]] = {}
        self._by_subject = Shelves[str]()
        self._by_object = Shelves[tuple[str, str]]()
        self._by_place = Shelves[str]()
        self._by_expiry = Shelves[int]()
        self._latest: dict[tuple[str, str], Claim] = {}
        self._next_id = 0
        self.kept: set[int] = set()
        """The claims that wait for minds which are set aside."""

    def __len__(self) -> int:
        return len(self._all)

    def all(self) -> list[Claim]:
        return list(self._all.values())

    @staticmethod
    def holders(claim: Claim, most: int | None = None) -> list[str]:
        """The ids of those who have a belief in a claim or a memory of it, the earliest first."""
        return list(islice(claim.held_by, most))

    @staticmethod
    def holder_count(claim: Claim) -> int:
        return len(claim.held_by)

    def about(self, subject: str) -> list[Claim]:
        """The live claims with this subject, oldest first."""
        return list(self._by_subject.under(subject))

    def done_to(self, predicate: str, object: str) -> list[Claim]:
        """The live claims, trivia aside, that anyone did this to `object`, oldest first."""
        return list(self._by_object.under((predicate, object)))

    def at(self, place: str) -> list[Claim]:
        """The live claims, trivia aside, about what happened in a room, oldest first."""
        return list(self._by_place.under(place))

    def alike(self, subject: str, predicate: str, object: str) -> list[Claim]:
        """The live claims that say this, at any place and time, newest first."""
        now = self._world.clock.tick
        candidates = self._by_subject.under(subject)
        if done_to := self._by_object.under((predicate, object)):
            candidates = min(candidates, done_to, key=len)
        found = [
            claim
            for claim in candidates
            if (claim.subject, claim.predicate, claim.object) == (subject, predicate, object) and claim.expires > now
        ]
        return sorted(found, key=lambda claim: (claim.tick, not claim.changed_by, claim.id), reverse=True)

    def latest(self, subject: str, predicate: str) -> Claim | None:
        """The subject's last routine claim of this kind, live or not."""
        return self._latest.get((subject, predicate))

    def versions(self, claim: Claim) -> list[Claim]:
        """The live embellishments made from a claim."""
        return [each for each in self.done_to(claim.predicate, claim.object) if each.changed_from == claim.id]

    def overdue(self) -> Iterator[Claim]:
        """The live claims whose TTL has run out."""
        now = self._world.clock.tick
        for bucket in sorted(bucket for bucket in self._by_expiry if bucket <= now // BUCKET_TICKS):
            for claim in list(self._by_expiry.under(bucket)):
                if claim.expires <= now and not claim.expired and claim.id in self._all:
                    yield claim

    def rivals_of(self, claim: Claim) -> list[Claim]:
        """The live claims that cannot be true if this one is."""
        exclusive = self.rule(claim).exclusive
        found = []
        if exclusive == "object" and claim.object != claim.object_name:
            found += [each for each in self.done_to(claim.predicate, claim.object) if two_doers(claim, each)]
        about_subject = self._by_subject.under(claim.subject)
        if exclusive == "subject":
            found += [each for each in about_subject if two_wearers(claim, each)]
        elif exclusive == "place" and claim.subject != SOMEONE:
            found += [each for each in about_subject if two_places(claim, each)]
        elif claim.place and claim.subject != SOMEONE:
            alibis = [each for each in about_subject if self.rule(each).exclusive == "place"]
            found += [alibi for alibi in alibis if two_places(alibi, claim)]
        return found

    def rule(self, claim: Claim) -> PredicateSpec:
        return self.predicates.get(claim.predicate, UNDECLARED)

    def enter(self, claim: Claim) -> None:
        """Give a draft its id, and introduce it to its rivals."""
        if self._next_id % PAGE_SIZE == 0:
            count = self._world.state(ClaimCountComponent)
            count.pages += 1
            self._next_id = count.pages * PAGE_SIZE
        claim.id = self._next_id
        self._next_id += 1
        if not claim.minor:
            rivals = self.rivals_of(claim)
            claim.rivals = tuple(rival.id for rival in rivals)
            for rival in rivals:
                rival.rivals = (*(each for each in rival.rivals if each in self._all), claim.id)
                self.changed(rival)
        number = claim.id // PAGE_SIZE
        if number not in self._pages:
            self._world.add_entity(Entity(f"{PAGE_PREFIX}{number}", ClaimPageComponent(Page())))
        entity, shelf = self._pages[number]
        shelf[claim.id] = claim
        entity.mark(ClaimPageComponent)
        self._index(claim)

    def restore(self, entity: Entity, page: Page) -> None:
        self._pages[int(entity.id.removeprefix(PAGE_PREFIX))] = entity, page.claims
        for claim in page.claims.values():
            self._index(claim)

    def changed(self, claim: Claim) -> None:
        """Have a claim saved again."""
        if (page := self._pages.get(claim.id // PAGE_SIZE)) is not None:
            page[0].mark(ClaimPageComponent)

    def rename(self, new_id_of: dict[str, str]) -> None:
        """Have every claim follow a change of ids."""
        for claim in self.all():
            renamed = with_ids_renamed(claim, new_id_of)
            if renamed is claim:
                continue
            self._unindex(claim)
            if self._latest.get((claim.subject, claim.predicate)) is claim:
                del self._latest[claim.subject, claim.predicate]
            for name in claim.__struct_fields__:
                setattr(claim, name, getattr(renamed, name))
            self._index(claim)
            self.changed(claim)

    def prolong(self, claim: Claim, until: int) -> None:
        """Keep a live claim from expiring before a tick."""
        if claim.expired or claim.expires >= until:
            return
        self._by_expiry.take(claim.expires // BUCKET_TICKS, claim)
        claim.expires = until
        self._by_expiry.put(until // BUCKET_TICKS, claim)
        self.changed(claim)

    def retire(self, claim: Claim) -> None:
        """End a claim's life as news. It stays for those who remember it."""
        claim.expired = True
        self._unindex(claim)
        if not claim.minor:
            self.changed(claim)

    def release(self, claim: Claim) -> None:
        """Drop a claim that nobody holds, unless it is a deed that may yet come to light."""
        if claim.held_by or claim.id not in self._all or claim.id in self.kept:
            return
        if not claim.expired:
            if claim.happened and not claim.routine and claim.expires != NEVER:
                return
            self._unindex(claim)
        del self._all[claim.id]
        if claim.routine and self._latest.get((claim.subject, claim.predicate)) is claim:
            del self._latest[claim.subject, claim.predicate]
        entity, shelf = self._pages[claim.id // PAGE_SIZE]
        del shelf[claim.id]
        if not shelf:
            del self._pages[claim.id // PAGE_SIZE]
            self._world.remove_entity(entity)

    def _index(self, claim: Claim) -> None:
        self._all[claim.id] = claim
        if claim.routine and claim.id >= self._latest.get((claim.subject, claim.predicate), claim).id:
            self._latest[claim.subject, claim.predicate] = claim
        if claim.expired:
            return
        self._by_subject.put(claim.subject, claim)
        if not claim.minor:
            self._by_object.put((claim.predicate, claim.object), claim)
            self._by_place.put(claim.place, claim)
        if claim.expires != NEVER:
            self._by_expiry.put(claim.expires // BUCKET_TICKS, claim)

    def _unindex(self, claim: Claim) -> None:
        self._by_subject.take(claim.subject, claim)
        self._by_expiry.take(claim.expires // BUCKET_TICKS, claim)
        if not claim.minor:
            self._by_object.take((claim.predicate, claim.object), claim)
            self._by_place.take(claim.place, claim)
