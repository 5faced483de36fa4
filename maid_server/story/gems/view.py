"""Gems as their owners see them, in text and on the browser's page."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, World
from maid_server.engine.text import Tone, capital, counted, listing, paint
from maid_server.story.gems import lessons, stones
from maid_server.story.gems.power import power_gauge, power_of
from maid_server.story.quests.view import whereabouts
from maid_server.story.standing import Ranks
from maid_server.view import Audience, Button, GmcpSystem, Panels, Row


def power_line(world: World, player: Entity) -> str:
    have, most = power_of(world, player)
    return f"Power: {have} of {most} ({world.resource(Ranks).perks(player).recovery} returns each hour)"


def gems_text(world: World, player: Entity) -> str:
    lines = [power_line(world, player)]
    for number, gem in enumerate(stones.gems_of(world, player), 1):
        lines.append(f"{number}. {_gem_line(world, player, gem)}")
    if (owned := player.try_peek(stones.GemsComponent)) and owned.sustained:
        lines.append(f"You are sustaining {len(owned.sustained)} of your hosts' memories.")
    due = stones.gem_due_at(world, player)
    mentor = lessons.mentor_in(world)
    if due is None:
        lines.append(paint("A higher rank brings more gems: see 'notoriety'.", Tone.FAINT))
    elif owned is None and lessons.lesson_for(player):
        lines.append("You have no gem yet. Type 'hint' for the way to one.")
    else:
        hours = ceil((due - world.clock.tick) / TICKS_PER_HOUR)
        when = f"in {counted(hours, 'hour')}" if hours > 0 else "now"
        source = ""
        if mentor:
            source = f", from {realm.the_real(mentor)} {lessons.usual_whereabouts(world, player, mentor)}"
        lines.append(f"You can have another gem {when}{source}.")
    return "\n".join(lines)


def _gem_line(world: World, player: Entity, gem: Entity) -> str:
    setting = stones.setting_of(world, gem)
    bearer = realm.outermost_holder(world, gem)
    if setting is gem:
        what = "A bare gem"
    else:
        what = f"A gem in {realm.name_of(setting)}"
    if gem.peek(stones.GemComponent).linked:
        linked = "linked"
    else:
        linked = "not linked"
    if bearer is player:
        where = "you have it"
    elif bearer.has(realm.RoomComponent):
        where = f"it lies {whereabouts(world, player, bearer.id)}"
    else:
        where = f"{realm.the_real(bearer)} has it"
        if room_id := realm.room_id_of(bearer):
            where += f", {whereabouts(world, player, room_id)}"
    return f"{what}, {linked}: {where}."


def _at_login(world: World, player: Entity, new: bool) -> Iterator[str]:
    lesson_id = lessons.lesson_for(player)
    if lesson_id and lesson_id != player.peek(lessons.PupilComponent).reminded_of:
        if not new:
            player.get(lessons.PupilComponent).reminded_of = lesson_id
        yield lessons.lesson_text(world, player, lesson_id)
        yield paint("Type 'hint' to see that again, or 'hint off' to go your own way.", Tone.FAINT)


def _score(world: World, player: Entity) -> Iterator[str]:
    if not realm.world_spec(world).gems:
        return
    yield power_line(world, player)
    if hosts := stones.hosts_of(world, player):
        yield f"Your gems are at work in {listing(map(realm.the, hosts))}."


def _buttons(world: World, player: Entity, target: Entity, handle: str) -> Iterator[Button]:
    if not player.has(stones.GemsComponent) or not realm.world_spec(world).gems:
        return
    if target in realm.captives_of(world, player):
        yield Button("Release", f"release {handle}")
    elif minds.is_npc_with_mind(target) or not realm.appearance(player, target).recognised:
        yield Button("Subdue", f"subdue {handle}")
    if target not in realm.things_in(world, player):
        return
    if target.has(stones.GemComponent):
        yield Button("Set in…", f"set {handle} in {{item}}")
    if target.has(stones.GemComponent) or (stones.RING in target.tags and any(stones.gems_in(world, target))):
        yield Button("Link", "link gem")


def _host_rows(world: World, player: Entity) -> Iterator[Row]:
    for host in stones.hosts_of(world, player):
        name = realm.own_name(host)
        handle = " ".join(realm.words_of(name))
        actions = [
            Button("Scry", f"scry {handle}"),
            Button("Merge", f"merge {handle}"),
            Button("Plant…", f"plant {handle} that "),
            Button("Erase…", f"erase {handle} "),
            Button("Compel", f"compel {handle}"),
        ]
        yield Row(capital(name), actions=actions)


def install(world: World) -> None:
    world.resource(Audience).score_notes.insert(0, partial(_score, world))
    world.resource(Audience).welcome_notes.append(partial(_at_login, world))
    world.resource(Panels).actions.append(partial(_buttons, world))
    world.resource(Panels).for_players["Your gems’ hosts"] = partial(_host_rows, world)
    world.resource(GmcpSystem).more_vitals.append(partial(power_gauge, world))
