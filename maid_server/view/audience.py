"""The players who are connected, and getting text to them."""

from collections.abc import Callable, Collection, Iterable

from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, paint
from maid_server.realm import HealthComponent, Places, PlayerComponent, is_awake
from maid_server.view.screen import PreferencesComponent, Screen
from maid_server.view.sentences import sentence


class Audience:
    def __init__(self, world: World) -> None:
        self.screens: dict[str, Screen] = {}
        """By player id."""
        self.look_notes: list[Callable[[Entity, Entity], Iterable[str]]] = []
        """Each gives further lines for a viewer who looks at a room, body or item."""
        self.score_notes: list[Callable[[Entity], Iterable[str]]] = []
        self.welcome_notes: list[Callable[[Entity, bool], Iterable[str]]] = []
        """Each gives lines for a player who has just logged in, and is told whether they are new."""
        self._places = world.resource(Places)

    def attach(self, player: Entity, screen: Screen) -> None:
        self.screens[player.id] = screen
        preferences(player).apply(screen)

    def detach(self, player: Entity) -> None:
        self.screens.pop(player.id, None)

    def prompt(self, player: Entity) -> str:
        health = player.peek(HealthComponent)
        return "> " if health.current >= health.maximum else f"{health.current}/{health.maximum} hp > "

    def tell(self, entity_id: str, text: str, lasting: bool = False) -> None:
        """Send text to one player, if connected. Text that confirms a `lasting` change waits for its commit."""
        if screen := self.screens.get(entity_id):
            if lasting:
                screen.hold()
            screen.send(text)

    def tell_room(self, room_id: str, text: str, skip: Collection[str] = (), *, ambient: bool = False) -> None:
        """Send text to the waking players in a room."""
        for player in self._places.players_in(room_id):
            screen = self.screens.get(player.id)
            heeds = not ambient or player.peek(PlayerComponent).ambient
            if screen and heeds and player.id not in skip and is_awake(player):
                screen.send(text)

    def narrate(
        self,
        room_id: str,
        template: str,
        /,
        *,
        lasting: bool = False,
        ambient: bool = False,
        tone: Tone | None = None,
        **parts: Entity | str,
    ) -> None:
        """Tell a room what happens, with "you" for those who take part (see `sentences`). Only they get the tone."""
        cast = {part.id: part for part in parts.values() if not isinstance(part, str) and part.id in self.screens}
        for player in cast.values():
            text = sentence(template, player, parts)
            self.tell(player.id, paint(text, tone) if tone else text, lasting)
        if not cast.keys() >= self._places.players.get(room_id, cast).keys():
            self.tell_room(room_id, sentence(template, None, parts), cast, ambient=ambient)


_DEFAULTS = PreferencesComponent()


def preferences(player: Entity) -> PreferencesComponent:
    """To read only."""
    return player.try_peek(PreferencesComponent) or _DEFAULTS
