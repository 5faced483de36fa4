"""The next commit, as it is put together.

A commit must show the ledger as it stood at one moment between deeds, yet encoding a large one at once would pause
the game. So it is encoded in pieces, with play going on in between. Whatever changes again is marked again and
encoded again, and the moment of the commit is the end of the first piece that leaves nothing marked.
"""

from collections.abc import Iterable, Iterator
from itertools import repeat

from maid_server.engine import Entity, Saving, World, paced
from maid_server.storage.database import Database, Statement, many
from maid_server.storage.rows.codec import EMPTY, ROWS, Encoder
from maid_server.storage.schema import checksum_of

LEDGER = Saving.LEDGER
_UPSERT = """
    INSERT INTO {table} (id, data, checksum) VALUES {{rows}}
    ON CONFLICT (id) DO UPDATE SET data = excluded.data, checksum = excluded.checksum
"""

Row = tuple[str, bytes, int]
"""An entity's id, its components and their checksum."""


class Draft:
    """Encoded rows that are not yet on the disk. They stay here until a commit succeeds."""

    def __init__(self, world: World, database: Database) -> None:
        self._world = world
        self._encoder = Encoder(world)
        self._database = database
        self._marked = {
            saving: [world.changes.unsaved[kind.type] for kind in world.saved_kinds() if kind.saving is saving]
            for saving in ROWS
        }
        self._rows: dict[Saving, dict[str, Row]] = {saving: {} for saving in ROWS}
        self._removed: dict[str, None] = {}
        self._clock = self._read_clock()

    def __len__(self) -> int:
        return sum(map(len, self._rows.values())) + len(self._removed)

    @property
    def behind(self) -> bool:
        """Whether the world has ledger changes that this does not."""
        changes = self._world.changes
        return bool(changes.whole or changes.removed or any(self._marked[LEDGER]))

    def take_changed(self, saving: Saving) -> dict[str, Entity]:
        """The entities on which something in this row has changed since the last call."""
        taken: dict[str, Entity] = {}
        for marked in self._marked[saving]:
            taken |= marked
            marked.clear()
        return taken

    async def add(self, saving: Saving, entities: Iterable[Entity]) -> None:
        await paced(map(self._encode, entities, repeat(saving)))

    async def catch_up(self) -> None:
        """Take in every ledger change. On return, and until the caller next awaits, this matches the world."""
        stretch = 1
        while await paced(self._encode_marked(), stretch) and self.behind:
            stretch *= 2  # so that it ends, however fast the world changes
        self._clock = self._read_clock()

    def statements(self) -> Iterator[Statement]:
        for table, rows in self._rows.items():
            yield from many(f"DELETE FROM {table} WHERE id IN (VALUES {{rows}})", zip(self._removed))
            yield from many(_UPSERT.format(table=table), rows.values())
        yield "REPLACE INTO clock VALUES (1, ?, ?, ?)", self._clock

    def clear(self) -> None:
        self._rows = {saving: {} for saving in ROWS}
        self._removed = {}

    def _encode_marked(self) -> Iterator[None]:
        """Encode what is marked now, one row a step. What goes meanwhile is skipped, and is marked as removed."""
        changes = self._world.changes
        removed = changes.removed
        changes.removed = {}
        whole = changes.whole
        changes.whole = {}
        changed = self.take_changed(LEDGER)
        for entity_id in removed:
            for rows in self._rows.values():
                rows.pop(entity_id, None)
            self._removed[entity_id] = None
            yield
        for entity in whole.values():
            for saving in ROWS:
                self._encode(entity, saving)
            yield
        for entity in changed.values():
            if entity.id not in whole:
                self._encode(entity, LEDGER)
            yield

    def _encode(self, entity: Entity, saving: Saving) -> None:
        if entity.world is not None or self._world.aside.get(entity.id) is entity:
            data = self._encoder.encode(entity, saving, self._previous)
            self._rows[saving][entity.id] = (entity.id, data, checksum_of(entity.id, data))

    def _read_clock(self) -> tuple[int, int, int]:
        return self._world.clock.tick, self._world.clock.epoch, self._world.serial

    def _previous(self, entity_id: str, saving: Saving) -> bytes:
        if drafted := self._rows[saving].get(entity_id):
            return drafted[1]
        rows = self._database.read(f"SELECT data FROM {saving.value} WHERE id = ?", entity_id)
        if not rows:
            return EMPTY
        data: bytes = rows[0][0]
        return data
