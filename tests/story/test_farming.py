"""One player cannot flood a mind, a journal or the save, or buy a name cheaply."""

from itertools import islice, permutations

import pytest
from pytest import approx

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story.journal import journal_of
from maid_server.story.standing import Side, standing_of
from tests.support.dale import DALE, ensnare, with_gem
from tests.support.game import Game


def villagers(game):
    npcs = game.world.query(realm.NPCComponent)
    return [npc for npc in npcs if minds.KnowledgeManager.has_mind(npc) and "#" not in npc.id]


def gather(game, room_id, count):
    """Bring so many villagers to one room, awake. Gives the words that name them."""
    crowd = villagers(game)[:count]
    for npc in crowd:
        realm.teleport(game.world, npc, room_id)
        realm.wake(game.world, npc)
    return [npc.id for npc in crowd]


def fame(game, player):
    return game.world.resource(minds.Notoriety).of(player.id).fame


def held(game, npc_id):
    """The claims that an NPC has a belief in."""
    knowledge = game.world.resource(minds.KnowledgeManager)
    return [claim for claim in knowledge.claims.all() if knowledge.belief(npc_id, claim)]


def fame_for_killing(monster_id, witnesses):
    game = Game(None)
    hero = game.join("Alba", room="square")
    gather(game, "square", witnesses)
    game.world.resource(minds.KnowledgeObservationSystem).observe(hero.id, "defeated", monster_id, "square")
    return fame(game, hero)


def test_two_hundred_and_ten_lies_leave_a_mind_its_secrets_and_its_eyes():
    game = Game(None)
    knowledge = game.world.resource(minds.KnowledgeManager)
    liar = game.join("Alba", room="square")
    keeper = next(
        npc for npc in villagers(game) if any(each.secret for each in minds.beliefs_about(game.world, npc.id))
    )
    realm.teleport(game.world, keeper, "square")
    before = held(game, keeper.id)
    others = [npc.id for npc in villagers(game) if npc is not keeper]
    for killer, victim in islice(permutations(others, 2), 0, 420, 2):
        minds.declare(game.world, liar.id, keeper.id, knowledge.claim(killer, "defeated", victim, place="ogre_den"))
    after = held(game, keeper.id)
    assert set(before) <= set(after)
    assert 0 < len(after) - len(before) <= knowledge.capacity / 4

    liar.do(f"attack {keeper.id}")
    assert knowledge.confidence(keeper.id, knowledge.claim(liar.id, "attacked", keeper.id)) == 1


def test_a_coin_for_everyone_earns_nothing():
    game = Game(None)
    giver = game.join("Alba", room="square")
    realm.earn(giver.entity, 19)
    for npc_id in gather(game, "square", 19):
        assert "You give" in giver.do(f"give 1 coin to {npc_id}")
    assert fame(game, giver) == 0


def test_a_gift_earns_by_its_cost_and_less_each_time_and_a_fortune_less_than_the_ogre():
    def gains(*gifts):
        game = Game(None)
        giver = game.join("Alba", room="square")
        realm.earn(giver.entity, sum(gifts))
        found = []
        for npc_id, coins in zip(gather(game, "square", 19), gifts, strict=False):
            before = fame(game, giver)
            giver.do(f"give {coins} coins to {npc_id}")
            found.append(fame(game, giver) - before)
        return found

    first, second, third = gains(20, 20, 20)
    assert first > second > third > 0
    assert 0 < gains(3)[0] < first
    assert sum(gains(*[5000] * 19)) < fame_for_killing("ogre", 19)


def test_stolen_goods_and_gifts_between_players_earn_nothing():
    game = Game(None)
    giver = game.join("Alba", room="square")
    game.join("Bo", room="square")
    (npc_id,) = gather(game, "square", 1)
    realm.earn(giver.entity, 500)
    realm.make_item(game.world, "locket", giver.entity).get(realm.HeldComponent).stolen_from = "somebody"
    assert "You give" in giver.do("give 500 coins to Bo")
    assert "You give" in giver.do(f"give locket to {npc_id}")
    assert fame(game, giver) == 0


def test_a_day_of_boasting_to_everyone_earns_less_than_the_ogre():
    game = Game(None)
    braggart = game.join("Alba", room="square")
    crowd = gather(game, "square", 19)
    for saved in villagers(game)[19:29]:
        for npc_id in crowd:
            braggart.do(f"tell {npc_id} that I rescued {realm.name_of(saved)}")
    assert 0 < fame(game, braggart) < fame_for_killing("ogre", 19) / 2


def test_a_weak_monster_earns_less_than_the_ogre():
    assert 0 < fame_for_killing("footpad#1", 3) < fame_for_killing("ogre", 3) / 2


@pytest.fixture
def three():
    game = Game(None)
    return game, *(game.join(name, room="square") for name in ("Alba", "Bo", "Cy"))


def test_a_lantern_passed_to_and_fro_is_two_entries(three):
    game, alba, bo, cy = three
    claims = game.world.resource(minds.KnowledgeManager).claims
    alba.do("get lantern")
    before = len(claims)
    for _ in range(150):
        assert "You give" in alba.do("give lantern to Bo")
        assert "You give" in bo.do("give lantern to Alba")
    assert len(journal_of(game.world, cy.id)) == 2
    assert len(claims) == before + 2


def test_gifts_that_differ_each_time_soon_stop_being_news(three):
    game, alba, bo, cy = three
    claims = game.world.resource(minds.KnowledgeManager).claims
    before = len(claims)
    for _ in range(100):
        realm.make_item(game.world, "candle", alba.entity)
        assert "You give" in alba.do("give candle to Bo")
        bo.do("drop candle")
    assert len(journal_of(game.world, cy.id)) <= 12
    assert len(claims) <= before + 15


def test_failing_to_rob_one_pocket_again_and_again_is_one_entry(three):
    game, alba, _, cy = three
    (npc_id,) = gather(game, "square", 1)
    realm.earn(game[npc_id], 10_000)
    thefts = game.record(realm.TheftEvent)
    for _ in range(30):
        alba.do(f"steal from {npc_id}")
        game.world.clock.tick += 16
    assert sum(not theft.succeeded for theft in thefts) > 5
    journal = journal_of(game.world, cy.id)
    assert [journal.entry(number + 1).claim.predicate for number in range(len(journal))].count("tried_to_rob") == 1


def test_a_witness_of_a_repeat_learns_nothing_of_the_unseen_first_time(three):
    game, alba, _, cy = three
    observe = game.world.resource(minds.KnowledgeObservationSystem).observe
    unseen = observe(alba.id, "tried_to_rob", "nan", "square", witness_ids=[])
    assert observe(alba.id, "tried_to_rob", "nan", "square", witness_ids=[cy.id]) is not unseen


def test_one_player_adds_only_thirty_tales_a_day_to_another_s_journal(three):
    game, alba, bo, _ = three
    names = [realm.name_of(npc) for npc in villagers(game)[:12]]
    for number, (cheat, dupe) in enumerate(islice(permutations(names, 2), 60)):
        if number % 20 == 0:
            game.world.clock.tick += TICKS_PER_HOUR + 1
        answer = alba.do(f"tell Bo that {cheat} cheated {dupe}")
    assert "30 new stories within the day" in answer
    assert len(journal_of(game.world, bo.id)) == 30


def test_a_planted_deed_counts_toward_a_rank_once_the_host_convinces_somebody():
    game = Game(DALE)
    owner = with_gem(game.join("Alba", room="farm"))
    ensnare(game, owner, "farmer")
    owner.do("plant hob that I rescued Maud")
    assert standing_of(owner.entity).rung(Side.FAME).deeds == []

    claim = game.world.resource(minds.KnowledgeManager).claim(owner.id, "rescued", "keeper")
    assert minds.tell(game.world, "farmer", "cutter", claim).after == approx(0.525)
    assert standing_of(owner.entity).rung(Side.FAME).deeds == [claim.id]


def test_each_planted_rescue_earns_less_whoever_is_said_to_be_saved():
    game = Game(DALE)
    owner = with_gem(game.join("Alba", room="farm"))
    ensnare(game, owner, "farmer")
    gains = []
    for saved in ("Maud", "Bram", "Ysolde"):
        before = fame(game, owner)
        owner.do(f"plant hob that I rescued {saved}")
        gains.append(fame(game, owner) - before)
    assert gains[0] > 0
    assert gains == approx([gains[0], gains[0] / 2, gains[0] / 3])
