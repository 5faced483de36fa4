"""Changing definitions in a running world: drafted, checked as files are, applied, logged and undoable.

A command gives `edit` a function that changes a `Draft`: a catalog of its own, so a refusal leaves the world as it
was. Edits are a layer of changes over the files. A `Revision` records each touched entry's changes before and after,
and `undo` restores the former only if the entry still has the latter. Edits take turns, by `content.turn`.

An address is a section and a key, such as `("npcs", "smith")`. A trail is the path to a part of an entry, such as
`("exits", "north")`.
"""

from collections.abc import Callable, Iterable, Iterator

import structlog

from maid_server.authoring import aside
from maid_server.authoring.applying import remove_entity, take_up, withdraw
from maid_server.authoring.catalog import Address, Catalog, Change
from maid_server.authoring.content import Content, in_turn
from maid_server.authoring.drafts import Draft
from maid_server.authoring.fields.checking import Checker
from maid_server.authoring.fields.schema import Shape
from maid_server.authoring.files.trees import Trail, Tree
from maid_server.authoring.planning import differs, steps_for
from maid_server.authoring.state import EditsComponent, FilesComponent, ProgressComponent, Revision, Step, save, saved
from maid_server.engine import MAX_ENTITIES, Entity, Refusal, World, paced, template_id_of

log = structlog.get_logger()

REVISIONS_KEPT = 200
"""For each author, so that nobody can push another's edits out of reach."""
FAULTS_SHOWN = 5


Editing = Callable[[Draft], Iterable[None] | None]
"""Fills in a draft, or raises Refusal. One that takes long is a generator."""


@in_turn
async def edit(world: World, author: str, summary: str, editing: Editing) -> list[Address]:
    """Make an edit that `undo` can take back, and return the entries that it changed."""
    old = world.resource(Content).catalog
    draft = Draft(old)
    await paced(iter(editing(draft) or ()))
    touched = [address for address in draft.touched if old.changes(*address) != draft.catalog.changes(*address)]
    if not touched:
        raise Refusal("That changes nothing.")
    entries = [(*address, old.changes(*address), draft.catalog.changes(*address)) for address in touched]
    revision = Revision(author, world.clock.tick, summary, entries)
    await paced(_commit(world, draft.catalog, touched, _history_with(world, revision), is_undo=False))
    log.info("content edited", author=author, edit=summary, entries=len(touched))
    return touched


@in_turn
async def spawn(world: World, author: str, summary: str, making: Callable[[], list[Entity]]) -> list[Entity]:
    """Make copies that `undo` can take away again."""
    made = making()
    revision = Revision(author, world.clock.tick, summary, [], [each.id for each in made])
    save(world, _edits(world, world.resource(Content).catalog, _history_with(world, revision)))
    return made


@in_turn
async def undo(world: World, author: str) -> tuple[Revision, list[str]]:
    """Take back this builder's latest edit that can be. Gives that, and why each later one could not be."""
    passed_over: list[str] = []
    theirs = [each for each in history(world) if each.author.lower() == author.lower()]
    for revision in reversed(theirs):
        try:
            await _take_back(world, revision)
        except Refusal as refusal:
            passed_over.append(f"'{revision.summary}' cannot be undone: {refusal}")
        else:
            log.info("content edit undone", author=author, edit=revision.summary)
            return revision, passed_over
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
            raise Refusal(f"{draft.catalog.label(section, key)} has changed since.")
        draft.restore((section, key), before)
    rest = [each for each in history(world) if each is not revision]
    await paced(_commit(world, draft.catalog, list(draft.touched), rest, is_undo=True))
    for copy in world.existing(revision.spawned):
        remove_entity(content, content.catalog.section_of(template_id_of(copy.id)) or "", copy)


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
    for address in touched:
        _check(checker, address, is_only_edit=len(touched) == 1)
        yield
    for section, key in touched:
        if not new.has(section, key):
            _check_removal(world, new, (section, key))
        makes_entities = new.forms[section].shape is Shape.ENTITIES
        section_with_that_id = old.section_of(key)
        if makes_entities and section_with_that_id and not old.has(section, key):
            _check(checker, (section_with_that_id, key))
        recounted = makes_entities and checker.counts.get(key) != before.get(key, 1)
        bears_on_others = new.forms[section].heirs or new.forms[section].nests or recounted or not new.has(section, key)
        if old.has(section, key) and bears_on_others:
            for other in new.mentioning(key):
                if other and other not in affected:
                    affected[other] = None
                    _check(checker, other)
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
        if not is_undo and _starts_afresh(world, new, step):
            aside.purge(content, [step.key])
    state = _edits(world, new, revisions), ProgressComponent(after, steps)
    yield from take_up(world, new, {section for section, _ in changed}, *state)
    for step in steps:
        went_with_an_entity = not removed.isdisjoint(step.key.split("/"))  # and so comes back with it, as played
        if step.after is None and not went_with_an_entity:
            withdraw(content, old, step)
    aside.set_removed_by_builders(world, aside.removed_by_builders(world) | removed)


def _starts_afresh(world: World, catalog: Catalog, step: Step) -> bool:
    """Whether a builder is making something new under a key that has been used before."""
    if step.before is not None or aside.placed_before(world, step.section, step.key) is None:
        return False
    if catalog.forms[step.section].shape is Shape.SEEDS:
        return True
    is_from_files = catalog.filed(step.section, step.key) is not None
    return not is_from_files and step.key in aside.removed_by_builders(world)


def _check(checker: Checker, address: Address, *, is_only_edit: bool = False) -> None:
    if checker.catalog.has(*address) and (faults := checker.faults(*address)):
        reasons = "\n".join(fault.message for fault in faults[:FAULTS_SHOWN])
        if is_only_edit:
            raise Refusal(reasons)
        raise Refusal(f"That would break {checker.catalog.label(*address)}. {reasons}")


def _check_removal(world: World, catalog: Catalog, address: Address) -> None:
    form = catalog.forms[address[0]]
    if form.required and not catalog.keys(form.name):
        raise Refusal(f"A world needs at least one {form.noun}.")
    if address[1] in saved(world, FilesComponent).defaults.get(form.name, ()):
        raise Refusal(f"The {catalog.label(*address)} comes with the game. It can be changed, but not removed.")


def _afresh(catalog: Catalog, step: Step) -> Step:
    """A builder who edits a seed wants to see it sown again."""
    if catalog.forms[step.section].shape is Shape.SEEDS and step.after is not None:
        return Step(step.section, step.key, None, step.after)
    return step
