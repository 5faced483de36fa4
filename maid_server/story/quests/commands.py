"""Listing, taking and giving up quests."""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.table import command
from maid_server.engine import Refusal
from maid_server.engine.text import listing
from maid_server.story import quests
from maid_server.story.quests import Quest
from maid_server.story.quests.view import giver_line, quests_text


@command("quests|quest", topic="Renown")
def show_quests(ctx: Context) -> None:
    """List your quests and those on offer, with the way to go for each.

    Someone who comes to believe in a pattern of attacks will pay to have it stopped. Go back to them when it is done:
    they pay once they believe it, and spread your name if they have it from a witness.
    """
    ctx.send(quests_text(ctx.world, ctx.actor))


@command("accept [quest] [<which>]", topic="Renown", lasting=True)
def accept(ctx: Context, which: str = "") -> None:
    """Take a quest from someone who is here. If there are several, give its number or a word of it."""
    world, offers = ctx.world, quests.offers_to(ctx.world, ctx.actor)
    if not offers:
        raise Refusal("There is no quest on offer that you do not already have.")
    here = [quest for quest in offers if realm.room_id_of(world.entities[quest.giver_id]) == ctx.room.id]
    quest = _chosen(ctx, which, offers if which else here or offers, "accept")
    if quest not in here:
        raise Refusal(f"You must take that in person. {giver_line(world, ctx.actor, quest)}")
    quests.accept(world, ctx.actor, quest)


@command("abandon [quest] [<which>]", topic="Renown", lasting=True, exact=True)
def abandon(ctx: Context, which: str = "") -> None:
    """Give up a quest. You can take it again while it is on offer."""
    hunts = {hunt.quest: hunt for hunt in quests.hunts_of(ctx.actor)}
    if not hunts:
        raise Refusal("You have no quest.")
    quest = _chosen(ctx, which, list(hunts), "abandon")
    quests.end_hunt(ctx.actor, hunts[quest])
    ctx.send(f"You give up the quest to {quest.task}.")


def _chosen(ctx: Context, typed: str, among: list[Quest], verb: str) -> Quest:
    words = set(realm.words_of(typed))
    found = [
        quest
        for quest in among
        if typed.lstrip("#") == str(quest.number)
        or (
            not typed.isdigit()
            and words
            <= {*realm.words_of(f"{quest.task} {quest.foe}"), *realm.words_for(ctx.world.entities[quest.giver_id])}
        )
    ]
    if len(found) != 1:
        choices = [f"'{verb} {quest.number}' ({quest.task})" for quest in (found or among)[:5]]
        raise Refusal(f"Which quest? Try {listing(choices, 'or')}.")
    return found[0]
