"""The save auditor: whatever changes a saved component must also mark it, or a restart loses the change.

    game = AuditedGame()              # a `Game`, checked after every tick and every command
    game.join("Alba").do("get apple")
    with game.auditor.watching("a deed done by hand"):
        realm.kill(game.world, game["rat#1"])

It stands where storage does. At each check it encodes every component, and fails if one differs from its last
encoding and has not been marked since. Then it clears the marks, as a commit would.
"""

from contextlib import contextmanager

import msgspec

from maid_server.engine import Saving
from maid_server.minds import claim_to_fields
from tests.support.game import HAMLET, Game

_encode = msgspec.msgpack.Encoder(enc_hook=lambda value: value.to_saved()).encode


def _schedule(component):
    """The current activity follows from the clock."""
    return _encode((component.blocks, component.schedule_adherence))


class _ClaimPage:
    """A claim that nobody holds, or trivia that has expired, is dropped again on loading and needs no saving."""

    def __init__(self, component):
        claims = component.page.claims.values()
        self.rows = {claim.id: claim_to_fields(claim) for claim in claims}
        self.trivia = {claim.id for claim in claims if claim.minor}

    def __eq__(self, before):
        if not self.rows.keys() <= before.rows.keys():
            return False
        return all(row == before.rows[number] for number, row in self.rows.items() if number not in self.trivia)


MAY_LAG = {"schedule": _schedule, "claims": _ClaimPage}
"""For components that need not be saved at every change: what to compare in place of their bytes."""


def _bytes_of(component):
    if hasattr(component, "to_saved"):
        return _encode(component.to_saved())
    return _encode(component)


class SaveAuditor:
    def __init__(self, world):
        self._world = world
        self._kinds = {kind.type: kind for kind in world.component_kinds.values() if kind.saving is not Saving.NEVER}
        self._readers = {each: MAY_LAG.get(kind.name, _bytes_of) for each, kind in self._kinds.items()}
        world.changes.record(list(self._kinds.values()))
        self._last = self._snapshot()

    def check(self, after):
        """Fail if anything has changed, unmarked, since the last check. `after` says what has happened."""
        changes, now = self._world.changes, self._snapshot()
        unmarked = []
        for key in now.keys() | self._last.keys():
            entity_id, kind = key
            if key in now and key in self._last and now[key] == self._last[key]:
                continue
            if not any(entity_id in marks for marks in (changes.unsaved[kind], changes.whole, changes.removed)):
                unmarked.append(f"'{self._kinds[kind].name}' of {entity_id}")
        assert not unmarked, f"Changed by {after}, and not marked: {', '.join(sorted(unmarked))}"
        for marks in (*changes.unsaved.values(), changes.whole, changes.removed):
            marks.clear()
        self._last = now

    @contextmanager
    def watching(self, what):
        self.check(f"whatever came before {what}")
        yield
        self.check(what)

    def _snapshot(self):
        readers = self._readers
        return {
            (entity.id, kind): readers[kind](component)
            for entity in self._world.entities.values()
            for kind, component in entity.components.items()
            if kind in readers
        }


class AuditedGame(Game):
    def __init__(self, content=HAMLET, seed=0, settings=None):
        super().__init__(content, seed, settings)
        self.auditor = SaveAuditor(self.world)

    def join(self, *args, **options):
        with self.auditor.watching("a login"):
            player = super().join(*args, **options)
        unaudited = player.do

        def do(line, *answers):
            with self.auditor.watching(f"`{line}`"):
                return unaudited(line, *answers)

        player.do = do
        return player

    def tick(self, count=1):
        for _ in range(count):
            self.world.tick()
            self.auditor.check(f"tick {self.world.clock.tick}")

    def until(self, condition, ticks=2000):
        for _ in range(ticks):
            if found := condition():
                return found
            self.tick()
        raise AssertionError(f"still false after {ticks} ticks")

    def skip(self, ticks):
        """Pass a long time with one check at its end. A mark made at any moment of it hides one that is missing."""
        with self.auditor.watching(f"{ticks} ticks"):
            self.world.tick(ticks)
