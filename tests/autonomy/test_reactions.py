from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_HOUR
from tests.support.village import Village, npc

COWS = npc("cow", "field", kind="animal", autonomous=False, count=3, health=5, damage=0)


def raider(**raids):
    return npc("ogre", "den", kind="monster", damage=9, health=99, raids={"places": ["field"], **raids})


def test_an_ogre_comes_kills_cattle_and_leaves_before_the_farmers_eyes():
    village = Village(raider(prey=["cow"], kills=2, start_hour=9, end_hour=11), COWS, npc("farmer", "field", "work"))
    deaths, signals = village.record(realm.EntityDeathEvent), village.record(autonomy.StorySignalEvent)
    concepts = village.record(minds.ConceptEvent)
    village.hours(1)
    assert deaths == []
    village.until(lambda: len(deaths) == 2)
    village.until(lambda: village.room_of("ogre") == "den", 60)
    village.hours(3)
    assert [death.killer_id for death in deaths] == ["ogre", "ogre"]
    assert {"raid", "alarm"} <= {signal.signal for signal in signals}
    assert ("farmer", "attack") in [(event.npc_id, event.concept) for event in concepts]


def test_a_raider_with_no_prey_robs_and_its_victim_runs():
    village = Village(raider(), npc("farmer", "field", "work", coins=9, home="forge"), seed=1)
    thefts = village.record(realm.TheftEvent)
    theft = village.until(lambda: thefts)[0]
    assert (theft.thief_id, theft.victim_id) == ("ogre", "farmer")
    village.world.events.emit(realm.TheftEvent("ogre", "farmer", "field", None, 1, False, ("farmer",)))
    village.until(lambda: village.room_of("farmer") == "forge", 60)


def test_a_cry_for_help_brings_a_guard_from_bed_who_rescues_the_victim():
    guard = npc("guard", "forge", "sleep", tags=["guard"], damage=9, health=99)
    wolf = npc("wolf", "lane", kind="monster", autonomous=False, damage=1, health=60)
    village = Village(npc("ann", "lane", "work", damage=0, health=99), guard, wolf)
    rescues, barks = village.record(realm.RescueEvent), village.record(autonomy.NPCBarkEvent)
    village.tick(5)
    realm.attack(village.world, village["wolf"], village["ann"])
    assert village.until(lambda: rescues) == [realm.RescueEvent("guard", "ann", "wolf", "lane")]
    assert autonomy.NPCBarkEvent("ann", "lane", "call_for_help", "wolf") in barks
    village.tick(60)
    assert (village.did("ann")[-1], village.did("guard")[-1]) == ("work", "sleep")


def test_guards_stand_by_while_a_player_fights_a_monster():
    village = Village(npc("guard", "lane", "guard"), npc("wolf", "lane", kind="monster", autonomous=False))
    alba = village.join("Alba", room="lane")
    alba.do("attack wolf")
    village.tick(60)
    assert village.did("guard") == ["guard"]


def test_the_badly_hurt_break_from_a_fight_and_run_home():
    village = Village(npc("ann", "lane", "work", home="forge", health=60, damage=0))
    village.join("Alba", room="lane").do("attack ann")
    village.until(lambda: village.room_of("ann") == "forge", 400)
    assert "flee" in village.did("ann")


def test_each_npc_treats_a_player_by_what_it_believes_itself():
    people = [npc(name, "inn", "work", home="forge", gossip_tendency=0) for name in ("witness", "ignorant")]
    village = Village(*people, npc("bold", "inn", "work", tags=["brave"], gossip_tendency=0), npc("dead", "den"))
    alba = village.join("Alba", room="den")
    village.tick(5)
    for name in ("witness", "bold"):
        village.world.resource(minds.KnowledgeManager).add(name, minds.KnowledgeEntry(alba.id, "defeated", "dead"))
    alba.go_to("inn")
    village.tick(50)
    assert village.did("witness") == ["work", "call_for_help", "flee"]
    assert "confront" in village.did("bold")
    assert village.did("ignorant") == ["work"]


def test_the_curious_go_to_look_into_a_tale_and_the_incurious_do_not():
    people = npc("nosy", "inn", "work", tags=["dutiful"]), npc("dull", "inn", "work"), npc("bo", "island")
    village = Village(*people)
    alba, knowledge = village.join("Alba", room="inn"), village.world.resource(minds.KnowledgeManager)
    village.tick(5)
    claim = knowledge.claim(alba.id, "defeated", "bo", place="field")
    for hearer in ("nosy", "dull"):
        minds.declare(village.world, alba.id, hearer, claim)
    alba.go_to("island")
    looks = village.record(minds.InvestigatedEvent)
    village.tick(TICKS_PER_HOUR // 2)
    assert [(look.entity_id, look.room_id) for look in looks] == [("nosy", "field")]
    assert knowledge.confidence("nosy", claim) < 0


def test_only_three_go_to_look_into_one_tale_and_a_shopkeeper_minds_the_shop():
    keeper = npc("keeper", "inn", "trade", tags=["dutiful"], shop={})
    village = Village(keeper, npc("nosy", "inn", "work", tags=["dutiful"], count=5))
    looks = village.record(minds.InvestigatedEvent)
    for claim_id, hearers in ((1, ["keeper"]), (2, [f"nosy#{number}" for number in range(1, 6)])):
        for hearer in hearers:
            village.world.events.emit(minds.LookWantedEvent(hearer, claim_id, "field"))
    village.tick(200)
    assert [look.entity_id for look in looks] == ["nosy#1", "nosy#2", "nosy#3"]


def test_a_guard_who_saw_a_theft_does_not_confront_the_thief_again_when_called():
    village = Village(npc("guard", "lane", "guard", tags=["guard"]), npc("ann", "lane", "work", coins=50))
    village.tick(5)
    thief = village.join("Alba", room="lane").entity
    village.world.events.emit(realm.TheftEvent(thief.id, "ann", "lane", None, 1, False, ("ann", "guard")))
    village.tick(200)
    assert village.did("guard").count("confront") == 1


def test_a_fixture_who_is_led_away_walks_back_when_freed():
    village = Village(npc("nan", "green", autonomous=False))
    alba = village.join("Alba", room="green")
    realm.subdue(village.world, alba.entity, village["nan"], 400)
    alba.do("east")
    village.tick(20)
    assert village.room_of("nan") != "green"
    realm.release(village.world, alba.entity, village["nan"])
    village.tick(20)
    assert village.room_of("nan") == "green"


def test_a_player_is_scolded_by_one_neighbour_at_a_time_and_once_for_each_matter():
    names = ("ann", "bea", "cal")
    village = Village(*(npc(name, "lane", "work", tags=["brave"]) for name in names))
    alba = village.join("Alba", room="field")
    knowledge = village.world.resource(minds.KnowledgeManager)
    for name, victim in zip(names, ("ann", "ann", "cal"), strict=True):
        village.world.resource(minds.Relationships).move(name, alba.entity.id, friendliness=-50)
        knowledge.witness(name, knowledge.claim(alba.entity.id, "insulted", victim))

    def scoldings_after_a_visit():
        alba.go_to("field")
        alba.go_to("lane")
        village.tick(60)
        alba.go_to("field")
        return sum(village.did(name).count("confront") for name in names)

    assert scoldings_after_a_visit() == 1
    for _ in range(3):
        village.hours(1)
        assert scoldings_after_a_visit() == 2
