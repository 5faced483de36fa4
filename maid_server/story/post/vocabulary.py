"""The effects that put a notice up, and take it down."""

from pydantic import Field

from maid_server import realm
from maid_server.engine import to_ticks
from maid_server.rules import SELF, Effect, Scope, fill
from maid_server.story.post.boards import boards, pin_notice, take_down
from maid_server.story.post.crier import cry
from maid_server.story.post.posts import KEPT_DAYS


class Pin(Effect):
    pin: str = Field(min_length=1, max_length=1000, description="Puts this notice on a board.")
    board: realm.ItemId | None = Field(default=None, description="Which. Unset: every board.")
    signed: str = Field(default="", max_length=120, description="Whose notice it is said to be.")
    name: str = Field(default="", description="For `unpin`. It takes the place of an earlier notice of this name.")
    seconds: float | None = Field(
        default=None, gt=0, le=1e9, description=f"World seconds until it comes down. Unset: {KEPT_DAYS} real days."
    )

    def apply(self, scope: Scope) -> None:
        ticks = None if self.seconds is None else to_ticks(self.seconds)
        text, signed, key = (fill(scope, each) for each in (self.pin, self.signed, self.name))
        for board in boards(scope.world):
            if self.board in (None, board.id, board.peek(realm.ItemComponent).template):
                pin_notice(scope.world, board, text, signed=signed, key=key, ticks=ticks)


class Cry(Effect):
    cry: str = Field(min_length=1, description="Players within seven exits of the owner hear this, as a bell is heard.")

    def apply(self, scope: Scope) -> None:
        if room_id := scope.room_id(SELF):
            cry(scope.world, room_id, fill(scope, self.cry))


class Unpin(Effect):
    unpin: str = Field(min_length=1, description="Takes down the notices of this `name`.")

    def apply(self, scope: Scope) -> None:
        take_down(scope.world, fill(scope, self.unpin))
