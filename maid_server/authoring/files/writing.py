"""Trees as YAML that reads back to the same trees, and a world's definitions as a folder of it."""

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


class _Dumper(yaml.CSafeDumper):
    """Quotes only what the reader would not take as text."""

    yaml_implicit_resolvers = {}

    def ignore_aliases(self, data: object) -> bool:
        return True


def _needs_block(text: str) -> bool:
    return "\n" in text or text.startswith(" ")


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = None
    if _needs_block(text):
        style = "|"
    elif text in ("", "~", "null"):
        style = "'"
    return dumper.represent_scalar("tag:yaml.org,2002:str", "null" if text == NULL else text, style)


def _fits(parts: list[Tree]) -> bool:
    return all(isinstance(part, str) and not _needs_block(part) for part in parts) and sum(map(len, parts)) <= _SHORT


_Dumper.add_representer(str, _text)
_Dumper.add_representer(
    list, lambda dumper, tree: dumper.represent_sequence("tag:yaml.org,2002:seq", tree, _fits(tree))
)
_Dumper.add_representer(
    dict, lambda dumper, tree: dumper.represent_mapping("tag:yaml.org,2002:map", tree, _fits([*tree, *tree.values()]))
)


def to_yaml(tree: Tree) -> str:
    return yaml.dump(tree, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=WIDTH)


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
        return f'"{tree}"' if needs_quotes else str(tree)
    return text if outermost else brackets[0] + text + brackets[1]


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
