from maid_server import realm
from maid_server.autonomy.deciding.landmarks import Landmarks
from maid_server.realm.space.layout import PublicMap
from tests.support.dale import DALE
from tests.support.game import Game


def test_a_new_shop_is_soon_known_and_the_map_is_not_charted_again_for_it():
    game = Game(DALE)
    landmarks = game.world.resource(Landmarks)
    public_map = game.world.resource(PublicMap)
    chart = public_map.secret_rooms()
    assert game["farmer"] not in landmarks.shops("farm")
    game["farmer"].add(realm.ShopComponent())
    game.tick(1)
    assert game["farmer"] in landmarks.shops("farm")
    assert public_map.secret_rooms() is chart
