"""Finds what is wrong with an entry: its fields, its id, and the entries that it names.

An entry that fails its model is not given up on. The faulty parts are cut out and the rest is validated again,
so that a misspelt field does not hide a missing room until the next run. How much an entry would make is worked
out here too, so that too much is refused before anything is made.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from maid_server.authoring.catalog import Address, Catalog, count_of, pack, validated
from maid_server.authoring.fields.models import Form, fields_of, names_at, references
from maid_server.authoring.fields.schema import Ref, Shape, Spec
from maid_server.authoring.files.trees import Trail, Tree, at, dotted, follow, put
from maid_server.engine import MAX_COPIES, MAX_ENTITIES
from maid_server.engine.text import did_you_mean, listing, nearest

MAX_SUGGESTIONS = 200
"""Each one compares a word with every id, so a file of nothing but mistakes gets only so many."""
MAX_NESTED = 1000
MAX_LEVELS = 8
MAX_PAIRS = 1_000_000
"""For one entry."""
MAX_PAIRS_IN_ALL = 5 * MAX_PAIRS
_ID = re.compile(r"[^\s#:@]{1,80}")
_STAND_IN = "?"
_SHOULD = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "string_type": "plain text, in quotes if it holds ': ' or starts with a bracket",
    **dict.fromkeys(("list_type", "tuple_type", "set_type", "frozen_set_type"), "a list, such as [one, two]"),
    **dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), "a mapping, such as {name: value}"),
}


@dataclass(frozen=True, slots=True)
class Fault:
    """What is wrong at one place in an entry."""

    trail: Trail
    message: str
    missing: str | None = None
    """The key that is named there and defined nowhere, if that is the fault."""


class Checker:
    """Checks entries against one catalog, and notes how many entities each places."""

    def __init__(self, catalog: Catalog, suggestions: int = MAX_SUGGESTIONS) -> None:
        self.catalog = catalog
        self._most_suggestions = suggestions
        self.counts: dict[str, int] = {}
        self.totals: dict[str, int] = {}
        """As `counts`, with all that those entities hold."""
        self._contents: dict[tuple[str, int], int] = {}
        self._pairs = 0
        self._suggestions: dict[tuple[str, Ref], str] = {}

    def faults(self, section: str, key: str) -> list[Fault]:
        form = self.catalog.forms[section]
        own = self.catalog.own(section, key)
        spec, faults = self.examine(form, own)
        for heir in map(self.catalog.forms.__getitem__, form.heirs):
            entry = self.catalog.resolved(section, key)
            legacy = {name: part for name, part in entry.items() if name in fields_of(heir.model)}
            faults += [fault for fault in self.examine(heir, legacy)[1] if fault.trail]
        if form.shape is Shape.ENTITIES:
            self.counts[key] = count_of(spec) if spec else 1
            faults += self._id_faults(form, key)
        if form.nests and form.nests in own and self._things_in(key) > MAX_NESTED:
            limits = f"more than {MAX_NESTED:,} things or {MAX_LEVELS} levels in all"
            faults.append(Fault((form.nests,), f"{form.nests}: it would hold itself, or {limits}."))
        if spec and not faults:
            faults += self._size_faults(form, key, spec)
        return faults

    def _size_faults(self, form: Form, key: str, spec: Spec) -> Iterator[Fault]:
        if form.shape is Shape.ENTITIES:
            held = sum(n * (1 + min(self._things_in(other), MAX_NESTED)) for other, n in spec.made_with().items())
            total = self.totals[key] = count_of(spec) * (1 + held)
            if total > MAX_ENTITIES:
                limit = f"a world holds at most {MAX_ENTITIES:,}"
                yield Fault(("count",), f"count: with all that they hold these are {total:,} entities, and {limit}.")
        if not (paired := spec.pairs()):
            return
        pairs = self._copies_of(paired[0]) * self._copies_of(paired[1])
        if pairs > MAX_PAIRS:
            yield Fault((), f"This {form.noun} joins {pairs:,} pairs of copies, and the limit is {MAX_PAIRS:,}.")
            return
        self._pairs += pairs
        if self._pairs - pairs <= MAX_PAIRS_IN_ALL < self._pairs:
            yield Fault((), f"With this {form.noun}, the world passes its limit of {MAX_PAIRS_IN_ALL:,} pairs.")

    def examine(self, form: Form, entry: Tree) -> tuple[Spec | None, list[Fault]]:
        """As much of `entry` as is valid, and its faults."""
        faults: list[Fault] = []
        cuts: list[Trail] = []
        rest = entry
        for attempt in range(6):
            try:
                spec = validated(form.model, pack(rest))
            except ValidationError as error:
                errors = error.errors(include_url=False)
            else:
                for steps, name, ref in references(spec):
                    if name != _STAND_IN or not cuts:
                        faults += self._ref_faults(rest, steps, name, ref, cuts)
                return spec, faults
            if not attempt:
                faults += self._describe(form, entry, errors)
            trails = {follow(rest, error["loc"]) for error in errors} - {()}
            for trail in sorted(trails, key=lambda trail: [(isinstance(step, str), step) for step in trail])[::-1]:
                rest = put(rest, trail, None)
                cuts.append(trail)
            required = (name for name, (_, field) in fields_of(form.model).items() if field.is_required())
            rest = dict.fromkeys(required, _STAND_IN) | rest
            cuts.append(("",))
        return None, faults

    def _ref_faults(self, entry: Tree, steps: Trail, name: str, ref: Ref, cuts: list[Trail]) -> Iterator[Fault]:
        if any(self._exists(section, name) for section in ref.sections):
            return
        trail = follow(entry, steps)
        if isinstance(siblings := at(entry, trail[:-1]), list) and name in siblings:
            trail = (*trail[:-1], siblings.index(name))  # a set has an order of its own
        for cut in reversed(cuts):
            trail = _before_cut(trail, cut)
        sections = [section for section in ref.sections if section in self.catalog.forms]
        if (name, ref) not in self._suggestions and len(self._suggestions) < self._most_suggestions:
            keys = [key for section in sections for key in self.catalog.keys(section)]
            self._suggestions[name, ref] = did_you_mean(name, [*ref.also, *keys])
        nouns = listing((self.catalog.forms[section].noun for section in sections), "or")
        message = f"{dotted(trail)}: there is no {nouns} '{_short(name)}'.{self._suggestions.get((name, ref), '')}"
        yield Fault(trail, message, name)

    def _exists(self, section: str, name: str) -> bool:
        if self.catalog.has(section, name):
            return True
        key, _, number = name.partition("#")
        if not (re.fullmatch("[1-9][0-9]{0,6}", number) and self.catalog.section_of(key) == section):
            return False
        spec = self._valid(key)
        return spec is None or (count_of(spec) > 1 and int(number) <= count_of(spec))

    def _valid(self, key: str) -> Spec | None:
        """An entity's entry. None if it is missing or faulty, which is reported in its own place."""
        with suppress(ValidationError):
            if section := self.catalog.section_of(key):
                return self.catalog.spec(section, key)
        return None

    def _copies_of(self, key: str) -> int:
        if key in self.counts:
            return self.counts[key]
        spec = self._valid(key)
        return count_of(spec) if spec else 1

    def _things_in(self, key: str, level: int = 0) -> int:
        """How many things an entity is made with, at any depth; past the limit if there is no end to them."""
        if level > MAX_LEVELS:
            return MAX_NESTED + 1
        if (key, level) not in self._contents:
            spec = self._valid(key)
            inside = spec.made_with() if spec else {}
            self._contents[key, level] = sum(n * (1 + self._things_in(other, level + 1)) for other, n in inside.items())
        return self._contents[key, level]

    def _id_faults(self, form: Form, key: str) -> Iterator[Fault]:
        if not _ID.fullmatch(key):
            yield Fault(form.key, f"The id '{_short(key)}' should be one word of up to 80 letters, with no #, : or @.")
        if (first := self.catalog.section_of(key)) not in (None, form.name):
            yield Fault(form.key, f"The id '{key}' is already taken in '{first}'.")
        if self.counts[key] > MAX_COPIES:
            yield Fault(("count",), f"count: an entry makes at most {MAX_COPIES:,} copies.")

    def _describe(self, form: Form, entry: Tree, errors: list[ErrorDetails]) -> list[Fault]:
        """One fault for each place. Of a union's arms, the one that got furthest speaks."""
        placed = [(follow(entry, error["loc"]), error) for error in errors]
        parents = {trail[:end] for trail, _ in placed for end in range(len(trail))}
        specific = {trail for trail, error in placed if not error["type"].endswith("_type")}
        faults: dict[object, Fault] = {}
        guessed = set()
        for trail, error in sorted(placed, key=lambda pair: pair[1]["type"] == "missing"):
            if error["type"] == "extra_forbidden":
                names = names_at(form.model, trail[:-1])
                if len(trail) == 1:
                    names += [name for heir in form.heirs for name in fields_of(self.catalog.forms[heir].model)]
                word = str(error["loc"][-1])
                guessed.add((*trail[:-1], nearest(word, names)))
                faults[trail] = Fault(trail, no_such_field(word, names))
            elif error["type"] == "missing":
                if (wanted := (*trail, error["loc"][-1])) not in guessed:
                    faults[wanted] = Fault(trail, f"This {form.noun} needs '{dotted(wanted)}'.")
            elif not (error["type"].endswith("_type") and (trail in parents or trail in specific)):
                faults.setdefault(trail, Fault(trail, _sentence(trail, error)))
        return list(faults.values())


def faults_in(catalog: Catalog, address: Address) -> list[Fault]:
    """For code that mends an entry, and so has no use for slow suggestions."""
    return Checker(catalog, suggestions=0).faults(*address)


def no_such_field(word: str, names: list[str]) -> str:
    longer = next((name for name in names if len(word) > 2 and word.lower() in name), word)
    hint = did_you_mean(word, names) or did_you_mean(longer, names)
    if not hint and 0 < len(names) <= 15:
        hint = f" The fields are {listing(names)}."
    return f"There is no field '{_short(word)}'.{hint}"


def _sentence(trail: Trail, error: ErrorDetails) -> str:
    kind = error["type"]
    typed = error["input"]
    should = _SHOULD.get(kind) or _SHOULD.get(kind.partition("_")[0])
    if should:
        cause = f"should be {should}"
    else:
        cause = re.sub("^(Value error, |Input |String )", "", error["msg"])
    cause = cause.rstrip(".")
    hint = ""
    if isinstance(typed, str) and cause.startswith("should") and typed:
        cause += f", not '{_short(typed)}'"
        if kind in ("enum", "literal_error"):
            hint = did_you_mean(typed, re.findall("'([^']*)'", error["ctx"]["expected"]))
    if not cause.endswith("?"):
        cause += "."
    if trail:
        return f"{dotted(trail)}: {cause}{hint}"
    return cause


def _short(text: str) -> str:
    text = " ".join(text[:200].split())
    if len(text) <= 60:
        return text
    return f"{text[:57]}..."


def _before_cut(trail: Trail, cut: Trail) -> Trail:
    """Where `trail` led before the part at `cut` was taken out, which moved a list's later items up."""
    depth = len(cut) - 1
    gone = cut[-1]
    if isinstance(gone, int) and trail[:depth] == cut[:-1] and len(trail) > depth and int(trail[depth]) >= gone:
        return (*trail[:depth], int(trail[depth]) + 1, *trail[depth + 1 :])
    return trail
