"""Builders' changes as a layer over the files: adding to it, and keeping it when the files change.

Nothing that a builder did is dropped because the files lack something. It is parked, and each time the files change
all that is parked is put back first, so that only what still cannot stand is parked again.
"""

from collections.abc import Iterator

from maid_server.authoring.catalog import Address, Catalog, Change, Layer
from maid_server.authoring.fields.checking import faults_in
from maid_server.authoring.fields.families import is_family
from maid_server.authoring.fields.models import types_at
from maid_server.authoring.fields.typed import model_for
from maid_server.authoring.files.trees import Trail, Tree, at, dotted, put
from maid_server.authoring.state import Parked
from maid_server.engine import renamed_id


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


def rule_around(catalog: Catalog, address: Address, trail: Trail) -> Trail | None:
    """The trail of the reaction, exit, goal or entry whose trigger, condition or effect is at `trail`, if one is.

    Such a part is never cut out alone. That would leave a door with no guard, or a reward with no price.
    """
    model = model_for(catalog.forms, address[0], str(trail[0]))
    around = {trail[:end]: types_at(model, trail[:end]) for end in range(len(trail))}
    if not any(is_family(kind) for kinds in around.values() for kind in kinds):
        return None
    for outer, kinds in around.items():
        if any(getattr(kind, "all_or_nothing", False) for kind in kinds):
            return outer
    return ()


def without_part(catalog: Catalog, address: Address, trail: Trail) -> Catalog | None:
    """Cut out the part at `trail` with as much around it as cannot do without it. None if the entry cannot."""
    entry = catalog.written(*address)
    rule = rule_around(catalog, address, trail)
    if rule == ():
        return None
    if rule is not None:
        return with_entry(catalog, address, put(entry, rule, None))
    form = catalog.forms[address[0]]
    before = len(faults_in(catalog, address))
    for end in range(len(trail), 0, -1):
        if trail[0] not in form.key:
            cut = with_entry(catalog, address, put(entry, trail[:end], None))
            faults = faults_in(cut, address)
            if len(faults) < before and all(fault.missing for fault in faults):
                return cut
    return None


def rebased(
    old: Catalog, filed: Catalog, parked: Parked, renames: dict[str, str], notes: list[str]
) -> tuple[Catalog, Parked]:
    """The old layer over new files, and what must wait. `notes` gains what builders should hear about that."""
    layer: Layer = {}
    waiting = Parked()
    for section in {**parked.orphaned, **old.layer}:
        current = old.layer.get(section, {})
        if section not in filed.forms:  # its pack may come back
            layer[section] = current
            waiting.orphaned[section] = parked.orphaned.get(section, {})
            continue
        for key, changes in {**parked.orphaned.get(section, {}), **current}.items():
            if changes[0].trail and filed.filed(section, key) is None:
                waiting.orphaned.setdefault(section, {})[key] = changes
                if key in current:
                    label = filed.label(section, key)
                    notes.append(f"The files no longer have {label}, so its in-game edits are set aside with it.")
            elif kept := list(_kept(changes, filed, (section, key), notes)):
                layer.setdefault(section, {})[key] = kept
    new = _with_cuts_mended(Catalog(filed.forms, filed.files, layer), parked.cut, waiting)
    edited = new.edited()
    for address in edited:
        new = _with_new_ids(new, address, renames)
    whole = new
    said: dict[Address, list[str]] = {address: [] for address in edited}
    new = _without_any_dangling(whole, said)
    for section, key in edited:
        if cut := list(changes_between(new.written(section, key), whole.written(section, key))):
            waiting.cut.setdefault(section, {})[key] = cut
        if cut != parked.cut.get(section, {}).get(key):
            notes += said[section, key]
    return new, waiting


def _without_any_dangling(catalog: Catalog, notes: dict[Address, list[str]]) -> Catalog:
    """Cut each of these entries. One that goes whole may be named by another, so then all are looked at again."""
    while True:
        present = [address for address in notes if catalog.has(*address)]
        for address in present:
            catalog = _without_dangling(catalog, address, notes[address])
        if all(catalog.has(*address) for address in present):
            return catalog


def _with_cuts_mended(catalog: Catalog, cuts: Layer, waiting: Parked) -> Catalog:
    """Put back what was cut, except where something else has been put in its place since."""
    for section, edited in cuts.items():
        for key, changes in edited.items():
            if section not in catalog.forms or (changes[0].trail and not catalog.has(section, key)):
                waiting.cut.setdefault(section, {})[key] = changes
                continue
            entry = catalog.written(section, key)
            for change in changes:
                if at(entry, change.trail) == change.base:
                    entry = put(entry, change.trail, change.value)
            catalog = with_entry(catalog, (section, key), entry)
    return catalog


def _with_new_ids(catalog: Catalog, address: Address, renames: dict[str, str]) -> Catalog:
    """Have an edited entry follow renames: its own, and those of the entries that it names."""
    if not renames or not catalog.has(*address):
        return catalog
    entry = catalog.written(*address)
    for fault in faults_in(catalog, address):
        new_id = renamed_id(fault.missing or "", renames)
        there = at(entry, fault.trail)
        if fault.missing in (None, new_id) or there is None:
            continue
        if there == fault.missing:
            entry = put(entry, fault.trail, new_id)
        elif fault.trail[-1] == fault.missing:
            entry = put(put(entry, (*fault.trail[:-1], new_id), there), fault.trail, None)
    id_field = catalog.forms[address[0]].key[:1]
    if address[1] in renames.values() and at(entry, id_field) in renames:
        entry = put(entry, id_field, address[1])
    return with_entry(catalog, address, entry)


def _is_same_thing(made: Tree, filed: Tree) -> bool:
    """Two entries with one id are different things if they have neither name nor room in common."""
    if made is None or filed is None:
        return False
    return any(at(made, (field,)) == at(filed, (field,)) for field in ("name", "room"))


def _kept(changes: list[Change], filed: Catalog, address: Address, notes: list[str]) -> Iterator[Change]:
    entry = filed.filed(*address)
    if not changes[0].trail and _is_same_thing(changes[0].value, entry):
        # The files have taken up something made in the game: only the fields that differ are still edits.
        differing = changes_between(entry, changes[0].value)
        changes = [Change(change.trail, change.value, None) for change in differing if change.value is not None]
    for change in changes:
        now = at(entry, change.trail)
        if now == change.value:
            continue
        if now != change.base:
            what = filed.label(*address)
            if change.trail:
                what = f"{dotted(change.trail)} of {what}"
            notes.append(
                f"Clash: the files changed {what}, and the in-game edit stays. @revert takes the files' version."
            )
        yield Change(change.trail, change.value, now)


def _without_dangling(catalog: Catalog, address: Address, notes: list[str]) -> Catalog:
    """Cut out what an edit says about entries that the files have taken away."""
    form = catalog.forms[address[0]]
    while catalog.has(*address):
        edited = [change.trail for change in catalog.changes(*address)]
        dangling = [fault for fault in faults_in(catalog, address) if fault.missing]
        fault = next((each for each in dangling if any(trail == each.trail[: len(trail)] for trail in edited)), None)
        if fault is None:
            break
        rule = rule_around(catalog, address, fault.trail)
        is_made_in_game = catalog.filed(*address) is None
        if fault.trail[0] in form.key or (rule == () and is_made_in_game):
            cut: Catalog | None = with_entry(catalog, address, None)
        else:
            cut = without_part(catalog, address, fault.trail)
        if cut is None:
            break
        if rule == ():
            loss = "is set aside"
        else:
            loss = f"lost its {dotted(rule or fault.trail)}"
        notes.append(f"'{fault.missing}' is gone, so {catalog.label(*address)} {loss} until that is back.")
        catalog = cut
    return catalog
