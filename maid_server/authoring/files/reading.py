"""YAML into trees that remember their lines.

Every scalar stays the text that was typed, so `No`, `22:00` and `010` reach the models unharmed. Trees are built
from the parser's events rather than by `yaml.compose`, which recurses in C: that way the limits on depth and on
aliases stop a hostile file at once.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from maid_server.authoring.files.trees import NULL, Trail, Tree, child
from maid_server.engine.text import clean

MAX_DEPTH = 32
MAX_GROWTH = 100
_BLANKS = {"": None, "~": NULL, "null": NULL}
_TOO_DEEP = f"This is nested more than {MAX_DEPTH} deep, which is the limit."


class LinedDict(dict[str, Tree]):
    __slots__ = ("lines",)
    lines: dict[Any, int]


class LinedList(list[Tree]):
    __slots__ = ("lines",)
    lines: dict[Any, int]


class Slip(Exception):
    """A mistake in some YAML. It is raised only if the rest cannot be read."""

    def __init__(self, line: int, message: str) -> None:
        self.line = line
        self.message = message


class PastLimit(Slip):
    """The YAML is too deep or too large to be worth reading."""


def read(source: bytes, first_line: int = 1) -> tuple[list[Tree], list[Slip]]:
    """The documents in `source`, and the slips that did not stop them being read."""
    if b"\0" not in source:  # not UTF-16
        source = source.replace("\N{NO-BREAK SPACE}".encode(), b" ")  # as text copied from a web page has them
    reader = _Reader(source, first_line)
    try:
        return reader.documents(), reader.slips
    except yaml.reader.ReaderError as error:
        line = first_line + source.count(b"\n", 0, error.position)
        if "control" in error.reason:
            raise Slip(line, "There is a control code in this line. Take it out.") from None
        raise Slip(line, "This is not UTF-8 text. Save the file as UTF-8.") from None
    except yaml.MarkedYAMLError as error:
        raise _explain(error, source, first_line) from None


def read_strictly(source: bytes) -> list[Tree]:
    """As `read`, but raises the first slip of any kind."""
    documents, slips = read(source)
    if slips:
        raise slips[0]
    return documents


def cut_short(source: bytes) -> Iterator[Slip]:
    """The unquoted text in a sound file that ends at a `#` which looks like part of it, as in `Pier #3`."""
    if b" #" not in source:
        return
    lines = source.decode("utf-8-sig", errors="replace").splitlines()
    for event in yaml.parse(source, yaml.CBaseLoader):
        if not isinstance(event, yaml.ScalarEvent) or event.style or event.end_mark is None:
            continue
        line = event.end_mark.line
        rest = "".join(lines[line : line + 1])[event.end_mark.column :]
        is_words = re.search(r"[^\W\d]", event.value) and event.value not in ("true", "false")
        if is_words and re.match(r" #(\S| \d)", rest):
            lost = rest.strip()[:40]
            yield Slip(
                line + 1, f"'{lost}' is read as a comment. If it is part of the text, put quotes around all of it."
            )


def line_of(tree: Tree, trail: Trail, line: int) -> int:
    """The line of the last part of `trail` that is written in `tree`, which itself begins on `line`."""
    for step in trail:
        line = getattr(tree, "lines", {}).get(step, line)
        tree = child(tree, step)
    return line


_ADVICE = {
    "mapping values are not allowed": "Check the indentation, and put quotes around text that holds ': '.",
    "cannot start any token": "Put quotes around text that starts with a symbol.",
    "quoted scalar": "A quote is opened and not closed.",
    "flow sequence": "Close the '[', and put quotes around text in it that holds brackets.",
    "flow mapping": "Close the '{', and put quotes around text in it that holds commas or brackets.",
    "simple key": "A field needs a colon and a space after its name.",
    "block": "Check the indentation. Text that starts with a quote or a bracket needs quotes around all of it.",
}


def _explain(error: yaml.MarkedYAMLError, source: bytes, first_line: int) -> Slip:
    context = error.context or ""
    lines = source.splitlines()
    found = error.problem_mark.line if error.problem_mark else 0
    if "nesting depth" in str(error.problem):  # the scanner reads ahead, and met its own limit first
        return PastLimit(first_line + found, _TOO_DEEP)
    text = b"".join(lines[found : found + 1])
    if text.startswith(b"```"):
        return Slip(first_line + found, "This is a Markdown fence, not YAML. Take the line out.")
    if re.match(rb"[ -]*\t", text):
        return Slip(first_line + found, "This line is indented with a tab. YAML needs spaces.")
    if error.context_mark and any(opened in context for opened in ("quoted", "flow", "simple key")):
        found = error.context_mark.line
    advice = next((advice for sign, advice in _ADVICE.items() if sign in f"{error.problem} {context}"), "")
    line = first_line + min(found, max(len(lines) - 1, 0))
    return Slip(line, f"This is not valid YAML ({error.problem}). {advice}".strip())


class _Reader:
    def __init__(self, source: bytes, first_line: int) -> None:
        self.slips: list[Slip] = []
        self._next: Any = yaml.CBaseLoader(source).get_event
        self._first_line = first_line
        self._anchors: dict[str, tuple[Tree, int, int]] = {}  # each with its size and its height
        self._size = 0
        self._most = MAX_GROWTH * len(source)
        self._deepest = 0

    def documents(self) -> list[Tree]:
        documents = []
        while type(event := self._next()) is not yaml.StreamEndEvent:
            if isinstance(event, yaml.NodeEvent) and (tree := self._node(event, 0)) not in (None, NULL):
                documents.append(tree)
        return documents

    def _line(self, event: Any) -> int:
        line: int = event.start_mark.line
        return line + self._first_line

    def _node(self, event: Any, depth: int) -> Tree:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        size = self._size
        deepest = self._deepest
        self._deepest = depth
        if kind is yaml.ScalarEvent:
            self._size += len(event.value) + 1
            margin = "\n" if event.style == "|" else None  # a literal block may indent its first line
            text = clean(event.value).lstrip(margin).rstrip()
            tree: Tree = text if event.style else _BLANKS.get(text, text)
        else:
            self._reach(event, depth + 1)
            self._size += 1
            if kind is yaml.SequenceStartEvent:
                tree = self._list(depth + 1)
            else:
                tree = self._mapping(depth + 1, event.flow_style)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            self.slips.append(Slip(self._line(event), "Put quotes around text that starts with '!'."))
        if event.anchor:
            self._anchors[event.anchor] = (tree, self._size - size, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return tree

    def _reach(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise PastLimit(self._line(event), _TOO_DEEP)
        self._deepest = max(self._deepest, depth)

    def _alias(self, event: Any, depth: int) -> Tree:
        if event.anchor not in self._anchors:
            message = f"There is no anchor '&{event.anchor}' above. Put quotes around text that starts with '*'."
            raise Slip(self._line(event), message)
        tree, size, height = self._anchors[event.anchor]
        self._reach(event, depth + height)
        self._size += size
        if self._size > self._most:
            raise PastLimit(
                self._line(event), f"Aliases grow this file more than {MAX_GROWTH}-fold, which is the limit."
            )
        return tree

    def _list(self, depth: int) -> LinedList:
        items = LinedList()
        items.lines = {}
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            if (item := self._node(event, depth)) not in (None, NULL):
                items.lines[len(items)] = self._line(event)
                items.append(item)
        return items

    def _mapping(self, depth: int, braces: bool) -> LinedDict:
        mapping = LinedDict()
        lines = mapping.lines = {}
        borrowed = []
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._node(event, depth)
            line = self._line(event)
            value = self._node(after := self._next(), depth)
            if not isinstance(key, str) or key == NULL:
                self.slips.append(Slip(line, "A field's name should be text. Put quotes around text with braces."))
            elif key == "<<":
                borrowed += [(each, line) for each in (value if isinstance(value, list) else [value])]
            elif key in mapping:
                self.slips.append(Slip(line, f"'{key}' is already set on line {lines[key]}."))
            elif value is not None:
                mapping[key] = value
                lines[key] = line
            elif braces and (" " in key or after.start_mark.index == event.end_mark.index):
                self.slips.append(Slip(line, f"'{key}' has no value. In braces, put quotes around text with a comma."))
        for other, line in borrowed:
            if not isinstance(other, LinedDict):
                self.slips.append(Slip(line, "'<<' takes an alias of a mapping, or a list of them."))
                continue
            for key in other:
                if key not in mapping:
                    mapping[key] = other[key]
                    lines[key] = other.lines[key]
        return mapping
