from maid_server import realm
from maid_server.engine import Role
from maid_server.minds import KnowledgeManager
from tests.support.server import serving

ROOMS = "rooms:\n  - {room_id: green, name: The Green}\n"
PEOPLE = "npcs:\n  - {npc_id: ann, name: Ann, room: green, autonomous: false}\n"


async def test_a_reload_with_one_bad_file_changes_nothing_and_a_good_one_wipes_nothing(tmp_path):
    (folder := tmp_path / "world").mkdir()
    (folder / "rooms.yaml").write_text(ROOMS)
    (folder / "people.yaml").write_text(PEOPLE)
    async with serving(tmp_path, folder) as game:
        root, cy = await game.join("Root", Role.ADMIN), await game.join("Cy")
        await root.do("@secret ann ann hoards buttons")
        (folder / "rooms.yaml").write_text(ROOMS.replace("Green", "Common"))
        (folder / "people.yaml").write_text(PEOPLE + "  - {npc_id: bo, name: Bo, room: gren}\n")

        refusal = await root.do("@reload")
        assert f"{folder}/people.yaml:3: room: there is no room 'gren'. Did you mean 'green'?" in refusal
        assert "Nothing was changed" in refusal
        assert "The Green" in await cy.do("look")

        (folder / "people.yaml").write_text(PEOPLE + "  - {npc_id: bo, name: Bo, room: green}\n")
        report = await root.do("@reload")
        assert "Changed 1 room: green." in report and "Added 1 NPC: bo." in report
        assert "The Common" in await cy.do("look")
        await game.restart()
        assert realm.room_id_of(game.world.entities["bo"]) == "green"
        assert any(belief.secret for belief in game.world.resource(KnowledgeManager).mind("ann").held())
