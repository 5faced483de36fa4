"""The effect that moves a lid, and the condition that asks about the light."""

from typing import Annotated

from pydantic import Field

from maid_server.authoring import AnyCase
from maid_server.engine import Refusal
from maid_server.realm.components import Door
from maid_server.realm.props.lids import LidComponent, set_lid
from maid_server.realm.props.light import is_dark
from maid_server.rules import Condition, Effect, Scope, Where, Who


class Lid(Effect):
    lid: Who = Field(description="Moves this container's lid, with no need of a key.")
    to: Annotated[Door, AnyCase] = Field(default=Door.OPEN, description="How it is left, until it settles.")

    def apply(self, scope: Scope) -> None:
        container = scope.require(self.lid)
        if not container.has(LidComponent):
            raise Refusal(f"{scope.name(self.lid)} has no lid")
        set_lid(scope.world, container, self.to)


class Dark(Condition):
    dark: Where = Field(description="This room is dark, and has no light in it.")

    def holds(self, scope: Scope) -> bool:
        return is_dark(scope.world, scope.room_id(self.dark) or "")

    def explain(self, scope: Scope) -> str:
        return f"{scope.room_id(self.dark)} is {'dark' if self.holds(scope) else 'lit'}"
