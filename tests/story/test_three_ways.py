"""Three ways to a name, each played through commands for three days of the default world, at a person's pace."""

from itertools import cycle

import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY
from maid_server.story import gems, quests
from maid_server.story.standing import Ranks, Side
from tests.support.game import Game

DAYS = 3
TICKS_PER_COMMAND = 8


class Play:
    """Each way of playing is a generator of lines to type. It knows where everyone is, as a regular would."""

    def __init__(self, seed):
        self.game = Game(None, seed)
        self.world, self.player = self.game.world, self.game.join("Alba")
        self.body = self.player.entity
        self.villagers = [
            each for each in self.world.having(realm.NPCComponent).values() if minds.is_npc_with_mind(each)
        ]
        self.named = [npc for npc in self.villagers if "#" not in npc.id and realm.name_of(npc)[0].isupper()]

    def run(self, lines):
        while self.world.clock.tick < DAYS * TICKS_PER_DAY:
            if line := next(lines):
                self.player.do(line)
            self.world.tick(TICKS_PER_COMMAND)
        ranks = self.world.resource(Ranks).held(self.body, Side.FAME)
        return len(ranks), round(self.world.resource(minds.Notoriety).of(self.body.id).fame, 1), ranks[-1].title

    def way_to(self, npc):
        there = realm.room_id_of(npc)
        return self.world.resource(realm.Paths).route(realm.room_id_of(self.body), there) if there else None

    def nearest(self, npcs):
        return min(
            (npc for npc in npcs if self.way_to(npc) is not None), key=lambda npc: len(self.way_to(npc)), default=None
        )

    def visit(self, npc):
        for _ in range(20):
            if way := self.way_to(npc):
                if realm.exits_of(self.world, realm.room_id_of(self.body))[way[0]].state is not realm.Door.OPEN:
                    yield f"open {way[0]}"
                yield way[0]

    def company_of(self, npc):
        bodies = self.world.resource(realm.Places).bodies_in(realm.room_id_of(npc) or "")
        return [body for body in bodies if body in self.villagers and body is not npc and realm.is_awake(body)]

    def boasting(self):
        """Tell everyone one tall story, and then the next."""
        for boast in cycle(["killed the ogre", *(f"rescued {realm.name_of(npc)}" for npc in self.named)]):
            untold = [npc for npc in self.villagers if realm.name_of(npc) not in boast]
            while npc := self.nearest(filter(realm.is_awake, untold)):
                untold.remove(npc)
                yield from self.visit(npc)
                yield f"tell {npc.id} that I {boast}"
            yield ""

    def real_deeds(self):
        """Take each quest, and fight any raider whom a villager can see."""
        for template in ("sword", "jerkin", "helmet"):
            realm.wear(self.world, self.body, realm.make_item(self.world, template, self.body))
        monsters = [
            npc for npc in self.world.having(realm.NPCComponent).values() if realm.kind_of(npc) is realm.Kind.MONSTER
        ]
        while True:
            if foe := self.nearest(filter(self.company_of, monsters)):
                yield from self.visit(foe)
                yield f"kill {foe.id}"
                while self.body.has(realm.FightingComponent):
                    yield ""
            for quest in [hunt.bounty for hunt in quests.undertakings_of(self.body) if hunt.step]:
                yield from self.visit(self.game[quest.giver_id])
            for quest in quests.offers_to(self.world, self.body):
                yield from self.visit(self.game[quest.giver_id])
                yield f"accept {quest.number}"
            yield ""

    def well_placed_gems(self):
        """Take a lone villager, cover the tracks, and have them spread one rescue after another."""
        yield "hint off"
        while not gems.hosts_of(self.world, self.body):
            yield from self.visit(gems.mentor_in(self.world))
            yield from ("", "set gem in ring", "link gem")
            alone = [npc for npc in self.named if npc.peek(realm.NPCComponent).autonomous and not self.company_of(npc)]
            host = max(alone, key=lambda npc: len(self.world.resource(minds.Relationships).friends(npc.id)))
            yield from self.visit(host)
            yield from (f"subdue {host.id}", "", f"subdue {host.id}", f"give ring to {host.id}")
        yield from (f"erase {host.id} forced", "release")
        for saved in cycle([host, *self.named]):
            while gems.power_of(self.world, self.body)[0] < 16 or not 8 < self.world.clock.hour < 21:
                yield ""
            yield from (f"plant {host.id} utterly that I rescued {realm.name_of(saved)}", f"compel {host.id}")
            while host.has(gems.CompelledComponent):
                yield ""
            yield ""


@pytest.mark.soak
@pytest.mark.timeout(900)
@pytest.mark.parametrize("seed", [1, 2])
def test_real_deeds_and_well_placed_gems_pay_better_than_boasting(seed):
    results = {}
    for way in (Play.real_deeds, Play.well_placed_gems, Play.boasting):
        play = Play(seed)
        results[way.__name__] = play.run(way(play))
    print(seed, results)
    boasting = results.pop("boasting")
    for rank, fame, _ in results.values():
        assert rank > boasting[0]
        assert fame > boasting[1]
