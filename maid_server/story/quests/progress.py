"""A quest's life: started, taken a step at a time, and finished or failed. Bounties go the same way.

The step in hand is tested once a second for each player who is in the world, and at once after a rule has run for them.
"""

import dataclasses
from collections.abc import Callable, Iterator
from typing import Final

from msgspec.structs import replace

from maid_server import minds, realm, rules
from maid_server.authoring import Content
from maid_server.commands import Context
from maid_server.engine import Cooldowns, Entity, Phase, Recent, System, World, template_id_of, to_ticks
from maid_server.realm import carried_like
from maid_server.rules import HERE, PLAYER, SELF, Effect, Scope
from maid_server.story.quests import records, view
from maid_server.story.quests.plans import SLAYING, foes_wanted, is_on_hold, plan_of, reward_for, scope_of, step_text
from maid_server.story.quests.records import QuestLogComponent, State, Undertaking, edit_log, log_of, state_of
from maid_server.story.quests.specs import QuestSpec, StepSpec, quest_table
from maid_server.view import Audience

TESTING_TICKS: Final = to_ticks(1)
REMINDER_GAP: Final = to_ticks(600)
LENDING_GAP: Final = to_ticks(60)
"""How long a giver takes to find another of something that it has just handed over."""


def start(world: World, player: Entity, quest_id: str, scope: Scope) -> bool:
    """Give a player a quest, with the owner of `scope` as its giver. Says whether they could have it."""
    plan = quest_table(world).get(quest_id)
    if plan is None or not plan.steps:
        return False
    for earlier in log_of(player).begun:
        if earlier.quest_id == quest_id and (not plan.repeatable or earlier.giver_id == scope.id_of(SELF)):
            was_paused = earlier.paused
            if was_paused:
                begin(world, player, earlier)
            return was_paused
    if state_of(player, quest_id) is not State.NEW and not plan.repeatable:
        return False
    roles = {role: scope.id_of(role) for role in (SELF, *plan.roles)}
    saved = rules.SavedScope(roles, f"quest {quest_id}", began=world.clock.tick)
    begin(world, player, Undertaking(saved, quest_id))
    return True


def begin(world: World, player: Entity, undertaking: Undertaking) -> None:
    """Put a quest in a player's hands, or back in them."""
    log = edit_log(player)
    undertaking.paused = False
    if undertaking not in log.begun:
        log.begun.append(undertaking)
    world.resource(QuestSystem).test_soon(player.id)
    view.tell_accepted(world, player, undertaking)


def drop(player: Entity, undertaking: Undertaking, state: State | None = None) -> None:
    """Take a quest out of a player's hands, and record how it ended if it did."""
    log = edit_log(player)
    log.begun.remove(undertaking)
    if state is not None and undertaking.quest_id:
        log.ended[undertaking.quest_id] = state


def finish(world: World, player: Entity, undertaking: Undertaking) -> None:
    plan = plan_of(world, undertaking)
    drop(player, undertaking, State.DONE)
    giver = world.entities.get(undertaking.giver_id)
    if giver is not None and (plan.errand or plan.coins) and realm.room_id_of(giver) == realm.room_id_of(player):
        realm.wake(world, giver)
    coins = reward_for(world, player, plan.coins)
    realm.earn(player, coins)
    catalog = world.resource(Content).catalog
    items = [realm.make_item(world, template, player) for template in plan.items if catalog.has("items", template)]
    rules.perform(plan.do, scope_of(world, player, undertaking))
    for hook in world.resource(QuestSystem).on_finish:
        hook(player, undertaking)
    view.tell_finished(world, player, undertaking, coins, items)


def fail(world: World, player: Entity, undertaking: Undertaking) -> None:
    drop(player, undertaking, State.FAILED)
    rules.perform(plan_of(world, undertaking).otherwise, scope_of(world, player, undertaking))
    view.tell_failed(world, player, undertaking)


def follow_renames(world: World) -> None:
    """Carry players' places over to each quest that says what it `was`, unless they have begun it afresh."""
    quests = quest_table(world)
    for quest in quests.values():
        if not quest.was or quest.was in quests:
            continue
        for player in world.query(QuestLogComponent):
            if state_of(player, quest.was) is not State.NEW and state_of(player, quest.quest_id) is State.NEW:
                edit_log(player).rename(quest.was, quest.quest_id)


def is_unhindered(body: Entity) -> bool:
    return not body.has(realm.FightingComponent) and not body.has(realm.SubduedComponent)


def can_attend(body: Entity) -> bool:
    """Whether somebody is in a state to speak, be spoken to or be paid."""
    return realm.is_awake(body) and is_unhindered(body) and realm.INVISIBLE not in body.tags


class QuestSystem(System):
    name = "quests"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.on_finish: list[Callable[[Entity, Undertaking], None]] = []
        self.call_offs: list[Callable[[Entity, Undertaking], bool]] = []
        """Each is asked while a player is with the giver. It may end the quest, and says whether it did."""
        self.other_offers: list[Callable[[Context, str], bool]] = []
        """Each is given what follows `accept`, and says whether it has started a quest."""
        self._places = world.resource(realm.Places)
        self._holders = world.having(QuestLogComponent)
        self._due: dict[str, tuple[str, ...]] = {}
        """The players to test, each with the rules that led to it, so that a quest which restarts itself is caught."""
        self._runner = world.resource(rules.Runner)
        self._hints_shown: Recent[tuple[str, str, int, int], str] = Recent()
        self._cooldowns = Cooldowns(world.clock)
        self.events.subscribe(realm.RoomEnterEvent, lambda event: self.test_soon(event.entity_id), noticed_only=True)
        self.events.subscribe(rules.RuleRanEvent, lambda event: self.test_soon(event.player_id))
        self.events.subscribe(realm.EntityDeathEvent, self._count_kill)

    def test_soon(self, player_id: str) -> None:
        if player_id in self._holders:
            self._due[player_id] = max(self._due.get(player_id, ()), self._runner.chain, key=len)

    def update(self) -> Iterator[None]:
        due = self._due
        self._due = {}
        if self.world.clock.tick % TESTING_TICKS == 0:
            present = (player_id for room in self._places.players.values() for player_id in room)
            due |= {each: () for each in present if each in self._holders and each not in due}
        for player in self.world.existing(due):
            for undertaking in records.undertakings_of(player):
                with self._runner.following(due[player.id]):
                    self.carry_on(player, undertaking)
                yield

    def carry_on(self, player: Entity, undertaking: Undertaking) -> None:
        world = self.world
        plan = plan_of(world, undertaking)
        is_in_hand = undertaking in records.undertakings_of(player)
        if not plan.steps or not is_in_hand or not can_attend(player) or is_on_hold(world, undertaking):
            return
        scope = scope_of(world, player, undertaking)
        if self._is_with_giver(scope) and any(call_off(player, undertaking) for call_off in self.call_offs):
            return
        if undertaking.step >= len(plan.steps):
            finish(world, player, undertaking)
            return
        step = plan.steps[undertaking.step]
        if outcome := rules.check(step.until, scope):
            self._advance(player, undertaking, plan, outcome.scope)
        elif plan.fails and rules.check(plan.fails, scope):
            fail(world, player, undertaking)
        elif (step.needs or step.remind) and self._is_with_giver(scope):
            self._help_along(player, step, scope)
        elif step.hints:
            self._tell_new_hint(player, undertaking, step_text(step, scope))

    def _tell_new_hint(self, player: Entity, undertaking: Undertaking, text: str) -> None:
        key = (player.id, undertaking.quest_id, undertaking.scope.began, undertaking.step)
        shown = self._hints_shown.get(key)
        self._hints_shown.put(key, text)
        if shown is not None and shown != text:
            view.tell_next(self.world, player, undertaking)

    def _advance(self, player: Entity, undertaking: Undertaking, plan: QuestSpec, scope: Scope) -> None:
        """Whoever the step picked keeps their role for the steps to come."""
        step = plan.steps[undertaking.step]
        roles = {role: each for role, each in scope.roles.items() if role not in (PLAYER, HERE)}
        undertaking.scope = replace(scope.saved(), roles=roles)
        undertaking.step += 1
        edit_log(player)
        rules.perform(step.do, dataclasses.replace(scope, source=f"{scope.source}'s step {undertaking.step}"))
        if undertaking not in log_of(player).begun:
            return  # the step's own effects have ended it
        if undertaking.step == len(plan.steps):
            finish(self.world, player, undertaking)
        else:
            self.test_soon(player.id)
            if undertaking.bounty is None:  # a hunter was told as the foe fell
                view.tell_next(self.world, player, undertaking)

    def _is_with_giver(self, scope: Scope) -> bool:
        giver = scope.find(SELF)
        return giver is not None and is_unhindered(giver) and scope.room_id(SELF) == scope.room_id(PLAYER)

    def _help_along(self, player: Entity, step: StepSpec, scope: Scope) -> None:
        lost = [item for item in step.needs if not carried_like(self.world, player, item)]
        if lost and self._cooldowns.take((player.id, scope.source, " ".join(lost)), LENDING_GAP):
            rules.perform([Effect.read({"give": item}) for item in lost], scope)
        if step.remind and self._cooldowns.take((player.id, scope.source, step.text), REMINDER_GAP):
            rules.perform(step.remind, scope)

    def _count_kill(self, event: realm.EntityDeathEvent) -> None:
        """A player's kill counts for every hunter who is there, and an NPC's for those who were in the fight."""
        killer_id = event.killer_id
        if killer_id is None:
            return
        for player in list(self._places.players_in(event.room_id)):
            fight = player.try_peek(realm.FightingComponent)
            if minds.is_player_id(killer_id) or (fight is not None and fight.opponent_id == event.entity_id):
                for undertaking in records.undertakings_of(player):
                    self._credit(player, undertaking, killer_id, event.entity_id)

    def _credit(self, player: Entity, undertaking: Undertaking, killer_id: str, victim_id: str) -> None:
        scope = scope_of(self.world, player, undertaking)
        for foe, needed in foes_wanted(*plan_of(self.world, undertaking).steps).items():
            is_foe = scope.id_of(foe) in (victim_id, template_id_of(victim_id))
            if is_foe and len(undertaking.slayers.get(foe, ())) < needed:
                edit_log(player)
                undertaking.slayers.setdefault(foe, []).append(killer_id)
                self.test_soon(player.id)
                view.tell_next(self.world, player, undertaking)
                if undertaking.bounty and not self._was_witnessed(killer_id, victim_id):
                    self.world.resource(Audience).tell(player.id, view.UNWITNESSED)

    def _was_witnessed(self, killer_id: str, victim_id: str) -> bool:
        claims = self.world.resource(minds.KnowledgeManager).claims
        deeds = claims.alike(killer_id, SLAYING, victim_id)
        return bool(deeds) and not all(map(minds.is_player_id, claims.holders(deeds[0])))
