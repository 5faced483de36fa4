"""Autonomy's words for rules, and rules' conditions as the tests of goals."""

from collections.abc import Iterator
from typing import Annotated

import msgspec
from pydantic import Field

from maid_server.authoring import AnyCase, Concern, Ref, Share
from maid_server.autonomy.acting.sending import send
from maid_server.autonomy.deciding.scoring import UtilityScorer
from maid_server.autonomy.goals import predicates
from maid_server.autonomy.needs.state import NeedCategory, NeedsComponent
from maid_server.autonomy.schedules.schedule import HOME, WORKPLACE
from maid_server.engine import Refusal, World
from maid_server.minds.vocabulary.ties import Relationship
from maid_server.realm import NPCComponent
from maid_server.realm.vocabulary.conditions import At, Carries, Coins, HasItem
from maid_server.rules import HERE, PLAYER, SELF, Condition, Effect, Scope, Survey, Who, picked_role, within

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
        room_id = {HOME: life.home, WORKPLACE: life.workplace}.get(self.send) or scope.require_room(self.send)
        target_id = self.target and scope.require(self.target).id
        reason = self.reason or f"{scope.source} sent it"
        send(scope.world, npc, self.action, room_id, target_id or None, reason=reason, stay_minutes=self.minutes)


def check_sending(world: World) -> Iterator[Concern]:
    for use in world.resource(Survey).uses_of(Send):
        try:
            world.resource(UtilityScorer).action_named(use.part.action)
        except Refusal as refusal:
            yield use.concern(f"a rule sends an NPC to do '{use.part.action}'. {refusal}")
        sent = world.entities.get(use.key if use.part.who == SELF else use.part.who)
        if sent is not None and not sent.has(NeedsComponent):
            yield use.concern(f"a rule sends '{sent.id}', which is not an autonomous NPC. Use `teleport`")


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


def predicate_for(condition: Condition, scope: Scope | None = None) -> predicates.Predicate:
    """A rules condition as a goal's predicate. Give `scope` if it names roles.

    Simple conditions become predicates that an NPC knows how to meet, such as `HasItemPredicate`. The rest are only
    tested.
    """
    roles = scope.roles if scope else {}
    who = getattr(condition, "who", "")
    if who == SELF or (not who and PLAYER not in roles):
        match condition:
            case HasItem():
                return predicates.HasItemPredicate(condition.has_item)
            case Carries(worn=False):
                return predicates.HasItemPredicate(condition.carries, condition.count)
            case Coins():
                return predicates.CurrencyThresholdPredicate(condition.coins)
            case At() if condition.at not in (*roles, HERE, SELF, PLAYER):
                return predicates.LocationPredicate(condition.at)
            case Need(at_least=float() as minimum, at_most=None):
                return predicates.NeedPredicate(condition.need, minimum)
            case Relationship(maximum=None) if not picked_role(condition.relationship):
                other_id = roles.get(condition.relationship, condition.relationship)
                return predicates.RelationshipThresholdPredicate(other_id, condition.dimension, condition.least or 0)
    written = msgspec.json.encode(condition.written()).decode()
    return predicates.ConditionPredicate(written, scope.saved() if scope else None)
