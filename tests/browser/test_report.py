from playwright.async_api import expect

from maid_server.simulation import simulate

SCRIPT = "</script><script>document.title='broken'</script>"
WORLD = f"""
rooms:
  - {{room_id: inn, name: "Inn {SCRIPT}", tags: [food], exits: {{east: yard}}}}
  - {{room_id: yard, name: Yard, exits: {{west: inn}}}}
  - {{room_id: pit, name: Pit}}
npcs:
  - {{npc_id: ann, name: "Ann {SCRIPT}", room: inn, gossip_tendency: 1, autonomous: false}}
  - {{npc_id: bo, name: Bo, room: inn, autonomous: false}}
  - npc_id: cy
    name: Cy
    room: pit
    schedule: [{{start_hour: 0, end_hour: 24, activity: work, location: yard}}]
knowledge:
  - {{npc: ann, subject: wolves, predicate: spotted_near, object: yard}}
"""


async def test_the_report_draws_itself_offline_and_keeps_names_as_text(tmp_path, page):
    (tmp_path / "world.yaml").write_text(WORLD)
    simulate(tmp_path / "world.yaml", 3600, report=tmp_path / "report.html")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto((tmp_path / "report.html").as_uri())

    await expect(page.locator("#headline")).to_contain_text("Wolves were spotted near Yard")
    await expect(page.locator("#tree > ul > li > p")).to_contain_text(f"Ann {SCRIPT}")
    await expect(page.locator("#tree li li")).to_contain_text("Bo")
    await expect(page.locator("[data-stance=accepted]")).to_have_text("2")
    await expect(page.locator("#map .mark.accepted")).to_have_count(2)
    await page.get_by_label("Time", exact=True).press("Home")
    await expect(page.locator("[data-stance=accepted]")).to_have_text("1")
    await expect(page.locator("#map .mark.accepted")).to_have_count(1)

    await page.locator("[data-trouble=stuck]").get_by_role("button", name="Cy").click()
    await expect(page.get_by_label("Villager")).to_have_value("cy")
    await expect(page.locator("#life")).to_contain_text("at worst")
    await page.set_viewport_size({"width": 390, "height": 844})
    assert await page.locator("html").evaluate("root => root.scrollWidth") == 390
    assert await page.title() == "Is MAID alive?"
    assert {url.partition(":")[0] for url in fetched} <= {"file", "data"}
