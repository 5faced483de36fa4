"""What becomes of villagers who are struck down or sent away, and how the village mends."""

from maid_server.story.fates.absences import AbsenceComponent, leave
from maid_server.story.fates.specs import fates_spec
