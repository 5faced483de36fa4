"""Taking up changed files, and purging what they have left without a definition."""

from collections.abc import Iterator
from functools import partial

from maid_server import realm
from maid_server.authoring import Content, ContentError, aside
from maid_server.authoring.loading import CheckerCrashed, Reloaded, RemovalsNotAgreed, reload_content
from maid_server.authoring.state import Step
from maid_server.commands.building.targets import catalog_of, confirm
from maid_server.commands.context import Context
from maid_server.commands.table import command
from maid_server.engine import Refusal, Role
from maid_server.engine.text import at_most, capital, counted, did_you_mean, listing

KEYS_SHOWN = 8
LINES_SHOWN = 40

admin = partial(command, topic="Admin", role=Role.ADMIN, lasting=True)


@admin("@reload")
async def reload(ctx: Context) -> None:
    """Apply changed content files to the running world: all of them, or, if any has an error, none.

    If something would go, it says what, asks, and makes a backup first.
    """
    try:
        reloaded = await _reload(ctx, [])
    except RemovalsNotAgreed as wanted:
        await confirm(ctx, "\n".join(_what_would_go(ctx, wanted.removals)), "Nothing was changed.")
        ctx.send(f"Backed up to {await ctx.host.back_up('before-removal')}.")
        reloaded = await _reload(ctx, wanted.removals)
    lines = [capital(f"{verb} {_entries(ctx, section, keys)}.") for (verb, section), keys in reloaded.entries.items()]
    ctx.send("\n".join([*(lines or ["The files change nothing."]), *at_most(reloaded.notes, LINES_SHOWN)]))
    _tell_of_changed_code(ctx)


def _tell_of_changed_code(ctx: Context) -> None:
    if changed := ctx.host.changed_code():
        ctx.send(f"The code of {listing(changed)} has changed. A reload does not take that up, but '@reboot' does.")


async def _reload(ctx: Context, agreed: list[Step]) -> Reloaded:
    try:
        return await reload_content(ctx.world, agreed)
    except ContentError as error:
        _tell_of_changed_code(ctx)
        lines = at_most([str(problem) for problem in error.problems], LINES_SHOWN)
        verdict = f"Nothing was changed: the files have {counted(len(error.problems), 'error')}."
        raise Refusal("\n".join([*lines, verdict])) from None
    except CheckerCrashed:
        changed = ctx.host.changed_code()
        if not changed:
            raise
        raise Refusal(f"Nothing was changed, as the code of {listing(changed)} is new. '@reboot' first.") from None


def _what_would_go(ctx: Context, removals: list[Step]) -> Iterator[str]:
    gone: dict[str, list[str]] = {}
    fewer = []
    for step in removals:
        if step.after is None:
            gone.setdefault(step.section, []).append(step.key)
        else:
            fewer.append(f"  {(step.before or 0) - step.after} of the {step.before} of {step.key}")
    yield "This reload would remove:"
    for section, keys in gone.items():
        yield f"  {_entries(ctx, section, keys)}"
    yield from at_most(fewer, KEYS_SHOWN)
    yield "Every copy is set aside, even from players' hands, until its entry is back."
    yield "If you only changed an id, say no, and give the entry 'was: OLD_ID'."


def _entries(ctx: Context, section: str, keys: list[str]) -> str:
    noun = catalog_of(ctx).forms[section].noun
    if keys == [""]:
        return f"the {noun}"
    return f"{counted(len(keys), noun)}: {', '.join(at_most(keys, KEYS_SHOWN))}"


@admin("@purge [<id:word>]")
async def purge(ctx: Context, id: str = "") -> None:
    """List what is set aside for want of a definition. Given an id, or `all`, destroy that for good, after a backup."""
    content = ctx.world.resource(Content)
    waiting = aside.set_aside_by_key(content)
    if not waiting:
        raise Refusal("Nothing is set aside.")
    if id and id != "all" and id not in waiting:
        raise Refusal(f"Nothing called '{id[:60]}' is set aside.{did_you_mean(id, waiting)}")
    keys = [id] if id in waiting else list(waiting)
    lines = [f"  {key}: {realm.name_of(waiting[key][0])} ({len(waiting[key]):,})" for key in keys]
    listed = "\n".join(at_most(lines, LINES_SHOWN))
    if not id:
        ctx.send(f"Set aside:\n{listed}\n'@purge ID' or '@purge all' destroys them for good.")
        return
    await confirm(ctx, f"Destroy these for good, with all that they know?\n{listed}", "Nothing was purged.")
    backup = await ctx.host.back_up("before-purge")
    async with content.turn:
        still_waiting = aside.set_aside_by_key(content)
        aside.purge(content, [key for key in keys if key in still_waiting])
    ctx.send(f"Purged. The game as it was is in {backup}.")
