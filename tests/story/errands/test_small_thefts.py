"""The thefts that follow a player's first: each has a scene, a reason and an ending of its own."""

import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story import errands, journal, law
from maid_server.story.errands.offers import Offers
from maid_server.story.errands.opening import OpeningComponent
from maid_server.story.errands.records import edit_record
from maid_server.story.journal.mysteries.interviews import _confess
from maid_server.story.law.watch import charges
from tests.story.errands.test_case_shapes import at, bystander
from tests.story.errands.test_mystery_errand import Burglary

SHAPES = {
    "find_tallies": ("notched cinders", "those sticks"),
    "find_glove": ("smoothed the pillow", "shape of the hand"),
    "find_bottle": ("loose board", "two a week"),
    "find_bacon": ("two buttons", "since Sunday"),
    "find_rosette": ("is chalked", "in the river"),
}


def ask_for_another(burglary):
    """Gives the small thefts that are then on offer."""
    burglary.world.state(OpeningComponent).next_tick = 0
    burglary.alba.do("errands")
    return [
        each for each in burglary.world.resource(Offers).leads(burglary.alba.entity) if each.quest.quest_id in SHAPES
    ]


def test_none_is_staged_for_a_newcomer_or_for_a_player_with_a_mystery_in_hand():
    burglary = Burglary()
    assert not ask_for_another(burglary)
    burglary.take_it_on()
    assert not ask_for_another(burglary)


@pytest.mark.parametrize("quest_id", SHAPES)
def test_each_can_be_put_right_without_a_name(quest_id):
    burglary = Burglary()
    world = burglary.world
    alba = burglary.alba
    burglary.game.tick(2)
    edit_record(alba.entity).kinds_taken = ["find_who", *SHAPES.keys() - {quest_id}]
    (offer,) = ask_for_another(burglary)
    assert "You agree to" in at(burglary, offer.giver, "talk {}", "accept")
    theft = journal.journal_of(world, alba.id).entry(1).claim
    thief = burglary.game[minds.culprit_of(world, theft)]
    scene, reason = SHAPES[quest_id]
    alba.go_to(theft.place)
    assert scene in " ".join(alba.do("look").split())
    assert "Whoever it was left" in alba.do("investigate")

    at(burglary, thief, "look")
    _confess(world, alba.entity, thief, minds.naming(world, theft, thief.id))
    burglary.game.tick(2)
    assert reason in " ".join(alba.read().split())
    alba.do("2")
    assert "pays you" in at(burglary, offer.giver, "talk {}", "1")
    assert not errands.errands_of(world, alba.entity)


def test_a_debt_is_no_cause_for_a_search():
    burglary = Burglary()
    debt = burglary.knowledge.drafts.deed(burglary.thief.id, "owes", bystander(burglary).id)
    burglary.knowledge.find_out(burglary.knowledge.mind(burglary.alba.id), debt, "@a slate", 0.9)
    assert "You would need cause" in at(burglary, burglary.thief, "search {}")


def test_a_case_that_a_player_holds_is_dropped_once_the_watch_blames_a_monster():
    burglary = Burglary()
    world = burglary.world
    case = charges.take_note(world, burglary.guard, burglary.knowledge.witness(burglary.guard.id, burglary.theft))
    law.take_up(world, burglary.alba.entity, case)
    npcs = world.having(realm.NPCComponent).values()
    monster = next(npc for npc in npcs if realm.kind_of(npc) is realm.Kind.MONSTER)
    burglary.knowledge.witness(burglary.guard.id, minds.naming(world, burglary.theft, monster.id))
    burglary.game.until(lambda: not case.is_live, TICKS_PER_HOUR + 1)
    assert "whom no court can try" in case.ending
