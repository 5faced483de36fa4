"""What rules and schemes can ask and do about an election."""

from collections.abc import Iterable

from pydantic import Field

from maid_server import realm
from maid_server.engine import Refusal
from maid_server.rules import PLAYER, SELF, Condition, Effect, PersonTest, Pick, Scope, ShownEvent, Who
from maid_server.story import talk
from maid_server.story.elections import ballot, view, voters

HEARERS = 12
CROWDED = 3
"""So many villagers on the ballot put off any more."""


class MayStand(Condition):
    may_stand: Who = Field(description="They are not on the ballot, and fewer than three villagers are.")

    def holds(self, scope: Scope) -> bool:
        person = scope.find(self.may_stand)
        if person is None:
            return False
        try:
            ballot.check_may_stand(scope.world, person)
        except Refusal:
            return False
        return sum(1 for each in ballot.candidates(scope.world) if not realm.is_player(each)) < CROWDED


class OnBallot(PersonTest):
    on_ballot: Pick = Field(description="They are standing at the next election, or hold the office. It picks.")

    def candidates(self, scope: Scope) -> Iterable[str]:
        return [each.id for each in ballot.candidates(scope.world)] if ballot.are_held(scope.world) else []


class Contender(PersonTest):
    contender: Pick = Field(description="This player is logged in, and did well in the crier's last poll. It picks.")

    def candidates(self, scope: Scope) -> Iterable[str]:
        contenders = scope.world.existing(scope.world.peek_state(ballot.BallotComponent).contender_ids)
        return [each.id for each in contenders if realm.is_player(each) and realm.room_id_of(each)]


class BeholdenTo(Condition):
    beholden_to: Who = Field(description="This player has done an errand for the owner in this term of office.")

    def holds(self, scope: Scope) -> bool:
        good_turns = scope.world.peek_state(ballot.BallotComponent).good_turns
        return scope.id_of(SELF) in good_turns.get(scope.id_of(self.beholden_to), ())


class Tally(Effect):
    tally: Who = Field(description="Tells this candidate whether the owner now backs them, and how many do.")

    def apply(self, scope: Scope) -> None:
        player = scope.require(self.tally)
        news = f"You do not have the vote of {scope.name(SELF)} yet."
        if won := voters.backers(scope.world, player, [scope.require(SELF)]):
            news = f"You have the vote of {scope.name(SELF)}. {view.running_total(scope.world, player, won)}"
        scope.world.events.emit(ShownEvent(player.id, news))


class GiveWord(Effect):
    give_word: Who = Field(description="This voter promises the player their vote at the next count.")

    def apply(self, scope: Scope) -> None:
        scope.world.state(ballot.BallotComponent).words_given[scope.id_of(self.give_word)] = scope.id_of(PLAYER)


class HastenCount(Effect):
    hasten_count: int = Field(ge=1, le=365, description="The next election is held within so many game days.")

    def apply(self, scope: Scope) -> None:
        if ballot.are_held(scope.world):
            state = scope.world.state(ballot.BallotComponent)
            state.poll_at = min(state.poll_at, ballot.count_in(scope.world, self.hasten_count))
            ballot.pin_the_ballot(scope.world)


class Nominate(Effect):
    nominate: Who = Field(description="Puts them on the ballot. A villager tells those who are there.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        person = scope.find(self.nominate)
        if person is None or not ballot.are_held(world) or person in ballot.candidates(world):
            return
        ballot.stand(world, person)
        room_id = realm.room_id_of(person)
        if room_id is not None and talk.is_free(person):
            talk.say(world, person, "stands_for_office", office=ballot.office_name(world))
            voters.ask_for_votes(world, person, talk.onlookers(world, room_id, HEARERS))
