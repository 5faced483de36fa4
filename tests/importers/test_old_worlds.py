"""Sources as they are really found: in old encodings, with colour, odd records and folders missing."""

import pytest
from typer.testing import CliRunner

from maid_server import realm
from maid_server.cli import build_app
from maid_server.engine import MaidError
from tests.importers.sources import mobile, room, thing, zone
from tests.support.game import Game

CAFE = {"wld/1.wld": room(100, "Le Café", "It isn’t open.")}


def play(tmp_path):
    return Game(tmp_path / "out").join("Alba")


def test_an_old_encoding_is_refused_with_its_place_and_the_way_out(imported, tmp_path):
    with pytest.raises(MaidError, match=r"1\.wld:2: .*--encoding"):
        imported(CAFE, encoding="cp1252")
    with pytest.raises(MaidError, match="no encoding 'hex'"):
        imported(CAFE, "--encoding", "hex")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("named", "real"), [("cp1252", "cp1252"), ("latin1", "cp1252"), ("UTF8", "utf-8-sig")])
def test_an_old_encoding_is_right_once_named(imported, tmp_path, named, real):
    imported(CAFE, "--encoding", named, encoding=real)
    assert play(tmp_path).do("look").startswith("Le Café\nIt isn’t open.")


def test_colour_codes_go_and_what_only_looks_like_them_stays(imported, tmp_path):
    first = room(100, "@AThe @KPorch@N", "&GGreen&n boards, a @[F500]red@n mat.", exits=[(0, 101)])
    imported({"wld/1.wld": first + room(101, "R&D", "Salt&pepper @@ 2d: ask ben@example.org.")})
    alba = play(tmp_path)
    assert alba.do("look").startswith("The Porch\nGreen boards, a red mat.")
    assert alba.do("north").startswith("R&D\nSalt&pepper @ 2d: ask ben@example.org.")


def test_a_locked_chest_is_locked_and_its_key_opens_it(imported, tmp_path):
    things = thing(100, "a strongbox", 15, "50 15 102 0", "0") + thing(101, "a pearl") + thing(102, "a key", 18)
    resets = zone("O 0 100 1 100", "P 1 101 1 100", "O 0 102 1 100")
    imported({"wld/1.wld": room(100), "obj/1.obj": things, "zon/1.zon": resets})
    alba = play(tmp_path)
    assert alba.do("get pearl from strongbox") == "The strongbox is locked."
    assert alba.do("get key;unlock strongbox;open strongbox;get all strongbox").endswith("a pearl from the strongbox.")


def test_an_odd_record_is_named_and_left_out_and_the_rest_comes_across(imported, tmp_path):
    odd_door = room(100, exits=[(0, 101)]).replace("0 -1 101", "a -1 101")
    odd_level = mobile(100, "the porter").replace("5 20 9", "X5 0 0")
    files = {
        "wld/1.wld": odd_door + room(101, "The Hall"),
        "mob/1.mob": odd_level + "#102\nx~\nx~\nx~\n~\n" + mobile(101, "the cook"),
        "zon/1.zon": zone("M 0 100 1 101", "M 0 oops 1 101", "M 0 101 1 101"),
    }
    said = imported(files)
    assert "1.wld:9: 'a' should be a whole number. #100 is left out." in said
    assert "1.mob:9: 'X5' should be a whole number. #100 is left out." in said
    assert "#102 is left out." in said
    assert "1.zon:5: 'oops' should be a whole number. This reset is left out." in said
    assert play(tmp_path).do("look").startswith("The Hall\nBare boards.\nThe cook is here.")


def test_a_missing_folder_is_named(imported):
    said = imported({"wld/1.wld": room(100, more="T 5\n"), "zon/1.zon": zone("O 0 100 1 100")})
    assert "has no 'obj' folder" in said
    assert "has no 'trg' folder" in said
    assert "'zon'" not in said


def test_another_servers_format_is_named(imported):
    with pytest.raises(MaidError, match=r"porch\.are is an area in the format of ROM"):
        imported({"porch.are": "#AREA\nporch.are~\n"})


def test_dark_light_drink_money_and_boards_work(imported, tmp_path):
    things = [
        thing(100, "a torch", 1, "0 0 24 0"),
        thing(101, "a bottle", 17, "8 8 1 0"),
        thing(102, "a fountain", 23, "500 500 0 0", "0"),
        thing(103, "a heap", 20, "70 0 0 0"),
        thing(104, "a bulletin board", 13, wear="0").replace("board~", "bulletin board~", 1),
    ]
    resets = zone(*(f"O 0 {number} 1 100" for number in range(100, 105)))
    rooms = room(100, exits=[(5, 101)]) + room(101, "The Crypt", flags="a", exits=[(4, 100)])
    said = imported({"wld/1.wld": rooms, "obj/1.obj": "".join(things), "zon/1.zon": resets})
    assert "1 limits on how long a light burns" in said
    alba = play(tmp_path)
    assert "Crypt" not in alba.do("down;up")
    assert "You count 70 coins" in alba.do("get all")
    assert alba.do("drink bottle;drink") == "You drink a bottle.\nYou drink from the fountain."
    assert alba.do("write Hello").startswith("You pin")
    assert "The Crypt" in alba.do("down")


def test_mobiles_flags_work_or_are_counted_and_beasts_are_not_townsfolk(imported, tmp_path):
    mobiles = [
        mobile(100, "the oracle", "bs"),
        mobile(101, "the squire", "m"),
        mobile(102, "the usher", "bm"),
        mobile(103, "a guard dog"),
        mobile(104, "a gelatinous cube", sex=0),
        mobile(105, "a hellhound"),
        mobile(106, "an aurochs", text="It lowers its horns."),
    ]
    resets = zone(*(f"M 0 {number} 1 100" for number in range(100, 107)))
    said = imported({"wld/1.wld": room(100), "mob/1.mob": "".join(mobiles), "zon/1.zon": resets})
    assert "1 helper flags of sentinels" in said
    game = Game(tmp_path / "out")
    alba = game.join("Alba")
    kinds = [realm.kind_of(game[f"mob_{number}"]) for number in range(100, 107)]
    assert kinds == ["villager"] * 3 + ["animal"] * 4
    assert alba.do("attack oracle") == "Something keeps you from harming the oracle."
    alba.do("attack usher")
    game.until(lambda: game["mob_101"].has(realm.FightingComponent), 100)


def test_check_groups_its_warnings_by_kind(imported, tmp_path):
    imported({"wld/1.wld": room(100, exits=[(0, 101)]) + "".join(map(room, range(101, 150)))})

    def check(*options):
        return CliRunner().invoke(build_app(), ["check", str(tmp_path / "out"), *options]).output.splitlines()

    lines = check()
    assert "the exit north is one-way" in lines[0]
    assert lines[2] == "48 of one kind: rooms that cannot be reached"
    assert lines[6:] == ["... and 45 more, which --all lists.", "50 rooms, 0 items and 0 NPCs: no errors, 49 warnings."]
    assert sum("warning: " in line for line in check("--all")) == 49
