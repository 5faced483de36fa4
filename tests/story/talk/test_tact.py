import pytest

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity, to_ticks
from maid_server.story.talk import Phrasebook


def is_worded_as(game, said, npc_id, occasion, **slots):
    lines = game.world.resource(Phrasebook).lines(game[npc_id], occasion)
    return any(line.format(**slots).lower() in said.lower() for line in lines)


def air(game, teller_id, hearer_id, claim):
    """Have one tell the other, once the room is ready for another line."""
    game.tick(to_ticks(15))
    game.world.events.emit(minds.OldNewsEvent(teller_id, hearer_id, claim.id, "square"))


@pytest.fixture
def guest(game):
    return game.join("Alba", room="inn")


@pytest.mark.parametrize(("teller", "room", "occasion"), [("maud", "inn", "grief"), ("edda", "mill", "grave")])
def test_a_death_is_told_with_grief_by_a_friend_and_gravely_by_others(game, teller, room, occasion):
    game.hears(teller, "wren", 0.9, "goblins", "defeated", "garrick")
    said = game.join("Alba", room=room).do(f"ask {teller} about goblins")
    fact = minds.word(game.world, game.held_by(game[teller])["goblins defeated garrick"].claim)
    assert is_worded_as(game, said, teller, f"fact_{occasion}_told", fact=fact, source="Old Wren")


@pytest.mark.parametrize("parted", [False, True])
def test_a_wronged_spouse_sounds_like_one_even_after_parting(game, guest, parted):
    kin = game.world.resource(minds.Kin)
    kin.set(game["maud"], game["garrick"], "husband")
    if parted:
        kin.set(game["maud"], game["garrick"], "")
    game.hears("maud", "wren", 0.9, "garrick", "affair_with", "edda")
    fact = minds.word(game.world, game.held_by(game["maud"])["garrick affair_with edda"].claim)
    said = guest.do("ask maud about garrick")
    assert is_worded_as(game, said, "maud", "fact_betrayed_told", fact=fact, source="Old Wren")


def test_a_victim_is_not_greeted_with_their_misfortune_and_gets_sympathy_on_asking(game, alba):
    game.hears("maud", "wren", 0.9, "goblins", "robbed", alba.id)
    alba.do("north")
    assert "robbed" not in game.watch(alba, 5)
    said = alba.do("ask maud about goblins")
    assert "robbed you" in said
    assert is_worded_as(game, said, "maud", "sympathy")


def test_a_story_is_overheard_less_and_less_often(game, alba):
    realm.teleport(game.world, game["edda"], "square")
    game.hears("wren", "maud", 0.9, "goblins", "robbed", "garrick")
    claim = game.held_by(game["wren"])["goblins robbed garrick"].claim
    alba.read()
    for _ in range(60):
        air(game, "wren", "edda", claim)
    assert alba.read().count("Wren says to Edda") == 2


def test_nobody_is_overheard_telling_the_victim(game, alba):
    realm.teleport(game.world, game["edda"], "square")
    game.knows("edda", "goblins", "robbed", "edda")
    game.hears("wren", "maud", 0.9, "goblins", "robbed", "edda")
    alba.read()
    air(game, "wren", "edda", game.held_by(game["wren"])["goblins robbed edda"].claim)
    assert "robbed you" not in alba.read()


def test_a_grudge_names_its_object_and_is_not_echoed_round_the_room(game, alba):
    alba.read()
    for _ in range(3):
        game.tick(to_ticks(15))
        game.world.events.emit(autonomy.StorySignalEvent("vendetta", "wren", "square", "garrick", 0.7))
    assert alba.read().count("Garrick") == 1


def test_a_crowded_room_names_everybody(game, alba):
    for number in range(20):
        parts = realm.DescriptionComponent(f"Pilgrim{number}x"), realm.PositionComponent("square")
        game.world.add_entity(Entity(f"n{number}", *parts))
    seen = alba.do("look")
    assert all(f"Pilgrim{number}x" in seen for number in range(20))


@pytest.mark.parametrize("order", [("maud", "wren"), ("wren", "maud")])
def test_a_story_told_with_and_without_its_place_is_one_journal_entry(game, alba, order):
    drafts = game.knowledge.drafts
    now = game.world.clock.tick
    full = drafts.tale("goblins", "robbed", "garrick", "", "forge", now)
    game.knowledge.claims.enter(full)
    vague = drafts.tale("goblins", "robbed", "garrick", "", "", now)
    vague.changed_by = "wren"
    vague.links = (full.id,)
    game.knowledge.claims.enter(vague)
    versions = {"maud": full, "wren": vague}
    for teller in order:
        game.knowledge.mind(teller).witness(versions[teller], 0.9, now)
        minds.tell(game.world, teller, alba.id, versions[teller])
    assert len([each for each in game.knowledge.mind(alba.id).held() if each.claim.predicate == "robbed"]) == 2
    assert alba.read().count("[Journal") == 1
    assert "Forge" in alba.do("journal 1")
