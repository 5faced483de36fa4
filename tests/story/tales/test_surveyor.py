from maid_server import realm, rules
from maid_server.story.errands.offers import is_wronged_by


def test_the_swindle_pays_once_and_less_for_a_bad_forgery(game, alba):
    purse = realm.coins_of(alba.player.entity)
    alba.at("forge_corner", "look hollow")
    alba.choose("Go halves")
    assert "How sordid" in alba.talk("chandler_wife", "darn")
    alba.talk("weaver", "darn")
    alba.talk("innkeeper", "bitten")
    assert "he cries" in alba.at("forge_corner", "look hollow")

    alba.open_chapter("surveyor", 2)
    alba.talk("gemcutter", "Write it yourself")
    alba.at("forge_corner", "look hollow")

    alba.open_chapter("surveyor", 3)
    assert "As yourself?" in alba.at("bridge", "survey")
    alba.at("crypt", "wear greatcoat")
    for place in ("bridge", "green", "manor_gate"):
        alba.at(place, "survey")
    alba.at("crypt", "remove greatcoat")
    assert "TERMS MODERATE" in alba.talk("reeve", "nettles")

    alba.open_chapter("surveyor", 4)
    alba.talk("maid")
    assert "TWO HUNDRED" in alba.at("forge_corner", "look hollow")
    alba.choose("Effie")
    alba.talk("maid", "Have her write")
    assert is_wronged_by(game.world, game["maid"], alba.player.entity)

    alba.open_chapter("surveyor", 5)
    alba.at("crypt", "wear greatcoat")
    assert "kept back twenty" in alba.at(realm.room_id_of(game["reeve"]), "survey")
    alba.at("crypt", "remove greatcoat")
    alba.talk("maid", "her half")
    alba.talk("maid")
    assert realm.coins_of(alba.player.entity) == purse + 5 + 30


def test_reading_the_letter_binds_nobody_and_there_is_an_honest_road(alba):
    alba.at("forge_corner", "look hollow")
    assert "does not exist" not in alba.do("errands")
    alba.choose("no part")
    assert "nettle rash" in alba.talk("reeve")
    assert "dressed stone" in alba.at("bridge", "look nettles")
    assert "wants ninety" in alba.talk("reeve")

    alba.open_chapter("creditor", 2)
    assert "Who's it for?" in alba.talk("maid")
    assert "second-best hat" in alba.talk("reeve", "pass the hat")
    assert "wren" in alba.at("forge_corner", "look hollow")


def test_a_reeve_who_knows_who_is_in_the_coat_says_so(game, alba):
    alba.arrange("@quest alba surveyor_5 start")
    alba.open_chapter("surveyor", 5)
    realm.make_item(game.world, "surveyor_coat", alba.player.entity)
    alba.at(realm.room_id_of(game["reeve"]), "wear greatcoat")
    shown = alba.at(realm.room_id_of(game["reeve"]), "survey")
    assert "I know who you are" in shown
    assert "thanks you" not in shown


def test_a_reeve_who_saw_the_coat_come_off_does_not_ask_as_if_he_had_not(game, alba):
    alba.arrange("@quest alba surveyor_3 start")
    alba.open_chapter("surveyor", 3)
    realm.make_item(game.world, "surveyor_coat", alba.player.entity)
    alba.at("crypt", "wear greatcoat")
    alba.at("bridge", "survey")
    for line in ("survey", "remove greatcoat"):
        alba.at(realm.room_id_of(game["reeve"]), line)
    assert "I am not a fool" in " ".join(alba.talk("reeve").split())


def test_a_reeve_who_was_robbed_does_not_call_the_robber_his_friend(game, alba):
    alba.arrange("@quest alba surveyor_3 start")
    alba.open_chapter("surveyor", 3)
    realm.make_item(game.world, "surveyor_coat", alba.player.entity)
    alba.at("crypt", "wear greatcoat")
    for place in ("bridge", "green", "manor_gate"):
        alba.at(place, "survey")
    alba.at("crypt", "remove greatcoat")
    story = {"learn": {"subject": "player", "predicate": "robbed", "object": "reeve"}}
    rules.perform([rules.Effect.read(story)], rules.Scope.of(game.world, "reeve", player=alba.player.entity))
    shown = alba.talk("reeve", "nettles")
    assert "not forgotten" in shown
    assert "only friend" not in shown
