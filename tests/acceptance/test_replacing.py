"""A pack can take the place of a command or a system, and the log says that it has."""

import re
from pathlib import Path

from structlog.testing import capture_logs

from maid_server.commands import CommandTable, command
from maid_server.engine import Event, Phase, System, World
from maid_server.minds import GossipSystem

DOCS = Path(__file__).parents[2] / "docs"


def test_a_packs_look_runs_and_the_clash_is_logged(game, alba):
    @command("look", topic="Looking")
    def look(ctx):
        ctx.send("Fog.")

    with capture_logs() as logs:
        game.world.resource(CommandTable).add(look)
    assert alba.do("look") == "Fog."
    assert "lantern" in alba.do("look lantern")
    assert [(line["log_level"], line["verb"]) for line in logs] == [("warning", "look")]


def test_a_subclass_takes_the_place_of_a_default_system(game):
    ticks = []

    class Silence(GossipSystem):
        def update(self):
            ticks.append(self.world.clock.tick)

    with capture_logs() as logs:
        silence = game.world.add_system(Silence(game.world))
    game.tick(2)
    assert ticks == [1, 2]
    assert game.world.resource(GossipSystem) is silence
    assert [each for each in game.world.systems if isinstance(each, GossipSystem)] == [silence]
    assert [line["system"] for line in logs] == [GossipSystem.name]


def test_a_replaced_system_hears_no_more_events():
    heard = []

    class Listener(System):
        name = "listener"

        def __init__(self, world):
            super().__init__(world)
            self.events.subscribe(Event, self.hear)

        def hear(self, event):
            heard.append(self)

    world = World()
    world.add_system(Listener(world))
    second = world.add_system(Listener(world))
    world.events.emit(Event())
    assert heard == [second]


def test_the_manual_lists_the_phases_in_their_order():
    page = (DOCS / "architecture.md").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^\| `([A-Z]+)` \|", page) == [phase.name for phase in Phase]


def test_the_manuals_command_with_an_argument_runs(game, alba):
    page = (DOCS / "packs.md").read_text(encoding="utf-8")
    example = {"__name__": "maid_scales"}
    exec(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[1], example)
    game.world.resource(CommandTable).add(example["weigh"])
    alba.do("get lantern")
    assert re.fullmatch(r"You reckon the tin lantern at \d+ coins\.", alba.do("heft lantern"))
