import re
from random import Random

import pytest

from maid_server import minds
from maid_server.engine import TICKS_PER_HOUR, Role
from maid_server.story.reading import Manner
from maid_server.story.talk import Conversations, Phrasebook
from tests.story.reading.test_statements import NO_CLAIM, UNDERSTOOD

NAMES = "Bert Ivy Cuthbert Wat Edmund Nessa".split()

# A line or several; all the people whom the answer names; and other words that it must have.
ANSWERS = """
who hit Bert? = Wat Bert = attacked
who discombobulated Bert = Wat Bert = you mean|your meaning
what manner of beast befuddles Nessa =  = follow|understand
who the deuce is Nessa = Nessa = tinker
who is the father of your daughter = Ivy Bert = father
one stew please =  = 4 coins
who has a stoop and hobnailed boots = Cuthbert = stoop and hobnailed boots
who did Bert hit = Bert Cuthbert = attacked
wha atacked ur hubby = Wat Bert = attacked
who was the brooch taken from = Nessa Edmund = stole
whose life did the parson save? = Edmund Ivy = rescued
who robbed the priest = Nessa Edmund = brooch
to whom is the potter indebted = Cuthbert Nessa = owes
whereabouts did the theft of the brooch happen = Nessa Edmund = Church
I'm new here, and my feet hurt. Might you know who dared raise a hand against your husband? = Wat Bert = attacked
who hexed the potter = Nessa Cuthbert = cursed
did Cuthbert steal the brooch? = Nessa Edmund = stole
where was the boar last seen =  = Kiln
who hit Bert / where did that happen = Wat Bert = Weir
who hit Bert / who's his father = Wat Cuthbert = father
who hit Bert / who does he fancy = Wat Ivy = love
who stole the brooch / where can I find the thief = Nessa = Common
where is the church / did anything happen there = Nessa Edmund = brooch
where is Wat / and the parson? = Edmund = Church
who is your daughter = Ivy = daughter
who is Ivy's dad = Ivy Bert = father
what does Nessa do for a living = Nessa = tinker
who makes the pots = Cuthbert = potter
who runs the church = Edmund = Church
whos ur best friend = Edmund = Edmund
who do u hate the most = Nessa = Nessa
hw much 4 the stew =  = 4 coins
do you sell mead / how much is it =  = 6 coins
where can I buy a jug = Cuthbert = north, then east
dirs to weir =  = north, then west
who wears hobnailed boots? = Cuthbert = obnailed
what does the potter look like = Cuthbert = stoop
who stole the flute =  = omeone stole
who stole the flute / did you do it? =  = not|no such
"""


@pytest.mark.parametrize(("lines", "names", "words"), [row.split(" = ") for row in ANSWERS.strip().splitlines()])
def test_an_answer_gives_what_was_asked_for_and_nothing_else(ford, lines, names, words):
    answer = ford.answer(lines)
    assert {name for name in NAMES if re.search(rf"\b{name}\b", answer)} == set(names.split())
    assert re.search(words, answer), answer


def test_a_worlds_own_phrasing_of_a_question(ford):
    assert any(name in ford.answer("what stirs?") for name in NAMES)


def test_a_witness_says_where_she_was_and_who_else_was_there(game):
    game.tick(1)
    game.world.clock.tick += TICKS_PER_HOUR
    player = game.visitor()
    other = game.join("Odo")
    game.world.clock.tick += 2 * TICKS_PER_HOUR
    game.dismiss(other.entity)
    assert "I was here at the Otter" in player.do("ask hilda where she was at half past three")
    assert "Odo" in player.do("say who else was there?")


def test_the_guilty_and_the_innocent_deny_it_in_the_same_words(game):
    guilty = type(game)()
    guilty.world.resource(minds.KnowledgeManager).add("hilda", minds.KnowledgeEntry("hilda", "robbed", "ivy"))
    assert game.answer("did you rob Ivy?") == guilty.answer("did you rob Ivy?")


SOUNDS = {
    "not understood": (("puzzled", "remark"), "follow|understand"),
    "not known": (("unknown",), r"know|knew|heard|idea"),
    "not told": (("secret_kept", "wary"), "won't|will not"),
}


def test_not_understanding_not_knowing_and_not_telling_sound_different_in_every_voice(ford):
    book = ford.world.resource(Phrasebook)
    for kind, (occasions, _) in SOUNDS.items():
        for occasion in occasions:
            lines = [*book.phrases[occasion].lines]
            lines += [line for voice in book.voices.values() for line in voice.lines.get(occasion, ())]
            for line in lines:
                assert [each for each, (_, sound) in SOUNDS.items() if re.search(sound, line)] == [kind], line


@pytest.mark.parametrize(
    ("line", "kind"),
    [("who frobnicated Ivy?", "not understood"), ("who threatened Ivy?", "not known"), ("who bribed Wat?", "not told")],
)
def test_each_gets_its_own_answer_and_gives_no_fact(ford, line, kind):
    answer = ford.answer(line)
    assert re.search(SOUNDS[kind][1], answer)
    assert not any(name in answer for name in NAMES)


def test_say_is_to_whoever_it_names_or_else_to_the_one_last_spoken_with(game):
    player = game.visitor()
    player.go_to("kiln")
    assert "Wat Slake says" in player.do("say who are you, Wat?")
    assert "Wat Slake says" in player.do("say what do you do?")
    assert "Wat Slake says" in player.do("say who robbed Cuthbert?")
    game.join("Odo", room="kiln")
    assert "says" not in player.do("say what do you do?")
    assert "Cuthbert Slake says" in player.do("say Cuthbert, what do you do?")


def test_parse_shows_a_builder_the_reading_and_says_nothing(game):
    builder = game.visitor(Role.BUILDER)
    shown = builder.do("@parse hilda ur husbnd didnt rob the tinker")
    assert re.search(r"statement\nPredicate: robbed \(denied\)", shown)
    assert "'your husband' = bert" in shown
    assert not game.world.resource(minds.KnowledgeManager).claims.alike("bert", "robbed", "nessa")


def test_any_mangled_line_is_read_without_error_and_answered_without_the_players_words(game):
    chance = Random(3)
    lines = [row.partition(" = ")[0] for row in (ANSWERS + UNDERSTOOD + NO_CLAIM).splitlines() if row]
    words = [*" ".join(lines).split(), "zorp", "{you}", "²", "?", ",", "'s", "*", "9" * 30]
    player = game.visitor()
    conversations = game.world.resource(Conversations)
    for _ in range(400):
        line = chance.choice(lines).split()
        for _ in range(chance.randrange(4)):
            line.insert(chance.randrange(len(line) + 1), chance.choice(words))
        act = conversations.read(player.entity, game["hilda"], " ".join(line[chance.randrange(2) :]), Manner.ASK)
        if act.is_question:
            conversations.hear(player.entity, game["hilda"], act.typed, Manner.ASK, act)
            spoken = [row for row in player.read().splitlines() if row.startswith("Hilda")]
            assert spoken, line
            assert "zorp" not in " ".join(spoken)


def test_news_of_monsters_does_not_crowd_out_news_of_neighbours(game):
    for room in ("kiln", "weir", "church"):
        game.world.resource(minds.KnowledgeManager).add("hilda", minds.KnowledgeEntry("boar", "raided", room))
    answer = game.answer("any news?")
    assert answer.count("raided") == 1
    assert any(name in answer for name in NAMES)


def test_her_own_gift_is_no_news_to_the_one_who_had_it(game):
    player = game.visitor()
    gift = minds.KnowledgeEntry("hilda", "gave", "flute", other=player.id)
    game.world.resource(minds.KnowledgeManager).add("hilda", gift)
    assert "gave" not in " ".join(player.do(line) for line in ["talk hilda", *["ask hilda about news"] * 8])
    assert re.search("as you know|You'll remember", player.do("ask hilda who gave me the flute"))
