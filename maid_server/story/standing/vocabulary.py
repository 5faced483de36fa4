"""What rules can ask about a player's ranks."""

from typing import Annotated

from pydantic import Field

from maid_server.authoring import Ref
from maid_server.rules import PLAYER, Condition, Scope, Who
from maid_server.story.standing.ranks import Ranks, RankSpec


class HasRank(Condition):
    rank: Annotated[str, Ref(("ranks",))] = Field(description="The player has this rank, or a higher on its ladder.")
    who: Who = Field(default=PLAYER, description="Which player.")

    def holds(self, scope: Scope) -> bool:
        return any(rank.rank_id == self.rank for rank in self._held(scope))

    def explain(self, scope: Scope) -> str:
        held = self._held(scope)
        if not held:
            return f"{scope.name(self.who)}'s rank is none"
        return f"{scope.name(self.who)}'s rank is {held[-1].rank_id}"

    def _held(self, scope: Scope) -> list[RankSpec]:
        """Their ranks on the ladder that this one is on."""
        ranks = scope.world.resource(Ranks)
        player = scope.find(self.who)
        if player is None or self.rank not in ranks.specs:
            return []
        return ranks.held(player, ranks.specs[self.rank].side)
