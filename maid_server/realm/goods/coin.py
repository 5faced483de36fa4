"""Coin. Only `earn` and `spend` change how much of it there is."""

from maid_server.engine import Entity, Refusal
from maid_server.engine.text import counted
from maid_server.realm.components import PurseComponent


def coins_of(entity: Entity) -> int:
    return entity.peek_or_blank(PurseComponent).coins


def earn(entity: Entity, coins: int) -> None:
    """Bring coin into the world: a wage, a reward."""
    (entity.try_peek(PurseComponent) or entity.add(PurseComponent())).coins += coins
    entity.mark(PurseComponent)


def spend(entity: Entity, coins: int) -> None:
    """Take coin out of the world."""
    if coins > coins_of(entity):
        raise Refusal(f"That takes {counted(coins, 'coin')}, and you have {coins_of(entity):,}.")
    earn(entity, -coins)


def pay(payer: Entity, payee: Entity, coins: int) -> None:
    spend(payer, coins)
    earn(payee, coins)
