"""A small world with a debt, a love and an affair in it, and dealing with its people."""

from pathlib import Path

from maid_server import minds, realm
from tests.support.rules import play

GREEN = Path(__file__).parent / "green.yaml"


def visit(game, player, npc_id, *lines):
    """Go to somebody, wherever they have got to, and type these. Gives all that was shown."""
    npc = game[npc_id]
    realm.wake(game.world, npc)
    player.go_to(realm.room_id_of(npc))
    shown = [player.do(line) for line in lines[:-1]]
    shown.append(play(game, player, lines[-1]))
    game.tick(4)
    return "\n".join([*shown, player.read()])


def renown(game, player):
    return game.world.resource(minds.Notoriety).of(player.id)
