"""Leading a new player from a first rumour, through a first errand, to a first gem; and handing out later gems.

Each lesson is named for what the player must do. What they do early counts, so nobody is taught it again.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, Phase, System, World, to_ticks
from maid_server.story import errands, journal, quests, talk
from maid_server.story.gems.lessons import BEFORE_A_GEM, LESSONS, PupilComponent, lesson_for, lesson_text, mentor_in
from maid_server.story.gems.stones import GemsComponent, GemWorkedEvent, cut_gem, gem_due_at, hosts_of
from maid_server.story.plots import MENTOR
from maid_server.view import Audience

VISIT_TICKS: Final = to_ticks(1)
FINDING_TICKS: Final = to_ticks(5)
"""With no mentor, how often gems that are due turn up."""
MOST_SERVED: Final = 50


def _may_be_laid_to(player: Entity, claim: minds.Claim) -> bool:
    """A disguised figure's wrong counts too, since the host may yet put a name to it."""
    return bool(claim.accused) and (claim.masked or claim.accused == player.id)


def _remembers_a_wrong(world: World, npc: Entity, player: Entity) -> bool:
    suffered = world.resource(minds.KnowledgeManager).mind(npc.id).held(lambda claim: claim.victim == npc.id)
    wrongs = [each for each in suffered if _may_be_laid_to(player, each.claim)]
    return any(belief.confidence >= minds.ACCEPTED and not belief.secret for belief in wrongs)


class IntroductionSystem(System):
    name = "introduction"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._places = world.resource(realm.Places)
        self._pupils = world.having(PupilComponent)
        on = self.events.subscribe
        on(realm.PlayerCreatedEvent, lambda event: world.entities[event.player_id].add(PupilComponent()))
        on(talk.NPCRepliedEvent, self._on_reply)
        on(journal.EntryEvent, self._on_entry)
        on(journal.ReadEvent, lambda event: self._passed(event.player_id, "read"))
        on(journal.ToldEvent, self._on_told)
        on(errands.ErrandTakenEvent, lambda event: self._passed(event.player_id, "ask", "read", "errand"))
        world.resource(quests.QuestSystem).on_finish.append(lambda player, _: self._passed(player.id, *BEFORE_A_GEM))
        on(GemWorkedEvent, self._on_gem_worked)

    def update(self) -> Iterator[None]:
        tick = self.world.clock.tick
        rooms = self._places.players
        if not rooms or not realm.world_spec(self.world).gems:
            return
        if mentor_in(self.world) is None:
            for room in list(islice(rooms.values(), tick % FINDING_TICKS, None, FINDING_TICKS)):
                for player in list(room.values()):
                    self._serve(player, None)
                    yield
        elif tick % VISIT_TICKS == 0:
            for mentor in self.world.query(MENTOR):
                if realm.is_awake(mentor) and not mentor.has(realm.FightingComponent):
                    latest = reversed(rooms.get(realm.require_awake(mentor).room_id, {}).values())
                    for player in list(islice(latest, MOST_SERVED)):
                        self._serve(player, mentor)
                    yield

    def _serve(self, player: Entity, mentor: Entity | None) -> None:
        if lesson_for(player) in BEFORE_A_GEM or not realm.is_awake(player) or realm.INVISIBLE in player.tags:
            return
        due = gem_due_at(self.world, player)
        if due is None or due > self.world.clock.tick:
            return
        if mentor is not None:
            occasion = "gem_another" if player.has(GemsComponent) else "gem_first"
            talk.say(self.world, mentor, occasion, player, private=True)
        cut_gem(self.world, player, mentor)

    def _on_told(self, event: journal.ToldEvent) -> None:
        """A player who is on their first errand is left to finish it."""
        player = self._pupils.get(event.teller_id)
        if player is not None and not errands.errands_of(self.world, player):
            self._passed(player.id, *BEFORE_A_GEM)

    def _on_gem_worked(self, event: GemWorkedEvent) -> None:
        """The lesson `alter` lasts until the host has nothing left to report, or the player would be hunted for it."""
        player = self._pupils.get(event.player_id)
        if player is None:
            return
        lesson = event.lesson_id
        has_a_grievance = any(_remembers_a_wrong(self.world, host, player) for host in hosts_of(self.world, player))
        if lesson == "alter" and has_a_grievance:
            if lesson_for(player) == "alter":
                self.world.timers.after(2, self._teach, player, "alter")
        elif lesson == "scry" and not has_a_grievance:
            self._passed(player.id, "scry", "alter")
        else:
            self._passed(player.id, lesson)

    def _on_entry(self, event: journal.EntryEvent) -> None:
        player = self._pupils.get(event.player_id)
        if player is not None and "ask" not in player.peek(PupilComponent).done:
            entry = journal.journal_of(self.world, event.player_id).entry(event.number)
            if entry.record.how is journal.How.HEARD:
                self._passed(event.player_id, "ask")

    def _on_reply(self, event: talk.NPCRepliedEvent) -> None:
        if event.player_id in self._pupils and lesson_for(self._pupils[event.player_id]) == "ask":
            self.world.timers.after(1, self._see_to_a_rumour, self.world.entities[event.npc_id], event.player_id)

    def _see_to_a_rumour(self, npc: Entity, player_id: str) -> None:
        """A mentor always has one to give. With no mentor, an empty answer must do: the player can invent a story."""
        player = self._pupils.get(player_id)
        if player is None or lesson_for(player) != "ask":
            return
        if MENTOR in npc.tags and npc.world:
            knowledge = self.world.resource(minds.KnowledgeManager)
            claim = knowledge.claim(npc.id, "cuts_gems")
            claim.happened = True
            if belief := knowledge.witness(npc.id, claim):
                talk.state(self.world, npc, belief, player)
            self._passed(player_id, "ask")
        elif mentor_in(self.world) is None:
            self._passed(player_id, "ask", "read")

    def _passed(self, player_id: str, *lessons: str) -> None:
        player = self._pupils.get(player_id)
        if player is None or (before := lesson_for(player)) is None:
            return
        if fresh := [lesson for lesson in lessons if lesson not in player.peek(PupilComponent).done]:
            player.get(PupilComponent).done += fresh
        if lesson_for(player) == "errand" and errands.first_lead(self.world, player) is None:
            player.get(PupilComponent).done += ["errand", "finish"]
        lesson = lesson_for(player)
        if lesson not in (before, "finish"):  # an errand gives its own directions
            self.world.timers.after(2, self._teach, player, lesson)

    def _teach(self, player: Entity, lesson: str | None) -> None:
        if lesson is not None and lesson == lesson_for(player):
            if lesson == LESSONS[-1]:
                player.remove(PupilComponent)
            self.world.resource(Audience).tell(player.id, lesson_text(self.world, player, lesson))
