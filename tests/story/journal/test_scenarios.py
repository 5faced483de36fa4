"""Whole stories, played over a socket."""

from random import Random

import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story.journal import journal_of
from tests.support.server import serving

WATCHMAN = "  - {npc_id: hale, name: Hale, room: square, tags: [dutiful], gossip_tendency: 0}\n"


def newest(game, player):
    journal = journal_of(game.world, f"player:{player}")
    return journal.entry(len(journal)).claim


def confidence(game, npc_id, claim):
    return game.world.resource(minds.KnowledgeManager).confidence(npc_id, claim)


def wait_for(game, condition):
    for _ in range(4 * TICKS_PER_HOUR):
        if condition():
            return
        game.world.tick()
    raise AssertionError("it never happened")


async def test_the_boy_who_cried_wolf_is_not_believed_when_it_comes(tmp_path, parish_file):
    alarm = "tell hale that a wolf is in the meadow"
    async with serving(tmp_path, parish_file.read_text() + WATCHMAN) as game:
        peter, hale = await game.join("Peter"), game.world.entities["hale"]
        for landed in (0.7, 0.35, 0.233):
            await peter.do(alarm)
            cry = newest(game, "peter")
            assert confidence(game, "hale", cry) == pytest.approx(landed, abs=0.001)
            wait_for(game, lambda cry=cry: confidence(game, "hale", cry) <= -0.5)
            assert realm.room_id_of(hale) == "meadow"
            realm.teleport(game.world, hale, "square")

        ann = await game.join("Ann")
        realm.move(game.world, game.world.entities["wolf#1"], "west")
        reply = await peter.do(alarm)
        cry = newest(game, "peter")
        assert cry.happened
        assert confidence(game, "hale", cry) == pytest.approx(0.175, abs=0.001)
        assert "Hale is unsure whether a grey wolf was spotted" in reply
        assert "Hale believes that a grey wolf was spotted" in await ann.do(alarm)


async def test_a_frame_up_is_undone_by_an_alibi_and_evidence_and_the_liar_pays(tmp_path, parish_file):
    async with serving(tmp_path, parish_file) as game:
        notoriety, knowledge = game.world.resource(minds.Notoriety), game.world.resource(minds.KnowledgeManager)
        bo, mal = await game.join("Bo"), await game.join("Mal")
        await bo.do("west")
        await mal.do("north")
        game.world.tick(TICKS_PER_HOUR // 2)
        for npc in ("odile", "maud"):
            assert "believes that Bo stole" in await mal.do(f"tell {npc} Bo stole the lantern at the square just now")
        charge, framed = newest(game, "mal"), notoriety.of("player:bo")[1]
        assert framed > 0

        assert "Wren Ash believes" in await bo.do("tell wren that I was at the forge just now")
        await bo.do("east")
        await bo.do("north")
        assert "Mal" in await bo.do("ask odile about me")
        await bo.do("south")
        assert "You find no sign that you stole a tin lantern" in await bo.do("investigate 2")
        await bo.do("north")
        await bo.do("tell odile entry 1")
        await bo.do("tell maud entry 1")
        assert notoriety.of("player:bo")[1] < framed
        for npc in ("odile", "maud"):
            await bo.do(f"confront {npc} about 2")
            assert confidence(game, npc, charge) <= -0.5
            assert knowledge.mind(npc).credibility("player:mal") == 0.5
        assert notoriety.of("player:bo")[1] == pytest.approx(0)

        assert "Odile is unsure whether" in await mal.do("tell odile that Tobin hit Wren")
        assert "Odile believes that" in await bo.do("tell odile that Tobin helped Wren")


async def test_saying_a_thing_a_hundred_times_moves_a_belief_no_further_than_once(tmp_path, parish_file):
    async with serving(tmp_path, parish_file) as game:
        notoriety, ann = game.world.resource(minds.Notoriety), await game.join("Ann")
        await ann.do("north")
        await ann.do("tell odile that Maud stole the lantern")
        once = (
            confidence(game, "odile", newest(game, "ann")),
            notoriety.of("maud"),
            minds.opinion(game.world, "odile", "maud"),
        )
        wordings = ("odile that Maud stole the lantern", "odile entry 1", "odile the lantern was pinched by Maud")
        for count in range(100):
            await ann.do(f"tell {wordings[count % 3]}")
            if count % 10 == 0:
                await ann.do("tell maud that you stole the lantern")  # she denies it, so it starts afresh with her
                game.world.clock.tick += minds.SAME_MOMENT + 1
        (belief,) = minds.beliefs_about(game.world, "odile", "lantern")
        assert (belief.confidence, notoriety.of("maud"), minds.opinion(game.world, "odile", "maud")) == once
        assert once[0] == pytest.approx(0.7)


def test_no_order_of_commands_breaks_a_journal_or_renumbers_it(game):
    chance, players = Random(3), [game.join(name, room="inn") for name in ("Ann", "Bo")]
    people, rooms = ["Odile", "Maud", "Tobin", "Wren", "Ann", "Bo"], ["inn", "forge", "square"]
    deeds = [
        "stole the lantern",
        "did not steal the lantern",
        "killed a wolf",
        "was at the forge",
        "hit you",
        "is dead",
    ]
    forms = ["tell {who} that {doer} {deed}{when}"] * 3 + [
        "tell {who} entry {n}",
        "confront {who} {n}",
        "compare {who}",
    ]
    forms += [
        "believe {n}",
        "doubt {n}",
        "dispute {n}",
        "journal {n}",
        "journal",
        "investigate",
        "show lantern to {who}",
    ]
    realm.transfer(game.world, game["lantern"], players[0].entity)
    numbered = {}
    for _ in range(600):
        player = chance.choice(players)
        journal = journal_of(game.world, player.id)
        line = chance.choice(forms).format(
            who=chance.choice(people),
            doer=chance.choice(people),
            deed=chance.choice(deeds),
            when=chance.choice(["", " here", " at the square just now"]),
            n=len(journal) - chance.randrange(8),
        )
        assert "went wrong" not in player.do(line), line
        if chance.random() < 0.1:
            player.go_to(chance.choice(rooms))
            game.deed(chance.choice(["tobin", "wren"]), "stole", "lantern", chance.choice(rooms), seen_by=None)
            game.skip(chance.choice([1, 50, 5000]))
        for number, record in enumerate(journal_of(game.world, player.id).records, 1):
            assert numbered.setdefault((player.id, number), record.claim_id) == record.claim_id
    assert len(numbered) > 50
    assert all(journal_of(game.world, player_id).entry(number) for player_id, number in numbered)
