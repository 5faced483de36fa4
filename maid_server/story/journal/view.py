"""A journal on the screen: its rows, an entry in full, and the notes that say what has gone into it."""

from collections.abc import Iterable, Iterator
from functools import partial

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, World
from maid_server.engine.text import Tone, capital, listing, paint
from maid_server.minds import Claim, Stance
from maid_server.story.journal.book import Journal
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.events import EntryEvent, ToldEvent
from maid_server.story.journal.keeping import journal_of
from maid_server.story.journal.mysteries.suspects import is_mystery
from maid_server.story.journal.mysteries.view import mystery_rows
from maid_server.story.journal.pages import How
from maid_server.view import Audience

MATTERS = 0.3
"""The importance from which a new entry is announced."""
MOST_NAMED = 6

_STANDS = {Stance.ACCEPTED: "you believe it", Stance.CONTESTED: "you doubt it", Stance.REJECTED: "you dispute it"}
_OWN_STORY = {Stance.ACCEPTED: "you stand by it", Stance.REJECTED: "you deny it"}
_SEEMS = {Stance.ACCEPTED: "seems true", Stance.CONTESTED: "unproven", Stance.REJECTED: "seems false"}
_VIEWS = {Stance.ACCEPTED: "for", Stance.CONTESTED: "unsure", Stance.REJECTED: "against"}
_WEIGHS = {
    Stance.ACCEPTED: "believes that",
    Stance.CONTESTED: "is unsure whether",
    Stance.REJECTED: "does not believe that",
}
_FIRST_HAND = {How.SEEN: "you were there", How.FOUND: "you found signs", How.SAID: "your own story"}


def worded(world: World, journal: Journal, claim: Claim, *, place: bool = True) -> str:
    """A claim with "you" for the journal's owner."""
    return minds.word(world, claim, listener=journal.player_id, place=place)


def numbers(entries: Iterable[Entry]) -> str:
    """`3, 7 and 12`."""
    return listing((str(entry.number) for entry in entries), most=MOST_NAMED)


def line_for(world: World, journal: Journal, entry: Entry) -> str:
    """One row of a listing."""
    notes = [source_of(world, entry)]
    if entry.stand or entry.record.how is not How.SEEN or entry.stance is not Stance.ACCEPTED:
        notes.append(opinion_of(entry))
    if clashes := journal.rivals(entry.claim):
        notes.append(f"conflicts with {numbers(clashes)}")
    elif entry.disputed:
        notes.append("accounts conflict")
    mark = paint("!", Tone.DANGER) if entry.disputed else " "
    text = capital(worded(world, journal, entry.known))
    return f"{mark}{entry.number:>4}  {text}. {paint('(' + '; '.join(notes) + ')', Tone.FAINT)}"


def in_full(world: World, journal: Journal, entry: Entry) -> str:
    """All that the player knows of an entry."""
    title = paint(f"Journal {entry.number}: {capital(worded(world, journal, entry.known))}.", Tone.TITLE)
    rows = []
    above = ""
    for label, text in particulars(world, journal, entry):
        heading = "" if label == above else f"{label}:"
        rows.append(f"  {heading:<11} {text}")
        above = label
    old = " It is old news now." if entry.claim.expired else ""
    source = f"{capital(source_of(world, entry))}, {world.clock.stamp(entry.record.tick)}"
    return "\n".join([title, *rows, paint(f"{source}. {capital(opinion_of(entry))}.{old} {_uses(entry)}", Tone.FAINT)])


def _uses(entry: Entry) -> str:
    number = entry.number
    if is_mystery(entry.claim):
        return "You can 'question NAME', or 'confront NAME with WITNESS'."
    uses = [f"'confront NAME about {number}'", f"'believe {number}'", f"'doubt {number}'", f"'dispute {number}'"]
    if not entry.claim.expired:
        uses.insert(0, f"'tell NAME entry {number}'")
    return f"You can {listing(uses, 'or')}."


def particulars(world: World, journal: Journal, entry: Entry) -> Iterator[tuple[str, str]]:
    record = entry.record
    known = entry.known
    clock = world.clock
    if known.dated and known.leeway:
        yield "When", f"{capital(clock.stamp(known.first))} to {clock.time_of_day(known.last)}"
    elif record.how is How.SEEN and known.dated:
        yield "When", capital(clock.stamp(known.tick))
    elif known.dated and known.place:
        hour = known.tick - (known.tick + clock.epoch) % TICKS_PER_HOUR
        yield "When", f"{capital(clock.stamp(hour))} or the hour after, by this account"
    yield from mystery_rows(world, journal, entry)
    if is_mystery(entry.claim) and not entry.disputed:
        return
    for label, side in (("For", 1), ("Against", -1)):
        found = [each for each in entry.belief.origins if each.is_evidence and each.weight * side > 0]
        if found:
            yield "Evidence", f"{label}: {'; '.join(dict.fromkeys(_evidence(world, journal, each) for each in found))}"
    if entry.views:
        yield "Views", _consensus(world, entry)
    if cited := list(record.cited)[-MOST_NAMED:]:
        words = (f"{minds.name_for(world, each)}, {on_whose_word(world, journal, entry, each)}" for each in cited)
        yield "Told by", capital("; ".join(words))
    related = (
        ("Conflicts", journal.rivals(entry.claim)),
        ("Made of", journal.parts(entry)),
        ("Part of", journal.wholes(entry)),
    )
    for label, others in related:
        for other in others[-MOST_NAMED:]:
            yield label, f"{other.number}: {capital(worded(world, journal, other.known))} ({opinion_of(other)})"


def source_of(world: World, entry: Entry) -> str:
    if entry.record.how is How.SEEN and entry.claim.basis == minds.Basis.FOUND:
        return "your own loss"
    return _FIRST_HAND.get(entry.record.how) or f"from {minds.name_for(world, entry.record.source)}"


def on_whose_word(world: World, journal: Journal, entry: Entry, teller_id: str) -> str:
    """How a teller said that they knew; empty if they have not said."""
    source_id = entry.record.cited.get(teller_id)
    if source_id is None:
        return ""
    if source_id == teller_id:
        return "on their own word"
    if source_id == journal.player_id:
        return "on your word"
    return f"on the word of {minds.name_for(world, source_id)}"


def opinion_of(entry: Entry) -> str:
    if entry.stand is None:
        return _SEEMS[entry.stance]
    if entry.record.how is How.SAID and entry.stand in _OWN_STORY:
        return _OWN_STORY[entry.stand]
    return _STANDS[entry.stand]


def _evidence(world: World, journal: Journal, origin: minds.Origin) -> str:
    if origin.teller == journal.player_id:
        return f"you found {minds.name_for(world, origin.id)}"
    return f"{minds.name_for(world, origin.teller)} has word of some"


def _consensus(world: World, entry: Entry) -> str:
    parts = []
    for stance, label in _VIEWS.items():
        names = [minds.name_for(world, holder) for holder, view in entry.views.items() if view is stance]
        part = f"{len(names)} {label}"
        if names:
            part += f" ({listing(names, most=MOST_NAMED)})"
        parts.append(part)
    return ", ".join(parts)


def show_view(world: World, player: Entity, npc: Entity, entry: Entry, confidence: float) -> None:
    """Note what an NPC would now say of an entry, and let the player know."""
    journal = journal_of(world, player.id)
    journal.note_view(entry.claim, npc.id, confidence)
    view = Stance.at(confidence)
    verb = _WEIGHS[view]
    if view is Stance.REJECTED and entry.claim.accused == npc.id:
        verb = "denies that"
    story = minds.word(world, entry.known, "", player.id, place=False, named=npc.id)
    _note(journal, entry, f"{realm.the(npc)} {verb} {story}")


def _on_entry(world: World, event: EntryEvent) -> None:
    if event.quiet or event.player_id not in world.resource(Audience).screens:
        return
    journal = journal_of(world, event.player_id)
    entry = journal.entry(event.number)
    own_deed = entry.record.how is How.SEEN and entry.claim.subject == event.player_id
    if entry.claim.importance >= MATTERS and not own_deed:
        _announce(journal, entry)


def _on_told(world: World, event: ToldEvent) -> None:
    audience = world.resource(Audience)
    teller = world.entities[event.teller_id]
    hearer = world.entities[event.hearer_id]
    entry = journal_of(world, teller.id).entry(event.number)
    words = minds.word(world, entry.known, teller.id, hearer.id, denied=event.true is False)
    details = entry.record.details
    if details and details.dated:  # the player made a point of giving a time
        words += f", on {world.clock.stamp(details.tick)}"
    if event.true is None:
        speech = paint(f'"Is it true that {words}?"', Tone.SPEECH)
    else:
        speech = paint(f'"{capital(words)}."', Tone.SPEECH)
    audience.tell(teller.id, f"You {'confront' if event.confronting else 'tell'} {realm.the(hearer)}, {speech}")
    if realm.is_player(hearer):
        with audience.speech_of(teller, "tell"):
            audience.tell(hearer.id, f"{realm.own_name(teller)} tells you, {speech}", lasting=True)
        for journal in (journal_of(world, teller.id), journal_of(world, hearer.id)):
            if theirs := journal.find(entry.claim):
                _announce(journal, theirs)


def _announce(journal: Journal, entry: Entry) -> None:
    text = worded(journal.world, journal, entry.known, place=False)
    if clashes := journal.rivals(entry.claim):
        text += f". It conflicts with {numbers(clashes)}"
    elif entry.stance is Stance.REJECTED:
        text = f"it is denied that {text}"
    _note(journal, entry, text)


def _note(journal: Journal, entry: Entry, text: str) -> None:
    note = paint(f"[Journal {entry.number}: {capital(text)}.]", Tone.FAINT)
    journal.world.resource(Audience).tell(journal.player_id, note)


def install(world: World) -> None:
    world.events.subscribe(EntryEvent, partial(_on_entry, world))
    world.events.subscribe(ToldEvent, partial(_on_told, world))
