"""The default world, left to itself: raids become a quest, and the quest makes a name."""

import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR
from maid_server.story import quests
from maid_server.story.quests.records import QuestBoardComponent
from tests.support.game import Game


def offers(game):
    return game.world.peek_state(QuestBoardComponent).offers


def armed(game, name):
    player = game.join(name)
    player.entity.add(realm.HealthComponent(100, 100))
    for template in ("sabre", "jerkin", "helmet"):
        realm.wear(game.world, player.entity, realm.make_item(game.world, template, player.entity))
    return player


def slay_the_ogre(game, player, witness=None):
    """A witness is kept at the fight, since by chance they may be elsewhere or run off."""
    room_id = realm.room_id_of(game["ogre"])
    player.go_to(room_id)
    player.do("kill ogre")

    def is_slain():
        if witness and realm.room_id_of(witness) != room_id:
            realm.teleport(game.world, witness, room_id)
        return game["ogre"].has(realm.DeadComponent)

    game.until(is_slain)


def fame_of(game, player):
    return game.world.resource(minds.Notoriety).of(player.id).fame


def test_raids_become_a_quest_and_finishing_it_before_witnesses_brings_fame():
    game = Game(None)
    world, knowledge = game.world, game.world.resource(minds.KnowledgeManager)
    told = game.record(minds.GossipSpreadEvent)

    game.tick(14 * TICKS_PER_HOUR)
    reports = {each.predicate for each in told if (each.sender_npc_id, each.subject) == ("farmer", "ogre")}
    assert "raided" in reports
    assert not reports & {"attacked", "defeated", "arrived"}
    (attack,) = knowledge.claims.alike("ogre", "raided", "pasture")
    assert len(attack.links) >= 3
    assert "ogre" not in offers(game)

    quest = game.until(lambda: offers(game).get("ogre"), 2 * TICKS_PER_DAY)
    assert knowledge.claims.get(quest.claim_id).predicate == "keeps_raiding"
    alba = armed(game, "Alba")
    assert "Put an end to the ogre" in alba.do("quests")
    alba.go_to(realm.room_id_of(game[quest.giver_id]))
    assert "You agree to" in alba.do("accept ogre")

    coins = realm.coins_of(alba.entity)
    game.until(lambda: realm.room_id_of(game["ogre"]) == "pasture", 2 * TICKS_PER_DAY)
    slay_the_ogre(game, alba, witness=game["farmer"])
    at_first = fame_of(game, alba)
    alba.go_to(realm.room_id_of(game[quest.giver_id]))
    game.until(lambda: not quests.hunts_of(alba.entity))
    assert realm.coins_of(alba.entity) >= coins + quest.coins

    world.tick(14 * TICKS_PER_HOUR)
    assert fame_of(game, alba) > 3 * at_first > 0
    assert "Word is getting round" in alba.read()
    assert "Unknown" not in alba.do("score")


def test_a_deed_that_nobody_saw_earns_nothing():
    game = Game(None)
    alba = armed(game, "Alba")
    slay_the_ogre(game, alba)
    alba.go_to("square")
    game.tick(3 * TICKS_PER_HOUR)
    assert fame_of(game, alba) == 0


@pytest.mark.soak
@pytest.mark.timeout(3600)
def test_after_168_unattended_days_the_village_is_as_good_a_game():
    game = Game(None)
    world, knowledge = game.world, game.world.resource(minds.KnowledgeManager)
    relationships, gossip = world.resource(minds.Relationships), world.resource(minds.GossipSystem)
    villagers = [
        npc.id for npc in world.having(realm.NPCComponent).values() if realm.kind_of(npc) is realm.Kind.VILLAGER
    ]
    pairs = [(a, b) for a in villagers for b in villagers if a != b]
    tellings, days_with_a_quest = [], 0
    for _ in range(168):
        before = gossip.tellings
        world.tick(TICKS_PER_DAY)
        tellings.append(gossip.tellings - before)
        days_with_a_quest += bool(offers(game))

    credibility = sum(knowledge.mind(a).credibility(b) for a, b in pairs) / len(pairs)
    trusting = sum(relationships.trust(a, b) > -20 for a, b in pairs) / len(pairs)
    print(f"{sum(tellings[7:14])=} {sum(tellings[-7:])=} {credibility=:.3f} {trusting=:.3f} {days_with_a_quest=}")
    assert sum(tellings[-7:]) > sum(tellings[7:14]) / 2 > 0
    assert credibility > 0.9
    assert trusting > 0.9
    assert offers(game)
