"""Effects that change lives, and regretting them. Each change names the story as its cause."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Final, Literal

from pydantic import Field

from maid_server import minds, realm
from maid_server.authoring import AnyCase, Content, Ref
from maid_server.autonomy import Landmarks, is_guard
from maid_server.engine import TICKS_PER_DAY, Entity, Refusal, World
from maid_server.rules import PLAYER, SELF, Effect, Pick, Scope, Search, Who, cast_as
from maid_server.story.plots.lives import changes
from maid_server.story.plots.lives.changes import Cause
from maid_server.story.plots.lives.life import Change, Job, LifeComponent, job_of, own_home
from maid_server.story.plots.people import can_take_part
from maid_server.story.plots.schemes.staging import start_scheme
from maid_server.story.plots.schemes.state import SchemeComponent
from maid_server.story.plots.vocabulary.stories import story_of

DOUBTED: Final = 0.25
"""The confidence under which a belief that was acted on counts as disproved."""


def cause_of(scope: Scope) -> Cause:
    owner = scope.require(SELF)
    plot = owner.try_peek(SchemeComponent)
    story = story_of(scope)
    is_a_scheme = plot is not None and plot.cause == scope.source
    if is_a_scheme or story is None:
        return Cause(scope.source or "a rule", owner.id, story)
    return Cause(f"{scope.name(SELF)} believes that {minds.word(scope.world, story)}", owner.id, story)


def _person(scope: Scope, name: str) -> Entity:
    person = scope.require(name)
    if not can_take_part(person):
        raise Refusal(f"{scope.name(name)} takes no part in plots")
    return person


def _brought_about(believer: Entity, person: Entity) -> list[Change]:
    return [each for each in changes.changes_of(person) if each.believer_id == believer.id and not each.settled]


def is_disproved(world: World, change: Change) -> bool:
    """Whether its believer has come to doubt the story, or lost it before its time. Growing old is no disproof."""
    mind = world.resource(minds.KnowledgeManager).mind(change.believer_id)
    subject, predicate, object = change.story
    versions = [
        belief
        for belief in mind.recalled(lambda claim: claim.predicate == predicate)
        if {belief.claim.subject, belief.claim.object} == {subject, object}
    ]
    if not versions:
        return world.clock.tick < change.expires
    current = [belief for belief in versions if not belief.claim.expired] or versions
    return all(belief.confidence < DOUBTED for belief in current)


class Changed(Search):
    changed: Pick = Field(description="A belief of the owner's changed this one's life, and that still stands.")
    what: Annotated[Literal["home", "work", "partner"], AnyCase] = Field(description="What it changed.")
    disproved: bool | None = Field(default=None, description="Whether the owner has stopped believing it.")
    days: float = Field(default=0, ge=0, description="At least so many game days ago.")

    def matches(self, scope: Scope) -> Iterator[Scope]:
        owner = scope.require(SELF)
        for person in scope.world.existing(owner.peek_or_blank(LifeComponent).changed_ids):
            cast = cast_as(scope, self.changed, person.id)
            for change in _brought_about(owner, person):
                if cast and self._fits(scope.world, change) and change.claim_id is not None:
                    yield cast.resting_on(change.claim_id)

    def _fits(self, world: World, change: Change) -> bool:
        if change.kind != self.what or world.clock.tick - change.tick < self.days * TICKS_PER_DAY:
            return False
        return self.disproved in (None, is_disproved(world, change))


class Undo(Effect):
    undo: Who = Field(description="Takes back the changes that the owner's beliefs have made to this one's life.")

    def apply(self, scope: Scope) -> None:
        person = _person(scope, self.undo)
        cause = Cause(cause_of(scope).text)
        for change in _brought_about(scope.require(SELF), person):
            changes.undo_change(scope.world, person, change, cause)


class Marry(Effect):
    marry: Who = Field(description="The owner marries this one, who moves in. Both must be free to.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        owner = _person(scope, SELF)
        other = _person(scope, self.marry)
        is_taken = changes.spouse_of(world, owner) or changes.spouse_of(world, other)
        if is_taken or other.id in minds.kin_of(world, owner.id):
            raise Refusal("they are not free to marry")
        cause = Cause(cause_of(scope).text)
        changes.marry(world, other, owner, cause)
        host, guest = sorted((owner, other), key=partial(_need_of_a_home, world))
        if _home(guest) != _home(host):
            changes.move_house(world, guest, _home(host), cause)


def _need_of_a_home(world: World, npc: Entity) -> tuple[bool, int]:
    """A couple lives with the better off, but not in a barracks."""
    return is_guard(world, npc), -npc.peek(realm.NPCComponent).means


class Part(Effect):
    part_from: Who = Field(description="The owner's marriage to this one ends.")

    def apply(self, scope: Scope) -> None:
        owner = _person(scope, SELF)
        other = _person(scope, self.part_from)
        if changes.spouse_of(scope.world, owner) is not other:
            raise Refusal("they are not married")
        changes.part(scope.world, other, owner, cause_of(scope))


class Evict(Effect):
    evict: Who = Field(description="If they share a home, this one goes to their own, a friend's or a tavern.")

    def apply(self, scope: Scope) -> None:
        lodger = _person(scope, self.evict)
        if _home(lodger) != _home(_person(scope, SELF)):
            return
        if lodging := _lodging(scope.world, lodger):
            changes.move_house(scope.world, lodger, lodging, cause_of(scope))


class TakeIn(Effect):
    take_in: Who = Field(description="This one moves in with the owner.")

    def apply(self, scope: Scope) -> None:
        changes.move_house(scope.world, _person(scope, self.take_in), _home(_person(scope, SELF)), cause_of(scope))


def _home(npc: Entity) -> str:
    return npc.peek(realm.NPCComponent).home


def _lodging(world: World, lodger: Entity) -> str | None:
    if own_home(world, lodger) != _home(lodger):
        return own_home(world, lodger)
    relationships = world.resource(minds.Relationships)
    friend_ids = sorted(relationships.friends(lodger.id), key=lambda each: -relationships.friendliness(lodger.id, each))
    for friend in world.existing(friend_ids):
        if can_take_part(friend) and not is_guard(world, friend) and _home(friend) != _home(lodger):
            return _home(friend)
    return world.resource(Landmarks).tavern(_home(lodger))


class Dismiss(Effect):
    dismiss: Who = Field(description="This one is out of work.")

    def apply(self, scope: Scope) -> None:
        changes.change_work(scope.world, _person(scope, self.dismiss), Job(), cause_of(scope))


class WorkFor(Effect):
    work_for: Who = Field(description="The owner becomes a helper at this one's work.")
    who: Who = Field(default=SELF, description="Who does, if not the owner.")

    def apply(self, scope: Scope) -> None:
        job = Job(_post_of(scope, self.work_for), helper=True, title="the hired hand")
        changes.change_work(scope.world, _person(scope, self.who), job, Cause(cause_of(scope).text))


class BuyOut(Effect):
    buy_out: Who = Field(description="The owner takes over this one's shop, and they stay on as its helper.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        buyer = _person(scope, SELF)
        seller = _person(scope, self.buy_out)
        if buyer.has(realm.ShopComponent) or not seller.has(realm.ShopComponent):
            raise Refusal("the shop is not to be had")
        post = _post_of(scope, self.buy_out)
        cause = Cause(cause_of(scope).text)
        is_its_own = post == world.resource(Content).key_of(buyer)
        changes.change_work(world, buyer, None if is_its_own else Job(post), cause)
        changes.change_work(world, seller, Job(post, helper=True, title="the hired hand"), cause)


class Begin(Effect):
    begin: Annotated[str, Ref(("schemes",))] = Field(description="The owner begins this scheme, if it has cause to.")
    against: Who = Field(description="The target. The role `player` is passed on too.")

    def apply(self, scope: Scope) -> None:
        roles = {role: each for role, each in scope.roles.items() if role == PLAYER}
        start_scheme(scope.world, scope.require(SELF), self.begin, scope.require(self.against), **roles)


def _post_of(scope: Scope, name: str) -> str:
    worker = _person(scope, name)
    job = job_of(worker)
    post = job.post if job else scope.world.resource(Content).key_of(worker)
    if not post:
        raise Refusal(f"{scope.name(name)} has no work")
    return post
