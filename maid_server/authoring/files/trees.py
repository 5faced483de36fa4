"""Content as it was written: text, lists and mappings, and paths into them. Nothing here changes its arguments."""

from collections.abc import Iterable
from typing import Any

Tree = Any
"""Text, a list of trees, or a mapping from text to trees. None stands for something that is not written."""
Trail = tuple[str | int, ...]
"""The keys and indexes that lead to a part of a tree."""

NULL = "\x00"
"""A written `null`: the field's default, whatever an archetype says. Cleaned text never holds this code."""


def child(tree: Tree, step: str | int) -> Tree:
    if isinstance(tree, dict):
        return tree.get(step)
    if isinstance(tree, list) and isinstance(step, int) and step < len(tree):
        return tree[step]
    return None


def at(tree: Tree, trail: Trail) -> Tree:
    for step in trail:
        tree = child(tree, step)
    return tree


def follow(tree: Tree, steps: Iterable[str | int]) -> Trail:
    """Those of `steps` that lead somewhere. A model's own path has more: shorthands and the arms of unions."""
    trail: list[str | int] = []
    for step in steps:
        if isinstance(tree, dict) and step not in tree:
            step = next((key for key in tree if key.lower() == step), step)
        if (below := child(tree, step)) is not None:
            trail.append(step)
            tree = below
    return tuple(trail)


def put(tree: Tree, trail: Trail, value: Tree) -> Tree:
    """`tree` with `value` at `trail`, or without that part if `value` is None."""
    if not trail:
        return value
    step = trail[0]
    below = child(tree, trail[0])
    if below is None and value is None:
        return tree
    below = put(below, trail[1:], value)
    if isinstance(step, int):
        if below is None:
            return [*tree[:step], *tree[step + 1 :]]
        return [*tree[:step], below, *tree[step + 1 :]]
    if isinstance(tree, dict):
        mapping = {**tree, step: below}
    else:
        mapping = {step: below}
    return {key: part for key, part in mapping.items() if part is not None}


def merged(under: Tree, over: Tree) -> Tree:
    """Mappings merge by key, at any depth; anything else in `over` replaces what is under it."""
    if not (isinstance(under, dict) and isinstance(over, dict) and over):
        return over
    return {**under, **{key: merged(under.get(key), part) for key, part in over.items()}}


def without_nulls(tree: Tree) -> Tree:
    if isinstance(tree, dict):
        return {key: without_nulls(part) for key, part in tree.items() if part != NULL}
    if isinstance(tree, list):
        return [without_nulls(part) for part in tree]
    return tree


def as_text(data: object) -> Tree:
    """Plain data as it would have been read from a file."""
    if isinstance(data, dict):
        return {str(key): as_text(part) for key, part in data.items() if part is not None}
    if isinstance(data, list):
        return [as_text(part) for part in data]
    if isinstance(data, bool):
        return str(data).lower()
    if data is None:
        return None
    return str(data)


def dotted(trail: Trail) -> str:
    """A trail as builders type it, counting from one: `schedule.2.location`."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in trail)
