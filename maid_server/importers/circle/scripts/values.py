"""DG's variables, as far as they can be known at import.

Every value is text. What only play can tell is an `Unknown`, which stands in that text as one private character, so
that it passes through `set` and substitution like any word.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

import yaml

from maid_server.importers.circle.records import Source

Tree = dict[str, Any]
"""A condition or an effect, as it is written in YAML."""

NOT_IN_THIS_WORLD: Final = "name a room, mobile or object that is not in this world"
CANNOT_ASK: Final = "ask something that no rule can"
FIRST_PRIVATE: Final = 0xF0000

DG: Final = yaml.load(Path(__file__).with_name("dg.yaml").read_bytes(), yaml.CBaseLoader)
_FIELD: Final = re.compile(r"([^.(]+)(?:\((.*?)\)(?=\.|$))?")


class Untranslatable(Exception):
    """Its message finishes `scripts that ...`."""


class RollNeeded(Exception):
    """The step rolls a die, and must be tried again for each of its sides."""

    def __init__(self, sides: int) -> None:
        self.sides = sides


@dataclass(frozen=True)
class Unknown:
    kind: str
    """A role (player, self, item, here); a number (variable, coins, hour); or a test."""
    name: str = ""
    """A variable's name, or a test's condition as JSON."""
    offset: int = 0
    """What has been added to a variable's value."""

    @property
    def is_role(self) -> bool:
        return self.kind in ("player", "self", "item", "here")


@dataclass(frozen=True)
class Owner:
    """What a script is attached to."""

    kind: str
    """mob, obj or wld."""
    number: int
    sex: int = 0
    is_spawned: bool = False
    """A mobile that only a script makes."""


@dataclass
class Setting:
    """What stays the same throughout one run of a script."""

    source: Source
    owner: Owner
    lasting_names: frozenset[str]
    """The variables that any script keeps, with `global` or `remote`."""
    trigger: str
    """The `when` of the reaction."""
    item_number: str = ""
    unknowns: list[Unknown] = field(default_factory=list)

    def stand_in(self, kind: str, name: str = "", offset: int = 0) -> str:
        unknown = Unknown(kind, name, offset)
        if unknown not in self.unknowns:
            self.unknowns.append(unknown)
        return chr(FIRST_PRIVATE + self.unknowns.index(unknown))

    def test(self, condition: Tree) -> str:
        return self.stand_in("test", json.dumps(condition))

    def unknown(self, value: str) -> Unknown | None:
        """What a value stands for, if it is a stand-in and nothing more."""
        if len(value) == 1 and 0 <= ord(value) - FIRST_PRIVATE < len(self.unknowns):
            return self.unknowns[ord(value) - FIRST_PRIVATE]
        return None

    def role(self, value: str) -> str:
        unknown = self.unknown(value)
        if unknown and unknown.is_role:
            return unknown.kind
        return ""

    def is_known(self, value: str) -> bool:
        return not any(map(self.unknown, value))

    def room_id(self, value: str) -> str:
        return self.role(value) or self._id_in(self.source.rooms, "room", value)

    def item_id(self, value: str) -> str:
        return self._id_in(self.source.things, "obj", value)

    def mobile_id(self, value: str) -> str:
        return self._id_in(self.source.mobiles, "mob", value)

    def _id_in(self, records: dict[int, Any], prefix: str, value: str) -> str:
        if not re.fullmatch("[0-9]{1,9}", value):
            raise Untranslatable("work out a room, mobile or object in play")
        if int(value) not in records:
            raise Untranslatable(NOT_IN_THIS_WORLD)
        return f"{prefix}_{int(value)}"


def variable_name(holder: str, name: str) -> str:
    return f"{holder}.{re.sub(r'[^a-z0-9]', '_', name.lower())[:60]}"


class Variables:
    """A script's variables at one step."""

    def __init__(self, setting: Setting, values: dict[str, str], rolls: tuple[int, ...] = ()) -> None:
        self.setting = setting
        self.values = values
        self.rolls: Iterator[int] = iter(rolls)

    def substitute(self, text: str) -> str:
        """Replace each `%name.field%`, and `%%` with `%`."""
        pieces = []
        while "%" in text:
            before, _, text = text.partition("%")
            end = _closing_mark(text)
            if end < 0:
                pieces.append(f"{before}%")
                continue
            pieces += [before, self._look_up(text[:end]) if end else "%"]
            text = text[end + 1 :]
        return "".join([*pieces, text])

    def _look_up(self, path: str) -> str:
        parts = [(name.lower(), self.substitute(argument)) for name, argument in _FIELD.findall(path)]
        if not parts:
            return ""
        (name, _), *fields = parts
        if name not in self.values and fields and name in ("random", "time", "findobj", "findmob", "people"):
            value = self._of_the_world(name, *fields.pop(0))
        else:
            value = self._plain(name)
        for field_name, argument in fields:
            value = self._field(value, field_name, argument)
        return value

    def _plain(self, name: str) -> str:
        if name in self.values:
            return self.values[name]
        if name in DG["variable_commands"]:
            return f"%{name}% "
        if name in ("direction", "speech", "amount"):
            raise Untranslatable(f"ask for a {name} that the trigger does not give")
        if name in self.setting.lasting_names:
            return self.setting.stand_in("variable", variable_name("self", name))
        return ""

    def _of_the_world(self, name: str, field_name: str, argument: str) -> str:
        setting = self.setting
        if name == "random" and field_name.isdecimal():
            roll = next(self.rolls, None)
            if roll is None:
                raise RollNeeded(int(field_name))
            return str(roll)
        if (name, field_name) == ("random", "char") and setting.trigger != "hour":
            return setting.stand_in("player")
        if (name, field_name) == ("time", "hour"):
            return setting.stand_in("hour")
        if name == "findobj":
            return setting.test({"present": setting.item_id(argument), "room": setting.room_id(field_name)})
        raise Untranslatable(CANNOT_ASK)

    def _field(self, value: str, name: str, argument: str) -> str:
        role = self.setting.role(value)
        if not role and self.setting.is_known(value):
            return _field_of_text(value, name, argument)
        if role and name in ("id", "name", "shortdesc", "alias"):
            return value
        if role and name == "room":
            return self.setting.stand_in("here")
        if role == "player":
            return self._field_of_player(value, name, argument)
        if role == "self":
            return self._field_of_owner(name, argument)
        if (role, name) == ("item", "vnum"):
            return self.setting.item_number
        if role == "here" and name in self.setting.lasting_names and self.setting.owner.kind == "wld":
            return self.setting.stand_in("variable", variable_name("self", name))
        if (role, name) == ("here", "vnum"):
            owner = self.setting.owner
            if owner.kind == "wld":
                return str(owner.number)
            return value
        raise Untranslatable(CANNOT_ASK)

    def _field_of_player(self, player: str, name: str, argument: str) -> str:
        setting = self.setting
        if name in DG["player"] and not argument:
            return str(DG["player"][name])
        if name == "heshe":
            return player
        if name == "gold" and not argument:
            return setting.stand_in("coins")
        if name in ("has_item", "inventory") and argument:
            return setting.test({"carries": setting.item_id(argument)})
        if name == "varexists":
            return setting.test({"var": variable_name("player", argument)})
        if name == "fighting":
            return setting.test({"busy": "player"})
        if name in setting.lasting_names:
            return setting.stand_in("variable", variable_name("player", name))
        raise Untranslatable("ask about a class, a skill or another of a player's figures")

    def _field_of_owner(self, name: str, argument: str) -> str:
        owner = self.setting.owner
        if name == "vnum":
            return str(owner.number)
        if name in DG["pronouns"]:
            return str(DG["pronouns"][name][owner.sex])
        if name == "fighting":
            return ""  # no rule runs while its owner fights
        if name == "varexists":
            return self.setting.test({"var": variable_name("self", argument)})
        if name in self.setting.lasting_names:
            return self.setting.stand_in("variable", variable_name("self", name))
        raise Untranslatable(CANNOT_ASK)


def _closing_mark(text: str) -> int:
    """Where the `%` is that ends a name, outside any brackets. -1 if there is none, as in `50% off`."""
    if text.startswith(" "):
        return -1
    depth = 0
    for index, letter in enumerate(text):
        if letter == "%" and depth <= 0:
            return index
        if letter == "(":
            depth += 1
        elif letter == ")":
            depth -= 1
    return -1


def _field_of_text(text: str, name: str, argument: str) -> str:
    first, _, rest = text.strip().partition(" ")
    fields = {
        "car": first,
        "cdr": rest.strip(),
        "trim": text.strip(),
        "mudcommand": text,
        "strlen": str(len(text)),
        "contains": str(int(argument.lower() in text.lower())),
    }
    if name not in fields and text:
        raise Untranslatable(CANNOT_ASK)
    return fields.get(name, "")
