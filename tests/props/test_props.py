import pytest

from maid_server import minds, realm
from maid_server.authoring import ContentError, warnings_about
from maid_server.engine import TICKS_PER_HOUR, Role
from maid_server.story.browser.scene import scene_for
from maid_server.story.browser.visits import visited_rooms
from tests.support.game import Game


def give(game, player, template):
    return realm.make_item(game.world, template, player.entity)


def believed(game, npc_id, predicate):
    mind = game.world.resource(minds.KnowledgeManager).mind(npc_id)
    return [(claim.subject, claim.object) for claim in mind.claims() if claim.predicate == predicate]


@pytest.mark.parametrize(
    "line", ["open coffer", "get all from coffer", "get deed coffer", "get unicorn from coffer", "look deed in coffer"]
)
def test_a_locked_lid_gives_nothing_away(ann, line):
    assert ann.do(line) == "The oak coffer is locked."


def test_a_lid_opens_with_its_key_and_locks_again_once_nobody_is_there(game, ann):
    assert ann.do("look coffer") == "An oak coffer\nIt is locked."
    assert ann.do("unlock coffer") == "You have no key that fits the oak coffer."
    give(game, ann, "coffer_key")
    assert ann.do("unlock coffer") == "You unlock the oak coffer."
    assert ann.do("put key in coffer") == "The oak coffer is closed."
    assert ann.do("open coffer") == "You open the oak coffer.\nIt holds the rents and a title deed."
    game.skip(3 * TICKS_PER_HOUR)
    assert ann.do("get deed from coffer") == "You take a title deed from the oak coffer."
    ann.do("north")
    game.skip(3 * TICKS_PER_HOUR)
    ann.do("south")
    assert ann.do("open coffer") == "The oak coffer is locked."


def test_a_carried_lid_hides_what_is_under_it_and_stays_as_it_is_left(game, ann):
    ann.do("north;get casket")
    assert "deed" not in ann.do("inventory")
    ann.do("open casket")
    game.skip(3 * TICKS_PER_HOUR)
    assert "In the casket: a title deed." in ann.do("inventory")


def test_a_pile_becomes_coin_however_it_is_come_by(game, ann):
    realm.set_lid(game.world, game["coffer"], realm.Door.OPEN)
    assert ann.do("get coins from coffer").endswith("You count 12 coins into your purse.")
    assert ann.do("inventory") == "You carry nothing.\nYou have 32 coins."
    give(game, ann, "rents")
    game.tick(2)
    assert ann.do("inventory") == "You carry nothing.\nYou have 44 coins."


def test_a_drink_is_used_up_and_a_pump_cannot_heal_without_limit(game, ann):
    ann.entity.get(realm.HealthComponent).current = 10
    assert ann.do("drink") == "You drink from the pump."
    assert ann.do("drink from pump") == "You have drunk your fill for now."
    assert ann.do("get perry;drink perry").endswith("You drink a jug of perry.")
    assert ann.entity.peek(realm.HealthComponent).current == 15
    assert ann.do("drink perry").startswith("You see no 'perry'")
    assert ann.do("drink sack") == "The sack is not something to drink."


def test_the_dark_hides_a_room_from_screen_gmcp_and_page(game, ann):
    lines = ["exits", "down", "look", "look cobwebs", "look key", "get all", "get kay", "map", "search", "look wystan"]
    shown = "\n".join(ann.do(line) for line in lines)
    shown += repr([ann.screen.packets, scene_for(game.world, ann.entity), visited_rooms(game.world, ann.entity)])
    for secret in ("Vault", "Cobwebs", "grey", "coffer key", "Wystan", "Hild"):
        assert secret not in shown
    assert "Exits: up" in shown


def test_a_light_serves_everybody_in_the_room_unless_it_is_out_or_put_away(game, ann):
    bob = game.join("Bob", room="vault")
    assert "Cobwebs" in ann.do("get lamp;get sack;down")
    assert "Cobwebs" in bob.read()
    ann.do("douse lamp")
    assert bob.read() == "Someone puts out a horn lamp.\nThe dark closes in."
    assert "Cobwebs" in ann.do("light lamp")
    assert ann.do("put lamp in sack;look").endswith("You can hear someone breathing.\nExits: up")
    assert "Cobwebs" in ann.do("get lamp from sack;look")
    bob.read()
    ann.do("up")
    assert bob.read() == "Ann goes up.\nThe dark closes in."


def test_somebody_is_named_in_the_light_that_they_leave_and_not_in_the_dark(game, ann):
    bob, cat = game.join("Bob", room="vault"), game.join("Cat")
    for player in (bob, cat):
        player.read()
    ann.do("down;up")
    assert bob.read() == "Someone arrives from above.\nSomeone goes up."
    assert cat.read() == "Ann goes down.\nAnn arrives from below."


@pytest.mark.parametrize(("lines", "doer"), [("down", realm.SOMEONE), ("get lamp;down", "player:ann")])
def test_a_witness_in_the_dark_knows_what_was_done_but_not_who_did_it(game, ann, lines, doer):
    ann.do(lines)
    realm.attack(game.world, ann.entity, game["cooper"])
    game.until(lambda: game["cooper"].has(realm.DeadComponent))
    assert believed(game, "clerk", "defeated") == [(doer, "cooper")]
    give(game, ann, "lamp")
    assert "the corpse of Wystan" in ann.do("look")


def test_builders_are_not_kept_in_the_dark(game):
    zed = game.join("Zed", Role.BUILDER, room="vault")
    assert "Wystan" in zed.do("@relationship cooper")
    zed.do("@invis")
    assert "Wystan is here" in zed.do("look")
    assert zed.do("look wystan").startswith("Wystan")
    assert zed.do("consider wystan").endswith("you.")


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ("locked: true", "give it a `capacity`"),
        ("coins: 5, capacity: 2", "list it in `contains`"),
        ("drink: ale", "drink"),
    ],
)
def test_a_prop_that_cannot_work_is_refused_with_its_line(tmp_path, fields, advice):
    path = tmp_path / "world.yaml"
    path.write_text(f"rooms: [{{room_id: hall, name: Hall}}]\nitems:\n  - {{item_id: box, name: a box, {fields}}}\n")
    with pytest.raises(ContentError, match=f"world.yaml:3: .*{advice}"):
        Game(path)


def test_a_rule_can_ask_for_darkness_and_lift_a_lid_that_has_no_key(tmp_path):
    path = tmp_path / "world.yaml"
    path.write_text("""
rooms: [{room_id: crypt, name: The Crypt, tags: [dark]}]
items:
  - {item_id: taper, name: a taper, room: crypt, light: true}
  - item_id: urn
    name: an urn
    room: crypt
    capacity: 1
    locked: true
    reactions: [{when: word, words: [rise], if: [{dark: here}], do: [{lid: self}]}]
  - {item_id: tin, name: a tin, room: crypt, capacity: 1, locked: true}
""")
    game = Game(path)
    assert [each.message for each in warnings_about(game.world, path)] == ["warning: its lid is locked and has no key"]
    ann = game.join("Ann")
    for line, is_shut in (("say rise", True), ("douse taper;say rise", False)):
        ann.do(line)
        game.tick(2)
        assert realm.is_shut(game["urn"]) is is_shut
