"""Seeing that a newcomer has something to find out."""

from maid_server.engine import Entity, World
from maid_server.story.errands.offers import Offer, Offers


def first_lead(world: World, player: Entity) -> Offer | None:
    see_to_a_mystery(world, player)
    return next(iter(world.resource(Offers).leads(player)), None)


def see_to_a_mystery(world: World, player: Entity) -> None:
    pass
