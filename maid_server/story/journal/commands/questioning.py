"""Checking stories against people, things and places."""

from maid_server import minds, realm
from maid_server.commands import Context, command, slots
from maid_server.engine import Entity, Refusal, to_ticks
from maid_server.engine.text import Tone, capital, counted, paint
from maid_server.minds import NOTHING, Finding
from maid_server.story import journal, talk
from maid_server.story.journal import Entry, journal_of
from maid_server.story.journal.commands.entries import entry_numbered
from maid_server.story.journal.mysteries import interviews, witnesses
from maid_server.story.journal.mysteries.notes import NotesComponent, notes_of
from maid_server.story.journal.mysteries.pockets import search
from maid_server.story.journal.mysteries.suspects import mysteries_in, set_out
from maid_server.story.journal.mysteries.view import conflicts_in, names_put_to
from maid_server.story.journal.view import line_for, numbers, worded
from maid_server.view import Audience

MOST_FINDINGS = 8
NOTHING_ON = "You find nothing on {who} that you have heard of. But things can be hidden, and coins are all alike."
FIRST_NUDGE = (
    "Two of your statements cannot both be true. 'journal {number}' sets them side by side. "
    "When you see it, 'confront NAME with WITNESS'."
)
MOST_SPEAKERS = 3
EVERYBODY = ("all", "everybody", "everyone", "around")


@command("compare [with] <npc:npc>", topic="World view", lasting=True)
def compare(ctx: Context, npc: Entity) -> None:
    """Find out where someone's story differs from your journal. You learn their views, and give away nothing."""
    found = journal.compare(ctx.world, ctx.actor, npc)
    book = journal_of(ctx.world, ctx.actor.id)
    lines = []
    if found.differing:
        lines.append(paint(f"You and {realm.the(npc)} differ on:", Tone.TITLE))
        lines += [line_for(ctx.world, book, entry) for entry in found.differing]
    if found.held_back:
        lines.append(f"That leaves {counted(found.held_back, 'more difference')}.")
    if found.agreed:
        lines.append(f"You agree on {numbers(found.agreed)}.")
    if found.unsettled:
        lines.append(f"One of you is unsure of {numbers(found.unsettled)}.")
    if found.differing:
        lines.append(paint(f"To press a point, 'confront NAME about {found.differing[0].number}'.", Tone.FAINT))
    if lines:
        ctx.send("\n".join(lines))


@command("confront <npc:npc> with <ground:name>", "confront <npc:npc> [about] <n:entry>", topic="Talk", lasting=True)
def confront(ctx: Context, npc: Entity, n: Entry | None = None, ground: str = "") -> None:
    """Press someone with another's word, or with a journal entry and your evidence for it, and hear their side.

    A liar gives way, though some need a second ground, and not every liar is guilty. Press on no good ground and they
    take offence. If you doubt an entry, you only ask.

      confront pim with nan     Nan's statement gives Pim the lie, or she had a tale from him
      confront pim with agnes   Pim has lied, and bears a grudge against Agnes, the victim
      confront pim with 12      journal entry 12
    """
    if witness := _person_called(ctx, ground):
        journal.check_hearer(ctx.world, ctx.actor, npc)
        interviews.press_with_witness(ctx.world, ctx.actor, npc, witness.id)
    else:
        journal.confront(ctx.world, ctx.actor, npc, n or entry_numbered(ctx, ground))


@command("question|interrogate <who:name> [about <n:entry>]", topic="Talk", lasting=True, exact=True)
def question(ctx: Context, who: str, n: Entry | None = None) -> None:
    """Take a statement about an unsolved crime: where somebody was at the time, and whom they saw.

    The crime's entry in your journal sets the statements side by side. Look for two that cannot both be true.

      question pim about 4     Pim's account of the time of journal entry 4
      question all about 4     those here who have something to tell
      question pim             about the crime that you last looked into
    """
    world = ctx.world
    realm.check_voice(ctx.actor)
    book = journal_of(world, ctx.actor.id)
    entry = _mystery_meant(ctx, n)
    ctx.actor.get_or_add(NotesComponent).pursued = entry.number
    mystery = set_out(world, book, entry)
    if who.lower() in EVERYBODY:
        speakers = witnesses.who_would_speak_up(world, ctx.actor, mystery)
    else:
        speakers = [_villager_here(ctx, who)]
        talk.check_willing(world, speakers[0], ctx.actor)
    if n is None and len(mysteries_in(book)) > 1:
        crime = minds.word(world, entry.known, listener=ctx.actor.id, place=False)
        ctx.send(paint(f"You ask about entry {entry.number}: {crime}. For another, add 'about N'.", Tone.FAINT))
    for npc in speakers[:MOST_SPEAKERS]:
        if not interviews.own_to_it_again(world, ctx.actor, npc, entry):
            witnesses.take_statement(world, ctx.actor, npc, mystery)
    if not speakers:
        ctx.send("Nobody here has anything to add.")
    elif len(speakers) > MOST_SPEAKERS:
        ctx.send(paint("Others here may have more to tell, if you ask again.", Tone.FAINT))
    is_first_case = not notes_of(ctx.actor).grounds
    if is_first_case and not conflicts_in(mystery) and conflicts_in(set_out(world, book, entry)):
        ctx.send(paint(FIRST_NUDGE.format(number=entry.number), Tone.FAINT))


def _mystery_meant(ctx: Context, chosen: Entry | None) -> Entry:
    unsolved = mysteries_in(journal_of(ctx.world, ctx.actor.id))
    if not unsolved:
        raise Refusal("You know of no unsolved crime. 'errands' and 'cases' may give you one.")
    if chosen is None:
        return _likeliest(ctx, unsolved)
    for each in unsolved:
        if minds.same_matter(each.claim, chosen.claim) or each.claim.id in chosen.claim.links:
            return each
    raise Refusal(f"Entry {chosen.number} is no unsolved crime with a place and a time. 'ask' about it instead.")


def _likeliest(ctx: Context, mysteries: list[Entry]) -> Entry:
    """The one that the player last looked into; or else the latest, of those with clues if any have them."""
    mind = journal_of(ctx.world, ctx.actor.id).mind
    pursued = notes_of(ctx.actor).pursued
    return max(mysteries, key=lambda each: (each.number == pursued, bool(minds.clues_to(ctx.world, mind, each.claim))))


@command("show <item:held> to <target:here>", topic="Talk", lasting=True)
def show(ctx: Context, item: Entity, target: Entity) -> None:
    """Show someone a thing that you carry. It bears on any story that it was stolen, and a monster's is a trophy."""
    world = ctx.world
    room_id = realm.beside(ctx.actor, slots.unmasked(target))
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
    """Search this place for hidden ways and signs of what has happened, or of one journal entry; or search a person.

    Traces last for some hours. They show that a thing happened, when, and a trait or two of whoever did it, but never
    a name. Finding nothing where a story says that there would be something is evidence too. Stolen goods and
    disguises tell against whoever has them, but people turn out their pockets only if a story accuses them, or you
    have caught them in a lie.

      investigate          all that this place has to show
      investigate 4        the same, checking only entry 4 against it
      search pim           what Pim is hiding
    """
    realm.require_light(ctx.actor)
    chosen = None
    if any(map(str.isdigit, n)):
        chosen = entry_numbered(ctx, n)
    elif n and (realm.matching(n, slots.bodies_here(ctx, n, players=False)) or _person_called(ctx, n)):
        npc = _villager_here(ctx, n)
        lines = _findings(ctx, search(ctx.world, ctx.actor, npc))
        ctx.send("\n".join(lines) or NOTHING_ON.format(who=realm.the(npc)))
        return
    found = journal.investigate(ctx.world, ctx.actor, chosen)
    lines = _findings(ctx, found)
    if chosen is None and (ways := realm.find_exits(ctx.world, ctx.actor, ctx.room.id)):
        lines.append(f"You find a hidden way: {', '.join(ways)}.")
    book = journal_of(ctx.world, ctx.actor.id)
    nameless = [each for each in mysteries_in(book) if not names_put_to(book, each)]
    traced = [each for each in nameless if any(entry.number == each.number for _, entry in found)]
    sought = chosen or (_likeliest(ctx, traced or nameless) if nameless else None)
    if sought and (chosen or traced):
        ctx.actor.get_or_add(NotesComponent).pursued = sought.number
    if sought and (chosen or not lines) and all(entry.number != sought.number for _, entry in found):
        lines.append(_no_bearing(ctx, sought, [finding for finding, _ in found]))
    ctx.send("\n".join(lines) or "You find nothing out of the ordinary.")


def _villager_here(ctx: Context, typed: str) -> Entity:
    for npc in realm.matching(typed, slots.bodies_here(ctx, typed, players=False)):
        return slots.unmasked(npc)
    absent = _person_called(ctx, typed)
    name = realm.own_name(absent) if absent else "NAME"
    raise Refusal(f"You see nobody here of that name. You could 'find {name}'.")


def _person_called(ctx: Context, typed: str) -> Entity | None:
    """A villager of whose own name these words are part, wherever they are."""
    words = set(realm.words_of(typed))
    villagers = filter(minds.is_npc_with_mind, ctx.world.resource(realm.Names).find(typed))
    named = [each for each in villagers if words and words <= set(realm.words_of(realm.own_name(each)))]
    heard_ids = {each.speaker_id for each in notes_of(ctx.actor).statements}
    return max(named, key=lambda each: each.id in heard_ids, default=None)


def _no_bearing(ctx: Context, chosen: Entry, findings: list[Finding]) -> str:
    if any(minds.same_matter(finding.claim, chosen.known) for finding in findings):
        return "So it happened, but nothing here says who did it."
    if chosen.known.place not in ("", realm.room_id_of(ctx.actor)):
        place = minds.name_for(ctx.world, chosen.known.place)
        return f"You find nothing here that bears on entry {chosen.number}. That is said to have been at {place}."
    rule = ctx.world.resource(minds.KnowledgeManager).rule(chosen.known)
    if rule.traces and ctx.world.clock.tick > chosen.known.tick + to_ticks(rule.trace_seconds):
        return "You find nothing that bears on it. The scene is cold by now, but people may remember who was about."
    return "You find nothing that bears on it."


def _findings(ctx: Context, found: list[tuple[Finding, Entry]]) -> list[str]:
    lines = [_finding(ctx, finding, entry) for finding, entry in found[:MOST_FINDINGS]]
    if rest := [entry for _, entry in found[MOST_FINDINGS:]]:
        lines.append(f"What you find also bears on {numbers(rest)}.")
    return lines


def _finding(ctx: Context, finding: Finding, entry: Entry) -> str:
    story = worded(ctx.world, journal_of(ctx.world, ctx.actor.id), entry.known, place=False)
    what = minds.in_sentence(finding.what)
    if finding.claim.predicate == minds.HAS_TRAITS:
        text = f"Whoever it was left {what}."
    elif finding.supports and finding.strength < minds.ACCEPTED:
        text = f"You find {what} lying here. Could it be that {story}?"
    elif finding.supports:
        text = f"You find {what}: it seems that {story}."
    elif finding.what == NOTHING:
        text = f"You find no sign that {story}."
    else:
        text = f"You find {what}, which tells against the story that {story}."
    return f"{capital(text)} {paint(f'[Journal {entry.number}]', Tone.FAINT)}"
