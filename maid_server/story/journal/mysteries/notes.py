"""A player's notes on people: what they look like, where they say that they were, and who saw them where.

A player is a newcomer and has none of a villager's common knowledge. A trait is noted only when they have looked at
somebody or been told it.
"""

from collections.abc import Iterable
from typing import Final

import msgspec
from msgspec.structs import replace

from maid_server import minds, realm
from maid_server.engine import Component, Entity, World

MOST_FACES: Final = 200
MOST_ACCOUNTS: Final = 60
MOST_SIGHTINGS: Final = 400
MOST_HUNCHES: Final = 60


class Witnessed(msgspec.Struct, gc=False, frozen=True, array_like=True):
    witness_id: str
    sighting: minds.Sighting


class NotesComponent(Component):
    seen: dict[str, tuple[str, ...]] = {}
    """By person, all of their traits when the player last looked."""
    told: dict[str, tuple[str, ...]] = {}
    """By person, those of their traits that the player has been told."""
    accounts: list[minds.Account] = []
    """Where people say that they were. Whom they saw is kept in `sightings`."""
    sightings: list[Witnessed] = []
    wrong_hunches: list[int] = []
    """The journal entries over which the player has searched somebody on their looks, and found nothing."""
    bluffs: dict[str, int] = {}
    """By person, the claim that they last tried to lay at another's door."""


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


def note_bluff(player: Entity, liar: Entity, mystery: minds.Claim) -> bool:
    """False if they have tried that already."""
    if notes_of(player).bluffs.get(liar.id) == mystery.id:
        return False
    player.get_or_add(NotesComponent).bluffs[liar.id] = mystery.id
    return True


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
        seen = []
        if event.with_company:
            seen += [each for stop in said.stops for each in stop.saw]
        if event.witness_of:
            on_the_way_too = minds.sightings(self._world, npc, said.first, said.last)
            seen += [each for each in on_the_way_too if each.who in event.witness_of]
        said = replace(said, stops=tuple(replace(stop, saw=()) for stop in said.stops))
        witnessed = [Witnessed(npc.id, each) for each in seen]
        notes = player.get_or_add(NotesComponent)
        for earlier in notes.accounts:
            self._cross_check(player, earlier, witnessed)
        self._cross_check(player, said, notes.sightings)
        self._recall_absences(player, said)
        notes.accounts = [*(each for each in notes.accounts if each != said), said][-MOST_ACCOUNTS:]
        notes.sightings = list(dict.fromkeys([*notes.sightings, *witnessed]))[-MOST_SIGHTINGS:]

    def _cross_check(self, player: Entity, said: minds.Account, witnessed: list[Witnessed]) -> None:
        """Whoever saw the speaker in one place gives the lie to their having been in another."""
        for each in witnessed:
            if each.sighting.who == said.speaker_id and contradicts(each.sighting, said.stops):
                self._note_denial(player, each.witness_id, said)

    def _recall_absences(self, player: Entity, said: minds.Account) -> None:
        """Somebody who has told of being in the place that an alibi names need not be asked a second time."""
        alibi = minds.alibi_in(self._world, said)
        if alibi is None:
            return
        knowledge = self._world.resource(minds.KnowledgeManager)
        for earlier in notes_of(player).accounts:
            was_there = any(stop.room_id == alibi.place for stop in earlier.stops)
            is_another = earlier.speaker_id != said.speaker_id and earlier.speaker_id in self._world.entities
            if not (was_there and is_another and earlier.first < said.last and earlier.last > said.first):
                continue
            if knowledge.first_hand.on_whereabouts(knowledge.mind(earlier.speaker_id), alibi) < 0:
                self._note_denial(player, earlier.speaker_id, said)

    def _note_denial(self, player: Entity, witness_id: str, said: minds.Account) -> None:
        witness = self._world.entities.get(witness_id)
        alibi = minds.alibi_in(self._world, said)
        if witness and alibi:
            minds.assert_to(self._world, witness, player, alibi, -1.0)

    def _on_described(self, event: minds.DescribedEvent) -> None:
        player = self._players.get(event.asker_id)
        if player is None:
            return
        told = player.get_or_add(NotesComponent).told
        for person_id in event.person_ids:
            _file(told, person_id, (*told.get(person_id, ()), *event.traits))


def contradicts(sighting: minds.Sighting, stops: Iterable[minds.Stop]) -> bool:
    elsewhere = (stop for stop in stops if stop.room_id != sighting.room_id)
    return any(stop.since < sighting.until and sighting.since < stop.until for stop in elsewhere)


def _file(faces: dict[str, tuple[str, ...]], person_id: str, traits: Iterable[str]) -> None:
    faces.pop(person_id, None)
    faces[person_id] = tuple(dict.fromkeys(traits))
    if len(faces) > MOST_FACES:
        del faces[next(iter(faces))]
