"""The packed store gives back what was put in."""

from random import Random

import msgspec
import pytest

from maid_server.minds import Belief, Claim, Mind, Origin, claim_from_fields, claim_to_fields
from maid_server.minds.store.belief_store import SavedBeliefs
from maid_server.minds.store.claim_rows import decode_claims, encode_claims
from maid_server.minds.store.claims import Holders

PEOPLE = [f"npc{number}" for number in range(30)]


def claim_of(claim_id, chance):
    subject, victim, other = chance.choices(PEOPLE, k=3)
    return Claim(claim_id, subject, "stole", victim, other, "square", 5, 99, "A", "B", "C", 0.5, -0.5, rivals=(1, 2))


def belief_in(claim, chance):
    def origin():
        return Origin(chance.choice(PEOPLE), chance.uniform(-1, 1), chance.choice(PEOPLE), chance.randrange(10**9))

    origins = [origin() for _ in range(chance.choice([1, 1, 3]))]
    confidence = chance.choice([origins[0].weight, chance.random()])
    return Belief.of(claim, origins, confidence, flags=chance.randrange(2**16))


def reloaded(mind, claims):
    saved = msgspec.msgpack.decode(msgspec.msgpack.encode(mind.to_saved()), type=SavedBeliefs)
    twin = Mind(mind.id)
    twin.load(saved, claims.get)
    return twin


@pytest.mark.parametrize("seed", range(4))
def test_a_mind_behaves_as_a_dict_of_beliefs_would(seed):
    chance = Random(seed)
    # Ids 64 apart share their fingerprints, and some are past 32 bits.
    claims = {number: claim_of(number, chance) for number in [*range(0, 3200, 64), 2**40, 2**40 + 256]}
    mind, expected = Mind("ann"), {}
    for _ in range(400):
        claim = chance.choice(list(claims.values()))
        if claim.id not in expected:
            expected[claim.id] = belief_in(claim, chance)
            mind.add(expected[claim.id])
        elif chance.random() < 0.5:
            expected[claim.id] = belief_in(claim, chance)
            mind.update(expected[claim.id])
        else:
            del expected[claim.id]
            mind.remove(claim)
        person = chance.choice(PEOPLE)
        assert mind.belief(claim.id) == expected.get(claim.id)
        assert mind.belief_count == len(expected)
        assert mind.involving(person) == [each for each in expected.values() if person in each.claim.characters]
        assert mind.about(person) == [each for each in expected.values() if each.claim.subject == person]
    assert mind.held() == mind.copy().held() == reloaded(mind, claims).held() == list(expected.values())

    for claim_id in chance.sample(list(expected), 5):
        del claims[claim_id], expected[claim_id]
    twin = reloaded(mind, claims)
    assert twin.held() == [twin.belief(claim_id) for claim_id in expected] == list(expected.values())


@pytest.mark.parametrize("size", [10, 500])
def test_holders_are_those_who_came_and_have_not_left(size):
    chance, holders, expected = Random(size), Holders(), set()
    for step in range(size * 8):
        holder_id = f"npc{step if step < size else chance.randrange(size)}"
        if holder_id in expected:
            holders.remove(holder_id)
        elif step < size or chance.random() < 0.3:
            holders.add(holder_id)
        else:
            continue
        expected ^= {holder_id}
        assert len(holders) == len(expected)
    assert sorted(holders) == sorted(expected)


def test_lookup_by_subject_follows_a_rename():
    claim, mind = claim_of(7, Random(0)), Mind("ann")
    mind.add(belief_in(claim, Random(0)))
    assert mind.about(claim.subject)
    claim.subject = "renamed"
    mind = reloaded(mind, {7: claim})
    assert [belief.claim for belief in mind.about("renamed")] == [claim]


def test_claims_saved_with_other_fields_in_another_order_still_load():
    claim = claim_of(7, Random(0))
    fields = claim_to_fields(claim) | {"since_removed": 1}
    older = msgspec.msgpack.encode((list(fields)[::-1], [list(fields.values())[::-1]]))
    for (loaded,) in (decode_claims(older), decode_claims(encode_claims([claim])), [claim_from_fields(fields)]):
        assert claim_to_fields(loaded) == claim_to_fields(claim)
