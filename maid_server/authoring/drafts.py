"""A draft: definitions that are being changed, and that no world has yet."""

from collections.abc import Iterator

from pydantic import TypeAdapter

from maid_server.authoring.catalog import WORLD, Address, Catalog, Change
from maid_server.authoring.fields.checking import faults_in
from maid_server.authoring.fields.models import fields_of
from maid_server.authoring.fields.typed import model_for
from maid_server.authoring.files.trees import NULL, Trail, Tree, as_text, at, put
from maid_server.authoring.layering import rule_around, with_changes, with_entry, without_part
from maid_server.engine import Refusal, template_id_of


class Draft:
    """The definitions as one command would leave them."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.touched: dict[Address, None] = {}
        self.rules_lost: list[tuple[Address, Trail]] = []
        """The reactions, exits, goals and entries that `unlink` has removed whole."""

    def put(self, address: Address, entry: Tree) -> None:
        """Make, replace or (with None) remove a whole entry."""
        self._become(address, with_entry(self.catalog, address, entry))

    def set(self, address: Address, trail: Trail, value: Tree) -> None:
        """Set or (with None) unset one part. An inherited list becomes the entry's own; a shorthand is spelt out."""
        if not trail:
            self.put(address, value)
            return
        if not self.catalog.has(*address):
            raise Refusal(f"There is no {self.catalog.label(*address)} any more.")
        if value == NULL and isinstance(trail[-1], int):  # a list has no place for one
            value = None
        entry = self.catalog.written(*address)
        resolved = self.catalog.resolved(*address)
        for depth, step in enumerate(trail):
            around = at(resolved, trail[:depth])
            if isinstance(step, int):
                entry = put(entry, trail[:depth], around or [])
            elif around is not None and not isinstance(around, dict):
                entry = put(entry, trail[:depth], self._in_full(address, trail[:depth]))
        if self.catalog.parent(address[0], entry):
            # An entry's mapping is merged with its archetype's, unless it is empty. So remove a mapping rather than
            # leave it empty, and store only where a new mapping differs from what it would inherit.
            while value is None and len(trail) > 1 and list(at(entry, trail[:-1]) or ()) == [trail[-1]]:
                trail = trail[:-1]
            inherited = at(with_entry(self.catalog, address, put(entry, trail, None)).resolved(*address), trail)
            if value and isinstance(value, dict) and isinstance(inherited, dict):
                wanted = dict.fromkeys(inherited, NULL) | value
                value = {key: part for key, part in wanted.items() if part != inherited.get(key)} or None
        self.put(address, put(entry, trail, value))

    def _in_full(self, address: Address, trail: Trail) -> Tree:
        """Expand a shorthand, such as the exit `north: mill`, to the mapping that it stands for: `{to: mill}`."""
        field = str(trail[0])
        model = model_for(self.catalog.forms, address[0], field)
        adapter: TypeAdapter[object] = TypeAdapter(fields_of(model)[field][1].rebuild_annotation())
        alone = adapter.validate_python(at(self.catalog.resolved(*address), (field,)))
        return as_text(at(adapter.dump_python(alone, mode="json", by_alias=True, exclude_unset=True), trail[1:]))

    def rename(self, address: Address, word: str, key: str) -> None:
        """Wherever an entry has `word` in place of an id, put `key`."""
        for fault in faults_in(self.catalog, address):
            if fault.missing == word and at(self.catalog.resolved(*address), fault.trail) == word:
                self.set(address, fault.trail, key)

    def restore(self, address: Address, changes: list[Change]) -> None:
        """Give an entry exactly these changes; with none, it is as the files have it."""
        self._become(address, with_changes(self.catalog, address, changes))

    def unlink(self, removed_key: str) -> Iterator[None]:
        """Clear every mention of an entry that has been removed. What was to start in it starts in the start room."""
        gone = [removed_key]
        for key in gone:
            for other in self.catalog.mentioning(key):
                while other and self.catalog.has(*other) and self._unlink_one(other, key):
                    if not self.catalog.has(*other):
                        gone.append(other[1])
                yield

    def _unlink_one(self, address: Address, key: str) -> bool:
        entry = self.catalog.written(*address)
        for fault in faults_in(self.catalog, address):
            if template_id_of(fault.missing or "") != key or at(entry, fault.trail) is None:
                continue
            rule = rule_around(self.catalog, address, fault.trail)
            if rule is not None:
                self.rules_lost.append((address, rule))
            if fault.trail == ("room",) and (start_room := self._start_room()):
                self.set(address, fault.trail, start_room)
            elif cut := without_part(self.catalog, address, fault.trail):
                self._become(address, cut)
            else:
                self.put(address, None)
            return True
        return False

    def _start_room(self) -> str | None:
        named = at(self.catalog.written(*WORLD), ("start_room",))
        if isinstance(named, str) and self.catalog.has("rooms", named):
            return named
        return next(iter(self.catalog.keys("rooms")), None)

    def _become(self, address: Address, catalog: Catalog) -> None:
        self.catalog = catalog
        self.touched[address] = None
