"""Asking how somebody feels about others and who their kin are, and moving their feelings."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from maid_server.authoring import AnyCase, Spec
from maid_server.engine import Refusal
from maid_server.engine.text import listing
from maid_server.minds.content import Feeling
from maid_server.minds.social.kin import IN_GENERAL, KinWord, kin_of
from maid_server.minds.social.relationships import WARM, Relationships
from maid_server.minds.vocabulary.beliefs import WHOSE, as_known, mind_of
from maid_server.rules import PLAYER, SELF, Effect, PersonTest, Pick, Scope, Who, picked_role, within


class Relationship(PersonTest):
    relationship: Pick = Field(description="The owner feels so toward this one. It picks from its ties.")
    dimension: Annotated[Literal["friendliness", "trust"], AnyCase] = Field(
        default="friendliness", description="Which feeling."
    )
    minimum: Feeling | None = Field(default=None, description="Unset: 20, a friend, unless there is a `maximum`.")
    maximum: Feeling | None = Field(default=None, description="With -20, a rival.")
    who: Who = WHOSE

    @property
    def least(self) -> float | None:
        if self.minimum is None and self.maximum is None:
            return WARM
        return self.minimum

    def candidates(self, scope: Scope) -> Iterable[str]:
        others = scope.world.resource(Relationships).ties(scope.id_of(self.who))
        return sorted(others, key=lambda other_id: (-abs(self._feeling(scope, other_id)), other_id))

    def suits(self, scope: Scope, person_id: str) -> bool:
        return within(self._feeling(scope, person_id), self.least, self.maximum)

    def explain(self, scope: Scope) -> str:
        other = picked_role(self.relationship) or self.relationship
        if other != self.relationship and other not in scope.roles:
            return f"{scope.name(self.who)} feels so toward {'somebody' if self.holds(scope) else 'nobody'}"
        feeling = self._feeling(scope, scope.id_of(other))
        return f"{scope.name(self.who)}'s {self.dimension} toward {scope.name(other)} is {feeling:.0f}"

    def _feeling(self, scope: Scope, other_id: str) -> float:
        tie = scope.world.resource(Relationships).tie(scope.id_of(self.who), other_id)
        if self.dimension == "trust":
            return tie.trust
        return tie.friendliness


class IsKin(PersonTest):
    kin: Pick = Field(description="This one is of the owner's family. It picks from them.")
    relations: tuple[Annotated[KinWord | Literal["spouse", "parent", "child", "sibling"], AnyCase], ...] = Field(
        default=(), alias="is", description="What they must be to the owner. `spouse` covers `wife`, and so on."
    )
    who: Who = Field(default=SELF, description="Whose family.")

    def candidates(self, scope: Scope) -> Iterable[str]:
        return kin_of(scope.world, scope.id_of(self.who))

    def suits(self, scope: Scope, person_id: str) -> bool:
        relation = kin_of(scope.world, scope.id_of(self.who)).get(person_id)
        if relation is None:
            return False
        return not self.relations or relation in self.relations or IN_GENERAL.get(relation) in self.relations

    def explain(self, scope: Scope) -> str:
        family = kin_of(scope.world, scope.id_of(self.who))
        members = listing(f"{scope.name(person_id)} ({relation})" for person_id, relation in family.items())
        return f"{scope.name(self.who)}'s family is {members or 'nobody'}"


class FeelingSpec(Spec):
    friendliness: Feeling = Field(default=0, description="How far it moves, on a scale from -100 to 100.")
    trust: Feeling = Field(default=0, description="The same.")
    to: Who = Field(default=PLAYER, description="Toward whom.")
    lasting: bool = Field(default=False, description="Whether it stays, rather than fading over a week.")


class Feel(Effect):
    feel: FeelingSpec = Field(description="Moves the owner's feelings.")
    who: Who = WHOSE

    def apply(self, scope: Scope) -> None:
        change = self.feel
        mind = mind_of(scope, self.who)
        if mind is None or mind.is_player:
            raise Refusal(f"{scope.name(self.who)} has no feelings for a rule to move")
        other_id = as_known(scope, mind, change.to)
        if other_id not in scope.world.entities:
            return
        relationships = scope.world.resource(Relationships)
        if change.lasting:
            tie = relationships.tie(mind.id, other_id)
            relationships.set(mind.id, other_id, tie.friendliness + change.friendliness, tie.trust + change.trust)
        else:
            relationships.move(mind.id, other_id, change.friendliness, change.trust)
        scope.world.entities[mind.id].mark_lasting()
