"""The examples in docs/minds.md work as written."""

import re
from pathlib import Path

from maid_server import minds
from tests.support.minds import Village

MANUAL = (Path(__file__).parents[2] / "docs" / "minds.md").read_text(encoding="utf-8")


def example(language, containing):
    return next(block for block in re.findall(rf"```{language}\n(.*?)```", MANUAL, re.S) if containing in block)


def test_the_python_example_runs(village):
    village.npcs("smith", "keeper")
    exec(example("python", "KnowledgeManager"), {"world": village.world})
    assert village.held("keeper") == ["wolves spotted_near the ford"]


def test_a_worlds_own_predicates_and_concepts_take_effect(tmp_path):
    village = Village(tmp_path, example("yaml", "poisoned"))
    ann, bo, *victims = village.npcs("ann", "bo", "cy", "di")
    for victim in victims:
        village.world.resource(minds.KnowledgeObservationSystem).observe(bo, "poisoned", victim, "square")
    assert minds.memories(village.world, ann)[0].summary == "Bo is a poisoner"
