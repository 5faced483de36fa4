import pytest

from maid_server import minds, realm, view
from maid_server.engine import TICKS_PER_DAY, Entity, Role
from maid_server.story.standing import Ranks, Side
from maid_server.story.standing.ranks import StandingComponent
from tests.support.dale import DALE
from tests.support.game import Game
from tests.support.server import serving

ROUND = 10


@pytest.fixture
def game():
    return Game(DALE)


def seen_at_the_inn(game, player, predicate, object):
    claim = game.world.resource(minds.KnowledgeObservationSystem).observe(player.id, predicate, object, "inn")
    game.tick(ROUND)
    return claim


def titles(world, player_id):
    return [world.resource(Ranks).held(world.entities[player_id], side)[-1].title for side in Side]


def leave(game, player):
    game.world.resource(view.Audience).detach(player.entity)
    realm.depart(game.world, player.entity)


def test_a_newcomer_is_shown_the_first_rung_and_what_the_next_takes(game, alba):
    assert "Fame: 0.0, Unknown\nInfamy: 0.0, Blameless" in alba.do("score")
    text = alba.do("notoriety")
    assert "Noticed takes 4, and brings 5 more power and better pay for errands." in text
    assert "Nobody is talking about you." in text


def test_a_deed_before_a_crowd_brings_a_rank_its_perks_and_word_of_it(game, alba):
    before = game.world.resource(Ranks).perks(alba.entity)
    seen_at_the_inn(game, alba, "rescued", "farmer")
    news = alba.read()
    assert "Word is getting round: 13 people have it that you rescued Hob." in news
    assert "your rank is now Noticed" in news
    assert game.world.resource(Ranks).perks(alba.entity).power == before.power + 5
    assert "- you rescued Hob at the Inn (13 people, 11." in alba.do("notoriety")
    game.tick(5 * ROUND)
    assert "Word is getting round" not in alba.read()


def test_every_rank_above_the_first_unlocks_something(game):
    for side in Side:
        for rank in game.world.resource(Ranks).ladder(side)[1:]:
            assert rank.power or rank.gems or rank.recovery or rank.bounty or rank.grip


def test_the_leaderboards_put_the_best_known_first(game, alba):
    bo, cy = game.join("Bo"), game.join("Cy")
    seen_at_the_inn(game, alba, "helped", "farmer")
    seen_at_the_inn(game, bo, "rescued", "farmer")
    seen_at_the_inn(game, cy, "robbed", "farmer")
    famous, infamous = alba.do("notoriety").split("The most famous:\n")[1].split("The most infamous:\n")
    assert [line.split(",")[0] for line in famous.strip().splitlines()] == ["1. Bo", "2. Alba"]
    assert infamous.startswith("1. Cy, Suspect")


def test_a_slander_that_earns_next_to_nothing_lists_nobody_among_the_infamous(game, alba):
    game.join("Bo", room="inn").do("tell maud that Alba stole my coins")
    game.tick(ROUND)
    shown = alba.do("notoriety")
    assert "you stole" in shown
    assert "The most infamous" not in shown


def test_another_s_name_can_be_asked_after_without_learning_the_stories(game, alba):
    game.world.resource(minds.KnowledgeObservationSystem).observe("farmer", "robbed", "sentry", "inn")
    assert alba.do("notoriety hob") == "Hob\nFame: 0.0\nInfamy: 9.8"
    assert alba.do("notoriety zed") == "Nobody has heard of 'zed'."


def test_disproof_takes_a_rank_back(game, alba):
    claim = seen_at_the_inn(game, alba, "rescued", "farmer")
    knowledge = game.world.resource(minds.KnowledgeManager)
    for holder_id in game.world.resource(minds.KnowledgeManager).claims.holders(claim):
        knowledge.witness(holder_id, claim, -1.0)
    game.tick(ROUND)
    assert "you have lost the rank of Noticed" in alba.read()
    assert titles(game.world, alba.id) == ["Unknown", "Blameless"]


def test_a_story_crowded_out_of_full_minds_costs_points_but_no_rank(game, alba):
    seen_at_the_inn(game, alba, "helped", "farmer")
    game.world.resource(minds.KnowledgeManager).capacity = 1
    game.world.resource(minds.KnowledgeObservationSystem).observe("wolf", "defeated", "farmer", "inn")
    game.tick(ROUND)
    assert "Fame: 0.0, Noticed" in alba.do("score")


def test_a_rank_outlasts_the_story_that_earned_it(game, alba):
    claim = seen_at_the_inn(game, alba, "rescued", "farmer")
    game.world.clock.tick += 3 * TICKS_PER_DAY
    game.until(lambda: claim.expired)
    game.tick(ROUND)
    assert titles(game.world, alba.id) == ["Noticed", "Blameless"]


def test_login_sums_up_what_changed_and_only_once(game, alba):
    leave(game, alba)
    seen_at_the_inn(game, alba, "robbed", "farmer")
    alba = game.join("Alba")
    welcome = alba.read()
    assert "While you were away:\n- Your infamy has grown, and your rank is now Suspect." in welcome
    assert "Since you left, your infamy has risen by 9.8 to 9.8." in welcome
    game.tick(ROUND)
    leave(game, alba)
    assert "Since you left" not in game.join("Alba").read()


async def test_ranks_survive_a_restart(tmp_path):
    async with serving(tmp_path, DALE) as game:
        await game.join("Alba")
        game.world.resource(minds.KnowledgeObservationSystem).observe("player:alba", "rescued", "farmer", "inn")
        await game.tick(ROUND)
        await game.restart()
        assert "1. Alba, Noticed" in await (await game.join("Bo")).do("notoriety")


def test_the_ranks_of_a_crowd_are_worked_out_a_few_in_each_tick(game):
    world = game.world
    crowd = [world.add_entity(Entity(f"player:{number}", tags=[realm.PLAYER])) for number in range(50)]
    world.resource(minds.Notoriety).changed |= dict.fromkeys(player.id for player in crowd)
    counts = []
    for _ in range(ROUND + 3):
        game.tick(1)
        counts.append(len(world.having(StandingComponent)))
    assert sorted(set(counts) - {0}) == [20, 40, 50]


def test_a_waiting_rule_finds_no_member_in_a_faction_that_has_gone(tmp_path):
    guild = "factions: [{faction_id: guild, name: the guild, members: [farmer]}]"
    (tmp_path / "dale.yaml").write_text(f"{DALE.read_text()}\n{guild}\n")
    game = Game(tmp_path)
    wren = game.join("Wren", Role.BUILDER)
    test = "{if: [{member: farmer, of: guild}], do: [{echo: Ding.}], else: [{echo: Clunk.}]}"
    wren.do("@create item bell a bell")
    wren.do(f"@set bell reactions [{{when: command, verbs: [ring], do: [{{wait: 2}}, {test}]}}]")
    wren.do("ring bell")
    wren.do("@destroy faction:guild", "yes")
    game.tick(ROUND)
    assert "Clunk." in wren.read()
