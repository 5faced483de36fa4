"""Following a story for the living map: its tellings, and how many believe it now.

A story is followed from when a page asks about it until no page has for a while.
"""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import count

import msgspec

from maid_server import minds
from maid_server.engine import Entity, Phase, System, World, to_ticks
from maid_server.engine.text import capital
from maid_server.minds import Claim, GossipSpreadEvent, KnowledgeManager, Stance
from maid_server.story.browser.living.interest import interest_of, without_repeats
from maid_server.story.browser.living.rooms import Atlas

COUNTED_AT_ONCE = 500
"""A story with more holders than this is counted so many to a tick, and the page gets the last full count."""
FOLLOWED_FOR = to_ticks(30)
MOST_FOLLOWED = 8
MOST_TELLINGS = 20
MINDS_READ = 60
"""How many of those in view are asked what stories they hold."""
MOST_LISTED = 40


class Story(msgspec.Struct):
    id: int
    text: str
    truth: str
    holders: int
    when: str


class Telling(msgspec.Struct):
    serial: int
    time: str
    teller: str
    hearer: str
    room: int
    affirmed: bool


def summary_of(world: World, claim: Claim) -> Story:
    holders = world.resource(KnowledgeManager).claims.holder_count(claim)
    text = capital(minds.word(world, claim))
    return Story(claim.id, text, minds.truth_of(world, claim), holders, date_of(world, claim))


def date_of(world: World, claim: Claim) -> str:
    """It tells apart two stories that read alike, such as two raids."""
    if claim.tick <= 0:
        return "from the start"
    return world.clock.stamp(claim.tick)


def stories_among(world: World, people: list[Entity]) -> tuple[list[Story], int]:
    """The weightiest stories that some of these people hold, and how many stories they hold in all."""
    knowledge = world.resource(KnowledgeManager)
    thinkers = [body for body in people if minds.is_npc_with_mind(body)]
    held: Counter[Claim] = Counter()
    for npc in thinkers[:MINDS_READ]:
        held.update(knowledge.mind(npc.id).claims())
    stories = [claim for claim in held if not claim.minor]
    stories.sort(key=lambda claim: interest_of(world, claim) * held[claim], reverse=True)
    listed = without_repeats(stories, lambda claim: claim)[:MOST_LISTED]
    return [summary_of(world, claim) for claim in listed], len(stories)


class FollowedStory:
    def __init__(self, world: World, claim: Claim) -> None:
        self.claim = claim
        self.asked_at = world.clock.tick
        self.tellings: deque[Telling] = deque(maxlen=MOST_TELLINGS)
        self.counts: dict[Stance, int] | None = None
        """None until the first count is done."""
        self._knowledge = world.resource(KnowledgeManager)
        self._uncounted: list[str] = []
        self._so_far: dict[Stance, int] = {}

    def recount(self) -> None:
        """Begin a count, unless one is under way."""
        if not self._uncounted:
            self._uncounted = self._knowledge.claims.holders(self.claim)
            self._so_far = dict.fromkeys(Stance, 0)
            self.count_some()

    def count_some(self) -> None:
        for holder_id in self._uncounted[-COUNTED_AT_ONCE:]:
            if stance := minds.stance_of(self._knowledge, holder_id, self.claim):
                self._so_far[stance] += 1
        del self._uncounted[-COUNTED_AT_ONCE:]
        if not self._uncounted:
            self.counts = self._so_far


class StoryFollower(System):
    name = "living_map"
    phase = Phase.DISPLAY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._followed: dict[int, FollowedStory] = {}
        """By claim id, the one asked about longest ago first."""
        self._serials = count(1)
        self.events.subscribe(GossipSpreadEvent, self._told)

    def follow(self, claim: Claim) -> FollowedStory:
        story = self._followed.pop(claim.id, None) or FollowedStory(self.world, claim)
        self._followed[claim.id] = story
        if len(self._followed) > MOST_FOLLOWED:
            del self._followed[next(iter(self._followed))]
        story.asked_at = self.world.clock.tick
        story.recount()
        return story

    def update(self) -> Iterator[None]:
        for claim_id, story in list(self._followed.items()):
            if self.world.clock.tick - story.asked_at > FOLLOWED_FOR:
                self._followed.pop(claim_id, None)
            else:
                story.count_some()
            yield

    def _told(self, event: GossipSpreadEvent) -> None:
        story = self._followed.get(event.claim_id)
        if story is None:
            return
        world = self.world
        telling = Telling(
            serial=next(self._serials),
            time=world.clock.stamp(world.clock.tick),
            teller=capital(minds.name_for(world, event.sender_npc_id)),
            hearer=minds.name_for(world, event.receiver_npc_id),
            room=world.resource(Atlas).number(event.room_id),
            affirmed=event.confidence > 0,
        )
        story.tellings.append(telling)
