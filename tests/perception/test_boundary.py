"""The truth has few readers, so that a new feature cannot act on it by accident."""

import ast
from pathlib import Path

import maid_server

SOURCE = Path(maid_server.__file__).parent

TRUTH = {"happened", "true_doer", "truth", "truth_of", "culprit_of", "culprit_id"}
"""The fields and functions that say what really happened."""
MAY_READ_THE_TRUTH = (
    "minds/perception/",  # turns truth into beliefs
    # These record it.
    "minds/knowledge.py",
    "minds/content.py",
    "minds/vocabulary/beliefs.py",
    "minds/reasoning/drafts.py",
    "minds/reasoning/concepts.py",
    "minds/spreading/embellishing.py",
    "minds/store/book.py",
    "minds/reasoning/versions.py",  # keeps a guess from joining a deed that nobody saw
    # These keep fame from being farmed.
    "minds/social/repeats.py",
    "minds/social/notoriety.py",
    "story/standing/rank_updates.py",
    "story/law/truth/",  # `pvp: false`, and the culprit in `CaseEvent` and `@cases`
    # These show it to builders.
    "minds/spreading/trace.py",
    "commands/inspecting/",
    "story/browser/living/",
    "simulation/",
)

WHEREABOUTS = {"room_id_of", "bodies_in", "outermost_holder", "holder_of"}
"""The functions that say where somebody really is."""
PLANNING = {"plan", "plan_mission", "appeal"}


def names_read(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            yield node.attr, node.lineno
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield node.func.id, node.lineno


def modules():
    for path in sorted(SOURCE.rglob("*.py")):
        yield path.relative_to(SOURCE).as_posix(), path.read_text(encoding="utf-8")


def test_only_perception_and_builders_tools_read_what_really_happened():
    readers = [
        f"{path}:{line} reads {name}"
        for path, text in modules()
        if not path.startswith(MAY_READ_THE_TRUTH) and any(name in text for name in TRUTH)
        for name, line in names_read(ast.parse(text))
        if name in TRUTH
    ]
    assert readers == [], "Ask the NPC's mind instead. If no NPC or player acts on this, add it to the list above."


def test_no_action_plans_by_where_somebody_really_is():
    readers = [
        f"{path}:{line} reads {name}"
        for path, text in modules()
        if "def plan" in text or "def appeal" in text
        for function in ast.walk(ast.parse(text))
        if isinstance(function, ast.FunctionDef) and function.name in PLANNING
        if any(argument.arg == "brain" for argument in function.args.args)
        for name, line in names_read(function)
        if name in WHEREABOUTS
    ]
    assert readers == [], "Use brain.sees, brain.company or brain.whereabouts."
