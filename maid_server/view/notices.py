"""News for one player, kept until their next login if they are away."""

from collections.abc import Iterator

from maid_server.engine import Component, Entity, World
from maid_server.engine.text import Tone, paint
from maid_server.view.audience import Audience

MOST_KEPT = 10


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


def _missed(player: Entity, new: bool) -> Iterator[str]:
    if kept := player.try_peek(NoticesComponent):
        player.remove(NoticesComponent)
        yield "While you were away:"
        yield from (f"- {line}" for line in kept.lines)


def install(world: World) -> None:
    world.register_component(NoticesComponent, "notices")
    world.resource(Audience).welcome_notes.append(_missed)
