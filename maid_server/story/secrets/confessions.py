"""What follows a confession: the culprit says why, and the player decides what is to be done with them.

The choices are content, in `confessions`. They are offered at each `confront` until one of them does `let_go`.
"""

from typing import Final

from pydantic import Field

from maid_server import autonomy, minds, realm, rules
from maid_server.authoring import Content
from maid_server.engine import Entity, World
from maid_server.engine.text import capital, counted
from maid_server.rules import PLAYER, SELF, Effect, Scope, Who
from maid_server.story import law, talk
from maid_server.story.journal.mysteries.interviews import ConfessedEvent, confessed_deeds
from maid_server.story.law.watch import charges
from maid_server.story.plots import require_story
from maid_server.story.plots.schemes.reasons import reason_for
from maid_server.story.reading import SUBJECT, Act, Intent, Sort
from maid_server.story.secrets.blackmail import KeeperComponent, spend_secret
from maid_server.story.secrets.specs import ConfessionSpec
from maid_server.story.talk.answers.recalling import pointed_at

OF_THEMSELVES: Final = frozenset(("you", "he", "she", "they"))
WAITING_MINUTES: Final = 120


def hear_out(world: World, event: ConfessedEvent) -> None:
    culprit = world.entities[event.npc_id]
    player = world.entities[event.player_id]
    deed = event.deed
    if event.is_first:
        talk.speak(world, culprit, _why(world, culprit, player, deed), player, private=True)
    if deed.id in culprit.peek_or_blank(KeeperComponent).spent:
        return
    _wait_for_the_answer(world, culprit)
    scope = Scope.of(world, culprit, source="a confession", player=player, victim=deed.victim).resting_on(deed.id)
    scenes = world.resource(Content).table("confessions", ConfessionSpec).values()
    for scene in sorted(scenes, key=lambda each: -each.weight):
        if outcome := rules.check(scene.conditions, scope):
            rules.perform(scene.do, outcome.scope)
            return


def _wait_for_the_answer(world: World, culprit: Entity) -> None:
    if law.can_be_sent(world, culprit):
        room_id = realm.room_id_of(culprit)
        reason = "it is waiting to hear its fate"
        autonomy.send(world, culprit, "move_to", room_id, reason=reason, hours=2, stay_minutes=WAITING_MINUTES)


def answer_as_confessed(answering: talk.Answering, act: Act) -> bool:
    """One who has confessed, to the asker or in court, stands by it and says why. False if that was not asked."""
    world = answering.world
    npc = answering.npc
    words = realm.words_of(act.text.removeprefix("about ").removeprefix("but "))
    asks_why = words[:1] == ("why",) and (not words[1:] or not OF_THEMSELVES.isdisjoint(words))
    docket = world.resource(law.Docket)
    tried = [case for case in docket.all() if case.accused_id == npc.id and case.trials and case.trials[-1].confessed]
    named = [mention for mention in act.mentions if mention.sort is not Sort.PRONOUN]
    for deed in (*confessed_deeds(world, answering.player, npc), *filter(None, map(docket.matter, tried[-1:]))):
        is_that_kind = act.deed is None or act.deed.predicate == deed.predicate
        names_the_goods = deed.object != deed.victim and any(each.first() == deed.object for each in named)
        is_asked = asks_why or names_the_goods or _is_about_own_deed(npc, act)
        if is_asked and is_that_kind and pointed_at(answering, named, ())(deed):
            if asks_why:
                answering.answer.sentences.append(_why(world, npc, answering.player, deed))
            else:
                answering.add("confessed_already")
            return True
    return False


def _is_about_own_deed(npc: Entity, act: Act) -> bool:
    if act.intent is Intent.BLAME:
        return act.about is None or act.about.first() == npc.id
    doer = act.deed.parts.get(SUBJECT) if act.intent is Intent.DEED and act.deed else None
    return doer is not None and doer.first() == npc.id


def _why(world: World, culprit: Entity, player: Entity, deed: minds.Claim) -> str:
    victim = minds.name_for(world, deed.victim)
    if reason := reason_for(culprit, deed.victim):
        return talk.line(world, culprit, reason.occasion, player, victim=victim, fact=reason.fact, name=reason.name)
    rule = world.resource(minds.KnowledgeManager).rule(deed)
    if not (rule.goods or rule.any_theft):
        occasion = "why_spite"
    elif "light_fingered" in culprit.tags:
        occasion = "why_habit"
    elif "greedy" in culprit.tags:
        occasion = "why_greed"
    else:
        occasion = "why_want"
    return talk.line(world, culprit, occasion, player, victim=victim)


class LetGo(Effect):
    let_go: Who = Field(
        description="The story is no more use for blackmailing this one, or for a choice of their fate."
    )

    def apply(self, scope: Scope) -> None:
        spend_secret(scope.require(self.let_go), require_story(scope))
        autonomy.call_off(scope.world, scope.require(self.let_go), "move_to")


class MakeGood(Effect):
    make_good: int = Field(
        ge=0, description="The story's victim gets the goods back, or else so much coin, and any open case is dropped."
    )

    def apply(self, scope: Scope) -> None:
        world = scope.world
        deed = require_story(scope)
        victim = scope.require(deed.victim)
        outcome = self._repay(world, scope.require(SELF), victim, deed)
        world.events.emit(rules.ShownEvent(scope.id_of(PLAYER), capital(outcome)))
        minds.atone(world, deed)
        case = world.resource(law.Docket).covering(deed)
        if case is not None and case.stage is law.Stage.OPEN:
            charges.drop(world, case, f"{realm.own_name(victim)} has had amends, and withdraws the complaint")

    def _repay(self, world: World, culprit: Entity, victim: Entity, deed: minds.Claim) -> str:
        """Gives what was done, in words."""
        name = realm.the_real(victim)
        goods = world.having(realm.ItemComponent).get(deed.object)
        if goods is not None and _can_lay_hands_on(world, culprit, goods):
            realm.transfer(world, goods, victim)
            return f"{realm.the(goods)} goes back to {name}, wrapped in a cloth, with no name on it."
        coins = min(self.make_good, realm.coins_of(culprit))
        if not coins:
            return f"{realm.the_real(culprit)} has nothing left to give, and will make it up to {name} in chores."
        realm.pay(culprit, victim, coins)
        return f"what is gone is gone, so a twist of paper goes to {name}, with {counted(coins, 'coin')} and no name."


def _can_lay_hands_on(world: World, culprit: Entity, goods: Entity) -> bool:
    """Whether they have it, or it lies where it was hidden."""
    holder = world.entities.get(goods.peek(realm.HeldComponent).holder_id)
    return holder is not None and (holder is culprit or holder.has(realm.RoomComponent))
