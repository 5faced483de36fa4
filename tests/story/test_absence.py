"""Being away costs a player nothing."""

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY
from maid_server.story import quests
from tests.story.test_quests import raid
from tests.support.dale import DALE
from tests.support.game import Game


def test_a_quest_a_name_and_others_feelings_wait_a_fortnight():
    game = Game(DALE)
    world, alba = game.world, game.join("Alba")
    raid(world)
    raid(world)
    alba.go_to("farm")
    alba.do("accept")
    (hob,) = (npc for npc in world.having(realm.NPCComponent).values() if realm.name_of(npc) == "Hob")
    world.resource(minds.KnowledgeObservationSystem).observe(alba.id, "rescued", hob.id, "farm")

    def standing():
        tie = world.resource(minds.Relationships).tie(hob.id, alba.id)
        return world.resource(minds.Notoriety).of(alba.id).fame, tie.friendliness, len(quests.hunts_of(alba.entity))

    before = standing()
    game.dismiss(alba.entity)
    for _ in range(14):
        world.clock.tick += TICKS_PER_DAY
        world.tick(100)
    assert standing() == before
    assert min(before) > 0
