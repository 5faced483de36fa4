"""How the race stands. While a player is in it, the crier asks every voter twice a day, and calls the answers.

A candidate also learns what is held against them, so that a rival's rumour can be seen, traced and answered;
what is held against their chief opponent; and who is wavering.
"""

from collections.abc import Iterator
from typing import Final

from maid_server import minds, realm, rules
from maid_server.authoring import Content
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, counted, listing, paint
from maid_server.story import plots
from maid_server.story.elections import ballot, voters
from maid_server.view import Audience

POLL_HOURS: Final = (10, 18)
MOST_NAMED: Final = 8
MOST_HINTS: Final = 3
MOST_QUOTED: Final = 4
CAMPAIGN: Final = ("smear_rival", "stand_a_round", "open_purse")
"""The schemes by which a villager fights back, in the order in which they are tried."""


def take_a_straw_poll(world: World, roll: list[Entity]) -> Iterator[None]:
    standing = ballot.candidates(world)
    players = list(filter(realm.is_player, standing))
    if not players or len(standing) == 1:
        return
    hints = {player.id: spread_word(world, player, roll) for player in players}
    choices = yield from voters.ask_everybody(world, roll)
    votes = voters.count_votes(choices)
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
        if realm.room_id_of(player):
            world.state(ballot.BallotComponent).promised[player.id] = voters.voters_for(player, choices)
        opponent = next(each for each in ranked if each is not player)
        advice = [story for each in (player, opponent) for story in _what_is_said(world, each, player, choices)]
        advice.extend(_who_wavers(world, player, choices))
        advice.extend(hints[player.id][:MOST_HINTS])
        world.state(ballot.BallotComponent).advice[player.id] = " ".join(advice)
        news = " ".join([f"The crier has been round asking who is for whom: {tally}.", *advice])
        world.resource(Audience).tell(player.id, paint(news, Tone.MAGIC))
        yield


def why_it_went_so(world: World, player: Entity, choices: voters.Choices) -> Iterator[str]:
    """Who has changed sides since the player was last told a total. A few give their own reasons."""
    promised = world.peek_state(ballot.BallotComponent).promised.get(player.id, [])
    kept = voters.voters_for(player, choices)
    lost = list(world.existing(each for each in promised if each in choices and each not in kept))
    absent = list(world.existing(each for each in promised if each not in choices))
    gained = list(world.existing(each for each in kept if each not in promised))
    for people, did in ((gained, "came over to you"), (absent, "could not come to vote"), (lost, "left you")):
        if people:
            yield f"Since you last counted, {listing(map(realm.the_real, people), most=MOST_NAMED)} {did}."
    yield from (f'  {realm.the_real(each)}: "{voters.in_words(world, each, player)}"' for each in lost[:MOST_QUOTED])
    yield from _what_is_said(world, player, player, choices)


def spread_word(world: World, player: Entity, roll: list[Entity]) -> list[str]:
    """Tell each block of voters that the player has earned. Returns what would move the others."""
    scope = rules.Scope.of(world, player, source="the crier", player=player)
    hints = []
    for block in world.resource(Content).table("voter_blocks", ballot.BlockSpec).values():
        members = [voter for voter in roll if not voter.tags.isdisjoint(block.tags)]
        news = voters.IS_FEARED if block.afraid else voters.IS_TALKED_OF
        if rules.check(block.conditions, scope):
            voters.ask_for_votes(world, player, members, news)
        elif unmoved := [each for each in members if not voters.was_told(world, each, player, news)]:
            hints.append(f"{block.hint} ({counted(len(unmoved), 'voter')}).")
    return hints


def _what_is_said(world: World, candidate: Entity, player: Entity, choices: voters.Choices) -> Iterator[str]:
    """The story that most of those who are against a candidate would give as their reason."""
    objectors: dict[str, list[Entity]] = {}
    for voter in world.existing(choices):
        choice = choices[voter.id]
        is_against = choice is None or choice.candidate is not candidate
        if is_against and (grievance := voters.weigh(world, voter, candidate).grievance):
            objectors.setdefault(minds.word(world, grievance, listener=player.id, place=False), []).append(voter)
    if not objectors:
        return
    story = max(objectors, key=lambda each: len(objectors[each]))
    voters_lost = counted(len(objectors[story]), "voter")
    first = realm.the_real(objectors[story][0])
    if candidate is not player:
        yield f"It counts against your chief opponent with {voters_lost} that {story}."
    elif len(objectors[story]) == 1:
        yield f"It counts against you with {first} that {story}."
    else:
        yield f"It counts against you with {voters_lost} that {story}; {first} is one."


def _who_wavers(world: World, player: Entity, choices: voters.Choices) -> Iterator[str]:
    """Those whom being asked in person would win."""
    names = []
    for voter in world.existing(choices):
        if voters.was_told(world, voter, player, voters.STANDS_FOR):
            continue
        choice = choices[voter.id]
        to_beat = choice.support if choice else voters.WORTH_A_VOTE
        if 0 < to_beat - voters.weigh(world, voter, player).support < voters.ASKED:
            names.append(realm.the_real(voter))
    if names:
        yield f"Wavering, and worth a 'canvass': {listing(names, most=MOST_NAMED, rest='others')}."
