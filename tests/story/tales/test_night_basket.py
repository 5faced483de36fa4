from maid_server import minds, realm, rules
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story.quests.records import State, state_of


def creep_up_on(reader, npc_id, room_id):
    game = reader.game
    realm.teleport(game.world, game[npc_id], room_id)
    realm.sleep(game.world, game[npc_id])
    return reader.at(room_id, "creep")


def test_a_crook_calls_on_three_sleepers_once_a_night(game, alba):
    alba.arrange("@vars Alba crooked 1")
    assert "NIGHT WORK" in alba.at("west_street", "look basket")
    game.world.clock.tick += 14 * TICKS_PER_HOUR
    assert "look basket" in alba.do("errands")
    alba.do("look basket")
    alba.choose("night wash")

    creep_up_on(alba, "weaver", "drying_loft")
    alba.choose("peg on the pillow")
    assert "no fresh sleeper" in creep_up_on(alba, "weaver", "drying_loft")
    mind = game.world.resource(minds.KnowledgeManager).mind("weaver")
    assert any(belief.claim.predicate == "not_to_be_crossed" for belief in mind.about(alba.player.id))

    creep_up_on(alba, "reeve", "belfry")
    assert "bridge fund" in alba.choose("Bend close")
    purse = realm.coins_of(alba.player.entity)
    creep_up_on(alba, "innkeeper", "crypt")
    alba.choose("Whisper")
    assert state_of(alba.player.entity, "linen_night") is State.DONE
    assert realm.coins_of(alba.player.entity) == purse + 10
    assert "NIGHT WORK" in alba.at("west_street", "look basket")


def test_whoever_keeps_a_stain_will_talk_even_if_it_is_no_longer_news(game, alba):
    scope = rules.Scope.of(game.world, "beggar", player=alba.player.entity, keeper="innkeeper", mark="fiddler")
    rules.perform([rules.Effect.read({"start": "linen_stain"})], scope)
    realm.teleport(game.world, game["innkeeper"], "belfry")
    assert "borrowed ladder" in alba.talk("innkeeper", "great weight")
    alba.talk("fiddler", "safe with you")
    assert state_of(alba.player.entity, "linen_stain") is State.DONE


def test_the_frightened_pay_in_the_morning_even_if_the_round_was_not_finished(game, alba):
    alba.arrange("@vars Alba crooked 1")
    game.world.clock.tick += 14 * TICKS_PER_HOUR
    alba.at("west_street", "look basket")
    alba.choose("night wash")
    creep_up_on(alba, "weaver", "drying_loft")
    alba.choose("peg on the pillow")
    game.world.clock.tick += 8 * TICKS_PER_HOUR + TICKS_PER_HOUR // 2
    assert "night wash is over" in alba.do("look")
    game.world.clock.tick += TICKS_PER_HOUR
    assert "You receive 6 coins" in alba.do("look")


def test_a_sleeper_can_be_named_and_the_list_names_the_tale(game, alba):
    alba.arrange("@vars Alba crooked 1")
    game.world.clock.tick += 14 * TICKS_PER_HOUR
    alba.at("west_street", "look basket")
    alba.choose("night wash")
    assert "Dirty Linen: Do Mrs Lye's night wash" in alba.do("tales")
    for npc_id in ("reeve", "weaver"):
        realm.teleport(game.world, game[npc_id], "drying_loft")
        realm.sleep(game.world, game[npc_id])
    alba.at("drying_loft", "creep up on agnes")
    assert "Agnes" in alba.choose("peg on the pillow")
