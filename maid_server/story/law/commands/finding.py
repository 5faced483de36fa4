"""Turning what is typed into a case or a person."""

from maid_server import minds, realm
from maid_server.commands import Context, slots
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import listing
from maid_server.story.law.cases import Case, Docket
from maid_server.story.law.specs import has_law

MOST_CHOICES = 5


def require_law(ctx: Context) -> Docket:
    if not has_law(ctx.world):
        raise Refusal("There is no court in this world. Its guards only stop violence.")
    return ctx.world.resource(Docket)


def case_numbered(ctx: Context, number: int) -> Case:
    case = require_law(ctx).get(number)
    if case is None:
        raise Refusal(f"There is no case {number}. Type 'cases' for those that there are.")
    return case


def person_named(ctx: Context, typed: str) -> Entity:
    """Somebody whose face shows here, or else anybody who is known by that name, wherever they are."""
    world = ctx.world
    faces = [body for body in slots.bodies_here(ctx) if realm.appearance(ctx.actor, body).recognised]
    found = list(realm.matching(typed, faces)) or world.resource(realm.Names).find(typed)
    persons = [each for each in found if minds.KnowledgeManager.has_mind(each)]
    if not persons:
        raise Refusal(f"You know of nobody called '{typed[:60]}'.")
    exact = [each for each in persons if realm.words_of(typed) in _whole_names(each)]
    names = list(dict.fromkeys(map(realm.own_name, exact or persons)))
    if len(names) > 1:
        raise Refusal(f"Do you mean {listing(names[:MOST_CHOICES], 'or')}?")
    return (exact or persons)[0]


def _whole_names(person: Entity) -> list[tuple[str, ...]]:
    """Their name and their title, so that `reeve` is the reeve and not the reeve's sister."""
    return [realm.words_of(realm.own_name(person)), realm.words_of(person.peek(realm.DescriptionComponent).short_desc)]
