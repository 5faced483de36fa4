"""Where goals come from: needs, memories, relationships and character. Each has real conditions and a deadline."""

import re
from collections.abc import Iterator

from maid_server import minds, realm
from maid_server.autonomy.actions.trades import recipes_to_make
from maid_server.autonomy.brain import Brain
from maid_server.autonomy.goals.goal import ALIGNED_ACTIONS, Goal, GoalCategory, GoalCondition, GoalSource
from maid_server.autonomy.goals.predicates import (
    CurrencyThresholdPredicate,
    DeedPredicate,
    HasItemPredicate,
    LocationPredicate,
    NeedPredicate,
    Predicate,
)
from maid_server.autonomy.needs.state import CATEGORIES, LOW, NeedCategory, NeedValues
from maid_server.engine import TICKS_PER_DAY, Entity, World
from maid_server.minds.social.relationships import WARM

_TRADES = ("work", "craft_item", "guard", "patrol")
_NEED_GOALS = {
    NeedCategory.SURVIVAL: ("Find food and supplies.", GoalCategory.ACQUIRE, ("eat",)),
    NeedCategory.ECONOMIC: ("Earn coin for stability.", GoalCategory.ACQUIRE, (*_TRADES, "sell_item")),
    NeedCategory.PURPOSE: ("Pursue meaningful work.", GoalCategory.DUTY, _TRADES),
    NeedCategory.COMFORT: ("Seek comfort and rest.", GoalCategory.SOCIAL, ("rest", "socialize")),
}
IMPORTANT = 0.7
FRIENDLY_TRUST = 0.5
ALLY_TRUST = 0.6
SPARE_TIME = 0.15
"""A priority under a usual schedule's bonus."""
WORTH_A_TRIP = 0.55
"""One over it."""
SPENDING_MONEY = 10
_UUID = re.compile(r"^([0-9a-f]{8})(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$")


def short_id(entity_id: str) -> str:
    """A UUID's first eight characters; any other id whole."""
    return _UUID.sub(r"\1", entity_id)


def _is_rival(tie: minds.Tie) -> bool:
    return tie.friendliness <= -WARM


def _is_friend(tie: minds.Tie, trusted_over: float) -> bool:
    """`trusted_over` is on a scale from 0 to 1."""
    return tie.friendliness >= WARM and (tie.trust + 100) / 200 > trusted_over


class GoalGenerator:
    """Proposes goals for an NPC. It changes nothing."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._relationships = world.resource(minds.Relationships)
        self._claims = world.resource(minds.KnowledgeManager).claims
        self._chance = world.chance("goals")

    def from_needs(self, values: NeedValues, under: float = LOW) -> Iterator[Goal]:
        for need, value in zip(CATEGORIES, values, strict=True):
            if value < under:
                description, category, actions = _NEED_GOALS[need]
                goal = self._goal(GoalSource.NEED, category, description, 1 - value, NeedPredicate(need))
                goal.actions = actions
                yield goal

    def from_memories(self, npc_id: str) -> Iterator[Goal]:
        for memory in minds.memories(self.world, npc_id):
            claim = self._claims.get(memory.claim_id)
            its_own_misdeed = claim is not None and claim.subject == npc_id and memory.valence < 0
            paid_for = claim is not None and claim.atoned
            if memory.importance > IMPORTANT and not its_own_misdeed and not paid_for:
                yield self.from_memory(npc_id, memory)

    def from_memory(self, npc_id: str, memory: minds.Memory) -> Goal:
        target = self.world.entities.get(memory.target_id or "")
        target_id = None
        if target is not None and target.id != npc_id and not realm.figure_name(target):
            target_id = target.id
        tie = self._relationships.tie(npc_id, target_id or "")
        vengeful = _is_rival(tie) or (memory.valence < 0 and not _is_friend(tie, FRIENDLY_TRUST))
        category = GoalCategory.REVENGE
        if not vengeful:
            category = GoalCategory.SOCIAL
            deed = DeedPredicate(("socialize", "gossip"))
        elif target and target_id and self._would_have_words(npc_id, target, memory):
            deed = DeedPredicate(("confront",), target_id)
        else:
            deed = DeedPredicate(ALIGNED_ACTIONS[GoalCategory.REVENGE])
        description = memory.summary or "React to recent memory"
        goal = self._goal(GoalSource.MEMORY, category, description, memory.importance * 0.4, deed, target_id)
        goal.claim_id = memory.claim_id
        return goal

    def _would_have_words(self, npc_id: str, culprit: Entity, memory: minds.Memory) -> bool:
        """Whether an NPC would confront a culprit: it is the victim or vengeful, and the culprit is a person."""
        claim = self._claims.get(memory.claim_id)
        cares = (claim is not None and claim.victim == npc_id) or "vengeful" in self.world.entities[npc_id].tags
        return cares and realm.kind_of(culprit) not in (realm.Kind.MONSTER, realm.Kind.ANIMAL)

    def from_relationships(self, npc_id: str) -> Iterator[Goal]:
        """Allies and rivals, starting from one by chance. A monster is no rival to have words with."""
        ties = self._relationships.ties(npc_id)
        others = [other for other, tie in ties.items() if _is_rival(tie) or _is_friend(tie, ALLY_TRUST)]
        if not others:
            return
        first = self._chance.randrange(len(others))
        for other in others[first:] + others[:first]:
            if other not in self.world.entities or realm.kind_of(self.world.entities[other]) is realm.Kind.MONSTER:
                continue
            if _is_rival(ties[other]):
                description = f"Confront rival {short_id(other)}."
                category = GoalCategory.REVENGE
                deed = DeedPredicate(("confront",), other)
            else:
                description = f"Assist trusted ally {short_id(other)}."
                category = GoalCategory.SOCIAL
                deed = DeedPredicate(("socialize", "gossip"), other)
            yield self._goal(GoalSource.RELATIONSHIP, category, description, SPARE_TIME, deed, other)

    def from_character(self, brain: Brain) -> Iterator[Goal]:
        """What an NPC's trade and personality put into its head, in a chance order."""
        if brain.nature.is_person:
            wishes = list(self._wishes(brain))
            self._chance.shuffle(wishes)
            for wish in wishes:
                yield self._goal(GoalSource.PERSONALITY, *wish)

    def _wishes(self, brain: Brain) -> Iterator[tuple[GoalCategory, str, float, Predicate]]:
        world = self.world
        nature = brain.nature
        coins = realm.coins_of(brain.entity)
        for recipe in recipes_to_make(brain) if nature.crafts else ():
            wanted = [HasItemPredicate(item, count) for item, count in recipe.uses.items()]
            if lacking := next((each for each in wanted if each.measure(world, brain.entity) < 1), None):
                name = realm.template_name(world, lacking.item_id)
                yield GoalCategory.ACQUIRE, f"Fetch {name}.", WORTH_A_TRIP, lacking
            else:
                name = realm.template_name(world, recipe.makes)
                yield GoalCategory.CRAFT, f"Make {name}.", SPARE_TIME, DeedPredicate(("craft_item",))
        if nature.is_guard or "brave" in nature.tags:
            yield GoalCategory.PROTECT, "Keep watch.", SPARE_TIME, DeedPredicate(("guard", "patrol"), times=2)
        if nature.is_guard or "dutiful" in nature.tags:
            yield GoalCategory.DUTY, "Walk the rounds.", SPARE_TIME, DeedPredicate(("patrol", "guard"), times=3)
        if nature.keeps_shop or "greedy" in nature.tags or "ambitious" in nature.tags:
            yield GoalCategory.AMBITION, "Put some coin by.", SPARE_TIME, CurrencyThresholdPredicate(coins + 4)
        if coins >= SPENDING_MONEY and nature.kind is realm.Kind.VILLAGER and world.having(realm.ShopComponent):
            yield GoalCategory.ACQUIRE, "Go to market.", WORTH_A_TRIP, DeedPredicate(("buy_item",))
        if "curious" in nature.tags and (sight := self._somewhere_near(brain)):
            yield GoalCategory.EXPLORE, "See what is new nearby.", WORTH_A_TRIP, LocationPredicate(sight)

    def _somewhere_near(self, brain: Brain) -> str | None:
        room_id = brain.room_id
        for _ in range(3):
            room_id = self._chance.choice(brain.landmarks.neighbours(room_id) or [room_id])
        if room_id == brain.room_id:
            return None
        return room_id

    def _goal(
        self,
        source: GoalSource,
        category: GoalCategory,
        description: str,
        priority: float,
        predicate: Predicate,
        target_id: str | None = None,
    ) -> Goal:
        deadline = self.world.clock.tick + TICKS_PER_DAY
        conditions = [GoalCondition(predicate)]
        return Goal(category, description, priority, source, conditions, deadline, 0.0, target_id, predicate.actions())
