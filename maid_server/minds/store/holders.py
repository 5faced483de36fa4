"""Who holds one claim, as a belief or a memory."""

from collections.abc import Iterator
from typing import Final

FEW: Final = 64
"""Up to this many, a holder who leaves is taken out of the list at once."""


class Holders:
    """Ids in the order that they came, kept in a list because a dict takes four times the room.

    Taking one out of a long list is slow, so it is only noted as gone until half of the list has.
    """

    __slots__ = ("_gone", "_ids", "revision")

    def __init__(self) -> None:
        self._ids: list[str] = []
        self._gone: set[str] | None = None
        self.revision = 0
        """Rises whenever a holder's belief changes or goes, so that what was worked out from it can be cached."""

    def __len__(self) -> int:
        return len(self._ids) - len(self._gone or ())

    def __iter__(self) -> Iterator[str]:
        gone = self._gone
        if gone:
            return (holder_id for holder_id in self._ids if holder_id not in gone)
        return iter(self._ids)

    def add(self, holder_id: str) -> None:
        """Note somebody who is not a holder now."""
        if self._gone and holder_id in self._gone:
            self._gone.remove(holder_id)
        else:
            self._ids.append(holder_id)

    def remove(self, holder_id: str) -> None:
        if len(self._ids) <= FEW:
            self._ids.remove(holder_id)
            return
        if self._gone is None:
            self._gone = set()
        self._gone.add(holder_id)
        if len(self._gone) > len(self._ids) // 2:
            self._ids = list(self)
            self._gone = None

    def clear(self) -> None:
        self._ids = []
        self._gone = None
