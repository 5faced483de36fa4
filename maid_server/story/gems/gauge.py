"""Power as a gauge in players' clients."""

from maid_server.engine import Entity, Phase, System, World
from maid_server.realm import world_spec
from maid_server.story.gems.power import PowerComponent, power_of
from maid_server.story.standing import RankChangedEvent
from maid_server.view import GmcpSystem


class PowerGaugeSystem(System):
    name = "power_gauge"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._changed = world.changes.watch(PowerComponent)
        self._gmcp = world.resource(GmcpSystem)
        self._gmcp.more_vitals.append(self._gauge)
        self.events.subscribe(RankChangedEvent, self._on_rank)

    def update(self) -> None:
        for player in self._changed.values():
            self._gmcp.vitals_changed(player)
        self._changed.clear()

    def _on_rank(self, event: RankChangedEvent) -> None:
        self._gmcp.vitals_changed(self.world.entities[event.player_id])

    def _gauge(self, player: Entity) -> dict[str, int]:
        if not world_spec(self.world).gems:
            return {}
        power, most = power_of(self.world, player)
        return {"mp": power, "maxmp": most}
