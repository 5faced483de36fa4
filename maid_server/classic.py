"""The default game, and ways to make a world that plays it."""

from importlib.metadata import entry_points
from pathlib import Path

from maid_server import authoring, autonomy, commands, llm, minds, realm, rules, view
from maid_server.engine import ContentPack, MaidError, World
from maid_server.settings import Settings
from maid_server.story import features

_PACKAGE = Path(__file__).parent
DEFAULT_WORLD = _PACKAGE / "default_world" if (_PACKAGE / "default_world").is_dir() else _PACKAGE.parent / "content"
"""Inside the package when installed from a wheel; beside it in a clone."""


class ClassicRPGContentPack(ContentPack):
    """The list of what makes the default game."""

    name = "classic"

    def on_load(self, world: World) -> None:
        for package in (authoring, llm, rules, realm, minds, autonomy, view, commands, features):
            package.install(world)


def new_world(settings: Settings | None = None, seed: int = 0) -> World:
    """An empty world with the classic pack and every installed pack loaded."""
    world = World(seed, settings)
    world.load_pack(ClassicRPGContentPack())
    for entry in sorted(entry_points(group="maid.packs"), key=lambda entry: entry.name):
        try:
            world.load_pack(entry.load()())
        except Exception as error:
            raise MaidError(f"The content pack '{entry.name}' ({entry.value}) failed to load: {error!r}") from error
    return world


def create_world(content: Path | str | None = None, seed: int = 0, settings: Settings | None = None) -> World:
    """A fresh world, started and ready to tick, from a folder or file of YAML or else the default world."""
    world = new_world(settings, seed)
    authoring.load_content(world, Path(content or world.settings.content_dir or DEFAULT_WORLD))
    world.start()
    return world
