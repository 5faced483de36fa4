"""A small village in which things can be done with nobody looking."""

from pathlib import Path

from maid_server import minds, realm
from tests.support.game import Game

COMBE = Path(__file__).with_name("combe.yaml")


def carried(world, owner_id, template):
    things = realm.things_in(world, world.entities[owner_id])
    return next(item for item in things if item.peek(realm.ItemComponent).template == template)


def rob_the_sleeping_hermit(world, thief, ticks=50):
    """Go to the hut, take the spoon, and go back. It takes a few game minutes, and nobody sees a thing."""
    hermit, back = world.entities["hermit"], realm.room_id_of(thief)
    spoon = carried(world, "hermit", "spoon")
    realm.sleep(world, hermit)
    world.tick()
    realm.teleport(world, thief, "hut")
    world.tick(ticks // 2)
    realm.transfer(world, spoon, thief).stolen_from = hermit.id
    world.events.emit(realm.TheftEvent(thief.id, hermit.id, "hut", spoon.id, 0, True, ()))
    world.tick(ticks // 2)
    realm.teleport(world, thief, back)
    world.tick()
    realm.wake(world, hermit)
    return spoon


class Combe(Game):
    def __init__(self, seed=0):
        super().__init__(COMBE, seed)
        self.knowledge = self.world.resource(minds.KnowledgeManager)
        self.tick()

    def held(self, who):
        """What somebody believes that matters, as `subject predicate object` and a confidence."""
        beliefs = self.knowledge.mind(who).held(lambda claim: not claim.routine)
        return {str(belief.claim): round(belief.confidence, 3) for belief in beliefs}

    def claim_of(self, who, predicate):
        return self.knowledge.mind(who).held(lambda claim: claim.predicate == predicate)[-1].claim

    def masked(self, name, room):
        """A player who has put on the hood where nobody could see."""
        player = self.join(name, room="cave")
        realm.transfer(self.world, self["hood"], player.entity)
        player.do("wear hood")
        self.tick()
        player.go_to(room)
        return player
