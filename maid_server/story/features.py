"""The features of the game. Each is a folder here.

Its commands and its words for rules are found in whichever of its modules declares them. The YAML files in it, or in
its `defaults/`, are its default content. Its `setup.install` registers the rest.
"""

from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from maid_server.authoring import Schema
from maid_server.commands import CommandTable
from maid_server.engine import World, modules_of

FEATURES = (
    "post",
    "reading",
    "talk",
    "journal",
    "standing",
    "factions",
    "quests",
    "law",
    "plots",
    "fates",
    "elections",
    "errands",
    "gems",
    "secrets",
    "reactions",
    "browser",
)
"""In the order that they are installed. Each may use those before it, as the layers in pyproject.toml hold."""


def install(world: World) -> None:
    for feature in FEATURES:
        modules, defaults = _parts_of(feature)
        import_module(f"{__package__}.{feature}.setup").install(world)
        world.resource(CommandTable).add_modules(*modules)
        for path in defaults:
            world.resource(Schema).add_defaults(path)


@cache
def _parts_of(feature: str) -> tuple[list[ModuleType], list[Path]]:
    folder = Path(__file__).with_name(feature)
    defaults = [*folder.glob("*.yaml"), *folder.glob("defaults/*.yaml")]
    return list(modules_of(f"{__package__}.{feature}")), sorted(defaults)
