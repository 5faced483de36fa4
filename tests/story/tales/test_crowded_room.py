from maid_server import realm, rules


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
