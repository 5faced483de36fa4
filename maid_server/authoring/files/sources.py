"""A world's files: finding them, and gathering their entries by section and key."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from msgspec import Raw

from maid_server.authoring.catalog import Address, Packed, pack
from maid_server.authoring.fields.models import Form, Forms
from maid_server.authoring.fields.schema import Shape
from maid_server.authoring.files.reading import LinedDict, PastLimit, Slip, line_of, read
from maid_server.authoring.files.trees import NULL, Trail, Tree, merged
from maid_server.engine import MaidError
from maid_server.engine.text import clean, did_you_mean

MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_SALVAGE_BYTES = 1024 * 1024
SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    """An error or a warning, and where it is. Line 0 is no line in particular."""

    file: str
    line: int
    message: str
    kind: str = field(default="", compare=False)
    """What a warning has in common with others, to head a list of them."""

    def __str__(self) -> str:
        if self.line:
            return clean(f"{self.file}:{self.line}: {self.message}")
        return clean(f"{self.file}: {self.message}")


class ContentError(MaidError):
    """Content cannot be used. The message has a line for each problem."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = sorted(set(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def find_files(path: Path) -> list[Path]:
    """The file at `path`, or the YAML files at any depth under it that are not hidden."""
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise ContentError([Problem(str(path), 0, "There is no such file or folder.")])
    files = list(_files_under(path, set()))
    if not files:
        raise ContentError([Problem(str(path), 0, "There are no .yaml or .yml files here.")])
    return files


def _files_under(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """A folder that cannot be listed is an error: passing over it would remove all that it defines."""
    seen.add(folder.resolve())
    try:
        children = sorted(child for child in folder.iterdir() if not child.name.startswith("."))
        folders = set(filter(Path.is_dir, children))
    except OSError as error:
        raise ContentError([Problem(str(folder), 0, f"This folder cannot be read: {error.strerror}.")]) from None
    for child in children:
        if child in folders and child.resolve() not in seen:
            yield from _files_under(child, seen)
        elif child not in folders and child.suffix.lower() in SUFFIXES:
            yield child


def read_bytes(file: Path) -> bytes:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            message = f"This file is larger than {MAX_FILE_BYTES >> 20} MB, which is the limit. Split it."
            raise ContentError([Problem(str(file), 1, message)])
        if not file.is_file():
            raise ContentError([Problem(str(file), 1, "This is not an ordinary file.")])
        return file.read_bytes()
    except OSError as error:
        raise ContentError([Problem(str(file), 1, f"This file cannot be read: {error.strerror}.")]) from None


def fingerprint(path: Path, defaults: list[Path]) -> str:
    """Changes when the text of any file does. Empty if one cannot be read, which `Sources` then reports."""
    digest = hashlib.sha256()
    for file in (*defaults, *find_files(path)):
        try:
            digest.update(hashlib.sha256(read_bytes(file)).digest())
        except ContentError:
            return ""
    return digest.hexdigest()


@dataclass(frozen=True, slots=True)
class Written:
    """An entry, and where it begins."""

    file: str
    line: int
    tree: Tree


class Sources:
    """All that a world's files say, with the problems met in reading them.

    Trees that know their lines are large, so entries are packed at once, and read again if `places` is asked for one.
    """

    def __init__(self, forms: Forms, path: Path, defaults: list[Path], *, keep_lines: bool = False) -> None:
        self.forms = forms
        self.path = path
        self._default_files = defaults
        self._keep_lines = keep_lines
        self.problems: list[Problem] = []
        self.unread: set[str] = set()
        """The words in whatever could not be read, which may define what seems to be missing."""
        self.whole = True
        """False if some file could not even be searched for such words."""
        self.spare: list[tuple[str, Written]] = []
        """Entries with no key of their own, by section. They are still checked."""
        self._defaults = self._gather(defaults)
        self._own = self._gather(find_files(path))

    def packed(self) -> tuple[Packed, Packed]:
        """Every entry, and the packs' defaults alone."""
        defaults: Packed = {name: {} for name in self.forms}
        for (section, key), places in self._defaults.items():
            defaults[section][key] = pack(places[0].tree)
        entries = {name: dict(packed) for name, packed in defaults.items()}
        for (section, key), places in self._own.items():
            entries[section][key] = pack(places[0].tree)
        for name, form in self.forms.items():
            if form.shape is Shape.SINGLE:
                single: Tree = {}
                for written in (*self._defaults.get((name, ""), ()), *self._own.get((name, ""), ())):
                    single = merged(single, written.tree or single)
                entries[name] = {"": pack(single)}
        return entries, defaults

    def places(self, address: Address) -> list[Written]:
        return self._lined._own.get(address) or self._lined._defaults.get(address) or []

    @cached_property
    def _lined(self) -> "Sources":
        return self if self._keep_lines else Sources(self.forms, self.path, self._default_files, keep_lines=True)

    def _gather(self, files: list[Path]) -> dict[Address, list[Written]]:
        gathered: dict[Address, list[Written]] = {}
        for file in files:
            for document in self._documents(file):
                for form, written in self._entries(str(file), document):
                    self._keep(gathered, form, written)
        return gathered

    def _keep(self, gathered: dict[Address, list[Written]], form: Form, written: Written) -> None:
        key = form.key_of(written.tree)
        earlier = gathered.get((form.name, key), [])
        if form.shape is Shape.SINGLE:
            for other in earlier:
                for name in (name for name in written.tree if name in other.tree):
                    where = f"{other.file}:{other.tree.lines[name]}"
                    self._report(written, (name,), f"'{name}' is already set at {where}.")
        elif earlier or (form.key and not key.strip("/" + NULL)):
            if earlier:
                where = f"{earlier[0].file}:{earlier[0].line}"
                self._report(written, form.key[:1], f"The {form.noun} '{key}' is already defined at {where}.")
            self.spare.append((form.name, written))
            return
        elif not self._keep_lines:
            written = Written(written.file, written.line, Raw(pack(written.tree)))
        gathered[form.name, key] = [*earlier, written]

    def _report(self, written: Written, trail: Trail, message: str) -> None:
        self.problems.append(Problem(written.file, line_of(written.tree, trail, written.line), message))

    def _entries(self, file: str, document: Tree) -> Iterator[tuple[Form, Written]]:
        whole = Written(file, 1, document)
        if not isinstance(document, LinedDict):
            self._report(whole, (0,), f"A file should hold sections, such as '{next(iter(self.forms))}:'.")
            self._overlook(repr(document))
            return
        for name, body in document.items():
            form = self.forms.get(name)
            if name.startswith("x-") or body == NULL:
                continue
            if form is None:
                self._report(whole, (name,), f"There is no section '{name}'.{did_you_mean(name, self.forms)}")
            elif form.shape is Shape.SINGLE:
                if isinstance(body, dict):
                    yield form, Written(file, document.lines[name], body)
                    continue
                self._report(whole, (name,), f"'{name}' should hold fields, each as 'name: value'.")
            elif isinstance(body, list):
                for index, entry in enumerate(body):
                    if isinstance(entry, dict):
                        yield form, Written(file, line_of(body, (index,), 1), entry)
                    else:
                        self._report(whole, (name, index), f"Each of '{name}' should hold fields, as 'name: value'.")
                continue
            else:
                self._report(whole, (name,), f"'{name}' should be a list, with a '- ' before each entry.")
            self._overlook(repr(body))

    def _overlook(self, text: str) -> None:
        self.unread.update(re.findall(r"[\w.-]+", text))

    def _documents(self, file: Path) -> list[Tree]:
        documents: list[Tree] = []
        try:
            source = read_bytes(file)
            documents, slips = read(source)
        except ContentError as error:
            self.problems += error.problems
            self.whole = False
            return []
        except Slip as slip:
            slips = [slip]
            if isinstance(slip, PastLimit) or len(source) > MAX_SALVAGE_BYTES or b"\0" in source:
                self.whole = False
            else:
                documents = self._salvage(source, slips)
        self.problems += [Problem(str(file), slip.line, slip.message) for slip in slips]
        return documents

    def _salvage(self, source: bytes, slips: list[Slip]) -> list[Tree]:
        """Read a broken file an entry at a time, so that its other errors show in the same run."""
        documents = []
        first = slips[0].line
        for line, heading, lines in _pieces(source):
            text = b"".join(lines)
            first_line = line
            if heading:
                first_line -= 1
            try:
                found, more = read(heading + text, first_line)
            except Slip as slip:
                self._overlook(text.decode(errors="replace"))
                if line > first and "anchor" not in slip.message:
                    slips.append(slip)
            else:
                documents += found
                slips += more
        return documents


def _pieces(source: bytes) -> Iterator[tuple[int, bytes, list[bytes]]]:
    """Cut at each section and entry. Gives each piece's first line, the heading that it needs, and its lines."""
    start = 1
    heading = b""
    needed = b""
    dash = None
    lines: list[bytes] = []
    for number, line in enumerate(source.removeprefix(b"\xef\xbb\xbf").splitlines(keepends=True), 1):
        section = re.match(rb"[\w-]+:", line)
        entry = re.match(rb" *- ", line)
        if section or (entry and heading and dash in (None, entry[0])):
            yield start, needed, lines
            start = number
            lines = []
            if section:
                heading = section[0] + b"\n"
                needed = b""
                dash = None
            elif entry:
                needed = heading
                dash = entry[0]
        elif dash is None and lines and line.strip() and not line.lstrip().startswith(b"#"):
            dash = b""  # a mapping, which stays whole
        lines.append(line)
    yield start, needed, lines
