"""A tiny game for testing storage, and ways to save any world and load it again."""

import asyncio
from contextlib import asynccontextmanager

from maid_server.engine import Component, Entity, Saving, World
from maid_server.settings import Settings
from maid_server.storage import Storage, read_save


class Purse(Component):
    coins: int = 0


class Mood(Component):
    thoughts: list[str] = []


class Scratch(Component):
    note: str = ""


def settings_for(data_dir, **more):
    """Settings with the cheapest password hashes."""
    more.setdefault("backup", {"every_hours": 0})
    return Settings(data_dir=data_dir, password={"memory_kib": 8, "passes": 1}, **more)


def tiny_world():
    world = World()
    world.register_component(Purse, "purse")
    world.register_component(Mood, "mood", Saving.SLICES)
    world.register_component(Scratch, "scratch", Saving.NEVER)
    return world


def person(world, name, coins=10):
    return world.add_entity(Entity(name, Purse(coins), Mood()))


@asynccontextmanager
async def saving(data_dir, world, **settings):
    """Restore `world` and keep saving it, with a clean stop at the end."""
    storage = Storage(settings_for(data_dir, **settings))
    try:
        storage.restore(world)
        await storage.start()
        yield storage
        await storage.close()
    finally:
        storage.release()


def save(data_dir, world, play=lambda world: None):
    """One whole run of a server: restore, `play(world)`, and a clean stop."""

    async def run():
        async with saving(data_dir, world):
            play(world)

    asyncio.run(run())
    return world


def on_disk(data_dir, world=None):
    """The world as a crash at this moment would leave it."""
    world = world or tiny_world()
    read_save(data_dir, world)
    return world


def contents(world):
    """All that a save should keep, in a form that compares."""
    saved = {kind.type for kind in world.component_kinds.values() if kind.saving is not Saving.NEVER}
    return {
        entity.id: (entity.tags, {kind: part for kind, part in entity.components.items() if kind in saved})
        for entity in world.entities.values()
    }


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.005)
