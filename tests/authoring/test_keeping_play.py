"""Content changes never destroy play: through a real server, its files, its restarts and `@reload`."""

import pytest
from structlog.testing import capture_logs

from maid_server import realm
from maid_server.engine import TICKS_PER_HOUR, Role
from maid_server.minds import Relationships
from maid_server.storage import reset_world
from tests.support.server import serving

BASE = """
world: {name: Keep, start_room: green}
rooms:
  - {room_id: green, name: The Green}
items:
  - {item_id: nail, name: a nail, room: green}
npcs:
  - {npc_id: bo, name: Bo, room: green, autonomous: false}
"""
EXTRA = """
rooms:
  - {room_id: vault, name: The Vault, contains: [pear], exits: {out: green}}
items:
  - {item_id: relic, name: a jade relic, room: green, respawn_seconds: never}
  - {item_id: bag, name: a bag, room: green, capacity: 3}
  - {item_id: cake, name: a cake, room: green, food: 1, respawn_seconds: never}
  - {item_id: pear, name: a pear}
npcs:
  - {npc_id: ann, name: Ann, room: green, carries: [pear], goals: [{category: ambition, description: Rise.}]}
relationships:
  - {from: bo, to: ann, friendliness: 10}
knowledge:
  - {npc: ann, subject: ann, predicate: hoards, object: buttons, secret: true}
"""


@pytest.fixture
async def game(tmp_path):
    (tmp_path / "world").mkdir()
    (tmp_path / "world/base.yaml").write_text(BASE)
    (tmp_path / "world/extra.yaml").write_text(EXTRA)
    with capture_logs() as logs:
        async with serving(tmp_path, tmp_path / "world") as game:
            game.extra = tmp_path / "world/extra.yaml"
            game.logs = logs
            game.root = await game.join("Root", Role.ADMIN)
            yield game
    assert [line for line in logs if line["log_level"] == "error"] == []


async def restart(game, extra):
    game.extra.write_text(extra)
    await game.restart()
    game.root = await game.join("Root")


async def reload(game, extra):
    game.extra.write_text(extra)
    reply = await game.root.do("@reload")
    if "would remove" in reply:
        reply += await game.root.do("yes")
    return reply


async def play(game):
    root = game.root
    for line in ("get relic", "get bag", "get nail", "put nail in bag", "get cake", "eat cake", "give 3 coins to ann"):
        await root.do(line)
    await root.do("tell ann that Bo stole the nail")
    await root.do("@set ann title the brave")
    await root.do("@dig down vault")
    game.world.resource(Relationships).set("bo", "ann", friendliness=77)
    knowledge = await root.do("@knowledge ann")
    assert "bo stole nail" in knowledge
    return knowledge


def census(game):
    """Where each thing is, but for the ring and gem that a newcomer is given."""
    things = [item for item in game.world.query(realm.HeldComponent) if "gem" not in item.id]
    return {item.id: item.peek(realm.HeldComponent).holder_id for item in things}


def backups(game, reason):
    return list(game.settings.data_dir.glob(f"backups/{reason}-*.db"))


@pytest.mark.parametrize("changing", [restart, reload])
async def test_all_that_a_missing_file_defined_comes_back_with_it(game, changing):
    await play(game)
    things = census(game)

    await changing(game, "")
    inventory = await game.root.do("inventory")
    assert "relic" not in inventory and "a nail" in inventory
    assert "Ann" not in await game.root.do("look")
    assert len(backups(game, "before-removal")) == 1
    await game.tick(20)
    await restart(game, "")

    await changing(game, EXTRA)
    assert census(game) == things
    knowledge = await game.root.do("@knowledge ann")
    assert "bo stole nail" in knowledge and knowledge.count("- ann hoards") == 1
    assert realm.coins_of(game.world.entities["ann"]) == 3
    assert game.world.resource(Relationships).friendliness("bo", "ann") == 77
    assert "the brave" in await game.root.do("look ann")
    assert "The Vault" in await game.root.do("down")
    assert game.world.aside == {}
    await game.tick(TICKS_PER_HOUR)


async def test_a_start_says_what_it_sets_aside(game):
    await restart(game, "")
    [line] = [line for line in game.logs if "set aside until" in line["event"]]
    assert {"relic", "ann", "vault"} <= set(line["entries"])


async def test_a_reload_says_what_would_go_and_no_changes_nothing(game):
    await game.root.do("get relic")
    game.extra.write_text(EXTRA.replace("item_id: relic", "item_id: idol"))
    question = await game.root.do("@reload")
    assert "1 item: relic" in question and "was: OLD_ID" in question
    assert "Nothing was changed" in await game.root.do("no")
    assert "relic" in await game.root.do("inventory")
    assert "idol" not in game.world.entities


async def test_a_reload_removes_no_more_than_was_agreed(game):
    game.extra.write_text(EXTRA.replace("item_id: relic", "item_id: idol"))
    await game.root.do("@reload")
    game.extra.write_text("")
    assert "more than was agreed" in await game.root.do("yes")
    assert game.world.aside == {}


def renamed(was=True):
    text = EXTRA.replace("to: ann", "to: anna").replace("npc: ann, subject: ann", "npc: anna, subject: anna")
    for field, old, new in [
        ("item", "relic", "idol"),
        ("item", "bag", "sack"),
        ("npc", "ann", "anna"),
        ("room", "vault", "crypt"),
    ]:
        text = text.replace(f"{field}_id: {old},", f"{field}_id: {new}," + f" was: {old}," * was)
    return text


@pytest.mark.parametrize(("changing", "late"), [(restart, False), (reload, False), (restart, True)])
async def test_was_carries_a_rename(game, changing, late):
    await play(game)
    if late:
        await changing(game, renamed(was=False))
    assert "would remove" not in (await changing(game, renamed()) or "")
    for _ in range(2):
        entities = game.world.entities
        assert not {"relic", "bag", "ann", "vault"} & entities.keys()
        assert realm.holder_of(game.world, entities["idol"]).id == "player:root"
        assert entities["idol"].peek(realm.ItemComponent).template == "idol"
        assert realm.holder_of(game.world, entities["nail"]).id == "sack"
        knowledge = await game.root.do("@knowledge anna")
        assert "bo stole nail" in knowledge and knowledge.count("- anna hoards") == 1
        assert game.world.resource(Relationships).friendliness("bo", "anna") == 77
        assert "the brave" in await game.root.do("@examine anna")
        assert realm.exits_of(game.world, "green")["down"].to == "crypt"
        await game.tick(5)
        await restart(game, renamed(was=False))


async def test_an_admin_purges_what_is_set_aside_and_it_then_starts_afresh(game):
    await play(game)
    await restart(game, "")
    assert "ann: Ann (1)" in await game.root.do("@purge")
    await game.root.do("@purge all")
    assert "Purged" in await game.root.do("yes")
    assert len(backups(game, "before-purge")) == 1
    await restart(game, "")
    assert game.world.aside == {}
    await restart(game, EXTRA)
    knowledge = await game.root.do("@knowledge ann")
    assert "stole" not in knowledge and "hoards" in knowledge
    assert "relic" not in await game.root.do("inventory")


async def test_undoing_a_destruction_brings_back_the_mind_but_a_new_npc_of_that_id_is_new(game):
    await play(game)
    await game.root.do("@destroy ann")
    await game.root.do("yes")
    await game.root.do("@undo")
    assert "bo stole nail" in await game.root.do("@knowledge ann")
    assert game.world.resource(Relationships).friendliness("bo", "ann") == 77
    await game.root.do("@create npc cy Cy")
    await game.root.do("give 2 coins to cy")
    await game.root.do("@undo")
    await game.root.do("@create npc cy Cyril")
    assert realm.coins_of(game.world.entities["cy"]) == 0


async def test_undo_works_after_an_entry_has_gone_and_come_back(game):
    await game.root.do("@set bo title the old")
    await game.root.do("@set ann title the brave")
    await restart(game, "")
    reply = await game.root.do("@undo")
    assert "'set title of NPC ann' cannot be undone" in reply and "Undone: set title of NPC bo" in reply
    await restart(game, EXTRA)
    assert "Undone: set title of NPC ann" in await game.root.do("@undo")


async def test_the_world_is_for_admins_who_can_undo_any_builder(game):
    wren = await game.join("Wren", Role.BUILDER)
    assert "Only admins" in await wren.do("@set world pvp true")
    assert not realm.world_spec(game.world).pvp
    assert "pvp" in await game.root.do("@set world pvp true")
    assert "Only admins" in await wren.do("@revert world")
    assert "Only admins" in await wren.do("@undo root")
    await wren.do("@destroy vault")
    await wren.do("yes")
    assert "Undone for Wren: destroy room vault" in await game.root.do("@undo wren")
    assert len(realm.things_in(game.world, game.world.entities["vault"])) == 1


async def test_describe_keeps_the_indent_of_its_first_line(game):
    for line in ("@describe here", "   Grass grows.", "So do weeds.", "."):
        await game.root.do(line)
    assert "   Grass grows." in await game.root.do("look")


@pytest.mark.parametrize("keep_building", [True, False])
async def test_a_reset_keeps_what_was_built_unless_asked(game, keep_building):
    await play(game)
    await game.root.do("@dig up loft The Loft")
    await game.stop()
    reset_world(game.settings.data_dir, keep_building=keep_building)
    await game.start()
    assert ("loft" in game.world.entities) is keep_building
    assert realm.holder_of(game.world, game.world.entities["relic"]).id == "green"
    await game.restart()
    assert ("up" in realm.exits_of(game.world, "green")) is keep_building


async def test_a_reset_makes_room_for_another_world(game):
    await game.root.do("@create npc cy Cy")
    await game.stop()
    reset_world(game.settings.data_dir)
    game.extra.unlink()
    game.extra.with_name("base.yaml").write_text("world: {name: Other}\nrooms: [{room_id: quay, name: The Quay}]")
    await game.start()
    assert "quay" in game.world.entities and "cy" not in game.world.entities
