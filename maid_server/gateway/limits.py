"""How often a connection or an address may do something."""

from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network
from time import monotonic

_MOST_ADDRESSES = 50_000


class Allowance:
    """Starts with `burst` and regains `rate` a second. It can be overspent, and the debt is a wait.

    A rate of 0 is no limit.
    """

    __slots__ = ("_burst", "_full_at", "_seconds_each")

    def __init__(self, rate: float, burst: float) -> None:
        self._seconds_each = 1 / rate if rate else 0
        self._burst = burst
        self._full_at = 0.0

    def spend(self, amount: float = 1) -> None:
        """A negative amount gives some back."""
        self._full_at = max(self._full_at, monotonic()) + amount * self._seconds_each

    def wait(self) -> float:
        """Seconds until there is one to spend."""
        return max(self._full_at - monotonic() - (self._burst - 1) * self._seconds_each, 0)

    def take(self) -> bool:
        """Spend one, if there is one to spend."""
        if self.wait():
            return False
        self.spend()
        return True

    @property
    def untouched(self) -> bool:
        return self._full_at <= monotonic()


def allowance_by_address(rate: float, burst: float) -> Callable[[str], Allowance]:
    """When there are too many addresses, the one that was seen longest ago is forgotten."""
    return lru_cache(_MOST_ADDRESSES)(lambda address: Allowance(rate, burst))


def address_of(host: str) -> str:
    """What limits count as one address. An IPv6 subscriber has a whole /64 to choose from."""
    if ":" not in host:
        return host
    address = IPv6Address(host)
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
