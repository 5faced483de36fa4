"""What rules can ask of an NPC's needs."""

from typing import Annotated

from pydantic import Field

from maid_server.authoring import AnyCase, Share
from maid_server.autonomy.needs.state import NeedCategory, NeedsComponent
from maid_server.rules import SELF, Condition, Scope, Who, share_of, within


class Need(Condition):
    need: Annotated[NeedCategory, AnyCase] = Field(description="This need of the owner's stands within the bounds.")
    at_least: Share | None = Field(default=None, description="1 is satisfied.")
    at_most: Share | None = Field(default=None, description="0 is desperate. With neither bound: 0.3.")
    who: Who = Field(default=SELF, description="Whose.")

    def holds(self, scope: Scope) -> bool:
        level = self._level(scope)
        if level is None:
            return False
        if self.at_least is None and self.at_most is None:
            return level <= 0.3
        return within(level, self.at_least, self.at_most)

    def progress(self, scope: Scope) -> float:
        level = self._level(scope)
        if level is None or self.at_least is None or self.at_most is not None:
            return super().progress(scope)
        return share_of(level, self.at_least)

    def explain(self, scope: Scope) -> str:
        level = self._level(scope)
        if level is None:
            return f"{scope.name(self.who)} has no needs"
        return f"{scope.name(self.who)}'s {self.need} need is at {level:.2f}"

    def _level(self, scope: Scope) -> float | None:
        npc = scope.find(self.who)
        if npc is None or not npc.has(NeedsComponent):
            return None
        return npc.peek(NeedsComponent).needs.value_of(self.need)
