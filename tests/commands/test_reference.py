"""The players' pages. As a script, this brings docs/commands.md up to date."""

import re
from pathlib import Path

from maid_server.commands import CommandTable
from maid_server.commands.help import by_topic
from maid_server.engine import Role
from tests.support.game import Game

DOCS = Path(__file__).parents[2] / "docs"
HEAD = """# Commands

Every command, as `help` gives it in the game. [playing.md](playing.md) explains the game itself.

Capitals stand for what you supply, `[...]` may be left out, and `|` parts alternatives. `N` is the number of a journal
entry, unless the command says otherwise. Most players' commands can be shortened, as can names.

<!-- Made from the command table by `python -m tests.commands.test_reference`. -->
"""


def paragraph(text):
    if text.startswith(" "):
        return "```\n" + re.sub(r"(?m)^  ", "", text) + "\n```"
    return re.sub(r"(?<!\w)'(\S(?:[^']|'(?=\w))*?)'(?!\w)", r"`\1`", " ".join(text.split())).replace("<", "&lt;")


def described(command):
    usages = ", ".join(f"`{pattern.usage}`" for pattern in command.patterns)
    others = dict.fromkeys(f"`{verb}`" for pattern in command.patterns for verb in pattern.verbs[1:])
    notes = [f"also {', '.join(others)}"] * bool(others) + [f"{command.role}s"] * (command.role > Role.PLAYER)
    title = f"**{usages}**" + (f" ({'; '.join(notes)})" if notes else "")
    first, *rest = map(paragraph, command.help.split("\n\n"))
    return "\n\n".join([f"{title}: {first}", *rest])


def reference():
    topics = by_topic(Game().world.resource(CommandTable), Role.ADMIN)
    contents = " · ".join(f"[{topic}](#{topic.lower().replace(' ', '-')})" for topic in topics)
    sections = [f"## {topic}\n\n" + "\n\n".join(map(described, commands)) for topic, commands in topics.items()]
    return "\n\n".join([HEAD.rstrip(), contents, *sections]) + "\n"


def test_the_command_reference_is_that_of_the_table():
    written = (DOCS / "commands.md").read_text(encoding="utf-8")
    assert written == reference(), "run python -m tests.commands.test_reference"


def test_each_claim_that_the_players_page_offers_is_understood_in_the_default_world():
    page = (DOCS / "playing.md").read_text(encoding="utf-8")
    claims = re.findall(r"`(tell nan that [^`]+)`", page)
    assert len(claims) >= 8
    alba = Game(None).join("Alba")
    for claim in claims:
        assert alba.do(claim).startswith("You tell"), claim


if __name__ == "__main__":
    (DOCS / "commands.md").write_text(reference(), encoding="utf-8")
