"""Goods changing hands: selling, buying, gathering and stealing.

Whatever an NPC gets for itself is used up when it comes by the next such thing, so that no pack grows for ever.
"""

from collections import Counter
from itertools import islice

from maid_server import minds, realm, rules
from maid_server.authoring import Content
from maid_server.autonomy.acting.action import COMFORT, ECONOMIC, PURPOSE, Action, Plan
from maid_server.autonomy.actions.trades import earn_a_living, is_expendable, workplace
from maid_server.autonomy.brain import Brain, Nature
from maid_server.autonomy.deciding.seeking import usual_place, usually_asleep
from maid_server.autonomy.events import NPCPickedUpItemEvent
from maid_server.autonomy.goals.predicates import HasItemPredicate, next_step
from maid_server.autonomy.schedules.schedule import ActivityType
from maid_server.engine import TICKS_PER_DAY, Entity, Refusal, World
from maid_server.minds import Relationships
from maid_server.realm import ItemComponent
from maid_server.realm.goods.things import SuppliesComponent, Use

HOUSEHOLD = "household"
"""The tag of a thing that an NPC got for its own use."""


def _wanted(brain: Brain, action: Action) -> HasItemPredicate | None:
    steps = (next_step(brain.world, brain.entity, goal) for goal in brain.goals_for(action))
    return next((step for step in steps if isinstance(step, HasItemPredicate)), None)


def _keep_for_the_house(world: World, npc: Entity, item: Entity) -> None:
    for old in [each for each in realm.things_in(world, npc) if HOUSEHOLD in each.tags and each is not item]:
        if is_expendable(world, old):
            realm.use_up(world, old)
    item.add_tag(HOUSEHOLD)


class SellItem(Action):
    """Minds a shop or a stall. Neighbours who are there may buy, and the passing trade pays a wage."""

    name = "sell_item"
    gains = {ECONOMIC: 0.07, PURPOSE: 0.04}
    activities = (ActivityType.TRADE,)
    traits = {"greedy": 0.03, "ambitious": 0.01}
    pose = "open for trade"
    steady = True
    ODDS_OF_A_SALE = 0.3

    def suits(self, nature: Nature) -> bool:
        return nature.keeps_shop

    def plan(self, brain: Brain) -> Plan | str:
        if brain.nature.keeps_shop or ActivityType.TRADE in brain.nature.activities:
            return workplace(brain, self)
        return "it has nothing to sell"

    def finish(self, brain: Brain, plan: Plan) -> None:
        earn_a_living(brain)
        chance = brain.world.chance("trade")
        if not brain.nature.keeps_shop or chance.random() >= self.ODDS_OF_A_SALE:
            return
        if company := brain.company():
            customer = chance.choice(company)
            wares = _within_means(brain, customer, brain.entity)
            if wares and not customer.has(realm.FightingComponent) and not _shuns(customer, brain.entity, brain.world):
                item = chance.choice(wares)
                realm.buy(brain.world, customer, item, brain.entity)
                _keep_for_the_house(brain.world, customer, item)


def _shuns(customer: Entity, keeper: Entity, world: World) -> bool:
    return world.resource(minds.Relationships).tier(customer.id, keeper.id) < minds.Tier.NEUTRAL


def _within_means(brain: Brain, customer: Entity, keeper: Entity) -> list[Entity]:
    """What a customer would buy for itself: nothing dear, and never the last of a thing."""
    wares = realm.wares_of(brain.world, keeper)
    stock = Counter(item.peek(ItemComponent).template for item in wares)
    spare = (item for item in wares if stock[item.peek(ItemComponent).template] > 1)
    return [item for item in spare if realm.asking_price(keeper, item) <= realm.coins_of(customer) // 2]


class BuyItem(Action):
    name = "buy_item"
    minutes = 10
    gains = {COMFORT: 0.05}
    pose = "looking over the wares"
    sudden = True

    def plan(self, brain: Brain) -> Plan | str:
        keepers = [keeper for keeper in brain.landmarks.shops(brain.room_id) if self._should_be_open(brain, keeper)]
        brain.world.chance("trade").shuffle(keepers)
        for keeper in keepers:
            if self._is_worth_trying(brain, keeper):
                return Plan(keeper.peek(realm.NPCComponent).workplace, keeper.id)
        if keepers:
            return "no shop nearby has anything for it"
        return "no shop nearby is open"

    def begin(self, brain: Brain, plan: Plan) -> None:
        keeper = brain.target(plan)
        realm.check_open(brain.entity, keeper)
        choices = self._choices(brain, keeper)
        wanted = _wanted(brain, self)
        if choices:
            item = brain.world.chance("trade").choice(choices)
            realm.buy(brain.world, brain.entity, item, keeper)
            if not wanted:
                _keep_for_the_house(brain.world, brain.entity, item)
        elif wanted:
            raise Refusal("There was nothing for it to buy.")

    def _should_be_open(self, brain: Brain, keeper: Entity) -> bool:
        shop = keeper.peek(realm.NPCComponent).workplace
        if keeper is brain.entity or _shuns(brain.entity, keeper, brain.world):
            return False
        if shop == brain.room_id:
            return brain.sees(keeper.id) is not None and realm.is_awake(keeper)
        return usual_place(brain.world, keeper) == shop and not usually_asleep(brain.world, keeper)

    def _is_worth_trying(self, brain: Brain, keeper: Entity) -> bool:
        """Whether the shop may have something wanted and affordable. Out of sight, it goes by the usual stock."""
        if brain.sees(keeper.id):
            return bool(self._choices(brain, keeper))
        content = brain.world.resource(Content)
        wanted = _wanted(brain, self)
        supplies = keeper.peek_or_blank(SuppliesComponent)
        sold = [template for template, line in supplies.lines.items() if Use.SOLD in line]
        recipes = content.table("recipes", realm.RecipeSpec)
        sold += [recipes[each].makes for each in keeper.peek(realm.NPCComponent).recipes if each in recipes]
        specs = [content.spec("items", each, realm.ItemSpec) for each in sold if not wanted or each == wanted.item_id]
        budget = realm.coins_of(brain.entity)
        if not wanted:
            budget //= 2
        return any(spec and spec.value * keeper.peek(realm.ShopComponent).markup <= budget for spec in specs)

    def _choices(self, brain: Brain, keeper: Entity) -> list[Entity]:
        if wanted := _wanted(brain, self):
            wares = filter(wanted.matches, realm.wares_of(brain.world, keeper))
            return [item for item in wares if realm.asking_price(keeper, item) <= realm.coins_of(brain.entity)]
        return _within_means(brain, brain.entity, keeper)


class PickUpItem(Action):
    """Fetches what a goal calls for. The greedy and the curious also pocket trifles that lie about."""

    name = "pick_up_item"
    minutes = 2
    gains = {ECONOMIC: 0.02}
    traits = {"greedy": 0.1, "light_fingered": 0.1, "curious": 0.08}
    activities = (ActivityType.WANDER, ActivityType.SOCIALIZE)
    sudden = True
    seeks = True
    hobby_of = tuple(traits)
    TRIFLE = 2

    def plan(self, brain: Brain) -> Plan | str:
        if wanted := _wanted(brain, self):
            room_id = brain.whereabouts(wanted.item_id)
            if not room_id:
                return "it knows of none lying about"
            return Plan(room_id, wanted.item_id)
        if item := self._trifle(brain):
            return Plan(brain.room_id, item.id)
        return "there is nothing here worth taking"

    def begin(self, brain: Brain, plan: Plan) -> None:
        item = brain.target(plan)
        wanted = _wanted(brain, self) or brain.mission_for(self)
        if not item.has(ItemComponent):
            raise Refusal("That cannot be picked up.")
        realm.take(brain.world, brain.entity, item)
        brain.world.events.emit(NPCPickedUpItemEvent(brain.entity.id, item.id))
        if not wanted:
            _keep_for_the_house(brain.world, brain.entity, item)
            brain.avoid(self, TICKS_PER_DAY)

    def _trifle(self, brain: Brain) -> Entity | None:
        """Something cheap that the world will replace: never what a player left, or one of a kind."""
        world = brain.world
        for item in islice(world.resource(realm.Places).things_in(brain.room_id), 8):
            thing = item.peek(ItemComponent)
            if 0 < thing.value <= self.TRIFLE and not thing.fixed:
                spec = world.resource(Content).spec("items", thing.template, realm.ItemSpec)
                returns = spec and spec.respawn_seconds is not None
                if returns and realm.supplied(world, world.entities[brain.room_id], thing.template):
                    return item
        return None


class Steal(Action):
    """The light-fingered try a neighbour's purse now and then, though never a friend's, nor once `reformed`."""

    name = "steal"
    minutes = 2
    gains = {ECONOMIC: 0.2}
    activities = (ActivityType.WANDER, ActivityType.SOCIALIZE, ActivityType.CUSTOM)
    traits = {"light_fingered": 0.12}
    pause_hours = 30
    days_lying_low = 12
    sudden = True
    any_hour = True

    def possible(self, nature: Nature) -> bool:
        return "light_fingered" in nature.tags

    def plan(self, brain: Brain) -> Plan | str:
        if rules.variables_of(brain.entity).get("reformed"):
            return "it has been given a second chance"
        past = brain.world.resource(minds.KnowledgeManager).mind(brain.entity.id).about(brain.entity.id)
        verdicts = [each.claim for each in past if each.claim.predicate == "convicted"]
        if any(brain.world.clock.tick < each.tick + self.days_lying_low * TICKS_PER_DAY for each in verdicts):
            return "it is lying low after a conviction"
        friends = brain.world.resource(Relationships).friends(brain.entity.id)
        marks = [other for other in brain.company() if realm.coins_of(other) > 1 and other.id not in friends]
        if not marks:
            return "nobody here is worth robbing"
        return Plan(brain.room_id, brain.world.chance("trade").choice(marks).id)

    def begin(self, brain: Brain, plan: Plan) -> None:
        realm.steal(brain.world, brain.entity, brain.target(plan))
