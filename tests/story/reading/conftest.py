from pathlib import Path

import pytest

from maid_server.engine import Refusal, Role
from maid_server.story import journal
from tests.support.game import Game

FORD = Path(__file__).with_name("ford.yaml")


class Ford(Game):
    def __init__(self):
        super().__init__(FORD)
        self.visitors = 0

    def visitor(self, role=Role.PLAYER):
        """A new player, so that the conversation is a new one. Any earlier one leaves."""
        for ctx in list(self.sessions):
            self.dismiss(ctx.actor)
        self.visitors += 1
        return self.join("Guest" + "".join("abcdefghij"[int(digit)] for digit in str(self.visitors)), role)

    def answer(self, lines):
        """Hilda's words in answer to the last of some lines, which have ` / ` between them."""
        player = self.visitor()
        shown = [player.do(f"talk hilda {line}") for line in lines.split(" / ")][-1]
        return " ".join(row.partition('"')[2] for row in shown.splitlines() if row.startswith("Hilda"))

    def claim(self, line):
        """What a line would assert, as `[not] subject predicate object [other]`; nothing if it asserts nothing."""
        player = self.sessions[0].actor if self.sessions else self.visitor().entity
        try:
            said = journal.parse(self.world, player, self["hilda"], line)
        except Refusal:
            return ""
        parts = (said.known.subject, said.known.predicate, said.known.object, said.known.other)
        words = ["me" if part == player.id else part.partition("#")[0] for part in parts if part]
        return " ".join(words if said.true else ["not", *words])


@pytest.fixture(scope="module")
def ford():
    """For tests that change nothing that Hilda believes."""
    return Ford()


@pytest.fixture
def game():
    return Ford()
