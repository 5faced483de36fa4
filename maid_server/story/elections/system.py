"""The course of a term: candidates make speeches, the crier calls, and the result is declared."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from maid_server import autonomy, minds, realm, rules
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Entity, Phase, System, World
from maid_server.engine.text import Tone, capital, counted, listing
from maid_server.story import law, plots, post, talk
from maid_server.story.elections import ballot, polls, view, voters
from maid_server.story.elections.ballot import BallotComponent, elections_spec
from maid_server.view import Audience, notify

ROUND_TICKS: Final = TICKS_PER_HOUR // 4
CALLED_BEFORE: Final = TICKS_PER_HOUR // 2
SPEECHES_BEGIN: Final = 3 * TICKS_PER_DAY
SPEECH_HOURS: Final = (12, 19)
CROWD: Final = 12
DEMAND_A_COUNT: Final = 5
"""So many backers of a player whom a villager has beaten can have a fresh count."""


class Attend(autonomy.Action):
    name = "attend_election"
    pose = "waiting for the count"


class ElectionSystem(System):
    name = "elections"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._places = world.resource(realm.Places)
        self._audience = world.resource(Audience)
        self.events.subscribe(law.OfficeChangedEvent, self._on_office_changed)

    def update(self) -> Iterator[None]:
        clock = self.world.clock
        is_a_round = (clock.tick + clock.epoch) % ROUND_TICKS == 0
        if not (is_a_round or clock.tick == 1) or not ballot.are_held(self.world):
            return
        if not self.world.peek_state(BallotComponent).poll_at:
            ballot.open_a_ballot(self.world)
        self._fill_a_vacancy()
        state = self.world.peek_state(BallotComponent)
        left = state.poll_at - clock.tick
        if left <= 0:
            yield from self._count()
        elif left <= CALLED_BEFORE and not state.called:
            self._call()
        elif clock.hour in polls.POLL_HOURS:
            yield from polls.take_a_straw_poll(self.world, voters.roll(self.world))
        elif left <= SPEECHES_BEGIN and clock.hour in SPEECH_HOURS:
            self._make_speeches()

    # The campaign

    def _make_speeches(self) -> None:
        for candidate in ballot.candidates(self.world):
            room_id = realm.room_id_of(candidate)
            if room_id is None or not talk.is_free(candidate):
                continue
            hearers = [each for each in talk.onlookers(self.world, room_id, CROWD) if each is not candidate]
            if hearers or room_id in self._places.players:
                talk.say(self.world, candidate, "hustings", office=ballot.office_name(self.world))
                voters.ask_for_votes(self.world, candidate, hearers)

    def _call(self) -> None:
        self.world.state(BallotComponent).called = True
        room_id = ballot.place_id(self.world)
        place = minds.name_for(self.world, room_id)
        office = ballot.office_name(self.world)
        call = f"A handbell rings: the votes for {office} will be counted at {place} in half an hour."
        post.cry(self.world, room_id, call)
        idle = (each for each in voters.roll(self.world) if law.could_come_and_watch(self.world, each))
        for npc in dict.fromkeys([*ballot.candidates(self.world), *islice(idle, CROWD)]):
            if law.can_be_sent(self.world, npc):
                reason = "it is election day"
                autonomy.send(self.world, npc, Attend.name, room_id, reason=reason, hours=1, stay_minutes=40)

    # The count

    def _count(self) -> Iterator[None]:
        standing = ballot.candidates(self.world)
        for player in filter(realm.is_player, standing):
            polls.spread_word(self.world, player, voters.roll(self.world))
        choices = yield from voters.ask_everybody(self.world, voters.roll(self.world))
        votes = voters.count_votes(choices)
        ranked = sorted((each for each in standing if each.world), key=lambda each: -votes[each.id])
        challengers = [each for each in ranked[1:] if realm.is_player(each) and votes[each.id] >= DEMAND_A_COUNT]
        if self.world.peek_state(BallotComponent).is_fresh_count or (ranked and realm.is_player(ranked[0])):
            challengers = []
        if ranked:
            self._declare(ranked, choices, challengers)
        if challengers:
            ballot.call_a_fresh_count(self.world, challengers)
        else:
            ballot.open_a_ballot(self.world)

    def _declare(self, ranked: list[Entity], choices: voters.Choices, challengers: list[Entity]) -> None:
        """A tie goes to the holder, or else to whoever stood first."""
        world = self.world
        votes = voters.count_votes(choices)
        winner = ranked[0]
        why = {each: list(polls.why_it_went_so(world, each, choices)) for each in filter(realm.is_player, ranked)}
        office = ballot.office_name(world)
        name = capital(realm.the_real(winner))
        outcome = f"{name} is {'returned as' if winner is law.office_holder(world) else 'elected'} {office}"
        tally = listing(f"{realm.the_real(each)} {counted(votes[each.id], 'vote')}" for each in ranked[:CROWD])
        result = f"{outcome}. The count: {tally}."
        if any(votes[each.id] == votes[winner.id] for each in ranked[1:]):
            result += " By custom, a tie goes to the name that stands first on the ballot."
        world.state(BallotComponent).result = result
        ballot.pin(world, result, "result")

        room_id = ballot.place_id(world)
        self._audience.tell_room(room_id, "The parish chest is tipped out, and the pebbles are counted aloud, twice.")
        post.cry(world, room_id, f"A handbell rings, and the crier calls: {result}")
        law.appoint(world, winner, f"elected with {counted(votes[winner.id], 'vote')}")
        realm.earn(winner, elections_spec(world).stipend)
        hearers = [each.id for each in talk.onlookers(world, room_id, voters.ROLL)]
        observation = world.resource(minds.KnowledgeObservationSystem)
        observation.observe(winner.id, "was_elected", ballot.office_in_claims(world), room_id, witness_ids=hearers)
        for candidate in ranked:
            if candidate in why:
                text = " ".join(view.verdict(world, candidate, ranked, choices, candidate in challengers))
                if realm.room_id_of(candidate) not in post.rooms_in_earshot(world, room_id):
                    text = f"{result} {text}"
                notify(world, candidate.id, "\n  ".join([text, *why[candidate]]), Tone.MAGIC)
            elif realm.room_id_of(candidate) == room_id and candidate in ranked[:2]:
                occasion = "election_won" if candidate is winner else "election_lost"
                talk.say(world, candidate, occasion, name=realm.the_real(winner))

    # Between elections

    def _fill_a_vacancy(self) -> None:
        """A candidate, or else any grown villager, serves until the next election."""
        holder = law.office_holder(self.world)
        if holder is not None and not plots.is_gone(holder):
            return
        for npc in (*ballot.candidates(self.world), *voters.roll(self.world)):
            if plots.can_take_part(npc) and realm.is_at_liberty(npc) and not autonomy.is_guard(self.world, npc):
                law.appoint(self.world, npc, "the office was empty")
                return

    def _on_office_changed(self, event: law.OfficeChangedEvent) -> None:
        if ballot.are_held(self.world) and self.world.peek_state(BallotComponent).poll_at:
            self.world.state(BallotComponent).straw_poll = ""
            ballot.pin_the_ballot(self.world)
        for person_id, news in ((event.former_id, "is no longer"), (event.holder_id, "is now")):
            person = self.world.entities.get(person_id)
            if person is None:
                continue
            text = f"{realm.the_real(person)} {news} {event.office}"
            if person.has(realm.NPCComponent):
                self._retitle(person, event.office, person_id == event.holder_id)
                plots.record_change(self.world, person, "office", text, plots.Cause(event.cause))
            else:
                rules.set_variable(person, "office", event.office if person_id == event.holder_id else 0)
                self.events.emit(plots.LifeEvent(person.id, "office", event.cause, text))

    def _retitle(self, npc: Entity, office: str, holds_it: bool) -> None:
        """One whose title is the office is `the former reeve` while another has it, and drops it from their name."""
        bare_name = realm.own_name(npc).removeprefix(f"{capital(office)} ")
        title = npc.peek(realm.DescriptionComponent).short_desc
        if title == f"the {office}" and not holds_it:
            plots.set_fields(self.world, npc, title=f"the former {office}", name=bare_name)
        elif title == f"the former {office}" and holds_it:
            plots.set_fields(self.world, npc, title=None, name=None)
