"""Picking pockets, and filling them."""

from itertools import islice

from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm.bodies.players import check_fair_game
from maid_server.realm.bodies.state import beside, exert, is_awake, kind_of, require_peace, wake
from maid_server.realm.components import ClothesComponent, HeldComponent, Kind, SubduedComponent
from maid_server.realm.events import TheftEvent
from maid_server.realm.goods.coin import coins_of, pay
from maid_server.realm.goods.items import check_held, check_room_to_carry
from maid_server.realm.goods.things import things_in, transfer
from maid_server.realm.looks.seeing import the
from maid_server.realm.space.places import INVISIBLE, Places

ODDS_BY_DAY = 0.5
ODDS_BY_NIGHT = 0.65
ODDS_IF_HELPLESS = 0.9
ODDS_IF_WARY = 0.3
MOST_FROM_A_SLEEPER = 15
ODDS_OF_BEING_SEEN = 0.3
"""For each onlooker, when the theft goes well. When it fails, all see."""
MOST_ONLOOKERS = 12
PAUSE_TICKS = 16


def odds_of_theft(world: World, victim: Entity, *, wary: bool) -> float:
    if wary and not victim.has(SubduedComponent):
        return ODDS_IF_WARY
    if not is_awake(victim) or victim.has(SubduedComponent):
        return ODDS_IF_HELPLESS
    return ODDS_BY_NIGHT if world.clock.is_night else ODDS_BY_DAY


def steal(world: World, thief: Entity, victim: Entity, item: Entity | None = None, *, wary: bool = False) -> bool:
    """Try for an item, or else for up to half of the victim's coin. Says whether it worked."""
    require_peace(thief)
    room_id = beside(thief, victim)
    check_fair_game(world, thief, victim)
    if item is not None:
        _check_loose(victim, item)
        check_room_to_carry(world, thief)
    elif not coins_of(victim):
        raise Refusal(capital(f"{the(victim)} has no coin."))
    exert(world, thief, PAUSE_TICKS)

    chance = world.chance("theft")
    succeeded = chance.random() < odds_of_theft(world, victim, wary=wary)
    coins = 0 if item else chance.randint(1, max(1, coins_of(victim) // 2))
    if not is_awake(victim):
        coins = min(coins, MOST_FROM_A_SLEEPER)
    others = (body for body in world.resource(Places).bodies_in(room_id) if body not in (thief, victim))
    onlookers = islice(filter(is_awake, others), MOST_ONLOOKERS)
    witnesses = [body.id for body in onlookers if not succeeded or chance.random() < ODDS_OF_BEING_SEEN]
    if not succeeded or victim.has(SubduedComponent):
        witnesses.insert(0, victim.id)
        wake(world, victim)
    if succeeded and item:
        held = transfer(world, item, thief)
        held.stolen_from = held.stolen_from or victim.id
    elif succeeded:
        pay(victim, thief, coins)
    item_id = item.id if item else None
    world.events.emit(TheftEvent(thief.id, victim.id, room_id, item_id, coins, succeeded, tuple(witnesses)))
    return succeeded


def slip(world: World, actor: Entity, item: Entity, sleeper: Entity) -> None:
    """Leave stolen goods or a disguise on a sleeping villager, who knows nothing of it."""
    require_peace(actor)
    room_id = beside(actor, sleeper)
    is_damning = check_held(actor, item).stolen_from or item.peek_or_blank(ClothesComponent).disguise
    if not is_damning or things_in(world, item):
        raise Refusal("Only stolen goods or a disguise, with nothing inside, would tell against anybody.")
    if is_awake(sleeper) or kind_of(sleeper) is not Kind.VILLAGER:
        raise Refusal("That can be done only to a sleeping villager. Anybody else you must 'give' it to.")
    others = (body for body in world.resource(Places).bodies_in(room_id) if body is not actor)
    if any(is_awake(body) and kind_of(body) is not Kind.ANIMAL and INVISIBLE not in body.tags for body in others):
        raise Refusal("Not with somebody watching.")
    transfer(world, item, sleeper)


def _check_loose(victim: Entity, item: Entity) -> None:
    held = item.peek(HeldComponent)
    if held.holder_id != victim.id:
        raise Refusal(capital(f"{the(victim)} does not have {the(item)}."))
    if held.worn and is_awake(victim) and not victim.has(SubduedComponent):
        raise Refusal(capital(f"{the(victim)} is using {the(item)}, and would have to be asleep."))
