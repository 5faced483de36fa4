"""Changing definitions in a running world: drafted, checked as files are, applied, logged and undoable.

A command gives `edit` a function that changes a `Draft`: a catalog of its own, so a refusal leaves the world as it
was. Edits are a layer of changes over the files. A `Revision` records each touched entry's changes before and after,
and `undo` restores the former only if the entry still has the latter. Edits take turns, by `content.turn`.

An address is a section and a key, such as `("npcs", "smith")`. A trail is the path to a part of an entry, such as
`("exits", "north")`.
"""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Mapping

import structlog
from pydantic import TypeAdapter

from maid_server.authoring import aside
from maid_server.authoring.applying import remove_entity, take_up, withdraw
from maid_server.authoring.catalog import Address, Catalog, Change
from maid_server.authoring.content import Content
from maid_server.authoring.fields.checking import Checker
from maid_server.authoring.fields.models import fields_of
from maid_server.authoring.fields.schema import Shape
from maid_server.authoring.fields.typed import model_for
from maid_server.authoring.files.trees import NULL, Trail, Tree, as_text, at, put
from maid_server.authoring.layering import rule_around, with_changes, with_entry, without_part
from maid_server.authoring.planning import differs, steps_for
from maid_server.authoring.state import (
    EditsComponent,
    FilesComponent,
    ProgressComponent,
    RetiredComponent,
    Revision,
    Step,
    save,
    saved,
)
from maid_server.engine import MAX_ENTITIES, Entity, Refusal, World, paced, template_id_of

log = structlog.get_logger()

REVISIONS_KEPT = 200
"""For each author, so that nobody can push another's edits out of reach."""
FAULTS_SHOWN = 5


class Draft:
    """The definitions as one command would leave them."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.touched: dict[Address, None] = {}
        self.rules_lost: list[tuple[Address, Trail]] = []
        """The reactions, exits, goals and entries that `unlink` has removed whole."""

    def put(self, address: Address, entry: Tree) -> None:
        """Make, replace or (with None) remove a whole entry."""
        self._become(address, with_entry(self.catalog, address, entry))

    def set(self, address: Address, trail: Trail, value: Tree) -> None:
        """Set or (with None) unset one part. An inherited list becomes the entry's own; a shorthand is spelt out."""
        if not trail:
            self.put(address, value)
            return
        if not self.catalog.has(*address):
            raise Refusal(f"There is no {self.catalog.forms[address[0]].label(address[1])} any more.")
        if value == NULL and isinstance(trail[-1], int):  # a list has no place for one
            value = None
        entry = self.catalog.written(*address)
        resolved = self.catalog.resolved(*address)
        for depth, step in enumerate(trail):
            around = at(resolved, trail[:depth])
            if isinstance(step, int):
                entry = put(entry, trail[:depth], around or [])
            elif around is not None and not isinstance(around, dict):
                entry = put(entry, trail[:depth], self._in_full(address, trail[:depth]))
        if self.catalog.parent(address[0], entry):
            # An entry's mapping is merged with its archetype's, unless it is empty. So remove a mapping rather than
            # leave it empty, and store only where a new mapping differs from what it would inherit.
            while value is None and len(trail) > 1 and list(at(entry, trail[:-1]) or ()) == [trail[-1]]:
                trail = trail[:-1]
            inherited = at(with_entry(self.catalog, address, put(entry, trail, None)).resolved(*address), trail)
            if value and isinstance(value, dict) and isinstance(inherited, dict):
                wanted = dict.fromkeys(inherited, NULL) | value
                value = {key: part for key, part in wanted.items() if part != inherited.get(key)} or None
        self.put(address, put(entry, trail, value))

    def _in_full(self, address: Address, trail: Trail) -> Tree:
        """Expand a shorthand, such as the exit `north: mill`, to the mapping that it stands for: `{to: mill}`."""
        field = str(trail[0])
        model = model_for(self.catalog.forms, address[0], field)
        adapter: TypeAdapter[object] = TypeAdapter(fields_of(model)[field][1].rebuild_annotation())
        alone = adapter.validate_python(at(self.catalog.resolved(*address), (field,)))
        return as_text(at(adapter.dump_python(alone, mode="json", by_alias=True, exclude_unset=True), trail[1:]))

    def rename(self, address: Address, word: str, key: str) -> None:
        """Wherever an entry has `word` in place of an id, put `key`."""
        for fault in Checker(self.catalog, suggesting=False).faults(*address):
            if fault.missing == word and at(self.catalog.resolved(*address), fault.trail) == word:
                self.set(address, fault.trail, key)

    def restore(self, address: Address, changes: list[Change]) -> None:
        """Give an entry exactly these changes; with none, it is as the files have it."""
        self._become(address, with_changes(self.catalog, address, changes))

    def unlink(self, address: Address, stand_ins: Mapping[str, str]) -> Iterator[None]:
        """Clear every mention of an entry that has been removed. A field of `stand_ins` takes that value instead."""
        gone = [address[1]]
        for key in gone:
            for other in self.catalog.mentioning(key):
                while other and self.catalog.has(*other) and self._unlink_one(other, key, stand_ins):
                    if not self.catalog.has(*other):
                        gone.append(other[1])
                yield

    def _unlink_one(self, address: Address, key: str, stand_ins: Mapping[str, str]) -> bool:
        entry = self.catalog.written(*address)
        for fault in Checker(self.catalog, suggesting=False).faults(*address):
            if template_id_of(fault.missing or "") != key or at(entry, fault.trail) is None:
                continue
            rule = rule_around(self.catalog, address, fault.trail)
            if rule is not None:
                self.rules_lost.append((address, rule))
            if (stand_in := stand_ins.get(str(fault.trail[0]))) and len(fault.trail) == 1:
                self.set(address, fault.trail, stand_in)
            elif cut := without_part(self.catalog, address, fault.trail):
                self._become(address, cut)
            else:
                self.put(address, None)
            return True
        return False

    def _become(self, address: Address, catalog: Catalog) -> None:
        self.catalog = catalog
        self.touched[address] = None


Editing = Callable[[Draft], Iterable[None] | None]
"""Fills in a draft, or raises Refusal. One that takes long is a generator."""


async def edit(world: World, author: str, summary: str, editing: Editing) -> list[Address]:
    """Make an edit that `undo` can take back, and return the entries that it changed."""
    changed = await asyncio.shield(_edit(world, author, summary, editing))
    log.info("content edited", author=author, edit=summary, entries=len(changed))
    return changed


async def _edit(world: World, author: str, summary: str, editing: Editing) -> list[Address]:
    content = world.resource(Content)
    async with content.turn:
        old = content.catalog
        draft = Draft(content.catalog)
        await paced(iter(editing(draft) or ()))
        touched = [address for address in draft.touched if old.changes(*address) != draft.catalog.changes(*address)]
        if not touched:
            raise Refusal("That changes nothing.")
        entries = [(*address, old.changes(*address), draft.catalog.changes(*address)) for address in touched]
        revision = Revision(author, world.clock.tick, summary, entries)
        await paced(_commit(world, draft.catalog, touched, _history_with(world, revision), is_undo=False))
    return touched


async def spawn(world: World, author: str, summary: str, making: Callable[[], list[Entity]]) -> list[Entity]:
    """Make copies that `undo` can take away again."""
    content = world.resource(Content)
    async with content.turn:
        made = making()
        revision = Revision(author, world.clock.tick, summary, [], [each.id for each in made])
        save(world, _edits(world, content.catalog, _history_with(world, revision)))
    return made


async def undo(world: World, author: str, passed_over: list[str] | None = None) -> Revision:
    """Take back this builder's latest edit that can be. `passed_over` gains the reason for each later one."""
    revision = await asyncio.shield(_undo(world, author, [] if passed_over is None else passed_over))
    log.info("content edit undone", author=author, edit=revision.summary)
    return revision


async def _undo(world: World, author: str, passed_over: list[str]) -> Revision:
    async with world.resource(Content).turn:
        theirs = [each for each in history(world) if each.author.lower() == author.lower()]
        for revision in reversed(theirs):
            try:
                await _take_back(world, revision)
            except Refusal as refusal:
                passed_over.append(f"'{revision.summary}' cannot be undone: {refusal}")
            else:
                return revision
    raise Refusal("\n".join(passed_over[:FAULTS_SHOWN]) or f"{author} has no edits to undo.")


async def _take_back(world: World, revision: Revision) -> None:
    content = world.resource(Content)
    draft = Draft(content.catalog)
    for section, key, before, after in revision.entries:
        if section not in draft.catalog.forms:
            raise Refusal(f"there is no section '{section}' now.")
        now = draft.catalog.changes(section, key)
        edits_a_missing_entry = before and before[0].trail and draft.catalog.filed(section, key) is None
        if edits_a_missing_entry or _effect_of(now) != _effect_of(after):
            raise Refusal(f"{draft.catalog.forms[section].label(key)} has changed since.")
        draft.restore((section, key), before)
    rest = [each for each in history(world) if each is not revision]
    await paced(_commit(world, draft.catalog, list(draft.touched), rest, is_undo=True))
    for copy in world.existing(revision.spawned):
        remove_entity(content, content.catalog.section_of(content.key_of(copy) or "") or "", copy)


def _effect_of(changes: list[Change]) -> dict[Trail, Tree]:
    return {change.trail: change.value for change in changes}


def _history_with(world: World, revision: Revision) -> list[Revision]:
    revisions = [*history(world), revision]
    theirs = [each for each in revisions if each.author == revision.author]
    if len(theirs) > REVISIONS_KEPT:
        return [each for each in revisions if each is not theirs[0]]
    return revisions


def _edits(world: World, catalog: Catalog, revisions: list[Revision]) -> EditsComponent:
    return EditsComponent(catalog.layer, revisions, saved(world, EditsComponent).parked)


def history(world: World) -> list[Revision]:
    """The latest edits, oldest first."""
    return saved(world, EditsComponent).history


def _commit(
    world: World, new: Catalog, touched: list[Address], revisions: list[Revision], is_undo: bool
) -> Iterator[None]:
    content = world.resource(Content)
    old = content.catalog
    checker = Checker(new)
    before = saved(world, ProgressComponent).counts
    affected = dict.fromkeys(touched)
    changed: list[Address] = []
    yield from _check(checker, touched, True)
    for section, key in touched:
        if not new.has(section, key):
            _check_removal(world, new, (section, key))
        makes_entities = new.forms[section].shape is Shape.ENTITIES
        if makes_entities and not old.has(section, key):
            section_with_that_id = old.section_of(key)
            if section_with_that_id:
                yield from _check(checker, [(section_with_that_id, key)], False)
        recounted = makes_entities and checker.counts.get(key) != before.get(key, 1)
        bears_on_others = new.forms[section].heirs or new.forms[section].nests or recounted or not new.has(section, key)
        if old.has(section, key) and bears_on_others:
            for other in new.mentioning(key):
                if other and other not in affected:
                    affected[other] = None
                    yield from _check(checker, [other], False)
                yield
    for address in affected:
        if differs(old, new, address):
            changed.append(address)
        yield
    removed = {key for section, key in touched if old.section_of(key) == section and not new.has(section, key)}
    after = {key: count for key, count in (before | checker.counts).items() if count != 1 and key not in removed}
    steps = [_afresh(new, step) for step in steps_for(old, new, changed, before, after)]
    if len(world.entities) + sum((step.after or 0) - (step.before or 0) for step in steps) > MAX_ENTITIES:
        raise Refusal(f"A world holds at most {MAX_ENTITIES:,} entities.")
    for step in steps:
        if step.before is None and _starts_afresh(world, new, step, is_undo):
            aside.purge(content, [step.key])
    state = _edits(world, new, revisions), ProgressComponent(after, steps)
    yield from take_up(world, new, {section for section, _ in changed}, *state)
    for step in steps:
        went_with_an_entity = not removed.isdisjoint(step.key.split("/"))  # and so comes back with it, as played
        if step.after is None and not went_with_an_entity:
            withdraw(content, old, step)
    if removed:
        retired = saved(world, RetiredComponent)
        retired.by_builders |= removed
        save(world, retired)


def _starts_afresh(world: World, catalog: Catalog, step: Step, is_undo: bool) -> bool:
    """Whether a builder is making something new under a key that has been used before."""
    if aside.placed_before(world, step.section, step.key) is None:
        return False
    if catalog.forms[step.section].shape is Shape.SEEDS:
        return not is_undo
    is_from_files = catalog.filed(step.section, step.key) is not None
    return not is_undo and not is_from_files and step.key in saved(world, RetiredComponent).by_builders


def _check(checker: Checker, addresses: list[Address], edited: bool) -> Iterator[None]:
    catalog = checker.catalog
    for section, key in addresses:
        if catalog.has(section, key) and (faults := checker.faults(section, key)):
            if edited and len(addresses) == 1:
                whose = ""
            else:
                whose = f"That would break {catalog.forms[section].label(key)}. "
            raise Refusal(whose + "\n".join(fault.message for fault in faults[:FAULTS_SHOWN]))
        yield


def _check_removal(world: World, catalog: Catalog, address: Address) -> None:
    form = catalog.forms[address[0]]
    if form.required and not catalog.keys(form.name):
        raise Refusal(f"A world needs at least one {form.noun}.")
    if address[1] in saved(world, FilesComponent).defaults.get(form.name, ()):
        raise Refusal(f"The {form.label(address[1])} comes with the game. It can be changed, but not removed.")


def _afresh(catalog: Catalog, step: Step) -> Step:
    """A builder who edits a seed wants to see it sown again."""
    reseeded = catalog.forms[step.section].shape is Shape.SEEDS and step.after is not None
    if reseeded:
        return Step(step.section, step.key, None, step.after)
    return step
