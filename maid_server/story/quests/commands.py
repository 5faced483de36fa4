"""Listing, taking and giving up quests; and, for builders, seeing and setting how they stand."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from maid_server import realm, rules
from maid_server.commands import Context, builder_command, command
from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import did_you_mean, listing
from maid_server.story.quests import hunting, plans, progress
from maid_server.story.quests.records import Undertaking, as_undertaking, edit_log, log_of, offers_to
from maid_server.story.quests.specs import QuestSpec, quest_table
from maid_server.story.quests.view import giver_line, quests_text
from maid_server.story.quests.vocabulary import Start


class OtherOffers(list[Callable[[Context, str], bool]]):
    """Each is given what follows `accept`, and says whether it has started a quest."""


class OtherWork(list[Callable[[World, Entity], Iterator[str]]]):
    """Each gives more lines for a player's `quests`."""


class _Label(NamedTuple):
    handle: str
    """What to type for it."""
    task: str
    words: set[str]


@command("quests|quest", topic="Renown")
def show_quests(ctx: Context) -> None:
    """List your quests and those on offer, with what to do next for each.

    Some people will ask for your help when you talk to them. And someone who comes to believe in a pattern of attacks
    will pay to have it stopped: they pay once they believe that it is done, and spread your name if they have it
    from a witness.
    """
    other_work = [line for lines in ctx.world.resource(OtherWork) for line in lines(ctx.world, ctx.actor)]
    ctx.send(quests_text(ctx.world, ctx.actor, other_work))


@command("accept [quest] [<which:name>]", topic="Renown", lasting=True)
def accept(ctx: Context, which: str = "") -> None:
    """Take on an errand or a quest from someone who is here, or one that you abandoned.

    Of several, give the name of whoever asks, or its number, or a word of it.
    """
    world = ctx.world
    if any(take(ctx, which) for take in world.resource(OtherOffers)):
        return
    offers = [as_undertaking(bounty, world.clock.tick) for bounty in offers_to(world, ctx.actor)]
    abandoned = [each for each in log_of(ctx.actor).begun if each.paused and each.bounty is None]
    abandoned = [each for each in abandoned if plans.plan_of(world, each)]
    if not offers and not abandoned:
        raise Refusal("There is no quest on offer that you do not already have. 'errands' lists who wants help.")
    here = [each for each in offers if realm.room_id_of(world.entities[each.giver_id]) == ctx.room.id]
    among = [*offers, *abandoned]
    if not which:
        among = here or abandoned or offers
    chosen = _chosen(ctx, which, among, "accept")
    if chosen.bounty is None:
        progress.begin(world, ctx.actor, chosen)
    elif chosen in here:
        hunting.accept(world, ctx.actor, chosen.bounty)
    else:
        raise Refusal(f"You must take that in person. {giver_line(world, ctx.actor, chosen.bounty)}")


@command("abandon [quest] [<which:name>]", topic="Renown", lasting=True, exact=True)
def abandon(ctx: Context, which: str = "") -> None:
    """Give up a quest. You can 'accept' it again while it is on offer, but a half-done errand not until tomorrow."""
    undertakings = plans.defined_undertakings(ctx.world, ctx.actor)
    if not undertakings:
        raise Refusal("You have no quest.")
    undertaking = _chosen(ctx, which, undertakings, "abandon")
    plan = plans.plan_of(ctx.world, undertaking)
    if undertaking.bounty is None and plan and not plan.errand:
        edit_log(ctx.actor)
        undertaking.paused = True
    else:
        progress.drop(ctx.actor, undertaking)
    ctx.send(f"You give up the quest to {plans.task_of(ctx.world, ctx.actor, undertaking)}.")


def _label(ctx: Context, quest: Undertaking) -> _Label:
    task = plans.task_of(ctx.world, ctx.actor, quest)
    words = set(realm.words_of(task))
    if giver := ctx.world.entities.get(quest.giver_id):
        words.update(realm.words_for(giver))
    if quest.bounty is None:
        return _Label(quest.quest_id, task, words)
    return _Label(str(quest.bounty.number), task, words.union(realm.words_of(quest.bounty.foe)))


def _chosen(ctx: Context, typed: str, among: list[Undertaking], verb: str) -> Undertaking:
    labels = [_label(ctx, each) for each in among]
    words = set(realm.words_of(typed))
    found = [index for index, label in enumerate(labels) if typed.lstrip("#") == label.handle]
    if not found and not typed.isdigit():
        found = [index for index, label in enumerate(labels) if words <= label.words]
    if len(found) == 1:
        return among[found[0]]
    likely = [labels[index] for index in found] or labels
    choices = [f"'{verb} {_short_name(label, labels)}' ({label.task})" for label in likely[:5]]
    raise Refusal(f"Which quest? Try {listing(choices, 'or')}.")


def _short_name(label: _Label, labels: list[_Label]) -> str:
    """A bounty's number, or else the last word of a task that is in no other."""
    if label.handle.isdigit():
        return label.handle
    taken = {word for other in labels if other is not label for word in other.words}
    own = [word for word in realm.words_of(label.task) if word not in taken]
    return next(reversed(own), label.handle)


def _player_named(ctx: Context, name: str) -> Entity:
    if name.lower() in ("me", "self"):
        return ctx.actor
    player = realm.player_named(ctx.world, name)
    if player is None:
        raise Refusal(f"There is no player called '{name[:60]}'. '@quest' alone lists the quests.")
    return player


def _quests_in_steps(world: World) -> dict[str, QuestSpec]:
    return {key: quest for key, quest in quest_table(world).items() if quest.steps}


@builder_command("@quest <player:word> <quest:word> <change:word>", lasting=True)
def change_quest(ctx: Context, player: str, quest: str, change: str) -> None:
    """Change how a quest stands for a player: CHANGE is start, finish, fail, reset, or the number of a step.

    Finishing pays, and runs the quest's `do`. A reset forgets the quest, and leaves variables as they are.
    """
    world = ctx.world
    body = _player_named(ctx, player)
    plans = _quests_in_steps(world)
    if quest not in plans:
        raise Refusal(f"There is no quest '{quest[:60]}' with steps.{did_you_mean(quest, plans)}")
    begun = [each for each in log_of(body).begun if each.quest_id == quest]
    change = change.lower()
    is_step = change.isdecimal() and len(change) < 6 and 1 <= int(change) <= len(plans[quest].steps)
    if change == "reset":
        for undertaking in begun:
            progress.drop(body, undertaking)
        edit_log(body).ended.pop(quest, None)
    elif change == "start":
        if not progress.start(world, body, quest, rules.Scope.of(world, _usual_giver(ctx, quest))):
            raise Refusal(f"{realm.own_name(body)} has, or has had, that quest. Reset it first.")
    elif not is_step and change not in ("finish", "fail"):
        raise Refusal(f"Say start, finish, fail, reset, or a step from 1 to {len(plans[quest].steps)}.")
    elif not begun:
        raise Refusal(f"{realm.own_name(body)} does not have that quest. Start it first.")
    elif is_step:
        edit_log(body)
        begun[0].step = int(change) - 1
    else:
        (progress.finish if change == "finish" else progress.fail)(world, body, begun[0])
    inspect_quests.function(ctx, player)


def _usual_giver(ctx: Context, quest_id: str) -> Entity:
    """Whoever's rule starts it; failing that, this room."""
    for use in ctx.world.resource(rules.Survey).uses_mentioning(Start, quest_id):
        if use.part.giver == rules.SELF:
            name = use.key
        else:
            name = use.part.giver
        if use.part.start == quest_id and (giver := rules.Scope(ctx.world, {}).find(name)):
            return giver
    return ctx.room


@builder_command("@quest [<player:word>]")
def inspect_quests(ctx: Context, player: str = "") -> None:
    """List the quests that have steps; or show how a player's stand, and which condition each is waiting for."""
    if not player:
        lines = [f"{key}: {quest.task}" for key, quest in _quests_in_steps(ctx.world).items()]
        ctx.send("\n".join(lines) or "No quest has steps. '@create quest' makes one.")
        return
    body = _player_named(ctx, player)
    ctx.send("\n".join(_standings(ctx.world, body)) or f"{realm.own_name(body)} has had no quests.")


def _standings(world: World, player: Entity) -> Iterator[str]:
    log = log_of(player)
    for undertaking in log.begun:
        name = undertaking.quest_id or undertaking.scope.source
        plan = plans.plan_of(world, undertaking)
        if plan is None or plans.is_on_hold(world, undertaking):
            yield f"{name}: kept at step {undertaking.step + 1}, while it or somebody in it is set aside."
            continue
        if undertaking.step >= len(plan.steps):
            yield f"{name}: its step is no longer defined."
            continue
        outcome = rules.check(plan.steps[undertaking.step].until, plans.scope_of(world, player, undertaking))
        state = "abandoned at" if undertaking.paused else "at"
        yield f"{name}: {state} step {undertaking.step + 1} of {len(plan.steps)}, where {outcome.why()}."
    for quest_id, state in log.ended.items():
        yield f"{quest_id}: {state}."
