"""What rules can ask of a player's quests, and do with them."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from maid_server.authoring import AnyCase, Concern
from maid_server.engine import Entity, World
from maid_server.rules import PLAYER, SELF, Condition, Effect, Scope, Survey, Who
from maid_server.story.quests import progress
from maid_server.story.quests.kills import Killed
from maid_server.story.quests.records import State, Undertaking, state_of, undertakings_of
from maid_server.story.quests.specs import QuestId, QuestSpec, quest_table

WHOSE = Field(default=PLAYER, description="Which player's.")


def _under_way(player: Entity, quest_id: str) -> list[Undertaking]:
    return [each for each in undertakings_of(player) if each.quest_id == quest_id]


class QuestIs(Condition):
    quest: QuestId = Field(description="The player has this quest in hand, or it is as `is` says.")
    state: Annotated[State, AnyCase] = Field(default=State.ACTIVE, alias="is", description="How it stands.")
    step: int | None = Field(default=None, ge=1, description="They are on this step, counting from 1.")
    who: Who = WHOSE

    @model_validator(mode="after")
    def _has_steps_only_while_active(self) -> Self:
        if self.step is not None and self.state is not State.ACTIVE:
            raise ValueError("`step` is only for a quest that is active")
        return self

    def holds(self, scope: Scope) -> bool:
        player = scope.find(self.who)
        if player is None or state_of(player, self.quest) is not self.state:
            return False
        return self.step is None or any(each.step + 1 == self.step for each in _under_way(player, self.quest))

    def explain(self, scope: Scope) -> str:
        player = scope.find(self.who)
        if player is None:
            return "there is no player"
        steps = "".join(f", at step {each.step + 1}" for each in _under_way(player, self.quest))
        return f"{scope.name(self.who)}'s quest {self.quest} is {state_of(player, self.quest)}{steps}"


class Start(Effect):
    start: QuestId = Field(description="Gives the player this quest, unless they have or have had it.")
    giver: Who = Field(default=SELF, description="Who is `self` within the quest.")
    who: Who = WHOSE

    def apply(self, scope: Scope) -> None:
        player = scope.require(self.who)
        if PLAYER in player.tags:
            progress.start(scope.world, player, self.start, scope.binding(SELF, scope.require(self.giver)))


class Finish(Effect):
    finish: QuestId = Field(description="Ends this quest at once, and pays for it.")
    who: Who = WHOSE

    def apply(self, scope: Scope) -> None:
        player = scope.require(self.who)
        for undertaking in _under_way(player, self.finish)[:1]:
            progress.finish(scope.world, player, undertaking)


class Fail(Effect):
    fail: QuestId = Field(description="Ends this quest as failed.")
    who: Who = WHOSE

    def apply(self, scope: Scope) -> None:
        player = scope.require(self.who)
        for undertaking in _under_way(player, self.fail)[:1]:
            progress.fail(scope.world, player, undertaking)


def check_quests(world: World) -> Iterator[Concern]:
    survey = world.resource(Survey)
    quests = quest_table(world)
    started = set()
    for start in survey.uses_of(Start):
        quest = quests[start.part.start]
        started.add(quest.quest_id)
        if not quest.steps:
            yield start.concern(f"a rule starts the quest '{quest.quest_id}', which has no steps")
        for role in sorted(set(quest.roles) - start.script.local_names()):
            yield start.concern(f"a rule starts the quest '{quest.quest_id}' without the role '{role}'")
    for quest in quests.values():
        if quest.steps and not quest.errand and quest.quest_id not in started:
            yield Concern("quests", quest.quest_id, f"no rule starts this quest. Give one `start: {quest.quest_id}`")
    for test in survey.uses_of(QuestIs):
        if (test.part.step or 0) > len(quests[test.part.quest].steps):
            yield test.concern(f"the quest '{test.part.quest}' has no step {test.part.step}")
    for kill in survey.uses_of(Killed):
        if not isinstance(kill.script, QuestSpec):
            yield kill.concern("`killed` counts only in a quest's steps. Elsewhere use `when: death`")
