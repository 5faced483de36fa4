import asyncio
import random
import resource
import sqlite3
import time
from contextlib import contextmanager

import pytest
import uvloop

from maid_server.engine import Entity, MaidError, Refusal, pacing
from maid_server.storage import Database, latest_audit
from maid_server.storage.commits import saver
from tests.support.saves import Mood, Purse, Scratch, contents, on_disk, person, saving, tiny_world, until


def pay(giver, taker, coins=1):
    giver.get(Purse).coins -= coins
    taker.get(Purse).coins += coins


def coins_in(world):
    return sum(entity.peek(Purse).coins for entity in world.having(Purse).values())


@contextmanager
def full_disk():
    """The operating system refuses this process any write to a file past its first kilobyte."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1024, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


async def test_a_waiter_is_called_only_once_the_change_is_on_the_disk(tmp_path):
    world, seen = tiny_world(), []
    async with saving(tmp_path, world) as storage:
        person(world, "ann", 7)
        storage.saver.when_durable(lambda: seen.append(coins_in(on_disk(tmp_path))))
        assert seen == []
        await storage.saver.durable()
        assert seen == [7]


async def test_a_waiter_is_called_at_once_when_no_ledger_change_is_unsaved(tmp_path):
    world, seen = tiny_world(), []
    async with saving(tmp_path, world) as storage:
        ann = person(world, "ann")
        await storage.saver.durable()
        ann.get(Mood).thoughts.append("rain")
        storage.saver.when_durable(lambda: seen.append("called"))
        assert seen == ["called"]


async def test_changes_that_wait_share_one_commit_and_are_confirmed_in_order(tmp_path):
    world, seen = tiny_world(), []
    async with saving(tmp_path, world) as storage:
        for number in range(50):
            person(world, f"p{number}")
            storage.saver.when_durable(lambda number=number: seen.append(number))
        await storage.saver.durable()
        assert (seen, storage.saver.commits) == (list(range(50)), 1)


async def test_a_change_made_while_a_commit_is_in_flight_waits_for_the_next(tmp_path):
    world, seen = tiny_world(), []
    async with saving(tmp_path, world) as storage:
        other_writer = sqlite3.connect(tmp_path / "maid.db")
        other_writer.execute("BEGIN IMMEDIATE")
        ann = person(world, "ann", 1)
        await until(lambda: not world.changes.whole)
        storage.saver.when_durable(lambda: seen.append(coins_in(on_disk(tmp_path))))
        ann.get(Purse).coins = 2
        storage.saver.when_durable(lambda: seen.append(coins_in(on_disk(tmp_path))))
        assert seen == []
        other_writer.close()
        await storage.saver.durable()
        assert seen == [1, 2]


def test_commits_go_on_beside_a_loop_that_never_rests(tmp_path):
    async def play():
        world, deadline = tiny_world(), time.monotonic() + 60
        async with saving(tmp_path, world) as storage:
            ann = person(world, "ann")
            while storage.saver.commits < 20:
                assert time.monotonic() < deadline
                ann.get(Purse).coins = sum(range(10_000))
                storage.saver.when_durable(lambda: None)
                await asyncio.sleep(0)

    uvloop.run(play())


async def test_a_waiter_that_raises_does_not_hold_up_the_others(tmp_path):
    world = tiny_world()
    async with saving(tmp_path, world) as storage:
        person(world, "ann")
        storage.saver.when_durable(lambda: 1 / 0)
        await storage.saver.durable()
        assert storage.saver.failure is None


async def test_sliced_changes_reach_the_disk_by_themselves(tmp_path, monkeypatch):
    monkeypatch.setattr(saver, "SLICE_SECONDS", 0.3)
    world = tiny_world()
    async with saving(tmp_path, world) as storage:
        people = [person(world, f"p{number}") for number in range(30)]
        await storage.saver.durable()
        for each in people:
            each.get(Mood).thoughts.append("rain")
        await until(lambda: contents(on_disk(tmp_path)) == contents(world))


async def test_the_clock_of_an_idle_world_is_saved_too(tmp_path, monkeypatch):
    monkeypatch.setattr(saver, "SLICE_SECONDS", 0.1)
    world = tiny_world()
    async with saving(tmp_path, world) as storage:
        await storage.saver.save_all()
        world.tick(5)
        await until(lambda: on_disk(tmp_path).clock.tick == 5)


async def test_an_entity_marked_lasting_takes_its_sliced_components_with_the_ledger(tmp_path):
    world = tiny_world()
    async with saving(tmp_path, world) as storage:
        ann = person(world, "ann")
        await storage.saver.durable()
        ann.get(Mood).thoughts.append("planted")
        ann.mark_lasting()
        await storage.saver.durable()
        assert on_disk(tmp_path).entities["ann"].peek(Mood).thoughts == ["planted"]


async def test_a_large_commit_lets_the_game_go_on_while_it_is_encoded(tmp_path):
    world, backlogs = tiny_world(), set()
    async with saving(tmp_path, world) as storage:
        for number in range(5000):
            person(world, f"p{number}")
        while not storage.saver.commits:
            backlogs.add(storage.saver.backlog)
            await asyncio.sleep(0)
        assert len(backlogs) > 3


async def test_a_full_save_lets_confirmations_through_and_loses_nothing_if_its_asker_leaves(tmp_path, monkeypatch):
    monkeypatch.setattr(saver, "PART", 2)
    world = tiny_world()
    async with saving(tmp_path, world) as storage:
        people = [person(world, f"p{number}") for number in range(100)]
        await storage.saver.durable()
        for each in people:
            each.get(Mood).thoughts.append("rain")
        full_save = asyncio.create_task(storage.saver.save_all())
        for _ in range(2):
            pay(*people[:2])
            await storage.saver.durable()
        assert full_save.cancel()
    assert contents(on_disk(tmp_path)) == contents(world)


@pytest.mark.parametrize("seed", range(4))
async def test_every_commit_holds_a_whole_ledger_and_a_clean_stop_is_exact(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(pacing, "SHORTEST_SPELL", 0.00001)
    monkeypatch.setattr(pacing, "SHARE", 0)
    monkeypatch.setattr(saver, "SLICE_SECONDS", 0.01)
    monkeypatch.setattr(saver, "BEAT_SECONDS", 0.005)
    chance, world, totals = random.Random(seed), tiny_world(), []

    def deed():
        one, other = chance.sample(list(world.entities.values()), 2)
        match chance.randrange(10):
            case 0:
                pay(one, person(world, world.new_id("child"), 0), 3)
            case 1 if len(world.entities) > 10:
                pay(one, other, one.peek(Purse).coins)
                world.remove_entity(one)
            case 2:
                world.remove_entity(one)
                world.add_entity(Entity(one.id, Purse(one.peek(Purse).coins)))
            case 3:
                one.add(Mood([str(chance.random())]))
            case 4:
                one.remove(Mood)
            case 5:
                one.set_tags(chance.sample("abc", chance.randrange(3)))
            case _:
                pay(one, other, chance.randrange(5))

    async with saving(tmp_path, world) as storage:
        storage.saver.on_commit = lambda _: totals.append(coins_in(on_disk(tmp_path)))
        for number in range(40):
            person(world, f"p{number}")
        while len(totals) < 25:
            for _ in range(chance.randrange(4)):
                deed()
            storage.saver.when_durable(lambda: None)
            await asyncio.sleep(0)
    assert set(totals) == {400}
    assert contents(on_disk(tmp_path)) == contents(world)
    assert on_disk(tmp_path).serial == world.serial


async def test_a_component_that_is_never_saved_costs_no_commit(tmp_path):
    world, seen = tiny_world(), []
    async with saving(tmp_path, world) as storage:
        ann = person(world, "ann")
        await storage.saver.durable()
        ann.add(Scratch("x"))
        storage.saver.when_durable(lambda: seen.append("at once"))
        assert seen == ["at once"]
    assert not on_disk(tmp_path).entities["ann"].has(Scratch)


async def test_a_full_disk_is_reported_confirms_nothing_drops_nothing_and_recovers(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(saver, "RETRY_SECONDS", 0.01)
    world, told, confirmed = tiny_world(), [], []
    async with saving(tmp_path, world) as storage:
        storage.saver.on_failure = told.append
        ann, bo, cy = (person(world, name) for name in ("ann", "bo", "cy"))
        await storage.saver.durable()
        before = contents(on_disk(tmp_path))
        with full_disk():
            pay(ann, bo)
            world.remove_entity(cy)
            storage.saver.audit("Alba", "@destroy cy")
            storage.saver.when_durable(lambda: confirmed.append("first"))
            await until(lambda: storage.saver.failure)
            ann.get(Mood).thoughts.append("worry")
            pay(ann, bo)
            storage.saver.when_durable(lambda: confirmed.append("second"))
            with pytest.raises(Refusal, match="cannot be saved"):
                await storage.saver.save_all()
            with pytest.raises(Refusal, match="nothing has changed"):
                await storage.accounts.create("Alba", "open-sesame")
            assert (confirmed, contents(on_disk(tmp_path))) == ([], before)
        await storage.saver.durable()
        assert confirmed == ["first", "second"]
        assert told[0] and told[1:] == [None]
        assert contents(on_disk(tmp_path)) == contents(world)
        assert storage.accounts.find("Alba") is None
    with Database.shared(tmp_path) as database:
        assert [entry.what for entry in latest_audit(database, 10)] == ["@destroy cy"]


async def test_a_stop_on_a_full_disk_says_so_and_leaves_a_sound_save(tmp_path, capsys):
    world = tiny_world()
    with pytest.raises(MaidError, match="last changes could not be saved"):
        async with saving(tmp_path, world) as storage:
            ann = person(world, "ann", 5)
            await storage.saver.durable()
            with full_disk():
                ann.get(Purse).coins = 6
                await storage.close()
    assert coins_in(on_disk(tmp_path)) == 5
