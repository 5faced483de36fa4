import pytest

from maid_server.engine import Role
from tests.support.auditor import AuditedGame

YARD = """\
world: {name: Yard, start_room: yard, gems: false, plots: false}
rooms:
  - {room_id: yard, name: The Yard, exits: {north: barn, east: {to: field, door: gate, locked: true}}}
  - {room_id: barn, name: The Barn, exits: {south: yard}}
  - {room_id: field, name: The Field, exits: {west: {to: yard, door: gate, locked: true}}}
items:
  - {item_id: apple, name: an apple, room: yard, count: 2}
  - {item_id: token, name: a token}
  - {item_id: sack, name: a sack, room: barn, capacity: 5}
"""


@pytest.fixture
def build(tmp_path):
    """The yard with more content beside it, under the save auditor, and a builder called Alba standing in it."""

    def build(more):
        (tmp_path / "yard.yaml").write_text(YARD)
        (tmp_path / "more.yaml").write_text(more)
        game = AuditedGame(tmp_path)
        game.folder = tmp_path
        alba = game.join("Alba", Role.BUILDER)
        alba.read()
        return game, alba

    return build
