"""Slips in a file that would otherwise pass unnoticed, or take the machine with them."""

import pytest

from maid_server import authoring, classic
from maid_server.authoring.files.reading import read
from maid_server.authoring.files.writing import to_yaml

ROOM = "rooms:\n  - {room_id: r, name: R}\n"
CROWD = "npcs:\n  - npc_id: n\n    name: N\n    room: r\n    count: 5000\n"


def load(tmp_path, text):
    (tmp_path / "w.yaml").write_text(text, encoding="utf-8")
    world = classic.new_world()
    authoring.load_content(world, tmp_path / "w.yaml")
    return world


@pytest.mark.parametrize(
    ("name", "warned"),
    [
        ("Pier #3", True),
        ("Café # 3", True),
        ("Pier #three", True),
        ("'Pier #3'", False),
        ("Pier  # the third", False),
        ("Pier # the third", False),
    ],
)
def test_check_warns_of_text_that_a_hash_cuts_short(tmp_path, name, warned):
    world = load(tmp_path, f"rooms:\n  - room_id: pier\n    name: {name}\n")
    warnings = [each for each in authoring.warnings_about(world, tmp_path / "w.yaml") if "comment" in each.message]
    assert [each.line for each in warnings] == [3] * warned


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("relationships:\n  - {from: n, to: n}\n", r"w\.yaml:9: .*25,000,000 pairs"),
        ("    carries: {i: 1000}\nitems: [{item_id: i, name: I}]\n", r"w\.yaml:7: .*5,005,000 entities"),
        (
            "    wears: [b]\nitems: [{item_id: i, name: I}, {item_id: b, name: B, contains: {i: 900}}]\n",
            r"w\.yaml:7: .*4,510,000 entities",
        ),
    ],
)
def test_too_much_is_refused_before_anything_is_built(tmp_path, more, message):
    with pytest.raises(authoring.ContentError, match=message):
        load(tmp_path, ROOM + CROWD + more)


@pytest.mark.parametrize("text", ["  Indented.", "  Indented.\nNot so."])
def test_an_indent_survives_an_export(text):
    assert read(to_yaml({"description": text}).encode())[0] == [{"description": text}]
