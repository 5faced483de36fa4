"""An index of claims. Most keys have only a claim or two, and a tuple of those takes a quarter of a dict's room."""

from collections.abc import Collection, Iterator
from typing import Final, Generic, TypeVar

from maid_server.minds.store.claims import Claim

FEW: Final = 8

K = TypeVar("K")
Shelf = dict[int, Claim]
"""Claims by id."""


class Shelves(Generic[K]):
    """Claims by a key, each key's in the order that they were put in."""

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
