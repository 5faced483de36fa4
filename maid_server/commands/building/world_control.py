"""The clock and the weather."""

from pydantic import TypeAdapter, ValidationError

from maid_server import realm
from maid_server.authoring import Hour
from maid_server.commands.building.targets import builder_command
from maid_server.commands.context import Context
from maid_server.engine import Refusal
from maid_server.engine.text import listing


@builder_command("@time [<hour:word>]")
def hurry(ctx: Context, hour: str = "") -> None:
    """Run the world as fast as it will go until an hour, such as 18 or 06:30. Nothing is skipped, and everyone
    feels it. `@time stop` goes back to the usual pace."""
    clock = ctx.world.clock
    now = f"It is {clock.stamp(clock.tick)}."
    if hour.lower() == "stop":
        ctx.host.hurry_until(clock.tick)
        ctx.send(f"{now} Time runs at its usual pace.")
    elif hour:
        try:
            until = clock.next_at(TypeAdapter(Hour).validate_python(hour))
        except ValidationError:
            raise Refusal("Give an hour, such as 18, 06:30 or 7pm.") from None
        ctx.send(f"{now} Hurrying on to {clock.stamp(until)}.")
        ctx.host.hurry_until(until)
    else:
        ctx.send(f"{now} '@time HOUR' hurries on to that hour.")


@builder_command("@weather [<kind:word>]")
def weather(ctx: Context, kind: str = "") -> None:
    """Change the weather. It goes its own way again within a few hours."""
    if kind.lower() not in list(realm.Weather):
        raise Refusal(f"The weather is {realm.weather_of(ctx.world)}. Choose {listing(realm.Weather, 'or')}.")
    realm.set_weather(ctx.world, realm.Weather(kind.lower()))
    ctx.send(f"The weather is now {kind.lower()}.")
