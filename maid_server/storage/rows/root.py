"""The world's own entity, saved as a row for each component.

It carries large things that seldom change, such as the content as last applied, beside small ones that often do, such
as the weather. So each of its components is saved through a stand-in, an entity that has nothing else.
"""

from maid_server.engine import ROOT_ID, Component, Entity, World

PREFIX = f"{ROOT_ID}/"


class StandIns:
    """Swaps the root for its stand-ins wherever it is marked."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._by_kind = {kind.type: Entity(PREFIX + name) for name, kind in world.component_kinds.items()}

    def split(self, marked: dict[str, Entity], kind: type[Component]) -> None:
        """For the entities on which `kind` has changed."""
        if root := marked.pop(ROOT_ID, None):
            self._mark(marked, root, kind)

    def split_whole(self, whole: dict[str, Entity]) -> None:
        """For the entities to be written whole. The root's own row keeps only its tags."""
        if root := whole.get(ROOT_ID):
            whole[ROOT_ID] = bare = Entity(ROOT_ID, tags=root.tags)
            bare.world = self._world
            for kind in root.components:
                if kind in self._by_kind:
                    self._mark(whole, root, kind)
                else:
                    bare.components[kind] = root.components[kind]  # to be kept if unclaimed, or else warned of

    def _mark(self, marked: dict[str, Entity], root: Entity, kind: type[Component]) -> None:
        stand_in = self._by_kind[kind]
        if kind in root.components:
            stand_in.components = {kind: root.components[kind]}
        else:
            stand_in.components = {}
        stand_in.world = self._world
        marked[stand_in.id] = stand_in
