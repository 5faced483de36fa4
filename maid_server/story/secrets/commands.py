"""Using what one knows."""

from collections.abc import Iterator

from maid_server import minds, realm, rules
from maid_server.authoring import Content
from maid_server.commands import Context, command, slots
from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.story import gems, journal
from maid_server.story.errands.view import handle_of
from maid_server.story.journal.commands.entries import entry_numbered
from maid_server.story.journal.mysteries.interviews import own_to_it_again, press_with_entry
from maid_server.story.secrets import blackmail, speaking_out
from maid_server.story.secrets.specs import SceneSpec
from maid_server.story.talk.speech import check_can_hear
from maid_server.story.talk.stakes import LOVES
from maid_server.view import Button

MOST_LISTED = 5


@command("blackmail <npc:npc> with <n:word> [for <wanted:name>]", topic="Talk", lasting=True, exact=True)
def blackmail_npc(ctx: Context, npc: Entity, n: str, wanted: str = "") -> None:
    """Threaten to tell a journal entry, unless you are given coin, testimony or the wearing of a gem.

    It bites only if they know that it is true, and think that it is not yet out. It is a crime: onlookers may overhear,
    the dutiful would rather report you, and somebody who is pressed too often will snap.

      blackmail miller with 7
      blackmail miller with 7 for coin
    """
    blackmail.threaten(ctx.world, ctx.actor, npc, entry_numbered(ctx, n), wanted)


@command("blackmail <npc:npc>", topic="Talk", exact=True)
def list_levers(ctx: Context, npc: Entity) -> None:
    """See what you have on somebody."""
    book = journal.journal_of(ctx.world, ctx.actor.id)
    seen_id = realm.seen_id(npc, ctx.actor)
    about = minds.beliefs_about(ctx.world, ctx.actor.id, seen_id)
    awkward = [each.claim for each in about if each.claim.valence < 0 or each.claim.predicate == LOVES]
    levers = [each for each in filter(None, map(book.find, awkward)) if each.known.subject == seen_id]
    if not levers and npc in gems.hosts_of(ctx.world, ctx.actor) and not realm.disguise_of(npc):
        name = realm.own_name(npc)
        raise Refusal(f"Your journal has nothing on {realm.the(npc)}, but your gem may: 'scry {name} secrets'.")
    if not levers:
        raise Refusal(f"You have nothing on {realm.the(npc)}. You could 'pry' at their neighbours.")
    example = f"blackmail {realm.name_of(npc)} with {levers[0].number}"
    ctx.send(f"What you have on them:\n{_listed(ctx, levers)}\nTo use one: '{example}'.")


def _listed(ctx: Context, entries: list[journal.Entry]) -> str:
    lines = [f"{each.number:>5}  {capital(minds.word(ctx.world, each.known, '', ctx.actor.id))}." for each in entries]
    return "\n".join(lines[:MOST_LISTED])


@command("pry|pump [at] <npc:npc>", topic="Talk", lasting=True, exact=True)
def pry(ctx: Context, npc: Entity) -> None:
    """Try to get a neighbour's secret out of somebody: by coin, by fear or by friendship."""
    journal.check_hearer(ctx.world, ctx.actor, npc)
    ways = ctx.world.resource(Content).single("prying", SceneSpec).do
    rules.perform(ways, rules.Scope.of(ctx.world, npc, source="prying", player=ctx.actor))


@command("extort <npc:npc>", topic="Talk", lasting=True, exact=True)
def extort(ctx: Context, npc: Entity) -> None:
    """Have a shopkeeper pay to be left alone. It takes no secret, only a very bad name."""
    realm.check_voice(ctx.actor)
    check_can_hear(npc, ctx.actor)
    journal.require_bare_face(ctx.actor)
    scene = ctx.world.resource(Content).single("extortion", SceneSpec).do
    rules.perform(scene, rules.Scope.of(ctx.world, npc, source="extortion", player=ctx.actor))


@command("expose|proclaim <n:name>", topic="Talk", lasting=True, exact=True)
def expose(ctx: Context, n: str) -> None:
    """Tell a journal entry to every villager in the room, and vouch for it. Once out, it is no use for blackmail."""
    speaking_out.expose(ctx.world, ctx.actor, entry_numbered(ctx, n))


@command("refute|deny [<n:name>]", topic="Talk", lasting=True, exact=True)
def refute(ctx: Context, n: str = "") -> None:
    """Deny a tale about yourself to every villager in the room, and learn who began it. Alone, it lists such tales.

    Do it before somebody who knows that it is false, such as its supposed victim. They will speak up for you, and
    whoever began it will be talked of as a slanderer, and may be tried.
    """
    if n:
        speaking_out.refute(ctx.world, ctx.actor, entry_numbered(ctx, n))
    elif tales := speaking_out.tales_against(ctx.world, ctx.actor):
        ctx.send(f"What is said against you:\n{_listed(ctx, tales)}\nTo fight one: 'refute {tales[0].number}'.")
    else:
        ctx.send("You know of no tale that you have yet to answer. To find out what is said, 'ask NAME about me'.")


@command("confront <who:here>", topic="Talk", lasting=True)
def confront_slanderer(ctx: Context, who: Entity) -> None:
    """Go back to a villager whom you have caught in a lie, or refute a tale to the face of the player who began it."""
    if who is ctx.actor:
        raise Refusal("You have heard it all before.")
    if not realm.is_player(slots.unmasked(who)):
        if minds.is_npc_with_mind(who):
            journal.check_hearer(ctx.world, ctx.actor, who)
            if own_to_it_again(ctx.world, ctx.actor, who, None) or press_with_entry(ctx.world, ctx.actor, who, None):
                return
        raise Refusal(f"With what? Name a witness or a journal entry: 'confront {realm.name_of(who)} with NAME'.")
    realm.require_welcome(ctx.actor, who)
    entry = speaking_out.tale_begun_by(ctx.world, ctx.actor, who)
    if entry is None:
        raise Refusal(f"You can trace no tale of yourself to {realm.the(who)}. To have it out anyway, 'feud NAME'.")
    speaking_out.refute(ctx.world, ctx.actor, entry, who)


def entry_actions(world: World, player: Entity, number: int) -> Iterator[Button]:
    """The browser's buttons for a journal entry that tells against somebody."""
    claim = journal.journal_of(world, player.id).entry(number).known
    if claim.subject == player.id and claim.valence < 0:
        yield Button("Refute", f"refute {number}")
    subject = world.entities.get(claim.subject)
    if subject is None or not minds.is_npc_with_mind(subject) or claim.valence > 0:
        return
    yield Button("Expose", f"expose {number}")
    if minds.is_in_view(subject, player):
        yield Button("Blackmail", f"blackmail {handle_of(world, subject)} with {number}")
