"""`kill -9` at random moments, while bots trade, fight, build and sign up over telnet.

Each bot remembers what it has been told and what it last asked. After each kill, the save must hold all that it was
told, at most that one thing more, and every item and coin exactly once.
"""

import asyncio
import random
import resource
import shutil
from collections import Counter
from contextlib import closing, suppress

import aiohttp
import pytest

from maid_server import classic, realm
from maid_server.storage import Accounts, Database
from tests.support.saves import on_disk, until
from tests.support.server import PASSWORD, serving_apart

START_COINS, RAT_COINS = 1_000_000, 3
WORLD = f"""
world: {{name: Crashes, start_coins: {START_COINS}}}
rooms: [{{room_id: market, name: Market}}]
items:
  - {{item_id: amber, name: an amber bead, value: 10, respawn_seconds: never}}
  - {{item_id: jet, name: a jet bead, value: 10, respawn_seconds: never}}
  - {{item_id: bait, name: a bait, room: market, respawn_seconds: never}}
archetypes: [{{archetype_id: still, room: market, autonomous: false}}]
npcs:
  - {{npc_id: keeper, name: Keeper, archetype: still, shop: {{wares: [amber, jet]}}}}
  - {{npc_id: amber_clerk, name: Ambrose, archetype: still}}
  - {{npc_id: jet_clerk, name: Jethro, archetype: still}}
  - {{npc_id: rat, name: a rat, archetype: still, kind: stranger, count: 0, health: 1, damage: 0, coins: {RAT_COINS},
     respawn_seconds: never}}
"""


class Killed(Exception):
    """The server went before it answered."""


async def confirm(client, line, words):
    """Type a line, and return as soon as the first words of its answer arrive."""
    client.send(line)
    await hear(client, words)


async def hear(client, words):
    try:
        await client.expect(words)
    except AssertionError:
        if client.closed:
            raise Killed from None
        raise


def items_like(world, template):
    items = world.having(realm.ItemComponent).values()
    return [item for item in items if item.peek(realm.ItemComponent).template == template]


def holder_of(world, template):
    [item] = items_like(world, template)
    return item.peek(realm.HeldComponent).holder_id


def rats_in(world):
    return [npc for npc in world.having(realm.NPCComponent).values() if npc.id.startswith("rat#")]


class Trader:
    """Buys, sells, drops and picks up one bead, and hands coin to its own clerk and to the builder."""

    def __init__(self, name, bead, clerk):
        self.name, self.bead, self.clerk = name, bead, clerk
        self.told = self.asked = ("keeper", 0)
        self.confirmed = 0

    async def act(self, game, client, chance):
        (holder, given), me = self.told, f"player:{self.name.lower()}"
        moves = {
            "keeper": [("buy", me)],
            "market": [("get", me)],
            me: [("sell", "keeper"), ("drop", "market")],
        }
        verb, to = chance.choice(moves[holder])
        line, words, self.asked = chance.choice(
            [
                (f"{verb} {self.bead}", "You pick up" if verb == "get" else f"You {verb}", (to, given)),
                (f"give 1 coin to {self.clerk}", "You give", (holder, given + 1)),
                ("give 7 coins to Mason", "You give", self.told),
            ]
        )
        await confirm(client, line, words)
        self.told = self.asked
        self.confirmed += 1

    def check(self, world, accounts):
        saved = holder_of(world, self.bead), realm.coins_of(world.entities[f"{self.bead}_clerk"])
        assert saved in (self.told, self.asked)
        self.told = self.asked = saved


class Fighter:
    """Gives the bait to a rat, kills it, and takes the bait back from the corpse with the rat's coin."""

    name = "Hunter"

    def __init__(self):
        self.bait, self.rat_lives, self.confirmed = "market", False, 0

    async def act(self, game, client, chance):
        if self.bait == "market":
            await confirm(client, "get bait", "You pick up")
        elif self.bait.startswith("corpse"):
            await confirm(client, "loot", "bait")
        if not self.rat_lives:
            await confirm(client, "@spawn rat", "appears")
        if not self.bait.startswith("rat"):
            await confirm(client, "give bait to rat", "You give")
        await confirm(client, "attack rat", "rat down")
        self.bait, self.rat_lives = "corpse", False
        self.confirmed += 1

    def check(self, world, accounts):
        living = [rat for rat in rats_in(world) if rat.has(realm.PositionComponent)]
        dead = len(rats_in(world)) - len(living)
        assert dead in (self.confirmed, self.confirmed + 1)
        assert dead == len(world.having(realm.CorpseComponent))
        self.bait, self.rat_lives, self.confirmed = holder_of(world, "bait"), bool(living), dead


class Builder:
    """Makes numbered rooms, and describes the market anew after each."""

    name = "Mason"

    def __init__(self):
        self.asked, self.rooms, self.described, self.confirmed = 0, [], 0, 0

    async def act(self, game, client, chance):
        self.asked += 1
        await confirm(client, f"@create room hall{self.asked}", "Made")
        self.rooms.append(f"hall{self.asked}")
        await confirm(client, f"@describe here Version {self.asked}", "Described")
        self.described = self.asked
        self.confirmed += 1

    def check(self, world, accounts):
        assert set(self.rooms) <= world.having(realm.RoomComponent).keys()
        text = world.entities["market"].peek(realm.DescriptionComponent).long_desc
        assert self.described <= int(text.removeprefix("Version ") or 0) <= self.asked


class Newcomers:
    """Makes one account after another."""

    name = None

    def __init__(self):
        self.asked, self.names, self.confirmed = 0, [], 0

    async def act(self, game, client, chance):
        self.asked += 1
        with closing(await game.connect()) as client:
            await confirm(client, f"create New{self.asked} {PASSWORD}", "Market")
            self.names.append(f"New{self.asked}")
            self.confirmed += 1
            await client.do("quit")
        await asyncio.sleep(0.03)

    def check(self, world, accounts):
        assert all(accounts.find(name) and realm.player_named(world, name) for name in self.names)
        assert all(accounts.find(id.removeprefix("player:")) for id in world.having(realm.PlayerComponent))


async def keep_acting(bot, game, client, chance):
    with suppress(Killed, ConnectionError):
        while True:
            await bot.act(game, client, chance)


def check_save(game, bots):
    """Read a copy, so that it is the next server that meets the files as the crash left them."""
    copy = game.settings.data_dir.with_name("copy")
    shutil.copytree(game.settings.data_dir, copy)
    world = on_disk(copy, classic.new_world())
    with Database.shared(copy) as database, closing(Accounts(database, game.settings.password)) as accounts:
        assert database.read("PRAGMA integrity_check") == [("ok",)]
        for bot in bots:
            bot.check(world, accounts)
    shutil.rmtree(copy)
    minted = START_COINS * len(world.having(realm.PlayerComponent)) + RAT_COINS * len(rats_in(world))
    assert sum(map(realm.coins_of, world.entities.values())) == minted
    assert [len(items_like(world, template)) for template in ("amber", "jet", "bait")] == [1, 1, 1]
    assert all(item.peek(realm.HeldComponent).holder_id in world.entities for item in world.query(realm.HeldComponent))


async def until_more_confirmed(bots, count):
    """Counting deeds, and not seconds, gives a slow machine as hard a test as a fast one."""
    goal = sum(bot.confirmed for bot in bots) + count
    await until(lambda: all(bot.confirmed for bot in bots) and sum(bot.confirmed for bot in bots) >= goal)


async def kill_while_starting(game, seconds):
    dead, starting = game.process, asyncio.create_task(game.start())
    await until(lambda: game.process is not dead)
    await asyncio.sleep(seconds)
    await game.kill()
    with suppress(AssertionError):
        await starting


async def crash_again_and_again(folder, seed, rounds):
    """Returns how much each kind of bot had confirmed."""
    chance = random.Random(seed)
    bots = [Builder(), Trader("Ann", "amber", "Ambrose"), Trader("Bo", "jet", "Jethro"), Fighter(), Newcomers()]
    async with serving_apart(folder, WORLD, tick_rate=100) as game:
        mason, _ = await game.join("Mason"), await game.join("Hunter")
        await mason.do(game.claim)
        await mason.do("@grant Hunter builder")
        for number in range(rounds):
            clients = [bot.name and await game.join(bot.name) for bot in bots]
            async with asyncio.TaskGroup() as group:
                for bot, client in zip(bots, clients, strict=True):
                    group.create_task(keep_acting(bot, game, client, chance))
                await until_more_confirmed(bots, chance.randrange(60))
                await asyncio.sleep(chance.uniform(0, 0.02))
                game.kill_both()
            await game.process.wait()
            check_save(game, bots)
            if number % 10 == 9:
                await kill_while_starting(game, chance.uniform(0.3, 1.2))
                check_save(game, bots)
            if number < rounds - 1:
                await game.start()
    assert "Traceback" not in game.log.read_text()
    return sum((Counter({type(bot).__name__: bot.confirmed}) for bot in bots), Counter())


@pytest.mark.slow
async def test_a_few_kills_lose_nothing_confirmed_and_duplicate_nothing(tmp_path):
    assert len(await crash_again_and_again(tmp_path, seed=0, rounds=3)) == 4


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 11))
async def test_two_hundred_kills_lose_nothing_confirmed_and_duplicate_nothing(tmp_path, seed):
    confirmed = await crash_again_and_again(tmp_path, seed, rounds=20)
    print(dict(confirmed))
    assert len(confirmed) == 4


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
async def test_a_server_that_cannot_write_says_so_confirms_nothing_and_recovers(tmp_path):
    async def health():
        async with aiohttp.request("GET", f"http://127.0.0.1:{game.http_port}/healthz") as response:
            return response.status

    def coins_given():
        return realm.coins_of(on_disk(game.settings.data_dir, classic.new_world()).entities["keeper"])

    async with serving_apart(tmp_path, WORLD) as game:
        ann, bo = await game.join("Ann"), await game.join("Bo")
        usual = resource.prlimit(game.game_pid, resource.RLIMIT_FSIZE)
        resource.prlimit(game.game_pid, resource.RLIMIT_FSIZE, (16_000, usual[1]))
        ann.send("give 5 coins to keeper")
        await bo.expect("cannot be saved")
        await confirm(bo, "give 100 coins to keeper", "Nothing has changed")
        assert "You give" not in await ann.expect("cannot be saved")
        assert (await health(), coins_given()) == (503, 0)
        resource.prlimit(game.game_pid, resource.RLIMIT_FSIZE, usual)
        await ann.expect("You give")
        assert await health() == 200
        await game.kill()
        assert coins_given() == 5
