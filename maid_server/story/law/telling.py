"""Getting the law's words to players."""

from maid_server import realm
from maid_server.engine import TICKS_PER_DAY, Entity, World
from maid_server.engine.text import Tone, capital, paint
from maid_server.story import post
from maid_server.story.law.cases import Case
from maid_server.story.law.specs import law_of
from maid_server.view import Audience, notify


def narrate(world: World, around: Entity, template: str, **parts: Entity | str) -> None:
    """Tell the room that somebody is in. The template is as for `view.sentences`."""
    room_id = realm.room_id_of(around)
    if room_id is not None and room_id in world.resource(realm.Places).players:
        world.resource(Audience).narrate(room_id, template, lasting=True, ambient=False, tone=None, **parts)


def advise(world: World, player: Entity, text: str) -> None:
    """Tell a player what they can do now. Quoted commands become links in the browser."""
    world.resource(Audience).tell(player.id, paint(text, Tone.MAGIC), lasting=True)


def cry(world: World, case: Case, text: str, except_in: str = "", keep: bool = True) -> None:
    """Give news to players within earshot of the court, and to those who have taken the case up, wherever they are."""
    audience = world.resource(Audience)
    text = capital(text)
    for room_id in post.rooms_in_earshot(world, law_of(world).court):
        if room_id != except_in:
            audience.tell_room(room_id, paint(text, Tone.MAGIC), [case.accused_id, *case.followers])
    tell_followers(world, case, text, except_in, keep)


def tell_followers(world: World, case: Case, text: str, except_in: str = "", keep: bool = True) -> None:
    """With `keep`, those who are away read it when they come back."""
    for player in world.existing(case.followers):
        if not (keep or realm.room_id_of(player)):
            continue
        if player.id != case.accused_id and realm.room_id_of(player) != except_in:
            notify(world, player.id, capital(text), Tone.MAGIC)


def post_notice(world: World, case: Case, text: str) -> None:
    """Pin the latest on a case to the first few boards, for two game days."""
    post.announce(world, text, signed="the watch", key=f"case {case.number}", ticks=2 * TICKS_PER_DAY)
