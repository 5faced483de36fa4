"""What the page's requests cost the game, in a city: a player's scene, and a builder's living map at its widest."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import msgspec

from benchmarks.figures import show
from benchmarks.worlds import City
from maid_server import classic, minds, realm
from maid_server.commands import Context
from maid_server.engine import TICKS_PER_SECOND, Role
from maid_server.story.browser import requests
from maid_server.story.browser.living import watching
from maid_server.story.browser.living.rooms import Atlas
from maid_server.story.browser.living.stories import StoryFollower

SECONDS = 20
POLLS_PER_LISTING = 5


class EncodingScreen:
    """Does the game's share of the work of sending."""

    def gmcp(self, package: str, data: object) -> None:
        msgspec.json.encode(data)


def run(tiny: bool) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        City(200 if tiny else 100_000).write(Path(folder))
        world = classic.create_world(folder)
    world.tick(20)
    builder = realm.create_player(world, "Mason")
    realm.arrive(world, builder)
    ctx = Context(world, builder, EncodingScreen(), Role.BUILDER, None)

    knowledge = world.resource(minds.KnowledgeManager)
    npc_ids = list(world.having(realm.NPCComponent))
    story = knowledge.claim(npc_ids[0], "robbed", npc_ids[1])
    for npc_id in npc_ids[::2]:
        knowledge.witness(npc_id, story)
    rooms = [room.id for room in world.resource(Atlas).around(ctx.room).rooms][: watching.MOST_ROOMS]

    began = process_time()
    for second in range(SECONDS):
        lists = second % POLLS_PER_LISTING == 0
        watching.send_watch(ctx, watching.WatchRequest(rooms, story.id, npc_ids[0], lists))
        for _ in range(TICKS_PER_SECOND):
            list(world.resource(StoryFollower).update())
    watched = process_time()
    for _ in range(100):
        requests.send_scene(ctx, requests.SceneRequest())
    return {
        "living map, with a story that half the city holds, % of a core": 100 * (watched - began) / SECONDS,
        "a player's scene and status, microseconds": 1e6 * (process_time() - watched) / 100,
    }


if __name__ == "__main__":
    show(run)
