"""Help, made from the commands themselves and from what a world's builders have written."""

from pydantic import Field

from maid_server import realm
from maid_server.authoring import Content, Facet, Schema, Section, Shape, Spec
from maid_server.commands.context import Context
from maid_server.commands.table import ADVICE, Command, CommandTable, command
from maid_server.engine import Role, World
from maid_server.engine.text import Tone, capital, paint, prose


def by_topic(table: CommandTable, role: Role) -> dict[str, list[Command]]:
    """The commands that a role may use: players' first, in the order that a newcomer needs them."""
    topics: dict[str, list[Command]] = {topic: [] for topic in ADVICE["first_topics"]}
    for each in sorted(table.commands, key=lambda each: each.role):
        if each.role <= role:
            topics.setdefault(each.topic, []).append(each)
    return {topic: commands for topic, commands in topics.items() if commands}


def summary(each: Command) -> str:
    return " ".join(each.help.partition("\n\n")[0].split())


def _in_full(each: Command) -> str:
    usages = "\n".join(paint(pattern.usage, Tone.TITLE) for pattern in each.patterns)
    others = dict.fromkeys(verb for pattern in each.patterns for verb in pattern.verbs[1:])
    paragraphs = [text if text.startswith(" ") else " ".join(text.split()) for text in each.help.split("\n\n")]
    lines = [usages, *map(prose, paragraphs)]
    if others:
        lines.append(f"Also: {', '.join(others)}")
    return "\n".join(lines)


@command("help|commands [<subject>]", topic="Account")
def show_help(ctx: Context, subject: str = "") -> None:
    """List the commands, or explain one command or topic. 'help start' is the game in a few lines."""
    table = ctx.world.resource(CommandTable)
    topics = by_topic(table, ctx.role)
    chosen = next((commands for topic, commands in topics.items() if topic.lower() == subject.lower()), [])
    if not subject:
        lines = [paint("To begin with:", Tone.TITLE)]
        for typed, use in ADVICE["first_commands"].items():
            if typed.split()[0] in table.verbs:
                lines.append(f"  {typed:<21}{use}")
        lines.append("")
        for topic, commands in topics.items():
            verbs = dict.fromkeys(pattern.verbs[0] for each in commands for pattern in each.patterns)
            lines.append(f"{paint(topic + ':', Tone.TITLE)} {', '.join(verbs)}")
        if own_topics := ctx.world.resource(Content).table("help", HelpSpec):
            lines.append(f"{paint('About this world:', Tone.TITLE)} {', '.join(own_topics)}")
        ctx.send("\n".join([*lines, "", prose(ADVICE["hints"])]))
    elif own_text := _topic_text(ctx.world, subject):
        same_name = dict.fromkeys(each for _, each in table.verbs.get(subject.lower(), ()) if each.role <= ctx.role)
        ctx.send("\n\n".join([*map(_in_full, same_name), prose(own_text)]))
    elif subject.lower() in ADVICE["start_words"]:
        ctx.send(prose(ADVICE["start"]))
        if "hint" in table.verbs:
            ctx.send(prose(ADVICE["toward_a_gem"]))
    elif chosen and subject.lower() not in table.verbs:
        ctx.send("\n".join(f"{paint(each.patterns[0].usage, Tone.TITLE)}\n    {summary(each)}" for each in chosen))
    else:
        word = subject.split()[0]
        spelling = word
        if word not in table.verbs and f"@{word}" in table.verbs:
            spelling = f"@{word}"
        verb = table.verb_for(spelling, ctx.role)
        allowed = dict.fromkeys(each for _, each in table.verbs[verb] if each.role <= ctx.role)
        ctx.send("\n\n".join(map(_in_full, allowed)) or f"'{verb}' is not for {ctx.role}s.")


class HelpSpec(Spec):
    topic: str = Field(description="What follows `help`: one word. `start` replaces the game's own introduction.")
    title: str = Field(default="", description="Its heading. Unset: the topic.")
    keywords: list[str] = Field(default=[], description="Other words or phrases that call it up.")
    text: str = Field(min_length=1, description="What is shown. If the topic is a command too, it follows its help.")


def install(world: World) -> None:
    world.resource(Schema).add_section(Section("help", Shape.TABLE, ("topic",)), Facet(HelpSpec))


def _topic_text(world: World, subject: str) -> str:
    """Empty if the world has no help on this."""
    typed = realm.words_of(subject)
    for entry in world.resource(Content).table("help", HelpSpec).values():
        if typed and typed in map(realm.words_of, (entry.topic, entry.title, *entry.keywords)):
            heading = paint(entry.title or capital(entry.topic.replace("_", " ")), Tone.TITLE)
            return "\n".join([heading, entry.text.strip("\n")])
    return ""
