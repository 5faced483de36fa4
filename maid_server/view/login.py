"""What a player sees on logging in and out."""

from maid_server import realm
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, paint
from maid_server.view.audience import Audience
from maid_server.view.gmcp import GmcpSystem
from maid_server.view.narration.travel import show_room


def welcome(world: World, player: Entity, new: bool) -> None:
    audience = world.resource(Audience)
    name = realm.own_name(player)
    greeting = f"Welcome to {realm.world_spec(world).name}, {name}. Type 'help' at any time."
    if new:
        audience.tell(player.id, f"{greeting}\n")
    else:
        audience.tell(player.id, f"Welcome back, {name}.\n")
    world.resource(GmcpSystem).send_vitals(player)
    show_room(world, player)
    if lines := [line for notes in audience.welcome_notes for line in notes(player, new)]:
        audience.tell(player.id, "\n" + "\n".join(lines))
    if not new:
        show_outlook(world, player)


def show_outlook(world: World, player: Entity) -> None:
    audience = world.resource(Audience)
    if lines := [f" - {line}" for notes in audience.outlook_notes for line in notes(player)]:
        audience.tell(player.id, "\n".join([paint("Ahead of you:", Tone.TITLE), *lines]))
