"""What must hold whatever is seen and said, in any order, and across a restart."""

from random import Random

import pytest
from pytest import approx

from maid_server import authoring, minds, realm
from maid_server.engine import TICKS_PER_DAY
from maid_server.minds import GossipComponent, GossipSpreadEvent, KnowledgeManager
from maid_server.settings import MemorySettings, Settings
from tests.support.minds import Village, bare_world
from tests.support.saves import on_disk, save

PEOPLE = """
npcs:
  - {npc_id: ann, name: Ann, room: square, gossip_tendency: 0.9, embellishment: 0.5}
  - {npc_id: porter, name: a porter, room: square, count: 7}
  - {npc_id: ogre, name: the ogre, room: farm, kind: monster}
relationships:
  - {from: ann, to: porter, friendliness: 100, trust: 80, mutual: true}
knowledge:
  - {npc: ann, subject: ann, predicate: affair_with, object: the miller, secret: true}
"""
NPCS = ["ann", *(f"porter#{number}" for number in range(1, 8))]
ROOMS = ["square", "tavern", "farm"]
PREDICATES = ["defeated", "stole", "was_at", "raided", "rescued", "spotted_near", "sneezed_at"]


def hubbub(world, chance, steps):
    """Random deeds, lies, denials, searches and gems, with ambient gossip in between."""
    knowledge, observation = world.resource(KnowledgeManager), world.resource(minds.KnowledgeObservationSystem)
    for name in "AB":
        realm.arrive(world, realm.create_player(world, name))
    for _ in range(steps):
        npc, player, predicate = chance.choice(NPCS), f"player:{chance.choice('ab')}", chance.choice(PREDICATES)
        target = chance.choice(ROOMS if knowledge.rule(knowledge.claim("", predicate)).object == "place" else NPCS[:2])
        parts = chance.choice([*NPCS[:3], "ogre", player]), predicate, target
        claim = knowledge.claim(*parts, place=chance.choice(["", "farm"]), hearer=npc)
        match chance.randrange(9):
            case 0:
                observation.observe(*parts, chance.choice(ROOMS))
            case 1 | 2:
                minds.declare(world, player, npc, claim, true=chance.random() < 0.7)
            case 3:
                knowledge.witness(npc, claim, chance.choice([-1, 0, 0.7, 1]))
            case 4:
                knowledge.erase(npc, claim)
            case 5:
                minds.investigate(world, world.entities[npc])
            case 6:
                realm.teleport(world, world.entities[chance.choice([npc, player, "ogre"])], chance.choice(ROOMS))
            case 7:
                world.clock.tick += chance.choice([0, 0, 500, TICKS_PER_DAY // 2])
        world.tick(5)
        yield


def state(world):
    knowledge = world.resource(KnowledgeManager)
    return {
        mind.id: (
            [(b.claim.id, str(b.claim), b.confidence, b.origins, b.flags) for b in mind.held()],
            [memory.claim.id for memory in mind.remembered()],
            mind.verdicts,
            dict(world.resource(minds.Relationships).ties(mind.id)),
            [round(points, 5) for points in knowledge.notoriety.of(mind.id)],
        )
        for mind in knowledge.minds.values()
    }


@pytest.mark.parametrize("seed", range(8))
def test_minds_stay_within_their_bounds_and_their_sums_stay_right(tmp_path, seed):
    village = Village(tmp_path, PEOPLE, Settings(memory=MemorySettings(beliefs_per_mind=12)), seed, gossip=True)
    knowledge = village.knowledge
    for _ in hubbub(village.world, Random(seed), 250):
        for mind in knowledge.minds.values():
            assert mind.is_player or mind.belief_count <= 12
            assert all(-1 <= b.confidence <= 1 and len(b.more) < 8 for b in mind.held())
    knowledge.expire_stale()
    for mind in knowledge.minds.values():
        twin = mind.copy()
        live = [belief for belief in twin.held() if not belief.claim.expired and not mind.is_player]
        assert all(belief.confidence == approx(before) for belief, before in twin.reread(live))
    for claim in knowledge.claims.all():
        held = {mind.id: belief for mind in knowledge.minds.values() if (belief := mind.recall(claim.id))}
        assert sorted(held) == sorted(knowledge.claims.holders(claim))
        if claim.valence and not claim.expired and claim.subject != minds.SOMEONE:
            earning = [belief.share for holder, belief in held.items() if holder in NPCS and holder != claim.subject]
            assert claim.heard == approx(sum(earning), abs=1e-9)


@pytest.mark.parametrize("seed", range(3))
def test_gossip_falls_silent_and_expired_claims_never_return(tmp_path, seed):
    village = Village(tmp_path, PEOPLE, seed=seed, gossip=True)
    world = village.world
    list(hubbub(world, Random(seed), 60))
    told = village.record(GossipSpreadEvent)
    for _ in range(25):
        told.clear()
        world.tick(400)
        if not told:
            break
    assert not told
    village.skip(7 * TICKS_PER_DAY)
    stale = [belief.claim for belief in village.knowledge.mind("player:a").held() if belief.claim.expired]
    assert stale and not any(minds.declare(world, "player:a", "ann", claim).news for claim in stale)
    assert not any(b.claim.expired for npc in NPCS for b in village.knowledge.mind(npc).held())


@pytest.mark.parametrize("seed", range(8))
def test_retelling_never_raises_anyone_above_the_origins_weight(village, seed):
    chance, crowd = Random(seed), village.crowd(10)
    for _ in range(40):
        village.ties.set(*chance.sample(crowd, 2), chance.uniform(0, 100), chance.uniform(-100, 100))
    weight = chance.uniform(0.2, 1)
    claim = village.knows(crowd[0], "wizard", "cast_fireball_at", "dragon", weight)
    for _ in range(500):
        village.tells(*chance.sample(crowd, 2), claim)
        minds.tell(village.world, *chance.sample(crowd, 2), claim)
    assert 0 < max(village.confidence(each, claim) for each in crowd[1:]) < weight


def test_one_seed_gives_one_history(tmp_path):
    villages = [Village(tmp_path, PEOPLE, seed=3, gossip=True) for _ in range(2)]
    logs = [village.record(GossipSpreadEvent) for village in villages]
    for village in villages:
        list(hubbub(village.world, Random(3), 100))
    assert logs[0] and logs[0] == logs[1]


def test_everyone_still_knows_after_a_restart(tmp_path):
    Village(tmp_path / "content", PEOPLE)

    def play(world):
        authoring.load_content(world, tmp_path / "content")
        world.start()
        list(hubbub(world, Random(1), 300))
        world.resource(KnowledgeManager).expire_stale()
        for player in world.query(realm.PLAYER):
            realm.depart(world, player)

    before = save(tmp_path / "data", bare_world(), play)
    after = on_disk(tmp_path / "data", bare_world())
    authoring.load_content(after, tmp_path / "content")
    after.start()
    assert state(after) == state(before)
    new = after.resource(KnowledgeManager).add("ann", minds.KnowledgeEntry("ogre", "defeated", "Old Wren")).claim
    assert new.id > max(claim.id for claim in before.resource(KnowledgeManager).claims.all())


def test_content_gives_ties_secrets_and_ways_of_talking(tmp_path):
    village = Village(tmp_path, PEOPLE)
    village.skip(30 * TICKS_PER_DAY)
    assert village.ties.friends("ann") == NPCS[1:] and village.ties.trust("porter#2", "ann") == 80
    assert [belief.secret for belief in village.knowledge.mind("ann").held()] == [True]
    assert village["ann"].peek(GossipComponent) == GossipComponent(0.9, 0.5)
