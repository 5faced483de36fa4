"""The world and its events as each player sees them, in text and GMCP."""

from maid_server.engine import World
from maid_server.view.audience import Audience, preferences
from maid_server.view.gmcp import GmcpSystem
from maid_server.view.login import NoticesComponent, notify, show_outlook, welcome
from maid_server.view.looks import MOST_BODIES, MOST_THINGS, grouped, room_name
from maid_server.view.narration.autonomy import LifeNarrator
from maid_server.view.narration.dealings import DealingsNarrator
from maid_server.view.narration.fights import FightNarrator
from maid_server.view.narration.minds import FindingOutNarrator
from maid_server.view.narration.travel import TravelNarrator, show_room
from maid_server.view.narrator import Narrator
from maid_server.view.panels import Button, Panel, Panels, Row, fill_panels
from maid_server.view.screen import PreferencesComponent, Screen

__all__ = ["Audience", "Button", "Panels", "Row", "Screen"]

NARRATORS = (LifeNarrator, DealingsNarrator, FightNarrator, FindingOutNarrator, TravelNarrator)


def install(world: World) -> None:
    world.register_component(PreferencesComponent, "preferences")
    world.register_component(NoticesComponent, "notices")
    world.provide(Audience(world))
    world.provide(Panels())
    world.add_system(GmcpSystem(world))
    for narrator in NARRATORS:
        world.events.subscribe_object(narrator(world))
