import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story.journal import journal_of
from maid_server.story.journal.telling import TALES_AN_HOUR


@pytest.fixture
def heard(game, alba):
    """Entry 1 is Wren's story."""
    game.tells("wren", alba.id, game.rumour("wren", "tobin", "stole", "lantern"))


def test_a_stranger_takes_a_players_word_at_seven_tenths_and_a_recanting_reverses_it(game, alba):
    shown = alba.do("tell odile that Tobin stole the lantern")
    assert shown.startswith('You tell Odile, "Tobin stole a tin lantern."\nOdile says to you')
    assert shown.endswith("[Journal 1: Odile believes that Tobin stole a tin lantern.]")
    assert game.belief("odile", alba, 1).confidence == pytest.approx(0.7)
    assert "Odile does not believe" in alba.do("tell odile Tobin didn't steal the lantern")
    assert game.belief("odile", alba, 1).confidence == pytest.approx(-0.7)


def test_every_kind_of_claim_can_be_told_passed_on_and_confronted(game, alba):
    objects = {"person": "Wren", "thing": "the lantern", "place": "the meadow", "none": ""}
    rules = [
        rule for rule in game.knowledge.predicates.values() if rule.phrases and rule.predicate_id != minds.IS_REALLY
    ]
    for number, rule in enumerate(rules, 1):
        lines = [f"tell odile the smith {rule.phrases[0]} {objects[rule.object]}", f"tell maud {number}"]
        for line in (*lines, f"confront odile {number}", f"journal {number}"):
            assert f"Journal {number}:" in alba.do(line), line
        if number % TALES_AN_HOUR == 0:
            game.skip(TICKS_PER_HOUR)


def test_what_is_not_understood_plants_nothing_and_shows_forms_that_work(game, alba):
    shown = alba.do("tell odile that Tobin is a rude word")
    assert "NAME stole THING from NAME" in shown
    assert "NAME stole THING [from NAME]" in alba.do("claims")
    assert not game.knowledge.claims.about("tobin")


def test_the_victim_of_a_made_up_crime_denies_it_to_the_players_face(alba):
    assert "Odile does not believe" in alba.do("tell odile that Tobin robbed you")
    assert "accounts conflict" in alba.do("journal")


def test_being_caught_in_a_lie_does_not_make_the_journal_distrust_whoever_caught_it(game, alba):
    game.tells("odile", alba.id, game.deed("tobin", "helped", "wren", "forge", seen_by=["odile"]))
    alba.do("tell odile that Tobin robbed you")
    assert "(from Odile; seems true)" in alba.do("journal helped")


def test_a_lucky_guess_shows_nothing_of_the_truth_until_someone_tells_it(game, alba):
    bo = game.join("Bo")
    theft = game.deed("tobin", "stole", "lantern", "meadow", "wren", seen_by=["maud"])
    game.tick(100)
    lines = ("tell odile that Tobin stole the lantern", "tell bo entry 1", "believe 1", "tell maud 1", "journal 1")
    shown = "\n".join([*map(alba.do, lines), alba.do("journal"), bo.read(), bo.do("journal 1")])
    assert game.knowledge.belief("odile", theft)
    assert not [secret for secret in ("Meadow", "Wren", "08:00") if secret in shown]
    assert "nothing under" in alba.do("journal meadow")
    alba.do("ask maud about lantern")
    assert "from Wren Ash at the Long Meadow" in alba.do("journal meadow")


@pytest.mark.parametrize("told", ["you stole the lantern", "you did not steal the lantern"])
def test_the_accused_answers_alike_guilty_or_not(told, game):
    answers = []
    guilty = type(game)()
    guilty.deed("odile", "stole", "lantern", "square")
    for each in (game, guilty):
        alba = each.join("Alba", room="inn")
        answers.append([alba.do(line) for line in (f"tell odile {told}", "confront odile 1", "journal 1")])
    assert answers[0] == answers[1]


def test_an_entry_goes_in_the_name_of_its_source_unless_the_player_vouches_for_it(game, alba, heard):
    alba.do("tell odile about 1")
    assert [origin.id for origin in game.belief("odile", alba, 1).origins] == ["wren"]
    alba.do("believe 1")
    alba.do("tell maud entry 1")
    assert [origin.id for origin in game.belief("maud", alba, 1).origins] == ["wren", alba.id]
    assert game.belief("maud", alba, 1).confidence > 0.6 > game.belief("odile", alba, 1).confidence


def test_what_is_doubted_is_kept_back_and_what_is_disputed_is_denied(game, alba, heard):
    alba.do("doubt 1")
    assert "first 'believe 1' or 'dispute 1'" in alba.do("tell odile 1")
    assert game.belief("odile", alba, 1) is None
    alba.do("dispute 1")
    assert "Tobin did not steal" in alba.do("tell odile 1")
    assert game.belief("odile", alba, 1).stance is minds.Stance.REJECTED


def test_a_player_who_lies_about_what_they_saw_keeps_the_record_of_seeing_it(game, alba):
    game.deed("tobin", "robbed", "wren", "forge", seen_by=[alba.id])
    alba.do("tell odile that Tobin did not rob Wren")
    assert "(you were there; you dispute it)" in alba.do("journal")
    alba.do("believe 1")
    alba.do("tell odile 1")
    assert game.belief("odile", alba, 1).confidence == pytest.approx(0.7)


def test_a_boast_earns_less_than_a_deed_that_was_seen(game, alba):
    bo, fame = game.join("Bo", room="inn"), game.world.resource(minds.Notoriety).of
    alba.do("tell odile that I killed a wolf")
    game.deed(bo.id, "defeated", "wolf#2", "den", seen_by=["odile"])
    assert 0 < 4 * fame(alba.id)[0] < fame(bo.id)[0]


def test_a_real_event_can_be_dressed_up(game, alba):
    killing = game.deed(alba.id, "defeated", "wolf#1", "den")
    alba.do("tell odile that I killed a wolf")
    alba.do("tell odile that I saved Wren from the wolf at the den just now")
    assert game.belief("odile", alba, 1).claim is killing
    assert not game.belief("odile", alba, 2).claim.happened


def test_players_pass_entries_and_claims_and_anything_else_is_a_whisper(game, alba, heard):
    bo = game.join("Bo")
    alba.do("tell bo entry 1")
    assert 'Alba tells you, "Tobin stole a tin lantern."\n[Journal 1:' in bo.read()
    alba.do("tell bo that I rescued you")
    assert "Alba rescued you. (from Alba" in bo.do("journal")
    for words in ("that the inn is full", "2", "entry is free"):
        alba.do(f"tell bo {words}")
        assert bo.read() == f'Alba whispers to you, "{words}"'
    assert len(journal_of(game.world, bo.id)) == 2


def test_a_whisper_to_a_player_does_not_go_to_a_villager_whose_name_starts_alike(game, alba):
    odi = game.join("Odi")
    alba.do("tell odi Tobin robbed Wren")
    assert "whispers to you" in odi.read()
    assert not game.knowledge.claims.about("tobin")


@pytest.mark.parametrize(
    "line",
    ["tell odile that I saved Wren", "tell odile 1", "tell bo entry 1", "tell bo that I hit you", "confront maud 1"],
)
def test_a_muted_player_tells_nothing(game, alba, heard, line):
    game.join("Bo")
    alba.entity.get(realm.PlayerComponent).muted = True
    assert alba.do(line) == "An admin has muted you."


def test_sleepers_and_beasts_cannot_be_told(game, alba):
    realm.sleep(game.world, game["odile"])
    assert "asleep" in alba.do("tell odile that Tobin hit Wren")
    alba.go_to("den")
    assert "not one for conversation" in alba.do("tell wolf that Tobin hit Wren")


def test_nobody_can_flood_a_journal(game, alba):
    game.skip(20 * TICKS_PER_HOUR)
    tales = [
        f"tell odile that Tobin {deed} Wren {hours} hours ago"
        for deed in ("hit", "helped")
        for hours in range(2, 42, 2)
    ]
    replies = [alba.do(tale) for tale in tales]
    assert len(journal_of(game.world, alba.id)) == TALES_AN_HOUR
    assert "Let them sink in" in replies[-1]
    assert "You tell Maud" in alba.do("tell maud 1")
    game.skip(TICKS_PER_HOUR)
    assert "You tell Odile" in alba.do(tales[-1])
