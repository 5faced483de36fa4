"""A small village whose people can be made to see, tell and doubt things by hand."""

from maid_server import authoring, minds, realm, rules
from maid_server.engine import Entity, World
from maid_server.minds import GossipPacket, GossipSystem, KnowledgeEntry, KnowledgeManager, Relationships
from maid_server.realm import DescriptionComponent, Kind, NPCComponent, PositionComponent

PLACES = """
rooms:
  - {room_id: square, name: The Square, exits: {north: tavern, east: farm}}
  - {room_id: tavern, name: The Tavern, exits: {south: square}}
  - {room_id: farm, name: The Farm, exits: {west: square}}
items:
  - {item_id: lantern, name: a tin lantern, room: square}
"""


def bare_world(settings=None, seed=0):
    """A world with bodies and minds, in which nobody does anything unless told to."""
    world = World(seed, settings)
    for package in (authoring, rules, realm, minds):
        package.install(world)
    return world


class Village:
    def __init__(self, folder, content="", settings=None, seed=0, gossip=False):
        folder.mkdir(exist_ok=True)
        (folder / "places.yaml").write_text(PLACES)
        (folder / "more.yaml").write_text(content)
        self.world = bare_world(settings, seed)
        authoring.load_content(self.world, folder)
        self.world.start()
        self.knowledge = self.world.resource(KnowledgeManager)
        self.ties = self.world.resource(Relationships)
        self.gossip = self.world.resource(GossipSystem)
        if not gossip:
            self.gossip.exchanges_per_tick = 0

    def __getitem__(self, entity_id):
        return self.world.entities[entity_id]

    def npcs(self, *ids, room="square", kind=Kind.VILLAGER):
        for each in ids:
            name = each.title() if kind is Kind.VILLAGER else f"the {each.partition('#')[0]}"
            parts = DescriptionComponent(name), NPCComponent(kind=kind, home=room), PositionComponent(room)
            self.world.add_entity(Entity(each, *parts, tags=["npc"]))
        return ids

    def crowd(self, count, room="square", name="npc"):
        return self.npcs(*(f"{name}{n}" for n in range(count)), room=room)

    def friends(self, *ids):
        for one in ids:
            for other in ids:
                if one != other:
                    self.ties.set(one, other, friendliness=100)

    def player(self, name, room="square"):
        player = realm.create_player(self.world, name)
        realm.teleport(self.world, player, room)
        return player.id

    def knows(self, npc, subject, predicate, object="", confidence=1.0, **more):
        return self.knowledge.add(npc, KnowledgeEntry(subject, predicate, object, confidence, **more)).claim

    def tells(self, teller, hearer, claim):
        """One ambient telling."""
        return self.knowledge.propagate(GossipPacket(teller, hearer, claim, self.gossip.distortion(teller, hearer)))

    def confidence(self, who, claim):
        return self.knowledge.confidence(who, claim)

    def held(self, who):
        return [str(belief.claim) for belief in self.knowledge.mind(who).held()]

    def record(self, kind):
        events = []
        self.world.events.subscribe(kind, events.append)
        return events

    def skip(self, ticks):
        """Jump ahead, then run long enough for whatever fell due."""
        self.world.clock.tick += ticks
        self.world.tick(self.gossip.maintenance_ticks)
