import json
import re

import jsonschema
import pytest
import yaml
from typer.testing import CliRunner

from maid_server.classic import DEFAULT_WORLD
from maid_server.cli import build_app
from maid_server.engine import MaidError
from tests.support.paths import shared


@pytest.fixture
def maid(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        result = CliRunner().invoke(build_app(), list(map(str, words)), catch_exceptions=False)
        return result.exit_code, result.output

    return run


def test_a_new_world_passes_its_check_and_is_never_written_over(maid, tmp_path):
    assert maid("new", "no")[0] == 0
    assert maid("check", "no") == (0, "4 rooms, 9 items and 3 NPCs: no errors, no warnings.\n")
    assert "name: No\n" in (tmp_path / "no/world.yaml").read_text().replace(",", "\n")
    with pytest.raises(MaidError, match="not an empty folder"):
        maid("new", "no")


def test_crossroads_passes_unchanged(maid):
    code, said = maid("check", shared("worlds/crossroads"))
    assert code == 0 and "5 rooms, 4 items and 5 NPCs: no errors" in said


def test_errors_exit_one_and_warnings_alone_exit_zero(maid, tmp_path):
    file = tmp_path / "w.yaml"
    file.write_text("rooms:\n- {room_id: a, name: A, exits: {up: bb}}\n- {room_id: b, nam: B}\n")
    code, said = maid("check", "w.yaml")
    assert (code, [line.split()[0] for line in said.splitlines()]) == (1, ["w.yaml:2:", "w.yaml:3:", "2"])
    file.write_text("rooms:\n- {room_id: a, name: A}\n- {room_id: b, name: B}\n")
    code, said = maid("check", "w.yaml")
    assert code == 0 and said.startswith("w.yaml:3: warning: cannot be reached")
    assert maid("check", "nowhere") == (1, "nowhere: There is no such file or folder.\n1 error.\n")


def test_with_no_saved_world_there_is_nothing_to_export(maid, tmp_path):
    with pytest.raises(MaidError):
        maid("export", "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_the_json_schema_takes_real_worlds_and_refuses_slips(maid, tmp_path):
    schema = json.loads(maid("check", "--schema")[1])
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    maid("new", "mine")
    village = [file for file in DEFAULT_WORLD.rglob("*.yaml") if "tales" not in file.relative_to(DEFAULT_WORLD).parts]
    a_chapter = min((DEFAULT_WORLD / "tales" / "wolf").glob("*.yaml"))  # this validator is slow over nested rules
    for file in (*(tmp_path / "mine").glob("*.yaml"), *village, a_chapter):
        # Editors read YAML 1.2, in which 22:00 is text.
        data = yaml.load(re.sub(r"(?<=: )(\d\d:\d\d)\b", r'"\1"', file.read_text()), yaml.CSafeLoader)
        assert [error.message for error in validator.iter_errors(data)] == [], file
    assert validator.is_valid({"archetypes": [{"archetype_id": "a", "gossip_tendency": 1}]})
    assert not validator.is_valid({"npcs": [{"npc_id": "a", "gosip_tendency": 1}]})
    assert not validator.is_valid({"rooms": [{"room_id": "a", "name": "A", "exits": {"up": {"too": "a"}}}]})
