"""The next commit, as it is put together.

A commit must show the ledger as it stood at one moment between deeds, yet encoding a large one at once would pause
the game. So it is encoded in pieces, with play going on in between. Whatever changes again is marked again and
encoded again, and the moment of the commit is the end of the first piece that leaves nothing marked.
"""

from collections.abc import Iterable, Iterator

from maid_server.engine import Component, Entity, Saving, World, paced
from maid_server.storage.database import Database, Statement, many
from maid_server.storage.rows.codec import EMPTY, Encoder
from maid_server.storage.rows.root import StandIns
from maid_server.storage.schema import ROW_TABLES, checksum_of

LEDGER = Saving.LEDGER
SLICES = Saving.SLICES
_UPSERT = """
    INSERT INTO {table} (id, data, checksum) VALUES {{rows}}
    ON CONFLICT (id) DO UPDATE SET data = excluded.data, checksum = excluded.checksum
"""

Row = tuple[str, bytes, int]
"""An entity's id, its components and their checksum."""


class Draft:
    """Encoded rows that are not yet on the disk. They stay here until a commit succeeds."""

    def __init__(self, world: World, encoder: Encoder, database: Database) -> None:
        self._world = world
        self._encoder = encoder
        self._database = database
        changes = world.changes
        kinds = world.component_kinds.values()
        self._marked = {kind.type: changes.unsaved[kind.type] for kind in kinds if kind.saving is LEDGER}
        self._sliced = {kind.type: changes.unsaved[kind.type] for kind in kinds if kind.saving is SLICES}
        self._stand_ins = StandIns(world)
        self._ledger: dict[str, Row] = {}
        self._slices: dict[str, Row] = {}
        self._removed: dict[str, None] = {}
        self._clock = self._read_clock()

    def __len__(self) -> int:
        return len(self._ledger) + len(self._slices) + len(self._removed)

    @property
    def behind(self) -> bool:
        """Whether the world has ledger changes that this does not."""
        changes = self._world.changes
        return bool(changes.whole or changes.removed or any(self._marked.values()))

    def take_sliced(self) -> dict[str, Entity]:
        """The entities whose sliced components have changed since the last call."""
        return self._take(self._sliced)

    async def add_slices(self, entities: Iterable[Entity]) -> None:
        await paced(map(self._encode_slices, entities))

    async def catch_up(self) -> None:
        """Take in every ledger change. On return, and until the caller next awaits, this matches the world."""
        stretch = 1
        while await paced(self._encode_marked(), stretch) and self.behind:
            stretch *= 2  # so that it ends, however fast the world changes
        self._clock = self._read_clock()

    def statements(self) -> Iterator[Statement]:
        for table in ROW_TABLES:
            yield from many(f"DELETE FROM {table} WHERE id IN (VALUES {{rows}})", zip(self._removed))
        yield from many(_UPSERT.format(table="ledger"), self._ledger.values())
        yield from many(_UPSERT.format(table="slices"), self._slices.values())
        yield "REPLACE INTO clock VALUES (1, ?, ?, ?)", self._clock

    def clear(self) -> None:
        self._ledger = {}
        self._slices = {}
        self._removed = {}

    def _encode_marked(self) -> Iterator[None]:
        """Encode what is marked now, one row a step. What goes meanwhile is skipped, and is marked as removed."""
        changes = self._world.changes
        for entity_id, new_id in changes.renamed.items():
            self._encoder.rename(entity_id, new_id)
        changes.renamed.clear()
        removed = changes.removed
        changes.removed = {}
        whole = changes.whole
        changes.whole = {}
        self._stand_ins.split_whole(whole)
        changed = self._take(self._marked)
        for entity_id in removed:
            self._ledger.pop(entity_id, None)
            self._slices.pop(entity_id, None)
            self._encoder.forget(entity_id)
            self._removed[entity_id] = None
            yield
        for entity in whole.values():
            self._encode_ledger(entity)
            self._encode_slices(entity)
            yield
        for entity in changed.values():
            if entity.id not in whole:
                self._encode_ledger(entity)
            yield

    def _encode_ledger(self, entity: Entity) -> None:
        self._encode(entity, LEDGER, self._ledger)

    def _encode_slices(self, entity: Entity) -> None:
        self._encode(entity, SLICES, self._slices)

    def _encode(self, entity: Entity, saving: Saving, rows: dict[str, Row]) -> None:
        if entity.world is not None or self._world.aside.get(entity.id) is entity:
            data = self._encoder.encode(entity, saving, self._previous)
            rows[entity.id] = (entity.id, data, checksum_of(entity.id, data))

    def _take(self, marks: dict[type[Component], dict[str, Entity]]) -> dict[str, Entity]:
        taken: dict[str, Entity] = {}
        for kind, marked in marks.items():
            if marked:
                self._stand_ins.split(marked, kind)
                taken |= marked
                marked.clear()
        return taken

    def _read_clock(self) -> tuple[int, int, int]:
        return self._world.clock.tick, self._world.clock.epoch, self._world.serial

    def _previous(self, entity_id: str, saving: Saving) -> bytes:
        drafts = self._ledger if saving is LEDGER else self._slices
        if drafted := drafts.get(entity_id):
            return drafted[1]
        rows = self._database.read(f"SELECT data FROM {saving.value} WHERE id = ?", entity_id)
        if not rows:
            return EMPTY
        data: bytes = rows[0][0]
        return data
