"""What the browser's page offers a player who has gems."""

from collections.abc import Iterator

from maid_server import realm
from maid_server.engine import Entity, World
from maid_server.engine.text import capital
from maid_server.story.gems.stones import RING, GemComponent, GemsComponent, can_host, gems_in, hosts_of
from maid_server.story.gems.uses.capture import captives_of
from maid_server.view import Button, Row


def gem_actions(world: World, player: Entity, target: Entity, handle: str) -> Iterator[Button]:
    if not player.has(GemsComponent) or not realm.world_spec(world).gems:
        return
    if target in captives_of(world, player):
        yield Button("Release", f"release {handle}")
    elif can_host(target) or not realm.appearance(player, target).recognised:
        yield Button("Subdue", f"subdue {handle}")
    if target not in realm.things_in(world, player):
        return
    if target.has(GemComponent):
        yield Button("Set in…", f"set {handle} in {{item}}")
    if target.has(GemComponent) or (RING in target.tags and any(gems_in(world, target))):
        yield Button("Link", "link gem")


def host_rows(world: World, player: Entity) -> Iterator[Row]:
    for host in hosts_of(world, player):
        name = realm.own_name(host)
        handle = " ".join(realm.words_of(name))
        actions = [
            Button("Scry", f"scry {handle}"),
            Button("Merge", f"merge {handle}"),
            Button("Plant…", f"plant {handle} that "),
            Button("Erase…", f"erase {handle} "),
            Button("Compel", f"compel {handle}"),
        ]
        yield Row(capital(name), actions=actions)
