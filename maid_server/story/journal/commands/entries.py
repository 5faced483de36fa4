"""Reading the journal, and making up one's mind."""

import re
from collections.abc import Sequence

from maid_server import minds
from maid_server.commands import Context, command, paged, slot
from maid_server.engine import Refusal
from maid_server.engine.text import Tone, capital, counted, paint
from maid_server.minds import Stance
from maid_server.story.journal import Entry, Journal, JournalSearch, ReadEvent, journal_of
from maid_server.story.journal.view import in_full, line_for, worded

ROWS = 15
CHOICES = 5
TRIVIA_SHOWN = 3

_PAGED = re.compile(r"(?:(?P<topic>.*) )?page (?P<page>[0-9]{1,9})", re.IGNORECASE)
_NUMBER = re.compile(r"(?:entry |journal |#)?([0-9]{1,12})", re.IGNORECASE)


def entry_numbered(ctx: Context, typed: str) -> Entry:
    """By its number, or by words that only one entry has."""
    journal = journal_of(ctx.world, ctx.actor.id)
    topic = typed[:60]
    if found := _NUMBER.fullmatch(typed):
        return journal.entry(int(found[1]))
    numbers = numbers_under(ctx, journal, topic)
    if len(numbers) == 1:
        return journal.entry(numbers[0])
    if not numbers:
        raise Refusal(f"Your journal has nothing under '{topic}'. Give the number of an entry.")
    rows = [line_for(ctx.world, journal, entry) for each in numbers[:CHOICES][::-1] if (entry := journal.get(each))]
    raise Refusal("\n".join(["Which one? Say it again with the number.", *rows]))


def numbers_under(ctx: Context, journal: Journal, topic: str) -> Sequence[int]:
    """The numbers of the entries on a topic, the newest first. With no topic, all of them."""
    numbers: Sequence[int] = range(len(journal), 0, -1)
    records = journal.records
    for test in ctx.world.resource(JournalSearch).tests(topic, ctx.actor.id):
        numbers = [each for each in numbers if test(records[each - 1].words)]
    return numbers


entry_slot = slot("entry")(entry_numbered)  # `add_modules` finds only what has a name


@command("journal|j [<topic>]", topic="World view")
def read(ctx: Context, topic: str = "") -> None:
    """Read what you have seen, said and heard: the latest, one entry by its number, or all on a topic.

    An entry keeps its number for good. A '!' marks one on which accounts conflict.

      journal 12           where it came from, the evidence, and who is for and against
      journal lantern      the entries about someone or something, or about 'me'
      journal conflicts    those marked with '!'
      journal trivia       comings and goings, which have no numbers and soon go
      journal page 2       older entries; 'journal lantern page 2' also works
    """
    journal = journal_of(ctx.world, ctx.actor.id)
    paged = _PAGED.fullmatch(topic)
    page = 1
    if paged:
        topic = paged["topic"] or ""
        page = int(paged["page"])
    if _NUMBER.fullmatch(topic):
        ctx.send(in_full(ctx.world, journal, entry_numbered(ctx, topic)))
    elif topic.lower() == "trivia":
        ctx.send(_trivia(ctx, journal, page))
    else:
        ctx.send(_listing(ctx, journal, topic.removeprefix("about ")[:60], page))
    ctx.world.events.emit(ReadEvent(ctx.actor.id))


def _listing(ctx: Context, journal: Journal, topic: str, page: int) -> str:
    world = ctx.world
    records = journal.records
    trivia = journal.trivia()
    numbers: Sequence[int] = range(len(journal), 0, -1)
    if topic.lower() in ("conflicts", "conflict", "!"):
        numbers = [each for each in numbers if records[each - 1].disputed]
        trivia = []
    elif topic:
        numbers = numbers_under(ctx, journal, topic)
        trivia = [each for each in minds.beliefs_about(world, ctx.actor.id, topic) if each.claim.routine]
    if not numbers and not trivia:
        if topic:
            return f"Your journal has nothing under '{topic}'."
        return "Your journal is empty. What you see and hear goes into it: try 'ask NAME about news'."
    heading = "Your journal"
    if topic:
        heading += f", under {topic!r}"
    title = f"{heading}: {counted(len(numbers), 'entry')}"
    shown, footer = paged(numbers, page, ROWS, f"journal {topic}".strip())
    rows = [line_for(world, journal, entry) for each in reversed(shown) if (entry := journal.get(each))]
    if trivia and page == 1:
        latest = "; ".join(worded(world, journal, each.claim, place=False) for each in trivia[:TRIVIA_SHOWN])
        rest = ""
        if trivia[TRIVIA_SHOWN:]:
            rest = f"; and {len(trivia) - TRIVIA_SHOWN:,} more in 'journal trivia'"
        rows.append(paint(f"Trivia:  {capital(latest)}{rest}.", Tone.FAINT))
    if numbers:
        hint = f"'journal {shown[0]}' shows one in full. "
    else:
        hint = "Try 'ask NAME about news'."
    return "\n".join([paint(title, Tone.TITLE), *rows, paint(f"{hint}{footer}".strip(), Tone.FAINT)])


def _trivia(ctx: Context, journal: Journal, page: int) -> str:
    world = ctx.world
    trivia = journal.trivia()
    if not trivia:
        return "You have noticed no comings and goings lately."
    shown, footer = paged(trivia, page, ROWS, "journal trivia")
    rows = [
        f"  {world.clock.stamp(each.claim.tick)}  {capital(worded(world, journal, each.claim))}."
        for each in reversed(shown)
    ]
    lines = [paint("Comings and goings", Tone.TITLE), *rows]
    if footer:
        lines.append(paint(footer, Tone.FAINT))
    return "\n".join(lines)


def _take_stand(ctx: Context, entry: Entry, stance: Stance, template: str) -> None:
    journal = journal_of(ctx.world, ctx.actor.id)
    journal.set_stand(entry, stance)
    journal.vouch_for_stand(entry)
    lines = [template.format(worded(ctx.world, journal, entry.known))]
    if stance is Stance.ACCEPTED:
        lines += [
            f"That cannot be so if {worded(ctx.world, journal, each.known)}. You could 'dispute {each.number}'."
            for each in journal.rivals(entry.claim)[-TRIVIA_SHOWN:]
            if each.stance is Stance.ACCEPTED
        ]
    ctx.send("\n".join(lines))


@command("believe <n:entry>", topic="World view", lasting=True)
def believe(ctx: Context, n: Entry) -> None:
    """Take a journal entry for true. When you pass it on you add your own word, and answer for it if it is false."""
    _take_stand(ctx, n, Stance.ACCEPTED, "You believe that {}, and will vouch for it.")


@command("doubt <n:entry>", topic="World view", lasting=True)
def doubt(ctx: Context, n: Entry) -> None:
    """Keep an open mind on a journal entry. You do not pass it on, but can still confront people with it."""
    _take_stand(ctx, n, Stance.CONTESTED, "You doubt that {}, and will not pass it on.")


@command("dispute <n:entry>", topic="World view", lasting=True)
def dispute(ctx: Context, n: Entry) -> None:
    """Take a journal entry for false. When you tell it to someone, you deny it, on your own word."""
    _take_stand(ctx, n, Stance.REJECTED, "You dispute that {}, and will deny it.")
