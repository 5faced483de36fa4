"""Declaring commands, and running a typed line: the one place where roles are checked and refusals become text.

1. `run` expands aliases, `;` and `!`, and keeps all but the first command for later.
2. `run_one` offers that command to the interceptors, such as builders' rules.
3. `_parse` finds the verb, and tries each way that the words fit each of its patterns. The first whose arguments can
   all be found is run. If there is none, the player gets the refusal of the reading that got furthest.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import structlog
import yaml

from maid_server import realm
from maid_server.authoring import Concern
from maid_server.commands.context import Context
from maid_server.commands.grammar import NAME, TEXT, WORD, Pattern, Split
from maid_server.commands.shortcuts import LineRefusal, aliases_of, expand
from maid_server.commands.slots import SlotKind
from maid_server.engine import Refusal, Role, World
from maid_server.engine.text import clean, did_you_mean, listing
from maid_server.view import Audience

log = structlog.get_logger()
Function = Callable[..., Awaitable[None] | None]

_OWN_PACKAGE = __name__.partition(".")[0]
_SIGNS = {"'": "say", '"': "say", ":": "emote", "?": "help"}
_NEVER_AN_EXIT = ("quit", "help", "look", "flee", "recall")
"""A player cannot do without these. An exit of such a name is taken with `go`."""
ADVICE = yaml.load(Path(__file__).with_name("advice.yaml").read_bytes(), yaml.CBaseLoader)
_INSTEAD = {word: advice for words, advice in ADVICE["instead"].items() for word in words.split()}


@dataclass(frozen=True, slots=True, eq=False)
class Command:
    function: Function
    patterns: tuple[Pattern, ...]
    topic: str
    role: Role
    lasting: bool
    exact: bool
    secret: bool
    speaks: bool | None

    @property
    def help(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def package(self) -> str:
        return self.function.__module__.partition(".")[0]


def command(
    *patterns: str,
    topic: str,
    role: Role = Role.PLAYER,
    lasting: bool = False,
    exact: bool = False,
    secret: bool = False,
    speaks: bool | None = None,
) -> Callable[[Function], Command]:
    """Declare a command by its grammar (see `grammar`). Its docstring is its help.

    A `lasting` one is refused while saving fails, and its reply waits for the commit. An `exact` one, like any
    that is not for players, cannot be abbreviated. A `secret` one may have a password on its line, so `!` does not
    repeat it and `;` does not cut it.

    One that `speaks` is refused to a muted player, and what it shows to others counts as that player's speech, for
    `ignore` and `report`. A pack's command that is given text is taken to speak, unless it says otherwise.
    """
    parsed = tuple(map(Pattern, patterns))
    return lambda function: Command(function, parsed, topic, role, lasting, exact or role > Role.PLAYER, secret, speaks)


class _Misreading(NamedTuple):
    """A way to read a line that fitted a pattern, but named something that could not be found."""

    pattern: Pattern
    split: Split
    refusal: Refusal
    things_found: int
    blamed: str

    @property
    def progress(self) -> tuple[int, int]:
        """The fewer words are left to arguments, the more were the pattern's own."""
        return self.things_found, -sum(len(text.split()) for _, text in self.split)


def _likeliest(readings: list[_Misreading]) -> _Misreading:
    """The reading that got furthest was the one meant; within a pattern, the one that blames the least text."""
    furthest = max(readings, key=lambda each: each.progress)
    alike = [each for each in readings if each.pattern is furthest.pattern and each.progress == furthest.progress]
    return min(alike, key=lambda each: len(each.blamed))


class CommandTable:
    """All the commands of a world."""

    def __init__(self) -> None:
        self.commands: list[Command] = []
        self.verbs: dict[str, list[tuple[Pattern, Command]]] = {}
        self.interceptors: list[Callable[[Context, str], bool]] = []
        """Each is offered a single command before its verb is looked up, and gives True if it has dealt with it."""
        self._kinds: dict[str, Callable[[Context, str], object]] = dict.fromkeys((TEXT, NAME, WORD), _as_typed)

    def add(self, *declared: Command | SlotKind) -> None:
        """Add commands. They are tried in the order given, and before any that already have the same verb."""
        for kind in declared:
            if isinstance(kind, SlotKind):
                self._kinds[kind.name] = kind.resolve
        new = [each for each in dict.fromkeys(declared) if isinstance(each, Command) and each not in self.commands]
        forms_by_verb: dict[str, list[tuple[Pattern, Command]]] = {}
        for each in new:
            for pattern in each.patterns:
                for verb in pattern.verbs:
                    forms_by_verb.setdefault(verb, []).append((pattern, each))
        for verb, forms in forms_by_verb.items():
            earlier = self.verbs.get(verb, [])
            taker = forms[0][1].package
            if other := next((each.package for _, each in earlier if each.package != taker), None):
                log.warning("a pack has taken over a verb", verb=verb, pack=taker, taken_from=other)
            self.verbs[verb] = forms + earlier
        self.commands += new

    def remove(self, *commands: Command) -> None:
        """Take commands away, for a feature that a world has switched off."""
        self.commands = [each for each in self.commands if each not in commands]
        for verb in {verb for each in commands for pattern in each.patterns for verb in pattern.verbs}:
            self.verbs[verb] = [form for form in self.verbs.get(verb, ()) if form[1] not in commands]
            if not self.verbs[verb]:
                del self.verbs[verb]

    def add_modules(self, *modules: ModuleType) -> None:
        """Add every command and kind of argument that these modules declare."""
        found = [value for module in modules for value in vars(module).values()]
        self.add(*(each for each in found if isinstance(each, Command | SlotKind)))

    def run(self, ctx: Context, line: str, *, expanded: bool = False) -> Awaitable[None] | None:
        """Do what a typed line says. Gives something to await only if the command is a slow one.

        Of a line that stands for several commands, only the first runs now. The next goes to `Host.type_ahead`, so
        that it counts against the line rate, and comes back here marked as `expanded`.
        """
        if not expanded:
            ctx.pending.clear()
            ctx.bound_for = ()
            try:
                ctx.pending.extend(self._commands_in(ctx, clean(line).strip()))
            except Refusal as refusal:
                ctx.send(str(refusal))
            if not ctx.pending:
                return None
            line = ctx.pending.popleft()
        slow = self.run_one(ctx, line)
        if slow is not None:
            return _queue_next_after(ctx, slow)
        _queue_next(ctx)
        return None

    def run_one(self, ctx: Context, line: str) -> Awaitable[None] | None:
        """Run a single command as it stands: with no aliases, `;` or `!`."""
        line = clean(line).strip()
        words = line.split()
        if line[:1] in _SIGNS:
            words = [_SIGNS[line[0]], *line[1:].split()]
        if not words:
            return None
        audience = ctx.world.resource(Audience)
        outer_doer = audience.doer
        audience.doer = ctx.actor
        try:
            for intercept in self.interceptors:
                if intercept(ctx, line):
                    return None
            chosen, arguments = self._parse(ctx, words)
            if chosen.role > Role.PLAYER:
                ctx.host.audit(ctx, line)
            if chosen.lasting:
                ctx.host.check_saving()
            slow = _call(ctx, chosen, arguments)
            if slow is not None:
                return _finish(ctx, chosen, slow)
            if chosen.lasting:
                ctx.screen.hold()
        except Exception as error:
            _report(ctx, words[0], error)
        finally:
            audience.doer = outer_doer
        return None

    def verb_for(self, typed: str, role: Role) -> str:
        """The verb that a word is, or is short for."""
        typed = typed.lower()
        if typed in self.verbs:
            return typed
        if typed in _INSTEAD and not any(verb.startswith(typed) for verb in self.verbs):
            raise LineRefusal(_INSTEAD[typed])
        allowed = [verb for verb, forms in self.verbs.items() if any(each.role <= role for _, each in forms)]
        longer = [verb for verb in allowed if verb.startswith(typed)]
        first_forms = [self.verbs[verb][0] for verb in longer]
        meant = sorted({pattern.verbs[0] for pattern, each in first_forms if not each.exact})
        if len(meant) == 1:
            return meant[0]
        if meant:
            raise LineRefusal(f"'{typed}' could be {listing(meant, 'or')}.")
        if longer:
            hint = f" Type '{longer[0]}' in full."
        else:
            hint = did_you_mean(typed[:60], allowed) or " Type 'help' for a list."
        raise LineRefusal(f"There is no command '{typed[:60]}'.{hint}")

    def _commands_in(self, ctx: Context, line: str) -> list[str]:
        if line == "!":
            if not ctx.last_line:
                raise Refusal("There is nothing to repeat.")
            line = ctx.last_line
        elif line:
            ctx.last_line = line
        return expand(line, aliases_of(ctx.actor), partial(self._keeps_semicolons, ctx))

    def _keeps_semicolons(self, ctx: Context, start: str) -> bool:
        """Whether a command that starts like this takes the rest of the line as its own text."""
        if start[:1] in _SIGNS or start.startswith("@"):
            return True
        words = start.split()
        if not words or _is_way(ctx, words):
            return False
        try:
            forms = self.verbs[self.verb_for(words[0], ctx.role)]
        except Refusal:
            return False  # a mistyped `say` is safe, since an unknown command drops the rest of its line
        if any(each.secret or each.role > Role.PLAYER for _, each in forms):
            return True
        if len(words) == 1 and any(pattern.can_stand_alone for pattern, _ in forms):
            return False
        return any(TEXT in pattern.kinds for pattern, _ in forms)

    def _parse(self, ctx: Context, words: list[str]) -> tuple[Command, dict[str, object]]:
        if _is_way(ctx, words):
            words = ["go", *words]
        elif self._is_speech(words, ctx.role):
            words = ["say", *words]
        verb = self.verb_for(words[0], ctx.role)
        forms = []
        for pattern, each in self.verbs[verb]:
            if each.role <= ctx.role:
                forms.append((pattern, each))
                if each.secret:
                    ctx.last_line = ""
        if not forms:
            _, forbidden = self.verbs[verb][0]
            raise Refusal(f"Only {forbidden.role}s may use '{verb}'.")
        misreadings = []
        for pattern, candidate in forms:
            for split in pattern.splits(words[1:]):
                reading = self._resolve(ctx, pattern, split)
                if not isinstance(reading, _Misreading):
                    return candidate, reading
                misreadings.append(reading)
        if misreadings:
            raise _likeliest(misreadings).refusal
        usages = dict.fromkeys(pattern.usage for pattern, _ in forms)
        raise Refusal("Try: " + "\n     ".join(usages))

    def _is_speech(self, words: list[str], role: Role) -> bool:
        """`Old Nan, what news` and `can I help?` begin with no command, and are meant to be said."""
        if words[0].lower() == "who" and len(words) > 2:
            return "say" in self.verbs  # the command takes one word at most
        has_comma = any(word.endswith(",") for word in words[:-1][:3])
        is_question = len(words) > 2 and words[-1].endswith("?")
        if not (has_comma or is_question):
            return False
        try:
            self.verb_for(words[0], role)
        except LineRefusal:
            return "say" in self.verbs
        return False

    def _resolve(self, ctx: Context, pattern: Pattern, split: Split) -> dict[str, object] | _Misreading:
        """The arguments, by name, if all of them can be found."""
        arguments: dict[str, object] = {}
        things_found = 0
        for slot, typed in split:
            try:
                arguments[slot.name] = self._kinds[slot.kind](ctx, typed)
            except Refusal as refusal:
                return _Misreading(pattern, split, refusal.with_traceback(None), things_found, typed)
            if slot.kind != NAME:
                things_found += 1
        return arguments


def _as_typed(ctx: Context, typed: str) -> str:
    return typed


def _queue_next(ctx: Context) -> None:
    if ctx.pending:
        ctx.host.type_ahead(ctx, [ctx.pending.popleft()])


async def _queue_next_after(ctx: Context, slow: Awaitable[None]) -> None:
    """A slow command may ask a question, and must not get the next command for its answer."""
    await slow
    _queue_next(ctx)


def _call(ctx: Context, chosen: Command, arguments: dict[str, object]) -> Awaitable[None] | None:
    speaks = chosen.speaks
    if speaks is None:
        speaks = chosen.package != _OWN_PACKAGE and any(isinstance(value, str) for value in arguments.values())
    if not speaks:
        return chosen.function(ctx, **arguments)
    realm.check_voice(ctx.actor)
    with ctx.world.resource(Audience).speech_of(ctx.actor):
        return chosen.function(ctx, **arguments)


def check_exit_names(world: World) -> Iterator[Concern]:
    """Warn of an exit that its name alone will not take."""
    for room_id in world.having(realm.RoomComponent):
        for name in realm.exits_of(world, room_id):
            if name in _NEVER_AN_EXIT:
                yield Concern("rooms", room_id, f"the exit '{name}' is a command too: players must type 'go {name}'")


def _is_way(ctx: Context, words: list[str]) -> bool:
    """Whether the words are a direction, or the whole name of an exit here. An exit comes before a command."""
    direction = realm.direction_named(" ".join(words))
    if direction in realm.OPPOSITE:
        return True
    exits = realm.exits_of(ctx.world, realm.room_id_of(ctx.actor) or "")
    return direction in exits and direction not in _NEVER_AN_EXIT


async def _finish(ctx: Context, chosen: Command, slow: Awaitable[None]) -> None:
    try:
        await slow
        if chosen.lasting:
            ctx.screen.hold()
    except Exception as error:
        _report(ctx, chosen.patterns[0].verbs[0], error)


def _report(ctx: Context, verb: str, error: Exception) -> None:
    """Only the verb is logged, since the rest of a line may be a password."""
    if isinstance(error, LineRefusal) and ctx.pending:
        ctx.pending.clear()
        ctx.send(f"{error} You go no further with that line.")
    elif isinstance(error, Refusal):
        ctx.send(str(error))
    elif not isinstance(error, ConnectionError):
        log.error("command failed", verb=verb[:60], player=ctx.actor.id, exc_info=error)
        ctx.send("Something went wrong with that command. It has been logged.")
