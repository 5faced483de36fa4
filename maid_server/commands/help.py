"""Help, made from the commands themselves."""

from maid_server.commands.context import Context
from maid_server.commands.customs.help_topics import topic_names, topic_text
from maid_server.commands.table import Command, CommandTable, command
from maid_server.engine import Role
from maid_server.engine.text import Tone, paint, prose

FIRST_TOPICS = (
    "Looking",
    "Moving",
    "Talk",
    "World view",
    "Renown",
    "Gems",
    "Items",
    "Trade",
    "Fighting",
    "Law",
    "Speaking",
)

_HINTS = (
    "Villagers see what you do and pass it on. New here? Type 'help start'.\n"
    "Type 'help COMMAND' or 'help TOPIC' for more. Commands and names can be shortened; '2.apple' is the second "
    "apple, and 'all' is everything."
)
_START = (
    "Villagers see what you do, and tell each other. What they believe of you, true or not, is your fame or infamy.\n"
    "  Get about     look, north, map, go to PLACE\n"
    "  Hear things   talk NAME, ask NAME about news, journal\n"
    "  Find out      errands, investigate, ask NAME where were you at noon, search NAME\n"
    "  Change minds  tell NAME about 1, tell NAME that I helped SOMEONE, blackmail, expose\n"
    "  Earn a name   errands, quests, notoriety. Only what is seen or believed counts."
)
_TOWARD_A_GEM = "'hint' gives your next step: a first errand, and then a gem, with which you can change a mind."
_STARTERS = frozenset("start newbie new me intro introduction tutorial basics play game rumour rumours".split())


def by_topic(table: CommandTable, role: Role) -> dict[str, list[Command]]:
    """The commands that a role may use: players' first, in the order that a newcomer needs them."""
    topics: dict[str, list[Command]] = {topic: [] for topic in FIRST_TOPICS}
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
        lines = [
            f"{paint(topic + ':', Tone.TITLE)} "
            + ", ".join(dict.fromkeys(pattern.verbs[0] for each in commands for pattern in each.patterns))
            for topic, commands in topics.items()
        ]
        if own_topics := topic_names(ctx.world):
            lines.append(f"{paint('About this world:', Tone.TITLE)} {', '.join(own_topics)}")
        ctx.send("\n".join([*lines, "", prose(_HINTS)]))
    elif own_text := topic_text(ctx.world, subject):
        same_name = dict.fromkeys(each for _, each in table.verbs.get(subject.lower(), ()) if each.role <= ctx.role)
        ctx.send("\n\n".join([*map(_in_full, same_name), prose(own_text)]))
    elif subject.lower() in _STARTERS:
        ctx.send(prose(f"{_START}\n{_TOWARD_A_GEM}" if "hint" in table.verbs else _START))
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
