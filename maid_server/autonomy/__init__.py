"""NPCs that live their own lives: needs, goals, schedules, and actions chosen by utility within a budget.

An NPC sleeps on timers until it has a reason to decide. `system` decides, `scoring` chooses, `executor` carries out.
"""

from maid_server.autonomy.action import Action, Plan
from maid_server.autonomy.brain import Brain, Brains, Nature
from maid_server.autonomy.budget import BaseAutonomySystem
from maid_server.autonomy.decay import NeedDecaySystem
from maid_server.autonomy.errands import Errand, ErrandsComponent
from maid_server.autonomy.events import (
    ActionCompletedEvent,
    ActionFailedEvent,
    ArchetypeCircuitBreakerEvent,
    NPCActionEvent,
    NPCActivityChangedEvent,
    NPCBarkEvent,
    NPCCraftRequestEvent,
    NPCGestureEvent,
    NPCGoalCompletedEvent,
    NPCGoalCreatedEvent,
    NPCGoalFailedEvent,
    NPCMoodChangedEvent,
    NPCPickedUpItemEvent,
    NPCSocialInteractionEvent,
    StorySignalEvent,
    TickBudgetExceededEvent,
)
from maid_server.autonomy.executor import ActionExecutor
from maid_server.autonomy.generation import GoalGenerator
from maid_server.autonomy.goals import (
    Goal,
    GoalCategory,
    GoalCondition,
    GoalPredicate,
    GoalsComponent,
    GoalSource,
    register_predicate,
)
from maid_server.autonomy.lifecycle import GoalLifecycleManager
from maid_server.autonomy.navigation import NavigationIntent
from maid_server.autonomy.needs import URGENT, Need, NeedCategory, NeedsComponent, mood_word
from maid_server.autonomy.predicates import (
    CurrencyThresholdPredicate,
    DeedPredicate,
    HasItemPredicate,
    LocationPredicate,
    NeedPredicate,
    RelationshipThresholdPredicate,
)
from maid_server.autonomy.reactions import urge
from maid_server.autonomy.routines import ScheduleSystem
from maid_server.autonomy.schedule import ActivityType, ScheduleBlock, ScheduleComponent
from maid_server.autonomy.scoring import Decision, UtilityScorer
from maid_server.autonomy.sending import add_action, send
from maid_server.autonomy.setup import install
from maid_server.autonomy.system import AutonomySystem
from maid_server.autonomy.tiers import PERIODS, DecisionTier

__all__ = [
    "PERIODS",
    "URGENT",
    "Action",
    "ActionCompletedEvent",
    "ActionExecutor",
    "ActionFailedEvent",
    "ActivityType",
    "ArchetypeCircuitBreakerEvent",
    "AutonomySystem",
    "BaseAutonomySystem",
    "Brain",
    "Brains",
    "CurrencyThresholdPredicate",
    "Decision",
    "DecisionTier",
    "DeedPredicate",
    "Errand",
    "ErrandsComponent",
    "Goal",
    "GoalCategory",
    "GoalCondition",
    "GoalGenerator",
    "GoalLifecycleManager",
    "GoalPredicate",
    "GoalSource",
    "GoalsComponent",
    "HasItemPredicate",
    "LocationPredicate",
    "NPCActionEvent",
    "NPCActivityChangedEvent",
    "NPCBarkEvent",
    "NPCCraftRequestEvent",
    "NPCGestureEvent",
    "NPCGoalCompletedEvent",
    "NPCGoalCreatedEvent",
    "NPCGoalFailedEvent",
    "NPCMoodChangedEvent",
    "NPCPickedUpItemEvent",
    "NPCSocialInteractionEvent",
    "Nature",
    "NavigationIntent",
    "Need",
    "NeedCategory",
    "NeedDecaySystem",
    "NeedPredicate",
    "NeedsComponent",
    "Plan",
    "RelationshipThresholdPredicate",
    "ScheduleBlock",
    "ScheduleComponent",
    "ScheduleSystem",
    "StorySignalEvent",
    "TickBudgetExceededEvent",
    "UtilityScorer",
    "add_action",
    "install",
    "mood_word",
    "register_predicate",
    "send",
    "urge",
]
