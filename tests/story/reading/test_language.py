from pathlib import Path

import pytest

from benchmarks import talk as scoring
from maid_server.authoring import ContentError, warnings_about
from tests.story.reading.conftest import FORD
from tests.support.game import Game
from tests.support.paths import PROJECT

SHARED_LINES = PROJECT.parent / "shared" / "talk"


def with_change(folder: Path, old: str, new: str) -> Path:
    (folder / "world.yaml").write_text(FORD.read_text().replace(old, new))
    return folder


@pytest.mark.parametrize(
    ("phrasing", "reason"), [("what (stirs", "without its partner"), ("'{whom} stirs'", "has no slot {whom}")]
)
def test_a_broken_phrasing_is_refused_with_its_reason(tmp_path, phrasing, reason):
    with pytest.raises(ContentError) as error:
        Game(with_change(tmp_path, "what stirs", phrasing))
    assert reason in str(error.value)


def test_words_for_a_predicate_that_does_not_exist_are_warned_of(tmp_path):
    folder = with_change(tmp_path, "    stole: {say", "    stoel: {say")
    assert "Did you mean 'stole'?" in " ".join(map(str, warnings_about(Game(folder).world, folder)))


def test_a_player_who_joins_later_is_found_despite_a_slip(ford):
    assert ford.claim("Bartholomew robbed Bert") == ""
    ford.join("Bartholomew")
    assert ford.claim("Bartholemew robbed Bert") == "player:bartholomew robbed bert"


def test_the_scorer_tells_understood_from_missed_and_misread(tmp_path):
    (tmp_path / "world.yaml").write_text(FORD.read_text())
    (tmp_path / "lines.yaml").write_text(
        "- {kind: a, type: [ask hilda who hit Bert], reply: Wat}\n"
        "- {kind: a, type: [ask hilda who hit Bert], reply: Ivy}\n"
        "- {kind: a, type: [ask hilda who hit Bert], reply: Wat, not: Weir}\n"
        "- {kind: b, type: [say Ivy robbed me], believes: ivy robbed PLAYER}\n"
        "- {kind: b, type: [say Ivy robbed me], refused: true}\n"
    )
    verdicts = [verdict for _, _, verdict in scoring.score(tmp_path)]
    assert verdicts == ["understood", "missed", "misread", "understood", "misread"]


@pytest.mark.soak
@pytest.mark.skipif(not SHARED_LINES.exists(), reason="there is no ../shared/talk")
def test_the_shared_lines_are_all_understood():
    assert {verdict for _, _, verdict in scoring.score(SHARED_LINES)} == {"understood"}
