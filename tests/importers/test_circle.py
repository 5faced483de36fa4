from random import Random

import pytest
from typer.testing import CliRunner

from maid_server import minds, realm
from maid_server.cli import build_app
from maid_server.engine import TICKS_PER_DAY, MaidError
from maid_server.importers.circle import convert
from tests.support.game import Game
from tests.support.paths import shared

# A world in the narrow layout of CircleMUD 3.0; the shared sample has tbaMUD's wide one.
FILES = {
    "wld/1.wld": """#100
The @RQuay@n~
   Gulls wheel over
the water.
   A second paragraph.
~
1 0 1
D0
A shed.
~
hatch trap~
1 102 101
D1
~
~
0 -1 9999
D7
~
~
0 -1 102
E
sign board~
+-----+
| #1  |
+-----+
~
S
T 5
#101
The Shed~
Nets.
~
1 de 0
D2
~
hatch~
1 102 100
S
#102
The Point~
Wind.
~
1 0 2
D9
~
~
0 -1 100
S
$~
""",
    "mob/1.mob": """#100
fishwife wife~
A fishwife~
A fishwife is here.
~
She smells of her trade.
~
bd 0 0 S
5 20 9 0d0+10 1d2+0
10 100
8 8 2
#101
dog~
a dog~
A dog is here.
~
~
8 0 0 E
1 20 9 0d0+10 1d2+0
0 100
8 8 1
Str: 18
E
$
""",
    "obj/1.obj": """#100
herring~
a herring~
A herring lies here.~
~
19 0 1
6 0 0 0
1 4 0
#101
crate~
a crate~
A crate is here.~
~
15 0 0
100 0 -1 0
10 5 0
E
crate~
Slatted pine.
~
A
1 2
#102
key~
a key~
A key.~
~
18 0 a
0 0 0 0
1 1 0
$
""",
    "zon/1.zon": """#1 * the only zone
The Harbour~ * its name
199 10 2 * top, lifespan, mode
* Mobiles
M 0 100 1 100 the fishwife
G 1 102 9
M 0 101 2 102
M 0 101 2 102
M 0 101 2 102
G 1 100 9
O 0 101 1 100
P 1 100 9 101
D 0 100 0 2
D 0 101 2 2
S
$
""",
    "shp/1.shp": "#1~\n100\n-1\n-1\n-1\n-1\n1.5\n0.5\n19\n0\n0\n0\n0\n"
    + "%s Words.~\n" * 7
    + "0\n0\n100\n0\n100\n0\n28\n0\n0\n$~\n",
    "credits": "Made by the harbour's builders.",
}


def write(folder, files=FILES, newline="\n"):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, newline=newline)
    return folder


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_small_world_comes_across_as_its_resets_would_have_it(tmp_path, newline):
    conversion = convert(write(tmp_path / "in", newline=newline), tmp_path / "out")
    assert conversion.made == {"room": 3, "NPC": 3, "kind of item": 3, "shop": 1, "script": 0}
    assert conversion.left_out == {
        "scripts that are attached and that no file holds": 1,
        "magical effects of objects": 1,
        "resets beyond their own limit": 1,
        "resets that hang on one that was left out": 1,
        "exits to rooms not in this world": 1,
    }
    game = Game(tmp_path / "out")
    alba = game.join("Alba")
    assert alba.do("look").startswith("The Quay\nGulls wheel over the water.\nA second paragraph.\nA fishwife is here")
    assert alba.do("look sign") == "+-----+\n| #1  |\n+-----+"
    assert "Slatted pine." in alba.do("look crate")
    assert alba.do("get herring from crate") == "You take a herring from the crate."
    assert alba.do("north") == "The hatch is locked."
    assert "a herring: 6 coins (5 left)" in alba.do("list")
    alba.do("buy key")
    assert alba.do("unlock hatch") == "You unlock the hatch."
    assert "2 dogs" in alba.do("northeast")
    assert "harbour's builders" in alba.do("credits")
    assert realm.kind_of(game["mob_101#1"]) is realm.Kind.ANIMAL


def test_a_world_with_no_room_that_can_be_read_is_refused_and_nothing_is_written(tmp_path):
    with pytest.raises(MaidError, match=r"1\.wld:5: 'five' should be a whole number"):
        convert(write(tmp_path / "in", {"wld/1.wld": "#1\nA~\nB\n~\n1 0 five\nS\n$\n"}), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_the_wrong_folder_is_explained(tmp_path):
    with pytest.raises(MaidError, match="lib/world"):
        convert(tmp_path, tmp_path / "out")


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_world_is_refused_clearly_or_else_loads(tmp_path, seed):
    chance, loaded = Random(seed), 0
    junk = ["", "~", "-1", "S", "E", "D3", "#100", "0 0 0", "nan", "9" * 30, "1 -7 100", "P 0 101 9 101", "é\0{"]
    for round_ in range(12):
        name = chance.choice(list(FILES))
        lines = FILES[name].split("\n")
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(lines))
            lines[at : at + chance.randint(0, 1)] = [chance.choice(junk)]
        try:
            convert(write(tmp_path / f"in{round_}", {**FILES, name: "\n".join(lines)}), tmp_path / f"out{round_}")
        except MaidError as error:
            assert f"in{round_}" in str(error)
        else:
            loaded += bool(Game(tmp_path / f"out{round_}").world.entities)
    assert loaded


def test_midgaard_comes_to_life_and_a_deed_at_the_temple_is_heard_of_in_another_street(tmp_path):

    world = tmp_path / "midgaard"
    assert (
        "188 rooms" in CliRunner().invoke(build_app(), ["import", "circle", str(shared("circle")), str(world)]).output
    )
    assert CliRunner().invoke(build_app(), ["check", str(world)]).exit_code == 0
    game = Game(world)
    alba, places = game.join("Alba", room="room_3005"), game.world.resource(realm.Places)
    posts = {npc: realm.room_id_of(npc) for npc in game.world.query(realm.ShopComponent)}
    tellings = game.record(minds.GossipSpreadEvent)

    def passer_by():
        return next((body for body in places.bodies_in("room_3005") if realm.kind_of(body) == "villager"), None)

    alba.do(f"steal from {game.until(passer_by, TICKS_PER_DAY).id}")
    alba.do(f"attack {passer_by().id}")
    game.until(lambda: [each for each in tellings if each.subject == alba.id and each.room_id != "room_3005"], 20_000)
    assert all(realm.room_id_of(npc) == room for npc, room in posts.items())
    assert all(realm.kind_of(game[each.sender_npc_id]) != "animal" for each in tellings)
    assert "DikuMUD" in realm.world_spec(game.world).greeting
