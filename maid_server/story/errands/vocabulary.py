"""The words that errands share. `the story` is a rule's first belief, and `the proof` is its latest."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from maid_server import minds, realm, rules
from maid_server.engine import Refusal
from maid_server.engine.text import capital
from maid_server.minds import WHOSE, NewsSpec, Predicate, mind_of
from maid_server.rules import PLAYER, SELF, Condition, Effect, Pick, Scope, Search, Who, cast_as, within
from maid_server.story import journal, law
from maid_server.story.errands.records import SERVICE, Promise, record_of
from maid_server.story.errands.rewards.credit import give_credit
from maid_server.story.errands.rewards.forestalling import case_naming_somebody, was_forestalled
from maid_server.story.errands.rewards.friendship import note_sequel
from maid_server.story.law.watch import charges
from maid_server.story.plots import story_of
from maid_server.story.quests import plans, undertakings_of
from maid_server.story.quests.specs import QuestId

Confidence = Annotated[float, Field(ge=-1, le=1)]
EVIDENCE_WEIGHT = 0.9
PEACE_HOURS = 7 * 24
STORY = 0
PROOF = -1


def _held(scope: Scope, name: str, which: int) -> minds.Belief | None:
    """What somebody makes of the rule's `STORY` or `PROOF`."""
    mind = mind_of(scope, name)
    if mind is None or not scope.grounds:
        return None
    return mind.recall(scope.grounds[which])


def _came_through(belief: minds.Belief, holder_id: str, player_id: str, since: int) -> bool:
    """Whether a player has spoken for it, or its holder has lately seen it or been made to think so."""
    for origin in belief.origins:
        is_fresh = origin.tick >= since and (origin.weight > 0) == (belief.confidence > 0)
        if is_fresh and (origin.teller in (player_id, holder_id) or origin.id == player_id):
            return True
    return False


class HoldsStory(Search):
    holds_story: Who = Field(description="This one has heard the story: the first belief that the rule rested on.")
    at_least: Confidence | None = Field(default=None, description="How sure they are.")
    at_most: Confidence | None = Field(default=None, description="With -0.5, they hold it to be false.")

    def matches(self, scope: Scope) -> Iterator[Scope]:
        belief = _held(scope, self.holds_story, STORY)
        if belief is not None and within(belief.confidence, self.at_least, self.at_most):
            yield scope.resting_on(belief.claim.id)

    def explain(self, scope: Scope) -> str:
        belief = _held(scope, self.holds_story, STORY)
        if belief is None:
            return f"{scope.name(self.holds_story)} has not heard the story"
        return f"{scope.name(self.holds_story)} holds the story at {belief.confidence:.2f}"


class Blames(Search):
    blames: Pick = Field(description="The owner accepts that this one did what the story tells of. It picks.")
    who: Who = WHOSE

    def matches(self, scope: Scope) -> Iterator[Scope]:
        story = story_of(scope)
        mind = mind_of(scope, self.who)
        if story is None or mind is None:
            return
        for belief in sorted(minds.versions_held(mind, story), key=lambda each: -each.confidence):
            is_named = belief.confidence >= minds.ACCEPTED and not belief.claim.masked
            if is_named and (filled := cast_as(scope, self.blames, belief.claim.subject)):
                yield filled.resting_on(belief.claim.id)


class WatchNames(Search):
    watch_names: Pick = Field(description="This one is wanted, held or convicted for what the story tells of. Picks.")
    convicted: bool = Field(default=False, description="Whether only a conviction will do.")

    def matches(self, scope: Scope) -> Iterator[Scope]:
        story = story_of(scope)
        case = case_naming_somebody(scope.world, story) if story else None
        if case is None or (self.convicted and case.stage is not law.Stage.CONVICTED):
            return
        if filled := cast_as(scope, self.watch_names, case.accused_id):
            yield filled


class NoNews(Condition):
    no_news: Who = Field(description="The owner or the watch blamed this one for the story before the player did.")

    def holds(self, scope: Scope) -> bool:
        story = story_of(scope)
        if story is None or scope.find(PLAYER) is None:
            return False
        return was_forestalled(scope.world, scope.id_of(PLAYER), scope.id_of(SELF), story, scope.id_of(self.no_news))


class PaidFor(Condition):
    paid_for: bool = Field(description="Whether amends have been made for what the rule's latest belief tells of.")

    def holds(self, scope: Scope) -> bool:
        belief = _held(scope, PLAYER, PROOF)
        return belief is not None and belief.claim.atoned == self.paid_for


class HasClues(Condition):
    has_clues: Who = Field(description="This one knows a trait of whoever did what the story tells of.")

    def holds(self, scope: Scope) -> bool:
        story = story_of(scope)
        mind = mind_of(scope, self.has_clues)
        return story is not None and mind is not None and bool(minds.clues_to(scope.world, mind, story))


class ToldBy(Search):
    told_by: Pick = Field(description="The owner heard its latest belief from this one, on a villager's word. Picks.")

    def matches(self, scope: Scope) -> Iterator[Scope]:
        belief = _held(scope, SELF, PROOF)
        for origin in belief.origins if belief else ():
            is_hearsay = origin.weight > 0 and origin.teller != scope.id_of(SELF)
            is_a_players = origin.id in scope.world.having(realm.PLAYER)
            if is_hearsay and not is_a_players and (filled := cast_as(scope, self.told_by, origin.teller)):
                yield filled


class ThanksTo(Condition):
    thanks_to: Who = Field(
        description="The owner has its latest belief from this player, or from its own eyes, since the quest began."
    )

    def holds(self, scope: Scope) -> bool:
        belief = _held(scope, SELF, PROOF)
        return belief is not None and _came_through(belief, scope.id_of(SELF), scope.id_of(self.thanks_to), scope.began)


class GoodTurns(Condition):
    good_turns: int = Field(ge=1, description="The player has done at least so many errands for this one.")
    who: Who = Field(default=SELF, description="For whom.")

    def holds(self, scope: Scope) -> bool:
        player = scope.find(PLAYER)
        return player is not None and record_of(player).helped.count(scope.id_of(self.who)) >= self.good_turns


class Sequel(Effect):
    sequel: str = Field(description="What came of an errand. The player hears it twelve game hours on, or at login.")

    def apply(self, scope: Scope) -> None:
        text = capital(plans.in_true_names(scope, self.sequel))
        note_sequel(scope.world, scope.require(PLAYER), scope.require(SELF), text)


class Reconcile(Effect):
    reconcile: Who = Field(
        description="The owner forgives what this one has done to it, and will not go to law with them for a week."
    )
    who: Who = WHOSE

    def apply(self, scope: Scope) -> None:
        world = scope.world
        forgiver = scope.require(self.who)
        forgiven = scope.require(self.reconcile)
        law.give_motive(world, forgiver, law.Motive.SILENCE, forgiven.id, "they have made peace", PEACE_HOURS)
        for belief in world.resource(minds.KnowledgeManager).mind(forgiver.id).about(forgiven.id):
            if belief.claim.victim == forgiver.id:
                minds.atone(world, belief.claim)
        for case in world.resource(law.Docket).against(forgiven.id, law.Stage.WANTED):
            if case.victim_id == forgiver.id:
                charges.drop(world, case, f"{realm.own_name(forgiver)} has made peace, and withdraws the complaint")


class Confide(Effect):
    confide: Who = Field(description="The owner tells this one the story, secret or not.")
    evidence: str = Field(default="", description="They find it out from this instead, such as `a letter`.")

    def apply(self, scope: Scope) -> None:
        story = story_of(scope)
        hearer = mind_of(scope, self.confide)
        if story is None or hearer is None:
            return
        if self.evidence:
            knowledge = scope.world.resource(minds.KnowledgeManager)
            knowledge.find_out(hearer, story, minds.EVIDENCE + self.evidence, EVIDENCE_WEIGHT)
        else:
            minds.tell(scope.world, scope.id_of(SELF), hearer.id, story)


class Assert(Effect):
    news: NewsSpec = Field(alias="assert", description="The player says this on their own word, as with `tell`.")
    to: Who = Field(default=SELF, description="To whom.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        player = scope.require(PLAYER)
        hearer = scope.require(self.to)
        subject, object, other = self.news.cast(scope)
        claim = minds.claim_told(world, player.id, hearer.id, subject, self.news.predicate, object, other)
        if claim is None:
            drafts = world.resource(minds.KnowledgeManager).drafts
            claim = drafts.tale(subject, self.news.predicate, object, other, "", None)
        try:
            journal.tell_claim(world, player, hearer, journal.Statement(claim=claim, known=claim, true=True))
        except Refusal as refusal:
            world.events.emit(rules.ShownEvent(player.id, str(refusal)))
            raise


class PassOn(Effect):
    pass_on: Who = Field(description="The player tells this one the rule's latest belief, with their evidence.")
    deny: bool = Field(default=False, description="Whether they say, on their own word, that it is false.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        player = scope.require(PLAYER)
        hearer = scope.require(self.pass_on)
        belief = _held(scope, PLAYER, PROOF)
        book = journal.journal_of(world, player.id)
        entry = book.find(belief.claim) if belief else None
        if belief is None or entry is None:
            raise Refusal("the player knows nothing of it")
        book.set_stand(entry, minds.Stance.REJECTED if self.deny else minds.Stance.ACCEPTED)
        journal.tell_entry(world, player, hearer, book.entry(entry.number))
        if not self.deny and belief.first_hand(player.id):
            # Somebody who has given their own word would otherwise pass on nothing else.
            law.lay_evidence(world, hearer, belief, belief.claim)


class Credit(Effect):
    credit: Who = Field(
        description="The giver speaks well of this player, once more than players' word bears out its latest belief."
    )
    service: Predicate = Field(default=SERVICE, alias="for", description="The predicate in which people tell of it.")
    bonus: int = Field(default=0, ge=0, le=1_000_000, description="More coin, which is paid then.")

    def apply(self, scope: Scope) -> None:
        belief = _held(scope, SELF, PROOF)
        if belief is not None:
            giver = scope.require(SELF)
            affirmed = belief.confidence > 0
            promise = Promise(giver.id, belief.claim.id, affirmed, scope.began, service=self.service, bonus=self.bonus)
            give_credit(scope.world, giver, scope.require(self.credit), belief, promise)


class InQuest(Effect):
    in_quest: QuestId = Field(description="If the player has this quest in hand, does `do` with its roles.")
    do: tuple[Effect, ...] = Field(min_length=1, description="What is done. `self` is the giver.")

    def apply(self, scope: Scope) -> None:
        player = scope.require(PLAYER)
        for undertaking in undertakings_of(player):
            if undertaking.quest_id == self.in_quest:
                rules.perform(self.do, plans.scope_of(scope.world, player, undertaking))
