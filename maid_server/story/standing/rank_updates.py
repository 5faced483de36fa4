"""Keeping ranks in step with notoriety, for only those players whose notoriety has moved.

Points can dwindle with time, as full minds drop old stories, but a rank falls only while someone's belief in one of
the player's deeds has just been shaken. The higher ranks also need deeds, which count only when an NPC who is not a
gem's host accepts them on more than players' word. So neither boasting nor planting in private reaches them.
"""

from collections.abc import Callable, Iterator
from heapq import nlargest
from itertools import islice
from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, Phase, System, World, to_ticks
from maid_server.engine.text import Tone, counted, paint
from maid_server.story.standing.ranks import MOST_DEEDS, TONES, Ranks, Side, StandingComponent, standing_of, unlocks
from maid_server.view import Audience, GmcpSystem, notify

ROUND_TICKS: Final = to_ticks(2)
PLAYERS_PER_TICK: Final = 20
SLACK: Final = 0.9
"""A rank is kept down to this share of its points, so that it does not flicker."""
WEIGHTY: Final = 0.5
"""The importance from which a deed counts toward a rank's `deeds`."""
WIDELY_KNOWN: Final = 25
MILESTONES: Final = (3, 10, 25, 100, 1_000, 10_000, 100_000)
"""The numbers of believers at which a player hears that a story has spread."""
NEWSWORTHY: Final = 1.0
"""The points that it must have earned by then, so that a deed done for the tenth time makes no stir."""
LEAST_LISTED = 0.5
"""The points that put a player among the leaders: more than one doubted slander gives."""
LEADERS: Final = 5


class StandingSystem(System):
    name = "standing"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._ranks = world.resource(Ranks)
        self._notoriety = world.resource(minds.Notoriety)
        self._players = world.having(realm.PLAYER)
        self._left_in_round = 0
        self._shaken: set[tuple[str, Side]] = set()
        self._leaders: dict[Side, list[Entity]] = {}
        self.is_host: Callable[[str], bool] = lambda npc_id: False
        """Whether an NPC carries a gem. The gems feature sets this."""
        world.resource(minds.KnowledgeManager).watchers.append(self._watch)

    def leaders(self, side: Side) -> list[Entity]:
        """The players who stand highest on one ladder. It is worked out at most once a round."""
        if side not in self._leaders:
            known = (each for each in self._players.values() if standing_of(each).rung(side).points >= LEAST_LISTED)
            self._leaders[side] = nlargest(LEADERS, known, key=lambda player: self._height(player, side))
        return self._leaders[side]

    def _height(self, player: Entity, side: Side) -> tuple[int, float]:
        return len(self._ranks.held(player, side)), standing_of(player).rung(side).points

    def update(self) -> Iterator[None]:
        changed = self._notoriety.changed
        if not self._left_in_round and self.world.clock.tick % ROUND_TICKS == 0:
            self._left_in_round = len(changed)
        for player_id in list(islice(changed, min(PLAYERS_PER_TICK, self._left_in_round))):
            del changed[player_id]
            self._left_in_round -= 1
            if player := self._players.get(player_id):
                if realm.room_id_of(player) is not None:
                    self._note_reach(player, player.get_or_add(StandingComponent))
                for side, points in zip(Side, self._notoriety.of(player_id), strict=True):
                    self._move(player, side, points)
            if not self._left_in_round:
                self._leaders.clear()
            yield

    def _move(self, player: Entity, side: Side, points: float) -> None:
        """Bring a player's place on one ladder up to date."""
        rung = player.get_or_add(StandingComponent).rung(side)
        held = self._ranks.held(player, side)
        ranks = max(held, self._ranks.earned(side, points, len(rung.deeds)), key=len)
        if (player.id, side) in self._shaken and points < rung.points:
            ranks = ranks[: len(self._ranks.earned(side, points / SLACK))]
        self._shaken.discard((player.id, side))
        rung.rank_id = ranks[-1].rank_id if ranks else ""
        rung.points = points
        if realm.room_id_of(player) is not None:
            rung.seen = points
        if gained := ranks[len(held) :]:
            news = f"Your {side} has grown, and your rank is now {gained[-1].title}."
            if perks := unlocks(self.world, gained):
                news += f" That brings {perks}."
        elif lost := held[len(ranks) :]:
            news = f"What was said of you is in doubt, and you have lost the rank of {lost[0].title}."
        else:
            return
        notify(self.world, player.id, news, TONES[side])
        self.world.resource(GmcpSystem).vitals_changed(player)

    def _note_reach(self, player: Entity, standing: StandingComponent) -> None:
        """Tell a player of the weightiest story about them that has passed a milestone."""
        told = standing.reach
        standing.reach = {}
        news: minds.Talk | None = None
        for talk in self._notoriety.said_of(player.id):
            claim = talk.claim
            reach = max((each for each in MILESTONES if each <= talk.believers), default=0)
            is_further = reach > told.get(claim.id, 0)
            if talk.points > 0 and reach < WIDELY_KNOWN:
                is_further = reach > max(told.values(), default=0)  # only the first good story is followed closely
            if is_further and abs(talk.points) >= NEWSWORTHY:
                news = news or talk
            if reach := max(reach, told.get(claim.id, 0)):
                standing.reach[claim.id] = reach
        if news:
            story = minds.word(self.world, news.claim, listener=player.id, place=False)
            text = f"Word is getting round: {counted(news.believers, 'person')} have it that {story}."
            tone = Tone.GOOD if news.claim.valence > 0 else Tone.DANGER
            self.world.resource(Audience).tell(player.id, paint(text, tone))

    def _watch(self, mind: minds.Mind, belief: minds.Belief, before: float) -> None:
        claim = belief.claim
        player = self._players.get(claim.subject)
        if player is None or not claim.valence:
            return
        side = Side.FAME if claim.valence > 0 else Side.INFAMY
        if belief.confidence < before:
            self._shaken.add((player.id, side))
            self._notoriety.changed[player.id] = None
        if claim.importance < WEIGHTY or claim.grounds or claim.changed_by:
            return
        deeds = standing_of(player).rung(side).deeds
        if claim.id not in deeds and len(deeds) < MOST_DEEDS and self._vouches(mind, belief):
            player.get_or_add(StandingComponent).rung(side).deeds.append(claim.id)
            self._notoriety.changed[player.id] = None

    def _vouches(self, mind: minds.Mind, belief: minds.Belief) -> bool:
        if belief.confidence < minds.ACCEPTED or not belief.corroborated or self.is_host(mind.id):
            return False
        # A planted memory is still no witness once the gem has been taken away.
        stated = any(origin.id == mind.id and origin.statement for origin in belief.origins)
        return belief.claim.happened or not stated
