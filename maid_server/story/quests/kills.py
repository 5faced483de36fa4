"""The condition on which hunts turn. `progress` keeps its count."""

from collections.abc import Iterator

from pydantic import Field

from maid_server.rules import PLAYER, SELF, Pick, Scope, Search, Who, picked_role
from maid_server.story.quests.records import log_of


class Killed(Search):
    killed: Who = Field(description="In a quest's step: this NPC has fallen before the player since the quest began.")
    count: int = Field(default=1, ge=1, le=1000, description="How many times, or how many of its copies.")
    by: Pick | None = Field(default=None, description="It picks from the player and whoever struck the last blows.")

    def matches(self, scope: Scope) -> Iterator[Scope]:
        slayers = self._slayers(scope)
        if len(slayers) < self.count:
            return
        if self.by is None:
            yield scope
        elif role := picked_role(self.by):
            for slayer_id in dict.fromkeys([scope.id_of(PLAYER), *slayers]):
                yield scope.binding(role, slayer_id)
        elif scope.id_of(self.by) in slayers:
            yield scope

    def explain(self, scope: Scope) -> str:
        return f"{len(self._slayers(scope))} of {self.count} '{self.killed}' have fallen"

    def _slayers(self, scope: Scope) -> list[str]:
        player = scope.find(PLAYER)
        for undertaking in log_of(player).begun if player else ():
            if undertaking.scope.source == scope.source and undertaking.giver_id == scope.id_of(SELF):
                return undertaking.slayers.get(self.killed, [])
        return []
