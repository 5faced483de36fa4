from maid_server import realm
from maid_server.story.reading import Intent, Manner, Reader


def test_a_line_is_read_afresh_once_a_word_of_it_has_become_a_name(game):
    asker = game.visitor().entity
    reader = game.world.resource(Reader)
    for _ in range(2):
        assert reader.read(asker, game["hilda"], "who is nuws?", Manner.TALK).about is None
    named = realm.create_player(game.world, "Nuws")
    assert reader.read(asker, game["hilda"], "who is nuws?", Manner.TALK).about.first() == named.id


def test_a_change_to_one_reading_does_not_reach_the_next(game):
    asker = game.visitor().entity
    reader = game.world.resource(Reader)
    for _ in range(3):
        act = reader.read(asker, game["hilda"], "any news?", Manner.TALK)
        assert act.intent is Intent.NEWS
        act.intent = Intent.UNREAD
