import pytest

from maid_server import classic, realm
from maid_server.authoring import ContentError, load_content, warnings_about
from maid_server.rules import Reaction, ShownEvent

WORLD = """\
rooms:
  - {room_id: lane, name: The Lane, exits: {in: cave}}
  - room_id: cave
    name: The Cave
    exits: {out: lane, down: {to: vault, door: slab, locked: true, key: charm}}
    reactions:
      - {when: word, words: [open sesame], open: down}
      - {when: word, words: [begone], show: "A wind lifts {player} {0}.", teleport: lane}
  - {room_id: vault, name: The Vault, exits: {up: {to: cave, door: slab, locked: true, key: charm}}}
items:
  - {item_id: pear, name: a pear, room: cave, count: 3}
  - {item_id: charm, name: a charm, room: vault}
npcs:
  - npc_id: hermit
    name: Ulm
    room: cave
    autonomous: false
    coins: 5
    reactions:
      - {when: enter, say: "Take this, {player}.", give: charm}
      - {when: enter, say: You again., cooldown_seconds: 60}
      - {when: gift, item: pear, emote: beams., pay: 3, cooldown_seconds: 0}
"""


class Cave:
    def __init__(self, file):
        file.write_text(WORLD)
        self.file, self.world, self.lines = file, classic.create_world(file), []
        self.player = realm.create_player(self.world, "Alba")
        realm.arrive(self.world, self.player)
        for kind in (realm.SpeechEvent, realm.EmoteEvent, ShownEvent):
            self.world.events.subscribe(kind, lambda event: self.lines.append(event.text))

    def does(self, deed, *arguments):
        deed(self.world, self.player, *arguments)
        self.lines.clear()
        self.world.tick()
        return self.lines

    def charms(self):
        return len(realm.things_like(self.world, self.player, "charm"))


@pytest.fixture
def cave(tmp_path):
    return Cave(tmp_path / "cave.yaml")


def test_a_present_is_given_once_and_then_the_next_reaction_has_its_turn(cave):
    heard = []
    for _ in range(3):
        heard += cave.does(realm.move, "in")
        cave.does(realm.move, "out")
    assert [line for line in heard if line.startswith(("Take", "You again"))] == ["Take this, Alba.", "You again."]
    assert cave.charms() == 1


def test_rewording_a_reaction_does_not_give_its_present_again(cave):
    cave.does(realm.move, "in")
    cave.does(realm.move, "out")
    cave.file.write_text(WORLD.replace("Take this", "For you"))
    load_content(cave.world, cave.file)
    assert "You again." in cave.does(realm.move, "in")
    assert cave.charms() == 1


def test_a_whole_phrase_opens_both_sides_of_a_locked_door(cave):
    cave.does(realm.move, "in")
    assert "The slab swings open." not in cave.does(realm.say, "reopen sesame")
    assert "The slab swings open." in cave.does(realm.say, "Er... OPEN, Sesame!")
    assert realm.exits_of(cave.world, "vault")["up"].state is realm.Door.OPEN


def test_a_room_can_send_a_player_away(cave):
    cave.does(realm.move, "in")
    assert "A wind lifts Alba {0}." in cave.does(realm.say, "begone")
    assert realm.room_id_of(cave.player) == "lane"


def test_a_reward_comes_out_of_the_npcs_own_purse(cave):
    cave.does(realm.move, "in")
    before, hermit = realm.coins_of(cave.player), cave.world.entities["hermit"]
    for number in (1, 2, 3):
        realm.take(cave.world, cave.player, pear := cave.world.entities[f"pear#{number}"])
        assert "beams." in cave.does(realm.give, pear, hermit)
    assert (realm.coins_of(cave.player) - before, realm.coins_of(hermit)) == (5, 0)


def test_nothing_reacts_to_an_invisible_builder_or_while_it_sleeps(cave):
    cave.player.add_tag(realm.INVISIBLE)
    cave.does(realm.move, "in")
    cave.does(realm.move, "out")
    cave.player.remove_tag(realm.INVISIBLE)
    realm.sleep(cave.world, cave.world.entities["hermit"])
    cave.does(realm.move, "in")
    assert cave.charms() == 0


@pytest.mark.parametrize(
    ("tidy", "slip", "error"),
    [
        ("words: [begone], ", "", ":8: reactions.2: `words` and `when: word` go together"),
        ("open: down", "say: Hello", ":3: A room's reactions cannot say"),
        ("say: You again., ", "", ":21: reactions.2: needs one of say"),
        ("give: charm", "give: chram", ":20: reactions.1.give: there is no item 'chram'. Did you mean 'charm'"),
    ],
)
def test_a_reaction_that_cannot_work_is_an_error(cave, tidy, slip, error):
    cave.file.write_text(WORLD.replace(tidy, slip))
    with pytest.raises(ContentError, match=error):
        classic.create_world(cave.file)


def test_opening_a_door_that_is_not_there_is_warned_of(cave):
    cave.file.write_text(WORLD.replace("open: down", "open: out"))
    warnings = map(str, warnings_about(classic.create_world(cave.file), cave.file))
    assert f"{cave.file}:7: warning: a reaction opens the door out, and there is none" in warnings


def test_a_present_given_under_format_1_is_known_by_the_same_mark():
    assert Reaction.read({"when": "word", "words": ["gimme"], "say": "Here.", "give": "charm"}).mark == "ba5a435c"
