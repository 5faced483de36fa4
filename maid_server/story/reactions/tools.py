"""Builders' commands for seeing what rules do, and for doing by hand what they might."""

from collections.abc import Iterator
from typing import Final

from maid_server import realm, rules
from maid_server.commands import CommandTable, Context, builder_command, find_target
from maid_server.engine import Entity, Refusal, Role, World, template_id_of
from maid_server.engine.text import Tone, capital, counted, listing, paint
from maid_server.rules import WORLD, value_from, variable_named
from maid_server.view import Audience, Screen

MOST_LISTED: Final = 50
FORCEABLE_TOPICS: Final = ("Moving", "Items", "Fighting", "Trade")
FORCEABLE_VERBS: Final = ("say", "emote")
ECHO_MARK: Final = "[story]"


def _entity_named(ctx: Context, typed: str) -> Entity:
    if typed.lower() == WORLD:
        return ctx.world.root
    player = realm.player_named(ctx.world, typed)
    if player is not None and typed not in ctx.world.entities:
        return player
    entity = find_target(ctx, typed).entity or rules.Scope(ctx.world, {}).find(typed)
    if entity is None:
        raise Refusal(f"No copy of '{typed[:60]}' is in the world. '@examine {typed[:60]}' shows its definition.")
    return entity


def _label(entity: Entity, world: World) -> str:
    if entity is world.root:
        return "the world"
    return f"{realm.own_name(entity)} [{entity.id}]"


@builder_command("@rules [<target:name>]")
def show_rules(ctx: Context, target: str = "") -> None:
    """Show what the rules of a room, item or NPC have lately done, and which condition failed.

    With no target, list the rules that have been stopped for running without end.
    """
    if not target:
        ctx.send("\n".join(_overview(ctx.world)))
        return
    owner = _entity_named(ctx, target)
    reactions = rules.reactions_of(ctx.world, owner)
    lines = [paint(capital(f"{_label(owner, ctx.world)} has {counted(len(reactions), 'rule')}."), Tone.TITLE)]
    lines += [f"  {number}. {_summary(reaction)}" for number, reaction in enumerate(reactions, 1)]
    lines += _recent(ctx.world, owner)
    ctx.send("\n".join(lines))


def _overview(world: World) -> Iterator[str]:
    runaways = world.resource(rules.History).runaways
    for source, reason in list(runaways.items())[-MOST_LISTED:]:
        yield f"Stopped: {source}, because {reason}."
    if not runaways:
        yield "No rule has had to be stopped."
    yield f"Waiting now: {len(world.having(rules.WaitComponent)):,}. '@rules TARGET' shows what one owner's have done."


def _summary(reaction: rules.Reaction) -> str:
    """`when command (pull, heave), if carries: show, open; else show`."""
    own = [value for name, value in reaction.written().items() if name not in rules.Reaction.field_names()]
    values = [each for value in own for each in (value if isinstance(value, list) else [value])]
    details = [str(value).removesuffix(".0") for value in values]
    text = f"when {reaction.when}"
    if details:
        text += f" ({', '.join(details)})"
    if reaction.conditions:
        text += f", if {listing(condition.key for condition in reaction.conditions)}"
    text += f": {', '.join(effect.key for effect in reaction.effects) or 'nothing'}"
    if reaction.otherwise:
        text += f"; else {', '.join(effect.key for effect in reaction.otherwise)}"
    return text


def _recent(world: World, owner: Entity) -> Iterator[str]:
    notes = world.resource(rules.History).of(owner.id)
    if notes:
        yield "Lately:"
    elif owner.has(rules.ListenerComponent):
        yield "Nothing has set them off lately."
    for note in notes:
        name = note.source.removeprefix(f"{template_id_of(owner.id)}'s ")
        line = f"  {world.clock.stamp(note.tick)}: {name} {note.text}."
        if note.times > 1:
            line += f" ({note.times:,} times)"
        yield line


@builder_command("@vars <target:word> <name:word> <value>", lasting=True)
def set_variable(ctx: Context, target: str, name: str, value: str) -> None:
    """Set a variable, as in '@vars alba hired 1'. Setting it to 0 clears it."""
    holder = _entity_named(ctx, target)
    try:
        name = variable_named(f"{WORLD}.{name.rpartition('.')[2]}").partition(".")[2]
    except ValueError:
        raise Refusal("A variable's name is letters, digits and '_'.") from None
    try:
        rules.set_variable(holder, name, value_from(value))
    except ValueError as error:
        raise Refusal(f"A value {error}.") from None
    show_variables.function(ctx, target)


@builder_command("@vars [<target:word>]")
def show_variables(ctx: Context, target: str = WORLD) -> None:
    """List the variables of the world, or of a player, room, item or NPC."""
    holder = _entity_named(ctx, target)
    label = capital(_label(holder, ctx.world))
    lines = [f"  {name}: {value}" for name, value in sorted(rules.variables_of(holder).items())]
    ctx.send("\n".join([f"{label} has", *lines]) if lines else f"{label} has no variables set.")


class _Relay:
    """A forced NPC's screen: what it would be told goes to the builder."""

    def __init__(self, screen: Screen, name: str) -> None:
        self._screen = screen
        self._name = name
        self.told = False

    def send(self, text: str) -> None:
        self.told = True
        self._screen.send(f"(To {self._name}) {text}")

    def __getattr__(self, name: str) -> object:
        return getattr(self._screen, name)


@builder_command("@force <npc:word> <line>", lasting=True)
def force(ctx: Context, npc: str, line: str) -> None:
    """Have an NPC speak, emote, walk, handle things or fight, as in '@force edda say Mind the gate.'

    Players cannot be forced.
    """
    actor = _entity_named(ctx, npc)
    if not actor.has(realm.NPCComponent):
        raise Refusal(f"Only an NPC can be forced, and {_label(actor, ctx.world)} is not one.")
    realm.check_voice(ctx.actor)
    if not realm.is_awake(actor) and not line.lower().startswith("wake"):
        raise Refusal(capital(f"{realm.own_name(actor)} is {'asleep' if realm.room_id_of(actor) else 'dead'}."))
    verb, _, rest = line.partition(" ")
    relay = _Relay(ctx.screen, realm.own_name(actor))
    if verb.lower() in FORCEABLE_VERBS and rest:
        (realm.say if verb.lower() == "say" else realm.emote)(ctx.world, actor, rest)
    else:
        _require_forceable(ctx.world, actor, verb)
        puppet = Context(ctx.world, actor, relay, Role.PLAYER, ctx.host)  # type: ignore[arg-type]
        ctx.world.resource(CommandTable).run_one(puppet, line)
    if not relay.told and realm.room_id_of(actor) != ctx.room.id:
        ctx.send("Done.")


def _require_forceable(world: World, actor: Entity, verb: str) -> None:
    direction = realm.direction_named(verb)
    if direction in realm.OPPOSITE or direction in realm.exits_of(world, realm.room_id_of(actor) or ""):
        return
    table = world.resource(CommandTable)
    verb = table.verb_for(verb, Role.PLAYER)
    if verb == "recall" or any(command.topic not in FORCEABLE_TOPICS for _, command in table.verbs[verb]):
        raise Refusal("An NPC can be made to say, emote, walk, handle things, trade and fight, and no more.")


@builder_command("@echo <text>")
def echo(ctx: Context, text: str) -> None:
    """Narrate a line to everyone in this room. It is marked, so that it cannot pass for the server or a player."""
    realm.check_voice(ctx.actor)
    ctx.world.resource(Audience).tell_room(ctx.room.id, f"{ECHO_MARK} {' '.join(text.split())}")
