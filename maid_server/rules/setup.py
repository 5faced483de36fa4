"""Puts the runner of rules into a world."""

from maid_server.engine import World
from maid_server.rules.checks import check_order, check_players, check_texts, check_variables
from maid_server.rules.choices import ChoiceComponent
from maid_server.rules.reactions import FiringComponent, ListenerComponent, Reactions, ReactiveComponent
from maid_server.rules.runner import History, Runner, WaitComponent
from maid_server.rules.survey import Survey
from maid_server.rules.variables import VariablesComponent


def install(world: World) -> None:
    world.register_component(ChoiceComponent, "choice")
    world.register_component(FiringComponent, "firing")
    world.register_component(ListenerComponent, "listener")
    world.register_component(ReactiveComponent, "reactive")
    world.register_component(VariablesComponent, "variables")
    world.register_component(WaitComponent, "wait")
    world.provide(History(world.clock))
    world.provide(Survey(world))
    world.add_system(Runner(world))
    world.add_system(Reactions(world))
    for check in (check_variables, check_texts, check_players, check_order):
        world.resource(Survey).add_check(check)
