"""Taking a disguise off: one's own, or somebody else's."""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.table import command
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import capital
from maid_server.realm.bodies.players import check_fair_game


@command("unmask [<target:here>]", topic="Items", lasting=True, exact=True)
def unmask(ctx: Context, target: Entity | None = None) -> None:
    """Take off your disguise, or pull one off somebody who is asleep or held.

    Whoever sees it come off knows who the figure was, and lays its deeds of the past day at that person's door.
    """
    wearer = target or ctx.actor
    disguise = realm.disguise_of(wearer)
    if wearer is ctx.actor:
        if disguise is None:
            raise Refusal("You are not in disguise.")
        realm.take_off(ctx.world, ctx.actor, disguise)
        return
    realm.beside(ctx.actor, wearer)
    if disguise is None:
        raise Refusal(capital(f"{realm.the(wearer)} is not in disguise."))
    check_fair_game(ctx.world, ctx.actor, wearer)
    if realm.is_awake(wearer) and not wearer.has(realm.SubduedComponent):
        raise Refusal(capital(f"{realm.the(wearer)} would have to be asleep, or held."))
    realm.transfer(ctx.world, disguise, wearer)
