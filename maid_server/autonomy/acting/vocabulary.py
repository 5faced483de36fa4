"""What rules can have an NPC go and do."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from maid_server.authoring import Concern, Ref
from maid_server.autonomy.acting.sending import send
from maid_server.autonomy.deciding.scoring import UtilityScorer
from maid_server.autonomy.needs.state import NeedsComponent
from maid_server.autonomy.schedules.schedule import HOME, WORKPLACE
from maid_server.engine import Refusal, World
from maid_server.realm import NPCComponent
from maid_server.rules import HERE, PLAYER, SELF, Effect, Scope, Survey, Who

Destination = Annotated[str, Ref(("rooms",), also=(HERE, PLAYER, HOME, WORKPLACE), local=True)]


class Send(Effect):
    send: Destination = Field(description="An autonomous NPC walks to this room, or to its `home` or `workplace`.")
    who: Who = Field(default=SELF, description="Which NPC.")
    action: str = Field(default="move_to", description="What it does there: any action that `debug_brain` lists.")
    target: Who | None = Field(default=None, description="Whom or what it does that to.")
    minutes: float = Field(default=0, ge=0, le=1440, description="Game minutes that it stays. Unset: one stint.")
    reason: str = Field(default="", description="What `@why` gives as its reason. Unset: the rule's name.")

    def apply(self, scope: Scope) -> None:
        npc = scope.require(self.who)
        life = npc.try_peek(NPCComponent)
        if life is None:
            raise Refusal("only an NPC can be sent")
        room_id = {HOME: life.home, WORKPLACE: life.workplace}.get(self.send) or scope.room_id(self.send)
        if room_id is None:
            raise Refusal(f"'{self.send}' is in no room")
        target_id = None
        if self.target is not None:
            target_id = scope.require(self.target).id
        reason = self.reason or f"{scope.source} sent it"
        send(scope.world, npc, self.action, room_id, target_id, reason=reason, stay_minutes=self.minutes)


def check_sending(world: World) -> Iterator[Concern]:
    for use in world.resource(Survey).uses_of(Send):
        try:
            world.resource(UtilityScorer).action_named(use.part.action)
        except Refusal as refusal:
            yield use.concern(f"a rule sends an NPC to do '{use.part.action}'. {refusal}")
        sent = world.entities.get(use.key if use.part.who == SELF else use.part.who)
        if sent is not None and not sent.has(NeedsComponent):
            yield use.concern(f"a rule sends '{sent.id}', which is not an autonomous NPC. Use `teleport`")
