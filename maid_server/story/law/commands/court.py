"""Accusing, finding witnesses, testifying and appealing."""

from maid_server import minds, realm
from maid_server.commands import Context, command
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import Tone, capital, paint
from maid_server.minds import Claim
from maid_server.story import journal
from maid_server.story.journal.view import line_for
from maid_server.story.law import accusing, view
from maid_server.story.law.cases import Case, Stage
from maid_server.story.law.commands.finding import MOST_CHOICES, case_numbered, person_named, require_law
from maid_server.story.law.court import oaths
from maid_server.story.law.watch.charges import is_crime

SMALL_WORDS = frozenset(("a", "an", "the", "some", "of", "from", "s"))


@command(
    "accuse <who:name> of case <case:number>",
    "accuse <who:name> of entry <entry:number>",
    "accuse of case <case:number> <who:name>",
    "accuse <who:name> of <n:number>",
    "accuse <who:name> [of <crime>]",
    topic="Law",
    lasting=True,
    exact=True,
)
def accuse(
    ctx: Context, who: str, n: int | None = None, case: int | None = None, entry: int | None = None, crime: str = ""
) -> None:
    """Tell a guard or the magistrate who did it. Give a case or journal number, or name the victim or goods.

    You also pass on what you have found: witnesses, and any alibi that you have broken. A guard who believes you will
    arrest and search them. Your word alone does not convict, and if they prove to have been elsewhere, you are charged.
    """
    require_law(ctx)
    accused = person_named(ctx, who)
    if case is not None:
        matter = _matter_of(ctx, case_numbered(ctx, case))
    elif entry is not None:
        matter = journal.journal_of(ctx.world, ctx.actor.id).entry(entry).claim
    elif n is not None:
        matter = _case_or_entry(ctx, who, n)
    elif crime:
        matter = _matter_described(ctx, who, crime)
    else:
        matter = _the_obvious_matter(ctx, accused, who)
    accusing.accuse(ctx.world, ctx.actor, accused, matter)


def _matter_of(ctx: Context, case: Case) -> Claim:
    matter = require_law(ctx).matter(case)
    if matter is None or matter.expired:
        raise Refusal(f"Case {case.number} is too old to be taken up again.")
    return matter


def _case_or_entry(ctx: Context, who: str, number: int) -> Claim:
    docket = require_law(ctx)
    case = docket.get(number)
    entry = journal.journal_of(ctx.world, ctx.actor.id).get(number)
    if entry is None or not is_crime(ctx.world, entry.claim):
        return _matter_of(ctx, case_numbered(ctx, number))
    if case is None or not case.is_live:
        return entry.claim
    if docket.is_part_of(case, entry.claim):
        return _matter_of(ctx, case)
    raise Refusal(
        f"That could be two crimes. Type 'accuse {who} of case {number}' or 'accuse {who} of entry {number}'."
    )


def _the_obvious_matter(ctx: Context, accused: Entity, who: str) -> Claim:
    """The one crime that the player knows this person for, or the one case that they might mean."""
    world = ctx.world
    docket = require_law(ctx)
    mind = world.resource(minds.KnowledgeManager).mind(ctx.actor.id)
    known = [each.claim for each in mind.about(accused.id) if each.confidence > 0 and is_crime(world, each.claim)]
    if known:
        return min(known, key=lambda claim: (claim.valence, -claim.tick))
    unsolved = [case for case in docket.live() if case.stage is Stage.OPEN]
    meant = [case for case in unsolved if ctx.actor.id in case.followers] or unsolved
    if len(meant) == 1:
        return _matter_of(ctx, meant[0])
    raise _of_which(ctx, who, meant)


def _matter_described(ctx: Context, who: str, crime: str) -> Claim:
    """The one unsolved case whose victim, goods or crime the words name."""
    docket = require_law(ctx)
    typed = set(realm.words_of(crime)) - SMALL_WORDS
    unsolved = [case for case in docket.live() if case.stage is Stage.OPEN]
    meant = []
    for case in unsolved:
        matter = docket.matter(case)
        if matter and not typed.isdisjoint(realm.words_of(f"{matter.object_name} {matter.other_name}")):
            meant.append(case)
    if not meant:
        meant = [case for case in unsolved if not typed.isdisjoint(realm.words_of(docket.crime_name(case)))]
    if len(meant) == 1:
        return _matter_of(ctx, meant[0])
    if not meant:
        raise Refusal(
            f"No unsolved case fits that: see 'cases'. To bring a new charge, 'accuse {who} of entry N' from your "
            "journal. To answer a slander of yourself, 'refute'."
        )
    raise _of_which(ctx, who, meant)


def _of_which(ctx: Context, who: str, cases: list[Case]) -> Refusal:
    if not cases:
        return Refusal(f"Of what? No case is unsolved. To bring a new charge, tell a guard what {who} did.")
    rows = [view.row_for(ctx.world, case) for case in cases[-MOST_CHOICES:]]
    return Refusal("\n".join([f"Of which? Give its number, as in 'accuse {who} of case {cases[-1].number}':", *rows]))


@command("summon <npc:npc> [for|in] [case] [<number:number>]", topic="Law", lasting=True)
def summon(ctx: Context, npc: Entity, number: int | None = None) -> None:
    """Ask somebody to be a witness. The watch calls only those whom it knows of, and the accused only their friends."""
    docket = require_law(ctx)
    if number is not None:
        chosen = [case_numbered(ctx, number)]
    else:
        named = [case for case in docket.live() if docket.names_a_person(case)]
        chosen = [case for case in named if ctx.actor.id in (case.accused_id, *case.followers)] or named
    if not chosen or not docket.names_a_person(chosen[0]):
        raise Refusal("Nobody is accused yet, so there is no hearing to call them to.")
    if len({case.accused_id for case in chosen}) > 1:
        raise Refusal(f"For which case? Type 'summon NAME for {chosen[-1].number}', or see 'cases'.")
    accusing.call_as_witness(ctx.world, ctx.actor, npc, chosen[0])


@command("testify [entry] [<n:number>]", "testify [that] <claim>", topic="Law", lasting=True, exact=True)
def testify(ctx: Context, n: int | None = None, claim: str = "") -> None:
    """At a hearing, swear to a journal entry, or to words of your own. With neither, list the entries that bear on it.

    You can swear only to a place and time at which some villager saw you. If you had it from a villager, the court
    sends for them. Swear falsely, and be outweighed, and you are charged.
    """
    require_law(ctx)
    world = ctx.world
    scene = oaths.scene_before(world, ctx.actor)
    book = journal.journal_of(world, ctx.actor.id)
    if claim:
        said = journal.parse(world, ctx.actor, scene.magistrate, claim)
        if not oaths.is_relevant(world, scene.case, said.claim):
            raise Refusal("That has no bearing on this charge. Swear to who did it, or to where the accused was.")
        oaths.testify(world, ctx.actor, journal.enter_own_story(world, ctx.actor, said))
    elif n is not None:
        oaths.testify(world, ctx.actor, book.entry(n))
    elif entries := oaths.relevant_entries(world, ctx.actor, scene.case):
        advice = paint(f"To swear to one, type 'testify {entries[-1].number}'.", Tone.FAINT)
        ctx.send("\n".join(["You could speak to these:", *(line_for(world, book, each) for each in entries), advice]))
    else:
        name = capital(realm.own_name(scene.accused))
        ctx.send(f"Nothing in your journal bears on it. You could still 'testify that {name} was at PLACE at TIME'.")


@command("appeal [case] <number:number>", topic="Law", lasting=True)
def appeal(ctx: Context, number: int) -> None:
    """Ask a guard to have a conviction heard again, once you have found a new witness who saw the accused elsewhere."""
    accusing.appeal(ctx.world, ctx.actor, case_numbered(ctx, number))
