"""A save of format 1 opens with every belief, memory, verdict, journal entry and point of fame.

Version 1.0.0 made both fixtures, three days into the default world: the save, and what it then held.
"""

import gzip
import json
from pathlib import Path

from msgspec import to_builtins
from pytest import approx

from maid_server import classic, minds
from maid_server.minds.store.beliefs import AUTHORED
from maid_server.storage import restore_backup
from maid_server.story.journal import journal_of
from tests.support.saves import on_disk, save

FIXTURES = Path(__file__).parent / "fixtures"
ALBA = "player:alba"


def rows(beliefs):
    return [
        [each.claim.id, str(each.claim), each.confidence, each.flags & ~AUTHORED, each.carry, each.origins]
        for each in beliefs
    ]


def check(world, expected):
    knowledge = world.resource(minds.KnowledgeManager)
    knowledge.resume()
    for mind_id, held in expected["minds"].items():
        mind = knowledge.mind(mind_id)
        credibility = {origin_id: mind.credibility(origin_id) for origin_id in mind.verdicts}
        assert json.loads(json.dumps(to_builtins([rows(mind.held()), rows(mind.remembered()), credibility]))) == held
    journal = journal_of(world, ALBA)
    entries = [journal.entry(number + 1) for number in range(len(journal))]
    assert [[str(each.claim), each.belief.confidence, each.claim.expired] for each in entries] == expected["journal"]
    assert knowledge.notoriety.of(ALBA).fame == approx(expected["fame"])
    keepers = [belief for mind in knowledge.minds.values() for belief in mind.held() if belief.secret]
    assert any(belief.flags & AUTHORED for belief in keepers)


def test_minds_claims_and_journals_open_whole_and_stay_so(tmp_path):
    expected = json.loads(gzip.decompress((FIXTURES / "format-1.json.gz").read_bytes()))
    (tmp_path / "old.db").write_bytes(gzip.decompress((FIXTURES / "format-1.db.gz").read_bytes()))
    restore_backup(tmp_path / "data", tmp_path / "old.db")

    def check_and_save_again(world):
        check(world, expected)
        for entity in world.entities.values():
            for kind in entity.components:
                entity.mark(kind)

    save(tmp_path / "data", classic.new_world(), check_and_save_again)
    check(on_disk(tmp_path / "data", classic.new_world()), expected)
