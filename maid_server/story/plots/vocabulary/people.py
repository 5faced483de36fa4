"""Picking among neighbours by what is common knowledge of them."""

from collections.abc import Iterable
from typing import Final

from pydantic import Field

from maid_server import autonomy, realm
from maid_server.autonomy import PAID, ActivityType, Landmarks, ScheduleComponent
from maid_server.engine import TICKS_PER_DAY, Entity
from maid_server.engine.text import listing
from maid_server.rules import SELF, Condition, PersonTest, Pick, Scope, Who, picked_role, within
from maid_server.story.plots.lives.changes import changes_of, have_ever_parted, spouse_of
from maid_server.story.plots.lives.life import Job, LifeComponent, job_of
from maid_server.story.plots.people import is_a_neighbour, neighbours_of, seems_about

SOLITARY: Final = (ActivityType.WORK, ActivityType.CRAFT, ActivityType.TRADE, ActivityType.WORSHIP)


def has_work(npc: Entity) -> bool:
    schedule = npc.try_peek(ScheduleComponent)
    return schedule is None or not schedule.day.activities.isdisjoint(PAID)


class Person(PersonTest):
    person: Pick = Field(description="This one is a grown person in plots, and is so. It picks from neighbours.")
    autonomous: bool | None = Field(default=None, description="Whether they come and go, or keep to a post.")
    shop: bool | None = Field(default=None, description="Whether they keep a shop.")
    buys: bool | None = Field(default=None, description="Whether they keep a shop that buys.")
    working: bool | None = Field(default=None, description="Whether they have work.")
    dismissed: bool | None = Field(default=None, description="Whether they have lost their work, and found no other.")
    married: bool | None = Field(default=None, description="Whether they are married.")
    housemate: bool | None = Field(default=None, description="Whether they share the owner's home.")
    workmate: bool | None = Field(default=None, description="Whether they share the owner's workplace.")
    lodger: bool | None = Field(default=None, description="Whether play has moved them out of a home of their own.")
    ex: bool | None = Field(default=None, description="Whether they and the owner have ever ended a marriage.")
    settled_days: float = Field(default=0, ge=0, description="Their life has not changed for so many game days.")
    means: int | None = Field(default=None, ge=0, description="They are known to be worth this: their starting coin.")
    means_at_most: int | None = Field(default=None, ge=0, description="And no more than this.")

    def candidates(self, scope: Scope) -> Iterable[str]:
        owner = scope.require(SELF)
        return [each for each in neighbours_of(scope.world, owner) if each not in scope.roles.values()]

    def suits(self, scope: Scope, person_id: str) -> bool:
        person = scope.world.entities[person_id]
        if not is_a_neighbour(scope.world, person) or self._differences(scope, person):
            return False
        return seems_about(scope.world, scope.require(SELF), person)

    def explain(self, scope: Scope) -> str:
        name = picked_role(self.person) or self.person
        person = scope.find(name)
        if person is None:
            return f"{scope.name(SELF)} knows {'somebody' if self.holds(scope) else 'nobody'} fit to be the {name}"
        if self.suits(scope, person.id):
            return f"{scope.name(name)} fits"
        if not seems_about(scope.world, scope.require(SELF), person):
            return f"{scope.name(name)} takes no part in plots, or is thought to be dead"
        return f"{scope.name(name)} does not fit, as to {listing(self._differences(scope, person))}"

    def _differences(self, scope: Scope, person: Entity) -> list[str]:
        life = person.peek(realm.NPCComponent)
        own = scope.require(SELF).peek_or_blank(realm.NPCComponent)
        shop = person.try_peek(realm.ShopComponent)
        facts = {
            "autonomous": life.autonomous,
            "shop": shop is not None,
            "buys": shop is not None and shop.buys,
            "working": has_work(person),
            "dismissed": job_of(person) == Job(),
            "housemate": life.home == own.home,
            "workmate": life.workplace == own.workplace,
            "lodger": bool(person.peek_or_blank(LifeComponent).home),
        }
        if self.ex is not None:
            facts["ex"] = have_ever_parted(person, scope.require(SELF))
        if self.married is not None:
            facts["married"] = spouse_of(scope.world, person) is not None
        differences = [name for name, fact in facts.items() if getattr(self, name) not in (None, fact)]
        if not within(life.means, self.means, self.means_at_most):
            differences.append("means")
        unsettled_from = scope.world.clock.tick - self.settled_days * TICKS_PER_DAY
        if any(change.tick > unsettled_from for change in changes_of(person)[-1:]):
            differences.append("settled_days")
        return differences


class IsGuard(Condition):
    is_guard: Who = Field(description="This one is of the watch: by the tag `guard`, or by a schedule of guard duty.")

    def holds(self, scope: Scope) -> bool:
        person = scope.find(self.is_guard)
        return person is not None and autonomy.is_guard(scope.world, person)


class UsuallyAlone(Condition):
    usually_alone: Who = Field(description="At this hour this one is usually at work, somewhere that is no tavern.")
    ever: bool = Field(default=False, description="Whether any hour will do.")

    def holds(self, scope: Scope) -> bool:
        person = scope.find(self.usually_alone)
        schedule = person.try_peek(ScheduleComponent) if person else None
        if person is None or schedule is None:
            return person is not None
        clock = scope.world.clock
        blocks = schedule.day.spans if self.ever else [schedule.day.at(clock.tick + clock.epoch)[0]]
        landmarks = scope.world.resource(Landmarks)
        places = [landmarks.resolve(person, block.location) for block in blocks if block and block.activity in SOLITARY]
        return any(room_id and not landmarks.has_tag(room_id, realm.FOOD) for room_id in places)
