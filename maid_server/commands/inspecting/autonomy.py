"""Builders' commands for seeing what an NPC wants, and why it does what it does."""

from collections.abc import Iterator

from maid_server import autonomy, realm
from maid_server.autonomy import Action, Brain, Decision, NeedsComponent
from maid_server.commands.context import Context
from maid_server.commands.table import command
from maid_server.engine import Entity, Refusal, Role, World
from maid_server.engine.text import Tone, capital, counted, paint

BAR = 20
TOP_SCORES = 4
RUNNERS_UP = 3
"""How many of the actions that scored less than the chosen one are explained."""


@command("debug_brain <npc:any_npc>", topic="Minds", role=Role.BUILDER)
def debug_brain(ctx: Context, npc: Entity) -> None:
    """Show an NPC's tier, mood, needs, action, schedule, best scores and goals."""
    brain = _brain_of(ctx.world, npc)
    system = ctx.world.resource(autonomy.AutonomySystem)
    schedule = npc.try_peek(autonomy.ScheduleComponent)
    goals = brain.goals.active_goals
    if npc.has(autonomy.NavigationIntent):
        doing = "navigation"
    else:
        doing = brain.action.name if brain.action else "idle"
    lines = [
        f"NPC Brain: {npc.id}",
        f"Tier: {system.tier_of(brain)}",
        f"Mood: {brain.needs.mood:.2f} ({autonomy.mood_word(brain.needs.mood)})",
        "Needs:",
        *_needs(brain.needs, ctx.screen.screenreader),
        f"Current action: {doing}",
        f"Schedule: activity={schedule.current_activity or 'none'} adherence={schedule.schedule_adherence:.2f}"
        if schedule
        else "Schedule: none",
        "Top utility scores:",
        *(_top_scores(brain.decisions[-1]) if brain.decisions else ["  (no decision yet)"]),
        "Goals:",
        *(
            [f"  {goal.category:<10} progress={goal.progress:.2f} priority={goal.priority:.2f}" for goal in goals]
            or ["  (none)"]
        ),
        f"Errors: {brain.failures}  Demoted: {system.is_demoted(brain)}",
    ]
    if error := system.errors.get(npc.id):
        lines.append(f"Last error: {error[:200]}")
    ctx.send("\n".join([*lines, f"Stress: {brain.needs.stress:.2f}", *explain_brain(brain)]))


@command("@why <npc:any_npc>", topic="Minds", role=Role.BUILDER)
def why(ctx: Context, npc: Entity) -> None:
    """Explain an NPC's last decisions: each score in its terms, and what ruled an action out.

    A score adds need gain x urgency x weight, goals, the schedule, personality, inertia and any mission.
    The NPC takes the best action that it can do.
    """
    brain = _brain_of(ctx.world, npc)
    lines = list(explain_brain(brain))
    for age, decision in enumerate(reversed(brain.decisions)):
        lines += explain_decision(ctx.world, decision, 0 if age else RUNNERS_UP)
    if not brain.decisions:
        lines.append("It has made no decision yet.")
    ctx.send("\n".join(lines))


def _brain_of(world: World, npc: Entity) -> Brain:
    if brain := world.resource(autonomy.Brains).of.get(npc.id):
        return brain
    body = npc.try_peek(realm.NPCComponent)
    if body and not body.autonomous:
        raise Refusal(
            capital(f"{realm.the_real(npc)} is not autonomous, so has no needs or goals and decides nothing.")
        )
    missing = " and no ".join(kind.__name__ for kind in (NeedsComponent, autonomy.GoalsComponent) if not npc.has(kind))
    if missing:
        cause = f"has no {missing}, so decides nothing"
    else:
        cause = "is new, and starts to think in the next tick"
    raise Refusal(capital(f"{realm.the_real(npc)} {cause}."))


def _needs(needs: NeedsComponent, in_words: bool) -> Iterator[str]:
    for category, need in needs.needs.items():
        filled = round(need.value * BAR)
        if in_words:
            label = f"{category}:"
        else:
            label = f"{category:<10} {'█' * filled}{'·' * (BAR - filled)} "
        weight = needs.personality_weights[category]
        row = f"  {label} {need.value:.2f} decay={need.decay_rate:.2f} weight={weight:.2f}"
        if need.value < autonomy.URGENT:
            row += f" {paint('URGENT', Tone.DANGER)}"
        yield row


def _top_scores(decision: Decision) -> Iterator[str]:
    ruled_out = dict(decision.ruled_out)
    for action, score in decision.ranking()[: max(TOP_SCORES, len(ruled_out) + 1)]:
        yield f"  {action.name:<16} {score:.3f}" + (" (ruled out)" if action in ruled_out else "")


def _name(world: World, entity_id: str) -> str:
    entity = world.entities.get(entity_id)
    if entity:
        return realm.own_name(entity)
    return entity_id


def explain_brain(brain: Brain) -> Iterator[str]:
    """Where an NPC is and what it is doing, then its goals and missions."""
    world = brain.world
    npc = brain.entity
    action = brain.action
    plan = brain.plan
    room_id = realm.room_id_of(npc)
    if room_id is None:
        if npc.has(realm.DeadComponent):
            state = "dead"
        else:
            state = "in no room, and decides nothing"
    elif npc.has(realm.SubduedComponent) or brain.fighting:
        state = f"in {_name(world, room_id)}, {'fighting' if brain.fighting else 'held captive'}"
    elif action is None or plan is None:
        state = f"in {_name(world, room_id)}, between actions"
    elif brain.began is None:
        state = f"in {_name(world, room_id)}, on the way to {_name(world, plan.room_id)} for {action.name}"
    else:
        state = f"in {_name(world, room_id)}, doing {action.name}"
    yield capital(f"{realm.the_real(npc)} is {state}.")
    for goal in brain.goals.active_goals:
        by = ""
        if goal.deadline is not None:
            by = f", by {world.clock.stamp(goal.deadline)}"
        yield f"  Goal ({goal.source}{by}): {goal.description}"
    for mission in npc.peek_or_blank(autonomy.MissionsComponent).missions:
        where = ""
        if mission.room_id:
            where = f" in {_name(world, mission.room_id)}"
        yield f"  Mission: {mission.action}{where} ({mission.reason})"


def explain_decision(world: World, decision: Decision, runners_up: int) -> Iterator[str]:
    chosen = decision.action
    plan = decision.plan
    ruled_out = dict(decision.ruled_out)
    outcome = "found nothing that it could do"
    if chosen and plan:
        whom = ""
        if plan.target_id:
            whom = f" ({_name(world, plan.target_id)})"
        outcome = f"chose {chosen.name}{whom} in {_name(world, plan.room_id)}"
    yield paint(capital(f"{world.clock.stamp(decision.tick)}, {decision.reason}: {outcome}."), Tone.TITLE)
    outscored = [action for action, _ in decision.ranking() if action is not chosen and action not in ruled_out]
    for action, reason in ruled_out.items():
        yield _score(decision, action, f"ruled out, as {reason}")
    if chosen:
        yield _score(decision, chosen, "chosen")
    for action in outscored[:runners_up]:
        yield _score(decision, action, "outscored")
    if runners_up and outscored[runners_up:]:
        rest = outscored[runners_up:]
        yield f"  {capital(counted(len(rest), 'other'))} scored less: {', '.join(action.name for action in rest)}."


def _score(decision: Decision, action: Action, verdict: str) -> str:
    terms = decision.terms(action)
    parts = ", ".join(f"{amount:+.3f} {label.rstrip('.')}" for label, amount in terms.items() if round(amount, 3))
    return f"  {action.name} {sum(terms.values()):.3f}, {verdict}\n      {parts or 'no terms'}"
