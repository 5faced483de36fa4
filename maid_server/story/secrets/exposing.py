"""Telling a story to a whole room at once."""

from dataclasses import dataclass
from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, Refusal, World
from maid_server.story import journal, talk
from maid_server.story.secrets.blackmail import spend_secret

MOST_HEARERS: Final = 24
ANGER: Final = 40
PAUSE_TICKS: Final = 12


@dataclass(frozen=True, slots=True)
class Exposure:
    convinced: list[Entity]
    doubtful: list[Entity]


def hearers_of(world: World, player: Entity, entry: journal.Entry) -> list[Entity]:
    """Those who would hear it. Refuses if it cannot be told."""
    realm.check_voice(player)
    room_id = realm.require_awake(player).room_id
    journal.require_bare_face(player)
    if journal.is_old(world, entry):
        raise Refusal("That is old news, and nobody would care.")
    if journal.side_of(entry) <= 0:
        raise Refusal(f"You do not hold that to be true. You could 'believe {entry.number}' first.")
    hearers = talk.onlookers(world, room_id, MOST_HEARERS)
    if all(each.id in entry.known.characters for each in hearers):
        raise Refusal("There is nobody here to tell. Find a crowd.")
    return hearers


def expose(world: World, player: Entity, entry: journal.Entry, hearers: list[Entity]) -> Exposure:
    """Whoever it shames, and is there, turns on the player and has nothing more to fear from it."""
    exposure = Exposure([], [])
    for hearer in hearers:
        told = journal.convey_entry(world, player, hearer, entry)
        if hearer.id in entry.known.characters and hearer.id != entry.known.victim:
            talk.say(world, hearer, "exposed", player)
            world.resource(minds.Relationships).move(hearer.id, player.id, -ANGER, -ANGER)
            spend_secret(hearer, entry.claim)
            continue
        journal.journal_of(world, player.id).note_view(entry.claim, hearer.id, told.after)
        if told.after >= minds.ACCEPTED:
            exposure.convinced.append(hearer)
        else:
            exposure.doubtful.append(hearer)
    return exposure
