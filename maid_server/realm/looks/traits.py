"""Traits: what anybody can see of a person, and what their traces give away; and the clothes that change or hide that.

A trait is a noun phrase, such as `hobnailed boots`. Content may list an NPC's. Otherwise a person has one of each
kind in the `traits` table, picked by their id, so nothing is stored for them.
"""

from collections.abc import Iterable
from zlib import crc32

from pydantic import Field

from maid_server.authoring import Content, ContentChangedEvent, Spec
from maid_server.engine import Entity, World, template_id_of
from maid_server.realm.components import ClothesComponent, HeldComponent, ItemComponent, Kind, NPCComponent
from maid_server.realm.space.places import Places
from maid_server.realm.specs import Name, Word

DISGUISE_SLOT = "face"
TRAIT_SLOT = "feet"


class TraitSpec(Spec):
    """One trait that people may be given, and how it shows."""

    trait_id: Name = Field(description="The trait, as it follows `has`: `hobnailed boots`.")
    kind: Word = Field(description="Such as `build` or `footwear`. A person has one of each kind.")
    trace: str = Field(default="", description="What it leaves at the scene: `the prints of hobnailed boots`.")
    trades: list[Word] = Field(
        default=[],
        description="Makes it the mark of a trade, for NPCs whose title or archetype has such a word.",
    )
    shows_in_disguise: bool = Field(default=False, description="Whether it is the one that a disguise leaves showing.")


class OwnTraitsSpec(Spec):
    traits: list[Name] = Field(
        default=[], max_length=8, description="What shows to `look`: `hobnailed boots`. Unset: from its id and trade."
    )


class _Titled(Spec):
    title: str = ""


class Traits:
    """The `traits` table, arranged for giving them out."""

    def __init__(self, world: World) -> None:
        self._content = world.resource(Content)
        self.specs = self._content.table("traits", TraitSpec)
        self._by_kind: dict[str, list[str]] = {}
        world.events.subscribe(ContentChangedEvent, lambda event: self._by_kind.clear())

    def bare(self, body: Entity) -> list[str]:
        """A body's traits, whatever it wears. Monsters and animals have only those that content gives them."""
        npc = body.try_peek(NPCComponent)
        if npc is None:
            return self._drawn_for(body.id)
        written = self._content.spec("npcs", template_id_of(body.id), OwnTraitsSpec)
        if written and written.traits:
            return list(written.traits)
        if npc.kind in (Kind.MONSTER, Kind.ANIMAL):
            return []
        return self._drawn_for(body.id) + self._mark_of_trade(body, npc)

    def kind_of(self, trait: str) -> str:
        """A trait that is not in the table is a kind of its own."""
        if spec := self.specs.get(trait):
            return spec.kind
        return trait

    def trace_of(self, trait: str) -> str:
        spec = self.specs.get(trait)
        if spec and spec.trace:
            return spec.trace
        return f"signs of somebody with {trait}"

    def showing_in_disguise(self, traits: list[str]) -> list[str]:
        """The one of these that a disguise does not hide."""
        showing = [trait for trait in traits if trait in self.specs and self.specs[trait].shows_in_disguise]
        return (showing or traits)[:1]

    def _drawn_for(self, body_id: str) -> list[str]:
        if not self._by_kind:
            for trait, spec in self.specs.items():
                if not spec.trades:
                    self._by_kind.setdefault(spec.kind, []).append(trait)
        return [traits[crc32(f"{kind} {body_id}".encode()) % len(traits)] for kind, traits in self._by_kind.items()]

    def _mark_of_trade(self, body: Entity, npc: NPCComponent) -> list[str]:
        entry = self._content.spec("npcs", template_id_of(body.id), _Titled)
        words = {npc.archetype, *(entry.title.lower().split() if entry else ())}
        return [trait for trait, spec in self.specs.items() if words.intersection(spec.trades)][:1]


def traits_of(world: World, body: Entity) -> list[str]:
    """A body's traits as it is dressed now. For those that somebody can see, use `appearance`."""
    table = world.resource(Traits)
    traits = table.bare(body)
    for item in clothes_of(body):
        if worn := item.peek(ClothesComponent).trait:
            traits = [trait for trait in traits if table.kind_of(trait) != table.kind_of(worn)]
            traits.append(worn)
    return traits


def has_traits(known: Iterable[str], wanted: Iterable[str]) -> bool:
    """Whether somebody with the `known` traits has all that are `wanted`."""
    return {trait.lower() for trait in wanted} <= {trait.lower() for trait in known}


class ClothesSpec(Spec):
    disguise: str = Field(
        default="",
        max_length=120,
        description=f"What its wearer is seen as: `a hooded figure`. Its `slot` defaults to `{DISGUISE_SLOT}`.",
    )
    trait: str = Field(
        default="",
        max_length=120,
        description="A trait that its wearer has, in place of their own of that kind: `wooden clogs`. "
        f"Its `slot` defaults to `{TRAIT_SLOT}`.",
    )


def define_clothes(world: World, item: Entity, spec: ClothesSpec) -> None:
    if not spec.disguise and not spec.trait:
        item.remove(ClothesComponent)
        return
    item.add(ClothesComponent(spec.disguise, spec.trait))
    facts = item.get(ItemComponent)
    if not facts.slot:
        facts.slot = DISGUISE_SLOT if spec.disguise else TRAIT_SLOT


def clothes_of(body: Entity) -> list[Entity]:
    """What a body wears that changes how it looks."""
    if body.world is None or body.id not in body.world.resource(Places).may_hold_clothes:
        return []
    carried = body.world.resource(Places).things_in(body.id)
    return [item for item in carried if ClothesComponent in item.components and item.peek(HeldComponent).worn]


def figure_name(item: Entity) -> str:
    """What the wearer of this item is seen as. Empty if it is no disguise."""
    return item.peek_or_blank(ClothesComponent).disguise


def disguise_of(body: Entity) -> Entity | None:
    """The disguise that a body is wearing."""
    return next(filter(figure_name, clothes_of(body)), None)
