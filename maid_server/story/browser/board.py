"""The journal as a case board. It holds what `journal` and `journal N` show, set out for the page."""

from collections.abc import Iterator

import msgspec

from maid_server import minds
from maid_server.commands import Context
from maid_server.engine import World
from maid_server.engine.text import capital, unpaint
from maid_server.minds import Stance
from maid_server.story.browser.suspects import leads, suspect_cards
from maid_server.story.journal import Entry, Journal, journal_of
from maid_server.story.journal.commands.entries import numbers_under
from maid_server.story.journal.mysteries.suspects import is_mystery, mysteries_in, set_out
from maid_server.story.journal.mysteries.view import proven_doer
from maid_server.story.journal.view import on_whose_word, opinion_of, particulars, source_of, worded
from maid_server.view import Button, Panel, Panels, Row

MOST_LISTED = 40
DRAWN_APART = ("Views", "Told by", "Conflicts", "Suspects")
"""The rows of `journal N` for which the board has places of its own."""


class Summary(msgspec.Struct):
    number: int
    text: str
    note: str
    stance: Stance
    disputed: bool
    solved: bool


class Listing(msgspec.Struct):
    entries: list[Summary]
    total: int
    topic: str


class Voice(msgspec.Struct):
    name: str
    note: str


class CaseSheet(msgspec.Struct):
    entry: Summary
    affirm: list[Voice]
    unsure: list[Voice]
    deny: list[Voice]
    conflicts: list[Summary]
    panels: list[Panel]
    actions: list[Button]
    suspects: list[Row] = []
    leads: list[Button] = []
    """For a mystery, the ways to find out more."""


def listing_for(ctx: Context, topic: str) -> Listing:
    """The newest entries on a topic, or of all."""
    journal = journal_of(ctx.world, ctx.actor.id)
    numbers = numbers_under(ctx, journal, topic)
    entries = filter(None, map(journal.get, numbers[:MOST_LISTED]))
    return Listing([_summary(ctx.world, journal, entry) for entry in entries], len(numbers), topic)


def names_for(ctx: Context) -> dict[str, list[str]]:
    """The people and places of the newest entries, for the page's menus."""
    world = ctx.world
    journal = journal_of(world, ctx.actor.id)
    people = set()
    places = set()
    for entry in filter(None, map(journal.get, numbers_under(ctx, journal, "")[:MOST_LISTED])):
        for party_id in {entry.known.subject, entry.known.object, *entry.views} - {ctx.actor.id}:
            people.add(minds.seen_name(world, party_id or ""))
        if entry.known.place in world.entities:
            places.add(minds.name_for(world, entry.known.place))
    proper_names = [name for name in people if name[:1].isupper()]
    return {"people": sorted(proper_names), "places": sorted(places)}


def case_for(ctx: Context, number: int) -> CaseSheet | None:
    """The entry with this number; for 0, the newest mystery of which the player has found signs, or else the newest."""
    world = ctx.world
    journal = journal_of(world, ctx.actor.id)
    traced = (each.number for each in mysteries_in(journal) if each.belief.evidence)
    number = number or next(traced, len(journal))
    entry = journal.get(number)
    if entry is None:
        return None
    case = CaseSheet(
        entry=_summary(world, journal, entry),
        affirm=_voices(world, journal, entry, Stance.ACCEPTED),
        unsure=_voices(world, journal, entry, Stance.CONTESTED),
        deny=_voices(world, journal, entry, Stance.REJECTED),
        conflicts=[_summary(world, journal, other) for other in journal.rivals(entry.claim)[-MOST_LISTED:]],
        panels=_particulars(world, journal, entry),
        actions=list(_actions(entry, ctx.room.id)),
    )
    for source in world.resource(Panels).entry_actions:
        case.actions += source(ctx.actor, number)
    if is_mystery(entry.claim):
        mystery = set_out(world, journal, entry)
        case.suspects = list(suspect_cards(world, ctx.actor, mystery))
        if not case.entry.solved:
            case.leads = list(leads(world, ctx.actor, mystery))
    return case


def _summary(world: World, journal: Journal, entry: Entry) -> Summary:
    text = capital(worded(world, journal, entry.known))
    note = f"{opinion_of(entry)}; {source_of(world, entry)}"
    doer = is_mystery(entry.claim) and proven_doer(world, world.entities[journal.player_id], entry.claim)
    if doer:
        note = f"it was {minds.seen_name(world, doer.id)}"
    return Summary(entry.number, text, note, entry.stance, entry.disputed, solved=bool(doer))


def _voices(world: World, journal: Journal, entry: Entry, stance: Stance) -> list[Voice]:
    voices = []
    for holder_id, view in entry.views.items():
        if view is not stance:
            continue
        note = ""
        if holder_id == entry.known.accused:
            note = "the accused"
        elif stance is not Stance.REJECTED:
            note = on_whose_word(world, journal, entry, holder_id)
        voices.append(Voice(capital(minds.name_for(world, holder_id)), note))
    return voices


def _particulars(world: World, journal: Journal, entry: Entry) -> list[Panel]:
    rows: dict[str, list[Row]] = {}
    for title, text in particulars(world, journal, entry):
        rows.setdefault(title, []).append(Row(unpaint(text)))
    return [Panel(title, rows[title]) for title in rows if title not in DRAWN_APART]


def _actions(entry: Entry, room_id: str) -> Iterator[Button]:
    number = entry.number
    if not entry.claim.expired:
        yield Button("Pass it on…", f"tell {{person}} entry {number}")
    yield Button("Ask about it…", f"ask {{person}} about entry {number}")
    yield Button("Confront…", f"confront {{person}} about {number}")
    if entry.claim.place == room_id and not is_mystery(entry.claim):
        yield Button("Look for clues", f"investigate {number}")
    yield Button("Believe", f"believe {number}")
    yield Button("Doubt", f"doubt {number}")
    yield Button("Dispute", f"dispute {number}")
