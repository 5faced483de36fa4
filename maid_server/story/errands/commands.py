"""Hearing of errands, and taking them on."""

from maid_server import realm
from maid_server.commands import Context, bodies_here, command
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import capital
from maid_server.story import talk
from maid_server.story.errands import opening, view
from maid_server.story.errands.meetings import Meetings
from maid_server.story.errands.offers import Offer, Offers
from maid_server.story.quests import offers_to


@command("errands|errand|jobs [<npc:npc>]", topic="Renown", exact=True)
def errands(ctx: Context, npc: Entity | None = None) -> None:
    """List what you have in hand, and who is said to want help. With a name, ask somebody what they want.

    Villagers ask for help when you 'talk' to them. They pay once they believe that it is done, so a lie or a gem will
    serve. But they speak well of you only when more than your word bears it out, and a lie can be found out.
    """
    if npc is None:
        opening.see_to_a_mystery(ctx.world, ctx.actor)
        ctx.send(view.errands_text(ctx.world, ctx.actor))
        return
    talk.check_willing(ctx.world, npc, ctx.actor)
    meetings = ctx.world.resource(Meetings)
    if not meetings.do_business(ctx.actor, npc) and not meetings.plead(ctx.actor, npc):
        raise Refusal(capital(f"{realm.the(npc)} has nothing to ask of you just now."))


def take_errand(ctx: Context, which: str) -> bool:
    """The part of `accept` that is for errands. Says whether one was meant."""
    offer = _offer_meant(ctx, which)
    if offer is not None:
        ctx.world.resource(Offers).take(ctx.actor, offer)
        opening.dismiss_caller(ctx.world, offer.giver)
    return offer is not None


def _offer_meant(ctx: Context, which: str) -> Offer | None:
    """An errand is taken only once it has been asked, or by its giver's name."""
    meetings = ctx.world.resource(Meetings)
    if not which:
        return meetings.offer_just_made(ctx.actor)
    bounty_givers = {bounty.giver_id for bounty in offers_to(ctx.world, ctx.actor)}
    for npc in realm.matching(which, list(bodies_here(ctx, which))):
        if npc.id not in bounty_givers and (offer := meetings.offer_in_person(ctx.actor, npc)):
            return offer
    offer = meetings.offer_just_made(ctx.actor)
    if offer and offer.giver.id not in bounty_givers and realm.matching(which, [offer.giver]):
        return offer
    return None
