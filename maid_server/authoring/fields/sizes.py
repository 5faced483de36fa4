"""How much an entry would make, worked out before anything is made, so that too much is refused at once."""

from pydantic import ValidationError

from maid_server.authoring.catalog import Catalog, count_of
from maid_server.authoring.fields.schema import Spec

MAX_PAIRS = 1_000_000
"""For one entry."""
MAX_PAIRS_IN_ALL = 5 * MAX_PAIRS
_DEEPEST = 16


class Sizes:
    """An entry that is faulty counts as one, since its faults are reported anyway."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._each: dict[str, int] = {}
        self._counts: dict[str, int] = {}

    def entities(self, spec: Spec) -> int:
        """How many entities an entry places, with all that they hold."""
        return count_of(spec) * self._with_contents(spec, 0)

    def pairs(self, spec: Spec) -> int:
        named = spec.pairs()
        if named is None:
            return 0
        return self._count(named[0]) * self._count(named[1])

    def _with_contents(self, spec: Spec, depth: int) -> int:
        total = 1
        for key, number in spec.made_with().items():
            if key not in self._each:
                self._each[key] = 1  # in case it holds itself
                if depth < _DEEPEST and (inner := self._spec(key)):
                    self._each[key] = self._with_contents(inner, depth + 1)
            total += number * self._each[key]
        return total

    def _count(self, key: str) -> int:
        if key not in self._counts:
            section = self._catalog.section_of(key)
            entry = self._catalog.resolved(section, key) if section else {}
            spec = None
            if "count" in entry:
                spec = self._spec(key)
            self._counts[key] = count_of(spec) if spec else 1
        return self._counts[key]

    def _spec(self, key: str) -> Spec | None:
        section = self._catalog.section_of(key)
        try:
            if not section:
                return None
            return self._catalog.spec(section, key)
        except ValidationError:
            return None
