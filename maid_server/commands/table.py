"""Declaring commands, and running a typed line: the one place where roles are checked and refusals become text."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from types import ModuleType

import structlog

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.grammar import Pattern
from maid_server.commands.slots import SlotKind
from maid_server.engine import Refusal, Role
from maid_server.engine.text import clean, did_you_mean, listing

log = structlog.get_logger()
Function = Callable[..., Awaitable[None] | None]

_SIGNS = {"'": "say ", '"': "say ", ":": "emote ", "?": "help "}
_INSTEAD = {
    word: advice
    for words, advice in {
        "use light": "Things are used by what they are for: 'wear', 'wield', 'eat', 'give', 'show' or 'sell'.",
        "where find": "Anyone will tell you the way: 'ask NAME where the inn is'. There is also a 'map'.",
        "what how why yes": "To say that to a villager, start with 'talk NAME'.",
        "leave back run": "To move, type a direction, such as 'north'. 'exits' lists them, and 'quit' leaves the game.",
        "save": "The game saves itself as you play.",
    }.items()
    for word in words.split()
}
"""For what newcomers try, and is no command."""


@dataclass(frozen=True, slots=True)
class Command:
    function: Function
    patterns: tuple[Pattern, ...]
    topic: str
    role: Role
    lasting: bool
    exact: bool

    @property
    def help(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def package(self) -> str:
        return self.function.__module__.partition(".")[0]


def command(
    *patterns: str, topic: str, role: Role = Role.PLAYER, lasting: bool = False, exact: bool = False
) -> Callable[[Function], Command]:
    """Declare a command by its grammar (see `grammar`). Its docstring is its help.

    A `lasting` one is refused while saving fails, and its reply waits for the commit. An `exact` one, like any
    that is not for players, cannot be abbreviated.
    """
    parsed = tuple(map(Pattern, patterns))
    return lambda function: Command(function, parsed, topic, role, lasting, exact or role > Role.PLAYER)


class CommandTable:
    """All the commands of a world."""

    def __init__(self) -> None:
        self.commands: list[Command] = []
        self.verbs: dict[str, list[tuple[Pattern, Command]]] = {}
        self._kinds: dict[str, Callable[[Context, str], object]] = {}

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
            _log_clash(verb, forms[0][1], [each for _, each in earlier])
            self.verbs[verb] = forms + earlier
        self.commands += new

    def add_modules(self, *modules: ModuleType) -> None:
        """Add every command and kind of argument that these modules declare."""
        found = [value for module in modules for value in vars(module).values()]
        self.add(*(each for each in found if isinstance(each, Command | SlotKind)))

    def run(self, ctx: Context, line: str) -> Awaitable[None] | None:
        """Do what a line says. Gives something to await only if the command is a slow one."""
        line = clean(line).strip()
        words = (_SIGNS[line[0]] + line[1:] if line[:1] in _SIGNS else line).split()
        if not words:
            return None
        try:
            chosen, arguments = self._parse(ctx, words)
            if chosen.role > Role.PLAYER:
                ctx.host.audit(ctx, line)
            if chosen.lasting:
                ctx.host.check_saving()
            slow = chosen.function(ctx, **arguments)
            if slow is not None:
                return _finish(ctx, chosen, slow)
            if chosen.lasting:
                ctx.screen.hold()
        except Exception as error:
            _report(ctx, words[0], error)
        return None

    def verb_for(self, typed: str, role: Role) -> str:
        """The verb that a word is, or is short for."""
        typed = typed.lower()
        if typed in self.verbs:
            return typed
        if typed in _INSTEAD and not any(verb.startswith(typed) for verb in self.verbs):
            raise Refusal(_INSTEAD[typed])
        allowed = {verb: forms[0] for verb, forms in self.verbs.items() if any(c.role <= role for _, c in forms)}
        fits = {
            form[0].verbs[0]: None for verb, form in allowed.items() if verb.startswith(typed) and not form[1].exact
        }
        if len(fits) == 1:
            return next(iter(fits))
        if fits:
            raise Refusal(f"'{typed}' could be {listing(sorted(fits), 'or')}.")
        whole = next((f" Type '{verb}' in full." for verb in allowed if verb.startswith(typed)), "")
        hint = whole or did_you_mean(typed[:60], allowed) or " Type 'help' for a list."
        raise Refusal(f"There is no command '{typed[:60]}'.{hint}")

    def _parse(self, ctx: Context, words: list[str]) -> tuple[Command, dict[str, object]]:
        if words[0] not in self.verbs and _is_way(ctx, " ".join(words)):
            words = ["go", *words]
        verb = self.verb_for(words[0], ctx.role)
        forms = [form for form in self.verbs[verb] if form[1].role <= ctx.role]
        if not forms:
            raise Refusal(f"Only {self.verbs[verb][0][1].role}s may use '{verb}'.")
        best: tuple[tuple[int, int, int], Pattern, Refusal] | None = None
        for pattern, candidate in forms:
            for split in pattern.splits(words[1:]):
                arguments: dict[str, object] = {}
                try:
                    for slot, typed in split:
                        arguments[slot.name] = self._kinds[slot.kind](ctx, typed)
                except Refusal as refusal:
                    # Report the reading that got furthest; within a pattern, the one that blames the fewest words.
                    fixed_words = len(words) - sum(len(text.split()) for _, text in split)
                    progress = (len(arguments), fixed_words, -len(typed))
                    if best is None or progress[:2] > best[0][:2] or (pattern is best[1] and progress > best[0]):
                        best = (progress, pattern, refusal)
                else:
                    return candidate, arguments
        if best:
            raise best[2]
        raise Refusal("Try: " + "\n     ".join(dict.fromkeys(pattern.usage for pattern, _ in forms)))


def _log_clash(verb: str, new: Command, earlier: list[Command]) -> None:
    """One package may share a verb among its own commands. Taking another's is worth the operator's knowing."""
    for each in earlier:
        if each.package != new.package:
            log.warning("a pack has taken over a verb", verb=verb, pack=new.package, taken_from=each.package)
            return


def _is_way(ctx: Context, typed: str) -> bool:
    direction = realm.direction_named(typed)
    return direction in realm.OPPOSITE or direction in realm.exits_of(ctx.world, realm.room_id_of(ctx.actor) or "")


async def _finish(ctx: Context, chosen: Command, slow: Awaitable[None]) -> None:
    try:
        await slow
        if chosen.lasting:
            ctx.screen.hold()
    except Exception as error:
        _report(ctx, chosen.patterns[0].verbs[0], error)


def _report(ctx: Context, verb: str, error: Exception) -> None:
    """Only the verb is logged, since the rest of a line may be a password."""
    if isinstance(error, Refusal):
        ctx.send(str(error))
    elif not isinstance(error, ConnectionError):
        log.error("command failed", verb=verb[:60], player=ctx.actor.id, exc_info=error)
        ctx.send("Something went wrong with that command. It has been logged.")
