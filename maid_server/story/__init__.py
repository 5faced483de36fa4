"""What makes a game of villagers' beliefs: dialogue, the journal, gems, quests and ranks."""

from maid_server.engine import World
from maid_server.engine.discovery import install_modules


def install(world: World) -> None:
    install_modules(__name__, world)
