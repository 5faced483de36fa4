"""Reading the watch's book."""

from maid_server import minds, realm
from maid_server.commands import Context, command
from maid_server.engine import Refusal, Role
from maid_server.engine.text import Tone, paint
from maid_server.story.journal import journal_of
from maid_server.story.journal.commands import questioning
from maid_server.story.journal.mysteries.suspects import is_mystery, mysteries_in
from maid_server.story.law import amends, following, people, view
from maid_server.story.law.commands.finding import case_numbered, person_named, require_law

MOST_LIVE = 20
MOST_CLOSED = 5


@command("cases", topic="Law")
def cases(ctx: Context) -> None:
    """List the crimes in the watch's book: what is unsolved, who is wanted, and who is to be heard."""
    docket = require_law(ctx)
    player_id = ctx.actor.id
    live = sorted(docket.live(), key=lambda case: (player_id not in (case.accused_id, *case.followers), -case.number))
    closed = sorted((case for case in docket.all() if not case.is_live), key=lambda case: -case.changed_at)
    if not live and not closed:
        ctx.send("The watch's book is empty. Nobody has reported anything.")
        return
    lines = []
    for title, shown in (("In the watch's book", live[:MOST_LIVE]), ("Lately closed", closed[:MOST_CLOSED])):
        if shown:
            lines += [paint(title, Tone.TITLE), *(view.row_for(ctx.world, case, ctx.actor) for case in shown)]
    if len(live) > MOST_LIVE:
        lines.append(f"And {len(live) - MOST_LIVE} older ones are still open.")
    lines.append(paint(f"For more on one, type 'case {(live or closed)[0].number}'.", Tone.FAINT))
    ctx.send("\n".join(lines))


@command("case <number:number>", topic="Law")
def case(ctx: Context, number: int) -> None:
    """Show what the watch has made public of a case, what was said in court, and what you know of it yourself."""
    ctx.send("\n".join(view.for_a_player(ctx.world, ctx.actor, case_numbered(ctx, number))))


@command("take [up] case <number:number>", topic="Law", lasting=True)
def take_case(ctx: Context, number: int) -> None:
    """Take up a case. It stays open, waits while you are logged out, and you hear how it goes. You may have three."""
    chosen = case_numbered(ctx, number)
    following.take_up(ctx.world, ctx.actor, chosen)
    ctx.send(f"You take up case {number}. The watch leaves it to you, and it will wait while you are away.")
    mysteries = [claim for claim in require_law(ctx).versions(chosen) if is_mystery(claim)]
    for guard in people.the_watch(ctx.world):  # the complaint goes into the journal, to be asked about
        if mysteries and minds.overhear(ctx.world, guard.id, ctx.actor.id, mysteries[0]):
            return


@command("question|interrogate <who:name> about case <number:number>", topic="Law", lasting=True, exact=True)
def question_about_case(ctx: Context, who: str, number: int) -> None:
    """Take a statement about the crime of a case, as you would about its entry in your journal."""
    chosen = case_numbered(ctx, number)
    for entry in mysteries_in(journal_of(ctx.world, ctx.actor.id)):
        if require_law(ctx).is_about(chosen, entry.claim):
            questioning.question.function(ctx, who, entry)
            return
    raise Refusal(f"Your journal has no unsolved crime for case {number}. Try 'take case {number}', or 'ask' about it.")


@command("drop case <number:number>", topic="Law", lasting=True)
def drop_case(ctx: Context, number: int) -> None:
    """Leave a case that you took up to the watch."""
    following.put_down(ctx.world, ctx.actor, case_numbered(ctx, number))
    ctx.send(f"You leave case {number} to the watch.")


@command("@pardon <who:name>", topic="Minds", role=Role.BUILDER, lasting=True)
def builders_pardon(ctx: Context, who: str) -> None:
    """Drop every charge against a villager or a player, and end any sentence."""
    require_law(ctx)
    person = ctx.actor if who.lower() in ("me", "self") else person_named(ctx, who)
    amends.set_free(ctx.world, person, "a higher power stepped in")
    ctx.send(f"The law has nothing more against {realm.own_name(person)}.")
