"""The players who are connected, and getting text to them.

One player's words reach another only through `convey`, which obeys `@mute` and `ignore`, and keeps the words for
`history` and `report`. Inside `with audience.speech_of(player)`, all that `tell`, `tell_room` and `narrate` send goes
that way.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager

from maid_server import realm
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, paint, unpaint
from maid_server.realm import is_awake, name_of, own_name, reaches
from maid_server.view.screen import PreferencesComponent, Screen
from maid_server.view.sentences import sentence
from maid_server.view.transcripts import Heard, Transcripts

BY_OWN_NAME = ("tell", "chat")
"""The channels that reach beyond the room, on which no disguise is seen."""


class Audience:
    def __init__(self, world: World) -> None:
        self.screens: dict[str, Screen] = {}
        """By player id."""
        self.look_notes: list[Callable[[Entity, Entity], Iterable[str]]] = []
        """Each gives further lines for a viewer who looks at a room, body or item."""
        self.score_notes: list[Callable[[Entity], Iterable[str]]] = []
        self.welcome_notes: list[Callable[[Entity, bool], Iterable[str]]] = []
        """Each gives lines for a player who has just logged in, and is told whether they are new."""
        self.outlook_notes: list[Callable[[Entity], Iterable[str]]] = []
        """Each gives a line for something that a player has yet to do or find out, as they leave and as they return."""
        self.doer: Entity | None = None
        """The player whose command is running. Bystanders who ignore them are not told what it does."""
        self.doer_is_bound_for: tuple[str, ...] = ()
        """The room or the people that they are walking to. Rooms on the way are only named."""
        self.transcripts = Transcripts(world)
        self._world = world
        self._places = world.resource(realm.Places)
        self._speech: tuple[Entity, str] | None = None

    def attach(self, player: Entity, screen: Screen) -> None:
        self.screens[player.id] = screen
        self.transcripts.open(player.id)
        preferences(player).apply(screen)

    def detach(self, player: Entity) -> None:
        self.screens.pop(player.id, None)
        self.transcripts.close(player.id)

    def prompt(self, player: Entity) -> str:
        """Always of one shape, which is how a client's mapper tells it from a room's name."""
        health = player.peek(realm.HealthComponent)
        return f"{health.current}/{health.maximum} hp > "

    def tell(self, entity_id: str, text: str, lasting: bool = False) -> None:
        """Send text to one player, if connected. Text that confirms a `lasting` change waits for its commit."""
        if screen := self.screens.get(entity_id):
            if lasting:
                screen.hold()
            self.show(entity_id, screen, text)

    def show(self, player_id: str, screen: Screen, text: str) -> None:
        """Put text on a player's screen, and in their transcript."""
        if self._speech is not None:
            speaker, channel = self._speech
            if channel or speaker.id != player_id:
                self.convey(speaker, self._world.entities[player_id], text, channel)
                return
        screen.send(text)
        if transcript := self.transcripts.by_player.get(player_id):
            transcript.seen.append(text)

    def convey(self, speaker: Entity, hearer: Entity, text: str, channel: str = "") -> bool:
        """Show a player what somebody said or wrote, and say whether it got there. Clients sort it by `channel`."""
        screen = self.screens.get(hearer.id)
        if screen is None or not reaches(speaker, hearer):
            return False
        screen.send(text)
        seen_as = name_of(speaker, hearer)
        if channel in BY_OWN_NAME:
            seen_as = own_name(speaker)
        if channel:
            screen.gmcp("Comm.Channel.Text", {"channel": channel, "talker": seen_as, "text": unpaint(text)})
        transcript = self.transcripts.by_player[hearer.id]
        transcript.seen.append(text)
        transcript.heard.append(Heard(self._world.clock.tick, speaker.id, seen_as, text))
        return True

    @contextmanager
    def speech_of(self, speaker: Entity, channel: str = "") -> Iterator[None]:
        """Treat what is sent meanwhile as this one's words. With no `channel`, their own replies are left alone."""
        outer = self._speech
        self._speech = (speaker, channel)
        try:
            yield
        finally:
            self._speech = outer

    def tell_room(self, room_id: str, text: str, skip: Collection[str] = (), *, ambient: bool = False) -> None:
        """Send text to the waking players in a room."""
        for player in self._places.players_in(room_id):
            screen = self.screens.get(player.id)
            heeds = not ambient or player.peek(realm.PlayerComponent).ambient
            if screen and heeds and player.id not in skip and is_awake(player) and not self._ignores_doer(player):
                self.show(player.id, screen, text)

    def _ignores_doer(self, player: Entity) -> bool:
        """Only as the doer now appears. Otherwise ignoring one name after another would unmask a silent figure."""
        ignoring = player.try_peek(realm.IgnoringComponent)
        if ignoring is None or self.doer is None:
            return False
        return realm.Ignored(self.doer.id, name_of(self.doer, player)) in ignoring.ignored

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
            text = sentence(template, player, parts, room_id)
            self.tell(player.id, paint(text, tone) if tone else text, lasting)
        if not cast.keys() >= self._places.players.get(room_id, cast).keys():
            self.tell_room(room_id, sentence(template, None, parts, room_id), cast, ambient=ambient)


def preferences(player: Entity) -> PreferencesComponent:
    """To read only."""
    return player.peek_or_blank(PreferencesComponent)
