"""Questioning villagers."""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.slots import bodies_here
from maid_server.commands.table import command
from maid_server.engine import Entity
from maid_server.story.talk import Conversations, is_free


@command("talk|speak [to|with] <npc:npc> [<words>]", topic="Talk")
def talk(ctx: Context, npc: Entity, words: str = "") -> None:
    """Greet someone, or say something to them in your own words.

    They understand manners, and questions about people, places, work, wares and news:
    'talk smith where can I get a meal?', 'talk smith who stole the lantern?'.
    To make them believe something, use 'tell'.
    """
    ctx.world.resource(Conversations).talk(ctx.actor, npc, words)


@command("greet|hello|hi|hey [<npc:npc>]", topic="Talk", exact=True)
def greet(ctx: Context, npc: Entity | None = None) -> None:
    """Say hello to someone, or to whoever is nearest."""
    if npc := npc or next(filter(is_free, bodies_here(ctx)), None):
        talk.function(ctx, npc)
    else:
        realm.say(ctx.world, ctx.actor, "Hello.")


@command("ask <npc:npc>", "ask <npc:npc> [about] <topic>", topic="Talk")
def ask(ctx: Context, npc: Entity, topic: str = "news") -> None:
    """Quietly ask what someone knows of a person, place or thing, or about 'news', 'work', 'wares' or 'me'.

    They say how sure they are and who told them, and what they say goes in your journal. Ask again to hear
    more. People who distrust you say little, and secrets are for those whom they trust well.
    """
    ctx.world.resource(Conversations).ask(ctx.actor, npc, topic)
