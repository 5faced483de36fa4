"""A player who was part of the way through the introduction in format 1 goes on from there."""

import pytest

from maid_server import classic
from maid_server.engine import Entity, World
from maid_server.story.gems.lessons import PupilComponent, lesson_for
from tests.support.saves import save


@pytest.mark.parametrize(
    ("done", "next_lesson"),
    [
        ([], "ask"),
        (["ask", "read"], "errand"),
        (["ask", "read", "tell"], "gem"),
        (["ask", "read", "tell", "gem", "link"], "host"),
    ],
)
def test_nobody_is_sent_back_to_an_earlier_lesson(tmp_path, done, next_lesson):
    old = World()
    old.register_component(PupilComponent, "pupil")
    save(tmp_path, old, lambda world: world.add_entity(Entity("alba", PupilComponent(done))))
    upgraded = save(tmp_path, classic.new_world())
    assert lesson_for(upgraded.entities["alba"]) == next_lesson
