"""Seeing that a player who has taken up one kind of mystery will find another kind waiting."""

from itertools import pairwise

from pydantic import Field

from maid_server import minds
from maid_server.engine import TICKS_PER_HOUR
from maid_server.rules import PLAYER, SELF, Effect, Scope, Who
from maid_server.story import plots
from maid_server.story.errands.offers import Offers
from maid_server.story.plots.schemes.state import PacingComponent, SchemeComponent

APART_TICKS = 12 * TICKS_PER_HOUR


class Stir(Effect):
    stir: str = Field(description="A villager with cause begins this scheme, unless one has in the last 12 game hours.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        last_begun = world.state(PacingComponent).last_begun
        if world.clock.tick - last_begun.get(self.stir, -APART_TICKS) < APART_TICKS:
            return
        neighbours = world.resource(Offers).neighbours(scope.require(PLAYER))
        world.chance("stirring").shuffle(neighbours)
        for npc in neighbours:
            if not npc.has(SchemeComponent) and plots.start_scheme(world, npc, self.stir):
                last_begun[self.stir] = world.clock.tick
                return


class Retell(Effect):
    retell: tuple[Who, ...] = Field(
        min_length=2, description="The owner's latest tale to the first of these is told on, by each to the next."
    )

    def apply(self, scope: Scope) -> None:
        person_ids = [scope.id_of(each) for each in self.retell]
        heard = minds.beliefs_about(scope.world, person_ids[0])
        tales = [each.claim for each in heard if each.strongest.id == scope.id_of(SELF) and each.claim.valence < 0]
        if tale := max(tales, key=lambda claim: claim.id, default=None):
            for teller_id, hearer_id in pairwise(person_ids):
                minds.tell(scope.world, teller_id, hearer_id, tale)
