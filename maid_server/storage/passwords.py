"""Hashing passwords with argon2id, off the event loop and within bounds."""

import os
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from argon2 import PasswordHasher, extract_parameters
from argon2.exceptions import InvalidHashError, VerificationError

from maid_server.engine import Refusal
from maid_server.settings import PasswordSettings
from maid_server.storage.threads import Threads

T = TypeVar("T")

SHORTEST = 8
"""For a new password. Shorter ones that were once allowed still log in."""
LONGEST = 256
MOST_WAITING = 500


def check_password(password: str) -> None:
    if not SHORTEST <= len(password.strip()) <= LONGEST:
        raise Refusal(f"A password needs from {SHORTEST} to {LONGEST} characters.")


class Passwords:
    """A few threads, which leave one core to the game, and a line of limited length to wait in."""

    def __init__(self, settings: PasswordSettings) -> None:
        self._hasher = PasswordHasher(time_cost=settings.passes, memory_cost=settings.memory_kib, parallelism=1)
        self._threads = Threads(max(1, min(4, (os.cpu_count() or 1) - 1)), "passwords")

    async def hash(self, password: str) -> str:
        return await self._in_turn(lambda: self._hasher.hash(_canonical(password)))

    async def matches(self, hashed: str, password: str) -> bool:
        try:
            return await self._in_turn(lambda: self._hasher.verify(hashed, _canonical(password)))
        except (VerificationError, InvalidHashError):
            return False

    def is_outdated(self, hashed: str) -> bool:
        """Whether the settings now ask for more work than went into a hash. Lowering them weakens none."""
        made_with = extract_parameters(hashed)
        return made_with.memory_cost < self._hasher.memory_cost or made_with.time_cost < self._hasher.time_cost

    def close(self) -> None:
        self._threads.close()

    async def _in_turn(self, work: Callable[[], T]) -> T:
        if self._threads.waiting >= MOST_WAITING:
            raise Refusal("Too many people are logging in just now. Try again in a moment.")
        return await self._threads.run(work)


def _canonical(password: str) -> bytes:
    """The same bytes, however a keyboard composes its accents or a client pads its lines."""
    return unicodedata.normalize("NFC", password.strip()).encode(errors="replace")
