import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Refusal
from maid_server.story import gems, journal
from maid_server.story.gems import MemoryChange
from tests.support.dale import DALE, ensnare, refresh, with_gem
from tests.support.game import Game


@pytest.fixture
def knowledge(game):
    return game.world.resource(minds.KnowledgeManager)


def planted(game):
    return (
        game.world.resource(minds.KnowledgeManager)
        .mind("farmer")
        .belief(game["farmer"].peek_or_blank(gems.HostComponent).planted[-1])
    )


def cost_of(player, line):
    return int(player.do(f"predict {line}").split("It costs ")[1].split()[0])


def hearsay(game, teller_id, subject, predicate, object, weight):
    """Hob has this from one teller, at this weight."""
    entry = minds.KnowledgeEntry(subject, predicate, object, weight, teller_id, "gossip")
    return game.world.resource(minds.KnowledgeManager).add("farmer", entry).claim


@pytest.mark.parametrize(("word", "weight", "cost"), [("", 0.75, 6), ("firmly", 0.85, 9), ("utterly", 1.0, 12)])
def test_a_planted_memory_is_the_host_s_own_and_weighs_more_for_more_power(game, owner, word, weight, cost):
    assert f"That cost {cost} power" in owner.do(f"plant hob {word} that Maud cheated Bram")
    belief = planted(game)
    assert (belief.origin, belief.confidence) == ("farmer", pytest.approx(weight))


def test_detail_and_conflict_cost_more(game, owner):
    plain = cost_of(owner, "plant hob that Maud stole the lantern")
    assert cost_of(owner, "plant hob that Maud stole the lantern from Bram at the inn") == plain + 2
    hearsay(game, "mother", "sentry", "stole", "lantern", 0.5)
    assert cost_of(owner, "plant hob that Maud stole the lantern") == plain + 4


def test_more_power_overcomes_hearsay(game, owner):
    hearsay(game, "mother", "sentry", "stole", "lantern", 0.475)
    text = owner.do("predict hob that Maud stole the lantern")
    assert text.startswith("It would be rejected.")
    assert "In its way: - Bram stole a tin lantern" in text
    assert owner.do("plant hob firmly that Maud stole the lantern").startswith("It takes.")


@pytest.mark.parametrize(
    "lines",
    [["alter hob bram to Maud stole the lantern"], ["erase hob bram", "plant hob that Maud stole the lantern"]],
)
def test_a_memory_that_needed_room_made_for_it_is_told_more_weakly(game, owner, lines):
    hearsay(game, "mother", "sentry", "stole", "lantern", 0.9)
    for line in lines:
        owner.do(line)
    belief = planted(game)
    assert belief.confidence == pytest.approx(0.75)
    assert minds.tell(game.world, "farmer", "cutter", belief.claim).after == pytest.approx(0.75 * 0.9 * 0.7)


def test_a_change_that_cannot_be_paid_for_does_nothing(game, owner, knowledge):
    owner.entity.add(gems.PowerComponent(5, game.world.clock.tick))
    assert owner.do("plant hob that I rescued Hob") == "That takes 6 power, and you have 5. It returns slowly."
    assert not knowledge.claims.done_to("rescued", "farmer")


def test_the_muted_cannot_plant(owner):
    owner.entity.get(realm.PlayerComponent).muted = True
    assert "cost" not in owner.do("plant hob that Maud cheated Bram")


def test_the_host_s_credibility_pays_when_a_plant_is_found_false(game, owner, knowledge):
    owner.do("plant hob that the wolf is at the gate")
    claim = planted(game).claim
    minds.tell(game.world, "farmer", "keeper", claim)
    realm.teleport(game.world, game["keeper"], "gate")
    minds.investigate(game.world, game["keeper"], claim)
    assert knowledge.mind("keeper").credibility("farmer") == 0.5
    assert knowledge.mind("keeper").credibility(owner.id) == 1


def test_a_sustained_memory_holds_against_denial_until_the_power_runs_out(game, owner):
    owner.do("plant hob that Maud cheated Bram")
    belief = planted(game)
    assert "sustained" in owner.do("sustain hob cheated")
    minds.tell(game.world, "farmer", "sentry", belief.claim)
    assert planted(game).confidence == pytest.approx(0.75)
    before = gems.power_of(game.world, owner.entity)[0]
    game.tick(2 * TICKS_PER_HOUR)
    assert gems.power_of(game.world, owner.entity)[0] <= before

    owner.entity.add(gems.PowerComponent(-5, game.world.clock.tick))
    game.tick(TICKS_PER_HOUR // 4)
    assert "You can no longer sustain a memory in Hob." in owner.read()
    assert planted(game).stance is minds.Stance.CONTESTED


def test_scry_shows_secrets_and_keeps_its_numbers(game, owner, knowledge):
    knowledge.add("farmer", minds.KnowledgeEntry("keeper", "loves", "sentry", secret=True))
    owner.go_to("inn")
    (line,) = [each for each in owner.do("scry hob").splitlines() if "Maud is in love with Bram" in each]
    assert line.endswith("(believes, 100%; first-hand; secret)")
    hearsay(game, "mother", "sentry", "defeated", "keeper", 0.5)
    assert line in owner.do("scry")
    assert "For: Gudrun (50%" in owner.do(f"scry hob {int(line.split('.')[0]) + 1}")
    assert "Maud is in love" not in owner.do("scry hob about killed")


def test_a_long_mind_is_paged(game, owner, knowledge):
    for number in range(20):
        knowledge.add("farmer", minds.KnowledgeEntry(f"thing {number}", "exists"))
    next_page = owner.do("scry hob").partition("Page 1 of 2. '")[2].partition("'")[0]
    assert owner.do(next_page).count("exists") == 5
    assert owner.do("scry hob page 3") == "There is no page 3. The last is 2."


def test_merging_takes_what_fits_and_leaves_conflicts_to_the_player(game, owner, knowledge):
    fits = hearsay(game, "mother", "keeper", "loves", "sentry", 0.6)
    rival = hearsay(game, "mother", "sentry", "stole", "lantern", 0.8)
    knowledge.witness(owner.id, knowledge.claim("keeper", "stole", "lantern"))
    book = journal.journal_of(game.world, owner.id)

    text = owner.do("merge hob")
    assert "Bram stole a tin lantern" in text
    assert "1 conflict left to you." in text
    assert (book.find(fits).belief.confidence, book.find(fits).belief.source) == (0.6, "farmer")
    assert book.find(fits).views["farmer"] is minds.Stance.ACCEPTED
    assert book.find(rival) is None

    owner.do("merge hob bram stole")
    assert book.find(rival) is not None


def test_what_a_player_disputes_is_not_merged(game, owner):
    claim = hearsay(game, "mother", "keeper", "loves", "sentry", 0.6)
    owner.do("merge hob")
    owner.do(f"dispute {journal.journal_of(game.world, owner.id).find(claim).number}")
    assert "the same, is held false" in owner.do("merge hob")


PEOPLE = ["Maud", "Bram", "Gudrun", "Hob", "I"]
SENTENCES = st.builds(
    "{} {}".format,
    st.sampled_from(PEOPLE),
    st.sampled_from(
        [
            "stole the lantern",
            "did not steal the lantern",
            "killed Ysolde at the inn",
            "did not kill Ysolde",
            "was at the gate",
            "was at the den",
            "raided the farm",
        ]
    ),
)
WEIGHTS = st.sampled_from([0.7, 0.85, 1.0])
HEARINGS = st.tuples(st.just("hear"), SENTENCES, st.sampled_from(["keeper", "sentry", "mother", "farmer"]))
CHANGES = st.tuples(st.sampled_from(["plant", "alter", "erase"]), SENTENCES, WEIGHTS)


def snapshot(game, player):
    knowledge = game.world.resource(minds.KnowledgeManager)
    return (
        game["farmer"].peek(minds.MindComponent).saved.to_saved(),
        [repr(msgspec.structs.astuple(claim)) for claim in knowledge.claims.all()],
        repr(game["farmer"].peek_or_blank(gems.HostComponent)),
        gems.power_of(game.world, player.entity),
        game.world.serial,
    )


@pytest.fixture(scope="module")
def one_world():
    game = Game(DALE)
    player = with_gem(game.join("Alba", room="farm"))
    ensnare(game, player, "farmer")
    return game, player


@given(steps=st.lists(HEARINGS | CHANGES, min_size=4, max_size=14), capacity=st.sampled_from([3, 200]))
def test_predict_agrees_with_the_outcome_and_changes_nothing(one_world, steps, capacity):
    game, player = one_world
    world, host, knowledge = game.world, game["farmer"], game.world.resource(minds.KnowledgeManager)
    for claim in knowledge.claims.all():
        for holder_id in [each for each in knowledge.claims.holders(claim) if each != player.id]:
            knowledge.erase(holder_id, claim)
    mind, knowledge.capacity = knowledge.mind(host.id), capacity
    mind.verdicts.clear()
    host.remove(gems.HostComponent)

    for verb, sentence, detail in steps:
        said = journal.parse(world, player.entity, host, sentence)
        if verb == "hear":
            knowledge.witness(detail, said.claim, 1.0 if said.true else -1.0)
            minds.tell(world, detail, host.id, said.claim)
            continue
        old = next(iter(mind.held()), None) if verb != "plant" else None
        change = MemoryChange(host, old, said if verb != "erase" or old is None else None, detail)
        refresh(player)
        before = snapshot(game, player)
        forecast = gems.predict(world, change)
        assert snapshot(game, player) == before

        power = gems.power_of(world, player.entity)[0]
        if forecast.cost > power:
            with pytest.raises(Refusal):
                gems.make_change(world, player.entity, change)
            assert snapshot(game, player) == before
            continue
        gems.make_change(world, player.entity, change)
        assert gems.power_of(world, player.entity)[0] == power - forecast.cost
        assert not any(mind.recall(belief.claim.id) for belief in forecast.removed)
        if change.new is not None:
            confidence = knowledge.confidence(host.id, said.claim) * (1 if said.true else -1)
            assert confidence == pytest.approx(forecast.confidence)
            assert (confidence >= minds.ACCEPTED) == forecast.takes
