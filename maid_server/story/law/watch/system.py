"""The watch at work: it hears of crimes as minds change, and looks over its live cases once a second."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Cooldowns, Entity, Phase, System, World, to_ticks
from maid_server.minds import ACCEPTED, Belief, Mind
from maid_server.story.law import custody, people
from maid_server.story.law.cases import Case, Docket, Stage
from maid_server.story.law.court.motives import covers_for
from maid_server.story.law.court.sitting import ATTEND
from maid_server.story.law.following import is_waiting
from maid_server.story.law.offices import working_officers
from maid_server.story.law.specs import crimes_of, has_law
from maid_server.story.law.watch import arrests, charges, inquiry, reporting

GLANCE_TICKS: Final = to_ticks(1)
ROUND_TICKS: Final = to_ticks(8)
"""How often officers are given something new to do."""
HOURS_TO_LAPSE: Final = 72
HOURS_FOR_A_FIGURE: Final = 24
HUNT_EVERY_HOURS: Final = 3
KEPT_TICKS: Final = 28 * TICKS_PER_DAY
MOST_CLOSED: Final = 150


class WatchSystem(System):
    name = "watch"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._docket = world.resource(Docket)
        self._crimes = crimes_of(world)
        self._prisoners = world.having(custody.CustodyComponent)
        self._heard: dict[tuple[str, int], None] = {}
        """Who has come to accept which crime, since the last tick."""
        self._hunts = Cooldowns(world.clock)
        self._knowledge.watchers.append(self._on_belief)
        self.events.subscribe(realm.SubduedEvent, lambda event: world.timers.after(1, self._take_captive, event))
        self.events.subscribe(realm.RevivedEvent, self._on_revival)

    def _on_belief(self, mind: Mind, belief: Belief, before: float) -> None:
        has_grown = belief.confidence >= ACCEPTED and belief.confidence > before
        if not has_grown or belief.claim.predicate not in self._crimes or not self.world.started:
            return
        if has_law(self.world) and (before < ACCEPTED or charges.is_officer(self.world, self.world.entities[mind.id])):
            self._heard[mind.id, belief.claim.id] = None

    def _take_captive(self, event: realm.SubduedEvent) -> None:
        """Somebody whom a guard has overpowered is past being challenged."""
        guard = self.world.entities.get(event.captor_id)
        captive = self.world.entities.get(event.captive_id)
        if not has_law(self.world) or guard is None or captive is None or not autonomy.is_guard(self.world, guard):
            return
        self.attend_to_news()
        is_held = captive.has(realm.SubduedComponent) and realm.room_id_of(guard) == realm.room_id_of(captive)
        if is_held and realm.is_at_liberty(guard) and not captive.has(custody.CustodyComponent):
            arrests.arrest(self.world, guard, captive)

    def _on_revival(self, event: realm.RevivedEvent) -> None:
        """A victim who was struck down makes their complaint once they are up."""
        npc = self.world.entities[event.entity_id]
        if has_law(self.world) and minds.is_npc_with_mind(npc):
            for belief in self._knowledge.mind(npc.id).involving(npc.id):
                if belief.claim.predicate in self._crimes:
                    self._heard[npc.id, belief.claim.id] = None

    def update(self) -> Iterator[None]:
        world = self.world
        now = world.clock.tick
        if not self._heard and now % GLANCE_TICKS:
            return
        if not has_law(world):
            for prisoner in list(self._prisoners.values()):
                arrests.let_go_unheard(world, prisoner, hours=0)
            return
        self.attend_to_news()
        if now % GLANCE_TICKS:
            return
        for prisoner in list(self._prisoners.values()):
            if not custody.keep(world, prisoner):
                arrests.escape(world, prisoner)
        if now % ROUND_TICKS == 0:
            yield
            self._give_orders()
        for case in self._warrants():
            arrests.serve_on_sight(world, case)
        if now % TICKS_PER_HOUR == 0:
            yield from self._go_through_the_book()

    def attend_to_news(self) -> None:
        """Act on each crime that somebody has just come to accept."""
        heard, self._heard = self._heard, {}
        world = self.world
        for npc_id, claim_id in heard:
            npc = world.entities.get(npc_id)
            belief = self._knowledge.mind(npc_id).belief(claim_id) if npc else None
            if npc is None or belief is None or belief.confidence < ACCEPTED or belief.secret:
                continue
            claim = belief.claim
            if claim.subject == npc_id or not charges.is_crime(world, claim) or self._is_a_guards_duty(claim):
                continue
            if not charges.is_officer(world, npc):
                if reporting.would_report(world, npc, belief):
                    reporting.go_and_report(world, npc, belief)
            elif not covers_for(world, npc, claim.subject) and not reporting.blames_a_monster(world, npc, claim):
                charges.take_note(world, npc, belief)

    def _is_a_guards_duty(self, claim: minds.Claim) -> bool:
        doer = self.world.entities.get(claim.subject)
        return claim.predicate == "subdued" and doer is not None and autonomy.is_guard(self.world, doer)

    def _warrants(self) -> Iterator[Case]:
        """Those that can be served now."""
        for case in self._docket.live():
            is_due = case.stage is Stage.WANTED and case.rests_until <= self.world.clock.tick
            if is_due and not is_waiting(self.world, case):
                yield case

    def _give_orders(self) -> None:
        """Cross off the leads that have been followed, and find a free officer for each case that needs one."""
        world = self.world
        now = world.clock.tick
        inquiries = [case for case in self._docket.live() if case.leads and case.rests_until <= now]
        inquiries = [case for case in inquiries if not case.followers]
        hunts = [case for case in self._warrants() if self._is_time_to_hunt(case)]
        if not inquiries and not hunts:
            return
        free = [officer for officer in working_officers(world) if self._is_free(officer)]
        for case in inquiries:
            officer = world.entities.get(case.officer_id)
            if officer is not None and not people.mission_of(world, officer, inquiry.Inquire.name):
                self._carry_on(officer, case, free)
        for case in hunts:
            others = [each for each in free if each.id != case.accused_id]
            if hunters := [each for each in others if not covers_for(world, each, case.accused_id)]:
                hunter = max(hunters, key=lambda each: each.id in case.witnesses)
                free.remove(hunter)
                self._hunts.start(case.number, HUNT_EVERY_HOURS * TICKS_PER_HOUR)
                arrests.send_hunting(world, hunter, case)
        if world.clock.is_night:
            return
        unassigned = [case for case in inquiries if case.leads and case.officer_id not in world.entities]
        unassigned.sort(key=lambda case: -self._docket.gravity(case.crime))
        for case, officer in zip(unassigned, free, strict=False):
            self._take_over(officer, case)

    def _carry_on(self, officer: Entity, case: Case, free: list[Entity]) -> None:
        case.leads.pop(0)
        if not case.leads:
            inquiry.conclude(self.world, officer, case)
            case.officer_id = ""
        elif officer in free and not self.world.clock.is_night:
            free.remove(officer)
            inquiry.send_on_lead(self.world, officer, case)
        else:
            case.officer_id = ""
        case.add_witness(officer.id)
        self._docket.save(case)

    def _take_over(self, officer: Entity, case: Case) -> None:
        """Whoever has worked on the case passes on what they have learnt."""
        matter = self._docket.matter(case)
        for colleague in people.the_watch(self.world):
            if matter is None or colleague is officer or colleague.id not in case.witnesses:
                continue
            mind = self._knowledge.mind(colleague.id)
            notes = [alibi for each in case.suspects for alibi in inquiry.alibis_of(mind, each, matter)]
            for belief in (*mind.held(lambda claim: claim is matter), *notes):
                as_written = [replace(origin, teller=colleague.id) for origin in belief.origins]
                packet = minds.GossipPacket(colleague.id, officer.id, belief.claim, 0.0, origins=as_written)
                self._knowledge.convey(packet)
        case.officer_id = officer.id
        self._docket.save(case)
        inquiry.send_on_lead(self.world, officer, case)

    def _is_time_to_hunt(self, case: Case) -> bool:
        if case.accused_id in self._prisoners:
            return False
        if not minds.is_player_id(case.accused_id) and not arrests.is_room_for_a_villager(self.world):
            return False
        return self._hunts.is_ready(case.number)

    def _is_free(self, officer: Entity) -> bool:
        if not people.can_be_sent(self.world, officer) or autonomy.usually_asleep(self.world, officer):
            return False
        duties = (inquiry.Inquire.name, arrests.Hunt.name, custody.Escort.name, ATTEND)
        return not any(people.mission_of(self.world, officer, duty) for duty in duties)

    def _go_through_the_book(self) -> Iterator[None]:
        """Once a game hour: keep live cases fresh, drop those that have gone cold, and forget old ones."""
        for case in self._docket.live():
            self._review(case)
            yield
        closed = [case for case in self._docket.all() if not case.is_live]
        for index, case in enumerate(closed):
            if self.world.clock.tick - case.changed_at > KEPT_TICKS or index < len(closed) - MOST_CLOSED:
                self.world.remove_entity(self._docket.entity_of(case))

    def _review(self, case: Case) -> None:
        world = self.world
        if not case.is_live:
            return
        case.followers = {player_id: until for player_id, until in case.followers.items() if until > world.clock.tick}
        self._docket.save(case)
        self._docket.keep_fresh(case)
        if case.stage is Stage.ARRESTED:
            if case.accused_id not in self._prisoners:
                self._docket.move(case, Stage.WANTED)
            return
        if (matter := self._docket.matter(case)) is None or self._docket.crime_of(case) is None:
            charges.drop(world, case, "nobody can remember what it was about")
        elif case.stage is Stage.WANTED and case.accused_id not in world.entities:
            charges.drop(world, case, "the accused is gone for good")
        elif self._is_a_killing_disproved(case):
            charges.drop(world, case, "the watch has seen for itself that nobody was killed")
        elif case.stage is Stage.OPEN and (why := inquiry.why_untriable(world, people.the_watch(world), matter)):
            charges.drop(world, case, why)
        elif case.stage is Stage.OPEN and case.followers:
            case.idle_hours = 0  # the watch has its three days once the case comes back to it
        elif not is_waiting(world, case):
            case.idle_hours += 1
            self._drop_if_cold(case)

    def _is_a_killing_disproved(self, case: Case) -> bool:
        """Whether a guard who is not the accused denies every version of it at first hand."""
        if case.crime != minds.KILLED:
            return False

        def denies(guard: Entity, version: minds.Claim) -> bool:
            belief = self._knowledge.belief(guard.id, version)
            return belief is not None and version.subject != guard.id and (belief.first_hand(guard.id) or 0) < 0

        versions = self._docket.versions(case)
        return any(all(denies(guard, each) for each in versions) for guard in people.the_watch(self.world))

    def _drop_if_cold(self, case: Case) -> None:
        if case.stage is Stage.OPEN:
            if case.idle_hours >= HOURS_TO_LAPSE:
                charges.drop(self.world, case, "three days have brought no suspect")
        elif not self._docket.names_a_person(case):
            if case.idle_hours >= HOURS_FOR_A_FIGURE:
                charges.drop(self.world, case, "anybody might be wearing that disguise by now")
        elif case.idle_hours >= HOURS_TO_LAPSE:
            charges.drop(self.world, case, "the accused could not be found")
