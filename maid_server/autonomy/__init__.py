"""NPCs that live their own lives: needs, goals, schedules, and actions chosen by utility within a budget.

An NPC sleeps on timers until it has a reason to decide. `system` decides, `scoring` chooses, `executor` carries out.
"""

from maid_server.autonomy.acting.action import Action, Plan, minutes
from maid_server.autonomy.acting.executor import ActionExecutor
from maid_server.autonomy.acting.navigation import NavigationIntent, NavigationSystem
from maid_server.autonomy.acting.sending import add_action, call_off, send
from maid_server.autonomy.actions.danger import Prompted
from maid_server.autonomy.brain import GUARD, Brain, Brains
from maid_server.autonomy.components import Mission, MissionsComponent
from maid_server.autonomy.deciding.budget import PERIODS, BaseAutonomySystem, DecisionTier
from maid_server.autonomy.deciding.guarding import guards_in, is_guard
from maid_server.autonomy.deciding.landmarks import Landmarks
from maid_server.autonomy.deciding.reactions import urge
from maid_server.autonomy.deciding.scoring import Decision, UtilityScorer
from maid_server.autonomy.deciding.seeking import usual_place, usually_asleep
from maid_server.autonomy.deciding.system import AutonomySystem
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
from maid_server.autonomy.goals.generation import GoalGenerator
from maid_server.autonomy.goals.goal import (
    Goal,
    GoalCategory,
    GoalCondition,
    GoalPredicate,
    GoalsComponent,
    GoalSource,
    register_predicate,
)
from maid_server.autonomy.goals.lifecycle import GoalLifecycleManager
from maid_server.autonomy.goals.predicates import (
    CurrencyThresholdPredicate,
    DeedPredicate,
    HasItemPredicate,
    LocationPredicate,
    NeedPredicate,
    Predicate,
    RelationshipThresholdPredicate,
)
from maid_server.autonomy.needs.decay import NeedDecaySystem
from maid_server.autonomy.needs.state import URGENT, Need, NeedCategory, NeedsComponent, mood_word
from maid_server.autonomy.schedules.routines import ScheduleSystem
from maid_server.autonomy.schedules.schedule import HOME, WORKPLACE, ActivityType, ScheduleBlock, ScheduleComponent
from maid_server.autonomy.setup import install
from maid_server.autonomy.specs import PAID
from maid_server.autonomy.vocabulary import predicate_for

__all__ = [
    "Action",
    "ActionCompletedEvent",
    "ActionFailedEvent",
    "ArchetypeCircuitBreakerEvent",
    "Brain",
    "CurrencyThresholdPredicate",
    "DeedPredicate",
    "Goal",
    "GoalCategory",
    "GoalCondition",
    "GoalLifecycleManager",
    "GoalPredicate",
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
    "NavigationIntent",
    "NeedCategory",
    "NeedPredicate",
    "NeedsComponent",
    "Plan",
    "RelationshipThresholdPredicate",
    "ScheduleComponent",
    "StorySignalEvent",
    "TickBudgetExceededEvent",
    "add_action",
    "is_guard",
    "predicate_for",
    "register_predicate",
    "send",
    "urge",
]
