"""Getting a gem onto somebody who dare not refuse it."""

from pydantic import Field

from maid_server import realm
from maid_server.engine import Entity, Refusal
from maid_server.rules import SELF, Condition, Effect, Scope, Who
from maid_server.story.gems import gems_of, setting_of
from maid_server.story.gems.uses.capture import make_host
from maid_server.story.plots import MENTOR


def _spare_setting(scope: Scope, name: str) -> Entity | None:
    """A gem of the player's that they have with them; or the ring that it is set in."""
    player = scope.find(name)
    if player is None or not realm.is_player(player) or MENTOR in scope.require(SELF).tags:
        return None
    for gem in gems_of(scope.world, player):
        if realm.outermost_holder(scope.world, gem) is player:
            return setting_of(scope.world, gem)
    return None


class HasGem(Condition):
    spare_gem: Who = Field(description="This player has a gem with them that the owner could be host to.")

    def holds(self, scope: Scope) -> bool:
        return _spare_setting(scope, self.spare_gem) is not None

    def explain(self, scope: Scope) -> str:
        return f"{scope.name(self.spare_gem)} has {'a' if self.holds(scope) else 'no'} gem to spare"


class WearGem(Effect):
    wear_gem: Who = Field(description="The owner becomes host to a gem that this player has with them.")

    def apply(self, scope: Scope) -> None:
        setting = _spare_setting(scope, self.wear_gem)
        if setting is None:
            raise Refusal("there is no gem to wear")
        host = scope.require(SELF)
        realm.transfer(scope.world, setting, host)
        make_host(scope.world, scope.require(self.wear_gem), host, setting)
