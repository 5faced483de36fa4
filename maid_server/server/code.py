"""Noticing that installed code is no longer the code that is running."""

import sys
from importlib.metadata import entry_points
from pathlib import Path

_OWN_PACKAGE = __name__.partition(".")[0]


class LoadedCode:
    """Remembers, when it is made, the files that MAID and each pack were loaded from."""

    def __init__(self) -> None:
        self._packs = _installed_packs()
        self._stamps: dict[str, dict[str, int]] = {}
        """For each top-level package, when each of its files was last written."""
        packages = {_OWN_PACKAGE, *self._packs.values()}
        for name, module in list(sys.modules.items()):
            package = name.partition(".")[0]
            if package in packages and (file := getattr(module, "__file__", None)):
                self._stamps.setdefault(package, {})[file] = _written_at(file)

    def changed(self) -> list[str]:
        """What has been changed, installed or removed since: `MAID`, `the pack 'weather'`."""
        rewritten = {
            package
            for package, stamps in self._stamps.items()
            if any(_written_at(file) != stamp for file, stamp in stamps.items())
        }
        now = _installed_packs()
        found = ["MAID"] if _OWN_PACKAGE in rewritten else []
        for pack, package in sorted((self._packs | now).items()):
            if package in rewritten or (pack in now) != (pack in self._packs):
                found.append(f"the pack '{pack}'")
        return found


def _installed_packs() -> dict[str, str]:
    """Each pack's top-level package, by the pack's name."""
    return {entry.name: entry.module.partition(".")[0] for entry in entry_points(group="maid.packs")}


def _written_at(file: str) -> int:
    try:
        return Path(file).stat().st_mtime_ns
    except OSError:
        return 0
