from pathlib import Path

import pytest

from maid_server import realm
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story import gems
from maid_server.story.gems.lessons import LESSONS, PupilComponent
from tests.support.dale import DALE, subdue
from tests.support.game import Game
from tests.support.server import serving


def then(game, player, line, ticks=8):
    text = player.do(line)
    game.tick(ticks)
    return f"{text}\n{player.read()}"


async def test_following_the_hints_leads_from_a_first_rumour_to_a_working_gem(tmp_path):
    async with serving(tmp_path, DALE) as server:
        alba = await server.join("Alba")

        async def after(*lines):
            text = [await alba.do(line) for line in lines]
            await server.tick(8)
            return "\n".join([*text, await alba.read()])

        assert "You will find Ysolde at the Workshop (west): 'ask ysolde about news'." in alba.welcome
        assert "Type 'journal'" in await after("west", "ask Ysolde about news")
        assert "'tell NAME about 1'" in await after("journal")
        assert "Ysolde has something" in await after("east", "east", "tell Hob about 1")
        assert "'set gem in ring'" in await after("west", "west")
        assert "'subdue NAME'" in await after("put gem in ring", "link gem", "east", "east")
        await subdue(server, alba, "Hob")
        assert "'scry hob'" in await after("give ring to Hob")
        assert "'alter hob forced to NAME gave the ring to you'" in await after("scry Hob")
        assert "'predict plant hob that" in await after(
            "alter Hob forced to Gudrun gave the ring to you", "release Hob"
        )
        assert "'compel hob'" in await after("plant Hob that I rescued you")
        assert "That is the whole art." in await after("compel Hob")
        assert (await alba.do("hint")).startswith("There are no more hints.")


@pytest.mark.parametrize("hour", [2, 14])
def test_a_newcomer_to_the_default_world_has_a_gem_within_a_few_commands_at_any_hour(hour):
    game = Game(None)
    game.world.clock.epoch = (hour - 1) * TICKS_PER_HOUR
    game.tick(TICKS_PER_HOUR)
    alba = game.join("Alba")
    for line in ("southwest", "ask Ysolde about news", "journal", "tell Ysolde that I helped Ysolde"):
        then(game, alba, line)
    assert len(gems.gems_of(game.world, alba.entity)) == 1


def test_a_world_with_no_mentor_still_yields_a_first_gem():
    game = Game()
    alba = game.join("Alba", room="inn")
    assert "Find someone who is awake" in alba.read()
    assert "pass something on" in then(game, alba, "ask Maud about news")
    assert "into your pocket: a smoky gem and a plain ring" in then(game, alba, "tell Maud that I helped Garrick", 30)


def test_the_mentor_gives_nothing_to_one_who_has_started_no_rumour_unless_they_opt_out(game):
    alba = game.join("Alba", room="shop")
    assert "presses" not in then(game, alba, "look")
    assert "presses a smoky gem and a plain ring" in then(game, alba, "hint off")
    assert "presses" not in then(game, alba, "drop gem")


def test_a_pupil_in_a_hood_is_warned_of_what_the_host_remembers_and_told_when_a_host_is_lacking():
    game = Game(Path("content"))
    alba = game.join("Alba", room="hayloft")
    alba.entity.get(PupilComponent).done = list(LESSONS[: LESSONS.index("link")])
    gems.cut_gem(game.world, alba.entity, None)
    for line in ("get hood", "wear hood", "set gem in ring", "link gem"):
        alba.do(line)
    alba.go_to(realm.room_id_of(game["beggar"]))
    realm.subdue(game.world, alba.entity, game["beggar"], 100)
    then(game, alba, "give ring to nan")
    assert "remembers a wrong of yours" in then(game, alba, "scry nan")
    alba.do("unlink 1")
    assert "The gem needs a host" in alba.do("hint")
