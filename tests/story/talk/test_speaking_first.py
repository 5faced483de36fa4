import pytest

from maid_server import autonomy, minds, realm
from maid_server.story.talk import Conversations


def test_a_host_mentions_what_she_has_heard_of_a_player_once_and_as_hearsay(game, alba):
    game.hears("maud", "garrick", 0.475, alba.id, "defeated", "rat")
    alba.do("north")
    said = game.watch(alba, 5)
    assert "you defeated a rat" in said
    assert "Garrick" in said
    assert "rumour" in said or "hearsay" in said
    assert game.held_by(alba)["player:alba defeated rat"].source == "maud"
    alba.do("south")
    alba.do("north")
    assert "rat" not in game.watch(alba, 5)


def test_a_story_is_put_to_a_player_by_two_villagers_and_then_only_on_asking(game, alba):
    def greeting(npc):
        return game.world.resource(Conversations).answering(game[npc], alba.entity).greet().text

    for npc in ("maud", "edda", "wren"):
        game.hears(npc, "garrick", 0.6, alba.id, "defeated", "rat")
    assert ["a rat" in greeting(npc) for npc in ("maud", "maud", "edda", "wren")] == [True, False, True, False]
    assert "a rat" in alba.do("ask wren about me")
    game.hears("wren", "garrick", 0.6, alba.id, "helped", "edda")
    assert "helped" in greeting("wren")


@pytest.mark.parametrize("lover", ["maud", "garrick"])
def test_neither_party_believes_in_an_affair_that_they_are_not_having(game, alba, lover):
    alba.go_to(realm.room_id_of(game[lover]))
    alba.do(f"tell {lover} that garrick is having an affair with maud")
    assert game.held_by(game[lover])["garrick affair_with maud"].confidence < 0


def test_news_of_a_player_who_is_there_is_brought_up_soon_after_it_arrives(game):
    alba = game.join("Alba", room="inn")
    game.watch(alba, 100)
    game.knows("garrick", alba.id, "defeated", "rat")
    realm.teleport(game.world, game["garrick"], "inn")
    game.until(
        lambda: any(
            line.startswith("Maud says to you") and "you defeated" in line.lower() for line in alba.screen.lines
        )
    )


@pytest.mark.parametrize(
    ("deed", "occasion"),
    [(("rescued", "edda"), "praise"), (("cheated", "edda"), "shun"), (("attacked", "edda"), "shun")],
)
def test_each_npc_greets_by_its_own_beliefs(game, alba, deed, occasion):
    game.knows("garrick", alba.id, *deed)
    attitudes = [
        game.world.resource(Conversations).answering(game[npc], alba.entity).attitude() for npc in ("garrick", "maud")
    ]
    assert attitudes == [occasion, "greet"]
    alba.do("west")
    assert "Garrick says to you" in game.watch(alba, 5)


def test_one_who_would_call_the_guard_has_no_praise_to_pass_on(game, alba):
    game.hears("maud", "garrick", 1.0, alba.id, "rescued", "edda")
    game.hears("maud", "garrick", 0.6, alba.id, "robbed", "garrick")
    answering = game.world.resource(Conversations).answering(game["maud"], alba.entity)
    assert (answering.attitude(), answering.word_on_player().claim.predicate) == ("shun", "robbed")


def test_a_player_who_passes_through_or_has_just_been_greeted_is_left_alone(game, alba):
    alba.do("north")
    alba.do("south")
    assert game.watch(alba, 5) == ""
    alba.do("north")
    assert "Maud says to you" in game.watch(alba, 5)
    alba.do("south")
    alba.do("north")
    assert game.watch(alba, 5) == ""


def test_an_invisible_builder_is_not_greeted(game, alba):
    alba.entity.add_tag(realm.INVISIBLE)
    alba.do("north")
    assert game.watch(alba, 5) == ""


def test_gossip_is_overheard_at_a_readable_pace_and_only_what_is_shown_is_learned(game, alba):
    for number in range(60):
        game.knows("maud", f"band{number}x", "spotted_near", "the hill")
    for npc in ("maud", "edda"):
        realm.teleport(game.world, game[npc], "square")
    tellings = game.record(minds.GossipSpreadEvent)
    lines = [line for line in game.watch(alba, 400).splitlines() if " says to " in line and "to you" not in line]
    assert 3 <= len(lines) <= 15 < len(tellings)
    learned = [claim.split()[0] for claim in game.held_by(alba) if claim.startswith("band")]
    assert sorted(learned) == [
        f"band{n}x" for n in sorted(range(60), key=lambda n: f"{n}x") if f"band{n}x" in "".join(lines).lower()
    ]
    assert "cheated" not in "".join(lines)


def test_a_bark_is_worded_and_one_with_no_phrase_is_silent(game, alba):
    alba.read()
    game.world.events.emit(autonomy.NPCBarkEvent("wren", "square", "call_for_help"))
    assert "Guard!" in alba.read()
    game.world.events.emit(autonomy.NPCBarkEvent("wren", "square", "juggle"))
    assert alba.read() == ""


def test_a_beast_has_no_words_but_its_own(game):
    alba = game.join("Alba", room="lane")
    alba.read()
    game.world.events.emit(autonomy.NPCBarkEvent("rat", "lane", "hungry"))
    assert alba.read() == ""


def test_a_witness_scolds_a_crime(game, alba):
    realm.teleport(game.world, game["edda"], "square")
    speech = game.record(realm.SpeechEvent)
    alba.do("attack wren")
    game.tick(2)
    assert [(each.speaker_id, each.to_id) for each in speech] == [("edda", alba.id)]
    assert speech[0].text in ("I saw that, Alba!", "Shame on you!", "What do you think you're doing?")


def test_a_gift_is_thanked_for(game, alba):
    alba.do("get lantern")
    alba.do("give lantern to wren")
    said = game.watch(alba, 2)
    assert "handy" in said or "I owe you one" in said


def test_an_admirer_does_not_follow_word_of_a_misdeed_with_praise(game, alba):
    for npc_id in ("maud", "wren"):
        game.world.resource(minds.Relationships).move(npc_id, alba.id, friendliness=80)
        game.knows(npc_id, alba.id, "rescued", "edda")
    assert "Alba" in greeting_from(game, "maud", alba).partition("rescued")[2]
    alba.go_to(realm.room_id_of(game["wren"]))
    assert "rescued" in alba.do("ask wren about me")
    game.hears("wren", "garrick", 0.4, alba.id, "cheated", "edda")
    assert game.world.resource(Conversations).answering(game["wren"], alba.entity).attitude() == "praise"
    said = greeting_from(game, "wren", alba)
    assert "cheated" in said
    assert "Alba" not in said.partition("cheated")[2]


def greeting_from(game, npc_id, player):
    return game.world.resource(Conversations).answering(game[npc_id], player.entity).greet().text


def test_nobody_greets_a_player_with_news_of_a_kindness_done_to_them_or_to_itself(game, alba):
    game.hears("maud", "garrick", 0.6, "edda", "helped", alba.id)
    game.hears("wren", "garrick", 0.6, alba.id, "helped", "wren")
    assert "helped" not in greeting_from(game, "maud", alba)
    assert "helped" not in greeting_from(game, "wren", alba)


def test_two_villagers_cheer_a_deed_and_the_rest_are_merely_friendly(game, alba):
    attitudes = []
    for npc_id in ("maud", "edda", "wren"):
        game.knows(npc_id, alba.id, "defeated", "rat")
        game.world.resource(minds.Relationships).move(npc_id, alba.id, 60)
        answering = game.world.resource(Conversations).answering(game[npc_id], alba.entity)
        attitudes.append(answering.attitude())
        answering.greet()
    assert attitudes == ["praise", "praise", "greet_friend"]


def test_good_turns_of_one_kind_are_brought_up_as_one_story(game, alba):
    said = []
    for npc, helped in (("maud", "garrick"), ("edda", "maud"), ("wren", "edda")):
        game.hears(npc, "garrick", 0.6, alba.id, "helped", helped)
        said.append(game.world.resource(Conversations).answering(game[npc], alba.entity).greet().text)
    assert ["helped" in each for each in said] == [True, True, False]


def test_a_cold_greeting_is_the_story_and_the_snub_with_no_cheery_opener(game, alba):
    game.hears("maud", "garrick", 0.95, alba.id, "attacked", "wren")
    answering = game.world.resource(Conversations).answering(game["maud"], alba.entity)
    assert answering.attitude() == "shun"
    story, snub = answering.greet().sentences
    assert "attacked" in story
    assert snub


def test_of_a_crowd_who_come_in_with_news_of_a_player_only_two_speak(game):
    alba = game.join("Alba", room="lane")
    game.watch(alba, 10)
    for npc, deed in (("maud", "helped"), ("edda", "rescued"), ("garrick", "rescued")):
        game.hears(npc, "wren", 0.6, alba.id, deed, "wren")
        realm.teleport(game.world, game[npc], "lane")
    assert game.watch(alba, 12).count("says to you") == 2
