"""Gives rooms, items and NPCs their reactions."""

from functools import partial
from typing import Self

from pydantic import model_validator

from maid_server.authoring import Facet, Schema
from maid_server.engine import World
from maid_server.realm.events import EntityDeathEvent
from maid_server.realm.vocabulary.bodies import Spawned, SpawnedComponent, clear_away_spawned
from maid_server.realm.vocabulary.checks import check_directions, check_doors, check_lids, check_voices
from maid_server.realm.vocabulary.stage import RealmStage
from maid_server.realm.vocabulary.triggers import Gift, Watcher
from maid_server.rules import ReactiveSpec, Stage, Survey, define_reactions


class ReactiveRoomSpec(ReactiveSpec):
    @model_validator(mode="after")
    def _needs_no_body(self) -> Self:
        if any(each.say or each.emote or each.pay or isinstance(each, Gift) for each in self.reactions):
            raise ValueError("A room's reactions cannot say, emote, pay or take gifts. Use `show`")
        return self


def install(world: World) -> None:
    world.register_component(SpawnedComponent, "spawned")
    world.provide(Spawned())
    world.provide(RealmStage(world), Stage)
    world.provide(Watcher(world))
    world.events.subscribe(EntityDeathEvent, partial(clear_away_spawned, world))
    schema = world.resource(Schema)
    schema.extend("rooms", Facet(ReactiveRoomSpec, partial(define_reactions, "rooms")))
    schema.extend("items", Facet(ReactiveSpec, partial(define_reactions, "items")))
    schema.extend("npcs", Facet(ReactiveSpec, partial(define_reactions, "npcs")))
    for check in (check_doors, check_directions, check_lids, check_voices):
        world.resource(Survey).add_check(check)
