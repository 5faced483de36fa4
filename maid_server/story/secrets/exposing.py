"""Telling a story to a whole room at once."""

from collections.abc import Iterator
from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import Tone, capital, listing, paint
from maid_server.story import journal, talk
from maid_server.story.secrets.blackmail import spend_secret

MOST_HEARERS: Final = 24
MOST_NAMED: Final = 6
ANGER: Final = 40
PAUSE_TICKS: Final = 12


def _hearers_of(world: World, player: Entity, entry: journal.Entry) -> list[Entity]:
    """Those who would hear it. Refuses if it cannot be told."""
    realm.check_voice(player)
    room_id = realm.require_awake(player).room_id
    journal.require_bare_face(player)
    if journal.is_old(world, entry):
        raise Refusal("That is old news, and nobody would care.")
    if journal.side_of(entry) <= 0:
        raise Refusal(f"You do not hold that to be true. You could 'believe {entry.number}' first.")
    if entry.known.subject == player.id and entry.known.valence > 0:
        raise Refusal("Nobody heeds a boast that is shouted at a room. Let somebody else be the one to say it.")
    hearers = talk.onlookers(world, room_id, MOST_HEARERS)
    if all(each.id in entry.known.characters for each in hearers):
        raise Refusal("There is nobody here to tell. Find a crowd.")
    return hearers


def expose(world: World, player: Entity, entry: journal.Entry) -> Iterator[str]:
    """Tell it, and give how it was taken. Whoever it shames turns on the player, and has no more to fear from it."""
    hearers = _hearers_of(world, player, entry)
    realm.exert(world, player, PAUSE_TICKS)
    realm.say(world, player, f"Listen, all of you! {capital(minds.word(world, entry.known, player.id))}!")
    book = journal.journal_of(world, player.id)
    book.set_stand(entry, minds.Stance.ACCEPTED)  # or a true story at second hand would convince less than a lie
    convinced = []
    doubtful = []
    for hearer in hearers:
        told = journal.convey_entry(world, player, hearer, entry)
        if hearer.id in entry.known.characters and hearer.id != entry.known.victim:
            talk.say(world, hearer, "exposed", player)
            world.resource(minds.Relationships).move(hearer.id, player.id, -ANGER, -ANGER)
            spend_secret(hearer, entry.claim)
            continue
        book.note_view(entry.claim, hearer.id, told.after)
        if told.after >= minds.ACCEPTED:
            convinced.append(realm.the(hearer))
        else:
            doubtful.append(realm.the(hearer))
    if convinced:
        yield paint(f"It is believed by {listing(convinced, most=MOST_NAMED)}.", Tone.GOOD)
    if doubtful:
        yield f"It is doubted by {listing(doubtful, most=MOST_NAMED)}."
