"""The `elections` section of content."""

from pydantic import Field

from maid_server import realm
from maid_server.authoring import Content, Spec
from maid_server.engine import World


class ElectionsSpec(Spec):
    place: realm.RoomId | None = Field(default=None, description="Where the result is declared. Unset: no elections.")
    hour: int = Field(default=17, ge=0, le=23, description="When.")
    days: int = Field(default=7, ge=1, le=365, description="The game days in a term.")
    stipend: int = Field(default=40, ge=0, le=1_000_000, description="The coin that a winner is paid.")


def elections_spec(world: World) -> ElectionsSpec:
    return world.resource(Content).single("elections", ElectionsSpec)
