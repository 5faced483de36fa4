"""Players' complaints, with what they had been shown, for the admins to read.

Each is an entity of its own, so that filing one does not rewrite the others in the save.
"""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.moderation.naming import Offender
from maid_server.commands.paging import paged
from maid_server.commands.table import command
from maid_server.engine import TICKS_PER_SECOND, Component, Entity, Refusal, Role, World, to_ticks
from maid_server.engine.text import Tone, counted, definite, paint, unpaint
from maid_server.view import Audience
from maid_server.view.transcripts import LINES_KEPT

KEPT_DAYS = 30
"""Real days of the server's running."""
MOST_OPEN = 1000
MOST_OPEN_EACH = 5
LONGEST_REASON = 400
PAGE = 20
_SPANS = (("day", 86400), ("hour", 3600), ("minute", 60))


class ReportComponent(Component):
    number: int
    tick: int
    reporter: str
    accused: str
    seen_as: str
    reason: str
    seen: list[str]
    """The last lines that the reporter was shown."""
    said: list[str]
    """Those of the accused's words that the reporter had lately heard, by the server's own record."""

    def attached(self, world: World, entity: Entity) -> None:
        world.timers.at(self.tick + to_ticks(KEPT_DAYS * 86400), _discard, world, entity)


class ReportCountComponent(Component):
    """How many reports have ever been filed, so that no number is used twice."""

    count: int = 0


def install(world: World) -> None:
    world.register_component(ReportComponent, "report")
    world.register_component(ReportCountComponent, "report_count")


def _discard(world: World, entity: Entity) -> None:
    if entity.world is not None:
        world.remove_entity(entity)


def _open_reports(world: World) -> list[ReportComponent]:
    reports = (entity.peek(ReportComponent) for entity in world.having(ReportComponent).values())
    return sorted(reports, key=lambda each: each.number)


@command("report <name:offender> [<why>]", topic="Speaking", lasting=True, exact=True)
def report(ctx: Context, name: Offender, why: str = "") -> None:
    """Tell the admins about a player. The last 50 lines that you saw go with it, whispers included.

    The player is not told. A disguised figure can be named as it appears.
    """
    world = ctx.world
    reporter = realm.own_name(ctx.actor)
    _check_room_for_report(world, reporter, why)
    transcript = world.resource(Audience).transcripts.by_player[ctx.actor.id]
    seen = unpaint("\n".join(transcript.seen)).splitlines()[-LINES_KEPT:]
    said = [unpaint(each.text) for each in transcript.heard if each.speaker_id == name.player.id]
    filed = world.state(ReportCountComponent)
    number = filed.count + 1
    accused = realm.own_name(name.player)
    record = ReportComponent(number, world.clock.tick, reporter, accused, name.seen_as, why, seen, said)
    world.add_entity(Entity(f"@report:{number}", record))
    filed.count = number
    ctx.send(f"You have reported {definite(name.seen_as)} to the admins. To hear no more of them, use 'ignore'.")
    for other in ctx.host.online():
        if other.role is Role.ADMIN and other.actor is not name.player:
            other.send(paint(f"{reporter} has made a report. Type '@reports {number}'.", Tone.DANGER))


def _check_room_for_report(world: World, reporter: str, why: str) -> None:
    if len(why) > LONGEST_REASON:
        raise Refusal(f"A reason can have {LONGEST_REASON} characters at the most; that has {len(why):,}.")
    waiting = _open_reports(world)
    if sum(1 for each in waiting if each.reporter == reporter) >= MOST_OPEN_EACH:
        raise Refusal(f"You have {MOST_OPEN_EACH} reports waiting for an admin already. You can still 'ignore' them.")
    if len(waiting) >= MOST_OPEN:
        raise Refusal("The admins have too many reports waiting to take another. You can still 'ignore' them.")


@command("@reports [page <page:number>]", topic="Admin", role=Role.ADMIN)
def list_reports(ctx: Context, page: int = 1) -> None:
    """List players' reports, the newest first."""
    newest_first = _open_reports(ctx.world)[::-1]
    if not newest_first:
        raise Refusal("There are no reports.")
    shown, footer = paged(newest_first, page, PAGE, "@reports")
    lines = [paint(counted(len(newest_first), "report"), Tone.TITLE)]
    lines += [f"{each.number:>4}  {_summary(ctx.world, each)}" for each in shown]
    lines.append(f"Type '@reports N' to read one, and '@reports close N' to delete it. {footer}".strip())
    ctx.screen.send("\n".join(lines))


@command("@reports close <n:number>", topic="Admin", role=Role.ADMIN, lasting=True)
def close_report(ctx: Context, n: int) -> None:
    """Delete a report that has been dealt with. One that is not closed is deleted after 30 days."""
    _discard(ctx.world, _numbered(ctx.world, n))
    ctx.send(f"Report {n} is closed.")


@command("@reports <n:number>", topic="Admin", role=Role.ADMIN)
def show_report(ctx: Context, n: int) -> None:
    """Read a report, with what the accused said and all that the reporter saw."""
    record = _numbered(ctx.world, n).peek(ReportComponent)
    lines = [paint(f"Report {n}: {_summary(ctx.world, record)}", Tone.TITLE)]
    if record.said:
        lines.append(f"What {record.reporter} had heard from {record.accused}:")
        lines += [f"  | {line}" for line in record.said]
    else:
        lines.append(f"{record.reporter} had heard nothing from {record.accused}.")
    lines.append(f"The last {counted(len(record.seen), 'line')} that {record.reporter} saw:")
    lines += [f"  | {line}" for line in record.seen]
    ctx.screen.send("\n".join(lines))  # not ctx.send, which would copy it into the admin's own transcript


def _numbered(world: World, number: int) -> Entity:
    entity = world.entities.get(f"@report:{number}")
    if entity is None:
        raise Refusal(f"There is no report {number}. Type '@reports' for the list.")
    return entity


def _summary(world: World, record: ReportComponent) -> str:
    accused = record.accused
    if record.seen_as != accused:
        accused += f" (as {record.seen_as})"
    return f"{record.reporter} about {accused}, {_age(world, record)}: {record.reason or 'no reason given'}"


def _age(world: World, record: ReportComponent) -> str:
    seconds = (world.clock.tick - record.tick) // TICKS_PER_SECOND
    for unit, length in _SPANS:
        if seconds >= length:
            return f"{counted(seconds // length, unit)} ago"
    return "just now"
