"""Making things from recipes."""

from maid_server.authoring import Content
from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import listing, several
from maid_server.realm.bodies.state import require_peace
from maid_server.realm.components import HeldComponent, ShopComponent
from maid_server.realm.events import CraftEvent
from maid_server.realm.goods.items import check_room_to_carry
from maid_server.realm.goods.things import Use, make_item, things_like, use_up
from maid_server.realm.specs import ItemSpec, RecipeSpec


def template_name(world: World, template: str) -> str:
    if spec := world.resource(Content).spec("items", template, ItemSpec):
        return spec.name
    return template


def goods_in_words(world: World, goods: dict[str, int]) -> str:
    content = world.resource(Content)
    phrases = []
    for template, count in goods.items():
        spec = content.spec("items", template, ItemSpec)
        phrases.append(several(count, template_name(world, template), spec.plural if spec else ""))
    return listing(phrases)


def ingredients(world: World, actor: Entity, recipe: RecipeSpec) -> list[Entity] | None:
    """What the actor would use up, or None if anything is missing."""
    found: list[Entity] = []
    for template, count in recipe.uses.items():
        spare = [item for item in things_like(world, actor, template) if not item.peek(HeldComponent).worn]
        if len(spare) < count:
            return None
        found += sorted(spare, key=lambda item: item.peek(HeldComponent).for_sale)[:count]
    return found


def craft(world: World, actor: Entity, recipe: RecipeSpec) -> list[Entity]:
    """Use up a recipe's ingredients and make its product, which a shopkeeper puts on sale."""
    room_id = require_peace(actor).room_id
    if recipe.room_tag and recipe.room_tag not in world.entities[room_id].tags:
        raise Refusal(f"There is no {recipe.room_tag} here to make that with.")
    used = ingredients(world, actor, recipe)
    if used is None:
        raise Refusal(f"That takes {goods_in_words(world, recipe.uses)}.")
    if recipe.count > len(used):
        check_room_to_carry(world, actor)
    for item in used:
        use_up(world, item)
    use = Use.SOLD if actor.has(ShopComponent) else Use.KEPT
    made = [make_item(world, recipe.makes, actor, use) for _ in range(recipe.count)]
    world.events.emit(CraftEvent(actor.id, room_id, recipe.recipe_id, tuple(item.id for item in made)))
    return made
