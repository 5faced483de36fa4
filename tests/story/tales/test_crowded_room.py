from maid_server import realm, rules
from maid_server.story.standing.ranks import StandingComponent


def test_it_is_closed_to_a_newcomer(alba):
    assert "Palm one" not in alba.at("lapidary", "look tray")
    assert "gems come from" not in alba.do("errands")
    assert "curtain of ivy" in alba.at("fell_path", "up")


def test_a_crook_can_finish_it_without_talking_to_anybody(alba):
    purse = realm.coins_of(alba.player.entity)
    alba.open_chapter("stones", 1)
    alba.at("lapidary", "look tray")
    alba.choose("Palm one")
    alba.at("chapel", "look")
    assert "one real hour" in alba.do("look matting")

    alba.open_chapter("stones", 2)
    alba.at("crossways", "look")
    alba.at("east_road", "look plank")
    assert "OVERCOMBE" in alba.choose("carter is coming")
    alba.choose("face down")

    alba.open_chapter("stones", 3)
    alba.at("farmhouse", "search box")
    alba.choose("Keep the ring")
    alba.do("search box")
    alba.choose("Ysolde")
    assert "stolen pebble" in alba.at("lapidary", "look tray")

    alba.open_chapter("stones", 4)
    alba.at("fell_path", "search ivy")
    alba.choose("Trust the ivy")
    alba.do("look hearth")
    assert "within 12 real hours" in alba.choose("starved")

    alba.open_chapter("stones", 5)
    alba.at("orchard", "search skeps")
    assert "Three cartloads" in alba.choose("third")

    alba.open_chapter("stones", 6)
    alba.at("square", "search bucket")
    alba.choose("Ysolde")
    alba.at("lapidary", "look tray")
    assert "my mother's fire" in alba.choose("no further")

    alba.open_chapter("stones", 7)
    alba.at("guardhouse", "read volume")
    alba.choose("whatever was said")
    alba.do("write in volume")
    alba.choose("ten feet")

    alba.open_chapter("stones", 8)
    assert "ten feet tall" in alba.at("fell_path", "climb ivy")
    assert "Saltby" not in alba.do("say beef")
    assert "Did Marjory get the ring?" in alba.do("say be of good cheer")
    alba.at("lapidary", "look tray")

    alba.open_chapter("stones", 9)
    alba.at("crypt", "search tombs")
    alba.choose("enlarged")
    alba.do("search tombs")
    alba.choose("30 coins")

    alba.open_chapter("stones", 10)
    assert "Go to bed. Mam." in alba.at("bakery", "look")
    alba.at("lapidary", "look")
    assert "so straight a face" in alba.choose("partners")
    assert realm.coins_of(alba.player.entity) == purse + 12 + 20 + 15 + 30 + 60


def test_a_gem_sets_it_coming_but_not_at_once(game, alba):
    alba.at("lapidary", "northeast")
    assert "stones_due" not in rules.variables_of(alba.player.entity)
    alba.arrange("@spawn whisper_gem")
    alba.do("get gem")
    alba.at("lapidary", "northeast")
    assert "stones_due" in rules.variables_of(alba.player.entity)
    assert "Palm one" not in alba.at("lapidary", "look tray")


def remember(reader, **variables):
    for name, value in variables.items():
        reader.arrange(f"@vars {reader.name} {name} {value}")


def begin_chapter(reader, number, step):
    reader.arrange(f"@quest {reader.name} stones_{number} start")
    reader.arrange(f"@quest {reader.name} stones_{number} {step}")


def test_the_pebble_can_be_heard_again(alba):
    begin_chapter(alba, 1, step=1)
    assert "Twenty-two" in alba.at("lapidary", "listen to pebble")


def test_abels_name_can_be_said_aloud(alba):
    begin_chapter(alba, 3, step=4)
    assert "unscrews the lens" in alba.at("lapidary", "say Abel")


def test_a_good_name_opens_the_bee_book_after_the_news_has_faded(alba):
    begin_chapter(alba, 5, step=2)
    assert "nothing to the purpose" in alba.talk("lady", "what she has heard")
    alba.player.entity.get_or_add(StandingComponent).fame.rank_id = "well_liked"
    assert "Three cartloads" in alba.talk("lady", "what she has heard")


def test_abel_stays_to_be_talked_to(alba):
    remember(alba, stones_climbed=1, stones_cheer=1)
    assert "Did you tell Izzy?" in alba.at("fell_path", "climb ivy")
    assert "Did you tell Izzy?" in alba.do("talk abel")
    assert "kept for somebody" in alba.do("sit on stool")


def test_things_remember_the_ending_for_its_player_alone(alba, corin):
    remember(alba, stones_told=10, stones_cheer=1, stones_arm="raised", stones_end="bell")
    for room_id, thing, change in (
        ("lapidary", "tray", "since the bell"),
        ("chapel", "matting", "chalked OVERCOMBE"),
        ("crossways", "fingerpost", "five arms"),
        ("overcombe", "stool", "has been sat on"),
    ):
        assert change in alba.at(room_id, f"look {thing}")
        assert change not in corin.at(room_id, f"look {thing}")
