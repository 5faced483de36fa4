"""The rumour game as players meet it: real connections, and nothing done for them but the passing of time."""

from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story import gems
from maid_server.story.standing import Ranks, Side
from tests.support.dale import DALE, subdue
from tests.support.server import serving


async def with_a_gem(server, name="Alba"):
    """A player beside the mentor, with a linked gem in a ring."""
    client = await server.join(name)
    await client.do("hint off")
    await walk(server, client, name, realm.room_id_of(gems.mentor_in(server.world)))
    await server.tick(4)
    assert "You press" in await client.do("set gem in ring")
    return client


async def walk(server, client, name, room_id):
    start = realm.room_id_of(realm.player_named(server.world, name))
    for direction in server.world.resource(realm.Paths).route(start, room_id):
        await client.do(direction)


async def with_hob_as_host(server):
    alba = await with_a_gem(server)
    await walk(server, alba, "Alba", "farm")
    await subdue(server, alba, "hob")
    for line in ("give ring to hob", "link ring", "erase hob forced", "release hob"):
        await alba.do(line)
    server.world.clock.tick += 8 * TICKS_PER_HOUR
    return alba


def cost_in(text):
    return int(text.split("It costs ")[1].split()[0])


async def test_the_farmer_is_captured_ringed_linked_made_to_misremember_and_put_to_work(tmp_path):
    async with serving(tmp_path, None) as server:
        world = server.world
        farmer = world.entities["farmer"]
        world.entities["captain"].remove(autonomy.NeedsComponent)  # or she may meet the ogre before it raids
        mother, miller, smith = (realm.name_of(world.entities[each]) for each in ("farmer_mother", "miller", "smith"))
        alba = await with_a_gem(server)
        await walk(server, alba, "Alba", realm.room_id_of(farmer))
        while len(list(filter(minds.KnowledgeManager.has_mind, world.resource(realm.Places).bodies_in("pasture")))) > 2:
            await server.tick(10)
        await subdue(server, alba, "tam")
        assert "You give a plain ring to Tam" in await alba.do("give ring to tam")
        assert "The mind of Tam Thacker lies open to you." in await alba.do("link gem")
        assert "You forced a gem on Tam Thacker" in await alba.do("scry tam")

        assert "It takes." in await alba.do(f"alter tam forced to {mother} gave the ring to Tam")
        assert "You let Tam Thacker go." in await alba.do("release tam")
        mind = await alba.do("scry tam")
        assert f"{mother} gave a plain ring to Tam Thacker" in mind
        assert "forced" not in mind
        assert "overpowered" not in mind
        assert not minds.opinion(world, "farmer", "player:alba").refuses
        assert mother in await alba.do("ask tam about ring")

        await walk(server, alba, "Alba", "square")
        world.tick(2 * TICKS_PER_HOUR)
        assert "The ogre raided" in await alba.do("scry tam about ogre")

        assert "It takes." in await alba.do(f"plant tam utterly that {miller} cheated {smith}")
        assert "urge to tell everyone" in await alba.do("compel tam")
        (rumour,) = world.resource(minds.KnowledgeManager).claims.alike("miller", "cheated", "smith")
        world.tick(5 * TICKS_PER_HOUR)
        assert "The urge to talk leaves Tam Thacker" in await alba.read()
        knowledge = world.resource(minds.KnowledgeManager)
        beliefs = [knowledge.belief(each, rumour) for each in knowledge.claims.holders(rumour)]
        assert rumour.believers >= 10
        assert any(belief.origin == "farmer" != belief.teller for belief in beliefs)


async def test_a_rejected_idea_makes_the_next_attempt_dearer_and_weaker(tmp_path):
    async with serving(tmp_path, DALE) as server:
        alba = await with_hob_as_host(server)
        server.world.resource(minds.KnowledgeObservationSystem).observe("sentry", "stole", "lantern", "farm")
        before = await alba.do("predict plant hob that Maud cheated Bram")
        assert "It would take." in before

        assert "It does not take." in await alba.do("plant hob that Maud stole the lantern")
        assert "a rejected idea" in await alba.do("scry hob")
        after = await alba.do("predict plant hob that Maud cheated Bram")
        assert cost_in(after) > cost_in(before)
        assert "Hob would be 38% sure" in after


async def test_an_erased_memory_returns_through_gossip(tmp_path):
    async with serving(tmp_path, DALE) as server:
        alba = await with_hob_as_host(server)
        world = server.world
        realm.teleport(world, world.entities["mother"], "farm")
        await alba.do("kill lamb")
        while not world.entities["lamb"].has(realm.DeadComponent):
            await server.tick(8)
        realm.teleport(world, world.entities["mother"], "cottage")
        assert "Hob forgets that you killed a lamb" in await alba.do("erase hob that I killed the lamb")
        await server.tick(100)
        assert "You killed" not in await alba.do("scry hob")

        realm.teleport(world, world.entities["mother"], "farm")
        await server.tick(200)
        (line,) = [each for each in (await alba.do("scry hob")).splitlines() if "You killed a lamb" in each]
        assert "from Gudrun" in line


async def test_a_gem_s_work_survives_a_restart(tmp_path):
    async with serving(tmp_path, DALE) as server:
        alba = await with_hob_as_host(server)
        for line in ("plant hob that I rescued Hob", "sustain hob rescued"):
            await alba.do(line)
        before = [await alba.do(line) for line in ("scry hob rescued", "gems")]
        await server.restart()
        alba = await server.join("Alba")
        assert [await alba.do(line) for line in ("scry hob rescued", "gems")] == before


async def test_a_band_of_newcomers_repeating_boasts_cannot_reach_the_top_rank(tmp_path):
    crowd = DALE.read_text().replace("count: 12", "count: 40")
    async with serving(tmp_path, crowd) as server:
        world, notoriety = server.world, server.world.resource(minds.Notoriety)
        band = [await server.join(name) for name in ("Alba", "Bo", "Cy")]
        boasts = [
            f"Alba {deed} {whom}" for deed in ("rescued", "helped") for whom in ("Hob", "Gudrun", "Bram", "Ysolde")
        ]

        async def boast(client, story, hearers=40):
            for number in range(1, hearers + 1):
                client.send(f"tell {number}.drinker that {story}")
            await client.read()

        for client in band:
            await client.do("north")
        await boast(band[0], boasts[0], 5)
        once = notoriety.of("player:alba").fame
        for client in band * 2:
            await boast(client, boasts[0], 5)
        assert notoriety.of("player:alba").fame == once > 0

        for story in [*boasts, "Alba killed the wolf"]:
            await boast(band[1], story)
        await server.tick(10)
        ranks = world.resource(Ranks)
        assert notoriety.of("player:alba").fame < ranks.ladder(Side.FAME)[2].points
        assert ranks.held(world.entities["player:alba"], Side.FAME)[-1].title == "Noticed"
        assert "1 deed with a witness (you have 0)" in await band[0].do("notoriety")
