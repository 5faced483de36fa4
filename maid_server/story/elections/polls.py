"""How the race stands. While a player is in it, the crier asks every voter twice a day, and calls the answers.

A candidate also learns what is held against them, so that a rival's rumour can be seen, traced and answered.
"""

from collections.abc import Iterator
from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, counted, listing, paint
from maid_server.story import journal, plots, talk
from maid_server.story.elections import ballot, voters
from maid_server.view import Audience

POLL_HOURS: Final = (10, 18)
MOST_NAMED: Final = 8
PAUSE_TICKS: Final = 3
CAMPAIGN: Final = ("stand_a_round", "smear_rival", "open_purse", "pay_for_repairs")
"""The schemes by which a villager fights back, in the order in which they are tried."""


def take_a_straw_poll(world: World, roll: list[Entity]) -> Iterator[None]:
    standing = ballot.candidates(world)
    players = list(filter(realm.is_player, standing))
    if not players or len(standing) == 1:
        return
    votes = yield from voters.count_votes(world, roll)
    ranked = sorted(standing, key=lambda each: -votes[each.id])[:MOST_NAMED]
    tally = listing(f"{realm.the_real(each)} {votes[each.id]}" for each in ranked)
    world.state(ballot.BallotComponent).straw_poll = f"Straw poll, {world.clock.stamp(world.clock.tick)}: {tally}."
    world.state(ballot.BallotComponent).leader_id = ranked[0].id
    _fight_back(world, ranked)
    for player in players:
        news = f"The crier has been round asking who is for whom: {tally}."
        news += _what_is_said(world, player, roll)
        world.resource(Audience).tell(player.id, paint(news, Tone.MAGIC))
        yield


def _fight_back(world: World, ranked: list[Entity]) -> None:
    """The best placed villager who can does something about the poll. The schemes say who would."""
    for rival in filter(plots.can_take_part, ranked[1:]):
        for scheme_id in CAMPAIGN:
            if plots.start_scheme(world, rival, scheme_id):
                return


def _held_against(world: World, voter: Entity, candidate: Entity) -> minds.Claim | None:
    """The misdeed that costs a candidate this vote, if the voter would speak of it."""
    belief = voters.weigh(world, voter, candidate).belief
    if belief is None or belief.claim.valence >= 0 or belief.secret:
        return None
    choice = voters.leaning(world, voter)
    if choice is not None and choice.candidate is candidate:
        return None
    return belief.claim


def _what_is_said(world: World, player: Entity, roll: list[Entity]) -> str:
    objectors: dict[str, list[Entity]] = {}
    for voter in roll:
        if voter.world is not None and (claim := _held_against(world, voter, player)):
            objectors.setdefault(minds.word(world, claim, listener=player.id, place=False), []).append(voter)
    if not objectors:
        return ""
    story = max(objectors, key=lambda each: len(objectors[each]))
    return (
        f" Against you, with {counted(len(objectors[story]), 'voter')}, is the story that {story}."
        f" Ask {realm.the_real(objectors[story][0])} about it, and who says so."
    )


def react_to_a_story(world: World, event: journal.ToldEvent) -> None:
    """A voter who has been told something of a candidate says what it means for their vote."""
    if event.true and ballot.are_held(world):
        world.timers.after(PAUSE_TICKS, _say_what_it_means, world, event)


def _say_what_it_means(world: World, event: journal.ToldEvent) -> None:
    voter = world.entities.get(event.hearer_id)
    teller = world.entities.get(event.teller_id)
    claim = world.resource(minds.KnowledgeManager).claims.get(event.claim_id)
    if voter is None or teller is None or claim is None or not voters.has_a_vote(voter):
        return
    standing = ballot.candidates(world)
    candidate = world.entities.get(claim.subject)
    if teller not in standing or candidate not in standing or candidate is voter:
        return
    if not talk.is_free(voter) or realm.room_id_of(voter) != realm.room_id_of(teller):
        return
    if candidate is not None and candidate is not teller and _held_against(world, voter, candidate) is claim:
        name = realm.the_real(candidate)
        talk.say(world, voter, "vote_lost", teller, private=True, name=name, office=ballot.office_name(world))
