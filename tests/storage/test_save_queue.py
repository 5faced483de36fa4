import random

from maid_server.engine import Entity
from maid_server.storage.commits.save_queue import SaveQueue


def crowd(count):
    return {str(number): Entity(str(number)) for number in range(count)}


def test_a_burst_of_changes_is_spread_evenly_over_the_period():
    rota = SaveQueue(25)
    rota.add(crowd(10_000), 0)
    taken = [len(rota.take(second, 1)) for second in range(25)]
    assert (set(taken), len(rota)) == ({400}, 0)


def test_a_lone_change_waits_so_that_later_ones_share_its_write():
    rota, changed, taken = SaveQueue(25), crowd(1), []
    for second in range(25):
        rota.add(changed, second)
        taken += rota.take(second, 1)
    assert taken == list(changed.values())


def test_no_change_waits_longer_than_the_period():
    chance, rota, everyone, since = random.Random(1), SaveQueue(25), list(crowd(2000).values()), {}
    for second in range(300):
        changed = {each.id: each for each in chance.sample(everyone, chance.choice([0, 1, 30, 1500]))}
        rota.add(changed, second)
        since = dict.fromkeys(changed, second) | since
        for entity in rota.take(second, 1):
            del since[entity.id]
        assert second - min(since.values(), default=second) < 25
