"""The body's and the soul's upkeep: eating, sleeping, resting, worship, training and a builder's own activity."""

from maid_server import realm
from maid_server.autonomy.acting.action import COMFORT, PURPOSE, SURVIVAL, Action, Plan
from maid_server.autonomy.acting.navigation import NavigationSystem
from maid_server.autonomy.actions.trades import live_well
from maid_server.autonomy.brain import Brain, Nature
from maid_server.autonomy.needs.decay import unsettle
from maid_server.autonomy.schedules.schedule import HOME, ActivityType
from maid_server.engine import Entity

HUNGRY = 0.5
GROCERIES = 1
"""What a meal at home costs."""
POCKET_MONEY = 10
SHRINE = "shrine"


def _provisions(brain: Brain) -> Entity | None:
    carried = realm.things_in(brain.world, brain.entity)
    spare = (item for item in carried if not item.peek(realm.HeldComponent).for_sale)
    return next((item for item in spare if item.peek(realm.ItemComponent).food), None)


class Eat(Action):
    """Has a meal where meals are served, or else from its pack or its larder. Beasts and monsters forage."""

    name = "eat"
    minutes = 20
    gains = {SURVIVAL: 0.6}
    activities = (ActivityType.EAT,)
    pose = "eating"
    steady = True
    any_hour = True

    def plan(self, brain: Brain) -> Plan | str:
        if brain.scheduled(self):
            return Plan(brain.post())
        if brain.needs.needs.at(brain.world.clock.tick)[0] > HUNGRY:
            return "it is not hungry"
        here = brain.room_id
        landmarks = brain.landmarks
        home = landmarks.resolve(brain.entity, HOME)
        if here == home or not brain.nature.is_person or _provisions(brain):
            return Plan(here)
        tables = [home]
        if brain.nature.kind is realm.Kind.VILLAGER:
            tables.insert(0, landmarks.tavern(here))
        return Plan(next((room for room in tables if room and not brain.avoiding(room)), here))

    def begin(self, brain: Brain, plan: Plan) -> None:
        world = brain.world
        npc = brain.entity
        live_well(brain)
        if not brain.nature.is_person:
            return
        if brain.landmarks.has_tag(plan.room_id, realm.FOOD):
            realm.dine(world, npc)
        elif food := _provisions(brain):
            realm.eat(world, npc, food)
        else:
            price = min(GROCERIES, realm.coins_of(npc))
            realm.spend(npc, price)
            world.events.emit(realm.MealEvent(npc.id, plan.room_id, "a plain meal", price))


class Sleep(Action):
    name = "sleep"
    gains = {COMFORT: 0.08}
    activities = (ActivityType.SLEEP,)
    steady = True

    def begin(self, brain: Brain, plan: Plan) -> None:
        is_kept_up = brain.world.resource(NavigationSystem).is_lingering(brain.entity.id, brain.room_id)
        if realm.is_awake(brain.entity) and not is_kept_up:
            realm.sleep(brain.world, brain.entity)

    def finish(self, brain: Brain, plan: Plan) -> None:
        """Go back to sleep if woken. A villager who is short of pocket money gains a coin, as if from kin."""
        self.begin(brain, plan)
        if realm.coins_of(brain.entity) < min(brain.body.means, POCKET_MONEY):
            realm.earn(brain.entity, 1)


class Rest(Action):
    name = "rest"
    minutes = 45
    gains = {COMFORT: 0.12}
    traits = {"lazy": 0.03, "diligent": -0.02}
    pose = "resting"
    any_hour = True

    def finish(self, brain: Brain, plan: Plan) -> None:
        realm.heal(brain.entity, 2)
        unsettle(brain.world, brain.entity, -0.1)


class Worship(Action):
    name = "worship"
    gains = {PURPOSE: 0.08, COMFORT: 0.03}
    activities = (ActivityType.WORSHIP,)
    traits = {"pious": 0.03}
    pose = "at prayer"
    steady = True

    def suits(self, nature: Nature) -> bool:
        return "pious" in nature.tags

    def plan(self, brain: Brain) -> Plan | str:
        if brain.scheduled(self):
            return Plan(brain.post())
        shrine = brain.landmarks.nearest_tagged(brain.room_id, SHRINE)
        return Plan(brain.settle_on(shrine or brain.room_id))

    def finish(self, brain: Brain, plan: Plan) -> None:
        unsettle(brain.world, brain.entity, -0.2)
        if not brain.scheduled(self):
            brain.avoid(self, 8 * self.ticks)


class Train(Action):
    name = "train"
    gains = {PURPOSE: 0.08}
    activities = (ActivityType.TRAIN,)
    traits = {"brave": 0.02, "lazy": -0.02}
    pose = "at drill"
    steady = True

    def finish(self, brain: Brain, plan: Plan) -> None:
        unsettle(brain.world, brain.entity, -0.1)


class Custom(Action):
    """Whatever a block's `doing` lines say."""

    name = "custom"
    gains = {PURPOSE: 0.06, COMFORT: 0.02}
    activities = (ActivityType.CUSTOM,)
    steady = True
