"""What a detective has rightly worked out is taken up, by the suspect, the client and the court."""

from maid_server import minds, realm
from maid_server.engine import to_ticks
from maid_server.story.errands.rewards.forestalling import was_forestalled
from maid_server.story.journal.mysteries.notes import Statement, note_statement, notes_of
from tests.story.law.test_confessions import caught, choose
from tests.story.law.test_fair_mysteries import Mystery
from tests.story.law.test_verdicts import eyewitness, with_a_warrant


def with_a_meeting(game, seen_ids):
    """Dickon says that he met Tom in the field, and Tom says whom he passed there."""
    game.question("dickon")
    said = notes_of(game.alba.entity).statements[-1]
    first, last = said.first, said.last
    meeting = minds.Sighting("tom", "field", first + 20, first + 24)
    passed = tuple(minds.Sighting(each, "field", meeting.since, meeting.until) for each in seen_ids)
    note_statement(game.world, game.alba.entity, Statement("dickon", first, last, said.stops, (meeting,)))
    stops = (minds.Stop("green", meeting.until, last, True, ()),)
    note_statement(game.world, game.alba.entity, Statement("tom", first, last, stops, passed))


def hood_of(game):
    return next(each for each in game.world.entities if each.startswith("hood"))


def test_a_suspect_is_caught_by_a_meeting_at_which_the_other_saw_only_a_figure():
    game = Mystery()
    with_a_meeting(game, [hood_of(game)])
    assert "Tom never saw your face at the Field" in game.confront("dickon", "tom")
    assert game.named() == ["Dickon"]


def test_a_figure_who_was_seen_beside_the_suspect_proves_nothing():
    game = Mystery()
    with_a_meeting(game, [hood_of(game), "dickon"])
    assert "Both stories could be true" in game.confront("dickon", "tom")


def test_a_motive_put_too_soon_is_explained_and_gives_no_offence():
    game = caught()
    assert "A grudge is no proof" in game.confront("dickon", "agnes")
    assert "Go to the watch" in game.confront("dickon")


def test_a_wrong_that_the_victim_did_is_a_motive_though_tempers_have_cooled():
    game = caught(["vengeful"])
    insult = game.knowledge.drafts.tale("agnes", "insulted", "dickon", "", "field", game.world.clock.tick)
    game.knowledge.witness("dickon", insult)
    relationships = game.world.resource(minds.Relationships)
    relationships.move("dickon", "agnes", -relationships.friendliness("dickon", "agnes"), 0)
    assert "it will take more" in game.confront("dickon")
    assert "Go to the watch" in game.confront("dickon", "agnes")


def test_a_confession_is_news_though_the_client_had_heard_the_name():
    game = caught()
    minds.assert_to(game.world, game["maud"], game["agnes"], game.fact, 1.0)
    minds.assert_to(game.world, game["tom"], game["agnes"], game.fact, 1.0)
    game.stay(10)
    asked = (game.world, game.alba.id, "agnes", minds.mystery_of(game.world, game.fact), "dickon")
    assert was_forestalled(*asked)
    game.confront("dickon")
    assert not was_forestalled(*asked)


def test_a_culprit_owns_up_aloud_to_what_the_watch_already_believed():
    game = caught()
    realm.teleport(game.world, game["dickon"], game.room_of("hale"))
    shown = game.confront("dickon")
    game.knowledge.witness("hale", game.fact)
    shown = choose(game, shown, "Go to the watch")
    game.tick(50)
    assert "I stole a thimble" in shown + game.alba.read()


def test_the_court_gives_a_minute_to_whoever_has_taken_the_case():
    game, alba, charge = with_a_warrant()
    eyewitness("maud")(game, charge)
    alba.do("take case 1")
    alba.go_to("green")
    game.wait_for(alba, "Now is your turn")
    game.tick(to_ticks(50))
    assert not game.docket.get(1).trials
    assert game.verdict().guilty


def test_a_detective_is_told_why_there_is_no_turn_after_a_confession():
    game = caught()
    game.report()
    game.alba.do("take case 1")
    choose(game, game.confront("dickon"), "Go to the watch")
    game.alba.go_to("green")
    assert "needs no more oaths" in game.wait_for(game.alba, "guilty of theft")


def test_a_search_elsewhere_does_not_send_the_player_back_to_a_crime_that_is_solved():
    game = caught()
    game.confront("dickon")
    assert "nothing out of the ordinary" in game.at("elwy", "investigate")


def test_one_word_of_a_trait_is_enough_to_ask_who_has_it():
    game = Mystery()
    assert "Osk" in game.at("agnes", "ask agnes about limp")


def test_a_question_says_which_crime_it_is_about_if_there_are_several():
    game = Mystery()
    assert "You ask about entry" not in game.at("nan", "question nan")
    other = game.knowledge.drafts.tale(realm.SOMEONE, "attacked", "tom", "", "green", game.world.clock.tick - 50)
    minds.declare(game.world, "tom", game.alba.id, other)
    assert f"You ask about entry {game.entry}: someone stole a thimble" in game.at("nan", "question nan")
