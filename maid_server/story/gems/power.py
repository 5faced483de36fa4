"""A player's power, which gems run on. It is a value and a time; what has returned since is worked out on reading."""

from maid_server.engine import TICKS_PER_HOUR, Component, Entity, Refusal, World
from maid_server.realm import world_spec
from maid_server.story.standing import Ranks
from maid_server.view import GmcpSystem


class PowerComponent(Component, gc=False):
    """Absent until a player first spends power."""

    value: float
    tick: int


def _exact(world: World, player: Entity) -> float:
    perks = world.resource(Ranks).perks(player)
    power = player.try_peek(PowerComponent)
    if power is None:
        return perks.power
    return min(perks.power, power.value + perks.recovery * (world.clock.tick - power.tick) / TICKS_PER_HOUR)


def power_of(world: World, player: Entity) -> tuple[int, int]:
    """What the player has, and the most that they can hold."""
    return int(_exact(world, player)), world.resource(Ranks).perks(player).power


def spend_power(world: World, player: Entity, cost: int) -> None:
    have, most = power_of(world, player)
    if cost > most:
        raise Refusal(f"That takes {cost} power, and you can hold only {most}. A higher rank brings more.")
    if cost > have:
        raise Refusal(f"That takes {cost} power, and you have {have}. It returns slowly.")
    player.add(PowerComponent(_exact(world, player) - cost, world.clock.tick))
    world.resource(GmcpSystem).vitals_changed(player)


def power_gauge(world: World, player: Entity) -> dict[str, int]:
    """For the vitals that a player's client draws."""
    if not world_spec(world).gems:
        return {}
    power, most = power_of(world, player)
    return {"mp": power, "maxmp": most}
