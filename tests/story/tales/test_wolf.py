from maid_server import realm


def test_the_wolf_can_be_found_freed_and_lied_about(alba):
    alba.at("market", "look halter")
    alba.talk("farmer")
    assert "say-so" in alba.talk("captain", "Give her your word")
    alba.at("pasture", "look mud")
    alba.choose("straight line")
    assert "One wolf." in alba.talk("captain", "Unwrap")
    assert "There isn't any wolf" in alba.talk("wolf_boy")

    alba.open_chapter("wolf", 2)
    alba.at("glade", "look oak")
    assert "A growl" in alba.do("free wolf")
    assert "I call her Nobody" in alba.talk("wolf_boy", "Spit")

    alba.open_chapter("wolf", 3)
    assert "black pill" in alba.talk("herbalist", "A dog")
    alba.at("glade", "look oak")
    assert "T. THACKER" in alba.choose("Stand on")

    assert "FOUR?" in alba.talk("wolf_boy")

    alba.open_chapter("wolf", 4)
    alba.talk("farmer", "Say yes")
    assert "having him educated" in alba.talk("lady", "10 coins")

    alba.open_chapter("wolf", 5)
    alba.talk("farmer", "look very well")
    assert "not owed it" in alba.do("give 5 coins to tam")
    assert "shut my gate" in alba.talk("farmer", "kept Wat alive")
    alba.at("glade", "look oak")
    alba.choose("let Tam swear")
    assert "Everybody is happy" in alba.talk("farmer", "in the eye")
    assert "going by what I was told" in alba.do("ask tam about the wolf")
    assert "There is nobody there" in alba.at("glade", "look oak")


def test_one_player_does_not_convince_the_captain_for_another(alba, corin):
    for reader in (alba, corin):
        reader.at("market", "look halter")
        reader.talk("farmer")
    alba.talk("roadmender")
    assert "One wolf." in alba.talk("captain", "Hodge's")
    assert "One wolf." not in corin.talk("captain", "Give her your word")


def test_two_tales_take_turns_with_one_villager(alba):
    for tale in ("tuppence", "surveyor"):
        alba.arrange(f"@quest alba {tale}_5 start")
        alba.open_chapter(tale, 5)
    alba.arrange("@vars alba surveyor_stung 1")
    said = alba.talk("reeve") + alba.talk("reeve")
    assert "find forty" in said
    assert "that curtain" in said


def test_wat_is_not_short_for_the_watch(game, alba):
    assert "Nobody here answers to 'wat'" in alba.at(realm.room_id_of(game["captain"]), "talk wat")
    assert "found Captain Hale" not in alba.do("find wat")


def test_a_tale_is_given_up_by_its_name(alba):
    alba.do("look bowl")
    alba.at("market", "look halter")
    assert "give up trying to get somebody to believe" in alba.do("abandon wolf")
