"""What a quest in hand asks and pays, and in what words. Nothing here changes anything."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from maid_server import minds, realm, rules
from maid_server.authoring.catalog import ids_of
from maid_server.engine import Entity, World
from maid_server.rules import HERE, PLAYER, SELF, Scope
from maid_server.rules.scope import parts_of
from maid_server.story.quests.kills import Killed
from maid_server.story.quests.records import Bounty, Undertaking, log_of, undertakings_of
from maid_server.story.quests.specs import QuestSpec, StepSpec, TalkSpec, quest_table
from maid_server.story.standing import Ranks

SLAYING: Final = "defeated"
_UNDEFINED: Final = QuestSpec(quest_id="")


@lru_cache(maxsize=256)
def _bounty_as_quest(bounty: Bounty) -> QuestSpec:
    """Kill the foe, and come back to a giver who believes that it was done."""
    killed = {"killed": bounty.foe, "count": bounty.kills}
    proof = {"subject": "slayer", "predicate": SLAYING, "object": bounty.foe, "since_start": True}
    hunting = {"text": "Deal with {foe}.", "until": [killed]}
    claiming = {
        "text": "It is done: go and be paid.",
        "until": [
            {"present": SELF},
            {"not": {"busy": SELF}},
            {**killed, "by": "any slayer"},
            {"believes": proof},
        ],
        "remind": [{"phrase": "quest_doubted", "private": True}],
    }
    terms = {"quest_id": "", "task": bounty.task, "items": bounty.items}
    quest = QuestSpec.model_validate({**terms, "steps": [hunting, claiming], "do": [{"phrase": "quest_paid"}]})
    return quest.model_copy(update={"coins": bounty.coins})


def plan_of(world: World, undertaking: Undertaking) -> QuestSpec:
    """What it asks and pays. While content has no such quest, the plan has no steps."""
    if undertaking.bounty is not None:
        return _bounty_as_quest(undertaking.bounty)
    return quest_table(world).get(undertaking.quest_id, _UNDEFINED)


def step_of(world: World, undertaking: Undertaking) -> StepSpec | None:
    """The step in hand. None while content has no such quest, or no such step."""
    plan = plan_of(world, undertaking)
    if undertaking.step >= len(plan.steps):
        return None
    return plan.steps[undertaking.step]


def is_on_hold(world: World, undertaking: Undertaking) -> bool:
    """Whether somebody in it is set aside. It then neither moves nor fails, since they may be back."""
    parties = list(undertaking.scope.roles.values())
    if undertaking.bounty:
        parties += ids_of(undertaking.bounty.foe, 1, world.aside)  # of many copies, the first is the last to go
    return any(entity_id in world.aside for entity_id in parties)


def defined_undertakings(world: World, player: Entity) -> list[Undertaking]:
    """Those under way that a player knows of. One whose entry has gone is kept out of sight until that is back."""
    return [each for each in undertakings_of(player) if plan_of(world, each).steps]


def abandoned_undertakings(world: World, player: Entity) -> list[Undertaking]:
    return [each for each in log_of(player).begun if each.paused and plan_of(world, each).steps]


def scope_of(world: World, player: Entity, undertaking: Undertaking) -> Scope:
    """`here` is wherever the player is."""
    scope = Scope.from_saved(world, undertaking.scope).binding(PLAYER, player)
    return scope.binding(HERE, realm.room_id_of(player) or "")


def talks_due(world: World, player: Entity, undertaking: Undertaking) -> Iterator[tuple[Entity, TalkSpec, Scope]]:
    """With whom the step in hand has a scene to play, as things stand."""
    step = step_of(world, undertaking)
    scope = scope_of(world, player, undertaking)
    for talk in step.talks if step else ():
        if (npc := scope.find(talk.to)) and (outcome := rules.check(talk.conditions, scope)):
            yield npc, talk, outcome.scope


def task_of(world: World, player: Entity, undertaking: Undertaking) -> str:
    return in_true_names(scope_of(world, player, undertaking), plan_of(world, undertaking).task)


def in_true_names(scope: Scope, text: str) -> str:
    """As `rules.fill`, but it never shows that somebody now wears a hood, or stands in the dark."""
    for role, entity_id in scope.roles.items():
        entity = scope.world.entities.get(entity_id)
        if entity is not None and entity.has(realm.NPCComponent):
            text = text.replace(f"{{{role}}}", realm.the_real(entity))
        elif entity is not None and entity.has(realm.RoomComponent):
            text = text.replace(f"{{{role}}}", minds.name_for(scope.world, entity_id))
    return rules.fill(scope, text, scope.find(PLAYER))


def step_text(step: StepSpec, scope: Scope) -> str:
    """What there is to do next, as things now stand."""
    for hint in step.hints:
        if outcome := rules.check(hint.conditions, scope):
            return in_true_names(outcome.scope, hint.text)
    return in_true_names(scope, step.text)


def reward_for(world: World, player: Entity, coins: int) -> int:
    return round(coins * (1 + world.resource(Ranks).perks(player).bounty))


def foes_wanted(*steps: StepSpec) -> dict[str, int]:
    """The most of each foe that the steps' `killed` conditions ask for."""
    hunts = [part for step in steps for part in parts_of(step.until) if isinstance(part, Killed)]
    return {hunt.killed: hunt.count for hunt in sorted(hunts, key=lambda hunt: hunt.count)}
