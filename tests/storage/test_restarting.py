"""A clean restart changes nothing."""

import re

from maid_server import autonomy, minds, realm
from maid_server.autonomy.brain import Brains
from maid_server.engine import TICKS_PER_HOUR, Role
from maid_server.realm.setup import RECONNECT_TICKS
from maid_server.story import post
from maid_server.story.secrets.speaking_out import READING_TICKS
from tests.support.game import HAMLET
from tests.support.server import serving


def body(game, name):
    return realm.player_named(game.world, name)


async def test_a_fight_waits_for_its_player_and_then_goes_on(tmp_path):
    async with serving(tmp_path, HAMLET) as game:
        alba = await game.join("Alba")
        await alba.do("north")
        await alba.do("attack maud")
        await game.restart()
        await game.tick(40)
        assert body(game, "Alba").peek(realm.HealthComponent).current == 40
        assert game.world.entities["keeper"].peek(realm.FightingComponent).opponent_id == "player:alba"
        alba = await game.join("Alba")
        assert "middle of a fight" in await alba.do("south")
        await game.tick(24)
        assert game.world.entities["keeper"].peek(realm.HealthComponent).current < 20


async def test_a_player_who_does_not_come_back_leaves(tmp_path):
    async with serving(tmp_path, HAMLET) as game:
        await game.join("Alba")
        await game.restart()
        assert realm.room_id_of(body(game, "Alba")) == "green"
        await game.tick(RECONNECT_TICKS)
        assert realm.room_id_of(body(game, "Alba")) is None


async def test_captives_and_followers_still_come_along(tmp_path):
    async with serving(tmp_path, HAMLET) as game:
        alba, bram = await game.join("Alba"), await game.join("Bram")
        await bram.do("follow alba")
        await alba.do("north")
        realm.subdue(game.world, body(game, "Alba"), game.world.entities["keeper"], 100)
        await game.restart()
        await game.tick(5)
        alba, bram = await game.join("Alba"), await game.join("Bram")
        await alba.do("south")
        keeper = game.world.entities["keeper"]
        assert realm.room_id_of(keeper) == realm.room_id_of(body(game, "Bram")) == "green"
        await game.tick(95)
        assert not keeper.has(realm.SubduedComponent)


async def test_a_door_swings_shut_when_it_would_have(tmp_path):
    async with serving(tmp_path, HAMLET) as game:
        alba = await game.join("Alba")
        for line in ("north", "get key", "unlock down", "south"):
            await alba.do(line)
        game.world.tick(2 * TICKS_PER_HOUR - 5)
        await game.restart()
        hatch = realm.exits_of(game.world, "inn")["down"]
        game.world.tick(4)
        assert hatch.state is realm.Door.CLOSED
        game.world.tick()
        assert hatch.state is realm.Door.LOCKED


def doings(world):
    brains = world.resource(Brains).of.values()
    return {
        brain.entity.id: (brain.action.name, brain.plan, brain.began, brain.due) for brain in brains if brain.action
    }


async def test_villagers_carry_on_with_what_they_were_doing(tmp_path):
    async with serving(tmp_path) as game:
        game.world.tick(3 * TICKS_PER_HOUR)
        while not game.world.having(autonomy.NavigationIntent):
            game.world.tick()
        before = doings(game.world)
        walkers = set(game.world.having(autonomy.NavigationIntent))
        draws = game.world.chance("combat").getstate()
        await game.restart()
        assert len(before) > 20
        assert doings(game.world) == before
        assert set(game.world.having(autonomy.NavigationIntent)) == walkers
        assert game.world.chance("combat").getstate() == draws
        game.world.tick(2 * TICKS_PER_HOUR)
        after = doings(game.world)
        assert not any(after.get(npc_id) == before[npc_id] for npc_id in walkers)


async def test_an_npc_whose_schedule_has_been_changed_decides_afresh(tmp_path):
    world = """
        rooms: [{room_id: yard, name: Yard, exits: {in: shed}}, {room_id: shed, name: Shed, exits: {out: yard}}]
        npcs:
          - {npc_id: ann, name: Ann, room: yard,
             schedule: [{start_hour: 0, end_hour: 24, activity: work, location: yard}]}
    """
    async with serving(tmp_path, world) as game:
        game.world.tick(10)
        file = game.settings.content_dir
        file.write_text(file.read_text().replace("location: yard", "location: shed"))
        await game.restart()
        game.world.tick(30)
        assert realm.room_id_of(game.world.entities["ann"]) == "shed"


async def test_witnesses_still_deny_what_they_would_have_seen(tmp_path):
    world = """
        rooms: [{room_id: square, name: The Square}]
        npcs:
          - {npc_id: nan, name: Nan, room: square, autonomous: false}
          - {npc_id: silas, name: Silas, room: square, autonomous: false}
          - {npc_id: tam, name: Tam, room: square, autonomous: false}
    """
    async with serving(tmp_path, world) as game:
        game.world.tick(4 * TICKS_PER_HOUR)
        await game.restart()
        root = await game.join("Root", Role.ADMIN)
        await root.do("tell nan that Silas killed Tam at the square an hour ago")
        assert re.search(r"silas \w+ tam \(confidence=-", await root.do("@knowledge nan"))


async def test_villagers_go_on_reading_a_notice_and_none_reads_it_twice(tmp_path):
    async with serving(tmp_path, HAMLET) as game:
        alba = await game.join("Alba", Role.BUILDER)
        await alba.do("@create item board")
        await alba.do("@set item:board board true")
        await alba.do("@set item:board room green")
        await alba.do("write Maud robbed me")
        await game.tick(2)
        for reader_id in ("keeper", "smith"):
            await game.restart()
            realm.teleport(game.world, game.world.entities[reader_id], "green")
            await game.tick(2 * READING_TICKS)
        (notice,) = post.posts_at(game.world, game.world.entities["board"])
        assert len(notice.reader_ids) == len(set(notice.reader_ids))
        assert "keeper" in notice.reader_ids
        heard = game.world.resource(minds.KnowledgeManager).mind(notice.reader_ids[0]).about("keeper")
        assert any(origin.id == "player:alba" for belief in heard for origin in belief.origins)
