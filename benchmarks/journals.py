"""Journals and claims: one player with 10,000 entries, 2,000 players in a busy street, and a city of names."""

import gc
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.figures import percentile_ms, show
from benchmarks.worlds import City, street
from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, Saving, World
from maid_server.storage.rows.codec import EMPTY, Encoder
from maid_server.story.journal import journal_of
from tests.support.game import Game, Player


def median_ms(work: Callable[[], object], times: int = 9) -> float:
    seconds = []
    for _ in range(times):
        began = perf_counter()
        work()
        seconds.append(perf_counter() - began)
    return percentile_ms(seconds, 50)


def encoded(world: World) -> int:
    """Encode what has changed, as a commit would, and give its size."""
    changes, encoder = world.changes, Encoder(world)
    rows = {
        (each.id, saving): each
        for each in changes.whole.values()
        for saving in (Saving.LEDGER, Saving.SLICES, Saving.BULK)
    }
    for kind in world.component_kinds.values():
        rows |= {(each.id, kind.saving): each for each in changes.unsaved.get(kind.type, {}).values()}
        changes.unsaved.get(kind.type, {}).clear()
    changes.whole.clear()
    return sum(len(encoder.encode(each, saving, lambda *_: EMPTY)) for (_, saving), each in rows.items())


def long_journal(game: Game, reader: Player, entries: int) -> dict[str, float]:
    world, room = game.world, realm.room_id_of(reader.entity)
    observe = world.resource(minds.KnowledgeObservationSystem).observe
    npcs, journal = list(world.having(realm.NPCComponent)), journal_of(world, reader.id)

    def see(number: int = 0) -> None:
        observe(npcs[number % len(npcs)], "helped", npcs[(number + 7) % len(npcs)], room, witness_ids=[reader.id])

    for number in range(entries):
        see(number)
        if number == entries - entries // 50:  # all but the latest fiftieth are old news
            world.clock.tick += 3 * TICKS_PER_DAY
            world.resource(minds.KnowledgeManager).expire_stale()
            list(journal.tidy())
    world.changes.record(list(world.component_kinds.values()))
    figures = {
        f"'{line}' (ms)": median_ms(lambda line=line: reader.do(line))
        for line in ("journal", "journal 5", "journal hawker helped", "journal conflicts")
    }
    figures["note and encode an entry (ms)"] = median_ms(lambda: (see(), encoded(world)))
    see()
    return figures | {"saved for an entry (KB)": encoded(world) / 1000}


def claims(game: Game, teller: Player) -> dict[str, float]:
    tales = {
        "a claim with a name that fits everyone, refused": "a citizen robbed a warden an hour ago",
        "a claim that is understood": "a hawker stole my coins at a tavern an hour ago",
        "a claim with a misspelt name, refused": "a hawkr robbed me",
    }
    return {
        f"{name} (ms)": median_ms(lambda tale=tale: teller.do(f"tell hawker that {tale}"))
        for name, tale in tales.items()
    }


def crowd(game: Game, players: int) -> dict[str, float]:
    world, room = game.world, street(0, 0)
    observe = world.resource(minds.KnowledgeObservationSystem).observe
    ids = [realm.create_player(world, f"Extra{_letters(n)}").id for n in range(players)]
    for each in ids:
        world.entities[each].get(realm.PlayerComponent).last_room = room
        realm.arrive(world, world.entities[each])
    encoded(world)

    def small_things() -> None:
        for each in ids:
            observe(each, "picked_up", "pebble", room)
        encoded(world)

    def deed() -> None:
        for first in range(0, players, 100):
            observe(ids[0], "helped", ids[1], room, witness_ids=ids[first : first + 100])
        encoded(world)

    return {
        "a small thing by each player, seen and encoded (ms)": median_ms(small_things, 3),
        "a deed in each player's journal, noted and encoded (ms)": median_ms(deed, 3),
    }


def _letters(number: int) -> str:
    return "".join(chr(ord("a") + int(digit)) for digit in str(number))


def run(tiny: bool) -> dict[str, float]:
    with TemporaryDirectory() as name:
        City(300 if tiny else 100_000).write(Path(name))
        game = Game(Path(name))
    gc.freeze()  # as the server does
    try:
        player = game.join("Reader")
        figures = claims(game, player) | long_journal(game, player, 200 if tiny else 10_000)
        return figures | crowd(game, 20 if tiny else 2000)
    finally:
        gc.unfreeze()


if __name__ == "__main__":
    show(run)
