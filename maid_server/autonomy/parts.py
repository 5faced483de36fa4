"""What the components of an NPC's brain have in common."""

from maid_server.engine import Component, Entity, World


class BrainPart(Component, gc=False):
    """A component whose coming or going is told to the systems that watch its kind, as a change to it is."""

    def attached(self, world: World, entity: Entity) -> None:
        world.changes.touch(entity, type(self))

    def detached(self, world: World, entity: Entity) -> None:
        world.changes.touch(entity, type(self))
