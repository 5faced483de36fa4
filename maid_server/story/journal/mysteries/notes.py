"""A player's notes on people: what they look like, and where they say that they were.

A player is a newcomer and has none of a villager's common knowledge. A trait is noted only when they have looked at
somebody or been told it.
"""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from maid_server import minds, realm
from maid_server.engine import Component, Entity, World

MOST_FACES: Final = 200
MOST_ACCOUNTS: Final = 60
MOST_HUNCHES: Final = 60


class NotesComponent(Component):
    seen: dict[str, tuple[str, ...]] = {}
    """By person, all of their traits when the player last looked."""
    told: dict[str, tuple[str, ...]] = {}
    """By person, those of their traits that the player has been told."""
    accounts: list[minds.Account] = []
    wrong_hunches: list[int] = []
    """The journal entries over which the player has searched somebody on their looks, and found nothing."""


def notes_of(player: Entity) -> NotesComponent:
    """To read only."""
    return player.peek_or_blank(NotesComponent)


def note_face(player: Entity, person: Entity) -> None:
    if person is player or not realm.appearance(player, person).recognised:
        return
    traits = tuple(realm.seen_traits(person, player))
    if traits and notes_of(player).seen.get(person.id) != traits:
        _file(player.get_or_add(NotesComponent).seen, person.id, traits)


def note_wrong_hunches(player: Entity, entry_numbers: list[int]) -> None:
    if entry_numbers:
        notes = player.get_or_add(NotesComponent)
        notes.wrong_hunches = [*notes.wrong_hunches, *entry_numbers][-MOST_HUNCHES:]


class NoteTaker:
    """Writes down what villagers tell a player."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._players = world.having(realm.PLAYER)
        world.events.subscribe(minds.AccountGivenEvent, self._on_account)
        world.events.subscribe(minds.DescribedEvent, self._on_described)

    def _on_account(self, event: minds.AccountGivenEvent) -> None:
        player = self._players.get(event.asker_id)
        if player is None:
            return
        npc = self._world.entities[event.npc_id]
        note_face(player, npc)
        said = minds.account(self._world, npc, event.first, event.last)
        if not event.with_company:
            said = replace(said, stops=tuple(_seeing_only(stop, event.witness_of) for stop in said.stops))
        notes = player.get_or_add(NotesComponent)
        if said not in notes.accounts:
            notes.accounts = [*notes.accounts, said][-MOST_ACCOUNTS:]

    def _on_described(self, event: minds.DescribedEvent) -> None:
        player = self._players.get(event.asker_id)
        if player is None:
            return
        told = player.get_or_add(NotesComponent).told
        for person_id in event.person_ids:
            _file(told, person_id, (*told.get(person_id, ()), *event.traits))


def _seeing_only(stop: minds.Stop, person_id: str) -> minds.Stop:
    return replace(stop, saw=tuple(each for each in stop.saw if each.who == person_id))


def _file(faces: dict[str, tuple[str, ...]], person_id: str, traits: Iterable[str]) -> None:
    faces.pop(person_id, None)
    faces[person_id] = tuple(dict.fromkeys(traits))
    if len(faces) > MOST_FACES:
        del faces[next(iter(faces))]
