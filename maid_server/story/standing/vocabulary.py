"""What rules can ask about a player's ranks."""

from typing import Annotated

from pydantic import Field

from maid_server.authoring import Ref
from maid_server.engine.text import listing
from maid_server.rules import PLAYER, Condition, Scope, Who
from maid_server.story.standing.ranks import Ranks, Side


class HasRank(Condition):
    rank: Annotated[str, Ref(("ranks",))] = Field(description="The player has this rank, or a higher on its ladder.")
    who: Who = Field(default=PLAYER, description="Which player.")

    def holds(self, scope: Scope) -> bool:
        return self.rank in self._held(scope)

    def explain(self, scope: Scope) -> str:
        return f"{scope.name(self.who)}'s ranks are {listing(self._held(scope)) or 'none'}"

    def _held(self, scope: Scope) -> list[str]:
        player = scope.find(self.who)
        if player is None:
            return []
        return [rank.rank_id for side in Side for rank in scope.world.resource(Ranks).held(player, side)]
