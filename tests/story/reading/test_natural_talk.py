import pytest

from maid_server import minds
from maid_server.story.talk import speak
from maid_server.story.talk.nicknames import LATELY


def spoken(game, player, npc_id, text):
    speak(game.world, game[npc_id], text, player.entity, private=True)
    return player.read().partition('"')[2].rstrip('"\n')


def test_a_neighbour_is_named_in_full_only_once_in_a_while(game):
    player = game.visitor()
    assert spoken(game, player, "hilda", "Nessa Crow? I saw Nessa Crow.") == "Nessa Crow? I saw Nessa."
    assert spoken(game, player, "hilda", "Ask Nessa Crow.") == "Ask Nessa."
    game.tick(LATELY)
    player.read()
    assert spoken(game, player, "hilda", "Ask Nessa Crow.") == "Ask Nessa Crow."


def test_kin_are_called_what_they_are(game):
    player = game.visitor()
    assert spoken(game, player, "hilda", "Ivy Marl is out. Find Ivy Marl.") == "My daughter Ivy is out. Find Ivy."
    assert spoken(game, player, "hilda", "Bert Marl is my husband.") == "Bert is my husband."
    assert spoken(game, player, "hilda", "I am Hilda Marl.") == "I am Hilda Marl."


def test_a_parent_is_my_father(game):
    player = game.visitor()
    assert spoken(game, player, "wat", "Ask Cuthbert Slake.") == "Ask my father Cuthbert."
    assert spoken(game, player, "wat", "Cuthbert Slake knows.") == "My father knows."


def test_more_goes_on_with_the_question_that_was_half_answered(game):
    player = game.visitor()
    knowledge = game.world.resource(minds.KnowledgeManager)
    for victim in ("bert", "wat", "edmund"):
        knowledge.add("hilda", minds.KnowledgeEntry(player.id, "insulted", victim))
    assert player.do("ask hilda about me").count("[Journal") == 2
    assert "ou insulted" in player.do("ask hilda about more")


@pytest.mark.parametrize("line", ["who has soot?", "who has soot on their hands?", "about soot"])
def test_a_trait_answers_to_the_words_of_its_trace(ford, line):
    assert "Edmund" in ford.answer(line)


def test_a_title_means_its_holder_and_not_somebody_of_theirs(game):
    shown = game.visitor().do("find potter")
    assert "Cuthbert" in shown
    assert "Edmund" not in shown
