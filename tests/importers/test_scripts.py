"""DG triggers, imported and then played."""

import re
from random import Random

import pytest

from maid_server import realm
from maid_server.authoring import warnings_about
from tests.importers.sources import mobile, room, thing, trigger, zone
from tests.support.game import Game

ROOMS = room(101, "The Hall", exits=[(2, 100)]) + room(200, "The Fen") + room(300, "The Peak", exits=[(0, 301)])
ROOMS += room(301, "The Summit", exits=[(2, 300)])
ZONES = zone("M 0 100 1 101", "O 0 100 1 100", "O 0 101 1 100")
ZONES += zone(number=2, name="Fenland") + zone(number=3, name="High Places")


def source(heading, text, argument=""):
    """A porch with an orb and a bone, and a porter in the hall to its north. The script goes on one of them."""
    on = {kind: "T 1\n" * heading.startswith(kind) for kind in "012"}
    return {
        "wld/1.wld": room(100, exits=[(0, 101)], more=on["2"]) + ROOMS,
        "mob/1.mob": mobile(100, "the porter", more=on["0"]) + mobile(101, "a wraith"),
        "obj/1.obj": thing(100, "an orb", more=on["1"]) + thing(101, "a bone") + thing(102, "a token"),
        "zon/1.zon": ZONES,
        "trg/1.trg": trigger(1, heading, text, argument),
    }


class Visit:
    def __init__(self, folder, summary):
        self.summary = summary
        self.game = Game(folder)
        self.alba = self.game.join("Alba")

    def do(self, line, seconds=3):
        """What a line shows, then and soon after."""
        shown = self.alba.do(line)
        self.game.tick(4 * seconds)
        return f"{shown}\n{self.alba.read()}"


@pytest.fixture
def visit(imported, tmp_path):
    return lambda *script: Visit(tmp_path / "out", imported(source(*script)))


LOOK_UP = """
* Places by name
set fen 200
set peak 300
set moon 999
%send% %actor% The orb hums.
wait 1 sec
eval place %%%arg.car%%%
if !%place%
  %send% %actor% It knows no %arg%.
  halt
end
%echoaround% %actor% %actor.name% fades, %actor.hisher% hat last.
%teleport% %actor% %place%
%force% %actor% look
"""
SWITCH = "switch %arg%\ncase fen\nset to 200\nbreak\ncase top\ncase peak\nset to 300\nbreak\ndefault\nhalt\ndone\n"
SWITCH += "oteleport %actor% %to%"
CHAIN = "if %cmd.mudcommand% == wish && fen /= %arg%\n%teleport% %actor% 200\n"
CHAIN += "elseif (%cmd% == wish) && (%arg% == peak)\n%teleport% %actor% 300\nelse\nreturn 0\nend"


@pytest.mark.parametrize(("text", "argument"), [(LOOK_UP, "wish"), (SWITCH, "wish"), (CHAIN, "wi")])
def test_a_teleporter_works_however_it_is_written(visit, tmp_path, text, argument):
    here = visit("1 c 3", text, argument)
    assert "Players can reach 5 of the 5 rooms." in here.summary
    assert "waystone" not in here.summary
    assert "The Fen" not in here.do("wish fen")
    assert "The Fen" in here.do("get orb;wish fen")
    assert "The Peak" in here.do("wish peak")
    assert "Fen" not in here.do("wish nowhere")
    assert warnings_about(here.game.world, tmp_path / "out") == []


def test_what_is_for_bystanders_is_not_shown_to_the_actor(visit):
    here = visit("1 c 7", LOOK_UP, "wish")
    bob = here.game.join("Bob")
    assert "fades" not in here.do("wish fen")
    assert "Alba fades, their hat last." in bob.read()


@pytest.mark.parametrize(
    "text",
    [
        "dg_cast 'fly' %actor%\n" + LOOK_UP,
        "if %actor.class% == thief\n%teleport% %actor% 200\nelse\n%teleport% %actor% 300\nend",
        "eval to %arg% * 100\ndg_cast 'fly'\n%teleport% %actor% %to%",
    ],
)
def test_a_zone_that_only_an_untranslatable_script_reaches_is_reached_by_a_waystone(visit, text):
    here = visit("1 c 3", text, "wish")
    assert "Players can reach 5 of the 5 rooms." in here.summary
    assert "1  Fenland\n   2  High Places" in here.do("look waystone")
    assert "The Peak" in here.do("travel 2")


def test_a_greeter_speaks_waits_and_remembers(visit):
    text = """
    if %actor.is_pc% && !%actor.varexists(met)%
      bow %actor.name%
      wait 5 s
      say welcome, %actor.name%. 50% off today!
      set met 1
      remote met %actor.id%
    else
      eval visits %visits% + 1
      global visits
      emote marks %self.hisher% slate: %visits%.
    end
    """
    here = visit("0 g 100", text)
    assert here.do("north").endswith("The porter bows to Alba.")
    assert 'says to you, "Welcome, Alba. 50% off today!"' in here.do("time")
    assert "The porter marks his slate: 1." in here.do("south;north")
    assert "The porter marks his slate: 2." in here.do("south;north")


def test_a_gift_is_paid_for_or_refused(visit):
    text = """
    if %object.vnum% == 101
      %purge% %object%
      %load% obj 102
      give token %actor.name%
      nop %actor.gold(3)%
    else
      say Not that.
      return 0
    end
    """
    here = visit("0 j 100", text)
    here.do("get all;north")
    assert "Not that" not in here.do("give 3 coins to porter")
    assert "The porter sets down an orb." in here.do("give orb to porter")
    here.do("give bone to porter")
    assert here.do("inventory").startswith("You carry a token.\nYou have 500 coins.")
    assert not realm.things_in(here.game.world, here.game["mob_100"])


def test_a_password_opens_a_way_for_a_price_and_loads_a_mobile(visit):
    text = """
    if %speech.contains(open)% && %speech.contains(sesame)%
      if %actor.gold% < 300
        %send% %actor% Too poor.
        halt
      end
      nop %actor.gold(-300)%
      %door% 100 down room 200
      %load% mob 101
      %damage% %actor% 20
    end
    """
    here = visit("2 d 1", text, "*")
    assert "down" not in here.do("say open") + here.do("look")
    here.do("say Open, sesame!")
    assert "A wraith is here." in here.do("look")
    assert "Exits: north, down" in here.do("look")
    assert here.alba.entity.peek(realm.HealthComponent).current < 40
    assert "Too poor." in here.do("say open sesame")


def test_a_random_trigger_picks_among_its_lines(visit):
    text = "eval n %random.3%\nset t[1] One.\nset t[2] Two.\nset t[3] Three.\n"
    text += "set line %%t[%n%]%%\neval line %line%\n%echo% %line%"
    shown = visit("2 b 100", text).do("time", 300)
    assert all(line in shown for line in ("One.", "Two.", "Three."))


def test_a_dying_mobile_has_its_last_words(visit):
    here = visit("0 f 100", "say Avenge me!\n%load% obj 102")
    here.do("north")
    realm.kill(here.game.world, here.game["mob_100"], here.alba.entity)
    assert 'he porter says, "Avenge me!"' in here.do("time")
    assert "a token" in here.do("look")


@pytest.mark.parametrize(
    ("heading", "text", "kind"),
    [
        ("0 k 10", "say Take that!", "are set off by a fight"),
        ("0 g 100", "say Hello.\ndg_cast 'harm' %actor%", "cast spells"),
        ("0 q 100", "say Halt!\nreturn 0", "stop a player from moving, taking or dropping"),
        ("0 g 100", "while 1\nsay Hello.\ndone", "loop, or branch too often"),
        ("0 g 100", "say Hello.\n%load% obj 999", "name a room, mobile or object that is not in this world"),
        ("0 g 100", "if %actor.level% > 30\nsay Hello.\nend", "would do nothing here"),
    ],
)
def test_what_no_rule_can_do_is_counted_by_kind_and_never_half_done(visit, heading, text, kind):
    here = visit(heading, text)
    assert f"1 scripts that {kind}\n" in here.summary
    assert "says" not in here.do("north") + here.do("south")


LINES = [
    *LOOK_UP.splitlines(),
    *SWITCH.splitlines(),
    *CHAIN.splitlines(),
    *"""if %actor.gold% > %random.3%|if %actor.has_item(101)% && %time.hour% < 6|if (%n% == yes|else|end|done|break
    |eval n %n% - 2|global n|remote n %actor.id%|unset n|unset self|set actor %random.char%|rdelete n %self.id%
    |while %n% < 3|say {n} %n% %object.name% @r|emote|wait 0|wait|%load% mob 101|%load% obj 102|drop token|give all
    |%purge% %self%|%purge% %object%|%door% 100 d room 200|%door% 100 d purge|%at% 200 %echo% Hm|%damage% %actor% -9
    |if %object.vnum% == 101|if %speech% /= yes|if %direction% == north|kill %actor%|%teleport% all 300|return 0
    |if %self.room.vnum% != 100|if %findobj.100(101)%|nop %actor.gold(%n%)%|eval n 9 / 0|set n world.x|%|%%|(""".split(
        "|"
    ),
]


@pytest.mark.parametrize("seed", range(3))
def test_any_script_is_left_out_or_gives_rules_that_load(imported, tmp_path, seed):
    chance = Random(seed)
    files = source("", "")
    numbers = range(1, 301)
    files["trg/1.trg"] = ""
    for number in numbers:
        heading = f"{number % 3} {chance.choice('bcdfghjqt')} {chance.choice([1, 50, 100])}"
        text = "\n".join(chance.choices(LINES, k=chance.randint(1, 9)))
        files["trg/1.trg"] += trigger(number, heading, text, chance.choice(["", "*", "wish", "look", "a b"]))
    for kind, name in enumerate(("mob/1.mob", "obj/1.obj", "wld/1.wld")):
        attachments = "".join(f"T {number}\n" for number in numbers if number % 3 == kind)
        files[name] = files[name].replace("#101", f"{attachments}#101", 1)
    translated = re.search(r"and (\d+) scripts to", imported(files))
    assert int(translated[1]) > 20
    assert Game(tmp_path / "out").world.entities
