"""Sending a villager away for good."""

from pydantic import Field

from maid_server import realm
from maid_server.rules import Condition, Effect, Scope, Who
from maid_server.story import plots
from maid_server.story.fates.absences import leave
from maid_server.story.fates.falling import is_replaceable


class Replaceable(Condition):
    replaceable: Who = Field(description="This NPC is `mortal` or a newcomer, and another could come in its place.")

    def holds(self, scope: Scope) -> bool:
        npc = scope.find(self.replaceable)
        return npc is not None and is_replaceable(scope.world, npc)


class LeaveForGood(Effect):
    leave_for_good: Who = Field(description="This NPC goes away and never returns. A newcomer takes its place.")

    def apply(self, scope: Scope) -> None:
        npc = scope.require(self.leave_for_good)
        if npc.has(realm.NPCComponent) and realm.is_at_liberty(npc):
            leave(scope.world, npc, plots.Cause(scope.source))
