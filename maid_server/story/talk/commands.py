"""Questioning villagers."""

from itertools import islice

from maid_server import minds, realm
from maid_server.commands.context import Context
from maid_server.commands.slots import CROWD, bodies_here
from maid_server.commands.table import command
from maid_server.engine import Entity
from maid_server.story.talk import Conversations, is_free, wants_an_answer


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


@command("say|shout|yell <words>", topic="Speaking")
def say(ctx: Context, words: str) -> None:
    """Speak to the room. A line that starts with ' does the same. A villager whom you address will answer."""
    if npc := _addressed(ctx, words):
        ctx.world.resource(Conversations).talk(ctx.actor, npc, words)
    else:
        realm.say(ctx.world, ctx.actor, words)


def _addressed(ctx: Context, words: str) -> Entity | None:
    """The NPC named at either end of a greeting or a question; or, with no other player by, the nearest."""
    if not wants_an_answer(words):
        return None
    bodies = list(islice(ctx.world.resource(realm.Places).bodies_in(ctx.room.id), CROWD))
    free = [each for each in bodies if is_free(each)]
    said, company = realm.words_of(words), sum(map(realm.is_player, bodies)) > 1
    named = (each for each in free if not {*said[:1], *said[-1:]}.isdisjoint(realm.words_of(realm.name_of(each))))
    npc = next(named, None if company or not free else free[0])
    return None if npc is None or minds.opinion(ctx.world, npc.id, ctx.actor.id).refuses else npc
