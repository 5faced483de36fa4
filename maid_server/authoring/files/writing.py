"""Trees as YAML that reads back to the same trees, and a world's definitions as a folder of it."""

from functools import lru_cache
from pathlib import Path

import yaml

from maid_server.authoring.catalog import pack
from maid_server.authoring.content import Content
from maid_server.authoring.fields.schema import Shape
from maid_server.authoring.files.trees import NULL, Tree
from maid_server.authoring.state import FilesComponent, saved
from maid_server.engine import MaidError, World

WIDTH = 116
_SHORT = 80
"""A list or mapping of plain values goes on one line if they have no more letters than this."""


def to_yaml(tree: Tree) -> str:
    """It is made of the emitter's own events, since `yaml.dump` is slow for a city."""
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add_events(tree, events)
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return str(yaml.emit(events, Dumper=yaml.CSafeDumper, allow_unicode=True, width=WIDTH))


def _add_events(tree: Tree, events: list[yaml.Event]) -> None:
    if isinstance(tree, dict):
        parts = [part for pair in tree.items() for part in pair]
        events.append(yaml.MappingStartEvent(None, None, implicit=True, flow_style=_fits(parts)))
        for part in parts:
            _add_events(part, events)
        events.append(yaml.MappingEndEvent())
    elif isinstance(tree, list):
        events.append(yaml.SequenceStartEvent(None, None, implicit=True, flow_style=_fits(tree)))
        for part in tree:
            _add_events(part, events)
        events.append(yaml.SequenceEndEvent())
    else:
        events.append(_text_event(tree))


@lru_cache(maxsize=4096)
def _text_event(text: str) -> yaml.Event:
    """Quotes only what the reader would not take as text."""
    style = None
    if _needs_block(text):
        style = "|"
    elif text in ("", "~", "null"):
        style = "'"
    return yaml.ScalarEvent(None, None, (True, True), "null" if text == NULL else text, style=style)


def _needs_block(text: str) -> bool:
    return "\n" in text or text.startswith(" ")


def _fits(parts: list[Tree]) -> bool:
    return all(isinstance(part, str) and not _needs_block(part) for part in parts) and sum(map(len, parts)) <= _SHORT


def one_line(tree: Tree, outermost: bool = True) -> str:
    """A tree for people to read, as `@set` would take it."""
    if isinstance(tree, dict):
        text = ", ".join(f"{key}: {one_line(part, False)}" for key, part in tree.items())
        brackets = "{}"
    elif isinstance(tree, list):
        text = ", ".join(one_line(part, False) for part in tree)
        brackets = "[]"
    else:
        needs_quotes = not outermost and any(mark in tree for mark in (",", ": ", "{", "}", "[", "]", "?"))
        if needs_quotes:
            return f'"{tree}"'
        return str(tree)
    if outermost:
        return text
    return brackets[0] + text + brackets[1]


def claim_folder(folder: Path) -> None:
    """Make `folder` for a new world. One that already holds anything is refused, so nothing is written over."""
    if folder.exists() and (not folder.is_dir() or any(not each.name.startswith(".") for each in folder.iterdir())):
        raise MaidError(f"{folder} already exists and is not an empty folder. Choose another name.")
    folder.mkdir(parents=True, exist_ok=True)


def export(world: World, folder: Path) -> list[Path]:
    """Write a file for each section, builders' edits included.

    A pack's default entries are left out unless they differ, since the pack brings them again.
    """
    catalog = world.resource(Content).catalog
    defaults = saved(world, FilesComponent).defaults
    claim_folder(folder)
    files = []
    for section, form in catalog.forms.items():
        given = defaults.get(section, {})
        entries = [catalog.written(section, key) for key in catalog.keys(section)]
        entries = [entry for entry in entries if entry and pack(entry) != given.get(form.key_of(entry))]
        if entries:
            text = to_yaml({section: entries[0] if form.shape is Shape.SINGLE else entries})
            files.append(folder / f"{section}.yaml")
            files[-1].write_text(text, encoding="utf-8")
    return files
