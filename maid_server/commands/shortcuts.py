"""Turning one typed line into the commands that it stands for.

    n;get all;s     `;` parts commands
    2n3e            a speedwalk: north twice, then east three times
    k2 rat          an alias, with `rat` put in place of `$1` or `$*`, or else added at the end

The line is read from the left, a command at a time. Once a command takes free text, the rest of the line is that
text, so `say wait; drop it` drops nothing. An alias is cut into commands before its arguments go in, so that an
argument never becomes a command, and it cannot call another alias, so that none can run away.
"""

import re
from collections.abc import Callable, Mapping

from maid_server import realm
from maid_server.engine import Component, Entity, Refusal

MOST_COMMANDS = 50
"""How many commands one line may stand for."""
LONGEST_COMMAND = 4096
"""In characters, once an alias has been filled in."""

_DIRECTION = "|".join(sorted(realm.SHORT, key=len, reverse=True))
_LEG = re.compile(rf"([1-9][0-9]{{0,8}})?({_DIRECTION}) *")
_DOT_OR_NUMBER = re.compile(r"^\.|[0-9]")
_ARGUMENT = re.compile(r"\$([1-9*])")

KeepsSemicolons = Callable[[str], bool]
"""Given a command as far as its first `;`, says whether the rest of the line belongs to it."""


class LineRefusal(Refusal):
    """A refusal after which the rest of the line would not do what was meant, such as a step that was not taken."""


class AliasesComponent(Component):
    by_name: dict[str, str] = {}


def aliases_of(player: Entity) -> Mapping[str, str]:
    return player.peek_or_blank(AliasesComponent).by_name


def expand(line: str, aliases: Mapping[str, str], keeps_semicolons: KeepsSemicolons) -> list[str]:
    """The commands of a line, in order. Too many are refused before any is run."""
    commands: list[str] = []
    rest = line
    while rest := rest.lstrip("; "):
        head, semicolon, tail = rest.partition(";")
        name = head.partition(" ")[0]
        if name.lower() in aliases:
            templates = expand(aliases[name.lower()], {}, keeps_semicolons)
            arguments = head[len(name) :]
            if _ends_in_free_text(templates, arguments, keeps_semicolons):
                arguments = rest[len(name) :]
                tail = ""
            commands += _fill_in(templates, arguments.strip())
        elif steps := _speedwalk(head):
            commands += steps
        elif semicolon and keeps_semicolons(head):
            commands.append(rest)
            tail = ""
        else:
            commands.append(head.strip())
        _check_count(len(commands))
        rest = tail
    return commands


def _check_count(count: int) -> None:
    if count > MOST_COMMANDS:
        raise Refusal(f"One line can stand for {MOST_COMMANDS} commands or steps at the most. Nothing was done.")


def _speedwalk(typed: str) -> list[str]:
    """The steps of `2n3e` or `.nnu`; none if it is no speedwalk. With no number or dot it is a word, like `use`."""
    if not _DOT_OR_NUMBER.search(typed):
        return []
    typed = typed.lower().removeprefix(".")
    found = list(_LEG.finditer(typed))
    if "".join(leg[0] for leg in found) != typed:
        return []
    legs = [(int(leg[1] or 1), realm.SHORT[leg[2]]) for leg in found]
    _check_count(sum(count for count, _ in legs))
    return [direction for count, direction in legs for _ in range(count)]


def _ends_in_free_text(templates: list[str], arguments: str, keeps_semicolons: KeepsSemicolons) -> bool:
    """Whether an alias's arguments go into free text, as those of `alias tb tell bo` do."""
    if not templates or not arguments:
        return False
    last_takes_them = _ARGUMENT.search(templates[-1]) or not any(map(_ARGUMENT.search, templates))
    commands = _fill_in(templates, arguments.strip())
    return bool(last_takes_them and commands) and keeps_semicolons(commands[-1])


def _fill_in(templates: list[str], arguments: str) -> list[str]:
    values = {str(number): word for number, word in enumerate(arguments.split(), 1)}
    values["*"] = arguments
    commands = [_ARGUMENT.sub(lambda mark: values.get(mark[1], ""), template) for template in templates]
    if commands and not any(map(_ARGUMENT.search, templates)):
        commands[-1] += f" {arguments}"
    if any(len(command) > LONGEST_COMMAND for command in commands):
        raise Refusal(f"That alias would make a command of more than {LONGEST_COMMAND:,} characters.")
    return [command.strip() for command in commands if command.strip()]
