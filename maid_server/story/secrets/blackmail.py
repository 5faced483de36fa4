"""Threatening to tell. The keeper goes only by its own mind: whether it did the thing, and whether that is out."""

from typing import Annotated, Final

import msgspec
from pydantic import Field

from maid_server import minds, realm, rules
from maid_server.authoring import Content, Ref
from maid_server.autonomy import NavigationSystem
from maid_server.engine import TICKS_PER_DAY, Component, Entity, Refusal, World
from maid_server.engine.text import capital, listing
from maid_server.rules import PLAYER, SELF, Condition, Effect, Scope, Who
from maid_server.story import journal, talk
from maid_server.story.gems import gems_of, setting_of
from maid_server.story.gems.uses.capture import make_host
from maid_server.story.plots import MENTOR, require_story
from maid_server.story.quests.plans import in_true_names
from maid_server.story.secrets.specs import AnswerSpec, DemandSpec
from maid_server.story.talk.stakes import LOVES

CRIME: Final = "blackmailed"
OUT_AFTER: Final = 2
"""A secret is out once so many villagers have repeated it to its keeper."""
YIELDING_GAP: Final = TICKS_PER_DAY
REMEMBERED_TICKS: Final = 14 * TICKS_PER_DAY
ODDS_OF_BEING_OVERHEARD: Final = 0.3
"""For each onlooker."""
MOST_ONLOOKERS: Final = 12
MOST_EXPOSED: Final = 16


class Yielding(msgspec.Struct, frozen=True):
    player_id: str
    tick: int


class KeeperComponent(Component):
    """On a villager whose secrets have been used against it."""

    yieldings: list[Yielding] = []
    spent: list[int] = []
    """The claims that no longer frighten it, having been exposed or defied."""


def spend_secret(keeper: Entity, claim: minds.Claim) -> None:
    state = keeper.get_or_add(KeeperComponent)
    state.spent = [*state.spent, claim.id][-MOST_EXPOSED:]


def threaten(world: World, player: Entity, keeper: Entity, entry: journal.Entry, wanted: str) -> None:
    """Make a demand; or, if none is `wanted`, offer the player the choice of them."""
    _check_can_threaten(player, keeper, entry)
    scope = Scope.of(world, keeper, source="blackmail", player=player).resting_on(entry.claim.id)
    demands = world.resource(Content).table("demands", DemandSpec)
    if not wanted:
        _check_can_be_pressed(world, player, keeper)
        world.resource(NavigationSystem).linger(keeper)
        options = [
            {"text": in_true_names(allowed.scope, each.text), "do": [{"demand": each.demand_id}]}
            for each in demands.values()
            if (allowed := rules.check(each.conditions, scope))
        ]
        rules.perform([Effect.read({"choose": [*options, {"text": "Think better of it."}]})], scope)
        return
    typed = set(realm.words_of(wanted))
    demand = next((each for each in demands.values() if typed & {each.demand_id, f"{each.demand_id}s"}), None)
    if demand is None:
        raise Refusal(f"You can ask for {listing(demands, 'or')}.")
    _press(scope, demand)


class Demand(Effect):
    demand: Annotated[str, Ref(("demands",))] = Field(description="The player blackmails the owner with the story.")

    def apply(self, scope: Scope) -> None:
        try:
            _press(scope, scope.world.resource(Content).table("demands", DemandSpec)[self.demand])
        except Refusal as refusal:
            scope.world.events.emit(rules.ShownEvent(scope.id_of(PLAYER), str(refusal)))


def _check_can_threaten(player: Entity, keeper: Entity, entry: journal.Entry) -> None:
    realm.check_voice(player)
    who = realm.the(keeper)
    if not minds.is_npc_with_mind(keeper):
        raise Refusal("Only a villager can be blackmailed.")
    journal.require_bare_face(player)
    if realm.seen_id(keeper, player) not in entry.known.characters or realm.disguise_of(keeper):
        raise Refusal(f"Journal {entry.number} is not about {who}.")
    if entry.known.valence > 0:
        raise Refusal("That is nothing to be ashamed of.")
    if entry.stand is minds.Stance.REJECTED:
        raise Refusal(f"You have denied that yourself. To use it, first 'believe {entry.number}'.")
    if entry.belief.confidence < minds.TELLABLE or not (entry.belief.corroborated or _was_seen(player, entry)):
        raise Refusal(
            "A guess will frighten nobody. You need to have seen it, found it out, or had it from a villager."
        )


def _was_seen(player: Entity, entry: journal.Entry) -> bool:
    return any(origin.id == player.id and origin.weight > 0 and not origin.statement for origin in entry.belief.origins)


def _check_can_be_pressed(world: World, player: Entity, keeper: Entity) -> None:
    realm.beside(player, keeper)
    realm.check_awake(keeper)
    who = capital(realm.the(keeper))
    if not talk.is_free(keeper):
        raise Refusal(f"{who} is in no state to listen.")
    for yielding in _recent_yieldings(world, keeper):
        again = yielding.tick + YIELDING_GAP
        if yielding.player_id == player.id and world.clock.tick < again:
            raise Refusal(f"{who} has given you all that you will get until {world.clock.stamp(again)}.")


def _press(scope: Scope, demand: DemandSpec) -> None:
    world = scope.world
    player = scope.require(PLAYER)
    keeper = scope.require(SELF)
    secret = require_story(scope)
    _check_can_be_pressed(world, player, keeper)
    allowed = rules.check(demand.conditions, scope)
    if not allowed:
        raise Refusal(demand.needs or "You cannot ask for that now.")
    yieldings = _recent_yieldings(world, keeper)

    story = minds.word(world, secret, player.id, keeper.id, place=False)
    world.events.emit(rules.ShownEvent(player.id, f'You murmur to {realm.the(keeper)}, "I know that {story}."'))
    if occasion := _why_unafraid(world, keeper, secret):
        talk.say(world, keeper, occasion, player, private=True)
        _commit(world, player, keeper, is_hushed=False)
        return
    answer = _answer(scope, len(yieldings))
    _commit(world, player, keeper, is_hushed=answer.gives_in)
    rules.perform(answer.do, scope)
    if answer.gives_in:
        state = keeper.get_or_add(KeeperComponent)
        state.yieldings = [*yieldings, Yielding(player.id, world.clock.tick)]
        rules.perform(demand.do, allowed.scope)
    else:
        spend_secret(keeper, secret)


def _recent_yieldings(world: World, keeper: Entity) -> list[Yielding]:
    state = keeper.peek_or_blank(KeeperComponent)
    return [each for each in state.yieldings if world.clock.tick - each.tick < REMEMBERED_TICKS]


def _why_unafraid(world: World, keeper: Entity, secret: minds.Claim) -> str:
    """The occasion for its scorn, or nothing if the threat bites."""
    mind = world.resource(minds.KnowledgeManager).mind(keeper.id)
    versions = [each for each in minds.versions_held(mind, secret) if each.claim.subject == secret.subject]
    known = [each for each in versions if (each.first_hand(keeper.id) or 0) >= minds.ACCEPTED]
    is_shameful = secret.accused == keeper.id or (secret.valence < 0 and secret.victim != keeper.id)
    is_pining = secret.predicate == LOVES and secret.object not in minds.kin_of(world, keeper.id)
    if not any(is_shameful or is_pining or each.secret for each in known):
        return "blackmail_baseless"
    tellers = {origin.teller for each in versions for origin in each.origins if origin.weight > 0}
    gossips = [each for each in tellers if each not in secret.characters and not minds.is_player_id(each)]
    spent = keeper.peek_or_blank(KeeperComponent).spent
    if len(gossips) >= OUT_AFTER or secret.id in spent:
        return "blackmail_too_late"
    return ""


def _answer(scope: Scope, times_given_in: int) -> AnswerSpec:
    answers = scope.world.resource(Content).table("blackmail_answers", AnswerSpec).values()
    for answer in sorted(answers, key=lambda each: -each.weight):
        if times_given_in >= answer.after and rules.check(answer.conditions, scope):
            return answer
    return AnswerSpec(answer_id="", gives_in=False)


def _commit(world: World, player: Entity, keeper: Entity, *, is_hushed: bool) -> None:
    """Record the crime. A keeper who gives in keeps it secret, but an onlooker who catches the words does not."""
    room_id = realm.room_id_of(keeper) or ""
    chance = world.chance("blackmail")
    others = [each for each in talk.onlookers(world, room_id, MOST_ONLOOKERS) if each is not keeper]
    listeners = [each for each in others if chance.random() < ODDS_OF_BEING_OVERHEARD]
    witness_ids = [keeper.id, *(each.id for each in listeners)]
    observation = world.resource(minds.KnowledgeObservationSystem)
    if deed := observation.observe(player.id, CRIME, keeper.id, room_id, witness_ids=witness_ids):
        world.resource(minds.KnowledgeManager).set_secret(keeper.id, deed, is_hushed)
    if listeners:
        names = capital(listing(map(realm.the, listeners)))
        world.events.emit(rules.ShownEvent(player.id, f"{names} stood near enough to hear that."))


def _spare_setting(scope: Scope, name: str) -> Entity | None:
    """A gem of the player's that they have with them; or the ring that it is set in."""
    player = scope.find(name)
    if player is None or not realm.is_player(player) or MENTOR in scope.require(SELF).tags:
        return None
    for gem in gems_of(scope.world, player):
        if realm.outermost_holder(scope.world, gem) is player:
            return setting_of(scope.world, gem)
    return None


class HasGem(Condition):
    spare_gem: Who = Field(description="This player has a gem with them that the owner could be host to.")

    def holds(self, scope: Scope) -> bool:
        return _spare_setting(scope, self.spare_gem) is not None


class WearGem(Effect):
    wear_gem: Who = Field(description="The owner becomes host to a gem that this player has with them.")

    def apply(self, scope: Scope) -> None:
        setting = _spare_setting(scope, self.wear_gem)
        if setting is None:
            raise Refusal("there is no gem to wear")
        host = scope.require(SELF)
        realm.transfer(scope.world, setting, host)
        make_host(scope.world, scope.require(self.wear_gem), host, setting)
