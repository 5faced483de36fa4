"""Checking stories against people, things and places."""

from maid_server import minds, realm
from maid_server.commands import Context, bodies_here, command
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import Tone, capital, counted, paint
from maid_server.minds import NOTHING, Finding
from maid_server.story import journal, talk
from maid_server.story.journal import Entry, journal_of
from maid_server.story.journal.commands.entries import entry_numbered
from maid_server.story.journal.mysteries import interviews
from maid_server.story.journal.mysteries.pockets import SearchAdvice, search
from maid_server.story.journal.mysteries.suspects import mysteries_in
from maid_server.story.journal.view import line_for, numbers, worded
from maid_server.view import Audience

MOST_FINDINGS = 8
NOTHING_ON = "You find nothing on {who} that you have heard of. But things can be hidden, and coins are all alike."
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
        if found.held_back == 1:
            lines.append("There is 1 more difference.")
        else:
            lines.append(f"There are {counted(found.held_back, 'more difference')}.")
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

    They may give way, or stand firm and say why. The accused say where they were, and the guilty lie. Break the alibi
    and confront them again, and they may confess. Evidence brings out a secret. If you doubt the entry, you only ask.
    """
    journal.confront(ctx.world, ctx.actor, npc, n)


@command("question|interrogate <who:name> [about <n:entry>]", topic="Talk", lasting=True, exact=True)
def question(ctx: Context, who: str, n: Entry | None = None) -> None:
    """Take a statement about an unsolved crime: where somebody was, and what they saw of those who fit the clues.

    The guilty lie. Whoever missed them where they claim to have been, or met them anywhere else, breaks the alibi.

      question pim about 4     Pim's account of the time of journal entry 4
      question all about 4     those here who have something to tell
      question pim             about the latest crime to which you have clues
    """
    world = ctx.world
    realm.check_voice(ctx.actor)
    entry = _mystery_meant(ctx, n)
    liars = interviews.liars_in(world, ctx.actor, entry)
    if who.lower() in EVERYBODY:
        speakers = interviews.question_all(world, ctx.actor, entry)
        if not speakers:
            ctx.send("Nobody here has anything to add.")
        elif speakers > interviews.MOST_SPEAKERS:
            ctx.send(paint("Others here may have more to tell, if you ask again.", Tone.FAINT))
    else:
        npc = next(iter(realm.matching(who, filter(_is_villager, bodies_here(ctx, who)))), None)
        if npc is None:
            raise Refusal(f"You see nobody here of that name. You could 'find {who[:60]}'.")
        talk.check_willing(world, npc, ctx.actor)
        interviews.question(world, ctx.actor, npc, entry)
    for liar_id in interviews.liars_in(world, ctx.actor, entry):
        if liar_id not in liars:
            name = minds.seen_name(world, liar_id)
            lie = f"So {name} has lied to you: {interviews.how_given_away(world, ctx.actor, entry, liar_id)}."
            ctx.send(paint(f"{lie} You could 'confront {name} about {entry.number}'.", Tone.GOOD))


def _mystery_meant(ctx: Context, chosen: Entry | None) -> Entry:
    book = journal_of(ctx.world, ctx.actor.id)
    unsolved = mysteries_in(book)
    if chosen is None:
        with_clues = [each for each in unsolved if minds.clues_to(ctx.world, book.mind, each.claim)]
        if not unsolved:
            raise Refusal("You know of no unsolved crime. 'errands' and 'cases' may give you one.")
        return (with_clues or unsolved)[0]
    if chosen.number in (each.number for each in unsolved):
        return chosen
    for each in unsolved:
        if minds.same_matter(each.claim, chosen.claim) or each.claim.id in chosen.claim.links:
            return each
    raise Refusal(f"Entry {chosen.number} is no unsolved crime with a place and a time. 'ask' about it instead.")


@command("show <item:held> to <target:here>", topic="Talk", lasting=True)
def show(ctx: Context, item: Entity, target: Entity) -> None:
    """Show someone a thing that you carry. It bears on any story that it was stolen, and a monster's is a trophy."""
    world = ctx.world
    room_id = realm.beside(ctx.actor, target)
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
    disguises tell against whoever has them, but people turn out their pockets only if you have cause to ask. Their
    looks are cause enough until you have once been wrong. After that you must first ask where they were, and another
    search in vain is held against you, unless you had broken their alibi.

      investigate          all that this place has to show
      investigate 4        the same, checking only entry 4 against it
      search pim           what Pim is hiding
    """
    realm.require_light(ctx.actor)
    chosen = None
    if any(map(str.isdigit, n)):
        chosen = entry_numbered(ctx, n)
    elif n and (people := realm.matching(n, filter(_is_villager, bodies_here(ctx, n)))):
        found = search(ctx.world, ctx.actor, people[0])
        lines = [*_findings(ctx, found), *_advice(ctx, people[0], found)]
        ctx.send("\n".join(lines) or NOTHING_ON.format(who=realm.the(people[0])))
        return
    elif n and (absent := _person_called(ctx, n)):
        raise Refusal(f"You see nobody here of that name to search. You could 'find {realm.own_name(absent)}'.")
    found = journal.investigate(ctx.world, ctx.actor, chosen)
    lines = _findings(ctx, found)
    if chosen is None and (ways := realm.find_exits(ctx.world, ctx.actor, ctx.room.id)):
        lines.append(f"You find a hidden way: {', '.join(ways)}.")
    if chosen and all(entry.number != chosen.number for _, entry in found):
        lines.append(_no_bearing(ctx, chosen, [finding for finding, _ in found]))
    ctx.send("\n".join(lines) or "You find nothing out of the ordinary.")


def _advice(ctx: Context, suspect: Entity, found: list[tuple[Finding, Entry]]) -> list[str]:
    borne_out = [entry for finding, entry in found if finding.supports]
    lines = [advise(ctx.actor, suspect, entry) for entry in borne_out for advise in ctx.world.resource(SearchAdvice)]
    return [paint(line, Tone.FAINT) for line in lines if line][:1]


def _is_villager(body: Entity) -> bool:
    return not realm.is_player(body) and minds.KnowledgeManager.has_mind(body)


def _person_called(ctx: Context, typed: str) -> Entity | None:
    """A villager of whose own name these words are part, wherever they are."""
    words = set(realm.words_of(typed))
    villagers = filter(_is_villager, ctx.world.resource(realm.Names).find(typed))
    return next((each for each in villagers if words <= set(realm.words_of(realm.own_name(each)))), None)


def _no_bearing(ctx: Context, chosen: Entry, findings: list[Finding]) -> str:
    if any(minds.same_matter(finding.claim, chosen.known) for finding in findings):
        return "So it happened, but nothing here says who did it."
    if chosen.known.place in ("", realm.room_id_of(ctx.actor)):
        return "You find nothing that bears on it."
    place = minds.name_for(ctx.world, chosen.known.place)
    return f"You find nothing that bears on it. It is said to have been at {place}."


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
