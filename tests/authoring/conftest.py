"""A small game of its own, since authoring knows none."""

from typing import Annotated, Literal

import msgspec
import pytest
from pydantic import Field, model_validator

from maid_server import authoring
from maid_server.authoring import AnyCase, Facet, Hour, Ref, Schema, Section, Shape, Share, Spec
from maid_server.engine import Component, Entity, World

RoomId = Annotated[str, Ref(("rooms",))]
NPCId = Annotated[str, Ref(("npcs",))]


class WorldSpec(Spec):
    name: str = "Nameless"
    start_room: RoomId | None = None
    start_time: Hour = 8


class ExitSpec(Spec):
    to: RoomId
    closed: bool = False

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, value):
        return {"to": value} if isinstance(value, str) else value


class RoomSpec(Spec):
    room_id: str
    name: str
    description: str = ""
    keywords: list[str] = Field(default_factory=list)
    exits: dict[str, ExitSpec] = Field(default_factory=dict)


class ArchetypeSpec(Spec):
    archetype_id: str


class NPCSpec(Spec):
    npc_id: str
    name: str
    room: RoomId
    archetype: Annotated[str, Ref(("archetypes",))] | None = None
    count: int = Field(1, ge=0)
    coins: int = 0


class BlockSpec(Spec):
    start_hour: Hour
    activity: Annotated[Literal["work", "sleep"], AnyCase]
    location: Annotated[str, Ref(("rooms",), also=("home",))]


class NeedSpec(Spec):
    value: Share = 1
    weight: float = 1


class HabitsSpec(Spec):
    gossip_tendency: Share = 0.5
    home: RoomId | None = None
    schedule: list[BlockSpec] = Field(default_factory=list)
    needs: dict[str, NeedSpec] = Field(default_factory=dict)
    owes: dict[NPCId, int] = Field(default_factory=dict)


class BondSpec(Spec):
    source: NPCId = Field(alias="from")
    to: NPCId
    trust: int = 0


class Defined(Component):
    fields: dict
    times: int


class Purse(Component):
    coins: int


class Bonds(Component):
    seen: list[str] = msgspec.field(default_factory=list)


def define(world, entity, spec):
    before = entity.try_peek(Defined)
    entity.add(Defined(spec.model_dump(), before.times + 1 if before else 1))


def fill_purse(world, entity, spec):
    entity.add(Purse(spec.coins))


def bond(world, root, spec):
    world.state(Bonds).seen.append(f"{spec.source}>{spec.to}")


class Toy:
    """A world of the sections above, and its folder."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        self.world = self.empty_world()

    @staticmethod
    def empty_world():
        world = World()
        authoring.install(world)
        schema = world.resource(Schema)
        schema.add_section(Section("world", Shape.SINGLE), Facet(WorldSpec))
        schema.add_section(Section("rooms", Shape.ENTITIES, ("room_id",)), Facet(RoomSpec, define))
        schema.add_section(Section("archetypes", Shape.TABLE, ("archetype_id",)), Facet(ArchetypeSpec))
        npcs = Section("npcs", Shape.ENTITIES, ("npc_id",), inherits=("archetype", "archetypes"))
        schema.add_section(npcs, Facet(NPCSpec, define, fill_purse))
        schema.extend("npcs", Facet(HabitsSpec))
        schema.add_section(Section("bonds", Shape.SEEDS, ("from", "to")), Facet(BondSpec, create=bond))
        return world

    @property
    def content(self):
        return self.world.resource(authoring.Content)

    def write(self, text, name="world.yaml"):
        file = self.folder / name
        file.parent.mkdir(exist_ok=True, parents=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())

    def load(self, text=None):
        if text is not None:
            self.write(text)
        authoring.load_content(self.world, self.folder)

    def errors(self, text=None):
        with pytest.raises(authoring.ContentError) as caught:
            self.load(text)
        return str(caught.value).replace(f"{self.folder}/", "").splitlines()

    def restart(self, text=None):
        """Carry every component through its saved form into a new world, and load the files."""
        before, self.world = self.world, self.empty_world()
        for entity in (*before.entities.values(), *before.aside.values()):
            parts = (
                msgspec.msgpack.decode(msgspec.msgpack.encode(part), type=kind)
                for kind, part in entity.components.items()
            )
            copy = self.world.add_entity(Entity(entity.id, *parts))
            if entity.id in before.aside:
                self.world.set_aside(copy)
        self.load(text)

    def ids(self):
        return [each for each in self.world.entities if not each.startswith("@")]

    def fields(self, entity_id):
        return self.world.entities[entity_id].peek(Defined).fields

    def times_defined(self, entity_id):
        return self.world.entities[entity_id].peek(Defined).times

    def purse(self, entity_id):
        return self.world.entities[entity_id].get(Purse)

    def bonds(self):
        return self.world.state(Bonds).seen

    def definitions(self):
        catalog = self.content.catalog
        return {address: catalog.spec(*address) for address in catalog.addresses()}


@pytest.fixture
def toy(tmp_path):
    return Toy(tmp_path / "world")


@pytest.fixture
def other_toy(tmp_path):
    return Toy(tmp_path / "other")


@pytest.fixture
def hamlet():
    return """\
world: {name: Hamlet, start_room: green}
rooms:
  - room_id: green
    name: The Green
    exits: {north: mill}
  - room_id: mill
    name: The Mill
    exits:
      south: {to: green, closed: true}
archetypes:
  - archetype_id: hand
    gossip_tendency: 0.8
    home: mill
    needs:
      rest: {value: 0.9, weight: 2}
      food: {value: 0.5}
    schedule:
      - {start_hour: "06:30", activity: work, location: mill}
      - {start_hour: 22, activity: sleep, location: home}
npcs:
  - {npc_id: ann, name: Ann, room: green, coins: 5}
  - npc_id: hand
    name: a mill hand
    archetype: hand
    room: mill
    count: 2
    needs: {rest: {value: 0.1}}
bonds:
  - {from: ann, to: hand#2, trust: 10}
"""
