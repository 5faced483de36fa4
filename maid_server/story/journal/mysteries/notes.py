"""A player's notes on people: what they look like, what they have stated, and what they have been pressed with.

A player is a newcomer and has none of a villager's common knowledge. A trait is noted only when they have looked at
somebody or been told it. A statement is noted as it was given, true or not.
"""

from collections.abc import Iterable
from typing import Final, TypeVar

import msgspec
from msgspec.structs import replace

from maid_server import minds, realm
from maid_server.engine import Component, Entity, World

Span = TypeVar("Span", minds.Stop, minds.Sighting)

MOST_FACES: Final = 200
MOST_STATEMENTS: Final = 100
MOST_GROUNDS: Final = 60


class Statement(msgspec.Struct, gc=False, frozen=True, array_like=True):
    """Where somebody says that they were in a span of time, and whom they saw."""

    speaker_id: str
    first: int
    last: int
    stops: tuple[minds.Stop, ...]
    saw: tuple[minds.Sighting, ...]


class Ground(msgspec.Struct, gc=False, frozen=True, array_like=True):
    """Something that a liar was pressed with, and could not answer."""

    liar_id: str
    mystery_id: int
    source_id: str
    """The witness; or the victim, for a motive."""


class NotesComponent(Component):
    seen: dict[str, tuple[str, ...]] = {}
    """By person, all of their traits when the player last looked."""
    told: dict[str, tuple[str, ...]] = {}
    """By person, those of their traits that the player has been told."""
    statements: list[Statement] = []
    grounds: list[Ground] = []
    offended_until: dict[str, int] = {}
    """By person, until when they will not be pressed again."""
    pursued: int = 0
    """The journal entry of the crime that the player last looked into."""


def notes_of(player: Entity) -> NotesComponent:
    """To read only."""
    return player.peek_or_blank(NotesComponent)


def note_face(player: Entity, person: Entity) -> None:
    if person is player or not realm.appearance(player, person).recognised:
        return
    traits = tuple(realm.seen_traits(person, player))
    if traits and notes_of(player).seen.get(person.id) != traits:
        _file(player.get_or_add(NotesComponent).seen, person.id, traits)


def on_look(player: Entity, seen: Entity) -> list[str]:
    """Note the face of whoever is looked at. It adds no line to the description."""
    if seen.has(realm.PositionComponent):
        note_face(player, seen)
    return []


def note_ground(player: Entity, ground: Ground) -> None:
    notes = player.get_or_add(NotesComponent)
    notes.grounds = list(dict.fromkeys([*notes.grounds, ground]))[-MOST_GROUNDS:]


def statement_from(said: minds.Account, saw: Iterable[minds.Sighting]) -> Statement:
    stops = _joined(replace(stop, saw=()) for stop in said.stops)
    return Statement(said.speaker_id, said.first, said.last, stops, _joined(dict.fromkeys(saw)))


def _joined(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Make one of any two that differ only in that the second begins as the first ends."""
    joined: list[Span] = []
    for span in spans:
        for index, earlier in enumerate(joined):
            if replace(span, since=earlier.since, until=span.since) == earlier:
                joined[index] = replace(earlier, until=span.until)
                break
        else:
            joined.append(span)
    return tuple(joined)


def note_statement(world: World, player: Entity, statement: Statement) -> None:
    """It takes the place of a different story that the speaker told of the same time."""

    def is_replaced(earlier: Statement) -> bool:
        is_of_that_time = (earlier.first, earlier.last) == (statement.first, statement.last)
        is_other_story = earlier.speaker_id == statement.speaker_id and earlier.stops != statement.stops
        return earlier == statement or (is_of_that_time and is_other_story)

    note_face(player, world.entities[statement.speaker_id])
    notes = player.get_or_add(NotesComponent)
    kept = [each for each in notes.statements if not is_replaced(each)]
    notes.statements = [*kept, statement][-MOST_STATEMENTS:]


def on_account_given(world: World, event: minds.AccountGivenEvent) -> None:
    """Note the answer to a question that a player put in their own words."""
    player = world.entities[event.asker_id]
    if not realm.is_player(player):
        return
    npc = world.entities[event.npc_id]
    said = minds.account(world, npc, event.first, event.last)
    saw = [each for each in minds.sightings(world, npc, said.first, said.last) if each.who in event.witness_of]
    if event.with_company:
        saw += [each for stop in said.stops for each in stop.saw]
    note_statement(world, player, statement_from(said, saw))


def on_described(world: World, event: minds.DescribedEvent) -> None:
    player = world.entities[event.asker_id]
    if realm.is_player(player):
        told = player.get_or_add(NotesComponent).told
        for person_id in event.person_ids:
            _file(told, person_id, (*told.get(person_id, ()), *event.traits))


def _file(faces: dict[str, tuple[str, ...]], person_id: str, traits: Iterable[str]) -> None:
    faces.pop(person_id, None)
    faces[person_id] = tuple(dict.fromkeys(traits))
    if len(faces) > MOST_FACES:
        del faces[next(iter(faces))]
