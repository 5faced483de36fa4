"""What rules can ask about factions, and about the regard of one NPC."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Final

from pydantic import Field

from maid_server import minds, realm
from maid_server.authoring import Ref
from maid_server.rules import SELF, PersonTest, Pick, Scope, Search, Who, within
from maid_server.story.factions.standing import FactionId, Standing, faction_table, members_of, standing_with

WELL_THOUGHT_OF: Final = 10
Score = Annotated[float, Field(ge=-100, le=100)]


class StandsWith(Search):
    standing: Annotated[str, Ref(("factions", "npcs"), also=(SELF,), local=True)] = Field(
        description="They stand so with this faction or NPC, on a scale from -100 to 100."
    )
    at_least: Score | None = Field(default=None, description=f"With neither bound: {WELL_THOUGHT_OF}.")
    at_most: Score | None = Field(default=None, description="A stranger stands at 0.")
    who: Who = Field(default="", description="Who does. Unset: the player, or else the owner.")

    def matches(self, scope: Scope) -> Iterator[Scope]:
        standing = self._measure(scope)
        at_least = self.at_least
        if at_least is None and self.at_most is None:
            at_least = WELL_THOUGHT_OF
        if within(standing.score, at_least, self.at_most):
            yield scope.resting_on(standing.reason.claim.id) if standing.reason else scope

    def explain(self, scope: Scope) -> str:
        standing = self._measure(scope)
        faction = faction_table(scope.world).get(self.standing)
        judge = faction.name if faction else scope.name(self.standing)
        text = f"{scope.name(self.who)} stands at {standing.score:.0f} with {judge}"
        if standing.reason is not None:
            text += f", chiefly since {minds.word(scope.world, standing.reason.claim)}"
        return text

    def _measure(self, scope: Scope) -> Standing:
        """Somebody in disguise has only the standing of their figure."""
        person = scope.find(self.who)
        if person is None:
            return Standing()
        if faction := faction_table(scope.world).get(self.standing):
            return standing_with(scope.world, faction, realm.seen_id(person))
        judge = scope.find(self.standing)
        if judge is None or not scope.world.resource(minds.KnowledgeManager).has_mind(judge):
            return Standing()
        opinion = minds.opinion(scope.world, judge.id, realm.seen_id(person, judge))
        return Standing(100 * opinion.regard, opinion.reason)


class Member(PersonTest):
    member: Pick = Field(description="This NPC belongs to a faction. It picks from those who speak for it.")
    of: FactionId = Field(description="Which faction.")

    def candidates(self, scope: Scope) -> Iterable[str]:
        if faction := faction_table(scope.world).get(self.of):  # a rule that waits may outlast its faction
            return [member.id for member in members_of(scope.world, faction)]
        return []

    def suits(self, scope: Scope, person_id: str) -> bool:
        faction = faction_table(scope.world).get(self.of)
        return faction is not None and faction.includes(person_id)

    def explain(self, scope: Scope) -> str:
        return f"{scope.name(self.member)} {'belongs' if self.holds(scope) else 'does not belong'} to '{self.of}'"
