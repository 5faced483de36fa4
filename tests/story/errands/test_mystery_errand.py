"""The opening burglary, and who gets to its answer first."""

import re

import pytest

from maid_server import minds, realm
from maid_server.story import errands, journal, law
from maid_server.story.law.people import the_watch
from maid_server.story.law.watch import charges
from tests.support.errands import renown, visit
from tests.support.game import Game


class Burglary:
    def __init__(self):
        self.game = Game(None, 12)
        self.world = self.game.world
        self.alba = self.game.join("Alba")
        self.victim = errands.first_lead(self.world, self.alba.entity).giver
        self.knowledge = self.world.resource(minds.KnowledgeManager)
        mysteries = self.knowledge.mind(self.victim.id).about(realm.SOMEONE)
        self.theft = next(each.claim for each in mysteries if each.claim.predicate == "stole")
        self.thief = self.game[minds.culprit_of(self.world, self.theft)]
        self.charge = minds.naming(self.world, self.theft, self.thief.id)
        self.guard = the_watch(self.world)[0]

    def ask_victim(self, *lines):
        return visit(self.game, self.alba, self.victim.id, f"talk {realm.own_name(self.victim)}", *lines)

    def take_it_on(self):
        assert "You agree to" in self.ask_victim("accept")
        self.alba.go_to(self.theft.place)
        self.alba.do("investigate")

    def search_the_thief(self):
        """On the cause that a whisper gives."""
        self.knowledge.find_out(self.knowledge.mind(self.alba.id), self.charge, "@a whisper", 0.3)
        return visit(self.game, self.alba, self.thief.id, f"search {realm.own_name(self.thief)}")

    def have_the_watch_solve_it(self):
        return charges.take_note(self.world, self.guard, self.knowledge.witness(self.guard.id, self.charge))


@pytest.fixture
def burglary():
    return Burglary()


def test_goods_found_on_somebody_get_a_warrant_and_the_victim_still_pays(burglary):
    game = burglary.game
    alba = burglary.alba
    burglary.take_it_on()
    number = re.search(r"You find .+\[Journal (\d+)", burglary.search_the_thief())[1]
    visit(game, alba, burglary.guard.id, f"accuse {realm.own_name(burglary.thief)} of entry {number}")
    case = burglary.world.resource(law.Docket).covering(burglary.charge)
    assert case.accused_id == burglary.thief.id
    assert not case.accuser_id, "the warrant rests on the goods, and not on the player's word"
    assert "pays you 10 coins" in burglary.ask_victim("1")
    assert renown(game, alba).fame > 0


def test_a_mystery_that_the_watch_has_solved_is_not_on_offer(burglary):
    burglary.have_the_watch_solve_it()
    assert "Find out who" not in burglary.ask_victim()


def test_repeating_the_answer_of_the_watch_earns_nothing(burglary):
    burglary.take_it_on()
    case = burglary.have_the_watch_solve_it()
    burglary.game.tick(2)
    minds.tell(burglary.world, burglary.guard.id, burglary.alba.id, burglary.charge)
    entry = journal.journal_of(burglary.world, burglary.alba.id).find(burglary.charge)
    shown = burglary.ask_victim(f"tell {realm.own_name(burglary.victim)} entry {entry.number}")
    assert "pays you" not in shown
    assert "was going round before you had it" in burglary.ask_victim()

    burglary.world.resource(law.Docket).move(case, law.Stage.CONVICTED)
    burglary.game.tick(8)
    assert "The court got there first" in burglary.alba.read()
    assert not errands.errands_of(burglary.world, burglary.alba.entity)


def test_goods_found_on_somebody_who_was_acquitted_are_news(burglary):
    burglary.take_it_on()
    case = burglary.have_the_watch_solve_it()
    burglary.game.tick(2)
    burglary.world.resource(law.Docket).move(case, law.Stage.ACQUITTED)
    burglary.search_the_thief()
    assert "pays you" in burglary.ask_victim("1")
