"""The page, against a real server. Time stands still unless a test moves it."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from maid_server import minds, realm
from maid_server.engine import Role
from maid_server.engine.text import Tone, paint
from maid_server.minds.spreading.trace import Trace
from maid_server.story.journal import journal_of
from maid_server.view import Audience
from tests.support.server import PASSWORD, serving

pytestmark = pytest.mark.slow

LANE = Path(__file__).with_name("lane.yaml")


@pytest.fixture
async def game(tmp_path):
    async with serving(tmp_path, LANE) as game:
        yield game


@pytest.fixture
def lie(game):
    """Dot has made up that Bo robbed Zed, and has told Ann."""
    knowledge = game.world.resource(minds.KnowledgeManager)
    claim = knowledge.claim("bo", "robbed", "zed")
    knowledge.witness("dot", claim)
    minds.tell(game.world, "dot", "ann", claim)
    return claim


async def log_in(page, name, button, password=PASSWORD):
    await page.get_by_label("Name", exact=True).fill(name)
    await page.get_by_label("Password", exact=True).fill(password)
    await page.get_by_role("button", name=button).click()


async def choose(page, thing, *items):
    await page.locator("#scene").get_by_role("button", name=thing).click()
    for item in items:
        await page.get_by_role("dialog").get_by_role("button", name=item).click()


async def test_a_newcomer_plays_by_clicks_and_reads_the_case_board(game, lie, page):
    story = page.get_by_role("log")
    await page.goto(f"http://127.0.0.1:{game.web_port}/")
    await expect(page.get_by_role("heading", name="Gossip Lane")).to_be_visible()
    await log_in(page, "Alba", "Log in")
    await expect(page.get_by_role("alert")).to_contain_text("Nobody has that name")
    await log_in(page, "Alba", "New character")
    await expect(story).to_contain_text("Welcome to Gossip Lane, Alba")
    alba = realm.player_named(game.world, "Alba")

    await choose(page, "A tin lantern", "Take")
    await expect(page.get_by_role("group", name="Yours")).to_contain_text("A tin lantern")
    await story.get_by_role("button", name="ask somebody about news").click()
    await expect(story).to_contain_text("Bo robbed Zed")
    await choose(page, "Ann", "Ask about", "A person", "Zed")
    await expect(story).to_contain_text("ask ann about Zed")
    await choose(page, "east")
    await choose(page, "Bo", "More", "Confront with", "Bo robbed Zed")
    await expect(story).to_contain_text("You confront Bo")
    await expect(page.locator("#scene")).to_contain_text("Cy <img src=x>")
    await expect(page.locator("#game img")).to_have_count(0)

    await story.get_by_role("button", name="Journal 1").first.click()
    entry = journal_of(game.world, alba.id).entry(1)
    assert entry.consensus == (1, 0, 1)
    await expect(page.locator(".side.accepted li")).to_have_text(["Annon the word of Dot"])
    await expect(page.locator(".side.rejected li")).to_have_text(["Bothe accused"])
    await page.locator("#case").get_by_role("button", name="Doubt").click()
    await expect(page.locator(".pinned")).to_contain_text("you doubt it")

    await page.get_by_role("button", name="Story", exact=True).click()
    await choose(page, "east")
    await expect(page.locator("#trail .room")).to_have_count(3)
    await page.locator("#trail").get_by_label("Show the whole map").click()
    await page.locator("#trail [data-room='The Inn']").click()
    await expect(page.locator("#trail .room.chosen")).to_have_attribute("data-room", "The Inn")
    assert realm.room_id_of(alba) == "inn"
    await expect(page.get_by_role("button", name="Living map")).to_be_hidden()


async def test_a_phone_plays_by_keys_and_touch_and_comes_back_without_the_password(game, page):
    story, line = page.get_by_role("log"), page.get_by_label("Command", exact=True)
    await page.set_viewport_size({"width": 390, "height": 844})
    await page.goto(f"http://127.0.0.1:{game.web_port}/")
    await log_in(page, "Alba", "New character")
    await expect(page.locator("#scene")).to_contain_text("A tin lantern")
    await line.fill("get lan")
    await line.press("Tab")
    await expect(line).to_have_value("get lantern ")
    await line.press("Enter")
    await line.press("ArrowUp")
    await expect(line).to_have_value("get lantern ")
    assert await page.locator("html").evaluate("root => root.scrollWidth") == 390

    troll = await game.join("Troll")
    await troll.do("say <b>Type</b> 'drop lantern' or Journal 1")
    said = story.locator("p", has_text="<b>Type</b>")
    await expect(said).to_have_count(1)
    await expect(said.get_by_role("button", name=re.compile("drop|Journal"))).to_have_count(0)

    await page.locator("#scene").get_by_role("button", name="east").tap()
    await page.get_by_role("button", name="Map & errands").tap()
    await expect(page.locator("#trail .room.chosen")).to_have_attribute("data-room", "The Lane")
    await page.locator("#trail [data-room='The Inn']").tap()
    await expect(page.locator("#scene").get_by_role("button", name="Ann")).to_be_visible()
    await page.get_by_role("button", name="Map & errands").tap()
    await expect(page.locator("#trail .room.chosen")).to_have_attribute("data-room", "The Inn")

    await page.reload()
    await expect(page.get_by_role("group", name="Yours")).to_contain_text("A tin lantern")
    await expect(said).to_have_count(1)
    await expect(said.get_by_role("button", name=re.compile("drop|Journal"))).to_have_count(0)
    kept = await page.locator("html").evaluate("() => JSON.stringify([sessionStorage, localStorage])")
    assert PASSWORD not in kept

    game.world.resource(Audience).outlook_notes.append(lambda player: ["Bo is waiting. Type 'errands'."])
    await page.get_by_role("button", name="Log out").tap()
    await expect(page.get_by_role("button", name="Log in")).to_be_visible()
    await expect(page.get_by_role("region", name="When you come back").get_by_role("listitem").last).to_have_text(
        "Bo is waiting."
    )
    await expect(page.locator("#door-notice")).to_be_empty()
    await page.reload()
    await expect(page.get_by_role("button", name="Log in")).to_be_visible()


async def test_the_story_folds_a_walk_and_counts_repeats(game, page):
    story = page.get_by_role("log")
    await page.goto(f"http://127.0.0.1:{game.web_port}/")
    await log_in(page, "Alba", "New character")
    await expect(page.locator("#character")).to_contain_text("Nobody is talking about you yet")
    await choose(page, "east")
    await choose(page, "Bo", "Look")
    await expect(story.locator("details")).to_have_count(0)

    audience = game.world.resource(Audience)
    alba = realm.player_named(game.world, "Alba")
    walk = [f"{paint(name, Tone.TITLE)}\nIt is {name}.\nExits: east" for name in ("The Ford", "The Mill")]
    traffic = ["Ann leaves east.", "Bo arrives from the west.", "A wolf arrives from the east."]
    audience.tell(alba.id, "\n".join([*walk, *traffic, *["A bell rings."] * 3]))
    game.world.tick()
    await expect(story.locator("[data-times='3']")).to_have_text("A bell rings.")
    await expect(story.locator(".traffic").filter(has_text="Ann")).to_have_text(" ".join(traffic[:2]))
    await expect(story.get_by_text("It is The Mill.")).to_be_visible()
    await expect(story.get_by_text("It is The Ford.")).to_be_hidden()
    await story.locator("summary", has_text="The Ford").click()
    await expect(story.get_by_text("It is The Ford.")).to_be_visible()


async def test_the_story_links_wares_and_doors_and_waits_at_what_was_missed(game, page):
    story = page.get_by_role("log")
    await page.goto(f"http://127.0.0.1:{game.web_port}/")
    await log_in(page, "Alba", "New character")
    await expect(page.locator("#scene")).to_contain_text("Ann")
    lines = [
        "While you were away:",
        *(f"- News {number}." for number in range(60)),
        paint("Ann sells:", Tone.TITLE),
        "  a bun: 2 coins (3 left)",
        paint("west, up (hatch, closed)", Tone.EXIT),
    ]
    game.world.resource(Audience).tell(realm.player_named(game.world, "Alba").id, "\n".join(lines))
    game.world.tick()
    await expect(page.get_by_role("button", name="More below")).to_be_visible()
    await expect(story.get_by_text("News 0.")).to_be_in_viewport()
    await expect(story.get_by_role("button", name="up (hatch, closed)")).to_have_count(1)
    await story.get_by_role("button", name="a bun").click()
    await expect(story.get_by_text("buy a bun")).to_be_in_viewport()


async def test_a_link_walks_to_whoever_or_whatever_it_needs(game, page):
    story = page.get_by_role("log")
    await page.goto(f"http://127.0.0.1:{game.web_port}/")
    await log_in(page, "Alba", "New character")
    await expect(page.locator("#scene")).to_contain_text("Ann")
    alba = realm.player_named(game.world, "Alba")
    realm.sleep(game.world, game.world.entities["bo"])
    advice = "You must 'wake Bo'. Then 'go to the Inn' and 'look lantern'."
    game.world.resource(Audience).tell(alba.id, paint(advice, Tone.GOOD))
    game.world.tick()
    await story.get_by_role("button", name="wake Bo").click()
    await expect(story).to_contain_text("You shake Bo")
    await story.get_by_role("button", name="go to the Inn and look lantern").click()
    await expect(page.locator("#scene")).to_contain_text("A tin lantern")
    await expect(story).not_to_contain_text("You see no")


async def test_a_question_in_an_empty_room_finds_somebody_and_giving_up_asks_first(game, lie, page):
    story, menu = page.get_by_role("log"), page.get_by_role("dialog")
    await page.goto(f"http://127.0.0.1:{game.web_port}/")
    await log_in(page, "Alba", "New character")
    await choose(page, "Ann", "Ask for news")
    await expect(story).to_contain_text("Bo robbed Zed")
    realm.teleport(game.world, game.world.entities["ann"], "lane")
    alba = realm.player_named(game.world, "Alba")
    game.world.resource(Audience).tell(alba.id, paint("Now 'ask NAME about work', or 'abandon it'.", Tone.GOOD))
    game.world.tick()
    await expect(page.get_by_role("group", name="People")).to_have_count(0)
    await story.get_by_role("button", name="ask somebody about work").click()
    await menu.get_by_role("button", name="Bo").click()
    await expect(story).to_contain_text("Bo says to you")

    await story.get_by_role("button", name="abandon it").click()
    await expect(story.locator(".typed", has_text="abandon")).to_have_count(0)
    await menu.get_by_role("button", name="Give it up").click()
    await expect(story).to_contain_text("You have no errand")


async def test_a_phone_shows_a_long_answer_from_its_start(game, page):
    story = page.get_by_role("log")
    await page.set_viewport_size({"width": 390, "height": 700})
    await page.goto(f"http://127.0.0.1:{game.web_port}/")
    await log_in(page, "Alba", "New character")
    await choose(page, "Help")
    await expect(story.get_by_text("How to play")).to_be_in_viewport()
    await story.get_by_role("button", name="commands").click()
    await expect(page.get_by_role("button", name="More below")).to_be_visible()
    await expect(story.get_by_text("To begin with")).to_be_in_viewport()

    await choose(page, "east")
    await expect(story.get_by_role("heading", name="The Lane")).to_be_in_viewport()


async def test_a_lost_link_is_made_again(game, page):
    links = []

    def relay(socket):
        socket.connect_to_server()
        links.append(socket)

    await page.route_web_socket("**/ws", relay)
    await page.goto(f"http://127.0.0.1:{game.web_port}/")
    await log_in(page, "Alba", "New character")
    await expect(page.locator("#scene")).to_contain_text("Ann")
    await links[0].close()
    await expect(page.get_by_role("log")).to_contain_text("Welcome back")
    await choose(page, "east")
    await expect(page.locator("#scene")).to_contain_text("Bo")
    assert len(links) == 2


async def test_the_living_map_agrees_with_the_engine_as_a_story_spreads(game, lie, page):
    async def check_counts():
        trace = Trace(game.world, lie)
        list(trace.gather())
        for stance, holders in trace.stances.items():
            await expect(page.locator(f"[data-stance={stance}]")).to_have_text(str(len(holders)))
            await expect(page.locator(f"#atlas .mark.{stance}")).to_have_count(len(holders))

    game.world.tick()
    await game.server.storage.accounts.create("Mason", PASSWORD, Role.BUILDER)
    await page.goto(f"http://127.0.0.1:{game.web_port}/")
    await log_in(page, "Mason", "Log in")
    await page.get_by_role("button", name="Living map").click()
    await page.get_by_role("button", name="Bo robbed Zed").click()
    await expect(page.locator("#living-story .stamp")).to_have_text("false")
    await check_counts()

    minds.tell(game.world, "dot", "zed", lie)
    minds.tell(game.world, "dot", "cy", lie)
    await expect(page.locator("#tellings")).to_contain_text("Dot tells Cy <img src=x>")
    await expect(page.locator("[data-stance=rejected]")).to_have_text("1")
    await check_counts()

    await page.get_by_role("button", name="who began it").click()
    await expect(page.get_by_role("log")).to_contain_text("Dot")
    await expect(page.get_by_role("log")).to_be_visible()

    await page.locator("#atlas [data-person=zed]").click()
    villager = page.locator("#villager")
    await expect(villager.get_by_role("meter")).to_have_count(4)
    await expect(villager).to_contain_text("Zed is in The Vault")
    await expect(villager).to_contain_text("Bo robbed Zed")


async def test_the_entries_under_a_case_open_the_board(game, page):
    await page.goto(f"http://127.0.0.1:{game.web_port}/")
    await log_in(page, "Alba", "New character")
    await expect(page.get_by_role("log")).to_contain_text("Welcome")
    alba = realm.player_named(game.world, "Alba")
    game.world.resource(Audience).tell(alba.id, "In your journal:\n    1  Someone robbed Zed.")
    await page.get_by_role("log").get_by_role("button", name="Entry 1").click()
    await expect(page.get_by_role("region", name="Case board")).to_be_visible()
