"""Telling a player what has become of the people whom they know: as it happens, or when they log in.

It gives what the whole village can see, such as a wedding or a verdict, and never the belief that lay behind it.
"""

from collections.abc import Iterator
from typing import ClassVar, Final

from maid_server import minds, realm, rules
from maid_server.engine import Component, Entity, World, to_ticks
from maid_server.engine.text import Tone, capital, paint
from maid_server.story import law, plots, talk
from maid_server.view import Audience

MOST_KNOWN: Final = 60
MOST_LINES: Final = 6
MOST_VERDICTS: Final = 2
TOLD_AT_ONCE: Final = ("partner", "home")
WORD_TAKES: Final = to_ticks(10)


class AcquaintanceComponent(Component):
    people: list[str] = []
    """Those whom the player has spoken with, the first met first."""
    left_at: int | None = None
    """When the player last logged out."""
    fields_with_ids: ClassVar = ("people",)


def news_for(world: World, player: Entity) -> Iterator[str]:
    known = player.peek_or_blank(AcquaintanceComponent)
    if known.left_at is None:
        return
    news = sorted(_verdicts_on(world, known.people, known.left_at))[-MOST_VERDICTS:]
    for npc in world.existing(known.people):
        since = [each for each in _changes_touching(world, npc) if each.tick > known.left_at]
        news += [(each.tick, each.text) for each in since if _is_public(world, npc, each)]
    lines = list(dict.fromkeys(text for _, text in sorted(news)))
    if lines:
        yield paint("Among the people you know:", Tone.TITLE)
        yield from (f" - {line.rstrip('.')}." for line in lines[-MOST_LINES:])
        yield paint("For the why of it, 'ask NAME about' them.", Tone.FAINT)


def _verdicts_on(world: World, people: list[str], since: int) -> Iterator[tuple[int, str]]:
    docket = world.resource(law.Docket)
    for case in docket.all():
        for trial in case.trials[-1:]:
            if trial.tick > since and trial.accused_id in people:
                who = capital(minds.name_for(world, trial.accused_id))
                verdict = "found guilty" if trial.guilty else "acquitted"
                link = paint(f"'case {case.number}'", Tone.FAINT)
                yield trial.tick, f"{who} was {verdict} of {docket.crime_name(case)}: {link}"


def _changes_touching(world: World, npc: Entity) -> Iterator[plots.Change]:
    """A wedding or a parting is recorded for only one of the two."""
    yield from plots.changes_of(npc)
    for other in world.existing(world.resource(minds.Relationships).ties(npc.id)):
        yield from (each for each in plots.changes_of(other) if each.partner_id == npc.id)


def _is_public(world: World, npc: Entity, change: plots.Change) -> bool:
    """A death is no news while the body lies unfound."""
    if change.kind != "died":
        return True
    claims = world.resource(minds.KnowledgeManager).claims
    stories = [*claims.done_to(minds.KILLED, npc.id), *claims.alike(npc.id, minds.DIED, "")]
    if not stories:
        return True  # it is old news
    return any(set(claims.holders(story)) - set(story.characters) for story in stories)


def _pass_word(world: World, event: plots.LifeEvent) -> None:
    """A parting or a move is told at once. Deaths and offices have criers of their own."""
    npc = world.entities.get(event.npc_id)
    if npc is None or event.change not in TOLD_AT_ONCE:
        return
    concerned = {npc.id, *(each.partner_id for each in plots.changes_of(npc) if each.text == event.text)}
    audience = world.resource(Audience)
    for player in world.existing(audience.screens):
        if not concerned.isdisjoint(player.peek_or_blank(AcquaintanceComponent).people):
            world.events.emit(rules.ShownEvent(player.id, f"Word goes round: {event.text.rstrip('.')}."))


def _note_meeting(world: World, player_id: str, npc_id: str) -> None:
    player = world.entities[player_id]
    if npc_id not in player.peek_or_blank(AcquaintanceComponent).people:
        known = player.get_or_add(AcquaintanceComponent)
        known.people = [*known.people, npc_id][-MOST_KNOWN:]


def _note_leaving(world: World, event: realm.RoomLeaveEvent) -> None:
    player = world.having(AcquaintanceComponent).get(event.entity_id)
    if player is not None and realm.room_id_of(player) is None:
        player.get(AcquaintanceComponent).left_at = world.clock.tick


def install(world: World) -> None:
    world.events.subscribe(talk.NPCRepliedEvent, lambda event: _note_meeting(world, event.player_id, event.npc_id))
    world.events.subscribe(realm.RoomLeaveEvent, lambda event: _note_leaving(world, event), noticed_only=True)
    world.events.subscribe(plots.LifeEvent, lambda event: world.timers.after(WORD_TAKES, _pass_word, world, event))
    world.resource(Audience).welcome_notes.append(lambda player, new: news_for(world, player))
