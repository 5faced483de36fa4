import pytest

from maid_server import minds, realm, view
from maid_server.authoring import Content
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Role
from maid_server.story import quests
from maid_server.story.quests import GOSSIP_CONFIDENCE_CAP
from maid_server.story.quests.records import QuestBoardComponent
from tests.support.dale import DALE
from tests.support.game import Game
from tests.support.server import serving

REVIEW = 45


@pytest.fixture
def game():
    return Game(DALE)


def raid(world):
    """The wolf kills a lamb at the farm, some hours after it last did."""
    world.clock.tick += 4 * TICKS_PER_HOUR
    world.tick()
    wolf = world.entities["wolf"]
    realm.teleport(world, wolf, "farm")
    realm.kill(world, world.entities["lamb"], wolf)
    realm.teleport(world, wolf, "den")
    world.tick(REVIEW)


def offers(world):
    return list(world.peek_state(QuestBoardComponent).offers.values())


def slay(game, player, room_id):
    player.go_to(room_id)
    realm.teleport(game.world, game["wolf"], room_id)
    player.do("kill wolf")
    game.until(lambda: game["wolf"].has(realm.DeadComponent))
    return player.read()


@pytest.fixture
def hunter(game, alba):
    raid(game.world)
    raid(game.world)
    alba.go_to("farm")
    assert "You agree to put an end to the wolf." in alba.do("accept")
    return alba


def test_one_raid_raises_no_quest_and_a_pattern_does(game, alba):
    raid(game.world)
    assert alba.do("quests").startswith("You have heard of nobody")
    raid(game.world)
    assert "Word goes out that Hob wants someone to put an end to the wolf." in alba.read()
    assert (
        "1. Put an end to the wolf, for Hob: 15 coins.\n   At this hour Hob is usually at the Farm (east)."
        in alba.do("quests")
    )


def test_players_can_say_yes_to_each_other_beside_a_giver(game, alba):
    raid(game.world)
    raid(game.world)
    alba.go_to("farm")
    bran = game.join("Bran", room="farm")
    assert "You agree to" not in alba.do("say ok")
    assert "Alba says" in bran.read()
    assert "You agree to" in alba.do("yes")


def test_the_offer_is_a_rumour_that_starts_under_certainty(game):
    raid(game.world)
    raid(game.world)
    mind = game.world.resource(minds.KnowledgeManager).mind("farmer")
    (quest,) = offers(game.world)
    assert mind.belief(quest.rumour_id).confidence == GOSSIP_CONFIDENCE_CAP == 0.9
    assert mind.belief(quest.claim_id).confidence <= GOSSIP_CONFIDENCE_CAP


def test_the_giver_makes_its_pitch_once_and_must_be_met_in_person(game, alba):
    raid(game.world)
    raid(game.world)
    assert alba.do("accept") == "You must take that in person. At this hour Hob is usually at the Farm (east)."
    assert "wants someone" not in alba.do("east") + alba.do("look")
    assert "Hob wants someone to put an end to the wolf" in alba.do("look hob")
    game.tick(100)
    assert alba.read().count("15 coins") == 1
    assert alba.do("accept 7").startswith("Which one? Try 'accept 1'")


def test_no_word_of_a_bounty_breaks_into_a_trial_or_a_funeral(game, alba):
    raid(game.world)
    alba.go_to("farm")
    game.world.resource(realm.Ambience).hush("farm", TICKS_PER_DAY)
    raid(game.world)
    assert offers(game.world)
    heard = alba.read()
    assert "wants someone" not in heard and "15 coins" not in heard


def test_a_kill_before_the_giver_is_paid_and_talked_of(game, hunter):
    coins = realm.coins_of(hunter.entity)
    slay(game, hunter, "farm")
    game.tick(8)
    assert realm.coins_of(hunter.entity) == coins + 15
    assert "you rid Hob of the wolf" in hunter.do("notoriety")
    assert not offers(game.world)
    assert not quests.hunts_of(hunter.entity)


def test_an_unseen_kill_earns_no_name_and_is_paid_only_once_believed(game, hunter):
    assert "No villager saw it" in slay(game, hunter, "den")
    hunter.go_to("farm")
    game.tick(8)
    assert "nothing that I'd trust" in hunter.read()
    assert game.world.resource(minds.Notoriety).of(hunter.id).fame == 0

    claim = game.world.resource(minds.KnowledgeManager).claim(hunter.id, "defeated", "wolf")
    minds.declare(game.world, hunter.id, "farmer", claim)
    game.tick(8)
    assert "Hob pays you 15 coins." in hunter.read()
    assert "rid Hob" not in hunter.do("notoriety")


def test_saying_that_it_is_done_is_not_enough(game, hunter):
    claim = game.world.resource(minds.KnowledgeManager).claim(hunter.id, "defeated", "wolf")
    minds.declare(game.world, hunter.id, "farmer", claim)
    game.tick(REVIEW)
    assert "pays you" not in hunter.read()


def test_a_kill_counts_for_every_hunter_who_is_there(game, hunter):
    bo = game.join("Bo", room="farm")
    bo.do("accept wolf")
    slay(game, hunter, "farm")
    game.tick(8)
    assert "Hob pays you 15 coins." in bo.read()


@pytest.mark.parametrize("joins_in", [True, False])
def test_a_guard_s_last_blow_counts_only_for_a_hunter_who_fought(game, hunter, joins_in):
    for npc_id in ("wolf", "sentry"):
        realm.teleport(game.world, game[npc_id], "farm")
    if joins_in:
        hunter.do("kill wolf")
    realm.kill(game.world, game["wolf"], game["sentry"])
    game.tick(8)
    assert ("Hob pays you" in hunter.read()) == joins_in


def test_it_takes_a_fresh_raid_to_raise_the_quest_again(game, hunter):
    slay(game, hunter, "farm")
    game.tick(3 * REVIEW)
    assert not offers(game.world)
    raid(game.world)
    assert [quest.number for quest in offers(game.world)] == [2]


def test_an_abandoned_quest_can_be_taken_again(hunter):
    assert hunter.do("abandon") == "You give up trying to put an end to the wolf."
    assert hunter.do("abandon") == "You have no errand."
    assert "You agree to" in hunter.do("accept 1")


def test_a_taken_quest_outlives_its_rumour(game, hunter):
    game.world.clock.tick += 7 * TICKS_PER_DAY
    game.until(lambda: not offers(game.world))
    slay(game, hunter, "farm")
    game.tick(8)
    assert realm.coins_of(hunter.entity) == 20 + 15


def test_a_quest_can_rest_on_a_lie_and_falls_with_it(game, alba):
    world, knowledge = game.world, game.world.resource(minds.KnowledgeManager)
    world.clock.tick += 4 * TICKS_PER_HOUR
    lies = [knowledge.claim("wolf", "raided", "cottage", tick=world.clock.tick - ago) for ago in (1500, 0)]
    for lie in lies:
        minds.declare(world, alba.id, "sentry", lie)
    game.tick(REVIEW)
    assert [quest.giver_id for quest in offers(world)] == ["sentry"]
    alba.go_to("gate")
    alba.do("accept")
    world.resource(view.Audience).detach(alba.entity)

    realm.teleport(world, game["sentry"], "cottage")
    minds.investigate(world, game["sentry"])
    game.tick(REVIEW)
    assert not offers(world)
    assert "called off: Bram no longer believes the story" in game.join("Alba").read()
    assert not quests.hunts_of(alba.entity)


@pytest.mark.parametrize("party", ["farmer", "wolf"])
def test_a_quest_ends_when_a_builder_removes_its_giver_or_its_foe(game, hunter, party):
    realm.destroy(game.world, game[party])
    game.tick(REVIEW)
    assert "called off" in hunter.read()
    assert hunter.do("quests").startswith("You have heard of nobody")


@pytest.mark.parametrize("party", ["wolf", "farmer"])
def test_a_quest_waits_for_a_party_who_is_set_aside(game, hunter, party):
    wren = game.join("Wren", Role.BUILDER)
    wren.do(f"@destroy {party}", "yes")
    game.tick(REVIEW)
    assert "This must wait" in hunter.do("quests")
    wren.do("@undo")
    slay(game, hunter, "farm")
    game.tick(8)
    assert realm.coins_of(hunter.entity) == 35


def test_testing_a_hunt_does_not_go_through_every_copy_of_its_foe(game, hunter, monkeypatch):
    listed = []
    placed = Content.placed
    monkeypatch.setattr(Content, "placed", lambda content, name: listed.append(name) or placed(content, name))
    game.tick(8)
    assert "wolf" not in listed


def test_a_world_can_give_one_foe_its_own_terms(tmp_path):
    rule = "quests: [{quest_id: pelt, foe: wolf, task: 'skin {foe}', coins: 3, items: [lantern]}]"
    (tmp_path / "dale.yaml").write_text(f"{DALE.read_text()}\n{rule}\n")
    game = Game(tmp_path)
    raid(game.world)
    raid(game.world)
    alba = game.join("Alba", room="farm")
    assert "Skin the wolf, for Hob: 3 coins and a tin lantern." in alba.do("quests")
    alba.do("accept")
    slay(game, alba, "farm")
    game.tick(8)
    assert "a tin lantern" in alba.do("inventory")


async def test_a_finished_quest_is_still_paid_after_a_restart(tmp_path):
    async with serving(tmp_path, DALE) as game:
        raid(game.world)
        raid(game.world)
        alba = await game.join("Alba")
        for line in ("east", "accept", "east"):
            await alba.do(line)
        realm.teleport(game.world, game.world.entities["keeper"], "den")
        realm.kill(game.world, game.world.entities["wolf"], game.world.entities["player:alba"])
        await game.restart()
        alba = await game.join("Alba")
        assert "You have yet to put an end to the wolf." in alba.welcome
        claim = game.world.resource(minds.KnowledgeManager).claim("player:alba", "defeated", "wolf")
        minds.tell(game.world, "keeper", "farmer", claim)
        await alba.do("west")
        await game.tick(8)
        assert "Hob pays you 15 coins." in await alba.read()
