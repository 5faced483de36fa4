"""Socials: gestures that content defines, each of which becomes a command.

A builder writes what is done once, as if after "you": `bow to {target}`. The first word is the verb, and is made to
agree with the doer for each viewer, as is any later word in square brackets.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Final

from pydantic import AfterValidator, Field

from maid_server import realm
from maid_server.authoring import Concern, Content, ContentChangedEvent, Facet, Schema, Section, Shape, Spec
from maid_server.commands.context import Context
from maid_server.commands.table import Command, CommandTable, command
from maid_server.engine import Entity, System, World
from maid_server.view import Audience

TARGET: Final = "{target}"
_VERB: Final = re.compile(r"^([a-z]+)\b|\[([a-z]+)\]")
_ENDINGS: Final = (".", "!", "?", '"')


def _is_a_gesture(text: str) -> str:
    if not re.match(r"[a-z]+\b", text):
        raise ValueError("should begin with its verb in small letters, as if after 'you': `bow low`")
    if re.search(r"[{}]", text.replace(TARGET, "")):
        raise ValueError(f"can have nothing in braces but {TARGET}")
    return text


def _has_target(text: str) -> str:
    if TARGET not in text:
        raise ValueError(f"should say where the other one's name goes: `bow to {TARGET}`")
    return text


def _has_no_target(text: str) -> str:
    if TARGET in text:
        raise ValueError(f"has nobody for {TARGET} to stand for. Put that wording in `toward`")
    return text


Gesture = Annotated[str, Field(max_length=300), AfterValidator(_is_a_gesture)]


class SocialSpec(Spec):
    verb: str = Field(pattern=r"^[a-z]{1,30}$", description="What a player types.")
    alone: Annotated[Gesture, AfterValidator(_has_no_target)] = Field(
        description="What is done, as if after `you`: `bow low`. Bracket any further verb: `grin and [bow]`."
    )
    toward: Annotated[Gesture, AfterValidator(_has_target)] | None = Field(
        default=None, description="The same, when somebody is named: `bow to {target}`. Unset: nobody can be."
    )


def _template(gesture: str) -> str:
    """`bow to {target}` as `{a} {a:bow} to {b:the}.`"""
    agreeing = _VERB.sub(lambda verb: f"{{a:{verb[1] or verb[2]}}}", gesture)
    stop = ""
    if not gesture.endswith(_ENDINGS):
        stop = "."
    naming = agreeing.replace(f"{TARGET}'s", "{b:'s}").replace(TARGET, "{b:the}")
    return "{a} " + naming + stop


def _command_for(social: SocialSpec) -> Command:
    def gesture(ctx: Context, target: Entity | None = None) -> None:
        realm.check_voice(ctx.actor)
        room_id = realm.require_awake(ctx.actor).room_id
        wording = social.alone
        if social.toward and target not in (None, ctx.actor):
            wording = social.toward
        audience = ctx.world.resource(Audience)
        with audience.speech_of(ctx.actor):
            audience.narrate(room_id, _template(wording), a=ctx.actor, b=target or "")

    if social.toward is None:
        gesture.__doc__ = f"{social.verb.capitalize()}, for all here to see."
        return command(social.verb, topic="Socials", exact=True)(gesture)
    gesture.__doc__ = f"{social.verb.capitalize()}, to nobody in particular or to someone here."
    return command(f"{social.verb} [at|to|by|down] [<target:here>]", topic="Socials", exact=True)(gesture)


class Socials(System):
    """Keeps the command table in step with the content. A social never takes a command's verb."""

    name = "socials"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.shadowed: list[str] = []
        """The socials that are left out, as their verbs are commands."""
        self._commands: list[Command] = []
        self.events.subscribe(ContentChangedEvent, lambda event: self.start())

    def start(self) -> None:
        table = self.world.resource(CommandTable)
        table.remove(*self._commands)
        socials = self.world.resource(Content).table("socials", SocialSpec)
        self.shadowed = [verb for verb in socials if verb in table.verbs]
        self._commands = [_command_for(social) for verb, social in socials.items() if verb not in self.shadowed]
        table.add(*self._commands)


def check_socials(world: World) -> Iterator[Concern]:
    for verb in world.resource(Socials).shadowed:
        yield Concern("socials", verb, f"the social '{verb}' is never used, as that is a command")


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("socials", Shape.TABLE, ("verb",)), Facet(SocialSpec))
    schema.add_defaults(Path(__file__).with_name("socials.yaml"))
    schema.add_check(check_socials)
    world.add_system(Socials(world))
