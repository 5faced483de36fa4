"""What a player sees on logging in and out, and the news that is kept for them while they are away."""

from maid_server import realm
from maid_server.engine import Component, Entity, World
from maid_server.engine.text import Tone, paint
from maid_server.view.audience import Audience
from maid_server.view.gmcp import GmcpSystem
from maid_server.view.narration.travel import show_room

MOST_KEPT = 10


def welcome(world: World, player: Entity, new: bool) -> None:
    audience = world.resource(Audience)
    name = realm.own_name(player)
    if new:
        audience.tell(player.id, f"Welcome to {realm.world_spec(world).name}, {name}. Type 'help' at any time.\n")
    else:
        audience.tell(player.id, f"Welcome back, {name}.\n")
    world.resource(GmcpSystem).send_vitals(player)
    show_room(world, player)
    if lines := [line for notes in audience.welcome_notes for line in notes(player, new)]:
        audience.tell(player.id, "\n" + "\n".join(lines))
    if not new:
        show_outlook(world, player)
    _show_missed_notices(audience, player)


def show_outlook(world: World, player: Entity) -> None:
    audience = world.resource(Audience)
    if lines := [f" - {line}" for notes in audience.outlook_notes for line in notes(player)]:
        audience.tell(player.id, "\n".join([paint("Ahead of you:", Tone.TITLE), *lines]))


class NoticesComponent(Component):
    lines: list[str] = []


def notify(world: World, player_id: str, text: str, tone: Tone) -> None:
    """Tell a player of a lasting change, now or when they come back."""
    audience = world.resource(Audience)
    player = world.entities.get(player_id)
    if player_id in audience.screens:
        audience.tell(player_id, paint(text, tone), lasting=True)
    elif player is not None:
        kept = player.peek_or_blank(NoticesComponent)
        player.add(NoticesComponent([*kept.lines, text][-MOST_KEPT:]))


def _show_missed_notices(audience: Audience, player: Entity) -> None:
    """They come last, where the eye is, because they are what a player has come back for."""
    if kept := player.try_peek(NoticesComponent):
        player.remove(NoticesComponent)
        lines = [paint("While you were away:", Tone.TITLE), *(f"- {line}" for line in kept.lines)]
        audience.tell(player.id, "\n" + "\n".join(lines))
