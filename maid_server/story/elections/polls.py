"""How the race stands. While a player is in it, the crier asks every voter twice a day, and calls the answers.

A candidate also learns what is held against them, so that a rival's rumour can be seen, traced and answered.
"""

from collections.abc import Iterator
from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, counted, listing, paint
from maid_server.story import plots
from maid_server.story.elections import ballot, voters
from maid_server.view import Audience

POLL_HOURS: Final = (10, 18)
MOST_NAMED: Final = 8
CAMPAIGN: Final = ("smear_rival", "stand_a_round", "open_purse")
"""The schemes by which a villager fights back, in the order in which they are tried."""


def take_a_straw_poll(world: World, roll: list[Entity]) -> Iterator[None]:
    standing = ballot.candidates(world)
    players = list(filter(realm.is_player, standing))
    if not players or len(standing) == 1:
        return
    votes = yield from voters.count_votes(world, roll)
    ranked = sorted(standing, key=lambda each: -votes[each.id])[:MOST_NAMED]
    tally = listing(f"{realm.the_real(each)} {votes[each.id]}" for each in ranked)
    state = world.state(ballot.BallotComponent)
    state.straw_poll = f"Straw poll, {world.clock.stamp(world.clock.tick)}: {tally}."
    state.contender_ids = [each.id for each in ranked if 2 * votes[each.id] >= votes[ranked[0].id]]
    if rival := next(filter(plots.can_take_part, ranked), None):
        for scheme_id in CAMPAIGN:
            if plots.start_scheme(world, rival, scheme_id):
                break
    for player in players:
        news = f"The crier has been round asking who is for whom: {tally}.{_what_is_said(world, player, roll)}"
        world.resource(Audience).tell(player.id, paint(news, Tone.MAGIC))
        yield


def _what_is_said(world: World, player: Entity, roll: list[Entity]) -> str:
    """The story that most of those who are against a player would give as their reason."""
    objectors: dict[str, list[Entity]] = {}
    for voter in world.existing(each.id for each in roll):
        grievance = voters.weigh(world, voter, player).grievance
        if grievance is None:
            continue
        choice = voters.leaning(world, voter)
        if choice is None or choice.candidate is not player:
            objectors.setdefault(minds.word(world, grievance, listener=player.id, place=False), []).append(voter)
    if not objectors:
        return ""
    story = max(objectors, key=lambda each: len(objectors[each]))
    first = realm.the_real(objectors[story][0])
    return f" It counts against you with {counted(len(objectors[story]), 'voter')} that {story}. Ask {first}."
