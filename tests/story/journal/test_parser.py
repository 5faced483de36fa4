import re
from pathlib import Path
from random import Random

import pytest

from maid_server import minds
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Refusal
from maid_server.story.journal import parse
from tests.support.game import Game

PARISH = Path(__file__).with_name("parish.yaml")
ME = "player:alba"


class Listening:
    """Alba talks to Odile at the inn, on day 2 at 14:00. Parsing changes nothing, so one world serves."""

    def __init__(self, content=PARISH):
        self.game = Game(content)
        self.world, self.alba = self.game.world, self.game.join("Alba", room="inn").entity
        self.world.clock.tick = TICKS_PER_DAY + 6 * TICKS_PER_HOUR

    def parse(self, text):
        return parse(self.world, self.alba, self.game["odile"], text)

    def meaning(self, text):
        said = self.parse(text)
        claim = said.known
        parts = (claim.subject, claim.predicate, claim.object, claim.other, claim.place != claim.object and claim.place)
        return " ".join(["not"] * (not said.true) + [part.partition("#")[0] for part in parts if part])


@pytest.fixture(scope="module")
def odile():
    return Listening()


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Tobin stole the lantern", "tobin stole lantern"),
        ('  "TOBIN   stole a tin lantern!" ', "tobin stole lantern"),
        ("the smith has stolen lantern.", "tobin stole lantern"),
        ("Tobin is stealing the lantern", "tobin stole lantern"),
        ("Tobin really did steal the lantern", "tobin stole lantern"),
        ("Tobin's pinched the lantern", "tobin stole lantern"),
        ("I saw Tobin steal the lantern", "tobin stole lantern"),
        ("it was Tobin who stole the lantern", "tobin stole lantern"),
        ("the lantern was stolen by Tobin", "tobin stole lantern"),
        ("the lantern has been stolen from Wren by the smith, at the forge", "tobin stole lantern wren forge"),
        ("Tobin stole your spoon", "tobin stole spoon odile"),
        ("Tobin stole Wren's lantern here", "tobin stole lantern wren inn"),
        ("Tobin stole my money in the Inn on the Hill", f"tobin stole some coins {ME} inn"),
        ("Tobin stole from me", f"tobin robbed {ME}"),
        ("Tobin didn't steal the lantern", "not tobin stole lantern"),
        ("Tobin hasn\u2019t stolen the lantern", "not tobin stole lantern"),
        ("Tobin didnt steal the lantern", "not tobin stole lantern"),
        ("Tobin never hit Wren", "not tobin attacked wren"),
        ("Wren was not attacked by Tobin", "not tobin attacked wren"),
        ("it wasn't Tobin who attacked Wren", "not tobin attacked wren"),
        ("it's not true that Tobin attacked Wren", "not tobin attacked wren"),
        ("I killed a wolf", f"{ME} defeated wolf"),
        ("I've slain the grey wolf", f"{ME} defeated wolf"),
        ("I saved you from the wolves", f"{ME} rescued odile wolf"),
        ("you were lied to by Tobin", "tobin lied_to odile"),
        ("Tobin gave me an apple", f"tobin gave apple {ME}"),
        ("Tobin gave an apple to Wren", "tobin gave apple wren"),
        ("I'm in love with Tobin's aunt", f"{ME} loves maud"),
        ("Tobin has been having an affair with Wren", "tobin affair_with wren"),
        ("Tobin's dead", "tobin died"),
        ("Tobin is alive", "not tobin died"),
        ("Tobin isn't alive", "tobin died"),
        ("Tobin was at the forge", "tobin was_at forge"),
        ("Tobin wasn't here", "not tobin was_at inn"),
        ("I saw Tobin in the meadow", "tobin was_at meadow"),
        ("wolves are in the meadow", "wolf spotted_near meadow"),
        ("a wolf has been seen near the meadow", "wolf spotted_near meadow"),
        ("Tobbin stoel the lanturn", "tobin stole lantern"),
        ("Tobin was killed", "someone defeated tobin"),
        ("Maud says Tobin killed Wren", "tobin defeated wren"),
        ("I don't think Tobin killed Wren", "not tobin defeated wren"),
        ("Tobin tried to kill Wren", "tobin attacked wren"),
        ("wolves keep raiding the meadow", "wolf keeps_raiding meadow"),
        ("the wolf attacked the meadow", "wolf raided meadow"),
    ],
)
def test_plain_phrasings_are_understood(odile, text, meaning):
    assert odile.meaning(text) == meaning


@pytest.mark.parametrize(
    ("time", "stamp"),
    [
        ("just now", "day 2, 14:00"),
        ("an hour ago", "day 2, 13:00"),
        ("about 90 minutes ago", "day 2, 12:30"),
        ("at 9", "day 2, 09:00"),
        ("at 1:30", "day 2, 13:30"),
        ("at 3 p.m.", "day 1, 15:00"),
        ("at half past nine", "day 2, 09:30"),
        ("at noon", "day 2, 12:00"),
        ("yesterday at 18:15", "day 1, 18:15"),
        ("at 11 last night", "day 1, 23:00"),
        ("this morning", "day 2, 08:30"),
        ("on day 1 at dusk", "day 1, 19:00"),
    ],
)
def test_a_time_may_come_first_or_last(odile, time, stamp):
    for text in (f"Tobin robbed Wren at the forge {time}", f"{time}, Tobin robbed Wren at the forge"):
        claim = odile.parse(text).claim
        assert (claim.dated, odile.world.clock.stamp(claim.tick), claim.place) == (True, stamp, "forge")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Tobin is a fool", "only certain kinds of news"),
        ("", "only certain kinds of news"),
        ("Tobin arrived", "only certain kinds of news"),
        ("did Tobin steal the lantern?", "question"),
        ("Zorp stole the lantern", "nobody called 'zorp'"),
        ("Tobin billed Wren", "only certain kinds of news"),
        ("Tobin stole the sceptre", "no thing called"),
        ("Tobin stole the forge", "needs a thing"),
        ("Tobin stole", "leaves out what"),
        ("he stole the lantern", "what 'he' stands for"),
        ("Tobin will kill Wren", "only what has happened"),
        ("maybe Tobin killed Wren", "only what has happened"),
        ("Tobin almost robbed Wren", "Nothing was said"),
        ("nobody killed Wren", "Nothing was said"),
        ("Tobin killed Wren, not", "Nothing was said"),
        ("Tobin did not never kill Wren", "Nothing was said"),
        ("it is not true that Tobin did not kill Wren", "Nothing was said"),
        ("Tobin killed Wren's cat", "Nothing was said"),
        ("the miller killed Wren", "nobody called 'miller'"),
        ("Tobin's cat killed Wren", "Nothing was said"),
        ("Tobin killed Wren and Maud", "one thing at a time"),
        ("Ash killed Tobin", "Maud Ash or Wren Ash"),
        ("Tobin robbed the smith", "same person twice"),
        ("Tobin robbed Wren this evening", "not come yet"),
        ("Tobin robbed Wren today at 5pm", "not in the past"),
        ("Tobin robbed Wren at 25:00", "not a time of day"),
        ("Tobin robbed Wren 9999 days ago", "too long ago"),
        ("Tobin stole " * 600, "70 words"),
    ],
)
def test_what_is_not_understood_is_refused_with_the_reason(odile, text, reason):
    with pytest.raises(Refusal) as refusal:
        odile.parse(text)
    assert reason in str(refusal.value)


def test_whatever_a_villager_can_say_of_a_claim_a_player_can_type(odile):
    knowledge = odile.world.resource(minds.KnowledgeManager)
    objects = {"person": "wren", "thing": "lantern", "place": "forge", "none": ""}
    for rule in knowledge.predicates.values():
        if not rule.phrases or rule.predicate_id == minds.IS_REALLY:  # which needs a figure
            continue
        claim = knowledge.claim("tobin", rule.predicate_id, objects[rule.object], "maud" * bool(rule.other_word))
        texts = [(minds.word(odile.world, claim, denied=denied), not denied) for denied in (False, True)]
        texts += [(f"Tobin {each} {claim.object_name}", each in rule.phrases) for each in rule.phrases + rule.denials]
        for text, true in texts:
            said = odile.parse(text)
            assert (str(said.claim), said.true) == (str(claim), true), text


def test_a_worlds_own_predicates_and_plain_names_can_be_used(tmp_path):
    extra = (
        "predicates:\n"
        "  - {predicate_id: witch, object: none, phrases: [is a witch], denials: [is no witch]}\n"
        "  - {predicate_id: hexed, object: any, phrases: [hexed]}\n"
        "knowledge:\n"
        "  - {npc: odile, subject: the pedlar, predicate: hexed, object: the well}\n"
        "  - {npc: odile, subject: the spy, predicate: witch, secret: true}\n"
    )
    (tmp_path / "world.yaml").write_text(PARISH.read_text() + extra)
    odile = Listening(tmp_path)
    assert odile.meaning("Wren isn't a witch") == odile.meaning("Wren is no witch") == "not wren witch"
    assert odile.meaning("the well was hexed by a pedlar") == "the pedlar hexed the well"
    with pytest.raises(Refusal, match="nobody called"):
        odile.parse("the spy is a witch")


def test_among_things_that_are_alike_the_one_in_the_story_is_meant(game, alba):
    killing = game.deed(alba.id, "defeated", "wolf#2", "den")
    assert parse(game.world, alba.entity, game["odile"], "I killed a wolf this morning").claim is killing


def test_a_name_is_found_among_thousands_who_share_it(tmp_path):
    crowd = "  - {npc_id: porter, name: a porter, archetype: still, room: square, count: 3000}\n"
    (tmp_path / "world.yaml").write_text(PARISH.read_text() + crowd)
    odile = Listening(tmp_path)
    odile.world.resource(minds.KnowledgeObservationSystem).observe("porter#2999", "robbed", "wren", "inn")
    assert odile.parse("a porter robbed Wren").claim.subject == "porter#2999"
    assert parse(odile.world, odile.alba, odile.game["porter#1"], "a porter hit me").claim.subject != "porter#1"
    assert odile.meaning("a porter hit a porter") == "porter attacked porter"


def test_any_jumble_is_refused_or_names_only_what_was_typed_and_changes_nothing(odile):
    chance, knowledge = Random(5), odile.world.resource(minds.KnowledgeManager)
    people, verbs = ["Tobin", "Wren", "I", "you", "the wolf"], ["stole", "killed", "was at", "gave", "was robbed by"]
    things = [*people, "the lantern", "the forge"]
    noise = [
        *things,
        *verbs,
        *"not never was has by from to at here 's yesterday 9 ago {x} %s \x1b[1m é # . \" ß".split(),
    ]
    ids = {"tobin": "Tobin", "wren": "Wren", ME: "I", "odile": "you", "wolf": "wolf", "inn": "here"}
    ids["someone"] = ""  # the doer of a passive that names none
    understood = 0
    for _ in range(1500):
        words = [chance.choice(each) for each in (people, verbs, things)]
        for _ in range(chance.randrange(4)):
            words.insert(chance.randrange(len(words) + 1), chance.choice(noise))
        text = " ".join(words)
        try:
            said = odile.parse(text)
        except Refusal:
            continue
        understood += 1
        assert knowledge.predicates[said.claim.predicate].phrases
        assert said.true != ("not" in words or "never" in words), text
        parts = {each.partition("#")[0] for each in (*said.claim.characters, said.claim.place) if each}
        assert all(ids.get(part, part) in text for part in parts), text
    assert understood > 100
    assert len(knowledge.claims.about("tobin")) == 0


def test_a_slip_anywhere_in_a_sentence_never_turns_it_into_another_claim(odile):
    chance, text = Random(6), "Tobin did not steal the lantern from Wren at the forge"
    for _ in range(500):
        at = chance.randrange(len(text))
        slipped = text[:at] + chance.choice(["", "x", "e", " ", text[at] * 2]) + text[at + 1 :]
        try:
            meaning = odile.meaning(slipped)
        except Refusal:
            continue
        assert re.fullmatch("not tobin stole lantern( wren)?( forge)?", meaning), slipped
