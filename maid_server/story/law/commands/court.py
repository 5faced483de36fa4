"""Accusing, finding witnesses, testifying and appealing."""

from maid_server import realm
from maid_server.commands import Context, command
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import Tone, capital, paint
from maid_server.minds import ACCEPTED, Claim
from maid_server.story import journal
from maid_server.story.journal.view import source_of
from maid_server.story.law import accusing, view
from maid_server.story.law.cases import Case, Stage
from maid_server.story.law.commands.finding import MOST_CHOICES, case_numbered, person_named, require_law
from maid_server.story.law.court import oaths
from maid_server.story.law.specs import crimes_of
from maid_server.story.law.watch.charges import is_crime

SMALL_WORDS = frozenset(("a", "an", "the", "some", "of", "from", "at", "s"))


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
        matter = _matter_in(ctx, accused, journal.journal_of(ctx.world, ctx.actor.id).entry(entry))
    else:
        matter = _matter_meant(ctx, accused, n, crime)
    accusing.accuse(ctx.world, ctx.actor, accused, matter)


def _matter_of(ctx: Context, case: Case) -> Claim:
    matter = require_law(ctx).matter(case)
    if matter is None or matter.expired:
        raise Refusal(f"Case {case.number} is too old to be taken up again.")
    return matter


def _matter_in(ctx: Context, accused: Entity, entry: journal.Entry) -> Claim:
    """Whoever points to a tale that was told of them means to charge its teller with the lie, and not with the deed."""
    is_of_player = entry.claim.subject == ctx.actor.id and not entry.belief.witnessed_by(ctx.actor.id)
    if is_of_player and any(origin.id == accused.id and origin.weight > 0 for origin in entry.belief.origins):
        name = realm.own_name(accused)
        raise Refusal(
            f"That would charge {name} with the deed, and not with the lie. First 'refute {entry.number}' before "
            f"somebody who knows that it is false. Then 'accuse {name} of slander'."
        )
    return entry.claim


def _is_solved(ctx: Context, case: Case) -> bool:
    """To the player's mind, whatever the watch knows. Their own crime is not, since they may mean to frame somebody."""
    beliefs = journal.journal_of(ctx.world, ctx.actor.id).mind.involving(case.victim_id)
    deeds = (each.claim for each in beliefs if each.confidence >= ACCEPTED and each.claim.subject in ctx.world.entities)
    return any(require_law(ctx).is_part_of(case, deed) for deed in deeds if deed.subject != ctx.actor.id)


def _matter_meant(ctx: Context, accused: Entity, number: int | None, words: str) -> Claim:
    """The one crime, of the unsolved cases and the player's own stories of this person, that a number or words fit."""
    world = ctx.world
    docket = require_law(ctx)
    book = journal.journal_of(world, ctx.actor.id)
    if number is not None:
        cases = [case for case in docket.live() if case.number == number]
        entries = filter(None, [book.get(number)])
        claims = [entry.claim if cases else _matter_in(ctx, accused, entry) for entry in entries]
    else:
        cases = [case for case in docket.live() if case.stage is Stage.OPEN]
        claims = [each.claim for each in book.mind.about(accused.id) if each.confidence > 0]
    crimes = [claim for claim in claims if is_crime(world, claim)]
    if crimes and number is None and not words:
        return min(crimes, key=lambda claim: (claim.valence, -claim.tick))
    if number is None and not words:
        cases = [case for case in cases if not _is_solved(ctx, case)]
    if typed := set(realm.words_of(words)) - SMALL_WORDS:
        named = [case for case in cases if not typed.isdisjoint(realm.words_of(case.summary))]
        cases = named or [case for case in cases if not typed.isdisjoint(realm.words_of(docket.crime_name(case)))]
        crimes = [] if cases else [each for each in crimes if crimes_of(world)[each.predicate].name in typed]
    others = [claim for claim in crimes if not any(docket.is_part_of(case, claim) for case in cases)]
    meant = [*(_matter_of(ctx, case) for case in cases), *others]
    if len(meant) == 1:
        return meant[0]
    problem = "Of which crime?" if meant else "No unsolved case fits that."
    name = realm.own_name(accused)
    rows = [view.row_for(world, case) for case in cases[-MOST_CHOICES:]]
    raise Refusal("\n".join([f"{problem} Type 'accuse {name} of case N', or 'accuse {name} of entry N'.", *rows]))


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
    oaths.give_time(scene, ctx.actor)
    if claim:
        said = journal.parse(world, ctx.actor, scene.magistrate, claim)
        if not oaths.is_relevant(world, scene.case, said.claim):
            raise Refusal("That has no bearing on this charge. Swear to who did it, or to where the accused was.")
        oaths.testify(world, ctx.actor, journal.enter_own_story(world, ctx.actor, said))
    elif n is not None:
        oaths.testify(world, ctx.actor, book.entry(n))
    elif entries := oaths.relevant_entries(world, ctx.actor, scene.case):
        advice = paint(f"To swear to one, type 'testify {entries[-1].number}'.", Tone.FAINT)
        ctx.send("\n".join(["You could swear to these:", *(_oath_row(ctx, each) for each in entries), advice]))
    else:
        name = capital(realm.own_name(scene.accused))
        ctx.send(f"Nothing in your journal bears on it. You could still 'testify that {name} was at PLACE at TIME'.")


def _oath_row(ctx: Context, entry: journal.Entry) -> str:
    note = source_of(ctx.world, entry)
    if not journal.side_of(entry):
        note += f"; first 'believe {entry.number}' or 'dispute {entry.number}'"
    words = capital(oaths.wording(ctx.world, ctx.actor, entry))
    return f"{entry.number:>5}  {words}. {paint(f'({note})', Tone.FAINT)}"


@command("appeal [case] <number:number>", topic="Law", lasting=True)
def appeal(ctx: Context, number: int) -> None:
    """Ask a guard to have a conviction heard again, once you have found a new witness who saw the accused elsewhere."""
    accusing.appeal(ctx.world, ctx.actor, case_numbered(ctx, number))
