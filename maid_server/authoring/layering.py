"""Builders' changes as a layer over the files: adding to it, and keeping it when the files change."""

from collections.abc import Iterator

from maid_server.authoring.catalog import Address, Catalog, Change, Layer
from maid_server.authoring.fields.checking import Checker
from maid_server.authoring.files.trees import Trail, Tree, at, dotted, put


def changes_between(filed: Tree, wanted: Tree, trail: tuple[str, ...] = ()) -> Iterator[Change]:
    """The fewest changes that make the files' entry into the wanted one. A list changes as a whole."""
    if isinstance(wanted, dict) and (isinstance(filed, dict) or (filed is None and trail and wanted)):
        for key in {**(filed or {}), **wanted}:
            yield from changes_between(at(filed, (key,)), wanted.get(key), (*trail, key))
    elif filed != wanted:
        yield Change(trail, wanted, filed)


def with_changes(catalog: Catalog, address: Address, changes: list[Change]) -> Catalog:
    section, key = address
    edited = {**catalog.layer.get(section, {}), key: changes}
    if not changes:
        del edited[key]
    return Catalog(catalog.forms, catalog.files, {**catalog.layer, section: edited})


def with_entry(catalog: Catalog, address: Address, entry: Tree) -> Catalog:
    """A catalog in which this entry reads as given, or is gone if that is None."""
    return with_changes(catalog, address, list(changes_between(catalog.filed(*address), entry)))


def without_part(catalog: Catalog, address: Address, trail: Trail) -> Catalog | None:
    """Cut out the part at `trail` with as much around it as cannot do without it. None if the entry cannot."""
    entry, form = catalog.written(*address), catalog.forms[address[0]]
    before = len(Checker(catalog, suggesting=False).faults(*address))
    for end in range(len(trail), 0, -1):
        if trail[0] not in form.key:
            cut = with_entry(catalog, address, put(entry, trail[:end], None))
            faults = Checker(cut, suggesting=False).faults(*address)
            if len(faults) < before and all(fault.missing for fault in faults):
                return cut
    return None


def rebased(old: Catalog, filed: Catalog) -> tuple[Catalog, list[str]]:
    """The old layer over new files, and what builders should hear about that."""
    layer: Layer = {}
    notes: list[str] = []
    for section, edited in old.layer.items():
        if section not in filed.forms:
            layer[section] = edited  # its pack may come back
            continue
        for key in edited:
            if kept := list(_kept(old, filed, (section, key), notes)):
                layer.setdefault(section, {})[key] = kept
    new = Catalog(filed.forms, filed.files, layer)
    for address in [(section, key) for section in new.forms for key in layer.get(section, ())]:
        new = _without_dangling(new, address, notes)
    return new, notes


def _kept(old: Catalog, filed: Catalog, address: Address, notes: list[str]) -> Iterator[Change]:
    label, entry, changes = filed.forms[address[0]].label(address[1]), filed.filed(*address), old.changes(*address)
    if changes[0].trail and entry is None:
        notes.append(f"The files no longer have {label}, so its in-game edits went with it.")
        return
    if not changes[0].trail and changes[0].value is not None and entry is not None:
        # The files have taken up something made in the game: only the fields that differ are still edits.
        differing = changes_between(entry, changes[0].value)
        changes = [Change(change.trail, change.value, None) for change in differing if change.value is not None]
    for change in changes:
        now = at(entry, change.trail)
        if now == change.value:
            continue
        if now != change.base:
            what = f"{dotted(change.trail)} of {label}" if change.trail else label
            notes.append(
                f"Clash: the files changed {what}, and the in-game edit stays. @revert takes the files' version."
            )
        yield Change(change.trail, change.value, now)


def _without_dangling(catalog: Catalog, address: Address, notes: list[str]) -> Catalog:
    """Drop what an edit says about entries that the files have taken away."""
    form = catalog.forms[address[0]]
    while catalog.has(*address):
        edited = [change.trail for change in catalog.changes(*address)]
        dangling = (
            fault
            for fault in Checker(catalog, suggesting=False).faults(*address)
            if fault.missing and any(trail == fault.trail[: len(trail)] for trail in edited)
        )
        if (fault := next(dangling, None)) is None:
            break
        if fault.trail[0] in form.key:
            cut: Catalog | None = with_entry(catalog, address, None)
        elif (cut := without_part(catalog, address, fault.trail)) is None:
            break
        notes.append(f"'{fault.missing}' is gone, so {form.label(address[1])} lost its {dotted(fault.trail)}.")
        catalog = cut or catalog
    return catalog
