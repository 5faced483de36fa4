"""Checking stories against people, things and places."""

from maid_server import minds, realm
from maid_server.commands.context import Context
from maid_server.commands.table import command
from maid_server.engine import Entity
from maid_server.engine.text import Tone, capital, counted, paint
from maid_server.minds import Finding
from maid_server.story import journal, talk
from maid_server.story.journal import Entry, journal_of
from maid_server.story.journal.commands.reading import entry_numbered
from maid_server.story.journal.view import line_for, numbers, worded
from maid_server.view import Audience

MOST_FINDINGS = 8


@command("compare [with] <npc:npc>", topic="World view", lasting=True)
def compare(ctx: Context, npc: Entity) -> None:
    """Find out where someone's story differs from your journal. You learn their views, and give away nothing."""
    found = journal.compare(ctx.world, ctx.actor, npc)
    book, lines = journal_of(ctx.world, ctx.actor.id), []
    if found.differing:
        lines.append(paint(f"You and {realm.the(npc)} differ on:", Tone.TITLE))
        lines += [line_for(ctx.world, book, entry) for entry in found.differing]
    if found.held_back:
        lines.append(f"There {'is' if found.held_back == 1 else 'are'} {counted(found.held_back, 'more difference')}.")
    if found.agreed:
        lines.append(f"You agree on {numbers(found.agreed)}.")
    if found.unsettled:
        lines.append(f"One of you is unsure of {numbers(found.unsettled)}.")
    if found.differing:
        lines.append(paint(f"To press a point, 'confront NAME about {found.differing[0].number}'.", Tone.FAINT))
    if lines:
        ctx.send("\n".join(lines))


@command("confront <npc:npc> [about|with] <n:entry>", topic="Talk", lasting=True)
def confront(ctx: Context, npc: Entity, n: Entry) -> None:
    """Press a journal entry on someone, with your sources and evidence, and hear their side.

    They may give way, or stand firm and say why. The accused never confesses, but if the story names a place, one who
    was elsewhere gives an alibi. Evidence brings out a secret. If you doubt the entry, you only ask about it.
    """
    journal.confront(ctx.world, ctx.actor, npc, n)


@command("show <item:held> to <target:here>", topic="Talk", lasting=True)
def show(ctx: Context, item: Entity, target: Entity) -> None:
    """Show someone a thing that you carry. It is evidence for or against any story that it was stolen."""
    world, room_id = ctx.world, realm.beside(ctx.actor, target)
    if realm.is_player(target):
        realm.check_awake(target)
        realm.require_welcome(ctx.actor, target)
    else:
        talk.check_willing(world, target, ctx.actor)
    audience = world.resource(Audience)
    audience.narrate(room_id, "{a} {a:show} {item} to {b:the}.", a=ctx.actor, item=item, b=target)
    if not realm.is_player(target):
        journal.show(world, ctx.actor, target, item)
        return
    for finding in minds.show_evidence(world, ctx.actor, target, item):
        if entry := journal_of(world, target.id).find(finding.claim):
            verdict = "bears out" if finding.supports else "tells against"
            audience.tell(target.id, f"That {verdict} entry {entry.number} in your journal.", lasting=True)


@command("investigate|search [<n>]", topic="Talk", lasting=True)
def investigate(ctx: Context, n: str = "") -> None:
    """Search this place for hidden ways and signs of what has happened here, or for signs of one journal entry.

    Killings, fights, thefts and beasts leave traces for some hours, and stolen goods tell against whoever has them.
    Finding nothing where a story says that there would be something is evidence too.
    """
    realm.require_light(ctx.actor)
    chosen = entry_numbered(ctx, n) if any(map(str.isdigit, n)) else None
    elsewhere = chosen and chosen.known.place not in ("", realm.room_id_of(ctx.actor))
    advice = (
        f" It is said to have been at {minds.name_for(ctx.world, chosen.known.place)}." if chosen and elsewhere else ""
    )
    found = journal.investigate(ctx.world, ctx.actor, chosen)
    found.sort(key=lambda each: -each[1].claim.importance)
    lines = [_finding(ctx, finding, entry) for finding, entry in found[:MOST_FINDINGS]]
    if chosen is None and (ways := realm.find_exits(ctx.world, ctx.actor, ctx.room.id)):
        lines.append(f"You find a hidden way: {', '.join(ways)}.")
    if rest := [entry for _, entry in found[MOST_FINDINGS:]]:
        lines.append(f"What you find also bears on {numbers(rest)}.")
    ctx.send("\n".join(lines) or f"You find nothing {'that bears on it' if chosen else 'out of the ordinary'}.{advice}")


def _finding(ctx: Context, finding: Finding, entry: Entry) -> str:
    story = worded(ctx.world, journal_of(ctx.world, ctx.actor.id), entry.known, place=False)
    if finding.supports:
        text = f"You find {minds.in_sentence(finding.what)}: it seems that {story}."
    else:
        text = f"You find no sign that {story}."
    return f"{capital(text)} {paint(f'[Journal {entry.number}]', Tone.FAINT)}"
