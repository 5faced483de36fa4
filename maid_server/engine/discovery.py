"""Finding the modules of a package, so that adding one needs no list to be kept."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def modules_of(package: str) -> Iterator[ModuleType]:
    """The package's modules and those of its subpackages, imported, in the order of their names."""
    for found in iter_modules(import_module(package).__path__):
        name = f"{package}.{found.name}"
        if found.ispkg:
            yield from modules_of(name)
        else:
            yield import_module(name)
