import asyncio

import pytest

from maid_server import minds, realm
from maid_server.commands import CommandTable
from maid_server.engine import Role, pacing
from maid_server.minds import KnowledgeEntry, KnowledgeManager


@pytest.fixture
def bea(game):
    return game.join("Bea", Role.BUILDER)


@pytest.mark.parametrize(
    "line", ["@gossip status", "@knowledge smith", "@knowledge add smith a b c", "@trace wolf", "@relationship smith"]
)
def test_players_may_not_look_into_minds(alba, line):
    assert "Only builders" in alba.do(line)


def test_gossip_status_counts_pairs_and_cooldowns(game, bea):
    realm.teleport(game.world, game["smith"], "inn")
    bea.do("@knowledge add smith dragon spotted_near hills")
    game.until(game.record(minds.GossipSpreadEvent).copy)
    assert bea.do("@gossip status").splitlines()[0] == "Gossip pairs: 1, cooldowns: 1"


def test_knowledge_is_added_listed_and_removed(bea):
    assert bea.do('@knowledge add smith dragon spotted_near "mountain pass"') == "Added knowledge entry for Garrick."
    bea.do("@knowledge add Garrick {0} owns a %s hat 0.4")
    assert bea.do("@knowledge smith").splitlines() == [
        "Knowledge (2):",
        "- dragon spotted_near mountain pass (confidence=1.00)",
        "- {0} owns a %s hat (confidence=0.40)",
    ]
    assert "Removed" in bea.do("@knowledge remove smith dragon spotted_near mountain pass")
    assert "Knowledge (1)" in bea.do("@knowledge smith")


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("@knowledge add", "Give an NPC, a subject"),
        ("@knowledge add smith dragon", "Give an NPC, a subject"),
        ('@knowledge add smith dragon near "the pass', "A quote is not closed"),
        ("@knowledge add smith a b c 7", "from -1 to 1"),
        ("@knowledge add smiht a b c", "There is no NPC 'smiht'"),
        ("@knowledge troll", "holds no beliefs"),
        ("@knowledge remove smith a b c", "no such belief"),
        ("@knowledge smith about wolves", "nothing about 'wolves'"),
        ("@trace wolves", "Nobody holds a story"),
        ("@relationship smith keeper 101", "from -100 to 100"),
        ("@relationship smith smith 5", "takes two"),
    ],
)
def test_a_slip_is_explained_and_changes_nothing(game, bea, line, reply):
    assert reply in bea.do(line)
    assert not game.world.resource(KnowledgeManager).mind("smith").held()


def test_a_belief_shows_its_origins_and_a_trace_its_tree_and_gaps(game, bea, alba):
    world, knowledge = game.world, game.world.resource(KnowledgeManager)
    claim = knowledge.claim("troll", "spotted_near", "lane")
    minds.declare(world, alba.id, "smith", claim)
    minds.tell(world, "smith", "keeper", claim)
    assert "+0.49 from Alba, told by Garrick, day 1, 08:00" in bea.do("@knowledge keeper about troll")
    assert bea.do("@trace troll lane").splitlines()[1:] == [
        "  Alba, at first hand: +1.00, day 1, 08:00",
        "    -> Garrick: +0.70, day 1, 08:00",
        "      -> Maud: +0.49, day 1, 08:00",
        "  Accept it (2): Alba and Garrick",
        "  Doubt it (1): Maud",
    ]
    knowledge.erase("smith", claim)
    assert "(a gap: Garrick passed on Alba's word, and no longer holds it)\n    -> Maud" in bea.do(
        f"@trace #{claim.id}"
    )


def test_a_trace_shows_where_the_story_changed(game, bea):
    game["smith"].add(minds.GossipComponent(1.0, 1.0))
    bea.do("@knowledge add smith troll stole lantern")
    game.world.resource(minds.SocialFabricSystem).gossip.share("smith", "keeper")
    shown = bea.do("@trace lantern")
    assert "tin lanterns" in shown and "The story changed here: Garrick" in shown


async def test_a_long_trace_lets_others_act_meanwhile(game, bea, monkeypatch):
    monkeypatch.setattr(pacing, "SHORTEST_SPELL", 0)
    monkeypatch.setattr(pacing, "SHARE", 0)
    knowledge = game.world.resource(KnowledgeManager)
    for number in range(1000):
        knowledge.add(bea.id, KnowledgeEntry(f"hen {number}", "laid", "an egg"))
    tracing = asyncio.ensure_future(game.world.resource(CommandTable).run(bea.ctx, "@trace egg"))
    turns = 0
    while not tracing.done():
        turns += 1
        knowledge.remove(bea.id, f"hen {1000 - turns}", "laid", "an egg")
        await asyncio.sleep(0)
    assert turns > 3 and "Other stories that fit" in bea.read()


def test_relationships_are_set_one_way_and_shown(bea):
    assert bea.do("@relationship smith") == "Garrick is neutral toward everyone."
    assert bea.do("@relationship smith keeper 70 -5") == "Garrick toward Maud: close (friendliness 70, trust -5)"
    assert "Maud toward Garrick: neutral (friendliness 0, trust 0)" in bea.do("@relationship smith keeper")


def test_a_whole_name_in_a_belief_stands_for_whoever_has_it(game, bea, alba):
    bea.do("@knowledge add smith Alba robbed maud")
    assert "- player:alba robbed keeper (" in bea.do("@knowledge smith")
    assert game.world.resource(minds.Notoriety).of(alba.id).infamy > 0
    assert "Removed" in bea.do("@knowledge remove smith Alba robbed Maud")


def test_a_name_of_two_words_is_not_taken_for_an_npc_and_a_subject(game, bea):
    game["smith"].add(realm.DescriptionComponent("Garrick Stone"))
    assert 'as "Garrick Stone"' in bea.do("@knowledge add Garrick Stone troll spotted_near lane")
    assert "Added" in bea.do('@knowledge add "Garrick Stone" troll spotted_near lane')
    assert "- troll spotted_near lane (" in bea.do("@knowledge smith")


def test_knowledge_lists_secrets_memories_and_whose_word_is_doubted(game, bea, alba):
    world, knowledge = game.world, game.world.resource(KnowledgeManager)
    knowledge.add("smith", KnowledgeEntry("troll", "defeated", "a knight", ttl_seconds=1))
    knowledge.add("smith", KnowledgeEntry("keeper", "waters", "the ale", secret=True))
    minds.declare(world, alba.id, "smith", knowledge.claim("keeper", "robbed", "smith"))
    game.tick(110)
    assert bea.do("@knowledge smith").splitlines()[-4:] == [
        "Memories (1):",
        "  troll defeated a knight",
        "Keeps secret: keeper waters the ale",
        "Credibility: player:alba 0.50",
    ]


def test_undoing_a_relationship_ends_it_both_ways(game, bea):
    ties = game.world.resource(minds.Relationships).ties
    bea.do("@create relationship keeper smith friendliness: 80, mutual: true")
    assert ties("smith")["keeper"].friendliness == 80
    bea.do("@undo")
    assert ties("smith") == ties("keeper") == {}


def test_a_trace_tells_apart_those_who_share_a_name(game, bea):
    for line in ("@create npc porter a porter", "@set porter count 2", "@knowledge add porter#2 hen laid egg"):
        bea.do(line)
    assert "a porter [porter#2], at first hand" in bea.do("@trace egg")


def test_a_name_of_two_words_is_one_npc_and_no_topic_or_other(game, bea):
    game["smith"].add(realm.DescriptionComponent("Garrick Stone"))
    assert bea.do("@knowledge Garrick Stone") == "Knowledge (0):"
    assert bea.do("@relationship Garrick Stone") == "Garrick Stone is neutral toward everyone."
    assert "friendliness 70, trust -5" in bea.do("@relationship Garrick Stone keeper 70 -5")
