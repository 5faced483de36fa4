"""Clothes that change how their wearer looks."""

from pydantic import Field

from maid_server.authoring import Spec
from maid_server.engine import Entity, World
from maid_server.realm.components import ClothesComponent, HeldComponent, ItemComponent
from maid_server.realm.space.places import Places

DISGUISE_SLOT = "face"
TRAIT_SLOT = "feet"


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
