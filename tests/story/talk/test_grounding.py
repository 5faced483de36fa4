import pytest
from hypothesis import given
from hypothesis import strategies as st

from maid_server.story.talk import Phrasebook
from maid_server.story.talk.model.grounding import Ungrounded, grounded

FACT = "Wren saved Edda."


@pytest.fixture(scope="module")
def game(new_village):
    return new_village()


@pytest.fixture(scope="module")
def check(game):
    alba = game.join("Alba")
    return lambda reply: grounded(game.world, reply, FACT, alba.entity)


@pytest.mark.parametrize(
    ("reply", "shown"),
    [
        ("Lean closer, friend. [ANSWER] Now drink up!", f"Lean closer, friend. {FACT} Now drink up!"),
        ('"Well, Alba: [answer]."', f"Well, Alba. {FACT}"),
        ("My feet ache in this weather", f"My feet ache in this weather. {FACT}"),
        ("[ANSWER]\nI can’t complain…", f"{FACT} I can't complain..."),
    ],
)
def test_the_fact_stands_whole_among_the_models_words(check, reply, shown):
    assert check(reply) == shown


@pytest.mark.parametrize(
    "reply",
    [
        "Edda saved Wren.",
        "Ask Bartholomew. [ANSWER]",
        "[ANSWER] the miller did it.",
        "[ANSWER] He is trouble.",
        "[ANSWER] My friend is trouble.",
        "[ANSWER] Try the old well by the bridge.",
        "[ANSWER] Ask Rose.",
        "[ANSWER] Ask Hope.",
        "Yes! [ANSWER]",
        "No. [ANSWER]",
        "Quite so. [ANSWER]",
        "I am afraid so, dear. [ANSWER]",
        "I do. [ANSWER]",
        "Perfectly. [ANSWER]",
        "It is you, Alba. [ANSWER]",
        "You are the trouble. [ANSWER]",
        "[ANSWER] That is a lie.",
        "[ANSWER] I am making that up.",
        "[ANSWER] Only joking.",
        "I wonder if [ANSWER]",
        "[ANSWER]? Ha!",
        "[ANSWER] [ANSWER] Well.",
        "[ANSWER]",
        "*winks* [ANSWER]",
        "/me waves",
        "Take 100 coins. [ANSWER]",
        "Well, Еdda. [ANSWER]",
        "well " * 41,
    ],
)
def test_a_reply_that_names_asserts_or_breaks_form_is_refused(check, reply):
    with pytest.raises(Ungrounded):
        check(reply)


def test_an_everyday_word_is_refused_where_it_is_someones_name(game, check):
    assert check("Joy is a fine thing.")
    game.join("Joy")
    with pytest.raises(Ungrounded, match="named someone"):
        check("Joy is a fine thing.")


def test_the_examples_shown_to_a_model_would_themselves_pass(game, check):
    book = game.world.resource(Phrasebook)
    examples = [
        line for voice in book.voices.values() for line in voice.lines.get("aside", book.phrases["aside"].lines)
    ]
    assert [check(example) for example in examples] == [f"{example} {FACT}" for example in examples]


def test_whatever_passes_holds_the_fact_once_and_no_other_name(check):
    pieces = st.sampled_from(["well", "I", "think", "[ANSWER]", ".", ",", "Edda", "wren", "not", "dear", "\n", "é"])

    @given(st.lists(pieces, max_size=6).map(" ".join))
    def holds(reply):
        try:
            own = check(reply).split(FACT)
        except Ungrounded:
            return
        assert len(own) == 2
        assert not any(word in "".join(own).lower() for word in ("edda", "wren", "not"))

    holds()
