"""The manual's new kind of crime goes all the way to a sentence."""

import re
from pathlib import Path

import yaml

from maid_server import realm
from maid_server.commands import CommandTable
from tests.story.law.assize import Assize

PAGE = (Path(__file__).parents[3] / "docs/packs.md").read_text(encoding="utf-8")
SECTION = PAGE.partition("## A new kind of crime")[2]


def block(language):
    return re.search(rf"```{language}\n(.*?)```", SECTION, re.DOTALL)[1]


def test_a_curse_is_reported_heard_and_fined():
    game = Assize(**yaml.safe_load(block("yaml")))
    example = {"__name__": "maid_curses"}
    exec(block("python"), example)
    game.world.resource(CommandTable).add(example["curse"])
    alba = game.join("Alba", room="inn")
    coins = realm.coins_of(alba.ctx.actor)

    assert "You curse Maud." in alba.do("curse maud")
    game.until(lambda: game.docket.live())
    assert "cursed Maud" in alba.do("cases")
    alba.go_to("gate")
    game.verdict()
    assert realm.coins_of(alba.ctx.actor) == coins - 5
