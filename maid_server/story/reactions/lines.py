"""The typed lines that go to rules before any command: a number that answers a choice, and content's own verbs."""

import re
from collections.abc import Collection, Iterator
from typing import Final

from maid_server import realm, rules
from maid_server.authoring import Concern
from maid_server.commands import CommandTable, Context, LineRefusal, bodies_here
from maid_server.engine import Entity, Refusal, Role, World
from maid_server.realm import Typed, command_cue

KEPT_VERBS: Final = frozenset(("quit", "help", "recall", "report", "ignore", "password", "who", "score"))
"""No rule can take these from a player."""
_SPOKEN: Final = re.compile(r"(?:choose|answer|say) |'", re.IGNORECASE)
_TITLE: Final = re.compile(r"^\w+ (?=[A-Z])")
"""What comes before a name, as `Dame` does."""
_NUMBER: Final = re.compile(r"([0-9]{1,3})[.)]?")


def answer_choice(ctx: Context, line: str) -> bool:
    """An answer is its number or its words, with or without `say`; or its first words, if they are no command."""
    options = rules.options_before(ctx.actor)
    if not options:
        if _NUMBER.fullmatch(line):
            raise Refusal("Nobody is waiting for you to choose.")
        return False
    number = _number_of(ctx, line, options)
    if number is None:
        return False
    realm.require_peace(ctx.actor)
    ctx.host.check_saving()
    ctx.screen.hold()
    rules.answer(ctx.world, ctx.actor, number)
    return True


def _number_of(ctx: Context, line: str, options: list[str]) -> int | None:
    spoken = _SPOKEN.match(line)
    answer = line[spoken.end() :].strip() if spoken else line
    if number := _NUMBER.fullmatch(answer):
        return int(number[1])
    words = realm.words_of(answer)
    texts = [realm.words_of(text) for text in options]
    is_command = not spoken and answer.partition(" ")[0].lower() in ctx.world.resource(CommandTable).verbs
    if texts.count(words) == 1 and (not is_command or line.lower().startswith("i ")):  # `I will` is no `inventory`
        return texts.index(words) + 1
    if not words or _has_another_meaning(ctx, line.partition(" ")[0].lower(), ctx.room.id):
        return None
    if command_cue(words[0]) in ctx.world.resource(rules.Reactions).listeners:
        return None
    begun = [number for number, text in enumerate(texts, 1) if text[: len(words)] == words]
    names = [realm.words_of(_TITLE.sub("", text)) for text in options]
    begun = begun or [number for number, name in enumerate(names, 1) if name[: len(words)] == words]
    return begun[0] if len(begun) == 1 else None


def drop_choice(world: World, event: realm.RoomLeaveEvent) -> None:
    """Walking away is an answer too."""
    walker = world.having(rules.ChoiceComponent).get(event.entity_id)
    if walker and event.to_room_id and walker.peek(rules.ChoiceComponent).room_id != realm.room_id_of(walker):
        walker.remove(rules.ChoiceComponent)


def try_content_verb(ctx: Context, line: str) -> bool:
    """Offer a line to the rules within reach that listen for its first word."""
    verb, _, rest = line.lower().partition(" ")
    reactions = ctx.world.resource(rules.Reactions)
    if command_cue(verb) not in reactions.listeners:
        verb = realm.direction_named(verb)  # `n` is `north`, unless a rule listens for `n` itself
    cue = command_cue(verb)
    room_id = realm.room_id_of(ctx.actor)
    if cue not in reactions.listeners or room_id is None or verb in KEPT_VERBS or not realm.is_player(ctx.actor):
        return False
    owners = realm.listening(ctx.world, cue, room_id, ctx.actor)
    is_also_command = _has_another_meaning(ctx, verb, room_id)
    try:
        _require_able_to_set_off(ctx, owners)
    except Refusal:
        if is_also_command:
            return False
        raise
    follows = rest.strip() or ("" if is_also_command else None)
    name = rest.rpartition(" ")[2]
    named = realm.matching(name, bodies_here(ctx, name), ctx.actor) if name and owners else []
    roles = {"named": named[0]} if named else {}
    for owner in owners:
        if reactions.set_off(owner, cue, follows, player=ctx.actor, **roles):
            ctx.screen.hold()
            return True
    if not is_also_command:
        ctx.send("Nothing happens.")
    return not is_also_command


def _has_another_meaning(ctx: Context, verb: str, room_id: str) -> bool:
    """Whether it is a command, the start of one, or a way out."""
    if verb in realm.OPPOSITE or any(way.startswith(verb) for way in realm.exits_of(ctx.world, room_id)):
        return True
    return any(command.startswith(verb) for command in ctx.world.resource(CommandTable).verbs)


def _require_able_to_set_off(ctx: Context, owners: Collection[Entity]) -> None:
    if not owners:
        raise LineRefusal("You cannot do that here.")
    realm.require_peace(ctx.actor)
    if realm.INVISIBLE in ctx.actor.tags and ctx.role > Role.PLAYER:
        raise Refusal("No rule answers an invisible builder. Type '@invis' to be seen.")
    ctx.host.check_saving()


def check_verbs(world: World) -> Iterator[Concern]:
    for use in world.resource(rules.Survey).uses_of(Typed):
        for verb in KEPT_VERBS.intersection(use.part.verbs):
            yield use.concern(f"a rule listens for '{verb}', which always keeps its usual meaning")
