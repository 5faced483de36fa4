"""Seeing that a player who has taken up one kind of mystery will find another kind waiting."""

from pydantic import Field

from maid_server.engine import TICKS_PER_DAY
from maid_server.rules import PLAYER, Effect, Scope
from maid_server.story import plots
from maid_server.story.errands.offers import Offers
from maid_server.story.plots.schemes.state import PacingComponent, SchemeComponent


class Stir(Effect):
    stir: str = Field(description="A villager with cause begins this scheme, unless one has in the last game day.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        last_begun = world.state(PacingComponent).last_begun
        if world.clock.tick - last_begun.get(self.stir, -TICKS_PER_DAY) < TICKS_PER_DAY:
            return
        neighbours = world.resource(Offers).neighbours(scope.require(PLAYER))
        world.chance("stirring").shuffle(neighbours)
        for npc in neighbours:
            if not npc.has(SchemeComponent) and plots.start_scheme(world, npc, self.stir):
                last_begun[self.stir] = world.clock.tick
                return
