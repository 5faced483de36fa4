"""The world and its events as each player sees them, in text and GMCP.

Each module of `narration` is installed by its `install(world)`, which subscribes a `Narrator` to some events.
"""

from maid_server.engine import World
from maid_server.engine.discovery import install_modules
from maid_server.view import gmcp, narration, notices
from maid_server.view.audience import Audience, preferences
from maid_server.view.gmcp import GmcpSystem
from maid_server.view.login import welcome
from maid_server.view.looks import MOST_BODIES, MOST_THINGS, grouped, room_name
from maid_server.view.narrator import Narrator
from maid_server.view.notices import notify
from maid_server.view.panels import Button, Panel, Panels, Row, fill_panels
from maid_server.view.screen import PreferencesComponent, Screen


def install(world: World) -> None:
    world.register_component(PreferencesComponent, "preferences")
    world.provide(Audience(world))
    world.provide(Panels())
    gmcp.install(world)
    notices.install(world)
    install_modules(narration.__name__, world)
