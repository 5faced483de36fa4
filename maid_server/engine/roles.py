"""What an account is allowed to do."""

from enum import IntEnum


class Role(IntEnum):
    """Each role may do all that a lower one may."""

    PLAYER = 0
    BUILDER = 1
    ADMIN = 2

    def __str__(self) -> str:
        return self.name.lower()
