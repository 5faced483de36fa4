from maid_server import realm


def test_a_newcomer_is_hooked_within_two_minutes_and_errands_keeps_the_lead(game, alba):
    game.tick(400)
    assert alba.player.read().count("'look bowl'") == 1
    assert "'look bowl'" in alba.do("errands")


def test_the_mystery_can_be_solved_after_wrong_guesses_and_is_each_players_own(game, alba, corin):
    assert "YOU NEVER SLEPT" in alba.do("look bowl")
    assert "no clock in the square" in alba.at("lapidary", "ask ysolde about the pennies")
    assert "what o'clock" in alba.at("square", "look bowl")
    alba.choose("Lubin")
    assert "Who is Annis?" in alba.talk("watchman")
    assert "Who is Annis?" not in corin.player.read()

    alba.open_chapter("tuppence", 2)
    alba.at("churchyard", "look headstones")
    assert "two sisters" not in alba.talk("sexton", "nameless sister")
    alba.talk("beggar", "out of the wind")
    assert "two sisters" in alba.talk("sexton", "shawl pin")

    alba.open_chapter("tuppence", 3)
    alba.at("chapel", "read flood book")
    assert "more than your word" in alba.talk("reeve", "Bluff")
    assert '"Tuppence," says Avery' in alba.talk("reeve", "finger", "candle")

    alba.open_chapter("tuppence", 4)
    alba.talk("teacher")
    alba.at("fell_path", "look post")
    alba.at("square", "look bowl")
    alba.choose("Gunnar")
    assert "Was in the water" in alba.talk("smith")
    alba.at("square", "look bowl")
    alba.choose("Hob")
    assert "What are you going to do?" in alba.talk("baker")

    alba.open_chapter("tuppence", 5)
    assert "Who else saw him?" in alba.talk("captain", "both names")
    alba.talk("innkeeper")
    assert "NOTHING TO SEE" in alba.talk("captain")
    assert "flood book is amended" in alba.at("square", "read board")

    assert "YOU NEVER SLEPT" in corin.at("square", "look bowl")


def test_its_people_remember_the_ending_for_that_player_alone(game, alba, corin):
    alba.arrange("@quest alba tuppence_5 start")
    alba.open_chapter("tuppence", 5)
    alba.talk("beggar", "everything")
    assert "whistle" in alba.do("ask nan about tib")
    assert "Before my time" in corin.at(realm.room_id_of(game["beggar"]), "ask nan about tib")
    assert "forgive him" not in alba.do("ask nan where is hob")
    assert "forgive him" in alba.do("ask nan about hob")
    assert "forgive him" not in alba.do("ask nan about hob")
    assert "currants" in alba.talk("baker")
    assert "Called me Mord" in alba.talk("sexton")
