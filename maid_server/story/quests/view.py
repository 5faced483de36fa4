"""Quests, as players read of them: what is on offer, where to go, and how each stands."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from maid_server import autonomy, minds, realm, rules
from maid_server.authoring import Content
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, capital, counted, listing, paint
from maid_server.story.quests import plans
from maid_server.story.quests.plans import is_on_hold, plan_of, scope_of, step_of, task_of
from maid_server.story.quests.records import Bounty, State, Undertaking, log_of, offers_to, state_of
from maid_server.story.quests.specs import QuestSpec, quest_table
from maid_server.view import Audience, Button, Panels, Row, notify

MOST_OFFERS = 8
MOST_FINISHED = 5
QUOTED_COMMAND = re.compile(r"(?<!\w)'([a-z](?:[^']|'(?=\w)|(?<=s)'(?= [A-Z]))*)'(?!\w)")
"""It may hold an apostrophe, as in 'go to the Fisher's Hut'."""
WALK_AND_LOOK = re.compile(r"'(go to (?:[^']|'(?=\w))*)' and '((?:look|read) [^']*)'")
WAY_THERE = "'find {name}' takes you there."
NEEDS_MORE_WORDS = ("talk", "tell", "ask", "give", "question", "confront")
"""In a step's text, these alone only name a verb."""
UNWITNESSED = "No villager saw it, so there is only your word for it."


def whereabouts(world: World, player: Entity, room_id: str) -> str:
    """`at the Pasture (west twice, then north)`, or `here`."""
    origin = realm.room_id_of(player) or room_id
    if room_id == origin:
        return "here"
    place = f"at {minds.name_for(world, room_id)}"
    way = minds.way_to(world, origin, room_id)
    return f"{place} ({way})" if way else place


def where_to_find(world: World, player: Entity, npc: Entity) -> str:
    """What a player can see or be told of it, which need not be where they really are."""
    who = realm.the_real(npc)
    if minds.is_in_view(npc, player):
        return capital(f"{who} is here.")
    if npc.has(realm.ConfinedComponent):
        return capital(f"{who} is in the hands of the watch: 'find {realm.own_name(npc)}'.")
    shelter_id = likely_shelter(world, npc)
    room_id = shelter_id or autonomy.usual_place(world, npc)
    if room_id is None or room_id == realm.room_id_of(player) or not realm.on_public_map(world, room_id):
        return capital(f"{who} is not here just now: 'find {realm.own_name(npc)}'.")
    if shelter_id:
        return f"In this weather {who} may be sheltering {whereabouts(world, player, room_id)}."
    return capital(f"At this hour {who} is usually {whereabouts(world, player, room_id)}.")


def likely_shelter(world: World, npc: Entity) -> str | None:
    """The roof nearest to their usual place, if that is outdoors and the weather is foul."""
    landmarks = world.resource(autonomy.Landmarks)
    usual_id = autonomy.usual_place(world, npc)
    if usual_id is None or not landmarks.foul or landmarks.shelter(usual_id) == usual_id:
        return None
    return landmarks.shelter(usual_id)


def way_to_meet(world: World, player: Entity, npc: Entity) -> Button:
    if minds.is_in_view(npc, player):
        return Button(f"Talk to {realm.the_real(npc)}", f"talk {realm.own_name(npc)}")
    return Button(f"Look for {realm.the_real(npc)}", f"find {realm.own_name(npc)}")


def quests_text(world: World, player: Entity, other_work: Iterable[str]) -> str:
    lines = [*_in_hand(world, player), *_on_offer(world, player), *other_work]
    if leads := list(leads_for(world, player)):
        lines += [paint("Worth looking into:", Tone.TITLE), *(f" - {_as_advice(lead)}" for lead in leads)]
    lines += _ended_or_abandoned(world, player)
    return "\n".join(lines) or "You have heard of nobody who wants help. Talk to people: that changes as things happen."


def _in_hand(world: World, player: Entity) -> Iterator[str]:
    undertakings = plans.defined_undertakings(world, player)
    if undertakings:
        yield paint("Your errands:", Tone.TITLE)
    for undertaking in undertakings:
        label = f"{undertaking.bounty.number}." if undertaking.bounty else " -"
        yield f"{label} {heading(world, player, undertaking)}"
        yield from (f"   {_as_advice(line)}" for line in step_lines(world, player, undertaking))


def leads_for(world: World, player: Entity) -> Iterator[str]:
    scope = rules.Scope.of(world, player, player=player)
    for quest in quest_table(world).values():
        open_states = (State.NEW, State.DONE) if quest.repeatable else (State.NEW,)
        if quest.lead and state_of(player, quest.quest_id) in open_states and rules.check(quest.lead.conditions, scope):
            yield quest.lead.text


def _as_advice(line: str) -> str:
    """The tone in which a browser makes links of quoted commands."""
    return paint(line, Tone.FAINT) if QUOTED_COMMAND.search(line) else line


def _on_offer(world: World, player: Entity) -> Iterator[str]:
    if not (offers := offers_to(world, player)):
        return
    offers.sort(key=lambda bounty: not minds.is_in_view(world.entities[bounty.giver_id], player))
    yield paint("On offer:", Tone.TITLE)
    for bounty in offers[:MOST_OFFERS]:
        yield f"{bounty.number}. {terms(world, player, bounty.task, bounty.giver_id, bounty)}"
        yield f"   {where_to_find(world, player, world.entities[bounty.giver_id])}"
    if len(offers) > MOST_OFFERS:
        yield paint(f"There are {len(offers) - MOST_OFFERS:,} more.", Tone.FAINT)
    yield paint("Go to whoever offers one, and 'accept' it.", Tone.FAINT)


def _ended_or_abandoned(world: World, player: Entity) -> Iterator[str]:
    for undertaking in plans.abandoned_undertakings(world, player):
        yield f"Abandoned: {task_of(world, player, undertaking)}. You could 'accept' it again."
    quests = quest_table(world)
    for state, label in ((State.DONE, "Finished"), (State.FAILED, "Failed")):
        ended = [quests[each] for each, how in log_of(player).ended.items() if how is state and each in quests]
        tasks = [quest.task for quest in ended if "{" not in quest.task and not quest.errand]
        if tasks:
            yield f"{label}: {'; '.join(tasks[-MOST_FINISHED:])}."


def heading(world: World, player: Entity, undertaking: Undertaking) -> str:
    plan = plan_of(world, undertaking)
    text = terms(world, player, task_of(world, player, undertaking), undertaking.giver_id, plan)
    return f"{plan.tale}: {text}" if plan.tale else text


def terms(world: World, player: Entity, task: str, giver_id: str, offer: Bounty | QuestSpec) -> str:
    """`Skin the wolf, for Hob: 3 coins and a lantern.`"""
    text = capital(task.rstrip("."))
    giver = world.entities.get(giver_id)
    if giver is not None and giver.has(realm.NPCComponent) and realm.own_name(giver) not in task:
        text += f", for {realm.the_real(giver)}"
    specs = (world.resource(Content).spec("items", item, realm.ItemSpec) for item in offer.items)
    pay = _pay(plans.reward_for(world, player, offer.coins), [spec.name for spec in specs if spec])
    return f"{text}: {pay}." if pay else f"{text}."


def _pay(coins: int, goods: list[str]) -> str:
    return listing([counted(coins, "coin"), *goods] if coins else goods)


def step_lines(world: World, player: Entity, undertaking: Undertaking) -> Iterator[str]:
    """What to do next."""
    step = step_of(world, undertaking)
    if step is None or is_on_hold(world, undertaking):
        yield "This must wait: somebody or something that it needs is away."
        return
    if undertaking.bounty is not None:
        yield from _hunt_lines(world, player, undertaking, undertaking.bounty)
        return
    scope = scope_of(world, player, undertaking)
    text = plans.step_text(step, scope)
    for foe, count in plans.foes_wanted(step).items():
        if count > 1:
            text += f" ({len(undertaking.slayers.get(foe, ()))} of {count})"
    yield text
    npc = _next_to_see(world, player, undertaking)
    gives_the_way = "'go to " in text or "'find " in text
    if npc is not None and not gives_the_way and not minds.is_in_view(npc, player):
        yield WAY_THERE.format(name=realm.own_name(npc))


def _next_to_see(world: World, player: Entity, undertaking: Undertaking) -> Entity | None:
    if step_of(world, undertaking) is None or is_on_hold(world, undertaking):
        return None
    if undertaking.bounty is not None:
        return world.entities[undertaking.giver_id]
    return next((npc for npc, _, _ in plans.talks_due(world, player, undertaking)), None)


def _row_in_hand(world: World, player: Entity, undertaking: Undertaking) -> Row:
    """The next step, with a button for each command that it quotes, and one for whoever is to be seen."""
    lines = list(step_lines(world, player, undertaking))
    meeting = []
    covered = list(NEEDS_MORE_WORDS)
    if npc := _next_to_see(world, player, undertaking):
        lines = [line for line in lines if line != WAY_THERE.format(name=realm.own_name(npc))]
        meeting = [way_to_meet(world, player, npc)]
        for name in (realm.own_name(npc), realm.the_real(npc), *realm.own_name(npc).split()):
            covered += [f"talk {name}", f"find {name}"]
    note = " ".join(lines)
    going_here = f"go to {minds.name_for(world, realm.room_id_of(player) or '')}"
    covered.append(going_here)
    if "'go to " in note and f"'{going_here}'" not in note:
        covered.append("investigate")
    actions = [_quoted_button(world, player, command) for command in _commands_in(note) if command not in covered]
    give_up = Button("Give up", f"abandon #{undertaking.handle}")
    return Row(heading(world, player, undertaking), _as_prose(note), [*actions, *meeting, give_up])


def _as_prose(note: str) -> str:
    """For one who has buttons, and need not be shown what to type."""
    plain = QUOTED_COMMAND.sub(r"\1", note.replace("'talk ", "'talk to ")).replace("NAME", "somebody")
    return " ".join(map(capital, re.split(r"(?<=[.?!]) ", plain)))


def _commands_in(note: str) -> list[str]:
    """A walk and the look at its end are one command, since the look would fail anywhere else."""
    return QUOTED_COMMAND.findall(WALK_AND_LOOK.sub(r"'\1;\2'", note))


def _quoted_button(world: World, player: Entity, command: str) -> Button:
    verb, _, rest = command.partition(" ")
    if verb == "journal" and rest:
        return Button("Open the case board", command)
    if verb == "find":
        for body in world.resource(realm.Places).bodies_in(realm.room_id_of(player) or ""):
            if f" {rest} " in f" {realm.own_name(body)} " and minds.is_in_view(body, player):
                return Button(f"Talk to {rest}", f"talk {realm.own_name(body)}")
    label = capital(command.replace(";", " and ").replace("NAME", "somebody").replace("entry N", "a story"))
    return Button(label, command.replace("NAME", "{person}").replace("entry N", "entry {entry}"))


def _hunt_lines(world: World, player: Entity, undertaking: Undertaking, bounty: Bounty) -> Iterator[str]:
    fallen = len(undertaking.slayers.get(bounty.foe, ()))
    if fallen >= bounty.kills:
        yield f"It is done: go and be paid. {where_to_find(world, player, world.entities[bounty.giver_id])}"
        return
    if fallen:
        yield f"{fallen} of {bounty.kills} so far."
    if bounty.place in world.entities:
        yield f"The trouble was {whereabouts(world, player, bounty.place)}."
    homes = (foe.peek(realm.NPCComponent).home for foe in world.resource(Content).placed(bounty.foe))
    lair = world.entities.get(next(homes, ""))
    if lair is not None and lair.id != bounty.place and realm.on_public_map(world, lair.id):
        yield f"You might also look {whereabouts(world, player, lair.id)}, though few would see what you did there."


def tell_accepted(world: World, player: Entity, undertaking: Undertaking) -> None:
    giver = world.entities.get(undertaking.giver_id)
    verb = "agree"
    if giver is not None and giver.has(realm.ItemComponent):
        verb = "resolve"  # nobody has asked
    lines = [paint(f"You {verb} to {task_of(world, player, undertaking)}.", Tone.GOOD)]
    lines += map(_as_advice, step_lines(world, player, undertaking))
    world.resource(Audience).tell(player.id, "\n".join(lines), lasting=True)


def tell_next(world: World, player: Entity, undertaking: Undertaking) -> None:
    label = "Next"
    if len(plans.defined_undertakings(world, player)) > 1:
        label = f"Next, to {task_of(world, player, undertaking)}"
    if line := next(step_lines(world, player, undertaking), ""):
        world.resource(Audience).tell(player.id, paint(f"{label}: {line}", Tone.GOOD), lasting=True)


def tell_failed(world: World, player: Entity, undertaking: Undertaking) -> None:
    """An errand mostly ends because events have overtaken it, which is no fault of the player's."""
    task = task_of(world, player, undertaking)
    if plan_of(world, undertaking).errand:
        notify(world, player.id, f"That errand is off: {task}.", Tone.MAGIC)
    else:
        notify(world, player.id, f"You have failed to {task}.", Tone.DANGER)


def tell_finished(world: World, player: Entity, undertaking: Undertaking, coins: int, items: list[Entity]) -> None:
    if undertaking.bounty is None:
        notify(world, player.id, f"Errand done: {task_of(world, player, undertaking)}.", Tone.GOOD)
    giver = world.entities.get(undertaking.giver_id)
    room_id = realm.room_id_of(player)
    pay = _pay(coins, [realm.name_of(item) for item in items if item.world])
    if pay and giver and room_id and realm.room_id_of(giver) == room_id:
        template = "{giver:the} pays {player} {pay}." if coins else "{giver:the} gives {player} {pay}."
        audience = world.resource(Audience)
        audience.narrate(room_id, template, lasting=True, tone=Tone.GOOD, giver=giver, player=player, pay=pay)
    elif pay:
        notify(world, player.id, f"You earn {pay}.", Tone.GOOD)


def _on_look(world: World, viewer: Entity, seen: Entity) -> Iterator[str]:
    for bounty in offers_to(world, viewer):
        if seen.id == bounty.giver_id and minds.is_in_view(seen, viewer):
            yield paint(capital(f"{realm.the(seen)} wants someone to {bounty.task}. You could 'accept'."), Tone.GOOD)


def _outlook(world: World, player: Entity) -> Iterator[str]:
    if tasks := [task_of(world, player, each) for each in plans.defined_undertakings(world, player)]:
        yield _as_advice(f"You have yet to {'; to '.join(tasks)}. Type 'errands'.")
    elif offers := offers_to(world, player):
        yield _as_advice(f"There is a bounty for whoever will {offers[-1].task}. Type 'errands'.")


def _errand_rows(world: World, player: Entity) -> Iterator[Row]:
    """The newest first, and then those that were given up but keep their place."""
    for each in reversed(plans.defined_undertakings(world, player)):
        yield _row_in_hand(world, player, each)
    for each in plans.abandoned_undertakings(world, player):
        resume = Button("Take up again", f"accept #{each.handle}")
        yield Row(heading(world, player, each), "You gave this up.", [resume])


def _lead_rows(world: World, player: Entity) -> Iterator[Row]:
    for lead in leads_for(world, player):
        yield Row(_as_prose(lead), actions=[_quoted_button(world, player, command) for command in _commands_in(lead)])


def _bounty_rows(world: World, player: Entity) -> Iterator[Row]:
    for bounty in offers_to(world, player)[:MOST_OFFERS]:
        giver = world.entities[bounty.giver_id]
        actions = [Button("Accept", f"accept {bounty.number}")]
        if not minds.is_in_view(giver, player):
            actions = [way_to_meet(world, player, giver)]
        yield Row(terms(world, player, bounty.task, giver.id, bounty), actions=actions)


def _buttons(world: World, player: Entity, entity: Entity, handle: str) -> Iterator[Button]:
    for bounty in offers_to(world, player):
        if bounty.giver_id == entity.id:
            yield Button("Accept", f"accept {bounty.number}")


def install(world: World) -> None:
    world.resource(Audience).look_notes.append(partial(_on_look, world))
    world.resource(Audience).outlook_notes.append(partial(_outlook, world))
    world.resource(Panels).for_players["Errands"] = partial(_errand_rows, world)
    world.resource(Panels).for_players["Worth looking into"] = partial(_lead_rows, world)
    world.resource(Panels).for_players["Bounties"] = partial(_bounty_rows, world)
    world.resource(Panels).actions.append(partial(_buttons, world))
