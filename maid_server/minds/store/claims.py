"""Claims: what can be believed. One object serves every mind that holds it."""

from collections.abc import Iterator
from typing import Final

import msgspec

MEMORABLE: Final = 0.7
"""Over this importance, an accepted claim leaves a memory."""
FEW: Final = 64
"""Up to this many, a holder who leaves is taken out of the list at once."""


class Basis:
    """How a claim began."""

    DEED: Final = "deed"
    """As the record of something done, under the doer's own id."""
    SEEN: Final = "seen"
    """As the sight of something done by a figure, or by somebody who could not be made out."""
    FOUND: Final = "found"
    """As its traces, which give the hour and no name."""
    SAID: Final = "said"
    """As somebody's word, whose time is rough."""


class Holders:
    """Who holds one claim, in the order that they came. It is a list, because a dict takes four times the room.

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


class Claim(msgspec.Struct, gc=False, eq=False):
    """That `subject` did `predicate` to `object`, each an id or plain text.

    The fields above `heard` are saved by name. A new one needs only a default.
    """

    id: int
    """Negative while this is a draft that nobody holds."""
    subject: str
    predicate: str
    object: str
    other: str
    """A third party: whom it was stolen from, or given to."""
    place: str
    tick: int
    expires: int
    subject_name: str
    object_name: str
    other_name: str
    importance: float
    valence: float
    """From -1, a wicked deed, to 1, a fine one."""
    victim: str = ""
    """Whom it was done to, for good or ill."""
    happened: bool = False
    """The truth, which a mind reaches only by having been there or by going to look."""
    dated: bool = True
    """False if the teller gave no time, and `tick` is only when it was first said."""
    traces_until: int = 0
    """Its traces last at least until this tick, because a player is looking into it."""
    routine: bool = False
    """A coming or going, or the like, which its subject's next one replaces."""
    minor: bool = False
    """Routine, and not a monster's: it changes nobody's feelings, plans or name."""
    on_monster: bool = False
    expired: bool = False
    count: int = 1
    worth: float = 0.0
    """The share of full notoriety that this earns, less for a repeated deed; 0 until it has earned any."""
    talk_worth: float = 0.0
    """What a belief in it that rests on players' word is further multiplied by; 0 until there has been one."""
    fable_worth: float = 0.0
    """The same for a belief on a villager's word, if this is a player's fine deed that never happened."""
    fame_share: float = 1.0
    """Under 1 for a deed that took little, such as a gift or a weak monster's defeat. It scales notoriety alone."""
    rivals: tuple[int, ...] = ()
    grounds: tuple[int, ...] = ()
    """For a concept, the claims that it stands or falls by."""
    links: tuple[int, ...] = ()
    """For a concept, all its parts; for an embellishment, the story as it was; for a clue, its mystery."""
    changed_by: str = ""
    """Who embellished it."""
    changes: int = 0
    """How many times the story has changed on its way here."""
    basis: str = Basis.DEED
    masked: bool = False
    """The subject is a figure: the id of a disguise."""
    leeway: int = 0
    """How many ticks either side of `tick` it speaks of."""
    traits: tuple[str, ...] = ()
    """For a clue or a figure's deed, what it says of the doer. For a fact, what its traces would give away."""
    true_doer: str = ""
    """The truth, for a version of a deed: who really did it."""
    atoned: bool = False
    """Whether it has been publicly paid for."""

    heard: float = 0.0
    """The sum of what its holders' beliefs earn."""
    believers: int = 0
    held_by: Holders = msgspec.field(default_factory=Holders)
    """Kept by the store. Read it through `ClaimBook.holders`."""

    @property
    def first(self) -> int:
        """The earliest tick that it speaks of."""
        return self.tick - self.leeway

    @property
    def last(self) -> int:
        return self.tick + self.leeway

    @property
    def changed_from(self) -> int | None:
        if not self.changed_by:
            return None
        return self.links[0]

    @property
    def characters(self) -> list[str]:
        """Who and what it involves."""
        return [part for part in dict.fromkeys((self.subject, self.object, self.other)) if part]

    @property
    def accused(self) -> str:
        if self.valence < 0:
            return self.subject
        return ""

    def __repr__(self) -> str:
        return f"Claim({self.id}: {self})"

    def __str__(self) -> str:
        return " ".join(filter(None, (self.subject, self.predicate, self.object)))


SAVED_FIELDS: Final = Claim.__struct_fields__[: Claim.__struct_fields__.index("heard")]


def is_player_id(entity_id: str) -> bool:
    return entity_id.startswith("player:")
