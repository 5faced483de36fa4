import pytest

from maid_server import classic, realm
from maid_server.authoring import load_content
from maid_server.engine import Role
from maid_server.story import post
from maid_server.story.post.posts import posts_at
from tests.props.conftest import MILL
from tests.support.saves import on_disk, save


@pytest.fixture
def bob(game):
    return game.join("Bob")


@pytest.fixture
def admin(game):
    return game.join("Zed", Role.ADMIN)


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("write Lost; one goose", "Lost; one goose"),
        ("write on the notice board Notice: a fair", "Notice: a fair"),
        ("write on board {a.entity} board", "{a.entity} board"),
        ("write on notice: Board meeting", "Board meeting"),
        ("write On Monday: the board meets", "On Monday: the board meets"),
        ("write On Tuesday, a fair", "On Tuesday, a fair"),
    ],
)
def test_a_notice_is_read_as_it_was_written(ann, bob, line, text):
    assert ann.do(line) == "You pin a notice to the notice board."
    row = f'  1. Ann, day 1, 10:00: "{text}"'
    assert row in bob.do("read board").splitlines()
    assert bob.do("read 1") == row


def test_notices_are_capped_for_each_player_and_only_their_writer_or_an_admin_unpins(game, ann, bob, admin):
    for number in range(5):
        ann.do(f"write number {number}")
    assert ann.do("write more").startswith("You have 5 notices up already.")
    assert bob.do("write " + "x" * 401).startswith("A notice can have 400")
    assert bob.do("unpin 1").startswith("That notice is not yours.")
    assert ann.do("unpin 1") == admin.do("unpin 1") == "You take down notice 1."
    assert game.audited == ["unpin 1 from notices"]
    assert ann.do("unpin all") == "You take down 3 notices."


def test_players_cannot_push_the_worlds_notices_off_a_board(game, ann):
    board = game["notices"]
    post.pin_notice(game.world, board, "Wanted: a thief.", key="case 1")
    post.pin_notice(game.world, board, "Wanted: Silas.", signed="the watch", key="case 1")
    for name in "Ba Be Bi Bo Bu Ca Ce Ci Co Cu Da".split():
        writer = game.join(f"{name}rda")
        for number in range(5):
            writer.do(f"write {number}")
    assert len(posts_at(game.world, board)) == 51
    assert "  4. Wanted: Silas. (the watch, day 1, 10:00)" in ann.do("look board")
    assert ann.do("read page 6").startswith(" 51. ")
    post.take_down(game.world, "case 1")
    assert "Wanted" not in ann.do("look board")


def test_a_rule_pins_a_notice_for_a_time(game, ann):
    assert "Ann rang the bell. (Osric" in ann.do("north;ring bell;south;read board")
    game.tick(21)
    assert "Nothing is pinned" in ann.do("read board")
    assert "Nothing is pinned" in ann.do("north;ring bell;muffle bell;south;read board")


@pytest.mark.parametrize(("silence", "lift"), [("ignore ann", "unignore ann"), ("@mute ann", "@unmute ann")])
def test_posts_obey_ignore_and_mute(ann, admin, silence, lift):
    ann.do("write rude")
    ann.do("mail zed rude")
    admin.do(silence)
    ann.do("write ruder")
    ann.do("mail zed ruder")
    assert admin.read() == ""
    assert "rude" not in "".join(admin.do(line) for line in ("read board", "read 1", "mail", "mail 1"))
    admin.do(lift)
    assert "rude" in admin.do("read board")
    assert "rude" in admin.do("mail")


def test_a_figures_notice_can_be_reported_without_giving_its_writer_away(ann, bob, admin):
    ann.do("north;get hood;wear hood;south")
    ann.do("write Bob is a goose")
    ann.do("north;remove hood")
    assert "Ann" not in bob.do("read board") + bob.do("history") + bob.do("report hooded rude")
    assert '| A hooded figure wrote, "Bob is a goose"' in admin.do("@reports 1")
    assert "Ann (as a hooded figure)" in admin.do("@posts")


def test_a_letter_waits_for_its_reader(game, ann, bob):
    game.dismiss(bob.entity)
    assert ann.do("mail bob Meet me; bring a lamp") == "Your letter is on its way to Bob."
    bob = game.join("Bob")
    assert "You have 1 new letter." in bob.read()
    assert bob.do("mail") == '1 new letter\n  1. Ann, day 1, 10:00: "Meet me; bring a lamp"'
    assert "bring a lamp" in bob.do("north;read 1")
    assert bob.do("mail delete 1") == "You burn 1 letter."
    assert ann.do("mail bob").startswith("Put the letter on the same line")
    assert ann.do("mail osric hello").startswith("There is no player called 'osric'")


def test_mail_is_capped_for_its_writer_and_never_fills_a_box(game, ann, bob):
    for name in ("Bob", "Cat", "Dan", "Eve"):
        realm.player_named(game.world, name) or game.join(name)
        replies = [ann.do(f"mail {name} hello") for _ in range(6)]
        assert replies[4:] == [f"Your letter is on its way to {name}.", f"{name} has yet to read your last 5 letters."]
    assert ann.do("mail ann hello").startswith("20 of your letters are still unread.")
    assert ann.do("mail unsend eve") == "You take back 5 letters."
    for _ in range(60):
        bob.do("mail")
        assert ann.do("mail bob hello") == "Your letter is on its way to Bob."
    assert bob.do("mail 52") == "There is no letter 52. You have 51 letters."


def test_an_admin_deletes_posts_and_does_not_read_letters(game, ann, admin):
    ann.do("write one")
    ann.do("write two")
    ann.do("mail ann a secret")
    assert admin.do("@posts") == 'Ann, on notices: "two"\nAnn, on notices: "one"'
    assert ann.do("@posts delete ann") == "Only admins may use '@posts'."
    assert admin.do("@posts delete ann") == "Deleted 3 posts."
    assert "Nothing is pinned" in ann.do("read board")
    assert ann.do("mail").startswith("You have no letters.")


def test_notices_lids_and_lights_are_saved(tmp_path):
    def play(world):
        load_content(world, MILL)
        post.pin_notice(world, world.entities["notices"], "A fair.")
        realm.set_lid(world, world.entities["coffer"], realm.Door.OPEN)

    save(tmp_path, classic.new_world(), play)
    world = on_disk(tmp_path, classic.new_world())
    assert [notice.text for notice in posts_at(world, world.entities["notices"])] == ["A fair."]
    assert not realm.is_shut(world.entities["coffer"])
    assert realm.holds_light(world, "yard")
