"""Gems, as their owners hear of them; and the introduction's lessons."""

import re
from collections.abc import Iterator
from math import ceil

from maid_server import autonomy, minds, realm
from maid_server.authoring import Content
from maid_server.engine import TICKS_PER_HOUR, Entity, World
from maid_server.engine.text import Tone, capital, counted, listing, paint
from maid_server.story import errands, gems
from maid_server.story.errands.view import handle_of, lead_text, way_to_lead
from maid_server.story.gems.introduction import gossip_for
from maid_server.story.quests.view import whereabouts
from maid_server.story.standing import Ranks
from maid_server.story.standing.view import people
from maid_server.view import Narrator, notify

_TYPED = re.compile(r"(?<!\w)'[^']+'")
_LOSSES = {
    "dropped": "{holder} has lost your gem. It lies at {other}.",
    "discarded": "{holder} knows what your gem is, and has thrown it away at {other}.",
    "taken": "{holder} no longer has your gem. Type 'gems' to feel where it is.",
    "seized": "{other} has found your gem on {holder}, and crushed it. Another can be had in time.",
    "claimed": "Someone else has linked one of your gems, and it is yours no longer.",
}


def power_line(world: World, player: Entity) -> str:
    have, most = gems.power_of(world, player)
    return f"Power: {have} of {most} ({world.resource(Ranks).perks(player).recovery} returns each hour)"


def gems_text(world: World, player: Entity) -> str:
    lines = [power_line(world, player)]
    lines += [f"{number}. {_gem_line(world, player, gem)}" for number, gem in enumerate(gems.gems_of(world, player), 1)]
    if (owned := player.try_peek(gems.GemsComponent)) and owned.sustained:
        lines.append(f"You are sustaining {len(owned.sustained)} of your hosts' memories.")
    due = gems.gem_due_at(world, player)
    mentor = gems.mentor_in(world)
    if due is None:
        lines.append(paint("A higher rank brings more gems: see 'notoriety'.", Tone.FAINT))
    elif owned is None and gems.lesson_for(player):
        lines.append("You have no gem yet. Type 'hint' for the way to one.")
    else:
        hours = ceil((due - world.clock.tick) / TICKS_PER_HOUR)
        when = f"in {counted(hours, 'hour')}" if hours > 0 else "now"
        source = ""
        if mentor:
            source = f", from {realm.the_real(mentor)} {_home_of(world, player, mentor)}"
        lines.append(f"You can have another gem {when}{source}.")
    return "\n".join(lines)


def _gem_line(world: World, player: Entity, gem: Entity) -> str:
    setting = gems.setting_of(world, gem)
    bearer = realm.outermost_holder(world, gem)
    if setting is gem:
        what = "A bare gem"
    else:
        what = f"A gem in {realm.name_of(setting)}"
    if gem.peek(gems.GemComponent).linked:
        linked = "linked"
    else:
        linked = "not linked"
    if bearer is player:
        return f"{what}, {linked}: you have it."
    if bearer.has(realm.RoomComponent):
        return f"{what}, {linked}: it lies {whereabouts(world, player, bearer.id)}."
    room_id = realm.room_id_of(bearer)
    where = ""
    if room_id:
        where = f", {whereabouts(world, player, room_id)}"
    return f"{what}, {linked}: {realm.the_real(bearer)} has it{where}."


def _home_of(world: World, player: Entity, mentor: Entity) -> str:
    return whereabouts(world, player, autonomy.usual_place(world, mentor) or mentor.peek(realm.NPCComponent).home)


def lesson_text(world: World, player: Entity, lesson_id: str) -> str:
    lesson = world.resource(Content).table("lessons", gems.LessonSpec)[lesson_id]
    mentor = gems.mentor_in(world)
    text = lesson.text
    if mentor is None:
        text = lesson.alone or lesson.text
    else:
        text = text.replace("{mentor}", realm.the_real(mentor)).replace("{where}", _home_of(world, player, mentor))
    if "{gossip" in text and (gossip := gossip_for(world, player)):
        is_here = minds.is_in_view(gossip, player)
        text = text.replace("{gossip_where}", "here" if is_here else _home_of(world, player, gossip))
        text = _with_person(world, text, "{gossip}", gossip)
    if "{lead}" in text or "{giver}" in text:
        lead = errands.first_lead(world, player)
        if lead is None:
            return paint("Hint: Type 'errands' to hear who wants help, or 'tell NAME about 1'.", Tone.MAGIC)
        text = text.replace("{lead}", f"{lead_text(lead)} {way_to_lead(world, player, lead)}")
        text = _with_person(world, text, "{giver}", lead.giver)
    text = _with_person(world, text, "{host}", next(iter(gems.hosts_of(world, player)), None))
    return paint(f"Hint: {capital(text)}", Tone.MAGIC)


def _with_person(world: World, text: str, slot: str, npc: Entity | None) -> str:
    """Fill a slot with a name; or, within a quoted command, with one word of it."""
    if npc is None:
        return text.replace(slot, "NAME")
    text = _TYPED.sub(lambda typed: typed[0].replace(slot, handle_of(world, npc)), text)
    return text.replace(slot, realm.the_real(npc))


class GemNarrator(Narrator):
    def gained(self, event: gems.GemGainedEvent) -> None:
        things = listing(realm.name_of(self.entities[each]) for each in event.item_ids)
        text = f"Something has found its way into your pocket: {things}."
        if event.mentor_id is not None:
            text = capital(f"{realm.the(self.entities[event.mentor_id])} presses {things} into your hand.")
        notify(self.world, event.player_id, text, Tone.MAGIC)

    def lost(self, event: gems.GemLostEvent) -> None:
        if event.holder_id == event.player_id:
            holder = "you"
        else:
            holder = minds.name_for(self.world, event.holder_id)
        text = _LOSSES[event.how].format(holder=holder, other=minds.name_for(self.world, event.other_id))
        notify(self.world, event.player_id, capital(text), Tone.DANGER)

    def stirred(self, event: gems.GemStirredEvent) -> None:
        text = f"Your gem stirs: {minds.name_for(self.world, event.host_id)} has news. You could 'scry'."
        self.audience.tell(event.player_id, paint(text, Tone.MAGIC))

    def shaken_off(self, event: gems.SubdueFailedEvent) -> None:
        if cast := self.cast(event.room_id, event.captor_id, event.target_id):
            template = "{a:the} {a:grab} at {b:the}, who twists free."
            self.audience.narrate(event.room_id, template, tone=Tone.DANGER, a=cast[0], b=cast[1])

    def lapsed(self, event: gems.SustainLapsedEvent) -> None:
        host = minds.name_for(self.world, event.host_id)
        notify(self.world, event.player_id, f"You can no longer sustain a memory in {host}.", Tone.MAGIC)

    def spent(self, event: gems.CompulsionEndedEvent) -> None:
        text = f"The urge to talk leaves {minds.name_for(self.world, event.host_id)}, who told {people(event.hearers)}."
        notify(self.world, event.player_id, text, Tone.MAGIC)

    def taught(self, event: gems.LessonEvent) -> None:
        self.audience.tell(event.player_id, lesson_text(self.world, self.entities[event.player_id], event.lesson_id))

    def at_login(self, player: Entity, new: bool) -> Iterator[str]:
        if lesson_id := gems.lesson_for(player):
            yield lesson_text(self.world, player, lesson_id)
            yield paint("Type 'hint' to see that again, or 'hint off' to go your own way.", Tone.FAINT)

    def score(self, player: Entity) -> Iterator[str]:
        if not realm.world_spec(self.world).gems:
            return
        yield power_line(self.world, player)
        if hosts := gems.hosts_of(self.world, player):
            yield f"Your gems are at work in {listing(map(realm.the, hosts))}."


def install(world: World) -> None:
    narrator = GemNarrator(world)
    world.events.subscribe(gems.GemGainedEvent, narrator.gained)
    world.events.subscribe(gems.GemLostEvent, narrator.lost)
    world.events.subscribe(gems.GemStirredEvent, narrator.stirred)
    world.events.subscribe(gems.SubdueFailedEvent, narrator.shaken_off)
    world.events.subscribe(gems.SustainLapsedEvent, narrator.lapsed)
    world.events.subscribe(gems.CompulsionEndedEvent, narrator.spent)
    world.events.subscribe(gems.LessonEvent, narrator.taught)
    narrator.audience.score_notes.insert(0, narrator.score)
    narrator.audience.welcome_notes.append(narrator.at_login)
