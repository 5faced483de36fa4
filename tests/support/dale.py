"""The world of `dale.yaml`, and short cuts through the early game."""

from pathlib import Path

from maid_server import realm
from maid_server.story import gems

DALE = Path(__file__).with_name("dale.yaml")


def with_gem(player):
    player.do("hint off")
    gems.cut_gem(player.ctx.world, player.entity, None)
    player.do("set gem in ring")
    player.do("link gem")
    return player


def ensnare(game, player, npc_id):
    """Put the player's ring on an NPC who is there, leaving no memory of it, and at no cost."""
    name = realm.name_of(game[npc_id])
    realm.subdue(game.world, player.entity, game[npc_id], 100)
    for line in (f"give ring to {name}", f"erase {name} forced", "release"):
        player.do(line)
    refresh(player)


def refresh(player):
    player.entity.remove(gems.PowerComponent)


async def subdue(server, client, name):
    """Over a socket, keep at it until it works."""
    for _ in range(20):
        if "You overpower" in await client.do(f"subdue {name}"):
            return
        await server.tick(12)
    raise AssertionError(f"{name} could not be subdued")
