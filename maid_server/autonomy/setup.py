"""Puts autonomy into a world."""

from maid_server.authoring import Facet, Schema
from maid_server.autonomy import actions
from maid_server.autonomy.acting.executor import ActionExecutor
from maid_server.autonomy.acting.idling import IdleLifeSystem
from maid_server.autonomy.acting.navigation import NavigationIntent, NavigationSystem
from maid_server.autonomy.brain import Brains
from maid_server.autonomy.checks import check_lives
from maid_server.autonomy.components import MissionsComponent, RaiderComponent, WageComponent
from maid_server.autonomy.deciding.budget import Tiers
from maid_server.autonomy.deciding.guarding import GuardSystem
from maid_server.autonomy.deciding.landmarks import Landmarks
from maid_server.autonomy.deciding.reactions import ReactionSystem
from maid_server.autonomy.deciding.scoring import UtilityScorer
from maid_server.autonomy.deciding.system import AutonomySystem
from maid_server.autonomy.goals import predicates
from maid_server.autonomy.goals.generation import GoalGenerator
from maid_server.autonomy.goals.goal import GoalsComponent, PredicateKinds, register_predicate
from maid_server.autonomy.goals.lifecycle import GoalLifecycleManager
from maid_server.autonomy.needs.decay import NeedDecaySystem
from maid_server.autonomy.needs.state import NeedsComponent
from maid_server.autonomy.schedules.routines import ScheduleSystem
from maid_server.autonomy.schedules.schedule import ScheduleComponent
from maid_server.autonomy.specs import AutonomySpec, define_npc
from maid_server.autonomy.vocabulary import check_sending
from maid_server.engine import Saving, World


def install(world: World) -> None:
    world.register_component(MissionsComponent, "errands")  # as format 1 names it
    world.register_component(RaiderComponent, "raider")
    world.register_component(ScheduleComponent, "schedule")
    world.register_component(WageComponent, "wage")
    world.register_component(GoalsComponent, "goals", Saving.SLICES)
    world.register_component(NeedsComponent, "needs", Saving.SLICES)
    world.register_component(NavigationIntent, "navigation", Saving.NEVER)
    world.provide(PredicateKinds())
    for name, predicate in predicates.BUILT_IN.items():
        register_predicate(world, predicate, name)
    scorer = world.provide(UtilityScorer(world))
    for action in actions.BUILT_IN:
        scorer.add(action())
    for part in (Brains(world), GoalLifecycleManager(world), GoalGenerator(world)):
        world.provide(part)
    world.add_system(Tiers(world))
    world.add_system(Landmarks(world))
    world.add_system(ScheduleSystem(world))
    executor = world.add_system(ActionExecutor(world))
    world.add_system(NavigationSystem(world, executor.walk_ended))
    autonomy = world.add_system(AutonomySystem(world))
    world.add_system(NeedDecaySystem(world, autonomy.pulse))
    world.add_system(ReactionSystem(world))
    world.add_system(GuardSystem(world))
    world.add_system(IdleLifeSystem(world))
    schema = world.resource(Schema)
    schema.extend("npcs", Facet(AutonomySpec, define_npc))
    schema.add_check(check_lives)
    schema.add_check(check_sending)
