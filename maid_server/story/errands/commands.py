"""Hearing of errands, and taking them on."""

import re
from typing import Final

from maid_server import minds, realm, rules
from maid_server.commands import CommandTable, Context, bodies_here, command
from maid_server.engine import Entity
from maid_server.story.errands import opening, view
from maid_server.story.errands.meetings import Meetings
from maid_server.story.errands.offers import Offer, Offers
from maid_server.story.quests import offers_to, undertakings_of
from maid_server.story.quests.progress import QuestSystem
from maid_server.story.quests.view import quests_text

_SAYING: Final = r"(?:say |(?:talk|tell) (?:to )?\w+ )?"
_YES: Final = (
    r"y|yes|yeah|yep|aye|ok|okay|sure|all right|alright|of course|gladly"
    r"|i will|i do|i accept|i ?(?:ll|will) (?:do it|help(?: you)?)"
)
_NO: Final = r"no|nope|decline|refuse|not now|no thanks|no thank you|sorry no|i (?:will not|won ?t|cannot|can ?t)"
_WORD: Final = re.compile(r"\w+")
_ANSWER: Final = re.compile(rf"{_SAYING}(?:(?P<yes>(?:yes )?(?:{_YES}))|{_NO})(?: please)?")


@command("errands|errand|quests|quest|q|jobs|tales|tale", topic="Renown", exact=True)
def errands(ctx: Context) -> None:
    """List what you have in hand, your next step in each tale, and who is said to want help.

    Villagers ask for help when you 'talk' to them. They pay once they believe that it is done, so a lie or a gem will
    serve. But they speak well of you only when more than your word bears it out, and a lie can be found out.
    One who believes in a pattern of attacks offers a bounty, which is listed here too.
    """
    for undertaking in undertakings_of(ctx.actor):  # there may have been no tick since they logged in
        ctx.world.resource(QuestSystem).carry_on(ctx.actor, undertaking)
    ctx.send(quests_text(ctx.world, ctx.actor, view.who_wants_help(ctx.world, ctx.actor)))


def take_errand(ctx: Context, which: str) -> bool:
    """The part of `accept` that is for errands. Says whether one was meant."""
    offer = _offer_meant(ctx, which)
    if offer is not None:
        ctx.world.resource(Offers).take(ctx.actor, offer)
        opening.dismiss_caller(ctx.world, offer.giver)
    return offer is not None


def answer_offer(ctx: Context, line: str) -> bool:
    """Take a yes or a no as the answer to whoever is here, and has just asked for help. Says whether it was one."""
    answer = _ANSWER.fullmatch(" ".join(_WORD.findall(line.lower())))
    if answer is None or rules.options_before(ctx.actor):
        return False
    meetings = ctx.world.resource(Meetings)
    offer = meetings.offer_just_made(ctx.actor)
    givers = [ctx.world.entities[bounty.giver_id] for bounty in offers_to(ctx.world, ctx.actor)]
    if offer is not None:
        givers = [offer.giver]
    elif _is_said_in_company(ctx, line):
        return False  # a bounty stands for days, and players must be able to talk beside its giver
    if not any(minds.is_in_view(giver, ctx.actor) and _is_put_to(line, giver) for giver in givers):
        return False
    if answer["yes"]:
        ctx.world.resource(CommandTable).run_one(ctx, "accept")
    elif offer is not None:
        meetings.decline(ctx.actor, offer)
    else:
        ctx.send("The offer stands, should you change your mind.")
    return True


def _is_said_in_company(ctx: Context, line: str) -> bool:
    players = ctx.world.resource(realm.Places).players_in(realm.room_id_of(ctx.actor) or "")
    return line.lower().startswith(("say ", "'", '"')) and len(players) > 1


def _is_put_to(line: str, giver: Entity) -> bool:
    words = realm.words_of(line)
    return not line.lower().startswith(("talk ", "tell ")) or not set(words).isdisjoint(realm.words_for(giver))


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
