"""The clock, the weather, and taking up changed files."""

from pydantic import TypeAdapter, ValidationError

from maid_server import realm
from maid_server.authoring import ContentError, Hour
from maid_server.authoring.reloading import reload_content
from maid_server.commands.building.showing import at_most
from maid_server.commands.building.targets import building, catalog_of
from maid_server.commands.context import Context
from maid_server.engine import Refusal, Role
from maid_server.engine.text import capital, counted, listing

KEYS_SHOWN = 8
LINES_SHOWN = 40


@building("@time [<hour:word>]")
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


@building("@weather [<kind:word>]")
def weather(ctx: Context, kind: str = "") -> None:
    """Change the weather. It goes its own way again within a few hours."""
    if kind.lower() not in list(realm.Weather):
        raise Refusal(f"The weather is {realm.weather_of(ctx.world)}. Choose {listing(realm.Weather, 'or')}.")
    realm.set_weather(ctx.world, realm.Weather(kind.lower()))
    ctx.send(f"The weather is now {kind.lower()}.")


@building("@reload", topic="Admin", role=Role.ADMIN, lasting=True)
async def reload(ctx: Context) -> None:
    """Apply changed content files to the running world: all of them, or, if any has an error, none."""
    try:
        reloaded = await reload_content(ctx.world)
    except ContentError as error:
        lines = at_most([str(problem) for problem in error.problems], LINES_SHOWN)
        verdict = f"Nothing was changed: the files have {counted(len(error.problems), 'error')}."
        raise Refusal("\n".join([*lines, verdict])) from None
    lines = []
    for (verb, section), keys in reloaded.entries.items():
        noun = catalog_of(ctx).forms[section].noun
        what = f"{counted(len(keys), noun)}: {', '.join(at_most(keys, KEYS_SHOWN))}" if keys != [""] else f"the {noun}"
        lines.append(capital(f"{verb} {what}."))
    ctx.send("\n".join([*(lines or ["The files change nothing."]), *at_most(reloaded.notes, LINES_SHOWN)]))
