"""Each is something that a villager or a player once knew without having seen or heard it."""

from collections import Counter

import pytest

from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_HOUR, Role
from tests.perception.combe import carried, rob_the_sleeping_hermit
from tests.support.game import Game
from tests.support.paths import PROJECT


@pytest.fixture
def robbed(combe):
    """Pim has the hermit's spoon, and Bo is at the hut."""
    combe.spoon = rob_the_sleeping_hermit(combe.world, combe["pim"])
    return combe.join("Bo", room="hut")


def rooms_entered(game, npc_id):
    rooms = []
    game.world.events.subscribe(realm.RoomEnterEvent, lambda e: e.entity_id == npc_id and rooms.append(e.room_id))
    return rooms


def test_a_search_finds_that_it_happened_and_traits_but_no_name(robbed):
    found = robbed.do("investigate")
    assert "someone stole a silver spoon from Hermit" in found
    assert "red hair" in found and "hobnailed boots" in found
    assert "Pim" not in found + robbed.do("journal") + robbed.do("journal 1")


def test_a_victim_misses_the_thing_within_two_waking_hours(combe, robbed):
    assert combe.held("hermit") == {}
    combe.tick(2 * TICKS_PER_HOUR)
    assert combe.held("hermit")[f"someone stole {combe.spoon.id}"] == 1


def test_whoever_walks_in_on_a_body_finds_it(combe):
    realm.kill(combe.world, combe["goose"], combe.join("Alba", room="shed").entity)
    realm.teleport(combe.world, combe["wat"], "shed")
    combe.tick(10)
    assert combe.held("wat") == {"someone defeated goose": 0.9}
    assert combe.world.resource(minds.Notoriety).of("player:alba") == (0, 0)


def test_a_false_story_of_a_killing_does_not_hide_the_corpse(combe):
    realm.kill(combe.world, combe["goose"], combe.join("Alba", room="shed").entity)
    combe.join("Bo", room="inn").do("tell wat that Dickon killed the goose at the shed")
    realm.teleport(combe.world, combe["wat"], "shed")
    findings = minds.investigate(combe.world, combe["wat"], combe.claim_of("wat", "defeated"))
    assert "the corpse of a goose" in [each.what for each in findings]
    assert combe.held("wat")["dickon defeated goose"] == 0.7


def test_the_victim_cannot_tell_the_right_name_from_a_wrong_one_but_can_deny_a_theft_that_never_was(combe, robbed):
    robbed.do("tell hermit that Keeper stole some coins from you")
    assert combe.held("hermit")["keeper stole some coins"] < -0.9
    for name in ("Pim", "Wat"):
        robbed.do(f"tell hermit that {name} robbed you")
    held = combe.held("hermit")
    assert held["pim robbed hermit"] == held["wat robbed hermit"] > 0


def test_goods_found_on_somebody_name_them(combe, robbed):
    robbed.do("investigate")
    robbed.go_to("stable")
    assert "spoon" not in robbed.do("look pim")
    assert "You would need cause" in robbed.do("search dickon")
    for line in ("question pim", "question dickon", "confront pim with dickon"):
        robbed.do(line)
    assert "You find a silver spoon on Pim: it seems that Pim stole" in robbed.do("search pim")


def test_a_planted_belonging_points_at_its_owner(combe, robbed):
    ribbon = carried(combe.world, "keeper", "ribbon")
    realm.transfer(combe.world, ribbon, robbed.entity).stolen_from = "keeper"
    robbed.do("drop ribbon")
    assert "You find Keeper's red ribbon lying here. Could it be that Keeper stole" in robbed.do("investigate")


def test_a_seeker_tries_where_somebody_was_last_seen_and_never_the_cave(combe):
    alba = combe.join("Alba", room="inn")
    combe.tick()
    alba.go_to("cave")
    realm.teleport(combe.world, combe["pim"], "cave")
    walks = [rooms_entered(combe, npc) for npc in ("nosy", "vic")]
    combe.join("Bo", room=realm.room_id_of(combe["nosy"])).do("tell nosy that Alba stole the spoon from Hermit")
    autonomy.send(combe.world, combe["vic"], "confront", None, "pim")
    combe.tick(3 * TICKS_PER_HOUR)
    assert "stable" in walks[1]
    assert "cave" not in walks[0] + walks[1]


def test_a_seeker_asks_those_who_are_there_and_follows_their_word(combe):
    for room in ("shed", "stable"):
        realm.teleport(combe.world, combe["dickon"], room)
        realm.teleport(combe.world, combe["pim"], "shed")
        combe.tick(3)
    done = combe.record(autonomy.NPCSocialInteractionEvent)
    autonomy.send(combe.world, combe["vic"], "confront", None, "pim")
    combe.until(lambda: [each for each in done if (each.npc_id, each.target_id) == ("vic", "pim")], 200)


def test_what_lies_only_beyond_a_hidden_room_is_off_the_map(combe):
    alba = combe.join("Alba", room="inn")
    assert "south" in alba.do("ask keeper where is the hut")
    assert "south" not in alba.do("ask keeper where is the pit")
    assert [room for room in ("lane", "cave", "pit") if realm.on_public_map(combe.world, room)] == ["lane"]


def test_a_grown_number_is_exaggerated_and_a_search_counts_one(combe):
    alba, builder = combe.join("Alba", room="inn"), combe.join("Bryn", Role.BUILDER, room="cave")
    realm.teleport(combe.world, combe["rat#1"], "inn")
    realm.kill(combe.world, combe["rat#1"], alba.entity)
    alba.go_to("stable")
    alba.do("tell dickon that I killed 3 rats at the inn")
    tale = combe.claim_of("dickon", "defeated")
    traced = builder.do(f"@trace #{tale.id}")
    assert "exaggerated" in traced and "In truth, Alba defeated a rat" in traced
    assert "told as 3 of them" in builder.do("@knowledge dickon")
    realm.teleport(combe.world, combe["dickon"], "inn")
    findings = minds.investigate(combe.world, combe["dickon"])
    assert ("signs of only 1 rat", False) in [(each.what, each.supports) for each in findings]


def test_a_trophy_is_evidence(combe):
    alba = combe.join("Alba", room="pit")
    realm.kill(combe.world, combe["ogre"], alba.entity)
    alba.do("get tusk from corpse")
    alba.go_to("stable")
    alba.do("show tusk to dickon")
    assert combe.held("dickon") == {"player:alba defeated ogre": 0.9}


@pytest.mark.parametrize("really", [None, "Alba"])
def test_two_who_claim_one_ogre_are_rivals(combe, really):
    players = {name: combe.join(name, room="pit" if name == really else "cave") for name in ("Alba", "Bo", "Cy")}
    if really:
        realm.kill(combe.world, combe["ogre"], players[really].entity)
    for name in ("Alba", "Bo"):
        combe.tick(2 * TICKS_PER_HOUR)
        players[name].do("tell cy that I killed the ogre")
    assert "conflicts with 1" in players["Cy"].do("journal")


def test_the_guilty_lie_about_where_they_were_and_a_witness_breaks_it(combe, robbed):
    world, guard = combe.world, combe["keeper"]
    assert [stop.room_id for stop in minds.account(world, combe["pim"], 0).stops] == ["stable"]
    minds.give_account(world, combe["pim"], guard, 0)
    assert combe.held("keeper")["pim was_at stable"] == 0.7
    minds.give_account(world, combe["dickon"], guard, 0)
    assert combe.held("keeper")["pim was_at stable"] == 0


def test_an_honest_alibi_is_borne_out(combe):
    combe.tick(TICKS_PER_HOUR)
    for npc in ("pim", "dickon"):
        minds.give_account(combe.world, combe[npc], combe["keeper"], 0)
    assert combe.held("keeper")["pim was_at stable"] > 0.9


def test_kin_run_both_ways_and_can_change(combe):
    assert minds.kin_of(combe.world, "pim") == {"nosy": "mother"}
    assert minds.kin_of(combe.world, "nosy") == {"pim": "son"}
    combe.world.resource(minds.Kin).set(combe["pim"], combe["keeper"], "wife")
    assert minds.kin_of(combe.world, "keeper") == {"pim": "husband"}


@pytest.fixture(scope="module")
def thistlecombe():
    return Game(PROJECT / "content")


def test_in_the_default_world_each_trait_fits_four_people_or_more(thistlecombe):
    world = thistlecombe.world
    villagers = minds.who_fits(world, thistlecombe["beggar"], ())
    fits = Counter(trait for each in villagers for trait in realm.traits_of(world, each))
    assert min(fits[trait] for trait in world.resource(realm.Traits).specs) >= 4
    assert {len(realm.traits_of(world, each)) for each in villagers} == {3, 4}


def test_a_true_telling_of_a_secret_is_that_secret_and_those_in_it_know(thistlecombe):
    knowledge = thistlecombe.world.resource(minds.KnowledgeManager)
    alba = thistlecombe.join("Alba", room=realm.room_id_of(thistlecombe["thief"]))
    alba.do("tell pim that you stole the thimble from Agnes")
    assert [claim.happened for claim in knowledge.claims.about("thief") if claim.predicate == "stole"] == [True]
    assert [each.secret for each in knowledge.mind("fisher").about("miller_wife")] == [True]
    assert knowledge.mind("weaver").about("chandler") == []
