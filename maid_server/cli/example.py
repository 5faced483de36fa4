"""`maid config`: a config file to start from, made from the settings as they are declared."""

import typer

from maid_server.settings import Declared, declared

_HEADING = """\
# Every setting, at its default. Use it with `maid serve --config FILE`, or name it in MAID_CONFIG.
# Flags win over the environment, that over `.env`, and that over this file.
# `telnet.port` here is MAID_TELNET_PORT there. A setting with no value is unset.
"""


def config() -> None:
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
