"""Finding the modules of a package, so that adding one needs no list to be kept."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from maid_server.engine.world import World


def modules_of(package: str) -> Iterator[ModuleType]:
    """The package's modules and subpackages, imported, in the order of their names."""
    for found in iter_modules(import_module(package).__path__):
        yield import_module(f"{package}.{found.name}")


def install_modules(package: str, world: World) -> None:
    """Call `install(world)` in each module of the package that has one."""
    for module in modules_of(package):
        if hasattr(module, "install"):
            module.install(world)
