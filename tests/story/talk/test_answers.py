import pytest
from hypothesis import given
from hypothesis import strategies as st

from maid_server import realm
from maid_server.story.reading import Intent, Manner
from maid_server.story.talk import Conversations, Phrasebook, statement
from maid_server.story.talk.phrasebook import FLOURISH_GAP


@pytest.fixture
def guest(game):
    return game.join("Alba", room="inn")


def test_an_answer_reaches_the_players_mind_with_its_source(game, guest):
    assert "Old Wren stole a tin lantern" in guest.do("ask maud about the lantern")
    belief = game.held_by(guest)["wren stole lantern"]
    assert (belief.source, belief.confidence) == ("maud", pytest.approx(0.7))


def test_an_npc_answers_only_from_its_own_beliefs(game, guest):
    assert "ford" not in guest.do("ask maud about wolves")
    assert not game.held_by(guest)
    guest.go_to("forge")
    assert "near the ford" in guest.do("ask garrick about wolf")


@pytest.mark.parametrize(
    ("confidence", "occasion"),
    [
        (0.95, "fact_sure"),
        (0.5, "fact_heard"),
        (0.475, "fact_rumour"),
        (0.12, "fact_faint"),
        (-0.3, "fact_doubted"),
        (-0.8, "fact_false"),
    ],
)
def test_the_words_show_how_sure_it_is_and_who_told_it(game, guest, confidence, occasion):
    game.hears("maud", "garrick", confidence, "goblins", "robbed", "edda")
    lines = game.world.resource(Phrasebook).lines(game["maud"], occasion)
    said = guest.do("ask maud about goblins").lower()
    assert any(line.format(fact="goblins robbed Edda", source="Garrick").lower() in said for line in lines)
    assert ("garrick" in said) is (confidence > 0)
    assert game.held_by(guest)["goblins robbed edda"].confidence == pytest.approx(confidence * 0.7)


def test_what_is_held_too_faintly_is_not_told(game, guest):
    game.hears("maud", "garrick", 0.059, "goblins", "robbed", "edda")
    assert "robbed" not in guest.do("ask maud about goblins")


@pytest.mark.parametrize(("trust", "told"), [(59, False), (60, True)])
def test_a_secret_needs_a_trust_of_sixty(game, guest, trust, told):
    game.relationships.set("maud", guest.id, trust=trust)
    said = guest.do("ask maud about edda") + guest.do("talk maud who cheated the smith, was it some crook?")
    assert ("edda cheated garrick" in said.lower()) is told
    assert ("edda cheated garrick" in game.held_by(guest)) is told


def test_a_secret_is_never_offered_as_news(game, guest):
    game.relationships.set("maud", guest.id, trust=100)
    assert "cheated" not in "".join(guest.do("ask maud about news") for _ in range(3))


def test_the_guilty_keep_quiet_until_charged_and_then_deny_it(game):
    alba = game.join("Alba")
    game.knows("wren", "wren", "stole", "lantern")
    assert "stole" not in alba.do("ask wren about lantern")
    game.hears("wren", "maud", 0.5, "wren", "stole", "lantern")
    assert "I stole a tin lantern" in alba.do("ask wren about lantern")
    assert game.held_by(alba)["wren stole lantern"].confidence < 0


@pytest.mark.parametrize(("trust", "learned"), [(0, [2, 4, 5]), (-20, [1, 1, 1])])
def test_asking_again_brings_more_unless_it_is_wary(game, guest, trust, learned):
    game.relationships.set("maud", guest.id, trust=trust)
    for place in ("ford", "hill", "marsh", "wood", "moor"):
        game.knows("maud", "goblins", "spotted_near", place)
    counts = []
    for _ in learned:
        guest.do("ask maud about goblins")
        counts.append(len(game.held_by(guest)))
    assert counts == learned


def test_those_who_cannot_or_will_not_talk_say_why(game, guest):
    game.relationships.set("maud", guest.id, friendliness=-60)
    assert "Maud will not talk to you" in guest.do("ask maud about lantern")
    realm.sleep(game.world, game["maud"])
    assert guest.do("talk maud") == "Maud is asleep."
    guest.go_to("lane")
    assert guest.do("talk rat hello") == "The rat is not one for conversation."
    assert not game.held_by(guest)


def test_a_bystander_hears_no_private_answer(game, guest):
    bo = game.join("Bo", room="inn")
    bo.read()
    guest.do("ask maud about wren")
    assert bo.read() == "Maud has a quiet word with Alba."
    assert not game.held_by(bo)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("how do I get to the forge?", "south, then west"),
        ("Where's the smith?", "the Forge"),
        ("where is the mill", "south, then east twice"),
        ("where can I buy swords?", "Garrick"),
        ("where can I eat?", "the Red Lion"),
        ("what do you sell?", "a mug of ale for 3 coins"),
        ("what do you do?", "Red Lion"),
        ("who are you?", "the innkeeper"),
        ("hello Maud, who stole the lantern?", "Old Wren stole a tin lantern"),
        ("did Wren steal a lantern?", "Old Wren stole a tin lantern"),
        ("any news?", "Old Wren stole a tin lantern"),
        ("is the stew good?", "since my wedding"),
        ("what time is it?", "eight in the morning"),
        ("how much is an ale?", "3 coins"),
        ("do you sell swords?", "Garrick"),
        ("where does Edda live?", "the Mill"),
        ("where is the well?", "the Square"),
    ],
)
def test_talk_answers_plain_questions_with_no_model(guest, words, expected):
    assert expected.lower() in guest.do(f"talk to maud {words}").splitlines()[-1].lower()


def test_a_follow_up_gets_the_source_again(game, guest):
    game.hears("maud", "garrick", 0.6, "goblins", "robbed", "edda")
    guest.do("ask maud about goblins")
    assert "Garrick" in guest.do("talk maud who told you that?")


def test_a_question_about_something_else_is_not_answered_with_a_deed_that_shares_a_word(guest):
    assert "Wren" not in guest.do("talk maud who stole the crown?")


def test_nobody_gives_the_way_to_a_hidden_room(guest):
    assert "down" not in guest.do("talk maud where is the lair?")


@pytest.mark.parametrize(
    ("words", "intent"),
    [
        ("Good morning!", Intent.GREET),
        ("thanks a lot", Intent.THANKS),
        ("thank you, goodbye", Intent.FAREWELL),
        ("hi, how are you?", Intent.MOOD),
        ("what have you heard about me?", Intent.ABOUT_ME),
        ("What’s new?", Intent.NEWS),
        ("any news of the wolves?", Intent.TOPIC),
        ("sorry, where is the well?", Intent.WHERE),
        ("where do you work?", Intent.JOB),
        ("you fool", Intent.INSULT),
        ("zorp blarg", Intent.UNREAD),
    ],
)
def test_free_words_are_understood(game, guest, words, intent):
    assert game.world.resource(Conversations).read(guest.entity, game["maud"], words, Manner.TALK).intent is intent


def test_an_npc_never_repeats_a_players_own_words(guest):
    assert "zorp" not in guest.do("ask maud about zorp {0} %s {you}").lower()


def test_no_line_comes_again_until_all_have_been_said(game, guest):
    lines = game.world.resource(Phrasebook).lines(game["maud"], "unknown")
    assert len({guest.do("ask maud about dragons") for _ in lines}) == len(lines) > 2


def test_characters_put_one_belief_in_different_words(game, guest):
    said = set()
    for npc in ("maud", "garrick", "wren", "edda"):
        game.knows(npc, "goblins", "spotted_near", "the hill")
        belief = game.held_by(game[npc])["goblins spotted_near the hill"]
        said.add(statement(game.world, game[npc], belief, guest.entity))
        game.tick(FLOURISH_GAP)
    assert len(said) == 4


def test_any_words_get_an_answer(game, guest):
    conversations = game.world.resource(Conversations)
    words = st.sampled_from(
        ["where", "is", "maud", "alba", "rat", "sword", "ale", "me", "news", "buy", "the", "s", "mill"]
    )

    @given(st.text(min_size=1) | st.lists(words, min_size=1, max_size=4).map(" ".join))
    def answered(text):
        for manner in (Manner.ASK, Manner.TALK):
            conversations.hear(guest.entity, game["maud"], text, manner)
            assert 'Maud says to you, "' in guest.read()

    answered()
