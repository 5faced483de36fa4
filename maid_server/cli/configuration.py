"""What the subcommands share: their options, and loading the settings. Also `maid config`, which lists them.

Flags win over the environment, that over `.env`, and that over the config file.
"""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer
from dotenv import dotenv_values
from pydantic import ValidationError

from maid_server.engine import MaidError
from maid_server.engine.text import clean, did_you_mean, nearest
from maid_server.settings import Declared, Settings, declared

ConfigOption = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="A YAML file of settings. [env: MAID_CONFIG]")
]
DataOption = Annotated[
    Path | None, typer.Option("--data-dir", metavar="DIR", help="Folder of the saved game. [env: MAID_DATA_DIR]")
]
WorldArgument = Annotated[
    Path | None, typer.Argument(help="A YAML file or a folder of them. [default: the world that would be served]")
]
FolderArgument = Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]

_PREFIX = "maid_"
_DECLARED = {setting.name: setting for setting in declared()}
_GROUPS = {setting.path[0] for setting in declared() if len(setting.path) > 1}
_HEADING = """\
# Every setting, at its default. Use it with `maid serve --config FILE`, or name it in MAID_CONFIG.
# Flags win over the environment, that over `.env`, and that over this file.
# `telnet.port` here is MAID_TELNET_PORT there. A setting with no value is unset.
"""

Given = dict[str, tuple[Any, str]]
"""For each setting's name, its value and where that was written, so that an error can point there."""


def load_settings(config: Path | None = None, **flags: object) -> Settings:
    """The settings in force. A flag is named as its variable is (`telnet_port=0`), and None means not given."""
    try:
        dotenv = _variables(dotenv_values(".env", encoding="utf-8-sig"), ".env: ")
    except UnicodeDecodeError:
        raise MaidError(".env is not UTF-8 text.") from None
    variables = dotenv | _variables(os.environ, "")
    if named := variables.pop("config", None):
        config = config or Path(named[0]).expanduser()
    given = (
        (_read_file(config) if config else {})
        | variables
        | {name: (value, name.replace("_", " ")) for name, value in flags.items() if value is not None}
    )
    return _validate(given)


def _variables(source: Mapping[str, str | None], place: str) -> Given:
    found: Given = {}
    for variable, value in source.items():
        if not variable.lower().startswith(_PREFIX) or not value:
            continue
        name = variable.lower().removeprefix(_PREFIX)
        where = place + variable.upper()
        if name in _DECLARED or name == "config":
            found[name] = value, where
        elif guess := nearest(name, [*_DECLARED, "config"]):
            raise MaidError(f"{where} is not a setting. Did you mean {(_PREFIX + guess).upper()}?")
        else:  # not fatal, for Kubernetes gives each pod variables named after its services
            complain(f"{where} is not a setting, and is ignored.")
    return found


def _read_file(path: Path) -> Given:
    """Values stay the text that was typed, for pydantic to convert."""
    from maid_server.authoring.files.reading import Slip, line_of, read_strictly
    from maid_server.authoring.files.trees import NULL

    try:
        documents = read_strictly(path.read_bytes())
    except OSError as error:
        raise MaidError(f"Cannot read the config file {path}: {error.strerror}.") from None
    except Slip as slip:
        raise MaidError(f"{path}:{slip.line}: {slip.message}") from None
    given: Given = {}

    def gather(tree: Any, line: int, keys: tuple[str, ...]) -> None:
        where = f"{path}:{line}"
        name = "_".join(keys).replace(".", "_")
        dotted = ".".join(keys)
        if not keys or name in _GROUPS:
            if not isinstance(tree, dict) and tree != NULL:
                raise MaidError(f"{where}: expected settings, each as `name: value`.")
            for key, part in tree.items() if tree != NULL else ():
                gather(part, line_of(tree, (key,), line), (*keys, key))
        elif name not in _DECLARED:
            choices = [*(setting.key for setting in _DECLARED.values()), *_GROUPS]
            raise MaidError(f"{where}: '{dotted}' is not a setting.{did_you_mean(dotted, choices)}")
        elif name in given:
            raise MaidError(f"{where}: {dotted} is set twice.")
        elif not isinstance(tree, str):
            raise MaidError(f"{where}: {dotted} takes a single value.")
        elif tree not in ("", NULL):
            given[name] = tree, f"{where}: {dotted}"

    for document in documents:
        gather(document, 1, ())
    return given


def _validate(given: Given) -> Settings:
    tree: dict[str, Any] = {}
    for name, (value, _) in given.items():
        *group, field = _DECLARED[name].path
        within = tree.setdefault(group[0], {}) if group else tree
        within[field] = str(value).lower() if _DECLARED[name].choices else value
    try:
        return Settings.model_validate(tree)
    except ValidationError as errors:
        error = errors.errors()[0]
    name = "_".join(map(str, error["loc"]))
    problem = error["msg"].removeprefix("Value error, ").replace("Input should", "it should", 1).split(", unable")[0]
    if name not in given:
        raise MaidError(problem)
    value, where = given[name]
    setting = _DECLARED[name]
    shown = "that" if setting.secret else repr(str(value))
    raise MaidError(f"{where} cannot be {shown}: {problem}.{did_you_mean(str(value), setting.choices)}")


def complain(message: str) -> None:
    """Write a message to standard error, without any control codes that it quotes."""
    typer.echo(clean(message), err=True)


def print_config() -> None:
    """Print a config file with every setting at its default."""
    typer.echo(example_config(), nl=False)


def example_config() -> str:
    lines = [_HEADING]
    group = None
    for setting in declared():
        *above, name = setting.path
        if above and above != group:
            lines += ["", f"{above[0]}:"]
        group = above
        indent = "  " * len(above)
        lines += [f"{indent}# {setting.field.description}", f"{indent}{name}: {default_of(setting)}".rstrip()]
    return "\n".join(lines) + "\n"


def default_of(setting: Declared) -> str:
    """A default as it would be typed; empty if there is none."""
    default = setting.field.default
    if isinstance(default, bool):
        return str(default).lower()
    if default is None:
        return ""
    return str(default)
