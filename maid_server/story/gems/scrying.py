"""A host's mind, and what a change would do to it, as the gem's owner reads them."""

from collections.abc import Iterable, Iterator
from itertools import islice

from maid_server import minds, realm
from maid_server.commands import paged
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, capital, counted, listing, paint
from maid_server.minds import Belief, Stance
from maid_server.story import journal
from maid_server.story.gems.hosts import HostComponent, Merged
from maid_server.story.gems.power import power_of
from maid_server.story.gems.uses.changes import Forecast, MemoryChange
from maid_server.view import MOST_BODIES, grouped

PAGE = 15
MOST_TRIVIA = 3
MOST_CONFLICTS = 10
_HELD = {Stance.ACCEPTED: "held true", Stance.CONTESTED: "in doubt", Stance.REJECTED: "held false"}
_STANCES = {Stance.ACCEPTED: "believes", Stance.CONTESTED: "unsure", Stance.REJECTED: "rejects"}


def _words(world: World, player: Entity, belief: Belief, named: str = "") -> str:
    return minds.word(world, belief.claim, listener=player.id, named=named)


def _source(world: World, player: Entity, host: Entity, belief: Belief) -> str:
    if belief.source != host.id:
        return f"from {_name(world, player, belief.source)}"
    if belief.strongest.is_evidence:
        return "from evidence"
    return "first-hand"


def _name(world: World, player: Entity, entity_id: str) -> str:
    if entity_id == player.id:
        return "you"
    return minds.name_for(world, entity_id)


def belief_line(world: World, player: Entity, host: Entity, belief: Belief) -> str:
    """`3. Tobin stole a lantern (believes, 70%; first-hand; planted)`."""
    history = host.peek_or_blank(HostComponent)
    claim = belief.claim
    marks = {
        "a rejected idea": belief.idea,
        "planted": claim.id in history.planted and not belief.idea,
        "sustained": belief.sustained,
        "secret": belief.secret,
        "long ago": claim.expired,
    }
    notes = [f"{_STANCES[belief.stance]}, {belief.confidence:.0%}", _source(world, player, host, belief)]
    notes += [mark for mark, applies in marks.items() if applies]
    if claim.id in history.numbers:
        label = f"{history.numbers[claim.id]}."
    else:
        label = "-"
    return f"{label} {capital(_words(world, player, belief))} " + paint(f"({'; '.join(notes)})", Tone.FAINT)


def mind_text(world: World, player: Entity, host: Entity, beliefs: list[Belief], page: int, topic: str) -> str:
    weighty = [belief for belief in beliefs if not belief.claim.routine]
    trivia = sorted((belief for belief in beliefs if belief.claim.routine), key=lambda belief: -belief.claim.tick)
    command = f"scry {realm.own_name(host)} {topic}".strip()
    shown, footer = paged(weighty, page, PAGE, command)
    lines = [
        paint(f"You look through the gem into the mind of {realm.the_real(host)}.", Tone.MAGIC),
        _surroundings(world, host),
    ]
    lines += [belief_line(world, player, host, belief) for belief in shown]
    if trivia and page == 1:
        lines.append(f"Lately: {'; '.join(_words(world, player, belief) for belief in trivia[:MOST_TRIVIA])}.")
    if not beliefs:
        lines.append("There is nothing of the kind there.")
    lines += _use_of_secrets(world, player, host, shown)
    if footer:
        lines.append(paint(f"{footer} Add 'about WORDS' to narrow it.", Tone.FAINT))
    return "\n".join(lines)


def _use_of_secrets(world: World, player: Entity, host: Entity, beliefs: Iterable[Belief]) -> list[str]:
    """How to use the first secret that the player's journal lacks, if there is one."""
    book = journal.journal_of(world, player.id)
    numbers = host.peek_or_blank(HostComponent).numbers
    for belief in beliefs:
        claim = belief.claim
        if belief.secret and claim.id in numbers and not claim.expired and book.find(claim) is None:
            command = f"merge {realm.own_name(host)} {numbers[claim.id]}"
            return [paint(f"To 'blackmail' with a secret, first copy it to your journal: '{command}'.", Tone.FAINT)]
    return []


def _surroundings(world: World, host: Entity) -> str:
    position = host.peek(realm.PositionComponent)
    place = f"{capital(realm.the_real(host))} is at {minds.name_for(world, position.room_id)}"
    if position.asleep:
        return f"{place}, asleep."
    bodies = islice(world.resource(realm.Places).bodies_in(position.room_id), MOST_BODIES)
    company = grouped(body for body in bodies if body is not host and realm.INVISIBLE not in body.tags)
    return ", ".join(filter(None, [place, position.pose, f"with {company}" if company else "alone"])) + "."


def belief_text(world: World, player: Entity, host: Entity, belief: Belief) -> str:
    """One belief in full: its origins, its parts and its rivals."""
    mind = world.resource(minds.KnowledgeManager).mind(host.id)
    claim = belief.claim
    lines = [belief_line(world, player, host, belief)]
    for origin in belief.origins:
        if origin.id == host.id:
            who = "their own eyes"
        else:
            who = _name(world, player, origin.id)
        if origin.teller not in (origin.id, host.id):
            who += f", by way of {_name(world, player, origin.teller)}"
        weight = f"{abs(origin.weight):.0%}"
        if (credit := mind.credibility(origin.id, claim)) != 1:
            weight += f", credited {credit:.0%}"
        side = "For" if origin.weight > 0 else "Against"
        lines.append(f"   {side}: {who} ({weight}; {world.clock.stamp(origin.tick)})")
    for part in filter(None, map(mind.recall, claim.links)):
        lines.append(f"   Rests on: {belief_line(world, player, host, part)}")
    for rival in mind.rivals(claim):
        lines.append(f"   At odds with: {belief_line(world, player, host, rival)}")
    return "\n".join(lines)


def merge_text(world: World, player: Entity, host: Entity, merged: Merged) -> str:
    book = journal.journal_of(world, player.id)
    who = realm.the_real(host)
    numbers = [entry.number for belief in merged.taken if (entry := book.find(belief.claim))]
    if not numbers:
        summary = f"{capital(who)} has nothing to add to your journal."
    elif len(numbers) == 1:
        summary = f"What {who} holds flows into your journal: entry {numbers[0]}."
    else:
        summary = f"What {who} holds flows into your journal: {len(numbers)} entries."
    lines = [paint(summary, Tone.MAGIC)]
    for belief, entry in merged.conflicts[:MOST_CONFLICTS]:
        agree, unsure, against = entry.consensus
        if entry.claim is belief.claim:
            ours = "the same"
        else:
            ours = minds.word(world, entry.known, listener=player.id)
        lines.append(f"In conflict: {belief_line(world, player, host, belief)}")
        consensus = f"{agree} for, {unsure} unsure, {against} against"
        lines.append(f"   Your entry {entry.number}, {ours}, is {_HELD[entry.stance]} ({consensus}).")
    if merged.conflicts:
        left = f"{counted(len(merged.conflicts), 'conflict')} left to you."
        advice = "Bring one in with 'merge NAME NUMBER', and 'believe', 'doubt' or 'dispute' your entry."
        lines.append(paint(f"{left} {advice}", Tone.FAINT))
    return "\n".join(lines)


def _idea(world: World, player: Entity, host: Entity, said: journal.Statement) -> str:
    return minds.word(world, said.known, listener=player.id, denied=not said.true, named=host.id)


def _losses(world: World, player: Entity, host: Entity, forecast: Forecast) -> str:
    return listing(f"that {_words(world, player, belief, host.id)}" for belief in forecast.removed)


def forecast_text(world: World, player: Entity, change: MemoryChange, forecast: Forecast) -> str:
    who = capital(realm.the_real(change.host))
    have, _ = power_of(world, player)
    if forecast.takes:
        verdict = paint("It would take.", Tone.GOOD)
    else:
        verdict = paint("It would be rejected.", Tone.DANGER)
    in_hand = str(have)
    if have < forecast.cost:
        in_hand = f"only {have}"
    lines = [f"{verdict} It costs {forecast.cost} power, and you have {in_hand}."]
    if forecast.removed:
        lines.append(f"{who} would forget {_losses(world, player, change.host, forecast)}.")
    if change.new is not None:
        idea = _idea(world, player, change.host, change.new)
        lines.append(f"{who} would be {forecast.confidence:.0%} sure that {idea}; it takes at 50%.")
    lines += [f"In its way: {belief_line(world, player, change.host, belief)}" for belief in forecast.against]
    return "\n".join([*lines, *(paint(caution, Tone.FAINT) for caution in _cautions(world, change, forecast))])


def _cautions(world: World, change: MemoryChange, forecast: Forecast) -> Iterator[str]:
    host = change.host
    who = capital(realm.the_real(change.host))
    if forecast.rejections:
        yield f"{who} has lately thrown off {counted(forecast.rejections, 'idea')}, which makes this dearer."
    if forecast.self_trust < 1:
        yield f"{who} now gives their own memory only {forecast.self_trust:.0%} of its weight."
    if forecast.carry < 1:
        yield f"It needs other changes to support it, so when told it carries {forecast.carry:.0%} of its weight."
    if not forecast.takes:
        yield "You could 'erase' what is in its way, or put 'firmly' or 'utterly' after the name."
    if forecast.removed:
        yield "Anyone else who knows what is forgotten can bring it back."
    if change.new is not None and change.new.true:
        named = dict.fromkeys((change.new.known.subject, change.new.known.victim))
        npcs = [npc for each in named if (npc := world.having(realm.NPCComponent).get(each)) and npc is not host]
        if deniers := [realm.the(npc) for npc in npcs if minds.KnowledgeManager.has_mind(npc)]:
            yield capital(f"{listing(deniers)} would know if it is false, and say so.")


def outcome_text(world: World, player: Entity, change: MemoryChange, forecast: Forecast) -> str:
    who = capital(realm.the_real(change.host))
    have, most = power_of(world, player)
    lines = []
    if forecast.removed:
        lines.append(f"{who} forgets {_losses(world, player, change.host, forecast)}.")
    if change.new is not None:
        idea = _idea(world, player, change.host, change.new)
        if forecast.takes:
            lines.append(f"It takes. {who} now remembers that {idea}.")
        else:
            rejection = f"{who} toys with the idea that {idea}, rejects it, and will be harder to sway."
            lines.append(f"It does not take. {rejection}")
    story = paint("\n".join(lines), Tone.MAGIC if forecast.takes else Tone.DANGER)
    return f"{story}\nThat cost {forecast.cost} power, which leaves {have} of {most}."
