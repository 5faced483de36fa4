"""Loading the settings: flags over the environment, over `.env`, over the config file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_settings import BaseSettings, DotEnvSettingsSource, EnvSettingsSource

from maid_server.cli.options import complain
from maid_server.engine import MaidError
from maid_server.engine.text import did_you_mean, nearest
from maid_server.settings import Settings, declared

_PREFIX = "maid_"
_CONFIG = "maid_config"
_DECLARED = {setting.name: setting for setting in declared()}
_GROUPS = {setting.path[0] for setting in declared() if len(setting.path) > 1}
_UNSET = ("", "~", "null")

Given = dict[str, tuple[Any, str]]
"""For each setting's name, its value and where that was written, so that an error can point there."""


def load_settings(config: Path | None = None, **flags: object) -> Settings:
    """The settings in force. A flag is named as its variable is (`telnet_port=0`), and None means not given."""
    environment = _variables(EnvSettingsSource(BaseSettings), "")
    try:
        dotenv = _variables(
            DotEnvSettingsSource(BaseSettings, env_file=".env", env_file_encoding="utf-8-sig"), ".env: "
        )
    except UnicodeDecodeError:
        raise MaidError(".env is not UTF-8 text.") from None
    variables = dotenv | environment
    if named := variables.pop("config", None):
        config = config or Path(named[0]).expanduser()
    given = (
        (dict(_read_file(config)) if config else {})
        | variables
        | {name: (value, name.replace("_", " ")) for name, value in flags.items() if value is not None}
    )
    return _validate(given)


def _variables(source: EnvSettingsSource, place: str) -> Given:
    found: Given = {}
    for variable, value in source.env_vars.items():
        if not variable.startswith(_PREFIX) or not value:
            continue
        name, where = variable.removeprefix(_PREFIX), place + variable.upper()
        if name in _DECLARED or variable == _CONFIG:
            found[name] = value, where
        elif guess := nearest(name, [*_DECLARED, "config"]):
            raise MaidError(f"{where} is not a setting. Did you mean {(_PREFIX + guess).upper()}?")
        else:  # not fatal, for Kubernetes gives each pod variables named after its services
            complain(f"{where} is not a setting, and is ignored.")
    return found


def _read_file(path: Path) -> Iterator[tuple[str, tuple[Any, str]]]:
    """Values stay the text that was typed, for pydantic to convert."""
    try:
        root = yaml.compose(path.read_bytes(), yaml.CBaseLoader)
    except OSError as error:
        raise MaidError(f"Cannot read the config file {path}: {error.strerror}.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise MaidError(f"{path}:{line}: this is not valid YAML: {error.problem}.") from None
    except yaml.YAMLError:
        raise MaidError(f"{path} is not UTF-8 text.") from None
    seen = set()
    for keys, where, node in _entries(root, path, ()):
        name, dotted = "_".join(keys).replace(".", "_"), ".".join(keys)
        if name not in _DECLARED:
            choices = [*(setting.key for setting in _DECLARED.values()), *_GROUPS]
            raise MaidError(f"{where}: '{dotted}' is not a setting.{did_you_mean(dotted, choices)}")
        if name in seen:
            raise MaidError(f"{where}: {dotted} is set twice.")
        if not isinstance(node, yaml.ScalarNode):
            raise MaidError(f"{where}: {dotted} takes a single value.")
        seen.add(name)
        if node.value not in _UNSET:
            yield name, (node.value, f"{where}: {dotted}")


def _entries(
    node: yaml.Node | None, path: Path, group: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], str, yaml.Node]]:
    if node is None or (isinstance(node, yaml.ScalarNode) and node.value in _UNSET):
        return
    if not isinstance(node, yaml.MappingNode):
        raise MaidError(f"{path}:{node.start_mark.line + 1}: expected settings, each as `name: value`.")
    for key, value in node.value:
        if not group and str(key.value) in _GROUPS:
            yield from _entries(value, path, (key.value,))
        else:
            yield (*group, str(key.value)), f"{path}:{key.start_mark.line + 1}", value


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
