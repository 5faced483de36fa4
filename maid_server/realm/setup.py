"""Puts the realm into a world."""

from maid_server.authoring import Schema
from maid_server.engine import Component, Entity, Phase, Saving, System, World, to_ticks
from maid_server.realm import components as parts
from maid_server.realm.bodies.names import DescriptionComponent, Names
from maid_server.realm.bodies.players import depart
from maid_server.realm.bodies.speech import Ambience, IgnoringComponent
from maid_server.realm.checks import RULE_CHECKS, check_layout
from maid_server.realm.conflict.captives import CaptiveSystem
from maid_server.realm.conflict.combat import CombatSystem
from maid_server.realm.conflict.death import CorpseComponent, DeadComponent, Fates
from maid_server.realm.events import EntityDeathEvent
from maid_server.realm.facets import RoomCountComponent, declare
from maid_server.realm.goods.shops import ShopSystem
from maid_server.realm.goods.things import AwaitedComponent, SuppliesComponent
from maid_server.realm.looks.traits import Traits
from maid_server.realm.props import drinks, lids, light, piles
from maid_server.realm.removal import LeftBehindComponent
from maid_server.realm.space.doors import resume_settling
from maid_server.realm.space.layout import PublicMap
from maid_server.realm.space.paths import Paths
from maid_server.realm.space.places import PLAYER, Places
from maid_server.realm.space.recall import Recall, RecallingComponent
from maid_server.realm.space.secret_ways import FoundExitsComponent
from maid_server.realm.space.sky import SkySystem, WeatherComponent
from maid_server.realm.vocabulary.bodies import Spawned, SpawnedComponent, clear_away_spawned
from maid_server.realm.vocabulary.stage import RealmStage
from maid_server.realm.vocabulary.triggers import Watcher
from maid_server.rules import Stage, Survey

COMPONENTS: dict[Saving, dict[str, type[Component]]] = {
    Saving.LEDGER: {
        "awaited": AwaitedComponent,
        "clothes": parts.ClothesComponent,
        "confined": parts.ConfinedComponent,
        "corpse": CorpseComponent,
        "dead": DeadComponent,
        "description": DescriptionComponent,
        "drink": drinks.DrinkComponent,
        "found_exits": FoundExitsComponent,
        "held": parts.HeldComponent,
        "ignoring": IgnoringComponent,
        "item": parts.ItemComponent,
        "left_behind": LeftBehindComponent,
        "lid": lids.LidComponent,
        "light": light.LightComponent,
        "npc": parts.NPCComponent,
        "pile": piles.PileComponent,
        "player": parts.PlayerComponent,
        "purse": parts.PurseComponent,
        "quenched": drinks.QuenchedComponent,
        "recalling": RecallingComponent,
        "room": parts.RoomComponent,
        "room_count": RoomCountComponent,
        "shop": parts.ShopComponent,
        "spawned": SpawnedComponent,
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
    for index in (Places, Names, Fates, Spawned):
        world.provide(index())
    schema = world.resource(Schema)
    declare(schema)
    for resource in (Ambience, Recall, Traits, PublicMap, Watcher):
        world.provide(resource(world))
    world.provide(RealmStage(world), Stage)
    for system in (ResumeSystem, SkySystem, Paths, CombatSystem, CaptiveSystem, ShopSystem, piles.PileSystem):
        world.add_system(system(world))
    world.events.subscribe(EntityDeathEvent, lambda event: clear_away_spawned(world, event.entity_id))
    for check in RULE_CHECKS:
        world.resource(Survey).add_check(check)
    schema.add_check(check_layout)
