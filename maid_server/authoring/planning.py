"""Works out what changed files mean for a world. Nothing here touches one, so it can run in another process.

1. Stop if the files' fingerprint and the content models are as they were.
2. Read the files, and check that they are of the same world as the save.
3. Apply renames (`was:`) to the old definitions, and lay builders' edits over the new files. What builders
   destroyed stays destroyed, even where the files now say more about it.
4. Check the result, tracing each fault back to a file and line.
5. List one `Step` for each entry that differs. `applying.py` carries those out.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

from maid_server.authoring.catalog import WORLD, Address, Catalog, pack
from maid_server.authoring.drafts import Draft
from maid_server.authoring.fields.checking import Checker, Fault
from maid_server.authoring.fields.models import Forms, salt_of
from maid_server.authoring.fields.schema import Shape
from maid_server.authoring.files.reading import line_of
from maid_server.authoring.files.sources import ContentError, Problem, Sources, fingerprint
from maid_server.authoring.files.trees import Trail, at
from maid_server.authoring.layering import rebased
from maid_server.authoring.renaming import declared_renames, rekeyed, renamed_key
from maid_server.authoring.state import EditsComponent, FilesComponent, Parked, ProgressComponent, Step
from maid_server.engine import MAX_ENTITIES, run_through, template_id_of


@dataclass(frozen=True)
class Request:
    """Where the files are, and what was last applied."""

    forms: Forms
    path: Path
    defaults: list[Path]
    files: FilesComponent
    edits: EditsComponent
    counts: dict[str, int]
    retired: dict[str, dict[str, int]]
    fresh: bool
    """Whether nothing has been placed yet. After a reset there are files and edits all the same."""


class Plan(NamedTuple):
    """New definitions that have passed every check, and the steps that lead to them."""

    files: FilesComponent
    edits: EditsComponent
    progress: ProgressComponent
    notes: list[str]
    """What became of builders' edits."""


def plan(request: Request) -> Plan | None:
    """None if the files are as they were. Raises ContentError."""
    forms = request.forms
    salt = salt_of(request.forms)
    seen = fingerprint(request.path, request.defaults)
    if not request.fresh and (seen, salt) == (request.files.fingerprint, request.files.salt):
        return None
    sources = Sources(forms, request.path, request.defaults)
    entries, defaults = sources.packed()
    old = Catalog(forms, request.files.entries, request.edits.layer)
    filed = Catalog(forms, entries, {})
    if not sources.problems and not request.fresh:
        _check_name(sources, old, filed)
    if sources.problems:
        raise ContentError(sources.problems + problems_in(sources, Checker(filed)))
    parked = request.edits.parked
    notes = []
    if request.fresh and not _is_same_world(old, filed):
        if any(old.layer.values()):
            notes.append("These files define another world, so the last one's in-game edits stay in its backup.")
        old = Catalog(forms, {}, {})
        parked = Parked()
    renames = declared_renames(old, filed, request.retired)
    counts_before = request.counts
    if renames:
        old = Catalog(forms, rekeyed(forms, old.files, renames), rekeyed(forms, old.layer, renames))
        parked = Parked(rekeyed(forms, parked.orphaned, renames), rekeyed(forms, parked.cut, renames))
        counts_before = {renamed_key(key, renames): count for key, count in counts_before.items()}
    new, parked = rebased(old, filed, parked, renames, notes)
    new = _without_the_displaced(new, notes)
    new = _without_mentions_of_the_destroyed(new, notes)
    checker = Checker(new)
    if problems := problems_in(sources, checker):
        raise ContentError(problems)
    edits = EditsComponent(new.layer, request.edits.history, parked)
    if request.fresh:
        old = Catalog(forms, {}, {})
        edits.history = []
    everything = bool(renames) or request.fresh or salt != request.files.salt
    addresses = dict.fromkeys([*new.addresses(), *old.addresses()])
    changed = (address for address in addresses if everything or differs(old, new, address))
    counts = {key: count for key, count in checker.counts.items() if count != 1}
    progress = ProgressComponent(counts, steps_for(old, new, changed, counts_before, counts), renames)
    return Plan(FilesComponent(seen, salt, entries, defaults), edits, progress, notes)


def removals_in(forms: Forms, progress: ProgressComponent) -> list[Step]:
    """The steps that take something from players. Removing a seed, such as a starting belief, takes nothing."""
    kinds = {name for name, form in forms.items() if form.key and form.shape is not Shape.SEEDS}
    return [step for step in progress.pending if step.removes and step.section in kinds]


def _without_the_displaced(catalog: Catalog, notes: list[str]) -> Catalog:
    """Where the files now use the id of something made in the game for another kind of thing, the builder's stays."""
    draft = Draft(catalog)
    sections = [name for name, form in catalog.forms.items() if form.shape is Shape.ENTITIES]
    for (section, key), other in product(catalog.edited(), sections):
        is_made_in_game = section in sections and catalog.filed(section, key) is None
        if is_made_in_game and other != section and catalog.has(other, key):
            draft.put((other, key), None)
            label = catalog.label(other, key)
            notes.append(f"The files' {label} is left out, because something made in the game has that id.")
    return draft.catalog


def _without_mentions_of_the_destroyed(catalog: Catalog, notes: list[str]) -> Catalog:
    """Clear what the files have come to say about destroyed entries, as `@destroy` would have."""
    destroyed = [address for address in catalog.edited() if not catalog.has(*address)]
    for section, key in destroyed:
        draft = Draft(catalog)
        run_through(draft.unlink(key))
        catalog = draft.catalog
        if draft.touched:
            label = catalog.label(section, key)
            changed = ", ".join(catalog.label(*other) for other in draft.touched)
            notes.append(f"The game no longer has {label}, so these have been changed or left out: {changed}.")
    return catalog


def differs(old: Catalog, new: Catalog, address: Address) -> bool:
    """Whether an entry, or the one that it takes defaults from, is not as it was."""
    entry = new.written(*address)
    parent = new.parent(address[0], entry)
    return entry != old.written(*address) or (parent is not None and differs(old, new, parent))


def steps_for(
    old: Catalog, new: Catalog, changed: Iterable[Address], before: dict[str, int], after: dict[str, int]
) -> list[Step]:
    """The steps for the entries that changed, in the order that their sections were declared."""

    def count(catalog: Catalog, counts: dict[str, int], section: str, key: str) -> int | None:
        if not catalog.has(section, key):
            return None
        if catalog.forms[section].shape is not Shape.ENTITIES:
            return 1
        return counts.get(key, 1)

    steps: dict[str, list[Step]] = {section: [] for section in new.forms}
    for section, key in changed:
        steps[section].append(Step(section, key, count(old, before, section, key), count(new, after, section, key)))
    return [step for section in steps.values() for step in section]


def problems_in(sources: Sources, checker: Checker) -> list[Problem]:
    catalog = checker.catalog
    problems = []

    def real(fault: Fault) -> bool:
        return fault.missing is None or (sources.whole and template_id_of(fault.missing) not in sources.unread)

    for address in catalog.addresses():
        for fault in filter(real, checker.faults(*address)):
            problems.append(locate(sources, catalog, address, fault.trail, fault.message))
    for form in catalog.forms.values():
        if form.required and not catalog.keys(form.name) and not (sources.problems or sources.spare):
            problems.append(
                Problem(str(sources.path), 0, f"A world needs at least one {form.noun}, under '{form.name}:'.")
            )
    for section, written in sources.spare:
        alone = Catalog(catalog.forms, {**catalog.files, section: {"": pack(written.tree)}}, {})
        for fault in filter(real, checker.examine(catalog.forms[section], alone.own(section, ""))[1]):
            if not fault.trail or fault.trail[0] in written.tree:
                problems.append(Problem(written.file, line_of(written.tree, fault.trail, written.line), fault.message))
    if (total := sum(checker.totals.values())) > MAX_ENTITIES - _OWN_ENTITIES and not problems:
        largest = max(checker.totals, key=checker.totals.__getitem__)
        message = f"This world would hold {total:,} entities, and the limit is {MAX_ENTITIES:,}, players included."
        problems.append(locate(sources, catalog, (catalog.section_of(largest) or "", largest), ("count",), message))
    return problems


_OWN_ENTITIES = 5  # the root, and those of state.py


def locate(sources: Sources, catalog: Catalog, address: Address, trail: Trail, message: str) -> Problem:
    """Find the line that put something at `trail`: in the entry, in its archetype, or in no file at all."""
    entry = catalog.written(*address)
    parent = catalog.parent(address[0], entry)
    if parent and at(entry, trail) is None and at(catalog.written(*parent), trail) is not None:
        return locate(sources, catalog, parent, trail, message)
    if any(change.trail == trail[: len(change.trail)] for change in catalog.changes(*address)):
        label = catalog.label(*address)
        advice = "Put the files back as they were, change or @revert this in the game, and try again."
        return Problem(f"{label}, as edited in the game", 0, f"{message} {advice}")
    places = sources.places(address)
    if not places:
        return Problem(str(sources.path), 0, message)
    written = next((place for place in places if trail and trail[0] in place.tree), places[0])
    return Problem(written.file, line_of(written.tree, trail, written.line), message)


def _is_same_world(old: Catalog, new: Catalog) -> bool:
    known = [at(entry, ("name",)) for entry in (old.filed(*WORLD), old.written(*WORLD))]
    return not old.has(*WORLD) or at(new.filed(*WORLD), ("name",)) in known


def _check_name(sources: Sources, old: Catalog, new: Catalog) -> None:
    if not _is_same_world(old, new):
        names = [at(catalog.filed(*WORLD), ("name",)) for catalog in (old, new)]
        theirs, ours = (f"the world '{each}'" if each else "a world with no name" for each in names)
        message = (
            f"The saved game belongs to {theirs}, and these files define {ours}. "
            "Use another data folder, or `maid reset` to start afresh. To rename a world, first `@set world name`."
        )
        raise ContentError([locate(sources, new, WORLD, ("name",), message)])
