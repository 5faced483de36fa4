from maid_server import realm


def test_lies_come_home_and_the_legacy_is_paid_once(alba):
    purse = realm.coins_of(alba.player.entity)
    assert "NO RAW NEWCOMERS" in alba.at("almshouse", "look coffin")
    alba.arrange("@vars Alba tales_age 1")
    alba.do("look coffin")
    alba.choose("Apply")
    alba.talk("smith", "big hammer")
    alba.talk("sexton", "Rally")
    assert "WELL SICKENED" in alba.do("tell mordecai that I am sinking fast")

    alba.open_chapter("late", 2)
    alba.talk("chandler_wife", "lawyer")
    assert "WELL MOURNED" in alba.talk("thief", "baby brother")

    alba.open_chapter("late", 3)
    assert "interested party" in alba.talk("parson", "passed away")
    assert "WELL DIED" in alba.talk("thief", "run and tell")

    alba.open_chapter("late", 4)
    assert "deer fences" in alba.talk("captain", "entire truth")
    alba.talk("watchman", "murder you")
    assert "my best thing" in alba.at("almshouse", "lie in coffin")

    alba.open_chapter("late", 5)
    assert "One thing at a time" in alba.talk("parson")
    alba.talk("chandler_wife", "no deer")
    assert "putting this one off" in alba.do("errands")
    alba.talk("thief", "make it true")
    assert "BRIEFLY" in alba.talk("parson")
    alba.at("almshouse", "look coffin")
    alba.choose("Keep it")
    assert "crossed out" in alba.do("look coffin")
    assert realm.coins_of(alba.player.entity) == purse + 50
