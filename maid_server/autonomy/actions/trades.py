"""Making a living by work and craft.

Wages bring coin into the world, and stop while a purse is full; meals and drinks take it out.
"""

from collections.abc import Iterator

from maid_server import realm
from maid_server.authoring import Content
from maid_server.autonomy.acting.action import ECONOMIC, PURPOSE, Action, Plan
from maid_server.autonomy.brain import Brain, Nature
from maid_server.autonomy.components import WageComponent
from maid_server.autonomy.events import NPCCraftRequestEvent
from maid_server.autonomy.goals.goal import GoalSource
from maid_server.autonomy.goals.predicates import CurrencyThresholdPredicate
from maid_server.autonomy.schedules.schedule import WORKPLACE, ActivityType
from maid_server.engine import Entity, Refusal, World
from maid_server.realm import HeldComponent

SAVINGS_HOURS = 40
"""A purse is full at its starting coin and this many hours' wages, unless a goal asks for more."""
SHELF = 3
"""How many of a thing a crafter makes beyond what it is supplied with."""
ODDS_OF_A_CARRIER = 0.25
"""In each hour, that one of a crafter's spare pieces is sold to the wider world."""


def _full_purse(brain: Brain) -> int:
    full = brain.body.means + brain.entity.peek_or_blank(WageComponent).coins * SAVINGS_HOURS
    for goal in brain.goals.active_goals:
        for condition in goal.conditions if goal.source is not GoalSource.PERSONALITY else ():
            if isinstance(condition.predicate, CurrencyThresholdPredicate):
                full = max(full, condition.predicate.amount)
    return full


def draw_wage(brain: Brain) -> None:
    if realm.coins_of(brain.entity) < _full_purse(brain) and brain.nature.is_person:
        realm.earn(brain.entity, brain.entity.peek_or_blank(WageComponent).coins)


def live_well(brain: Brain) -> None:
    """Spend a little of whatever is over a full purse, so that takings and plunder do not pile up for ever."""
    if (luxuries := (realm.coins_of(brain.entity) - _full_purse(brain)) // 20) > 0:
        realm.spend(brain.entity, luxuries)


def _recipes(brain: Brain) -> Iterator[realm.RecipeSpec]:
    known = brain.world.resource(Content).table("recipes", realm.RecipeSpec)
    return (known[name] for name in brain.body.recipes if name in known)


def _spare(brain: Brain, template: str) -> list[Entity]:
    """What a crafter has of a product beyond what it is supplied with."""
    world = brain.world
    npc = brain.entity
    return realm.things_like(world, npc, template)[sum(realm.supplied(world, npc, template).values()) :]


def recipes_to_make(brain: Brain) -> Iterator[realm.RecipeSpec]:
    """The recipes for which there is room on the shelf, the barest first."""
    stocked = [(len(_spare(brain, recipe.makes)), recipe) for recipe in _recipes(brain)]
    return (recipe for count, recipe in sorted(stocked, key=lambda pair: pair[0]) if count < SHELF)


def is_expendable(world: World, item: Entity) -> bool:
    """Whether an NPC may use it up: it is not being worn, and holds nothing."""
    return not item.peek(HeldComponent).worn and not realm.things_in(world, item)


def earn_a_living(brain: Brain) -> None:
    """Draw an hour's wage. A crafter may also sell a spare piece to the wider world."""
    draw_wage(brain)
    chance = brain.world.chance("trade")
    if brain.nature.crafts and chance.random() < ODDS_OF_A_CARRIER:
        spare = [item for recipe in _recipes(brain) for item in _spare(brain, recipe.makes)[1:]]
        if spare := [item for item in spare if is_expendable(brain.world, item)]:
            realm.use_up(brain.world, chance.choice(spare))
            draw_wage(brain)


def workplace(brain: Brain, action: Action) -> Plan | str:
    """Where a trade is plied: as scheduled, or in daylight at the workplace."""
    if brain.scheduled(action):
        return Plan(brain.post())
    if not brain.nature.is_person:
        return "it has no trade"
    if brain.world.clock.is_night and brain.nature.activities:
        return "it is night"
    return Plan(brain.settle_on(brain.landmarks.resolve(brain.entity, WORKPLACE) or brain.room_id))


class Work(Action):
    name = "work"
    gains = {ECONOMIC: 0.05, PURPOSE: 0.06}
    activities = (ActivityType.WORK, ActivityType.CRAFT)
    traits = {"lazy": -0.02}
    pose = "at work"
    steady = True

    def suits(self, nature: Nature) -> bool:
        return nature.is_person

    def plan(self, brain: Brain) -> Plan | str:
        return workplace(brain, self)

    def finish(self, brain: Brain, plan: Plan) -> None:
        earn_a_living(brain)


class CraftItem(Action):
    name = "craft_item"
    gains = {ECONOMIC: 0.06, PURPOSE: 0.08}
    activities = (ActivityType.CRAFT, ActivityType.WORK)
    traits = {"diligent": 0.02, "ambitious": 0.02}
    pose = "busy at the bench"
    any_hour = True

    def possible(self, nature: Nature) -> bool:
        return nature.crafts

    def plan(self, brain: Brain) -> Plan | str:
        if not brain.nature.crafts:
            return "it knows no recipe"
        plan = workplace(brain, self)
        try:
            if isinstance(plan, Plan):
                self._recipe(brain, plan)
        except Refusal as hindrance:
            return str(hindrance)
        return plan

    def begin(self, brain: Brain, plan: Plan) -> None:
        brain.world.events.emit(NPCCraftRequestEvent(brain.entity.id, self._recipe(brain, plan).recipe_id))

    def finish(self, brain: Brain, plan: Plan) -> None:
        realm.craft(brain.world, brain.entity, self._recipe(brain, plan))
        draw_wage(brain)

    def _recipe(self, brain: Brain, plan: Plan) -> realm.RecipeSpec:
        """The first that it can make there. If there is none, the refusal says why."""
        hindrance = "its shelves are full"
        for recipe in recipes_to_make(brain):
            if recipe.room_tag and not brain.landmarks.has_tag(plan.room_id, recipe.room_tag):
                hindrance = f"there is no {recipe.room_tag} there"
            elif realm.ingredients(brain.world, brain.entity, recipe) is None:
                hindrance = f"it lacks {realm.goods_in_words(brain.world, recipe.uses)}"
            else:
                return recipe
        raise Refusal(hindrance)
