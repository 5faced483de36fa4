from maid_server import realm
from maid_server.realm import CombatStartEvent, EntityDeathEvent, FightingComponent, HealthComponent, RescueEvent


def test_a_fight_runs_to_a_death_and_only_its_starter_is_the_attacker(game, alba):
    starts, deaths = game.record(CombatStartEvent), game.record(EntityDeathEvent)
    alba.do("east")
    assert alba.do("kill rat") == "You attack the rat!"
    assert alba.do("kill rat") == "You are already fighting the rat."
    assert "middle of a fight" in alba.do("west")
    game.until(lambda: deaths)
    assert "You strike the rat down." in alba.read()
    assert [(each.attacker_id, each.target_id) for each in starts] == [(alba.id, "rat#1")]
    assert not game.world.having(FightingComponent)


def test_a_player_who_dies_wakes_weak_in_the_start_room(game, alba):
    deaths = game.record(EntityDeathEvent)
    alba.go_to("den")
    game.until(lambda: deaths)
    assert "The troll attacks you!" in alba.read()
    assert realm.room_id_of(alba.entity) == "green"
    assert alba.entity.peek(HealthComponent).current == 4


def test_fleeing_ends_the_fight_and_cannot_be_spammed(game, alba):
    alba.go_to("smithy")
    alba.do("attack garrick")
    while "cannot get clear" in alba.do("flee"):
        assert "need a moment" in alba.do("flee")
        game.tick(4)
    assert realm.room_id_of(alba.entity) == "green"
    assert not game.world.having(FightingComponent)


def test_beating_someones_attacker_is_a_rescue(game, alba):
    rescues = game.record(RescueEvent)
    realm.teleport(game.world, game["rat#1"], "inn")
    alba.go_to("inn")
    game["rat#1"].add(HealthComponent(12, 12))
    game["keeper"].get(realm.NPCComponent).damage = 0
    realm.attack(game.world, game["rat#1"], game["keeper"])
    alba.do("attack rat")
    assert game.until(lambda: rescues) == [RescueEvent(alba.id, "keeper", "rat#1", "inn")]


def test_players_cannot_harm_each_other(game, alba):
    bo = game.join("Bo")
    realm.kill(game.world, bo.entity)
    for line in ("attack bo", "loot", "steal from bo"):
        assert alba.do(line) == "Players cannot harm each other in this world."


def test_wounds_heal_faster_asleep(game, alba):
    bo = game.join("Bo")
    alba.entity.get(HealthComponent).current = bo.entity.get(HealthComponent).current = 1
    bo.do("rest")
    game.tick(100)
    assert (alba.entity.peek(HealthComponent).current, bo.entity.peek(HealthComponent).current) == (6, 26)


def test_a_captive_is_led_along_and_gets_free_in_time(game, alba):
    alba.do("north")
    realm.subdue(game.world, alba.entity, game["keeper"], 10)
    alba.do("south")
    assert "Maud is here, held by you." in alba.do("look")
    game.tick(10)
    assert "Maud wriggles free." in alba.read()
