"""Help that a world's builders have written."""

from pydantic import Field

from maid_server import realm
from maid_server.authoring import Content, Facet, Schema, Section, Shape, Spec
from maid_server.engine import World
from maid_server.engine.text import Tone, capital, paint


class HelpSpec(Spec):
    topic: str = Field(description="What follows `help`: one word. `start` replaces the game's own introduction.")
    title: str = Field(default="", description="Its heading. Unset: the topic.")
    keywords: list[str] = Field(default=[], description="Other words or phrases that call it up.")
    text: str = Field(min_length=1, description="What is shown. If the topic is a command too, it follows its help.")


def install(world: World) -> None:
    world.resource(Schema).add_section(Section("help", Shape.TABLE, ("topic",)), Facet(HelpSpec))


def topic_names(world: World) -> list[str]:
    return list(world.resource(Content).table("help", HelpSpec))


def topic_text(world: World, subject: str) -> str:
    """Empty if the world has no help on this."""
    typed = realm.words_of(subject)
    for entry in world.resource(Content).table("help", HelpSpec).values():
        if typed and typed in map(realm.words_of, (entry.topic, entry.title, *entry.keywords)):
            heading = paint(entry.title or capital(entry.topic.replace("_", " ")), Tone.TITLE)
            return "\n".join([heading, entry.text.strip("\n")])
    return ""
