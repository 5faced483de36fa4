"""Villagers' schemes, and the lives that their beliefs change."""

from maid_server.story.plots.events import LifeEvent, SchemeEvent
from maid_server.story.plots.lives.changes import (
    Cause,
    change_work,
    changes_of,
    marry,
    move_house,
    part,
    record_change,
    set_fields,
    set_job,
    spouse_of,
    undo_change,
)
from maid_server.story.plots.lives.life import Change, Job, job_of
from maid_server.story.plots.people import CHILD, MENTOR, can_take_part, is_gone, plots_are_on
from maid_server.story.plots.schemes.staging import afoot, play_out, start_scheme
from maid_server.story.plots.vocabulary.stories import require_story, story_of

__all__ = ["LifeEvent", "SchemeEvent"]
