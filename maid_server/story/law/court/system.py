"""The court's day: one hearing at a time, players first.

Whatever goes wrong, a hearing ends in one of three ways: a verdict; an adjournment, after which it is called again; or
the accused being let go unheard, with the warrant standing.
"""

from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, Phase, System, World, to_ticks
from maid_server.story.law import people
from maid_server.story.law.cases import Case, Docket, Stage
from maid_server.story.law.court import hearing, summoning
from maid_server.story.law.court.sitting import Sitting, cases_in, sitting_of
from maid_server.story.law.custody import CustodyComponent, Hold, confine, custody_of
from maid_server.story.law.following import is_waiting
from maid_server.story.law.specs import has_law, law_of
from maid_server.story.law.telling import advise, narrate, tell_followers
from maid_server.story.law.watch.arrests import let_go_unheard

GLANCE_TICKS: Final = to_ticks(1)
GATHERING_TICKS: Final = (to_ticks(35), to_ticks(70))
"""The least and the most that a villager's hearing waits for people to come."""
PLAYERS_GATHERING_TICKS: Final = (to_ticks(4), to_ticks(36))
LONGEST_WAIT: Final = to_ticks(75)
"""A player whose hearing has not been called by then is let go, to be heard later."""
HOURS_OF_BAIL: Final = 24
PLAYERS_HOURS_OF_BAIL: Final = 2
HUSH_TICKS: Final = to_ticks(4)
AFTER_THE_VERDICT: Final = ("sentence", "aftermath")


class CourtSystem(System):
    name = "court"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._docket = world.resource(Docket)
        self._prisoners = world.having(CustodyComponent)
        self.events.subscribe(realm.RoomEnterEvent, self._on_enter, noticed_only=True)

    def _on_enter(self, event: realm.RoomEnterEvent) -> None:
        """A player who logs in under arrest starts their wait again."""
        prisoner = self._prisoners.get(event.entity_id)
        if prisoner is not None and event.from_room_id is None and realm.is_player(prisoner):
            prisoner.get(CustodyComponent).heard_at = self.world.clock.tick

    def update(self) -> None:
        world = self.world
        if world.clock.tick % GLANCE_TICKS:
            return
        sitting = sitting_of(world)
        if sitting is not None and not has_law(world):
            world.root.remove(Sitting)
        elif sitting is not None:
            self._sit(sitting)
        if self._prisoners and has_law(world):
            self._call_the_next()

    def _due(self) -> list[Entity]:
        """Those who are waiting and whose time has come: players first, and then by how long they have waited."""
        now = self.world.clock.tick
        due = [
            prisoner
            for prisoner in self._prisoners.values()
            if prisoner.peek(CustodyComponent).hold in (Hold.WAITING, Hold.DOCK)
            if prisoner.peek(CustodyComponent).heard_at <= now and realm.room_id_of(prisoner) is not None
            if not people.is_logged_out(self.world, prisoner.id)
        ]
        return sorted(due, key=lambda each: (not realm.is_player(each), each.peek(CustodyComponent).heard_at, each.id))

    def _call_the_next(self) -> None:
        world = self.world
        for prisoner in self._due():
            sitting = sitting_of(world)
            cases = self._docket.against(prisoner.id, Stage.ARRESTED)
            if sitting is not None and sitting.accused_id == prisoner.id:
                continue
            if not cases:
                let_go_unheard(world, prisoner, hours=0)
            elif is_waiting(world, cases[0]) and not cases[0].was_put_off:
                self._put_off(prisoner, cases[0])
            elif sitting is None:
                if summoning.call_hearing(world, prisoner) is None:
                    self._give_up_on(prisoner, "There is nobody who can hear the case")
            elif not realm.is_player(prisoner):
                continue
            elif not sitting.turns and not minds.is_player_id(sitting.accused_id):
                self._adjourn(sitting)
                return  # or whoever was put off would be called again, ahead of the player
            elif world.clock.tick - prisoner.peek(CustodyComponent).heard_at > LONGEST_WAIT:
                self._give_up_on(prisoner, "The court has too much on its hands")

    def _put_off(self, prisoner: Entity, case: Case) -> None:
        case.was_put_off = True
        let_go_unheard(self.world, prisoner, hours=0)
        news = f"the hearing of {realm.own_name(prisoner)} was put off until you were back. It will not wait twice."
        tell_followers(self.world, case, f"case {case.number}: {news}")

    def _give_up_on(self, prisoner: Entity, why: str) -> None:
        narrate(self.world, prisoner, "{why}, so {a} {a:are} let go for now.", why=why, a=prisoner)
        advise(self.world, prisoner, "The charge stands, and the watch will be after you again before long.")
        hours = HOURS_OF_BAIL
        if realm.is_player(prisoner):
            hours = PLAYERS_HOURS_OF_BAIL
        let_go_unheard(self.world, prisoner, hours)

    def _adjourn(self, sitting: Sitting) -> None:
        summoning.disperse(self.world, sitting)
        accused = self.world.entities.get(sitting.accused_id)
        custody = custody_of(accused) if accused else None
        if accused is not None and custody is not None and custody.hold is Hold.DOCK:
            confine(self.world, accused, Hold.WAITING, custody.room_id)

    def _sit(self, sitting: Sitting) -> None:
        world = self.world
        court = law_of(world).court
        scene = hearing.scene_of(world, sitting)
        is_decided = bool(sitting.turns) and sitting.turns[0].kind in AFTER_THE_VERDICT
        if scene is None or not (is_decided or self._can_go_on(scene)):
            self._adjourn(sitting)
            return
        world.resource(realm.Ambience).hush(court, HUSH_TICKS)
        if sitting.next_at > world.clock.tick:
            return
        if not sitting.turns:
            self._gather(scene)
        elif is_decided or people.is_local_in(scene.magistrate, court):
            self._take_turns(scene)
        else:
            narrate(world, scene.accused, "With nobody on the bench, the hearing must begin again.")
            self._adjourn(sitting)

    def _can_go_on(self, scene: hearing.Scene) -> bool:
        """Not if the accused has died, got away or logged out, or the case has been ended by other means."""
        custody = custody_of(scene.accused)
        is_absent = realm.room_id_of(scene.accused) is None or people.is_logged_out(self.world, scene.accused.id)
        if custody is None or is_absent:
            return False
        return all(case.stage is Stage.ARRESTED for case in cases_in(self.world, scene.sitting))

    def _gather(self, scene: hearing.Scene) -> None:
        world = self.world
        sitting = scene.sitting
        least, most = GATHERING_TICKS
        if realm.is_player(scene.accused):
            least, most = PLAYERS_GATHERING_TICKS
        waited = world.clock.tick - sitting.called_at
        if not realm.is_at_liberty(scene.magistrate):
            self._adjourn(sitting)  # it is called again, before whoever is next on the bench
            return
        is_awaited = any(summoning.is_still_awaited(world, npc_id) for npc_id in sitting.summoned)
        if waited < least or (is_awaited and waited < most) or realm.room_id_of(scene.accused) != scene.court:
            return
        if realm.room_id_of(scene.magistrate) != scene.court:
            realm.teleport(world, scene.magistrate, scene.court)  # fetched from behind a locked door, or from far off
        realm.wake(world, scene.magistrate)
        hearing.begin(scene)
        world.root.mark(Sitting)

    def _take_turns(self, scene: hearing.Scene) -> None:
        """Go on until a turn has something to show. With a player waiting to be heard, it all goes twice as fast."""
        sitting = self.world.state(Sitting)
        wait = 0
        while sitting.turns and not wait:
            turn = sitting.turns.pop(0)
            wait = hearing.TURNS[turn.kind](scene, turn.who)
        if any(realm.is_player(each) and each is not scene.accused for each in self._due()):
            wait //= 2
        sitting.next_at = self.world.clock.tick + wait
        if not sitting.turns:
            summoning.disperse(self.world, sitting)
