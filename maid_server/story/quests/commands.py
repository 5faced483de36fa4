"""Taking and giving up quests; and, for builders, seeing and setting how they stand."""

from collections.abc import Iterator
from typing import Final

from maid_server import minds, realm, rules
from maid_server.commands import Context, builder_command, command
from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import capital, did_you_mean, listing
from maid_server.story import talk
from maid_server.story.quests import plans, progress
from maid_server.story.quests.records import Bounty, Undertaking, as_undertaking, edit_log, hunts_of, log_of, offers_to
from maid_server.story.quests.specs import QuestSpec, quest_table
from maid_server.story.quests.view import where_to_find
from maid_server.story.quests.vocabulary import Start

MOST_HUNTS: Final = 5

_SAYS_NOTHING = ("is", "was", "be", "it", "so")


@command("accept [quest] [<which:name>]", topic="Renown", lasting=True)
def accept(ctx: Context, which: str = "") -> None:
    """Take on an errand or a bounty from someone who is here, or one that you abandoned.

    Of several, give the name of whoever asks, or its number, or a word of it.
    """
    world = ctx.world
    if any(take(ctx, which) for take in world.resource(progress.QuestSystem).other_offers):
        return
    offers = [as_undertaking(bounty, world.clock.tick) for bounty in offers_to(world, ctx.actor)]
    abandoned = plans.abandoned_undertakings(world, ctx.actor)
    if not offers and not abandoned:
        raise Refusal("Nobody has asked you for anything new. 'errands' lists who wants help.")
    here = [each for each in offers if realm.room_id_of(world.entities[each.giver_id]) == ctx.room.id]
    among = [*offers, *abandoned] if which else (here or abandoned or offers)
    chosen = _chosen(ctx, which, among, "accept")
    if chosen.bounty is not None:
        _strike_bargain(ctx, chosen.bounty)
    progress.begin(world, ctx.actor, chosen)


def _strike_bargain(ctx: Context, bounty: Bounty) -> None:
    """A bounty is taken from its giver, who is glad to be woken for it."""
    world = ctx.world
    giver = world.entities[bounty.giver_id]
    if realm.room_id_of(giver) != ctx.room.id:
        raise Refusal(f"You must take that in person. {where_to_find(world, ctx.actor, giver)}")
    realm.beside(ctx.actor, giver)
    if len(hunts_of(ctx.actor)) >= MOST_HUNTS:
        raise Refusal(f"You can have {MOST_HUNTS} bounties at once. Finish one, or 'abandon' it.")
    if giver.has(realm.SubduedComponent):
        raise Refusal(capital(f"{realm.the(giver)} is in no state to strike a bargain."))
    realm.wake(world, giver)
    talk.check_willing(world, giver, ctx.actor)
    if belief := world.resource(minds.KnowledgeManager).mind(giver.id).belief(bounty.claim_id):
        talk.state(world, giver, belief, ctx.actor)
    talk.say(world, giver, "quest_accepted", ctx.actor, private=True, foe=bounty.foe_name)


@command("abandon [quest] [<which:name>]", topic="Renown", lasting=True, exact=True)
def abandon(ctx: Context, which: str = "") -> None:
    """Give up an errand. You can 'accept' it again while it is on offer, but a half-done one not until tomorrow."""
    undertakings = plans.defined_undertakings(ctx.world, ctx.actor)
    if not undertakings:
        raise Refusal("You have no errand.")
    undertaking = _chosen(ctx, which, undertakings, "abandon")
    if undertaking.bounty or plans.plan_of(ctx.world, undertaking).errand:
        progress.drop(ctx.actor, undertaking)
    else:
        edit_log(ctx.actor)
        undertaking.paused = True
    ctx.send(f"You give up trying to {plans.task_of(ctx.world, ctx.actor, undertaking)}.")


def _chosen(ctx: Context, typed: str, among: list[Undertaking], verb: str) -> Undertaking:
    """By its number or id, or by words of its task or its giver's name."""
    tasks = {quest: plans.task_of(ctx.world, ctx.actor, quest) for quest in among}
    words = {quest: [*quest.quest_id.split("_"), *realm.words_of(tasks[quest])] for quest in among}
    for quest in among:
        if quest.bounty:
            words[quest] += realm.words_of(quest.bounty.foe)
        if giver := ctx.world.entities.get(quest.giver_id):
            words[quest] = [*realm.words_for(giver), *words[quest]]
    found = [quest for quest in among if typed.lstrip("#") == quest.handle]
    if not found and not typed.isdigit():
        found = [quest for quest in among if set(realm.words_of(typed)).issubset(words[quest])]
    if len(found) == 1:
        return found[0]
    choices = [f"'{verb} {_what_to_type(quest, words)}' ({tasks[quest]})" for quest in found or among]
    raise Refusal(f"Which one? Try {listing(choices[:5], 'or')}.")


def _what_to_type(quest: Undertaking, words: dict[Undertaking, list[str]]) -> str:
    """A bounty's number, or else the last word of its task that is in no other."""
    taken = {word for other in words if other is not quest for word in words[other]}
    own = [word for word in words[quest] if word not in taken and word not in _SAYS_NOTHING]
    return own[-1] if own and not quest.bounty else quest.handle


def _quests_in_steps(world: World) -> dict[str, QuestSpec]:
    return {key: quest for key, quest in quest_table(world).items() if quest.steps}


@builder_command("@quest <player:any_player> <quest:word> <change:word>", lasting=True)
def change_quest(ctx: Context, player: Entity, quest: str, change: str) -> None:
    """Change how a quest stands for a player: CHANGE is start, finish, fail, reset, or the number of a step.

    Finishing pays, and runs the quest's `do`. A reset forgets the quest, and leaves variables as they are.
    """
    world = ctx.world
    quests = _quests_in_steps(world)
    if quest not in quests:
        raise Refusal(f"There is no quest '{quest[:60]}' with steps.{did_you_mean(quest, quests)}")
    steps = [str(number) for number in range(1, len(quests[quest].steps) + 1)]
    begun = [each for each in log_of(player).begun if each.quest_id == quest]
    change = change.lower()
    if change == "reset":
        for undertaking in begun:
            progress.drop(player, undertaking)
        edit_log(player).ended.pop(quest, None)
    elif change == "start":
        if not progress.start(world, player, quest, rules.Scope.of(world, _usual_giver(ctx, quest))):
            raise Refusal(f"{realm.own_name(player)} has, or has had, that quest. Reset it first.")
    elif change not in ("finish", "fail", *steps):
        raise Refusal(f"Say start, finish, fail, reset, or a step from 1 to {len(steps)}.")
    elif not begun:
        raise Refusal(f"{realm.own_name(player)} does not have that quest. Start it first.")
    elif change == "finish":
        progress.finish(world, player, begun[0])
    elif change == "fail":
        progress.fail(world, player, begun[0])
    else:
        edit_log(player)
        begun[0].step = steps.index(change)
    inspect_quests.function(ctx, player)


def _usual_giver(ctx: Context, quest_id: str) -> Entity:
    """Whoever's rule starts it; failing that, this room."""
    for use in ctx.world.resource(rules.Survey).uses_mentioning(Start, quest_id):
        giver = rules.Scope.of(ctx.world, use.key).find(use.part.giver)
        if use.part.start == quest_id and giver:
            return giver
    return ctx.room


@builder_command("@quest [<player:any_player>]")
def inspect_quests(ctx: Context, player: Entity | None = None) -> None:
    """List the quests that have steps; or show how a player's stand, and which condition each is waiting for."""
    if player is None:
        lines = [f"{key}: {quest.task}" for key, quest in _quests_in_steps(ctx.world).items()]
        ctx.send("\n".join(lines) or "No quest has steps. '@create quest' makes one.")
        return
    ctx.send("\n".join(_standings(ctx.world, player)) or f"{realm.own_name(player)} has had no quests.")


def _standings(world: World, player: Entity) -> Iterator[str]:
    log = log_of(player)
    for undertaking in log.begun:
        name = undertaking.quest_id or undertaking.scope.source
        step = plans.step_of(world, undertaking)
        if step is None or plans.is_on_hold(world, undertaking):
            yield f"{name}: kept at step {undertaking.step + 1}, while it or somebody in it is set aside."
            continue
        outcome = rules.check(step.until, plans.scope_of(world, player, undertaking))
        last_step = len(plans.plan_of(world, undertaking).steps)
        state = "abandoned at" if undertaking.paused else "at"
        yield f"{name}: {state} step {undertaking.step + 1} of {last_step}, where {outcome.why()}."
    for quest_id, state in log.ended.items():
        yield f"{quest_id}: {state}."
