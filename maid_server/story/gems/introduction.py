"""Leading a new player from a first rumour to a first gem, and handing out the gems that ranks bring.

Each lesson is named for what the player must do. What they do early counts, so nobody is taught it again.
"""

from collections.abc import Iterator
from itertools import islice
from math import ceil
from typing import Annotated, Final, Literal, get_args

from pydantic import Field

from maid_server import minds, realm
from maid_server.authoring import AnyCase, Spec
from maid_server.engine import Component, Entity, Phase, System, World, to_ticks
from maid_server.story import journal, talk
from maid_server.story.gems.events import GemGainedEvent, GemWorkedEvent, LessonEvent
from maid_server.story.gems.stones import MENTOR, GemsComponent, cut_gem, gem_due_at

LessonId = Literal["ask", "read", "tell", "gem", "link", "host", "scry", "alter", "plant", "compel", "end"]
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
    text: str = Field(description="What they are told. `{mentor}`, `{where}` and `{host}` are filled in.")
    alone: str = Field(default="", description="What they are told instead, if no NPC is tagged `mentor`.")


class PupilComponent(Component):
    """On a player who is still being shown the way."""

    done: list[str] = []


def lesson_for(player: Entity) -> str | None:
    pupil = player.try_peek(PupilComponent)
    if pupil is None or (player.world and not realm.world_spec(player.world).gems):
        return None
    return next(lesson for lesson in LESSONS if lesson not in pupil.done)


def mentor_in(world: World) -> Entity | None:
    return next((each for each in world.having(MENTOR).values() if each.has(realm.NPCComponent)), None)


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
        on(journal.ToldEvent, lambda event: self._passed(event.teller_id, *BEFORE_A_GEM))
        on(GemGainedEvent, lambda event: self._passed(event.player_id, "gem"))
        on(GemWorkedEvent, lambda event: self._passed(event.player_id, ALSO_COUNTS.get(event.verb, event.verb)))

    def update(self) -> Iterator[None]:
        if not realm.world_spec(self.world).gems:
            return
        tick, players = self.world.clock.tick, self._places.players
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
                occasion = "gem_another" if player.has(GemsComponent) else "gem_first"
                talk.say(self.world, mentor, occasion, player, private=True)
            cut_gem(self.world, player, mentor)

    def _on_entry(self, event: journal.EntryEvent) -> None:
        if event.player_id in self._pupils:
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
        before, pupil = lesson_for(player), player.peek(PupilComponent)
        if fresh := [lesson for lesson in lessons if lesson in LESSONS and lesson not in pupil.done]:
            player.get(PupilComponent).done += fresh
        if (lesson := lesson_for(player)) != before:
            self.world.timers.after(2, self._teach, player, lesson)

    def _teach(self, player: Entity, lesson: str | None) -> None:
        if lesson is not None and lesson == lesson_for(player):
            if lesson == LESSONS[-1]:
                player.remove(PupilComponent)
            self.events.emit(LessonEvent(player.id, lesson))
