import pytest

from maid_server import minds, realm
from maid_server.authoring import ContentError
from tests.support.minds import Village


@pytest.mark.parametrize(
    ("parts", "denied", "words"),
    [
        (("bo", "stole", "lantern", "ann", "square"), False, "you stole a tin lantern from me at the Square"),
        (("cy", "stole", "lantern"), True, "Cy did not steal a tin lantern"),
        (("ann", "affair_with", "bo"), False, "I am having an affair with you"),
        (("cy", "owes", "ann"), False, "Cy owes money to me"),
        (("bo", "owes", "cy"), True, "you do not owe money to Cy"),
        (("ann", "cheated", "ann"), False, "I cheated myself"),
        (("wolves", "spotted_near", "farm"), False, "wolves were spotted near the Farm"),
        (("cy", "is_afraid_of", "geese"), True, "it is not true that Cy is afraid of geese"),
        (("{object}", "stole", "[%s {0}]"), False, "{object} stole [%s {0}]"),
    ],
)
def test_a_claim_is_worded_for_its_speaker_and_listener(village, parts, denied, words):
    village.npcs("ann", "bo", "cy")
    assert minds.word(village.world, village.knowledge.claim(*parts), "ann", "bo", denied) == words


def test_a_claim_keeps_the_name_of_what_is_destroyed(village):
    ann, bo = village.npcs("ann", "bo")
    claim = village.knows(ann, bo, "stole", "lantern")
    village.knows(bo, bo, "stole", "lantern")
    for gone in ("lantern", bo):
        realm.destroy(village.world, village[gone])
    assert minds.word(village.world, claim) == "Bo stole a tin lantern"
    assert village.knowledge.claims.holders(claim) == [ann]


@pytest.mark.parametrize(
    ("topic", "found"), [("wolf", 1), ("the tin lantern", 1), ("bo", 1), ("farm", 1), ("", 2), ("wolf lantern", 0)]
)
def test_beliefs_are_found_by_id_or_words(village, topic, found):
    ann, bo = village.npcs("ann", "bo")
    village.knows(ann, bo, "stole", "lantern")
    village.knows(ann, "wolves", "spotted_near", "farm")
    assert len(minds.beliefs_about(village.world, ann, topic)) == found


def test_a_wording_with_an_unknown_slot_is_refused_with_its_line(tmp_path):
    with pytest.raises(ContentError, match=r"more.yaml:2: .*has no slot \{thief\}"):
        Village(tmp_path, "predicates:\n  - {predicate_id: nicked, says: '{thief} nicked it'}")
