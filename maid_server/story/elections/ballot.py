"""The `elections` section of content, who is standing, and when the vote is."""

from typing import Final

from pydantic import Field

from maid_server import minds, realm
from maid_server.authoring import Content, Spec
from maid_server.engine import TICKS_PER_DAY, Component, Entity, Refusal, World
from maid_server.engine.text import listing
from maid_server.rules import Condition, Effect, Scripted
from maid_server.story import law, plots, post

MOST_CANDIDATES: Final = 40
NAMED_IN_A_NOTICE: Final = 8
DAYS_TO_A_FRESH_COUNT: Final = 2


class ElectionsSpec(Spec):
    place: realm.RoomId | None = Field(default=None, description="Where the result is declared. Unset: no elections.")
    hour: int = Field(default=17, ge=0, le=23, description="When.")
    days: int = Field(default=7, ge=1, le=365, description="The game days in a term.")
    stipend: int = Field(default=40, ge=0, le=1_000_000, description="The coin that a winner is paid.")


class CanvassingSpec(Scripted):
    """`self` is a voter whom asking did not win, and `rival` is whom they back, or else the first on the ballot."""

    binds = ("rival",)
    do: tuple[Effect, ...] = Field(default=(), description="What is done when a candidate canvasses them by name.")


class BlockSpec(Scripted):
    """Voters who warm together to a player on the ballot, when the crier brings them word."""

    block_id: str = Field(description="Its id.")
    tags: tuple[str, ...] = Field(description="A voter with any of these belongs to it.")
    conditions: tuple[Condition, ...] = Field(alias="if", description="What must hold of the player.")
    afraid: bool = Field(default=False, description="They are cowed, so the player's misdeeds do not put them off.")
    hint: str = Field(description="What the poll says until it does.")


def elections_spec(world: World) -> ElectionsSpec:
    return world.resource(Content).single("elections", ElectionsSpec)


class BallotComponent(Component):
    """The world's own."""

    poll_at: int = 0
    candidate_ids: list[str] = []
    """The challengers. Whoever holds the office, or sits as magistrate, stands without asking."""
    stood_down_ids: list[str] = []
    """Those who have withdrawn in another's favour."""
    established_id: str = ""
    """The villager who was magistrate when the term began."""
    result: str = ""
    """Of the last election, as it was declared."""
    straw_poll: str = ""
    """The latest for this election, in words."""
    advice: dict[str, str] = {}
    """By player, what else the crier learnt that bears on their chances."""
    promised: dict[str, list[str]] = {}
    """By player, who was for them when they were last told a total."""
    words_given: dict[str, str] = {}
    """By voter, the candidate to whom they last gave their word."""
    good_turns: dict[str, list[str]] = {}
    """By player, the voters for whom they have done an errand in this term."""
    contender_ids: list[str] = []
    """Those who had half as many votes as its leader, or more, the best first."""
    called: bool = False
    """Whether the crier has gone round."""
    is_fresh_count: bool = False
    """Whether a beaten player has had their second chance in this term."""


def office_name(world: World) -> str:
    return law.law_of(world).office


def office_in_claims(world: World) -> str:
    """The bare name could be taken for somebody's id."""
    return f"the office of {office_name(world)}"


def are_held(world: World) -> bool:
    return elections_spec(world).place is not None and law.has_law(world)


def place_id(world: World) -> str:
    return elections_spec(world).place or realm.start_room_id(world)


def candidates(world: World) -> list[Entity]:
    """The holder first."""
    challengers = world.existing(world.peek_state(BallotComponent).candidate_ids)
    standing = dict.fromkeys([law.office_holder(world), law.magistrate(world), *challengers])
    return [person for person in standing if person is not None and not plots.is_gone(person)]


def check_may_stand(world: World, person: Entity) -> None:
    if not are_held(world):
        raise Refusal("There are no elections here.")
    standing = candidates(world)
    if person in standing:
        raise Refusal("You are on the ballot already. 'canvass' asks for votes.")
    if person.id in world.peek_state(BallotComponent).stood_down_ids:
        raise Refusal("You have stood down for another, and must wait for the next election.")
    if person.has(realm.ConfinedComponent):
        raise Refusal("Nobody may stand while in the hands of the law.")
    if len(standing) >= MOST_CANDIDATES:
        raise Refusal("The ballot is full. There will be room on the next.")


def stand(world: World, person: Entity) -> None:
    """Put somebody on the ballot, and on the notice."""
    check_may_stand(world, person)
    world.state(BallotComponent).candidate_ids.append(person.id)
    pin_the_ballot(world)


def withdraw(world: World, person: Entity) -> None:
    if person.id not in world.peek_state(BallotComponent).candidate_ids:
        raise Refusal("You have not put your name down.")
    world.state(BallotComponent).candidate_ids.remove(person.id)
    pin_the_ballot(world)


def count_in(world: World, days: int) -> int:
    return world.clock.next_at(elections_spec(world).hour) + (days - 1) * TICKS_PER_DAY


def open_a_ballot(world: World) -> None:
    """Only the last result is carried over."""
    poll_at = count_in(world, elections_spec(world).days)
    ballot = world.root.add(BallotComponent(poll_at, result=world.peek_state(BallotComponent).result))
    if magistrate := law.magistrate(world):
        ballot.established_id = magistrate.id
    pin_the_ballot(world)


def call_a_fresh_count(world: World, challengers: list[Entity]) -> None:
    """The campaign goes on, with every promise still standing."""
    state = world.state(BallotComponent)
    state.poll_at = count_in(world, DAYS_TO_A_FRESH_COUNT)
    state.candidate_ids = [each.id for each in challengers]
    state.called, state.is_fresh_count, state.straw_poll = False, True, ""
    pin_the_ballot(world)


def when_and_where(world: World) -> str:
    when = world.clock.stamp(world.peek_state(BallotComponent).poll_at)
    return f"at {minds.name_for(world, place_id(world))} on {when}"


def pin_the_ballot(world: World) -> None:
    office = office_name(world)
    names = [realm.the_real(person) for person in candidates(world)]
    standing = listing(names, most=NAMED_IN_A_NOTICE, rest="others") or "nobody yet"
    text = (
        f"Election of the {office}, {when_and_where(world)}. Standing: {standing}. "
        f"Anybody may 'stand for {office}'; 'election' says more."
    )
    pin(world, text, "ballot")


def pin(world: World, text: str, key: str) -> None:
    post.announce(world, text, key=f"election {key}")
