"""DG's commands as effects."""

import math
import re
from collections.abc import Callable
from typing import Final

from maid_server.engine.text import capital
from maid_server.importers.circle.reader import plain
from maid_server.importers.circle.records import DIRECTIONS
from maid_server.importers.circle.scripts.expressions import evaluate, number_in
from maid_server.importers.circle.scripts.values import (
    DG,
    NOT_IN_THIS_WORLD,
    Tree,
    Untranslatable,
    Variables,
    variable_name,
)
from maid_server.realm import words_of
from maid_server.view.sentences import third_person

REFUSAL: Final[Tree] = {"return": "0"}
"""Stands for `return 0` among the effects, until the trigger decides what that means."""
SPAWNED: Final = "_spawned"
"""Ends the id of the entry from which scripts make a mobile."""
MOST_LOADED: Final = 5
HIT_POINTS_PER_HEALTH: Final = 4
SECONDS_PER_PULSE: Final = 0.1
SECONDS_PER_MUD_HOUR: Final = 75

_WAITED: Final = " waited"
_LOADED: Final = " loaded"
"""Kept among the variables, under names that no script can use."""
_LONG_FORM: Final = re.compile(r"[mow](asound|at|damage|door|echo|echoaround|force|load|purge|send|teleport|zoneecho)")


class Actions:
    """Each `_do_` method is given what follows its command, with the variables filled in."""

    def __init__(self, variables: Variables) -> None:
        self._variables = variables
        self._values = variables.values
        self._setting = variables.setting
        self._room: Tree = {}
        """Within `%at%`, the field that says where."""

    def effects_of(self, line: str) -> list[Tree]:
        if line.lower().startswith("nop "):
            return self._nop(line[4:].strip())
        return self._dispatch(self._variables.substitute(line))

    def _dispatch(self, line: str) -> list[Tree]:
        word, rest = _first_word(line)
        word = word.lower().strip("%")
        if long_form := _LONG_FORM.fullmatch(word):
            word = long_form[1]
        method: Callable[[str], list[Tree]] | None = getattr(self, f"_do_{word}", None)
        if method is not None:
            return method(rest)
        if word in DG["passed_over"] or not word:
            return []
        for preposition, verbs in DG["socials"].items():
            if word in verbs:
                toward = ""
                if preposition and self._setting.role(rest):
                    toward = f" {preposition} {rest}"
                return self._do_emote(f"{third_person(word)}{toward}.")
        reasons = (reason for reason, commands in DG["other_commands"].items() if word in commands)
        raise Untranslatable(next(reasons, "give another command that no rule has"))

    # Words

    def _text(self, text: str) -> str:
        """With a rule's slots in place of the stand-ins."""
        letters = []
        for letter in text.replace("{", "(").replace("}", ")"):
            unknown = self._setting.unknown(letter)
            if unknown is None:
                letters.append(letter)
            elif self._setting.role(letter) or (unknown.kind == "variable" and not unknown.offset):
                letters.append(f"{{{unknown.name or unknown.kind}}}")
            else:
                raise Untranslatable("say a figure that no rule can")
        return " ".join(plain("".join(letters)).split())

    def _line(self, effect: str, text: str, **fields: str) -> list[Tree]:
        text = self._text(text)
        if effect != "emote":
            text = capital(text)
        if not text:
            return []
        return [{effect: text, **fields}]

    def _do_say(self, text: str) -> list[Tree]:
        self._require_mobile()
        if self._setting.trigger == "death":
            return self._do_echo(f'{self._values["self"]} says, "{text}"')
        return self._line("say", text)

    _do_shout = _do_holler = _do_gossip = _do_say

    def _do_tell(self, rest: str) -> list[Tree]:
        return self._do_say(self._after_player(rest))

    _do_whisper = _do_ask = _do_tell

    def _do_emote(self, text: str) -> list[Tree]:
        self._require_mobile()
        if self._setting.trigger == "death":
            return self._do_echo(f"{self._values['self']} {text}")
        return self._line("emote", text)

    def _do_echo(self, text: str) -> list[Tree]:
        return self._line("echo", text, **self._room)

    def _do_zoneecho(self, rest: str) -> list[Tree]:
        return self._do_echo(_first_word(rest)[1])

    def _do_send(self, rest: str) -> list[Tree]:
        return self._line("show", self._after_player(rest))

    def _do_echoaround(self, rest: str) -> list[Tree]:
        if self._setting.role(_first_word(rest)[0]) == "self":
            return self._do_echo(_first_word(rest)[1])
        return self._line("echo", self._after_player(rest), room="player", besides="player")

    # Variables

    def _do_set(self, rest: str) -> list[Tree]:
        name, value = _first_word(rest)
        self._values[name.lower()] = value
        return []

    def _do_eval(self, rest: str) -> list[Tree]:
        name, expression = _first_word(rest)
        self._values[name.lower()] = evaluate(self._variables, expression)
        return []

    def _do_unset(self, name: str) -> list[Tree]:
        if name.lower() != "self":
            self._values.pop(name.lower(), None)
        if name.lower() in self._setting.lasting_names:
            return [{"set": {variable_name("self", name): "0"}}]
        return []

    def _do_global(self, name: str) -> list[Tree]:
        return self._keep(name.lower(), "self")

    def _do_remote(self, rest: str) -> list[Tree]:
        name, holder = _first_word(rest)
        return self._keep(name.lower(), self._holder(holder))

    def _do_rdelete(self, rest: str) -> list[Tree]:
        name, holder = _first_word(rest)
        return [{"set": {variable_name(self._holder(holder), name): "0"}}]

    def _holder(self, value: str) -> str:
        if value == self._values["self"]:
            return "self"
        if self._setting.role(value) != "player":
            raise Untranslatable("keep a value that no rule can")
        return "player"

    def _keep(self, name: str, holder: str) -> list[Tree]:
        if name not in self._values:
            return []
        variable = variable_name(holder, name)
        value = self._values[name]
        if self._setting.is_known(value):
            return [{"set": {variable: value[:200] or "0"}}]
        unknown = self._setting.unknown(value)
        if unknown is None or unknown.kind != "variable":
            raise Untranslatable("keep a value that no rule can")
        self._values[name] = self._setting.stand_in("variable", variable)
        effects: list[Tree] = []
        if unknown.name != variable:
            effects.append({"set": {variable: unknown.name}})
        if unknown.offset:
            effects.append({"add": {variable: unknown.offset}})
        return effects

    # Time and control

    def _do_wait(self, rest: str) -> list[Tree]:
        length = re.fullmatch(r"([0-9]{1,6}) *([a-z]?)[a-z]*", rest.lower())
        if length is None:
            raise Untranslatable("wait until a time of day")
        self._values[_WAITED] = "1"
        unit = {"s": 1, "t": SECONDS_PER_MUD_HOUR}.get(length[2], SECONDS_PER_PULSE)
        return [{"wait": round(max(int(length[1]) * unit, SECONDS_PER_PULSE), 1)}]

    def _do_return(self, value: str) -> list[Tree]:
        """After a wait it is too late to matter."""
        if value == "0" and _WAITED not in self._values:
            return [REFUSAL]
        return []

    def _do_at(self, rest: str) -> list[Tree]:
        where, command = _first_word(rest)
        self._room = {"room": self._setting.room_id(where)}
        effects = self._dispatch(command)
        if not all("room" in effect or "show" in effect for effect in effects):
            raise Untranslatable("act in another room")
        return effects

    def _do_force(self, rest: str) -> list[Tree]:
        """Whoever is teleported is shown the room anyway."""
        if _first_word(rest)[1].lower() not in ("l", "look"):
            raise Untranslatable("force somebody to act")
        return []

    # Things and bodies

    def _do_load(self, rest: str) -> list[Tree]:
        kind, number, target = [*rest.split(), "", "", ""][:3]
        setting = self._setting
        if kind.lower().startswith("m"):
            return [{"spawn": setting.mobile_id(number) + SPAWNED, "up_to": MOST_LOADED, **self._room}]
        item_id = setting.item_id(number)
        if setting.role(target) == "player":
            return [{"give": item_id}]
        if setting.owner.kind == "mob" and setting.trigger != "death" and not self._room:
            self._values[_LOADED] = f"{self._values.get(_LOADED, '')} {int(number)}"
            return [{"give": item_id, "who": "self"}]
        return [{"spawn": item_id, "up_to": MOST_LOADED, **self._room}]

    def _loaded_item(self, keyword: str) -> str:
        """The object that the script has made, and now calls by a keyword."""
        for number in reversed(self._values.get(_LOADED, "").split()):
            keywords = words_of(self._setting.source.things[int(number)].keywords)
            if any(word.startswith(keyword.lower()) for word in ("all", *keywords)):
                return f"obj_{number}"
        raise Untranslatable("handle things by name")

    def _do_give(self, rest: str) -> list[Tree]:
        words = rest.split()
        if len(words) < 2 or self._setting.role(words[-1]) != "player":
            raise Untranslatable("handle things by name")
        if words[1].lower().startswith("coin") and words[0].isdecimal():
            return _payment(int(words[0]))
        if self._setting.role(words[0]) == "item":
            return [REFUSAL]
        item_id = self._loaded_item(words[0])
        return [{"take": item_id, "who": "self"}, {"give": item_id}]

    def _do_drop(self, keyword: str) -> list[Tree]:
        if self._setting.role(keyword) == "item":
            return [{"teleport": "here", "who": "item"}]
        item_id = self._loaded_item(keyword)
        return [{"take": item_id, "who": "self"}, {"spawn": item_id, "up_to": MOST_LOADED}]

    def _do_purge(self, target: str) -> list[Tree]:
        role = self._setting.role(target)
        owner = self._setting.owner
        if role == "item" or (role == "self" and (owner.kind == "obj" or owner.is_spawned)):
            return [{"remove": role}]
        raise Untranslatable("purge a room, a placed mobile or something by name")

    _do_junk = _do_mjunk = _do_purge

    def _do_teleport(self, rest: str) -> list[Tree]:
        who, where = _first_word(rest)
        room_id = self._setting.room_id(where)
        if who.lower() == "all":
            return [{"teleport": room_id, "who": "everyone"}]
        if self._setting.role(who) != "player":
            raise Untranslatable("teleport something other than a player")
        return [{"teleport": room_id}]

    def _do_damage(self, rest: str) -> list[Tree]:
        hit_points = number_in(self._after_player(rest))
        if hit_points is None:
            raise Untranslatable("do sums with what only play can tell")
        health = min(math.ceil(abs(hit_points) / HIT_POINTS_PER_HEALTH), 1000)
        if not health:
            return []
        return [{"hurt" if hit_points > 0 else "heal": health}]

    def _do_kill(self, rest: str) -> list[Tree]:
        self._require_mobile()
        self._after_player(rest)
        return [{"attack": "player"}]

    _do_mkill = _do_hit = _do_kill

    def _do_door(self, rest: str) -> list[Tree]:
        where, typed, change, value = [*rest.lower().split(), "", "", "", ""][:4]
        room_id = self._setting.room_id(where)
        direction = next((each for each in DIRECTIONS if each.startswith(typed)), "")
        room = self._setting.source.rooms.get(number_in(where) or 0)
        way = None
        if room and where.isdecimal():
            way = room.ways.get(direction)
        if change not in ("room", "purge", "flags"):
            return []  # its name, its key or its description
        if way is None or way.to not in self._setting.source.rooms:
            raise Untranslatable(NOT_IN_THIS_WORLD)
        leads_elsewhere = change == "room" and value != str(way.to)
        if leads_elsewhere or not (way.has_door or way.is_made_by_script):
            raise Untranslatable("change or remove an exit that is always there")
        shuts = change == "purge" or (change == "flags" and "b" in value)
        return [{"close" if shuts else "open": direction, "room": room_id}]

    def _nop(self, call: str) -> list[Tree]:
        """`nop %actor.gold(5)%` is how a script changes a figure."""
        parts = re.fullmatch(r"%(\w+)\.(gold|exp)\((.*)\)%", call, re.IGNORECASE)
        if parts is None or self._setting.role(self._values.get(parts[1].lower(), "")) != "player":
            raise Untranslatable("change a figure other than a player's gold")
        if parts[2].lower() == "exp":
            return []
        coins = number_in(self._variables.substitute(parts[3]).strip())
        if coins is None:
            raise Untranslatable("do sums with what only play can tell")
        return _payment(coins)

    def _after_player(self, rest: str) -> str:
        """What follows a first word that must be the player."""
        who, rest = _first_word(rest)
        if self._setting.role(who) != "player":
            raise Untranslatable("act on somebody other than the player")
        return rest

    def _require_mobile(self) -> None:
        if self._setting.owner.kind != "mob":
            raise Untranslatable("give another command that no rule has")


def _payment(coins: int) -> list[Tree]:
    amount = min(abs(coins), 10**9)
    if coins < 0:
        return [{"charge": amount, "or_less": True}]
    if not coins:
        return []
    return [{"pay": amount}]


def _first_word(text: str) -> tuple[str, str]:
    first, _, rest = text.strip().partition(" ")
    return first, rest.strip()
