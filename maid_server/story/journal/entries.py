"""One entry of a journal, as it is read."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from maid_server.minds import Belief, Claim, Mind, Stance
from maid_server.story.journal.pages import Record


class Entry(Struct, frozen=True):
    number: int
    last_known: Belief
    """The belief when the entry was looked up, which serves once it has left the player's mind."""
    record: Record
    mind: Mind

    @property
    def belief(self) -> Belief:
        """The player's belief as it is now."""
        return self.mind.belief(self.record.claim_id) or self.last_known

    @property
    def claim(self) -> Claim:
        return self.last_known.claim

    @property
    def known(self) -> Claim:
        """The claim with only the details that the player knows. This is the one to put into words."""
        details = self.record.details
        if details is None:
            return self.claim
        return replace(self.claim, **asdict(details))

    @property
    def stand(self) -> Stance | None:
        """What the player has chosen to make of it, if anything."""
        return self.record.stand

    @property
    def stance(self) -> Stance:
        return self.record.stand or self.belief.stance

    @property
    def views(self) -> dict[str, Stance]:
        """What others made of it when the player last heard, by their ids."""
        return self.record.views

    @property
    def consensus(self) -> tuple[int, int, int]:
        """How many of those are for it, unsure and against."""
        views = list(self.views.values())
        return views.count(Stance.ACCEPTED), views.count(Stance.CONTESTED), views.count(Stance.REJECTED)

    @property
    def disputed(self) -> bool:
        """Whether it has been both affirmed and denied, or cannot be true along with another entry."""
        return self.record.disputed
