"""Puts the realm into a world."""

from maid_server.authoring import Schema
from maid_server.engine import Component, Entity, Phase, Saving, System, World, to_ticks
from maid_server.realm import components as parts
from maid_server.realm.bodies.names import DescriptionComponent, Names
from maid_server.realm.bodies.players import depart
from maid_server.realm.bodies.speech import Ambience, IgnoringComponent
from maid_server.realm.checks import check_layout
from maid_server.realm.conflict.captives import CaptiveSystem
from maid_server.realm.conflict.combat import CombatSystem
from maid_server.realm.conflict.death import CorpseComponent, DeadComponent, Fates
from maid_server.realm.facets import RoomCountComponent, declare
from maid_server.realm.goods.shops import ShopSystem
from maid_server.realm.goods.things import AwaitedComponent, SuppliesComponent
from maid_server.realm.looks.setup import install_appearance
from maid_server.realm.props.setup import install_props
from maid_server.realm.removal import LeftBehindComponent
from maid_server.realm.space.doors import resume_settling
from maid_server.realm.space.paths import Paths
from maid_server.realm.space.places import PLAYER, Places
from maid_server.realm.space.public_map import PublicMap
from maid_server.realm.space.recall import Recall, RecallingComponent
from maid_server.realm.space.secret_ways import FoundExitsComponent
from maid_server.realm.space.sky import SkySystem, WeatherComponent
from maid_server.realm.vocabulary.setup import install as install_vocabulary

COMPONENTS: dict[Saving, dict[str, type[Component]]] = {
    Saving.LEDGER: {
        "awaited": AwaitedComponent,
        "confined": parts.ConfinedComponent,
        "corpse": CorpseComponent,
        "dead": DeadComponent,
        "description": DescriptionComponent,
        "found_exits": FoundExitsComponent,
        "held": parts.HeldComponent,
        "ignoring": IgnoringComponent,
        "item": parts.ItemComponent,
        "left_behind": LeftBehindComponent,
        "npc": parts.NPCComponent,
        "player": parts.PlayerComponent,
        "purse": parts.PurseComponent,
        "recalling": RecallingComponent,
        "room": parts.RoomComponent,
        "room_count": RoomCountComponent,
        "shop": parts.ShopComponent,
        "supplies": SuppliesComponent,
    },
    Saving.SLICES: {
        "fighting": parts.FightingComponent,
        "following": parts.FollowingComponent,
        "health": parts.HealthComponent,
        "position": parts.PositionComponent,
        "subdued": parts.SubduedComponent,
        "weather": WeatherComponent,
        "winded": parts.WindedComponent,
    },
    Saving.NEVER: {"reconnecting": parts.ReconnectingComponent},
}

RECONNECT_TICKS = to_ticks(120)
"""How long after a start the bodies of those who were playing wait for them."""


class ResumeSystem(System):
    """Takes up where the last run ended: players stay in place for a while, and open doors will swing shut."""

    name = "resume"
    phase = Phase.PREPARE

    def start(self) -> None:
        for player in self.world.query(PLAYER):
            if player.has(parts.PositionComponent):
                player.add(parts.ReconnectingComponent())
                self.world.timers.after(RECONNECT_TICKS, self._give_up_on, player)
        for room in self.world.having(parts.RoomComponent).values():
            resume_settling(self.world, room)

    def _give_up_on(self, player: Entity) -> None:
        if player.has(parts.ReconnectingComponent):
            depart(self.world, player)


def install(world: World) -> None:
    for saving, kinds in COMPONENTS.items():
        for name, kind in kinds.items():
            world.register_component(kind, name, saving)
    for index in (Places(), Names()):
        world.provide(index)
    world.provide(Fates())
    world.provide(Ambience(world))
    world.provide(Recall(world))
    for system in (ResumeSystem, SkySystem, Paths, CombatSystem, CaptiveSystem, ShopSystem):
        world.add_system(system(world))
    schema = world.resource(Schema)
    declare(schema)
    install_appearance(world)
    install_props(world)
    world.provide(PublicMap(world))
    install_vocabulary(world)
    schema.add_check(check_layout)
