import pytest

from maid_server import minds, realm, view
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story import gems
from maid_server.story.gems import upkeep
from maid_server.story.gems.stones import CUTTING_TICKS
from maid_server.story.gems.uses import capture
from tests.support.dale import with_gem


def deeds_known(game, npc_id):
    return [belief.claim.predicate for belief in minds.beliefs_about(game.world, npc_id) if not belief.claim.routine]


def test_a_set_gem_goes_where_its_ring_goes(game, bearer):
    assert "It holds a smoky gem." in bearer.do("look ring")
    assert "1. A gem in a plain ring, linked: you have it." in bearer.do("gems")
    bearer.do("drop ring")
    bearer.do("west")
    assert "it lies at the Farm (east)." in bearer.do("gems")


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("link gem", "You have linked that gem already."),
        ("link lamb", "There is no gem that answers to 'lamb'"),
        ("set ring in ring", "The plain ring is not a gem."),
        ("subdue lamb", "The lamb has no mind that a gem could work on."),
        ("release", "You are not holding anyone."),
        ("scry hob", "Nobody called 'hob' carries a gem that you have linked."),
        ("scry alba", "A gem never works on a player."),
        ("plant hob that I rescued Hob", "Nobody called 'hob' carries a gem"),
        ("unlink 2", "You have no gem 2."),
    ],
)
def test_a_mistake_is_refused_with_its_reason(bearer, line, reply):
    assert bearer.do(line).startswith(reply)


def test_a_free_stranger_hands_a_gem_back_and_thinks_no_better_of_the_giver(game, bearer):
    bearer.do("give ring to hob")
    assert "you have it" in bearer.do("gems")
    assert game.world.resource(minds.Relationships).friendliness("farmer", bearer.id) == pytest.approx(0)
    assert deeds_known(game, "farmer") == []


def test_a_close_friend_takes_a_gem_as_a_gift(game, bearer):
    game.world.resource(minds.Relationships).set("farmer", bearer.id, friendliness=70)
    bearer.do("give ring to hob")
    assert "Hob has it" in bearer.do("gems")
    assert deeds_known(game, "farmer") == ["gave"]


def test_a_captive_remembers_who_forced_a_gem_on_it(game, bearer):
    realm.subdue(game.world, bearer.entity, game["farmer"], 100)
    bearer.do("give ring to hob")
    assert deeds_known(game, "farmer") == ["forced_gem_on", "subdued"]
    assert "Using: a plain ring." in bearer.do("look hob")


def test_the_odds_favour_the_strong_and_a_failure_is_an_assault(game, bearer):
    odds = [capture.odds_of_subduing(game.world, bearer.entity, game[each]) for each in ("sentry", "farmer")]
    assert odds[0] < 0.3 < 0.7 < odds[1]
    bearer.go_to("gate")
    bearer.entity.get(realm.HealthComponent).current = 1
    assert bearer.do("subdue bram") == "You grab at Bram, who twists free."
    assert bearer.do("subdue bram") == "You need a moment before you try that."
    assert deeds_known(game, "sentry") == ["attacked"]


def test_a_gem_does_nothing_on_a_player(game, bearer):
    game.join("Bo", room="farm")
    bearer.do("give ring to bo")
    assert gems.hosts_of(game.world, bearer.entity) == []


def test_a_gem_that_is_found_can_be_claimed_but_only_within_one_s_rank(game, bearer):
    bo, cy = game.join("Bo", room="farm"), with_gem(game.join("Cy", room="farm"))
    bearer.do("give ring to cy")
    assert cy.do("link gem").startswith("Your rank allows you 1 gem.")
    cy.do("give 2.ring to bo")
    assert "answers to you" in bo.do("link ring")
    assert "it is yours no longer" in bearer.read()
    assert gems.gems_of(game.world, bearer.entity) == []


def test_another_s_gem_cannot_be_linked_off_a_free_host(game, owner):
    assert game.join("Bo", room="farm").do("link hob").startswith("That gem is not yours.")


def test_a_stolen_gem_stops_working(game, owner):
    bo = game.join("Bo", room="farm")
    realm.sleep(game.world, game["farmer"])
    assert "You lift a plain ring" in bo.do("steal ring from hob")
    game.tick(upkeep.UPKEEP_TICKS)
    assert "Hob no longer has your gem." in owner.read()
    assert owner.do("scry hob").startswith("Nobody called 'hob'")


def test_a_dead_host_s_gem_lies_with_the_body(game, owner):
    realm.kill(game.world, game["farmer"])
    assert owner.do("scry") == "Nobody carries a gem of yours."
    owner.do("get ring from corpse")
    assert "you have it" in owner.do("gems")


def test_a_host_who_remembers_throws_the_gem_away(game, bearer):
    realm.subdue(game.world, bearer.entity, game["farmer"], 10)
    bearer.do("give ring to hob")
    game.until(lambda: not gems.hosts_of(game.world, bearer.entity), 8 * TICKS_PER_HOUR)
    assert "Hob knows what your gem is, and has thrown it away at the Farm." in bearer.read()


def test_a_guard_who_has_heard_finds_the_gem_and_the_mentor_cuts_another_in_time(game, owner):
    game.world.resource(minds.KnowledgeManager).add("sentry", minds.KnowledgeEntry(owner.id, "forced_gem_on", "farmer"))
    realm.teleport(game.world, game["farmer"], "gate")
    game.until(lambda: not gems.gems_of(game.world, owner.entity), 4 * TICKS_PER_HOUR)
    assert "Bram has found your gem on Hob, and crushed it." in owner.read()
    assert "found_gem_on" in deeds_known(game, "farmer")

    owner.go_to("shop")
    game.tick(10)
    assert "You can have another gem in 6 hours, from Ysolde here." in owner.do("gems")
    game.world.clock.tick += CUTTING_TICKS
    game.tick(10)
    assert "Ysolde presses a smoky gem into your hand." in owner.read()


def test_nothing_befalls_the_gem_of_a_player_who_is_away(game, bearer):
    realm.subdue(game.world, bearer.entity, game["farmer"], 10)
    bearer.do("give ring to hob")
    game.world.resource(view.Audience).detach(bearer.entity)
    realm.depart(game.world, bearer.entity)
    realm.teleport(game.world, game["farmer"], "gate")
    game.tick(8 * TICKS_PER_HOUR)
    assert gems.hosts_of(game.world, bearer.entity) == [game["farmer"]]


def test_a_rank_brings_another_gem(game, owner):
    for predicate in ("rescued", "helped"):
        game.world.resource(minds.KnowledgeObservationSystem).observe(owner.id, predicate, "mother", "inn")
    owner.go_to("shop")
    game.tick(20)
    assert len(gems.gems_of(game.world, owner.entity)) == 2


def test_power_returns_slowly_and_reaches_the_client_as_mp(game, owner):
    owner.do("plant hob that I helped Hob")
    game.tick()
    assert owner.screen.packets[-1] == ("Char.Vitals", {"hp": 40, "maxhp": 40, "mp": 24, "maxmp": 30})
    game.tick(TICKS_PER_HOUR)
    assert "Power: 28 of 30" in owner.do("score")
    game.tick(TICKS_PER_HOUR)
    assert owner.screen.packets[-1][1]["mp"] == 30
