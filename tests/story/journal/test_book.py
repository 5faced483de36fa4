import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR
from maid_server.story.journal import journal_of
from maid_server.story.journal.pages import PAGE_SIZE, JournalPageComponent
from tests.support.server import serving


@pytest.fixture
def theft(game, alba):
    """Odile saw it, and has told Alba."""
    claim = game.deed("tobin", "stole", "lantern", "square", seen_by=["odile"])
    game.tells("odile", alba.id, claim)
    return claim


def test_an_empty_journal_says_how_to_fill_it(alba):
    assert "ask NAME about news" in alba.do("journal")
    assert "no entries yet" in alba.do("believe 1")


def test_what_matters_is_announced_once_and_listed_with_its_source(game, alba, theft):
    assert "[Journal 1: Tobin stole a tin lantern.]" in alba.read()
    game.tells("odile", alba.id, theft)
    assert "Journal" not in alba.read()
    assert "1  Tobin stole a tin lantern at the Square. (from Odile; seems true)" in alba.do("journal")


def test_an_entry_counts_only_the_views_that_the_player_has_heard(game, alba, theft):
    game.tells("odile", "wren", theft)
    game.tells("odile", "maud", theft)
    game.tells("wren", "tobin", theft)
    assert "1 for (Odile), 0 unsure, 0 against" in alba.do("journal 1")
    game.tells("maud", alba.id, theft)
    game.tells("tobin", alba.id, theft)
    shown = alba.do("journal 1")
    assert "2 for (Odile and Maud Ash), 0 unsure, 1 against (Tobin)" in shown
    assert "Wren" not in shown
    assert "!   1" in alba.do("journal conflicts")


def test_an_entry_names_its_teller_and_not_whoever_began_the_story(game, alba):
    claim = game.rumour("wren", "tobin", "robbed", "odile")
    game.tells("wren", "maud", claim)
    game.tells("maud", alba.id, claim)
    assert "From Maud Ash" in alba.do("journal 1")
    assert "Wren" not in alba.do("journal 1")


def test_rival_stories_are_marked_on_both_entries(game, alba, theft):
    game.tells("maud", alba.id, game.rumour("maud", "wren", "stole", "lantern"))
    assert "It conflicts with 1" in alba.read()
    listed = alba.do("journal")
    assert "!   1" in listed
    assert "conflicts with 2" in listed
    alba.do("believe 1")
    assert "You could 'dispute 1'" in alba.do("believe 2")


def test_a_raid_links_to_the_parts_of_it_that_the_player_knows(game, alba):
    killing = game.deed("wolf#1", "attacked", "wren", "meadow", seen_by=["odile"])
    game.deed("wolf#1", "defeated", "wren", "meadow", seen_by=["odile"])
    raid = next(claim for claim in game.knowledge.claims.about("wolf#1") if claim.predicate == "raided")
    game.tells("odile", alba.id, raid)
    assert "Made of" not in alba.do("journal 1")
    game.tells("odile", alba.id, killing)
    assert "Made of:    2: A grey wolf attacked Wren Ash" in alba.do("journal 1")
    assert "Part of:    1: A grey wolf raided the Long Meadow" in alba.do("journal 2")


def test_comings_and_goings_are_folded_and_take_no_numbers(game, alba):
    for name in ("Bo", "Cy", "Di", "Ed", "Flo"):
        game.join(name, room="inn")
    assert "Trivia:  Flo arrived; Ed arrived; Di arrived; and 2 more" in alba.do("journal")
    assert "Bo arrived at the Inn on the Hill." in alba.do("journal trivia")
    assert "Trivia:  Cy arrived." in alba.do("journal cy")
    assert len(journal_of(game.world, alba.id)) == 0


def test_a_quick_repeat_is_in_the_journal_as_soon_as_it_is_read(game, alba):
    bo = game.join("Bo", room="inn")
    for _ in range(2):
        game.tick(5)
        realm.teleport(game.world, bo.entity, realm.start_room_id(game.world))
        realm.teleport(game.world, bo.entity, "inn")
    arrival, _ = journal_of(game.world, alba.id).trivia()
    assert (arrival.claim.predicate, arrival.claim.tick) == ("arrived", game.world.clock.tick)


def test_a_long_journal_is_paged_and_searched(game, alba, theft):
    for _ in range(40):
        game.deed("wren", "defeated", "wolf#1", "den", seen_by=[alba.id])
    assert "Page 1 of 3. 'journal page 2' has more" in alba.do("journal")
    assert "   1  Tobin stole" in alba.do("journal page 3")
    assert "The last is 3" in alba.do("journal page 4")
    for topic, count in (("lantern", 1), ("the smith", 1), ("stolen", 1), ("wolves", 40), ("killed wren", 40)):
        assert f"': {count} entr" in alba.do(f"journal {topic}")
    assert "'journal wolves page 3' has more" in alba.do("journal wolves page 2")
    for topic in ("me", "tobin wolf", "(.*", "{0}", "page"):
        assert "nothing under" in alba.do(f"journal {topic}")
    assert "no entry 42" in alba.do("journal 42")


def test_an_expired_entry_leaves_the_mind_and_reads_as_before(game, alba, theft):
    alba.do("believe 1")
    before = alba.do("journal 1").splitlines()
    game.skip(3 * TICKS_PER_DAY)
    game.until(lambda: not game.knowledge.mind(alba.id).held())
    assert alba.do("journal 1").splitlines()[:-2] == before[:-2]
    assert "old news" in alba.do("tell maud entry 1")
    assert "You dispute that Tobin stole" in alba.do("dispute 1")
    game.deed("wren", "robbed", "maud", "inn", seen_by=[alba.id])
    assert "[Journal 2:" in alba.read()


def test_a_new_entry_rewrites_one_page_however_long_the_journal(game, alba):
    for _ in range(5 * PAGE_SIZE + 1):
        game.deed("wren", "defeated", "wolf#1", "den", seen_by=[alba.id])
    game.world.changes.record(list(game.world.component_kinds.values()))
    game.join("Bo", room="inn")
    assert not game.world.changes.unsaved[JournalPageComponent]
    game.deed("wren", "robbed", "maud", "inn", seen_by=[alba.id])
    (page,) = game.world.changes.unsaved[JournalPageComponent].values()
    assert len(page.peek(JournalPageComponent).records) == 2


def test_an_entry_that_a_pack_erases_leaves_a_gap(game, alba, theft):
    game.knowledge.erase(alba.id, theft)
    assert "blotted out" in alba.do("journal 1")
    assert "Tobin" not in alba.do("journal")


async def test_a_journal_is_the_same_after_a_restart(tmp_path, parish_file):
    async with serving(tmp_path, parish_file) as game:
        alba = await game.join("Alba")
        for line in ("north", "tell odile that Tobin hit Wren", "tell maud that Wren stole the lantern at the forge"):
            await alba.do(line)
        game.world.clock.tick += TICKS_PER_DAY
        game.world.tick(TICKS_PER_HOUR + 50)
        assert len(game.world.resource(minds.KnowledgeManager).mind("player:alba").held()) == 1
        await alba.do("doubt 2")
        before = [await alba.do(line) for line in ("journal", "journal 1", "journal 2", "journal forge")]
        await game.restart()
        alba = await game.join("Alba")
        await alba.read()
        assert [await alba.do(line) for line in ("journal", "journal 1", "journal 2", "journal forge")] == before
        assert "[Journal 3:" in await alba.do("tell odile that Wren helped me")
