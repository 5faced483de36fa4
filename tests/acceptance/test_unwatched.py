"""Speed is not bought by having those whom nobody sees do less."""

from collections import Counter

import pytest

from benchmarks.worlds import City
from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_HOUR
from tests.support.game import Game


def a_morning(content, seed, watched):
    game = Game(content, seed)
    world, knowledge = game.world, game.world.resource(minds.KnowledgeManager)
    for number, room_id in enumerate(list(world.having(realm.RoomComponent)) if watched else ()):
        game.join(f"Watcher{chr(97 + number // 26)}{chr(97 + number % 26)}", room=room_id)
    npcs, done = list(world.having(realm.NPCComponent)), game.record(autonomy.ActionCompletedEvent)
    news = [knowledge.add(npcs[n], minds.KnowledgeEntry(npcs[n + 1], "helped", npcs[n + 2])) for n in range(0, 100, 10)]
    game.tick(7 * TICKS_PER_HOUR)
    figures = Counter(event.action for event in done)
    return Counter(work=figures["work"], meals=figures["eat"], reach=sum(each.claim.believers for each in news))


@pytest.mark.soak
def test_work_meals_and_the_reach_of_news_agree_whether_or_not_players_watch(tmp_path):
    City(120, plots=False).write(tmp_path)  # plots are meant to quicken with players
    watched, alone = (sum((a_morning(tmp_path, seed, on) for seed in range(8)), Counter()) for on in (True, False))
    assert min(alone["work"], alone["meals"], alone["reach"]) > 100
    assert watched.pop("reach") == pytest.approx(alone.pop("reach"), rel=0.15)  # seeds differ by about a tenth
    assert watched == pytest.approx(alone, rel=0.01)
