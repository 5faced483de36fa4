"""Loading the dictionaries and word lists that commands need, beside the game and before anybody types.

They take a quarter of a second and some megabytes, which a server with no players need not pay. Left to the first
command that wants them, they would keep everybody else waiting.
"""

from collections.abc import Callable
from threading import Thread

from maid_server.engine import World
from maid_server.engine.text import nearest, plural
from maid_server.story.reading import Reader


def warm_up(world: World) -> None:
    """Whatever is wanted before this is done is simply loaded by the command that wants it."""
    Thread(target=_load, args=(world.resource(Reader).preparation(),), name="warming").start()


def _load(prepare_reader: Callable[[], object]) -> None:
    plural("word")
    nearest("word", ["words"])
    prepare_reader()
