"""What lasts of an errand: word of what came of it, and, after a second for the same giver, a friend."""

from collections.abc import Iterator
from typing import Final

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, World
from maid_server.engine.text import Tone, capital, listing
from maid_server.story import elections, plots, talk
from maid_server.story.errands.records import Sequel, edit_record, record_of
from maid_server.view import notify

TURNS_FOR_A_FRIEND: Final = 2
FRIENDSHIP: Final = 70
"""The least friendliness and trust that a friend settles at, which is enough for secrets and favours."""
SEQUEL_AFTER: Final = 12 * TICKS_PER_HOUR
MOST_REMEMBERED: Final = 200
MOST_NAMED: Final = 4


def note_good_turn(world: World, player: Entity, giver: Entity) -> None:
    relationships = world.resource(minds.Relationships)
    tie = relationships.tie(giver.id, player.id)
    if tie.friendliness < 0:
        return
    record = edit_record(player)
    record.helped = [*record.helped, giver.id][-MOST_REMEMBERED:]
    good_turns = world.state(elections.BallotComponent).good_turns
    good_turns[player.id] = sorted({*good_turns.get(player.id, ()), giver.id})
    if record.helped.count(giver.id) == TURNS_FOR_A_FRIEND:
        relationships.set(giver.id, player.id, max(tie.friendliness, FRIENDSHIP), max(tie.trust, FRIENDSHIP))
        talk.say(world, giver, "errand_friendship", player)
        text = f"{realm.the_real(giver)} now counts you a friend, and will trust you with secrets and do you favours."
        notify(world, player.id, capital(text), Tone.GOOD)


def note_sequel(world: World, player: Entity, giver: Entity, text: str) -> None:
    edit_record(player).sequels.append(Sequel(giver.id, world.clock.tick + SEQUEL_AFTER, text))


def tell_sequels(world: World, player: Entity) -> None:
    """Those that are due. A player who is away reads them at login."""
    for sequel in [each for each in record_of(player).sequels if each.due <= world.clock.tick]:
        edit_record(player).sequels.remove(sequel)
        giver = world.entities.get(sequel.giver_id)
        if giver is not None and not plots.is_gone(giver):
            notify(world, player.id, sequel.text, Tone.GOOD)


def _names(world: World, ids: list[str]) -> str:
    """Of those who are still about, the latest first."""
    people = [each for each in world.existing(dict.fromkeys(reversed(ids))) if not plots.is_gone(each)]
    return listing(map(realm.the_real, people), most=MOST_NAMED)


def friends_line(world: World, player: Entity) -> Iterator[str]:
    helped = record_of(player).helped
    if names := _names(world, [each for each in helped if helped.count(each) >= TURNS_FOR_A_FRIEND]):
        yield f"Friends: {names}"


def outlook(world: World, player: Entity) -> Iterator[str]:
    record = record_of(player)
    now = world.clock.tick
    if names := _names(world, [each.giver_id for each in record.sequels if each.due > now]):
        yield f"You have yet to hear what came of your dealings with {names}."
