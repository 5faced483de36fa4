"""What the browser's page offers a player who has gems."""

from collections.abc import Iterator

from maid_server import realm
from maid_server.engine import Entity, World
from maid_server.engine.text import capital
from maid_server.story.gems.capture import captives_of
from maid_server.story.gems.stones import RING, GemComponent, GemsComponent, can_host, gems_in, hosts_of
from maid_server.view import Action, Row


def gem_actions(world: World, player: Entity, target: Entity, handle: str) -> Iterator[Action]:
    if not player.has(GemsComponent) or not realm.world_spec(world).gems:
        return
    if target in captives_of(world, player):
        yield Action("Release", f"release {handle}")
    elif can_host(target) or not realm.appearance(player, target).recognised:
        yield Action("Subdue", f"subdue {handle}")
    if target not in realm.things_in(world, player):
        return
    if target.has(GemComponent):
        yield Action("Set in…", f"set {handle} in {{item}}")
    if target.has(GemComponent) or (RING in target.tags and any(gems_in(world, target))):
        yield Action("Link", "link gem")


def host_rows(world: World, player: Entity) -> Iterator[Row]:
    for host in hosts_of(world, player):
        name = realm.own_name(host)
        handle = " ".join(realm.words_of(name))
        actions = [
            Action("Scry", f"scry {handle}"),
            Action("Merge", f"merge {handle}"),
            Action("Plant…", f"plant {handle} that "),
            Action("Erase…", f"erase {handle} "),
            Action("Compel", f"compel {handle}"),
        ]
        yield Row(capital(name), actions=actions)
