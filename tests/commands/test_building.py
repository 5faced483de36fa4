import random

import pytest

from maid_server import autonomy, realm
from maid_server.authoring import Content
from maid_server.authoring.files.writing import export
from maid_server.commands import CommandTable
from maid_server.engine import Role
from maid_server.minds import KnowledgeManager
from tests.support.game import Game


@pytest.fixture
def bea(game):
    return game.join("Bea", Role.BUILDER)


def definitions(game):
    catalog = game.world.resource(Content).catalog
    return {address: catalog.spec(*address) for address in catalog.addresses()}


def ways(game, room_id):
    return {direction: way.to for direction, way in realm.exits_of(game.world, room_id).items()}


def test_players_cannot_build_and_builders_cannot_reload(game, alba, bea):
    for each in game.world.resource(CommandTable).commands:
        if each.topic == "Building":
            assert alba.do(each.patterns[0].verbs[0]).startswith("Only builders")
    assert bea.do("@reload").startswith("Only admins")


def test_dig_makes_the_way_back_and_joins_rooms_that_exist(game, bea):
    bea.do("@zone Centre")
    assert "a new room, The Pond [pond]" in bea.do("@dig s pond The Pond")
    assert "The Pond" in bea.do("south")
    bea.do("@dig tunnel den")
    assert ways(game, "pond") == {"north": "green", "tunnel": "den"}
    assert ways(game, "den")["back"] == "pond"
    assert "Centre: 2 rooms, this one among them" in bea.do("@zone")


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("@dig north pond", "already leads to inn"),
        ("@dig up inn", "The way back is taken"),
        ("@dig up keeper", "There is already NPC keeper"),
        ("@dig up den A Second Den", "There is already a room den"),
        ("@create npc player:bea Bea", "should be one word"),
        ("@create item here", "means something in commands"),
        ("@create rom attic", "Did you mean 'room'"),
        ("@create world x", "only one world"),
        ("@set keeper helth 3", "Did you mean 'health'"),
        ("@set keeper health -1", "should be greater than or equal to 1"),
        ("@set keeper home celar", "Did you mean 'cellar'"),
        ("@set keeper npc_id maud", "cannot change"),
        ("@set keeper name Maud", "changes nothing"),
        ("@set keeper carries remove apple", "by number"),
        ("@unset keeper room", "needs 'room'"),
        ("@set me name Root", "not part of the world's content"),
        ("@destroy me", "A player cannot be destroyed"),
        ("@spawn apple 1000", "from 1 to 100"),
        ("@secret apple keeper eats", "Only an NPC"),
        ("@revert keeper", "no in-game edits"),
        ("@destroy predicate:stole", "comes with the game"),
        ("@set sack contains sack", "it would hold itself"),
        ("@set keeper gossip 1", "Did you mean 'gossip_tendency'"),
        ("@set keeper schedule work 7 23", "Its parts, in order: start_hour, end_hour, activity"),
        ("@set keeper schedule 13pm 23 work", "should be a time of day"),
        ("@describe Smoky, and low.", "as in '@describe here"),
        ("@dig pond south", "The direction comes first"),
        ("@destroy down", "There is no exit down here"),
        ("@undo", "no edits to undo"),
        ("@time 25", "Give an hour"),
        ("@weather frogs", "Choose clear"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(game, bea, line, refusal):
    before = definitions(game)
    assert refusal in bea.do(line, "yes")
    assert definitions(game) == before


@pytest.mark.parametrize(
    ("line", "key", "name"),
    [
        ("@dig south The Duck Pond", "duck_pond", "The Duck Pond"),
        ('@dig south "Duck Pond"', "duck_pond", "Duck Pond"),
        ('@dig south pond "The Pond"', "pond", "The Pond"),
        ("@dig south Pond A Wet Place", "Pond", "A Wet Place"),
        ("@create npc Old Tom", "old_tom", "Old Tom"),
        ("@create npc Tom Old Tom", "Tom", "Old Tom"),
        ("@create item a rusty nail", "rusty_nail", "a rusty nail"),
        ("@copy apple a red pear", "red_pear", "a red pear"),
        ("@set inn name = The Heron", "inn", "The Heron"),
        ("@set inn name=The Heron", "inn", "The Heron"),
        ('@set inn name: "The Heron"', "inn", "The Heron"),
    ],
)
def test_a_name_may_be_quoted_or_stand_for_its_id(game, bea, line, key, name):
    bea.do(line)
    assert realm.name_of(game[key]) == name


def test_a_schedule_may_say_here_and_use_a_twelve_hour_clock(game, bea):
    bea.do("@set keeper autonomous true")
    bea.do("@set keeper schedule 12am 7:30PM work here")
    assert game["keeper"].peek(autonomy.ScheduleComponent).blocks == [autonomy.ScheduleBlock(0, 19.5, "work", "green")]


def test_an_exit_takes_its_way_back_though_only_one_side_has_a_door(game, bea):
    bea.do("@set here exits.east.locked true")
    bea.do("@destroy east")
    assert "west" not in ways(game, "lane")


def test_a_description_of_several_lines_is_shown_as_typed(bea):
    bea.do("@describe here", "Grass: {0} %s.", "", "  A \x1b[2Jsign.", ".")
    assert "Grass: {0} %s.\n\n  A [2Jsign." in bea.do("look")
    assert "Left as it was" in bea.do("@describe here", "Mud.", "@abort")
    assert "at most 200 lines" in bea.do("@describe here", *["Mud."] * 300, ".")


def test_set_reaches_inside_shorthands_and_lists(game, bea):
    for line in ("@set here exits.n.door gate", "@set maud carries.apple 2", "@set here tags add food, shrine"):
        assert "now has" in bea.do(line)
    bea.do("@set here tags remove outdoors")
    assert realm.exits_of(game.world, "green")["north"] == realm.Exit("inn", "gate")
    assert game.world.resource(Content).spec("npcs", "keeper", realm.NpcSpec).carries == {"spoon": 1, "apple": 2}
    assert game["green"].tags == {"food", "shrine"}


def test_an_npc_can_drop_a_part_of_what_it_inherits_and_take_it_up_again(game, bea):
    for line in ("@create archetype cook", "@set archetype:cook carries apple: 1, cap: 1", "@set smith archetype cook"):
        bea.do(line)
    assert "carries (from cook): apple: 1, cap: 1" in bea.do("@examine smith")
    assert bea.do("@set smith carries remove cap").endswith("carries (edited): apple: 1")
    assert bea.do("@unset smith carries.cap").endswith("carries (from cook): apple: 1, cap: 1")


def test_starting_values_take_effect_at_once_and_are_undone(game, bea):
    bea.do("@set keeper room green")
    bea.do("@set keeper coins 7")
    assert (realm.room_id_of(game["keeper"]), realm.coins_of(game["keeper"])) == ("green", 7)
    assert bea.do("@undo") == "Undone: set coins of NPC keeper."
    bea.do("@undo")
    assert (realm.room_id_of(game["keeper"]), realm.coins_of(game["keeper"])) == ("inn", 30)


def test_a_mood_or_a_need_is_set_at_once_also_through_an_archetype(game, bea):
    for line in ("@create archetype cook", "@create npc dot Dot", "@set dot archetype cook"):
        bea.do(line)
    bea.do("@set archetype:cook mood 0.1")
    bea.do("@set dot needs.Comfort.value 0.2")
    needs = game["dot"].peek(autonomy.NeedsComponent)
    assert (needs.mood, needs.needs[autonomy.NeedCategory.COMFORT].value) == (0.1, 0.2)


def test_a_goal_follows_its_definition_and_goes_with_it(game, bea):
    bea.do("@create npc dot Dot")
    bea.do('@set dot goals add ambition "Get rich." conditions: {coins: 200}')
    goals = game["dot"].peek(autonomy.GoalsComponent)
    bea.do("@set dot goals.1.priority 0.9")
    assert [(goal.description, goal.priority) for goal in goals.active_goals] == [("Get rich.", 0.9)]
    bea.do("@set dot goals remove 1")
    assert not goals.active_goals


def test_a_spawn_is_undone_before_the_edit_that_came_earlier(game, bea):
    before = set(game.world.having(realm.NPCComponent))
    bea.do("@set rat name a vole")
    bea.do("@spawn rat 3")
    assert bea.do("@undo").endswith("Undone: spawn 3 of NPC rat.")
    assert set(game.world.having(realm.NPCComponent)) == before
    assert realm.name_of(game["rat#1"]) == "a vole"


def test_set_lists_the_fields_and_explains_one(bea):
    assert "gossip_tendency" in bea.do("@set keeper")
    assert "Its parts, in order: start_hour, end_hour" in bea.do("@set keeper schedule")


def test_a_copy_is_its_own_definition_and_a_spawn_follows_its_entry(game, bea):
    bea.do("@create item mug a mug")
    bea.do("@copy mug jug a jug")
    bea.do("@spawn mug 2")
    bea.do("@set mug name a cup")
    assert "3 cups and a jug" in bea.do("look")
    assert "item_id: mug" in bea.do("@examine mug")
    bea.do("@spawn rat")
    assert "A rat is here" in bea.do("look")


def test_destroying_a_room_asks_first_and_leaves_nothing_dangling(game, alba, bea):
    before = definitions(game)
    alba.go_to("inn")
    assert bea.do("@destroy inn", "no").endswith("Nothing was destroyed.")
    bea.do("@destroy inn", "yes")
    assert {realm.room_id_of(body) for body in (alba.entity, game["keeper"])} == {"green"}
    assert "inn" not in {*ways(game, "green").values(), *ways(game, "cellar").values(), *game.world.entities}
    assert game["keeper"].peek(realm.NPCComponent).home == "green"
    bea.do("@undo")
    assert definitions(game) == before and ways(game, "green")["north"] == "inn"


def test_the_start_room_can_be_destroyed_from_within(game, bea):
    bea.do("@destroy here", "y")
    assert realm.room_id_of(bea.entity) == realm.room_id_of(game.join("Cy").entity) == "inn"


def test_destroying_one_copy_leaves_the_rest_and_an_exit_takes_its_way_back(game, bea):
    bea.do("@destroy rat#1", "yes")
    assert "rat#1" not in game.world.entities and "rat#2" in game.world.entities
    bea.do("@destroy e")
    assert "east" not in ways(game, "green") and "west" not in ways(game, "lane")


def test_revert_brings_back_what_the_files_have(game, bea):
    bea.do("@set smith name Gerrard")
    bea.do("@destroy smith", "yes")
    bea.do("@revert smith")
    assert realm.name_of(game["smith"]) == "Garrick"
    assert "Bea: destroy NPC smith" in bea.do("@edits")


def test_what_was_destroyed_cannot_come_back_once_its_id_is_taken(bea):
    bea.do("@destroy den", "yes")
    bea.do("@create npc den Den")
    assert "already taken" in bea.do("@revert den")


def test_undoing_a_secret_takes_it_out_of_the_mind(game, bea):
    bea.do("@secret maud maud waters the ale")
    beliefs = game.world.resource(KnowledgeManager).mind("keeper").held()
    assert [(belief.claim.subject, belief.secret) for belief in beliefs] == [("keeper", True)]
    bea.do("@undo")
    assert not game.world.resource(KnowledgeManager).mind("keeper").held()


def test_builders_get_about_unseen_and_move_others(game, alba, bea):
    bea.do("@invis")
    alba.read()
    assert "The Smithy" in bea.do("@goto garrick")
    assert alba.read() == ""
    bea.do("@teleport alba to here")
    bea.do("@teleport lantern smithy")
    assert "tin lantern" in (seen := alba.do("look")) and "Bea" not in seen


def test_find_lists_by_name_and_by_id_and_stops_at_a_screenful(bea):
    assert bea.do("@find silver").startswith("spoon#")
    assert "recipe:sword: a definition" in bea.do("@find swo")
    bea.do("@spawn apple 50")
    assert len(bea.do("@find apple").splitlines()) == 31


def test_time_runs_on_to_an_hour_and_weather_is_set(game, bea):
    bea.do("@time 08:30")
    bea.do("@weather Rain")
    assert (game.world.clock.hour, realm.weather_of(game.world)) == (8.5, realm.Weather.RAIN)


VERBS = [
    "@dig",
    "@create",
    "@copy",
    "@set",
    "@set",
    "@set",
    "@set",
    "@unset",
    "@destroy",
    "@undo",
    "@revert",
    "@secret",
]
THINGS = [
    "here",
    "inn",
    "lane",
    "keeper",
    "smith",
    "rat",
    "apple",
    "key",
    "a",
    "b",
    "world",
    "recipe:sword",
    "npc",
    "up",
]
FIELDS = ["exits", "exits.up", "exits.north.key", "carries", "carries.apple", "shop.wares", "count", "room", "home"]
FIELDS += [
    "contains",
    "wears",
    "tags",
    "tags.1",
    "details.well",
    "reactions",
    "start_room",
    "schedule",
    "a",
    "b",
    "inn",
]
VALUES = [*THINGS, "0", "2", "null", "[]", "{}", "[[a]]", "add apple", "remove 1", "add {a: b}", "add enter Hello", '"']
VALUES += ["add 6 18 work lane", "add [a]", "to: inn", ";", ","]


@pytest.mark.parametrize("seed", [*range(3), *(pytest.param(n, marks=pytest.mark.soak) for n in range(3, 110))])
def test_any_run_of_building_commands_leaves_a_world_that_exports_and_loads_back(seed, tmp_path):
    game, chance = Game(), random.Random(seed)
    bea = game.join("Bea", Role.BUILDER)
    for _ in range(250):
        verb = chance.choice(VERBS)
        length = {"@undo": 0, "@destroy": 1, "@revert": 1, "@unset": 2, "@dig": 2}.get(verb, 3)
        line = " ".join([verb, *(chance.choice(words) for words in (THINGS, FIELDS, VALUES)[:length])])
        shown = bea.do(line, chance.choice(["yes", "no", "no"]))
        assert "Something went wrong" not in shown and "could not be applied" not in shown, line
        game.tick()
    rooms = game.world.having(realm.RoomComponent)
    assert all(to in rooms for room_id in rooms for to in ways(game, room_id).values())
    assert all(place in game.world.entities for place in game.world.resource(realm.Places).bodies)
    export(game.world, tmp_path / "out")
    assert definitions(Game(tmp_path / "out")) == definitions(game)
