"""Leading a new player from a first rumour, through a first errand, to a first gem; and handing out later gems.

Each lesson is named for what the player must do. What they do early counts, so nobody is taught it again.
"""

from collections.abc import Iterator
from itertools import islice
from math import ceil
from typing import Annotated, Any, Final, Literal, get_args

from pydantic import Field

from maid_server import minds, realm
from maid_server.authoring import AnyCase, Spec
from maid_server.engine import Component, Entity, Phase, System, World, to_ticks
from maid_server.story import errands, journal, quests, talk
from maid_server.story.gems.events import GemGainedEvent, GemWorkedEvent, LessonEvent
from maid_server.story.gems.stones import GemsComponent, cut_gem, gem_due_at, hosts_of
from maid_server.story.plots import MENTOR

LessonId = Literal[
    "ask", "read", "errand", "finish", "tell", "gem", "link", "host", "scry", "alter", "plant", "compel", "end"
]  # fmt: skip
LESSONS: Final[tuple[str, ...]] = get_args(LessonId)
BEFORE_A_GEM: Final = LESSONS[: LESSONS.index("gem")]
ALSO_COUNTS: Final = {"erase": "alter", "merge": "scry"}
VISIT_TICKS: Final = to_ticks(1)
FINDING_TICKS: Final = to_ticks(5)
"""With no mentor, how often gems that are due turn up."""
MOST_SERVED: Final = 50


class LessonSpec(Spec):
    """The words for one step of the introduction."""

    lesson_id: Annotated[LessonId, AnyCase] = Field(description="What the player must do next.")
    text: str = Field(
        description="What they are told. It can hold `{mentor}` and `{where}`, `{gossip}` and `{gossip_where}`, "
        "`{giver}` and `{lead}`, and `{host}`."
    )
    alone: str = Field(default="", description="What they are told instead, if no NPC is tagged `mentor`.")


class PupilComponent(Component):
    """On a player who is still being shown the way."""

    done: list[str] = []


def excuse_from_the_errand(pupil: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had no errand among its lessons. A pupil who is past that point is not sent back to it."""
    done = pupil.get("done", [])
    if "tell" in done or "gem" in done:
        return {"done": list(dict.fromkeys([*done, *BEFORE_A_GEM]))}
    return pupil


def lesson_for(player: Entity) -> str | None:
    pupil = player.try_peek(PupilComponent)
    if pupil is None or (player.world and not realm.world_spec(player.world).gems):
        return None
    return next(lesson for lesson in LESSONS if lesson not in pupil.done)


def mentor_in(world: World) -> Entity | None:
    """One who is up and about, if any is."""
    mentors = [each for each in world.having(MENTOR).values() if each.has(realm.NPCComponent)]
    return min(mentors, key=lambda mentor: realm.room_id_of(mentor) is None, default=None)


def gossip_for(world: World, player: Entity) -> Entity | None:
    """Somebody in the player's room who has news to give. Failing that the mentor, who always has something."""
    knowledge = world.resource(minds.KnowledgeManager)
    for npc in talk.onlookers(world, realm.room_id_of(player) or "", MOST_SERVED):
        news = knowledge.mind(npc.id).held(lambda claim: not claim.routine)
        if any(belief.confidence >= minds.ACCEPTED and not belief.secret for belief in news):
            return npc
    return mentor_in(world)


def remembers_a_wrong(world: World, npc: Entity, player: Entity) -> bool:
    beliefs = world.resource(minds.KnowledgeManager).mind(npc.id).about(player.id)
    wrongs = [belief for belief in beliefs if belief.claim.accused and belief.claim.victim == npc.id]
    return any(belief.confidence >= minds.ACCEPTED and not belief.secret for belief in wrongs)


class IntroductionSystem(System):
    name = "introduction"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._places = world.resource(realm.Places)
        self._pupils = world.having(PupilComponent)
        self._mentors = world.having(MENTOR)
        self._waiting: list[Entity] = []
        on = self.events.subscribe
        on(realm.PlayerCreatedEvent, lambda event: world.entities[event.player_id].add(PupilComponent()))
        on(talk.NPCRepliedEvent, self._on_reply)
        on(journal.EntryEvent, self._on_entry)
        on(journal.ReadEvent, lambda event: self._passed(event.player_id, "read"))
        on(journal.ToldEvent, self._on_told)
        on(GemGainedEvent, lambda event: self._passed(event.player_id, "gem"))
        on(errands.ErrandTakenEvent, lambda event: self._passed(event.player_id, "ask", "read", "errand"))
        on(quests.QuestPaidEvent, lambda event: self._passed(event.player_id, *BEFORE_A_GEM))
        on(GemWorkedEvent, self._on_gem_worked)

    def update(self) -> Iterator[None]:
        if not realm.world_spec(self.world).gems:
            return
        tick = self.world.clock.tick
        players = self._places.players
        if tick % FINDING_TICKS == 0 and not self._waiting and mentor_in(self.world) is None:
            self._waiting = [each for room in players.values() for each in room.values()]
        for _ in range(ceil(len(self._waiting) / (FINDING_TICKS - tick % FINDING_TICKS))):
            if (player := self._waiting.pop()).world:
                self._serve(player, None)
            yield
        if tick % VISIT_TICKS or not players:
            return
        for mentor in list(self._mentors.values()):
            if realm.is_awake(mentor) and not mentor.has(realm.FightingComponent):
                latest = reversed(players.get(realm.require_awake(mentor).room_id, {}).values())
                for player in list(islice(latest, MOST_SERVED)):
                    self._serve(player, mentor)
                yield

    def _serve(self, player: Entity, mentor: Entity | None) -> None:
        if lesson_for(player) in BEFORE_A_GEM or not realm.is_awake(player) or realm.INVISIBLE in player.tags:
            return
        due = gem_due_at(self.world, player)
        if due is not None and due <= self.world.clock.tick:
            if mentor is not None:
                if player.has(GemsComponent):
                    occasion = "gem_another"
                else:
                    occasion = "gem_first"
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
        lesson = ALSO_COUNTS.get(event.verb, event.verb)
        has_a_grievance = any(remembers_a_wrong(self.world, host, player) for host in hosts_of(self.world, player))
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
        if player is None or lesson_for(player) is None:
            return
        before = lesson_for(player)
        pupil = player.peek(PupilComponent)
        if fresh := [lesson for lesson in lessons if lesson in LESSONS and lesson not in pupil.done]:
            player.get(PupilComponent).done += fresh
        if lesson_for(player) == "errand" and errands.first_lead(self.world, player) is None:
            player.get(PupilComponent).done += ["errand", "finish"]
        if (lesson := lesson_for(player)) != before:
            self.world.timers.after(2, self._teach, player, lesson)

    def _teach(self, player: Entity, lesson: str | None) -> None:
        if lesson is not None and lesson == lesson_for(player):
            if lesson == LESSONS[-1]:
                player.remove(PupilComponent)
            self.events.emit(LessonEvent(player.id, lesson))
