"""Telling, hushing and lying."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Final

from pydantic import Field

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, Refusal, World
from maid_server.engine.text import Tone, capital
from maid_server.minds import SHAMEFUL, NewsSpec, assert_to, mind_of
from maid_server.rules import HERE, SELF, Condition, Effect, Pick, Scope, Search, Who, cast_as, fill
from maid_server.story import talk
from maid_server.story.plots.lives.changes import tale_bearers
from maid_server.view.login import notify

MOST_HEARERS: Final = 24


def story_of(scope: Scope) -> minds.Claim | None:
    claims = scope.world.resource(minds.KnowledgeManager).claims
    return claims.get(scope.grounds[0]) if scope.grounds else None


def require_story(scope: Scope) -> minds.Claim:
    story = story_of(scope)
    if story is None:
        raise Refusal("it rests on no belief, or on one that is forgotten")
    return story


def hearers(scope: Scope, name: str) -> list[Entity]:
    """One person, or with `here` all others who are awake in the room."""
    speaker = scope.require(SELF)
    room_id = realm.room_id_of(speaker) or ""
    present = islice(scope.world.resource(realm.Places).bodies_in(room_id), MOST_HEARERS)
    people = list(present) if name == HERE else [scope.require(name)]
    return [
        person
        for person in people
        if person is not speaker and realm.room_id_of(person) == room_id and realm.is_awake(person)
        if minds.KnowledgeManager.has_mind(person)
    ]


def say_aloud(scope: Scope, opening: str, claim: minds.Claim, audience: list[Entity]) -> None:
    """Put a claim into words, in place of `{story}`. With no words, it is whispered."""
    if not opening:
        return
    speaker = scope.require(SELF)
    hearer = audience[0] if len(audience) == 1 else None
    story = minds.word(scope.world, claim, speaker.id, hearer.id if hearer else "", place=False)
    if opening in scope.world.resource(talk.Phrasebook).phrases:
        words = talk.line(scope.world, speaker, opening, hearer, fact=story)
    else:
        before, slot, after = fill(scope, opening, speaker).partition("{story}")
        if not before or before.rstrip().endswith((".", "!", "?")):
            story = capital(story)
        words = before + (story if slot else "") + after
    realm.say(scope.world, speaker, words, hearer)
    _send_word_back(scope.world, speaker, hearer, claim, words)


def _send_word_back(world: World, speaker: Entity, hearer: Entity | None, claim: minds.Claim, words: str) -> None:
    """A player who began a story gets to hear of each scene that is made of it."""
    belief = world.resource(minds.KnowledgeManager).mind(speaker.id).recall(claim.id)
    room_id = realm.room_id_of(speaker)
    if belief is None or room_id is None or (hearer and realm.is_player(hearer)):
        return
    whom = realm.the(hearer) if hearer else "everybody"
    place = minds.in_sentence(minds.name_for(world, room_id))
    news = f'Your story gets back to you. At {place}, {realm.the(speaker)} said to {whom}, "{words}"'
    for player in world.existing(tale_bearers(belief)):
        if realm.room_id_of(player) != room_id:
            notify(world, player.id, news, Tone.MAGIC)


WORDS = Field(
    default="",
    alias="saying",
    description="Said aloud: words with `{story}`, or a phrase with `{fact}`. Unset: it is whispered.",
)


class Story(Condition):
    story: float = Field(gt=0, description="The story is of something at most so many game hours old.")
    at_least: float = Field(default=0, ge=0, description="And at least so many.")
    grave: bool = Field(default=False, description="Whether it must be a real wrong, and no mere debt or insult.")
    current: bool = Field(default=False, description="Whether it must still be news, and no mere memory.")

    def holds(self, scope: Scope) -> bool:
        story = story_of(scope)
        if story is None or (self.grave and story.valence > SHAMEFUL) or (self.current and story.expired):
            return False
        return self.at_least <= self._age(scope) <= self.story

    def explain(self, scope: Scope) -> str:
        return f"the story is {self._age(scope):.0f} hours old"

    @staticmethod
    def _age(scope: Scope) -> float:
        story = story_of(scope)
        return (scope.world.clock.tick - story.tick) / TICKS_PER_HOUR if story else float("inf")


class InStory(Condition):
    in_story: Who = Field(description="The story names this one.")

    def holds(self, scope: Scope) -> bool:
        story = story_of(scope)
        return story is not None and scope.id_of(self.in_story) in story.characters


class AccusedBy(Search):
    accused_by: Pick = Field(
        description="The owner has heard a charge against itself that this one began, or had from a player."
    )
    rightly: bool = Field(default=False, description="Whether the owner knows that it is true, or that it is false.")

    def matches(self, scope: Scope) -> Iterator[Scope]:
        mind = mind_of(scope, SELF)
        for belief in mind.about(mind.id) if mind else ():
            own = belief.first_hand(scope.id_of(SELF)) or 0
            if belief.claim.valence >= 0 or belief.claim.expired or not own or (own > 0) != self.rightly:
                continue
            for origin in belief.origins:
                accuser_id = origin.teller if minds.is_player_id(origin.id) else origin.id
                is_accuser = origin.weight > 0 and accuser_id != belief.claim.subject
                if is_accuser and (cast := cast_as(scope, self.accused_by, accuser_id)):
                    yield cast.resting_on(belief.claim.id)


class Reveal(Effect):
    reveal: Who = Field(description="The owner tells the story to this one, or to all `here`, even against itself.")
    openly: bool = Field(default=False, description="Whether the owner and those who hear stop keeping it secret.")
    words: str = WORDS

    def apply(self, scope: Scope) -> None:
        world = scope.world
        knowledge = world.resource(minds.KnowledgeManager)
        speaker = scope.require(SELF)
        story = require_story(scope)
        audience = hearers(scope, self.reveal)
        if not audience:
            raise Refusal("there was nobody to tell")
        if self.openly:
            for present in (speaker, *audience):
                if knowledge.mind(present.id).recalls(story.id):
                    knowledge.set_secret(present.id, story, False)
        if story.subject == speaker.id:
            _put_about(scope, story, self.reveal, self.words)
            return
        say_aloud(scope, self.words, story, audience)
        for hearer in audience:
            minds.tell(world, speaker.id, hearer.id, story)


class Accuse(Effect):
    accuse: Who = Field(description="The owner throws the story in this one's face. It persuades nobody.")
    words: str = Field(default="{story}!", alias="saying", description="What is said, with `{story}` in it.")

    def apply(self, scope: Scope) -> None:
        say_aloud(scope, self.words, require_story(scope), hearers(scope, self.accuse))


class Lie(Effect):
    lie: NewsSpec = Field(description="The owner says this as its origin, without believing it, and can be found out.")
    to: Who = Field(default=HERE, description="To whom. `here`: to all.")
    words: str = WORDS

    def apply(self, scope: Scope) -> None:
        subject, object, other = self.lie.cast(scope)
        claim = scope.world.resource(minds.KnowledgeManager).claim(subject, self.lie.predicate, object, other)
        _put_about(scope, claim, self.to, self.words)


class Blame(Effect):
    blame: Who = Field(description="A lie: that this one did the owner's own latest misdeed.")
    to: Who = Field(default=HERE, description="To whom. `here`: to all.")
    words: str = WORDS

    def apply(self, scope: Scope) -> None:
        mind = mind_of(scope, SELF)
        own = [belief.claim for belief in mind.about(mind.id) if belief.first_hand(mind.id) == 1] if mind else []
        misdeeds = [claim for claim in own if claim.valence < 0 and claim.place and not claim.expired]
        if not misdeeds:
            raise Refusal("it has done nothing to blame on anybody")
        latest = max(misdeeds, key=lambda claim: claim.tick)
        _put_about(scope, minds.naming(scope.world, latest, scope.id_of(self.blame)), self.to, self.words)


def _put_about(scope: Scope, claim: minds.Claim, to: str, words: str) -> None:
    """Say that a thing is so, in a new statement that replaces whatever the speaker said of it before."""
    audience = hearers(scope, to)
    if not audience:
        raise Refusal("there was nobody to tell")
    say_aloud(scope, words, claim, audience)
    for hearer in audience:
        scope.world.serial += 1
        assert_to(scope.world, scope.require(SELF), hearer, claim, statement=scope.world.serial)


def _make_true(scope: Scope, news: NewsSpec, witnesses: list[Entity]) -> minds.Claim:
    """Something that belongs to no place, as a debt does, becomes so. Its subject and these witnesses know it."""
    knowledge = scope.world.resource(minds.KnowledgeManager)
    subject, object, other = news.cast(scope)
    claim = knowledge.drafts.deed(subject, news.predicate, object, other)
    for knower in dict.fromkeys([scope.find(news.subject), *witnesses]):
        if knower is not None and knowledge.has_mind(knower):
            knowledge.find_out(knowledge.mind(knower.id), claim, knower.id, 1.0)
    return claim


class News(Effect):
    news: NewsSpec = Field(description="As `deed`, for what belongs to no one place, such as a debt.")

    def apply(self, scope: Scope) -> None:
        _make_true(scope, self.news, [scope.require(SELF), *hearers(scope, HERE)])


class InSecret(Effect):
    in_secret: NewsSpec = Field(description="This really happens, and only its doer knows, who keeps it secret.")
    shared: bool = Field(default=False, description="Whether its object knows too.")

    def apply(self, scope: Scope) -> None:
        sharers = [scope.require(self.in_secret.object)] if self.shared else []
        claim = _make_true(scope, self.in_secret, sharers)
        knowledge = scope.world.resource(minds.KnowledgeManager)
        for keeper_id in knowledge.claims.holders(claim):
            knowledge.set_secret(keeper_id, claim)


class GiveAway(Effect):
    give_away: Who = Field(description="This one, or all `here` who are not in it, see that the story is true.")
    latest: bool = Field(default=False, description="Whether it is the latest belief rested on, and not the first.")

    def apply(self, scope: Scope) -> None:
        if self.latest:
            scope = replace(scope, grounds=scope.grounds[-1:])
        story = require_story(scope)
        if story.expired:
            return
        knowledge = scope.world.resource(minds.KnowledgeManager)
        witnesses = [scope.require(SELF)] if self.give_away == SELF else hearers(scope, self.give_away)
        for witness in witnesses:
            if witness.id not in story.characters:
                knowledge.find_out(knowledge.mind(witness.id), story, witness.id, 1.0)


class Hush(Effect):
    hush: Who = Field(description="This one keeps secret all the ill that they believe of the owner.")

    def apply(self, scope: Scope) -> None:
        mind = mind_of(scope, self.hush)
        if mind is None or mind.is_player:
            raise Refusal(f"{scope.name(self.hush)} cannot be hushed")
        for belief in mind.about(scope.id_of(SELF)):
            if belief.claim.valence < 0 and belief.confidence > 0:
                scope.world.resource(minds.KnowledgeManager).set_secret(mind.id, belief.claim)


class Vouch(Effect):
    vouch: Who = Field(description="This one takes up, as their own word, the owner's alibi for the story's hour.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        alibi = minds.alibi_in(world, minds.account(world, scope.require(SELF), require_story(scope).tick))
        friend = mind_of(scope, self.vouch)
        if alibi is None or friend is None or friend.is_player:
            raise Refusal("they could not agree on a story")
        world.resource(minds.KnowledgeManager).witness(friend.id, alibi)


class Settle(Effect):
    settle: bool = Field(description="The story is over, as a debt is when paid, and stops being news.")

    def apply(self, scope: Scope) -> None:
        story = story_of(scope)
        if self.settle and story is not None and not story.expired:
            scope.world.resource(minds.KnowledgeManager).forgetting.end(story)
