"""Standing for office, asking for votes, and using the office."""

from typing import Final

from maid_server import autonomy, minds, realm, rules
from maid_server.authoring import Content
from maid_server.commands import Context, command
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import Tone, bare, counted, paint
from maid_server.story import law, talk
from maid_server.story.elections import ballot, view, voters
from maid_server.story.law.commands.finding import person_named
from maid_server.view import Audience, notify

HEARERS: Final = 20
REPLIES: Final = 3
FINES: Final = {"low": 0.5, "usual": 1.0, "high": 1.5, "harsh": 2.0}


@command("election|elections|vote", topic="Renown", exact=True)
def election(ctx: Context) -> None:
    """Show when the next election is, who is standing, and how the last one went.

    Each grown villager votes by what they believe of the candidates, true or not. You need not be there on the day.
    """
    _require_elections(ctx)
    ctx.send("\n".join(view.election_lines(ctx.world, ctx.actor)))


@command("stand for <office:name>", topic="Renown")
def stand_for(ctx: Context, office: str) -> None:
    """Put your name on the ballot for the next election. It costs nothing."""
    _require_elections(ctx)
    name = ballot.office_name(ctx.world)
    if bare(office).lower() not in (name.lower(), "office", "election"):
        raise Refusal(f"The only office that is elected is {name}: 'stand for {name}'.")
    realm.require_peace(ctx.actor)
    ballot.stand(ctx.world, ctx.actor)
    ctx.screen.hold()
    ctx.send(f"Your name goes on the ballot for {name}. {view.countdown(ctx.world)}")
    ctx.send(paint(view.HOW_TO_WIN, Tone.FAINT))


@command("withdraw [for] [<name:name>]", topic="Renown", exact=True)
def withdraw(ctx: Context, name: str = "") -> None:
    """Take your name off the ballot. Name another candidate, and your backers are asked to vote for them instead."""
    _require_elections(ctx)
    world = ctx.world
    if name and ctx.actor.id in world.peek_state(ballot.BallotComponent).candidate_ids:
        heir = realm.player_named(world, name) or person_named(ctx, name)
        if heir is ctx.actor or heir not in ballot.candidates(world):
            raise Refusal("You can withdraw only for somebody else who is standing. 'election' lists them.")
        following = "but has no backers to bring"
        if backers := voters.backers(world, ctx.actor, voters.roll(world)):
            voters.ask_for_votes(world, heir, backers, voters.WAS_ENDORSED)
            following = f"and asks {counted(len(backers), 'backer')} to follow"
        news = f"{realm.the_real(ctx.actor)} stands down for {realm.the_real(heir)}, {following}."
        world.state(ballot.BallotComponent).stood_down_ids.append(ctx.actor.id)
        ballot.pin(world, news, "endorsement")
        for player in filter(realm.is_player, (ctx.actor, heir)):
            notify(world, player.id, f"The crier calls: {news}", Tone.MAGIC)
    ballot.withdraw(world, ctx.actor)
    ctx.screen.hold()
    ctx.send("Your name is struck from the ballot.")


@command("canvass|campaign [<npc:npc>]", "make [a] speech", topic="Renown", exact=True)
def canvass(ctx: Context, npc: Entity | None = None) -> None:
    """Ask one villager, or all who are here, whom they will vote for and why. If you are standing, ask for their votes.

    Asking counts for a little, once with each voter. One whom you name, and do not win, can be worked on by foul means.
    """
    _require_elections(ctx)
    world = ctx.world
    room_id = realm.require_peace(ctx.actor).room_id
    if npc is not None:
        talk.check_willing(world, npc, ctx.actor)
        world.resource(autonomy.NavigationSystem).linger(npc)
    hearers = list(filter(voters.has_a_vote, [npc] if npc else talk.onlookers(world, room_id, HEARERS)))
    if not hearers:
        raise Refusal(f"There is no vote to be had from {realm.the(npc) if npc else 'anybody here'}.")
    whom = realm.the(npc) if npc else "those here"
    if ctx.actor not in ballot.candidates(world):
        template = "{a:the} {a:ask} {b} about the election."
    elif realm.seen_id(ctx.actor) != ctx.actor.id:
        raise Refusal("Nobody will vote for a face that they cannot see.")
    else:
        template = "{a:the} {a:ask} {b} for support at the election."
        hearers.sort(key=lambda voter: voters.was_told(world, voter, ctx.actor, voters.STANDS_FOR))
        voters.ask_for_votes(world, ctx.actor, hearers)
    world.resource(Audience).narrate(room_id, template, ambient=True, a=ctx.actor, b=whom)
    for voter in hearers[:REPLIES]:
        talk.speak(world, voter, voters.in_words(world, voter, ctx.actor), ctx.actor, private=True)
    if len(hearers) > REPLIES:
        ctx.send(view.show_of_hands(world, hearers[REPLIES:], ctx.actor))
    standing = ballot.candidates(world)
    if ctx.actor not in standing:
        return
    if voters.backers(world, ctx.actor, hearers):
        ctx.send(view.running_total(world, ctx.actor, hearers))
    elif npc is not None and npc not in standing:
        choice = voters.leaning(world, npc)
        rival = choice.candidate if choice else standing[0]
        ways = world.resource(Content).single("canvassing", ballot.CanvassingSpec).do
        rules.perform(ways, rules.Scope.of(world, npc, source="canvassing", player=ctx.actor, rival=rival))


@command("fines [<level:word>]", topic="Renown", exact=True)
def fines(ctx: Context, level: str = "") -> None:
    """If you hold the office, set all fines: low (half), usual, high (half as much again) or harsh (double)."""
    level = level.lower()
    if level not in FINES:
        raise Refusal("Fines may be set low, usual, high or harsh: 'fines low'.")
    law.set_fines(ctx.world, ctx.actor, FINES[level])
    ballot.pin(ctx.world, f"By order of {realm.the_real(ctx.actor)}, fines are now {level}.", "fines")
    ctx.screen.hold()
    ctx.send(f"Fines are now {level}, and a notice says so.")


@command("pardon <name:name>", topic="Renown", exact=True)
def pardon(ctx: Context, name: str) -> None:
    """If you hold the office, free somebody from a charge or a sentence. You may do so once in a term.

    Their family and friends will remember it at the next election, and so will their victim's.
    """
    world = ctx.world
    prisoners = world.having(realm.ConfinedComponent).values()
    prisoner = next(iter(realm.matching(name, prisoners)), None)
    person = realm.player_named(world, name) or prisoner or person_named(ctx, name)
    cases = [case for case in world.resource(law.Docket).all() if case.accused_id == person.id]
    law.pardon(world, ctx.actor, person)
    for case in sorted(cases, key=lambda each: each.number)[-1:]:
        observation = world.resource(minds.KnowledgeObservationSystem)
        parties = [each.id for each in world.existing([person.id, case.victim_id])]
        observation.observe(ctx.actor.id, "pardoned", person.id, ctx.room.id, case.victim_id, parties)
    ballot.pin(world, f"{realm.the_real(ctx.actor)} has pardoned {realm.the_real(person)}.", "pardon")
    ctx.screen.hold()
    ctx.send(f"You sign a pardon for {realm.the_real(person)}. It is the only one of this term.")


def _require_elections(ctx: Context) -> None:
    if not ballot.are_held(ctx.world):
        raise Refusal("There are no elections here.")
    if not ctx.world.peek_state(ballot.BallotComponent).poll_at:
        ballot.open_a_ballot(ctx.world)
